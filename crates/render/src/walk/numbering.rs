//! The numbered entries of an explanation.

use takegaki_slitherlink::explain::{Rung, Step, Technique};

/// The steps as they are numbered: each with the routine moves that it sets off.
pub fn numbered(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    steps.chunk_by(|step, next| step.technique().rung() > Rung::Counting && is_routine(next))
}

pub fn is_routine(step: &Step) -> bool {
    let technique = step.technique();
    technique.rung() == Rung::Counting
        && technique != Technique::LoopClosed
        && !step.is_contradiction()
}

/// The number under which the step with this index is listed.
pub fn number_of(steps: &[Step], index: usize) -> usize {
    numbered(&steps[..=index]).count()
}
