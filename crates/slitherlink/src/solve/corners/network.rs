//! A board as hubs, which are its dots and faces, joined by the corners that they share.
//!
//! A dot with two edges only makes them equal. So it is left out, and a chain of edges between two
//! other dots is one edge with a length.

use super::ring::{Demand, MOST_CORNERS, Ring, low_bits};
use crate::{DotId, FaceId, Puzzle};

/// A hub, and a place in its ring.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Corner(u32);

impl Corner {
    #[inline(always)]
    pub fn new(hub: usize, place: usize) -> Self {
        Self((hub << 4 | place) as u32)
    }

    #[inline(always)]
    pub fn hub(self) -> usize {
        self.0 as usize >> 4
    }

    /// Where its four bits are in the hub's words.
    #[inline(always)]
    pub fn shift(self) -> u32 {
        4 * (self.0 & 15)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Hub {
    /// The pairs of values that its corners can still have.
    pub pairs: u64,
    /// The pairs when the rule was last applied. While they differ, the hub is in the queue.
    pub settled: u64,
    pub ring: Ring,
    /// The pairs that have been tried, and led to no contradiction.
    pub tried: u64,
    /// The lowest bit of each corner that stands for a chain which is on no path yet.
    pub unjoined: u64,
    /// Where its corners start in the network's lists.
    pub start: u32,
    pub is_due: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Chain {
    /// The corner, at one of its dots, whose first edge it is.
    pub corner: Corner,
    pub far_dot: u32,
    pub length: u16,
    /// What it adds to the clues beside it, if it is a line.
    pub weight: u16,
}

/// The dots keep their numbers as hubs, and the faces follow. The last hub stands for the outside
/// and the holes, of which nothing is asked.
#[derive(Debug, Default)]
pub(super) struct Network {
    pub hubs: Vec<Hub>,
    /// By corner: the same corner in its other hub.
    pub twins: Vec<Corner>,
    /// By corner of a dot: the chain that is its first edge.
    pub spokes: Vec<u32>,
    pub chains: Vec<Chain>,
    /// By edge: its chain.
    pub chain_of: Vec<u32>,
    /// By edge: its place round each of its dots.
    places: Vec<[u8; 2]>,
    /// For each dot, a bit for each neighbour's number modulo 64.
    pub neighbours: Vec<u64>,
}

const UNWALKED: u32 = u32::MAX;

impl Network {
    /// Whether every ring fits a word, and the clues are too many for a loop round one face.
    pub fn suits(puzzle: &Puzzle) -> bool {
        let board = puzzle.board();
        let most_sides = board.faces().map(|face| board.sides(face).len()).max().unwrap_or(0);
        most_sides <= MOST_CORNERS
            && board.dots().all(|dot| board.edges_at(dot).len() <= MOST_CORNERS)
            && board.dot_count() + board.face_count() < 1 << 28
            && board.face_count() > 1
            && clue_sum(puzzle) as usize > 2 * most_sides
    }

    pub fn load(&mut self, puzzle: &Puzzle) {
        self.add_dots(puzzle);
        let outside = self.hubs.len() + puzzle.board().face_count();
        self.twins.clear();
        self.twins.resize(self.spokes.len(), Corner::new(outside, 0));
        puzzle.board().faces().for_each(|face| self.add_face(puzzle, face));
        // With no pairs it never changes, and so it is never queued.
        self.hubs.push(Hub { settled: 1, start: self.twins.len() as u32, ..Hub::default() });
    }

    fn add_dots(&mut self, puzzle: &Puzzle) {
        let graph = puzzle.board().graph();
        self.hubs.clear();
        self.spokes.clear();
        self.chains.clear();
        self.neighbours.clear();
        self.chain_of.clear();
        self.chain_of.resize(graph.ends.len(), UNWALKED);
        self.places.resize(graph.ends.len(), [0; 2]);
        for dot in 0..graph.points.len() {
            let edges = Some(&graph.spokes[dot]).filter(|edges| edges.len() > 2).unwrap_or(&[]);
            let (start, mut unjoined, mut neighbours) = (self.spokes.len() as u32, 0, 0);
            for (place, &first) in edges.iter().enumerate() {
                let hand = usize::from(graph.ends[first.index()][0].index() != dot);
                self.places[first.index()][hand] = place as u8;
                if self.chain_of[first.index()] == UNWALKED {
                    let (mut edge, mut far, mut length) = (first, DotId::new(dot), 0);
                    loop {
                        self.chain_of[edge.index()] = self.chains.len() as u32;
                        (far, length) = (graph.far_end(edge, far), length + 1);
                        let &[a, b] = &graph.spokes[far.index()] else { break };
                        edge = if a == edge { b } else { a };
                    }
                    let (corner, far_dot) = (Corner::new(dot, place), far.index() as u32);
                    self.chains.push(Chain { corner, far_dot, length, weight: 0 });
                    unjoined |= 1 << corner.shift();
                }
                let chain = self.chain_of[first.index()];
                self.spokes.push(chain);
                neighbours |= 1 << (self.chains[chain as usize].end_beyond(dot as u32) % 64);
            }
            let ones = low_bits(edges.len());
            let (pairs, ring) = (15 * ones, Ring::new(ones, Demand::NoneOrTwo));
            self.hubs.push(Hub { pairs, settled: pairs, ring, unjoined, start, ..Hub::default() });
            self.neighbours.push(neighbours);
        }
    }

    /// Going anticlockwise, a face has the two edges of each corner in the same order as its dot.
    fn add_face(&mut self, puzzle: &Puzzle, face: FaceId) {
        let (graph, clue) = (puzzle.board().graph(), puzzle.clue(face).count());
        let (hub, start, mut lengths) = (self.hubs.len(), self.twins.len(), 0);
        let (dots, sides) = (&graph.corners[face.index()], &graph.sides[face.index()]);
        for (&dot, side) in dots.iter().zip(sides).rev() {
            let Hub { pairs, start: dot_start, .. } = self.hubs[dot.index()];
            if pairs != 0 {
                let hand = usize::from(graph.ends[side.index()][0] != dot);
                let at_dot = usize::from(self.places[side.index()][hand]);
                let corner = Corner::new(hub, self.twins.len() - start);
                self.twins[dot_start as usize + at_dot] = corner;
                self.twins.push(Corner::new(dot.index(), at_dot));
                let chain = &mut self.chains[self.chain_of[side.index()] as usize];
                lengths |= u64::from(chain.length) << corner.shift();
                chain.weight += chain.length * u16::from(clue.is_some());
            }
        }
        let pairs = 15 * low_bits(self.twins.len() - start);
        let ring = Ring::new(lengths, clue.map_or(Demand::NotAll, Demand::Exactly));
        // With no clue and a third edge, every pair is possible.
        let settled = if clue.is_none() && self.twins.len() - start > 2 { pairs } else { 0 };
        self.hubs.push(Hub { pairs, settled, ring, start: start as u32, ..Hub::default() });
    }

    /// Where a hub's corners are in the lists.
    #[inline]
    pub fn corners(&self, hub: usize) -> std::ops::Range<usize> {
        self.hubs[hub].start as usize..self.hubs[hub + 1].start as usize
    }
}

impl Chain {
    #[inline]
    pub fn dots(self) -> [u32; 2] {
        [self.corner.hub() as u32, self.far_dot]
    }

    #[inline]
    pub fn end_beyond(self, dot: u32) -> u32 {
        self.corner.hub() as u32 ^ self.far_dot ^ dot
    }
}

pub(super) fn clue_sum(puzzle: &Puzzle) -> u32 {
    puzzle.clues().iter().map(|clue| u32::from(clue.count().unwrap_or(0))).sum()
}
