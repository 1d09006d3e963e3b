### The verdicts of the commands that have no catalogue of their own. One that starts with a name from
### JSON, such as "timeout:", keeps it in every language.

out-of-time = timeout: no answer in the time allowed

## solve

only-solution = this is the only solution
solutions-differ = two solutions differ in the { $count } highlighted edges
solutions-differ-in = { solutions-differ }, in { $rows }, { $columns }
rows =
    { $is_one ->
        [yes] row { $first }
       *[no] rows { $first }-{ $last }
    }
columns =
    { $is_one ->
        [yes] column { $first }
       *[no] columns { $first }-{ $last }
    }
no-solution = no solution meets these clues
no-verdict = no verdict in the time allowed
one-solution = One solution
another-solution = Another
marks-leave-one = The drawn lines and crosses leave one solution:
marks-leave-several = The drawn lines and crosses leave several solutions too.
marks-leave-none = The drawn lines and crosses leave no solution.
marks-not-tried = There was no time to try the drawn lines and crosses.
solution-number = Solution { $number }
listed-in-time = timeout: { $count } listed in the time allowed
listed-some = { $verdict }: { $count } listed, and there are more
listed-all = multiple: these are all { $count } solutions
too-large-to-draw = The board is too large to draw here.
marks-by-dots = Each line (-) and cross (x) by its dots, with * for a highlight:

## grade, count and generate

grade = { $level }, score { $score }
technique-uses = { $technique } { $uses }
no-grade-none = none: no solution meets these clues, so there is no grade
no-grade-multiple = multiple: there are several solutions, so there is no grade
# $count may have any number of digits, so $plural stands in for it.
solution-count =
    { $plural ->
        [one] { $count } solution
       *[other] { $count } solutions
    }
no-count = timeout: no count in the time allowed
new-puzzle = Puzzle { $number } of seed { $seed }: { $level }
daily-title = Daily { $date }

## What a format leaves out. $cause is one of the last three.

omitted-part =
    { $part ->
        [marks] lines and crosses
        [title] title
        [author] author
       *[source] source
    }
omitted-check = the answer check, as { $cause }
unchecked-multiple = the puzzle has several solutions
unchecked-none = the puzzle has no solution
unchecked-slow = solving the puzzle took too long

## Why queens cannot be completed

queens-attack = the queens on { $first } and { $second } attack each other
queen-forbidden = the queen on { $square } is on a blocked square or an excluded diagonal
queens-full-row = every square of the row from { $first } to { $last } is attacked or ruled out
queens-full-column = every square of the column from { $first } to { $last } is attacked or ruled out
queens-exhausted = a search ruled out every way to fill the board
