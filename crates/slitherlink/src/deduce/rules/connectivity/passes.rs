//! Narrow passes: the loop goes along a path, or through a dot, only once. So without one of those
//! it is still in one piece, and takes any edge that is then the only way between two of its parts.

use super::{Scratch, dot_part, flood};
use crate::deduce::mesh::Per;
use crate::deduce::rules::circuit::joins;
use crate::deduce::rules::links::joined_parts;
use crate::deduce::state::State;
use crate::deduce::trail::{Cut, Gate, Time};
use crate::{DotId, EdgeId, Mark};

impl Scratch {
    /// Returns the number of searches that it made.
    pub(super) fn find_passes(&mut self, state: &State, found: &mut Vec<Cut>) -> usize {
        let (mesh, parts) = (&state.mesh, joined_parts(state));
        self.list_crossings(state);
        let (mut gates, mut is_listed) = (Vec::new(), Per::new(mesh.dot_count, [false; 2]));
        let dots = || mesh.edge_order.iter().flat_map(|&edge| mesh.edges[edge].dots);
        for dot in dots().filter(|&dot| state.at_dot(dot).open > 0) {
            if !std::mem::replace(&mut is_listed[dot][0], true) && self.may_be_gate(state, dot) {
                gates.push(Gate::Dot(dot));
            }
            if parts[dot].is_some_and(|part| !std::mem::replace(&mut is_listed[part][1], true)) {
                gates.push(Gate::Path(dot));
            }
        }
        gates.sort_by_key(|gate| matches!(gate, Gate::Path(_)));
        for &gate in &gates {
            let is_shut = |dot| match gate {
                Gate::Dot(own) => dot == own,
                Gate::Path(own) => parts[dot] == parts[own],
            };
            let Some(root) = dots().find(|&dot| parts[dot].is_some() && !is_shut(dot)) else {
                continue;
            };
            self.search(mesh, mesh.hub(root), |scratch, hub, edge| {
                let far = mesh.far_end(edge, mesh.dot_of(hub));
                let is_new = scratch.visits[hub].by != Some(edge);
                (is_new && state.marks[edge] != Some(Mark::Cross) && !is_shut(far))
                    .then(|| mesh.hub(far))
            });
            self.list_needed(|_, hub| parts[mesh.dot_of(hub)].is_some());
            for visit in self.order.iter().map(|&hub| self.visits[hub]) {
                if let Some(edge) = visit.by.filter(|&edge| state.is_open(edge))
                    && visit.low == visit.number
                    && self.needed_within(visit.number, visit.last).is_some()
                {
                    found.push(Cut::Pass { edge, gate });
                }
            }
        }
        gates.len()
    }

    /// Whether an edge elsewhere lies between two of the areas round a dot.
    fn may_be_gate(&self, state: &State, dot: DotId) -> bool {
        let mesh = &state.mesh;
        let areas = || mesh.spokes(dot).iter().map(|slot| self.areas[mesh.darts[slot.corner].face]);
        areas().flat_map(|a| areas().map(move |b| [a, b])).filter(|[a, b]| a < b).any(|pair| {
            let first = self.crossings.partition_point(|crossing| crossing.0 < pair);
            let mut between = self.crossings[first..].iter().take_while(|it| it.0 == pair);
            between.any(|&(_, place)| !mesh.edges[mesh.edge_order[place]].dots.contains(&dot))
        })
    }
}

/// One of the two parts that a pass joins.
#[derive(Clone, Debug)]
pub struct Shore {
    /// Its dots, the nearest to the pass first.
    pub dots: Vec<DotId>,
    /// A dot that the loop must visit, and the line or the side of a 3 that shows it.
    pub visit: (DotId, EdgeId),
}

impl Gate {
    /// The dots that it takes up at `time`.
    pub fn dots(self, state: &State, time: Time) -> Vec<DotId> {
        let (Self::Dot(first) | Self::Path(first)) = self;
        flood(first, |dot, next| {
            let edges = state.mesh.spokes(dot).iter().map(|slot| slot.edge);
            let along = edges.filter(|&edge| self != Self::Dot(first) && joins(state, edge, time));
            along.for_each(|edge| next(state.mesh.far_end(edge, dot)));
        })
    }

    /// The parts that it and `edge` join. `None` if the gate has since taken in all of one.
    pub fn shores(self, state: &State, edge: EdgeId, time: Time) -> Option<[Shore; 2]> {
        let mesh = &state.mesh;
        let spokes = |dot| mesh.spokes(dot).iter().map(move |slot| (dot, slot.edge));
        let own = self.dots(state, time);
        let is_barred =
            |other| other == edge || mesh.edges[other].dots.iter().any(|it| own.contains(it));
        let [near, far] = mesh.edges[edge].dots.map(|start| {
            let dots =
                dot_part(state, Some(start).filter(|it| !own.contains(it))?, is_barred, time);
            let visit =
                dots.iter().copied().flat_map(spokes).find(|it| joins(state, it.1, time))?;
            Some(Shore { dots, visit })
        });
        Some([near?, far?])
    }
}
