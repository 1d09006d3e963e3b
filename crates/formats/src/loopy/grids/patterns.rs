//! The faces of Loopy's periodic grids, in its order and its whole-number coordinates.

use super::periodic::{Pattern, Place};
use super::sketch::Spot;

const DODECAGON: &[Spot] = &[
    [15, -56],
    [41, -41],
    [56, -15],
    [56, 15],
    [41, 41],
    [15, 56],
    [-15, 56],
    [-41, 41],
    [-56, 15],
    [-56, -15],
    [-41, -41],
    [-15, -56],
];

pub(super) const SQUARES: Pattern = Pattern {
    step: [20, 20],
    stagger: [0, 0],
    passes: &[&[(|_| true, &[[0, 0], [20, 0], [20, 20], [0, 20]])]],
};

pub(super) const HONEYCOMB: Pattern = Pattern {
    step: [45, 52],
    stagger: [0, 26],
    passes: &[&[(|_| true, &[[-15, -26], [15, -26], [30, 0], [15, 26], [-15, 26], [-30, 0]])]],
};

pub(super) const SNUB_SQUARE: Pattern = Pattern {
    step: [41, 41],
    stagger: [0, 0],
    passes: &[&[
        (|at| at.odd_x != at.odd_y, &[[15, 0], [41, 15], [26, 41], [0, 26]]),
        (|at| at.odd_x == at.odd_y, &[[26, 0], [41, 26], [15, 41], [0, 15]]),
        (|at| at.left && at.odd_x != at.odd_y, &[[15, 0], [0, 26], [-15, 0]]),
        (|at| at.left && at.odd_x == at.odd_y, &[[0, 15], [15, 41], [-15, 41]]),
        (|at| at.up && at.odd_x != at.odd_y, &[[15, 0], [41, -15], [41, 15]]),
        (|at| at.up && at.odd_x == at.odd_y, &[[0, -15], [26, 0], [0, 15]]),
    ]],
};

pub(super) const CAIRO: Pattern = Pattern {
    step: [62, 62],
    stagger: [0, 0],
    passes: &[&[
        (|at| at.up && at.odd_x != at.odd_y, &[[14, -31], [48, -31], [62, 0], [31, 14], [0, 0]]),
        (|at| at.up && at.odd_x == at.odd_y, &[[0, 0], [31, -14], [62, 0], [48, 31], [14, 31]]),
        (|at| at.left && at.odd_x != at.odd_y, &[[0, 0], [31, 14], [31, 48], [0, 62], [-14, 31]]),
        (|at| at.left && at.odd_x == at.odd_y, &[[0, 0], [14, 31], [0, 62], [-31, 48], [-31, 14]]),
    ]],
};

pub(super) const GREAT_HEXAGONAL: Pattern = Pattern {
    step: [71, 82],
    stagger: [0, 41],
    passes: &[&[
        (|_| true, &[[-15, -26], [15, -26], [30, 0], [15, 26], [-15, 26], [-30, 0]]),
        (|at| at.down, &[[-15, 26], [15, 26], [15, 56], [-15, 56]]),
        (|at| at.right && (!at.odd_x || at.down), &[[30, 0], [56, 15], [41, 41], [15, 26]]),
        (|at| at.left && (!at.odd_x || at.down), &[[-30, 0], [-15, 26], [-41, 41], [-56, 15]]),
        (|at| at.right && at.down, &[[15, 26], [41, 41], [15, 56]]),
        (|at| at.left && at.down, &[[-15, 26], [-15, 56], [-41, 41]]),
    ]],
};

pub(super) const OCTAGONAL: Pattern = Pattern {
    step: [99, 99],
    stagger: [0, 0],
    passes: &[&[
        (|_| true, &[[29, 0], [70, 0], [99, 29], [99, 70], [70, 99], [29, 99], [0, 70], [0, 29]]),
        (|at| at.left && at.up, &[[0, -29], [29, 0], [0, 29], [-29, 0]]),
    ]],
};

pub(super) const KITES: Pattern = Pattern {
    step: [104, 90],
    stagger: [52, 0],
    passes: &[&[
        (|_| true, &[[0, 0], [52, 0], [52, 30], [26, 45]]),
        (|_| true, &[[0, 0], [26, 45], [0, 60], [-26, 45]]),
        (|_| true, &[[0, 0], [-26, 45], [-52, 30], [-52, 0]]),
        (|_| true, &[[0, 0], [-52, 0], [-52, -30], [-26, -45]]),
        (|_| true, &[[0, 0], [-26, -45], [0, -60], [26, -45]]),
        (|_| true, &[[0, 0], [26, -45], [52, -30], [52, 0]]),
    ]],
};

/// Columns that start high have no flower in the last row, unless there is only one row or column.
const HAS_FLOWER: fn(&Place) -> bool = |at| at.odd_x || at.down || !at.up || !(at.left || at.right);

pub(super) const FLORET: Pattern = Pattern {
    step: [315, -364],
    stagger: [0, 182],
    passes: &[&[
        (HAS_FLOWER, &[[0, 0], [-30, 156], [30, 208], [105, 182], [120, 104]]),
        (HAS_FLOWER, &[[0, 0], [120, 104], [195, 78], [210, 0], [150, -52]]),
        (HAS_FLOWER, &[[0, 0], [150, -52], [165, -130], [105, -182], [30, -156]]),
        (HAS_FLOWER, &[[0, 0], [30, -156], [-30, -208], [-105, -182], [-120, -104]]),
        (HAS_FLOWER, &[[0, 0], [-120, -104], [-195, -78], [-210, 0], [-150, 52]]),
        (HAS_FLOWER, &[[0, 0], [-150, 52], [-165, 130], [-105, 182], [-30, 156]]),
    ]],
};

pub(super) const DODECAGONAL: Pattern = Pattern {
    step: [112, 97],
    stagger: [56, 0],
    passes: &[&[
        (|_| true, DODECAGON),
        (
            |at| at.down && (at.right || !at.odd_y) && (at.left || at.odd_y),
            &[[15, 56], [0, 82], [-15, 56]],
        ),
        (
            |at| at.up && (at.right || !at.odd_y) && (at.left || at.odd_y),
            &[[-15, -56], [0, -82], [15, -56]],
        ),
    ]],
};

pub(super) const GREAT_DODECAGONAL: Pattern = Pattern {
    step: [142, 123],
    stagger: [71, 0],
    passes: &[&[
        (|_| true, DODECAGON),
        (
            |at| at.down && (at.right || !at.odd_y) && (at.left || at.odd_y),
            &[[15, 56], [30, 82], [15, 108], [-15, 108], [-30, 82], [-15, 56]],
        ),
        (
            |at| at.up && (at.right || !at.odd_y) && (at.left || at.odd_y),
            &[[-15, -56], [-30, -82], [-15, -108], [15, -108], [30, -82], [15, -56]],
        ),
        (|at| at.right, &[[56, -15], [86, -15], [86, 15], [56, 15]]),
        (|at| at.up && (at.right || !at.odd_y), &[[15, -56], [30, -82], [56, -67], [41, -41]]),
        (|at| at.up && (at.left || at.odd_y), &[[-41, -41], [-56, -67], [-30, -82], [-15, -56]]),
    ]],
};

pub(super) const GREAT_GREAT_DODECAGONAL: Pattern = Pattern {
    step: [164, 142],
    stagger: [82, 0],
    passes: &[&[
        (|_| true, DODECAGON),
        (
            |at| at.up && (at.right || !at.odd_y),
            &[[67, -86], [67, -56], [41, -41], [15, -56], [15, -86], [41, -101]],
        ),
        (|at| at.right, &[[108, -15], [108, 15], [82, 30], [56, 15], [56, -15], [82, -30]]),
        (
            |at| at.down && (at.right || !at.odd_y),
            &[[67, 56], [67, 86], [41, 101], [15, 86], [15, 56], [41, 41]],
        ),
        (|at| at.up && at.right, &[[67, -56], [82, -30], [56, -15], [41, -41]]),
        (|at| at.down && at.right, &[[82, 30], [67, 56], [41, 41], [56, 15]]),
        (
            |at| at.down && (at.right || !at.odd_y) && (at.left || at.odd_y),
            &[[15, 56], [15, 86], [-15, 86], [-15, 56]],
        ),
        (|at| at.left && at.down, &[[-56, 15], [-41, 41], [-67, 56], [-82, 30]]),
        (|at| at.left && at.up, &[[-41, -41], [-56, -15], [-82, -30], [-67, -56]]),
        (
            |at| at.up && (at.right || !at.odd_y) && (at.left || at.odd_y),
            &[[15, -86], [15, -56], [-15, -56], [-15, -86]],
        ),
        (|at| at.up && at.right, &[[97, -56], [82, -30], [67, -56]]),
        (|at| at.down && at.right, &[[97, 56], [67, 56], [82, 30]]),
    ]],
};

pub(super) const KAGOME: Pattern = Pattern {
    step: [60, 52],
    stagger: [30, 0],
    passes: &[&[
        (|_| true, &[[15, -26], [30, 0], [15, 26], [-15, 26], [-30, 0], [-15, -26]]),
        (|at| at.right || (!at.odd_y && at.up), &[[45, -26], [30, 0], [15, -26]]),
        (|at| at.right || (!at.odd_y && at.down), &[[45, 26], [15, 26], [30, 0]]),
        (|at| !at.left && at.odd_y, &[[-15, -26], [-30, 0], [-45, -26]]),
        (|at| !at.left && at.odd_y && at.down, &[[-15, 26], [-45, 26], [-30, 0]]),
    ]],
};

pub(super) const COMPASS_DODECAGONAL: Pattern = Pattern {
    step: [112, 112],
    stagger: [0, 0],
    passes: &[&[
        (|_| true, DODECAGON),
        (|at| at.right && at.down, &[[56, 15], [71, 41], [41, 41]]),
        (|at| at.right && at.down, &[[97, 56], [71, 71], [71, 41]]),
        (|at| at.right && at.down, &[[71, 71], [56, 97], [41, 71]]),
        (|at| at.right && at.down, &[[41, 41], [41, 71], [15, 56]]),
        (|at| at.right && at.down, &[[71, 41], [71, 71], [41, 71], [41, 41]]),
    ]],
};

pub(super) const OLD_TRIANGULAR: Pattern = Pattern {
    step: [30, 26],
    stagger: [0, 0],
    passes: &[&[
        (|at| !at.odd_y, &[[0, 0], [30, 0], [15, 26]]),
        (|at| !at.odd_y, &[[30, 0], [45, 26], [15, 26]]),
        (|at| at.odd_y, &[[15, 0], [30, 26], [0, 26]]),
        (|at| at.odd_y, &[[15, 0], [45, 0], [30, 26]]),
    ]],
};

/// Each row is one pass of the triangles that point one way, and one of those that point the other.
pub(super) const TRIANGULAR: Pattern = Pattern {
    step: [30, 26],
    stagger: [0, 0],
    passes: &[
        &[
            (|at| !at.odd_y && (at.down || at.left), &[[0, 26], [15, 0], [30, 26]]),
            (|at| !at.odd_y && at.down && !at.right, &[[30, 26], [45, 0], [60, 26]]),
            (|at| at.odd_y, &[[0, 0], [30, 0], [15, 26]]),
            (|at| at.odd_y && !at.right, &[[30, 0], [60, 0], [45, 26]]),
        ],
        &[
            (|at| !at.odd_y, &[[15, 0], [45, 0], [30, 26]]),
            (|at| at.odd_y, &[[15, 26], [30, 0], [45, 26]]),
        ],
    ],
};
