open-pictures = Oder ein Bildschirmfoto, ein Foto oder ein PDF. Es wird auf diesem Gerät gelesen.
open-camera = Foto aufnehmen
scan-title = Gelesenes prüfen
scan-board = Das Bild und was darin gelesen wurde. Pfeiltasten wählen eine Stelle; eine Ziffer, L, X oder Entf berichtigt sie; die Eingabetaste bestätigt sie.
scan-page = Seite (von { $pages })
scan-board-of = Gitter { $number } von { $count }
scan-previous = Voriges Gitter
scan-next = Nächstes Gitter
scan-zoom = Vergrößern
scan-rules = Regeln
scan-open-anyway = Trotzdem öffnen

scan-doubts =
    { $count ->
        [0] Das Gelesene liegt über dem Bild. Tippe auf ein Feld oder eine Kante, um es zu berichtigen.
        [one] Eine markierte Stelle ist unsicher. Wähle, was dort steht.
       *[other] { $count } markierte Stellen sind unsicher. Wähle, was dort jeweils steht.
    }
scan-flaw =
    { $flaw ->
        [cut-off] Das Gitter ist abgeschnitten.
        [hidden] Ein Teil des Gitters ist verdeckt.
       *[perhaps-cut-off] Das Gitter ist vielleicht abgeschnitten.
    }
scan-rules-in-doubt = Die Datei zeigt vielleicht eine Variante. Prüfe unten die Regeln.
scan-verdict =
    { $verdict ->
        [unique] { $cols }×{ $rows }, mit genau einer Lösung.
        [multiple] { $cols }×{ $rows }, mit mehreren Lösungen. Vielleicht fehlt eine Zahl.
        [none] { $cols }×{ $rows }, ohne Lösung. Vielleicht ist eine Zahl falsch gelesen, oder es gelten andere Regeln.
       *[unknown] { $cols }×{ $rows }
    }

scan-keys = Was an der Stelle steht
scan-empty = Leer
scan-line = Linie
scan-cross = Kreuz
scan-place =
    { $side ->
        [top] Zeile { $row }, Spalte { $col }, obere Seite: { $value }
        [right] Zeile { $row }, Spalte { $col }, rechte Seite: { $value }
        [bottom] Zeile { $row }, Spalte { $col }, untere Seite: { $value }
        [left] Zeile { $row }, Spalte { $col }, linke Seite: { $value }
       *[none] Zeile { $row }, Spalte { $col }: { $value }
    }

scan-move-corners = Ecken setzen
scan-done = Fertig
scan-corners = Das Bild mit den Ecken des Gitters
scan-corner =
    { $corner ->
        [0] Ecke oben links
        [1] Ecke oben rechts
        [2] Ecke unten rechts
       *[3] Ecke unten links
    }
scan-drag =
    { $isFound ->
        [yes] Ziehe jeden Ring auf einen Eckpunkt des Gitters.
       *[no] Es wurde kein Gitter gefunden. Falls eines zu sehen ist, ziehe jeden Ring auf einen seiner Eckpunkte.
    }
scan-not-between = Zwischen diesen Ecken wurde kein Gitter gefunden. Verschiebe sie, oder gib Breite und Höhe an.
