//! Rung 3: there is one loop, so none may close unless it solves the puzzle.

use crate::deduce::state::State;
use crate::deduce::trail::{Reason, Time};
use crate::{DotId, EdgeId, Mark};

const LONGEST_CORRIDOR: usize = 48;

/// Crosses every open edge once the loop is closed.
#[inline]
pub fn finish_loop(state: &mut State) -> bool {
    let Some((edge, length)) = state.closed else { return false };
    state.because(Reason::LoopClosed { edge, length });
    for place in 0..state.mesh.edge_count() {
        state.set(state.mesh.edge_order[place], Mark::Cross);
    }
    true
}

/// Draws the open edges if they make just one loop, and no clue or line has asked for it.
#[inline]
pub fn take_only_loop(state: &mut State) -> bool {
    if state.lines > 0 || !state.positive_clues.is_empty() {
        return false;
    }
    let mesh = &state.mesh;
    let Some(&first) = mesh.edge_order.iter().find(|&&edge| state.is_open(edge)) else {
        return false;
    };
    let (mut edge, mut dot, mut length) = (first, mesh.edges[first].dots[0], 0);
    while length == 0 || edge != first {
        let ways = mesh.spokes(dot).iter().map(|slot| slot.edge);
        let mut ways = ways.filter(|&way| way != edge && state.is_open(way));
        let (Some(way), None) = (ways.next(), ways.next()) else { return false };
        (edge, dot, length) = (way, mesh.far_end(way, dot), length + 1);
    }
    if length < state.open_edges {
        return false;
    }
    state.because(Reason::OnlyLoop);
    for place in 0..state.mesh.edge_count() {
        state.set(state.mesh.edge_order[place], Mark::Line);
    }
    true
}

pub fn avoid_early_loop(state: &mut State) -> bool {
    while let Some(hub) = state.closing.pop() {
        let dot = state.mesh.dot_of(hub);
        for slot in state.mesh.span(hub) {
            let edge = state.mesh.slots[slot].edge;
            if !state.is_open(edge) {
                continue;
            }
            let (last, far) = corridor(state, dot, edge, state.now()).last().unwrap_or((edge, dot));
            let tally = state.tallies[hub];
            let start = match (tally.lines, tally.open) {
                (1, _) if state.paths.mate(dot) == far => (dot, edge),
                // The dot is part-way along a corridor, so look back from where that ends.
                (0, 2) if state.at_dot(far).lines == 1 => (far, last),
                _ => continue,
            };
            if cross_if_closing(state, start) {
                state.closing.push(hub, true);
                return true;
            }
        }
    }
    false
}

fn cross_if_closing(state: &mut State, (end, edge): (DotId, EdgeId)) -> bool {
    let (mut closers, mut count, mut far) = ([edge; LONGEST_CORRIDOR], 0, end);
    for (closer, dot) in corridor(state, end, edge, state.now()) {
        (closers[count], far) = (closer, dot);
        count += 1;
    }
    if far != state.paths.mate(end) {
        return false;
    }
    let Some(witness) = state.witness_against_closing(end, &closers[..count]) else {
        return false;
    };
    let length = state.paths.length(end) + count as u32;
    state.because(Reason::EarlyLoop { end, length, witness });
    closers[..count].iter().for_each(|&closer| state.set(closer, Mark::Cross));
    true
}

/// The open edge from a dot, and those after it for as long as there is just one way on, each with
/// the dot that it reaches.
pub fn corridor(
    state: &State,
    from: DotId,
    edge: EdgeId,
    time: Time,
) -> impl Iterator<Item = (EdgeId, DotId)> {
    let onward = move |&(edge, dot): &(EdgeId, DotId)| {
        let spokes = state.mesh.spokes(dot).iter().map(|slot| slot.edge);
        let mut ways =
            spokes.filter(|&way| way != edge && state.mark_at(way, time) != Some(Mark::Cross));
        let way = ways.next().filter(|&way| state.mark_at(way, time).is_none())?;
        ways.next().is_none().then(|| (way, state.mesh.far_end(way, dot)))
    };
    std::iter::successors(Some((edge, state.mesh.far_end(edge, from))), onward)
        .take(LONGEST_CORRIDOR)
}
