//! Rung 1: a clue has its number of lines, and a dot has none or two.

use super::patterns;
use super::shapes::PatternSet;
use crate::Mark;
use crate::deduce::mesh::Hub;
use crate::deduce::state::State;
use crate::deduce::trail::Reason;

pub fn count(state: &mut State, uses_shortcuts: bool) -> bool {
    while let Some(hub) = state.counting.pop() {
        if state.tallies[hub].open == 0 {
            continue;
        }
        if uses_shortcuts
            && state.depth == 0
            && let Some(face) = state.mesh.face_of(hub).filter(|_| needs_lines(state, hub))
            && patterns::match_at(state, face, PatternSet::Shortcuts)
        {
            state.counting.push(hub, true);
        } else {
            finish(state, hub);
        }
        return true;
    }
    false
}

/// Marks the open edges of a hub at which counting decides them.
#[inline]
pub fn finish(state: &mut State, hub: Hub) {
    let mark = Mark::line_if(needs_lines(state, hub));
    state.because(Reason::Count(hub));
    for slot in state.mesh.span(hub) {
        state.set(state.mesh.slots[slot].edge, mark);
    }
}

#[inline]
fn needs_lines(state: &State, hub: Hub) -> bool {
    let lines = state.tallies[hub].lines;
    match state.mesh.face_of(hub) {
        Some(face) => state.clues[face].is_some_and(|clue| u32::from(clue) > lines),
        None => lines == 1 || lines == 0 && state.visit(state.mesh.dot_of(hub)).is_some(),
    }
}
