//! A small part of a board, solved afresh while the lines outside it stay as they are.

use std::ops::ControlFlow;

use super::loops::Loops;
use super::problem::{NO_CLUE, OpenEdge, Problem};
use super::search::{Search, Wanted};
use super::{Stop, Stopped};
use crate::board::Graph;
use crate::{DotId, EdgeId, FaceId, Puzzle};

/// Numbers a few of a board's dots, edges or faces, and forgets them in as few steps.
struct Numbering {
    numbers: Vec<Option<u32>>,
    members: Vec<usize>,
}

impl Numbering {
    fn new(size: usize) -> Self {
        Self { numbers: vec![None; size], members: Vec::new() }
    }

    fn clear(&mut self) {
        self.members.drain(..).for_each(|member| self.numbers[member] = None);
    }

    fn contains(&self, member: usize) -> bool {
        self.numbers[member].is_some()
    }

    fn add(&mut self, member: usize) -> u32 {
        *self.numbers[member].get_or_insert_with(|| {
            self.members.push(member);
            self.members.len() as u32 - 1
        })
    }
}

pub(super) struct Window {
    faces: Numbering,
    edges: Numbering,
    dots: Numbering,
    clues: Numbering,
    problem: Problem,
    search: Search,
}

impl Window {
    pub fn new(graph: &Graph) -> Self {
        Self {
            faces: Numbering::new(graph.corners.len()),
            edges: Numbering::new(graph.ends.len()),
            dots: Numbering::new(graph.points.len()),
            clues: Numbering::new(graph.corners.len()),
            problem: Problem::default(),
            search: Search::default(),
        }
    }

    /// The work of the latest `rework`.
    pub fn work(&self) -> u64 {
        self.search.work()
    }

    /// Whether it has lines of more than one loop.
    pub fn has_several_loops(&self, loops: &Loops) -> bool {
        let mut ids = self.problem.edges.iter().filter_map(|edge| loops.loop_of(edge.id));
        ids.next().is_some_and(|first| ids.any(|id| id != first))
    }

    /// Opens the free sides of the faces within `radius` steps of the corridor.
    pub fn open(
        &mut self,
        puzzle: &Puzzle,
        is_free: impl Fn(EdgeId) -> bool,
        loops: &Loops,
        corridor: &[FaceId],
        radius: u32,
    ) {
        let board = puzzle.board();
        for numbering in [&mut self.faces, &mut self.edges, &mut self.dots, &mut self.clues] {
            numbering.clear();
        }
        corridor.iter().for_each(|face| _ = self.faces.add(face.index()));
        let mut ring = 0..0;
        for _ in 0..=radius {
            ring = ring.end..self.faces.members.len();
            for member in ring.clone() {
                for &side in board.sides(FaceId::new(self.faces.members[member])) {
                    let beside = board
                        .faces_beside(side)
                        .into_iter()
                        .filter(|&face| face != board.outside());
                    beside.for_each(|face| _ = self.faces.add(face.index()));
                    if is_free(side) {
                        self.edges.add(side.index());
                    }
                }
            }
        }
        self.write_problem(puzzle, loops);
    }

    fn write_problem(&mut self, puzzle: &Puzzle, loops: &Loops) {
        let (board, graph) = (puzzle.board(), puzzle.board().graph());
        let is_fixed_line =
            |edge: &&EdgeId| loops.is_line(**edge) && !self.edges.contains(edge.index());
        self.problem.clear();
        // The corridor's own edges come last, where the search starts.
        for id in self.edges.members.iter().rev().map(|&edge| EdgeId::new(edge)) {
            let ends = graph.ends[id.index()];
            if ends.iter().any(|&dot| board.edges_at(dot).iter().filter(is_fixed_line).count() == 2)
            {
                continue;
            }
            let clues = board.faces_beside(id).map(|face| {
                if puzzle.clue(face).count().is_none() {
                    return NO_CLUE;
                }
                let clue = 1 + self.clues.add(face.index());
                self.problem.needs.resize(1 + self.clues.members.len(), 0);
                self.problem.needs[clue as usize] += u8::from(loops.is_line(id));
                clue
            });
            self.problem.edges.push(OpenEdge {
                id,
                dots: ends.map(|dot| self.dots.add(dot.index())),
                clues,
            });
        }
        self.problem.partners.extend(0..self.dots.members.len() as u32);

        for number in 0..self.dots.members.len() {
            let dot = DotId::new(self.dots.members[number]);
            let is_linked = self.problem.partners[number] as usize != number;
            let Some(&line) = board.edges_at(dot).iter().find(is_fixed_line).filter(|_| !is_linked)
            else {
                continue;
            };
            let partner = loops.walk(line, dot).find_map(|(_, dot)| self.dots.numbers[dot.index()]);
            self.problem.link(number as u32, partner.expect("a loop comes back"));
        }
    }

    /// Looks for other lines in the window that join its loops into one, trying first the present
    /// ones with the corridor's sides flipped. Says whether it found and drew them.
    pub fn rework(
        &mut self,
        puzzle: &Puzzle,
        loops: &mut Loops,
        corridor: &[FaceId],
        stop: Stop,
    ) -> Result<bool, Stopped> {
        let edges: Vec<_> = self.problem.edges.iter().map(|edge| edge.id).collect();
        self.search.load(&self.problem, Wanted::OneLoop);
        self.faces.clear();
        corridor.iter().for_each(|face| _ = self.faces.add(face.index()));
        for (number, &edge) in edges.iter().enumerate() {
            let [left, right] =
                puzzle.board().faces_beside(edge).map(|face| self.faces.contains(face.index()));
            self.search.prefer(number, loops.is_line(edge) ^ left ^ right);
        }
        let old_count = edges.iter().filter(|&&edge| loops.is_line(edge)).count();
        let mut found = None;
        self.search.run(500 + 20 * edges.len() as u64, stop, &mut |lines| {
            let lines: Vec<_> = lines.iter().map(|&line| edges[line as usize]).collect();
            if lines.len() == old_count && lines.iter().all(|&line| loops.is_line(line)) {
                return ControlFlow::Continue(());
            }
            found = Some(lines);
            ControlFlow::Break(())
        })?;
        Ok(found.map(|lines| loops.replace(&edges, &lines)).is_some())
    }
}
