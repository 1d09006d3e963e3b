//! The loop that a [`Link`] would close, and why it would not be the whole solution.
//!
//! All is read as it was at a given time, so that a step can be cited afterwards.

use std::collections::{HashMap, HashSet, VecDeque};

use super::corridor;
use crate::deduce::kind::Kind;
use crate::deduce::mesh::DartId;
use crate::deduce::state::State;
use crate::deduce::trail::{Link, Time, Witness};
use crate::{DotId, EdgeId, FaceId, Mark};

/// With its `closers`, its `lines` and those of its `threes` hold a loop that `witness` rules out.
#[derive(Clone, Debug)]
pub struct Circuit {
    pub closers: Vec<EdgeId>,
    /// The dots whose crosses leave the closers no other way.
    pub walled: Vec<DotId>,
    pub lines: Vec<EdgeId>,
    pub threes: Vec<FaceId>,
    pub witness: Witness,
}

/// Open edges that lead from one of two `ends` to the other, or to one of some more `gates`.
struct Crossing {
    closers: Vec<EdgeId>,
    walled: Vec<DotId>,
    ends: [DotId; 2],
    gates: Vec<DotId>,
}

impl Link {
    pub fn dart(self) -> DartId {
        let (Self::ThreeAsPath(dart)
        | Self::OddSide(dart)
        | Self::Pocket(dart)
        | Self::Corner(dart)) = self;
        dart
    }

    /// `None` if the figure is not there, or if its loop might be the solution.
    pub fn circuit(self, state: &State, time: Time) -> Option<Circuit> {
        let Crossing { closers, walled, ends, gates } = self.crossing(state, time)?;
        let mut edges: HashSet<_> = closers.iter().copied().collect();
        let (lines, threes) =
            route(state, ends[0], gates.into_iter().chain([ends[1]]), &edges, time)?;
        if matches!(self, Self::ThreeAsPath(_) | Self::Pocket(_)) && threes.is_empty() {
            return None;
        }
        edges.extend(&lines);
        edges.extend(threes.iter().flat_map(|&face| state.mesh.sides(face)).map(|slot| slot.edge));
        let witness = left_out(state, &edges, closers[0], time)?;
        Some(Circuit { closers, walled, lines, threes, witness })
    }

    fn crossing(self, state: &State, time: Time) -> Option<Crossing> {
        let (mesh, id) = (&state.mesh, self.dart());
        let (dart, is_open) = (mesh.darts[id], |edge| state.mark_at(edge, time).is_none());
        let mut crossing =
            Crossing { closers: vec![], walled: vec![], ends: [dart.dot; 2], gates: vec![] };
        if !is_open(dart.edge) {
            return None;
        }
        match self {
            Self::ThreeAsPath(_) => crossing.extend(state, 0, dart.edge, time),
            Self::Corner(_) => {
                let before = Some(mesh.darts[dart.previous].edge).filter(|&edge| is_open(edge))?;
                crossing.extend(state, 0, dart.edge, time);
                crossing.extend(state, 1, before, time);
            }
            Self::OddSide(_) => {
                let is_one = state.clue_at(dart.face, time)? == 1;
                let sides = mesh.sides(dart.face).iter().map(|slot| slot.edge);
                crossing.closers.extend(sides.filter(|&side| (side == dart.edge) == is_one));
                let corners = [id, dart.next];
                crossing.ends = corners.map(|corner| mesh.darts[corner].dot);
                for (end, corner) in corners.into_iter().enumerate() {
                    if let Some(edge) = exit(state, corner, time) {
                        crossing.walled.push(mesh.darts[corner].dot);
                        crossing.extend(state, end, edge, time);
                    }
                }
            }
            Self::Pocket(_) => {
                let (dots, gates) = pocket(state, id, time, &mut HashSet::new(), |_| true)?;
                let edges = dots.iter().flat_map(|&dot| mesh.spokes(dot)).map(|slot| slot.edge);
                let mut seen = HashSet::new();
                crossing.closers.extend(edges.filter(|&edge| is_open(edge) && seen.insert(edge)));
                (crossing.walled, crossing.gates) = (dots, gates);
            }
        }
        Some(crossing)
    }
}

impl Crossing {
    /// Moves one end along the corridor that starts with an edge, unless the two ends have met.
    fn extend(&mut self, state: &State, end: usize, edge: EdgeId, time: Time) {
        if self.closers.is_empty() || self.ends[0] != self.ends[1] {
            for (count, (closer, dot)) in way(state, self.ends[end], edge, time).enumerate() {
                self.walled.extend((count > 0).then_some(self.ends[end]));
                self.closers.push(closer);
                self.ends[end] = dot;
                if dot == self.ends[1 - end] {
                    break;
                }
            }
        }
    }
}

/// Whether a face's clue is one less than its number of sides.
#[inline]
pub fn is_three(state: &State, face: FaceId, time: Time) -> bool {
    state.kinds[face] == Kind::Three && state.clue_at(face, time).is_some()
}

/// Whether an edge is a line or a side of a 3, so that lines join its two ends.
#[inline]
pub fn joins(state: &State, edge: EdgeId, time: Time) -> bool {
    state.mark_at(edge, time) == Some(Mark::Line)
        || state.mesh.edges[edge].faces.iter().any(|&face| is_three(state, face, time))
}

/// A [`corridor`], which ends if it comes back to where it began.
#[inline]
pub fn way(
    state: &State,
    from: DotId,
    edge: EdgeId,
    time: Time,
) -> impl Iterator<Item = (EdgeId, DotId)> {
    let mut is_back = false;
    corridor(state, from, edge, time)
        .take_while(move |&(_, dot)| !std::mem::replace(&mut is_back, dot == from))
}

/// The one way out of a cell at a corner, if there is just one and it is open.
pub fn exit(state: &State, corner: DartId, time: Time) -> Option<EdgeId> {
    let corner = state.mesh.corner(corner);
    let spokes = state.mesh.spokes(corner.dot).iter().map(|slot| slot.edge);
    let mut ways = spokes.filter(|edge| {
        !corner.sides.contains(edge) && state.mark_at(*edge, time) != Some(Mark::Cross)
    });
    ways.next().filter(|&edge| ways.next().is_none() && state.mark_at(edge, time).is_none())
}

/// The dots that open edges reach from a dart before any line or 3, and the *gates* at which they
/// then stop. It gives up at a gate that is not wanted and at any dot in `seen`, which it adds to.
pub fn pocket(
    state: &State,
    id: DartId,
    time: Time,
    seen: &mut HashSet<DotId>,
    is_wanted: impl Fn(DotId) -> bool,
) -> Option<(Vec<DotId>, Vec<DotId>)> {
    let (mesh, dart) = (&state.mesh, state.mesh.darts[id]);
    let is_gate = |dot| mesh.spokes(dot).iter().any(|slot| joins(state, slot.edge, time));
    let first = mesh.far_end(dart.edge, dart.dot);
    if is_gate(first) || !seen.insert(first) {
        return None;
    }
    let (mut dots, mut gates, mut next) = (vec![first], Vec::new(), 0);
    let mut own = HashSet::from([first, dart.dot]);
    while let Some(&dot) = dots.get(next) {
        next += 1;
        let edges = mesh.spokes(dot).iter().map(|slot| slot.edge);
        let open = edges.filter(|&edge| state.mark_at(edge, time).is_none());
        for far in open.map(|edge| mesh.far_end(edge, dot)).filter(|&far| own.insert(far)) {
            match is_gate(far) {
                true => gates.push(is_wanted(far).then_some(far)?),
                false => dots.push(seen.insert(far).then_some(far)?),
            }
        }
    }
    Some((dots, gates))
}

/// The fewest lines and 3s that join a dot to each of some others, with none of the `avoided` edges.
pub fn route(
    state: &State,
    from: DotId,
    goals: impl Iterator<Item = DotId> + Clone,
    avoided: &HashSet<EdgeId>,
    time: Time,
) -> Option<(Vec<EdgeId>, Vec<FaceId>)> {
    let mesh = &state.mesh;
    let (mut came, mut pending) = (HashMap::from([(from, None)]), VecDeque::from([from]));
    let is_free = |&face: &FaceId| {
        is_three(state, face, time)
            && mesh.sides(face).iter().all(|slot| !avoided.contains(&slot.edge))
    };
    while !goals.clone().all(|goal| came.contains_key(&goal)) {
        let dot = pending.pop_front()?;
        let edges = mesh.spokes(dot).iter().map(|slot| slot.edge);
        let lines = edges
            .filter(|edge| {
                state.mark_at(*edge, time) == Some(Mark::Line) && !avoided.contains(edge)
            })
            .map(|line| (mesh.far_end(line, dot), Some(line), None));
        let faces = mesh.spokes(dot).iter().map(|slot| mesh.darts[slot.corner].face);
        let threes = faces
            .filter(is_free)
            .flat_map(|face| mesh.corners(face).map(move |far| (far, None, Some(face))));
        for (far, line, three) in lines.chain(threes) {
            came.entry(far).or_insert_with(|| {
                pending.push_back(far);
                Some((dot, line, three))
            });
        }
    }
    let (mut lines, mut threes) = (Vec::new(), Vec::new());
    for mut dot in goals {
        while let Some((earlier, line, three)) = came.remove(&dot).flatten() {
            lines.extend(line);
            threes.extend(three.filter(|face| !threes.contains(face)));
            dot = earlier;
        }
    }
    Some((lines, threes))
}

/// The clue or line nearest to an edge that no loop within these edges could satisfy.
fn left_out(state: &State, edges: &HashSet<EdgeId>, near: EdgeId, time: Time) -> Option<Witness> {
    let mesh = &state.mesh;
    let mut pending = VecDeque::from(mesh.edges[near].faces);
    let (mut seen, mut is_outside_due) = (HashSet::from(mesh.edges[near].faces), true);
    loop {
        let face = pending.pop_front()?;
        // The outside lies beside cells that are far apart, so it comes last.
        if face == mesh.outside && is_outside_due {
            is_outside_due = !pending.is_empty();
            pending.push_back(face);
            continue;
        }
        let sides = mesh.sides(face).iter().map(|slot| slot.edge);
        let mut others = sides.clone().filter(|side| !edges.contains(side));
        let room = sides.len() - others.clone().count();
        if let Some(line) = others.find(|&side| state.mark_at(side, time) == Some(Mark::Line)) {
            return Some(Witness::Line(line));
        }
        if state.clue_at(face, time).is_some_and(|clue| usize::from(clue) > room) {
            return Some(Witness::Clue(face));
        }
        pending.extend(sides.map(|side| mesh.beyond(side, face)).filter(|&it| seen.insert(it)));
    }
}
