//! Picks the few steps on which a solve turns.

use std::cmp::Reverse;

use super::{Explanation, Level, Rung, Step, Technique};
use crate::Mark;

/// A step that the easier techniques cannot make, so that a solver may be stuck there.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct KeyStep<'a> {
    /// The step.
    pub step: &'a Step,
    /// Its index among the [steps](Explanation::steps) of the explanation.
    pub index: usize,
    /// The number of edges that are decided before it.
    pub decided: usize,
    /// The number of edges that easier steps decide after it, before the next key step.
    pub unlocks: usize,
}

impl Explanation {
    /// The steps of the puzzle's own level, the most important first: the break-in, which is the
    /// earliest of them; any contradiction; the hardest; and the rest by how much they unlock.
    ///
    /// Counting is never a key step, nor is a pattern in a puzzle that needs arcs. If counting is
    /// all that a puzzle needs, its break-in is the step that draws the first line.
    ///
    /// ```
    /// use takegaki_slitherlink::explain::{Explainer, Technique};
    /// use takegaki_slitherlink::{Board, Clue, Puzzle};
    ///
    /// let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
    /// let explanation = Explainer::new().explain(&puzzle)?;
    /// assert_eq!(explanation.key_steps()[0].step.technique(), Technique::AdjacentThrees);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn key_steps(&self) -> Vec<KeyStep<'_>> {
        let steps = self.steps();
        let Some(hardest) = steps.iter().map(rung).max() else { return Vec::new() };
        let draws_line = |step: &Step| {
            step.technique() != Technique::GivenEdges
                && step.marks().any(|(_, mark)| mark == Mark::Line)
        };
        let first_line = steps.iter().position(draws_line).unwrap_or(0);
        let is_key = |index, step: &Step| match (hardest, hardest.level()) {
            _ if step.is_contradiction() => true,
            (Rung::Counting, _) => index == first_line,
            (_, Level::Medium) => rung(step) == hardest,
            (_, level) => rung(step) > Rung::Counting && rung(step).level() == level,
        };
        let (mut keys, mut decided) = (Vec::<KeyStep>::new(), 0);
        for (index, step) in steps.iter().enumerate() {
            let marks = step.marks().count();
            if is_key(index, step) {
                keys.push(KeyStep { step, index, decided, unlocks: 0 });
            } else if let Some(last) = keys.last_mut() {
                last.unlocks += marks;
            }
            decided += marks;
        }
        let crux = keys.iter().max_by_key(|key| (rung(key.step), size(key.step), key.unlocks));
        let crux = crux.map(|key| key.index);
        keys[1..].sort_by_key(|key| {
            Reverse((key.step.is_contradiction(), Some(key.index) == crux, key.unlocks))
        });
        keys
    }
}

fn rung(step: &Step) -> Rung {
    step.technique().rung()
}

/// The number of steps in a step, with itself.
fn size(step: &Step) -> usize {
    let mut count = 0;
    step.walk(&mut |_| count += 1);
    count
}
