//! The Queens tab.

use serde::Serialize;
use serde_json::json;
use takegaki_queens::complete::{Completion, Instance};
use takegaki_queens::{PuzzleSolve, PuzzleTest, Square};
use takegaki_slitherlink::Stopped;

use super::{Outcome, Stop, text};
use crate::queens::AnswerReply;

const MAX_COMPLETED: usize = 16;
/// It has 14,200 solutions.
const MAX_LISTED: usize = 12;
/// Without pruning it takes 109,600 attempts, and each request runs them from the start.
const MAX_TRACED: usize = 8;
const MAX_ATTEMPTS: usize = 20_000;

pub(super) fn complete(n: usize, queens: &[[u32; 2]], stop: Stop) -> Outcome {
    require_size(n, MAX_COMPLETED)?;
    let mut instance = Instance::new(n)?;
    for &[row, column] in queens {
        instance.add_queen(Square::new(row, column))?;
    }
    match takegaki_queens::complete::complete(&instance, 0, stop) {
        Completion::Found(columns) => text(&AnswerReply::found(&columns)),
        Completion::Impossible(obstacle) => {
            text(&AnswerReply::impossible_at(obstacle, n, |it| it.chess_name(n).to_string()))
        }
        Completion::Stopped | Completion::TooLarge => Err(Stopped)?,
    }
}

pub(super) fn list(n: usize, fundamental: bool) -> Outcome {
    use takegaki_queens::list;
    require_size(n, MAX_LISTED)?;
    let solutions = if fundamental { list::fundamental(n) } else { list::all(n) }?;
    text(&json!({ "solutions": solutions.collect::<Vec<_>>() }))
}

pub(super) fn trace(n: usize, prune: bool, from: usize, limit: usize) -> Outcome {
    require_size(n, MAX_TRACED)?;
    let limit = limit.min(MAX_ATTEMPTS);
    let mut tracer = Tracer { prune, skip: from, limit, attempts: Vec::new(), done: true };
    PuzzleSolve::solve(n, &mut Vec::new(), &mut (0..n).collect(), &mut tracer);
    text(&json!({ "attempts": tracer.attempts, "done": tracer.done }))
}

fn require_size(n: usize, most: usize) -> Outcome<()> {
    if (1..=most).contains(&n) { Ok(()) } else { Err(format!("N must be from 1 to {most}"))? }
}

/// The puzzle of queens, which notes a stretch of the calls that the recursion makes to it.
struct Tracer {
    prune: bool,
    skip: usize,
    limit: usize,
    attempts: Vec<Attempt>,
    /// No call came after the stretch.
    done: bool,
}

#[derive(Serialize)]
struct Attempt {
    columns: Vec<usize>,
    outcome: &'static str,
}

impl Tracer {
    fn note(&mut self, columns: &[usize], outcome: &'static str) {
        if self.skip > 0 {
            self.skip -= 1;
        } else if self.attempts.len() < self.limit {
            self.attempts.push(Attempt { columns: columns.to_vec(), outcome });
        } else {
            self.done = false;
        }
    }
}

impl PuzzleTest<usize> for Tracer {
    fn test(&mut self, candidate: &[usize]) -> bool {
        let passes = is_peaceful(candidate);
        if !passes {
            self.note(candidate, "failed");
        }
        passes
    }

    fn found_solution(&mut self, solution: &[usize]) {
        self.note(solution, "solution");
    }

    fn rejects_prefix(&mut self, prefix: &[usize]) -> bool {
        let rejects = self.prune && !is_peaceful(prefix);
        self.note(prefix, if rejects { "rejected" } else { "extended" });
        rejects || !self.done
    }
}

fn is_peaceful(columns: &[usize]) -> bool {
    let is_safe = |row| (0..row).all(|above| row - above != columns[above].abs_diff(columns[row]));
    (0..columns.len()).all(is_safe)
}
