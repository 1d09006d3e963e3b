//! Spectres grids: a direction, a digit for each level, and a letter for the largest cluster.

use std::sync::LazyLock;

use takegaki_slitherlink::Point;
use takegaki_slitherlink::substitution::rules::{PAIR, SINGLE, SPECTRES};
use takegaki_slitherlink::substitution::{Cluster, Exact, Hierarchy, Motion, meets};

use super::{
    Aperiodic, Cause, Description, MALFORMED, Target, TileShape, Top, breadth_first, climb,
    is_between, scaled, search, sizes_from,
};
use crate::loopy::grids::sketch::{Sketch, Spot};

/// The part that each of Loopy's digits means.
const PARTS: [usize; 8] = [6, 5, 7, 4, 0, 1, 3, 2];
/// The digit of the part that is a pair, and of the one that a pair lacks.
const PAIR_DIGIT: usize = 2;
const MISSING_DIGIT: usize = 7;
/// Loopy's sides are √2 long, and at 45 degrees to ours.
const SLANT: Exact<12> = Exact([1, 0, 0, -1]);
const UNIT: i64 = 8;

static HIERARCHY: LazyLock<Hierarchy<12>> = LazyLock::new(|| Hierarchy::new(&SPECTRES));

pub(crate) struct Spectres;

/// x and y in halves, each as a whole number and a multiple of √3.
fn coordinates(corner: Exact<12>) -> [[i64; 2]; 2] {
    let Exact([a, b, c, d]) = corner * SLANT;
    [[2 * a + c, b], [2 * d + b, c]]
}

/// The least and greatest of each of the `coordinates`.
fn limits(size: [usize; 2]) -> [[i64; 2]; 2] {
    let [x, y] = size.map(|side| 7 * side as i64);
    [[-(x / 2), x - x / 2], [y / 2 - y, y / 2]]
}

fn spot(corner: Exact<12>, [x_limits, y_limits]: [[i64; 2]; 2]) -> Spot {
    let [x, y] = coordinates(corner).map(|at| scaled(at, 3.0, UNIT));
    [x - x_limits[0] * UNIT, y_limits[1] * UNIT - y]
}

fn outline(tile: Motion<12>) -> Vec<Exact<12>> {
    SPECTRES.kinds[SINGLE].outline.iter().map(|&corner| tile.apply(corner)).collect()
}

/// The first tile, and the largest cluster that the description gives.
fn locate(description: &str) -> Result<(Motion<12>, Top<12>), Cause> {
    let mut chars = description.chars();
    let direction = chars.next().and_then(|c| c.to_digit(12)).ok_or(MALFORMED)? as i32;
    // The letters name nine sorts of cluster, of which all but G have the same shape.
    let letter = chars.next_back().filter(|&c| "GDJLXPSFY".contains(c)).ok_or(MALFORMED)?;
    let digits: Option<Vec<_>> = chars.map(|c| c.to_digit(8).map(|digit| digit as usize)).collect();
    let digits = digits.ok_or(MALFORMED)?;
    let kind = |level: usize| {
        let is_pair = digits.get(level + 1).map_or(letter == 'G', |&digit| digit == PAIR_DIGIT);
        if is_pair { PAIR } else { SINGLE }
    };
    if (1..digits.len()).any(|level| digits[level] == MISSING_DIGIT && kind(level) == PAIR) {
        return Err(MALFORMED);
    }
    let within = digits
        .first()
        .and_then(|&tile| SPECTRES.kinds[kind(0)].tiles.get(tile))
        .ok_or(MALFORMED)?;
    let minus_root_3 = Exact([0, -2, 0, 1]);
    let shift = (SLANT * minus_root_3).turned(direction);
    let tile = Motion { mirrored: false, turn: direction, shift };
    let seed = Cluster { level: 0, kind: kind(0), motion: tile.after(&within.inverse()) };
    let steps = (1..digits.len()).map(|level| (kind(level), PARTS[digits[level]]));
    Ok((tile, climb(&HIERARCHY, seed, steps)?))
}

fn tiles_near(top: Top<12>, [x_limits, y_limits]: [[i64; 2]; 2]) -> Vec<Vec<Exact<12>>> {
    let meets = meets(
        [0, 1].map(|end| Point { x: x_limits[end] as f64 / 2.0, y: y_limits[end] as f64 / 2.0 }),
    );
    let meets_slanted =
        |Point { x, y }, radius| meets(Point { x: x + y, y: y - x }, radius * 2f64.sqrt());
    let mut tiles = Vec::new();
    let mut add = |_, tile| tiles.push(outline(tile));
    HIERARCHY.tiles_except(top.cluster, top.inner, &meets_slanted, &mut add);
    tiles
}

impl Aperiodic for Spectres {
    fn describe(&self, target: &Target) -> Option<Description> {
        search::outwards(self, target)
    }

    fn sketch(&self, description: &str, size: [usize; 2]) -> Result<Sketch, Cause> {
        let limits = limits(size);
        let (first, top) = locate(description)?;
        let tiles = tiles_near(top.cluster.into(), limits);
        let fits = |corner| {
            let [x, y] = coordinates(corner);
            is_between(x, 3.0, limits[0]) && is_between(y, 3.0, limits[1])
        };
        let first = outline(first);
        let mut sketch = Sketch::default();
        for visit in breadth_first(&tiles, [first[0], first[1]], fits)? {
            sketch.add(tiles[visit.tile].iter().map(|&corner| spot(corner, limits)));
        }
        Ok(sketch)
    }

    fn tile_shape(&self) -> TileShape {
        TileShape { sides: 14, is_equilateral: true }
    }

    fn sizes(&self, far: Spot) -> Vec<[usize; 2]> {
        sizes_from(far, 7 * UNIT, 6)
    }

    fn beginnings(&self) -> Vec<String> {
        (0..12)
            .flat_map(|direction| ["0D", "0G", "1G"].map(|tile| format!("{direction:X}{tile}")))
            .collect()
    }

    fn continuations(&self, description: &str) -> Vec<String> {
        let (start, letter) = description.split_at(description.len() - 1);
        let digits = (0..PARTS.len()).filter(|&digit| (digit == PAIR_DIGIT) == (letter == "G"));
        digits
            .flat_map(|digit| ['D', 'G'].map(|letter| format!("{start}{digit}{letter}")))
            .collect()
    }

    fn added_tiles(&self, description: &str, size: [usize; 2]) -> Result<Vec<Vec<Spot>>, Cause> {
        let (limits, (_, top)) = (limits(size), locate(description)?);
        let spots = |tile: Vec<_>| tile.into_iter().map(|corner| spot(corner, limits)).collect();
        Ok(tiles_near(top, limits).into_iter().map(spots).collect())
    }
}
