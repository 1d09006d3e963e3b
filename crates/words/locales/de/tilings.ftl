tiling-title =
    { $tiling ->
        [square] Quadrate
        [triangular] Dreiecke
        [hexagonal] Sechsecke
        [snowflake] Schneeflocke
        [penrose-rhombs] Penrose-Rauten
        [penrose-kites] Penrose-Drachen
        [hats] Hüte
        [spectres] Gespenster
        [altair] Altair
        [cairo] Kairo
        [floret] Blüten
        [prismatic] Häuser
        [kites] Drachen
        [rhombille] Rauten
        [tetrakis] Tetrakis
        [triakis] Triakis
        [kisrhombille] Kisrhombille
        [snub-square] Gedrehte Quadrate
        [octagonal] Achtecke
        [kagome] Kagome
        [great-hexagonal] Große Sechsecke
        [dodecagonal] Zwölfecke
        [great-dodecagonal] Große Zwölfecke
        [great-great-dodecagonal] Riesige Zwölfecke
        [compass-dodecagonal] Windrosen
       *[other] { $tiling }
    }
tiling-description =
    { $tiling ->
        [square] Quadrate: das klassische Gitter
        [triangular] gleichseitige Dreiecke
        [hexagonal] regelmäßige Sechsecke
        [snowflake] Drachen, die eine sechsarmige Schneeflocke bilden
        [penrose-rhombs] dicke und dünne Rauten, deren Muster sich nie wiederholt
        [penrose-kites] Drachen und Pfeile, deren Muster sich nie wiederholt
        [hats] eine Kachel und ihr Spiegelbild, deren Muster sich nie wiederholt
        [spectres] eine Kachel, deren Muster sich nie wiederholt
        [altair] ein islamisches Muster aus Feldern mit vier bis acht Seiten
        [cairo] Fünfecke in gekreuzten Paaren
        [floret] Fünfecke in Blüten zu je sechs
        [prismatic] hausförmige Fünfecke in Reihen
        [kites] Drachen, je sechs in einem Sechseck
        [rhombille] Rauten, die wie gestapelte Würfel aussehen
        [tetrakis] in vier Dreiecke geteilte Quadrate
        [triakis] dreigeteilte Dreiecke
        [kisrhombille] in zwölf Dreiecke geteilte Sechsecke
        [snub-square] gekippte Quadrate und Paare von Dreiecken
        [octagonal] Achtecke und Quadrate
        [kagome] Sechsecke und Dreiecke
        [great-hexagonal] Sechsecke in einem Kranz aus Quadraten und Dreiecken
        [dodecagonal] Zwölfecke und Dreiecke
        [great-dodecagonal] Zwölfecke in einem Kranz aus Quadraten und Sechsecken
        [great-great-dodecagonal] Zwölfecke, Sechsecke, Quadrate und Dreiecke
        [compass-dodecagonal] Zwölfecke um Windrosen
       *[other] { $tiling }
    }
