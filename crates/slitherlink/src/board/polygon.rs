//! Checks that each face, taken alone, is a simple polygon.

use std::cmp::Ordering;

use super::geometry::{Bounds, COORDINATE_SIZES, cross, precedes, turn};
use super::{Board, BoardError, DotId, Point};
use crate::lists::Lists;

/// The corners of each face, clockwise from the first one listed.
pub(super) fn clockwise_corners(
    points: &[Point],
    faces: &[Vec<usize>],
) -> Result<Lists<DotId>, BoardError> {
    let is_fit = |at: f64| at == 0.0 || COORDINATE_SIZES.contains(&at.abs());
    if let Some(dot) = points.iter().position(|point| !(is_fit(point.x) && is_fit(point.y))) {
        return Err(BoardError::Coordinate { dot });
    }
    let mut corners = Lists::with_capacity(faces.len() + 1, faces.iter().map(Vec::len).sum());
    let mut polygon = Polygon::default();
    for (face, dots) in faces.iter().enumerate() {
        polygon.load(face, dots, points)?;
        let winding = polygon.convex_winding().map_or_else(|| polygon.winding(), Ok)?;
        corners.push(dots.iter().copied().map(DotId::new));
        if winding.is_lt() {
            corners[face][1..].reverse();
        }
    }
    Ok(corners)
}

#[derive(Default)]
struct Polygon<'a> {
    face: usize,
    dots: &'a [usize],
    /// The corners, then the first two again.
    ring: Vec<Point>,
    side_bounds: Vec<Bounds>,
}

impl<'a> Polygon<'a> {
    fn load(&mut self, face: usize, dots: &'a [usize], points: &[Point]) -> Result<(), BoardError> {
        if !(3..=Board::MAX_SIDES).contains(&dots.len()) {
            return Err(BoardError::SideCount { face, sides: dots.len() });
        }
        if let Some(&dot) = dots.iter().find(|&&dot| dot >= points.len()) {
            return Err(BoardError::NoSuchDot { face, dot });
        }
        (self.face, self.dots) = (face, dots);
        self.ring.clear();
        self.ring.extend(dots.iter().map(|&dot| points[dot]));
        self.ring.extend([self.ring[0], self.ring[1]]);
        Ok(())
    }

    /// The way round that the corners go, if they all bend that way and make only one circuit.
    fn convex_winding(&self) -> Option<Ordering> {
        let winding = turn(self.ring[0], self.ring[1], self.ring[2]);
        let mut reversals = 0;
        for path in self.ring.windows(3) {
            if turn(path[0], path[1], path[2]) != winding {
                return None;
            }
            reversals += usize::from(precedes(path[0], path[1]) != precedes(path[1], path[2]));
        }
        (winding.is_ne() && reversals == 2).then_some(winding)
    }

    /// The way round that the corners go, after comparing every two sides.
    fn winding(&mut self) -> Result<Ordering, BoardError> {
        let count = self.dots.len();
        self.side_bounds.clear();
        let sides = self.ring[..=count].windows(2);
        self.side_bounds.extend(sides.map(|side| Bounds::of_two(side[0], side[1])));
        for (second, bounds) in self.side_bounds.iter().enumerate() {
            // Neighbouring sides can only meet by doubling back. That puts a dot on a side that is
            // no neighbour, or leaves a triangle without area.
            for first in usize::from(second == count - 1)..second.saturating_sub(1) {
                if bounds.meets(&self.side_bounds[first]) {
                    self.require_apart(first, second).map_err(|fault| self.plainest(fault))?;
                }
            }
        }
        // The leftmost corner is convex.
        let is_left = |a: usize, b: usize| precedes(self.ring[a], self.ring[b]);
        let at = (2..=count).fold(1, |best, at| if is_left(at, best) { at } else { best });
        match turn(self.ring[at - 1], self.ring[at], self.ring[at + 1]) {
            Ordering::Equal => Err(self.plainest(BoardError::NoArea { face: self.face })),
            winding => Ok(winding),
        }
    }

    fn side(&self, side: usize) -> [usize; 2] {
        [self.dots[side], self.dots[(side + 1) % self.dots.len()]]
    }

    fn require_apart(&self, first: usize, second: usize) -> Result<(), BoardError> {
        let (face, ring) = (self.face, &self.ring);
        if cross([ring[first], ring[first + 1]], [ring[second], ring[second + 1]]) {
            return Err(BoardError::SelfCrossing {
                face,
                sides: [self.side(first), self.side(second)],
            });
        }
        for (side, other) in [(first, second), (second, first)] {
            for end in 0..2 {
                let point = ring[other + end];
                if self.side_bounds[side].meets(&Bounds::of_two(point, point))
                    && turn(ring[side], ring[side + 1], point).is_eq()
                {
                    let (dot, edge) = (self.side(other)[end], self.side(side));
                    return Err(BoardError::DotOnEdge { dot, edge, face });
                }
            }
        }
        Ok(())
    }

    /// The plainest thing to say of a polygon that has `fault`.
    #[cold]
    fn plainest(&self, fault: BoardError) -> BoardError {
        let face = self.face;
        for (place, &dot) in self.dots.iter().enumerate() {
            match self.ring[..place].iter().position(|&point| point == self.ring[place]) {
                Some(twin) if self.dots[twin] == dot => {
                    return BoardError::RepeatedDot { face, dot };
                }
                Some(twin) => return BoardError::SamePlace { dots: [self.dots[twin], dot] },
                None => {}
            }
        }
        let is_flat = self.ring.windows(3).all(|path| turn(path[0], path[1], path[2]).is_eq());
        if is_flat { BoardError::NoArea { face } } else { fault }
    }
}
