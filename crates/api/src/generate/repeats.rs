//! Keeps repeated puzzles and repeated answers out of a run.

use std::collections::HashSet;
use std::hash::Hash;

use takegaki_slitherlink::{EdgeId, Puzzle};

use super::canonical::{CanonicalForm, Digest, digest};
use crate::error::{Error, Status};

/// Keeps a puzzle's number apart from the number of its retry.
pub const MOST_PUZZLES: u64 = 1_000_000_000;
/// After this many repeats in a row, the board is taken to have no more puzzles, or answers.
pub const MOST_RETRIES: u64 = 200;

/// What a puzzle and its answer are told from others by.
#[derive(Clone, Copy)]
pub struct Fingerprint {
    pub clues: Digest,
    pub answer: CanonicalForm,
}

impl Fingerprint {
    /// Puzzles count as different if their `clues` are.
    pub fn new(clues: impl Hash, puzzle: &Puzzle, solution: &[EdgeId]) -> Self {
        Self { clues: digest(clues), answer: CanonicalForm::of_answer(puzzle, solution) }
    }
}

/// Whether a request's next puzzle is to have a new answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Answers {
    New,
    /// A picture fixes the answer, or the board has run out of them.
    Any,
}

#[derive(Default)]
pub struct Seen {
    clues: HashSet<Digest>,
    answers: HashSet<CanonicalForm>,
}

impl Seen {
    /// Notes a puzzle. If its answer is a repeat, later ones may be too.
    pub fn insert(&mut self, Fingerprint { clues, answer }: Fingerprint, answers: &mut Answers) {
        self.clues.insert(clues);
        if !self.answers.insert(answer) {
            *answers = Answers::Any;
        }
    }

    /// Notes a puzzle unless it is a repeat, and says whether it did.
    #[cfg(feature = "book")]
    pub fn insert_if_new(&mut self, fingerprint: Fingerprint, mut answers: Answers) -> bool {
        let is_new = !self.clues.contains(&fingerprint.clues)
            && (answers == Answers::Any || !self.answers.contains(&fingerprint.answer));
        if is_new {
            self.insert(fingerprint, &mut answers);
        }
        is_new
    }

    /// Puzzle `number` as it was `made` or, if that is a repeat, the first retry that is not.
    /// If no retry has a new answer, it is the first with new clues, if any has those.
    pub fn first_new<T>(
        &mut self,
        number: u64,
        answers: &mut Answers,
        made: Result<(T, Fingerprint), Error>,
        mut make: impl FnMut(u64) -> Result<(T, Fingerprint), Error>,
    ) -> Result<Option<T>, Error> {
        let retries = (1..=MOST_RETRIES).map(|retry| make(number + retry * MOST_PUZZLES));
        let mut best = None;
        for made in std::iter::once(made).chain(retries) {
            let made @ (_, Fingerprint { clues, answer }) = match made {
                Ok(made) => made,
                Err(refusal) if refusal.status == Status::No && best.is_some() => break,
                Err(refusal) => return Err(refusal),
            };
            if self.clues.contains(&clues) {
                continue;
            }
            if *answers == Answers::Any || !self.answers.contains(&answer) {
                best = Some(made);
                break;
            }
            best.get_or_insert(made);
        }
        let Some((made, fingerprint)) = best else { return Ok(None) };
        self.insert(fingerprint, answers);
        Ok(Some(made))
    }

    /// Ends a run that has no new puzzle left.
    pub fn exhausted(&self) -> Error {
        Error::unmet(match self.clues.len() {
            1 => "found only one puzzle of this kind".into(),
            found => format!("found only {found} different puzzles of this kind"),
        })
    }
}
