//! A second opinion on each edge and blank cell, from how much ink lies on it.
//!
//! The marks of one board are made by one hand or one program. So the edges that the reader is sure
//! of show how much ink an open edge, a line and a cross have here. The ink then
//! settles a hesitant reading, or puts one in doubt.

use takegaki_slitherlink::Mark;

use crate::fitting::side_cells;
use crate::geometry::Point;
use crate::lattice::{Lattice, places};
use crate::pyramid::{Pyramid, colour_at};
use crate::{CellOdds, EdgeOdds};

/// The reader's probability above which an edge is an example of its kind.
const EXAMPLE: f32 = 0.97;
/// Between no ink and a mark's, the odds of that mark change by about e to this power.
const WEIGHT: f32 = 14.0;
/// Ink says nothing unless a mark has this many times an open edge's.
const SEPARATION: f32 = 1.4;
/// The factor for a mark's odds where an edge looks open and the board has no such mark.
const UNMARKED_BOARD: f32 = 0.1;
/// No glyph is in a cell whose middle varies by less than this, of 255, in every channel.
const FLAT: f32 = 6.0;
/// The same for a margin, which may be that of a noisy photo.
const BARE: f32 = 24.0;

/// The ink on cuts across an edge.
#[derive(Clone, Copy)]
struct Ink {
    /// On the middling cut, which is high only for a line.
    along: f32,
    /// How much more is on the most inked cut, which is high only for a cross.
    most: f32,
    /// Not so beside a shaded cell, whose edge would pass for a line.
    is_telling: bool,
}

pub(crate) fn weigh_ink(pyramid: &Pyramid, lattice: &Lattice, edges: &mut [EdgeOdds]) {
    let inks = lattice.extent.edges().map(|(at, axis)| measure(pyramid, lattice, at, axis));
    let inks: Vec<_> = inks.collect();
    let quantile = |mark: Option<Mark>, share: f32, amount: fn(&Ink) -> f32| {
        let is_example = |edge: &EdgeOdds| edge.best().0 == mark && edge.best().1 > EXAMPLE;
        let examples =
            inks.iter().zip(&*edges).filter(|(ink, edge)| ink.is_telling && is_example(edge));
        let mut amounts: Vec<_> = examples.map(|(ink, _)| amount(ink)).collect();
        amounts.sort_by(f32::total_cmp);
        amounts.get((amounts.len() as f32 * share) as usize).copied()
    };
    let open = (quantile(None, 0.8, |ink| ink.along), quantile(None, 0.8, |ink| ink.most));
    let (Some(open_along), Some(open_most)) = open else { return };
    let line = quantile(Some(Mark::Line), 0.5, |ink| ink.along);
    let cross = quantile(Some(Mark::Cross), 0.5, |ink| ink.most);
    // How many times likelier the ink makes a mark, from none of a mark's usual ink to nearly all.
    let evidence = |ink: f32, open: f32, mark: Option<f32>| match mark {
        Some(mark) if mark > SEPARATION * open => {
            (WEIGHT * (((ink - open) / (mark - open)).clamp(0.0, 0.8) - 0.4)).exp()
        }
        None if ink < 1.2 * open + 0.02 => UNMARKED_BOARD,
        _ => 1.0,
    };
    for (ink, edge) in inks.iter().zip(edges) {
        let for_line = if ink.is_telling { evidence(ink.along, open_along, line) } else { 1.0 };
        // Digits reach into the cuts where crosses lie, so there the ink counts for less.
        let for_cross = evidence(ink.most, open_most, cross).clamp(0.1, 20.0);
        let for_cross = if edge.cross > 0.5 { for_cross.max(1.0) } else { for_cross };
        let odds = [edge.open, edge.line * for_line, edge.cross * for_cross];
        let [open, line, cross] = odds.map(|it| it / odds.iter().sum::<f32>());
        let ((mark, odds), weighed) = (edge.best(), EdgeOdds { open, line, cross });
        // Where the reader is sure and the ink disagrees, neither is trusted.
        let is_contested = odds > EXAMPLE && weighed.best().0 != mark;
        *edge = if is_contested { EdgeOdds::DOUBTFUL } else { weighed };
    }
}

/// Settles the cells that the reader hesitantly calls blank, where there is no ink at all.
pub(crate) fn clear_flat_cells(pyramid: &Pyramid, lattice: &Lattice, cells: &mut [CellOdds]) {
    let level = level_for(pyramid, lattice);
    let hesitant = |cell: &CellOdds| (0.5..0.999).contains(&cell.blank);
    for ([col, row], cell) in lattice.extent.cells().zip(cells).filter(|(_, it)| hesitant(it)) {
        let colours = Vec::from_iter(places(25, 25).map(|[x, y]| {
            let way = Point::new(x as f32 - 12.0, y as f32 - 12.0) * 0.02;
            let place = lattice.at(Point::new(col as f32 + 0.5, row as f32 + 0.5) + way);
            colour_at(&pyramid.levels[level], place * 0.5f32.powi(level as i32))
        }));
        let is_flat = |c: usize| colours.iter().all(|it| (it[c] - colours[0][c]).abs() < FLAT);
        // `other` stays, since it includes the odds that something flat covers the cell.
        if (0..3).all(is_flat) {
            *cell = CellOdds { blank: 1.0 - cell.other, digits: [0.0; 5], other: cell.other };
        }
    }
}

/// Whether half a cell of bare paper lies beyond a side, so that no further row begins there.
pub(crate) fn is_bare_beyond(
    pyramid: &Pyramid,
    lattice: &Lattice,
    axis: usize,
    is_far: bool,
) -> bool {
    let level = level_for(pyramid, lattice);
    let colour = |cell: [i32; 2], along: f32, outwards: f32| {
        let mut place = cell.map(|index| index as f32);
        place[axis] += if is_far { outwards } else { 1.0 - outwards };
        place[1 - axis] += along;
        let place = lattice.at(Point::new(place[0], place[1]));
        let scaled = place * 0.5f32.powi(level as i32);
        pyramid.contains(place).then(|| colour_at(&pyramid.levels[level], scaled))
    };
    let is_paper = |cell, along, outwards| {
        let pair = colour(cell, 0.5, 0.5).zip(colour(cell, along, outwards));
        pair.is_some_and(|(paper, here)| (0..3).all(|c| (paper[c] - here[c]).abs() < BARE))
    };
    // Marks on the border reach into the first third. Something flat may also cover that much.
    let is_bare =
        |cell| places(40, 4).all(|[x, y]| is_paper(cell, x as f32 / 40.0, 0.32 + y as f32 * 0.06));
    let mut beyond = side_cells(lattice.extent, axis, is_far, -1);
    beyond.clone().all(is_bare) && beyond.any(|cell| is_paper(cell, 0.25, 0.13))
}

/// About 30 to 60 pixels a cell, at which a photo's noise is evened out and no stroke is missed.
pub(crate) fn level_for(pyramid: &Pyramid, lattice: &Lattice) -> usize {
    ((lattice.pitch() / 30.0).log2().max(0.0) as usize).min(pyramid.levels.len() - 1)
}

fn measure(pyramid: &Pyramid, lattice: &Lattice, at: [i32; 2], axis: usize) -> Ink {
    let level = level_for(pyramid, lattice);
    let place = |along: f32, aside: f32| {
        let way = if axis == 0 { Point::new(along, aside) } else { Point::new(aside, along) };
        lattice.at(Point::new(at[0] as f32, at[1] as f32) + way) * 0.5f32.powi(level as i32)
    };
    let mut steps = 0;
    let mut cuts = [0.24, 0.33, 0.42, 0.5, 0.58, 0.67, 0.76].map(|along| {
        let (first, last) = (place(along, -0.22), place(along, 0.22));
        let cut: [f32; 19] = std::array::from_fn(|step| {
            colour_at(&pyramid.levels[level], first.towards(last, step as f32 / 18.0)).iter().sum()
        });
        let mut sorted = cut;
        sorted.sort_by(f32::total_cmp);
        // Most of a cut is paper. Dividing by it cancels shadows.
        let paper = sorted[cut.len() / 2];
        steps += usize::from((cut[0] - cut[18]).abs() > 0.12 * paper.max(200.0));
        cut[2..17].iter().map(|value| (value - paper).abs()).sum::<f32>() / paper.max(200.0)
    });
    let most = cuts[1..6].iter().copied().fold(0.0, f32::max);
    cuts.sort_by(f32::total_cmp);
    Ink { along: cuts[cuts.len() / 2], most: most - cuts[1], is_telling: steps < cuts.len() - 1 }
}
