### What a book prints, besides its puzzles and its maker's own words.

default-title = Slitherlink
# $lowest and $highest are levels. The program gives $lowest a capital.
summary =
    { $count ->
        [one] { $count } puzzle · { $lowest }
       *[other] { $count } puzzles · { $lowest }
    }
summary-of-range = { $count } puzzles · { $lowest } to { $highest }
colophon = Every puzzle has exactly one solution. Made with takegaki.

## Contents and headings

contents = Contents
puzzles = Puzzles
hints = Hints
answers = Answers
one-number = no. { $first }
numbers = nos. { $first }–{ $last }
puzzle = Puzzle { $number }
titled-puzzle = Puzzle { $number }: { $title }

## References to other pages

hint-page-short = Hint p. { $page }
answer-page-short = Answer p. { $page }
answer-page = Answer on page { $page }
puzzle-page = page { $page }

## Rules

rules-title = How to play
aim = Join neighbouring dots with straight lines to make one closed loop.
rule-loop = The loop never crosses or touches itself, and has no branches or loose ends.
rule-numbers = A number tells how many sides of its cell are on the loop.
rule-numbers-unless = A number tells how many sides of its cell are on the loop, unless the rules under the puzzle give it another meaning.
rule-blanks = A cell with no number may have any number of its sides on the loop.
# A book has the one of these three that is true of its hardest puzzle.
needs-no-guess = Each puzzle has just one solution, and you never need to guess.
needs-suppositions = Each puzzle has just one solution, which reasoning alone will find. In the expert ones you must sometimes suppose a line or a cross, and follow it until a rule breaks. Then the opposite is true.
needs-search = Each puzzle has just one solution. In the expert ones you must sometimes suppose a line or a cross, and follow it until a rule breaks. At least one needs long trial and error, so use a pencil.
advice = It helps to put a small cross wherever the loop cannot go. The same rules hold on every shape of board.
example-title = An example
plain-example-title = A plain example
example-zero = No side of the 0 is on the loop, so all four get a cross.
example-three = The 3 above it has just three sides left, so they are all lines.
example-ends = A line cannot stop or branch, so each end takes the only way on.
example-solved = Go on like this until the loop closes and every number is met.

## Variants. Their titles and statements are in rules.ftl.

variants-title = Variants
about-variants = A puzzle with “Rules” under its board is a variant. Those rules change the ones above or add to them, and the next part explains each.
variants-in-brief = Where a puzzle names one of these rules, it changes those above or adds to them.
puzzle-rules = Rules: { $rules }

## Hints

about-hints = Each hint gives the break-in: the step at which a solver is most likely to be stuck. The board shows the lines that easier steps find, and a cross marks a side that the loop cannot use. The letters name the places in the hint.

## Worksheets

name = Name
date = Date
rules-in-brief = Draw along the sides of the cells, from dot to dot, to make one loop that never crosses or touches itself. A number tells how many sides of its cell are on the loop. A cell with no number may have any.

## The warning about small cells. $width and $least are in millimetres.

cells-need =
    { $large_print ->
        [yes] puzzle { $number } has cells { $width } mm wide, under the { $least } mm that large print needs
       *[no] puzzle { $number } has cells { $width } mm wide, under the { $least } mm that a pencil needs
    }
small-cells-advice = try fewer puzzles on a page, larger paper or smaller boards
small-cells =
    { $others ->
        [0] { cells-need }; { small-cells-advice }
        [one] { cells-need }, as in one other puzzle; { small-cells-advice }
       *[other] { cells-need }, as in { $others } other puzzles; { small-cells-advice }
    }
