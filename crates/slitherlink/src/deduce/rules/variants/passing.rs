//! Tries every way for the loop to pass a number that counts corners or visits.
//!
//! A way chooses the face's sides, and how many outer edges each corner takes. It is built corner by
//! corner, with a bit for each total so far.

use super::corners::{corner_measure, mark_outer_edges, outer_edges};
use super::{fail, is_face_loop_barred};
use crate::deduce::rules::ring::LONGEST;
use crate::deduce::state::State;
use crate::deduce::trail::{Basis, Reason};
use crate::{DotId, EdgeId, FaceId, Mark, Measure};

/// A corner, and the side that leaves it.
#[derive(Clone, Copy, Debug, Default)]
struct Corner {
    side: Option<Mark>,
    /// The fewest and the most of its outer edges that can be lines.
    outer: [usize; 2],
    is_visited: bool,
}

/// What the ways do at a corner: a bit for each mark of its side, and for each count of outer lines.
#[derive(Clone, Copy, Debug, Default)]
struct Choices {
    side: u8,
    outer: u8,
    can_skip: bool,
}

/// What every way does at a corner.
#[derive(Clone, Copy, Debug, Default)]
pub struct Finding {
    pub side: Option<Mark>,
    /// The mark of the outer edges that were taken as open.
    pub outer: Option<Mark>,
    pub is_visited: bool,
}

/// The last side: a cross, a line after some cross, or a line with none before it.
const CROSS: usize = 0;
const LINE: usize = 1;
const ALL_LINES: usize = 2;

/// What every way past a face does, given only these marks and visits. `None` if there is no way.
pub fn findings(
    state: &State,
    face: FaceId,
    mark: impl Fn(EdgeId) -> Option<Mark>,
    is_visited: impl Fn(DotId) -> bool,
    may_go_round: bool,
) -> Option<[Finding; LONGEST]> {
    let (mesh, sides) = (&state.mesh, state.mesh.sides(face));
    let (measure, allowed) = corner_measure(state, face).expect("it counts corners or visits");
    let mut corners = [Corner::default(); LONGEST];
    for (corner, slot) in corners.iter_mut().zip(sides) {
        let dot = mesh.darts[slot.corner].dot;
        let outer = || outer_edges(mesh, face, dot).map(&mark);
        let least = outer().filter(|&it| it == Some(Mark::Line)).count();
        let most = outer().filter(|&it| it != Some(Mark::Cross)).count();
        *corner =
            Corner { side: mark(slot.edge), outer: [least, most], is_visited: is_visited(dot) };
    }
    let corners = &corners[..sides.len()];
    let totals: u32 = allowed.iter().filter_map(|value| 1_u32.checked_shl(value.into())).sum();
    let round = if measure == Measure::Visits { 1 } else { sides.len() };
    let if_all_lines = if may_go_round && allowed.contains(round) { u32::MAX } else { 0 };
    let mut choices = [Choices::default(); LONGEST];
    for (first, ends) in [(CROSS, [totals, 0, 0]), (ALL_LINES, [0, totals, if_all_lines])] {
        add_choices(corners, measure, first, ends, &mut choices);
    }
    let mut findings = [Finding::default(); LONGEST];
    for ((finding, corner), choices) in findings.iter_mut().zip(corners).zip(choices) {
        let only = |count: usize| count <= 2 && choices.outer == 1 << count;
        finding.side = choices.side.is_power_of_two().then(|| Mark::line_if(choices.side == 0b10));
        finding.outer = corner.outer.into_iter().position(only).map(|it| Mark::line_if(it == 1));
        finding.is_visited = !choices.can_skip;
    }
    (choices[0].side != 0).then_some(findings)
}

/// Adds the ways that start after the side `first`, and end with one of the totals in `ends`.
fn add_choices(
    corners: &[Corner],
    measure: Measure,
    first: usize,
    ends: [u32; 3],
    choices: &mut [Choices; LONGEST],
) {
    // Each move has the last side, the next, the outer lines, and what it adds to the total.
    let moves = |corner: Corner| {
        let pairs = [CROSS, LINE, ALL_LINES].into_iter().flat_map(|last| [(last, 0), (last, 1)]);
        let all = pairs.flat_map(|(last, side)| [(last, side, 0), (last, side, 2)]);
        all.filter_map(move |(last, side, lines): (usize, usize, usize)| {
            let outer = lines.checked_sub(usize::from(last != CROSS) + side)?;
            let fits = corner.side.is_none_or(|mark| mark == Mark::line_if(side == 1))
                && (corner.outer[0]..=corner.outer[1]).contains(&outer)
                && (lines == 2 || !corner.is_visited);
            let gain = lines / 2 - if measure == Measure::Visits { side } else { 0 };
            fits.then_some((last, side * last.max(LINE), outer, gain))
        })
    };
    let mut can_finish = [[0; 3]; LONGEST + 1];
    can_finish[corners.len()] = ends;
    for (place, &corner) in corners.iter().enumerate().rev() {
        for (last, next, _, gain) in moves(corner) {
            can_finish[place][last] |= can_finish[place + 1][next] >> gain;
        }
    }
    let mut reached = [0_u32; 3];
    reached[first] = 1;
    for (place, &corner) in corners.iter().enumerate() {
        let before = std::mem::take(&mut reached);
        for (last, next, outer, gain) in moves(corner) {
            let totals = before[last] << gain & can_finish[place + 1][next];
            if totals != 0 {
                reached[next] |= totals;
                choices[place].side |= 1 << usize::from(next != CROSS);
                choices[place].outer |= 1 << outer;
                choices[place].can_skip |= (last, next, outer) == (CROSS, CROSS, 0);
            }
        }
    }
}

pub fn by_crosses(state: &mut State, face: FaceId) {
    apply(state, face, false);
}

pub fn by_all(state: &mut State, face: FaceId) {
    apply(state, face, true);
}

fn apply(state: &mut State, face: FaceId, with_lines: bool) {
    let sides = state.mesh.sides(face).len();
    let Some((measure, allowed)) = corner_measure(state, face) else { return };
    if sides > LONGEST || state.mesh.corners(face).all(|dot| state.at_dot(dot).open == 0) {
        return;
    }
    let tally = state.tallies[face.into()];
    let may_go_round = (tally.lines + tally.open) as usize == sides
        && allowed.contains(if measure == Measure::Visits { 1 } else { sides })
        && !is_face_loop_barred(state, face);
    let mark = |edge| state.marks[edge].filter(|&mark| with_lines || mark == Mark::Cross);
    let is_visited = |dot| with_lines && state.visit(dot).is_some();
    let (basis, start) = (Basis::Passing { face, with_lines }, state.now());
    let Some(findings) = findings(state, face, mark, is_visited, may_go_round) else {
        return fail(state, basis);
    };
    state.because(Reason::Variant(basis));
    let slots = state.mesh.span(face.into()).zip(findings);
    let dot = |state: &State, slot: usize| state.mesh.darts[state.mesh.slots[slot].corner].dot;
    for (slot, finding) in slots.clone() {
        if let Some(mark) = finding.side {
            state.set(state.mesh.slots[slot].edge, mark);
        }
        if let Some(mark) = finding.outer {
            mark_outer_edges(state, face, dot(state, slot), mark);
        }
    }
    // An inference gives marks or notes, and never both.
    if state.now() == start {
        for (slot, _) in slots.filter(|(_, finding)| finding.is_visited) {
            state.set_visited(dot(state, slot));
        }
    }
}
