titled-step = { $title }. { $step }
titled-rule = { $title }: { $statement }
key-to-cells = Z2S3 ist das Feld in Zeile 2, Spalte 3.
key-to-diagrams = In den Diagrammen stehen die benutzten Zahlen in [ ], neue Markierungen und benutzte Punkte sind hervorgehoben. Ein Feld liegt innerhalb („in“) oder außerhalb („aus“) des Rundwegs. A und A liegen auf derselben Seite, A und a auf verschiedenen.
row-label = Z{ $row }
column-label = S{ $column }
label-inside = in
label-outside = aus
label-liar = lügt
why-in-full = Mit --json stehen alle Schritte unter "steps" und "cases".
key-to-polygons = f7 ist ein Feld, d12 ein Punkt und d12-d13 eine Kante, wie in den Diagrammen beschriftet.

## The page

default-title = Rundweg, Schritt für Schritt
instructions = Blättere mit den Schaltflächen oder den Pfeiltasten, oder wähle einen Schritt aus.
in-brief = In Kürze
every-step = Alle Schritte
go-to-step = Schritt { $number }
whole-board = Ganzes Gitter
picture = Gitter
board-description = Das Gitter beim gewählten Schritt
back = ← Zurück
next = Weiter →
progress = Fortschritt
key-used = benutzt
key-found = gefunden
key-supposed = angenommen
key-inside = innen
key-outside = außen
key-region = Gebiet
key-exactly-one = genau eine
key-both-or-neither = beide oder keine
key-at-least-one = mindestens eine
key-at-most-one = höchstens eine
key-colours = verschiedene Seiten
