unique = unique: das ist die einzige Lösung
unique-graded = unique: das ist die einzige Lösung; { $level }, Wertung { $score }
multiple = multiple: { $forced } von { $all } Kanten stehen fest; die { $open } offenen sind hervorgehoben
none = none: keine Lösung erfüllt diese Zahlen

## Advice

spare-clues =
    { $count ->
        [0] Keine Zahl ist überflüssig.
        [one] Diese Zahl ist überflüssig:
       *[other] Jede dieser { $count } Zahlen ist für sich entbehrlich, aber vielleicht nicht alle zugleich:
    }
suggested-clues =
    { $count ->
        [0] Es wurden keine Zahlen gefunden, die eine Lösung von den übrigen unterscheiden.
        [one] Mit dieser Zahl wird die Lösung eindeutig:
       *[other] Mit diesen { $count } Zahlen wird die Lösung eindeutig:
    }
conflict =
    { $count ->
        [one] Kein Rundweg erfüllt diese Zahl:
       *[other] Diese { $count } Zahlen widersprechen sich, und zwar erst alle zusammen:
    }
conflict-with-givens =
    { $count ->
        [one] Kein Rundweg erfüllt die Regeln und diese Vorgabe:
       *[other] Diese { $count } Zahlen und vorgegebenen Kanten widersprechen sich, und zwar erst alle zusammen:
    }
rules-conflict = Auf diesem Gitter erfüllt kein Rundweg die Regeln, egal welche Zahlen darin stehen.
liars-conflict = Die Zahlen stehen so, dass keine Auswahl genau eine in jeder Zeile und jeder Spalte enthält.
sheep = Schaf
wolf = Wolf
given-edge =
    { $mark ->
        [line] die vorgegebene Linie { $place }
       *[cross] das vorgegebene Kreuz { $place }
    }
clue-in-cell = { $clue } in Zeile { $row }, Spalte { $column }
clue-in-face = { $clue } in Feld { $face }
more-clues = Und { $count } weitere; --json listet alle auf.
