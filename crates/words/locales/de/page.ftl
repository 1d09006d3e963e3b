## The shell

page-description = Rundweg (Slitherlink) auf jedem Gitter spielen, lernen und selbst bauen, mit Tipps in Worten.
needs-javascript = Diese Seite braucht JavaScript.
sections = Bereiche
tab-play = Spiel
tab-learn = Lernen
tab-set = Bauen
tab-queens = Damen
section-failed = Dieser Bereich konnte nicht geladen werden. Lade die Seite neu, um es noch einmal zu versuchen.
switch-theme = Zwischen hell und dunkel wechseln
engine-silent = Das Programm antwortet nicht. Läuft „takegaki play“ noch?
engine-failed = Die Berechnung ist fehlgeschlagen. Vielleicht ist das Gitter zu groß für diesen Browser.
engine-not-loaded = Dieser Teil des Programms konnte nicht geladen werden. Geh online und lade die Seite neu.
file-too-large = Die Datei ist größer als die erlaubten { $megabytes } MB.

## Words that several screens share

sentence-gap = { " " }
as-sentence = { $words }.
list = { $items }, { $item }
cancel = Abbrechen
close = Schließen
copy = Kopieren
more = Mehr
open = Öffnen
redo = Vor
save = Speichern
share = Teilen
start = Starten
stop = Stopp
undo = Zurück
pause = Pause
solved = Gelöst
tool = Werkzeug
try-again = Erneut versuchen
did-not-work = Das hat nicht geklappt
by-author = von { $author }
board-size = { $tiling } { $width }×{ $height }
board-hexagon = { $tiling } im Sechseck
board-cells =
    { $count ->
        [one] { $count } Feld
       *[other] { $count } Felder
    }
clue-count =
    { $count ->
        [one] { $count } Zahl
       *[other] { $count } Zahlen
    }
clues-met = { $met } von { clue-count }
level-name =
    { $level ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [expert] Sehr schwer
       *[other] { $level }
    }
level-word =
    { $level ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
        [expert] sehr schwer
       *[other] { $level }
    }

## The board and its tools

board-label = Rätselgitter. Die Pfeiltasten bewegen, die Leertaste markiert, und ? zeigt alle Tasten.
fit-board = Gitter einpassen
zoom-in = Vergrößern
zoom-out = Verkleinern
undo-tip = Rückgängig (Z)
redo-tip = Wiederholen (Y)
tool-name =
    { $tool ->
        [line] Linie
        [cross] Kreuz
        [arc] Bogen
        [liar] Lügner
        [dot] Punkt
       *[shade] Farbe
    }
tool-line-tip = Linien zeichnen (1)
tool-cross-tip = Kanten streichen (2)
tool-arc-tip = Ecken markieren: ein Bogen für genau eine Linie, zwei für beide oder keine (3)
tool-shade-tip = Felder färben: einfarbig für innen, schraffiert für außen (4)
tool-liar-tip = Zahlen markieren: durchgestrichen für Lügner, unterstrichen für richtig (5)
tool-dot-tip = Punkte markieren: gefüllt, wenn der Rundweg hindurchführt, sonst hohl (6)
edge-given = Diese Kante ist vorgegeben und lässt sich nicht ändern.
rules = Regeln
numbers = Zahlen
plain-numbers = Normal
position = { $x } nach rechts, { $y } nach unten
cursor-edge =
    { $mark ->
        [1] Linie
        [2] Kreuz
       *[other] leer
    }, Kante { position }
cursor-given =
    { $mark ->
        [1] vorgegebene Linie
       *[other] vorgegebenes Kreuz
    }, Kante { position }
cursor-number =
    { $mark ->
        [1] Lügner
        [2] richtig
       *[other] nicht markiert
    }, Feld { position }
cursor-dot =
    { $mark ->
        [1] auf dem Rundweg
        [2] nicht auf dem Rundweg
       *[other] nicht markiert
    }, Punkt { position }
cursor-corner =
    { $mark ->
        [1] einfacher Bogen
        [2] doppelter Bogen
       *[other] kein Bogen
    }, Ecke { position }
cursor-face =
    { $mark ->
        [1] innen
        [2] außen
       *[other] nicht gefärbt
    }, Feld { position }
cursor-by-clues =
    { $count ->
        [0] { $place }
        [1] { $place }, neben { $first }
       *[other] { $place }, neben { $first } und { $second }
    }

## Play

new-game = Neues Spiel
new-game-tip = Neues Spiel (N)
todays-puzzle = Tagesrätsel
watch-solve = Lösungsweg ansehen
start-again = Neu beginnen
edit-in-set = Als Entwurf bearbeiten
try = Probe
try-tip = Einen Merkpunkt setzen, um eine Idee zu probieren und zurückzukehren (T)
check = Prüfen
check-tip = Stimmt bisher alles? (C)
why = Wieso?
why-tip = Warum ist eine Kante eine Linie oder ein Kreuz? (W)
hint = Tipp
hint-again-tip = Tipp; noch einmal für mehr (H)
pause-tip = Pause (P)
paused = Pause
resume = Weiter
progress-label = Erfüllte Zahlen
opening-puzzle = Rätsel wird geöffnet
opening-link = Link wird geöffnet
opening-game = Spiel wird geöffnet
making-puzzle = Rätsel wird erstellt
making-daily = Tagesrätsel wird erstellt
setting-up = Wird vorbereitet
link-failed = Der Link ließ sich nicht öffnen
game-failed = Das Spiel ließ sich nicht öffnen
game-gone = das gespeicherte Spiel ist nicht mehr da
marks-misfit = die gespeicherten Markierungen passen nicht zum Gitter. Das Spiel bleibt unverändert
played-on = Du hast von dieser Stellung aus weitergespielt, deshalb ist dein Spiel geöffnet.
no-puzzle = Kein Rätsel geöffnet
play-goal = Zeichne den Rundweg
play-rules = Eine Zahl gibt an, wie viele Linien ihr Feld umgeben.
play-rules-above = Tippe auf die Regeln über dem Gitter, um sie zu lesen.
play-rules-mouse = Klicken oder Ziehen setzt eine Linie, ein Rechtsklick ein Kreuz.
play-rules-touch = Tippen oder Ziehen setzt eine Linie, erneutes Tippen ein Kreuz.
learn-more = Mehr dazu
tip-hint = Du steckst fest? Der erste Tipp sagt nur, wo du hinsehen sollst. Frag noch einmal für mehr.
tip-why = „Wieso?“ begründet jede Kante, die du auswählst, ob markiert oder nicht.
tip-try = „Probe“ setzt einen Merkpunkt. Verfolge eine Idee und behalte oder verwirf sie dann.
tip-check = „Prüfen“ sagt dir, ob bisher alles stimmt, und verrät sonst nichts.
tip-arcs = Ein Bogen in einer Ecke heißt: Genau eine ihrer Kanten ist eine Linie. Zwei heißen: beide oder keine.
tip-shade = Färbe die Felder innerhalb und außerhalb des Rundwegs. Dazwischen liegt immer eine Linie.
trial-title =
    { $depth ->
        [1] Auf Probe
       *[other] Auf Probe, Ebene { $depth }
    }
trial-note = Neue Linien sind hohl, bis du sie behältst.
go-back = Verwerfen
keep = Behalten
play-another = Noch eins
solved-in = Gelöst in { $time }
solved-again = Erneut gelöst
solved-again-in = Erneut gelöst in { $time }
came-solved-title = Dieses Rätsel war schon gelöst
came-solved-note = Ein Rundweg aus { $lines } Linien. „Neu beginnen“ leert das Gitter, damit du es selbst lösen kannst.
win-unaided = Ein Rundweg aus { $lines } Linien, ohne Tipp.
win-aided = Ein Rundweg aus { $lines } Linien, { $help }.
help-given = mit mitgelieferten Markierungen
help-watched = nach Ansehen des Lösungswegs
help-hints =
    { $count ->
        [one] mit { $count } Tipp
       *[other] mit { $count } Tipps
    }
recap-needed = Nötig waren, Schwerstes zuerst:
recap-lessons = Übe, wofür du Tipps brauchtest:
recap-counting = Abzählen hat genügt.

## Hints, checks and the walk-through

dismiss = Ausblenden
checking = Wird geprüft
check-empty = Noch nichts zu prüfen
check-empty-note = Setze ein paar Markierungen, dann erfährst du hier, ob sie stimmen.
check-unsolvable = Dieses Rätsel hat keine Lösung
check-unsolvable-note = Ein Tipp zeigt, warum.
check-right = Bisher richtig
check-right-note = Alle Markierungen stimmen.
check-right-several = Das Rätsel hat mehrere Lösungen, und deine Linien und Kreuze passen zu mindestens einer.
check-wrong-note = Such selbst, oder spule zurück, bis alles stimmt.
check-wrong-several = Keine Lösung enthält alle deine Markierungen.
marks-wrong = { $count } Fehler
rewind = Zurückspulen
rub-out = Löschen
show-me = Zeigen
closed-early = Ein Rundweg, aber nicht der richtige
clues-unmet =
    { $count ->
        [one] { $count } Zahl ist nicht erfüllt.
       *[other] { $count } Zahlen sind nicht erfüllt.
    }
dots-unvisited =
    { $count ->
        [one] { $count } Punkt liegt nicht auf dem Rundweg.
       *[other] { $count } Punkte liegen nicht auf dem Rundweg.
    }
other-lines =
    { $count ->
        [1] Es gibt ein weiteres Wegstück, und alle müssen einen einzigen Rundweg bilden.
       *[other] Es gibt { $count } weitere Wegstücke, und alle müssen einen einzigen Rundweg bilden.
    }
hint-looking = Tipp wird gesucht
hint-none = Nichts steht fest
hint-mistake = Ein Fehler
hint-where = Wo es weitergeht
hint-which = Welche Technik?
hint-strength = Stufe { $strength } von { $most }
why-which = Welche Kante?
why-which-mouse = Klicke auf eine Kante, ob markiert oder nicht. Oder wähle sie mit den Pfeiltasten und drücke Enter.
why-which-touch = Tippe auf eine Kante, ob markiert oder nicht.
why-given = Sie ist vorgegeben
why-looking = Begründung wird gesucht
why-undecided = Beides ist möglich
why-open =
    { $mark ->
        [line] Darum eine Linie
       *[cross] Darum ein Kreuz
    }
why-right =
    { $mark ->
        [line] Deine Linie stimmt
       *[cross] Dein Kreuz stimmt
    }
why-wrong =
    { $mark ->
        [line] Deine Linie ist falsch
       *[cross] Dein Kreuz ist falsch
    }
why-long = Die Begründung ist von hier aus lang. „Tipp“ zeigt einen leichteren Schritt, falls es einen gibt.
why-set-aside =
    { $count ->
        [one] { $count } falsche Markierung an anderer Stelle bleibt außer Acht.
       *[other] { $count } falsche Markierungen an anderer Stelle bleiben außer Acht.
    }
mark-for-me = Eintragen
legend-because = Grund
legend-supposed = Annahme
legend-so = Folge
previous-step = Voriger Schritt
next-step = Nächster Schritt
watch-solving = Wird gelöst
watch-end = Ende
watch-unique = Das ist die einzige Lösung.
watch-multiple = Mehr steht nicht fest: Das Rätsel hat mehrere Lösungen.
watch-none = Die Zahlen widersprechen sich, das Rätsel hat also keine Lösung.
watch-play = Start
watch-step = Schritt
watch-pace = Tempo
pace-name =
    { $pace ->
        [read] Ruhig
        [skim] Flott
       *[rush] Eilig
    }

## Learn

lessons = Lektionen
lesson-done = { $title }, geschafft
lessons-done = { $title } · { $done } von { $count } geschafft
lessons-of-variant-techniques = Techniken der Varianten
lessons-of-rules = Die Regeln in einer Minute
lessons-of-variants = Varianten
lesson-variant = Variante
variant-praise = Für ein größeres Rätsel wähle diese Regel unter „Neues Spiel“.
lessons-of-level = Techniken: { level-word }
lesson-rules = Die Regeln
lesson-number = { $number } von { $count }
lesson-practice = Übung
lesson-loading = Stellung wird gesucht
no-lesson = Keine Lektion geöffnet
hint-tip = Tipp (H)
skip = Weiter
skip-tip = Zur nächsten Lektion springen
your-turn = Du bist dran
practise = Üben
play-a-game = Losspielen
next-rule = Nächste Regel
next-technique = Nächste Technik
another = Noch eine
practice-find-lines =
    { $lines ->
        [one] Finde { $lines } Linie
       *[other] Finde { $lines } Linien
    }
some-crosses =
    { $crosses ->
        [one] { $crosses } Kreuz
       *[other] { $crosses } Kreuze
    }
practice-find-crosses = Finde { some-crosses }
practice-find-both = { practice-find-lines } und { some-crosses }
practice-start = Beginne beim Hervorgehobenen.
practice-done = Genau so
rule-numbers-title = Zahlen zählen Linien
rule-numbers-text = Verbinde die Punkte zu einem Rundweg. Eine Zahl gibt an, wie viele Seiten ihres Feldes Linien sind. Tippe auf eine Kante oder ziehe von Punkt zu Punkt.
rule-numbers-praise = Jede 3 hat genau drei Linien um sich.
rule-crosses-title = Unmögliches streichen
rule-crosses-text = Keine Seite einer 0 ist eine Linie, ein leeres Feld darf beliebig viele haben. Setze auf ausgeschlossene Kanten ein Kreuz: per Rechtsklick, zweimal Tippen oder mit dem Werkzeug „Kreuz“. Sieh dir dann die 3 an.
rule-crosses-praise = Kreuze sind nur Notizen: Zum Lösen genügt der Rundweg.
rule-one-loop-title = Nur ein Rundweg
rule-one-loop-text = Der Rundweg verzweigt und kreuzt sich nie, und es gibt nur einen. Hier fehlen zwei Linien. Zwei Paare würden die 2 erfüllen, aber nur eines ergibt einen einzigen Rundweg.
rule-one-loop-praise = Das andere Paar hätte zwei Rundwege ergeben. Mehr Regeln gibt es nicht.
rule-tilings-title = Felder jeder Form
rule-tilings-text = Die Regeln sind auf jedem Gitter dieselben. Ein Sechseck hat sechs Seiten, eine 5 lässt also nur eine aus. Wenn du feststeckst, hol dir einen Tipp.
rule-tilings-praise = Jetzt kannst du losspielen oder eine Technik üben.

## Set

draft = Entwurf
untitled-draft = Ohne Titel
new-draft = Neuer Entwurf
export = Exportieren
play-draft = Entwurf spielen
credits = Titel und Autor
title = Titel
author = Autor
erase-clues = Alle Zahlen löschen
draft-failed = Der Entwurf ließ sich nicht öffnen. { $reason }
draft-gone = der gespeicherte Entwurf ist nicht mehr da
clues-misfit = die gespeicherten Zahlen passen nicht zum Gitter
set-clues = Zahlen
set-clues-tip = Zahlen eingeben (C)
set-loop = Weg
set-loop-tip = Den Rundweg zeichnen (L)
set-shade = Farbe
set-shade-tip = Das Innere des Rundwegs färben (S)
set-hide = Ein/aus
set-hide-tip = Zahlen des Rundwegs aus- oder einblenden (H)
keypad = Zahl für das gewählte Feld
keypad-undecided = Eine Zahl, die später festgelegt wird
keypad-erase = Zahl löschen
chosen-cell-shown = Die Klammern zeigen das gewählte Feld. Drücke die Taste noch einmal, um dort zu schreiben.
set-given = Vorgabe
set-given-tip = Kanten vorgeben: Linie, Kreuz oder nichts (G)
keypad-sheep = Schaf, innerhalb des Rundwegs
keypad-wolf = Wolf, außerhalb des Rundwegs
rules-implied = Schafe, Wölfe und vorgegebene Kanten brauchen keinen Schalter. Setze sie mit den Tasten S und W und dem Werkzeug „Vorgabe“ ins Gitter.
cursor-given-side =
    { $mark ->
        [1] vorgegebene Linie
        [2] vorgegebenes Kreuz
       *[other] keine Vorgabe
    }, eine Seite von { $cell }
loop-against-rules = Dieser Rundweg verletzt eine der Regeln über dem Gitter und kann nicht die Lösung sein.
givens-conflict =
    { $clues ->
        [0] Kein Rundweg hält die roten Vorgaben ein. Ändere eine davon.
       *[other] Die roten Vorgaben widersprechen dem, was eingekreist ist. Ändere etwas davon.
    }
too-few-sides = Dieses Feld hat nur { $sides } Seiten.
hide-needs-loop = „Ein/aus“ braucht einen Rundweg, der die Zahlen erfüllt. Zeichne einen mit „Weg“ oder „Farbe“.
cell-in-grid = Zeile { $row }, Spalte { $column }
cell-numbered = Feld { $number }
cursor-clue = { $cell }: { $clue }
cursor-no-clue = { $cell }: leer
cursor-side =
    { $isLine ->
        [yes] Eine Seite von { $cell }: Linie
       *[no] Eine Seite von { $cell }: leer
    }
cursor-shade =
    { $isInside ->
        [yes] { $cell }: innen
       *[no] { $cell }: außen
    }
symmetry = Symmetrie der Zahlen
symmetry-name =
    { $symmetry ->
        [none] Keine
        [rot180] Halbe Drehung
        [rot120] Dritteldrehung
        [rot90] Vierteldrehung
        [rot60] Sechsteldrehung
        [left-right] Links und rechts
        [top-bottom] Oben und unten
        [mirrors] Beide Achsen
        [diagonal] Diagonal
       *[other] { $symmetry }
    }
show-advice = Überflüssige und vorgeschlagene Zahlen zeigen
analyse = Analysieren
findings = Befund
verdict-unique = Eine Lösung
verdict-multiple = Mehrere Lösungen
verdict-none = Keine Lösung
verdict-unknown = Kein Ergebnis
verdict-pending = Wird gelöst …
cells-pending =
    { $count ->
        [one] { $count } Feld wartet auf eine Zahl.
       *[other] { $count } Felder warten auf eine Zahl.
    }
fill-in = Ausfüllen
complete-theme = Ergänzen
complete-theme-offer = Behält deine Zahlen und Linien, füllt jedes „?“ aus und fügt weitere nötige Zahlen hinzu.
theme-completed =
    { $count ->
        [0] Ergänzt, ohne Zahlen außerhalb deiner Felder.
        [one] Ergänzt, mit { $count } weiteren Zahl.
       *[other] Ergänzt, mit { $count } weiteren Zahlen.
    }
fill-in-all = Alle Zahlen eintragen
erase-loop = Rundweg löschen
fit-clues = Zahlen anpassen
start-from-solution = Von der Lösung ausgehen
loop-misfit = Dieser Rundweg erfüllt deine Zahlen nicht, deshalb bleiben sie unverändert.
loop-followed = Die Zahlen folgen dem Rundweg. Einzelne entfernst du mit „Ein/aus“.
loop-absent =
    Zeichne einen Rundweg oder färbe sein Inneres. Sobald er geschlossen ist, { $hasClues ->
        [yes] kannst du deine Zahlen an ihn anpassen.
       *[no] werden seine Zahlen eingetragen.
    }
loop-branches = An den eingekreisten Punkten verzweigt oder berührt sich der Weg.
loop-open = Der Rundweg ist noch nicht geschlossen.
loop-several = Es gibt mehr als einen Rundweg.
clues-all-needed = Jede Zahl wird gebraucht.
clues-spare =
    { $count ->
        [one] { $count } Zahl ist überflüssig und kann wegfallen.
       *[other] { $count } Zahlen sind überflüssig: Jede für sich kann wegfallen.
    }
hardest-allowed = Höchste erlaubte Stufe
up-to-level = Bis { level-word }
thin-out = Ausdünnen
thinning = Wird ausgedünnt: noch { $left } von { $count } Zahlen.
thinning-stuck = Bei dieser Stufe und Symmetrie kann keine Zahl wegfallen.
key-steps = Schlüsselschritte
key-steps-help = Hier steckt man beim Lösen fest. Wähle einen Schritt, um ihn im Gitter zu sehen.
draft-score = Wertung { $score }. Schwerster Schritt: { $technique }
draft-blank = Wähle ein Feld und gib seine Zahl ein. Oder zeichne einen Rundweg und lass die Zahlen eintragen.
edges-forced = { $forced } von { $count } Kanten stehen fest. Die hervorgehobenen sind noch offen.
clues-cannot-help = Zahlen allein unterscheiden diese Lösungen nicht: Sie haben an jedem Feld gleich viele Linien.
clues-suggested =
    Mit { $count } weiteren { $count ->
        [one] Zahl
       *[other] Zahlen
    } { $keepsLoop ->
        [yes] bliebe nur dein Rundweg
       *[no] wäre die Lösung eindeutig
    }.
add-clues = Hinzufügen
clues-conflict =
    { $count ->
        [0] Auf diesem Gitter kann kein Rundweg diese Regeln einhalten. „Lügner“ braucht eine Zahl in jeder Zeile und Spalte, „Voller Rundweg“ ein Gitter, dessen Punkte sich alle erreichen lassen.
        [1] Kein Rundweg erfüllt die eingekreiste Zahl.
       *[other] Die { $count } eingekreisten Zahlen widersprechen sich: Kein Rundweg erfüllt sie alle. Ändere eine davon.
    }

## Queens

queens-title = { $count } Damen
smaller-board = Kleineres Brett
larger-board = Größeres Brett
activity = Ansicht
activity-place = Setzen
activity-solutions = Lösungen
activity-recursion = Rekursion
notes = Hinweise
chessboard = Schachbrett
square-label =
    { $holds ->
        [attacked-queen] { $square }, bedrohte Dame
        [queen] { $square }, Dame
        [suggested-queen] { $square }, vorgeschlagene Dame
        [lifted-queen] { $square }, zurückgenommene Dame
        [attacked] { $square }, bedroht
       *[other] { $square }
    }
some-queens =
    { $count ->
        [one] { $count } Dame
       *[other] { $count } Damen
    }
queens-placed = { $placed } von { some-queens }
queens-rules = Setze die Damen so, dass keine zwei in derselben Reihe, Linie oder Diagonale stehen. Ein Punkt zeigt jedes bedrohte Feld.
queens-clash = Die Damen auf { $first } und { $second } bedrohen einander.
queens-solved = { some-queens }, und keine bedroht eine andere.
clear = Leeren
complete-question = Noch lösbar?
complete-no = Nein, so ist es nicht lösbar
complete-yes = Ja, es ist noch lösbar
complete-yes-note = Es gibt eine Lösung mit all diesen Damen.
complete-show = Eine zeigen
complete-shown = Die umrissenen Damen zeigen eine Möglichkeit.
complete-failed = Keine Antwort
solution = Lösung
solution-number = Lösung { $number }
solution-of = Lösung { $number } von { NUMBER($count) }
searching = Suche läuft …
previous-solution = Vorige Lösung
next-solution = Nächste Lösung
skip-copies = Ohne symmetrische Kopien
run = Start
step = Schritt
to-solution = Zur Lösung
restart = Von vorn
speed = Tempo
prune = Abkürzen
recursion-tally =
    { NUMBER($attempts) } { $attempts ->
        [one] Versuch
       *[other] Versuche
    }, { $solutions } { $solutions ->
        [one] Lösung
       *[other] Lösungen
    }
recursion-k = Freie Reihen
recursion-s = Folge
recursion-u = Unbenutzt
recursion-empty = leer
code-solve = solve(k, S, U):
code-for = für jede Spalte in U:
code-move = nimm sie aus U ans Ende von S
code-if-last = wenn k gleich 1:
code-if-test = wenn test(S):
code-found = found_solution(S)
code-else = sonst, außer rejects_prefix(S):
code-recurse = solve(k - 1, S, U)
code-move-back = lege sie aus S zurück nach U
recursion-start = Jede Reihe bekommt eine unbenutzte Spalte, zu prüfen sind also nur die Diagonalen.
recursion-over = Jede Aufstellung ist probiert oder ausgeschlossen.
recursion-returns = Bei k = { $k } ist keine Spalte mehr übrig. Der Aufruf endet, und { $square } wird frei.
recursion-back = Zurück: Die Dame verlässt { $square }, ihre Spalte kommt wieder nach U.
recursion-extended = Eine Dame kommt auf { $square }, und die Rekursion geht mit k = { $k } tiefer.
recursion-rejected = { $first } und { $second } teilen eine Diagonale, also wird nichts probiert, was so beginnt.
recursion-failed = Das Brett ist voll, aber { $first } und { $second } teilen eine Diagonale.
recursion-solution = Das Brett ist voll, und keine zwei Damen teilen eine Diagonale: eine Lösung.

## Saved work

lines-drawn =
    { $count ->
        [one] { $count } Linie
       *[other] { $count } Linien
    }
saved-work = Deine Spiele und Entwürfe
list-show = Zeigen
list-all = Alle
list-games = Spiele
list-drafts = Entwürfe
list-empty = Hier ist noch nichts.
work-kind =
    { $kind ->
        [game] Spiel
       *[draft] Entwurf
    }
draft-progress =
    { $clues } { $clues ->
        [one] Zahl
       *[other] Zahlen
    }, { $lines } { $lines ->
        [one] Linie
       *[other] Linien
    }
not-begun = Nicht begonnen
came-solved = War schon gelöst
solved-before = Früher gelöst
solved-before-in = Früher gelöst in { $time }
work-actions = Umbenennen, kopieren oder löschen
rename = Umbenennen
name = Name
copy-name = { $name } (Kopie)
delete = Löschen
deleted = Gelöscht
deleted-count = Gelöscht ({ $count })
restore = Zurückholen
erase = Entfernen
erase-for-good = Endgültig entfernen
erase-question = Endgültig entfernen?
erase-warning =
    { $count ->
        [one] Damit wird { $count } gelöschter Eintrag aus dem Browser entfernt.
       *[other] Damit werden { $count } gelöschte Einträge aus dem Browser entfernt.
    } Das lässt sich nicht rückgängig machen.
import = Import
export-all = Alles sichern
imported =
    { $count ->
        [one] { $count } Spiel oder Entwurf importiert.
       *[other] { $count } Spiele und Entwürfe importiert.
    }
imported-some =
    { $known ->
        [one] { imported } { $known } war schon vorhanden.
       *[other] { imported } { $known } waren schon vorhanden.
    }
import-newer = die Datei stammt von einer neueren Version von takegaki
import-foreign = diese Datei stammt nicht von „Alles sichern“ oder ist unvollständig. Ein einzelnes Rätsel lädst du mit „Öffnen“
data-name = Gespeicherte Daten
data-newer = Von einer neueren Version von takegaki
data-unreadable = Nicht lesbar
data-kept = Unverändert aufbewahrt
data-save = Als Datei speichern
data-set-aside = Einige gespeicherte Daten waren nicht lesbar. Sie liegen unverändert unter „Deine Spiele und Entwürfe“.
changed-elsewhere =
    { $kind ->
        [game] Dieses Spiel
       *[draft] Dieser Entwurf
    } wurde auch in einem anderen Tab geändert. Beide Fassungen liegen unter „Deine Spiele und Entwürfe“.
storage = Speicher
storage-full = Speicher voll: Neues geht verloren.
storage-unavailable = Der Browser speichert nichts.
storage-evictable = Datenverlust ist möglich.
storage-full-note = Der Speicher des Browsers ist voll. Deine letzten Änderungen gehen verloren, wenn du diesen Tab schließt. Mit „Alles sichern“ behältst du sie. Um Platz zu schaffen, lösche Spiele oder Entwürfe und entferne sie dann endgültig.
storage-unavailable-note = Der Browser lässt diese Seite nichts speichern. Deine letzten Änderungen können verloren gehen, wenn du diesen Tab schließt. Mit „Alles sichern“ behältst du sie.
storage-evictable-note = Dieser Browser hat nicht zugesagt, deine Daten zu behalten. Er kann sie bei Platzmangel löschen, Safari schon nach einer Woche ohne Besuch. Mit „Alles sichern“ legst du eine Kopie an.
storage-toast = { $risk } Sichere deine Arbeit unter „Deine Spiele und Entwürfe“.
storage-silent = der Speicher des Browsers antwortet nicht
back-up = Sichern

## New game and new draft

variant-rules = Varianten
tiling = Gitter
size = Größe
outline = Umriss
outline-rectangle = Rechteck
outline-hexagon = Sechseck
width = Breite
height = Höhe
level = Stufe
level-easy-note = Abzählen und Zahlenmuster.
level-medium-note = Linienmuster und Bögen in den Ecken.
level-hard-note = Innen und außen, und was zusammenhängen muss.
level-expert-note = Annahmen: eine Kante probieren und scheitern sehen.

## Open, share and export

open-title = Rätsel öffnen
open-paste = Rätsel einfügen
open-formats = Ein Link oder eine Datei von puzz.link, Penpa+, Loopy, Kanpen oder janko.at, JSON oder Zeilen aus Ziffern mit einem Punkt für jedes leere Feld.
open-file = Datei wählen
open-which = Es sind { $count } Rätsel. Welches soll es sein?
export-title = Teilen und exportieren
export-format = Format
export-text = Exportiertes Rätsel
export-picture = Bild
export-marks = Mit meinen Linien und Kreuzen
export-solution = Bilder zeigen die Lösung
export-local = Diese Adresse gehört zu deinem eigenen Rechner. Andere können den Link unter „Öffnen“ einfügen.
export-omits = In diesem Format fehlt: { $omitted }.
copied = Kopiert.
copy-refused = Der Browser hat das Kopieren verweigert. Der Text ist markiert, damit du ihn selbst kopieren kannst.
format-link = Link zu dieser Seite
format-puzzlink = Link zu puzz.link
format-penpa = Link zu Penpa+
format-penpa-unchecked = Link zu Penpa+ ohne Lösungsprüfung
format-loopy = Spiel-ID für Loopy
format-text = Text
format-json = JSON
format-pzprv3 = pzprv3-Datei
format-kanpen = Kanpen-Text

## Settings

settings = Einstellungen
language = Sprache
language-must-wait = Ein Sprachwechsel lädt die Seite neu, und deine letzten Änderungen sind nicht gespeichert. Sichere sie zuerst unter „Deine Spiele und Entwürfe“ und lade dann neu.
theme = Darstellung
theme-system = System
theme-light = Hell
theme-dark = Dunkel
show-timer = Uhr anzeigen
aids = Hilfen
aid-dim = Fertige Zahlen abblenden
aid-dim-note = Eine Zahl verblasst, sobald sie ihre Linien hat.
aid-broken = Regelverstöße zeigen
aid-broken-note = Kreist unerfüllbare Zahlen, Abzweigungen und Sackgassen ein.
aid-cross = Automatische Kreuze
aid-cross-note = Streicht blass die Kanten, die offensichtlich keine Linien sind.
aid-follow = Linien weiterführen
aid-follow-note = Eine Linie läuft weiter, solange sie nur einen Ausweg hat.
aid-colour = Wegstücke einfärben
aid-colour-note = Zeigt, welche Enden zusammengehören.

## The list of controls. Keys are in square brackets.

controls = Bedienung und Tasten
controls-mouse = Maus
controls-touch = Touchscreen
controls-keyboard = Tastatur
controls-set = Tastatur beim Bauen
controls-notation = Notation
control-line = Linie
control-line-mouse = Auf eine Kante klicken oder von Punkt zu Punkt ziehen
control-line-touch = Auf eine Kante tippen oder von Punkt zu Punkt ziehen
control-cross = Kreuz
control-cross-mouse = Mit der rechten Taste klicken oder ziehen
control-cross-touch = Noch einmal auf eine Linie tippen
control-zoom = Zoomen
control-zoom-mouse = Mausrad
control-pan = Verschieben
control-pan-mouse = Von der Mitte eines Feldes aus oder mit der mittleren Taste ziehen
control-zoom-pan = Zoomen, verschieben
control-zoom-pan-touch = Zwei Finger
control-cursor = Cursor bewegen
control-draw = Dabei zeichnen
control-draw-keys = [Umschalt] und Pfeiltaste
control-turn = Um den Punkt drehen
control-mark = Erste, zweite Markierung
control-mark-keys = [Leertaste] [X]
control-tools = Linie, Kreuz, Bogen, Farbe
control-undo = Rückgängig, wiederholen
control-help = Tipp, Prüfen, Probe
control-why = Warum diese Kante?
control-why-keys = [W], Pfeiltasten, [Enter]
control-game = Neues Spiel, Pause
control-zoom-fit = Größer, kleiner, einpassen
control-variant-tools = Lügner, Punkt (in Varianten)
control-animals = Schaf, Wolf
control-animals-keys = [Umschalt] [S] und [W]
control-set-tools = Zahlen, Weg, Farbe, Ein/aus, Vorgabe
control-clue = Zahl, offene Zahl
control-clue-keys = Eine Ziffer oder [?]
control-erase = Zahl löschen
control-erase-keys = [Rücktaste]
notation-single = Einfacher Bogen
notation-single-note = Genau eine der beiden Kanten der Ecke ist eine Linie
notation-double = Doppelter Bogen
notation-double-note = Beide sind Linien oder keine
notation-shading = Färbung
notation-shading-note = Einfarbig ist innerhalb des Rundwegs, schraffiert außerhalb
