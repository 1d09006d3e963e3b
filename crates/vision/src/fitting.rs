//! Moves a lattice onto the dots, and its sides onto the board's, by what the reader sees.

use crate::geometry::Point;
use crate::lattice::{Extent, Known, Lattice, places};
use crate::pyramid::Pyramid;
use crate::reader::View;

/// The fewest and the most cells along a side. Boards a little over 50 cost nothing to allow.
pub(crate) const SIDES: std::ops::RangeInclusive<i32> = 4..=64;
/// A lattice is read again if its dots are further off than this on average, in cells.
const CLOSE_ENOUGH: f32 = 0.03;
/// A side that has not come to rest after this many readings shows as cut off.
const MAX_ROUNDS: usize = 8;
/// The dots that a lattice needs to be fitted.
const FEWEST_CORNERS: usize = 9;
/// A row or column is a gap if less of it than this is visible cells.
const GAP: f32 = 0.35;
/// It belongs to the board if more of it than this is.
const BOARD: f32 = 0.6;

/// The board that some linked dots belong to, if they do belong to one. The cells that are read
/// are taken from `budget`.
pub(crate) fn settle(pyramid: &Pyramid, linked: &Known, budget: &mut i32) -> Option<View> {
    let (mut known, mut extent) = (linked.clone(), Extent::around(linked));
    let mut tried = Vec::new();
    loop {
        // Two boards that were linked make a lattice that is longer than any one.
        if *budget < 0 || extent.size.iter().any(|cells| !(2..=2 * SIDES.end()).contains(cells)) {
            return None;
        }
        *budget -= (extent.size[0] + 3) * (extent.size[1] + 3);
        let view = View::read(pyramid, Lattice::fit(&known, extent));
        if visible_share(&view) < 0.25 {
            return None;
        }
        let (mut moved, error) = corrected(&view)?;
        let repeats = tried.iter().filter(|&&earlier| earlier == extent).count();
        let better = part_between_gaps(&view, linked).unwrap_or_else(|| better_extent(&view));
        // One corner that is far off hardly moves the mean, but it shows as doubt.
        let is_fitted = (error < CLOSE_ENOUGH || repeats > 0) && view.is_plain();
        let at_rest = better == extent && is_fitted;
        if at_rest || repeats > 1 || tried.len() == MAX_ROUNDS {
            return extent.size.iter().all(|cells| SIDES.contains(cells)).then_some(view);
        }
        tried.push(extent);
        // A dot that was given up, such as one on a frame, must not bend the others.
        moved.retain(|&at, _| better.contains(at));
        if moved.len() < FEWEST_CORNERS {
            return None;
        }
        (known, extent) = (moved, better);
    }
}

/// Moves the dots of a lattice whose extent is given.
pub(crate) fn align(pyramid: &Pyramid, lattice: Lattice) -> View {
    let mut view = View::read(pyramid, lattice);
    for _ in 0..3 {
        match corrected(&view) {
            Some((known, error)) if error >= CLOSE_ENOUGH => {
                view = View::read(pyramid, Lattice::fit(&known, view.lattice.extent));
            }
            _ => break,
        }
    }
    view
}

/// The share of the lattice's cells that look like cells of a board.
fn visible_share(view: &View) -> f32 {
    let cells = view.lattice.extent.cells();
    cells.clone().map(|at| view.cell(at).visible()).sum::<f32>() / cells.count() as f32
}

/// The corners of visible cells where the reader sees them, and their mean offset.
fn corrected(view: &View) -> Option<(Known, f32)> {
    let Extent { first, size: [cols, rows] } = view.lattice.extent;
    let (mut known, mut error) = (Known::new(), 0.0);
    let cells = places(cols + 2, rows + 2).map(|[col, row]| [col - 1, row - 1]);
    for [col, row] in cells.filter(|&at| view.cell(at).visible() > 0.5) {
        for [col, row] in places(2, 2).map(|[x, y]| [col + x, row + y]) {
            known.entry([first[0] + col, first[1] + row]).or_insert_with(|| {
                let offset = view.offset([col, row]);
                error += offset.length();
                view.lattice.at(Point::new(col as f32, row as f32) + offset)
            });
        }
    }
    let error = error / known.len() as f32;
    (known.len() >= FEWEST_CORNERS).then_some((known, error))
}

/// The cells along one side: the board's outermost at `depth` 0, and the ring's at -1.
pub(crate) fn side_cells(
    extent: Extent,
    axis: usize,
    is_far: bool,
    depth: i32,
) -> impl Iterator<Item = [i32; 2]> + Clone {
    let across = if is_far { extent.size[axis] - 1 - depth } else { depth };
    (0..extent.size[1 - axis])
        .map(move |along| if axis == 0 { [across, along] } else { [along, across] })
}

/// The share of a row or column, named as for [`side_cells`], that looks like cells of a board.
fn visible_along(view: &View, axis: usize, is_far: bool, depth: i32) -> f32 {
    let extent = view.lattice.extent;
    let cells = side_cells(extent, axis, is_far, depth);
    cells.map(|at| view.cell(at).visible()).sum::<f32>() / extent.size[1 - axis] as f32
}

/// Boards that stand a whole number of cells apart get linked. If the lattice has empty columns or
/// rows, this is the part between them with the most `linked` dots. Others are left for another try.
fn part_between_gaps(view: &View, linked: &Known) -> Option<Extent> {
    let extent = view.lattice.extent;
    (0..2).find_map(|axis| {
        let is_gap = |depth| visible_along(view, axis, false, depth) < GAP;
        let filled: Vec<_> = (0..extent.size[axis]).filter(|&depth| !is_gap(depth)).collect();
        let parts = filled.chunk_by(|a, b| a + 1 == *b).map(|run| {
            let mut part = extent;
            part.first[axis] += run[0];
            part.size[axis] = run.len() as i32;
            part
        });
        let dots = |part: &Extent| linked.keys().filter(|&&at| part.contains(at)).count();
        parts.max_by_key(dots).filter(|&part| part != extent)
    })
}

/// Takes in a ring's side that is board, and gives up outer rows and columns that are not.
fn better_extent(view: &View) -> Extent {
    let extent = view.lattice.extent;
    let mut better = extent;
    for (axis, is_far) in [(0, false), (0, true), (1, false), (1, true)] {
        let is_board = |depth| visible_along(view, axis, is_far, depth) > BOARD;
        let kept = (0..extent.size[axis]).find(|&depth| is_board(depth));
        let growth = if kept == Some(0) && is_board(-1) { 1 } else { -kept.unwrap_or(0) };
        better.size[axis] += growth;
        better.first[axis] -= if is_far { 0 } else { growth };
    }
    better
}
