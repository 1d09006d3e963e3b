//! Answers "can this be solved at that level?" again and again, as clues come and go.

use super::engine::{CONNECTIVITY, Engine, Rest};
use super::rules::ring::MOST_UNKNOWNS;
use super::{Level, Technique};
use crate::{FaceId, Puzzle};

/// Deduces all that the techniques up to some rung can, from clues that are added and taken back
/// in stack order. It makes no steps and no words, and once warm it allocates nothing.
///
/// Each addition costs about as much as it decides. So to try many removals, halve the list:
/// add the second half and deal with the first, roll back, add what is kept of the first and deal
/// with the second. Each clue is then added only a logarithmic number of times.
///
/// It never assumes that the solution is unique, so a puzzle that it solves has exactly one.
///
/// ```
/// use takegaki_slitherlink::explain::{Grader, Level};
/// use takegaki_slitherlink::{Board, FaceId, Puzzle};
///
/// let mut grader = Grader::for_level(&Puzzle::blank(Board::square(1, 2)?), Level::Easy);
/// let blank = grader.checkpoint();
/// grader.add_clue(FaceId::new(0), 4);
/// assert!(grader.is_solved());
/// grader.roll_back(blank);
/// assert!(!grader.is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Grader {
    engine: Engine,
    top_rung: u8,
}

/// A state of a [`Grader`] to go back to.
#[derive(Clone, Copy, Debug)]
pub struct Checkpoint(Rest);

impl Grader {
    /// Starts from the clues of `puzzle`, with the techniques of `level` and below. It makes no
    /// suppositions, so expert counts as hard: every puzzle with one solution yields to an expert.
    pub fn for_level(puzzle: &Puzzle, level: Level) -> Self {
        let techniques = Technique::ALL.iter().filter(|technique| technique.level() <= level);
        Self::up_to_rung(puzzle, techniques.map(|technique| technique.rung()).max().unwrap_or(1))
    }

    /// Starts from the clues of `puzzle`, with the techniques up to this [rung](Technique::rung).
    /// Rungs above 8 add nothing.
    pub fn up_to_rung(puzzle: &Puzzle, rung: u8) -> Self {
        let mut engine = Engine::blank(puzzle);
        engine.add_clues(puzzle);
        let board = puzzle.board();
        let faces = board.faces().map(|face| board.sides(face));
        let mut rings = faces.chain(board.dots().map(|dot| board.edges_at(dot)));
        engine.state.arcs_suffice =
            rung >= Technique::ExactlyOne.rung() && rings.all(|ring| ring.len() <= MOST_UNKNOWNS);
        Self { engine, top_rung: rung.min(CONNECTIVITY) }
    }

    /// Adds a clue.
    ///
    /// # Panics
    /// If the face has a clue already, is the outside or a hole, or has too few sides.
    pub fn add_clue(&mut self, face: FaceId, clue: u8) {
        let state = &mut self.engine.state;
        assert!(face < state.mesh.outside && state.clues[face].is_none(), "the face takes no clue");
        assert!(usize::from(clue) <= state.mesh.sides(face).len(), "the clue is too large");
        state.add_clue(face, clue);
        self.engine.reconsider();
    }

    /// Whether the clues so far lead to a solution.
    pub fn is_solved(&mut self) -> bool {
        self.engine.settle(self.top_rung, usize::MAX);
        self.engine.state.open_edges == 0 && self.engine.state.conflict.is_none()
    }

    /// Deduces what the clues so far give, and counts the edges that stay undecided.
    pub(crate) fn open_edges(&mut self) -> usize {
        self.engine.settle(self.top_rung, usize::MAX);
        self.engine.state.open_edges
    }

    /// Whether the latest deduction left a side of this face undecided.
    pub(crate) fn is_open(&self, face: FaceId) -> bool {
        self.engine.state.tallies[face.into()].open > 0
    }

    /// Deduces what the clues so far give, and notes the place.
    pub fn checkpoint(&mut self) -> Checkpoint {
        self.engine.settle(self.top_rung, usize::MAX);
        Checkpoint(self.engine.rest())
    }

    /// Takes back every clue added since a checkpoint, which stays valid. Later ones do not.
    pub fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.engine.rewind(checkpoint.0);
    }
}
