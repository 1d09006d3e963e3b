//! The reply to `check`.

use std::collections::BTreeSet;

use serde::Serialize;
use takegaki_slitherlink::check::{Finding, Judgement, Report};
use takegaki_slitherlink::{DotId, FaceId, Puzzle, Stopped};

use crate::edges::ends;

/// The judgement of a position.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct CheckReply {
    /// `solved`, `incomplete`, `wrong` or `timeout`.
    pub verdict: &'static str,
    /// A sentence for each finding.
    pub reasons: Vec<String>,
    /// The faces whose clues are broken.
    pub wrong_faces: Vec<usize>,
    /// The dots where the line branches or cannot go on, or that a full loop misses.
    pub wrong_dots: Vec<usize>,
    /// The marks that no solution has, and the loops that are one too many.
    pub wrong_edges: Vec<[usize; 2]>,
}

impl CheckReply {
    /// The reply for an answer that cannot be laid on the board.
    pub(crate) fn wrong(reason: impl ToString) -> Self {
        Self {
            verdict: "wrong",
            reasons: vec![reason.to_string()],
            wrong_faces: Vec::new(),
            wrong_dots: Vec::new(),
            wrong_edges: Vec::new(),
        }
    }

    /// The reply for a report on a position of this puzzle.
    pub fn new(puzzle: &Puzzle, result: &Result<Report, Stopped>) -> Self {
        let findings = result.iter().flat_map(Report::findings);
        let mut edges: Vec<_> = findings.clone().flat_map(Finding::edges).collect();
        edges.sort_unstable();
        edges.dedup();
        let faces: BTreeSet<_> = findings.clone().flat_map(Finding::faces).collect();
        Self {
            verdict: match result.as_ref().map(Report::judgement) {
                Ok(Judgement::Solved) => "solved",
                Ok(Judgement::Incomplete) => "incomplete",
                Ok(Judgement::Wrong) => "wrong",
                Err(Stopped) => "timeout",
            },
            reasons: findings.clone().map(|finding| finding.describe(puzzle)).collect(),
            wrong_faces: faces.into_iter().map(FaceId::index).collect(),
            wrong_dots: findings.filter_map(Finding::dot).map(DotId::index).collect(),
            wrong_edges: edges.iter().map(|&edge| ends(puzzle.board(), edge)).collect(),
        }
    }
}
