//! The ladder: one inference at a time, always from the lowest rung that has one.

use super::mesh::Mesh;
use super::queue::Queue;
use super::rules::{self, Colouring, Connectivity, Shelf};
use super::state::State;
use super::trail::Time;
use crate::{EdgeId, Mark, Puzzle};

/// The last rung that needs no supposition and no promise of uniqueness.
pub(super) const CONNECTIVITY: u8 = 8;
/// The last rung whose work depends only on what changed, and not on the size of the board.
pub(crate) const LAST_LOCAL_RUNG: u8 = 7;

/// Each rule only ever gains from more knowledge. So what the rungs up to any one can deduce does
/// not depend on the order of the work.
#[derive(Clone, Debug)]
pub(super) struct Engine {
    pub state: State,
    /// Whether to use the patterns that only abridge a few counting moves.
    pub abridges: bool,
    /// The inferences tried so far: a measure of time that needs no clock.
    pub work: u64,
    clue_patterns: Queue,
    line_patterns: Queue,
    arcs: Queue,
    colouring: Colouring,
    connectivity: Connectivity,
}

/// A time at which the rungs in use had nothing left to do.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rest {
    pub time: Time,
    held_back: bool,
    has_conflict: bool,
    depth: u32,
}

impl Engine {
    /// An engine for the puzzle's board, with no clues yet.
    pub fn blank(puzzle: &Puzzle) -> Self {
        let mesh = Mesh::new(puzzle);
        let queue = || Queue::new(mesh.hub_count());
        Self {
            abridges: false,
            work: 0,
            clue_patterns: queue(),
            line_patterns: queue(),
            arcs: queue(),
            colouring: Colouring::new(&mesh),
            connectivity: Connectivity::default(),
            state: State::new(mesh),
        }
    }

    pub fn add_clues(&mut self, puzzle: &Puzzle) {
        // The last to be added is the first to be looked at.
        for place in (0..self.state.mesh.face_count()).rev() {
            let face = self.state.mesh.face_order[place];
            if let Some(clue) = puzzle.clue(face).count() {
                self.state.add_clue(face, clue);
            }
        }
    }

    /// Looks again at whatever a small loop excused, which a new clue may have ruled out.
    pub fn reconsider(&mut self) {
        if std::mem::take(&mut self.state.held_back) {
            self.clue_patterns.read = 0;
        }
        // Only a path that is alone can close into a solution.
        if let &[first, second] = self.state.paths.ends() {
            for end in [first, second] {
                self.state.closing.push(self.state.mesh.hub(end), true);
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.state.conflict.is_some() || self.state.open_edges == 0
    }

    /// Makes one inference with the rungs up to `top`, if there is one.
    #[inline]
    pub fn infer(&mut self, top: u8) -> bool {
        let state = &mut self.state;
        self.work += 1;
        rules::finish_loop(state)
            || rules::count(state, self.abridges)
            || top >= 2 && rules::match_patterns(state, &mut self.clue_patterns, Shelf::Clues)
            || top >= 3 && rules::avoid_early_loop(state)
            || top >= 4 && rules::match_patterns(state, &mut self.line_patterns, Shelf::Lines)
            || top >= 5 && rules::carry_arcs(state, &mut self.arcs)
            || top >= 6 && self.colouring.compare_sides(state)
            || top >= 7 && self.colouring.relate(state)
            || top >= 8 && self.connectivity.infer(state, &mut self.work)
    }

    /// Infers until nothing is left, and says so, or until the trail reaches `limit`.
    pub fn settle(&mut self, top: u8, limit: Time) -> bool {
        while !self.is_over() && self.infer(top) {
            if self.state.now() >= limit {
                return false;
            }
        }
        true
    }

    pub fn rest(&self) -> Rest {
        let State { held_back, depth, conflict, .. } = self.state;
        Rest { time: self.state.now(), held_back, has_conflict: conflict.is_some(), depth }
    }

    pub fn suppose(&mut self, marks: &[(EdgeId, Mark)]) -> Rest {
        let rest = self.rest();
        self.state.depth += 1;
        self.state.give(marks.iter().copied());
        rest
    }

    pub fn rewind(&mut self, rest: Rest) {
        self.state.rewind(rest.time);
        self.state.conflict.take_if(|_| !rest.has_conflict);
        (self.state.held_back, self.state.depth) = (rest.held_back, rest.depth);
        for queue in [&mut self.clue_patterns, &mut self.line_patterns, &mut self.arcs] {
            queue.rewind(rest.time);
        }
        self.colouring.rewind(rest.time);
        self.connectivity.rewind();
    }
}
