//! A board for which a description is sought, and how far some tiles agree with it.

use std::collections::{HashMap, HashSet};

use takegaki_slitherlink::{Board, DotId};

use crate::loopy::grids::sketch::{Sketch, Spot};

/// Edges of one length differ by less than this in Loopy's whole coordinates.
const ROUNDING: f64 = 6.0;

/// A width and height, and the text before the `_`.
pub(crate) type Description = ([usize; 2], String);

/// Enough about a tile to tell the four grids apart.
#[derive(PartialEq)]
pub(crate) struct TileShape {
    pub(super) sides: usize,
    pub(super) is_equilateral: bool,
}

/// The board to be described.
pub(crate) struct Target {
    /// The corners of each face, sorted, and its number.
    pub(super) faces: HashMap<Vec<Spot>, usize>,
    /// The dots that faces surround.
    inland: HashSet<Spot>,
    /// The least and the greatest coordinates.
    pub(super) bounds: [Spot; 2],
    pub(in crate::loopy::grids) tile_shape: TileShape,
}

/// The faces of a target that some tiles give.
#[derive(Clone, Default)]
pub(super) struct Agreement {
    pub faces: usize,
    bits: Vec<u64>,
}

fn sorted(mut corners: Vec<Spot>) -> Vec<Spot> {
    corners.sort_unstable();
    corners
}

impl Target {
    /// `None` unless the board's coordinates and scale could be Loopy's.
    pub fn new(board: &Board) -> Option<Self> {
        let is_whole = |dot| {
            [board.point(dot).x, board.point(dot).y]
                .iter()
                .all(|at| at.fract() == 0.0 && at.abs() < 1e8)
        };
        let length = |edge| {
            let [a, b] = board.ends(edge).map(|dot| board.point(dot));
            ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)).sqrt()
        };
        let shortest = board.edges().map(length).reduce(f64::min)?;
        let longest = board.edges().map(length).reduce(f64::max)?;
        if !board.dots().all(is_whole) || shortest < 15.0 || longest > 160.0 {
            return None;
        }
        // The search is slow to fail, so a board is first held to what all four tilings share: one
        // number of sides, and two lengths of edge but for rounding.
        let sides = board.sides(board.faces().next()?).len();
        let is_usual = |length: f64| length < shortest + ROUNDING || length > longest - ROUNDING;
        if !board.edges().map(length).all(is_usual)
            || board.faces().any(|face| board.sides(face).len() != sides)
        {
            return None;
        }
        let tile_shape = TileShape { sides, is_equilateral: longest < 1.3 * shortest };
        let spot = |&dot: &DotId| [board.point(dot).x as i64, board.point(dot).y as i64];
        let rim: HashSet<Spot> = board.corners(board.outside()).iter().map(spot).collect();
        let corners = |face| sorted(board.corners(face).iter().map(spot).collect());
        let faces: HashMap<_, _> = board.faces().map(corners).zip(0..).collect();
        let is_inland = |spot: &Spot| !rim.contains(spot);
        // Trimming leaves no face that has every corner on the rim.
        if !faces.keys().all(|face| face.iter().any(is_inland)) {
            return None;
        }
        let inland = faces.keys().flatten().copied().filter(is_inland).collect();
        let extreme = |pick: fn(i64, i64) -> i64| {
            rim.iter().copied().reduce(|a, b| [pick(a[0], b[0]), pick(a[1], b[1])])
        };
        let bounds = [extreme(i64::min)?, extreme(i64::max)?];
        // Loopy's boards fill most of their rectangle, and each size tried costs its area.
        let area = (bounds[1][0] - bounds[0][0]) * (bounds[1][1] - bounds[0][1]);
        (area / 100_000 <= faces.len() as i64).then_some(Self { faces, inland, bounds, tile_shape })
    }

    /// Adds the faces that are among the tiles; `None` if another tile lies over the board.
    pub(super) fn agreement(
        &self,
        known: &Agreement,
        tiles: impl IntoIterator<Item = Vec<Spot>>,
    ) -> Option<Agreement> {
        let mut agreement = known.clone();
        agreement.bits.resize(self.faces.len().div_ceil(64), 0);
        for tile in tiles.into_iter().map(sorted) {
            if let Some(face) = self.faces.get(&tile) {
                let (word, bit) = (&mut agreement.bits[face / 64], 1 << (face % 64));
                agreement.faces += usize::from(*word & bit == 0);
                *word |= bit;
            } else if tile.iter().any(|corner| self.inland.contains(corner)) {
                return None;
            }
        }
        Some(agreement)
    }

    /// The sizes at which a strip could be trimmed to this board. There are none if it is not thin.
    pub fn strip_sizes(&self) -> Vec<[usize; 2]> {
        const THIN: usize = 5;
        let [near, far] = self.bounds;
        let size = [0, 1].map(|axis| ((far[axis] - near[axis]) as usize + 90) / 100);
        let [width, height] = size.map(|side| side.max(3));
        let longer = (0..4).flat_map(|more| [[width + more, height], [width, height + more]]);
        let sizes =
            longer.chain([[width + 1, height + 1], [width + 6, height], [width, height + 6]]);
        sizes.skip(1).filter(|size| size[0].min(size[1]) <= THIN).collect()
    }

    pub(super) fn has(&self, tile: &[Spot]) -> bool {
        self.faces.contains_key(&sorted(tile.to_vec()))
    }

    pub(super) fn is_among(&self, tiles: impl IntoIterator<Item = Vec<Spot>>) -> bool {
        self.agreement(&Agreement::default(), tiles).is_some_and(|it| it.faces == self.faces.len())
    }

    pub(super) fn is_exactly(&self, untrimmed: Sketch) -> bool {
        let sketch = untrimmed.trimmed();
        sketch.polygons().len() == self.faces.len() && self.is_among(sketch.polygons())
    }
}
