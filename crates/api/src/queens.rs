//! The replies about N-Queens. Rows and columns are counted from zero.

use serde::Serialize;

pub use crate::queens_count::Count;

/// A line of a list of solutions.
#[derive(Clone, Debug, Serialize)]
pub struct Solution<'a> {
    columns: &'a [u32],
}

impl<'a> Solution<'a> {
    /// `columns` holds the column of each row's queen.
    pub fn new(columns: &'a [u32]) -> Self {
        Self { columns }
    }
}

/// The reply to a request to place or complete queens.
#[derive(Clone, Debug, Serialize)]
pub struct Answer<'a> {
    verdict: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    columns: Option<&'a [u32]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<String>,
}

impl<'a> Answer<'a> {
    fn new(verdict: &'static str) -> Self {
        Self { verdict, columns: None, reason: None }
    }

    /// `columns` holds the column of each row's queen.
    pub fn found(columns: &'a [u32]) -> Self {
        Self { columns: Some(columns), ..Self::new("found") }
    }

    /// There is no solution, and `reason` tells a person why.
    pub fn none(reason: String) -> Self {
        Self { reason: Some(reason), ..Self::new("none") }
    }

    /// The search ran out of time.
    pub fn timeout() -> Self {
        Self::new("timeout")
    }
}
