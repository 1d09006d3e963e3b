### What surrounds the steps of an explanation, in a terminal and in the walk-through page.

contradiction = Contradiction
# A step that is short enough to follow its title on one line.
titled-step = { $title }. { $step }
key-to-squares = r2c3 is the cell in row 2, column 3. In diagrams, the clues used are in [ ] and new marks stand out.
key-to-polygons = f7 is a face, d12 a dot and d12-d13 an edge, as the diagrams label them. In the name of a technique, a 3 is any clue that is one short of its face's sides.

## The page

default-title = Slitherlink, step by step
instructions = Step through with the buttons or the arrow keys, or pick any step.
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
# Each argument is the symbol on an arc.
key-arcs = arcs: { $one } exactly one, { $both } both or neither, { $least } at least one, { $most } at most one
