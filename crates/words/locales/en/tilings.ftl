### The tilings, by their names for --tiling.

tiling-title =
    { $tiling ->
        [square] Square
        [triangular] Triangular
        [hexagonal] Hexagonal
        [snowflake] Snowflake
        [penrose-rhombs] Penrose rhombs
        [penrose-kites] Penrose kites
        [hats] Hats
        [spectres] Spectres
        [altair] Altair
        [cairo] Cairo
        [floret] Floret
        [prismatic] Prismatic
        [kites] Kites
        [rhombille] Rhombille
        [tetrakis] Tetrakis
        [triakis] Triakis
        [kisrhombille] Kisrhombille
        [snub-square] Snub square
        [octagonal] Octagonal
        [kagome] Kagome
        [great-hexagonal] Great hexagonal
        [dodecagonal] Dodecagonal
        [great-dodecagonal] Great dodecagonal
        [great-great-dodecagonal] Great great dodecagonal
        [compass-dodecagonal] Compass dodecagonal
       *[other] { $tiling }
    }
tiling-description =
    { $tiling ->
        [square] squares: the classic board
        [triangular] equilateral triangles
        [hexagonal] regular hexagons
        [snowflake] kites that form a six-armed snowflake
        [penrose-rhombs] thick and thin rhombs that never repeat
        [penrose-kites] kites and darts that never repeat
        [hats] one tile and its mirror image, which never repeat
        [spectres] one tile that never repeats
        [altair] an Islamic pattern of faces with four to eight sides
        [cairo] pentagons in crossed pairs
        [floret] pentagons in flowers of six
        [prismatic] house-shaped pentagons in rows
        [kites] kites, six to a hexagon
        [rhombille] rhombs that look like stacked cubes
        [tetrakis] squares cut into four triangles
        [triakis] triangles cut into three
        [kisrhombille] hexagons cut into twelve triangles
        [snub-square] tilted squares and pairs of triangles
        [octagonal] octagons and squares
        [kagome] hexagons and triangles
        [great-hexagonal] hexagons ringed by squares and triangles
        [dodecagonal] dodecagons and triangles
        [great-dodecagonal] dodecagons ringed by squares and hexagons
        [great-great-dodecagonal] dodecagons, hexagons, squares and triangles
        [compass-dodecagonal] dodecagons round compass roses
       *[other] { $tiling }
    }
