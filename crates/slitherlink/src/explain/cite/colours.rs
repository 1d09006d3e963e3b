//! Cites colours by the shortest walk that shows them.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::StepBuilder;
use crate::deduce::trail::{Change, Time};
use crate::explain::{Fact, Place, Technique};
use crate::{EdgeId, FaceId};

/// The faces of a walk, and the events that lead from each to the next.
struct Walk {
    faces: Vec<FaceId>,
    events: Vec<Time>,
}

impl StepBuilder<'_> {
    /// The shortest walk between two faces whose colours were tied before `time`.
    fn walk(&self, [from, to]: [FaceId; 2], time: Time) -> Walk {
        let (state, mesh) = (self.state, &self.state.mesh);
        // The outside has too many sides to start from.
        let (from, to) = if from == mesh.outside { (to, from) } else { (from, to) };
        let (mut reached, mut came_by) = (vec![from], HashMap::from([(from, (from, 0))]));
        let mut next = 0;
        while !came_by.contains_key(&to) {
            let face = reached[next];
            next += 1;
            let edges = mesh.sides(face).iter().map(|slot| state.marked[slot.edge]);
            let events = edges.chain(state.ties[face].iter().copied()).map(|event| event as Time);
            for event in events.filter(|&event| event < time) {
                let [a, b] = self.faces_of(event);
                let other = if a == face { b } else { a };
                if let Entry::Vacant(entry) = came_by.entry(other) {
                    entry.insert((face, event));
                    reached.push(other);
                }
            }
        }
        let mut walk = Walk { faces: vec![to], events: Vec::new() };
        while let Some(face) = walk.faces.last().filter(|&&face| face != from) {
            let (before, event) = came_by[face];
            walk.faces.push(before);
            walk.events.push(event);
        }
        walk
    }

    fn faces_of(&self, event: Time) -> [FaceId; 2] {
        match self.state.trail[event].change {
            Change::Edge(edge, _) => self.state.mesh.edges[edge].faces,
            Change::Colours { faces, .. } => faces,
            _ => unreachable!("no other event ties colours"),
        }
    }

    /// Cites how the colours of two faces compare: as inside and outside, if that is as quick.
    pub(super) fn colours(&mut self, faces: [FaceId; 2]) {
        let walk = self.walk(faces, self.time);
        self.colours_by(faces, &walk);
    }

    fn colours_by(&mut self, [a, b]: [FaceId; 2], walk: &Walk) {
        let outside = self.state.mesh.outside;
        let pairs = if walk.faces.contains(&outside) {
            &[[a, outside], [b, outside]][..]
        } else {
            &[[a, b]]
        };
        for &pair in pairs.iter().filter(|[a, b]| a != b) {
            let differ = self.state.classes.differ_at(pair, self.time).expect("they are tied");
            let fact = self.citer.colours(pair, differ);
            if !self.step.premises.contains(&fact) {
                self.step.premises.push(fact);
            }
        }
        for &event in &walk.events {
            let fact = self.citer.fact(event);
            if !self.step.route.contains(&fact) {
                self.step.route.push(fact);
                self.needs.push(event);
            }
        }
    }

    /// Cites the walk that, with this edge, makes a ring.
    pub(super) fn parity(&mut self, edge: EdgeId) {
        let mesh = &self.state.mesh;
        let faces = mesh.edges[edge].faces;
        let walk = self.walk(faces, self.time);
        let crossed = walk.events.iter().map(|&event| match self.citer.fact(event) {
            Fact::Edge(edge, _) => Some(edge),
            _ => None,
        });
        self.step.focus = Place::Edge(edge);
        self.step.technique =
            match (crossed.collect::<Option<Vec<_>>>(), walk.faces.contains(&mesh.outside)) {
                (Some(edges), true) if self.is_straight(&walk.faces, &edges, edge) => {
                    Technique::JordanCurve
                }
                (Some(_), false) => Technique::ClosedRegion,
                (_, true) => Technique::InsideOutside,
                (None, false) => Technique::RelativeColours,
            };
        match self.step.technique {
            Technique::JordanCurve | Technique::ClosedRegion => {
                walk.events.iter().for_each(|&event| self.event(event));
            }
            _ => self.colours_by(faces, &walk),
        }
    }

    /// Whether a ring leaves each of several cells by the side opposite to where it came in.
    fn is_straight(&self, faces: &[FaceId], edges: &[EdgeId], closer: EdgeId) -> bool {
        let mesh = &self.state.mesh;
        let edge = |place: usize| edges.get(place).copied().unwrap_or(closer);
        let goes_straight = |(place, &face): (usize, &FaceId)| {
            let sides = mesh.sides(face);
            let side = |edge| sides.iter().position(|slot| slot.edge == edge).unwrap_or(0);
            let turn = side(edge(place.wrapping_sub(1))).abs_diff(side(edge(place)));
            face == mesh.outside || 2 * turn == sides.len()
        };
        faces.len() > 2 && faces.iter().enumerate().all(goes_straight)
    }

    /// Cites an event that disagrees with the colours from before it.
    pub(super) fn odd_crossing(&mut self, event: Time) {
        self.time = event;
        if let Change::Edge(edge, _) = self.state.trail[event].change {
            self.parity(edge);
        } else {
            self.step.technique = Technique::RelativeColours;
            self.colours(self.faces_of(event));
        }
        self.event(event);
    }
}
