//! How a variant is put to people: in words, and by a small puzzle.

use takegaki_words::{RULES, Text, message};

use super::Rule;
use crate::{Board, Clue, DotId, Mark, Puzzle};

impl Rule {
    /// Its name for people, such as "Off by one".
    pub fn title(self) -> String {
        self.words("rule-title")
    }

    /// The rule in a sentence.
    pub fn statement(self) -> String {
        self.words("rule-statement")
    }

    /// How to make a start with it.
    pub fn advice(self) -> String {
        self.words("rule-advice")
    }

    fn words(self, id: &'static str) -> String {
        let text: Text = message!(RULES, id, rule = self.name());
        text.into()
    }

    /// A puzzle of 3 by 3 cells that has one solution, and needs this rule alone for it.
    #[allow(clippy::missing_panics_doc, reason = "a test builds every example")]
    pub fn example(self) -> Puzzle {
        let (rows, givens): (_, &[_]) = match self {
            Self::Vertex => (["44.", ".3.", "024"], &[]),
            Self::Touch => (["112", ".12", "0.."], &[]),
            Self::OffByOne => (["20.", "3.4", ".34"], &[]),
            Self::Liar => ([".12", "333", "..3"], &[]),
            Self::FullLoop => (["..3", "...", ".3."], &[]),
            Self::SheepWolves => (["S.S", ".W3", "1W."], &[]),
            Self::GivenEdges => (
                ["...", ".3.", "..1"],
                &[([0, 1], Mark::Line), ([10, 11], Mark::Line), ([8, 12], Mark::Cross)],
            ),
        };
        let clue = |letter| match letter {
            b'.' => Clue::Blank,
            b'S' => Clue::Sheep,
            b'W' => Clue::Wolf,
            digit => Clue::Count(digit - b'0'),
        };
        let board = Board::square(3, 3).expect("it has a size");
        let given = |&([a, b], mark): &([usize; 2], Mark)| {
            Some((board.edge_between(DotId::new(a), DotId::new(b))?, mark))
        };
        let givens = givens.iter().filter_map(given).collect();
        let clues = rows.concat().bytes().map(clue).collect();
        let mut puzzle = Puzzle::with_rules(board, clues, self.into()).expect("its clues fit");
        puzzle.set_givens(givens).expect("its edges are on the board");
        puzzle
    }
}
