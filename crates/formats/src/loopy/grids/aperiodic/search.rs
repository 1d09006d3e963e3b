//! Finds a description for a board that has Loopy's own coordinates, so that it can be written.
//!
//! A board does not keep the description that it came from, and many give the same board. One is
//! found by growing addresses a level at a time, and keeping those that agree most with the board.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use takegaki_slitherlink::{Board, DotId};

use super::{Aperiodic, TileShape};
use crate::loopy::grids::sketch::{Sketch, Spot};

/// How many addresses each pass keeps at each level. The first nearly always succeeds.
const BEAMS: [usize; 3] = [20, 150, 1000];
/// A pass ends after this many levels that cover no more of the board.
const MOST_IDLE_LEVELS: usize = 6;
/// An address that fixes this many tiles, none of them on the board, is given up.
const MOST_STRAYS: usize = 40;
/// A pass also ends after this many boards that hold the target and more, divided by the sides of a
/// tile. A board that lacks a cell has endless such, and one that is Loopy's meets far fewer.
const NEAR_MISS_SIDES: usize = 1600;
/// Edges of one length differ by less than this in Loopy's whole coordinates.
const ROUNDING: f64 = 6.0;

/// A width and height, and the text before the `_`.
pub(crate) type Description = ([usize; 2], String);

/// The board to be described.
pub(crate) struct Target {
    /// The corners of each face, sorted, and its number.
    faces: HashMap<Vec<Spot>, usize>,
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

/// A description that may yet grow into the target's.
#[derive(Default)]
struct Candidate {
    size: [usize; 2],
    text: String,
    agreement: Agreement,
    /// How many tiles it fixes.
    fixed: usize,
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

pub(super) fn outwards(grid: &(impl Aperiodic + ?Sized), target: &Target) -> Option<Description> {
    let [near, _] = target.bounds;
    // The rectangle starts at the origin.
    if near.iter().any(|at| !(-100..1000).contains(at)) {
        return None;
    }
    BEAMS.into_iter().find_map(|beam| pass(grid, target, beam))
}

fn pass(grid: &(impl Aperiodic + ?Sized), target: &Target, beam: usize) -> Option<Description> {
    let sizes = grid.sizes(target.bounds[1]).into_iter();
    let mut parents: Vec<_> =
        sizes.map(|size| Candidate { size, ..Candidate::default() }).collect();
    let (faces, mut chances) = (target.faces.len(), NEAR_MISS_SIDES / target.tile_shape.sides);
    let (mut record, mut idle_levels) = (0, 0);
    while idle_levels < MOST_IDLE_LEVELS {
        let mut kept = Vec::new();
        for Candidate { size, text, agreement, fixed } in parents {
            let is_first = text.is_empty();
            for text in if is_first { grid.seeds(size) } else { grid.continuations(&text) } {
                let Ok(tiles) = grid.added_tiles(&text, size) else { continue };
                let (has_grown, fixed) = (!tiles.is_empty(), fixed + tiles.len());
                let Some(agreement) = target.agreement(&agreement, tiles) else { continue };
                if has_grown
                    && agreement.faces == faces
                    && let Ok(sketch) = grid.sketch(&text, size)
                {
                    if target.is_exactly(sketch) {
                        return Some((size, text));
                    }
                    chances = chances.checked_sub(1)?;
                    if grid.rules_out(&text, size, faces) {
                        continue;
                    }
                }
                if agreement.faces > 0 || fixed < MOST_STRAYS {
                    kept.push(Candidate { size, text, agreement, fixed });
                }
            }
            if kept.len() > 2 * beam {
                keep_best(&mut kept, beam);
            }
        }
        keep_best(&mut kept, beam);
        let best = kept.first()?.agreement.faces;
        (record, idle_levels) = if best > record { (best, 0) } else { (record, idle_levels + 1) };
        parents = kept;
    }
    None
}

fn keep_best(candidates: &mut Vec<Candidate>, count: usize) {
    candidates.sort_by_key(|candidate| Reverse(candidate.agreement.faces));
    candidates.truncate(count);
}
