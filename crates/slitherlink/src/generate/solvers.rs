//! The graders and the solver, kept from one puzzle to the next.

use std::collections::BTreeMap;

use super::outline::Outline;
use crate::deduce::{Checkpoint, Grader, Level, Rung};
use crate::{Board, EdgeId, FaceId, Mark, Puzzle, Solver};

/// A brief supposition uses the techniques up to this rung, and fails within so many deductions.
const BRIEF: (Rung, usize) = (Rung::LinePatterns, 14);

#[derive(Debug)]
pub(super) struct Solvers {
    pub blank: Puzzle,
    pub solver: Solver,
    graders: BTreeMap<Rung, (Grader, Checkpoint)>,
}

impl Solvers {
    pub fn new(blank: Puzzle) -> Self {
        Self { blank, solver: Solver::new(), graders: BTreeMap::new() }
    }

    /// The grader for a rung, with no clues.
    pub fn grader(&mut self, rung: Rung) -> &mut Grader {
        let (grader, start) = self.graders.entry(rung).or_insert_with(|| {
            let mut grader = Grader::without_clues(&self.blank, rung);
            let start = grader.checkpoint();
            (grader, start)
        });
        grader.roll_back(*start);
        grader
    }

    /// The grader for a rung, with the clues of a puzzle.
    pub fn grader_on(&mut self, rung: Rung, puzzle: &Puzzle) -> &mut Grader {
        let grader = self.grader(rung);
        give_clues(grader, puzzle, puzzle.board().faces(), |_| true);
        grader
    }

    pub fn solves(&mut self, rung: Rung, puzzle: &Puzzle) -> bool {
        self.grader_on(rung, puzzle).is_solved()
    }

    /// The level of a puzzle with one solution, which is known to be at most `limit`.
    pub fn level(&mut self, puzzle: &Puzzle, limit: Level) -> Level {
        let mut level = limit as usize;
        while level > 0 && self.solves(Level::ALL[level - 1].top_rung(), puzzle) {
            level -= 1;
        }
        Level::ALL[level]
    }
}

/// Tells a grader what these faces hold, and those of the given edges that are wanted.
pub(super) fn give_clues(
    grader: &mut Grader,
    puzzle: &Puzzle,
    faces: impl IntoIterator<Item = FaceId>,
    is_wanted: impl Fn(EdgeId) -> bool,
) {
    let do_blanks_matter = puzzle.has_groups();
    let faces = faces.into_iter().filter(|&it| do_blanks_matter || puzzle.clue(it).constrains());
    faces.for_each(|face| grader.add(face, puzzle.clue(face)));
    if !puzzle.givens().is_empty() {
        grader.give(&puzzle.givens().marks().filter(|&(edge, _)| is_wanted(edge)).collect());
    }
}

/// Decides every edge that brief suppositions can, given the loop that the clues come from.
pub(super) fn suppose_briefly(grader: &mut Grader, board: &Board, outline: &Outline) {
    let mut before = usize::MAX;
    while std::mem::replace(&mut before, grader.open_edges()) > before {
        for edge in board.edges() {
            grader.refute(edge, Mark::line_if(!outline.has_line(edge)), BRIEF.0, BRIEF.1);
        }
    }
}
