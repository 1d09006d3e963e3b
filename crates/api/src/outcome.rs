//! How the entries of a batch ended.

use std::fmt::{self, Display};
use std::time::Duration;

use takegaki_slitherlink::Verdict;

use crate::error::Status;
use crate::solve::verdict_name;

/// How one entry ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Its share in the exit status.
    pub status: Status,
    /// What the summary counts it as: "unique" gives "12 unique".
    pub label: &'static str,
}

impl Outcome {
    /// An entry that could not be read.
    pub const UNREADABLE: Self = Self { status: Status::BadInput, label: "unreadable" };

    /// How an entry ends that could not be read, by its [status](Status::of_unread).
    pub fn of_unread(status: Status) -> Self {
        if status == Status::Timeout { Self::of_verdict(None) } else { Self::UNREADABLE }
    }

    /// How a puzzle with this verdict ends. It has none if time ran out.
    #[inline]
    pub fn of_verdict(verdict: Option<&Verdict>) -> Self {
        let status = match verdict {
            Some(Verdict::Unique(_)) => Status::Yes,
            Some(_) => Status::No,
            None => Status::Timeout,
        };
        Self { status, label: verdict_name(verdict) }
    }
}

/// How many entries had each outcome. It displays as "12 unique, 1 none".
#[derive(Clone, Debug, Default)]
pub struct Tally(Vec<(Outcome, u64)>);

impl Tally {
    /// Counts one more entry.
    #[inline]
    pub fn add(&mut self, outcome: Outcome) {
        match self.0.iter_mut().find(|(known, _)| *known == outcome) {
            Some((_, count)) => *count += 1,
            None => {
                self.0.push((outcome, 1));
                self.0.sort_by_key(|(outcome, _)| outcome.status);
            }
        }
    }

    /// The number of entries.
    pub fn count(&self) -> u64 {
        self.0.iter().map(|(_, count)| count).sum()
    }

    /// The highest status among them.
    pub fn status(&self) -> Status {
        self.0.last().map_or(Status::Yes, |(outcome, _)| outcome.status)
    }

    /// The line that ends a batch of several entries.
    pub fn summary(&self, elapsed: Duration) -> Option<String> {
        let (count, seconds) = (self.count(), elapsed.as_secs_f64());
        (count > 1).then(|| format!("{count} puzzles in {seconds:.2} s: {self}"))
    }
}

impl Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = self.0.iter().map(|(outcome, count)| format!("{count} {}", outcome.label));
        f.write_str(&parts.collect::<Vec<_>>().join(", "))
    }
}

/// "1 page" or "3 pages".
pub fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
