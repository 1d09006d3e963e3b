//! Runs of like steps about arcs, which are told as one.

use takegaki_words::{list, paragraph};

use super::rings::{arc_key, arcs};
use super::{Text, Words};
use crate::FaceId;
use crate::explain::{ArcMark, Corner, Fact, Place, Step};

/// A shorter walk through 2s is as quick to tell step by step.
const SHORTEST_WALK: usize = 3;

type Arc = (Corner, ArcMark);

impl Step {
    /// Some steps, in the groups that are [told as one](Words::run): an arc that is passed along
    /// 2s, or the corners of one clue that have no way out. Any other step is alone.
    pub fn runs(steps: &[Step]) -> impl Iterator<Item = &[Step]> {
        let goes_on = |step: &Step, next: &Step| match (passed_on(step), passed_on(next)) {
            (Some([_, to]), Some([from, _])) => to == from,
            _ => shut_corner(step).zip(shut_corner(next)).is_some_and(|(a, b)| a.face == b.face),
        };
        steps.chunk_by(goes_on).flat_map(|run| {
            let is_walk = run.len() >= SHORTEST_WALK && run.iter().any(|it| two(it).is_some());
            run.chunks(if is_walk || shut_corner(&run[0]).is_some() { run.len() } else { 1 })
        })
    }
}

impl Words<'_> {
    /// One of the [runs](Step::runs) of some steps, in full.
    pub fn run(&self, run: &[Step]) -> Text {
        let each = || paragraph(run.iter().map(|step| self.in_full(step)));
        let [first, .., last] = run else { return each() };
        if let Some(Corner { face, .. }) = shut_corner(first) {
            let dots: Vec<_> = run.iter().filter_map(shut_corner).map(|it| it.dot).collect();
            return say!(
                "shut-corners",
                corners = self.corners(face, &dots),
                clue = self.clue(face)
            );
        }
        let has_choice = |step| two(step).is_some_and(|face| self.has_choice_of_values(step, face));
        let ends = passed_on(first).zip(passed_on(last)).filter(|_| !run.iter().any(has_choice));
        let Some(([from, _], [_, to])) = ends else { return each() };
        let [had, has]: [Text; 2] = [from, to].map(|(corner, arc)| {
            let (clue, corner) = (self.clue(corner.face), self.corner(corner.face, corner.dot));
            say!("clue-has-arc-at", clue, arc = arc_key(arc), corner)
        });
        let twos: Vec<_> = run.iter().filter_map(two).map(|face| self.face(face)).collect();
        let count = twos.len();
        let twos: Text = say!("clues", clue = 2_u8, count, faces = list(twos));
        let text: Text = say!("along-twos", had, twos, has);
        text.capitalised()
    }
}

/// The one arc that a step finds, if it finds nothing else.
fn only_arc(step: &Step) -> Option<Arc> {
    match step.conclusions[..] {
        [Fact::Arc(corner, arc)] if step.steps.is_empty() && step.cases.is_empty() => {
            Some((corner, arc))
        }
        _ => None,
    }
}

/// The corner of a step that only notes that two edges meet there.
fn shut_corner(step: &Step) -> Option<Corner> {
    let (corner, arc) = only_arc(step)?;
    (step.premises.is_empty() && arc == ArcMark::BothOrNeither).then_some(corner)
}

fn two(step: &Step) -> Option<FaceId> {
    match step.focus {
        Place::Face(face) if step.premises.contains(&Fact::Clue(face, 2)) => Some(face),
        _ => None,
    }
}

/// The two arcs of a step that only passes one across a dot or a 2.
fn passed_on(step: &Step) -> Option<[Arc; 2]> {
    use ArcMark::{AtLeastOne, AtMostOne};
    let (to, from) = (only_arc(step)?, arcs(&step.premises).next()?);
    let is_alone = step.premises.len() == 1 + usize::from(two(step).is_some());
    let is_across = !from.0.sides.iter().any(|side| to.0.sides.contains(side));
    let is_kept = from.1 == to.1
        || matches!((from.1, to.1), (AtLeastOne, AtMostOne) | (AtMostOne, AtLeastOne));
    (is_alone && is_across && is_kept).then_some([from, to])
}
