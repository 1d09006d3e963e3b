//! Finds solutions of a loosely clued draft by stitching many loops into one.
//!
//! Where clues are few, a search for the one loop wanders. But it is easy to meet the clues with
//! several loops, and easy to join two of those by solving a small window between them afresh.
//! This can only find solutions: it proves nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use rand_xoshiro::SplitMix64;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use super::goal::Goal;
use super::loops::{LoopId, Loops};
use super::window::Window;
use crate::check_stop;
use crate::{EdgeId, FaceId, Mark, Puzzle};
use crate::{Stop, Stopped};

/// What a failed attempt costs beyond its search, in the search's units of work.
const ATTEMPT_COST: u64 = 1000;

pub(super) struct Stitcher<'a> {
    puzzle: &'a Puzzle,
    /// The marks that every solution has.
    settled: &'a [Option<Mark>],
    loops: Loops<'a>,
    window: Window,
    random: SplitMix64,
    /// For each face that the corridor search has reached, the face before it.
    came_from: Vec<Option<FaceId>>,
}

impl<'a> Stitcher<'a> {
    /// Starts from lines that meet every clue and form closed loops.
    pub fn new(puzzle: &'a Puzzle, settled: &'a [Option<Mark>], lines: &[u32]) -> Self {
        let graph = puzzle.board().graph();
        Self {
            puzzle,
            settled,
            loops: Loops::new(graph, lines),
            window: Window::new(graph),
            random: SplitMix64::seed_from_u64(0),
            came_from: vec![None; graph.corners.len()],
        }
    }

    pub fn is_line(&self, edge: EdgeId) -> bool {
        self.loops.is_line(edge)
    }

    /// The edges of the loop that has most resisted being joined to another.
    pub fn most_failed_loop(&self) -> Vec<EdgeId> {
        self.loops.most_failed().map_or_else(Vec::new, |id| self.loops.edges(id).collect())
    }

    /// Works towards the goal until failed attempts have used up `budget`.
    pub fn work(&mut self, mut budget: u64, goal: &mut Goal, stop: Stop) -> Result<(), Stopped> {
        while let Some((id, failures)) = self.loops.next_to_try().filter(|_| budget > 0) {
            check_stop(stop)?;
            let is_alone = self.loops.count() == 1;
            if is_alone && failures == 0 && goal.add(self.loops.lines()) == ControlFlow::Break(()) {
                break;
            }
            let corridor =
                if is_alone { self.random_face_beside(id) } else { self.corridor_from(id) };
            self.open_window(id, failures, &corridor);
            let is_useful = is_alone || self.window.has_several_loops(&self.loops);
            if !(is_useful && self.window.rework(self.puzzle, &mut self.loops, &corridor, stop)?) {
                self.loops.note_failure(id);
                budget = budget.saturating_sub(ATTEMPT_COST + self.window.work());
            }
        }
        Ok(())
    }

    /// Opens a window round the corridor, the wider the more often the loop has failed.
    fn open_window(&mut self, id: LoopId, failures: u32, corridor: &[FaceId]) {
        let far_sides = corridor.first().map_or(&[][..], |&face| self.puzzle.board().sides(face));
        let far =
            far_sides.iter().filter_map(|&side| self.loops.loop_of(side)).find(|&far| far != id);
        // A third loop may be in the way, or be impossible to join: take it in every other time.
        let may_move = |other| failures.is_multiple_of(2) || other == id || Some(other) == far;
        let is_free = |edge: EdgeId| {
            self.settled[edge.index()].is_none() && self.loops.loop_of(edge).is_none_or(may_move)
        };
        let radius = 2 + failures.isqrt() + failures / 16;
        self.window.open(self.puzzle, is_free, &self.loops, corridor, radius);
    }

    fn random_face_beside(&mut self, id: LoopId) -> Vec<FaceId> {
        let board = self.puzzle.board();
        let open = self.loops.edges(id).filter(|edge| self.settled[edge.index()].is_none());
        let edge = open.min_by_key(|_| self.random.next_u32());
        edge.and_then(|edge| board.faces_beside(edge).into_iter().min()).into_iter().collect()
    }

    /// A cheap chain of faces from one loop to any other, or none. Flipping the sides of those
    /// faces would join the two, though it may upset clues on the way.
    fn corridor_from(&mut self, id: LoopId) -> Vec<FaceId> {
        let board = self.puzzle.board();
        let (mut frontier, mut reached, mut corridor) = (BinaryHeap::new(), Vec::new(), Vec::new());
        let starts: Vec<_> =
            self.loops.edges(id).flat_map(|edge| board.faces_beside(edge)).collect();
        for face in starts {
            self.reach(face, face, 0, &mut frontier, &mut reached);
        }
        while let Some(Reverse((cost, face))) = frontier.pop() {
            let sides = board.sides(face);
            if sides.iter().any(|&side| self.loops.loop_of(side).is_some_and(|other| other != id)) {
                let before =
                    |&face: &FaceId| self.came_from[face.index()].filter(|&before| before != face);
                corridor.extend(std::iter::successors(Some(face), before));
                break;
            }
            for next in sides.iter().flat_map(|&side| board.faces_beside(side)) {
                self.reach(next, face, cost, &mut frontier, &mut reached);
            }
        }
        reached.iter().for_each(|face| self.came_from[face.index()] = None);
        corridor
    }

    fn reach(
        &mut self,
        face: FaceId,
        from: FaceId,
        cost: u32,
        frontier: &mut BinaryHeap<Reverse<(u32, FaceId)>>,
        reached: &mut Vec<FaceId>,
    ) {
        let board = self.puzzle.board();
        if face == board.outside() || self.came_from[face.index()].is_some() {
            return;
        }
        let obstacles = |&side: &EdgeId| {
            let clues =
                board.faces_beside(side).map(|face| u32::from(self.puzzle.clue(face).constrains()));
            clues[0] + clues[1] + 3 * u32::from(self.settled[side.index()].is_some())
        };
        let obstacles: u32 = board.sides(face).iter().map(obstacles).sum();
        // The noise sends each new attempt on a loop to another place.
        let step = (1 + obstacles) * (8 + self.random.next_u32() % 32);
        self.came_from[face.index()] = Some(from);
        reached.push(face);
        frontier.push(Reverse((cost.saturating_add(step), face)));
    }
}
