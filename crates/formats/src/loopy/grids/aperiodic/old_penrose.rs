//! Penrose grids as Loopy wrote them until 2023: `G`, then x, y and an angle.
//!
//! One large triangle is turned by the angle and subdivided, and the board is the tiles within a
//! rectangle round (x, y), in the order that the subdivision makes them.

use std::collections::HashSet;

use takegaki_slitherlink::Point;
use takegaki_slitherlink::substitution::rules::{DART, KITE, OVER_PHI, PHI, THIN};
use takegaki_slitherlink::substitution::{Cluster, Exact, Hierarchy, Motion, meets};

use super::target::Agreement;
use super::{Cause, Description, MALFORMED, Target};
use crate::loopy::grids::sketch::{Sketch, Spot};

/// The kites and darts, or the rhombs.
pub(super) struct Shapes<'a> {
    pub hierarchy: &'a Hierarchy<10>,
    /// Makes the longest side 1.
    pub scale: Exact<10>,
    /// The length of the longest side.
    pub side: f64,
}

/// Loopy's coordinates. Its sines have seven digits, and which tiles fit can depend on that.
fn spot(Exact([a, b, c, d]): Exact<10>) -> Spot {
    let x = (a + d) as f64 * 0.5877852 + (b + c) as f64 * 0.9510565;
    let y = (a - d) as f64 * 0.8090169 + (b - c) as f64 * 0.3090169;
    [x, y].map(|at| at.round() as i64)
}

pub(super) fn sketch(grid: &Shapes, numbers: &str, size: [usize; 2]) -> Result<Sketch, Cause> {
    let numbers: Result<Vec<i32>, _> = numbers.split(',').map(str::parse).collect();
    let Ok(&[x, y, angle @ 0..360]) = numbers.as_deref() else { return Err(MALFORMED) };
    let subdivision = Subdivision { grid, size, angle };
    if angle % 36 != 0 || f64::from(x).hypot(f64::from(y)) > subdivision.radius() - diagonal(size) {
        return Err(MALFORMED);
    }
    let (centre, reach) = ([x, y].map(i64::from), size.map(|side| 50 * side as i64));
    Ok(subdivision.tiles_within(centre, reach))
}

fn diagonal([width, height]: [usize; 2]) -> f64 {
    ((width * width + height * height) as f64).sqrt()
}

fn is_within(corners: &[Spot], centre: Spot, reach: Spot) -> bool {
    corners.iter().all(|at| (0..2).all(|axis| (at[axis] - centre[axis]).abs() <= reach[axis]))
}

/// The triangle for a board of this size, turned by an angle in degrees.
struct Subdivision<'a> {
    grid: &'a Shapes<'a>,
    size: [usize; 2],
    angle: i32,
}

impl Subdivision<'_> {
    /// The triangle holds a circle of this radius round the origin.
    fn radius(&self) -> f64 {
        self.grid.side * 3.11 * diagonal(self.size)
    }

    fn tiles_within(&self, centre: Spot, reach: Spot) -> Sketch {
        let Self { grid, angle, .. } = *self;
        let (mut side, mut level, mut unit) = (grid.side, 0, grid.scale);
        while side * 0.22426 < self.radius() {
            (side, level, unit) = (side * PHI.point().x, level + 1, unit * OVER_PHI);
        }
        // Loopy's axes are 4 steps round from ours, and the other way about.
        let (turn, side) = (-angle / 36, Exact([side as i64, 0, 0, 0]));
        let apex = (Exact([0, -1, -1, 0]) * OVER_PHI * OVER_PHI * side).turned(turn);
        let place = |corner: Exact<10>| spot(apex + (corner * unit * side).turned(4));

        let hierarchy = grid.hierarchy;
        let is_kites = grid.scale == OVER_PHI;
        let (kind, apex_key, motion) = if is_kites {
            (KITE, 0, Motion::new(false, turn - 3))
        } else {
            (THIN, 2, Motion::new(false, turn))
        };
        let motion = motion.taking(hierarchy.key(level, kind, apex_key), Exact::ZERO);

        let (origin, length) = (spot(apex), grid.side * grid.scale.point().x);
        let window = [-1, 1].map(|sign| {
            let from_origin = |axis: usize| {
                (origin[axis] - centre[axis]) as f64
                    + sign as f64 * (reach[axis] as f64 * 1.02 + 4.0)
            };
            Point { x: from_origin(1) / length, y: from_origin(0) / length }
        });
        let mut sketch = Sketch::default();
        hierarchy.tiles(Cluster { level, kind, motion }, &meets(window), &mut |kind, half| {
            if half.mirrored == (is_kites && kind == DART) {
                let tile = Motion { mirrored: false, ..half };
                let mut corners: Vec<_> = hierarchy.rules.kinds[kind]
                    .outline
                    .iter()
                    .map(|&at| place(tile.apply(at)))
                    .collect();
                corners.rotate_left(usize::from(!is_kites && kind == THIN));
                if is_within(&corners, centre, reach) {
                    sketch.add(corners);
                }
            }
        });
        sketch
    }
}

/// The tiling depends only on the angle and, in steps, on the size. Once those are found, any
/// rectangle will do that holds the target and takes in nothing more.
pub(super) fn describe(grid: &Shapes, target: &Target) -> Option<Description> {
    const TRIES: i64 = 12;
    let [near, far] = target.bounds;
    let least = [0, 1].map(|axis| ((far[axis] - near[axis]) as usize).div_ceil(100).max(3));
    let sizes = (0..16).map(|more| [least[0] + more % 4, least[1] + more / 4]);
    let middle = [0, 1].map(|axis| near[axis].midpoint(far[axis]));
    // Sets of tiles round the target that trimming does not remove. Nor would it with more tiles.
    let mut too_many: Vec<HashSet<Vec<Spot>>> = Vec::new();
    for (size, angle) in sizes.flat_map(|size| (0..360).step_by(36).map(move |angle| (size, angle)))
    {
        let subdivision = Subdivision { grid, size, angle };
        let sample = subdivision.tiles_within(middle, [250, 250]);
        if target.agreement(&Agreement::default(), sample.polygons()).is_none_or(|it| it.faces == 0)
        {
            continue;
        }
        let reach = size.map(|side| 50 * side as i64);
        let sweep = [0, 1].map(|axis| 2 * reach[axis] - (far[axis] - near[axis]) / 2 + 1);
        let mut nearby: Vec<_> = subdivision.tiles_within(middle, sweep).polygons().collect();
        if !target.is_among(nearby.iter().cloned()) {
            continue;
        }
        nearby.retain(|tile| !target.has(tile));
        for tries in (0..=TRIES).flat_map(|x| (0..=TRIES).map(move |y| [x, y])) {
            let centre @ [x, y] = [0, 1].map(|axis| {
                let (low, high) = (far[axis] - reach[axis], near[axis] + reach[axis]);
                low + (high - low) * tries[axis] / TRIES
            });
            let others = nearby.iter().filter(|tile| is_within(tile, centre, reach));
            let others: HashSet<_> = others.cloned().collect();
            if too_many.iter().any(|known| known.is_subset(&others)) {
                continue;
            }
            let numbers = format!("{x},{y},{angle}");
            let Ok(sketch) = sketch(grid, &numbers, size) else { continue };
            if target.is_exactly(sketch) {
                return Some((size, format!("G{numbers}")));
            }
            too_many.push(others);
        }
    }
    None
}
