//! Rungs 6 and 7: every face is inside or outside the loop, and a line parts the two.

use std::collections::VecDeque;

use super::arcs::wake_rings;
use super::ring::{Colour, LONGEST, Ring, face_at};
use crate::deduce::mesh::{Hub, Mesh};
use crate::deduce::queue::Queue;
use crate::deduce::state::State;
use crate::deduce::trail::{Change, Conflict, NEVER, Reason, Time};
use crate::{EdgeId, FaceId, Mark};

#[derive(Clone, Debug)]
pub struct Colouring {
    /// Edges whose two faces have come into one class.
    decided: VecDeque<EdgeId>,
    rings: Queue,
}

impl Colouring {
    pub fn new(mesh: &Mesh) -> Self {
        Self { decided: VecDeque::new(), rings: Queue::new(mesh.hub_count()) }
    }

    pub fn rewind(&mut self, time: Time) {
        self.decided.clear();
        self.rings.rewind(time);
    }

    /// Rung 6: decides an edge from the colours beside it.
    pub fn compare_sides(&mut self, state: &mut State) -> bool {
        while let Some(event) = state.trail.get(state.classes.read) {
            let time = state.classes.read;
            state.classes.read += 1;
            let (faces, differ) = match event.change {
                Change::Edge(edge, mark) => (state.mesh.edges[edge].faces, mark == Mark::Line),
                Change::Colours { faces, differ } => (faces, differ),
                _ => continue,
            };
            let [(a, a_differs), (b, b_differs)] = faces.map(|face| state.classes.find(face));
            let roots_differ = differ ^ a_differs ^ b_differs;
            if a != b {
                let (light, heavy) = state.classes.by_weight(a, b);
                self.wake_between(state, light, heavy);
                state.classes.merge(light, heavy, roots_differ, time);
            } else if roots_differ {
                state.fail(Conflict::Parity(time));
                return true;
            }
        }
        while let Some(edge) = self.decided.pop_front() {
            if state.is_open(edge) {
                let differ = state.classes.differ_at(state.mesh.edges[edge].faces, NEVER as Time);
                state.because(Reason::Parity);
                state.set(edge, if differ == Some(true) { Mark::Line } else { Mark::Cross });
                return true;
            }
        }
        false
    }

    /// Queues what may see both of two classes that are about to merge.
    fn wake_between(&mut self, state: &State, light: FaceId, heavy: FaceId) {
        let mesh = &state.mesh;
        let at_front = state.depth == 0;
        for face in state.classes.members(light).filter(|&face| state.tallies[face.into()].open > 0)
        {
            if state.limits_sides(face) {
                self.rings.push(face.into(), false);
            }
            for slot in mesh.sides(face) {
                let dot = mesh.hub(mesh.darts[slot.corner].dot);
                if state.tallies[dot].open > 0 {
                    self.rings.push(dot, false);
                }
                if state.is_open(slot.edge) {
                    let other = mesh.beyond(slot.edge, face);
                    match state.classes.find(other).0 == heavy {
                        true if at_front => self.decided.push_front(slot.edge),
                        true => self.decided.push_back(slot.edge),
                        false if state.limits_sides(other) => self.rings.push(other.into(), false),
                        false => {}
                    }
                }
            }
        }
    }

    /// Rung 7: weighs the colours round one clue or dot.
    pub fn relate(&mut self, state: &mut State) -> bool {
        wake_rings(state, &mut self.rings, true);
        while let Some(hub) = self.rings.pop() {
            let start = state.now();
            relate_round(state, hub);
            if state.now() > start || state.conflict.is_some() {
                return true;
            }
        }
        false
    }
}

fn relate_round(state: &mut State, hub: Hub) {
    let Some(mut ring) = Ring::round(state, hub) else { return };
    let fixed = state.mesh.face_of(hub).unwrap_or_else(|| face_at(&state.mesh, hub, 0));
    // For each unknown: the face whose colour it is, and where that stands in its class.
    let mut unknowns = [(fixed, state.classes.find(fixed)); LONGEST + 1];
    for place in 0..ring.length {
        let face = face_at(&state.mesh, hub, place);
        let (root, differs) = state.classes.find(face);
        let known = unknowns[..=ring.unknowns].iter().position(|(_, class)| class.0 == root);
        ring.colours[place] = match known {
            Some(unknown) => {
                Colour { unknown: unknown as u8, flipped: differs != unknowns[unknown].1.1 }
            }
            None => {
                unknowns[ring.unknowns + 1] = (face, (root, differs));
                ring.new_unknown()
            }
        };
    }
    let Some(findings) = ring.apply(state, hub, true) else { return };
    for (own, tie) in findings.ties.iter().enumerate().take(ring.unknowns + 1) {
        let other = usize::from(tie.unknown);
        if other != own {
            state.tie_colours([unknowns[other].0, unknowns[own].0], tie.flipped);
        }
    }
}
