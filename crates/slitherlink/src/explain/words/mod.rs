//! Puts steps into words, by choosing messages of the catalogue and naming their places.

/// A message of the catalogue of steps.
macro_rules! say {
    ($($message:tt)*) => { takegaki_words::message!(takegaki_words::STEPS, $($message)*) };
}

mod brief;
mod colours;
mod compound;
mod counting;
mod hints;
mod links;
mod loops;
mod names;
mod patterns;
mod rings;
mod round_clue;
mod runs;
mod search;
mod titles;
mod variants;

pub use brief::{Brief, BriefStep};
pub use hints::HintText;

use super::step::Detail;
use super::{Case, Fact, Place, Rung, Step, Technique};
use crate::{EdgeId, FaceId, Mark, Puzzle};

/// Words, in spans. A span such as `r2c4`, `f7`, `d12` or `d12-d13` says which place it names.
pub type Text = takegaki_words::Text<Place>;

/// Words for the steps of one puzzle.
///
/// On a square board, `r2c4` is the cell in row 2 and column 4, counted from 1, and dots and edges
/// are named by a cell that they touch. On other boards, `f7` is face 7, `d12` is dot 12 and
/// `d12-d13` is the edge between two dots, all counted from 0 as in the puzzle's JSON.
#[derive(Clone, Copy, Debug)]
pub struct Words<'a> {
    puzzle: &'a Puzzle,
    /// The premises of the step in hand, which hold the true values of a variant's numbers.
    known: &'a [Fact],
}

impl<'a> Words<'a> {
    /// Words for this puzzle.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self { puzzle, known: &[] }
    }

    fn within(&self, step: &'a Step) -> Self {
        Self { known: if self.puzzle.is_plain() { &[] } else { &step.premises }, ..*self }
    }

    /// A step's [`paragraph`](Self::paragraph), as plain text.
    pub fn text(&self, step: &Step) -> String {
        self.paragraph(step).into()
    }

    /// A step as one paragraph, with all within it. Routine moves are summed up, and so is the
    /// middle of a long argument.
    pub fn paragraph(&self, step: &Step) -> Text {
        if step.technique == Technique::Routine {
            return self.within(step).routine(step);
        }
        if step.steps.is_empty() && step.cases.is_empty() {
            return self.within(step).sentence(step);
        }
        self.compound(step)
    }

    /// What is said after a step's own [`steps`](Step::steps) and before its cases. For a step
    /// with neither, this is all of it.
    pub fn opening(&self, step: &Step) -> Option<Text> {
        match step.cases.len() {
            0 if step.is_chain() => None,
            0 => Some(self.within(step).sentence(step)),
            1 => None,
            count => {
                let is_clue = matches!(step.focus, Place::Face(_));
                let id = if is_clue { "ways-to-finish" } else { "ways-on" };
                Some(say!(id, count, place = self.within(step).place(step.focus)))
            }
        }
    }

    /// What opens one of a step's cases.
    pub fn supposing(&self, step: &Step, case: &Case) -> Text {
        let marks = self.marks(&case.supposed, &self.context(step));
        let supposed = clauses([marks, self.verdicts(&case.assumed)]);
        match step.cases.iter().position(|other| other == case).filter(|_| step.cases.len() > 1) {
            Some(index) => say!("case", number = index + 1, supposed),
            None => say!("suppose", supposed),
        }
    }

    /// What is said after a step's cases.
    pub fn closing(&self, step: &Step) -> Option<Text> {
        let id = match step.cases.len() {
            0 => return None,
            1 => "so",
            _ if step.cases.iter().any(Case::is_impossible) => "in-cases-left",
            _ => "in-every-case",
        };
        let marks = self.outcome(step, &self.context(step));
        let outcome = clauses([marks, self.verdicts(&step.conclusions)]);
        Some(say!(id, count = step.cases.len(), outcome))
    }

    /// The cells that a step is about, by which its dots and edges are best named.
    fn context(&self, step: &Step) -> Vec<FaceId> {
        let own = match (&step.detail, step.focus) {
            (Detail::Pattern(found_at), _) => found_at.cells.to_vec(),
            (_, Place::Face(face)) => vec![face],
            _ => Vec::new(),
        };
        let arcs = step.conclusions.iter().chain(&step.premises).filter_map(|fact| match fact {
            Fact::Arc(corner, _) => Some(corner.face),
            _ => None,
        });
        own.into_iter().chain(arcs.filter(|_| step.cases.is_empty())).collect()
    }

    /// The edges that a step decides, as a clause.
    fn outcome(&self, step: &Step, context: &[FaceId]) -> Text {
        self.marks(&step.marks().collect::<Vec<_>>(), context)
    }

    /// The marks of a step at a clue that has just been named.
    fn its_sides(&self, step: &Step) -> Text {
        match step.focus {
            Place::Face(face) => self.marks_of(face, &step.marks().collect::<Vec<_>>()),
            _ => self.outcome(step, &[]),
        }
    }

    fn sentence(&self, step: &Step) -> Text {
        let sentence = match (&step.detail, step.technique.rung(), step.focus) {
            _ if !step.technique.variants().is_empty() => self.variant(step),
            (Detail::Pattern(found_at), ..) => self.pattern(step, found_at),
            (&Detail::Loop(length), ..) => self.small_loop(step, length),
            (Detail::Parts { inside, parts, links, .. }, ..) => {
                self.colour_cut(step, *inside, *parts, links)
            }
            (&Detail::Pass { visits, gate, is_path }, ..) => self.pass(step, visits, gate, is_path),
            (Detail::Link(found_at), ..) => self.link(step, found_at),
            (Detail::OnlyLoop, ..) => say!("only-loop"),
            _ if step.technique == Technique::Search => self.search(step),
            (_, Rung::Counting, _) => self.counting(step),
            (_, Rung::Connectivity, _) => self.loop_cut(step),
            (_, _, Place::Edge(edge)) => self.parity(step, edge),
            _ => self.ring(step),
        };
        sentence.capitalised()
    }
}

/// The edges with this mark among a step's premises.
fn cited(step: &Step, wanted: Mark) -> impl Iterator<Item = EdgeId> {
    step.premises.iter().filter_map(move |fact| match *fact {
        Fact::Edge(edge, mark) if mark == wanted => Some(edge),
        _ => None,
    })
}

/// Whole clauses, one after another. Empty ones are left out.
fn clauses(clauses: impl IntoIterator<Item = Text>) -> Text {
    takegaki_words::STEPS.join("clauses", "clauses", clauses)
}

/// Facts joined in pairs, since a sentence of three is hard to follow.
fn in_twos(facts: Vec<Text>) -> impl Iterator<Item = Text> {
    joined_in_twos("clauses", facts)
}

/// The same for things that a clue has, which a language may join in another way.
fn things_in_twos(things: Vec<Text>) -> impl Iterator<Item = Text> {
    joined_in_twos("things", things)
}

fn joined_in_twos(id: &'static str, facts: Vec<Text>) -> impl Iterator<Item = Text> {
    let mut facts = facts.into_iter();
    std::iter::from_fn(move || {
        Some(takegaki_words::STEPS.join(id, id, [facts.next()?].into_iter().chain(facts.next())))
    })
}

/// How the catalogue selects by a mark.
fn mark_key(mark: Mark) -> &'static str {
    if mark == Mark::Line { "line" } else { "cross" }
}
