//! The search of a whole picture, and the reading of a board within given corners.

use std::ops::RangeInclusive;

use image::RgbImage;
use image::imageops::{FilterType, resize};
use takegaki_slitherlink::Stopped;

use crate::finder::{Dot, find_dots};
use crate::fitting::{SIDES, Settled, align, settle, visible_share};
use crate::geometry::{Homography, Point};
use crate::judging::{clarity, is_slitherlink, reading, sure_clues, upright};
use crate::lattice::{Extent, Known, Lattice};
use crate::linking::{connected_parts, link};
use crate::pyramid::Pyramid;
use crate::reader::View;
use crate::{Reading, Stop, check_stop};

/// Levels with up to this many pixels are always searched.
const USUAL_PIXELS: u64 = 4_300_000;
/// Larger ones, up to this, are searched only if the others show no board, or a small one.
const MOST_PIXELS: u64 = 9_000_000;
/// A picture of up to this many pixels is then searched again at twice its size.
const ENLARGED_PIXELS: u64 = 600_000;
/// The finder may miss a board whose cells are fewer pixels wide than this.
const SAFE_PITCH: f32 = 13.0;
/// The cells that may be read in vain in one search, which bounds the time for a picture full of
/// patterns.
const CELL_BUDGET: i32 = 40_000;
/// A lattice with a smaller share of plainly readable cells is on text or a pattern, unless it is
/// blurred.
const LEAST_CLARITY: f32 = 0.55;
/// A blurred board has more than this share of its dots found, and of its cells visible.
const NEARLY_ALL: f32 = 0.85;
/// What is left to see of a covered board must have this many sure clues.
const REMNANT_CLUES: usize = 5;
/// A part of a board is a scrap if a whole one has this many times its cells.
const SCRAPS_PER_BOARD: f32 = 3.0;

/// Reads every square board in a picture, in reading order. One that is cut off, partly covered or
/// blurred comes too, with its [flaw](Reading::flaw) or its doubts.
///
/// Grids with no clues, or mostly with other glyphs, are left out. So is a small scrap of a board
/// at the edge of a picture that shows another one whole.
///
/// # Errors
/// [`Stopped`] if `stop` says true before the work is done.
pub fn read_boards(picture: &RgbImage, stop: &dyn Fn() -> bool) -> Result<Vec<Reading>, Stopped> {
    let pyramid = Pyramid::new(picture);
    let (mut readings, mut whole) = (Vec::new(), 0.0f32);
    for view in find_boards(&pyramid, stop)? {
        check_stop(stop)?;
        let cells = visible_share(&view) * view.lattice.extent.cells().count() as f32;
        let at_edge = is_at_edge(&pyramid, &view.lattice);
        let reading = reading(&pyramid, view);
        whole = if reading.flaw.is_none() { whole.max(cells) } else { whole };
        readings.push(((at_edge && reading.flaw.is_some()).then_some(cells), reading));
    }
    readings.retain(|(part, _)| part.is_none_or(|cells| cells * SCRAPS_PER_BOARD > whole));
    Ok(in_reading_order(readings.into_iter().map(|(_, reading)| reading).collect()))
}

/// Whether the picture ends within a cell of the board.
fn is_at_edge(pyramid: &Pyramid, lattice: &Lattice) -> bool {
    let [right, bottom] = lattice.extent.size.map(|cells| cells + 1);
    let around = [[-1, -1], [right, -1], [right, bottom], [-1, bottom]];
    !around.into_iter().all(|at| pyramid.contains(lattice.dot(at)))
}

/// Reads the board whose corner dots are at `corners`, in pixels, clockwise from its top left.
/// They may be off by about a fifth of a cell. `size` is its rows and columns, if they are known.
///
/// Gives `None` if the corners are not those of a convex shape, if a side has fewer than 4 cells or
/// more than 64, or if the size is not given and cannot be made out.
pub fn read_within(
    picture: &RgbImage,
    corners: [[f32; 2]; 4],
    size: Option<(usize, usize)>,
) -> Option<Reading> {
    let corners = corners.map(|[x, y]| Point::new(x, y));
    let turn = |at: usize| {
        (corners[(at + 1) % 4] - corners[at]).cross(corners[(at + 2) % 4] - corners[at])
    };
    if !(0..4).all(|at| (1.0..1e12).contains(&turn(at))) {
        return None;
    }
    let pyramid = Pyramid::new(picture);
    let size = match size {
        Some((rows, cols)) => [i32::try_from(cols).ok()?, i32::try_from(rows).ok()?],
        None => size_within(&pyramid, corners)?,
    };
    if !size.iter().all(|cells| SIDES.contains(cells)) {
        return None;
    }
    let dots = [[0, 0], [size[0], 0], size, [0, size[1]]];
    let known: Known = dots.into_iter().zip(corners).collect();
    let view = align(&pyramid, Lattice::fit(&known, Extent { first: [0, 0], size }));
    Some(reading(&pyramid, upright(&pyramid, view)))
}

/// The columns and rows between four corners, by the steps between the dots that are found there.
fn size_within(pyramid: &Pyramid, corners: [Point; 4]) -> Option<[i32; 2]> {
    let square = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(|(x, y)| Point::new(x, y));
    let to_square = Homography::fit(&corners.into_iter().zip(square).collect::<Vec<_>>());
    let is_inside = |place: Point| {
        (0..4).all(|at| (corners[(at + 1) % 4] - corners[at]).cross(place - corners[at]) > 0.0)
    };
    let mut dots = dots_in_levels(pyramid, 0..=MOST_PIXELS, &|| false).ok()?;
    dots.retain(|dot| is_inside(dot.place));
    let known = link(dots).into_iter().next()?;
    let mut steps = [Vec::new(), Vec::new()];
    for (&[col, row], &place) in &known {
        for next in [[col + 1, row], [col, row + 1]].iter().filter_map(|at| known.get(at)) {
            let step = to_square.apply(*next) - to_square.apply(place);
            steps[usize::from(step.y.abs() > step.x.abs())].push(step.length());
        }
    }
    Some(steps.map(|steps| (steps.len() as f32 / steps.iter().sum::<f32>()).round() as i32))
}

fn pixels(image: &RgbImage) -> u64 {
    u64::from(image.width()) * u64::from(image.height())
}

fn dots_in_levels(
    pyramid: &Pyramid,
    sizes: RangeInclusive<u64>,
    stop: Stop,
) -> Result<Vec<Dot>, Stopped> {
    let mut dots = Vec::new();
    for (index, level) in (0..).zip(&pyramid.levels) {
        if sizes.contains(&pixels(level)) {
            check_stop(stop)?;
            dots.extend(find_dots(level, 2f32.powi(index)));
        }
    }
    Ok(dots)
}

fn find_boards(pyramid: &Pyramid, stop: Stop) -> Result<Vec<View>, Stopped> {
    let mut dots = dots_in_levels(pyramid, 1..=USUAL_PIXELS, stop)?;
    let views = boards_among(pyramid, dots.clone(), stop)?;
    // Where one board was only just found, its neighbours may have been missed.
    let skipped = pyramid.levels.iter().take_while(|level| pixels(level) > USUAL_PIXELS).count();
    let is_small = |view: &View| view.lattice.pitch() < SAFE_PITCH * 2f32.powi(skipped as i32);
    if !views.is_empty() && !views.iter().any(is_small) {
        return Ok(views);
    }
    let picture = &*pyramid.levels[0];
    let finer = if (1..=ENLARGED_PIXELS).contains(&pixels(picture)) {
        find_dots(
            &resize(picture, picture.width() * 2, picture.height() * 2, FilterType::Triangle),
            0.5,
        )
    } else {
        dots_in_levels(pyramid, USUAL_PIXELS + 1..=MOST_PIXELS, stop)?
    };
    if finer.is_empty() {
        return Ok(views);
    }
    dots.extend(finer);
    boards_among(pyramid, dots, stop)
}

pub(crate) fn boards_among(
    pyramid: &Pyramid,
    dots: Vec<Dot>,
    stop: Stop,
) -> Result<Vec<View>, Stopped> {
    let (mut grids, mut remnants, mut budget) = (Vec::new(), Vec::new(), CELL_BUDGET);
    let is_taken = |grids: &[View], at: Point| grids.iter().any(|it| it.lattice.contains(at));
    let mut pending = link(dots);
    pending.reverse();
    while let Some(mut known) = pending.pop() {
        if known.values().filter(|&&dot| is_taken(&grids, dot)).count() > known.len() / 3 {
            continue;
        }
        let (linked, unspent) = (known.len(), budget);
        match settle(pyramid, &mut known, &mut budget, stop)? {
            Settled::Board(view) => {
                let (extent, [a, _, c, _]) = (view.lattice.extent, view.lattice.corners());
                let found = (linked - known.len()) as f32 / extent.dots().count() as f32;
                let is_regular = found.min(visible_share(&view)) > NEARLY_ALL;
                let view = upright(pyramid, view);
                if (is_regular || clarity(&view) > LEAST_CLARITY)
                    && !is_taken(&grids, a.towards(c, 0.5))
                {
                    grids.push(view);
                    budget = unspent;
                }
            }
            Settled::Remnant(view) => remnants.push(view),
            Settled::Nothing => {}
        }
        // The other dots may be those of neighbouring boards.
        pending.extend(connected_parts(known).into_iter().filter(|part| part.len() < linked));
    }
    // The smallest come first, since a larger one may span several boards.
    remnants.sort_by_key(|view| view.lattice.extent.cells().count());
    for view in remnants {
        let clues = sure_clues(&view)
            .map(|[col, row]| view.lattice.at(Point::new(col as f32 + 0.5, row as f32 + 0.5)));
        let (taken, free): (Vec<_>, Vec<_>) = clues.partition(|&at| is_taken(&grids, at));
        if free.len() >= REMNANT_CLUES.max(taken.len()) {
            grids.push(view);
        }
    }
    grids.retain(is_slitherlink);
    Ok(grids)
}

/// Sorts boards into rows from the top, and each row from the left. Up and left are the boards'
/// own, since the page may be turned.
fn in_reading_order(mut readings: Vec<Reading>) -> Vec<Reading> {
    let dot = |reading: &Reading, index: usize| {
        Point::new(reading.dots[index][0], reading.dots[index][1])
    };
    let right = readings.iter().fold(Point::default(), |sum, r| sum + dot(r, r.cols) - dot(r, 0));
    let down = Point::new(-right.y, right.x);
    let middle = |r: &Reading| dot(r, 0).towards(dot(r, r.dots.len() - 1), 0.5);
    readings.sort_by(|a, b| right.cross(dot(a, 0)).total_cmp(&right.cross(dot(b, 0))));
    let mut rest = &mut readings[..];
    while let Some(highest) = rest.first() {
        let limit = right.cross(middle(highest));
        let count = rest.iter().take_while(|r| right.cross(dot(r, 0)) < limit).count().max(1);
        let (row, below) = rest.split_at_mut(count);
        row.sort_by(|a, b| middle(a).cross(down).total_cmp(&middle(b).cross(down)));
        rest = below;
    }
    readings
}
