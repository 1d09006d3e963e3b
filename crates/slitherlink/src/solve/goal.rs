//! The distinct solutions found so far, and how many are wanted.

use std::ops::ControlFlow;

use crate::{EdgeId, FaceId, Loop};

#[derive(Debug)]
pub(super) struct Goal<'a> {
    wanted: usize,
    /// A loop that the caller already has. It does not count, but guides the search.
    known: Option<&'a Loop>,
    /// Unless empty, every other solution differs from `known` on one of these edges.
    pub suspects: &'a [EdgeId],
    /// A face with no clue, and a count of lines round it that only `known` has.
    pub lost_clue: Option<(FaceId, u8)>,
    /// Whether the draft is known to be far from unique.
    pub is_loose: bool,
    pub found: Vec<Loop>,
}

impl<'a> Goal<'a> {
    pub fn new(wanted: usize, known: Option<&'a Loop>) -> Self {
        Self { wanted, known, suspects: &[], lost_clue: None, is_loose: false, found: Vec::new() }
    }

    /// A loop near which solutions are likely to lie.
    pub fn guide(&self) -> Option<&Loop> {
        self.found.first().or(self.known)
    }

    pub fn has_suspects(&self) -> bool {
        !self.suspects.is_empty()
    }

    /// Values for the open suspects, of which a new solution must have one; `None` if there are no
    /// suspects, or a settled one has changed already. `number` finds an edge among the open ones.
    pub fn needed_changes(
        &self,
        number: impl Fn(EdgeId) -> Option<usize>,
        is_settled_line: impl Fn(EdgeId) -> bool,
    ) -> Option<Vec<(usize, bool)>> {
        let known = self.known.filter(|_| self.has_suspects())?;
        let mut changes = Vec::new();
        for &edge in self.suspects {
            match number(edge) {
                Some(number) => changes.push((number, !known.contains(edge))),
                None if is_settled_line(edge) != known.contains(edge) => return None,
                None => {}
            }
        }
        // Two lost clues may share a side.
        changes.sort_unstable();
        changes.dedup();
        Some(changes)
    }

    pub fn is_met(&self) -> bool {
        self.found.len() >= self.wanted
    }

    /// Takes a solution, whose edges are in rising order, and breaks once there are enough.
    pub fn add(&mut self, edges: Vec<EdgeId>) -> ControlFlow<()> {
        debug_assert!(edges.is_sorted());
        let solution = Loop { edges };
        if self.known != Some(&solution) && !self.found.contains(&solution) {
            self.found.push(solution);
        }
        if self.is_met() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// As `add`, for a solution of a whole board's problem.
    pub fn add_unsorted(&mut self, lines: &[u32]) -> ControlFlow<()> {
        let mut edges: Vec<_> = lines.iter().map(|&line| EdgeId::new(line as usize)).collect();
        edges.sort_unstable();
        self.add(edges)
    }
}
