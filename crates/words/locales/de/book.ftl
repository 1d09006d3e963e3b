default-title = Rundweg
summary = { $count } Rätsel · { $lowest }
summary-of-range = { $count } Rätsel · { $lowest } bis { $highest }
colophon = Jedes Rätsel hat genau eine Lösung. Erstellt mit takegaki.

## Contents and headings

contents = Inhalt
puzzles = Rätsel
hints = Tipps
answers = Lösungen
one-number = Nr. { $first }
numbers = Nr. { $first }–{ $last }
puzzle = Rätsel { $number }
titled-puzzle = Rätsel { $number }: { $title }

## References to other pages

hint-page-short = Tipp S. { $page }
answer-page-short = Lösung S. { $page }
answer-page = Lösung auf Seite { $page }
puzzle-page = Seite { $page }

## Rules

rules-title = So geht’s
aim = Verbinde benachbarte Punkte mit geraden Linien zu einem einzigen geschlossenen Rundweg.
rule-loop = Der Rundweg kreuzt und berührt sich nicht. Er hat keine Abzweigungen und keine losen Enden.
rule-numbers = Eine Zahl gibt an, wie viele Seiten ihres Feldes zum Rundweg gehören.
rule-numbers-unless = Eine Zahl gibt an, wie viele Seiten ihres Feldes zum Rundweg gehören, sofern die Regeln unter dem Rätsel nichts anderes sagen.
rule-blanks = Bei einem Feld ohne Zahl dürfen beliebig viele Seiten zum Rundweg gehören.
needs-no-guess = Jedes Rätsel hat genau eine Lösung, und du musst nie raten.
needs-suppositions = Jedes Rätsel hat genau eine Lösung, die sich mit Logik allein finden lässt. Bei den sehr schweren musst du manchmal eine Linie oder ein Kreuz annehmen und weiterdenken, bis eine Regel verletzt ist. Dann gilt das Gegenteil.
needs-search = Jedes Rätsel hat genau eine Lösung. Bei den sehr schweren musst du manchmal eine Linie oder ein Kreuz annehmen und weiterdenken, bis eine Regel verletzt ist. Mindestens eines verlangt langes Probieren, nimm also einen Bleistift.
advice = Es hilft, überall ein kleines Kreuz zu setzen, wo der Rundweg nicht verlaufen kann. Die Regeln sind auf jedem Gitter dieselben.
example-title = Ein Beispiel
plain-example-title = Ein Beispiel ohne Zusatzregeln
example-zero = Keine Seite der 0 gehört zum Rundweg, also bekommen alle vier ein Kreuz.
example-three = Der 3 darüber bleiben nur drei Seiten, also sind sie alle Linien.
example-ends = Linien enden und verzweigen sich nie. Jedes Ende nimmt den einzigen Ausweg.
example-solved = So geht es weiter, bis der Rundweg geschlossen ist und alle Zahlen stimmen.

## Variants

variants-title = Varianten
about-variants = Steht unter einem Rätsel „Regeln“, so ist es eine Variante. Diese Regeln ändern oder ergänzen die obigen. Der nächste Teil erklärt sie.
variants-in-brief = Nennt ein Rätsel eine dieser Regeln, so ändert oder ergänzt sie die obigen.
puzzle-rules = Regeln: { $rules }

## Hints

about-hints = Jeder Tipp zeigt den Durchbruch: den Schritt, an dem man am ehesten feststeckt. Das Gitter enthält die Linien, die sich mit leichteren Schritten finden lassen. Ein Kreuz markiert eine Seite, die der Rundweg nicht benutzen kann. Die Buchstaben bezeichnen die Stellen, von denen der Tipp spricht.

## Worksheets

name = Name
date = Datum
rules-in-brief = Zeichne entlang der Seiten der Felder von Punkt zu Punkt einen einzigen Rundweg, der sich weder kreuzt noch berührt. Eine Zahl gibt an, wie viele Seiten ihres Feldes zum Rundweg gehören. Bei Feldern ohne Zahl dürfen es beliebig viele sein.

## The warning about small cells

cells-need =
    { $large_print ->
        [yes] die Felder von Rätsel { $number } sind { $width } mm breit, Großdruck braucht aber { $least } mm
       *[no] die Felder von Rätsel { $number } sind { $width } mm breit, ein Bleistift braucht aber { $least } mm
    }
small-cells-advice = versuche es mit weniger Rätseln pro Seite, größerem Papier oder kleineren Gittern
small-cells =
    { $others ->
        [0] { cells-need }; { small-cells-advice }
        [one] { cells-need }; das gilt auch für ein weiteres Rätsel; { small-cells-advice }
       *[other] { cells-need }; das gilt auch für { $others } weitere Rätsel; { small-cells-advice }
    }
