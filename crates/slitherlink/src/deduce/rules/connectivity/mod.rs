//! Rung 8: the loop is in one piece, and so are its inside and its outside.
//!
//! This rung alone looks at the whole board. It runs only when all the others are stuck, and keeps
//! everything that one look finds, since a cut stays a cut.

mod groups;
mod passes;

use super::links::EDGES_PER_INFERENCE;
use crate::deduce::flood::flood;
use crate::deduce::mesh::{Hub, Mesh, Per};
use crate::deduce::state::State;
use crate::deduce::trail::{Conflict, Cut, Reason, Time};
use crate::{DotId, EdgeId, FaceId, Mark};

/// A closer look searches the board once for each path, so a board with more edges gets none.
const MOST_EDGES: usize = 1000;

#[derive(Clone, Debug, Default)]
pub struct Connectivity {
    found: Vec<Cut>,
    /// Made on first use.
    scratch: Option<Scratch>,
}

/// A hub's place in a depth-first search.
#[derive(Clone, Copy, Debug, Default)]
struct Visit {
    /// Counts from 1, so 0 is a hub not reached.
    number: u32,
    /// The least number that one step back from its subtree reaches.
    low: u32,
    /// The last number in its subtree.
    last: u32,
    /// The edge that it was reached by.
    by: Option<EdgeId>,
}

#[derive(Clone, Debug)]
struct Scratch {
    visits: Per<Hub, Visit>,
    /// The hubs as they were reached.
    order: Vec<Hub>,
    stack: Vec<(Hub, usize)>,
    /// The numbers of the hubs that must be joined, rising.
    needed: Vec<u32>,
    /// For each face, whether it is inside.
    inside: Per<FaceId, Option<bool>>,
    /// For each face, the number of the area that crosses join it to.
    areas: Per<FaceId, u32>,
    pending: Vec<FaceId>,
    /// The open edges, after the areas that they part and their place in the reading.
    crossings: Vec<([u32; 2], usize)>,
}

impl Connectivity {
    pub fn rewind(&mut self) {
        self.found.clear();
    }

    /// Adds the cost of any look at the board to `work`.
    pub fn infer(&mut self, state: &mut State, work: &mut u64) -> bool {
        if self.apply_found(state) {
            return true;
        }
        *work += (state.mesh.edge_count() / EDGES_PER_INFERENCE) as u64;
        let scratch = self.scratch.get_or_insert_with(|| Scratch::new(&state.mesh));
        scratch.find_loop_cuts(state, &mut self.found);
        for &face in &state.mesh.face_order {
            scratch.inside[face] = state.classes.differ_at([face, state.mesh.outside], state.now());
        }
        for inside in [true, false] {
            scratch.find_colour_cuts(state, inside, &mut self.found);
        }
        self.found.reverse();
        self.apply_found(state)
    }

    /// Looks for the cuts that take many searches to find. [`Self::infer`] must have found none.
    pub fn look_closer(&mut self, state: &mut State, work: &mut u64) -> bool {
        let edges = state.mesh.edge_count();
        let Some(scratch) = self.scratch.as_mut().filter(|_| edges <= MOST_EDGES) else {
            return false;
        };
        let searches = scratch.find_passes(state, &mut self.found);
        let faces = groups::find_group_cuts(state, &mut self.found);
        // A search costs about a quarter of a look.
        *work += ((searches * edges / 4 + faces / 2) / EDGES_PER_INFERENCE) as u64;
        self.found.reverse();
        self.apply_found(state)
    }

    fn apply_found(&mut self, state: &mut State) -> bool {
        let start = state.now();
        while state.now() == start && state.conflict.is_none() {
            let Some(cut) = self.found.pop() else { return false };
            apply(state, cut);
        }
        true
    }
}

fn apply(state: &mut State, cut: Cut) {
    let now = state.now();
    state.because(Reason::Connectivity(cut));
    match cut {
        Cut::Link { link: face, parts: [_, root] } | Cut::Pocket { parts: [face, root] } => {
            let (anchor, is_unlike) = colour_of(state, root, now);
            let is_pocket = matches!(cut, Cut::Pocket { .. });
            match state.classes.differ_at([face, root], now) {
                None => state.tie_colours([face, anchor], is_unlike != is_pocket),
                Some(false) if is_pocket => state.fail(Conflict::Connectivity(cut)),
                Some(_) => {}
            }
        }
        Cut::Pass { edge, gate } => {
            if state.is_open(edge) && gate.shores(state, edge, now).is_some() {
                state.set(edge, Mark::Line);
            }
        }
        Cut::Bottleneck { edges, .. } => {
            edges.into_iter().for_each(|edge| state.set(edge, Mark::Line))
        }
        Cut::Island { edge, .. } => match state.marks[edge] {
            Some(Mark::Line) => state.fail(Conflict::Connectivity(cut)),
            _ => state.set(edge, Mark::Cross),
        },
    }
}

impl Scratch {
    fn new(mesh: &Mesh) -> Self {
        Self {
            visits: Per::new(mesh.hub_count(), Visit::default()),
            order: Vec::new(),
            stack: Vec::new(),
            needed: Vec::new(),
            inside: Per::new(mesh.face_count(), None),
            areas: Per::new(mesh.face_count(), 0),
            pending: Vec::new(),
            crossings: Vec::new(),
        }
    }

    /// Searches from `root`; `step` gives the hub that an edge leads to, if it may be taken.
    fn search(&mut self, mesh: &Mesh, root: Hub, step: impl Fn(&Self, Hub, EdgeId) -> Option<Hub>) {
        self.order.drain(..).for_each(|hub| self.visits[hub] = Visit::default());
        self.enter(mesh, root, None);
        while let Some((hub, slot)) = self.stack.last_mut() {
            let (hub, place) = (*hub, *slot);
            *slot += 1;
            if place == mesh.span(hub).end {
                self.stack.pop();
                self.visits[hub].last = self.order.len() as u32;
                if let Some(&(parent, _)) = self.stack.last() {
                    self.visits[parent].low = self.visits[parent].low.min(self.visits[hub].low);
                }
            } else if let Some(next) = step(self, hub, mesh.slots[place].edge) {
                match self.visits[next].number {
                    0 => self.enter(mesh, next, Some(mesh.slots[place].edge)),
                    number => self.visits[hub].low = self.visits[hub].low.min(number),
                }
            }
        }
    }

    fn enter(&mut self, mesh: &Mesh, hub: Hub, by: Option<EdgeId>) {
        self.order.push(hub);
        let number = self.order.len() as u32;
        self.visits[hub] = Visit { number, low: number, last: number, by };
        self.stack.push((hub, mesh.span(hub).start));
    }

    fn list_needed(&mut self, is_needed: impl Fn(&Per<FaceId, Option<bool>>, Hub) -> bool) {
        self.needed.clear();
        let numbered = (1..).zip(&self.order).filter(|&(_, &hub)| is_needed(&self.inside, hub));
        self.needed.extend(numbered.map(|(number, _)| number));
    }

    /// The first needed hub whose number is in this range.
    fn needed_within(&self, first: u32, last: u32) -> Option<Hub> {
        let number = *self.needed.get(self.needed.partition_point(|&number| number < first))?;
        (number <= last).then(|| self.order[number as usize - 1])
    }

    fn find_colour_cuts(&mut self, state: &State, inside: bool, found: &mut Vec<Cut>) {
        let mesh = &state.mesh;
        let face_of = |hub| mesh.face_of(hub).expect("this search stays on faces");
        let mut faces = mesh.face_order.iter().copied();
        let Some(root) = faces.find(|&face| self.inside[face] == Some(inside)) else { return };
        self.search(mesh, root.into(), |scratch, hub, edge| {
            let other = mesh.beyond(edge, face_of(hub));
            let is_walled =
                state.marks[edge] == Some(Mark::Line) || scratch.inside[other] == Some(!inside);
            (!is_walled).then(|| other.into())
        });
        self.list_needed(|colours, hub| colours[face_of(hub)] == Some(inside));
        let unreached =
            mesh.face_order.iter().filter(|&&face| self.visits[face.into()].number == 0);
        let pockets = unreached.filter(|&&face| self.inside[face] != Some(!inside));
        found.extend(pockets.map(|&face| Cut::Pocket { parts: [face, root] }));
        for &hub in &self.order {
            let visit = self.visits[hub];
            let Some(link) = visit.by.map(|edge| mesh.beyond(edge, face_of(hub))) else { continue };
            if self.inside[link].is_none()
                && visit.low >= self.visits[link.into()].number
                && let Some(part) = self.needed_within(visit.number, visit.last)
            {
                found.push(Cut::Link { link, parts: [face_of(part), root] });
            }
        }
    }

    fn find_loop_cuts(&mut self, state: &State, found: &mut Vec<Cut>) {
        let mesh = &state.mesh;
        let is_line = |edge: &EdgeId| state.marks[*edge] == Some(Mark::Line);
        let Some(line) = mesh.edge_order.iter().copied().find(is_line) else { return };
        self.search(mesh, mesh.hub(mesh.edges[line].dots[0]), |_, hub, edge| {
            (state.marks[edge] != Some(Mark::Cross))
                .then(|| mesh.hub(mesh.far_end(edge, mesh.dot_of(hub))))
        });
        self.list_needed(|_, hub| state.tallies[hub].lines > 0);
        let is_cut_off = |&edge: &EdgeId| {
            state.marks[edge] != Some(Mark::Cross)
                && self.visits[mesh.hub(mesh.edges[edge].dots[0])].number == 0
        };
        let islands = mesh.edge_order.iter().copied().filter(is_cut_off);
        found.extend(islands.map(|edge| Cut::Island { edge, line }));
        self.list_crossings(state);
        // Two edges between the same two areas are all that crosses a ring through both.
        for pair in self.crossings.windows(2).filter(|pair| pair[0].0 == pair[1].0) {
            let edges = [pair[0].1, pair[1].1].map(|place| mesh.edge_order[place]);
            if let Some(hub) = self.needed_beyond(mesh, edges)
                && let Some(far) = mesh.ring(hub).iter().map(|slot| slot.edge).find(is_line)
            {
                found.push(Cut::Bottleneck { edges, lines: [far, line] });
            }
        }
    }

    /// A needed dot that a cut of two edges parts from the root: one below exactly one of them.
    fn needed_beyond(&self, mesh: &Mesh, edges: [EdgeId; 2]) -> Option<Hub> {
        let mut bounds = [u32::MAX; 4];
        for (edge, bounds) in edges.into_iter().zip(bounds.chunks_mut(2)) {
            let ends = mesh.edges[edge].dots.map(|dot| self.visits[mesh.hub(dot)]);
            if let Some(below) = ends.iter().find(|visit| visit.by == Some(edge)) {
                bounds.copy_from_slice(&[below.number, below.last + 1]);
            }
        }
        bounds.sort_unstable();
        bounds.chunks(2).find_map(|range| self.needed_within(range[0], range[1] - 1))
    }

    fn list_crossings(&mut self, state: &State) {
        self.number_areas(state);
        self.crossings.clear();
        for (place, &edge) in state.mesh.edge_order.iter().enumerate() {
            if state.is_open(edge) {
                let [a, b] = state.mesh.edges[edge].faces.map(|face| self.areas[face]);
                self.crossings.push(([a.min(b), a.max(b)], place));
            }
        }
        self.crossings.sort_unstable();
    }

    fn number_areas(&mut self, state: &State) {
        self.areas.fill(0);
        for (number, &first) in (1..).zip(&state.mesh.face_order) {
            self.pending.push(first);
            while let Some(face) = self.pending.pop() {
                if self.areas[face] == 0 {
                    self.areas[face] = number;
                    let sides = state.mesh.sides(face).iter();
                    let crossed = sides.filter(|slot| state.marks[slot.edge] == Some(Mark::Cross));
                    self.pending.extend(crossed.map(|slot| state.mesh.beyond(slot.edge, face)));
                }
            }
        }
    }
}

/// A face's colour at `time`: the outside if they are tied, or else itself, and whether it differs.
pub fn colour_of(state: &State, face: FaceId, time: Time) -> (FaceId, bool) {
    let outside = state.mesh.outside;
    state.classes.differ_at([face, outside], time).map_or((face, false), |inside| (outside, inside))
}

/// The faces that `start` could be joined to at `time` in the colour of `root`, without passing
/// any that is known to be like `barred`.
pub fn colour_part(
    state: &State,
    [start, root]: [FaceId; 2],
    barred: Option<FaceId>,
    time: Time,
) -> Vec<FaceId> {
    let differ = |faces| state.classes.differ_at(faces, time);
    flood(start, |face, next| {
        for slot in state.mesh.sides(face) {
            let other = state.mesh.beyond(slot.edge, face);
            if state.mark_at(slot.edge, time) != Some(Mark::Line)
                && barred.is_none_or(|barred| differ([other, barred]) != Some(false))
                && differ([other, root]) != Some(true)
            {
                next(other);
            }
        }
    })
}

/// The dots that the loop could reach from `start` at `time`, without taking a barred edge.
pub fn dot_part(
    state: &State,
    start: DotId,
    is_barred: impl Fn(EdgeId) -> bool,
    time: Time,
) -> Vec<DotId> {
    flood(start, |dot, next| {
        for slot in state.mesh.spokes(dot) {
            if state.mark_at(slot.edge, time) != Some(Mark::Cross) && !is_barred(slot.edge) {
                next(state.mesh.far_end(slot.edge, dot));
            }
        }
    })
}
