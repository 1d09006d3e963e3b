### The analysis of a draft. A verdict starts with its name in JSON, which is not translated.

unique = unique: this is the only solution
unique-graded = unique: this is the only solution; { $level }, score { $score }
multiple = multiple: { $forced } of { $all } edges are forced; the { $open } open ones are highlighted
none = none: no solution meets these clues

## Advice, each before a list of $count clues

spare-clues =
    { $count ->
        [0] No clue is spare.
        [one] This clue is spare:
       *[other] Any one of these { $count } spare clues can go, though perhaps not all:
    }
suggested-clues =
    { $count ->
        [0] No clues were found that tell one solution from the rest.
        [one] Adding this clue makes it unique:
       *[other] Adding these { $count } clues makes it unique:
    }
conflict =
    { $count ->
        [one] No loop meets this clue:
       *[other] These { $count } clues conflict, and no fewer of them do:
    }
conflict-with-givens =
    { $count ->
        [one] No loop meets the rules and this:
       *[other] These { $count } clues and given edges conflict, and no fewer of them do:
    }
rules-conflict = No loop meets the rules on this board, whatever its clues say.
liars-conflict = The numbers are placed so that no choice of them has just one in each row and each column.
sheep = sheep
wolf = wolf
given-edge =
    { $mark ->
        [line] the given line { $place }
       *[cross] the given cross { $place }
    }
clue-in-cell = { $clue } in row { $row }, column { $column }
clue-in-face = { $clue } in face { $face }
more-clues = And { $count } more; --json lists them all.
