### What a check of a player's marks finds.

## What each verdict means

solved = the lines are one loop that meets every clue
incomplete = no mistake so far
wrong = this cannot become a solution
timeout = no verdict in the time allowed
more-findings = And { $count } more; --json lists them all.

## Places

cell = row { $row }, column { $column }
row = row { $row }
column = column { $column }
face = face { $number }
dot = dot { $number }
corner-of-cell =
    { $corner ->
        [top-left] the top left corner of { $cell }
        [top-right] the top right corner of { $cell }
        [bottom-right] the bottom right corner of { $cell }
       *[bottom-left] the bottom left corner of { $cell }
    }
between-dots = between dots { $from } and { $to }
beside-cell =
    { $side ->
        [top] above { $cell }
        [right] right of { $cell }
        [bottom] below { $cell }
       *[left] left of { $cell }
    }

## Findings

lines =
    { $count ->
        [0] no lines
        [one] { $count } line
       *[other] { $count } lines
    }
too-many-lines = The { $clue } in { $face } has { lines } round it.
too-many-crosses = Crosses leave the { $clue } in { $face } room for { lines }.
too-few-lines = The loop is closed, but the { $clue } in { $face } has { lines }.
branch = The line branches: { $count } lines meet at { $dot }.
dead-end = The line has a dead end at { $dot }.
several-loops =
    { $count ->
        [2] There are two loops, and a solution has only one.
       *[other] There are { $count } loops, and a solution has only one.
    }
closed-early = A loop of { lines } is closed, but other lines are not on it.
in-no-solution =
    { $mark ->
        [line] No solution has the line { $place }.
       *[cross] No solution has the cross { $place }.
    }
marks-conflict = Each mark is in some solution, but no solution has them all.
no-solution = The puzzle has no solution.
no-lines = No line is drawn yet.
loose-ends =
    { $count ->
        [one] The line has { $count } loose end.
       *[other] The line has { $count } loose ends.
    }
unmet-clue = The { $clue } in { $face } needs more lines.
unmet-clues = { $count } clues need more lines.

## Findings in variants. $bound says whether $count is exact, or the least or most that the marks allow

bounded-count =
    { $bound ->
        [least] at least { $count }
        [most] at most { $count }
       *[exactly] { $count }
    }
wrong-sides =
    { $choices ->
        [1] The loop takes { bounded-count } of the sides of the { $clue } in { $face }, and must take { $low }.
       *[other] The loop takes { bounded-count } of the sides of the { $clue } in { $face }, and must take { $low } or { $high }.
    }
wrong-corners = The loop visits { bounded-count } of the corners of the { $clue } in { $face }.
wrong-visits =
    { $count ->
        [one] The loop makes { bounded-count } visit to the { $clue } in { $face }.
       *[other] The loop makes { bounded-count } separate visits to the { $clue } in { $face }.
    }
wrong-side =
    { $animal ->
        [sheep] The sheep in { $face } is outside the loop.
       *[wolf] The wolf in { $face } is inside the loop.
    }
sides-disagree =
    { $pair ->
        [sheep] The sheep in { $first } and the sheep in { $second } are on different sides of the loop.
        [wolves] The wolf in { $first } and the wolf in { $second } are on different sides of the loop.
       *[mixed] The sheep in { $first } and the wolf in { $second } are on the same side of the loop.
    }
missed-dot = The loop must visit every dot, and misses { $dot }.
unvisited-dots =
    { $count ->
        [one] The loop has { $count } more dot to visit.
       *[other] The loop has { $count } more dots to visit.
    }
against-given =
    { $mark ->
        [line] The line { $place } is given, and cannot be crossed out.
       *[cross] The cross { $place } is given, so no line can go there.
    }
several-liars = { $count } numbers in { $group } are wrong, and only one may be.
no-liar =
    { $count ->
        [0] There is no number in { $group }, which must have a wrong one.
       *[other] No number in { $group } is wrong, and one must be.
    }
