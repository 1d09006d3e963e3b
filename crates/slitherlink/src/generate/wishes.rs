//! Measures how far a puzzle is from what was asked, so that a search can close in on it.

use super::attempt::{Attempt, has_positive_clue};
use super::plan::Plan;
use crate::explain::{Explainer, Explanation, Level, Step, Technique};
use crate::{Puzzle, Stopped};

/// An opening comes among so many steps, routine ones aside.
pub(super) const OPENING_STEPS: usize = 3;
/// The most steps within a supposition that can still be followed in the head.
const MOST_SUPPOSED_STEPS: usize = 10;
/// What a missing technique counts as, and a wrong level, which outweighs all else.
pub(super) const MISSING: usize = 100;
const WRONG_LEVEL: usize = 10_000;

/// How a puzzle compares with the request.
#[derive(Clone, Copy)]
pub(super) struct Assessment {
    /// 0 if it is what was asked for.
    pub miss: usize,
    /// Its level, unless it misses that.
    pub level: Level,
    /// Whether it is below the level or the scores.
    pub is_too_easy: bool,
}

impl Attempt<'_> {
    /// The puzzle must have one solution, and be no harder than the plan allows.
    pub fn assess(&mut self, puzzle: &Puzzle) -> Result<Assessment, Stopped> {
        let plan = self.plan;
        let limit = if plan.may_suppose { Level::Expert } else { plan.top_rung.level() };
        let level = plan.level.unwrap_or_else(|| self.solvers.level(puzzle, limit));
        let below = plan.level.and_then(|asked| (asked as usize).checked_sub(1));
        if !has_positive_clue(puzzle)
            || below.is_some_and(|below| self.solvers.solves(Level::ALL[below].top_rung(), puzzle))
        {
            return Ok(Assessment { miss: WRONG_LEVEL, level, is_too_easy: true });
        }
        let mut found = Assessment { miss: 0, level, is_too_easy: false };
        if !plan.has_wishes() && !plan.supposes_briefly {
            return Ok(found);
        }
        let explainer = Explainer::new().until(self.stop);
        let is_read = plan.opening.is_some() || plan.supposes_briefly;
        let plain = is_read.then(|| explainer.explain(puzzle)).transpose()?;
        let grade = match &plain {
            Some(plain) => plain.grade(),
            None => explainer.grade(puzzle)?.1,
        };
        let Some(grade) = grade else { return Ok(Assessment { miss: WRONG_LEVEL, ..found }) };
        // Grades leave out the only-one-solution rules, so they need an explanation of their own.
        let assumes =
            [plan.technique, plan.opening].iter().flatten().any(|it| it.assumes_uniqueness());
        let assuming = assumes.then(|| explainer.uniqueness(true).explain(puzzle)).transpose()?;
        let [plain, assuming] =
            [&plain, &assuming].map(|it| it.as_ref().map_or(&[][..], Explanation::steps));
        if let Some(technique) = plan.technique {
            let is_used = match technique.assumes_uniqueness() {
                true => assuming.iter().any(|step| step.technique() == technique),
                false => grade.techniques().any(|(used, _)| used == technique),
            };
            found.miss += if is_used { 0 } else { MISSING };
        }
        if let Some(opening) = plan.opening {
            let steps = if opening.assumes_uniqueness() { assuming } else { plain };
            found.miss += lateness(steps, opening).unwrap_or(MISSING);
        }
        if let Some(scores) = plan.score {
            found.miss += usize::from(scores.distance(grade.score()));
            found.is_too_easy = grade.score() < f64::from(scores.least) / 100.0;
        }
        if plan.supposes_briefly {
            found.miss += plain.iter().map(excess_length).sum::<usize>();
        }
        Ok(found)
    }
}

impl Plan {
    /// Whether it asks for something that only an explanation can show.
    pub fn has_wishes(&self) -> bool {
        self.technique.or(self.opening).is_some() || self.score.is_some()
    }
}

/// By how many steps a technique comes too late for an opening, if it comes at all.
pub(super) fn lateness(steps: &[Step], technique: Technique) -> Option<usize> {
    // An arc or a colour decides no edge, so it is only ever a part of a step.
    let prepares = |part: &Step| part.technique() == technique && part.marks().next().is_none();
    let uses = |step: &Step| step.technique() == technique || step.steps().iter().any(prepares);
    let mut notable = steps.iter().filter(|step| step.technique() != Technique::Routine);
    Some(notable.position(uses)?.saturating_sub(OPENING_STEPS - 1))
}

/// By how many steps an argument is too long to follow in the head.
fn excess_length(step: &Step) -> usize {
    if matches!(step.technique(), Technique::NestedSupposition | Technique::Search) {
        return MISSING;
    }
    let mut length = 0_usize;
    for inner in step.cases().iter().flat_map(|case| case.steps()) {
        inner.walk(&mut |part| length += usize::from(!part.is_chain()));
    }
    length.saturating_sub(MOST_SUPPOSED_STEPS)
}
