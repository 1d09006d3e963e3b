//! Builds any periodic tiling from its repeat unit and lattice.

use super::field::{Field, FieldBuilder};
use super::outline::{Centre, Plane, Window};
use crate::board::{Point, geometry::signed_area};

/// Whole-number coordinates. Where there are six turns, y counts in steps of √3, and x + y is even
/// at each corner, so that a sixth of a turn is exact.
pub(super) type Spot = [i64; 2];

/// A tiling that repeats. One face of each kind is listed; turning and shifting gives the rest.
pub(super) struct Periodic {
    /// How many equal turns about the origin leave the tiling unchanged: 2, 4 or 6.
    pub turns: usize,
    /// The lattice: the step along a row, and the step from one row to the next.
    pub lattice: (i64, Spot),
    /// The corners, within one turn, of the face round the origin; none if the origin is a dot.
    pub middle: &'static [Spot],
    pub faces: &'static [&'static [Spot]],
    /// Whether faces with the same first corner are kept or dropped together, as a flower's petals.
    pub clustered: bool,
    /// The points that a board may be centred on, the most symmetric first.
    pub centres: &'static [Spot],
}

impl Periodic {
    fn turn(&self, [x, y]: Spot) -> Spot {
        match self.turns {
            6 => [(x - 3 * y) / 2, (x + y) / 2],
            4 => [-y, x],
            _ => [-x, -y],
        }
    }

    fn stretch(&self) -> f64 {
        if self.turns == 6 { 3f64.sqrt() } else { 1.0 }
    }

    /// The faces of one lattice cell.
    fn unit(&self) -> Vec<Vec<Spot>> {
        let turned = |face: &[Spot]| {
            let turn = |face: &Vec<Spot>| Some(face.iter().map(|&spot| self.turn(spot)).collect());
            std::iter::successors(Some(face.to_vec()), turn).take(self.turns)
        };
        let middle = turned(self.middle).flatten().collect();
        let faces = self.faces.iter().flat_map(|face| turned(face)).chain([middle]);
        let mut unit: Vec<_> =
            faces.filter(|face| !face.is_empty()).map(|face| self.shifted_home(&face)).collect();
        unit.sort_by_key(|face| (face.len(), sum(face)));
        unit.dedup_by_key(|face| (face.len(), sum(face)));
        unit
    }

    /// The copy of a face whose middle is in the lattice cell at the origin.
    fn shifted_home(&self, face: &[Spot]) -> Vec<Spot> {
        let (along, [skew, down]) = self.lattice;
        let ([x, y], sides) = (sum(face), face.len() as i64);
        let row = y.div_euclid(sides * down);
        let col = (x - sides * row * skew).div_euclid(sides * along);
        face.iter().map(|[x, y]| [x - col * along - row * skew, y - row * down]).collect()
    }

    /// Maps spots to the plane, where the average face has area 1.
    pub fn placer(&self) -> impl Fn(Spot) -> Point + Copy + use<> {
        let stretch = self.stretch();
        let cell = (self.lattice.0 * self.lattice.1[1]) as f64 * stretch;
        let scale = (self.unit().len() as f64 / cell).sqrt();
        move |[x, y]| Point { x: x as f64 * scale, y: y as f64 * stretch * scale }
    }

    /// The faces whose first corner is within `reach` of the origin and passes `keep`.
    pub fn faces_near(&self, reach: Point, keep: impl Fn(&[Spot]) -> bool) -> Field {
        let (along, [skew, down]) = self.lattice;
        let (place, unit) = (self.placer(), self.unit());
        debug_assert!({
            let area = |face: &Vec<Spot>| signed_area(face.iter().map(|&spot| place(spot))).abs();
            (unit.iter().map(area).sum::<f64>() - unit.len() as f64).abs() < 1e-9
        });
        let cell = place([along, down]);
        let (cols, rows) = ((reach.x / cell.x) as i64 + 2, (reach.y / cell.y) as i64 + 2);
        let mut builder = FieldBuilder::new(place);
        let mut corners = Vec::new();
        for row in -rows..=rows {
            for col in -cols..=cols {
                let shift = [col * along + (row * skew).rem_euclid(along), row * down];
                for face in &unit {
                    corners.clear();
                    corners.extend(face.iter().map(|[x, y]| [x + shift[0], y + shift[1]]));
                    let first = place(corners[0]);
                    if first.x.abs() <= reach.x && first.y.abs() <= reach.y && keep(&corners) {
                        builder.add(&corners);
                    }
                }
            }
        }
        builder.finish(self.clustered)
    }
}

impl Plane for Periodic {
    fn cover(&self, reach: Point) -> Field {
        self.faces_near(reach, |_| true)
    }

    fn centres(&self, is_square: bool) -> Vec<Centre> {
        let place = self.placer();

        let (along, [skew, _]) = self.lattice;
        let of_order_four = [[0, 0], [along / 2, if skew == 0 { along / 2 } else { 0 }]];
        let (spots, window) = if is_square && self.turns == 4 {
            (&of_order_four[..], Window::Square)
        } else {
            (self.centres, Window::Rectangle)
        };
        spots.iter().map(|&spot| Centre { point: place(spot), window }).collect()
    }
}

fn sum(face: &[Spot]) -> Spot {
    face.iter().fold([0, 0], |[x, y], spot| [x + spot[0], y + spot[1]])
}
