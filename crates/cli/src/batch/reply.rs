//! What entries print, and how they end.

use super::queue::Job;
use takegaki_api::verdict_name;
use takegaki_slitherlink::Verdict;

use crate::interrupt;
use crate::status::Status;

/// How one entry ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub status: Status,
    /// What the summary counts it as: "unique" gives "12 unique".
    pub label: &'static str,
}

impl Outcome {
    /// How a puzzle with this verdict ends. It has none if time ran out.
    pub fn of_verdict(verdict: Option<&Verdict>) -> Self {
        let status = match verdict {
            Some(Verdict::Unique(_)) => Status::Yes,
            Some(_) => Status::No,
            None => Status::Timeout,
        };
        Self { status, label: verdict_name(verdict) }
    }
}

/// The output of a run of entries, held until its turn comes.
#[derive(Default)]
pub struct Reply {
    /// For standard output. Append to it: it may already hold the replies to earlier entries.
    pub out: Vec<u8>,
    /// Lines for standard error, each with its place in `out`.
    pub(super) notes: Vec<(usize, String)>,
    pub(super) outcomes: Vec<Outcome>,
    /// The sum of the entries' sizes.
    pub(super) size: usize,
    /// Ctrl-C came, and the entries from then on are left out.
    pub(super) is_cut_short: bool,
}

impl Reply {
    /// Adds a line for standard output.
    pub fn line(&mut self, text: impl std::fmt::Display) {
        self.out.extend_from_slice(format!("{text}\n").as_bytes());
    }

    /// Adds a line for standard error.
    pub fn note(&mut self, message: String) {
        self.notes.push((self.out.len(), message));
    }

    pub(super) fn add<S, T>(
        &mut self,
        state: &mut S,
        job: Job<T>,
        work: &impl Fn(&mut S, T, &mut Self) -> Outcome,
    ) {
        let (printed, noted) = (self.out.len(), self.notes.len());
        let outcome = (!self.is_cut_short).then(|| work(state, job.entry, self));
        // An answer that Ctrl-C has cut off would pass for a timeout.
        let Some(outcome) = outcome.filter(|_| !interrupt::is_requested()) else {
            self.out.truncate(printed);
            self.notes.truncate(noted);
            self.is_cut_short = true;
            return;
        };
        self.outcomes.push(outcome);
        self.size += job.size;
    }

    pub(super) fn clear(&mut self) {
        self.out.clear();
        self.notes.clear();
        self.outcomes.clear();
        self.size = 0;
    }
}
