as-read = So wurde das Gitter gelesen:
no-board = darin wurde kein Gitter gefunden. Ein Bild muss ein ganzes Quadratgitter mit 4x4 bis 50x50 Feldern zeigen
boards-missed = Rätsel auf der Seite: { $count }, davon nicht erkannt: { $missed }. Gitter, die keine vollen Rechtecke aus Quadraten sind, lassen sich nur aus einem Buch lesen, das ohne --for-printer erstellt wurde
changed-tiling = die Datei wurde verändert, seit takegaki sie erstellt hat. Gitter, die keine vollen Rechtecke aus Quadraten sind, lassen sich deshalb nicht lesen. Verwende die ursprüngliche Datei
mixed-rules = die Datei nennt eine Variante, und die Zahlen verraten nicht, ob dieses Gitter eine ist: Gib --rules plain oder --rules NAME an
changed-variant = die Datei wurde verändert, seit takegaki sie erstellt hat, und für dieses Gitter gelten vielleicht andere Regeln: Gib --rules plain oder --rules NAME an

flaw =
    { $flaw ->
        [cut-off] Das Gitter ist abgeschnitten.
        [hidden] Ein Teil des Gitters ist verdeckt.
       *[perhaps-cut-off] Das Gitter ist vielleicht abgeschnitten: Es hat keine eindeutige Lösung und geht vielleicht an einer Seite weiter.
    }
doubtful-cells =
    { $count ->
        [one] Das Feld { $places } ist nicht sicher zu lesen.
       *[other] Die Felder { $places } sind nicht sicher zu lesen.
    }
doubtful-edges =
    { $count ->
        [one] Nicht sicher zu lesen ist { $places }.
       *[other] Nicht sicher zu lesen sind { $places }.
    }
cell = { $label }
more-places = { $more } weitere
best-reading = Dies ist die wahrscheinlichste Lesart. Du kannst sie als Text speichern, berichtigen und statt des Bildes angeben:
