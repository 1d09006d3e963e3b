//! Moves a lattice onto the dots, and its sides onto the board's, by what the reader sees.

use std::cell::LazyCell;

use takegaki_slitherlink::Stopped;

use crate::geometry::Point;
use crate::lattice::{Extent, Known, Lattice, places};
use crate::paper::{Sheet, quantile};
use crate::profile::{Profile, profiles};
use crate::pyramid::Pyramid;
use crate::reader::View;
use crate::{Stop, check_stop};

/// The fewest and the most cells along a side. Boards a little over 50 cost nothing to allow.
pub(crate) const SIDES: std::ops::RangeInclusive<i32> = 4..=64;
/// A lattice is read again if its dots are further off than this on average, in cells.
const CLOSE_ENOUGH: f32 = 0.03;
/// A side that has not come to rest after this many readings shows as cut off. Readings that add
/// a row do not count.
const MAX_ROUNDS: usize = 8;
/// The dots that a lattice needs to be fitted.
const FEWEST_CORNERS: usize = 9;
/// A row or column is a gap if less of it than this is visible cells.
const GAP: f32 = 0.35;
/// One with nothing in it is a gap below this.
const EMPTY_GAP: f32 = 0.7;
/// Less [ink](Profile::ink_along) than this may be a photo's noise.
const FAINTEST_GRID: f32 = 0.12;
/// A row or column belongs to the board if more of it than this is.
const BOARD: f32 = 0.6;
/// One with no clue in it or beyond it needs this much, since it may be a caption or a window's bar.
const EMPTY_BOARD: f32 = 0.85;
/// With more than this, a row may belong to it.
const PERHAPS_BOARD: f32 = 0.25;
/// A lattice is given up if less of it than this is visible cells.
const LEAST_VISIBLE: f32 = 0.25;
/// The side of the sample by which a large lattice is first judged, in cells.
const SAMPLE: i32 = 8;

/// What some linked dots turn out to be.
pub(crate) enum Settled {
    Board(View),
    /// No board that has sides, but this is how the dots were first read. Much may be covered.
    Remnant(View),
    Nothing,
}

/// Finds the board that some linked dots belong to, and removes the dots that it has dealt with.
/// The cells that are read are taken from `budget`.
pub(crate) fn settle(
    pyramid: &Pyramid,
    linked: &mut Known,
    budget: &mut i32,
    stop: Stop,
) -> Result<Settled, Stopped> {
    let (mut known, mut extent) = (linked.clone(), Extent::around(linked));
    let (mut tried, mut first, mut rounds) = (Vec::new(), None, 0);
    let mut read = |known: &Known, extent: Extent| {
        // Boards that were linked make a lattice that is longer than any one.
        let fits = extent.size.iter().all(|cells| (2..=3 * SIDES.end()).contains(cells));
        (fits && *budget >= 0 && known.len() >= FEWEST_CORNERS).then(|| {
            *budget -= (extent.size[0] + 3) * (extent.size[1] + 3);
            View::read(pyramid, Lattice::fit(known, extent))
        })
    };
    // The pixels of a screen or the weave of a cloth make large lattices, which are slow to read.
    if let Some(sample) = sample(linked)
        && read(linked, sample).is_none_or(|view| visible_share(&view) < LEAST_VISIBLE / 4.0)
    {
        return Ok(Settled::Nothing);
    }
    while let Some(view) = read(&known, extent) {
        check_stop(stop)?;
        let Some((mut moved, error)) =
            corrected(&view).filter(|_| visible_share(&view) >= LEAST_VISIBLE)
        else {
            first.get_or_insert(view);
            break;
        };
        let tries = |extent: Extent| tried.iter().filter(|&&earlier| earlier == extent).count();
        let repeats = tries(extent);
        let mut better = part_between_gaps(pyramid, &view, linked)
            .unwrap_or_else(|| better_extent(&view, BOARD));
        // A row of the ring that looks like board gets two tries. Its dots are only extrapolated,
        // so one that just may be board gets one.
        let most_tries = if better == extent { 1 } else { 2 };
        if better == extent {
            better = better_extent(&view, PERHAPS_BOARD);
        }
        let cells = |extent: &Extent| extent.size[0] * extent.size[1];
        if cells(&better) > cells(&extent) && tries(better) >= most_tries {
            better = extent;
        }
        // One corner that is far off hardly moves the mean, but it shows as doubt.
        let is_fitted = (error < CLOSE_ENOUGH || repeats > 0) && view.is_plain();
        let is_growing = cells(&better) > cells(&extent);
        let is_spent = !is_growing && (repeats > 1 || rounds == MAX_ROUNDS);
        if (better == extent && is_fitted) || is_spent {
            if extent.size.iter().all(|cells| SIDES.contains(cells)) {
                linked.retain(|&at, _| !extent.contains(at));
                return Ok(Settled::Board(view));
            }
            break;
        }
        rounds += usize::from(!is_growing);
        tried.push(extent);
        first.get_or_insert(view);
        // A dot that was given up, such as one on a frame, must not bend the others.
        moved.retain(|&at, _| better.contains(at));
        (known, extent) = (moved, better);
    }
    if extent != Extent::around(linked) {
        linked.retain(|&at, _| !extent.contains(at));
    }
    let has_size = |view: &View| view.lattice.extent.size.iter().all(|it| SIDES.contains(it));
    Ok(first.filter(has_size).map_or(Settled::Nothing, Settled::Remnant))
}

/// A small part of a large lattice, round its middle dot.
fn sample(linked: &Known) -> Option<Extent> {
    let whole = Extent::around(linked);
    let middle = linked.keys().nth(linked.len() / 2)?;
    let mut in_column = linked.keys().filter(|at| at[0] == middle[0]);
    let middle = in_column.nth(in_column.clone().count() / 2)?;
    let part = Extent { first: middle.map(|index| index - SAMPLE / 2), size: [SAMPLE; 2] };
    whole.size.iter().all(|&cells| cells > 2 * SAMPLE).then_some(part)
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
pub(crate) fn visible_share(view: &View) -> f32 {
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
fn part_between_gaps(pyramid: &Pyramid, view: &View, linked: &Known) -> Option<Extent> {
    let extent = view.lattice.extent;
    let profiles = LazyCell::new(|| profiles(&Sheet::new(pyramid, &view.lattice)));
    (0..2).find_map(|axis| {
        let is_gap = |depth| {
            let visible = visible_along(view, axis, false, depth);
            let mut cells = side_cells(extent, axis, false, depth).map(|at| view.cell(at));
            let is_empty = !cells.any(|cell| cell.content.blank < 0.5 && cell.visible() > 0.9);
            visible < if is_empty { EMPTY_GAP } else { GAP }
                || (is_empty && is_break_in_grid(&profiles, extent, axis, depth))
        };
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

/// Whether a board has a grid, and no line of it crosses this column (axis 0) or row.
fn is_break_in_grid(profiles: &[Profile], extent: Extent, axis: usize, depth: i32) -> bool {
    let ink = |is_crossing: bool, share: f32| {
        let edges = extent.edges().zip(profiles);
        let wanted =
            edges.filter(|((at, way), _)| *way == axis && (at[axis] == depth) == is_crossing);
        quantile(&mut Vec::from_iter(wanted.map(|(_, profile)| profile.ink_along())), share)
    };
    let grid = ink(false, 0.2);
    grid > FAINTEST_GRID && ink(true, 0.8) < grid / 4.0
}

/// Takes in a ring's side of which more than `least` is visible cells, and gives up outer rows and
/// columns that are not board.
fn better_extent(view: &View, least: f32) -> Extent {
    let extent = view.lattice.extent;
    let mut better = extent;
    for (axis, is_far) in [(0, false), (0, true), (1, false), (1, true)] {
        let is_board = |depth| {
            let mut cells = (-1..=depth).flat_map(|depth| side_cells(extent, axis, is_far, depth));
            let has_clue = cells.any(|at| view.cell(at).content.is_sure_digit());
            visible_along(view, axis, is_far, depth) > if has_clue { BOARD } else { EMPTY_BOARD }
        };
        let kept = (0..extent.size[axis]).find(|&depth| is_board(depth));
        let goes_on = visible_along(view, axis, is_far, -1) > least;
        let growth = if kept == Some(0) && goes_on { 1 } else { -kept.unwrap_or(0) };
        better.size[axis] += growth;
        better.first[axis] -= if is_far { 0 } else { growth };
    }
    better
}
