//! A long step in a few sentences. Its smaller steps still tell all of it.

use takegaki_words::{list, paragraph, word_count};

use super::{Text, Words};
use crate::Mark;
use crate::explain::{Case, Fact, Step, Technique};

/// A step of more words than this is summed up.
const MOST_WORDS: usize = 100;
/// More clues than this on the way are counted, not named.
const NAMED_CLUES: usize = 4;

impl Words<'_> {
    /// A step as one paragraph, however long. Only routine moves are summed up.
    pub fn in_full(&self, step: &Step) -> Text {
        if step.cases.is_empty() && (!step.is_chain() || step.technique == Technique::Routine) {
            return self.paragraph(step);
        }
        let mut sentences: Vec<_> = Step::runs(&step.steps).map(|run| self.run(run)).collect();
        sentences.extend(self.opening(step));
        for case in &step.cases {
            sentences.push(self.supposing(step, case));
            sentences.extend(Step::runs(&case.steps).map(|run| self.run(run)));
        }
        sentences.extend(self.closing(step));
        paragraph(sentences)
    }

    /// A step that has steps within it: in full if that is short, or else its start and its end.
    pub(super) fn compound(&self, step: &Step) -> Text {
        let whole = self.in_full(step);
        if word_count(whole.as_str()) <= MOST_WORDS {
            return whole;
        }
        match (&step.steps[..], &step.cases[..]) {
            ([first, between @ .., last], []) if !between.is_empty() => {
                paragraph([self.paragraph(first), self.passage(between), self.paragraph(last)])
            }
            (_, []) => whole,
            (before, cases) => {
                let count = before.len();
                let id = if self.puzzle.is_plain() { "sum-before" } else { "sum-before-variant" };
                let mut sentences = Vec::from_iter((count > 0).then(|| say!(id, count)));
                sentences.extend(self.opening(step));
                for case in cases {
                    sentences.push(self.supposing(step, case));
                    sentences.extend(self.case_in_short(case, cases.len() == 1));
                }
                sentences.extend(self.closing(step));
                paragraph(sentences)
            }
        }
    }

    fn case_in_short(&self, case: &Case, is_alone: bool) -> Vec<Text> {
        match &case.steps[..] {
            [] => Vec::new(),
            [last] if is_alone => vec![self.paragraph(last)],
            [way @ .., last] if is_alone => vec![self.passage(way), self.paragraph(last)],
            [.., last] if last.is_contradiction() => {
                vec![say!("sum-fails", place = self.place(last.focus))]
            }
            steps => vec![say!("sum-forces", found = found_by(steps))],
        }
    }

    /// What some steps find, and the clues that they pass.
    fn passage(&self, steps: &[Step]) -> Text {
        let mut faces = Vec::new();
        for fact in steps.iter().flat_map(|step| &step.premises) {
            if let Fact::Clue(face, _) | Fact::Sides(face, _) = *fact
                && !faces.contains(&face)
            {
                faces.push(face);
            }
        }
        let found = found_by(steps);
        let (named, more) = faces.split_at(faces.len().min(NAMED_CLUES));
        let more = (!more.is_empty()).then(|| say!("more-clues", count = more.len()));
        let clues = list(self.clues(named).into_iter().chain(more));
        match steps.iter().filter(|step| !step.cases.is_empty()).count() {
            0 if faces.is_empty() => say!("sum-forces", found),
            0 => say!("sum-passes", found, clues),
            count => say!("sum-nests", found, count),
        }
    }
}

fn found_by(steps: &[Step]) -> Text {
    let mut counts = [
        ("line-count", 0),
        ("cross-count", 0),
        ("arc-count", 0),
        ("colour-count", 0),
        ("value-count", 0),
        ("liar-count", 0),
        ("visit-count", 0),
    ];
    for fact in steps.iter().flat_map(|step| &step.conclusions) {
        let kind = match fact {
            Fact::Edge(_, Mark::Line) => 0,
            Fact::Edge(_, Mark::Cross) => 1,
            Fact::Arc(..) => 2,
            Fact::Sides(..) => 4,
            Fact::Liar(_) => 5,
            Fact::Visited(_) => 6,
            _ => 3,
        };
        counts[kind].1 += 1_usize;
    }
    list(counts.into_iter().filter(|&(_, count)| count > 0).map(|(id, count)| say!(id, count)))
}
