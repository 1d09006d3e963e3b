//! A few edges of a board as a [`Problem`], written in time that does not depend on the board's size.

use super::problem::{NO_CLUE, OpenEdge, Problem};
use crate::board::Graph;
use crate::{DotId, EdgeId, Puzzle};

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

    pub fn contains(&self, member: usize) -> bool {
        self.numbers[member].is_some()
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
}

impl Excerpt {
    pub fn new(graph: &Graph) -> Self {
        Self {
            problem: Problem::default(),
            dots: Numbering::new(graph.points.len()),
            clues: Numbering::new(graph.corners.len()),
        }
    }

    /// Opens the edges, of which the drawing has those that say true.
    pub fn open(&mut self, puzzle: &Puzzle, edges: impl Iterator<Item = (EdgeId, bool)>) {
        let graph = puzzle.board().graph();
        self.problem.clear();
        self.dots.clear();
        self.clues.clear();
        for (id, is_line) in edges {
            let clues = graph.beside[id.index()].map(|face| {
                if puzzle.clue(face).count().is_none() {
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
    }

    /// Records the paths that stay. For a dot at which one ends, `follow` gives the dots along it,
    /// or at least the last.
    pub fn link<Path: Iterator<Item = DotId>>(&mut self, follow: impl Fn(DotId) -> Option<Path>) {
        for (number, &dot) in (0..).zip(&self.dots.members) {
            if self.problem.partners[number as usize] == number
                && let Some(mut path) = follow(DotId::new(dot))
            {
                let partner = path.find_map(|dot| self.dots.numbers[dot.index()]);
                self.problem.link(number, partner.expect("a path ends at an open edge"));
            }
        }
    }
}
