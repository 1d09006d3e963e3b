//! Every tiling that has a name.

use super::substitution::rules::{HATS, PENROSE_KITES, PENROSE_RHOMBS, SPECTRES};
use super::{Entry, Pattern, Periodic};

// Whole numbers stand in for roots. Corners are sums of them, so they match exactly whatever the
// values are, and the closeness of the ratios only decides how regular the polygons look.
const S: i64 = 1560;
/// √3 times `S`.
const R: i64 = 2702;
/// √2 times `S`.
const Q: i64 = 2206;
/// From the middle of a dodecagon to a side, where sides are `2 * R` long.
const A: i64 = 2 * R + 3 * S;
/// The same, where sides are `2 * S` long.
const B: i64 = 2 * S + R;
/// A corner of a square turned by 15 degrees is at (`H`, `D`).
const H: i64 = (R + S) / 2;
const D: i64 = (R - S) / 2;

pub(super) const KITES: Periodic = Periodic {
    turns: 6,
    lattice: (12, [6, 6]),
    middle: &[],
    faces: &[&[[0, 0], [6, 0], [6, 2], [3, 3]]],
    clustered: true,
    centres: &[[0, 0], [6, 0]],
};

pub(super) static ENTRIES: &[Entry] = &[
    Entry { name: "square", aliases: &["squares"], default_side: 10, pattern: Pattern::Square },
    Entry {
        name: "triangular",
        aliases: &["triangle", "triangles"],
        default_side: 10,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (12, [6, 6]),
            middle: &[],
            faces: &[&[[0, 0], [12, 0], [6, 6]]],
            clustered: false,
            centres: &[[0, 0], [6, 0]],
        }),
    },
    Entry {
        name: "hexagonal",
        aliases: &["hex", "hexagon", "hexagons", "honeycomb"],
        default_side: 9,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (12, [6, 6]),
            middle: &[[6, 2]],
            faces: &[],
            clustered: false,
            centres: &[[0, 0], [6, 0]],
        }),
    },
    Entry { name: "snowflake", aliases: &[], default_side: 10, pattern: Pattern::Snowflake },
    Entry {
        name: "penrose-rhombs",
        aliases: &["penrose", "p3"],
        default_side: 10,
        pattern: Pattern::Aperiodic(&PENROSE_RHOMBS),
    },
    Entry {
        name: "penrose-kites",
        aliases: &["penrose-kite-dart", "p2"],
        default_side: 10,
        pattern: Pattern::Aperiodic(&PENROSE_KITES),
    },
    Entry { name: "hats", aliases: &["hat"], default_side: 7, pattern: Pattern::Aperiodic(&HATS) },
    Entry {
        name: "spectres",
        aliases: &["spectre"],
        default_side: 7,
        pattern: Pattern::Aperiodic(&SPECTRES),
    },
    Entry {
        name: "altair",
        aliases: &[],
        default_side: 9,
        pattern: Pattern::Periodic(Periodic {
            turns: 4,
            lattice: (83854, [41927, 41927]),
            middle: &[[12071, -5000], [12071, 5000]],
            faces: &[
                &[[12071, -5000], [21659, -7840], [27867, 0], [21659, 7840], [12071, 5000]],
                &[
                    [12071, 5000],
                    [21659, 7840],
                    [24499, 17428],
                    [17428, 24499],
                    [7840, 21659],
                    [5000, 12071],
                ],
                &[
                    [34856, 0],
                    [41927, 7071],
                    [41927, 14060],
                    [34087, 20268],
                    [24499, 17428],
                    [21659, 7840],
                    [27867, 0],
                ],
                &[[34856, 0], [41927, 7071], [48998, 0], [41927, -7071]],
            ],
            clustered: false,
            centres: &[[0, 0], [41927, 0]],
        }),
    },
    Entry {
        name: "cairo",
        aliases: &["cairo-pentagonal"],
        default_side: 9,
        pattern: Pattern::Periodic(Periodic {
            turns: 4,
            lattice: (4 * R, [2 * R, 2 * R]),
            middle: &[],
            faces: &[&[[0, 0], [R, -S], [2 * R, 0], [2 * R - S, R], [S, R]]],
            clustered: false,
            centres: &[[R, R], [R, -R]],
        }),
    },
    Entry {
        name: "floret",
        aliases: &["floret-pentagonal"],
        default_side: 10,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (84, [42, 42]),
            middle: &[],
            faces: &[&[[0, 0], [36, -4], [48, 4], [42, 14], [24, 16]]],
            clustered: true,
            centres: &[[0, 0], [42, 0], [21, 21]],
        }),
    },
    Entry {
        name: "prismatic",
        aliases: &["prismatic-pentagonal"],
        default_side: 9,
        pattern: Pattern::Periodic(Periodic {
            turns: 2,
            lattice: (2 * R, [R, 2 * R + 3 * S]),
            middle: &[],
            faces: &[&[[0, 0], [2 * R, 0], [2 * R, R + S], [R, R + 2 * S], [0, R + S]]],
            clustered: false,
            centres: &[[0, 0], [R, 0]],
        }),
    },
    Entry {
        name: "kites",
        aliases: &["deltoidal-trihexagonal"],
        default_side: 10,
        pattern: Pattern::Periodic(KITES),
    },
    Entry {
        name: "rhombille",
        aliases: &[],
        default_side: 10,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (12, [6, 6]),
            middle: &[],
            faces: &[&[[0, 0], [6, -2], [12, 0], [6, 2]]],
            clustered: false,
            centres: &[[0, 0], [6, 0]],
        }),
    },
    Entry {
        name: "tetrakis",
        aliases: &["tetrakis-square"],
        default_side: 10,
        pattern: Pattern::Periodic(Periodic {
            turns: 4,
            lattice: (2, [0, 2]),
            middle: &[],
            faces: &[&[[0, 0], [1, -1], [1, 1]]],
            clustered: true,
            centres: &[[0, 0], [1, 1], [1, 0], [0, 1]],
        }),
    },
    Entry {
        name: "triakis",
        aliases: &["triakis-triangular"],
        default_side: 9,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (12, [6, 6]),
            middle: &[],
            faces: &[&[[6, 2], [0, 0], [12, 0]]],
            clustered: true,
            centres: &[[0, 0], [6, 0]],
        }),
    },
    Entry {
        name: "kisrhombille",
        aliases: &[],
        default_side: 10,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (12, [6, 6]),
            middle: &[],
            faces: &[&[[0, 0], [6, 0], [6, 2]], &[[0, 0], [6, 2], [3, 3]]],
            clustered: false,
            centres: &[[0, 0], [6, 0]],
        }),
    },
    Entry {
        name: "snub-square",
        aliases: &[],
        default_side: 9,
        pattern: Pattern::Periodic(Periodic {
            turns: 4,
            lattice: (4 * H, [2 * H, 2 * H]),
            middle: &[[H, -D]],
            faces: &[
                &[[2 * H + D, -H], [H, -D], [2 * H - D, H], [3 * H, D]],
                &[[-D, -H], [-H, D], [-H - S, -H]],
            ],
            clustered: false,
            centres: &[[H, H], [H, -H]],
        }),
    },
    Entry {
        name: "octagonal",
        aliases: &["truncated-square"],
        default_side: 8,
        pattern: Pattern::Periodic(Periodic {
            turns: 4,
            lattice: (2 * (S + Q), [0, 2 * (S + Q)]),
            middle: &[[S + Q, -S], [S + Q, S]],
            faces: &[&[[S + Q, S], [S + 2 * Q, S + Q], [S + Q, S + 2 * Q], [S, S + Q]]],
            clustered: false,
            centres: &[[0, 0], [S + Q, S + Q], [S + Q, 0], [0, S + Q]],
        }),
    },
    Entry {
        name: "kagome",
        aliases: &["trihexagonal"],
        default_side: 10,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (12, [6, 6]),
            middle: &[[6, 0]],
            faces: &[&[[6, 0], [9, 3], [3, 3]]],
            clustered: false,
            centres: &[[0, 0], [6, 0]],
        }),
    },
    Entry {
        name: "great-hexagonal",
        aliases: &["rhombitrihexagonal"],
        default_side: 9,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (2 * (3 * S + R), [3 * S + R, 3 * S + R]),
            middle: &[[3 * S, S]],
            faces: &[
                &[[3 * S, -S], [3 * S + 2 * R, -S], [3 * S + 2 * R, S], [3 * S, S]],
                &[[3 * S, S], [3 * S + 2 * R, S], [3 * S + R, S + R]],
            ],
            clustered: false,
            centres: &[[0, 0], [3 * S + R, 0]],
        }),
    },
    Entry {
        name: "dodecagonal",
        aliases: &["truncated-hexagonal"],
        default_side: 7,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (2 * A, [A, A]),
            middle: &[[A, -S], [A, S]],
            faces: &[&[[A, S], [A + R, S + R], [A - R, S + R]]],
            clustered: false,
            centres: &[[0, 0], [A, 0]],
        }),
    },
    Entry {
        name: "great-dodecagonal",
        aliases: &["truncated-trihexagonal"],
        default_side: 9,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (2 * (A + R), [A + R, A + R]),
            middle: &[[A, -S], [A, S]],
            faces: &[
                &[[A, -S], [A + 2 * R, -S], [A + 2 * R, S], [A, S]],
                &[
                    [A, S],
                    [A + 2 * R, S],
                    [A + 3 * R, S + R],
                    [A + 2 * R, S + 2 * R],
                    [A, S + 2 * R],
                    [A - R, S + R],
                ],
            ],
            clustered: false,
            centres: &[[0, 0], [A + R, 0]],
        }),
    },
    Entry {
        name: "great-great-dodecagonal",
        aliases: &[],
        default_side: 9,
        pattern: Pattern::Periodic(Periodic {
            turns: 6,
            lattice: (2 * (A + 3 * S), [A + 3 * S, A + 3 * S]),
            middle: &[[A, -S], [A, S]],
            faces: &[
                &[
                    [A, -S],
                    [A + 3 * S, -2 * S],
                    [A + 6 * S, -S],
                    [A + 6 * S, S],
                    [A + 3 * S, 2 * S],
                    [A, S],
                ],
                &[[A, S], [A + 3 * S, 2 * S], [A + 3 * S - R, 2 * S + R], [A - R, S + R]],
                &[[A + 3 * S, 2 * S], [A + 3 * S + R, 2 * S + R], [A + 3 * S - R, 2 * S + R]],
            ],
            clustered: false,
            centres: &[[0, 0], [A + 3 * S, 0]],
        }),
    },
    Entry {
        name: "compass-dodecagonal",
        aliases: &[],
        default_side: 8,
        pattern: Pattern::Periodic(Periodic {
            turns: 4,
            lattice: (2 * B, [0, 2 * B]),
            middle: &[[B, -S], [B, S], [B - S, B - S]],
            faces: &[
                &[[B, S], [B + S, B - S], [B - S, B - S]],
                &[[B - S, B - S], [B + S, B - S], [B + S, B + S], [B - S, B + S]],
            ],
            clustered: false,
            centres: &[[0, 0], [B, B], [B, 0], [0, B]],
        }),
    },
];
