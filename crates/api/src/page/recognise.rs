//! Finds the tiling and size of a board that came without them, as from a file.

use std::sync::LazyLock;

use takegaki_slitherlink::{Board, FaceId, Point, Tiling};

use super::cut::Cut;

/// A board of this side has every shape of its tiling.
const SAMPLE_SIDE: usize = 7;
/// How far two measures of one shape may differ. Other programs round their coordinates.
const TOLERANCE: f64 = 0.004;
/// Cutting boards to compare takes time, so at most this many are cut, with this many faces in all.
const MAX_TRIES: usize = 24;
const MAX_FACES_TRIED: usize = 20_000;

/// A face's side lengths in rising order, as shares of its perimeter, and then its area likewise.
type Shape = Vec<f64>;

static SAMPLES: LazyLock<Vec<(Tiling, Vec<Shape>)>> = LazyLock::new(|| {
    let sample = |tiling: Tiling| tiling.board(SAMPLE_SIDE, SAMPLE_SIDE).ok();
    Tiling::all().filter_map(|tiling| Some((tiling, shapes(&sample(tiling)?)?))).collect()
});

/// The cut that gives this very board if one is found, or else the nearest size of the tiling that
/// has just its shapes. Boards of rows and columns need none.
pub(super) fn cut_of(board: &Board) -> Option<Cut> {
    if board.grid().is_some() {
        return None;
    }
    let found = shapes(board)?;
    // Backwards, so that a small board of kites is not taken for a snowflake.
    let tilings: Vec<_> = SAMPLES.iter().rev().filter(|(_, all)| covers(all, &found)).collect();
    let sizes = likely_sizes(board);
    let tries = sizes.iter().flat_map(|&size| tilings.iter().map(move |it| (it.0, size)));
    let exact = tries.take(MAX_TRIES.min(MAX_FACES_TRIED / board.face_count())).find(
        |&(tiling, (width, height))| tiling.board(width, height).is_ok_and(|it| same(&it, board)),
    );
    let alike = || Some((tilings.iter().find(|(_, all)| covers(&found, all))?.0, *sizes.first()?));
    exact.or_else(alike).map(Cut::from)
}

fn same(a: &Board, b: &Board) -> bool {
    a.face_count() == b.face_count() && a.faces().all(|face| a.corners(face) == b.corners(face))
}

/// Widths and heights, by how well they fit the board's number of faces and its proportions.
fn likely_sizes(board: &Board) -> Vec<(usize, usize)> {
    let [low, high] = board.bounds();
    let (faces, aspect) = (board.face_count() as f64, (high.x - low.x) / (high.y - low.y));
    let near = |side: f64| (side as usize).saturating_sub(2).max(2)..=side as usize + 3;
    let (widths, heights) = (near((faces * aspect).sqrt()), near((faces / aspect).sqrt()));
    let mut sizes: Vec<_> = widths.flat_map(|w| heights.clone().map(move |h| (w, h))).collect();
    let misfit = |&(width, height): &(usize, usize)| {
        let (width, height) = (width as f64, height as f64);
        2.0 * (width * height / faces).ln().abs() + (width / height / aspect).ln().abs()
    };
    sizes.sort_by(|a, b| misfit(a).total_cmp(&misfit(b)));
    sizes
}

/// The different shapes on a board, or none if there are more than any tiling has.
fn shapes(board: &Board) -> Option<Vec<Shape>> {
    const MAX_SHAPES: usize = 12;
    let mut shapes = Vec::new();
    for face in board.faces() {
        let shape = [shape(board, face)];
        if !covers(&shapes, &shape) {
            shapes.extend(shape);
        }
        if shapes.len() > MAX_SHAPES {
            return None;
        }
    }
    Some(shapes)
}

fn shape(board: &Board, face: FaceId) -> Shape {
    let points: Vec<Point> = board.corners(face).iter().map(|&dot| board.point(dot)).collect();
    let sides = || points.iter().zip(points.iter().cycle().skip(1));
    let mut lengths: Vec<f64> = sides().map(|(a, b)| (a.x - b.x).hypot(a.y - b.y)).collect();
    lengths.sort_by(f64::total_cmp);
    let perimeter: f64 = lengths.iter().sum();
    let area = sides().map(|(a, b)| (a.x - b.x) * (a.y + b.y)).sum::<f64>().abs() / 2.0;
    lengths.into_iter().chain([area.sqrt()]).map(|length| length / perimeter).collect()
}

fn covers(all: &[Shape], some: &[Shape]) -> bool {
    let alike = |a: &Shape, b: &Shape| {
        a.len() == b.len() && a.iter().zip(b).all(|(a, b)| (a - b).abs() < TOLERANCE)
    };
    some.iter().all(|shape| all.iter().any(|other| alike(shape, other)))
}
