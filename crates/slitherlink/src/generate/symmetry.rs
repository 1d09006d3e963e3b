//! Which faces a turn or a mirror takes to which.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use crate::lists::Lists;
use crate::names::{self, UnknownName};
use crate::{Board, FaceId, Point};

/// A symmetry of the places that hold clues. The numbers in them, and the loop, are free.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry.
    #[default]
    None,
    /// A half turn.
    Rot180,
    /// A third of a turn.
    Rot120,
    /// A quarter turn.
    Rot90,
    /// A sixth of a turn.
    Rot60,
    /// Left mirrors right.
    LeftRight,
    /// Top mirrors bottom.
    TopBottom,
    /// Both of those mirrors.
    Mirrors,
    /// A mirror along the diagonal from the top left.
    Diagonal,
}

/// The rows of a matrix that moves points about the board's centre.
type Motion = [[f64; 2]; 2];

const SINE_60: f64 = 0.866_025_403_784_438_6;
const LEFT_RIGHT: Motion = [[-1.0, 0.0], [0.0, 1.0]];
const TOP_BOTTOM: Motion = [[1.0, 0.0], [0.0, -1.0]];
/// Centres match within this part of the shortest edge, which allows for rounded coordinates.
const TOLERANCE: f64 = 0.05;

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rot180,
        Self::Rot120,
        Self::Rot90,
        Self::Rot60,
        Self::LeftRight,
        Self::TopBottom,
        Self::Mirrors,
        Self::Diagonal,
    ];

    /// Its name on the command line, such as `rot180`.
    pub fn name(self) -> &'static str {
        self.describe().0
    }

    fn describe(self) -> (&'static str, &'static [Motion]) {
        match self {
            Self::None => ("none", &[]),
            Self::Rot180 => ("rot180", &[[[-1.0, 0.0], [0.0, -1.0]]]),
            Self::Rot120 => ("rot120", &[[[-0.5, -SINE_60], [SINE_60, -0.5]]]),
            Self::Rot90 => ("rot90", &[[[0.0, -1.0], [1.0, 0.0]]]),
            Self::Rot60 => ("rot60", &[[[0.5, -SINE_60], [SINE_60, 0.5]]]),
            Self::LeftRight => ("left-right", &[LEFT_RIGHT]),
            Self::TopBottom => ("top-bottom", &[TOP_BOTTOM]),
            Self::Mirrors => ("mirrors", &[LEFT_RIGHT, TOP_BOTTOM]),
            Self::Diagonal => ("diagonal", &[[[0.0, 1.0], [1.0, 0.0]]]),
        }
    }

    /// The sets of faces that hold clues together, if the board has this symmetry.
    pub fn partners(self, board: &Board) -> Option<Vec<Vec<FaceId>>> {
        let orbits = self.orbits(board)?;
        Some((0..orbits.len()).map(|orbit| orbits[orbit].to_vec()).collect())
    }

    pub(super) fn orbits(self, board: &Board) -> Option<Lists<FaceId>> {
        Self::joint_orbits(&[self], board)
    }

    /// The orbits under all of these symmetries at once.
    pub(super) fn joint_orbits(all: &[Self], board: &Board) -> Option<Lists<FaceId>> {
        let maps = all.iter().flat_map(|it| it.describe().1).map(|motion| images(board, motion));
        let maps: Vec<_> = maps.collect::<Option<_>>()?;
        let (mut orbits, mut is_met) = (Lists::default(), vec![false; board.face_count()]);
        let (mut orbit, mut pending) = (Vec::new(), Vec::new());
        for first in board.faces() {
            pending.push(first);
            while let Some(face) = pending.pop() {
                if !std::mem::replace(&mut is_met[face.index()], true) {
                    orbit.push(face);
                    pending.extend(maps.iter().map(|map| map[face.index()]));
                }
            }
            if !orbit.is_empty() {
                orbits.push(orbit.drain(..));
            }
        }
        Some(orbits)
    }
}

impl FromStr for Symmetry {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::find("symmetry", text, Self::ALL.iter().copied(), Self::name)
    }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The face that each face lands on, if all land on one with as many sides.
fn images(board: &Board, motion: &Motion) -> Option<Vec<FaceId>> {
    let centre_of = |face| mean(board.corners(face).iter().map(|&dot| board.point(dot)));
    let centres: Vec<_> = board.faces().map(centre_of).collect();
    let middle = mean(centres.iter().copied());
    let lengths = board.edges().map(|edge| {
        let [a, b] = board.ends(edge).map(|dot| board.point(dot));
        (a.x - b.x).abs().max((a.y - b.y).abs())
    });
    let reach = TOLERANCE * lengths.fold(f64::INFINITY, f64::min);
    let offset = |face: FaceId| {
        let centre = centres[face.index()];
        [(centre.x - middle.x) / reach, (centre.y - middle.y) / reach]
    };
    let bucket = |place: [f64; 2]| place.map(|along| along.round() as i64);
    let faces: HashMap<_, _> = board.faces().map(|face| (bucket(offset(face)), face)).collect();
    let image = |face| {
        let [x, y] = offset(face);
        let [x, y] = bucket(motion.map(|row| row[0] * x + row[1] * y));
        let near = |along: i64| [0, -1, 1].map(|step| along.saturating_add(step));
        let mut buckets = near(x).into_iter().flat_map(|x| near(y).map(|y| [x, y]));
        let image = buckets.find_map(|bucket| faces.get(&bucket).copied())?;
        (board.sides(image).len() == board.sides(face).len()).then_some(image)
    };
    board.faces().map(image).collect()
}

fn mean(points: impl ExactSizeIterator<Item = Point>) -> Point {
    let count = points.len() as f64;
    let (x, y) = points.fold((0.0, 0.0), |(x, y), point| (x + point.x, y + point.y));
    Point { x: x / count, y: y / count }
}
