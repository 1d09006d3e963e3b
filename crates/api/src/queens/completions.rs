//! Every completion of a board, listed or counted.

use serde::Serialize;
use takegaki_queens::complete::{Completions, Instance, Unfinished};

use super::too_large_to_search;
use crate::error::{Error, Status, require};
use crate::outcome::Outcome;

/// The most queens in all the boards of one list, which is held in memory.
const MAX_LISTED_QUEENS: usize = 10_000_000;

/// The completions of a board.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CompletionsReply {
    /// `found`, `none` or `timeout`.
    pub verdict: &'static str,
    /// How many were found.
    pub solutions: u64,
    /// Whether it is proved that there are no others.
    pub complete: bool,
    /// For each, the column of each row's queen, in rising order; unless they were only counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub completions: Option<Vec<Vec<u32>>>,
}

impl CompletionsReply {
    /// How it counts in a batch.
    pub fn outcome(&self) -> Outcome {
        let status = match self.verdict {
            "found" => Status::Yes,
            "none" => Status::No,
            _ => Status::Timeout,
        };
        Outcome { status, label: self.verdict }
    }
}

/// Finds all the completions, or `limit` of them, which `seed` picks.
///
/// # Errors
/// If the limit is 0, the board is too large to search, or the list is too long to hold.
pub fn complete_all(
    instance: &Instance,
    limit: Option<u64>,
    only_count: bool,
    seed: Option<u64>,
    stop: &dyn Fn() -> bool,
) -> Result<CompletionsReply, Error> {
    require(limit != Some(0), "the limit must be at least 1")?;
    let (mut search, most) =
        (Completions::new(instance, seed.unwrap_or(0)), MAX_LISTED_QUEENS / instance.n());
    let (mut solutions, mut listed) = (0, Vec::new());
    let (verdict, complete) = loop {
        if Some(solutions) == limit {
            break ("found", false);
        }
        match search.find_next(stop) {
            Ok(Some(_)) if only_count => {}
            Ok(Some(columns)) if listed.len() < most => listed.push(columns.to_vec()),
            Ok(Some(_)) => {
                return Err(Error::bad_input(format_args!(
                    "there are over {most} completions, which is too many to list; use --count or \
                     --limit"
                )));
            }
            Ok(None) => break (if solutions > 0 { "found" } else { "none" }, true),
            Err(Unfinished::Stopped) => break ("timeout", false),
            Err(Unfinished::TooLarge) => return Err(too_large_to_search()),
        }
        solutions += 1;
    };
    listed.sort_unstable();
    Ok(CompletionsReply {
        verdict,
        solutions,
        complete,
        completions: (!only_count).then_some(listed),
    })
}
