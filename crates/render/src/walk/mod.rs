//! Explanations and hints, for a terminal or as a page.

mod html;
mod illustration;
mod names;
mod patch;
mod text;

pub use html::{walk_html, walk_html_unfolded};
pub use illustration::step_figure;
pub use names::named_places;
pub use text::{Diagrams, WalkStyle, step_text, walk_text};

use takegaki_slitherlink::explain::{Rung, Step, Technique};

/// The steps as they are numbered: each with the routine moves that it sets off.
fn numbered(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
    steps.chunk_by(|step, next| step.technique().rung() > Rung::Counting && is_routine(next))
}

fn is_routine(step: &Step) -> bool {
    let technique = step.technique();
    technique.rung() == Rung::Counting
        && technique != Technique::LoopClosed
        && !step.is_contradiction()
}

/// A step's heading. A rule that is broken is not named, since it would read as if it were met.
fn title(step: &Step) -> &'static str {
    if step.is_contradiction() { "Contradiction" } else { step.technique().title() }
}
