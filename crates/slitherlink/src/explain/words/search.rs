//! Words for a step that rests on the solver.

use super::Words;
use super::names::{list, plural};
use crate::explain::{Fact, Step};

/// More clues than this are counted, not named. The step's picture shows them.
const NAMED_CLUES: usize = 12;

impl Words<'_> {
    pub(super) fn search(&self, step: &Step) -> String {
        let clues = step.premises.iter().filter_map(|fact| match *fact {
            Fact::Clue(face, _) => Some(face),
            _ => None,
        });
        let clues: Vec<_> = clues.collect();
        let all = self.puzzle.clues().iter().filter(|clue| clue.count().is_some()).count();
        let mut grounds = match clues.len() {
            ..=NAMED_CLUES => self.clues(&clues),
            count if count == all => vec![format!("all {count} clues")],
            count => vec![format!("{count} of the {all} clues")],
        };
        let marks = step.premises.len() - clues.len();
        grounds.extend((marks > 0).then(|| format!("{} already made", plural(marks, "mark"))));
        let grounds = if grounds.is_empty() { "the rules alone".into() } else { list(&grounds) };
        let finding = match step.is_contradiction() {
            true => "no loop is possible".into(),
            false => self.outcome(step, &[]),
        };
        format!(
            "no short argument was found here. From {grounds}, a computer search shows that {finding}."
        )
    }
}
