## The page's reading of a picture. The page formats these itself, as it does those of page.ftl.

open-pictures = Or a screenshot, a photo or a PDF, which is read on this device.
open-camera = Take a photo
scan-title = Check the reading
scan-board = The picture and its reading. Arrow keys choose a place; a digit, L, X or Delete corrects it; Enter confirms it.
scan-page = Page (of { $pages })
scan-board-of = Board { $number } of { $count }
scan-previous = Previous board
scan-next = Next board
scan-zoom = Zoom in
scan-rules = Rules
scan-open-anyway = Open anyway

scan-doubts =
    { $count ->
        [0] What was read is drawn over the picture. Tap a cell or an edge to correct it.
        [one] One marked place is doubtful. Choose what it holds.
       *[other] { $count } marked places are doubtful. Choose what each holds.
    }
scan-flaw =
    { $flaw ->
        [cut-off] The board is cut off.
        [hidden] A part of the board is hidden.
       *[perhaps-cut-off] The board may be cut off.
    }
scan-rules-in-doubt = The file may be of a variant, so check the rules below.
scan-verdict =
    { $verdict ->
        [unique] { $cols }×{ $rows }, with exactly one solution.
        [multiple] { $cols }×{ $rows }, with several solutions. A clue may be missing.
        [none] { $cols }×{ $rows }, with no solution. A clue may be misread, or the rules may differ.
       *[unknown] { $cols }×{ $rows }
    }

scan-keys = What the place holds
scan-empty = Empty
scan-line = Line
scan-cross = Cross
scan-place =
    { $side ->
        [top] Row { $row }, column { $col }, top side: { $value }
        [right] Row { $row }, column { $col }, right side: { $value }
        [bottom] Row { $row }, column { $col }, bottom side: { $value }
        [left] Row { $row }, column { $col }, left side: { $value }
       *[none] Row { $row }, column { $col }: { $value }
    }

scan-move-corners = Move corners
scan-done = Done
scan-corners = The picture, with the corners of the board
scan-corner =
    { $corner ->
        [0] Top left corner
        [1] Top right corner
        [2] Bottom right corner
       *[3] Bottom left corner
    }
scan-drag =
    { $isFound ->
        [yes] Drag each ring onto a corner dot of the board.
       *[no] No board was found. If there is one, drag each ring onto one of its corner dots.
    }
scan-not-between = No board was found between these corners. Move them, or give its width and height.
