//! The substitution rules of the Penrose, hat and spectre tilings.

use super::{Exact, Kind, Motion, Part, Rules};

/// A part that is turned by `turn` steps, and has its key `own` on the key `onto` of an earlier one.
const fn pinned<const N: i32>(kind: usize, turn: i32, own: usize, onto: (usize, usize)) -> Part<N> {
    Part { pin: Some((own, onto)), ..first(kind, turn) }
}

const fn first<const N: i32>(kind: usize, turn: i32) -> Part<N> {
    Part { kind, motion: Motion::new(false, turn), pin: None, is_ghost: false }
}

impl<const N: i32> Part<N> {
    const fn mirrored(mut self) -> Self {
        self.motion.mirrored = true;
        self
    }

    const fn ghost(self) -> Self {
        Self { is_ghost: true, ..self }
    }
}

// Penrose tiles are halved into Robinson triangles. Keys 0 and 1 are the ends of the cut, which runs
// along the x axis, and key 2 is the third corner.

const O: Exact<10> = Exact::ZERO;
const ONE: Exact<10> = Exact([1, 0, 0, 0]);
/// The golden ratio φ, along the x axis.
pub const PHI: Exact<10> = Exact([1, 0, 1, -1]);
/// 1/φ, along the x axis.
pub const OVER_PHI: Exact<10> = Exact([0, 0, 1, -1]);
/// φ from the origin, 36 degrees to either side of the x axis.
const WINGS: [Exact<10>; 2] = [Exact([1, 0, 1, 0]), Exact([1, 0, 0, -1])];
const AS_IT_IS: &[Motion<10>] = &[Motion::new(false, 0)];

/// The kind of half a kite.
pub const KITE: usize = 0;
/// The kind of half a dart.
pub const DART: usize = 1;

/// Sides are 1 and φ long.
pub static PENROSE_KITES: Rules<10> = Rules {
    kinds: &[
        Kind {
            outline: &[O, WINGS[0], PHI, WINGS[1]],
            tiles: AS_IT_IS,
            keys: &[O, PHI, WINGS[0]],
            parts: &[
                first(DART, 1).mirrored(),
                pinned(KITE, -3, 1, (0, 2)),
                pinned(KITE, -3, 0, (1, 0)).mirrored(),
            ],
            inherited_keys: &[(0, 0), (1, 2), (1, 0)],
        },
        Kind {
            outline: &[O, WINGS[0], ONE, WINGS[1]],
            tiles: AS_IT_IS,
            keys: &[O, ONE, WINGS[0]],
            parts: &[first(KITE, 0), pinned(DART, -4, 2, (0, 1))],
            inherited_keys: &[(0, 0), (0, 1), (1, 0)],
        },
    ],
    halves: true,
    mean_tile_area: 1.3143,
    way_in: &[],
};

/// The kind of half a thick rhomb.
pub const THICK: usize = 0;
/// The kind of half a thin rhomb.
pub const THIN: usize = 1;

/// Sides are 1 long.
pub static PENROSE_RHOMBS: Rules<10> = Rules {
    kinds: &[
        Kind {
            outline: &[O, Exact([0, 1, 0, 0]), PHI, Exact([1, -1, 1, -1])],
            tiles: AS_IT_IS,
            keys: &[O, PHI, Exact([0, 1, 0, 0])],
            parts: &[
                first(THICK, 5).mirrored(),
                pinned(THIN, 6, 2, (0, 0)),
                pinned(THICK, 4, 2, (0, 0)),
            ],
            inherited_keys: &[(0, 1), (2, 0), (2, 1)],
        },
        Kind {
            outline: &[O, Exact([0, 0, 1, 0]), OVER_PHI, Exact([0, 0, 0, -1])],
            tiles: AS_IT_IS,
            keys: &[O, OVER_PHI, Exact([0, 0, 1, 0])],
            parts: &[first(THICK, 2).mirrored(), pinned(THIN, 3, 2, (0, 0))],
            inherited_keys: &[(0, 0), (1, 0), (0, 1)],
        },
    ],
    halves: true,
    mean_tile_area: 0.8123,
    way_in: &[],
};

// Hats form the four metatiles of "An aperiodic monotile" (Smith, Myers, Kaplan and
// Goodman-Strauss, 2023). The keys are those corners of the metatiles that are needed as pins.

/// The hexagonal metatile, of four hats.
pub const H: usize = 0;
/// The triangular metatile, of one hat.
pub const T: usize = 1;
/// The parallelogram metatile, of two hats.
pub const P: usize = 2;
/// The pentagonal metatile, of two hats.
pub const F: usize = 3;

/// `a` steps along the x axis and `b` at 60 degrees to it. A hat is eight kites of the tiling whose
/// hexagons are 6 steps apart.
pub const fn hex(a: i64, b: i64) -> Exact<12> {
    Exact([a, 0, b, 0])
}

const fn hat(turn: i32, a: i64, b: i64) -> Motion<12> {
    Motion { mirrored: false, turn, shift: hex(a, b) }
}

const HAT: &[Exact<12>] = &[
    hex(0, 0),
    hex(3, 0),
    hex(2, 2),
    hex(0, 3),
    hex(0, 6),
    hex(-3, 9),
    hex(-4, 8),
    hex(-6, 9),
    hex(-6, 6),
    hex(-9, 6),
    hex(-8, 4),
    hex(-6, 3),
    hex(-4, 2),
    hex(-3, 3),
];

/// The hat tiling.
pub static HATS: Rules<12> = Rules {
    kinds: &[
        Kind {
            outline: HAT,
            tiles: &[
                hat(6, 0, 6),
                hat(2, 12, 6),
                hat(6, -6, 18),
                Motion { mirrored: true, ..hat(0, 0, 12) },
            ],
            keys: &[hex(0, 0), hex(12, 6), hex(-6, 18), hex(4, -2)],
            parts: &[
                first(H, 0),
                pinned(H, 0, 2, (0, 0)),
                pinned(H, 8, 0, (0, 1)),
                pinned(T, 6, 0, (0, 3)),
                pinned(P, 0, 0, (0, 0)),
                pinned(P, 8, 0, (0, 1)),
                pinned(P, 10, 1, (1, 1)),
                pinned(F, 8, 1, (0, 2)),
                pinned(F, 0, 1, (1, 0)),
                pinned(F, 4, 1, (2, 2)),
            ],
            inherited_keys: &[(8, 0), (9, 0), (7, 0), (9, 2)],
        },
        Kind {
            outline: HAT,
            tiles: &[hat(10, -2, 4)],
            keys: &[hex(6, 6)],
            parts: &[first(H, 4)],
            inherited_keys: &[(0, 2)],
        },
        Kind {
            outline: HAT,
            tiles: &[hat(10, -2, 4), hat(8, -8, 16)],
            keys: &[hex(4, 4), hex(-8, 16)],
            parts: &[
                first(H, 2),
                pinned(P, 2, 0, (0, 0)),
                pinned(H, 4, 1, (1, 1)),
                pinned(F, 10, 1, (0, 2)),
                pinned(F, 4, 1, (2, 0)),
            ],
            inherited_keys: &[(4, 0), (3, 0)],
        },
        Kind {
            outline: HAT,
            tiles: &[hat(10, 0, 0), hat(8, -6, 12)],
            keys: &[hex(4, -2), hex(6, 0), hex(-6, 12)],
            parts: &[
                first(H, 2),
                pinned(P, 2, 0, (0, 0)),
                pinned(H, 4, 1, (1, 1)),
                pinned(F, 0, 1, (2, 2)),
                pinned(F, 10, 1, (0, 2)),
                pinned(F, 4, 1, (2, 0)),
                pinned(F, 4, 2, (0, 1)).ghost(),
            ],
            inherited_keys: &[(5, 2), (5, 0), (4, 0)],
        },
    ],
    halves: false,
    mean_tile_area: 41.569,
    way_in: &[3, 0],
};

// Spectres follow "A chiral aperiodic monotile" (the same authors, 2023). A cluster is seven of the
// last level's single spectres and one of its pairs, all mirrored; a pair lacks one of the seven.

/// The kind of cluster that grows from one spectre.
pub const SINGLE: usize = 0;
/// The kind of cluster that grows from two.
pub const PAIR: usize = 1;

const SPECTRE: &[Exact<12>] = &[
    Exact([0, 0, 0, 0]),
    Exact([1, 0, 0, 0]),
    Exact([2, 0, -1, 0]),
    Exact([2, 1, -1, 0]),
    Exact([2, 2, -1, -1]),
    Exact([2, 2, -2, -1]),
    Exact([3, 2, -3, -1]),
    Exact([3, 1, -3, -1]),
    Exact([3, 1, -3, -2]),
    Exact([2, 1, -3, -2]),
    Exact([1, 1, -2, -2]),
    Exact([0, 1, -1, -2]),
    Exact([0, 1, 0, -2]),
    Exact([0, 0, 0, -1]),
];

const fn spectre_parts(is_pair: bool) -> [Part<12>; 8] {
    [
        first(SINGLE, 0).mirrored(),
        pinned(SINGLE, -2, 1, (0, 3)).mirrored(),
        Part { is_ghost: is_pair, ..pinned(SINGLE, -2, 0, (1, 2)).mirrored() },
        pinned(SINGLE, -4, 1, (2, 3)).mirrored(),
        pinned(SINGLE, -6, 1, (3, 3)).mirrored(),
        pinned(SINGLE, -6, 0, (4, 2)).mirrored(),
        pinned(SINGLE, -8, 1, (5, 3)).mirrored(),
        pinned(PAIR, -4, 3, (6, 3)).mirrored(),
    ]
}

const SINGLE_SPECTRE: Kind<12> = Kind {
    outline: SPECTRE,
    tiles: &[Motion::new(false, 0)],
    keys: &[SPECTRE[3], SPECTRE[1], SPECTRE[13], SPECTRE[9]],
    parts: &spectre_parts(false),
    inherited_keys: &[(6, 2), (5, 1), (3, 2), (0, 1)],
};

/// Sides are 1 long.
pub static SPECTRES: Rules<12> = Rules {
    kinds: &[
        SINGLE_SPECTRE,
        Kind {
            tiles: &[
                Motion::new(false, 0),
                Motion { mirrored: false, turn: 1, shift: Exact([-1, -2, -1, 1]) },
            ],
            parts: &spectre_parts(true),
            ..SINGLE_SPECTRE
        },
    ],
    halves: false,
    mean_tile_area: 8.196,
    way_in: &[4, 7, 1],
};
