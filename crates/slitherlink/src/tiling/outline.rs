//! Cuts a board of a given size from a tiling.
//!
//! Windows of about the right size are tried round each centre of symmetry. Each is tidied, and
//! the one that best combines the right number of faces, the right shape and a smooth rim wins.

use super::{field::Field, patch::Patch};
use crate::board::geometry::{Bounds, distance, signed_area};
use crate::board::{Board, BoardError, Point};

/// How far the field reaches past the board asked for. An average face has area 1.
const MARGIN: f64 = 9.0;
/// The distance between the cuts that are tried.
const STEP: f64 = 0.25;
/// Anchors closer than this to one line are on it. Rounding errors are far smaller.
const LEVEL: f64 = 1e-6;
/// Past this many faces, fewer cuts are tried: any is near enough, and each costs more.
const LARGE: usize = 2500;
/// So too past this many in the field, of which a long, thin board is a small part.
const LARGE_FIELD: f64 = 8000.0;

/// A tiling of the whole plane, in which the average face has area 1.
pub(super) trait Plane: Sync {
    /// The faces that lie within about `reach` of the origin.
    fn cover(&'static self, reach: Point) -> Field;

    /// The points near the origin that a board may be centred on, the best first.
    fn centres(&self, is_square: bool) -> Vec<Centre>;
}

pub(super) struct Centre {
    pub point: Point,
    pub window: Window,
}

/// The shape that faces are picked by.
#[derive(Clone, Copy)]
pub(super) enum Window {
    Rectangle,
    /// Keeps a quarter turn.
    Square,
    /// Keeps every turn.
    Disc,
}

impl Window {
    /// How much further it reaches than a rectangle of the same area.
    fn spread(self) -> f64 {
        if matches!(self, Self::Disc) { std::f64::consts::FRAC_2_SQRT_PI } else { 1.0 }
    }
}

pub(super) fn cut(
    plane: &'static dyn Plane,
    width: usize,
    height: usize,
) -> Result<Board, BoardError> {
    let size = Point { x: width as f64, y: height as f64 };
    let centres = plane.centres(width == height);
    let reach = |side: f64| side / 2.0 * centres[0].window.spread() + MARGIN;
    let reach = Point { x: reach(size.x), y: reach(size.y) };
    let field = plane.cover(reach);
    let is_large = width * height > LARGE || 4.0 * reach.x * reach.y > LARGE_FIELD;
    let mut search = Search { field: &field, size, is_large, best: None };
    let worth_trying = if is_large { 1 } else { centres.len() };
    for (rank, centre) in centres[..worth_trying].iter().enumerate() {
        search.try_windows(centre, if rank == 0 { 0.0 } else { 0.05 });
    }
    search.try_smallest(centres[0].point);
    let best = search.best.ok_or(BoardError::Empty)?;
    field.board(best.patch.faces().collect(), best.centre)
}

struct Search<'a> {
    field: &'a Field,
    size: Point,
    is_large: bool,
    best: Option<Candidate<'a>>,
}

struct Candidate<'a> {
    patch: Patch<'a>,
    centre: Point,
    fault: f64,
}

impl<'a> Search<'a> {
    fn wanted(&self) -> usize {
        (self.size.x * self.size.y) as usize
    }

    fn try_windows(&mut self, centre: &Centre, penalty: f64) {
        // Distances from the centre along the board's longer and shorter axis.
        let offset = |anchor: &Point| {
            let (x, y) = ((anchor.x - centre.point.x).abs(), (anchor.y - centre.point.y).abs());
            match centre.window {
                Window::Rectangle if self.size.x >= self.size.y => (x, y),
                Window::Rectangle => (y, x),
                Window::Square => (0.0, x.max(y)),
                Window::Disc => (0.0, distance(*anchor, centre.point)),
            }
        };
        let offsets: Vec<(f64, f64)> = self.field.anchors.iter().map(offset).collect();
        let nominal = self.size.x.min(self.size.y) / 2.0 * centre.window.spread();

        let step = STEP * if self.is_large { 3.0 } else { 1.0 };
        let breadths = offsets.iter().map(|offset| offset.1);

        for breadth in cuts(breadths, nominal - 1.5, (nominal + 1.5).max(4.0), step) {
            let strip = offsets.iter().filter(|offset| offset.1 < breadth);
            let mut lengths: Vec<f64> = strip.map(|offset| offset.0).collect();
            let last = self.wanted().min(lengths.len()) - 1;
            let ideal = *lengths.select_nth_unstable_by(last, f64::total_cmp).1;
            for length in cuts(lengths.into_iter(), ideal - 1.25, ideal + 1.75, step) {
                let is_in = |face: usize| offsets[face].0 < length && offsets[face].1 < breadth;
                self.consider(Patch::new(self.field, is_in).tidied(), centre.point, penalty);
            }
        }
    }

    /// Tries the boards that are too small for a symmetric rectangle: one face, two, or all those
    /// at a dot.
    fn try_smallest(&mut self, centre: Point) {
        let field = self.field;
        let remoteness = |&face: &usize| distance(field.middle(face), centre);
        let by_remoteness = |a: &usize, b: &usize| remoteness(a).total_cmp(&remoteness(b));
        let Some(first) = (0..field.face_count()).min_by(by_remoteness) else { return };
        let neighbours = field.across[first].iter().flatten();
        let sets: Vec<Vec<u32>> = match self.wanted() {
            1 => vec![vec![first as u32]],
            2 => neighbours.map(|&second| vec![first as u32, second]).collect(),
            _ => field.corners[first]
                .iter()
                .map(|&dot| field.faces_at[dot as usize].to_vec())
                .collect(),
        };
        if self.wanted() <= 2 {
            self.best = None;
        }
        for set in sets.iter().filter(|set| set.len() >= self.wanted().min(3)).collect::<Vec<_>>() {
            self.consider(Patch::new(field, |face| set.contains(&(face as u32))), centre, 1.0);
        }
    }

    fn consider(&mut self, patch: Patch<'a>, centre: Point, penalty: f64) {
        let Some(outline) = patch.outline() else { return };
        let excess = |a: f64, b: f64| (a / b).max(b / a) - 1.0;
        let miscount = excess(patch.faces().count() as f64, self.wanted() as f64);
        let extent = Bounds::of(outline.iter().copied()).size();
        // The root keeps a board that cannot be as thin as asked from shrinking or growing instead.
        let misshape = excess((extent.x * self.size.y).sqrt(), (extent.y * self.size.x).sqrt());
        let area = signed_area(outline.iter().copied());
        let smooth = 2.0 * (extent.x + extent.y) * (area / (extent.x * extent.y)).sqrt();
        let roughness = patch.perimeter() / smooth;
        let fault = penalty
            + miscount * (1.5 + 6.0 * miscount)
            + 3.0 * misshape / (1.0 + misshape)
            + 2.0 * roughness;
        // A near tie goes to the earlier candidate.
        if self.best.as_ref().is_none_or(|best| fault < best.fault - LEVEL) {
            self.best = Some(Candidate { patch, centre, fault });
        }
    }
}

/// Places to cut, at least `step` apart, that keep the values up to somewhere from `low` to `high`.
/// Each is just past a value and clear of all, so that rounding never separates mirror images.
pub(super) fn cuts(values: impl Iterator<Item = f64>, low: f64, high: f64, step: f64) -> Vec<f64> {
    let mut values: Vec<f64> =
        values.filter(|&value| value > low - MARGIN && value < high + step).collect();
    values.sort_unstable_by(f64::total_cmp);
    let mut cuts: Vec<f64> = Vec::new();
    for (index, &value) in values.iter().enumerate() {
        let next = values.get(index + 1).copied().unwrap_or(high + step);
        if next - value > 2.0 * LEVEL
            && next > low
            && cuts.last().is_none_or(|&cut| next > cut + step)
        {
            cuts.push(value + LEVEL);
        }
    }
    cuts
}
