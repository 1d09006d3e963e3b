//! Changes a random loop until it can be deduced from the clues that may be shown.

use std::cmp::Reverse;

use super::GenerateError;
use super::attempt::Attempt;
use super::outline::Outline;
use crate::deduce::{Level, Rung};
use crate::{EdgeId, FaceId, Stopped};

/// A loop is given up after this many changes in a row that bring it no nearer.
const STALE_ROUNDS: usize = 600;
/// A search that still gets nearer may go on for this much longer.
const ROUNDS_FOR_PROGRESS: usize = 30;

impl Attempt<'_> {
    /// A loop that can be deduced when every face that may hold a clue does.
    pub fn find_loop(&mut self) -> Result<Outline, GenerateError> {
        let board = &*self.plan.board;
        loop {
            let mut outline = Outline::random(board, self.plan.zero_cost, &mut self.random);
            let mut open = self.undecided_faces(&outline)?;
            let (mut fewest, mut stale) = (open.len(), 0);
            while !open.is_empty() && stale < STALE_ROUNDS {
                let changed = self.perturb(&mut outline, &open)?;
                let now_open = self.undecided_faces(&outline)?;
                if now_open.len() <= open.len() + self.random.below(3) {
                    open = now_open;
                } else {
                    changed.iter().for_each(|&edge| outline.toggle(board, edge));
                }
                stale = if open.len() < fewest { 0 } else { stale + 1 };
                fewest = fewest.min(open.len());
                if fewest < self.fewest_open {
                    self.fewest_open = fewest;
                    self.rounds_left += ROUNDS_FOR_PROGRESS;
                }
            }
            if open.is_empty() && (!self.plan.has_fixed_clues || self.harden(&mut outline)?) {
                return Ok(outline);
            }
        }
    }

    /// Changes the loop until the level below cannot solve it, and says whether that worked. This
    /// is for requests that let no clue go. It keeps a change if the easier rungs leave more open.
    pub fn harden(&mut self, outline: &mut Outline) -> Result<bool, GenerateError> {
        let board = &*self.plan.board;
        let below = self.plan.level.and_then(|level| (level as usize).checked_sub(1));
        let Some(rung) = below.map(|level| Level::ALL[level].top_rung()) else { return Ok(true) };
        let (mut best, mut stale) = ((0, Reverse(usize::MAX)), 0);
        let mut puzzle = self.with_all_clues(outline);
        let faces: Vec<_> = board.faces().collect();
        while self.solvers.solves(rung, &puzzle) {
            loop {
                if stale == STALE_ROUNDS {
                    return Ok(false);
                }
                stale += 1;
                self.spend(rung.number().into())?;
                let around = [self.random.pick(&faces)];
                let changed = self.perturb(outline, &around)?;
                puzzle = self.with_all_clues(outline);
                let rungs = Rung::ALL.iter().filter(|it| (Rung::CluePatterns..=rung).contains(it));
                let open = rungs.map(|&rung| self.solvers.grader_on(rung, &puzzle).open_edges());
                let open: usize = open.take_while(|&open| open > 0).sum();
                // Clues near half of their sides give the least away.
                let imbalance =
                    |&face| (2 * usize::from(outline.clue(face))).abs_diff(board.sides(face).len());
                let difficulty =
                    (open, Reverse(self.plan.orbits.items().iter().map(imbalance).sum()));
                if difficulty >= best && self.undecided_faces(outline)?.is_empty() {
                    stale = if difficulty > best { 0 } else { stale };
                    best = difficulty;
                    break;
                }
                changed.iter().for_each(|&edge| outline.toggle(board, edge));
            }
        }
        Ok(true)
    }

    /// Changes the loop in or beside a few of these faces, and lists each change of an edge.
    fn perturb(&mut self, outline: &mut Outline, open: &[FaceId]) -> Result<Vec<EdgeId>, Stopped> {
        let (board, plan) = (&*self.plan.board, self.plan);
        if let Some(theme) = &plan.theme {
            let face = self.random.pick(open);
            return self.vary_near(theme, outline, face);
        }
        // Many flips repair many small spots at once, but a sparse pattern gains only from a few.
        let most = (open.len() / 8) >> self.random.below(5);
        let wanted = 1 + self.random.below(2 + most);
        let mut flips = Vec::new();
        for _ in 0..16 * wanted {
            let mut face = self.random.pick(open);
            while face < board.outside() && self.random.below(2) == 0 {
                face = board.beyond(self.random.pick(board.sides(face)), face);
            }
            if face < board.outside() && outline.try_flip(board, face, 0, &mut self.random) {
                flips.push(face);
                if flips.len() == wanted {
                    break;
                }
            }
        }
        Ok(flips.iter().flat_map(|&face| board.sides(face)).copied().collect())
    }

    /// The faces where deduction sticks: none if the puzzle can be solved as asked.
    fn undecided_faces(&mut self, outline: &Outline) -> Result<Vec<FaceId>, GenerateError> {
        self.spend(1)?;
        let (plan, puzzle) = (self.plan, self.with_all_clues(outline));
        let grader = self.solvers.grader_on(plan.working_rung, &puzzle);
        if grader.is_solved() {
            return Ok(Vec::new());
        }
        let open: Vec<_> = plan.board.faces().filter(|&face| grader.is_open(face)).collect();
        // With much left open, a second solution is near certain and may be slow to find.
        let is_worth_solving = plan.may_suppose && plan.has_fixed_clues && open.len() <= 100;
        if is_worth_solving && self.is_unique(&puzzle, &outline.to_loop(&plan.board))? {
            return Ok(Vec::new());
        }
        Ok(open)
    }
}
