//! A stretch of a tiling, larger than the board that is to be cut from it.

use std::{collections::HashMap, hash::Hash};

use crate::board::{Board, BoardError, Point, geometry::signed_area};
use crate::lists::Lists;

/// Boards have coordinates of six decimals, which keeps their JSON short.
const STEPS_PER_UNIT: f64 = 1e6;

/// Faces, and how they touch.
pub(super) struct Field {
    pub points: Vec<Point>,
    /// The dots of each face, clockwise.
    pub corners: Lists<u32>,
    /// The face across each side of each face. Side `i` joins corners `i` and `i + 1`.
    pub across: Lists<Option<u32>>,
    pub faces_at: Lists<u32>,
    /// The point that decides whether a face is within an outline.
    pub anchors: Vec<Point>,
}

/// Collects faces whose corners have exact coordinates of type `K`. Equal ones are the same dot.
pub(super) struct FieldBuilder<K, F> {
    place: F,
    dots: HashMap<K, u32>,
    points: Vec<Point>,
    corners: Lists<u32>,
    scratch: Vec<u32>,
}

impl<K: Copy + Eq + Hash, F: Fn(K) -> Point> FieldBuilder<K, F> {
    pub fn new(place: F) -> Self {
        let (dots, corners) = (HashMap::new(), Lists::default());
        Self { place, dots, points: Vec::new(), corners, scratch: Vec::new() }
    }

    pub fn add(&mut self, face: &[K]) {
        for &corner in face {
            self.scratch.push(*self.dots.entry(corner).or_insert_with(|| {
                self.points.push((self.place)(corner));
                self.points.len() as u32 - 1
            }));
        }
        if signed_area(self.scratch.iter().map(|&dot| self.points[dot as usize])) < 0.0 {
            self.scratch[1..].reverse();
        }
        self.corners.push(self.scratch.drain(..));
    }

    /// If `clustered`, each face is anchored at its first corner, and otherwise at its middle.
    pub fn finish(self, clustered: bool) -> Field {
        let Self { points, corners, dots, .. } = self;
        drop(dots);
        let faces = 0..corners.len();
        let incidences = faces
            .clone()
            .flat_map(|face| corners[face].iter().map(move |&dot| (dot as usize, face as u32)));
        let faces_at = Lists::grouped(points.len(), incidences);
        let mut across = Lists::default();
        for face in faces.clone() {
            across.push(steps(&corners[face]).map(|[from, to]| {
                let is_across =
                    |other: &u32| *other as usize != face && faces_at[to as usize].contains(other);
                faces_at[from as usize]
                    .iter()
                    .copied()
                    .filter(is_across)
                    .find(|&other| steps(&corners[other as usize]).any(|step| step == [to, from]))
            }));
        }
        let anchor =
            |face| mean(&points, if clustered { &corners[face][..1] } else { &corners[face] });
        let anchors = faces.map(anchor).collect();
        Field { points, corners, across, faces_at, anchors }
    }
}

impl Field {
    pub fn face_count(&self) -> usize {
        self.corners.len()
    }

    pub fn middle(&self, face: usize) -> Point {
        mean(&self.points, &self.corners[face])
    }

    /// The board of these faces, with `centre` as its origin. Faces go in reading order.
    pub fn board(&self, mut faces: Vec<usize>, centre: Point) -> Result<Board, BoardError> {
        let rounded = |point: Point| {
            [point.y - centre.y, point.x - centre.x].map(|at| (at * STEPS_PER_UNIT).round() as i64)
        };
        faces.sort_by_cached_key(|&face| rounded(self.middle(face)));
        let mut numbers = vec![None; self.points.len()];
        let mut points = Vec::new();
        let mut number = |&dot: &u32| {
            *numbers[dot as usize].get_or_insert_with(|| {
                let [y, x] =
                    rounded(self.points[dot as usize]).map(|at| at as f64 / STEPS_PER_UNIT);
                points.push(Point { x, y });
                points.len() - 1
            })
        };
        let faces: Vec<Vec<usize>> = faces
            .iter()
            .map(|&face| self.corners[face].iter().map(&mut number).collect())
            .collect();
        Board::from_polygons(points, &faces)
    }
}

/// Each corner with the next.
pub(super) fn steps(corners: &[u32]) -> impl Iterator<Item = [u32; 2]> + Clone {
    let next = corners[1..].iter().chain(&corners[..1]);
    corners.iter().zip(next).map(|(&from, &to)| [from, to])
}

fn mean(points: &[Point], dots: &[u32]) -> Point {
    let along = |axis: fn(Point) -> f64| {
        dots.iter().map(|&dot| axis(points[dot as usize])).sum::<f64>() / dots.len() as f64
    };
    Point { x: along(|point| point.x), y: along(|point| point.y) }
}
