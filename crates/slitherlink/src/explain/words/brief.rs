//! An explanation in a few words: its key steps, each summed up.

use takegaki_words::{list, paragraph, word_count as count};

use super::rings::{arc_key, arcs};
use super::{Text, Words};
use crate::explain::{Explanation, KeyStep, Level, Place, Rung, Step, Technique};

const MOST_STEPS: usize = 5;
/// It leaves room, within [`Brief::MAX_WORDS`], for a title, step numbers and a key to the names.
const WORDS: usize = 265;
/// A step that takes more words than this is summed up.
const WORDS_OF_A_STEP: usize = 60;
/// The most words of a step that is summed up.
const WORDS_OF_A_SUMMARY: usize = 80;
/// The most clues that are named along a supposition.
const NAMED_CLUES: usize = 3;

/// The break-in and the few key steps of an explanation.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Brief<'a> {
    /// Where to start, and how far that leads.
    pub opening: Text,
    /// In the order of the solve. The first is the break-in.
    pub steps: Vec<BriefStep<'a>>,
    /// What is left out, and what the explanation has shown.
    pub ending: Text,
}

/// A key step in a few words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct BriefStep<'a> {
    /// The step, and its place in the solve.
    pub key: KeyStep<'a>,
    /// Its heading.
    pub title: String,
    /// Its [`summary`](Words::summary), and how much it unlocks.
    pub text: Text,
}

impl Brief<'_> {
    /// No brief is longer than this, on any board.
    pub const MAX_WORDS: usize = 300;

    fn word_count(&self) -> usize {
        let steps = self.steps.iter().map(|it| count(it.title.as_str()) + count(it.text.as_str()));
        count(self.opening.as_str()) + steps.sum::<usize>() + count(self.ending.as_str())
    }
}

impl Words<'_> {
    /// As many of the [key steps](Explanation::key_steps) as fit, up to five.
    pub fn brief<'e>(&self, explanation: &'e Explanation) -> Brief<'e> {
        let keys = explanation.key_steps();
        let ending = |shown: usize| {
            let more = say!("brief-more", count = keys.len() - shown);
            paragraph([more, self.outcome_of(explanation).into()])
        };
        let opening = keys.first().map(|key| self.lead_up(explanation, key)).unwrap_or_default();
        let steps = keys.iter().take(MOST_STEPS).map(|&key| {
            let (title, unlocks) =
                (self.title(key.step), say!("brief-unlocks", count = key.unlocks));
            let is_break_in = key == keys[0] && !key.step.is_contradiction();
            let title = if is_break_in { say!("break-in", title) } else { Text::from(title) };
            BriefStep {
                key,
                title: title.into(),
                text: paragraph([self.summary(key.step), unlocks]),
            }
        });
        let steps: Vec<_> = steps.collect();
        let mut brief = Brief { opening, ending: ending(steps.len()), steps };
        while brief.steps.len() > 1 && brief.word_count() > WORDS {
            brief.steps.pop();
            brief.ending = ending(brief.steps.len());
        }
        brief.steps.sort_by_key(|step| step.key.index);
        brief
    }

    /// A step in at most eighty words. A long argument keeps its start, its end and what it shows.
    pub fn summary(&self, step: &Step) -> Text {
        let fits = |text: &Text| count(text.as_str()) <= WORDS_OF_A_SUMMARY;
        let whole = step.cases.is_empty().then(|| self.in_full(step));
        let most = if step.is_chain() { WORDS_OF_A_STEP } else { WORDS_OF_A_SUMMARY };
        whole
            .filter(|text| count(text.as_str()) <= most)
            .or_else(|| self.abridged(step, true).filter(fits))
            .or_else(|| self.abridged(step, false).filter(fits))
            .unwrap_or_else(|| {
                let place = self.place(step.focus);
                match step.is_contradiction() {
                    true => say!("brief-fails-at", place),
                    false => say!("brief-decides", place, marks = self.mark_counts(step)),
                }
            })
    }

    /// A step without its middle, and with or without the words of its last move.
    fn abridged(&self, step: &Step, tells_last: bool) -> Option<Text> {
        let last = |steps: &[Step]| {
            let last = steps.last()?;
            Some(match tells_last && last.cases.is_empty() && last.steps.is_empty() {
                true => self.paragraph(last),
                false if last.is_contradiction() => {
                    say!("brief-fails-at", place = self.place(last.focus))
                }
                false => {
                    let so = say!("so", outcome = self.outcome(last, &self.context(last)));
                    paragraph([self.last_fact(last).unwrap_or_default(), so])
                }
            })
        };
        Some(paragraph(match &step.cases[..] {
            [] if step.technique == Technique::Routine => return None,
            [] => {
                // The move to tell is the one that gives the chain its heading.
                let own = step.steps.iter().rposition(|it| it.technique == step.technique)?;
                let before = &step.steps[..own + usize::from(!tells_last)];
                let end = match tells_last && own + 1 < step.steps.len() && !step.is_contradiction()
                {
                    true => {
                        let outcome = self.outcome(step, &self.context(step));
                        paragraph([self.paragraph(&step.steps[own]), say!("brief-then", outcome)])
                    }
                    false => last(&step.steps)?,
                };
                vec![self.groundwork(before, step.technique), end]
            }
            [case] => {
                let (_, before) = case.steps.split_last()?;
                let board = self.puzzle.board();
                let is_supposed = |place: &Place| {
                    let mut cells = case.supposed.iter().flat_map(|it| board.faces_beside(it.0));
                    cells.any(|face| *place == Place::Face(face))
                };
                let follow = self
                    .landmarks(before)
                    .filter(|places| !places.places().all(is_supposed))
                    .map(|places| say!("brief-follow", places));
                vec![
                    self.groundwork(&step.steps, hardest(&step.steps)),
                    self.supposing(step, case),
                    follow.unwrap_or_default(),
                    last(&case.steps)?,
                    self.closing(step)?,
                ]
            }
            cases => {
                let failing = cases.iter().filter(|case| case.is_impossible()).count();
                let tried = say!("brief-cases", count = failing);
                let groundwork = self.groundwork(&step.steps, hardest(&step.steps));
                vec![groundwork, self.opening(step)?, tried, self.closing(step)?]
            }
        }))
    }

    /// What to work out first, and where, for steps that go up to this technique.
    fn groundwork(&self, steps: &[Step], technique: Technique) -> Text {
        let is_of_numbers = technique.rung() < Rung::Arcs || technique.level() == Level::Expert;
        let id = if is_of_numbers && !self.puzzle.is_plain() {
            "brief-variant-chain"
        } else {
            "brief-chain"
        };
        let arcs = technique.rung() == Rung::Arcs;
        self.landmarks(steps).map(|places| say!(id, arcs, places)).unwrap_or_default()
    }

    /// The colours, or else the last arc, that a step rests on.
    fn last_fact(&self, step: &Step) -> Option<Text> {
        let fact = self.colours(&step.premises).pop().or_else(|| {
            let (corner, arc) = arcs(&step.premises).last()?;
            let (clue, corner) = (self.clue(corner.face), self.corner(corner.face, corner.dot));
            Some(say!("clue-has-arc-at", clue, arc = arc_key(arc), corner))
        })?;
        Some(say!("brief-shows", fact))
    }

    /// The first, a middle and the last of the clues that some steps use, or else where they start.
    fn landmarks(&self, steps: &[Step]) -> Option<Text> {
        let mut places = Vec::new();
        for focus in steps.iter().flat_map(Step::unfolded).map(Step::focus) {
            let is_clue =
                matches!(focus, Place::Face(face) if self.puzzle.clue(face).count().is_some());
            if is_clue && !places.contains(&focus) {
                places.push(focus);
            }
        }
        let places = match places[..] {
            [] => vec![steps.first()?.focus],
            [first, .., last] if places.len() > NAMED_CLUES => {
                vec![first, places[places.len() / 2], last]
            }
            _ => places,
        };
        Some(list(places.into_iter().map(|place| self.place(place))))
    }

    /// What comes before the break-in.
    fn lead_up(&self, explanation: &Explanation, break_in: &KeyStep) -> Text {
        let steps = explanation.steps();
        let first = steps[0].steps.first().filter(|_| steps[0].is_chain()).unwrap_or(&steps[0]);
        let is_counting = |step: &Step| step.technique.rung() == Rung::Counting;
        let id = match break_in.index {
            _ if steps.iter().all(is_counting) => "brief-counting",
            0 => "brief-no-lead-up",
            _ => "brief-lead-up",
        };
        let all = self.puzzle.board().edge_count();
        say!(id, place = self.place(first.focus), count = break_in.decided, all)
    }
}

fn hardest(steps: &[Step]) -> Technique {
    steps.iter().map(Step::technique).max_by_key(|it| it.rung()).unwrap_or(Technique::Routine)
}
