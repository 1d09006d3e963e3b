easy = leicht
medium = mittel
hard = schwer
expert = sehr schwer

## Rung 1

routine = Routinezüge
    .summary = Mehrere Züge dieser Stufe, zu einem Schritt zusammengefasst.
zero = Die 0
    .summary = Jede Seite einer 0 ist ein Kreuz.
clue-met = Zahl erfüllt
    .summary = Hat eine Zahl alle ihre Linien, sind ihre übrigen Seiten Kreuze.
clue-needs-rest = Zahl braucht den Rest
    .summary = Bleiben einer Zahl gerade noch genug Seiten, sind sie alle Linien.
dot-full = Zwei Linien am Punkt
    .summary = Der Rundweg verzweigt sich nie. Wo sich zwei Linien treffen, sind die übrigen Kanten Kreuze.
one-way-on = Nur ein Ausweg
    .summary = Eine Linie hört nie einfach auf. Bleibt an ihrem Ende nur eine Kante, geht sie dort weiter.
dead-end = Sackgasse
    .summary = Führt eine Kante zu einem Punkt ohne anderen Ausweg, ist sie ein Kreuz.
loop-closed = Rundweg geschlossen
    .summary = Es gibt nur einen Rundweg. Ist er geschlossen, sind alle anderen Kanten Kreuze.
given-edges = Vorgegebene Kanten
    .summary = Vorgegebene Linien und Kreuze gehören zu jeder Lösung.
must-visit = Pflichtpunkt
    .summary = Muss der Rundweg durch einen Punkt, dem nur zwei Kanten bleiben, benutzt er beide.

## Rung 2

one-in-corner = 1 in der Ecke
    .summary = An einer Ecke ohne anderen Ausweg sind die zwei Seiten eines Feldes beide Linien oder beide Kreuze. Für eine 1 sind zwei Linien zu viel.
three-in-corner = 3 in der Ecke
    .summary = An einer Ecke ohne anderen Ausweg kann eine 3 nicht auf beide Seiten verzichten, also sind beide Linien.
two-in-corner = 2 in der Ecke
    .summary = Wie der Rundweg eine 2 in der Ecke auch umläuft: Er verlässt sie an den beiden Nachbarecken.
three-beside-zero = 3 neben einer 0
    .summary = Die gemeinsame Seite mit der 0 fällt weg, also braucht die 3 alle anderen.
three-diagonal-zero = 3 diagonal zu einer 0
    .summary = Eine 0 versperrt die Ecke, an der sie die 3 berührt. Dort sind also beide Seiten der 3 Linien.
adjacent-threes = Benachbarte Dreien
    .summary = Bei zwei benachbarten Dreien sind die äußeren Seiten Linien, und die Seite zwischen ihnen setzt sich nicht geradeaus fort. Sie ist selbst eine Linie, es sei denn, der Rundweg um nur diese beiden Felder löst das Rätsel.
diagonal-threes = Diagonale Dreien
    .summary = Berühren sich zwei Dreien an einer Ecke, bekommt dort jede genau eine Linie. Ihre abgewandten Seiten sind also Linien.
threes-through-twos = Diagonale Dreien über Zweien
    .summary = Zwei Dreien an den Enden einer Diagonale aus Zweien verhalten sich, als würden sie sich berühren.
ones-on-border = Zwei Einsen am Rand
    .summary = Eine Linie zwischen zwei Einsen, die auf den Rand stößt, könnte dort in keine Richtung abbiegen.
one-three-on-border = 1 und 3 am Rand
    .summary = Steht eine 3 am Rand neben einer 1, ist ihre Randseite eine Linie, und diese läuft an der 1 weiter.
bend-through-twos = Knick an diagonalen Zweien
    .summary = Ein Knick, der das Ende einer Diagonale aus Zweien berührt, wiederholt sich an jeder von ihnen.
animal-on-border = Schaf oder Wolf am Rand
    .summary = Alles um das Gitter herum liegt außerhalb des Rundwegs. Die Randseiten eines Schafs sind also Linien, die eines Wolfs Kreuze.
sheep-beside-wolf = Schaf neben Wolf
    .summary = Ein Schaf liegt innen und ein Wolf außen, also ist die Kante zwischen ihnen eine Linie.
same-animals = Zwei gleiche Tiere
    .summary = Zwei Schafe liegen auf derselben Seite des Rundwegs, zwei Wölfe ebenso. Die Kante zwischen ihnen ist ein Kreuz.
only-value = Nur ein Wert
    .summary = Für manche Zahlen kommt bei „Knapp daneben“ nur ein Wert infrage: Eine 0 muss eine 1 sein, eine 4 im Quadrat eine 3.
true-value = Wahrer Wert
    .summary = Eine Zahl, die knapp danebenliegt, steht für einen von zwei Werten. Ist einer ausgeschlossen, wirkt sie wie eine gewöhnliche Zahl mit dem anderen.
liar-found = Lügner entlarvt
    .summary = Eine Zahl lügt, wenn ihr Feld zu viele Linien oder zu viele Kreuze für sie hat.
truth-found = Zahl bestätigt
    .summary = Eine Zahl stimmt, wenn alle ihre Seiten entschieden sind und zu ihr passen.
one-liar = Nur ein Lügner
    .summary = Ist ein Lügner gefunden, stimmen die anderen Zahlen seiner Zeile und Spalte und wirken wie gewöhnliche Zahlen.
last-liar = Letzter Verdächtiger
    .summary = Jede Zeile und Spalte hat einen Lügner. Stimmen alle anderen Zahlen, lügt die letzte.
liar-value = Wert eines Lügners
    .summary = Ein Lügner darf nicht so viele Linien bekommen, wie er angibt. Manchmal bleibt ihm dann nur eine Anzahl.
untouched = Unberührtes Feld
    .summary = Zählen die Zahlen Ecken oder Berührungen, meidet der Rundweg jede Ecke einer 0.
corners-met = Ecken erfüllt
    .summary = Führt der Rundweg schon durch so viele Ecken, wie eine Zahl angibt, sind alle Kanten an ihren übrigen Ecken Kreuze.
corners-needed = Ecken gebraucht
    .summary = Kann der Rundweg gerade noch genug Ecken einer Zahl erreichen, führt er durch alle.
shared-corners = Gemeinsame Ecken
    .summary = Gemeinsame Ecken zählen für beide Zahlen, also muss der Unterschied an den übrigen Ecken entstehen. Steht eine 3 neben einer 1, führt der Rundweg durch beide abgewandten Ecken der 3 und durch keine der 1.
visits-met = Berührungen erfüllt
    .summary = Jede Berührung eines Feldes beginnt und endet mit einer Kante, die von ihm wegführt. Gibt es für jede Berührung schon zwei solche Linien, sind die übrigen Kreuze.
visits-needed = Berührungen gebraucht
    .summary = Bleiben einem Feld für jede Berührung nur zwei wegführende Kanten, sind sie alle Linien.
little-room = Wenig Platz
    .summary = Eine Zahl, die Ecken oder Berührungen zählt, lässt dem Rundweg oft nur wenige Wege an ihrem Feld vorbei, vor allem am Rand und neben Kreuzen. Was alle gemeinsam haben, gilt.

## Rung 3

no-early-loop = Kein Kurzschluss
    .summary = Eine Kante, die beide Enden desselben Wegstücks verbindet, ist ein Kreuz, es sei denn, dieser Rundweg löst das Rätsel.
corridor = Kein Kurzschluss durch einen Korridor
    .summary = Ein Korridor ohne Seitenausgang zählt wie eine lange Kante. Auch er darf den Rundweg nicht vorzeitig schließen.
numbers-clash = Unvereinbare Zahlen
    .summary = Können zwei benachbarte Zahlen nicht beide stimmen, ist eine von ihnen der Lügner ihrer Zeile oder Spalte, und die übrigen Zahlen dort stimmen. Eine Zahl, die schon für sich allein nicht stimmen kann, lügt.

## Rung 4

line-into-one = Linie trifft auf eine 1
    .summary = Muss eine Linie an einer 1 weiterlaufen, ist die 1 damit erfüllt, und ihre abgewandten Seiten sind Kreuze.
line-out-of-one = Linie verlässt eine 1
    .summary = Bleiben einer 1 nur die beiden Seiten an einer Ecke, führt genau eine Linie von dieser Ecke weg.
line-into-three = Linie trifft auf eine 3
    .summary = Eine Linie, die eine 3 berührt, muss an ihr weiterlaufen, und die abgewandten Seiten der 3 sind Linien.
line-out-of-three = Linie verlässt eine 3
    .summary = Sind bei einer 3 alle Seiten außer den beiden an einer Ecke Linien, führt genau eine Linie von dieser Ecke weg.
line-into-two = Linie trifft auf eine 2 mit Kreuz
    .summary = Berührt eine Linie eine 2 gegenüber von deren Kreuz, muss sie an ihr weiterlaufen, und die andere abgewandte Seite ist eine Linie.
line-out-of-two = Linie verlässt eine 2
    .summary = Hat eine 2 an einer Ecke eine Linie und ein Kreuz, führt genau eine Linie von der Gegenecke weg.
line-through-two = Linie durch eine 2
    .summary = Muss eine Linie an einer Ecke einer 2 an ihr weiterlaufen, kommt an der Gegenecke eine Linie heraus.
two-with-dead-corner = 2 mit versperrter Ecke
    .summary = Hat eine 2 eine Ecke ohne Ausweg, sind an der Gegenecke beide Seiten Linien oder keine, an den anderen beiden Ecken genau eine.
three-beside-two = 3 neben einer 2 mit Kreuz
    .summary = Steht eine 3 neben einer 2, deren abgewandte Seite ein Kreuz ist, so ist die abgewandte Seite der 3 eine Linie, und die Seite zwischen beiden setzt sich nicht geradeaus fort.
diagonal-ones = Diagonale Einsen
    .summary = Hat von zwei diagonalen Einsen eine ihre Linie am gemeinsamen Punkt, dann auch die andere.
diagonal-three-one = 3 und 1 diagonal
    .summary = Auf einer Diagonale, auch mit Zweien dazwischen, sind die abgewandten Seiten einer 3 genau dann Linien, wenn die der 1 Kreuze sind.
line-twos-three = Linie über Zweien zu einer 3
    .summary = Berührt eine Linie eine Diagonale aus Zweien, an deren Ende eine 3 steht, wirkt sie, als berührte sie die 3.
line-twos-one = Linie über Zweien zu einer 1
    .summary = Muss eine Linie in eine Diagonale aus Zweien hinein, an deren Ende eine 1 steht, erfüllt sie die 1.
line-through-twos = Linie durch diagonale Zweien
    .summary = Muss eine Linie an einem Ende in eine Diagonale aus Zweien hinein, kommt am anderen eine heraus.
ways-past = Wege an einer Zahl vorbei
    .summary = Erreichen Linien eine Zahl, die Ecken oder Berührungen zählt, probiere jeden Weg an ihrem Feld vorbei und behalte, was alle gemeinsam haben.

## Rung 5

arc-from-clue = Bogen aus einer Zahl
    .summary = Ein Bogen in einer Ecke hält fest, wie viele ihrer beiden Seiten Linien sind. Eine 1 hat an jeder Ecke höchstens eine, eine 3 mindestens eine.
arc-from-dot = Bogen aus einem Punkt
    .summary = Ein Punkt hat zwei Linien oder keine. Was an ihm schon feststeht, schränkt also die übrigen Ecken ein.
arc-across-dot = Bogen über einen Punkt
    .summary = Ein Punkt reicht „genau eine“ und „beide oder keine“ an die Ecke gegenüber weiter und macht aus „mindestens eine“ „höchstens eine“.
arc-through-clue = Bogen durch eine Zahl
    .summary = Die Linien, die eine Zahl nicht an der einen Ecke hat, hat sie an den anderen.
exactly-one = Genau eine
    .summary = Eine Ecke mit genau einer Linie zählt für ihre Zahl und für ihren Punkt als eine Linie.
both-or-neither = Beide oder keine
    .summary = Zwei gekoppelte Seiten sind beide Kreuze, wenn zwei Linien zu viel wären, und beide Linien, wenn es sonst zu wenige wären.
at-least-one = Mindestens eine
    .summary = Eine Ecke mit mindestens einer Linie kann eine Zahl oder einen Punkt schon ausschöpfen.
at-most-one = Höchstens eine
    .summary = Hat eine Ecke höchstens eine Linie, müssen die übrigen Linien woanders liegen.

## Rung 6

inside-outside = Innen und außen
    .summary = Färbe die Felder innerhalb des Rundwegs: An einer Linie wechselt die Farbe, an einem Kreuz bleibt sie. Eine Kante ist genau dann eine Linie, wenn die Felder daneben verschieden gefärbt sind.
jordan-curve = Jordankurve
    .summary = Ein Weg quer durch das Gitter beginnt und endet außen, überquert also eine gerade Anzahl von Linien.
closed-region = Geschlossenes Gebiet
    .summary = Der Rundweg verlässt jede Gruppe von Punkten so oft, wie er sie betritt.

## Rung 7

relative-colours = Relative Farben
    .summary = Oft steht fest, dass zwei Felder auf derselben oder auf verschiedenen Seiten des Rundwegs liegen, bevor klar ist, welches innen liegt.
colours-at-dot = Farben um einen Punkt
    .summary = Um einen Punkt herum wechselt die Farbe zweimal oder gar nicht. Vier Felder bilden also nie ein Schachbrettmuster.
colours-round-clue = Farben um eine Zahl
    .summary = Eine Zahl gibt an, wie viele Nachbarfelder auf der anderen Seite des Rundwegs liegen.

## Rung 8

only-link = Einzige Verbindung
    .summary = Das Innere hängt zusammen, das Äußere ebenso. Ist ein Feld oder eine Gruppe gleichfarbiger Felder die einzige Verbindung zwischen zwei Teilen einer Farbe, hat es diese Farbe.
pocket = Einschluss
    .summary = Felder, die sich mit dem Rest einer Farbe nicht verbinden lassen, haben die andere.
bottleneck = Flaschenhals
    .summary = Verbinden nur zwei Kanten zwei Teile des Gitters, die beide Linien enthalten, benutzt der Rundweg beide.
cut-off = Abgeschnitten
    .summary = Einen Teil des Gitters, den Kreuze abgeschnitten haben, kann der Rundweg nicht erreichen.
narrow-pass = Engpass
    .summary = Der Rundweg benutzt einen Punkt oder ein Wegstück nur einmal. Gibt es daneben nur eine Kante zwischen zwei Teilen, die er erreichen muss, ist sie eine Linie.
three-as-path = 3 als Wegstück
    .summary = Die Linien einer 3 verbinden alle ihre Ecken, wo auch immer die Lücke ist. Sie zählt also als Teil eines Wegstücks, das nicht vorzeitig geschlossen werden darf.
odd-side = Ausgänge einer 1 oder 3
    .summary = Der Rundweg verlässt eine 1 an beiden Enden ihrer Linie und eine 3 an beiden Enden ihrer Lücke. Dafür kommt keine Seite infrage, deren beide Ausgänge zusammenlaufen.
ways-that-meet = Zusammenlaufende Wege
    .summary = Führen beide Seiten einer Ecke zum selben Punkt oder zu den beiden Enden eines Wegstücks, würden sie zusammen den Rundweg vorzeitig schließen. Höchstens eine ist also eine Linie.

## Rung 9

unique-corner = Eindeutigkeit an einer 2
    .summary = Unterscheidet keine Zahl die beiden Wege um eine 2 in der Ecke, enthält die einzige Lösung den, der sich nicht austauschen lässt.
unique-detour = Eindeutigkeit am leeren Feld
    .summary = Unterscheidet keine Zahl eine Kante von einem Umweg zwischen denselben Punkten, benutzt die einzige Lösung weder die Kante noch den Umweg.

## Rung 10

case-analysis = Fallunterscheidung
    .summary = Probiere jede Möglichkeit für eine Zahl oder einen Punkt und behalte, was alle gemeinsam haben.

## Rung 11

supposition = Annahme
    .summary = Nimm an, eine Kante sei eine Linie oder ein Kreuz. Folgt daraus ein Widerspruch, gilt das Gegenteil.
nested-supposition = Verschachtelte Annahme
    .summary = Eine Annahme, die erst mit weiteren Annahmen zum Widerspruch führt.

## Rung 12

search = Computersuche
    .summary = Findet sich keine überschaubare Begründung, zeigt eine Suche über alle Rundwege, was einige Zahlen und Markierungen erzwingen.
