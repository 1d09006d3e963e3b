//! Finds each clue that a puzzle with one solution can do without.
//!
//! Solving afresh without each clue would take the square of the area. So the clues are halved
//! again and again by place, and what follows from those outside a part is deduced once for the
//! whole part. The search for a second solution then has only the edges that hang on a few clues.

use crate::check_stop;
use crate::deduce::{Grader, Level, Rung};
use crate::solve::{Answer, Gap, GapSolver};
use crate::spare::SpareTest;
use crate::{Clue, EdgeId, FaceId, Loop, Position, Puzzle, Stop, Stopped};

/// Halving stops at this many clues. With fewer, the grader often finishes the loop, which takes a
/// look at the whole board.
const SMALLEST_PART: usize = 8;
/// With over one edge in this many left open, the solver's own deductions on the board pay better.
const WIDEST_GAP_SHARE: usize = 4;

/// The spare clues in order of face. `marks` has the only solution's mark on every edge.
pub(super) fn clues(
    puzzle: &Puzzle,
    only: &Loop,
    marks: &Position,
    level: Level,
    stop: Stop,
) -> Result<Vec<FaceId>, Stopped> {
    if !puzzle.is_plain() {
        return of_variant(puzzle, only, marks, stop);
    }
    let board = puzzle.board();
    let mut faces: Vec<_> = puzzle.clued_faces().collect();
    board.sort_by_halving(&mut faces, |face| face);
    let mut finder = SpareFinder {
        puzzle,
        marks,
        stop,
        draft: puzzle.clone(),
        grader: Grader::without_clues(puzzle, Rung::LAST_LOCAL),
        gap_solver: GapSolver::new(board),
        whole: SpareTest::new(only, (level == Level::Expert).then_some(marks)),
        spare: Vec::new(),
    };
    finder.bisect(&faces, &board.edges().collect::<Vec<_>>())?;
    finder.spare.sort_unstable();
    Ok(finder.spare)
}

/// Asks the solver about each clue in turn.
fn of_variant(
    puzzle: &Puzzle,
    only: &Loop,
    marks: &Position,
    stop: Stop,
) -> Result<Vec<FaceId>, Stopped> {
    let (mut test, mut draft) = (SpareTest::new(only, Some(marks)), puzzle.clone());
    let mut spare = Vec::new();
    for face in puzzle.clued_faces() {
        draft.put_clue(face, Clue::Blank);
        let is_spare = match puzzle.count(face) {
            // Without its liar, a row has none.
            Some(count) if !count.is_right(puzzle.board(), |edge| only.contains(edge)) => false,
            Some(_) => test.stays_unique(&draft, &[face], stop)?,
            None => test.has_no_other(&draft, &[face], &[], stop)?,
        };
        spare.extend(is_spare.then_some(face));
        draft.put_clue(face, puzzle.clue(face));
    }
    Ok(spare)
}

struct SpareFinder<'a> {
    puzzle: &'a Puzzle,
    marks: &'a Position,
    stop: Stop<'a>,
    draft: Puzzle,
    grader: Grader,
    gap_solver: GapSolver,
    whole: SpareTest<'a>,
    spare: Vec<FaceId>,
}

impl SpareFinder<'_> {
    /// The grader holds all clues but `faces`, and has decided at least the edges not in `open`.
    fn bisect(&mut self, faces: &[FaceId], open: &[EdgeId]) -> Result<(), Stopped> {
        check_stop(self.stop)?;
        let before = self.grader.checkpoint();
        let open: Vec<_> =
            open.iter().copied().filter(|&edge| self.grader.mark(edge).is_none()).collect();
        if faces.len() <= SMALLEST_PART {
            return faces.iter().try_for_each(|&face| self.try_without(face, &open));
        }
        let (first, second) = faces.split_at(faces.len() / 2);
        for (part, rest) in [(first, second), (second, first)] {
            rest.iter().for_each(|&face| self.add(face));
            self.bisect(part, &open)?;
            self.grader.roll_back(before);
        }
        Ok(())
    }

    fn add(&mut self, face: FaceId) {
        self.grader.add_clue(face, self.puzzle.clue(face).count().expect("the face has a clue"));
    }

    fn try_without(&mut self, face: FaceId, open: &[EdgeId]) -> Result<(), Stopped> {
        let board = self.puzzle.board();
        self.draft.put_clue(face, Clue::Blank);
        let mut answer = Answer::OverBudget;
        if WIDEST_GAP_SHARE * open.len() <= board.edge_count() {
            let (gap, sides) =
                (Gap { edges: open, mate: &|dot| self.grader.mate(dot) }, board.sides(face));
            answer =
                self.gap_solver.find_change(&self.draft, &gap, self.marks, sides, self.stop)?;
        }
        let is_spare = match answer {
            Answer::Found(_) => false,
            Answer::None => true,
            Answer::OverBudget => self.whole.stays_unique(&self.draft, &[face], self.stop)?,
        };
        self.spare.extend(is_spare.then_some(face));
        self.draft.put_clue(face, self.puzzle.clue(face));
        Ok(())
    }
}
