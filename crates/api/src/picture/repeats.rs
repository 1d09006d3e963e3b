//! Finds the boards of an answer key that were framed wrongly.
//!
//! An answer often has no dots, so a row that its loop leaves out is missed, or two answers side by
//! side are taken for one board.

use takegaki_slitherlink::Clue;

/// The columns of a board, and its clues by rows.
pub(super) type Grid = (usize, Vec<Clue>);

/// Fewer equal digits than this may be chance.
const LEAST_DIGITS: usize = 10;
/// One cell in so many may be read otherwise.
const CELLS_PER_DIFFERENCE: usize = 20;
/// One digit in so many may lie in no earlier board, as a frame between two answers is read.
const DIGITS_PER_STRAY: usize = 8;

/// Whether a board is made up of earlier ones of another size, each nearly whole.
pub(super) fn is_misframed_repeat(board: &Grid, earlier: &[Grid]) -> bool {
    let (cols, clues) = board;
    let rows = clues.len() / cols;
    let mut is_repeated = vec![false; clues.len()];
    for other in earlier.iter().filter(|other| (other.0, other.1.len()) != (*cols, clues.len())) {
        let shifts = |own: usize, others: usize| -1..=own as isize - others as isize + 1;
        for down in shifts(rows, other.1.len() / other.0) {
            for across in shifts(*cols, other.0) {
                let cells = cells_like(board, other, [down, across]);
                cells.into_iter().flatten().for_each(|cell| is_repeated[cell] = true);
            }
        }
    }
    let digits = || clues.iter().zip(&is_repeated).filter(|(clue, _)| clue.constrains());
    let strays = digits().filter(|(_, is_repeated)| !**is_repeated).count();
    is_repeated.contains(&true) && strays * DIGITS_PER_STRAY <= digits().count()
}

/// The cells of `board` under `other` when that is shifted so, if they show the same.
fn cells_like(board: &Grid, other: &Grid, [down, across]: [isize; 2]) -> Option<Vec<usize>> {
    let (mut cells, mut digits) = (Vec::new(), 0);
    let mut spare_differences = other.1.len() / CELLS_PER_DIFFERENCE;
    for (index, &clue) in other.1.iter().enumerate() {
        let row = (index / other.0).checked_add_signed(down);
        let col = (index % other.0).checked_add_signed(across).filter(|&col| col < board.0);
        let cell = row.zip(col).map(|(row, col)| row * board.0 + col);
        let Some(cell) = cell.filter(|&cell| cell < board.1.len()) else { continue };
        if board.1[cell] == clue {
            digits += usize::from(clue.constrains());
        } else {
            spare_differences = spare_differences.checked_sub(1)?;
        }
        cells.push(cell);
    }
    (digits >= LEAST_DIGITS).then_some(cells)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: [&str; 5] = ["2.233", "231..", "1.2.0", "..233", "321.2"];
    const SECOND: [&str; 5] = ["3.1.3", ".2202", "13..1", "2.02.", "3.1.2"];

    fn grid(row: impl Fn(usize) -> String) -> Grid {
        let clue = |it: char| it.to_digit(10).map_or(Clue::Blank, |digit| Clue::Count(digit as u8));
        (row(0).len(), (0..5).map(&row).collect::<String>().chars().map(clue).collect())
    }

    #[test]
    fn a_cropped_or_joined_answer_is_a_repeat_unless_it_holds_a_new_puzzle() {
        let both = [FIRST, SECOND].map(|rows| grid(|row| rows[row].into()));
        let cropped = grid(|row| FIRST[row][1..].into());
        let joined = grid(|row| format!("{}..{}", FIRST[row], SECOND[row]));
        assert!(is_misframed_repeat(&cropped, &both) && is_misframed_repeat(&joined, &both));
        assert!(!is_misframed_repeat(&cropped, &both[1..]));
        assert!(!is_misframed_repeat(&joined, &both[..1]));
    }
}
