//! Makes one puzzle: draws a loop, repairs it until its clues determine it, and then removes clues.

use super::budget::Budget;
use super::choose::Chooser;
use super::outline::Outline;
use super::plan::Plan;
use super::random::Random;
use super::solvers::{Solvers, suppose_briefly};
use super::theme::Theme;
use super::{GenerateError, Generated};
use crate::explain::{Level, Rung, Technique};
use crate::solve::Answer;
use crate::spare::SpareTest;
use crate::{Clue, Loop, Puzzle, Stopped};
use crate::{Stop, check_stop};

/// The search ends after about this many faces have been graded, within the limits on rounds.
const GRADING_BUDGET: usize = 4_000_000;
const ROUNDS: (usize, usize) = (1_000, 40_000);
/// Choosing clues costs about as much as this many rounds.
const ROUNDS_TO_CHOOSE: usize = 20;
/// The percentage of the clues, from the first to be chosen, that are tested for being spare.
const FIRST_TESTED_PERCENT: usize = 40;
/// For each so many faces, an expert puzzle loses one clue that the grader needs.
const FACES_PER_EXPERT_LOSS: usize = 25;
/// It may lose fewer, once the number of tests times the number of faces reaches this.
const EXPERT_TEST_BUDGET: usize = 100_000;

/// The effort of the first test of each clue of a minimal puzzle, and how it grows for the next.
const FIRST_EFFORT: usize = 4;
const EFFORT_GROWTH: usize = 3;

/// A puzzle and its level, if it is what was asked for.
type Accepted = Option<(Puzzle, Level)>;

pub(super) struct Attempt<'a> {
    pub plan: &'a Plan,
    pub solvers: &'a mut Solvers,
    pub random: Random,
    pub budget: &'a Budget<'a>,
    pub stop: Stop<'a>,
    pub rounds_left: usize,
    /// The fewest faces that any loop so far has left undecided.
    pub fewest_open: usize,
}

impl<'a> Attempt<'a> {
    pub fn new(
        plan: &'a Plan,
        solvers: &'a mut Solvers,
        random: Random,
        budget: &'a Budget<'a>,
        stop: Stop<'a>,
    ) -> Self {
        let rounds_left = (GRADING_BUDGET / plan.board.face_count()).clamp(ROUNDS.0, ROUNDS.1);
        Self { plan, solvers, random, budget, stop, rounds_left, fewest_open: usize::MAX }
    }

    pub fn run(mut self) -> Result<Generated, GenerateError> {
        let plan = self.plan;
        if let Some(demands) = &plan.variant {
            return self.make_variant(demands);
        }
        if let Some(neighbours) = &plan.neighbours {
            if let Some(picture) = &plan.picture {
                self.check_picture(picture)?;
            }
            match self.craft(neighbours)? {
                Some(made) => return Ok(made),
                // What steering cannot reach, chance will not.
                None if !plan.has_fixed_clues
                    && (plan.opening.is_some() || plan.score.is_some()) =>
                {
                    return Err(GenerateError::NotFound);
                }
                None => {}
            }
        }
        let complete_digits = match &plan.theme {
            Some(theme)
                if theme.may_extend() || theme.has_free_places() && plan.picture.is_none() =>
            {
                return self.complete(theme);
            }
            theme => theme.as_ref(),
        };
        loop {
            let outline = match (&plan.picture, complete_digits) {
                (Some(picture), _) => self.check_picture(picture)?,
                (None, Some(digits)) => self.check_digits(digits)?,
                (None, None) => self.find_loop()?,
            };
            let solution = outline.to_loop(&plan.board);
            let accepted = match plan.has_fixed_clues {
                true => self.accept(self.with_all_clues(&outline))?,
                false => self.choose_clues(&outline, &solution)?,
            };
            if let Some((puzzle, level)) = accepted {
                return Ok(Generated { puzzle, solution, level });
            }
            if plan.has_fixed_clues && plan.picture.is_some() || complete_digits.is_some() {
                return Err(GenerateError::NotFound);
            }
            if !self.budget.allows_another_try() {
                return Err(GenerateError::NotFound);
            }
            self.spend(ROUNDS_TO_CHOOSE)?;
        }
    }

    pub fn spend(&mut self, rounds: usize) -> Result<(), GenerateError> {
        check_stop(self.stop)?;
        self.rounds_left = self.rounds_left.checked_sub(rounds).ok_or(GenerateError::NotFound)?;
        Ok(())
    }

    fn check_picture(&mut self, picture: &Outline) -> Result<Outline, GenerateError> {
        let puzzle = self.with_all_clues(picture);
        if !self.is_unique(&puzzle, &picture.to_loop(&self.plan.board))? {
            Err(GenerateError::AmbiguousPicture)
        } else if self.is_within_level(&puzzle) {
            Ok(picture.clone())
        } else {
            Err(GenerateError::PictureTooHard)
        }
    }

    fn check_digits(&mut self, theme: &Theme) -> Result<Outline, GenerateError> {
        let (digits, outline) = (&theme.draft, self.fitting_loop(theme)?);
        if digits.clued_faces().next().is_none() {
            Err(GenerateError::NotFound)
        } else if !self.is_unique(digits, &outline.to_loop(&self.plan.board))? {
            Err(GenerateError::AmbiguousDigits)
        } else if self.is_within_level(digits) {
            Ok(outline)
        } else {
            Err(GenerateError::NotFound)
        }
    }

    fn is_within_level(&mut self, unique: &Puzzle) -> bool {
        self.plan.may_suppose || self.solvers.solves(self.plan.top_rung, unique)
    }

    fn choose_clues(&mut self, outline: &Outline, solution: &Loop) -> Result<Accepted, Stopped> {
        let (plan, budget) = (self.plan, self.budget);
        let rung = match plan.picture.is_some() {
            // A picture cannot be repaired, so it may need every rung.
            true if !self.solvers.solves(plan.working_rung, &self.with_all_clues(outline)) => {
                plan.top_rung
            }
            _ => plan.working_rung,
        };
        let (grader, stop) = (self.solvers.grader(rung), &|| budget.ends_at_clue(rung));
        let mut chooser =
            Chooser { grader, outline, orbits: &plan.orbits, is_thorough: false, stop };
        let mut orbits = chooser.add_until_solved(plan.avoids_zeros, &mut self.random)?;
        let mut fixed = Vec::new();
        if !plan.is_minimal && !plan.may_suppose {
            // The clues that came last are seldom spare, so are tested only if it is too easy.
            let last = orbits.split_off(orbits.len() * FIRST_TESTED_PERCENT / 100);
            fixed = self.thin(rung, outline, orbits, &last)?;
            orbits = last;
            let puzzle = self.with_clues(outline, fixed.iter().chain(&orbits).copied());
            if let accepted @ Some(_) = self.accept(puzzle)? {
                return Ok(accepted);
            }
        }
        // Where the solver is to go on, it drops a clue sooner than the higher rungs would.
        let rung = if plan.is_minimal && !plan.may_suppose { plan.top_rung } else { rung };
        let mut kept = self.thin(rung, outline, orbits, &fixed)?;
        kept.extend(fixed);
        // The techniques need no clue on a board with only one loop, but a puzzle keeps one.
        let is_positive = |&it: &usize| plan.orbits[it].iter().any(|&face| outline.clue(face) > 0);
        if !kept.iter().any(is_positive) {
            kept.extend((0..plan.orbits.len()).find(is_positive));
        }
        let mut puzzle = self.with_clues(outline, kept.iter().copied());
        if plan.may_suppose {
            self.random.shuffle(&mut kept);
            kept.sort_by_key(|&orbit| !outline.has_zero(&plan.orbits[orbit]));
            match plan.is_minimal {
                true => self.make_minimal(&mut puzzle, solution, kept)?,
                false => self.thin_by_solver(&mut puzzle, outline, solution, &kept)?,
            }
        }
        // This spares the budget an explanation that could not hold the technique.
        if plan.technique == Some(Technique::UniqueDetour)
            && !has_unconstrained_face(&puzzle, outline)
        {
            return Ok(None);
        }
        self.accept(puzzle)
    }

    /// Those of the candidate orbits that a rung needs, given the fixed ones.
    fn thin(
        &mut self,
        rung: Rung,
        outline: &Outline,
        mut candidates: Vec<usize>,
        fixed: &[usize],
    ) -> Result<Vec<usize>, Stopped> {
        let (plan, grader) = (self.plan, self.solvers.grader(rung));
        let budget = self.budget;
        let (is_thorough, stop) = (plan.is_minimal, &|| budget.ends_at_clue(rung));
        let mut chooser = Chooser { grader, outline, orbits: &plan.orbits, is_thorough, stop };
        candidates.sort_by_key(|&orbit| plan.places[orbit]);
        chooser.add(fixed);
        chooser.thin(&candidates)
    }

    /// Drops every clue that can go, those with short proofs first. The puzzle then stays easy for
    /// longer, and most of the other clues turn out to be needed, which is quick to show.
    fn make_minimal(
        &self,
        puzzle: &mut Puzzle,
        solution: &Loop,
        orbits: Vec<usize>,
    ) -> Result<(), Stopped> {
        let marks = solution.every_mark(&self.plan.board);
        let (mut test, mut effort) = (SpareTest::new(solution, Some(&marks)), FIRST_EFFORT);
        // Each orbit comes with how many faces had lost their clues when it was last tested.
        let mut waiting: Vec<_> = orbits.into_iter().map(|orbit| (orbit, None)).collect();
        let mut dropped = Vec::new();
        while !waiting.is_empty() {
            for (orbit, tested_at) in std::mem::take(&mut waiting) {
                let (mut thinner, faces) = (puzzle.clone(), &self.plan.orbits[orbit]);
                faces.iter().for_each(|&face| thinner.put_clue(face, Clue::Blank));
                if has_positive_clue(&thinner) {
                    let changed = tested_at.map_or(faces, |start| &dropped[start..]);
                    match test.find_other_within(effort, &thinner, faces, changed, self.stop)? {
                        Answer::None => {
                            *puzzle = thinner;
                            dropped.extend_from_slice(faces);
                        }
                        Answer::Found(_) => {}
                        Answer::OverBudget => waiting.push((orbit, Some(dropped.len()))),
                    }
                }
            }
            effort = effort.saturating_mul(EFFORT_GROWTH);
        }
        Ok(())
    }

    /// Drops clues for as long as the solution stays unique: all that can go, or else enough to
    /// need suppositions.
    fn thin_by_solver(
        &mut self,
        puzzle: &mut Puzzle,
        outline: &Outline,
        solution: &Loop,
        orbits: &[usize],
    ) -> Result<(), Stopped> {
        let plan = self.plan;
        let goes_all_the_way = plan.technique == Some(Technique::NestedSupposition);
        let faces = plan.board.face_count();
        let (mut losses, most_tests) = (0, EXPERT_TEST_BUDGET / faces);
        let marks = solution.every_mark(&plan.board);
        let mut test = SpareTest::new(solution, Some(&marks));
        for (tests, &orbit) in orbits.iter().enumerate() {
            let mut thinner = puzzle.clone();
            for &face in &plan.orbits[orbit] {
                thinner.put_clue(face, Clue::Blank);
            }
            if has_positive_clue(&thinner)
                && test.stays_unique(&thinner, &plan.orbits[orbit], self.stop)?
                && (!plan.supposes_briefly || {
                    let grader = self.solvers.grader_on(plan.top_rung, &thinner);
                    suppose_briefly(grader, &plan.board, outline);
                    grader.is_solved()
                })
            {
                *puzzle = thinner;
                losses += plan.orbits[orbit].len();
                let is_enough = losses >= faces / FACES_PER_EXPERT_LOSS || tests >= most_tests;
                if is_enough
                    && !goes_all_the_way
                    && !self.solvers.solves(Level::Hard.top_rung(), puzzle)
                {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Takes a puzzle that can be solved as asked, if it also meets all other wishes.
    pub fn accept(&mut self, puzzle: Puzzle) -> Result<Accepted, Stopped> {
        let found = self.assess(&puzzle)?;
        Ok((found.miss == 0).then_some((puzzle, found.level)))
    }

    pub fn is_unique(&mut self, puzzle: &Puzzle, solution: &Loop) -> Result<bool, Stopped> {
        Ok(self.solvers.solver.find_other_loop(puzzle, solution, self.stop)?.is_none())
    }

    pub fn with_all_clues(&self, outline: &Outline) -> Puzzle {
        self.with_clues(outline, 0..self.plan.orbits.len())
    }

    fn with_clues(&self, outline: &Outline, orbits: impl Iterator<Item = usize>) -> Puzzle {
        let mut puzzle = self.solvers.blank.clone();
        for &face in orbits.flat_map(|orbit| &self.plan.orbits[orbit]) {
            puzzle.put_clue(face, Clue::Count(outline.clue(face)));
        }
        puzzle
    }
}

/// Whether the loop misses a face that has no clue, and none beside it.
fn has_unconstrained_face(puzzle: &Puzzle, outline: &Outline) -> bool {
    let board = puzzle.board();
    board.faces().filter(|&face| outline.clue(face) == 0).any(|face| {
        let mut near = board.sides(face).iter().flat_map(|&side| board.faces_beside(side));
        near.all(|near| puzzle.clue(near).count().is_none())
    })
}

/// Without a clue above 0, a puzzle rests on the rule that there must be a loop. It is trivial, but
/// only a supposition uses that rule, so it would pass for an expert one.
pub(super) fn has_positive_clue(puzzle: &Puzzle) -> bool {
    puzzle.clues().iter().any(|clue| clue.count() > Some(0))
}
