## What each verdict means

solved = die Linien bilden einen Rundweg, der jede Zahl erfüllt
incomplete = bisher kein Fehler
wrong = daraus kann keine Lösung werden
timeout = kein Ergebnis in der erlaubten Zeit
more-findings = Und { $count } weitere; --json listet alle auf.

## Places. A dot is always in the dative.

cell = Zeile { $row }, Spalte { $column }
row = Zeile { $row }
column = Spalte { $column }
face = Feld { $number }
dot = Punkt { $number }
corner-of-cell =
    { $corner ->
        [top-left] der linken oberen Ecke von { $cell }
        [top-right] der rechten oberen Ecke von { $cell }
        [bottom-right] der rechten unteren Ecke von { $cell }
       *[bottom-left] der linken unteren Ecke von { $cell }
    }
between-dots = zwischen den Punkten { $from } und { $to }
beside-cell =
    { $side ->
        [top] über { $cell }
        [right] rechts von { $cell }
        [bottom] unter { $cell }
       *[left] links von { $cell }
    }

## Findings

lines =
    { $count ->
        [0] keine Linie
        [one] { $count } Linie
       *[other] { $count } Linien
    }
too-many-lines = Die { $clue } in { $face } hat { lines } um sich.
too-many-crosses = Die Kreuze lassen der { $clue } in { $face } Platz für { lines }.
too-few-lines = Der Rundweg ist geschlossen, aber die { $clue } in { $face } hat { lines }.
branch = Der Weg verzweigt sich: An { $dot } treffen sich { $count } Linien.
dead-end = Der Weg endet an { $dot } in einer Sackgasse.
several-loops = Es gibt { count-in-words } Rundwege, eine Lösung hat aber nur einen.
closed-early = Ein Rundweg aus { lines } ist geschlossen, aber andere Linien gehören nicht dazu.
in-no-solution =
    { $mark ->
        [line] Keine Lösung hat die Linie { $place }.
       *[cross] Keine Lösung hat das Kreuz { $place }.
    }
marks-conflict = Jede Markierung kommt in einer Lösung vor, aber keine Lösung hat sie alle.
no-solution = Das Rätsel hat keine Lösung.
no-lines = Noch ist keine Linie gezeichnet.
loose-ends =
    { $count ->
        [one] Der Weg hat { $count } loses Ende.
       *[other] Der Weg hat { $count } lose Enden.
    }
unmet-clue = Die { $clue } in { $face } braucht mehr Linien.
unmet-clues = { $count } Zahlen brauchen mehr Linien.

## Findings in variants

bounded-count =
    { $bound ->
        [least] mindestens { $count }
        [most] höchstens { $count }
       *[exactly] { $count }
    }
wrong-sides =
    Der Rundweg benutzt { bounded-count } der Seiten der { $clue } in { $face }, muss aber { $choices ->
        [1] { $low }
       *[other] { $low } oder { $high }
    } benutzen.
wrong-corners = Der Rundweg führt durch { bounded-count } der Ecken der { $clue } in { $face }.
wrong-visits = Der Rundweg berührt die { $clue } in { $face } { bounded-count }-mal.
wrong-side =
    { $animal ->
        [sheep] Das Schaf in { $face } liegt außerhalb des Rundwegs.
       *[wolf] Der Wolf in { $face } liegt innerhalb des Rundwegs.
    }
sides-disagree =
    { $pair ->
        [sheep] Das Schaf in { $first } und das Schaf in { $second } liegen auf verschiedenen Seiten des Rundwegs.
        [wolves] Der Wolf in { $first } und der Wolf in { $second } liegen auf verschiedenen Seiten des Rundwegs.
       *[mixed] Das Schaf in { $first } und der Wolf in { $second } liegen auf derselben Seite des Rundwegs.
    }
missed-dot = Der Rundweg muss durch jeden Punkt führen, läuft aber an { $dot } vorbei.
unvisited-dots =
    { $count ->
        [one] Dem Rundweg fehlt noch { $count } Punkt.
       *[other] Dem Rundweg fehlen noch { $count } Punkte.
    }
against-given =
    { $mark ->
        [line] Die Linie { $place } ist vorgegeben und lässt sich nicht streichen.
       *[cross] Das Kreuz { $place } ist vorgegeben, dort kann also keine Linie liegen.
    }
several-liars = In { $group } sind { $count } Zahlen falsch, es darf aber nur eine sein.
no-liar =
    { $count ->
        [0] In { $group } steht keine Zahl, es muss dort aber eine falsche geben.
       *[other] In { $group } ist keine Zahl falsch, eine muss es aber sein.
    }
