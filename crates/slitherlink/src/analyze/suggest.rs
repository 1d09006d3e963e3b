//! Finds a few clues that leave an ambiguous draft with one solution.

use super::local_change::LocalChanges;
use super::reduce;
use crate::generate::{Clues, Generator, Request};
use crate::solve::{Answer, with_budget};
use crate::{Clue, FaceId, Loop, Position, Puzzle, Solver, Stopped, Verdict, solutions};
use crate::{Stop, check_stop, with_polls};

/// With more clues than this, the solver is not asked which can go: each question would search the
/// whole board.
const MOST_CLUES_FOR_SOLVER: usize = 200;
/// On a board with no more faces than this, asking the solver takes a few milliseconds at most.
const SMALL_BOARD: usize = 150;
/// The effort spent on showing that a suggested clue is not needed.
const EFFORT: usize = 8;
/// The fewest removals to check with one question about the whole board.
const SHORTEST_RUN: usize = 4;
/// With no more clues than this left, each is tried once more, alone and with more effort.
const FEW_CLUES: usize = 16;
/// How many solutions to try in turn, if `rule_out_both` has not led to one without a twin.
const MOST_TARGETS: usize = 200;
/// How often the search for digits for the `?`s may ask whether to stop, for each of them.
const POLLS_PER_PLACE: usize = 8_000;
/// The most in all, times the number of faces, since a larger board takes longer between two polls.
const MOST_POLLS_BY_FACES: usize = 10_000_000;

/// Writes one solution's clues wherever the draft is open, and takes away those that can go. Those
/// on a `?` go last, so that they make the others needless.
pub(super) fn clues(
    solver: &mut Solver,
    puzzle: &Puzzle,
    forced: &Position,
    first: &Loop,
    stop: Stop,
) -> Result<Vec<(FaceId, u8)>, Stopped> {
    let board = puzzle.board();
    // A new number may be taken for a liar, and then the marks that were forced need not hold.
    let forced = if puzzle.has_groups() { puzzle.givens() } else { forced };
    let measure = puzzle.rules().measure();
    let is_open = |face| measure.edges(board, face).iter().any(|&edge| forced.mark(edge).is_none());
    let blanks = board.faces().filter(|&face| !puzzle.clue(face).constrains() && is_open(face));
    let puzzle = puzzle.clone();
    let mut suggester = Suggester { solver, puzzle, forced, stop, blanks: blanks.collect() };
    let (places, mut others): (Vec<_>, Vec<_>) =
        suggester.blanks.iter().partition(|&&face| suggester.puzzle.clue(face) == Clue::Unknown);
    let target = match suggester.target_for_places(&places)? {
        Some(target) => {
            others.clear();
            target
        }
        None => match suggester.target(first.clone())? {
            Some(target) => target,
            None => return Ok(Vec::new()),
        },
    };
    let draft = suggester.puzzle.clone();
    let mut added = suggester.needed(&draft, &target, &places, others)?;
    let kept: Vec<_> = added.iter().map(|&(face, _)| face).collect();
    added.extend(suggester.needed(&draft, &target, &kept, places)?);
    added.sort_unstable();
    Ok(added)
}

struct Suggester<'a> {
    solver: &'a mut Solver,
    puzzle: Puzzle,
    forced: &'a Position,
    stop: Stop<'a>,
    /// The faces where a clue could tell solutions apart, in rising order.
    blanks: Vec<FaceId>,
}

impl Suggester<'_> {
    /// Those of the target's clues on the `candidates` that `draft` needs, given those on `fixed`.
    fn needed(
        &mut self,
        draft: &Puzzle,
        target: &Loop,
        fixed: &[FaceId],
        candidates: Vec<FaceId>,
    ) -> Result<Vec<(FaceId, u8)>, Stopped> {
        if candidates.is_empty() {
            return Ok(Vec::new());
        }
        (self.puzzle, self.blanks) = (draft.clone(), fixed.to_vec());
        (self.puzzle, self.blanks) = (self.filled(target), candidates);
        let (filled, blanks) = (self.filled(target), self.scattered_blanks());
        if draft.is_plain() {
            self.blanks =
                reduce::needed_clues(&self.puzzle, self.forced, &filled, &blanks, self.stop)?;
            self.blanks.sort_unstable();
            if !self.is_worth_solving(&filled) {
                return Ok(self.added(&filled));
            }
        }
        let mut draft = self.thin_out(target)?;
        self.retry_singly(&mut draft, target)?;
        Ok(self.added(&draft))
    }

    /// Whether the solver is likely to do much better than the techniques have, or costs little.
    /// They cannot see that the loop stays out of an area, and so fill it with zeros.
    fn is_worth_solving(&self, filled: &Puzzle) -> bool {
        let clues = self.blanks.len();
        let zeros = self.blanks.iter().filter(|&&face| filled.clue(face) == Clue::Count(0)).count();
        let is_cheap = clues <= FEW_CLUES / 2 || filled.board().face_count() <= SMALL_BOARD;
        clues <= MOST_CLUES_FOR_SOLVER && (is_cheap || 5 * zeros > 3 * clues)
    }

    /// A solution that clues on these places alone tell from all others, if one is soon found.
    fn target_for_places(&mut self, places: &[FaceId]) -> Result<Option<Loop>, Stopped> {
        if places.is_empty() || !self.puzzle.is_plain() {
            return Ok(None);
        }
        let clues = Clues::Draft(self.puzzle.clues().to_vec());
        let request = Request { clues, ..Request::default() };
        let most = MOST_POLLS_BY_FACES / self.puzzle.board().face_count();
        let (made, _) = with_polls(most.min(POLLS_PER_PLACE * places.len()), self.stop, |stop| {
            Generator::new(self.puzzle.board().clone(), &request)?.generate(0, 1, stop)
        });
        check_stop(self.stop)?;
        let Ok(made) = made else { return Ok(None) };
        let mut draft = self.puzzle.clone();
        places.iter().for_each(|&face| self.write(&mut draft, face, &made.solution));
        Ok(match self.solver.solve_until(&draft, self.stop)? {
            Verdict::Unique(only) => Some(only),
            _ => None,
        })
    }

    /// A number that is right for the solution. Of two, the one further from the middle says more.
    fn number(&self, face: FaceId, solution: &Loop) -> u8 {
        let sides = self.puzzle.board().sides(face).len();
        let numbers = self.puzzle.right_numbers(face, |edge| solution.contains(edge));
        let says = |&number: &u8| (2 * usize::from(number)).abs_diff(sides);
        numbers.max_by_key(says).expect("some number is right")
    }

    fn is_right(&self, face: FaceId, number: u8, solution: &Loop) -> bool {
        self.puzzle.right_numbers(face, |edge| solution.contains(edge)).any(|it| it == number)
    }

    fn filled(&self, solution: &Loop) -> Puzzle {
        let mut draft = self.puzzle.clone();
        for &face in &self.blanks {
            draft.put_clue(face, Clue::Count(self.number(face, solution)));
        }
        draft
    }

    /// In this order, the clues that stay do not gather at one end.
    fn scattered_blanks(&self) -> Vec<FaceId> {
        let mut faces = self.blanks.clone();
        faces.sort_by_key(|face| (face.index() as u32).wrapping_mul(0x9e37_79b9));
        faces
    }

    /// A twin of this solution: another for which all its numbers are right.
    fn twin(&mut self, solution: &Loop) -> Result<Option<Loop>, Stopped> {
        self.solver.find_other_loop_from(&self.filled(solution), self.forced, solution, self.stop)
    }

    /// A solution without a twin.
    fn target(&mut self, first: Loop) -> Result<Option<Loop>, Stopped> {
        let (mut narrowed, mut next) = (self.puzzle.clone(), Some(first));
        while let Some(target) = next {
            let Some(twin) = self.twin(&target)? else { return Ok(Some(target)) };
            next = self.rule_out_both(&mut narrowed, &target, &twin)?;
        }
        for target in solutions(&self.puzzle.clone(), self.stop).take(MOST_TARGETS) {
            let target = target?;
            if self.twin(&target)?.is_none() {
                return Ok(Some(target));
            }
        }
        Ok(None)
    }

    /// Adds a clue that rules out both twins where they differ, and returns a solution that is left.
    fn rule_out_both(
        &mut self,
        narrowed: &mut Puzzle,
        target: &Loop,
        twin: &Loop,
    ) -> Result<Option<Loop>, Stopped> {
        let board = self.puzzle.board();
        for face in target.difference(twin).into_iter().flat_map(|edge| board.faces_beside(edge)) {
            if self.blanks.binary_search(&face).is_err() || narrowed.clue(face).count().is_some() {
                continue;
            }
            for count in 0..=board.sides(face).len() as u8 {
                if self.is_right(face, count, target) {
                    continue;
                }
                narrowed.put_clue(face, Clue::Count(count));
                let found = self.solver.find_loop(narrowed, self.forced, self.stop)?;
                if found.as_ref().is_some_and(|found| self.puzzle.is_met_by(found)) {
                    return Ok(found);
                }
            }
            narrowed.put_clue(face, Clue::Blank);
        }
        Ok(None)
    }

    /// The draft with enough of the target's clues to be soon proved unique.
    fn thin_out(&mut self, target: &Loop) -> Result<Puzzle, Stopped> {
        let mut draft = self.filled(target);
        let mut faces = self.scattered_blanks();
        let mut nearby = LocalChanges::new(self.puzzle.board(), target);
        let mut length = faces.len() / 4 + 1;
        while !faces.is_empty() {
            // Most needed clues rule out a second solution close by, so look there first.
            let mut run = Vec::new();
            while run.len() < length
                && let Some(face) = faces.pop()
            {
                draft.put_clue(face, Clue::Blank);
                match nearby.find_change(
                    &draft,
                    self.forced,
                    vec![face],
                    &self.puzzle.rules().measure().edges(self.puzzle.board(), face),
                    self.stop,
                )? {
                    Answer::None => run.push(face),
                    // A variant's window often proves nothing, and the whole board is asked anyway.
                    Answer::OverBudget if !self.puzzle.is_plain() => run.push(face),
                    _ => self.write(&mut draft, face, target),
                }
            }
            length += length / 2 + 1;
            while !run.is_empty() {
                let back = match self.second_solution(&draft, target, EFFORT)? {
                    Answer::None => break,
                    Answer::Found(second) => {
                        let differs = |&face: &FaceId| {
                            !self.is_right(face, self.number(face, target), &second)
                        };
                        let place = run.iter().rposition(differs);
                        vec![run.remove(place.expect("the draft was unique with the whole run"))]
                    }
                    Answer::OverBudget => {
                        let back = run.split_off(run.len() / 2);
                        // A clue or two are not worth another try.
                        if back.len() > 2 {
                            faces.extend(&back);
                        }
                        back
                    }
                };
                back.into_iter().for_each(|face| self.write(&mut draft, face, target));
                length = run.len().max(SHORTEST_RUN);
            }
        }
        Ok(draft)
    }

    /// Tries again to remove each clue: one that was put back may have made another needless.
    fn retry_singly(&mut self, draft: &mut Puzzle, target: &Loop) -> Result<(), Stopped> {
        let added = self.added(draft);
        for &(face, _) in added.iter().filter(|_| added.len() <= FEW_CLUES) {
            draft.put_clue(face, Clue::Blank);
            if !matches!(self.second_solution(draft, target, 8 * EFFORT)?, Answer::None) {
                self.write(draft, face, target);
            }
        }
        Ok(())
    }

    fn added(&self, draft: &Puzzle) -> Vec<(FaceId, u8)> {
        self.blanks.iter().filter_map(|&face| Some((face, draft.clue(face).count()?))).collect()
    }

    fn write(&self, draft: &mut Puzzle, face: FaceId, solution: &Loop) {
        draft.put_clue(face, Clue::Count(self.number(face, solution)));
    }

    /// Looks briefly for a solution other than the target.
    fn second_solution(
        &mut self,
        draft: &Puzzle,
        target: &Loop,
        effort: usize,
    ) -> Result<Answer<Loop>, Stopped> {
        let ask = |stop: Stop| self.solver.find_other_loop_from(draft, self.forced, target, stop);
        with_budget(effort, draft, self.stop, ask)
    }
}
