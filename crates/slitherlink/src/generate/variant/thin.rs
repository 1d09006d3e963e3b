//! Drops the clues and the given edges that a sketch can do without.

use std::collections::BTreeMap;

use super::{Search, Sketch};
use crate::deduce::{Grader, Level, Thinning};
use crate::explain::Technique;
use crate::generate::GenerateError;
use crate::generate::attempt::has_positive_clue;
use crate::generate::solvers::give_clues;
use crate::generate::wishes::Assessment;
use crate::{EdgeId, FaceId, Puzzle};

/// Unless the puzzle is to be minimal, the tests of single pieces times the faces stay below this.
const TEST_BUDGET: usize = 40_000;

/// Figures are broken up if more than this percentage of the faces hold clues.
const CROWDED: usize = 52;
/// On a board of up to so many faces every piece is tested, however much hangs on it.
const MOST_FACES_FOR_ALL_TESTS: usize = 3_000;

/// What comes and goes as one.
enum Piece {
    Clues(Vec<FaceId>),
    Given(EdgeId),
}

impl Piece {
    fn remove_from(&self, sketch: &mut Sketch) {
        match self {
            Self::Clues(faces) => faces.iter().for_each(|&face| sketch.show(face, false)),
            Self::Given(edge) => sketch.is_given[edge.index()] = false,
        }
    }
}

impl Search<'_> {
    /// Drops whole figures, and then single orbits if the puzzle is too easy, crowded or to be minimal.
    pub(super) fn thin(&mut self, sketch: &mut Sketch) -> Result<Assessment, GenerateError> {
        let plan = self.attempt.plan;
        for by_figure in [true, false] {
            self.thin_by_grader(sketch, by_figure)?;
            if !plan.is_minimal {
                let found = self.attempt.assess(&sketch.puzzle())?;
                let shown = plan.board.faces().filter(|&face| sketch.is_shown(face)).count();
                let is_crowded = by_figure && 100 * shown > CROWDED * plan.board.face_count();
                if !found.is_too_easy && !is_crowded && !self.is_to_nest() {
                    return Ok(found);
                }
            }
        }
        // Where numbers may lie, a blank says something too, so one loss may allow another.
        while self.thin_singly(sketch)? && plan.is_minimal && self.demands.blank.has_groups() {}
        Ok(self.attempt.assess(&sketch.puzzle())?)
    }

    fn is_to_nest(&self) -> bool {
        self.attempt.plan.technique == Some(Technique::NestedSupposition)
    }

    fn thin_by_grader(
        &mut self,
        sketch: &mut Sketch,
        by_figure: bool,
    ) -> Result<(), GenerateError> {
        let (plan, budget, puzzle) = (self.attempt.plan, self.attempt.budget, &sketch.puzzle());
        let pieces = pieces(sketch, puzzle, by_figure);
        let mut bare = sketch.clone();
        pieces.iter().for_each(|piece| piece.remove_from(&mut bare));
        let rung = if by_figure { plan.working_rung } else { plan.top_rung };
        let grader = self.attempt.solvers.grader(rung);
        let settled = plan.board.faces().filter(|&it| bare.is_shown(it) || !sketch.is_shown(it));
        give_clues(grader, puzzle, settled, |_| false);
        let add = |grader: &mut Grader, piece: usize| match &pieces[piece] {
            Piece::Clues(faces) => faces.iter().for_each(|&it| grader.add(it, puzzle.clue(it))),
            Piece::Given(given) => give_clues(grader, puzzle, [], |edge| edge == *given),
        };
        let (all, mut kept) = (Vec::from_iter(0..pieces.len()), Vec::new());
        let is_thorough = plan.is_minimal || plan.board.face_count() <= MOST_FACES_FOR_ALL_TESTS;
        let stop = &|| budget.ends_at_clue(rung);
        Thinning { add, open_anyway: 0, is_thorough, stop }.run(grader, &all, &mut kept)?;
        let lost = all.into_iter().filter(|piece| kept.binary_search(piece).is_err());
        lost.for_each(|piece| pieces[piece].remove_from(sketch));
        // Animals or given edges alone may do, but a puzzle keeps a number.
        if !has_positive_clue(&sketch.puzzle()) {
            let positive = plan.board.faces().find(|&face| puzzle.clue(face).count() > Some(0));
            positive.into_iter().for_each(|face| sketch.show(face, true));
        }
        Ok(())
    }

    /// Tests each piece by solving afresh, until the puzzle is hard enough. Says whether any went.
    fn thin_singly(&mut self, sketch: &mut Sketch) -> Result<bool, GenerateError> {
        let plan = self.attempt.plan;
        let mut pieces = pieces(sketch, &sketch.puzzle(), false);
        self.attempt.random.shuffle(&mut pieces);
        if !plan.is_minimal {
            pieces.truncate(TEST_BUDGET / plan.board.face_count() + 1);
        }
        let below = plan.level.and_then(|level| (level as usize).checked_sub(1));
        let below = below.filter(|_| !plan.is_minimal && !self.is_to_nest());
        let mut has_lost = false;
        for piece in pieces {
            self.attempt.spend(usize::from(!plan.is_minimal))?;
            let mut thinner = sketch.clone();
            piece.remove_from(&mut thinner);
            let puzzle = thinner.puzzle();
            if has_positive_clue(&puzzle) && self.is_solvable(&thinner, &puzzle)? {
                (*sketch, has_lost) = (thinner, true);
                let solvers = &mut self.attempt.solvers;
                if below.is_some_and(|below| !solvers.solves(Level::ALL[below].top_rung(), &puzzle))
                {
                    break;
                }
            }
        }
        Ok(has_lost)
    }
}

/// What may go, in the order in which to try it: what the design did not have goes first, and
/// what makes the puzzle a variant goes last.
fn pieces(sketch: &Sketch, puzzle: &Puzzle, by_figure: bool) -> Vec<Piece> {
    let (board, design) = (puzzle.board(), sketch.design);
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for face in board.faces().filter(|&face| sketch.is_shown(face) && sketch.is_optional(face)) {
        let figure = design.figure(face).filter(|_| by_figure);
        groups.entry(figure.ok_or(design.orbit(face)[0])).or_default().push(face);
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_cached_key(|faces| {
        let has_animal = faces.iter().any(|&face| puzzle.clue(face).inside().is_some());
        (design.figure(faces[0]).is_some(), has_animal, design.place(faces[0]))
    });
    groups.into_iter().map(Piece::Clues).chain(sketch.given().map(Piece::Given)).collect()
}
