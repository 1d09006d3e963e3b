//! Places one liar in each row and each column, as a matching of rows with columns.

use crate::generate::random::Random;
use crate::{Board, FaceId};

/// A column, and the face that a row has in it.
type Place = (usize, FaceId);

/// The liars, among the faces that are free and if possible preferred. Rows and columns of holes
/// have none.
pub(super) fn place(
    board: &Board,
    is_free: impl Fn(FaceId) -> bool,
    is_preferred: impl Fn(FaceId) -> bool,
    random: &mut Random,
) -> Option<Vec<FaceId>> {
    let grid = board.grid()?;
    let mut rows = Vec::new();
    for row in 0..grid.rows() {
        let mut places: Vec<_> =
            (0..grid.cols()).filter_map(|col| Some((col, grid.face(row, col)?))).collect();
        if !places.is_empty() {
            places.retain(|&(_, face)| is_free(face));
            random.shuffle(&mut places);
            places.sort_by_key(|&(_, face)| !is_preferred(face));
            rows.push(places);
        }
    }
    random.shuffle(&mut rows);
    let mut taken = vec![None; grid.cols()];
    let is_matched = (0..rows.len())
        .all(|row| assign(&rows, row, &mut taken, &mut vec![false; grid.cols()]))
        && board.faces().all(|face| taken[grid.cell(face).1].is_some());
    is_matched.then(|| taken.into_iter().flatten().map(|(_, face)| face).collect())
}

/// Gives a row a column, and moves other rows if it must. `taken` has each column's row and face.
fn assign(
    rows: &[Vec<Place>],
    row: usize,
    taken: &mut [Option<(usize, FaceId)>],
    is_tried: &mut [bool],
) -> bool {
    let vacant = rows[row].iter().find(|&&(col, _)| taken[col].is_none());
    let found = vacant.or_else(|| {
        rows[row].iter().find(|&&(col, _)| {
            !std::mem::replace(&mut is_tried[col], true)
                && taken[col].is_some_and(|(other, _)| assign(rows, other, taken, is_tried))
        })
    });
    found.inspect(|&&(col, face)| taken[col] = Some((row, face))).is_some()
}
