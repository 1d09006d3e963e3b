//! Rung 8: finds the figures in which open edges would link dots that are joined already.
//!
//! Lines join dots, and so does a 3: wherever its gap is, its lines pass all of its corners. This
//! module only spots a figure. [`Link::circuit`] says what loop it would close.

use std::collections::HashSet;

use super::circuit::{exit, is_three, joins, pocket, way};
use crate::deduce::ArcMark;
use crate::deduce::mesh::{DartId, Per};
use crate::deduce::state::State;
use crate::deduce::trail::{Link, Reason};
use crate::{DotId, Mark};

/// A look at the board costs about as much as one local inference for this many edges.
pub(super) const EDGES_PER_INFERENCE: usize = 8;

#[derive(Clone, Debug, Default)]
pub struct Links {
    /// The figures from the last look at the board, the plainest last.
    found: Vec<Link>,
}

impl Links {
    pub fn rewind(&mut self) {
        self.found.clear();
    }

    /// Draws what one figure from the last look gives, if any of it is new.
    pub fn apply_found(&mut self, state: &mut State) -> bool {
        std::iter::from_fn(|| self.found.pop()).any(|link| apply(state, link))
    }

    /// Looks at the board, and adds the cost to `work`. The easier rungs must have nothing to do.
    pub fn infer(&mut self, state: &mut State, work: &mut u64) -> bool {
        *work += (state.mesh.edge_count() / EDGES_PER_INFERENCE) as u64;
        let (mesh, parts) = (&state.mesh, joined_parts(state));
        let mut seen = HashSet::new();
        for slot in mesh.face_order.iter().flat_map(|&face| mesh.sides(face)) {
            if state.is_open(slot.edge) {
                self.spot(state, slot.corner, &parts, &mut seen);
            }
        }
        self.found.sort_by_key(|link| match link {
            Link::ThreeAsPath(_) => 0,
            Link::Pocket(_) => 1,
            Link::OddSide(_) => 2,
            Link::Corner(_) => 3,
        });
        self.found.reverse();
        self.apply_found(state)
    }

    /// Notes the figures that may start at a dart, whose edge is open.
    fn spot(
        &mut self,
        state: &State,
        id: DartId,
        parts: &Per<DotId, Option<DotId>>,
        seen: &mut HashSet<DotId>,
    ) {
        let (mesh, now) = (&state.mesh, state.now());
        let (dart, part) = (mesh.darts[id], |dot| parts[dot].unwrap_or(dot));
        let reach = |dot, edge| way(state, dot, edge, now).last().map_or(dot, |(_, far)| far);
        let (before, far) = (mesh.darts[dart.previous].edge, reach(dart.dot, dart.edge));
        if parts[dart.dot].is_some() {
            let is_own = |dot| parts[dot] == parts[dart.dot];
            if is_own(far) && !joins(state, dart.edge, now) {
                self.found.push(Link::ThreeAsPath(id));
            } else if pocket(state, id, now, seen, is_own).is_some() {
                self.found.push(Link::Pocket(id));
            }
        } else if dart.face < mesh.outside
            && state.is_open(before)
            && state.arcs[id].0 & !(ArcMark::AtMostOne as u8) != 0
            && part(reach(dart.dot, before)) == part(far)
        {
            self.found.push(Link::Corner(id));
        }
        if state.clues[dart.face] == Some(1) || is_three(state, dart.face, now) {
            let exits = [id, dart.next].map(|at| (mesh.darts[at].dot, exit(state, at, now)));
            let [a, b] = exits.map(|(dot, edge)| edge.map_or(dot, |edge| reach(dot, edge)));
            let count = exits.iter().filter(|exit| exit.1.is_some()).count();
            let needed = if state.clues[dart.face] == Some(1) { 1 } else { 2 };
            if count >= needed && (part(a) == part(b) || a == exits[1].0 || b == exits[0].0) {
                self.found.push(Link::OddSide(id));
            }
        }
    }
}

/// For each dot that a line or a 3 reaches, one dot that stands for all that it is joined to.
pub fn joined_parts(state: &State) -> Per<DotId, Option<DotId>> {
    let (mesh, now) = (&state.mesh, state.now());
    let (mut parts, mut pending) = (Per::new(mesh.dot_count, None), Vec::new());
    for first in (0..mesh.dot_count).map(DotId::new) {
        pending.extend(parts[first].is_none().then_some(first));
        while let Some(dot) = pending.pop() {
            for slot in mesh.spokes(dot) {
                let far = mesh.far_end(slot.edge, dot);
                if parts[far].is_none() && joins(state, slot.edge, now) {
                    parts[far] = Some(first);
                    pending.push(far);
                }
            }
        }
    }
    parts
}

fn apply(state: &mut State, link: Link) -> bool {
    let (dart, now) = (state.mesh.darts[link.dart()], state.now());
    let Some(circuit) = link.circuit(state, now) else { return false };
    state.because(Reason::Link(link));
    match link {
        Link::ThreeAsPath(_) | Link::Pocket(_) => {
            circuit.closers.into_iter().for_each(|edge| state.set(edge, Mark::Cross))
        }
        Link::OddSide(_) => state.set(dart.edge, Mark::line_if(state.clues[dart.face] != Some(1))),
        // Any arc that this replaces comes back, made stronger, from the ring that gave it.
        Link::Corner(corner) if state.arcs[corner].0 & !(ArcMark::AtMostOne as u8) != 0 => {
            state.set_arc(corner, ArcMark::AtMostOne as u8)
        }
        Link::Corner(_) => {}
    }
    state.now() > now
}
