//! A few edges of a board as a [`Problem`], written and solved in time that does not depend on the
//! board's size. A variant takes one pass over its constraints as well.

use std::ops::ControlFlow;

use super::budget::Answer;
use super::problem::{NO_CLUE, OpenEdge, Problem, Scope};
use super::search::{Outcome, Search, Wanted};
use crate::board::Graph;
use crate::rules::LineSums;
use crate::{DotId, EdgeId, Puzzle, Stop, Stopped};

/// Numbers a few of a board's dots, edges or faces, and forgets them in as few steps.
pub(super) struct Numbering {
    numbers: Vec<Option<u32>>,
    pub members: Vec<usize>,
}

impl Numbering {
    pub fn new(size: usize) -> Self {
        Self { numbers: vec![None; size], members: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.members.drain(..).for_each(|member| self.numbers[member] = None);
    }

    pub fn get(&self, member: usize) -> Option<u32> {
        self.numbers[member]
    }

    pub fn add(&mut self, member: usize) -> u32 {
        *self.numbers[member].get_or_insert_with(|| {
            self.members.push(member);
            self.members.len() as u32 - 1
        })
    }
}

/// Edges that are opened in a drawing which meets the clues.
pub(super) struct Excerpt {
    pub problem: Problem,
    dots: Numbering,
    clues: Numbering,
    search: Search,
}

impl Excerpt {
    pub fn new(graph: &Graph) -> Self {
        Self {
            problem: Problem::default(),
            dots: Numbering::new(graph.points.len()),
            clues: Numbering::new(graph.corners.len()),
            search: Search::default(),
        }
    }

    /// Opens the edges, in the drawing that has these lines.
    pub fn open(
        &mut self,
        puzzle: &Puzzle,
        edges: impl Iterator<Item = EdgeId>,
        is_line: impl Fn(EdgeId) -> bool,
    ) {
        let (board, graph, is_plain) = (puzzle.board(), puzzle.board().graph(), puzzle.is_plain());
        self.problem.clear();
        self.dots.clear();
        self.clues.clear();
        for id in edges {
            let is_line = is_line(id);
            let clues = graph.beside[id.index()].map(|face| {
                if puzzle.clue(face).count().is_none() || !is_plain {
                    return NO_CLUE;
                }
                let clue = 1 + self.clues.add(face.index());
                self.problem.needs.resize(1 + self.clues.members.len(), 0);
                self.problem.needs[clue as usize] += u8::from(is_line);
                clue
            });
            let dots = graph.ends[id.index()].map(|dot| self.dots.add(dot.index()));
            self.problem.edges.push(OpenEdge { id, dots, clues });
        }
        self.problem.partners.extend(0..self.dots.members.len() as u32);
        if !is_plain {
            let constraints = &LineSums::new(puzzle);
            let scope = Scope { board, constraints, drawing: Some(&is_line), is_shown: &|_| true };
            self.problem.add_variant(scope, None);
        }
    }

    /// Looks for lines among the open edges that make one loop, and have one of some values. Edges
    /// are given by their numbers here. It tries the `preferred` lines first.
    pub fn find(
        &mut self,
        preferred: impl Fn(EdgeId) -> bool,
        one_of: &[(usize, bool)],
        budget: u64,
        stop: Stop,
    ) -> Result<Answer<Vec<u32>>, Stopped> {
        self.search.load(&self.problem, Wanted::OneLoop);
        for (number, edge) in self.problem.edges.iter().enumerate() {
            self.search.prefer(number, preferred(edge.id));
        }
        self.search.require_one_of(one_of);
        // The search also reports solutions that it meets while it breaks the requirement.
        let has_one = |lines: &[u32]| {
            one_of.iter().any(|&(edge, line)| lines.contains(&(edge as u32)) == line)
        };
        let mut found = None;
        let outcome = self.search.run(budget, stop, &mut |lines| {
            found = has_one(lines).then(|| lines.to_vec());
            if found.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let is_narrowed = self.problem.variant.as_ref().is_some_and(|variant| variant.is_narrowed);
        let is_proof = outcome == Outcome::Finished && !is_narrowed;
        let ending = if is_proof { Answer::None } else { Answer::OverBudget };
        Ok(found.map_or(ending, Answer::Found))
    }

    /// Records the paths that stay. For a dot at which one ends, `mate` gives the other end.
    pub fn link(&mut self, mut mate: impl FnMut(DotId) -> Option<DotId>) {
        for (number, &dot) in (0..).zip(&self.dots.members) {
            if self.problem.partners[number as usize] == number
                && let Some(mate) = mate(DotId::new(dot))
            {
                let partner = self.dots.numbers[mate.index()];
                self.problem.link(number, partner.expect("a path ends at an open edge"));
            }
        }
    }
}
