use takegaki_slitherlink::Mark;
use takegaki_vision::EdgeOdds;

use super::*;

/// Its only solution is the border.
const BORDER: &str = "2112100110012112";

/// A sure reading of a 4x4 board with no marks.
fn sure(clues: &str) -> Reading {
    let cells = clues.chars().map(|clue| cell(&[(clue, 1.0)])).collect();
    let edges = vec![EdgeOdds { open: 1.0, ..EdgeOdds::default() }; 40];
    Reading { rows: 4, cols: 4, dots: Vec::new(), cells, edges, flaw: None, clear_margin: true }
}

fn cell(contents: &[(char, f32)]) -> CellOdds {
    let mut cell = CellOdds::default();
    for &(content, odds) in contents {
        match content.to_digit(10) {
            Some(digit) => cell.digits[digit as usize] = odds,
            None if content == '.' => cell.blank = odds,
            None => cell.other = odds,
        }
    }
    cell
}

fn chosen(reading: &Reading) -> Choice {
    choose(reading, Rules::default(), &|| false).unwrap()
}

fn with_first_cell(contents: &[(char, f32)]) -> Choice {
    let mut reading = sure(BORDER);
    reading.cells[0] = cell(contents);
    chosen(&reading)
}

#[test]
fn the_only_filling_with_a_unique_solution_settles_a_cell() {
    let choice = with_first_cell(&[('3', 0.6), ('2', 0.4)]);
    assert_eq!((choice.refusal, choice.puzzle.clues()[0]), (None, Clue::Count(2)));
    assert_eq!(choice.settled_cells.len(), 1);
}

#[test]
fn a_cell_that_the_solution_cannot_settle_is_named() {
    let both_unique = [('2', 0.6), ('.', 0.4)];
    let neither = [('3', 0.6), ('0', 0.4)];
    let far_fetched = [('3', 0.94), ('2', 0.06)];
    let no_clue = [('S', 0.6), ('2', 0.3), ('3', 0.1)];
    for contents in [&both_unique[..], &neither, &far_fetched, &no_clue] {
        let choice = with_first_cell(contents);
        assert_eq!(choice.refusal, Some(Refusal::Doubtful), "{contents:?}");
        assert_eq!(Vec::from_iter(choice.doubtful_cells.iter().map(|face| face.index())), [0]);
    }
}

#[test]
fn a_sure_digit_is_kept_though_another_would_give_a_solution() {
    let choice = with_first_cell(&[('3', 0.999), ('2', 0.001)]);
    assert_eq!((choice.refusal, choice.puzzle.clues()[0]), (None, Clue::Count(3)));
    // Only a solution could confirm a digit that is a little less sure.
    assert_eq!(with_first_cell(&[('3', 0.97), ('2', 0.03)]).refusal, Some(Refusal::Doubtful));
    assert_eq!(with_first_cell(&[('2', 0.97), ('3', 0.03)]).refusal, None);
}

#[test]
fn the_solution_has_no_say_about_edges() {
    let mut reading = sure(BORDER);
    reading.edges[5] = EdgeOdds { line: 1.0, ..EdgeOdds::default() };
    let choice = chosen(&reading);
    let marks = Vec::from_iter(choice.position.marks().map(|(edge, mark)| (edge.index(), mark)));
    assert_eq!((choice.refusal, marks), (None, vec![(5, Mark::Line)]));

    reading.edges[0] = EdgeOdds { line: 0.8, open: 0.2, cross: 0.0 };
    let choice = chosen(&reading);
    assert_eq!((choice.refusal, choice.doubtful_edges.len()), (Some(Refusal::Doubtful), 1));
}

#[test]
fn a_board_with_no_clear_margin_needs_a_unique_solution() {
    let cropped = |clues| chosen(&Reading { clear_margin: false, ..sure(clues) }).refusal;
    assert_eq!(cropped(BORDER), None);
    assert_eq!(cropped("21.............."), Some(Refusal::PerhapsCutOff));
    assert_eq!(chosen(&sure("21..............")).refusal, None);
    let cut = Reading { flaw: Some(Flaw::CutOff), ..sure(BORDER) };
    assert_eq!(chosen(&cut).refusal, Some(Refusal::CutOff));
}

#[test]
fn an_empty_side_that_the_puzzle_does_not_need_is_doubtful() {
    let doubtful = |clues: &str, rows, cols| {
        let mut reading = Reading { rows, cols, ..sure(clues) };
        reading.edges.resize(49, reading.edges[0]);
        Vec::from_iter(chosen(&reading).doubtful_cells.iter().map(|face| face.index()))
    };
    assert_eq!(doubtful(&format!("{BORDER}...."), 5, 4), [16, 17, 18, 19]);
    assert_eq!(doubtful(".2112.1001.1001.2112", 4, 5), [0, 5, 10, 15]);
    // Here the loop needs the last row.
    assert_eq!(doubtful("2112100110011001....", 5, 4), [0; 0]);
}

fn sure_rows(rows: &[impl AsRef<str>]) -> Choice {
    let clues = String::from_iter(rows.iter().map(AsRef::as_ref));
    let (rows, cols) = (rows.len(), clues.len() / rows.len());
    let mut reading = Reading { rows, cols, ..sure(&clues) };
    reading.edges.resize(2 * rows * cols + rows + cols, reading.edges[0]);
    chosen(&reading)
}

#[test]
fn two_boards_with_an_empty_column_between_them_are_no_draft() {
    let joined = sure_rows(&["2112", "1001", "1001", "2112"].map(|row| format!("{row}.{row}")));
    let cells = Vec::from_iter(joined.doubtful_cells.iter().map(|face| face.index()));
    assert_eq!((joined.refusal, cells), (Some(Refusal::Doubtful), vec![4, 13, 22, 31]));
}

#[test]
fn a_board_whose_loop_needs_more_rows_may_be_cut_off() {
    let cut = sure_rows(&["21112", "10001", "10001", "10001"]);
    assert_eq!(cut.refusal, Some(Refusal::PerhapsCutOff));
    // No further row would mend this one.
    assert_eq!(sure_rows(&["21112", "10301", "10001", "21112"]).refusal, None);
}

#[test]
fn a_small_sudoku_is_no_draft() {
    assert_eq!(chosen(&sure("1..4.4..2..3..1.")).refusal, Some(Refusal::Doubtful));
}
