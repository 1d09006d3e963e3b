//! Simulated annealing of a loop, on the number of edges that the techniques leave undecided.
//!
//! A round works in one window. What follows from the clues outside it is deduced once, so each
//! change costs only the deductions that rest on the window's own clues.

use super::Theme;
use super::vary::tolerates;
use crate::deduce::Grader;
use crate::generate::GenerateError;
use crate::generate::attempt::Attempt;
use crate::generate::outline::Outline;
use crate::generate::random::Random;
use crate::solve::{Answer, with_budget};
use crate::window::widen;
use crate::{Board, FaceId, Stopped};

/// A window reaches one of these numbers of steps from its centre.
const RADII: [usize; 4] = [2, 2, 2, 3];
const CHANGES_PER_ROUND: usize = 20;
/// A change is half as likely to be kept for each so many edges that it leaves open.
const HALVING_EDGES: usize = 3;
/// One round in so many works near an undecided face and not on one, and this far from it at most.
const ROUNDS_PER_DETOUR: (usize, usize) = (3, 3);
/// Where digits or marks are fixed, one round in so many is the solver's.
const ROUNDS_PER_REROUTE: usize = 2;
const PATIENCE_PER_FACE: usize = 2;
/// A search that gets nearer than ever may go on for this much longer.
const ROUNDS_FOR_PROGRESS: usize = 30;
/// With more edges undecided, a second solution is near certain, and may be slow to find.
const MOST_OPEN_FOR_PROOF: usize = 150;
/// The solver's budget for proving a puzzle that the techniques cannot finish.
const PROOF_EFFORT: usize = 8;

/// How many rounds in a row may bring a loop no nearer, before a new one is a better bet.
pub(super) fn patience(theme: &Theme) -> usize {
    PATIENCE_PER_FACE * theme.draft.board().face_count()
}

/// What the techniques leave undecided: how many edges, and the faces beside them in rising order.
struct Open {
    edges: usize,
    faces: Vec<FaceId>,
}

impl Open {
    fn of(board: &Board, grader: &mut Grader) -> Self {
        let edges = grader.open_edges();
        Self { edges, faces: board.faces().filter(|&face| grader.is_open(face)).collect() }
    }

    fn accepts(&self, edges: usize, random: &mut Random) -> bool {
        tolerates(random, edges as isize - self.edges as isize, HALVING_EDGES)
    }
}

impl Attempt<'_> {
    /// Changes the loop until its clues leave no other, or `patience` rounds gain nothing. Lists
    /// the faces that are then undecided.
    pub(super) fn anneal(
        &mut self,
        theme: &Theme,
        outline: &mut Outline,
        patience: usize,
    ) -> Result<Vec<FaceId>, GenerateError> {
        let board = theme.draft.board();
        let mut open = self.undecided(theme, outline);
        let (mut fewest, mut stale) = (open.edges, 0);
        let is_held = theme.draft.clued_faces().next().is_some() || !theme.marks.is_empty();
        while open.edges > 0 && stale < patience {
            self.spend(1)?;
            let mut centre = self.random.pick(&open.faces);
            if self.random.below(ROUNDS_PER_DETOUR.0) == 0 {
                centre = self.random.pick(&widen(board, vec![centre], ROUNDS_PER_DETOUR.1));
            }
            let is_changed = match is_held && self.random.below(ROUNDS_PER_REROUTE) == 0 {
                true => self.try_reroute(theme, outline, centre, &mut open)?,
                false => self.anneal_window(theme, outline, centre, &mut open),
            };
            let may_be_unique = is_changed && (1..=MOST_OPEN_FOR_PROOF).contains(&open.edges);
            if self.plan.may_suppose && may_be_unique && self.is_soon_proved(theme, outline)? {
                return Ok(Vec::new());
            }
            stale = if open.edges < fewest { 0 } else { stale + 1 };
            fewest = fewest.min(open.edges);
            if fewest < self.fewest_open {
                self.fewest_open = fewest;
                self.rounds_left += ROUNDS_FOR_PROGRESS;
            }
        }
        Ok(open.faces)
    }

    /// Tries a change by the solver, and says whether it was kept.
    fn try_reroute(
        &mut self,
        theme: &Theme,
        outline: &mut Outline,
        centre: FaceId,
        open: &mut Open,
    ) -> Result<bool, Stopped> {
        let changed = self.reroute(theme, outline, centre)?;
        if changed.is_empty() {
            return Ok(false);
        }
        let now = self.undecided(theme, outline);
        let is_kept = open.accepts(now.edges, &mut self.random);
        if is_kept {
            *open = now;
        } else {
            changed.iter().for_each(|&edge| outline.toggle(theme.draft.board(), edge));
        }
        Ok(is_kept)
    }

    /// Tries changes round one face, and says whether a clue has changed.
    fn anneal_window(
        &mut self,
        theme: &Theme,
        outline: &mut Outline,
        centre: FaceId,
        open: &mut Open,
    ) -> bool {
        let board = theme.draft.board();
        let window = widen(board, vec![centre], self.random.pick(&RADII));
        let mut near = widen(board, window.clone(), 1);
        near.retain(|&face| theme.is_place(face) && theme.draft.clue(face).count().is_none());
        let grader = self.solvers.grader(self.plan.working_rung);
        let far = theme.places().filter(|face| !near.contains(face));
        far.for_each(|face| grader.add_clue(face, outline.clue(face)));
        let start = grader.checkpoint();
        let digits =
            |outline: &Outline| near.iter().map(|&face| outline.clue(face)).collect::<Vec<_>>();
        let deduce = |grader: &mut Grader, digits: &[u8]| {
            grader.roll_back(start);
            near.iter().zip(digits).for_each(|(&face, &digit)| grader.add_clue(face, digit));
            grader.open_edges()
        };
        // Many changes come back to digits that were tried already.
        let mut seen = vec![(digits(outline), open.edges)];
        for _ in 0..CHANGES_PER_ROUND {
            let flips = theme.vary(outline, &window, &mut self.random);
            let now = digits(outline);
            let known = seen.iter().find(|(digits, _)| *digits == now).map(|&(_, edges)| edges);
            let edges = known.unwrap_or_else(|| {
                let edges = deduce(grader, &now);
                seen.push((now, edges));
                edges
            });
            if open.accepts(edges, &mut self.random) {
                open.edges = edges;
            } else {
                flips.iter().for_each(|&face| outline.flip(board, face));
            }
            if open.edges == 0 {
                break;
            }
        }
        let is_changed = digits(outline) != seen[0].0;
        if is_changed {
            deduce(grader, &digits(outline));
            *open = Open::of(board, grader);
        }
        is_changed
    }

    fn undecided(&mut self, theme: &Theme, outline: &Outline) -> Open {
        let puzzle = theme.filled(outline);
        Open::of(puzzle.board(), self.solvers.grader_on(self.plan.working_rung, &puzzle))
    }

    /// Whether the solver soon finds that the loop's clues leave no other.
    pub(super) fn is_soon_proved(
        &mut self,
        theme: &Theme,
        outline: &Outline,
    ) -> Result<bool, Stopped> {
        let (puzzle, solution) = (theme.filled(outline), outline.to_loop(&self.plan.board));
        let other = with_budget(PROOF_EFFORT, &puzzle, self.stop, |stop| {
            self.solvers.solver.find_other_loop(&puzzle, &solution, stop)
        })?;
        Ok(matches!(other, Answer::None))
    }
}
