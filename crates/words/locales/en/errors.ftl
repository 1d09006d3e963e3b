### The errors that people meet in the browser page. Each is a clause, which the program makes into a
### sentence.

too-slow = this took longer than the time allowed

## Reading a puzzle

# $cause is one of those below or, for a rare fault, English.
unreadable = line { $line }, column { $column }: { $cause }
no-puzzle = there is no puzzle in it
last-puzzle = its last puzzle is number { $count }
not-a-puzzle = expected a puzzle (a grid of clues, JSON, a link or a game ID), found { $found }
not-text =
    this is { $kind ->
        [archive] a spreadsheet or archive (save it as CSV)
        [document] a spreadsheet or document (save it as CSV)
        [pdf] a PDF
        [picture] a picture
       *[compressed] a compressed file
    }, not a puzzle in text
not-a-clue = expected a digit or a blank such as '.', found { $found }
clue-too-large = clue { $clue } is too large for a cell with 4 sides
uneven-row =
    this row has { $count } { $count ->
        [one] cell
       *[other] cells
    }, but others have { $usual }
other-genre = this is a { $name } puzzle, not Slitherlink
other-variant = { $name } is a variant that is not supported
link-too-long = the link is too long: its { $columns }x{ $rows } board is full here
link-too-short = the link is cut short: it fills { $count } of { $area } cells
link-damaged = the link is damaged or cut short
link-newer = the link was made by a newer version of takegaki
board-too-large =
    the board has { $size } { $what ->
        [cells] cells
       *[dots] dots
    }, and the page takes at most { $limit }

## Making a puzzle

area-too-large = width times height may be at most { $most }
no-such-puzzle = found no such puzzle; try a larger board
no-full-loop = no loop visits every dot of this board; on squares, make the width or height odd
vertex-on-full-loop = a full loop visits every corner, so numbers that count corners would say nothing
no-places-for-liars = liars need a square board with as many rows as columns, and a place for a liar in each of them
needless-rule = a number in every cell leaves next to nothing for “{ $rule }” to decide
not-symmetric = the board or its clues lack this symmetry
no-loop-for-clues = no loop meets the clues under these rules
no-loop-for-lines = no loop meets the clues and takes all the lines that you drew
no-free-place = there is no free place for a clue, and the digits allow several loops
not-completed = found no way to complete it; erase a few digits or lines
no-practice = found no position for this technique; try again
nothing-to-draw = there is no solution to draw
