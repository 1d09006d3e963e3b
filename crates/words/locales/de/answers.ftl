out-of-time = timeout: keine Antwort in der erlaubten Zeit

## solve

only-solution = das ist die einzige Lösung
solutions-differ = zwei Lösungen unterscheiden sich in den { $count } hervorgehobenen Kanten
solutions-differ-in = { solutions-differ } ({ $rows }, { $columns })
rows =
    { $is_one ->
        [yes] Zeile { $first }
       *[no] Zeilen { $first }–{ $last }
    }
columns =
    { $is_one ->
        [yes] Spalte { $first }
       *[no] Spalten { $first }–{ $last }
    }
no-solution = keine Lösung erfüllt diese Zahlen
no-verdict = kein Ergebnis in der erlaubten Zeit
one-solution = Eine Lösung
another-solution = Eine andere
marks-leave-one = Mit den eingezeichneten Linien und Kreuzen bleibt eine Lösung:
marks-leave-several = Auch mit den eingezeichneten Linien und Kreuzen bleiben mehrere Lösungen.
marks-leave-none = Mit den eingezeichneten Linien und Kreuzen bleibt keine Lösung.
marks-not-tried = Für die eingezeichneten Linien und Kreuze blieb keine Zeit.
solution-number = Lösung { $number }
listed-in-time = timeout: { $count } in der erlaubten Zeit aufgelistet
listed-some = { $verdict }: { $count } aufgelistet, und es gibt noch mehr
listed-all = multiple: das sind alle { $count } Lösungen
too-large-to-draw = Das Gitter ist zu groß, um es hier zu zeichnen.
marks-by-dots = Jede Linie (-) und jedes Kreuz (x) mit seinen Punkten, * steht für eine Hervorhebung:

## grade, count and generate

grade = { $level }, Wertung { $score }
technique-uses = { $technique } ({ $uses }×)
no-grade-none = none: keine Lösung erfüllt diese Zahlen, daher gibt es keine Bewertung
no-grade-multiple = multiple: es gibt mehrere Lösungen, daher gibt es keine Bewertung
solution-count =
    { $plural ->
        [one] { $count } Lösung
       *[other] { $count } Lösungen
    }
no-count = timeout: keine Anzahl in der erlaubten Zeit
new-puzzle = Rätsel { $number } zum Startwert { $seed }: { $level }
daily-title = Tagesrätsel { $date }

## What a format leaves out

omitted-part =
    { $part ->
        [marks] Linien und Kreuze
        [title] Titel
        [author] Autor
       *[source] Quelle
    }
omitted-check = Lösungsprüfung ({ $cause })
unchecked-multiple = das Rätsel hat mehrere Lösungen
unchecked-none = das Rätsel hat keine Lösung
unchecked-slow = das Lösen dauerte zu lange

## Why queens cannot be completed

queens-attack = die Damen auf { $first } und { $second } bedrohen einander
queen-forbidden = die Dame auf { $square } steht auf einem gesperrten Feld oder einer ausgeschlossenen Diagonale
queens-full-row = jedes Feld der Reihe von { $first } bis { $last } ist bedroht oder ausgeschlossen
queens-full-column = jedes Feld der Linie von { $first } bis { $last } ist bedroht oder ausgeschlossen
queens-exhausted = eine Suche hat jede Möglichkeit ausgeschlossen, das Brett zu füllen
