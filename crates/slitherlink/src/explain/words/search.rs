//! Words for a step that rests on the solver.

use takegaki_words::list;

use super::{Text, Words};
use crate::explain::{Fact, Step};

/// More clues than this are counted, not named. The step's picture shows them.
const NAMED_CLUES: usize = 12;

impl Words<'_> {
    pub(super) fn search(&self, step: &Step) -> Text {
        let clues = step.premises.iter().filter_map(|fact| match *fact {
            Fact::Clue(face, _) | Fact::Inside(face) | Fact::Outside(face) => Some(face),
            _ => None,
        });
        let clues: Vec<_> = clues.collect();
        let all = self.puzzle.clues().iter().filter(|clue| clue.constrains()).count();
        let mut grounds = match clues.len() {
            ..=NAMED_CLUES => self.clues(&clues),
            count if count == all => vec![say!("all-clues", count)],
            count => vec![say!("some-clues", count, all)],
        };
        let marks = step.premises.len() - clues.len();
        grounds.extend((marks > 0).then(|| say!("marks-made", count = marks)));
        let grounds = if grounds.is_empty() { say!("rules-alone") } else { list(grounds) };
        match step.is_contradiction() {
            true => say!("search-fails", grounds),
            false => say!("search", grounds, outcome = self.outcome(step, &[])),
        }
    }
}
