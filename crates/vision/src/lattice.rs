//! The places of all a board's dots: a perspective view, and the slow bends of paper on top.

use std::collections::BTreeMap;

use crate::geometry::{Homography, LeastSquares, Point};

/// The places in the picture of some dots, by their `[column, row]` from any origin.
pub(crate) type Known = BTreeMap<[i32; 2], Point>;

/// The rings of dots round the board that also have places.
const RINGS: i32 = 2;
/// The standard deviation, in cells, of the neighbourhood that a bend is fitted to.
const SMOOTHING: f32 = 1.4;
const REACH: i32 = 3;
/// A corner that is further than this from where its neighbours put it, in cells, is not one.
const STRAY: f32 = 0.08;

/// The rectangle of dots that a board takes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Extent {
    /// The `[column, row]` of its top left dot.
    pub first: [i32; 2],
    /// Its columns and rows of cells.
    pub size: [i32; 2],
}

impl Extent {
    /// The smallest one that holds the dots.
    pub fn around(known: &Known) -> Self {
        let along = |axis: usize| known.keys().map(move |at| at[axis]);
        let first = [0, 1].map(|axis| along(axis).min().unwrap_or(0));
        Self { first, size: [0, 1].map(|axis| along(axis).max().unwrap_or(0) - first[axis]) }
    }

    /// Whether it holds a dot, counted from the same origin as `first`.
    pub fn contains(self, at: [i32; 2]) -> bool {
        (0..2).all(|axis| (0..=self.size[axis]).contains(&(at[axis] - self.first[axis])))
    }

    /// The `[column, row]` of each cell, counted from the top left one, in reading order.
    pub fn cells(self) -> impl Iterator<Item = [i32; 2]> + Clone {
        places(self.size[0], self.size[1])
    }

    /// The same for each dot.
    pub fn dots(self) -> impl Iterator<Item = [i32; 2]> + Clone {
        places(self.size[0] + 1, self.size[1] + 1)
    }

    /// Each edge in the board's order, as its first dot and its axis: 0 across, and 1 down.
    pub fn edges(self) -> impl Iterator<Item = ([i32; 2], usize)> {
        let across = places(self.size[0], self.size[1] + 1).map(|at| (at, 0));
        across.chain(places(self.size[0] + 1, self.size[1]).map(|at| (at, 1)))
    }

    /// For each dot, the numbers of the edges that meet there and are `wanted`.
    pub fn edges_at_dots(self, wanted: impl Fn(usize) -> bool) -> Vec<Vec<usize>> {
        let width = self.size[0] as usize + 1;
        let mut edges_at = vec![Vec::new(); self.dots().count()];
        for (edge, ([col, row], axis)) in self.edges().enumerate().filter(|(edge, _)| wanted(*edge))
        {
            let from = row as usize * width + col as usize;
            edges_at[from].push(edge);
            edges_at[from + [1, width][axis]].push(edge);
        }
        edges_at
    }
}

/// Each `[column, row]` of a rectangle, in reading order.
pub(crate) fn places(cols: i32, rows: i32) -> impl Iterator<Item = [i32; 2]> + Clone {
    (0..rows).flat_map(move |row| (0..cols).map(move |col| [col, row]))
}

/// The corner of a frame looks like a board's own, which has too few neighbours to outweigh it. So
/// a corner is left out unless it nearly completes the parallelogram of its cell.
fn without_stray_corners(known: &Known, extent: Extent) -> Known {
    let mut kept = known.clone();
    for far in places(2, 2) {
        let [col, row] = [0, 1].map(|axis| extent.first[axis] + far[axis] * extent.size[axis]);
        let [next_col, next_row] = [col + 1 - 2 * far[0], row + 1 - 2 * far[1]];
        let cell = [[col, row], [next_col, row], [col, next_row], [next_col, next_row]];
        if let [Some(&corner), Some(&a), Some(&b), Some(&inner)] = cell.map(|at| known.get(&at))
            && (a + b - inner - corner).length() > STRAY * (a - inner).length()
        {
            kept.remove(&[col, row]);
        }
    }
    kept
}

#[derive(Clone, Debug)]
pub(crate) struct Lattice {
    pub extent: Extent,
    /// Row by row, with the rings.
    places: Vec<Point>,
}

impl Lattice {
    /// The smooth lattice that passes near the known dots.
    pub fn fit(known: &Known, extent: Extent) -> Self {
        let known = &without_stray_corners(known, extent);
        let point = |[col, row]: [i32; 2]| Point::new(col as f32, row as f32);
        let pairs: Vec<_> = known.iter().map(|(&at, &place)| (point(at), place)).collect();
        let view = Homography::fit(&pairs);
        let [cols, rows] = extent.size.map(|cells| cells + 1 + 2 * RINGS);
        let dots =
            places(cols, rows).map(|at| [0, 1].map(|axis| extent.first[axis] + at[axis] - RINGS));
        let misses: Vec<_> = dots
            .clone()
            .map(|at| known.get(&at).map(|&place| place - view.apply(point(at))))
            .collect();
        let around: Vec<_> = places(2 * REACH + 1, 2 * REACH + 1)
            .map(|[x, y]| [x - REACH, y - REACH])
            .map(|way| (way, (-0.5 * (point(way).length() / SMOOTHING).powi(2)).exp()))
            .collect();
        let bend = |[col, row]: [i32; 2]| {
            let mut planes = [LeastSquares::new(0.02), LeastSquares::new(0.02)];
            for &([x, y], weight) in &around {
                let is_held = (0..cols).contains(&(col + x)) && (0..rows).contains(&(row + y));
                if is_held && let Some(miss) = misses[((row + y) * cols + col + x) as usize] {
                    // Slopes are scaled down, so that the ridge holds them more than the height.
                    let terms = [1.0, x as f32 * 0.3, y as f32 * 0.3];
                    planes[0].add(terms, miss.x, weight);
                    planes[1].add(terms, miss.y, weight);
                }
            }
            let [x, y] = planes.map(|plane| plane.solve()[0]);
            Point::new(x, y)
        };
        let places =
            dots.zip(places(cols, rows)).map(|(dot, at)| view.apply(point(dot)) + bend(at));
        Self { extent, places: places.collect() }
    }

    /// The place of a dot, counted from the top left one. It may be in a ring.
    pub fn dot(&self, [col, row]: [i32; 2]) -> Point {
        self.places[((row + RINGS) * (self.extent.size[0] + 1 + 2 * RINGS) + col + RINGS) as usize]
    }

    /// The place in the picture of a place on the board, in cells from its top left dot.
    pub fn at(&self, place: Point) -> Point {
        let [col, row] = [place.x, place.y].map(|value| value.floor() as i32);
        let along =
            |row| self.dot([col, row]).towards(self.dot([col + 1, row]), place.x - col as f32);
        along(row).towards(along(row + 1), place.y - row as f32)
    }

    /// The corner dots, clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        let [cols, rows] = self.extent.size;
        [[0, 0], [cols, 0], [cols, rows], [0, rows]].map(|at| self.dot(at))
    }

    /// The mean width of a cell, in pixels.
    pub fn pitch(&self) -> f32 {
        let ([a, b, c, d], [cols, rows]) = (self.corners(), self.extent.size);
        ((c - a).cross(d - b).abs() / (2 * cols * rows) as f32).sqrt()
    }

    /// Whether a place lies within the corners.
    pub fn contains(&self, place: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|side| {
            (corners[(side + 1) % 4] - corners[side]).cross(place - corners[side]) > 0.0
        })
    }

    /// The lattice moved by a small part of a cell.
    pub fn shifted(&self, cells: Point) -> Self {
        let shift = cells * self.pitch();
        Self { extent: self.extent, places: self.places.iter().map(|&dot| dot + shift).collect() }
    }

    /// The same dots, with left and right swapped.
    pub fn mirrored(&self) -> Self {
        let rows = self.places.chunks((self.extent.size[0] + 1 + 2 * RINGS) as usize);
        Self {
            extent: self.extent,
            places: rows.flat_map(|row| row.iter().rev()).copied().collect(),
        }
    }

    /// The same dots, with the board's bottom left corner as its top left.
    pub fn turned(&self) -> Self {
        let [cols, rows] = self.extent.size;
        let dots = places(rows + 1 + 2 * RINGS, cols + 1 + 2 * RINGS);
        let places = dots.map(|[col, row]| self.dot([row - RINGS, rows + RINGS - col])).collect();
        Self { extent: Extent { first: [0, 0], size: [rows, cols] }, places }
    }
}
