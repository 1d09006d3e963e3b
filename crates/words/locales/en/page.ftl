### The browser page. It is given these as a module, compiled by `crates/web`.
### A message may use variables, selections, other messages and NUMBER($n), which groups digits.

## The shell

page-description = Play, learn and set Slitherlink on any tiling, with hints in words.
needs-javascript = This page needs JavaScript.
sections = Sections
tab-play = Play
tab-learn = Learn
tab-set = Set
tab-queens = Queens
section-failed = This section could not be loaded. Reload the page to try again.
switch-theme = Switch between light and dark
engine-silent = The engine does not answer. Is “takegaki play” still running?
engine-failed = The engine failed. The board may be too large for this browser.
engine-not-loaded = This part of the engine could not be loaded. Go online, and reload the page.
file-too-large = The file is larger than the limit of { $megabytes } MB.

## Words that several screens share

# What stands between two sentences.
sentence-gap = { " " }
as-sentence = { $words }.
# Adds an item to a list.
list = { $items }, { $item }
cancel = Cancel
close = Close
copy = Copy
more = More
open = Open
redo = Redo
save = Save
share = Share
start = Start
stop = Stop
undo = Undo
pause = Pause
solved = Solved
tool = Tool
try-again = Try again
did-not-work = That did not work
by-author = by { $author }
board-size = { $tiling } { $width }×{ $height }
# A board that is cut as a hexagon.
board-hexagon = { $tiling } hexagon
board-cells =
    { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
clue-count =
    { $count ->
        [one] { $count } clue
       *[other] { $count } clues
    }
clues-met =
    { $count ->
        [one] { $met } of { $count } clue
       *[other] { $met } of { $count } clues
    }
level-name =
    { $level ->
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [expert] Expert
       *[other] { $level }
    }
# Within a phrase.
level-word =
    { $level ->
        [easy] easy
        [medium] medium
        [hard] hard
        [expert] expert
       *[other] { $level }
    }

## The board and its tools

board-label = Puzzle board. Arrow keys move, Space marks, and ? lists all keys.
fit-board = Fit the board
zoom-in = Zoom in
zoom-out = Zoom out
undo-tip = Undo (Z)
redo-tip = Redo (Y)
tool-name =
    { $tool ->
        [line] Line
        [cross] Cross
        [arc] Arc
        [liar] Liar
        [dot] Dot
       *[shade] Shade
    }
tool-line-tip = Draw lines (1)
tool-cross-tip = Cross out edges (2)
tool-arc-tip = Mark corners: one arc for exactly one line, two for both or neither (3)
tool-shade-tip = Shade cells: plain for inside, hatched for outside (4)
tool-liar-tip = Mark numbers: struck through for a liar, underlined for right (5)
tool-dot-tip = Mark dots: solid for visited, hollow for not (6)
edge-given = That edge is given, so it cannot be changed.
rules = Rules
numbers = Numbers
plain-numbers = Plain
# For screen readers. $mark is 0 for none, or the first or second mark of that kind of place.
cursor-edge =
    { $mark ->
        [1] line, edge { $x } across, { $y } down
        [2] cross, edge { $x } across, { $y } down
       *[other] empty, edge { $x } across, { $y } down
    }
cursor-given =
    { $mark ->
        [1] given line, edge { $x } across, { $y } down
       *[other] given cross, edge { $x } across, { $y } down
    }
cursor-number =
    { $mark ->
        [1] liar, face { $x } across, { $y } down
        [2] right, face { $x } across, { $y } down
       *[other] unmarked, face { $x } across, { $y } down
    }
cursor-dot =
    { $mark ->
        [1] visited, dot { $x } across, { $y } down
        [2] not visited, dot { $x } across, { $y } down
       *[other] unmarked, dot { $x } across, { $y } down
    }
cursor-corner =
    { $mark ->
        [1] single arc, corner { $x } across, { $y } down
        [2] double arc, corner { $x } across, { $y } down
       *[other] no arc, corner { $x } across, { $y } down
    }
cursor-face =
    { $mark ->
        [1] inside, face { $x } across, { $y } down
        [2] outside, face { $x } across, { $y } down
       *[other] not shaded, face { $x } across, { $y } down
    }
cursor-by-clues =
    { $count ->
        [0] { $place }
        [1] { $place }, by { $first }
       *[other] { $place }, by { $first } and { $second }
    }

## Play

new-game = New game
new-game-tip = New game (N)
todays-puzzle = Today's puzzle
watch-solve = Watch the solve
start-again = Start again
edit-in-set = Edit in Set
try = Try
try-tip = Set a checkpoint, to try an idea and come back (T)
check = Check
check-tip = Am I right so far? (C)
why = Why?
why-tip = Why is an edge a line or a cross? (W)
hint = Hint
hint-again-tip = Hint; again for more (H)
pause-tip = Pause (P)
paused = Paused
resume = Resume
progress-label = Clues met
opening-puzzle = Opening the puzzle
opening-link = Opening the link
opening-game = Opening the game
making-puzzle = Making a puzzle
making-daily = Making today's puzzle
setting-up = Setting up
link-failed = The link could not be opened
game-failed = The game could not be opened
game-gone = the saved game is no longer there
marks-misfit = the saved marks do not fit the board. The game has been left as it is
played-on = You have played on from that position, so your game is open.
no-puzzle = No puzzle is open
play-goal = Draw one loop
play-rules = A number counts the lines round its cell.
play-rules-above = Press the rules above the board to read them.
play-rules-mouse = Click or drag for a line. Right-click for a cross.
play-rules-touch = Tap or drag for a line, and tap again for a cross.
learn-more = Learn more
tip-hint = Stuck? A first hint only says where to look. Ask again for more.
tip-why = Why? gives the reason for any edge that you choose, marked or not.
tip-try = Try sets a checkpoint. Follow an idea, and then keep it or go back.
tip-check = Check says whether you are right so far, and gives nothing else away.
tip-arcs = One arc in a corner notes that just one of its edges is a line. Two mean both or neither.
tip-shade = Shade the cells inside and outside the loop. A line always lies between the two.
trial-title =
    { $depth ->
        [1] Trying an idea
       *[other] Trying an idea, { $depth } deep
    }
trial-note = New lines are hollow until you keep them.
go-back = Go back
keep = Keep
play-another = Play another
solved-in = Solved in { $time }
solved-again = Solved again
solved-again-in = Solved again in { $time }
came-solved-title = This puzzle came solved
came-solved-note = One loop of { $lines } lines. Start again clears it, for you to solve.
win-unaided = One loop of { $lines } lines, without a hint.
# $help is a list of the three below.
win-aided = One loop of { $lines } lines, { $help }.
help-given = from marks that came with the puzzle
help-watched = after watching the solve
help-hints =
    { $count ->
        [one] with { $count } hint
       *[other] with { $count } hints
    }
# Each of these two is followed by the titles of techniques.
recap-needed = It needed, hardest first:
recap-lessons = Practise what you had hints on:
recap-counting = It needed only counting.

## Hints, checks and the walk-through

dismiss = Dismiss
checking = Checking
check-empty = Nothing to check yet
check-empty-note = Make some marks, and this says whether they are right.
check-unsolvable = This puzzle has no solution
check-unsolvable-note = A hint shows why.
check-right = Right so far
check-right-note = Every mark is right.
check-right-several = The puzzle has several solutions, and your lines and crosses fit at least one.
check-wrong-note = Look for yourself, or rewind to when all was right.
check-wrong-several = No solution has all of your marks.
marks-wrong =
    { $count ->
        [one] { $count } mark is wrong
       *[other] { $count } marks are wrong
    }
rewind = Rewind
rub-out = Rub out
show-me = Show me
closed-early = A loop, but not the loop
clues-unmet =
    { $count ->
        [one] { $count } clue is not met.
       *[other] { $count } clues are not met.
    }
dots-unvisited =
    { $count ->
        [one] { $count } dot is not visited.
       *[other] { $count } dots are not visited.
    }
other-lines =
    { $count ->
        [1] There is another line, and all must join in one loop.
       *[other] There are { $count } other lines, and all must join in one loop.
    }
hint-looking = Looking for a hint
hint-none = Nothing is forced
hint-mistake = A mistake
hint-where = Where to look
hint-which = Which technique?
hint-strength = Strength { $strength } of { $most }
why-which = Which edge?
why-which-mouse = Click any edge, marked or not. Or move to it with the arrow keys, and press Enter.
why-which-touch = Tap any edge, marked or not.
why-given = The setter fixed it
why-looking = Looking for the reason
why-undecided = It could be either
why-open =
    { $mark ->
        [line] Why it is a line
       *[cross] Why it is a cross
    }
why-right =
    { $mark ->
        [line] Your line is right
       *[cross] Your cross is right
    }
why-wrong =
    { $mark ->
        [line] Your line is wrong
       *[cross] Your cross is wrong
    }
why-long = The reason is long from here. Hint gives an easier step, if there is one.
why-set-aside =
    { $count ->
        [one] This leaves out { $count } wrong mark elsewhere.
       *[other] This leaves out { $count } wrong marks elsewhere.
    }
mark-for-me = Mark it for me
legend-because = Because
legend-supposed = Supposed
legend-so = So
previous-step = Previous step
next-step = Next step
watch-solving = Solving
watch-end = The end
watch-unique = That is the only solution.
watch-multiple = Nothing more is forced: the puzzle has several solutions.
watch-none = The clues contradict each other, so the puzzle has no solution.
watch-play = Play
watch-step = Step
watch-pace = Pace
pace-name =
    { $pace ->
        [read] Read
        [skim] Skim
       *[rush] Rush
    }

## Learn

lessons = Lessons
lesson-done = { $title }, done
lessons-done = { $title } · { $done } of { $count } done
lessons-of-variant-techniques = Techniques of variants
lessons-of-rules = The rules in a minute
lessons-of-variants = Variants
lesson-variant = Variant
variant-praise = For a larger one, choose this rule under New game in Play.
lessons-of-level = { level-name } techniques
lesson-rules = The rules
lesson-number = { $number } of { $count }
lesson-practice = Practice
lesson-loading = Finding a position
no-lesson = No lesson is open
hint-tip = Hint (H)
skip = Skip
skip-tip = Go on to the next lesson
your-turn = Your turn
practise = Practise
play-a-game = Play a game
next-rule = Next rule
next-technique = Next technique
another = Another
practice-find-lines =
    { $lines ->
        [one] Find { $lines } line
       *[other] Find { $lines } lines
    }
practice-find-crosses =
    { $crosses ->
        [one] Find { $crosses } cross
       *[other] Find { $crosses } crosses
    }
practice-find-both =
    Find { $lines } { $lines ->
        [one] line
       *[other] lines
    } and { $crosses } { $crosses ->
        [one] cross
       *[other] crosses
    }
practice-start = Start from what is lit.
practice-done = That's it
rule-numbers-title = Numbers count lines
rule-numbers-text = Join the dots into one loop. A number says how many of its cell's sides are lines. Tap an edge, or drag from dot to dot.
rule-numbers-praise = Each 3 has just three lines round it.
rule-crosses-title = Cross out what cannot be
rule-crosses-text = No side of a 0 is a line, and a blank cell may have any number. Note such edges with a cross: right-click, tap twice or use the Cross tool. Then look at the 3.
rule-crosses-praise = Crosses are only notes: a win needs just the loop.
rule-one-loop-title = Only one loop
rule-one-loop-text = The loop never branches or crosses itself, and there is just one. Two lines are missing here. Two pairs would meet the 2, but only one pair makes a single loop.
rule-one-loop-praise = The other pair would have made two loops. That is all the rules.
rule-tilings-title = Any shape of cell
rule-tilings-text = The rules are the same on every tiling. A hexagon has six sides, so a 5 leaves out just one. If you are stuck, take a hint.
rule-tilings-praise = You are ready to play, or to practise a technique.

## Set

draft = Draft
untitled-draft = Untitled draft
new-draft = New draft
export = Export
play-draft = Play this draft
credits = Title and author
title = Title
author = Author
erase-clues = Erase every clue
draft-failed = The draft could not be opened. { $reason }
draft-gone = the saved draft is no longer there
clues-misfit = the saved clues do not fit the board
set-clues = Clues
set-clues-tip = Type clues (C)
set-loop = Loop
set-loop-tip = Draw the loop (L)
set-shade = Shade
set-shade-tip = Shade the inside of the loop (S)
set-hide = Hide
set-hide-tip = Hide or show the loop's clues (H)
keypad = Clue for the chosen cell
keypad-undecided = A clue to decide later
keypad-erase = Erase the clue
chosen-cell-shown = The brackets show the chosen cell. Press the key again to write there.
set-given = Given
set-given-tip = Fix edges for the solver: a line, a cross or neither (G)
keypad-sheep = Sheep, inside the loop
keypad-wolf = Wolf, outside the loop
rules-implied = Sheep, wolves and given edges need no switch. Put them on the board with the S and W keys, and the Given tool.
cursor-given-side =
    { $mark ->
        [1] given line, a side of { $cell }
        [2] given cross, a side of { $cell }
       *[other] nothing given, a side of { $cell }
    }
loop-against-rules = This loop breaks a rule above the board, so it cannot be the solution.
givens-conflict =
    { $clues ->
        [0] No loop keeps the red given edges. Change one of them.
       *[other] The red given edges conflict with what is ringed. Change one of them.
    }
too-few-sides = This cell has only { $sides } sides.
hide-needs-loop = Hide needs a loop that meets the clues. Draw one with Loop or Shade.
cell-in-grid = row { $row }, column { $column }
cell-numbered = cell { $number }
cursor-clue = { $cell }: { $clue }
cursor-no-clue = { $cell }: blank
cursor-side =
    { $isLine ->
        [yes] A side of { $cell }: line
       *[no] A side of { $cell }: blank
    }
cursor-shade =
    { $isInside ->
        [yes] { $cell }: inside
       *[no] { $cell }: outside
    }
symmetry = Symmetry of the clues
symmetry-name =
    { $symmetry ->
        [none] No symmetry
        [rot180] Half turn
        [rot120] Third of a turn
        [rot90] Quarter turn
        [rot60] Sixth of a turn
        [left-right] Left and right
        [top-bottom] Top and bottom
        [mirrors] Both mirrors
        [diagonal] Diagonal
       *[other] { $symmetry }
    }
show-advice = Show spare and suggested clues
analyse = Analyse
findings = Findings
verdict-unique = One solution
verdict-multiple = Several solutions
verdict-none = No solution
verdict-unknown = No verdict
verdict-pending = Solving…
cells-pending =
    { $count ->
        [one] { $count } cell waits for a number.
       *[other] { $count } cells wait for a number.
    }
fill-in = Fill in
complete-theme = Complete
complete-theme-offer = Keep your digits and lines, fill in each “?”, and add any other clues that it needs.
theme-completed =
    { $count ->
        [0] Completed, with no clue outside your places.
        [one] Completed, with { $count } more clue.
       *[other] Completed, with { $count } more clues.
    }
fill-in-all = Fill in every clue
erase-loop = Erase the loop
fit-clues = Fit the clues to it
start-from-solution = Start from the solution
loop-misfit = This loop does not meet your clues, so they stay as they are.
loop-followed = The clues follow the loop. Take out single ones with Hide.
loop-absent =
    { $hasClues ->
        [yes] Draw a loop, or shade the cells inside it. When it closes, you can fit your clues to it.
       *[no] Draw a loop, or shade the cells inside it. When it closes, its clues are filled in.
    }
loop-branches = The line branches or touches itself at the ringed dots.
loop-open = The loop is not closed yet.
loop-several = There is more than one loop.
clues-all-needed = Every clue is needed.
clues-spare =
    { $count ->
        [one] { $count } clue is spare: any one of them can go.
       *[other] { $count } clues are spare: any one of them can go.
    }
hardest-allowed = Hardest level allowed
up-to-level = Up to { level-word }
thin-out = Thin out
thinning = Thinning out: { $left } of { $count } clues left.
thinning-stuck = No clue can go within that level and symmetry.
key-steps = Key steps
key-steps-help = Where a solver will be stuck. Choose a step to see it on the board.
draft-score = Score { $score }. Hardest step: { $technique }
draft-blank = Choose a cell and type its clue. Or draw a loop, and have the clues filled in.
edges-forced = { $forced } of { $count } edges are forced. The highlighted ones are still open.
clues-cannot-help = Clues alone do not tell these solutions apart: they have the same number round every cell.
clues-suggested =
    { $count } more { $count ->
        [one] clue
       *[other] clues
    } would { $keepsLoop ->
        [yes] leave only your loop
       *[no] make it unique
    }.
add-clues =
    { $count ->
        [1] Add it
       *[other] Add them
    }
clues-conflict =
    { $count ->
        [0] No loop on this board can keep these rules. A liar needs a number in every row and column, and a full loop a board whose dots it can all reach.
        [1] No loop meets the ringed clue.
       *[other] The { $count } ringed clues conflict: no loop meets them all. Change one of them.
    }

## Queens

queens-title = { $count } queens
smaller-board = Smaller board
larger-board = Larger board
activity = Activity
activity-place = Place
activity-solutions = Solutions
activity-recursion = Recursion
notes = Notes
chessboard = Chessboard
square-label =
    { $holds ->
        [attacked-queen] { $square }, attacked queen
        [queen] { $square }, queen
        [suggested-queen] { $square }, suggested queen
        [lifted-queen] { $square }, lifted queen
        [attacked] { $square }, attacked
       *[other] { $square }
    }
queens-placed =
    { $count ->
        [one] { $placed } of { $count } queen
       *[other] { $placed } of { $count } queens
    }
queens-rules = Place queens so that no two share a row, a column or a diagonal. A dot marks each square under attack.
queens-clash = The queens on { $first } and { $second } attack each other.
queens-solved =
    { $count ->
        [one] { $count } queen, and no two attack each other.
       *[other] { $count } queens, and no two attack each other.
    }
clear = Clear
complete-question = Can it be completed?
complete-no = No, it cannot be completed
complete-yes = Yes, it can be completed
complete-yes-note = There is a solution with all of these queens.
complete-show = Show one
complete-shown = The outlined queens are one way.
complete-failed = No answer
solution = Solution
solution-number = Solution { $number }
solution-of = Solution { $number } of { NUMBER($count) }
searching = Searching…
previous-solution = Previous solution
next-solution = Next solution
skip-copies = Skip turned and mirrored copies
run = Run
step = Step
to-solution = To a solution
restart = Restart
speed = Speed
prune = Prune
recursion-tally =
    { NUMBER($attempts) } { $attempts ->
        [one] attempt
       *[other] attempts
    }, { $solutions } { $solutions ->
        [one] solution
       *[other] solutions
    }
# What k, S and U stand for.
recursion-k = Rows left
recursion-s = Sequence
recursion-u = Unused
recursion-empty = empty
# The code, line by line.
code-solve = solve(k, S, U):
code-for = for each column in U:
code-move = move it from U to the end of S
code-if-last = if k is 1:
code-if-test = if test(S):
code-found = found_solution(S)
code-else = else if not rejects_prefix(S):
code-recurse = solve(k - 1, S, U)
code-move-back = move it back from S to U
recursion-start = Each row takes a column that is still unused, so only diagonals need a test.
recursion-over = Every arrangement has been tried or ruled out.
recursion-returns = With k = { $k } no column is left, so that call returns, and { $square } comes off.
recursion-back = Backtrack: the queen comes off { $square }, and its column goes back to U.
recursion-extended = A queen goes on { $square }, and the recursion goes deeper, with k = { $k }.
recursion-rejected = { $first } and { $second } share a diagonal, so nothing that starts this way is tried.
recursion-failed = The board is full, but { $first } and { $second } share a diagonal.
recursion-solution = The board is full, and no two queens share a diagonal: a solution.

## Saved work

lines-drawn =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
saved-work = Your games and drafts
list-show = Show
list-all = All
list-games = Games
list-drafts = Drafts
list-empty = Nothing is here yet.
work-kind =
    { $kind ->
        [game] Game
       *[draft] Draft
    }
draft-progress =
    { $clues } { $clues ->
        [one] clue
       *[other] clues
    }, { $lines } { $lines ->
        [one] line
       *[other] lines
    }
not-begun = Not begun
came-solved = Came solved
solved-before = Solved before
solved-before-in = Solved in { $time } before
work-actions = Rename, copy or delete
rename = Rename
name = Name
copy-name = { $name } (copy)
delete = Delete
deleted = Deleted
deleted-count = Deleted ({ $count })
restore = Restore
erase = Erase
erase-for-good = Erase for good
erase-question = Erase for good?
erase-warning =
    { $count ->
        [one] This removes { $count } deleted item from the browser. It cannot be undone.
       *[other] This removes { $count } deleted items from the browser. It cannot be undone.
    }
import = Import
export-all = Export all
imported =
    { $count ->
        [one] Imported { $count } game or draft.
       *[other] Imported { $count } games and drafts.
    }
imported-some =
    { $known ->
        [one] { imported } { $known } was here already.
       *[other] { imported } { $known } were here already.
    }
import-newer = the file is from a newer version of takegaki
import-foreign = this is not a file from Export all, or it is cut short. For a single puzzle, use Open
data-name = Saved data
data-newer = From a newer version of takegaki
data-unreadable = Cannot be read
data-kept = Kept as it was found
data-save = Save as a file
data-set-aside = Some saved data could not be read. It is kept as it was, in Your games and drafts.
changed-elsewhere =
    { $kind ->
        [game] This game was also changed in another tab. Both versions are in Your games and drafts.
       *[draft] This draft was also changed in another tab. Both versions are in Your games and drafts.
    }
storage = Storage
storage-full = Storage is full: new work is not saved.
storage-unavailable = This browser is not saving your work.
storage-evictable = This browser may erase your work.
storage-full-note = The browser's storage is full, so your latest work will be lost when this tab closes. Export all to keep it. To make room, delete games or drafts, and then erase them.
storage-unavailable-note = The browser is not letting this page save, so your latest work may be lost when this tab closes. Export all to keep it.
storage-evictable-note = This browser has not agreed to keep your work. It may erase it when short of space, and Safari does after a week without a visit. Export all to keep a copy.
storage-toast = { $risk } To back it up, see Your games and drafts.
storage-silent = the browser's storage does not answer
back-up = Back up

## New game and new draft

variant-rules = Variant rules
tiling = Tiling
size = Size
outline = Outline
outline-rectangle = Rectangle
outline-hexagon = Hexagon
width = Width
height = Height
level = Level
level-easy-note = Counting, and patterns of clues.
level-medium-note = Patterns of lines, and arcs at corners.
level-hard-note = Inside and outside, and what must connect.
level-expert-note = Suppositions: try an edge, and see it fail.

## Open, share and export

open-title = Open a puzzle
open-paste = Paste a puzzle
open-formats = A link or file from puzz.link, Penpa+, Loopy, Kanpen or janko.at; JSON; or rows of digits, with a dot for a blank.
open-file = Choose a file
open-which = There are { $count } puzzles. Which one?
export-title = Share and export
export-format = Format
export-text = Exported puzzle
export-picture = Picture
export-marks = Include my lines and crosses
export-solution = Draw the solution in pictures
export-local = This address is your own computer's. Others can paste the link into Open.
export-omits = This format leaves out: { $omitted }.
copied = Copied.
copy-refused = The browser refused to copy. The text is selected, for you to copy.
format-link = Link to this page
format-puzzlink = puzz.link link
format-penpa = Penpa+ link
format-penpa-unchecked = Penpa+ link without the answer check
format-loopy = Loopy game ID
format-text = Plain text
format-json = JSON
format-pzprv3 = pzprv3 file
format-kanpen = Kanpen text

## Settings

settings = Settings
language = Language
language-must-wait = Changing the language reloads the page, and your latest work is not saved. Export it first, in Your games and drafts, and then reload.
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
show-timer = Show the timer
aids = Aids
aid-dim = Dim finished clues
aid-dim-note = A clue fades once it has its lines.
aid-broken = Mark broken rules
aid-broken-note = Rings a clue that cannot be met, a branch or a dead end.
aid-cross = Auto-cross
aid-cross-note = Fades out the edges that plainly cannot be lines.
aid-follow = Follow forced lines
aid-follow-note = A line carries on while it has only one way to go.
aid-colour = Colour separate paths
aid-colour-note = Shows which ends belong together.

## The list of controls. Keys are in square brackets.

controls = Controls and keys
controls-mouse = Mouse
controls-touch = Touch
controls-keyboard = Keyboard
controls-set = Keyboard in Set
controls-notation = Notation
control-line = Line
control-line-mouse = Click an edge, or drag from dot to dot
control-line-touch = Tap an edge, or drag from dot to dot
control-cross = Cross
control-cross-mouse = Right-click, or right-drag
control-cross-touch = Tap a line again
control-zoom = Zoom
control-zoom-mouse = Wheel
control-pan = Pan
control-pan-mouse = Drag from the middle of a cell, or with the middle button
control-zoom-pan = Zoom and pan
control-zoom-pan-touch = Two fingers
control-cursor = Move the cursor
control-draw = Draw as you move
control-draw-keys = [Shift] and an arrow
control-turn = Turn round the dot
control-mark = Mark, second mark
control-mark-keys = [Space] [X]
control-tools = Line, cross, arc, shade
control-undo = Undo, redo
control-help = Hint, check, try
control-why = Why this edge?
control-why-keys = [W], the arrows, [Enter]
control-game = New game, pause
control-zoom-fit = Zoom in, out, fit
control-variant-tools = Liar, dot (in variants)
control-animals = Sheep, wolf
control-animals-keys = [Shift] [S], and [W]
control-set-tools = Clues, loop, shade, hide, given
control-clue = Clue, undecided clue
control-clue-keys = A digit, or [?]
control-erase = Erase a clue
control-erase-keys = [Backspace]
notation-single = Single arc
notation-single-note = Exactly one of the corner's two edges is a line
notation-double = Double arc
notation-double-note = Both are lines, or neither is
notation-shading = Shading
notation-shading-note = Plain is inside the loop, and hatched is outside
