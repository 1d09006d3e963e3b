### The names of levels, and the title and rule of each technique.
###
### In a rule, a "3" stands for any clue that is one less than its cell's number of sides, and a "2"
### for a 2 in a cell with four sides.

easy = easy
medium = medium
hard = hard
expert = expert

## Rung 1

routine = Routine moves
    .summary = A run of the other moves of this rung, folded into one step.
zero = A 0
    .summary = Every side of a 0 is a cross.
clue-met = Clue met
    .summary = Once a clue has all its lines, its other sides are crosses.
clue-needs-rest = Clue needs the rest
    .summary = If a clue has only just enough sides left, they are all lines.
dot-full = Two lines at a dot
    .summary = The loop never branches, so where two lines meet, the other edges are crosses.
one-way-on = One way on
    .summary = A line never stops, so if only one edge is left at its end, that edge is a line.
dead-end = Dead end
    .summary = An edge that leads to a dot with no other way out is a cross.
loop-closed = Loop closed
    .summary = There is only one loop, so once it is closed every other edge is a cross.
given-edges = Given edges
    .summary = The lines and crosses that the puzzle gives are part of every solution.
must-visit = Dot to visit
    .summary = If the loop must visit a dot that has just two edges left, it takes both.

## Rung 2

one-in-corner = 1 in a corner
    .summary = At a corner with no other way out, a cell's two sides are both lines or both crosses. A 1 cannot take both.
three-in-corner = 3 in a corner
    .summary = At a corner with no other way out, a 3 cannot lose both sides, so it takes both.
two-in-corner = 2 in a corner
    .summary = Whichever way the loop rounds a 2 in a corner, it leaves by the two neighbouring corners.
three-beside-zero = 3 beside a 0
    .summary = A 3 loses the side that it shares with a 0, and takes all the others.
three-diagonal-zero = 3 diagonal to a 0
    .summary = A 0 shuts the corner where it touches a 3, so the 3 takes both sides there.
adjacent-threes = Adjacent 3s
    .summary = Two 3s side by side take their outer sides, and the side between them cannot be extended. That side is a line, unless the loop round just these two cells solves the puzzle.
diagonal-threes = Diagonal 3s
    .summary = Two 3s that touch at a corner get one line each there, so both take their far sides.
threes-through-twos = Diagonal 3s through 2s
    .summary = Two 3s at the ends of a diagonal of 2s act as if they touched.
ones-on-border = Two 1s on a border
    .summary = A line between two 1s that runs into a border could not turn either way.
one-three-on-border = 1 and 3 on a border
    .summary = A 3 beside a 1 on a border takes its border side, and that line goes on along the 1.
bend-through-twos = Bend along diagonal 2s
    .summary = A bend that touches the end of a diagonal of 2s repeats in each of them.
animal-on-border = Sheep or wolf on the border
    .summary = The area round the board is outside the loop. So a sheep's sides on the border are lines, and a wolf's are crosses.
sheep-beside-wolf = Sheep beside a wolf
    .summary = A sheep is inside the loop and a wolf outside, so the edge between them is a line.
same-animals = Two of a kind
    .summary = Two sheep are on the same side of the loop, and so are two wolves. The edge between them is a cross.
only-value = Only one value
    .summary = A number that is off by one may have only one value that a cell can take: a 0 must be a 1, and a 4 in a square a 3.
true-value = True value
    .summary = A number that is off by one stands for one of two values. Once one is ruled out, it acts as a plain clue with the other.
liar-found = Liar found
    .summary = A number lies if its cell has too many lines for it, or too many crosses.
truth-found = Truth found
    .summary = A number is right if all its sides are decided, and fit it.
one-liar = One liar only
    .summary = Once a liar is found, the other numbers of its row and its column are right, and act as plain clues.
last-liar = Last that can lie
    .summary = Every row and column has a liar. If all its other numbers are right, it is the last one.
liar-value = A liar's value
    .summary = A liar must not end with its own number of lines, which may leave it just one other.
untouched = Untouched cell
    .summary = Where numbers count corners or visits, the loop keeps off every corner of a 0.
corners-met = Corners met
    .summary = Once the loop visits as many corners as a number says, every edge at its other corners is a cross.
corners-needed = Corners needed
    .summary = If the loop can reach only just enough corners of a number, it visits them all.
shared-corners = Shared corners
    .summary = Two numbers count their shared corners alike, so their other corners must make up the difference. A 3 beside a 1 takes both its far corners, and the 1 neither of its own.
visits-met = Visits met
    .summary = Each visit to a cell comes and goes by edges that are not its sides. Once it has two such lines for each visit, the rest are crosses.
visits-needed = Visits needed
    .summary = If a cell has only two edges left for each visit to come and go by, they are all lines.
little-room = Little room
    .summary = A number that counts corners or visits may leave the loop few ways past its cell, above all by the border or by crosses. What they all agree on holds.

## Rung 3

no-early-loop = No early loop
    .summary = An edge that joins the two ends of one path is a cross, unless that loop solves the puzzle.
corridor = No early loop by a corridor
    .summary = A corridor with no side exit counts as one long edge, so it may not close a loop early either.
numbers-clash = Numbers that clash
    .summary = If two numbers side by side cannot both be right, the liar of their row or column is one of them, and its other numbers are right. A number that cannot be right even alone lies.

## Rung 4

line-into-one = Line into a 1
    .summary = A line that must go on along a 1 uses it up, so the far sides are crosses.
line-out-of-one = Line out of a 1
    .summary = If a 1 has only the two sides at one corner left, exactly one line leaves that corner.
line-into-three = Line into a 3
    .summary = A line that touches a 3 must go on along it, and the 3 takes its far sides.
line-out-of-three = Line out of a 3
    .summary = If a 3 has all but the two sides at one corner, exactly one line leaves that corner.
line-into-two = Line into a crossed 2
    .summary = A line that touches a 2 away from its crossed side must go on along it, and the other far side is a line.
line-out-of-two = Line out of a 2
    .summary = If a 2 has a line and a cross at one corner, exactly one line leaves the opposite corner.
line-through-two = Line through a 2
    .summary = A line that must go on along a 2 at one corner leaves it at the opposite corner.
two-with-dead-corner = 2 with a shut corner
    .summary = A 2 with a corner that has no way out takes both sides or neither at the opposite corner, and exactly one at the other two.
three-beside-two = 3 beside a crossed 2
    .summary = A 3 beside a 2 whose far side is crossed takes its own far side, and the side between them cannot be extended.
diagonal-ones = Diagonal 1s
    .summary = If one of two diagonal 1s has its line at the dot that they share, so has the other.
diagonal-three-one = Diagonal 3 and 1
    .summary = On a diagonal, with any 2s between them, a 3 takes its far sides exactly when a 1 loses its own.
line-twos-three = Line along 2s to a 3
    .summary = A line that touches a diagonal of 2s ending in a 3 acts as if it touched the 3.
line-twos-one = Line along 2s to a 1
    .summary = A line that must enter a diagonal of 2s ending in a 1 uses up the 1.
line-through-twos = Line through diagonal 2s
    .summary = A line that must enter a diagonal of 2s at one end leaves it at the other.
ways-past = Ways past a number
    .summary = Where lines reach a number that counts corners or visits, try each way for them to pass its cell, and keep what all agree on.

## Rung 5

arc-from-clue = Arc from a clue
    .summary = An arc across a corner notes how many of its two sides are lines. A 1 has at most one at each corner, and a 3 at least one.
arc-from-dot = Arc from a dot
    .summary = A dot has no line or two, so the marks at it limit the corners that are left.
arc-across-dot = Arc across a dot
    .summary = A dot passes "exactly one" and "both or neither" straight across, and turns "at least one" into "at most one".
arc-through-clue = Arc through a clue
    .summary = The lines that a clue does not have at one corner, it has at the others.
exactly-one = Exactly one
    .summary = A corner that holds exactly one line counts as one line for its clue and for its dot.
both-or-neither = Both or neither
    .summary = Two sides that go together are both crosses where two lines are too many, and both lines where none is too few.
at-least-one = At least one
    .summary = A corner that holds at least one line can use up a clue or a dot.
at-most-one = At most one
    .summary = If a corner holds at most one line, the other lines must be found elsewhere.

## Rung 6

inside-outside = Inside and outside
    .summary = Shade the cells inside the loop: the shade changes across a line, and stays across a cross. An edge is a line exactly when the shades beside it differ.
jordan-curve = Jordan curve
    .summary = A walk straight across the board starts and ends outside, so it crosses an even number of lines.
closed-region = Closed region
    .summary = The loop leaves any group of dots as often as it enters.

## Rung 7

relative-colours = Relative colours
    .summary = Two cells can be known to be on the same side of the loop, or on opposite sides, before either is known to be inside.
colours-at-dot = Colours round a dot
    .summary = Round a dot the colour changes twice or not at all, so four cells never form a chequerboard.
colours-round-clue = Colours round a clue
    .summary = A clue counts the neighbours that are on the other side of the loop.

## Rung 8

only-link = Only link
    .summary = The inside is all one piece, and so is the outside. A cell, or a group of like cells, that is the only link between two parts of one colour has that colour.
pocket = Pocket
    .summary = Cells that cannot be joined to the rest of one colour have the other.
bottleneck = Bottleneck
    .summary = If just two edges join two parts of the board that both hold lines, the loop takes both.
cut-off = Cut off
    .summary = The loop cannot reach a part of the board that crosses have cut off.
narrow-pass = Narrow pass
    .summary = The loop passes a dot, or follows a path, just once. If that and one edge are all that join two parts that it must visit, it takes the edge.
three-as-path = 3 as a path
    .summary = The lines of a 3 join all its corners, wherever its gap is. So it counts as part of a path, which nothing may close early.
odd-side = Ways out of a 1 or 3
    .summary = The loop leaves a 1 at both ends of its line, and a 3 at both ends of its gap. That cannot be a side whose two ways out meet.
ways-that-meet = Ways that meet
    .summary = If the two sides of a corner lead to one dot, or to the two ends of one path, together they would close the loop early. So at most one is a line.

## Rung 9

unique-corner = Only one way round a 2
    .summary = If no clue can tell the two ways round a 2 in a corner apart, only the one that cannot be swapped is in the one solution.
unique-detour = Only one way past a blank
    .summary = If no clue can tell an edge from a detour between the same dots, the one solution uses neither.

## Rung 10

case-analysis = Case analysis
    .summary = Try each way to finish one clue or dot, and keep what they all agree on.

## Rung 11

supposition = Supposition
    .summary = Suppose that an edge is a line, or a cross. If a contradiction follows, it is the other.
nested-supposition = Nested supposition
    .summary = A supposition that needs further suppositions to reach its contradiction.

## Rung 12

search = Computer search
    .summary = Where no argument short enough to follow is found, a search of every loop shows what some of the clues and marks force.
