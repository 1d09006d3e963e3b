//! The numbered entries of an explanation, and their headings.

use takegaki_slitherlink::explain::{Rung, Step, Technique};
use takegaki_words::WALK;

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

/// A step's heading. A rule that is broken is not named, since it would read as if it were met.
pub fn title(step: &Step) -> &'static str {
    if step.is_contradiction() { WALK.plain("contradiction") } else { step.technique().title() }
}
