//! Notices when the usual reading of a text is the wrong one, though its layout shows nothing.
//!
//! A spacer row looks like a row of blanks, and a stray empty line like the gap between two puzzles.
//! Only the clues can tell: they seldom give exactly one solution by chance. The other reading is
//! never taken. It only raises a doubt, which a size line settles.

use std::ops::RangeInclusive;

use takegaki_slitherlink::{Clue, Puzzle, Rules};

use super::summary;
use crate::error::{Fault, Parsed};
use crate::grid::{ADD_SIZE, Alphabet, Class, Row, Table, Token};

/// A smaller grid may well have one solution by chance, and a larger one is not typed by hand.
pub(super) const CELLS: RangeInclusive<usize> = 20..=10_000;
/// How many blank rows and columns are each tried as the only spacer.
const MOST_SINGLES: usize = 4;

/// Says whether a puzzle has exactly one solution, if that is soon known.
pub type IsUnique = fn(&Puzzle) -> Option<bool>;

/// The puzzle under the rules that it is expected to have, if they suit it.
pub(super) fn with_rules(puzzle: &Puzzle, rules: Rules) -> Puzzle {
    let mut puzzle = puzzle.clone();
    puzzle.set_rules(rules).ok();
    puzzle
}

fn has_one_solution(table: &Table, is_unique: IsUnique, rules: Rules) -> Option<bool> {
    let is_small = table.tokens().count() <= *CELLS.end();
    is_unique(&with_rules(&table.puzzle(Clue::Blank, rules).ok().filter(|_| is_small)?, rules))
}

/// As [`has_one_solution`], for lines that are not yet cut into cells. There may be none.
pub(super) fn have_one_solution(lines: &[String], is_unique: IsUnique) -> Option<bool> {
    lines.first()?;
    let rows: Vec<_> = lines.iter().map(String::as_str).collect();
    let table = Table::new(&rows, Alphabet::Clues, None).ok()?;
    table.require_no_padding().ok()?;
    has_one_solution(&table, is_unique, Rules::PLAIN)
}

#[derive(Clone, Copy, PartialEq)]
enum Lane {
    Row(usize),
    Column(usize),
}

impl<'a> Table<'a> {
    /// Refuses a table that has one solution only without some of its empty rows or columns.
    pub(super) fn require_no_spacer(&self, is_unique: IsUnique, rules: Rules) -> Parsed<()> {
        let (rows, cols) = self.shape();
        if rows * cols > *CELLS.end() {
            return Ok(());
        }
        let lanes = (0..rows).map(Lane::Row).chain((0..cols).map(Lane::Column));
        let lanes: Vec<_> = lanes.filter(|&lane| self.may_be_spacer(lane)).collect();
        let all = (lanes.len() > 1).then_some(&lanes[..]);
        let is_spacer = |lanes: &&[Lane]| {
            let other = self.without(lanes);
            CELLS.contains(&other.tokens().count())
                && has_one_solution(&other, is_unique, rules) == Some(true)
        };
        let spacers = lanes.chunks(1).take(MOST_SINGLES).chain(all).find(is_spacer);
        match spacers
            .filter(|_| has_one_solution(self, is_unique, rules) == Some(false))
            .map(|lanes| lanes[0])
        {
            Some(Lane::Row(row)) => Err(Self::doubt(
                self.rows[row].line,
                "this empty row may be a spacer, as the puzzle has one solution only without it",
            )),
            Some(Lane::Column(col)) => Err(Self::doubt(
                self.rows[0].place(self.rows[0].cells[col]),
                "this empty column may be a spacer, as the puzzle has one solution only without it",
            )),
            None => Ok(()),
        }
    }

    /// Refuses a drawing whose dots and edges are all blanks, which leaves clues only in every second
    /// cell of every second row.
    pub(super) fn require_no_lattice(&self, is_unique: IsUnique, rules: Rules) -> Parsed<()> {
        let (rows, cols) = self.shape();
        let clues = self.tokens().enumerate().filter(|(_, token)| token.number().is_some());
        let mut places = clues.map(|(index, _)| (index / cols, index % cols));
        let is_lattice = rows % 2 == 1
            && cols % 2 == 1
            && places.clone().nth(2).is_some()
            && places.all(|(row, col)| row % 2 == 1 && col % 2 == 1);
        if is_lattice && has_one_solution(self, is_unique, rules) != Some(true) {
            let doubt = "the clues are in every second row and column, so the marks between them \
                         may be cells or a drawing's dots and edges";
            return Err(Fault::ambiguous(
                self.rows[0].line,
                doubt,
                format!("leave those out, or {ADD_SIZE}"),
            ));
        }
        Ok(())
    }

    fn may_be_spacer(&self, lane: Lane) -> bool {
        // Dashes are blanks in some grids, but a line of them may still be a rule.
        let is_rule = |row: &Row| {
            row.cells.iter().all(|cell| matches!(cell.token, Token::Blank(_)))
                && matches!(summary(row.line).class, Class::Rule(_))
        };
        match lane {
            Lane::Row(row) => self.rows[row].is_empty() || is_rule(&self.rows[row]),
            Lane::Column(col) => self.rows.iter().all(|row| row.cells[col].token == Token::Empty),
        }
    }

    fn without(&self, lanes: &[Lane]) -> Self {
        let (rows, cols) = self.shape();
        let kept = |count, lane: fn(usize) -> Lane| -> Vec<usize> {
            (0..count).filter(|&index| !lanes.contains(&lane(index))).collect()
        };
        let cols = kept(cols, Lane::Column);
        let rows = kept(rows, Lane::Row).into_iter().map(|row| &self.rows[row]);
        let cut = |row: &Row<'a>| Row {
            line: row.line,
            cells: cols.iter().map(|&col| row.cells[col]).collect(),
        };
        Self { rows: rows.map(cut).collect(), ..*self }
    }
}
