## A board that was read from a picture or a PDF. Errors follow a file's name and a colon.

as-read = The board as it was read:
no-board = no board was found in it. A picture must show a whole square board of 4x4 to 50x50 cells
boards-missed =
    { $missed ->
        [one] one puzzle
       *[other] { $missed } puzzles
    } of { $count } on it cannot be recognised. Boards that are not plain rectangles of squares are read only from a book that was made without --for-printer
changed-tiling = the file has been changed since takegaki made it, and so its boards that are not plain rectangles of squares cannot be read. Use the original file
mixed-rules = the file names a variant, and the clues do not tell whether this board is one: give --rules plain or --rules NAME
changed-variant = the file has been changed since takegaki made it, and this board may have other rules: give --rules plain or --rules NAME

## A refusal: one or more of these sentences, and then the reading.

flaw =
    { $flaw ->
        [cut-off] The board is cut off.
        [hidden] A part of the board is hidden.
       *[perhaps-cut-off] The board may be cut off: it has no unique solution, and may go on past one of its sides.
    }
doubtful-cells =
    { $count ->
        [one] The cell { $places } is doubtful.
       *[other] The cells { $places } are doubtful.
    }
doubtful-edges =
    { $count ->
        [one] The mark on { $places } is doubtful.
       *[other] The marks on { $places } are doubtful.
    }
cell = { $label }
more-places = { $more } more
best-reading = This is the best reading, which you can save as text, correct and give instead:
