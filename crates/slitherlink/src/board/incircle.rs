//! Finds where a clue fits best in a face.
//!
//! This is the pole of inaccessibility, by branch and bound: no point of a box is further from the
//! sides than the box's middle is, plus half its diagonal. The polylabel crate does the same, but
//! would add all of geo to the build.

use std::collections::VecDeque;

use super::Point;
use super::geometry::{Bounds, distance, signed_area};

/// The search ignores gains smaller than this factor.
const PRECISION: f64 = 1.01;
/// The centroid looks more central, so it is taken if it has this share of the most room.
const CENTROID_SHARE: f64 = 0.95;
/// Ends the search in slivers, which have equally good points all along them.
const MAX_BOXES: usize = 4000;

/// A circle within a face.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Circle {
    /// Its centre.
    pub centre: Point,
    /// Its radius.
    pub radius: f64,
}

pub(super) fn of_polygon(corners: &[Point]) -> Circle {
    let circle_at = |centre| Circle { centre, radius: clearance(corners, centre) };
    let roomier = |a: Circle, b: Circle| if b.radius > a.radius { b } else { a };
    let bounds = Bounds::of(corners.iter().copied());
    let central = circle_at(centroid(corners));
    let mut best = roomier(circle_at(on_widest_span(corners, bounds.middle().y)), central);
    let mut boxes = VecDeque::from([bounds]);
    for _ in 0..MAX_BOXES {
        let Some(bounds) = boxes.pop_front() else { break };
        let circle = circle_at(bounds.middle());
        best = roomier(best, circle);
        let wanted = (best.radius * PRECISION).max(central.radius / CENTROID_SHARE);
        if circle.radius + distance(circle.centre, bounds.low) > wanted {
            let (mut first, mut second) = (bounds, bounds);
            if bounds.size().x > bounds.size().y {
                (first.high.x, second.low.x) = (circle.centre.x, circle.centre.x);
            } else {
                (first.high.y, second.low.y) = (circle.centre.y, circle.centre.y);
            }
            boxes.extend([first, second]);
        }
    }
    if central.radius >= CENTROID_SHARE * best.radius { central } else { best }
}

fn sides(corners: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    corners.iter().copied().zip(corners[1..].iter().chain(&corners[..1]).copied())
}

/// Where the sides cross the level `y`.
fn crossings(corners: &[Point], y: f64) -> impl Iterator<Item = f64> {
    let crossing = sides(corners).filter(move |(a, b)| (a.y > y) != (b.y > y));
    crossing.map(move |(a, b)| a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y))
}

/// The distance to the nearest side; negative outside the polygon.
pub(super) fn clearance(corners: &[Point], point: Point) -> f64 {
    let to_side = |(a, b): (Point, Point)| {
        let (dx, dy) = (b.x - a.x, b.y - a.y);
        let along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy);
        let along = along.clamp(0.0, 1.0);
        distance(point, Point { x: a.x + along * dx, y: a.y + along * dy })
    };
    let nearest = sides(corners).map(to_side).fold(f64::INFINITY, f64::min);
    let is_inside = crossings(corners, point.y).filter(|&x| x > point.x).count() % 2 == 1;
    if is_inside { nearest } else { -nearest }
}

fn centroid(corners: &[Point]) -> Point {
    let (origin, whole) = (corners[0], signed_area(corners.iter().copied()));
    sides(corners).fold(origin, |sum, (a, b)| {
        let weight = signed_area([origin, a, b]) / whole / 3.0;
        Point {
            x: sum.x + weight * ((a.x - origin.x) + (b.x - origin.x)),
            y: sum.y + weight * ((a.y - origin.y) + (b.y - origin.y)),
        }
    })
}

/// A point at the level `y` that is inside however thin the polygon is.
fn on_widest_span(corners: &[Point], y: f64) -> Point {
    let mut xs: Vec<f64> = crossings(corners, y).collect();
    xs.sort_by(f64::total_cmp);
    let widest = xs.chunks_exact(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])));
    widest.map_or(corners[0], |span| Point { x: span[0].midpoint(span[1]), y })
}
