//! Loopy's Penrose, Hats and Spectres grids.
//!
//! The description in a game ID is the address of one tile: which part it is of its cluster, which
//! part that is of the next, and so on outwards. That fixes the tiling all round it, and the board
//! is the tiles within a rectangle.

mod hats;
mod old_penrose;
mod penrose;
mod search;
mod spectres;
mod target;

use rustc_hash::FxHashMap;
use takegaki_slitherlink::substitution::{Cluster, Exact, Hierarchy};

pub(super) use hats::Hats;
pub(super) use penrose::{PENROSE_KITES, PENROSE_RHOMBS};
pub(super) use spectres::Spectres;
pub(super) use target::Target;
use target::{Description, TileShape};

use super::sketch::{Sketch, Spot, steps};

/// What is wrong with a description, worded to follow it in a sentence.
type Cause = &'static str;

const MALFORMED: Cause = "is not one that Loopy writes";
const TOO_SHORT: Cause = "is too short for a board of this size";

pub(super) trait Aperiodic: Sync {
    /// The tiles within the rectangle, in Loopy's order.
    fn sketch(&self, description: &str, size: [usize; 2]) -> Result<Sketch, Cause>;

    fn tile_shape(&self) -> TileShape;

    /// The sizes at which a board could reach just as far right and down as `far`.
    fn sizes(&self, far: Spot) -> Vec<[usize; 2]>;

    /// Every description of one tile. Some may be malformed.
    fn beginnings(&self) -> Vec<String>;

    /// Enough of the `beginnings` to reach every board of this size.
    fn seeds(&self, _size: [usize; 2]) -> Vec<String> {
        self.beginnings()
    }

    /// Every way to take a description one level further out. Some may be malformed.
    fn continuations(&self, description: &str) -> Vec<String>;

    /// The tiles in or near the rectangle that a description fixes, in any order. Those of the
    /// description that it continues are left out.
    fn added_tiles(&self, description: &str, size: [usize; 2]) -> Result<Vec<Vec<Spot>>, Cause>;

    /// Whether a description, whose board has more than this many faces, leaves no hope of a smaller
    /// one. It is so unless `sketch` makes up the levels that a description lacks.
    fn rules_out(&self, _description: &str, _size: [usize; 2], _faces: usize) -> bool {
        true
    }

    /// Endless descriptions, the same every time, for a grid that can be so thin that trimming cuts
    /// it into pieces.
    fn samples(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }

    /// A size and a description that give exactly the target.
    fn describe(&self, target: &Target) -> Option<Description>;
}

/// A trimmed patch of this size that has faces, and is the same every time.
pub(super) fn any_patch(grid: &dyn Aperiodic, size: [usize; 2]) -> Option<Sketch> {
    const LEVELS: usize = 60;
    let mut beginnings = grid.beginnings().into_iter().filter(|start| is_sound(grid, start));
    beginnings.find_map(|mut description| {
        for level in 0..LEVELS {
            if let Ok(sketch) = grid.sketch(&description, size) {
                return Some(sketch.trimmed()).filter(|sketch| sketch.polygons().len() > 0);
            }
            let mut longer = grid.continuations(&description);
            longer.retain(|description| is_sound(grid, description));
            // The same choice at each level could leave the board on a cluster's rim for ever.
            description = longer.swap_remove((level * level / 3).checked_rem(longer.len())?);
        }
        None
    })
}

fn is_sound(grid: &dyn Aperiodic, description: &str) -> bool {
    grid.added_tiles(description, [1, 1]).is_ok()
}

/// The sizes from the least that holds `far` to a few more, as the rim may have been trimmed.
fn sizes_from(far: Spot, unit: i64, least: i64) -> Vec<[usize; 2]> {
    let [width, height] = far.map(|at| (at / unit).max(least) as usize);
    (0..36).map(|more| [width + more % 6, height + more / 6]).collect()
}

/// The largest cluster of an address.
#[derive(Clone, Copy)]
struct Top<const N: i32> {
    cluster: Cluster<N>,
    /// Which part of it the level below is.
    inner: Option<usize>,
}

impl<const N: i32> From<Cluster<N>> for Top<N> {
    fn from(cluster: Cluster<N>) -> Self {
        Self { cluster, inner: None }
    }
}

impl<const N: i32> Top<N> {
    fn within(self, hierarchy: &Hierarchy<N>, kind: usize, index: usize) -> Option<Self> {
        Some(Self { cluster: hierarchy.whole(self.cluster, kind, index)?, inner: Some(index) })
    }
}

/// Follows an address outwards, as far as any board can reach. Each step is the kind of the next
/// cluster, and which part of it the last one is.
fn climb<const N: i32>(
    hierarchy: &Hierarchy<N>,
    seed: Cluster<N>,
    steps: impl Iterator<Item = (usize, usize)>,
) -> Result<Top<N>, Cause> {
    let step = |top: Top<N>, (kind, index)| top.within(hierarchy, kind, index).ok_or(MALFORMED);
    steps.take(hierarchy.top_level()).try_fold(seed.into(), step)
}

/// A whole number plus a whole multiple of a square root, scaled and rounded as Loopy does.
fn scaled([whole, multiple]: [i64; 2], root_of: f64, unit: i64) -> i64 {
    whole * unit + ((multiple * unit) as f64 * root_of.sqrt()).round() as i64
}

/// Whether such a number is from `low` to `high`. It is whole or far from whole, so floats will do.
fn is_between([whole, multiple]: [i64; 2], root_of: f64, [low, high]: [i64; 2]) -> bool {
    (low as f64..=high as f64).contains(&(whole as f64 + multiple as f64 * root_of.sqrt()))
}

/// A tile as the search comes to it.
struct Visit {
    tile: usize,
    /// The tile across each side, if that is within the rectangle and the search had reached it.
    known: Vec<Option<usize>>,
}

/// Searches breadth first from the tile whose first side is `start`, through those that `fit`.
fn breadth_first<const N: i32>(
    tiles: &[Vec<Exact<N>>],
    start: [Exact<N>; 2],
    fits: impl Fn(Exact<N>) -> bool,
) -> Result<Vec<Visit>, Cause> {
    let sides =
        tiles.iter().enumerate().flat_map(|(tile, at)| steps(at).map(move |side| (side, tile)));
    let owners: FxHashMap<_, _> = sides.collect();
    let fits = |tile: usize| tiles[tile].iter().all(|&corner| fits(corner));
    let mut queue: Vec<usize> =
        owners.get(&start).copied().filter(|&tile| fits(tile)).into_iter().collect();
    let mut is_reached = vec![false; tiles.len()];
    queue.iter().for_each(|&tile| is_reached[tile] = true);
    let mut visits = Vec::new();
    while let Some(&tile) = queue.get(visits.len()) {
        let mut known = Vec::new();
        for [from, to] in steps(&tiles[tile]) {
            let other = *owners.get(&[to, from]).ok_or(TOO_SHORT)?;
            known.push(is_reached[other].then_some(other));
            if !is_reached[other] && fits(other) {
                is_reached[other] = true;
                queue.push(other);
            }
        }
        visits.push(Visit { tile, known });
    }
    Ok(visits)
}
