rule-title =
    { $rule ->
        [vertex] Ecken-Rundweg
        [touch] Berührungsrundweg
        [off-by-one] Knapp daneben
        [liar] Lügner
        [full-loop] Voller Rundweg
        [sheep-wolves] Schafe und Wölfe
        [given-edges] Vorgegebene Kanten
       *[other] { $rule }
    }
rule-statement =
    { $rule ->
        [vertex] Eine Zahl gibt an, durch wie viele Ecken ihres Feldes der Rundweg führt.
        [touch] Eine Zahl gibt an, wie oft der Rundweg ihr Feld berührt.
        [off-by-one] Jede Zahl ist um eins zu groß oder zu klein: Der Rundweg benutzt eine Seite ihres Feldes mehr oder weniger.
        [liar] In jeder Zeile und jeder Spalte ist genau eine Zahl falsch.
        [full-loop] Der Rundweg führt durch jeden Punkt.
        [sheep-wolves] Schafe (S) liegen innerhalb des Rundwegs, Wölfe (W) außerhalb.
        [given-edges] Der Rundweg benutzt jede vorgegebene Linie und keine Kante mit einem vorgegebenen Kreuz.
       *[other] { $rule }
    }
rule-advice =
    { $rule ->
        [vertex] Hier zählen Punkte statt Linien. Der Rundweg meidet alle Ecken einer 0 und führt durch alle Ecken einer 4 im Quadrat.
        [touch] Zusammenhängende Linien an einem Feld zählen als eine Berührung, egal wie viele es sind. Das gilt auch für eine Ecke, die der Rundweg nur streift, und für einen Rundweg allein um dieses Feld.
        [off-by-one] Keine Zahl stimmt. Eine 0 hat eine Linie, eine 4 im Quadrat drei. Eine 2 hat eine oder drei.
        [liar] Ein Lügner darf beliebig weit danebenliegen. Steht eine Zahl allein in ihrer Zeile oder Spalte, muss sie lügen. Dann stimmen alle Zahlen, die mit ihr in einer Reihe stehen.
        [full-loop] Jeder Punkt hat zwei Linien. Hat ein Punkt nur zwei Kanten, gehören also beide zum Rundweg. Beginne in den Ecken des Gitters.
        [sheep-wolves] Zwischen einem Schaf und einem Wolf liegt immer eine Linie, zwischen zwei gleichen Tieren nie. Wo ein Schaf an den Rand grenzt, liegt eine Linie.
        [given-edges] Vorgegebene Linien sind dicker als deine, vorgegebene Kreuze sind eingekreist. Mach von dort aus weiter, als hättest du sie selbst gesetzt.
       *[other] { $rule }
    }
