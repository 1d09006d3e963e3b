//! Rung 1: a clue has its number of lines, and a dot has none or two.

use super::patterns;
use super::shapes::PatternSet;
use crate::Mark;
use crate::deduce::state::{State, Tally};
use crate::deduce::trail::Reason;

pub fn count(state: &mut State, uses_shortcuts: bool) -> bool {
    while let Some(hub) = state.counting.pop() {
        let Tally { lines, open } = state.tallies[hub];
        if open == 0 {
            continue;
        }
        let face = state.mesh.face_of(hub);
        let needs_lines = match face {
            Some(face) => state.clues[face].is_some_and(|clue| u32::from(clue) > lines),
            None => lines == 1,
        };
        if let Some(face) = face.filter(|_| uses_shortcuts && needs_lines && state.depth == 0)
            && patterns::match_at(state, face, PatternSet::Shortcuts)
        {
            state.counting.push(hub, true);
            return true;
        }
        state.because(Reason::Count(hub));
        for slot in state.mesh.span(hub) {
            state.set(state.mesh.slots[slot].edge, Mark::line_if(needs_lines));
        }
        return true;
    }
    false
}
