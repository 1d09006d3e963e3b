//! Walks from one solvable puzzle to the next, towards the level, score and techniques asked for.

use super::draft::Draft;
use super::patch::{Change, Patches};
use crate::deduce::{Grader, Level};
use crate::explain::{Explainer, Technique};
use crate::generate::attempt::Attempt;
use crate::generate::solvers::suppose_briefly;
use crate::generate::wishes::{Assessment, MISSING, OPENING_STEPS, lateness};
use crate::{FaceId, Puzzle, Stopped, check_stop};

/// The shapes of a patch that one move tries.
const TRIES: usize = 6;
/// Suppositions seldom decide more edges than these, and are slow to try on so many.
const MOST_SUPPOSED: usize = 90;
/// A change that costs more than this is not tried.
const WORST_CHANGE: i32 = 48;
/// A draft is given up after so many changes in vain: while it lacks the opening's technique, and
/// once it has that.
const OPENING_PATIENCE: [usize; 2] = [20, 300];

impl Attempt<'_> {
    /// Moves until the draft is as asked, `patience` moves bring it no nearer, or no `moves` are left.
    pub(super) fn steer(
        &mut self,
        draft: &mut Draft,
        patience: usize,
        moves: &mut usize,
    ) -> Result<Assessment, Stopped> {
        let mut best = self.assess(&draft.puzzle(&self.solvers.blank))?;
        let mut stale = 0;
        while best.miss > 0 && stale < patience && *moves > 0 {
            check_stop(self.stop)?;
            (*moves, stale) = (*moves - 1, stale + 1);
            let mut next = draft.clone();
            if self.vary(&mut next, best.is_too_easy, stale > patience / 4) {
                let found = self.assess(&next.puzzle(&self.solvers.blank))?;
                if found.miss <= best.miss {
                    stale = if found.miss < best.miss { 0 } else { stale };
                    (*draft, best) = (next, found);
                }
            }
        }
        Ok(best)
    }

    /// Changes the draft a little, and says whether it can still be solved. The layout
    /// seldom changes unless the search `is_stuck`.
    fn vary(&mut self, draft: &mut Draft, is_too_easy: bool, is_stuck: bool) -> bool {
        let (plan, random) = (self.plan, &mut self.random);
        let grader = self.solvers.grader(plan.working_rung);
        let solves = |draft: &Draft, grader: &mut Grader| {
            if plan.may_suppose && (plan.has_wishes() || grader.open_edges() <= MOST_SUPPOSED) {
                suppose_briefly(grader, &plan.board, &draft.outline);
            }
            grader.is_solved()
        };
        let face = FaceId::new(random.below(plan.board.face_count()));
        // The end of a figure can go without spoiling it.
        let is_spare = is_too_easy && draft.is_shown(face) && draft.clues_beside(face) <= 1;
        let changes_layout = match is_spare {
            true => random.chance(70),
            false => is_stuck && random.below(if is_too_easy { 8 } else { 3 }) == 0,
        };
        if !plan.has_fixed_clues && (changes_layout || plan.picture.is_some()) {
            draft.show(face, !draft.is_shown(face));
            draft.give_clues(grader, draft.shown());
            return solves(draft, grader);
        }
        let (patches, mut change) = (Patches::round(draft, &[face], random), Change::default());
        let patch = &patches.list[0];
        draft.give_clues(grader, patches.other_clues(draft));
        let before = grader.checkpoint();
        for _ in 0..TRIES {
            if patches.perturb(patch, draft, &mut change, random) && change.cost <= WORST_CHANGE {
                draft.give_clues(grader, patch.clues.iter().copied());
                if solves(draft, grader) {
                    return true;
                }
                grader.roll_back(before);
            }
            change.undo(draft);
        }
        false
    }

    /// Changes a draft, which need not be solvable, until its solve starts with the opening.
    pub(super) fn find_opening(
        &mut self,
        draft: &mut Draft,
        opening: Technique,
        moves: &mut usize,
    ) -> Result<bool, Stopped> {
        let miss = |draft: &Draft| opening_miss(&draft.puzzle(&self.solvers.blank), opening);
        let (mut best, mut stale, mut change) = (miss(draft), 0, Change::default());
        while best > 0 && stale < OPENING_PATIENCE[usize::from(best < MISSING)] && *moves > 0 {
            check_stop(self.stop)?;
            // The start of an explanation costs half as much as a move.
            (*moves, stale) = (*moves - stale % 2, stale + 1);
            let mut next = draft.clone();
            let face = FaceId::new(self.random.below(self.plan.board.face_count()));
            if !self.plan.has_fixed_clues && self.random.below(4) == 0 {
                next.show(face, !next.is_shown(face));
            } else {
                let patches = Patches::round(&next, &[face], &mut self.random);
                patches.perturb(&patches.list[0], &mut next, &mut change, &mut self.random);
            }
            let found = miss(&next);
            if found <= best {
                stale = if found < best { 0 } else { stale };
                (*draft, best) = (next, found);
            }
        }
        Ok(best == 0)
    }
}

/// By how many steps an opening comes too late. One beyond the hard techniques comes when they
/// run out, if at all.
pub(super) fn opening_miss(draft: &Puzzle, opening: Technique) -> usize {
    let top = Level::Hard.top_rung();
    let steps = Explainer::new().steps_up_to(draft, opening.rung().min(top));
    if opening.rung() <= top {
        return lateness(&steps, opening).unwrap_or(MISSING);
    }
    let notable = steps.iter().filter(|step| step.technique() != Technique::Routine);
    notable.count().saturating_sub(OPENING_STEPS - 1)
}
