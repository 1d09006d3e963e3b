//! Rung 8: what one side of a clue would do to the clue's own corners, and to what lies next to them.
//!
//! Counting is confined to one clue, one cell next to it, and their corners. From there a mark
//! passes only through dots with just two edges left, where one edge settles the other. The bounds
//! are fixed by the board, so more knowledge never makes a trial find less.

use std::cmp::Reverse;

use super::counting::finish;
use crate::deduce::mesh::{Hub, Per, Slot};
use crate::deduce::state::State;
use crate::deduce::trail::{Reason, Time, Trial};
use crate::{EdgeId, FaceId, Mark};

/// A mark is followed along at most this many edges.
const MOST_EDGES: usize = 64;

#[derive(Clone, Debug, Default)]
pub struct LookAhead {
    /// Trials that fail, the simplest last. They go on failing as more is known.
    found: Vec<Trial>,
}

impl LookAhead {
    pub fn clear(&mut self) {
        self.found.clear();
    }

    /// The easier rungs must have nothing left to do.
    pub fn infer(&mut self, state: &mut State) -> bool {
        self.apply_found(state) || {
            self.scan(state);
            self.apply_found(state)
        }
    }

    fn apply_found(&mut self, state: &mut State) -> bool {
        while let Some(Trial { edge, mark, .. }) = self.found.pop() {
            // Later marks may have made a simpler trial enough.
            if state.is_open(edge)
                && let Some((_, trial)) = simplest_failure(state, edge, mark)
            {
                state.because(Reason::LookAhead(trial));
                state.set(edge, Mark::line_if(mark == Mark::Cross));
                return true;
            }
        }
        false
    }

    fn scan(&mut self, state: &mut State) {
        let (start, mut found) = (state.now(), Vec::new());
        let mut is_harmless = Per::new(state.mesh.edge_count(), [false; 2]);
        for place in 0..state.mesh.edge_count() {
            let edge = state.mesh.edge_order[place];
            for mark in [Mark::Line, Mark::Cross] {
                if !state.is_open(edge) || is_harmless[edge][mark as usize] {
                    continue;
                }
                // If all of counting finds no fault with a mark, none is found with what follows.
                let stands = count_from(state, (edge, mark), |_, _| true);
                for event in state.trail[start..].iter().filter(|_| stands) {
                    if let Some((edge, mark)) = event.change.mark() {
                        is_harmless[edge][mark as usize] = true;
                    }
                }
                take_back(state, start);
                if !stands {
                    found.extend(simplest_failure(state, edge, mark));
                }
            }
        }
        found.sort_by_key(|&(size, _)| Reverse(size));
        self.found.extend(found.into_iter().map(|(_, trial)| trial));
    }
}

/// The trial of a mark that fails with the fewest cells, after their number and that of its marks.
fn simplest_failure(state: &mut State, edge: EdgeId, mark: Mark) -> Option<([usize; 2], Trial)> {
    let (start, mesh) = (state.now(), &state.mesh);
    let own = mesh.edges[edge].faces.into_iter().filter(|&face| state.is_live_clue(face));
    let mut choices = vec![[None; 2]];
    choices.extend(own.clone().map(|face| [Some(face), None]));
    for face in own {
        let corners =
            mesh.sides(face).iter().flat_map(|slot| mesh.spokes(mesh.darts[slot.corner].dot));
        for other in corners.map(|slot| mesh.darts[slot.corner].face) {
            let pair = [Some(face), Some(other)];
            let is_beside = |slot: &Slot| mesh.beyond(slot.edge, face) == other;
            let matters = state.is_live_clue(other) || mesh.sides(face).iter().any(is_beside);
            if other != face && other != mesh.outside && matters && !choices.contains(&pair) {
                choices.push(pair);
            }
        }
    }
    choices.into_iter().find_map(|cells| {
        let trial = Trial { edge, mark, cells };
        trial.follow(state);
        let size = [cells.iter().flatten().count(), state.now() - start];
        let fails = state.conflict.is_some();
        take_back(state, start);
        fails.then_some((size, trial))
    })
}

impl Trial {
    /// Supposes the mark, and draws what it forces.
    pub fn follow(self, state: &mut State) {
        let start = state.now();
        let is_own = |face: FaceId| self.cells.contains(&Some(face));
        count_from(state, (self.edge, self.mark), |state, hub| {
            let (mesh, ring) = (&state.mesh, state.mesh.ring(hub));
            let was_open = |slot: &&Slot| state.mark_at(slot.edge, start).is_none();
            let is_corner = || ring.iter().any(|slot| is_own(mesh.darts[slot.corner].face));
            match mesh.face_of(hub) {
                Some(face) => is_own(face),
                None => ring.iter().filter(was_open).count() == 2 || is_corner(),
            }
        });
    }
}

/// Supposes a mark and counts at the hubs that may be used. Says whether that ended in no conflict.
fn count_from(
    state: &mut State,
    guess: (EdgeId, Mark),
    may_use: impl Fn(&State, Hub) -> bool,
) -> bool {
    let limit = state.now() + MOST_EDGES;
    state.depth += 1;
    state.give([guess].into_iter());
    while state.conflict.is_none() && state.now() < limit {
        let Some(hub) = state.counting.pop() else { return true };
        if state.tallies[hub].open > 0 && may_use(state, hub) {
            finish(state, hub);
        }
    }
    false
}

fn take_back(state: &mut State, time: Time) {
    state.rewind(time);
    state.conflict = None;
    state.depth -= 1;
}
