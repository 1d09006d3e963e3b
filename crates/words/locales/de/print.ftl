## The headings of the maker's own pages

introduction = Vorwort
closing = Nachwort

## The chapters on technique

techniques = Techniken
techniques-for = Techniken: { $section }
about-techniques = Jede Technik steht vor den ersten Rätseln, die sie brauchen, mit einem Ausschnitt aus einem Gitter dieses Buches. Ein Kreuz markiert eine Seite, die der Rundweg nicht benutzen kann. Was der Schritt findet, ist grau hinterlegt; was er nur annimmt, dunkelgrau.
about-other-shapes = Die Techniken sind für Quadrate formuliert. Auf anderen Gittern steht „3“ für eine Zahl, die um eins kleiner ist als die Seitenzahl ihres Feldes, und „2“ für eine 2 in einem Feld mit vier Seiten.
about-arcs = Ein Bogen in einer Ecke hält fest, wie viele ihrer beiden Seiten Linien sind. Ein einfacher Bogen heißt genau eine, ein doppelter beide oder keine, ein gefüllter mindestens eine und ein gepunkteter höchstens eine.

## Boards

part-of-board =
    { $count ->
        [1] Ausschnitt des Gitters
       *[other] Teil { $number } von { $count }. Die Teile überlappen sich.
    }
liars-ringed = Die eingekreisten Zahlen sind die Lügner.
liars-ringed-in-answers = In den Lösungen sind die Lügner eingekreist.

## The back cover

blurb-rules = Verbinde die Punkte zu einem einzigen geschlossenen Rundweg. Jede Zahl verrät, wie viele Seiten ihres Feldes dazugehören. Mehr gibt es nicht zu lernen, und doch führt jede Linie zur nächsten.
blurb-variants = Für Abwechslung sorgen Varianten mit eigenen Regeln: { $rules }.
blurb-promise = Jedes Rätsel in diesem Buch hat genau eine Lösung. Du brauchst nur einen Bleistift und einen ruhigen Moment.
puzzle-count = { $count } Rätsel
large-print = Großdruck

## Warnings

fewer-on-a-page = Seite { $page } hat weniger als { $count } Rätsel, weil die Schrift sonst kleiner als { $least } Punkt wäre
small-type =
    { $page ->
        [0] der Umschlag hat Schrift in { $size } Punkt, nötig sind { $least }; versuche es mit kürzeren Texten oder größerem Papier
       *[other] Seite { $page } hat Schrift in { $size } Punkt, nötig sind { $least }; versuche es mit kürzeren Texten oder größerem Papier
    }
too-few-pages = { $pages } Seiten sind zu wenige für ein Taschenbuch, das mindestens { $fewest } braucht
too-many-pages = { $pages } Seiten sind zu viele für ein Taschenbuch, das auf diesem Papier höchstens { $most } haben kann
narrow-margins = die Ränder sind zu schmal, um { $pages } Seiten zu binden; nötig sind { $outside }, am Bund { $inside }
unusual-paper = im Druck auf Bestellung sind Seiten meist 102 bis 216 mm breit und 152 bis 297 mm hoch
coarse-picture = das Bild auf dem Umschlag hat { $dpi } dpi, eine Druckerei verlangt aber { $least }
