//! Several closed loops on one board, as the stitcher keeps them.

use std::collections::BTreeSet;

use crate::board::Graph;
use crate::{DotId, EdgeId};

pub(super) type LoopId = u32;

/// Sorts the loops into the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Entry {
    failures: u32,
    length: usize,
    id: LoopId,
    start: EdgeId,
}

pub(super) struct Loops<'a> {
    graph: &'a Graph,
    /// By edge: the loop that it is on.
    owners: Vec<Option<LoopId>>,
    /// By dot: the xor of the numbers of its lines, so that either gives the other.
    turns: Vec<u32>,
    /// By id, those that have been replaced included.
    entries: Vec<Entry>,
    current: BTreeSet<Entry>,
}

impl<'a> Loops<'a> {
    pub fn new(graph: &'a Graph, lines: &[u32]) -> Self {
        let mut loops = Self {
            graph,
            owners: vec![None; graph.ends.len()],
            turns: vec![0; graph.points.len()],
            entries: Vec::new(),
            current: BTreeSet::new(),
        };
        let lines = lines.iter().map(|&line| EdgeId::new(line as usize));
        lines.clone().for_each(|line| loops.flip_turns(line));
        for line in lines {
            if !loops.is_line(line) {
                loops.add_loop(line);
            }
        }
        loops
    }

    pub fn count(&self) -> usize {
        self.current.len()
    }

    pub fn loop_of(&self, edge: EdgeId) -> Option<LoopId> {
        self.owners[edge.index()]
    }

    pub fn is_line(&self, edge: EdgeId) -> bool {
        self.loop_of(edge).is_some()
    }

    /// Every line, in rising order.
    pub fn lines(&self) -> Vec<EdgeId> {
        (0..self.owners.len()).map(EdgeId::new).filter(|&edge| self.is_line(edge)).collect()
    }

    /// The lines from `edge` onwards without end, each with the dot that it leads to.
    pub fn walk(&self, edge: EdgeId, from: DotId) -> impl Iterator<Item = (EdgeId, DotId)> {
        std::iter::successors(Some((edge, self.graph.far_end(edge, from))), |&(edge, dot)| {
            let next = EdgeId::new(self.turns[dot.index()] as usize ^ edge.index());
            Some((next, self.graph.far_end(next, dot)))
        })
    }

    pub fn edges(&self, id: LoopId) -> impl Iterator<Item = EdgeId> {
        let Entry { start, length, .. } = self.entries[id as usize];
        self.walk(start, self.graph.ends[start.index()][0]).take(length).map(|(edge, _)| edge)
    }

    /// The shortest of the loops that have failed least, and how often it has.
    pub fn next_to_try(&self) -> Option<(LoopId, u32)> {
        self.current.first().map(|entry| (entry.id, entry.failures))
    }

    /// The shortest of the loops that have failed most, unless it is the only loop.
    pub fn most_failed(&self) -> Option<LoopId> {
        let failures = self.current.last().filter(|_| self.count() > 1)?.failures;
        self.current.iter().find(|entry| entry.failures + 1 >= failures).map(|entry| entry.id)
    }

    pub fn note_failure(&mut self, id: LoopId) {
        let entry = &mut self.entries[id as usize];
        self.current.remove(entry);
        entry.failures += 1;
        self.current.insert(*entry);
    }

    /// Replaces the lines among `edges` by `lines`, which join all the loops there into one.
    pub fn replace(&mut self, edges: &[EdgeId], lines: &[EdgeId]) {
        for &edge in edges {
            if let Some(id) = self.owners[edge.index()].take() {
                self.current.remove(&self.entries[id as usize]);
                self.flip_turns(edge);
            }
        }
        lines.iter().for_each(|&line| self.flip_turns(line));
        self.add_loop(lines[0]);
    }

    fn flip_turns(&mut self, edge: EdgeId) {
        for dot in self.graph.ends[edge.index()] {
            self.turns[dot.index()] ^= edge.index() as u32;
        }
    }

    fn add_loop(&mut self, start: EdgeId) {
        let rest =
            self.walk(start, self.graph.ends[start.index()][0]).skip(1).map(|(edge, _)| edge);
        let edges: Vec<_> = rest.take_while(|&edge| edge != start).chain([start]).collect();
        let entry =
            Entry { failures: 0, length: edges.len(), id: self.entries.len() as LoopId, start };
        edges.iter().for_each(|edge| self.owners[edge.index()] = Some(entry.id));
        self.entries.push(entry);
        self.current.insert(entry);
    }
}
