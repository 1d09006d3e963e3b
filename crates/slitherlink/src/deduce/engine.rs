//! Makes one inference at a time, always from the lowest rung that has one.

use super::Rung;
use super::mesh::Mesh;
use super::queue::Queue;
use super::rules::{self, Colouring, Connectivity, Links, PatternSet, VariantRules};
use super::state::State;
use super::trail::Time;
use crate::{EdgeId, Mark, Puzzle};

/// Each rule only ever gains from more knowledge. So what the rungs up to any one can deduce does
/// not depend on the order of the work.
#[derive(Clone, Debug)]
pub(crate) struct Engine {
    pub state: State,
    /// Whether to use the patterns that are only shortcuts for a few counting moves.
    pub uses_shortcuts: bool,
    /// The inferences tried so far: a measure of time that needs no clock.
    pub work: u64,
    clue_patterns: Queue,
    line_patterns: Queue,
    arcs: Queue,
    colouring: Colouring,
    connectivity: Connectivity,
    links: Links,
    /// Made on first use.
    variant: Option<Box<VariantRules>>,
}

/// A state to go back to. It must be taken when the rungs in use have nothing left to do.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Checkpoint {
    pub time: Time,
    has_deferred_pattern: bool,
    has_conflict: bool,
    depth: u32,
}

impl Engine {
    /// An engine for the puzzle's board and stated rules, with no clues or given edges yet.
    pub fn blank(puzzle: &Puzzle) -> Self {
        let mut state = State::new(Mesh::new(puzzle));
        if !puzzle.is_plain() {
            state.add_rules(puzzle);
        }
        let queue = || Queue::new(state.mesh.hub_count());
        Self {
            uses_shortcuts: false,
            work: 0,
            clue_patterns: queue(),
            line_patterns: queue(),
            arcs: queue(),
            colouring: Colouring::new(&state.mesh),
            connectivity: Connectivity::default(),
            links: Links::default(),
            variant: None,
            state,
        }
    }

    /// Adds the clues and the given edges.
    pub fn add_clues(&mut self, puzzle: &Puzzle) {
        // The last to be added is the first to be looked at.
        for place in (0..self.state.mesh.face_count()).rev() {
            let face = self.state.mesh.face_order[place];
            if face < self.state.mesh.outside {
                self.state.show(face, puzzle.clue(face));
            }
        }
        if !puzzle.givens().is_empty() {
            let edges = self.state.mesh.edge_order.clone().into_iter().rev();
            self.state.give(edges.filter_map(|edge| Some((edge, puzzle.givens().mark(edge)?))));
        }
    }

    /// Retries the deductions that were put off because a small loop met all the clues. A new
    /// clue may have ruled that loop out.
    pub fn retry_deferred(&mut self) {
        if std::mem::take(&mut self.state.has_deferred_pattern) {
            self.clue_patterns.read = 0;
            self.variant.iter_mut().for_each(|rules| rules.restart());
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
    pub fn infer(&mut self, top: Rung) -> bool {
        let state = &mut self.state;
        self.work += 1;
        let mut by_variant =
            |state: &mut State, infer: fn(&mut VariantRules, &mut State) -> bool| {
                let new = || Box::new(VariantRules::new(&state.mesh));
                state.variant.is_some() && infer(self.variant.get_or_insert_with(new), state)
            };
        rules::finish_loop(state)
            || rules::count(state, self.uses_shortcuts)
            || rules::take_only_loop(state)
            || top >= Rung::CluePatterns && by_variant(state, VariantRules::count)
            || top >= Rung::CluePatterns
                && rules::match_patterns(state, &mut self.clue_patterns, PatternSet::Clues)
            || top >= Rung::EarlyLoop && rules::avoid_early_loop(state)
            || top >= Rung::EarlyLoop && by_variant(state, VariantRules::find_clash)
            || top >= Rung::LinePatterns
                && rules::match_patterns(state, &mut self.line_patterns, PatternSet::Lines)
            || top >= Rung::LinePatterns && by_variant(state, VariantRules::try_ways_past)
            || top >= Rung::Arcs && rules::carry_arcs(state, &mut self.arcs)
            || top >= Rung::InsideOutside && self.colouring.compare_sides(state)
            || top >= Rung::RelativeColours && self.colouring.relate(state)
            || top >= Rung::Connectivity
                && (self.links.apply_found(state)
                    || self.connectivity.infer(state, &mut self.work)
                    || self.links.infer(state, &mut self.work)
                    || self.connectivity.look_closer(state, &mut self.work))
    }

    /// Infers until nothing is left, and says so, or until the trail reaches `limit`.
    pub fn settle(&mut self, top: Rung, limit: Time) -> bool {
        while !self.is_over() && self.infer(top) {
            if self.state.now() >= limit {
                return false;
            }
        }
        true
    }

    pub fn checkpoint(&self) -> Checkpoint {
        let State { has_deferred_pattern, depth, conflict, .. } = self.state;
        Checkpoint {
            time: self.state.now(),
            has_deferred_pattern,
            has_conflict: conflict.is_some(),
            depth,
        }
    }

    pub fn suppose(&mut self, marks: &[(EdgeId, Mark)]) -> Checkpoint {
        let checkpoint = self.checkpoint();
        self.state.depth += 1;
        self.state.give(marks.iter().copied());
        checkpoint
    }

    pub fn rewind(&mut self, checkpoint: Checkpoint) {
        self.state.rewind(checkpoint.time);
        self.state.conflict.take_if(|_| !checkpoint.has_conflict);
        (self.state.has_deferred_pattern, self.state.depth) =
            (checkpoint.has_deferred_pattern, checkpoint.depth);
        for queue in [&mut self.clue_patterns, &mut self.line_patterns, &mut self.arcs] {
            queue.rewind(checkpoint.time);
        }
        self.colouring.rewind(checkpoint.time);
        self.connectivity.rewind();
        self.links.rewind();
        self.variant.iter_mut().for_each(|rules| rules.rewind(checkpoint.time));
    }
}
