### The steps of an explanation, and hints.
###
### A noun phrase has its own article, and takes its case from $form. A clause puts its verb first
### in INV. A cell is never "sie" unless it is known to hold a number.

## Grammar

die =
    { $form ->
        [DAT] der
        [GEN] der
       *[PLAIN] die
    }
die-plural =
    { $form ->
        [DAT] den
        [GEN] der
       *[PLAIN] die
    }
# The ending of an adjective after "die", or in the plural with no article.
e-en =
    { $form ->
        [DAT] en
        [GEN] en
       *[PLAIN] e
    }
ist =
    { $count ->
        [one] ist
       *[other] sind
    }
liegt =
    { $count ->
        [one] liegt
       *[other] liegen
    }
lines-in-words =
    { $count ->
        [0] keine Linie
        [one] eine Linie
       *[other] { count-in-words } Linien
    }
a-mark =
    { $mark ->
        [line] eine Linie
       *[cross] ein Kreuz
    }
clauses = { $items }, und { PLAIN($item) }
things = { $items } sowie { $item }
statement = { $clause }.
also = Außerdem { INV($clause) }.

## Places

cell-name = Z{ $row }S{ $column }
outside = { die } Umgebung des Gitters
hole = { die } Aussparung an { DAT($edge) }
clue = { die } { $clue } in { $face }
clue-plural =
    { $clue ->
        [0] Nullen
        [1] Einsen
        [2] Zweien
        [3] Dreien
        [4] Vieren
        [5] Fünfen
        [6] Sechsen
        [7] Siebenen
        [8] Achten
        [9] Neunen
       *[other] Zahlen { $clue }
    }
clues =
    { $count ->
        [one] { die } { $clue } in { $faces }
       *[other] { die-plural } { clue-plural } in { $faces }
    }
corner-of-square = { way-to-corner } Ecke
corner-at-dot = { die } Ecke { $dot }
corners-of-square = { $corners } Ecke
corners-at-dots = { die-plural } Ecken { $dots }
way-to-corner =
    { $corner ->
        [top-left] { die } link{ e-en } ober{ e-en }
        [top-right] { die } recht{ e-en } ober{ e-en }
        [bottom-right] { die } recht{ e-en } unter{ e-en }
       *[bottom-left] { die } link{ e-en } unter{ e-en }
    }
corner-of-face = { $corner } von { DAT($face) }
side-of-square =
    { $side ->
        [top] { die } ober{ e-en }
        [right] { die } recht{ e-en }
        [bottom] { die } unter{ e-en }
       *[left] { die } link{ e-en }
    }
sides-of-square = { $sides } Seite
sides-of-polygon =
    { $count ->
        [one] { die } Seite { $sides }
       *[other] { die-plural } Seiten { $sides }
    }
run-of-sides = { $first } im Uhrzeigersinn bis { $last }
sides-of-face = { $sides } von { DAT($face) }
its-sides = { $sides }
direction =
    { $direction ->
        [left] nach links
        [right] nach rechts
        [up] nach oben
       *[down] nach unten
    }

## Marks

edges-are =
    { $form ->
        [INV] { ist } { $edges }
       *[PLAIN] { $edges } { ist }
    }
crosses =
    { $count ->
        [one] ein Kreuz
       *[other] Kreuze
    }
edges-are-lines =
    { $count ->
        [one] { edges-are } eine Linie
       *[other] { edges-are } Linien
    }
edges-are-crosses = { edges-are } { crosses }
line-goes =
    { $form ->
        [INV] geht es { $directions } weiter
       *[PLAIN] es geht { $directions } weiter
    }
edges-going =
    { $count ->
        [one] die Kante { $directions }
       *[other] die Kanten { $directions }
    }
directions-are-crosses =
    { $form ->
        [INV] { ist } { edges-going } { crosses }
       *[PLAIN] { edges-going } { ist } { crosses }
    }

## Colours

both-lie =
    { $form ->
        [INV] liegen { $first } und { $second }
       *[PLAIN] { $first } und { $second } liegen
    }
faces-lie =
    { $form ->
        [INV] { liegt } { $faces }
       *[PLAIN] { $faces } { liegt }
    }
faces-alike = { both-lie } auf derselben Seite des Rundwegs
faces-unlike = { both-lie } auf verschiedenen Seiten des Rundwegs
faces-inside-loop = { faces-lie } innerhalb des Rundwegs
faces-outside-loop = { faces-lie } außerhalb des Rundwegs
faces-outside = { faces-lie } außerhalb
colours-from-border = zählt man die Linien vom Rand aus, { INV($colours) }
colours-by-lines-between = zählt man die Linien dazwischen, { INV($colours) }
colours-from-there = zählt man die Linien von dort aus, { INV($colours) }
colours-by-many = nach den bisherigen Linien und Farben { INV($colours) }
colours-by-route =
    { $far ->
        [yes] zählt man die Linien ab { DAT($start) } über { AKK($cells) }, { INV($colours) }
       *[no] zählt man die Linien ab { DAT($start) }, { INV($colours) }
    }
route-from-border = dem Rand
route-from-colour =
    { $inside ->
        [yes] { $face } (innen)
       *[no] { $face } (außen)
    }
edges-on-border = { $edges } { liegt } am Rand
recall = wie schon gezeigt, { INV($colours) }
recall-too = außerdem { INV($colours) }
likewise = ebenso { INV($colours) }

## Cases and suppositions

ways-to-finish = Für { AKK($place) } gibt es { count-in-words } Möglichkeiten.
ways-on = Die Linie an { DAT($place) } kann auf { count-in-words } Wegen weitergehen.
case = Fall { $number }: Angenommen, { $supposed }.
suppose = Angenommen, { $supposed }.
so = Also { INV($outcome) }.
in-cases-left = In jedem verbleibenden Fall { INV($outcome) }.
in-every-case =
    { $count ->
        [2] In beiden Fällen { INV($outcome) }.
       *[other] In jedem Fall { INV($outcome) }.
    }

## Long arguments, summed up. What is found is always in the accusative.

arc-count =
    { $count ->
        [one] { $count } Bogen
       *[other] { $count } Bögen
    }
colour-count =
    { $count ->
        [one] { $count } Farbe
       *[other] { $count } Farben
    }
first-observe =
    { $count ->
        [one] Vorab braucht es eine Beobachtung
       *[other] Vorab braucht es { count-in-words } Beobachtungen
    }
sum-before = { first-observe } zu Bögen oder Farben.
sum-forces = Das erzwingt { $found }.
sum-passes = Über { AKK($clues) } ergibt das { $found }.
sum-nests =
    { $count ->
        [one] Mit einer weiteren Annahme innerhalb dieser ergibt das { $found }.
       *[other] Mit { count-in-words } weiteren Annahmen innerhalb dieser ergibt das { $found }.
    }
sum-fails = Das scheitert an { DAT($place) }.

## Open edges that would link dots that are joined already. A loop is always in the accusative.

any-loop-failing-clue = einen Rundweg, bei dem { PLAIN($clue) } unerfüllt bleibt
any-loop-leaving-lines = einen Rundweg, der andere Linien auslässt
meet-at-dot = laufen zusammen
meet-by-path = führen zu den beiden Enden desselben Wegstücks
meet-by-threes = sind über { AKK($clues) } verbunden, deren Linien durch alle ihre Ecken führen
three-as-path =
    { $count ->
        [one] Die Linien { GEN($clues) } verbinden alle ihre Ecken, wo auch immer die Lücke ist.
       *[other] Die Linien { GEN($clues) } verbinden alle ihre Ecken, wo auch immer die Lücken sind.
    } { $way ->
        [edge] Eine Linie auf { DAT($edge) } ergäbe daher { $early_loop }. Diese Kante ist also ein Kreuz.
        [area] Jeder Ausgang aus dem Gebiet hinter { DAT($edge) } führt daher zum selben Wegstück. Eine Linie durch das Gebiet ergäbe { $early_loop }. Alle seine Kanten sind also Kreuze.
       *[corridor] Der Korridor über { AKK($edge) } ergäbe daher { $early_loop }. Alle seine Kanten sind also Kreuze.
    }
odd-side-line = Der Rundweg verlässt { AKK($clue) } an beiden Enden ihrer Linie. Die Ausgänge { GEN($side) } { $meeting }. Das ergäbe { $early_loop }. Diese Seite ist also ein Kreuz.
odd-side-gap = Der Rundweg verlässt { AKK($clue) } an beiden Enden ihrer Lücke. Die Ausgänge { GEN($side) } { $meeting }. Das ergäbe { $early_loop }. Diese Seite ist also eine Linie.
ways-that-meet = Die Wege, die von { DAT($corner) } aus über { AKK($edges) } gehen, { $meeting }. Zusammen ergäben sie { $early_loop }. Höchstens eine der beiden Kanten ist also eine Linie.
only-loop = Es muss einen Rundweg geben, und die übrigen Kanten bilden nur noch einen einzigen. Sie sind also alle Linien.

## Routine moves

crossing-off =
    { $at_dots ->
        [yes] { " " }und streiche Abzweigungen und Sackgassen
       *[no] { "" }
    }
routine-at-clues =
    { $far ->
        [no]
            { $follows ->
                [yes] Vervollständige { AKK($clues) } und folge den erzwungenen Linien: { $marks }.
               *[no] Vervollständige { AKK($clues) }{ crossing-off }: { $marks }.
            }
       *[yes]
            { $follows ->
                [yes] Vervollständige { AKK($clues) } und folge den erzwungenen Linien bis { $cells }: { $marks }.
               *[no] Vervollständige { AKK($clues) } und streiche, was bei { $cells } wegfällt: { $marks }.
            }
    }
routine-from-place =
    { $far ->
        [no]
            { $follows ->
                [yes] Folge den erzwungenen Linien ab { DAT($place) }: { $marks }.
               *[no] Streiche die Abzweigungen und Sackgassen ab { DAT($place) }: { $marks }.
            }
       *[yes]
            { $follows ->
                [yes] Folge den erzwungenen Linien von { DAT($place) } bis { $cells }: { $marks }.
               *[no] Streiche die Abzweigungen und Sackgassen von { DAT($place) } bis { $cells }: { $marks }.
            }
    }
routine-round =
    { $follows ->
        [yes] Folge den erzwungenen Linien ab { DAT($place) } um { $cells } herum: { $marks }.
       *[no] Streiche die Abzweigungen und Sackgassen ab { DAT($place) } um { $cells } herum: { $marks }.
    }
more-clues =
    { $count ->
        [one] eine weitere Zahl
       *[other] { count-in-words } weitere Zahlen
    }
line-count =
    { $count ->
        [one] { $count } Linie
       *[other] { $count } Linien
    }
cross-count =
    { $count ->
        [one] { $count } Kreuz
       *[other] { $count } Kreuze
    }

## Counting

zero-whole = Jede Seite { GEN($place) } ist ein Kreuz.
zero = { $place } bekommt keine Linie, also { INV($outcome) }.
clue-met = { $place } ist erfüllt, also { INV($outcome) }.
clue-needs-rest = { $place } braucht jede Seite, die ihr noch bleibt, also { INV($outcome) }.
dot-full = An { DAT($place) } treffen sich zwei Linien, also { INV($outcome) }.
one-way-on = Die Linie an { DAT($place) } hat nur einen Ausweg, also { INV($outcome) }.
dead-end = { $edge } führt in eine Sackgasse und ist daher ein Kreuz.
too-few-sides =
    { $count ->
        [0] Doch nun bleibt { DAT($place) } keine Seite mehr.
        [one] Doch nun bleibt { DAT($place) } nur noch eine Seite.
       *[other] Doch nun bleiben { DAT($place) } nur noch { count-in-words } Seiten.
    }
too-many-lines = Doch nun hat { $place } { lines-in-words }.
branch = Doch nun treffen sich an { DAT($place) } { lines-in-words }.
no-way-on = Doch nun hat die Linie an { DAT($place) } keinen Ausweg.
no-loop = Doch nun ist jede Kante ein Kreuz, und es gibt gar keinen Rundweg.

## Loops that close too early

loop-failing-clue = einen Rundweg aus { $length } Kanten, bei dem { PLAIN($clue) } unerfüllt bleibt
loop-leaving-lines = einen Rundweg aus { $length } Kanten, der andere Linien auslässt
loop-closed = Der Rundweg ist geschlossen und erfüllt jede Zahl, also sind alle anderen Kanten Kreuze.
closed-early = Doch nun schließt { $place } { $early_loop }.
corridor =
    Eine Linie auf { DAT($place) } müsste einem Korridor ohne Seitenausgang folgen und ergäbe { $early_loop }. { $count ->
        [one] Diese Kante ist also ein Kreuz.
       *[other] Jede Kante des Korridors ist also ein Kreuz.
    }
no-early-loop = Eine Linie auf { DAT($edges) } ergäbe { $early_loop }. Diese Kante ist also ein Kreuz.

## Inside and outside

walk-down-column = ein Weg durch Spalte { $column }
walk-along-row = ein Weg durch Zeile { $row }
walk-through = ein Weg durch { AKK($cells) }
more-cells = { count-in-words } weitere Felder
lines-crossed = { lines-in-words }
lines-so-far =
    { $count ->
        [0] Bisher ist es keine
        [one] Bisher ist es eine
       *[other] Bisher sind es { count-in-words }
    }
lines-in-all =
    { $count ->
        [one] Es ist aber nur eine.
       *[other] Es sind aber { count-in-words }.
    }
jordan-curve = { $walk } beginnt und endet außerhalb des Rundwegs, überquert also eine gerade Anzahl von Linien. { lines-so-far }, und offen ist nur { $edge }. Sie ist also { a-mark }.
jordan-curve-fails = Nun beginnt und endet { $walk } außerhalb des Rundwegs und müsste eine gerade Anzahl von Linien überqueren. { lines-in-all }
closed-region = Der Rundweg verlässt jedes Gebiet so oft, wie er es betritt. Die Grenze durch { AKK($cells) } schneidet daher eine gerade Anzahl von Linien. { lines-so-far }, und offen ist nur { $edge }. Sie ist also { a-mark }.
closed-region-fails = Nun verlässt der Rundweg jedes Gebiet so oft, wie er es betritt. Die Grenze durch { AKK($cells) } müsste daher eine gerade Anzahl von Linien schneiden. { lines-in-all }
edge-between =
    { $border ->
        [yes] liegt { $edge } am Rand
       *[no] liegt { $edge } dazwischen
    }
colours-decide =
    { $border ->
        [yes] Am Rand liegt { $edge }, sie ist also { a-mark }.
       *[no] Dazwischen liegt { $edge }, sie ist also { a-mark }.
    }
colours-clash = Doch nun { edge-between } und ist { a-mark }.

## Connectivity

part-at =
    { $inside ->
        [yes] { die } Innenfläche bei { DAT($face) }
       *[no] { die } Außenfläche bei { DAT($face) }
    }
one-piece =
    { $inside ->
        [yes] Alles innerhalb des Rundwegs hängt zusammen
       *[no] Alles außerhalb des Rundwegs hängt zusammen
    }
on-that-side =
    { $inside ->
        [yes] innen
       *[no] außen
    }
only-link = { one-piece }, und nur { $link } verbindet { AKK($near) } mit { DAT($far) }. Also liegt { $link } { on-that-side }.
only-links = { one-piece }, und jeder Weg zwischen { DAT($near) } und { DAT($far) } führt durch eines der Felder { $link }. Diese liegen auf derselben Seite, also alle { on-that-side }.
only-link-alike =
    { $near } und { $far } liegen auf derselben Seite des Rundwegs und müssen daher zusammenhängen. { $count ->
        [one] Die einzige Verbindung ist { $link }, also liegt auch dieses Feld auf dieser Seite.
       *[other] Jede Verbindung führt durch eines der gleichfarbigen Felder { $link }, also liegen auch sie auf dieser Seite.
    }
pocket-unlike = Jede Seite des Rundwegs hängt zusammen, doch { $cell } ist von { DAT($far) } abgeschnitten. Die beiden liegen also auf verschiedenen Seiten.
walled-off-alike = Doch nun ist { $near } von { DAT($far) } abgeschnitten, obwohl beide auf derselben Seite des Rundwegs liegen.
walled-off = Doch nun ist { $near } von { DAT($far) } abgeschnitten.
pocket =
    { one-piece }, doch { $cell } ist von { DAT($far) } abgeschnitten. Also liegt { $cell } { $inside ->
        [yes] außen
       *[no] innen
    }.
bottleneck = Die Kreuze lassen nur zwei Kanten zwischen der Linie auf { DAT($first) } und der Linie auf { DAT($last) } übrig. Der Rundweg muss hin und zurück, also { INV($outcome) }.
narrow-pass =
    Der Rundweg muss { AKK($first) } und { AKK($last) } erreichen. Dazwischen gibt es nur { AKK($edge) } und { $is_path ->
        [yes] das Wegstück an { DAT($gate) }, das er nur einmal benutzen kann
       *[no] den Weg über { AKK($gate) }, den er nur einmal nehmen kann
    }. Diese Kante ist also eine Linie.
lines-cut-apart = Doch nun trennen Kreuze die Linie auf { DAT($first) } von der Linie auf { DAT($last) }.
cut-off = Kreuze trennen { AKK($place) } von der Linie auf { DAT($last) }. Auch diese Kante ist also ein Kreuz.

## Arcs and colours round one clue or dot

arc =
    { $arc ->
        [exactly-one] genau eine Linie
        [both-or-neither] zwei Linien oder keine
        [at-least-one] mindestens eine Linie
       *[at-most-one] höchstens eine Linie
    }
clue-verb-has =
    { $form ->
        [INV] hat { $clue }
        [DORT] hat { $clue } dort
       *[PLAIN] { $clue } hat
    }
arc-across-dot = { $face } hat an { DAT($corner) } { $had }, also hat { $clue } auf der anderen Seite dieses Punktes { $has }.
deduction = { $given }, also { INV($found) }.
clue-fails =
    { $count ->
        [0] Doch dann kommt sie nicht ohne Linie aus.
       *[other] Doch dann kann sie nicht genau { lines-in-words } haben.
    }
dot-fails = Doch das ergäbe eine Abzweigung oder ein loses Ende.
arc-at-corners =
    { $count ->
        [one] an { DAT($corners) } { arc }
       *[other] an { DAT($corners) } jeweils { arc }
    }
one-line-on-sides = auf { DAT($sides) } zusammen genau eine Linie
all-or-none-on-sides =
    { $count ->
        [2] auf { DAT($sides) } zwei Linien oder keine
       *[other] auf { DAT($sides) } lauter Linien oder keine
    }
lines-on-either = Linien entweder auf { DAT($one) } oder auf { DAT($other) }
cannot-lose-them =
    { $count ->
        [2] Sie kann nicht auf beide verzichten, also { INV($found) }.
       *[other] Sie kann nicht auf alle verzichten, also { INV($found) }.
    }
cannot-take-them =
    { $count ->
        [2] Beide wären zu viel, also { INV($found) }.
       *[other] Alle wären zu viel, also { INV($found) }.
    }
sides-go-together = Damit sind { $sides } gekoppelt. { $reason }
either-corner = Ihre beiden Linien liegen also dort oder an der Gegenecke. In beiden Fällen { INV($found) }.
corner-costs-run =
    { $loses ->
        [yes] Ohne Linie an { DAT($corner) } verlöre sie { AKK($sides) } und hätte zu wenige Linien. Also { INV($found) }.
       *[no] Mit zwei Linien an { DAT($corner) } bekäme sie { AKK($sides) } und hätte zu viele Linien. Also { INV($found) }.
    }
ways-left =
    { $count ->
        [one] Damit bleibt ihr nur eine Möglichkeit, und bei dieser { INV($found) }.
        [2] Damit bleiben ihr zwei Möglichkeiten. Bei beiden { INV($found) }.
       *[other] Damit bleiben ihr { count-in-words } Möglichkeiten. Bei jeder { INV($found) }.
    }
then = Dann { INV($outcome) }.
any-way-left = Wie auch immer sie erfüllt wird, in jedem Fall { INV($found) }.
# The three clauses after it are only ever inverted.
that-leaves = Damit { INV($found) }.
sides-tie = hat sie auf { DAT($sides) } zusammen { lines-of-tie }. Daher { INV($colours) }
sides-tie-border = hat sie auf { DAT($sides) } zusammen { lines-of-tie }. Eine der Seiten liegt am Rand, also { INV($colours) }
one-colour-left = { INV($colours) }
lines-of-tie =
    { $differ ->
        [yes] genau eine Linie
       *[no] zwei Linien oder keine
    }
lines-part-them =
    { $border ->
        [yes] gibt es zwischen diesem Feld und dem Rand { lines-of-tie }
       *[no] gibt es zwischen diesen Feldern { lines-of-tie }
    }
tie-round-dot = { $colours }, denn dazwischen gibt es { lines-of-tie }
line-goes-on = Diese Linie muss weitergehen, also { INV($outcome) }.
two-lines-or-none = Ein Punkt hat zwei Linien oder keine, also { INV($outcome) }.
two-of-three-or-none = Dort treffen sich nur drei Kanten, und ein Punkt hat zwei Linien oder keine. Also { INV($outcome) }.
shared-side-branches = Zwei Linien für { AKK($face) } würden die gemeinsame Seite einschließen und eine Abzweigung ergeben. Also { INV($outcome) }.
shut-corners = An { DAT($corners) } { GEN($clue) } treffen sich jeweils nur zwei Kanten. Sie hat dort also jeweils zwei Linien oder keine.
along-twos = { $had }. Das setzt sich von Ecke zu Ecke durch { AKK($twos) } fort, also { INV($has) }.
clue-has-arc-at = { clue-verb-has } an { DAT($corner) } { arc }
lines-on-sides =
    { $count ->
        [one] eine Linie auf { DAT($sides) }
       *[other] Linien auf { DAT($sides) }
    }
crosses-on-sides = { crosses } auf { DAT($sides) }
clue-has = { $clue } hat { $things }
clue-also-has = außerdem hat sie { $things }
so-clue-has = also hat { $clue } { $things }
clue-loses-one = { $clue } kann nur auf eine Seite verzichten
clue-takes = { $clue } bekommt nur { lines-in-words }
clue-gains =
    { $form ->
        [INV] hat sie { $things }
       *[PLAIN] sie hat { $things }
    }
clue-has-arc = { clue-verb-has } { arc }
a-line-goes =
    { $form ->
        [INV] führt eine Linie { $direction }
       *[PLAIN] eine Linie führt { $direction }
    }
directions-crossed = { directions-are-crosses }
edges-crossed = { edges-are-crosses }
no-other-edge =
    { $form ->
        [INV] gibt es keine weitere Kante
       *[PLAIN] eine weitere Kante gibt es dort nicht
    }
only-edges-meet = an { DAT($dot) } treffen sich nur { count-in-words } Kanten
they-meet = diese Felder treffen sich an { DAT($dot) }
known-at-dot = an { DAT($dot) } { INV($clauses) }
also-at-dot = am selben Punkt { INV($clauses) }
found-at-dot = { DORT($clauses) }

## Computer search

search = Hier wurde keine kurze Begründung gefunden. Eine Computersuche stützt sich auf { AKK($grounds) }. Ihr zufolge { INV($outcome) }.
search-fails = Hier wurde keine kurze Begründung gefunden. Eine Computersuche stützt sich auf { AKK($grounds) }. Ihr zufolge ist kein Rundweg möglich.
all-clues = alle { $count } Zahlen
some-clues = { $count } der { $all } Zahlen
marks-made =
    { $count ->
        [one] eine schon gesetzte Markierung
       *[other] { count-in-words } schon gesetzte Markierungen
    }
rules-alone = die Regeln allein

## Hints

hint-solved = Der Rundweg ist fertig und erfüllt jede Zahl.
hint-nothing-forced = Dieses Rätsel hat mehrere Lösungen, und jede noch offene Kante ist in manchen eine Linie, in anderen nicht.
hint-no-solution = Dieses Rätsel hat keine Lösung.
hint-several-solutions = Dieses Rätsel hat mehrere Lösungen.
look-at = Sieh dir { AKK($place) } an.
look-from = Beginne bei { DAT($start) } und arbeite auf { AKK($place) } zu.
use-technique = Nutze „{ $technique }“.
works-like-three = Die { $clue } wirkt wie eine 3 im Quadrat, denn sie braucht alle ihre { $sides } Seiten bis auf eine.
mistakes-counted =
    { $count ->
        [one] Eine Markierung ist falsch.
       *[other] { count-in-words } Markierungen sind falsch.
    }
look-round = Sieh dich bei { DAT($face) } um.
mistakes-named = { $marks } { ist } falsch.
mark-on-edge =
    { $mark ->
        [line] die Linie auf { DAT($edge) }
       *[cross] das Kreuz auf { DAT($edge) }
    }
arc-noted = der Bogen an { DAT($corner) } von { DAT($face) }
shading-noted = die Färbung von { DAT($face) }
why-open = { $edge } ist { a-mark }.
why-right = { $mark } ist richtig.
why-wrong = { $mark } ist falsch.
why-undecided = Nichts legt { AKK($edge) } fest: Dieses Rätsel hat mehrere Lösungen, und in manchen ist sie eine Linie, in anderen nicht.
why-long = Die Begründung ist von hier aus lang. Ein gewöhnlicher Tipp zeigt den leichtesten Schritt.
why-runs-into = Das führt an { DAT($place) } zu einem Widerspruch.
earlier-steps =
    { $count ->
        [one] einen früheren Schritt
       *[other] { count-in-words } frühere Schritte
    }
chiefly =
    { $is_all ->
        [yes] { "" }
       *[no] , vor allem diese
    }
why-takes = Dafür braucht es { earlier-steps }{ chiefly }:
why-rests-on = Das stützt sich auf { earlier-steps }{ chiefly }:
why-last = Der letzte Zug: { $last }
why-clash = Daran scheitert es: { $last }
why-set-aside =
    { $count ->
        [one] Eine Markierung an anderer Stelle ist falsch und bleibt außer Acht.
       *[other] { count-in-words } Markierungen an anderer Stelle sind falsch und bleiben außer Acht.
    }
other-marks =
    { $count ->
        [one] eine weitere Markierung
       *[other] { count-in-words } weitere Markierungen
    }

## How an explanation ends

end-graded = Das ist die einzige Lösung. Das Rätsel ist { $level } (Wertung { $score }), seine schwierigste Technik ist „{ $technique }“.
end-unique = Das ist die einzige Lösung.
end-multiple = Das Rätsel hat mehrere Lösungen. Mehr steht nicht fest: Jede der { $count } offenen Kanten ist in manchen eine Linie, in anderen nicht.
end-none = Die Zahlen führen zu einem Widerspruch, das Rätsel hat also keine Lösung.

## The brief

break-in = Durchbruch: { $title }
brief-counting = Es genügt, an Zahlen und Punkten abzuzählen.
brief-no-lead-up = Einen leichteren Einstieg gibt es nicht.
brief-lead-up = Beginne bei { DAT($place) }. Leichtere Schritte entscheiden { $count } der { $all } Kanten, dann geht es mit ihnen nicht weiter.
brief-unlocks =
    { $count ->
        [0] { "" }
        [one] Daraus ergibt sich eine weitere Kante.
       *[other] Daraus ergeben sich { $count } weitere Kanten.
    }
brief-more =
    { $count ->
        [0] { "" }
        [one] Der volle Lösungsweg hat noch einen solchen Schritt.
       *[other] Der volle Lösungsweg hat noch { count-in-words } solche Schritte.
    }
brief-chain =
    { $arcs ->
        [yes] Ermittle ausgehend von { DAT($places) }, wie viele Linien an jeder Ecke liegen.
       *[no] Ermittle rund um { AKK($places) }, wie viele Linien an jeder Ecke liegen und was innen oder außen ist.
    }
brief-shows = Demnach { INV($fact) }.
brief-then = Folglich { INV($outcome) }.
brief-follow = Verfolge über { AKK($places) }, was das erzwingt.
brief-fails-at = Das endet an { DAT($place) } in einem Widerspruch.
brief-cases =
    { $count ->
        [0] Verfolge jeden Fall.
        [one] Verfolge jeden Fall: Einer scheitert.
       *[other] Verfolge jeden Fall, { count-in-words } scheitern.
    }
brief-decides = Ausgehend von { DAT($place) } erhält man { $marks }.

## Headings

a-clue =
    { $form ->
        [DAT] einer { $clue }
        [GEN] einer { $clue }
       *[PLAIN] eine { $clue }
    }
a-plural =
    { $a ->
        [1] Einsen
        [2] Zweien
        [3] Dreien
        [4] Vieren
        [5] Fünfen
       *[other] { $a } und { $a }
    }
title-contradiction = Widerspruch
title-in-corner = { $a } in der Ecke
title-shut-corner = { $a } mit versperrter Ecke
title-ones-side-by-side = Zwei Einsen nebeneinander
title-on-border = { $a } und { $b } am Rand
title-beside = { $a } neben { DAT($b_clue) }
title-diagonal-to = { $a } diagonal zu { DAT($b_clue) }
title-adjacent =
    { $same ->
        [yes] Benachbarte { a-plural }
       *[no] Benachbarte { $a } und { $b }
    }
title-diagonal =
    { $same ->
        [yes] Diagonale { a-plural }
       *[no] { $a } und { $b } diagonal
    }
title-diagonal-through-twos = { title-diagonal } über Zweien
title-as-path = { $clue } als Wegstück
title-ways-out = Ausgänge { GEN($a_clue) }
title-line-into = Linie trifft auf { AKK($a_clue) }
title-line-out-of = Linie verlässt { AKK($a_clue) }
title-beside-crossed-two = { $a } neben einer 2 mit Kreuz
title-line-along-twos = Linie über Zweien zu { DAT($a_clue) }

## Patterns

through-twos =
    { $count ->
        [0] { "" }
        [one] { " " }über die 2 in { $twos }
       *[other] { " " }über die Zweien in { $twos }
    }
no-way-out = { $a } hat an { DAT($a_corner_0) } keinen Ausweg
three-beside-zero = { $a } verliert die Seite, die sie mit { DAT($b) } teilt. Also { INV($outcome) }.
bend-through-twos = An { DAT($a_corner_2) } { GEN($a) } knickt der Rundweg von ihr weg, und der Knick wiederholt sich entlang der Diagonale bis zu { DAT($b) }. Also { INV($outcome) }.
one-in-corner = { no-way-out }: Eine Linie in diese Ecke müsste dort beide Seiten benutzen, eine zu viel. Also { INV($outcome) }.
three-in-corner = { no-way-out }: Die beiden Seiten dort sind gekoppelt, und sie kann nicht auf beide verzichten. Also { INV($outcome) }.
two-in-corner = { no-way-out }. Wie der Rundweg sie auch umläuft, er verlässt sie an den beiden Nachbarecken. Also { INV($outcome) }.
two-in-corner-one-way = { no-way-out }. Wie der Rundweg sie auch umläuft, von { DAT($a_corner_1) } führt eine Linie weg. Also { INV($outcome) }.
three-diagonal-zero = { $b } versperrt { AKK($a_corner_0) } { GEN($a) }: Die beiden Seiten dort sind gekoppelt, und die { $clue } kann nicht auf beide verzichten. Also { INV($outcome) }.
adjacent-threes = { $both } liegen nebeneinander, und ein Rundweg nur um diese beiden ließe { AKK($witness) } unerfüllt. Er muss sich zwischen ihnen hindurchschlängeln. Also { INV($outcome) }.
adjacent-threes-or-loop = { $both } liegen nebeneinander. Der Rundweg schlängelt sich zwischen ihnen hindurch oder umschließt beide. Also { INV($outcome) }.
diagonal-threes = { $both } berühren sich an einer Ecke. Dort braucht jede eine Linie und hat deshalb genau eine. Also { INV($outcome) }.
threes-through-twos = { $both } liegen einander{ $twos_between } gegenüber und verhalten sich, als berührten sie sich: Jede hat an ihrer inneren Ecke nur eine Linie. Also { INV($outcome) }.
ones-on-border = Eine Linie zwischen { DAT($both) } könnte von { DAT($a_dot_0) } aus nur an einer der beiden weiterlaufen, die dann eine zweite Linie hätte. Also { INV($outcome) }.
one-three-on-border = { $b } braucht eine Linie an { DAT($b_corner_0) }. Diese kann nur an { DAT($a) } weiterlaufen, die nur für eine Linie Platz hat. Also { INV($outcome) }.
line-into-one = Die Linie an { DAT($a_corner_0) } { GEN($a) } muss auf einer ihrer Seiten weiterlaufen und erfüllt damit die 1. Also { INV($outcome) }.
line-out-of-one-joins = { $a } muss ihre Linie an { DAT($a_corner_0) } haben, wo diese an die vorhandene Linie anschließt. Also { INV($outcome) }.
line-out-of-one = { $a } muss ihre Linie an { DAT($a_corner_0) } haben, und diese Linie hat nur einen Ausweg. Also { INV($outcome) }.
line-into-three = Eine Linie erreicht { AKK($a_corner_0) } { GEN($a) }. Die { $clue } kann dort nicht auf beide Seiten verzichten, daher läuft die Linie auf genau einer weiter. Also { INV($outcome) }.
line-out-of-three = { $a } braucht nur noch eine Linie, und zwar an { DAT($a_corner_0) }. Diese Linie hat nur einen Ausweg. Also { INV($outcome) }.
line-into-two = Eine Linie erreicht { AKK($a_corner_0) } { GEN($a) }, der schon { $a_side_1 } fehlt. Die 2 kann nicht auf zwei weitere verzichten, daher läuft die Linie dort auf genau einer Seite weiter. Also { INV($outcome) }.
line-out-of-two = { line-out-of-three }
into-two = Die Linie an { DAT($a_corner_2) } { GEN($a) } muss auf einer ihrer Seiten weiterlaufen. Die zweite Linie der 2 liegt dann an { DAT($a_corner_0) }
line-through-two = { into-two } und hat nur einen Ausweg. Also { INV($outcome) }.
line-through-two-joins = { into-two } und schließt an die Linie dort an. Also { INV($outcome) }.
two-with-dead-corner-joins = { no-way-out }. Wie der Rundweg sie auch umläuft, er schließt an die Linie an { DAT($a_corner_1) } an. Also { INV($outcome) }.
two-with-dead-corner-reached = { no-way-out }. Ihre beiden Linien liegen dort oder an { DAT($a_corner_2) }. An dieser zweiten Ecke endet schon eine Linie, und zwei weitere ergäben eine Abzweigung. Also { INV($outcome) }.
two-with-dead-corner-no-entry = { no-way-out } und daher an { DAT($a_corner_2) } zwei Linien oder keine. Eine Linie, die an dieser Ecke ankommt, könnte nicht weiter. Also { INV($outcome) }.
three-beside-two = { $b } hat { AKK($b_side_2) } verloren und braucht daher zwei der drei Seiten in Richtung { GEN($a) }. Der Rundweg schlängelt sich zwischen beiden hindurch oder umschließt beide. Also { INV($outcome) }.
diagonal-ones = { $a } muss ihre Linie an { DAT($a_corner_0) } haben. Von dort erreicht der Rundweg{ $twos_from_a } { AKK($b) } und erfüllt sie. Also { INV($outcome) }.
diagonal-three-one-from-one = { $b } muss ihre Linie an { DAT($b_corner_0) } haben. Von dort erreicht der Rundweg{ $twos_from_b } { AKK($a) } und benutzt an dieser Ecke nur eine Seite. Also { INV($outcome) }.
diagonal-three-one-from-three = { $a } braucht nur noch eine Linie, und zwar an { DAT($a_corner_0) }. Von dort erreicht der Rundweg{ $twos_from_a } { AKK($b) } und erfüllt sie. Also { INV($outcome) }.
line-twos-three = Eine Linie erreicht { AKK($b_corner_2) } { GEN($b) }, von der eine Diagonale{ $twos_from_b } zu { DAT($a) } führt. Böge die Linie ab, verlöre die { $clue } zwei Seiten, daher folgt sie der Diagonale. Also { INV($outcome) }.
into-twos = Die Linie an { DAT($b_corner_2) } { GEN($b) } muss auf einer ihrer Seiten weiterlaufen.
line-twos-one = { into-twos } An der Gegenecke kommt dann eine Linie heraus, erreicht{ $twos_from_b } { AKK($a) } und erfüllt sie. Also { INV($outcome) }.
line-through-twos = { into-twos } Entlang der Diagonale erreicht dann eine Linie { AKK($a_corner_2) } { GEN($a) } und hat dort nur einen Ausweg. Also { INV($outcome) }.
line-through-twos-joins = { into-twos } Entlang der Diagonale erreicht dann eine Linie { AKK($a_corner_2) } { GEN($a) } und schließt an die Linie dort an. Also { INV($outcome) }.
unique-corner-blocked = Keine Zahl unterscheidet die beiden Wege um { AKK($a) }, und es gibt nur eine Lösung. Der Rundweg muss über { AKK($a_corner_0) } führen, und Linien an { DAT($a_corner_2) } müssen den anderen Weg versperren. Also { INV($outcome) }.
unique-corner = Keine Zahl unterscheidet die beiden Wege um { AKK($a) }. Ein Rundweg über { AKK($a_corner_2) } ließe sich auf { AKK($a_corner_0) } verlegen, doch es gibt nur eine Lösung. Also { INV($outcome) }.
unique-detour = Keine Zahl unterscheidet { AKK($a_side_2) } von { DAT($a) } vom Umweg über die anderen Seiten. Beide ließen sich austauschen, doch es gibt nur eine Lösung. Also { INV($outcome) }.

## Variants

sheep =
    { $form ->
        [DAT] dem Schaf in { $face }
        [GEN] des Schafs in { $face }
       *[PLAIN] das Schaf in { $face }
    }
wolf =
    { $form ->
        [DAT] dem Wolf in { $face }
        [GEN] des Wolfs in { $face }
        [AKK] den Wolf in { $face }
       *[PLAIN] der Wolf in { $face }
    }
clue-really = { $clue } (eigentlich { $value })
title-by-values = { $title }, nach wahren Werten
through-true-twos =
    { $count ->
        [one] { " " }über { $twos } (eigentlich eine 2)
       *[other] { " " }über { $twos } (eigentlich Zweien)
    }
crosses-in-words =
    { $count ->
        [one] ein Kreuz
       *[other] { count-in-words } Kreuze
    }
value-count =
    { $count ->
        [one] { $count } wahren Wert
       *[other] { $count } wahre Werte
    }
liar-count = { $count } Lügner
visit-count =
    { $count ->
        [one] { $count } Pflichtpunkt
       *[other] { $count } Pflichtpunkte
    }
sum-before-variant = { first-observe } zu den Zahlen und Feldern.
brief-variant-chain = Ermittle, was aus { DAT($places) } folgt.
given-edge = Laut Vorgabe { INV($outcome) }.
given-edges = Das Rätsel gibt { $marks } vor.

## What is wrong with a loop. Each $fault ends a subordinate clause.

fault-sheep = { AKK($animal) } aussperrt
fault-wolf = { AKK($animal) } einschließt
fault-dot = { AKK($dot) } auslässt
fault-number = { AKK($clue) } nicht erfüllt
fault-liars = in { $group } nicht genau einen Lügner übrig lässt
loop-with-fault = einen Rundweg aus { $length } Kanten, der { $fault }
no-face-loop = Ein Rundweg allein um { AKK($face) } scheidet aus, weil er { $fault }.
adjacent-threes-by-rule = { $both } liegen nebeneinander. Ein Rundweg nur um diese beiden scheidet aus, weil er { $fault }. Er muss sich zwischen ihnen hindurchschlängeln. Also { INV($outcome) }.

## Sheep and wolves

sheep-beside-wolf = { $animal } und { $other } liegen auf verschiedenen Seiten des Rundwegs, also { INV($outcome) }.
same-animals =
    { $is_sheep ->
        [yes] { $animal } und { $other } liegen beide innerhalb des Rundwegs, also { INV($outcome) }.
       *[no] { $animal } und { $other } liegen beide außerhalb des Rundwegs, also { INV($outcome) }.
    }
animal-on-border =
    { $is_sheep ->
        [yes] { $animal } steht am Rand und muss eingezäunt werden. Also { INV($outcome) }.
       *[no] { $animal } steht am Rand und muss draußen bleiben. Also { INV($outcome) }.
    }

## Numbers that are not their true value

value =
    { $count ->
        [one] eine
       *[other] { count-in-words }
    }
values = { $items } oder { $item }
means =
    { $count ->
        [one] { $clue } steht für { $values } Linie.
       *[other] { $clue } steht für { $values } Linien.
    }
means-not =
    { $count ->
        [0] { $clue } lügt, hat also mindestens eine Linie.
       *[other] { $clue } lügt, hat also nicht genau { lines-in-words }.
    }
only-value =
    { $is_low ->
        [yes] { $clue } kann nicht zu groß sein, hat also in Wahrheit { lines-in-words }.
       *[no] { $clue } kann nicht zu klein sein, hat also in Wahrheit { lines-in-words }.
    }
true-value =
    { $has_marks ->
        [yes] Da sie schon { $marks } hat, bekommt sie insgesamt { lines-crossed }.
       *[no] In Wahrheit hat sie also { lines-crossed }.
    }
no-value =
    { $has_marks ->
        [yes] Doch das geht nicht, da sie schon { $marks } hat.
       *[no] Doch das geht nicht.
    }
values-fail = Doch dann passt keine Anzahl von Linien zu ihr.

## Liars

row = Zeile { $row }
column = Spalte { $column }
its-group = dieser Zeile oder Spalte
lies =
    { $count ->
        [one] lügt
       *[other] lügen
    }
is-right =
    { $count ->
        [one] stimmt
       *[other] stimmen
    }
numbers-lie =
    { $form ->
        [INV] { lies } { $clues }
       *[PLAIN] { $clues } { lies }
    }
numbers-are-right =
    { $form ->
        [INV] { is-right } { $clues }
       *[PLAIN] { $clues } { is-right }
    }
liar-found = { $clue } hat { $marks }, also lügt sie.
truth-found = { $clue } ist fertig und hat { $marks }, also stimmt sie.
one-liar = { $clue } ist der einzige Lügner in { $group }, also { INV($outcome) }.
two-liars = Doch nun { INV($outcome) }, obwohl es in { $group } nur einen Lügner gibt.
last-liar =
    { $is_alone ->
        [yes] { $clue } ist die einzige Zahl in { $group }, also lügt sie.
       *[no] Alle anderen Zahlen in { $group } stimmen, also lügt { $clue }.
    }
no-liar =
    { $is_alone ->
        [yes] Doch in { $group } steht keine Zahl, die lügen könnte.
       *[no] Doch nun stimmen alle Zahlen in { $group }, obwohl eine lügen muss.
    }
one-of-them-lies = Eine der beiden ist also der Lügner in { $group }, und { $outcome }.

## Dots that the loop visits, and numbers that count corners or visits

must-visit = Der Rundweg muss durch { AKK($dot) }, und dort bleiben nur zwei Kanten. Also { INV($outcome) }.
visit-fails = Doch der Rundweg muss durch { AKK($dot) }, und das geht nun nicht mehr.
visits-that-dot = der Rundweg muss durch diesen Punkt führen
visited-dot-fails = Doch dann kann der Punkt nicht genau zwei Linien haben.
visits-its =
    { $form ->
        [INV] führt der Rundweg durch { AKK($corners) } dieser Zahl
       *[PLAIN] der Rundweg führt durch { AKK($corners) } dieser Zahl
    }
untouched = Der Rundweg berührt { AKK($clue) } nicht, also ist jede Kante an ihren Ecken ein Kreuz.
untouched-fails = Doch nun berührt der Rundweg { AKK($clue) }.
corners-met = { $clue } ist durch { AKK($corners) } erfüllt, und der Rundweg meidet ihre übrigen Ecken. Also { INV($outcome) }.
corners-needed =
    { $all ->
        [yes] { $clue } braucht alle ihre Ecken, also { INV($outcome) }.
       *[no] { $clue } braucht jede Ecke, die der Rundweg noch erreichen kann, also { INV($outcome) }.
    }
too-many-corners = Doch nun führt der Rundweg durch zu viele Ecken { GEN($clue) }.
too-few-corners = Doch nun kann der Rundweg zu wenige Ecken { GEN($clue) } erreichen.
shares-at-most =
    { $is_bare ->
        [yes] { $low } erlaubt dem Rundweg { shared-limit } der Ecken, die sie mit { DAT($high) } teilt.
       *[no] { $low } hat schon { AKK($corners) } und erlaubt dem Rundweg daher { shared-limit } der Ecken, die sie mit { DAT($high) } teilt.
    }
shared-limit =
    { $count ->
        [0] keine
        [one] höchstens eine
       *[other] höchstens { count-in-words }
    }
shares-too-few = { $high } braucht dann jede andere Ecke, die ihr bleibt, also { INV($outcome) }.
shares-all = { $high } braucht dort auch so viele, da ihr sonst zu wenige bleiben. Damit ist { $low } erfüllt. Also { INV($outcome) }.
visits-met = { $clue } hat schon die { count-in-words } Linien, mit denen ihre Berührungen beginnen und enden. Weitere dürfen nicht von ihr wegführen, also { INV($outcome) }.
visits-needed = { $clue } braucht { count-in-words } wegführende Linien, zwei für jede Berührung, und hat keine Kante übrig. Also { INV($outcome) }.
too-many-visits = Doch nun wird { $clue } zu oft berührt.
too-few-visits = Doch die Berührungen { GEN($clue) } brauchen { count-in-words } wegführende Kanten, und so viele gibt es nicht mehr.
needs-visits =
    { $count ->
        [0] { $clue } darf nicht berührt werden
        [one] { $clue } braucht genau eine Berührung
       *[other] { $clue } braucht { count-in-words } getrennte Berührungen
    }
needs-corners =
    { $count ->
        [0] { $clue } erlaubt den Rundweg an keiner Ecke
        [one] { $clue } braucht den Rundweg an genau einer Ecke
       *[other] { $clue } braucht den Rundweg an genau { count-in-words } Ecken
    }
every-way-past = Bei jedem passenden Weg an { DAT($face) } vorbei { INV($outcome) }.
no-way-past = Doch dann hat der Rundweg keinen passenden Weg an ihr vorbei.
