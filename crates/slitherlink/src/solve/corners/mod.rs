//! Deduction on any board, from the pairs of values that the two edges of each corner can have.
//!
//! As on squares, a local rule and the path ends come first, and then trials. Together they finish
//! nearly all of a puzzle that was made for people, in time that grows with its area.

mod network;
mod remainder;
mod ring;
mod trials;

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Break, Continue};

use super::goal::Goal;
use crate::path_ends::{End, Join, PathEnds};
use crate::{EdgeId, Mark, Position, Puzzle};
use network::{Chain, Corner, Network, clue_sum};
use ring::{MOST_CORNERS, Memo, may_be, pairs_with};

#[derive(Debug, Default)]
pub(super) struct Corners {
    network: Network,
    memo: Memo,
    /// The hubs that have changed since the last `keep`, each with its pairs before. It is also the
    /// queue for the rule. The entries from `changed` on mean nothing.
    changes: Vec<(u32, u64)>,
    changed: usize,
    /// How many of the changes have been followed.
    followed: usize,
    ends: PathEnds,
    /// The lines since the last `keep`.
    joins: Vec<(Corner, Join)>,
    paths: usize,
    kept_paths: usize,
    /// The weight of a loop that meets every clue.
    clue_sum: u32,
    /// The dots whose corners are to be tried.
    due: VecDeque<u32>,
}

impl Corners {
    pub fn suits(puzzle: &Puzzle) -> bool {
        Network::suits(puzzle)
    }

    /// Deduces what it can with no trial, adding a solution that it meets to the goal. Breaks if
    /// there are no more.
    pub fn deduce(
        &mut self,
        puzzle: &Puzzle,
        position: &Position,
        goal: &mut Goal,
    ) -> ControlFlow<()> {
        let (dots, faces) = (puzzle.board().dot_count() as u32, puzzle.board().face_count() as u32);
        self.network.load(puzzle);
        self.memo.prepare();
        self.ends.0.clear();
        self.ends.0.extend((0..dots).map(|mate| End { mate, weight: 0 }));
        self.joins.clear();
        self.due.clear();
        self.changes.clear();
        let hubs = (dots..dots + faces).zip(&self.network.hubs[dots as usize..]);
        self.changes.extend(hubs.filter(|(_, hub)| hub.settled == 0).map(|(face, _)| (face, 0)));
        (self.changed, self.followed, self.paths) = (self.changes.len(), 0, 0);
        self.clue_sum = clue_sum(puzzle);
        for (edge, mark) in position.marks() {
            self.rule_out(self.chain(edge).corner, pairs_with(mark != Mark::Line));
        }
        self.follow(goal)?;
        self.keep();
        Continue(())
    }

    #[inline]
    fn chain(&self, edge: EdgeId) -> Chain {
        self.network.chains[self.network.chain_of[edge.index()] as usize]
    }

    /// Whether a chain can have this value.
    #[inline]
    fn allows(&self, chain: Chain, is_line: bool) -> bool {
        self.network.hubs[chain.corner.hub()].pairs >> chain.corner.shift() & pairs_with(is_line)
            != 0
    }

    /// The edges that are known to be lines, in rising order.
    pub fn lines(&self) -> Vec<EdgeId> {
        let (mut lines, mut count) = (vec![EdgeId::new(0); self.network.chain_of.len()], 0);
        for edge in (0..lines.len()).map(EdgeId::new) {
            lines[count] = edge;
            count += usize::from(!self.allows(self.chain(edge), false));
        }
        lines.truncate(count);
        lines
    }

    /// Rules out some pairs of a corner, in both its hubs.
    #[inline]
    fn rule_out(&mut self, corner: Corner, pairs: u64) {
        self.make_room();
        let hub = &self.network.hubs[corner.hub()];
        let twin = self.network.twins[hub.start as usize + corner.shift() as usize / 4];
        let pairs = pairs & hub.pairs >> corner.shift();
        if pairs != 0 {
            self.remove(corner, pairs);
            self.remove(twin, pairs);
        }
    }

    #[inline(always)]
    fn make_room(&mut self) {
        if self.changes.len() < self.changed + 2 * MOST_CORNERS {
            self.changes.resize(self.changed + 256, (0, 0));
        }
    }

    /// Takes from one hub some pairs that it has, and queues it.
    #[inline(always)]
    fn remove(&mut self, corner: Corner, pairs: u64) {
        let hub = &mut self.network.hubs[corner.hub()];
        // Writing always is quicker than a branch that cannot be predicted.
        self.changes[self.changed] = (corner.hub() as u32, hub.pairs);
        self.changed += usize::from((hub.pairs == hub.settled) & (pairs != 0));
        hub.pairs &= !(pairs << corner.shift());
    }

    /// Follows the latest changes to their end. Breaks if that leaves no solution but one that it
    /// has added to the goal.
    fn follow(&mut self, goal: &mut Goal) -> ControlFlow<()> {
        while self.followed < self.changed {
            let (first_change, first_join) = (self.followed, self.joins.len());
            self.settle()?;
            if let Some(weight) = self.join_lines(first_change) {
                if self.paths == 1 && weight == self.clue_sum {
                    _ = goal.add(self.lines());
                }
                return Break(());
            }
            if self.paths > 1 {
                (first_join..self.joins.len()).for_each(|join| self.keep_apart(join));
            }
        }
        Continue(())
    }

    /// Applies the rule until no hub changes. Breaks if a ring cannot be filled in.
    #[inline(never)]
    fn settle(&mut self) -> ControlFlow<()> {
        while self.followed < self.changed {
            self.make_room();
            let hub = &mut self.network.hubs[self.changes[self.followed].0 as usize];
            self.followed += 1;
            let kept = self.memo.narrow(hub.ring, hub.pairs);
            if kept == 0 {
                return Break(());
            }
            let (mut lost, start) = (hub.pairs ^ kept, hub.start as usize);
            (hub.pairs, hub.settled) = (kept, kept);
            // Two corners a round, even if they have lost nothing, leave fewer branches to mispredict.
            loop {
                for _ in 0..2 {
                    let shift = lost.trailing_zeros() & 60;
                    self.remove(self.network.twins[start + shift as usize / 4], lost >> shift & 15);
                    lost &= !(15 << shift);
                }
                if lost == 0 {
                    break;
                }
            }
        }
        Continue(())
    }

    /// Adds to the paths the lines that the changes from `first` on have revealed. Gives the weight
    /// of a loop, if one has closed.
    fn join_lines(&mut self, first: usize) -> Option<u32> {
        let mut closed = None;
        for &(dot, _) in &self.changes[first..self.changed] {
            let hub = &mut self.network.hubs[dot as usize];
            let mut lines = hub.unjoined & !may_be(hub.pairs, false);
            while lines != 0 {
                let place = lines.trailing_zeros() as usize / 4;
                lines &= lines - 1;
                let chain = self.network.spokes[hub.start as usize + place];
                let chain = self.network.chains[chain as usize];
                let (dots, weight) = (chain.dots(), u32::from(chain.weight));
                let [from, to] = dots.map(|dot| self.ends.0[dot as usize]);
                if from.mate == dots[1] {
                    // A chain may be a whole loop, and then it is a new path.
                    self.paths += usize::from(dots[0] == dots[1]);
                    closed = Some(from.weight + weight);
                    continue;
                }
                self.paths = self.paths + 1
                    - usize::from(from.mate != dots[0])
                    - usize::from(to.mate != dots[1]);
                hub.unjoined ^= 1 << chain.corner.shift();
                self.joins.push((chain.corner, self.ends.join(dots, weight)));
            }
        }
        closed
    }

    /// Rules out the chains that would close the path which a join has made.
    #[inline]
    fn keep_apart(&mut self, join: usize) {
        let [a, b] = self.joins[join].1.before.map(|end| end.mate);
        let may_touch = self.network.neighbours[a as usize] >> (b % 64) & 1 == 1;
        if !(may_touch & (self.ends.0[a as usize].mate == b)) {
            return;
        }
        for spoke in self.network.corners(a as usize) {
            let chain = self.network.chains[self.network.spokes[spoke] as usize];
            if (chain.end_beyond(a) == b) & self.allows(chain, false) {
                self.rule_out(chain.corner, pairs_with(true));
            }
        }
    }
}
