//! Reshapes the loop under a fixed layout until its clues determine it.
//!
//! Each pass takes patches where deduction sticks. The grader is given all other clues once, and
//! then tries a patch's clues for several shapes of the loop, so a try costs only what hangs on
//! that patch. Only when passes stop helping does the layout gain a clue.

use super::draft::Draft;
use super::patch::{Change, Patch, Patches};
use crate::deduce::{Grader, Thinning};
use crate::generate::random::{Random, digest};
use crate::generate::solvers::suppose_briefly;
use crate::{FaceId, Stop, Stopped, check_stop};

/// A pass makes progress if it decides this part of the open edges.
const PROGRESS: usize = 16;
/// Where clues are added, one orbit comes for each so many faces.
const FACES_PER_ADDITION: usize = 150;
const CHOICES_PER_ADDITION: usize = 24;
/// A new clue gets credit for so many edges at most, so that a harmless one may beat a strong one.
const MOST_GAIN: usize = 30;
/// What an open edge costs, on the scale of the digits' costs.
const OPEN_EDGE: i32 = 10;
/// A change that costs more than this is not tried.
const WORST_CHANGE: i32 = 70;

pub(super) struct Mender<'a, 'd> {
    pub draft: &'a mut Draft<'d>,
    /// It must have no clues.
    pub grader: &'a mut Grader,
    pub random: &'a mut Random,
    /// What every change must leave true.
    pub keeps: &'a dyn Fn(&Draft) -> bool,
    pub stop: Stop<'a>,
}

/// How far to mend, and at what price.
#[derive(Clone, Copy)]
pub(super) struct Goal {
    /// The number of edges that may stay open.
    pub open_edges: usize,
    pub may_suppose: bool,
    /// The number of clues that the layout may gain.
    pub spare_clues: usize,
    /// The shapes that each patch tries in a pass.
    pub tries: usize,
    /// The passes without progress after which it gains some, or gives up.
    pub patience: usize,
}

impl Mender<'_, '_> {
    /// Says whether it reached the goal.
    pub fn run(&mut self, mut goal: Goal) -> Result<bool, Stopped> {
        let blank = self.grader.checkpoint();
        self.draft.give_clues(self.grader, self.draft.shown());
        let (mut fewest, mut stale) = (usize::MAX, 0);
        loop {
            check_stop(self.stop)?;
            let mut open = self.grader.open_edges();
            if goal.may_suppose && (stale > 0 || 4 * open < self.draft.plan.board.edge_count()) {
                suppose_briefly(self.grader, &self.draft.plan.board, &self.draft.outline);
            }
            if self.grader.open_edges() <= goal.open_edges {
                return Ok(true);
            }
            (fewest, stale) =
                if open + open / PROGRESS < fewest { (open, 0) } else { (fewest, stale + 1) };
            let stuck = self.stuck_faces();
            if stale >= goal.patience {
                let added = if goal.spare_clues > 0 { self.add_clues(&stuck) } else { 0 };
                let Some(left) = goal.spare_clues.checked_sub(added.max(1)) else {
                    return Ok(false);
                };
                (goal.spare_clues, fewest, stale) = (left, usize::MAX, 0);
                continue;
            }
            let patches = Patches::round(self.draft, &stuck, self.random);
            self.grader.roll_back(blank);
            self.draft.give_clues(self.grader, patches.other_clues(self.draft));
            self.improve_all(&patches, &patches.list, goal.tries, &mut open)?;
            self.give_patch_clues(&patches.list[patches.list.len() - 1..]);
        }
    }

    /// The undecided faces that border on decided ones, or all if there are none, shuffled.
    fn stuck_faces(&mut self) -> Vec<FaceId> {
        let (board, grader) = (&*self.draft.plan.board, &*self.grader);
        let open = board.faces().filter(|&face| grader.is_open(face));
        let is_begun =
            |&face: &FaceId| board.sides(face).iter().any(|&it| grader.mark(it).is_some());
        let mut stuck: Vec<_> = open.clone().filter(is_begun).collect();
        if stuck.is_empty() {
            stuck.extend(open);
        }
        self.random.shuffle(&mut stuck);
        stuck
    }

    /// Shows the clues that decide the most for the least harm to the design. Returns their number.
    fn add_clues(&mut self, stuck: &[FaceId]) -> usize {
        let Self { draft, grader, keeps, .. } = self;
        let mut added = 0;
        let rounds = draft.neighbours.face_count().div_ceil(FACES_PER_ADDITION);
        for group in stuck.chunks(CHOICES_PER_ADDITION).take(rounds) {
            let (before, open) = (grader.checkpoint(), grader.open_edges());
            let mut choices = Vec::new();
            for &face in group {
                if !draft.is_shown(face) && grader.is_open(face) {
                    let orbit = draft.partners.of(face);
                    draft.give_clues(grader, orbit.iter().copied());
                    let zeros = orbit.iter().filter(|&&face| draft.outline.clue(face) == 0);
                    let harm = 1 + draft.crowding(face) + zeros.count();
                    let gain = (open - grader.open_edges()).min(MOST_GAIN * orbit.len());
                    choices.push((1024 * (1 + gain) / harm / orbit.len(), face));
                    grader.roll_back(before);
                }
            }
            choices.sort_unstable();
            for (_, face) in choices.into_iter().rev() {
                draft.show(face, true);
                if keeps(draft) {
                    draft.give_clues(grader, draft.partners.of(face).iter().copied());
                    added += draft.partners.of(face).len();
                    break;
                }
                draft.show(face, false);
            }
        }
        added
    }

    fn give_patch_clues(&mut self, patches: &[Patch]) {
        self.draft.give_clues(self.grader, patches.iter().flat_map(|patch| &patch.clues).copied());
    }

    /// Improves each patch while the grader holds the clues of all others, which it gets by
    /// halving. It ends with all but those of the last. `open` counts the edges open with all.
    fn improve_all(
        &mut self,
        all: &Patches,
        some: &[Patch],
        tries: usize,
        open: &mut usize,
    ) -> Result<(), Stopped> {
        if let [patch] = some {
            self.improve(all, patch, tries, open);
            return Ok(());
        }
        check_stop(self.stop)?;
        let (first, second) = some.split_at(some.len() / 2);
        let before = self.grader.checkpoint();
        self.give_patch_clues(second);
        self.improve_all(all, first, tries, open)?;
        self.grader.roll_back(before);
        self.give_patch_clues(first);
        self.improve_all(all, second, tries, open)
    }

    fn improve(&mut self, all: &Patches, patch: &Patch, tries: usize, open: &mut usize) {
        let Self { draft, grader, random, keeps, .. } = self;
        let (before, mut change) = (grader.checkpoint(), Change::default());
        let key =
            |draft: &Draft| digest(patch.clues.iter().map(|&it| draft.outline.clue(it).into()));
        let mut tried = vec![key(draft)];
        for _ in 0..2 * tries {
            if *open == 0 || tried.len() > tries {
                break;
            }
            if !all.perturb(patch, draft, &mut change, random) {
                continue;
            }
            let key = key(draft);
            if tried.contains(&key) || change.cost > WORST_CHANGE {
                change.undo(draft);
                continue;
            }
            tried.push(key);
            draft.give_clues(grader, patch.clues.iter().copied());
            let now_open = grader.open_edges();
            grader.roll_back(before);
            let cost = OPEN_EDGE * (now_open as i32 - *open as i32) + change.cost;
            if (now_open == 0 || cost <= random.surprise()) && keeps(draft) {
                *open = now_open;
            } else {
                change.undo(draft);
            }
        }
    }

    /// Drops those of these figures that the grader can do without.
    pub fn thin(&mut self, mut figures: Vec<Vec<FaceId>>) -> Result<(), Stopped> {
        let Self { draft, grader, stop, .. } = self;
        let mut is_tested = vec![false; draft.neighbours.face_count()];
        figures.iter().flatten().for_each(|face| is_tested[face.index()] = true);
        draft.give_clues(grader, draft.shown().filter(|face| !is_tested[face.index()]));
        if figures.len() > 32 {
            figures.sort_by_key(|figure| draft.neighbours.places[figure[0].index()]);
        }
        let (all, mut kept) = (Vec::from_iter(0..figures.len()), Vec::new());
        let add =
            |grader: &mut Grader, it: usize| draft.give_clues(grader, figures[it].iter().copied());
        Thinning { add, open_anyway: 0, is_thorough: false, stop }.run(grader, &all, &mut kept)?;
        kept.into_iter().for_each(|figure| figures[figure].clear());
        figures.into_iter().flatten().for_each(|face| draft.show(face, false));
        Ok(())
    }
}
