//! Words for hints, and for how an explanation ends.

use super::Words;
use super::names::{self, capitalise, list, plural};
use crate::explain::step::Detail;
use crate::explain::{Explanation, Hint, Place, Step};
use crate::{EdgeId, Mark, Verdict};

/// More mistakes than this are counted, not named.
const NAMED_MISTAKES: usize = 5;

impl Words<'_> {
    /// A hint in three strengths: where to look, which technique to use there, and the whole step.
    pub fn hint(&self, hint: &Hint) -> [String; 3] {
        let thrice = |text: &str| [text; 3].map(str::to_owned);
        match hint {
            Hint::Solved => thrice("The loop is complete and meets every clue."),
            Hint::NothingForced => thrice(
                "This puzzle has several solutions, and each edge that is left is a line in some and not in others.",
            ),
            Hint::Mistakes(marks) => self.mistakes(marks),
            Hint::Step(step) => {
                let lead =
                    if step.is_contradiction() { "This puzzle has no solution. " } else { "" };
                let (place, technique) = (self.where_to_look(step), step.technique);
                let note = self.stand_in(step).unwrap_or_default();
                let rule =
                    format!("{place} Use \"{}\". {}{note}", technique.title(), technique.summary());
                [place, rule, self.text(step) + &note].map(|text| format!("{lead}{text}"))
            }
        }
    }

    /// Techniques are named for squares, so this says which clue plays the part of their 3.
    fn stand_in(&self, step: &Step) -> Option<String> {
        let Detail::Pattern(found_at) = &step.detail else { return None };
        let sides = found_at.cells.into_iter().find_map(|face| {
            let (clue, sides) =
                (self.puzzle.clue(face).count()?, self.puzzle.board().sides(face).len());
            (usize::from(clue) + 1 == sides && sides != 4).then_some(sides)
        })?;
        let note = format!(
            " The {} works like a 3 in a square, as it needs all but one of its {sides} sides.",
            sides - 1
        );
        step.technique.title().contains('3').then_some(note)
    }

    /// What an explanation has shown.
    pub fn outcome_of(&self, explanation: &Explanation) -> String {
        match (explanation.verdict(), explanation.grade()) {
            (Verdict::Unique(_), Some(grade)) => format!(
                "This is the only solution. The puzzle is {} (score {:.2}), and its hardest technique is \"{}\".",
                grade.level(),
                grade.score(),
                grade.hardest().title(),
            ),
            (Verdict::Unique(_), None) => "This is the only solution.".into(),
            (Verdict::Multiple(..), _) => {
                let decided: usize =
                    explanation.steps().iter().map(|step| step.marks().count()).sum();
                let open = self.puzzle.board().edge_count() - decided;
                format!(
                    "The puzzle has several solutions. Nothing more is forced: each of the {open} edges left is a line in some and not in others."
                )
            }
            (Verdict::None, _) => {
                "The clues lead to a contradiction, so the puzzle has no solution.".into()
            }
        }
    }

    fn where_to_look(&self, step: &Step) -> String {
        let first = step.steps.first().filter(|_| step.is_chain()).unwrap_or(step);
        let (place, holds_focus) = match &first.detail {
            Detail::Pattern(found_at) if found_at.cells[0] != found_at.cells[1] => {
                (self.pair(found_at.cells), found_at.cells.map(Place::Face).contains(&step.focus))
            }
            _ => (self.place(first.focus), false),
        };
        match holds_focus || first.focus == step.focus {
            true => format!("Look at {place}."),
            false => format!("Start from {place}, and work towards {}.", self.place(step.focus)),
        }
    }

    fn mistakes(&self, marks: &[(EdgeId, Mark)]) -> [String; 3] {
        let name = |&(edge, mark): &(EdgeId, Mark)| {
            format!("the {} on {}", names::mark(mark), self.place(Place::Edge(edge)))
        };
        let mut named: Vec<_> = marks.iter().take(NAMED_MISTAKES).map(name).collect();
        named.extend(
            (marks.len() > NAMED_MISTAKES)
                .then(|| plural(marks.len() - NAMED_MISTAKES, "other mark")),
        );
        let verb = if marks.len() == 1 { "is" } else { "are" };
        let count = format!("{} {verb} wrong.", plural(marks.len(), "mark"));
        let beside = marks
            .first()
            .and_then(|&(edge, _)| self.puzzle.board().faces_beside(edge).into_iter().min());
        let look = beside.map(|face| format!("{count} Look round {}.", self.face(face)));
        let look = look.unwrap_or(count);
        [look.clone(), look, format!("{} {verb} wrong.", list(&named))]
            .map(|text| capitalise(&text))
    }
}
