//! The search for one puzzle: a loop, mended until its clues give it away, and then fewer clues.

use super::budget::Budget;
use super::choose::Chooser;
use super::judge::{Judges, TOP_RUNGS};
use super::plan::Plan;
use super::random::Random;
use super::winding::Winding;
use super::{GenerateError, Generated, Stop, check};
use crate::explain::{Explainer, Level, Step, Technique};
use crate::spare::SpareTest;
use crate::{Clue, Loop, Puzzle, Stopped};

/// The search ends after about this many faces have been graded, within the limits on rounds.
const PATIENCE: usize = 4_000_000;
const ROUNDS: (usize, usize) = (1_000, 40_000);
/// Choosing clues costs about as much as this many rounds.
const ROUNDS_TO_CHOOSE: usize = 20;
/// The percentage of the clues, from the first to be chosen, that are tested for being spare.
const DOUBTED: usize = 40;
/// An expert puzzle loses one clue more than the grader allows for each so many faces,
const FACES_PER_EXPERT_LOSS: usize = 25;
/// or fewer once the solver has been through this many faces.
const EXPERT_PATIENCE: usize = 100_000;

/// A puzzle and its level, if it is what was asked for.
type Accepted = Option<(Puzzle, Level)>;

pub(super) struct Attempt<'a> {
    pub plan: &'a Plan,
    pub judges: &'a mut Judges,
    pub random: Random,
    budget: &'a Budget<'a>,
    pub stop: Stop<'a>,
    pub rounds_left: usize,
    /// The fewest faces that any loop so far has left undecided.
    pub fewest_open: usize,
}

impl<'a> Attempt<'a> {
    pub fn new(
        plan: &'a Plan,
        judges: &'a mut Judges,
        random: Random,
        budget: &'a Budget<'a>,
        stop: Stop<'a>,
    ) -> Self {
        let rounds_left = (PATIENCE / plan.board.face_count()).clamp(ROUNDS.0, ROUNDS.1);
        Self { plan, judges, random, budget, stop, rounds_left, fewest_open: usize::MAX }
    }

    pub fn run(mut self) -> Result<Generated, GenerateError> {
        let plan = self.plan;
        let complete_digits = plan.digits.as_ref().filter(|_| plan.free_clues.is_empty());
        loop {
            let winding = match (&plan.picture, complete_digits) {
                (Some(picture), _) => self.check_picture(picture)?,
                (None, Some(digits)) => self.check_digits(digits)?,
                (None, None) => self.find_loop()?,
            };
            let solution = winding.to_loop(&plan.board);
            let accepted = match plan.has_fixed_clues {
                true => self.accept(self.with_all_clues(&winding))?,
                false => self.choose_clues(&winding, &solution)?,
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
        check(self.stop)?;
        self.rounds_left = self.rounds_left.checked_sub(rounds).ok_or(GenerateError::NotFound)?;
        Ok(())
    }

    fn check_picture(&mut self, picture: &Winding) -> Result<Winding, GenerateError> {
        let puzzle = self.with_all_clues(picture);
        if !self.is_unique(&puzzle, &picture.to_loop(&self.plan.board))? {
            Err(GenerateError::AmbiguousPicture)
        } else if self.is_within_level(&puzzle) {
            Ok(picture.clone())
        } else {
            Err(GenerateError::PictureTooHard)
        }
    }

    fn check_digits(&mut self, digits: &Puzzle) -> Result<Winding, GenerateError> {
        let winding = self.random_loop()?;
        if !self.is_unique(digits, &winding.to_loop(&self.plan.board))? {
            Err(GenerateError::AmbiguousDigits)
        } else if self.is_within_level(digits) {
            Ok(winding)
        } else {
            Err(GenerateError::NotFound)
        }
    }

    fn is_within_level(&mut self, unique: &Puzzle) -> bool {
        self.plan.may_suppose || self.judges.solves(self.plan.top_rung, unique)
    }

    fn choose_clues(&mut self, winding: &Winding, solution: &Loop) -> Result<Accepted, Stopped> {
        let (plan, budget) = (self.plan, self.budget);
        let rung = match plan.picture.is_some() {
            // A picture cannot be mended, so it may need every rung.
            true if !self.judges.solves(plan.working_rung, &self.with_all_clues(winding)) => {
                plan.top_rung
            }
            _ => plan.working_rung,
        };
        let (grader, stop) = (self.judges.grader(rung), &|| budget.ends_at_clue(rung));
        let mut chooser =
            Chooser { grader, winding, orbits: &plan.orbits, is_thorough: false, stop };
        let mut orbits = chooser.sow(plan.shuns_zeros, &mut self.random)?;
        let mut trusted = Vec::new();
        if !plan.is_minimal && !plan.may_suppose {
            // The clues that came last are seldom spare, so are doubted only if it is too easy.
            let last = orbits.split_off(orbits.len() * DOUBTED / 100);
            trusted = self.thin(rung, winding, orbits, &last)?;
            orbits = last;
            let puzzle = self.with_clues(winding, trusted.iter().chain(&orbits).copied());
            if let accepted @ Some(_) = self.accept(puzzle)? {
                return Ok(accepted);
            }
        }
        let rung = if plan.is_minimal { plan.top_rung } else { rung };
        let mut kept = self.thin(rung, winding, orbits, &trusted)?;
        kept.extend(trusted);
        let mut puzzle = self.with_clues(winding, kept.iter().copied());
        if plan.may_suppose {
            self.random.shuffle(&mut kept);
            kept.sort_by_key(|&orbit| !winding.has_zero(&plan.orbits[orbit]));
            self.thin_by_solver(&mut puzzle, solution, &kept)?;
        }
        // This spares the budget an explanation that could not hold the technique.
        if plan.technique == Some(Technique::UniqueDetour) && !has_unseen_face(&puzzle, winding) {
            return Ok(None);
        }
        self.accept(puzzle)
    }

    /// Those of the doubted orbits that a rung needs beside the trusted ones.
    fn thin(
        &mut self,
        rung: u8,
        winding: &Winding,
        mut doubted: Vec<usize>,
        trusted: &[usize],
    ) -> Result<Vec<usize>, Stopped> {
        let (plan, grader) = (self.plan, self.judges.grader(rung));
        let budget = self.budget;
        let (is_thorough, stop) = (plan.is_minimal, &|| budget.ends_at_clue(rung));
        let mut chooser = Chooser { grader, winding, orbits: &plan.orbits, is_thorough, stop };
        doubted.sort_by_key(|&orbit| plan.places[orbit]);
        chooser.add(trusted);
        chooser.thin(&doubted)
    }

    /// Drops clues for as long as the solution stays unique: all that can go, or else enough to
    /// need suppositions.
    fn thin_by_solver(
        &mut self,
        puzzle: &mut Puzzle,
        solution: &Loop,
        orbits: &[usize],
    ) -> Result<(), Stopped> {
        let plan = self.plan;
        let goes_all_the_way =
            plan.is_minimal || plan.technique == Some(Technique::NestedSupposition);
        let faces = plan.board.face_count();
        let (mut losses, most_tests) = (0, EXPERT_PATIENCE / faces);
        let marks = solution.every_mark(&plan.board);
        let mut test = SpareTest::new(solution, Some(&marks));
        for (tests, &orbit) in orbits.iter().enumerate() {
            let mut thinner = puzzle.clone();
            for &face in &plan.orbits[orbit] {
                thinner.set_clue(face, Clue::Blank).expect("a blank fits any face");
            }
            if asks_for_a_line(&thinner)
                && test.stays_unique(&thinner, &plan.orbits[orbit], self.stop)?
            {
                *puzzle = thinner;
                losses += plan.orbits[orbit].len();
                let is_enough = losses >= faces / FACES_PER_EXPERT_LOSS || tests >= most_tests;
                if is_enough && !goes_all_the_way && !self.judges.solves(TOP_RUNGS[2], puzzle) {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Takes a puzzle that can be solved as asked, unless it is too easy or lacks the technique.
    fn accept(&mut self, puzzle: Puzzle) -> Result<Accepted, Stopped> {
        let plan = self.plan;
        if !asks_for_a_line(&puzzle) {
            return Ok(None);
        }
        let limit = match plan.may_suppose {
            true => Level::Expert,
            false if plan.top_rung <= TOP_RUNGS[0] => Level::Easy,
            false if plan.top_rung <= TOP_RUNGS[1] => Level::Medium,
            false => Level::Hard,
        };
        let level = self.judges.level(&puzzle, limit);
        if plan.level.is_some_and(|asked| asked != level) {
            return Ok(None);
        }
        let explainer = Explainer::new().until(self.stop);
        let has_technique = match plan.technique {
            None => true,
            // Grades leave out the only-one-solution rules, so the explanation is asked instead.
            Some(technique) if technique.assumes_uniqueness() => {
                let explanation = explainer.uniqueness(true).explain(&puzzle)?;
                explanation.steps().iter().map(Step::technique).any(|used| used == technique)
            }
            Some(technique) => (explainer.grade(&puzzle)?.1)
                .is_some_and(|grade| grade.techniques().any(|(used, _)| used == technique)),
        };
        Ok(has_technique.then_some((puzzle, level)))
    }

    pub fn is_unique(&mut self, puzzle: &Puzzle, solution: &Loop) -> Result<bool, Stopped> {
        Ok(self.judges.solver.find_other_loop(puzzle, solution, self.stop)?.is_none())
    }

    pub fn with_all_clues(&self, winding: &Winding) -> Puzzle {
        self.with_clues(winding, 0..self.plan.orbits.len())
    }

    fn with_clues(&self, winding: &Winding, orbits: impl Iterator<Item = usize>) -> Puzzle {
        let mut puzzle = self.judges.blank.clone();
        for &face in orbits.flat_map(|orbit| &self.plan.orbits[orbit]) {
            puzzle.set_clue(face, Clue::Count(winding.clue(face))).expect("a loop's clues fit");
        }
        puzzle
    }
}

/// Without a clue above 0, a puzzle rests on the rule that there must be a loop. It is trivial, but
/// only a supposition uses that rule, so it would pass for an expert one.
fn asks_for_a_line(puzzle: &Puzzle) -> bool {
    puzzle.clues().iter().any(|clue| clue.count() > Some(0))
}

/// Whether the loop misses a face that has no clue, and none beside it.
fn has_unseen_face(puzzle: &Puzzle, winding: &Winding) -> bool {
    let board = puzzle.board();
    board.faces().filter(|&face| winding.clue(face) == 0).any(|face| {
        let mut near = board.sides(face).iter().flat_map(|&side| board.faces_beside(side));
        near.all(|near| puzzle.clue(near).count().is_none())
    })
}
