//! Plane geometry from operations that round alike on every platform.

use super::Point;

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

    pub fn size(self) -> Point {
        Point { x: self.high.x - self.low.x, y: self.high.y - self.low.y }
    }

    pub fn middle(self) -> Point {
        Point { x: self.low.x.midpoint(self.high.x), y: self.low.y.midpoint(self.high.y) }
    }
}
