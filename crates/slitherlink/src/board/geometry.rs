//! Plane geometry from operations that round alike on every platform.

use std::{cmp::Ordering, ops::RangeInclusive};

use super::Point;

/// Within these sizes nothing overflows or underflows, which [`turn`] needs in order to be exact.
pub(super) const COORDINATE_SIZES: RangeInclusive<f64> = 1e-100..=1e15;

/// Exactly which way the path through three points bends: `Greater` is clockwise on a page.
#[inline]
pub(super) fn turn(a: Point, b: Point, c: Point) -> Ordering {
    let [a, b, c] = [a, b, c].map(|Point { x, y }| robust::Coord { x, y });
    robust::orient2d(a, b, c).partial_cmp(&0.0).unwrap_or(Ordering::Equal)
}

/// Orders points from left to right, then downwards. Along any line this is the order on the line.
#[inline]
pub(super) fn precedes(a: Point, b: Point) -> bool {
    (a.x < b.x) | ((a.x == b.x) & (a.y < b.y))
}

/// Whether two segments cross at a point that is an end of neither.
#[inline]
pub(super) fn cross([a, b]: [Point; 2], [c, d]: [Point; 2]) -> bool {
    let separates = |a, b, c, d| turn(a, b, c) as i8 * (turn(a, b, d) as i8) < 0;
    separates(a, b, c, d) && separates(c, d, a, b)
}

/// Positive when the corners run clockwise on a page.
pub(crate) fn signed_area(corners: impl IntoIterator<Item = Point>) -> f64 {
    let mut corners = corners.into_iter();
    let Some(origin) = corners.next() else { return 0.0 };
    let (mut twice, mut last) = (0.0, (0.0, 0.0));
    for corner in corners {
        let next = (corner.x - origin.x, corner.y - origin.y);
        twice += last.0 * next.1 - last.1 * next.0;
        last = next;
    }
    twice / 2.0
}

pub(crate) fn distance(a: Point, b: Point) -> f64 {
    ((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y)).sqrt()
}

/// An upright rectangle.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub low: Point,
    pub high: Point,
}

impl Bounds {
    pub fn of(points: impl IntoIterator<Item = Point>) -> Self {
        let (low, high) = (f64::INFINITY, f64::NEG_INFINITY);
        let empty = Self { low: Point { x: low, y: low }, high: Point { x: high, y: high } };
        points.into_iter().fold(empty, |Self { low, high }, Point { x, y }| Self {
            low: Point { x: low.x.min(x), y: low.y.min(y) },
            high: Point { x: high.x.max(x), y: high.y.max(y) },
        })
    }

    #[inline]
    pub fn of_two(a: Point, b: Point) -> Self {
        let sorted = |a: f64, b: f64| if a < b { (a, b) } else { (b, a) };
        let (x, y) = (sorted(a.x, b.x), sorted(a.y, b.y));
        Self { low: Point { x: x.0, y: y.0 }, high: Point { x: x.1, y: y.1 } }
    }

    #[inline]
    pub fn meets(&self, other: &Self) -> bool {
        (self.low.x <= other.high.x)
            & (other.low.x <= self.high.x)
            & (self.low.y <= other.high.y)
            & (other.low.y <= self.high.y)
    }

    pub fn size(self) -> Point {
        Point { x: self.high.x - self.low.x, y: self.high.y - self.low.y }
    }

    pub fn middle(self) -> Point {
        Point { x: self.low.x.midpoint(self.high.x), y: self.low.y.midpoint(self.high.y) }
    }
}
