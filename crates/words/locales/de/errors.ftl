too-slow = das hat länger gedauert als erlaubt

## Reading a puzzle

unreadable = das Rätsel lässt sich nicht lesen (Zeile { $line }, Spalte { $column }): { $cause }
no-puzzle = darin steht kein Rätsel
last-puzzle = das letzte Rätsel darin hat die Nummer { $count }
not-a-puzzle = { $found } ist weder ein Zahlengitter noch JSON, ein Link oder eine Spiel-ID
not-text =
    das ist { $kind ->
        [archive] eine Tabelle oder ein Archiv (speichere sie als CSV)
        [document] eine Tabelle oder ein Dokument (speichere sie als CSV)
        [pdf] ein PDF
        [picture] ein Bild
       *[compressed] eine komprimierte Datei
    } und kein Rätsel in Textform
not-a-clue = { $found } ist weder eine Ziffer noch ein Zeichen für ein leeres Feld wie „.“
clue-too-large = die Zahl { $clue } ist zu groß für ein Feld mit 4 Seiten
uneven-row =
    diese Zeile hat { $count } { $count ->
        [one] Feld
       *[other] Felder
    }, andere haben { $usual }
other-genre = das ist kein Rundweg, sondern ein Rätsel der Art { $name }
other-variant = die Variante { $name } wird nicht unterstützt
link-too-long = der Link ist zu lang, sein Gitter von { $columns }×{ $rows } ist hier schon voll
link-too-short = der Link ist abgeschnitten, er füllt nur { $count } von { $area } Feldern
link-damaged = der Link ist beschädigt oder abgeschnitten
link-newer = der Link stammt von einer neueren Version von takegaki
board-too-large =
    das Gitter hat { $size } { $what ->
        [cells] Felder
       *[dots] Punkte
    }, die Seite erlaubt aber höchstens { $limit }

## Making a puzzle

area-too-large = Breite mal Höhe darf höchstens { $most } ergeben
no-such-puzzle = es wurde kein solches Rätsel gefunden. Versuche es mit einem größeren Gitter
no-full-loop = auf diesem Gitter führt kein Rundweg durch jeden Punkt. Wähle bei Quadraten eine ungerade Breite oder Höhe
vertex-on-full-loop = ein voller Rundweg führt durch jede Ecke. Zahlen, die Ecken zählen, würden also nichts verraten
no-places-for-liars = Lügner brauchen ein Quadratgitter mit gleich vielen Zeilen und Spalten und in jeder davon Platz für einen Lügner
needless-rule = steht in jedem Feld eine Zahl, bleibt für „{ $rule }“ fast nichts zu entscheiden
not-symmetric = das Gitter oder seine Zahlen haben diese Symmetrie nicht
no-loop-for-clues = unter diesen Regeln erfüllt kein Rundweg die Zahlen
no-loop-for-lines = kein Rundweg erfüllt die Zahlen und enthält alle deine Linien
no-free-place = es ist kein Platz für eine weitere Zahl, und die vorhandenen erlauben mehrere Rundwege
not-completed = der Entwurf ließ sich nicht vervollständigen. Lösche ein paar Zahlen oder Linien
no-practice = für diese Technik wurde keine Stellung gefunden. Versuche es noch einmal
nothing-to-draw = es gibt keine Lösung, die sich zeichnen ließe
