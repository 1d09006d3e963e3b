//! The two tables of edges that follow the clues in Kanpen's files and some others.

use takegaki_slitherlink::{Board, Position};

use crate::edges::{self, Way};
use crate::error::Parsed;
use crate::grid::{Alphabet, Class, Scan, Split, wrapping};
use crate::lines::Lines;

const WAYS: [Way; 2] = [Way::Across, Way::Down];

impl<L: Lines> Scan<'_, L> {
    /// Where each table starts, if lines of just their shape follow a grid.
    pub(super) fn edge_tables(
        &mut self,
        from: usize,
        rows: usize,
        cols: usize,
    ) -> Option<[usize; 2]> {
        let (mut starts, mut index) = ([0; 2], from);
        for (start, way) in starts.iter_mut().zip(WAYS) {
            *start = self.skip(index, |line| {
                matches!(line.class, Class::Empty | Class::Spaces | Class::Comment)
            });
            let [height, width] = way.table(rows, cols);
            index = *start + height;
            if rows == 0 || !(*start..index).all(|line| entries(self.text(line), width).is_some()) {
                return None;
            }
        }
        Some(starts)
    }
}

/// The entries of a line of a table, if it has `width` of them.
fn entries(line: &str, width: usize) -> Option<impl Iterator<Item = &str>> {
    let line = wrapping::without_comment(line, Alphabet::Clues);
    let readings = [Split::Spaced, Split::Packed].into_iter().map(|split| split.cells(line));
    let is_spaced = line.trim().contains(' ');
    readings
        .take(if is_spaced { 1 } else { 2 })
        .find(|words| words.clone().count() == width && words.clone().all(is_entry))
}

/// Whether a word is a mark, be it a wrong one, and not part of a row of clues.
fn is_entry(word: &str) -> bool {
    word == "-1" || (word.len() == 1 && !"234,;".contains(word))
}

pub(super) fn read(lines: &[&str], starts: [usize; 2], board: &Board) -> Parsed<Position> {
    let mut position = Position::default();
    let Some(grid) = board.grid() else { return Ok(position) };
    for (start, way) in starts.into_iter().zip(WAYS) {
        let [height, width] = way.table(grid.rows(), grid.cols());
        let rows = lines.iter().skip(start).take(height);
        let words = rows.filter_map(|line| entries(line, width)).flatten();
        way.place(&words.map(edges::mark).collect::<Parsed<Vec<_>>>()?, board, &mut position);
    }
    Ok(position)
}
