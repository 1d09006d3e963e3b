### A book's cover, its lessons and its other parts, and what stands round a picture.

## The headings of the maker's own pages, where they have none

introduction = Introduction
closing = Afterword

## The chapters on technique. The techniques themselves are in techniques.ftl.

techniques = Techniques
# $section is the title of the section that follows.
techniques-for = Techniques: { $section }
about-techniques = Each technique comes before the first puzzles that need it, with a detail from one of this book’s boards. A cross marks a side that the loop cannot use. What the step finds has a grey glow, and a darker one marks what it only supposes.
about-other-shapes = The techniques are worded for squares. On other boards, read “3” as a number that is one less than its cell has sides, and “2” as a 2 in a cell with four sides.
about-arcs = An arc across a corner notes how many of its two sides are lines. A single arc means exactly one, a double arc both or neither, a solid wedge at least one, and a dotted arc at most one.

## Boards

# Under a board that is too large for one page. A small map shows where the part lies.
part-of-board =
    { $count ->
        [1] A part of the board
       *[other] Part { $number } of { $count }. The parts overlap.
    }
liars-ringed = The numbers in rings are the liars.
liars-ringed-in-answers = In the answers, the liars have rings round them.

## The back cover

blurb-rules = Join the dots to make one closed loop. Each number says how many sides of its cell the loop takes. That is all there is to learn, and yet every line that you draw leads to the next.
# $rules lists their titles.
blurb-variants = Variants inside give these rules a twist: { $rules }.
blurb-promise = Every puzzle here has exactly one solution. All you need is a pencil and a quiet moment.
puzzle-count =
    { $count ->
        [one] { $count } puzzle
       *[other] { $count } puzzles
    }
large-print = Large print

## Warnings. Sizes of type are in points.

fewer-on-a-page = page { $page } has fewer than { $count } puzzles, since more would need type under { $least } points
small-type =
    { $page ->
        [0] the cover has type of { $size } points, under the least of { $least }; try shorter texts or larger paper
       *[other] page { $page } has type of { $size } points, under the least of { $least }; try shorter texts or larger paper
    }
too-few-pages = { $pages } pages are too few to bind as a paperback, which needs at least { $fewest }
too-many-pages = { $pages } pages are too many to bind as a paperback, which on this paper has at most { $most }
narrow-margins = the margins are too narrow to bind { $pages } pages, which need { $outside }, and { $inside } at the spine
unusual-paper = print on demand usually takes pages of 4 to 8.5 inches by 6 to 11.69
coarse-picture = the cover's picture has { $dpi } dots to the inch, and a printer asks for { $least }
