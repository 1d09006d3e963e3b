//! Turns what the reader saw into a [`Reading`]: whether it is a Slitherlink, whole and upright.

use std::cell::LazyCell;

use crate::faint::{doubt_faint_lines, weigh_spots};
use crate::fitting::side_cells;
use crate::geometry::Point;
use crate::ink::weigh_ink;
use crate::lattice::{Extent, Lattice};
use crate::paper::Sheet;
use crate::profile::{Profile, profiles};
use crate::pyramid::Pyramid;
use crate::reader::View;
use crate::strokes::read_colours;
use crate::twins::confirm_twins;
use crate::{CellOdds, EdgeOdds, Flaw, Reading};

/// A grid in which more of the glyphs than this are no clues is some other puzzle or a table.
const MAX_OTHER_SHARE: f32 = 0.4;
/// A grid with no sure clues must have this many likely ones.
const BLURRED_CLUES: f32 = 6.0;
/// With more than this, the board may be lying on its side.
const UPRIGHT_OTHER_SHARE: f32 = 0.1;
/// A board with a larger share of 2s among its digits is not mirrored.
const USUAL_TWOS: f32 = 0.25;
/// A side is cut off if the board goes on there with this probability. Below it, the clues decide.
const SURELY_CUT: f32 = 0.75;
/// The margin, in cells, in which a further clue would begin to show.
const CLEAR_MARGIN: f32 = 0.7;
/// How far the corners move for a second look at their lines, in cells, and how likely those must
/// then be.
const INWARDS: f32 = 0.12;
const STILL_A_LINE: f32 = 0.5;

/// How many cells hold a digit, and how many something else.
fn glyphs(view: &View) -> (f32, f32) {
    let cells = view.lattice.extent.cells().map(|at| view.cell(at).content);
    cells.fold((0.0, 0.0), |sums, cell| {
        (sums.0 + cell.digits.iter().sum::<f32>(), sums.1 + cell.other)
    })
}

fn other_share(view: &View) -> f32 {
    let (digits, others) = glyphs(view);
    others / (digits + others + 1.0)
}

/// The board turned so that its digits stand upright.
pub(crate) fn upright(pyramid: &Pyramid, view: View) -> View {
    let share = other_share(&view);
    if share < UPRIGHT_OTHER_SHARE {
        return view;
    }
    let mut lattice = view.lattice.clone();
    let turned = (0..3).map(|_| {
        lattice = lattice.turned();
        View::read(pyramid, lattice.clone())
    });
    let best = turned.min_by(|a, b| other_share(a).total_cmp(&other_share(b)));
    best.filter(|best| other_share(best) < share / 2.0).unwrap_or(view)
}

/// Whether the board reads better in a mirror. A 0, a 1 and a 3 look much the same with top and
/// bottom swapped, so only the 2s tell: they then pass for other digits.
fn is_mirrored(pyramid: &Pyramid, view: &View) -> bool {
    let total = |view: &View, amount: fn(CellOdds) -> f32| {
        view.lattice.extent.cells().map(|at| amount(view.cell(at).content)).sum::<f32>()
    };
    let twos = |view: &View| total(view, |cell| cell.digits[2]);
    let doubt = |view: &View| total(view, |cell| 1.0 - cell.clues()[0].1);
    if twos(view) > USUAL_TWOS * glyphs(view).0 {
        return false;
    }
    let mirrored = view.lattice.mirrored();
    [mirrored.turned().turned(), mirrored].into_iter().any(|lattice| {
        let other = View::read(pyramid, lattice);
        twos(&other) > twos(view) + 0.5 && doubt(&other) < doubt(view)
    })
}

/// The share of cells that are plain to read. It is low where a lattice lies on text or a pattern.
pub(crate) fn clarity(view: &View) -> f32 {
    let cells = view.lattice.extent.cells().map(|at| view.cell(at).content);
    let clear = cells.clone().filter(|cell| cell.likeliest() > 0.9);
    clear.count() as f32 / cells.count() as f32
}

/// The cells that surely hold a digit.
pub(crate) fn sure_clues(view: &View) -> impl Iterator<Item = [i32; 2]> {
    view.lattice.extent.cells().filter(|&at| view.cell(at).content.is_sure_digit())
}

/// Whether a grid has clues, and little else. Of a blurred one's digits, none may be sure.
pub(crate) fn is_slitherlink(view: &View) -> bool {
    let has_clues = sure_clues(view).count() >= 2 || glyphs(view).0 > BLURRED_CLUES;
    has_clues && other_share(view) < MAX_OTHER_SHARE
}

pub(crate) fn reading(pyramid: &Pyramid, mut view: View) -> Reading {
    if !view.is_plain() {
        view.look_again(pyramid);
        view.look_upside_down(pyramid);
        view.look_in_gray(pyramid);
    }
    let (lattice, extent) = (&view.lattice, view.lattice.extent);
    let [cols, rows] = extent.size;
    let cells = extent.cells().map(|at| {
        let cell = view.cell(at);
        // A cell that may be covered may hold anything.
        CellOdds { other: cell.content.other + cell.hidden + cell.outside, ..cell.content }
    });
    let mut cells: Vec<_> = cells.collect();
    let sheet = Sheet::new(pyramid, lattice);
    sheet.clear_flat_cells(&mut cells);
    confirm_twins(&sheet, &mut cells);
    let mut edges: Vec<_> = extent.edges().map(|(at, axis)| view.edge(at, axis)).collect();
    let profiles = profiles(&sheet);
    weigh_ink(&profiles, &mut edges);
    if sheet.is_light() {
        doubt_faint_lines(&profiles, &mut edges);
    }
    weigh_spots(&profiles, &mut edges);
    read_colours(pyramid, lattice, &profiles, &mut edges);
    doubt_grid_lines(extent, &mut edges);
    doubt_frame_corners(pyramid, lattice, &profiles, &mut edges);
    sheet.doubt_glare(&mut cells, &mut edges);
    if is_mirrored(pyramid, &view) {
        // Any glyph may then be something else, which no solution can settle.
        for cell in cells.iter_mut().filter(|cell| cell.blank < 0.5) {
            let digits = cell.digits.map(|odds| odds / 2.0);
            *cell = CellOdds { blank: cell.blank / 2.0, digits, other: cell.other.midpoint(1.0) };
        }
    }

    let (mut is_cut, mut clear_margin) = (false, sheet.is_uncovered());
    for (axis, is_far) in [(0, false), (0, true), (1, false), (1, true)] {
        let beyond = side_cells(extent, axis, is_far, -1);
        let goes_on = beyond.clone().map(|at| 1.0 - view.cell(at).outside);
        let mean = goes_on.clone().sum::<f32>() / extent.size[1 - axis] as f32;
        is_cut |= mean > SURELY_CUT && !sheet.is_bare_beyond(axis, is_far);
        clear_margin &= mean < 0.1 && goes_on.clone().all(|odds| odds < 0.5);
        let outwards = if is_far { CLEAR_MARGIN } else { 1.0 - CLEAR_MARGIN };
        clear_margin &= beyond.map(|at| at.map(|index| index as f32)).all(|mut place| {
            (place[axis], place[1 - axis]) = (place[axis] + outwards, place[1 - axis] + 0.5);
            pyramid.contains(lattice.at(Point::new(place[0], place[1])))
        });
    }
    let is_beyond = |[col, row]: [i32; 2]| {
        !pyramid.contains(lattice.at(Point::new(col as f32 + 0.5, row as f32 + 0.5)))
    };
    let flaw = if is_cut || extent.cells().any(is_beyond) {
        Some(Flaw::CutOff)
    } else {
        extent.cells().any(|at| view.cell(at).visible() < 0.3).then_some(Flaw::Hidden)
    };
    Reading {
        rows: rows as usize,
        cols: cols as usize,
        dots: extent.dots().map(|at| lattice.dot(at)).map(|dot| [dot.x, dot.y]).collect(),
        cells,
        edges,
        flaw,
        clear_margin,
    }
}

/// The lattice's corner may have slipped onto that of a close frame, which then passes for a line.
/// Seen from a slightly smaller lattice, a real line is still one, and the frame is not.
fn doubt_frame_corners(
    pyramid: &Pyramid,
    lattice: &Lattice,
    profiles: &[Profile],
    edges: &mut [EdgeOdds],
) {
    let extent = lattice.extent;
    let smaller = LazyCell::new(|| {
        let inwards = |at: [i32; 2]| {
            let [x, y] = [0, 1].map(|axis| {
                at[axis] as f32 + INWARDS * (1.0 - 2.0 * at[axis] as f32 / extent.size[axis] as f32)
            });
            (at, lattice.at(Point::new(x, y)))
        };
        let known = extent.dots().map(inwards).collect();
        View::read(pyramid, Lattice::fit(&known, Extent { first: [0; 2], ..extent }))
    });
    // A thick line would pass for a frame, so only the edges without one tell.
    let mut framed = vec![(0, Some(false)), (0, Some(true)), (1, Some(false)), (1, Some(true))];
    framed.retain(|&side| {
        let all = profiles.iter().zip(&*edges);
        let open = all.filter(|(it, edge)| (it.axis, it.border) == side && edge.line < 0.5);
        4 * open.clone().filter(|(profile, _)| profile.is_framed).count() >= open.count().max(1)
    });
    for (((at, axis), profile), edge) in extent.edges().zip(profiles).zip(edges) {
        let is_at_end = at[axis] == 0 || at[axis] == extent.size[axis] - 1;
        let is_at_corner = is_at_end && framed.contains(&(axis, profile.border));
        if is_at_corner && edge.line > 0.5 && smaller.edge(at, axis).line < STILL_A_LINE {
            *edge = EdgeOdds::DOUBTFUL;
        }
    }
}

/// A player's lines seldom branch. Where many do, the board's own grid or frame was taken for
/// lines, or the other way round, and so the lines at the branches are doubtful.
fn doubt_grid_lines(extent: Extent, edges: &mut [EdgeOdds]) {
    let mut lines_at = extent.edges_at_dots(|edge| edges[edge].line > 0.5);
    let touched = lines_at.iter().filter(|lines| !lines.is_empty()).count();
    lines_at.retain(|lines| lines.len() > 2);
    if lines_at.len() > 4 + touched / 4 {
        for &edge in lines_at.iter().flatten() {
            edges[edge] = EdgeOdds { open: 0.4, line: 0.6, cross: 0.0 };
        }
    }
}
