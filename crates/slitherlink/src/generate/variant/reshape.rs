//! Draws loops that keep a variant's demands, and changes sketches a little.

use super::{Demands, Sketch};
use crate::generate::GenerateError;
use crate::generate::outline::Outline;
use crate::generate::plan::Plan;
use crate::generate::random::Random;
use crate::solve::{Answer, with_budget};
use crate::window::{widen, window};
use crate::{FaceId, Loop, Mark, Measure, Position, Rule, Solver, Stop, Stopped, check_stop};

/// The solver's budgets for a part of the board, and for all of it.
const LOCAL_EFFORT: usize = 4;
const WHOLE_EFFORT: usize = 4096;
/// A new loop is stirred by so many flips for each face.
const SWEEPS: usize = 10;
/// One that is bound by demands gets a change for each face, or this divided by the faces if less.
const BOUND_STIRRING: usize = 40_000;
const MOST_FLIPS: usize = 3;
/// No change shortens the loop to less than this percentage of the dots: with free places for the
/// clues, and with fixed ones. A small loop among 0s is easy to find, and no fun.
const SHORTEST: (usize, usize) = (55, 35);

pub(super) struct Reshaper<'a> {
    plan: &'a Plan,
    demands: &'a Demands,
    solver: Solver,
    stop: Stop<'a>,
    is_bound: bool,
    /// The loop that was drawn last, if the solver had to find the first.
    last: Option<Outline>,
}

impl<'a> Reshaper<'a> {
    pub fn new(plan: &'a Plan, demands: &'a Demands, stop: Stop<'a>) -> Self {
        Self {
            plan,
            demands,
            solver: Solver::new(),
            stop,
            is_bound: demands.bind_loop(),
            last: None,
        }
    }

    /// A random loop that keeps the demands.
    pub fn draw(&mut self, random: &mut Random) -> Result<Outline, GenerateError> {
        if let Some(picture) = &self.plan.picture {
            return Ok(picture.clone());
        }
        let (board, is_full) = (&*self.plan.board, self.demands.rules.contains(Rule::FullLoop));
        let faces: Vec<_> = board.faces().collect();
        let mut outline = self.last.take().unwrap_or_else(|| Outline::grown(board, random));
        if !self.is_bound {
            (0..SWEEPS * faces.len()).for_each(|_| _ = self.try_flip(&mut outline, &faces, random));
            return Ok(outline);
        }
        if !self.demands.allow(&outline) {
            match self.solve(&self.demands.marks, WHOLE_EFFORT)? {
                Answer::Found(first) => _ = outline.redraw(board, &first),
                Answer::None if self.demands.draft.clued_faces().next().is_some() => {
                    return Err(GenerateError::PatternBreaksRules);
                }
                Answer::None if self.demands.marks.is_empty() => {
                    return Err(GenerateError::NoFullLoop);
                }
                Answer::None => return Err(GenerateError::ConflictingMarks),
                Answer::OverBudget => return Err(GenerateError::NotFound),
            }
        }
        for change in 0..SWEEPS * faces.len() {
            check_stop(self.stop)?;
            let centre = vec![random.pick(&faces)];
            if change % SWEEPS == 0 && change / SWEEPS < BOUND_STIRRING / faces.len() {
                self.reroute(&mut outline, &widen(board, centre, 3), random)?;
            } else if is_full {
                self.try_swap(&mut outline, centre[0], random);
            } else {
                self.try_flip(&mut outline, &centre, random);
            }
        }
        Ok(self.last.insert(outline).clone())
    }

    /// Changes the loop or the numbers in a window, whose centre comes first.
    pub fn change(
        &mut self,
        sketch: &mut Sketch,
        window: &[FaceId],
        random: &mut Random,
    ) -> Result<(), Stopped> {
        let (plan, rules) = (self.plan, self.demands.rules);
        let has_choice = rules.contains(Rule::OffByOne) || rules.contains(Rule::Liar);
        if plan.picture.is_some() || has_choice && random.chance(40) {
            (0..MOST_FLIPS).for_each(|_| sketch.pick_again(random.pick(window), random));
        } else if rules.contains(Rule::FullLoop) || self.is_bound && random.chance(40) {
            self.reroute(&mut sketch.outline, window, random)?;
        } else {
            let (before, wanted) = (sketch.outline.clone(), 1 + random.below(MOST_FLIPS));
            let tries = 0..3 * window.len();
            let flips = tries.filter(|_| self.try_flip(&mut sketch.outline, window, random));
            flips.take(wanted).for_each(drop);
            let length = |outline: &Outline| outline.to_loop(&plan.board).edges().len();
            let percent = if self.demands.may_extend { SHORTEST.0 } else { SHORTEST.1 };
            let least = length(&before).min(plan.board.dot_count() * percent / 100);
            if length(&sketch.outline) < least {
                sketch.outline = before;
            }
        }
        Ok(())
    }

    /// Flips one of these faces, perhaps, and says whether it did.
    fn try_flip(&self, outline: &mut Outline, faces: &[FaceId], random: &mut Random) -> bool {
        let (board, face) = (&*self.plan.board, random.pick(faces));
        if self.demands.rules.measure() == Measure::Corners {
            // Counts of corners say nothing where the loop visits every dot, so it is kept shorter.
            let growth = outline.growth_by_flip(board, face);
            if !outline.can_flip(board, face) || growth > 0 && !random.chance(60) {
                return false;
            }
            outline.flip(board, face);
        } else if !outline.try_flip(board, face, 0, random) {
            return false;
        }
        self.keep_if_allowed(outline, &[face])
    }

    /// Cuts a full loop in two at a face, and joins it again at one nearby.
    fn try_swap(&self, outline: &mut Outline, face: FaceId, random: &mut Random) {
        let board = &*self.plan.board;
        let flip_if_alternating = |outline: &mut Outline, face| {
            let sides = board.sides(face);
            let mut pairs = sides.iter().zip(sides.iter().cycle().skip(1));
            let alternates = pairs.all(|(&a, &b)| outline.has_line(a) != outline.has_line(b));
            alternates.then(|| outline.flip(board, face)).is_some()
        };
        if !flip_if_alternating(outline, face) {
            return;
        }
        let mut near = widen(board, vec![face], 3).split_off(1);
        random.shuffle(&mut near);
        for other in near {
            if flip_if_alternating(outline, other) {
                if outline.is_one_loop(board) {
                    self.keep_if_allowed(outline, &[face, other]);
                    return;
                }
                outline.flip(board, other);
            }
        }
        outline.flip(board, face);
    }

    /// Takes these flips back if they broke the pattern. None may take a dot from a full loop.
    fn keep_if_allowed(&self, outline: &mut Outline, flips: &[FaceId]) -> bool {
        let is_allowed =
            !self.plan.has_fixed_clues || !self.is_bound || self.demands.allow(outline);
        if !is_allowed {
            flips.iter().for_each(|&face| outline.flip(&self.plan.board, face));
        }
        is_allowed
    }

    /// Has the solver redraw the loop round these faces, so that a side of one changes.
    fn reroute(
        &mut self,
        outline: &mut Outline,
        free: &[FaceId],
        random: &mut Random,
    ) -> Result<(), Stopped> {
        let (board, fixed) = (&*self.plan.board, &self.demands.marks);
        let all = outline.to_loop(board).every_mark(board);
        let mut marks = window(board, &all, fixed, free.to_vec(), 1);
        let face = random.pick(&free[..free.len().div_ceil(3)]);
        let side = random.pick(board.sides(face));
        marks.set(side, fixed.mark(side).or(Some(Mark::line_if(!outline.has_line(side)))));
        if let Answer::Found(rerouted) = self.solve(&marks, LOCAL_EFFORT)? {
            outline.redraw(board, &rerouted);
        }
        Ok(())
    }

    fn solve(&mut self, marks: &Position, effort: usize) -> Result<Answer<Loop>, Stopped> {
        let draft = &self.demands.draft;
        with_budget(effort, draft, self.stop, |stop| self.solver.find_loop(draft, marks, stop))
    }
}
