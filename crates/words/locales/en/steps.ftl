### The steps of an explanation, and hints.
###
### A message with no full stop is a phrase or a clause, which other messages take as an argument.
### A sentence that starts with an argument is given its capital by the program.

## Grammar

lines-in-words =
    { $count ->
        [one] { count-in-words } line
       *[other] { count-in-words } lines
    }
a-mark =
    { $mark ->
        [line] a line
       *[cross] a cross
    }
# Adds a clause to those before it.
clauses = { $items }, and { $item }
# Adds a thing that a clue has, such as a line on one side, to another.
things = { $items }, and { $item }
statement = { $clause }.
also = Also, { $clause }.

## Places. $face is a name such as r2c4 or f7.

cell-name = r{ $row }c{ $column }
outside = the area round the board
hole = the hole at { $edge }
clue = the { $clue } at { $face }
clues =
    { $count ->
        [one] the { $clue } at { $faces }
       *[other] the { $clue }s at { $faces }
    }
corner-of-square = { way-to-corner } corner
corner-at-dot = corner { $dot }
corners-of-square = { $corners } corners
corners-at-dots = corners { $dots }
way-to-corner =
    { $corner ->
        [top-left] top-left
        [top-right] top-right
        [bottom-right] bottom-right
       *[bottom-left] bottom-left
    }
corner-of-face = the { $corner } of { $face }
side-of-square =
    { $side ->
        [top] top
        [right] right
        [bottom] bottom
       *[left] left
    }
sides-of-square =
    { $count ->
        [one] { $sides } side
       *[other] { $sides } sides
    }
sides-of-polygon =
    { $count ->
        [one] side { $sides }
       *[other] sides { $sides }
    }
run-of-sides = { $first } clockwise to { $last }
sides-of-face = the { $sides } of { $face }
its-sides = its { $sides }
direction =
    { $direction ->
        [left] left
        [right] right
        [up] up
       *[down] down
    }

## Marks

edges-are-lines =
    { $count ->
        [one] { $edges } is a line
       *[other] { $edges } are lines
    }
edges-are-crosses =
    { $count ->
        [one] { $edges } is a cross
       *[other] { $edges } are crosses
    }
line-goes = it goes { $directions }
directions-are-crosses =
    { $count ->
        [one] the edge going { $directions } is a cross
       *[other] the edges going { $directions } are crosses
    }

## Colours

faces-alike = { $first } and { $second } are on the same side of the loop
faces-unlike = { $first } and { $second } are on opposite sides of the loop
faces-inside-loop =
    { $count ->
        [one] { $faces } is inside the loop
       *[other] { $faces } are inside the loop
    }
faces-outside-loop =
    { $count ->
        [one] { $faces } is outside the loop
       *[other] { $faces } are outside the loop
    }
# It follows a clause that has spoken of the loop.
faces-outside =
    { $count ->
        [one] { $faces } is outside
       *[other] { $faces } are outside
    }
colours-from-border = counting lines from the border, { $colours }
colours-by-lines-between = counting the lines between them, { $colours }
colours-from-there = counting lines from there, { $colours }
colours-by-many = by the lines and the colours found so far, { $colours }
# $far is whether there are $cells on the way.
colours-by-route =
    { $far ->
        [yes] counting lines from { $start } by way of { $cells }, { $colours }
       *[no] counting lines from { $start }, { $colours }
    }
route-from-border = the border
route-from-colour =
    { $inside ->
        [yes] { $face } (inside)
       *[no] { $face } (outside)
    }
edges-on-border =
    { $count ->
        [one] { $edges } is on the border
       *[other] { $edges } are on the border
    }
recall = recall that { $colours }
recall-too = also, { $colours }
likewise = likewise, { $colours }

## Cases and suppositions. $outcome is a clause that gives edges their marks.

ways-to-finish = There are { count-in-words } ways to finish { $place }.
ways-on = The line at { $place } has { count-in-words } ways on.
case = Case { $number }: { $supposed }.
suppose = Suppose { $supposed }.
so = So { $outcome }.
in-cases-left = In each case that is left, { $outcome }.
in-every-case =
    { $count ->
        [2] Either way, { $outcome }.
       *[other] In every case, { $outcome }.
    }

## Long arguments, summed up. $found counts what some steps find.

arc-count =
    { $count ->
        [one] { $count } arc
       *[other] { $count } arcs
    }
colour-count =
    { $count ->
        [one] { $count } colour
       *[other] { $count } colours
    }
sum-before =
    { $count ->
        [one] First note one fact about arcs or colours.
       *[other] First note { count-in-words } facts about arcs or colours.
    }
sum-forces = That forces { $found }.
sum-passes = By way of { $clues }, that gives { $found }.
sum-nests =
    { $count ->
        [one] With one more supposition inside this one, that gives { $found }.
       *[other] With { count-in-words } more suppositions inside this one, that gives { $found }.
    }
sum-fails = That fails at { $place }.

## Open edges that would link dots that are joined already. $clues are 3s that join them.

any-loop-failing-clue = a loop with { $clue } still unmet
any-loop-leaving-lines = a loop that leaves out other lines
meet-at-dot = meet
meet-by-path = lead to the two ends of one path
meet-by-threes =
    { $count ->
        [one] are joined by way of { $clues }, whose lines pass all its corners
       *[other] are joined by way of { $clues }, whose lines pass all their corners
    }
three-as-path =
    { $count ->
        [one] The lines of { $clues } join all its corners, wherever its gap is.
       *[other] The lines of { $clues } join all their corners, wherever the gaps are.
    } { $way ->
        [edge] So a line on { $edge } would close { $early_loop }, and it is a cross.
        [area] So every way out of the area beyond { $edge } leads to one path. A line through it would close { $early_loop }, and all its edges are crosses.
       *[corridor] So the corridor along { $edge } would close { $early_loop }, and all its edges are crosses.
    }
odd-side-line = { $clue } sends a line out at both ends of the side that it takes. The ways out from its { $side } { $meeting }. They would close { $early_loop }, so that side is a cross.
odd-side-gap = { $clue } sends a line out at both ends of its gap. The ways out from its { $side } { $meeting }. They would close { $early_loop }, so that side is a line.
ways-that-meet = From { $corner }, the ways along { $edges } { $meeting }. Together they would close { $early_loop }, so at most one of the two is a line.
only-loop = There must be a loop, and the edges that are left make just one. So they are all lines.

## Routine moves. $follows is whether any of them follows a forced line. $far is whether they go
## on, by some $cells, beyond the places that are named.

# $at_dots is whether any move is at a dot. It has its own comma, since it may be empty.
crossing-off =
    { $at_dots ->
        [yes] , crossing off branches and dead ends
       *[no] { "" }
    }
routine-at-clues =
    { $far ->
        [no]
            { $follows ->
                [yes] Finish { $clues }, following the forced lines: { $marks }.
               *[no] Finish { $clues }{ crossing-off }: { $marks }.
            }
       *[yes]
            { $follows ->
                [yes] Finish { $clues }, and follow the forced lines to { $cells }: { $marks }.
               *[no] Finish { $clues }, and cross off what is left near { $cells }: { $marks }.
            }
    }
routine-from-place =
    { $far ->
        [no]
            { $follows ->
                [yes] Follow the forced lines from { $place }: { $marks }.
               *[no] Cross off the branches and dead ends from { $place }: { $marks }.
            }
       *[yes]
            { $follows ->
                [yes] Follow the forced lines from { $place } to { $cells }: { $marks }.
               *[no] Cross off the branches and dead ends from { $place } to { $cells }: { $marks }.
            }
    }
routine-round =
    { $follows ->
        [yes] Follow the forced lines from { $place }, round { $cells }: { $marks }.
       *[no] Cross off the branches and dead ends from { $place }, round { $cells }: { $marks }.
    }
more-clues =
    { $count ->
        [one] { count-in-words } more clue
       *[other] { count-in-words } more clues
    }
line-count =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
cross-count =
    { $count ->
        [one] { $count } cross
       *[other] { $count } crosses
    }

## Counting

zero-whole = Every side of { $place } is a cross.
zero = { $place } takes no line, so { $outcome }.
clue-met = { $place } is met, so { $outcome }.
clue-needs-rest = { $place } needs every side that it has left, so { $outcome }.
dot-full = Two lines meet at { $place }, so { $outcome }.
one-way-on = The line at { $place } has one way on, so { $outcome }.
dead-end = { $edge } is a cross, as it leads to a dead end.
too-few-sides =
    { $count ->
        [0] But now { $place } has no side left.
        [one] But now { $place } has only one side left.
       *[other] But now { $place } has only { count-in-words } sides left.
    }
too-many-lines = But now { $place } has { lines-in-words }.
branch = But now { lines-in-words } meet at { $place }.
no-way-on = But now the line at { $place } has no way on.
no-loop = But now every edge is a cross, and there is no loop at all.

## Loops that close too early

loop-failing-clue = a loop of { $length } edges with { $clue } still unmet
loop-leaving-lines = a loop of { $length } edges that leaves out other lines
loop-closed = The loop is closed and meets every clue, so all other edges are crosses.
closed-early = But now { $place } closes { $early_loop }.
corridor =
    { $count ->
        [one] A line on { $place } would have to follow a corridor with no side exit, and close { $early_loop }. So it is a cross.
       *[other] A line on { $place } would have to follow a corridor with no side exit, and close { $early_loop }. So every edge of the corridor is a cross.
    }
no-early-loop = A line on { $edges } would close { $early_loop }, so it is a cross.

## Inside and outside. $count is the number of lines that are crossed.

walk-down-column = a walk down column { $column }
walk-along-row = a walk along row { $row }
walk-through = a walk through { $cells }
more-cells = { count-in-words } more cells
lines-crossed =
    { $count ->
        [0] no line
       *[other] { lines-in-words }
    }
jordan-curve = { $walk } starts and ends outside the loop, so it crosses an even number of lines. It has { lines-crossed } so far and only { $edge } is undecided, so that is { a-mark }.
jordan-curve-fails = But { $walk } starts and ends outside the loop, so it must cross an even number of lines, and it crosses { count-in-words }.
closed-region = The loop leaves any region as often as it enters, so an even number of lines cross the outline through { $cells }. It has { lines-crossed } so far and only { $edge } is undecided, so that is { a-mark }.
closed-region-fails = But the loop leaves any region as often as it enters, so an even number of lines must cross the outline through { $cells }. It has { count-in-words }.
# $border is whether the edge has a cell on only one side.
edge-between =
    { $border ->
        [yes] { $edge }, on the border,
       *[no] { $edge }, between them,
    }
colours-decide = So { edge-between } is { a-mark }.
colours-clash = But { edge-between } is { a-mark }.

## Connectivity. $inside is whether the parts $near and $far are inside the loop.

part-at =
    { $inside ->
        [yes] the inside at { $face }
       *[no] the outside at { $face }
    }
only-link =
    { $inside ->
        [yes] The inside of the loop is all one piece, and { $link } is the only way from { $near } to { $far }. So { $link } is inside.
       *[no] The outside of the loop is all one piece, and { $link } is the only way from { $near } to { $far }. So { $link } is outside.
    }
only-links =
    { $inside ->
        [yes] The inside of the loop is all one piece, and every way from { $near } to { $far } passes one of { $link }. These are on the same side, so they are inside.
       *[no] The outside of the loop is all one piece, and every way from { $near } to { $far } passes one of { $link }. These are on the same side, so they are outside.
    }
only-link-alike =
    { $count ->
        [one] { $near } and { $far } are on the same side of the loop, which is all one piece. The only way between them is { $link }, so it is on that side too.
       *[other] { $near } and { $far } are on the same side of the loop, which is all one piece. Every way between them passes one of { $link }, which are alike. So these are on that side too.
    }
pocket-unlike = Each side of the loop is all one piece, and { $cell } is walled off from { $far }. So they are on opposite sides.
walled-off-alike = But now { $near } is walled off from { $far }, which is on the same side of the loop.
walled-off = But now { $near } is walled off from { $far }.
pocket =
    { $inside ->
        [yes] The inside of the loop is all one piece, and { $cell } is walled off from { $far }. So { $cell } is outside.
       *[no] The outside of the loop is all one piece, and { $cell } is walled off from { $far }. So { $cell } is inside.
    }
bottleneck = Crosses leave just two edges between the line on { $first } and the line on { $last }. The loop must go there and come back, so { $outcome }.
narrow-pass =
    { $is_path ->
        [yes] The loop must visit { $first } and { $last }. The only ways between them are { $edge } and the path at { $gate }, which the loop follows just once. So that edge is a line.
       *[no] The loop must visit { $first } and { $last }. The only ways between them are { $edge } and { $gate }, which the loop passes just once. So that edge is a line.
    }
lines-cut-apart = But now crosses cut the line on { $first } off from the line on { $last }.
cut-off = Crosses cut { $place } off from the line on { $last }, so it is a cross too.

## Arcs and colours round one clue or dot. $given and $found are clauses.

arc =
    { $arc ->
        [exactly-one] exactly one line
        [both-or-neither] both lines or neither
        [at-least-one] at least one line
       *[at-most-one] at most one line
    }
arc-across-dot = With { $had } at the { $corner } of { $face }, { $clue } has { $has } across that dot.
deduction = { $given }, so { $found }.
clue-fails = But then it cannot have exactly { lines-in-words }.
dot-fails = But that would leave a branch or a loose end.
arc-at-corners =
    { $count ->
        [one] { arc } at its { $corners }
       *[other] { arc } at each of its { $corners }
    }
one-line-on-sides = exactly one line on its { $sides }
all-or-none-on-sides =
    { $count ->
        [2] lines on both or neither of its { $sides }
       *[other] lines on all or none of its { $sides }
    }
lines-on-either = lines on either its { $one } or its { $other }
# $count is the number of sides that go together.
cannot-lose-them =
    { $count ->
        [2] It cannot lose both, so { $found }.
       *[other] It cannot lose them all, so { $found }.
    }
cannot-take-them =
    { $count ->
        [2] It cannot take both, so { $found }.
       *[other] It cannot take them all, so { $found }.
    }
sides-go-together = So its { $sides } go together. { $reason }
either-corner = So it takes both sides there, or both at the opposite corner. Either way, { $found }.
corner-costs-run =
    { $loses ->
        [yes] With no line at its { $corner }, it would lose its { $sides }, and fall short. So { $found }.
       *[no] With two lines at its { $corner }, it would take its { $sides }, and have too many. So { $found }.
    }
ways-left =
    { $count ->
        [one] That leaves one way to finish it: { $found }.
        [2] That leaves two ways to finish it. Either way, { $found }.
       *[other] That leaves { count-in-words } ways to finish it. In each, { $found }.
    }
then = Then { $outcome }.
any-way-left = However it is finished, { $found }.
that-leaves = That leaves { $found }.
# $differ is whether the two cells of the $colours are on opposite sides of the loop.
lines-of-tie =
    { $differ ->
        [yes] exactly one line
       *[no] two lines or none
    }
sides-tie = { lines-of-tie } for its { $sides }, so beyond them { $colours }
sides-tie-border = { lines-of-tie } for its { $sides }. One of them is on the border, so { $colours }
one-colour-left = no choice: { $colours }
lines-part-them =
    { $border ->
        [yes] { lines-of-tie } must part it from the area round the board
       *[no] { lines-of-tie } must part them
    }
tie-round-dot = { $colours }, with { lines-of-tie } between them
line-goes-on = That line must go on, so { $outcome }.
two-lines-or-none = A dot has two lines or none, so { $outcome }.
two-of-three-or-none = Only three edges meet there, and a dot has two lines or none, so { $outcome }.
shared-side-branches = Two lines for { $face } would include their shared side and make a branch, so { $outcome }.
shut-corners = Only two edges meet at each of the { $corners } of { $clue }, so it has both lines or neither at each.
along-twos = { $had }. That passes from corner to corner through { $twos }, so { $has }.
clue-has-arc-at = { $clue } has { arc } at its { $corner }
lines-on-sides =
    { $count ->
        [one] a line on its { $sides }
       *[other] lines on its { $sides }
    }
crosses-on-sides =
    { $count ->
        [one] a cross on its { $sides }
       *[other] crosses on its { $sides }
    }
clue-has = { $clue } has { $things }
clue-also-has = it also has { $things }
so-clue-has = so { $clue } has { $things }
clue-loses-one = { $clue } can lose only one side
clue-takes = { $clue } takes just { lines-in-words }
clue-gains = it has { $things }
clue-has-arc = { $clue } has { arc }
a-line-goes = a line goes { $direction }
directions-crossed =
    { $count ->
        [one] the way { $directions } is crossed
       *[other] the ways { $directions } are crossed
    }
edges-crossed =
    { $count ->
        [one] { $edges } is crossed
       *[other] { $edges } are crossed
    }
no-other-edge = no other edge leaves
only-edges-meet = only { count-in-words } edges meet at { $dot }
they-meet = these cells meet at { $dot }
known-at-dot = at { $dot }, { $clauses }
also-at-dot = at the same dot, { $clauses }
found-at-dot = { $clauses } there

## Computer search

search = No short argument was found here. From { $grounds }, a computer search shows that { $outcome }.
search-fails = No short argument was found here. From { $grounds }, a computer search shows that no loop is possible.
all-clues = all { $count } clues
some-clues = { $count } of the { $all } clues
marks-made =
    { $count ->
        [one] { count-in-words } mark already made
       *[other] { count-in-words } marks already made
    }
rules-alone = the rules alone

## Hints

hint-solved = The loop is complete and meets every clue.
hint-nothing-forced = This puzzle has several solutions, and each edge that is left is a line in some and not in others.
hint-no-solution = This puzzle has no solution.
hint-several-solutions = This puzzle has several solutions.
look-at = Look at { $place }.
look-from = Start from { $start }, and work towards { $place }.
use-technique = Use "{ $technique }".
works-like-three = The { $clue } works like a 3 in a square, as it needs all but one of its { $sides } sides.
mistakes-counted =
    { $count ->
        [one] { count-in-words } mark is wrong.
       *[other] { count-in-words } marks are wrong.
    }
look-round = Look round { $face }.
mistakes-named =
    { $count ->
        [one] { $marks } is wrong.
       *[other] { $marks } are wrong.
    }
mark-on-edge =
    { $mark ->
        [line] the line on { $edge }
       *[cross] the cross on { $edge }
    }
arc-noted = the arc at the { $corner } of { $face }
shading-noted = the shading of { $face }
why-open =
    { $mark ->
        [line] { $edge } is a line.
       *[cross] { $edge } is a cross.
    }
why-right = { $mark } is right.
why-wrong = { $mark } is wrong.
why-undecided = Nothing decides { $edge }: this puzzle has several solutions, and it is a line in some and not in others.
why-long = The reason is long from here; a plain hint gives the easiest step.
why-runs-into = It leads to a contradiction at { $place }.
# $is_all is whether every one of the $count steps is told.
earlier-steps =
    { $count ->
        [one] one earlier step
       *[other] { count-in-words } earlier steps
    }
chiefly =
    { $is_all ->
        [yes] { "" }
       *[no] , chiefly these
    }
why-takes = It takes { earlier-steps }{ chiefly }:
why-rests-on = That rests on { earlier-steps }{ chiefly }:
why-last = The last move: { $last }
why-clash = What it runs into: { $last }
why-set-aside =
    { $count ->
        [one] { count-in-words } mark elsewhere is wrong, and is left out.
       *[other] { count-in-words } marks elsewhere are wrong, and are left out.
    }
other-marks =
    { $count ->
        [one] { count-in-words } other mark
       *[other] { count-in-words } other marks
    }

## How an explanation ends

end-graded = This is the only solution. The puzzle is { $level } (score { $score }), and its hardest technique is "{ $technique }".
end-unique = This is the only solution.
end-multiple = The puzzle has several solutions. Nothing more is forced: each of the { $count } edges left is a line in some and not in others.
end-none = The clues lead to a contradiction, so the puzzle has no solution.

## The brief

break-in = Break-in: { $title }
brief-counting = Counting at clues and dots is all that it takes.
brief-no-lead-up = No easier step gives a start.
brief-lead-up = Start from { $place }. Easier steps decide { $count } of the { $all } edges, and then run out.
brief-unlocks =
    { $count ->
        [0] { "" }
        [one] That unlocks one more edge.
       *[other] That unlocks { $count } more edges.
    }
brief-more =
    { $count ->
        [0] { "" }
        [one] The full solve has one more such step.
       *[other] The full solve has { count-in-words } more such steps.
    }
# $arcs is whether the chain has only arcs, and no colours.
brief-chain =
    { $arcs ->
        [yes] Work out how many lines each corner holds, from { $places }.
       *[no] Work out the corners, and what is inside or outside, round { $places }.
    }
brief-shows = That shows that { $fact }.
brief-then = From that, { $outcome }.
brief-follow = Follow what that forces, by way of { $places }.
brief-fails-at = That ends in a contradiction at { $place }.
# $count is the number of cases that end in a contradiction.
brief-cases =
    { $count ->
        [0] Follow each.
        [one] Follow each: one fails.
       *[other] Follow each: { count-in-words } fail.
    }
brief-decides = Reasoning from { $place } gives { $marks }.

## Headings, fitted to a pattern's clues $a and $b. $same is whether those are equal.

a-clue =
    { $clue ->
        [8] an 8
        [11] an 11
        [18] an 18
       *[other] a { $clue }
    }
title-contradiction = Contradiction
title-in-corner = { $a } in a corner
title-shut-corner = { $a } with a shut corner
title-ones-side-by-side = Two 1s side by side
title-on-border = { $a } and { $b } on a border
title-beside = { $a } beside { $b_clue }
title-diagonal-to = { $a } diagonal to { $b_clue }
title-adjacent =
    { $same ->
        [yes] Adjacent { $a }s
       *[no] Adjacent { $a } and { $b }
    }
title-diagonal =
    { $same ->
        [yes] Diagonal { $a }s
       *[no] Diagonal { $a } and { $b }
    }
title-diagonal-through-twos = { title-diagonal } through 2s
title-as-path = { $clue } as a path
title-ways-out = Ways out of { $a_clue }
title-line-into = Line into { $a_clue }
title-line-out-of = Line out of { $a_clue }
title-beside-crossed-two = { $a } beside a crossed 2
title-line-along-twos = Line along 2s to { $a_clue }

## Patterns
##
## $a and $b are the pattern's two cells with their clues, $both is the two together, and $clue is
## the number in $a. Corners and sides are numbered as in the engine's table of shapes. $witness is
## a clue that a loop round the cells fails. $twos_from_a and $twos_from_b list the 2s between them
## from that end, and $twos_between in the order of $both.

# It has its own leading space, since it may be empty.
through-twos =
    { $count ->
        [0] { "" }
        [one] { " " }through the 2 at { $twos }
       *[other] { " " }through the 2s at { $twos }
    }
three-beside-zero = { $a } loses the side that it shares with { $b }. So { $outcome }.
bend-through-twos = The loop bends away from { $a } at its { $a_corner_2 }, and the bend repeats along the diagonal to { $b }. So { $outcome }.
one-in-corner = { $a } has no way out at its { $a_corner_0 }: a line into that corner would have to take both sides there, one too many. So { $outcome }.
three-in-corner = { $a } has no way out at its { $a_corner_0 }: the two sides there go together, and it cannot lose both. So { $outcome }.
two-in-corner = { $a } has no way out at its { $a_corner_0 }. Whichever way the loop rounds it, it leaves by the two neighbouring corners. So { $outcome }.
two-in-corner-one-way = { $a } has no way out at its { $a_corner_0 }. Whichever way the loop rounds it, one line leaves its { $a_corner_1 }. So { $outcome }.
three-diagonal-zero = { $b } shuts the { $a_corner_0 } of { $a }: the two sides there go together, and the { $clue } cannot lose both. So { $outcome }.
adjacent-threes = { $both } are side by side, and a loop round just those two would leave { $witness } unmet. The loop must snake between them. So { $outcome }.
adjacent-threes-or-loop = { $both } are side by side. The loop either snakes between them or goes round both. So { $outcome }.
diagonal-threes = { $both } touch at a corner, where each needs a line and thus has just one. So { $outcome }.
threes-through-twos = { $both } face each other{ $twos_between }, and act as if they touched: each has only one line at its inner corner. So { $outcome }.
ones-on-border = A line between { $both } could go on from { $a_dot_0 } only along one of them, which would give it a second line. So { $outcome }.
one-three-on-border = { $b } needs a line at its { $b_corner_0 }. That line can go on only along { $a }, which has room for just one. So { $outcome }.
line-into-one = The line at the { $a_corner_0 } of { $a } must go on along one of its sides, which uses up the 1. So { $outcome }.
line-out-of-one-joins = { $a } must have its line at its { $a_corner_0 }, where it joins the line that is already there. So { $outcome }.
line-out-of-one = { $a } must have its line at its { $a_corner_0 }, and that line has only one way on. So { $outcome }.
line-into-three = A line reaches the { $a_corner_0 } of { $a }. The { $clue } cannot lose both sides there, so the line takes exactly one of them. So { $outcome }.
line-out-of-three = { $a } needs just one more line, at its { $a_corner_0 }, and that line has only one way on. So { $outcome }.
line-into-two = A line reaches the { $a_corner_0 } of { $a }, which has lost its { $a_side_1 }. The 2 cannot lose two more, so the line takes exactly one side there. So { $outcome }.
line-out-of-two = { $a } needs just one more line, at its { $a_corner_0 }, and that line has only one way on. So { $outcome }.
line-through-two = The line at the { $a_corner_2 } of { $a } must take one of its sides. The other line of the 2 is then at its { $a_corner_0 }, and has only one way on. So { $outcome }.
line-through-two-joins = The line at the { $a_corner_2 } of { $a } must take one of its sides. The other line of the 2 is then at its { $a_corner_0 }, and joins the line there. So { $outcome }.
two-with-dead-corner-joins = { $a } has no way out at its { $a_corner_0 }. Whichever way the loop rounds it, it joins the line at its { $a_corner_1 }. So { $outcome }.
two-with-dead-corner-reached = { $a } has no way out at its { $a_corner_0 }, and takes both sides there or both at its { $a_corner_2 }. A line already reaches that second corner, where two more would make a branch. So { $outcome }.
two-with-dead-corner-no-entry = { $a } has no way out at its { $a_corner_0 }, and takes both sides or neither at its { $a_corner_2 }. A line arriving at that corner could not go on. So { $outcome }.
three-beside-two = { $b } has lost its { $b_side_2 }, and so needs two of the three sides towards { $a }. The loop snakes between them or goes round both. So { $outcome }.
diagonal-ones = { $a } must have its line at its { $a_corner_0 }, from where it passes{ $twos_from_a } to { $b } and uses it up. So { $outcome }.
diagonal-three-one-from-one = { $b } must have its line at its { $b_corner_0 }, from where it passes{ $twos_from_b } to { $a } and takes just one side at that corner. So { $outcome }.
diagonal-three-one-from-three = { $a } needs just one more line, at its { $a_corner_0 }, from where it passes{ $twos_from_a } to { $b } and uses it up. So { $outcome }.
line-twos-three = A line reaches the { $b_corner_2 } of { $b }, on a diagonal{ $twos_from_b } to { $a }. If it turned away, the { $clue } would lose two sides, so it passes along the diagonal. So { $outcome }.
line-twos-one = The line at the { $b_corner_2 } of { $b } must take one of its sides. A line then leaves the opposite corner, passes{ $twos_from_b } to { $a } and uses it up. So { $outcome }.
line-through-twos = The line at the { $b_corner_2 } of { $b } must take one of its sides. A line then passes along the diagonal to the { $a_corner_2 } of { $a }, and has only one way on. So { $outcome }.
line-through-twos-joins = The line at the { $b_corner_2 } of { $b } must take one of its sides. A line then passes along the diagonal to the { $a_corner_2 } of { $a }, and joins the line there. So { $outcome }.
unique-corner-blocked = No clue can tell the two ways round { $a } apart, and there is only one solution. The loop must round its { $a_corner_0 }, with the other way blocked by lines at its { $a_corner_2 }. So { $outcome }.
unique-corner = No clue can tell the two ways round { $a } apart. A loop by its { $a_corner_2 } could be moved to its { $a_corner_0 }, and there is only one solution. So { $outcome }.
unique-detour = No clue can tell the { $a_side_2 } of { $a } from the detour round its other sides. Either could be swapped for the other, and there is only one solution. So { $outcome }.

## Variants. $clue and $animal name a cell by what is written in it.

sheep = the sheep at { $face }
wolf = the wolf at { $face }
clue-really = { $clue } (really { $value })
title-by-values = { $title }, by true values
through-true-twos =
    { $count ->
        [one] { " " }through { $twos }, which is really a 2,
       *[other] { " " }through { $twos }, which are really 2s,
    }
crosses-in-words =
    { $count ->
        [one] { count-in-words } cross
       *[other] { count-in-words } crosses
    }
value-count =
    { $count ->
        [one] { $count } true value
       *[other] { $count } true values
    }
liar-count =
    { $count ->
        [one] { $count } liar
       *[other] { $count } liars
    }
visit-count =
    { $count ->
        [one] { $count } dot to visit
       *[other] { $count } dots to visit
    }
sum-before-variant =
    { $count ->
        [one] First note one fact about the clues and cells.
       *[other] First note { count-in-words } facts about the clues and cells.
    }
brief-variant-chain = Work out what follows from { $places }.
given-edge = The puzzle says that { $outcome }.
given-edges = The puzzle starts with { $marks }.

## What is wrong with a loop. Each $fault follows the loop as its subject.

fault-sheep = leaves { $animal } outside
fault-wolf = encloses { $animal }
fault-dot = misses { $dot }
fault-number = does not fit { $clue }
fault-liars = does not leave exactly one liar in { $group }
loop-with-fault = a loop of { $length } edges that { $fault }
no-face-loop = The loop is not just the border of { $face }, as that { $fault }.
adjacent-threes-by-rule = { $both } are side by side, and a loop round just those two { $fault }. The loop must snake between them. So { $outcome }.

## Sheep and wolves

sheep-beside-wolf = { $animal } and { $other } are on opposite sides of the loop, so { $outcome }.
same-animals =
    { $is_sheep ->
        [yes] { $animal } and { $other } are both inside the loop, so { $outcome }.
       *[no] { $animal } and { $other } are both outside the loop, so { $outcome }.
    }
animal-on-border =
    { $is_sheep ->
        [yes] { $animal } is on the border, and must be fenced in. So { $outcome }.
       *[no] { $animal } is on the border, and must be left outside. So { $outcome }.
    }

## Numbers that are not their true value. $marks counts a cell's lines and crosses.

value =
    { $count ->
        [0] zero
       *[other] { count-in-words }
    }
values = { $items } or { $item }
means =
    { $count ->
        [one] { $clue } stands for { $values } line.
       *[other] { $clue } stands for { $values } lines.
    }
means-not = { $clue } lies, so it does not have exactly { lines-in-words }.
only-value =
    { $is_low ->
        [yes] { $clue } cannot be too high, so it really has { lines-in-words }.
       *[no] { $clue } cannot be too low, so it really has { lines-in-words }.
    }
true-value =
    { $has_marks ->
        [yes] With { $marks } already, it must end with { lines-crossed }.
       *[no] So it really has { lines-crossed }.
    }
no-value =
    { $has_marks ->
        [yes] But with { $marks }, that cannot be.
       *[no] But then that cannot be.
    }
values-fail = But then it cannot have a number of lines that fits.

## Liars. $is_alone is whether no other number of the group is cited.

row = row { $row }
column = column { $column }
its-group = its row or column
numbers-lie =
    { $count ->
        [one] { $clues } lies
       *[other] { $clues } both lie
    }
numbers-are-right =
    { $count ->
        [one] { $clues } is right
       *[other] { $clues } are right
    }
liar-found = { $clue } has { $marks }, so it lies.
truth-found = { $clue } is finished with { $marks }, so it is right.
one-liar = { $clue } is the one liar of { $group }, so { $outcome }.
two-liars = But now { $outcome }, and { $group } has only one liar.
last-liar =
    { $is_alone ->
        [yes] { $clue } is the only number in { $group }, so it lies.
       *[no] Every other number in { $group } is right, so { $clue } lies.
    }
no-liar =
    { $is_alone ->
        [yes] But { $group } has no number that could lie.
       *[no] But now every number in { $group } is right, and one must lie.
    }
one-of-them-lies = So one of the two is the liar of { $group }, and { $outcome }.

## Dots that the loop visits, and numbers that count corners or visits

must-visit = The loop must visit { $dot }, which has just two edges left. So { $outcome }.
visit-fails = But the loop must visit { $dot }, and now cannot pass through it.
visits-that-dot = the loop must visit that dot
visited-dot-fails = But then it cannot have exactly two lines.
visits-its = the loop visits its { $corners }
untouched = The loop does not touch { $clue }, so every edge at its corners is a cross.
untouched-fails = But now the loop touches { $clue }.
corners-met = { $clue } is met by its { $corners }, and the loop keeps off the rest. So { $outcome }.
corners-needed =
    { $all ->
        [yes] { $clue } needs all its corners, so { $outcome }.
       *[no] { $clue } needs every corner that the loop can still reach, so { $outcome }.
    }
too-many-corners = But now the loop visits too many corners of { $clue }.
too-few-corners = But now the loop can reach too few corners of { $clue }.
shares-at-most =
    { $is_bare ->
        [yes] { $low } lets the loop visit { shared-limit } that it shares with { $high }.
       *[no] { $low } has its { $corners } already, so the loop can visit { shared-limit } that it shares with { $high }.
    }
shared-limit =
    { $count ->
        [0] no corner
        [one] at most one corner
       *[other] at most { count-in-words } corners
    }
shares-too-few = { $high } then needs every other corner that is left to it, so { $outcome }.
shares-all = { $high } needs that many there, having too few elsewhere, and that uses up { $low }. So { $outcome }.
visits-met = { $clue } has the { count-in-words } lines by which its visits come and go. No more may lead away from it, so { $outcome }.
visits-needed = { $clue } needs { count-in-words } lines that lead away from it, two for each visit, and has no edge to spare. So { $outcome }.
too-many-visits = But now { $clue } has too many visits.
too-few-visits = But the visits to { $clue } need { count-in-words } edges to come and go by, and now have fewer.
needs-visits =
    { $count ->
        [one] { $clue } needs just one visit
       *[other] { $clue } needs { count-in-words } separate visits
    }
needs-corners =
    { $count ->
        [one] { $clue } needs the loop at just one corner
       *[other] { $clue } needs the loop at just { count-in-words } corners
    }
every-way-past = In every way past { $face } that fits, { $outcome }.
no-way-past = But then the loop has no way to pass it.
