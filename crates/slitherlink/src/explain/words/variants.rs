//! Words for the techniques of the variants.

use takegaki_words::{list, paragraph};

use super::{Text, Words, cited, clauses};
use crate::explain::step::Detail;
use crate::explain::{Case, Fact, Place, Step, Technique as T};
use crate::{DotId, EdgeId, FaceId, Mark, Measure};

impl Words<'_> {
    pub(super) fn variant(&self, step: &Step) -> Text {
        let fails = step.is_contradiction();
        let face = match step.focus {
            Place::Face(face) => face,
            Place::Dot(dot) if fails => return say!("visit-fails", dot = self.dot(dot, &[])),
            Place::Dot(dot) => {
                let outcome = self.outcome_at_dot(step);
                return say!("must-visit", dot = self.dot(dot, &[]), outcome);
            }
            Place::Edge(_) if step.marks().count() == 1 => {
                return say!("given-edge", outcome = self.outcome(step, &[]));
            }
            Place::Edge(_) => return say!("given-edges", marks = self.mark_counts(step)),
        };
        let (clue, outcome) = (self.written(face), || self.found_round(step, face));
        let reason = match step.technique {
            T::SheepBesideWolf | T::SameAnimals | T::AnimalOnBorder => self.animals(step, face),
            T::OnlyValue | T::TrueValue | T::LiarValue => self.true_value(step, face),
            T::LiarFound | T::TruthFound => {
                let id = if step.technique == T::LiarFound { "liar-found" } else { "truth-found" };
                say!(id, clue, marks = self.side_marks(step, face))
            }
            T::OneLiar | T::LastLiar | T::NumbersClash => self.liars(step, face),
            T::Untouched if fails => say!("untouched-fails", clue),
            T::Untouched => say!("untouched", clue),
            T::CornersMet if fails => say!("too-many-corners", clue),
            T::CornersMet => {
                let corners = self.corners(face, &self.corners_visited(step, face));
                say!("corners-met", clue, corners, outcome)
            }
            T::CornersNeeded if fails => say!("too-few-corners", clue),
            T::CornersNeeded => {
                say!("corners-needed", clue, all = step.premises.len() == 1, outcome)
            }
            T::SharedCorners => self.shared_corners(step, face),
            T::VisitsMet if fails => say!("too-many-visits", clue),
            T::VisitsMet => say!("visits-met", clue, count = self.ends(face), outcome),
            T::VisitsNeeded if fails => say!("too-few-visits", clue, count = self.ends(face)),
            T::VisitsNeeded => say!("visits-needed", clue, count = self.ends(face), outcome),
            _ => self.passing(step, face),
        };
        let aside = match step.detail {
            Detail::NoFaceLoop(start) => {
                let fault = self.fault(&step.premises[start..]);
                say!("no-face-loop", face = self.face(face), fault)
            }
            _ => Text::default(),
        };
        paragraph([aside, reason.capitalised()])
    }

    /// What is wrong with a loop, given the facts that it goes against.
    pub(super) fn fault(&self, facts: &[Fact]) -> Text {
        match facts.last() {
            Some(&Fact::Inside(face)) => say!("fault-sheep", animal = self.written(face)),
            Some(&Fact::Outside(face)) => say!("fault-wolf", animal = self.written(face)),
            Some(&Fact::Visited(dot)) => say!("fault-dot", dot = self.dot(dot, &[])),
            Some(&Fact::Clue(face, _)) if !self.puzzle.has_groups() => {
                say!("fault-number", clue = self.written(face))
            }
            _ => say!("fault-liars", group = self.group(facts)),
        }
    }

    /// The row or the column that holds the cells of these facts.
    fn group(&self, facts: &[Fact]) -> Text {
        let Some(grid) = self.puzzle.board().grid() else { return say!("its-group") };
        let mut cells = facts.iter().filter_map(|fact| match *fact {
            Fact::Clue(face, _) | Fact::Blank(face) | Fact::Sides(face, _) => Some(grid.cell(face)),
            _ => None,
        });
        let Some((row, column)) = cells.next() else { return say!("its-group") };
        match cells.find(|&cell| cell != (row, column)) {
            Some((other, _)) if other == row => say!("row", row = row + 1),
            Some(_) => say!("column", column = column + 1),
            None => say!("its-group"),
        }
    }

    /// The marks and visits that a step finds, where `face` has just been named.
    fn found_round(&self, step: &Step, face: FaceId) -> Text {
        let marks = self.marks_round(face, &step.marks().collect::<Vec<_>>());
        let dots = visits(&step.conclusions);
        let visits =
            (!dots.is_empty()).then(|| say!("visits-its", corners = self.corners(face, &dots)));
        clauses([marks].into_iter().chain(visits))
    }

    /// Marks near a face that has just been named. "Its" would mislead after another cell's name.
    fn marks_round(&self, face: FaceId, marks: &[(EdgeId, Mark)]) -> Text {
        match marks.iter().all(|(edge, _)| self.puzzle.board().sides(face).contains(edge)) {
            true => self.marks_of(face, marks),
            false => self.marks(marks, &[face]),
        }
    }

    fn animals(&self, step: &Step, face: FaceId) -> Text {
        let (animal, is_sheep) =
            (self.written(face), self.puzzle.clue(face).inside() == Some(true));
        let (edge, _) = step.marks().next().expect("animals decide an edge");
        let other = || self.written(self.puzzle.board().beyond(edge, face));
        let id = match step.technique {
            T::SheepBesideWolf => "sheep-beside-wolf",
            T::SameAnimals => "same-animals",
            _ => "animal-on-border",
        };
        let outcome = match step.technique {
            T::AnimalOnBorder => self.its_sides(step),
            _ => self.outcome(step, &[face]),
        };
        say!(id, animal, other, is_sheep, outcome)
    }

    /// The cited sides of a face, counted: "two lines and one cross".
    fn side_marks(&self, step: &Step, face: FaceId) -> Text {
        let sides = self.puzzle.board().sides(face);
        let kinds = [(Mark::Line, "lines-in-words"), (Mark::Cross, "crosses-in-words")];
        let counts =
            kinds.map(|(mark, id)| (id, cited(step, mark).filter(|it| sides.contains(it)).count()));
        list(counts.into_iter().filter(|it| it.1 > 0).map(|(id, count)| say!(id, count)))
    }

    /// What a number that does not simply count sides says of them.
    pub(super) fn meaning(&self, step: &Step, face: FaceId) -> Text {
        let (clue, count) = (self.written(face), self.puzzle.clue(face).count().unwrap_or(0));
        if step.premises.contains(&Fact::Liar(face)) {
            return say!("means-not", clue, count);
        }
        let sides = self.puzzle.board().sides(face).len() as u8;
        let values = (0..=sides).filter(|&value| self.allows(step, face, value.into()));
        let values: Vec<_> = values.collect();
        let words = values.iter().map(|&count| say!("value", count));
        let values_in_words = takegaki_words::STEPS.join("values", "values", words);
        say!("means", clue, values = values_in_words, count = values.last().copied().unwrap_or(0))
    }

    /// Whether a step rests on a number whose true value is yet to be found.
    pub(super) fn has_choice_of_values(&self, step: &Step, face: FaceId) -> bool {
        let is_written = |fact: &Fact| matches!(*fact, Fact::Clue(own, _) if own == face);
        self.puzzle.rules().of_numbers().is_some() && step.premises.iter().any(is_written)
    }

    /// Whether what a step knows of a face's number lets it have this many lines.
    pub(super) fn allows(&self, step: &Step, face: FaceId, lines: usize) -> bool {
        match self.found_value(face) {
            Some(value) => usize::from(value) == lines,
            None => self.puzzle.count(face).is_some_and(|count| {
                count.allowed.contains(lines) != step.premises.contains(&Fact::Liar(face))
            }),
        }
    }

    fn true_value(&self, step: &Step, face: FaceId) -> Text {
        let (meaning, marks) = (self.meaning(step, face), self.side_marks(step, face));
        let has_marks = !marks.is_empty();
        let conclusion = match step.conclusions[..] {
            [Fact::Sides(_, count)] if step.technique == T::OnlyValue => {
                let is_low = self.puzzle.clue(face).count() < Some(count);
                return say!("only-value", clue = self.written(face), count, is_low);
            }
            [Fact::Sides(_, count)] => say!("true-value", marks, has_marks, count),
            _ => say!("no-value", marks, has_marks),
        };
        paragraph([meaning.capitalised(), conclusion])
    }

    /// "The 2 at r1c1 and the 3 at r1c4 are right", or "the 2 at r1c1 lies".
    pub(super) fn verdicts(&self, facts: &[Fact]) -> Text {
        let (mut right, mut wrong) = (Vec::new(), Vec::new());
        for &fact in facts {
            match fact {
                Fact::Sides(face, _) => right.push(face),
                Fact::Liar(face) => wrong.push(face),
                _ => {}
            }
        }
        let told = [(wrong, "numbers-lie"), (right, "numbers-are-right")].into_iter();
        let told = told.filter(|(faces, _)| !faces.is_empty());
        clauses(
            told.map(|(faces, id)| say!(id, count = faces.len(), clues = list(self.clues(&faces)))),
        )
    }

    fn liars(&self, step: &Step, face: FaceId) -> Text {
        let (clue, outcome) = (self.written(face), self.verdicts(&step.conclusions));
        let group = || self.group(&step.premises);
        let is_alone = !step.premises.iter().any(|fact| matches!(fact, Fact::Sides(..)));
        match (step.technique, step.ruled_out(), step.is_contradiction()) {
            (_, Some(case), _) => self.clash(case, outcome),
            (T::OneLiar, _, true) => {
                say!("two-liars", group, outcome = self.verdicts(&step.premises))
            }
            (T::OneLiar, _, false) => say!("one-liar", clue, group, outcome),
            (.., true) => say!("no-liar", group, is_alone),
            (.., false) => say!("last-liar", clue, group, is_alone),
        }
    }

    fn clash(&self, case: &Case, outcome: Text) -> Text {
        let opening = say!("suppose", supposed = self.verdicts(&case.assumed));
        let closing = match case.assumed.len() {
            1 => say!("so", outcome),
            _ => say!("one-of-them-lies", group = self.group(&case.assumed), outcome),
        };
        let moves = case.steps.iter().map(|step| self.paragraph(step));
        paragraph([opening].into_iter().chain(moves).chain([closing]))
    }

    /// The corners of a face that a step's premises send the loop to.
    fn corners_visited(&self, step: &Step, face: FaceId) -> Vec<DotId> {
        let board = self.puzzle.board();
        let mut dots = visits(&step.premises);
        dots.extend(cited(step, Mark::Line).flat_map(|line| board.ends(line)));
        board.corners(face).iter().copied().filter(|dot| dots.contains(dot)).collect()
    }

    fn shared_corners(&self, step: &Step, low: FaceId) -> Text {
        let Fact::Clue(high, more) = step.premises[1] else { unreachable!("both are cited") };
        let board = self.puzzle.board();
        let mut taken = self.corners_visited(step, low);
        taken.retain(|dot| !board.corners(high).contains(dot));
        let less = self.puzzle.clue(low).count().map_or(0, usize::from);
        let (count, is_bare) = (less - taken.len().min(less), taken.is_empty());
        let rest = usize::from(more) - count.min(more.into());
        let (corners, dots) = (|| self.corners(low, &taken), visits(&step.conclusions));
        let (low_clue, high_clue) = (self.written(low), self.written(high));
        let limit =
            say!("shares-at-most", low = low_clue, high = high_clue, count, is_bare, corners);
        let conclusion = match dots.is_empty() {
            true => say!(
                "shares-all",
                high = high_clue,
                low = low_clue,
                rest,
                outcome = self.outcome(step, &[low])
            ),
            false => {
                say!("shares-too-few", high = high_clue, outcome = self.found_round(step, high))
            }
        };
        paragraph([limit.capitalised(), conclusion.capitalised()])
    }

    /// The number of lines that lead to a face's visits and away from them.
    fn ends(&self, face: FaceId) -> usize {
        2 * self.puzzle.clue(face).count().map_or(0, usize::from)
    }

    fn passing(&self, step: &Step, face: FaceId) -> Text {
        let own = match step.detail {
            Detail::NoFaceLoop(start) => &step.premises[..start],
            _ => &step.premises,
        };
        let marks = own.iter().filter_map(|fact| match *fact {
            Fact::Edge(edge, mark) => Some((edge, mark)),
            _ => None,
        });
        let id = match self.puzzle.rules().measure() {
            Measure::Visits => "needs-visits",
            _ => "needs-corners",
        };
        let (count, dots) = (self.puzzle.clue(face).count().unwrap_or(0), visits(own));
        let known = [
            say!(id, clue = self.written(face), count),
            self.marks_round(face, &marks.collect::<Vec<_>>()),
            if dots.is_empty() {
                Text::default()
            } else {
                say!("visits-its", corners = self.corners(face, &dots))
            },
        ];
        let conclusion = match step.is_contradiction() {
            true => say!("no-way-past"),
            false => say!(
                "every-way-past",
                face = self.face(face),
                outcome = self.found_round(step, face)
            ),
        };
        super::rings::told(known.into_iter().filter(|it| !it.is_empty()).collect(), conclusion, [])
    }
}

fn visits(facts: &[Fact]) -> Vec<DotId> {
    let dots = facts.iter().filter_map(|fact| match *fact {
        Fact::Visited(dot) => Some(dot),
        _ => None,
    });
    dots.collect()
}
