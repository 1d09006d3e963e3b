### What surrounds the steps of an explanation, in a terminal and in the walk-through page.

# A step that is short enough to follow its title on one line.
titled-step = { $title }. { $step }
titled-rule = { $title }: { $statement }
key-to-cells = r2c3 is the cell in row 2, column 3.
key-to-diagrams = In diagrams, the clues used are in [ ], and new marks and the dots used stand out. A cell is "in" or "out" of the loop; A and A are on the same side of it, A and a on opposite sides.
# Along the sides of a diagram, as in the name of a cell.
row-label = r{ $row }
column-label = c{ $column }
# In the cells of a diagram. Inside and outside must fit in three columns of a terminal.
label-inside = in
label-outside = out
label-liar = lie
why-in-full = With --json, "steps" and "cases" have every step.
key-to-polygons = f7 is a face, d12 a dot and d12-d13 an edge, as the diagrams label them.

## The page

default-title = Slitherlink, step by step
instructions = Step through with the buttons or the arrow keys, or pick any step.
in-brief = In brief
every-step = Every step
go-to-step = step { $number }
whole-board = Whole board
picture = Board
board-description = The board at the chosen step
back = ← Back
next = Next →
progress = Progress
key-used = used
key-found = found
key-supposed = supposed
key-inside = inside
key-outside = outside
key-region = region
key-exactly-one = exactly one
key-both-or-neither = both or neither
key-at-least-one = at least one
key-at-most-one = at most one
key-colours = opposite sides
