//! Words for hints, and for how an explanation ends.

use std::cmp::Reverse;

use takegaki_words::{decimal, list, paragraph};

use super::{Text, Words, mark_key};
use crate::explain::step::Detail;
use crate::explain::{Case, Explanation, Hint, Note, Place, Step, Technique, Why};
use crate::{EdgeId, FaceId, Mark, Verdict};

/// More mistakes than this are counted, not named.
const NAMED_MISTAKES: usize = 5;
/// The most steps that are told on the way to the last move of a long reason.
const KEY_STEPS: usize = 3;

/// The words of a hint, from the gentlest to the fullest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct HintText {
    /// Where to look.
    pub place: Text,
    /// That, and the technique's rule, for where a heading names the technique.
    pub rule: Text,
    /// That, with the technique's name.
    pub technique: Text,
    /// The whole step.
    pub step: Text,
}

impl HintText {
    /// For a hint that has no technique.
    fn of_two(gentle: Text, step: Text) -> Self {
        Self { place: gentle.clone(), rule: gentle.clone(), technique: gentle, step }
    }
}

impl Words<'_> {
    /// A hint in three strengths, as plain text: where to look, which technique to use there, and
    /// the whole step.
    pub fn hint(&self, hint: &Hint) -> [String; 3] {
        let HintText { place, technique, step, .. } = self.hint_text(hint);
        [place, technique, step].map(String::from)
    }

    /// A hint in every strength, with the places that each names.
    pub fn hint_text(&self, hint: &Hint) -> HintText {
        let only = |id| HintText::of_two(say!(id), say!(id));
        match hint {
            Hint::Solved => only("hint-solved"),
            Hint::NothingForced => only("hint-nothing-forced"),
            Hint::Mistakes(marks) => self.mistakes(marks),
            Hint::WrongNotes(notes) => self.wrong_notes(notes),
            Hint::Step(step) => self.next_step(step),
            Hint::Why(why @ Why { reason: Some(step), .. }) => {
                let text = self.next_step(step);
                let reason = if why.is_long() { paragraph(self.in_short(why)) } else { text.step };
                HintText { step: paragraph([self.answer(why), reason]), ..text }
            }
            Hint::Why(why) => HintText::of_two(self.answer(why), self.answer(why)),
        }
    }

    /// What an edge is, and how the player's marks stand. The reason comes after this.
    pub fn answer(&self, why: &Why) -> Text {
        let edge = self.edge(why.edge);
        let answer: Text = match (why.mark(), why.own) {
            (None, _) => say!("why-undecided", edge),
            (Some(mark), None) => say!("why-open", edge, mark = mark_key(mark)),
            (Some(mark), Some(own)) => {
                let id = if own == mark { "why-right" } else { "why-wrong" };
                say!(id, mark = say!("mark-on-edge", mark = mark_key(own), edge))
            }
        };
        let count = why.mistakes.iter().filter(|mark| mark.0 != why.edge).count();
        let aside: Text = if count > 0 { say!("why-set-aside", count) } else { Text::default() };
        let warning = if why.is_long() { say!("why-long") } else { Text::default() };
        let is_own = |case: &&Case| why.own.is_some_and(|own| case.supposed == [(why.edge, own)]);
        let refuted = why.reason.iter().flat_map(|step| &step.cases).find(is_own);
        let end = refuted.and_then(|case| case.steps.last()).filter(|it| it.is_contradiction());
        let end = end.map(|end| say!("why-runs-into", place = self.place(end.focus)));
        paragraph([answer.capitalised(), aside.capitalised(), end.unwrap_or_default(), warning])
    }

    /// A [long](Why::is_long) reason in a few paragraphs: the hardest steps on the way, and the last
    /// move. For a wrong mark, the last move comes first.
    pub fn in_short(&self, why: &Why) -> Vec<Text> {
        let Some(reason) = &why.reason else { return Vec::new() };
        let (last, way) = match reason.steps.split_last() {
            Some((last, way)) if reason.is_chain() => (self.paragraph(last), way),
            _ => (self.paragraph(&Step { steps: Vec::new(), ..reason.clone() }), &reason.steps[..]),
        };
        if way.is_empty() {
            return vec![last];
        }
        let mut keys: Vec<_> = way.iter().enumerate().collect();
        keys.sort_by_key(|&(index, step)| {
            Reverse((step.marks().next().is_some(), step.technique.rung(), index))
        });
        keys.truncate(KEY_STEPS);
        keys.sort_by_key(|key| key.0);
        let is_wrong = why.own.is_some() && why.own != why.mark();
        let id = if is_wrong { "why-rests-on" } else { "why-takes" };
        let mut paragraphs = vec![say!(id, count = way.len(), is_all = way.len() == keys.len())];
        paragraphs.extend(keys.into_iter().map(|(_, step)| self.summary(step)));
        match is_wrong {
            true => paragraphs.insert(0, say!("why-clash", last)),
            false => paragraphs.push(say!("why-last", last)),
        }
        paragraphs
    }

    fn next_step(&self, step: &Step) -> HintText {
        let lead = if step.is_contradiction() { say!("hint-no-solution") } else { Text::default() };
        let (place, note) = (self.where_to_look(step), self.three_note(step).unwrap_or_default());
        let name = say!("use-technique", technique = step.technique.title());
        let summary = step.technique.summary().into();
        let told = |parts: &[&Text]| paragraph([&lead].iter().chain(parts).map(|&it| it.clone()));
        HintText {
            place: told(&[&place]),
            rule: told(&[&place, &summary, &note]),
            technique: told(&[&place, &name, &summary, &note]),
            step: told(&[&self.in_full(step), &note]),
        }
    }

    /// Techniques are named for squares, so this says which clue plays the part of their 3.
    fn three_note(&self, step: &Step) -> Option<Text> {
        let Detail::Pattern(found_at) = &step.detail else { return None };
        let sides = found_at.cells.into_iter().find_map(|face| {
            let (clue, sides) =
                (self.within(step).value(face), self.puzzle.board().sides(face).len());
            (usize::from(clue) + 1 == sides && sides != 4).then_some(sides)
        })?;
        is_named_for_three(step.technique)
            .then(|| say!("works-like-three", clue = sides - 1, sides))
    }

    /// What an explanation has shown.
    pub fn outcome_of(&self, explanation: &Explanation) -> String {
        let text: Text = match (explanation.verdict(), explanation.grade()) {
            (Verdict::Unique(_), Some(grade)) => say!(
                "end-graded",
                level = grade.level().title(),
                score = decimal(grade.score(), 2),
                technique = self.hardest_heading(explanation, grade.hardest()),
            ),
            (Verdict::Unique(_), None) => say!("end-unique"),
            (Verdict::Multiple(..), _) => {
                let decided: usize =
                    explanation.steps().iter().map(|step| step.marks().count()).sum();
                say!("end-multiple", count = self.puzzle.board().edge_count() - decided)
            }
            (Verdict::None, _) => say!("end-none"),
        };
        text.into()
    }

    /// The heading under which a reader finds the hardest technique.
    fn hardest_heading(&self, explanation: &Explanation, hardest: Technique) -> String {
        let steps = || explanation.steps().iter();
        let own = steps().find(|step| step.technique == hardest);
        own.or_else(|| steps().find(|step| step.steps.iter().any(|it| it.technique == hardest)))
            .filter(|step| step.technique != Technique::Routine)
            .map_or_else(|| hardest.title().to_owned(), |step| self.title(step))
    }

    fn where_to_look(&self, step: &Step) -> Text {
        let first = step.steps.first().filter(|_| step.is_chain()).unwrap_or(step);
        let (start, holds_focus) = match &first.detail {
            Detail::Pattern(found_at) if found_at.cells[0] != found_at.cells[1] => {
                (self.pair(found_at.cells), found_at.cells.map(Place::Face).contains(&step.focus))
            }
            _ => (self.place(first.focus), false),
        };
        match holds_focus || first.focus == step.focus {
            true => say!("look-at", place = start),
            false => say!("look-from", start, place = self.place(step.focus)),
        }
    }

    fn mistakes(&self, marks: &[(EdgeId, Mark)]) -> HintText {
        let named = marks.iter().map(|&(edge, mark)| {
            say!("mark-on-edge", mark = mark_key(mark), edge = self.edge(edge))
        });
        let board = self.puzzle.board();
        let beside =
            marks.first().and_then(|&(edge, _)| board.faces_beside(edge).into_iter().min());
        self.wrong(named, beside)
    }

    fn wrong_notes(&self, notes: &[Note]) -> HintText {
        let named = notes.iter().map(|&note| {
            let face = self.face(note.face());
            match note {
                Note::Arc(corner, _) => {
                    say!("arc-noted", corner = self.corner(corner.face, corner.dot), face)
                }
                Note::Inside(_) | Note::Outside(_) => say!("shading-noted", face),
            }
        });
        self.wrong(named, notes.first().map(|note| note.face()))
    }

    fn wrong(&self, named: impl ExactSizeIterator<Item = Text>, near: Option<FaceId>) -> HintText {
        let count = named.len();
        let others =
            (count > NAMED_MISTAKES).then(|| say!("other-marks", count = count - NAMED_MISTAKES));
        let marks = list(named.take(NAMED_MISTAKES).chain(others));
        let named = say!("mistakes-named", count, marks);
        let look = near.map(|face| say!("look-round", face = self.face(face)));
        let gentle = paragraph([say!("mistakes-counted", count), look.unwrap_or_default()]);
        HintText::of_two(gentle.capitalised(), named.capitalised())
    }
}

fn is_named_for_three(technique: Technique) -> bool {
    use Technique as T;
    matches!(
        technique,
        T::ThreeInCorner
            | T::ThreeBesideZero
            | T::ThreeDiagonalZero
            | T::AdjacentThrees
            | T::DiagonalThrees
            | T::ThreesThroughTwos
            | T::OneThreeOnBorder
            | T::LineIntoThree
            | T::LineOutOfThree
            | T::ThreeBesideTwo
            | T::DiagonalThreeOne
            | T::LineTwosThree
    )
}
