//! Penrose grids: a digit for a direction, one for a corner, then a letter for each level.

use std::sync::LazyLock;

use takegaki_slitherlink::Point;
use takegaki_slitherlink::substitution::{Cluster, Exact, Hierarchy, Motion, meets, rules};

use super::{Aperiodic, Cause, Description, MALFORMED, Target, TileShape, old_penrose, search};
use super::{Top, breadth_first, is_between, scaled, sizes_from};
use crate::loopy::grids::sketch::{Sketch, Spot};

pub(crate) struct Penrose {
    hierarchy: LazyLock<Hierarchy<10>>,
    /// The letters for each kind of half tile, as it is and mirrored.
    letters: [[char; 2]; 2],
    /// The keys of each kind, anticlockwise from the triangle's base.
    corners: [[usize; 3]; 2],
    /// Makes the longest side 1.
    scale: Exact<10>,
    /// Loopy's lengths for the two units of `coordinates`.
    units: [i64; 2],
    /// The length of the longest side in the old form.
    old_side: f64,
}

pub(crate) static PENROSE_KITES: Penrose = Penrose {
    hierarchy: LazyLock::new(|| Hierarchy::new(&rules::PENROSE_KITES)),
    letters: [['A', 'B'], ['V', 'U']],
    corners: [[1, 2, 0], [2, 0, 1]],
    scale: rules::OVER_PHI,
    units: [37, 44],
    old_side: 150.0,
};

pub(crate) static PENROSE_RHOMBS: Penrose = Penrose {
    hierarchy: LazyLock::new(|| Hierarchy::new(&rules::PENROSE_RHOMBS)),
    letters: [['X', 'Y'], ['C', 'D']],
    corners: [[0, 1, 2]; 2],
    scale: Exact([1, 0, 0, 0]),
    units: [30, 35],
    old_side: 125.0,
};

/// x in quarters, and y in halves of sin 36°, each as a whole number and a multiple of √5.
fn coordinates(Exact([a, b, c, d]): Exact<10>) -> [[i64; 2]; 2] {
    [[4 * a + b - c + d, b + c - d], [2 * b + c + d, c + d]]
}

impl Penrose {
    fn old_shapes(&self) -> old_penrose::Shapes<'_> {
        old_penrose::Shapes { hierarchy: &self.hierarchy, scale: self.scale, side: self.old_side }
    }

    fn is_kites(&self) -> bool {
        self.scale == rules::OVER_PHI
    }

    /// The kind of half tile that a letter means, and whether it is mirrored.
    fn half(&self, letter: char) -> Result<(usize, bool), Cause> {
        let place = self.letters.as_flattened().iter().position(|&own| own == letter);
        place.map(|place| (place / 2, place % 2 == 1)).ok_or(MALFORMED)
    }

    /// Which key each corner of a half tile is, in Loopy's order.
    fn keys(&self, kind: usize, mirrored: bool) -> [usize; 3] {
        let [a, b, apex] = self.corners[kind];
        if mirrored { [b, a, apex] } else { [a, b, apex] }
    }

    fn triangle(&self, kind: usize, motion: Motion<10>) -> [Exact<10>; 3] {
        self.keys(kind, motion.mirrored)
            .map(|key| motion.apply(self.hierarchy.rules.kinds[kind].keys[key]))
    }

    /// The first half tile, and the largest cluster that the description gives.
    fn locate(&self, description: &str) -> Result<(Cluster<10>, Top<10>), Cause> {
        let hierarchy = &self.hierarchy;
        let mut chars = description.chars();
        let mut digit = |radix| chars.next().and_then(|c| c.to_digit(radix)).ok_or(MALFORMED);
        let (direction, corner) = (digit(10)? as i32, digit(3)? as usize);
        let halves = chars.map(|letter| self.half(letter)).collect::<Result<Vec<_>, _>>()?;
        let &(kind, mirrored) = halves.first().ok_or(MALFORMED)?;
        let has_base_eastward = |&turn: &i32| {
            let [from, to, _] = self.triangle(kind, Motion::new(mirrored, turn));
            let base = (to - from).point();
            base.x > 0.0 && base.y == 0.0
        };
        let turned =
            Motion::new(mirrored, direction + (0..10).find(has_base_eastward).unwrap_or(0));
        let shift = Exact::ZERO - self.triangle(kind, turned)[corner];
        let seed = Cluster { level: 0, kind, motion: Motion { shift, ..turned } };
        let top = halves[1..].iter().take(hierarchy.top_level()).try_fold(
            Top::from(seed),
            |part, &(kind, mirrored)| {
                let mut wholes = (0..3).filter_map(|index| part.within(hierarchy, kind, index));
                wholes.find(|whole| whole.cluster.motion.mirrored == mirrored).ok_or(MALFORMED)
            },
        )?;
        Ok((seed, top))
    }

    /// The least and greatest of each of the `coordinates`. Loopy draws x downwards and y across.
    fn limits(&self, [width, height]: [usize; 2]) -> [[i64; 2]; 2] {
        let (x, y) = (height as i64 * 100 / self.units[0], width as i64 * 100 / self.units[1]);
        [[-(x / 2), x - x / 2], [y / 2 - y, y / 2]]
    }

    fn spot(&self, corner: Exact<10>, [x_limits, y_limits]: [[i64; 2]; 2]) -> Spot {
        let ([x, y], [x_unit, y_unit]) = (coordinates(corner * self.scale), self.units);
        [
            scaled(y, 5.0, y_unit) + y_limits[1] * y_unit,
            scaled(x, 5.0, x_unit) - x_limits[0] * x_unit,
        ]
    }

    /// A rectangle, in the plane of the rules, that holds the limits.
    fn window(&self, [x_limits, y_limits]: [[i64; 2]; 2]) -> [Point; 2] {
        let units = [0.25, Exact::<10>([0, 1, 0, 0]).point().y / 2.0];
        let [x, y] = units.map(|unit| unit / self.scale.point().x);
        [0, 1].map(|end| Point { x: x_limits[end] as f64 * x, y: y_limits[end] as f64 * y })
    }
}

impl Aperiodic for Penrose {
    fn sketch(&self, description: &str, size: [usize; 2]) -> Result<Sketch, Cause> {
        if let Some(numbers) = description.strip_prefix('G') {
            return old_penrose::sketch(&self.old_shapes(), numbers, size);
        }
        let limits = self.limits(size);
        let (seed, top) = self.locate(description)?;
        let (mut triangles, mut cuts) = (Vec::new(), Vec::new());
        self.hierarchy.tiles(top.cluster, &meets(self.window(limits)), &mut |kind, motion| {
            triangles.push(self.triangle(kind, motion).to_vec());
            // The side that joins a half to its twin follows the corner that is off the cut.
            let wing = self.keys(kind, motion.mirrored).iter().position(|&key| key == 2);
            cuts.push((wing.unwrap_or(0) + 1) % 3);
        });
        let fits = |corner| {
            let [x, y] = coordinates(corner * self.scale);
            is_between(x, 5.0, limits[0]) && is_between(y, 5.0, limits[1])
        };
        let [from, to, _] = self.triangle(seed.kind, seed.motion);
        // A tile is added at the first visit to either half that finds the other already reached.
        let mut is_added = vec![false; triangles.len()];
        let mut sketch = Sketch::default();
        for visit in breadth_first(&triangles, [from, to], fits)? {
            if let Some(twin) = visit.known[cuts[visit.tile]].filter(|&twin| !is_added[twin]) {
                is_added[visit.tile] = true;
                let beyond_cut =
                    |half: usize| [1, 2].map(|step| triangles[half][(cuts[half] + step) % 3]);
                let corners = [visit.tile, twin].into_iter().flat_map(beyond_cut);
                sketch.add(corners.map(|corner| self.spot(corner, limits)));
            }
        }
        Ok(sketch)
    }

    fn tile_shape(&self) -> TileShape {
        TileShape { sides: 4, is_equilateral: !self.is_kites() }
    }

    fn sizes(&self, far: Spot) -> Vec<[usize; 2]> {
        sizes_from(far, 100, 3)
    }

    fn beginnings(&self) -> Vec<String> {
        let starts = (0..30).map(|start| format!("{}{}", start / 3, start % 3));
        starts.flat_map(|start| self.continuations(&start)).collect()
    }

    /// Each half tile that meets at the origin begins a description of the same board. So the one
    /// that lies in a chosen direction will do, unless the board is too thin to be sure to hold it.
    fn seeds(&self, size: [usize; 2]) -> Vec<String> {
        let lies_that_way = |(seed, _): (Cluster<10>, _)| {
            let mut corners = self.triangle(seed.kind, seed.motion);
            let origin = corners.iter().position(|&corner| corner == Exact::ZERO).unwrap_or(0);
            corners.rotate_left(origin);
            // No side has this slope.
            let [_, from, to] = corners.map(Exact::point).map(|at| 3.0 * at.y - at.x);
            from < 0.0 && to > 0.0
        };
        let mut seeds = self.beginnings();
        if size[0].min(size[1]) > 4 {
            seeds.retain(|seed| self.locate(seed).is_ok_and(lies_that_way));
        }
        seeds
    }

    fn continuations(&self, description: &str) -> Vec<String> {
        self.letters.as_flattened().iter().map(|letter| format!("{description}{letter}")).collect()
    }

    fn added_tiles(&self, description: &str, size: [usize; 2]) -> Result<Vec<Vec<Spot>>, Cause> {
        let ((_, top), limits) = (self.locate(description)?, self.limits(size));
        let mut tiles = Vec::new();
        let meets = meets(self.window(limits));
        self.hierarchy.tiles_except(top.cluster, top.inner, &meets, &mut |kind, half| {
            let outline = self.hierarchy.rules.kinds[kind].outline;
            tiles.push(outline.iter().map(|&at| self.spot(half.apply(at), limits)).collect());
        });
        Ok(tiles)
    }

    fn samples(&self) -> Box<dyn Iterator<Item = String> + '_> {
        const LEVELS: usize = 16;
        let address = move |number: u64| {
            let (mut description, mut state) = ("00".to_owned(), number);
            for _ in 0..LEVELS {
                let mut longer = self.continuations(&description);
                longer.retain(|description| self.locate(description).is_ok());
                // Knuth's linear congruential generator.
                state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                description = longer.swap_remove((state >> 40) as usize % longer.len());
            }
            description.split_off(2)
        };
        let turned = |address: String| (0..30).map(move |n| format!("{}{}{address}", n / 3, n % 3));
        Box::new((0..).map(address).flat_map(turned))
    }

    fn describe(&self, target: &Target) -> Option<Description> {
        old_penrose::describe(&self.old_shapes(), target).or_else(|| search::outwards(self, target))
    }
}
