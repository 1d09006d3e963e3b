//! Faces whose colours are tied together: a union-find with parity that remembers its past.

use super::mesh::{Mesh, Per};
use super::trail::{NEVER, Time};
use crate::FaceId;

#[derive(Clone, Copy, Debug)]
struct Node {
    parent: FaceId,
    differs: bool,
    /// The event that gave it its parent. These rise towards the root.
    since: u32,
    /// The members of a class form a ring.
    next: FaceId,
    weight: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Classes {
    nodes: Per<FaceId, Node>,
    /// The roots that were given a parent, in order.
    merged: Vec<FaceId>,
    /// How much of the trail has been merged in.
    pub read: Time,
}

impl Classes {
    pub fn new(mesh: &Mesh) -> Self {
        let alone =
            |face, weight| Node { parent: face, differs: false, since: NEVER, next: face, weight };
        let mut nodes = Per::new(mesh.face_count(), alone(mesh.outside, 0));
        for &face in &mesh.face_order {
            // The outside outweighs all the rest, so it stays a root.
            nodes[face] = alone(face, if face == mesh.outside { u32::MAX / 2 } else { 1 });
        }
        Self { nodes, merged: Vec::new(), read: 0 }
    }

    /// The root of a face's class, and whether their colours differ.
    #[inline]
    pub fn find(&self, face: FaceId) -> (FaceId, bool) {
        self.find_at(face, NEVER as Time)
    }

    #[inline]
    pub fn find_at(&self, mut face: FaceId, time: Time) -> (FaceId, bool) {
        let mut differs = false;
        while (self.nodes[face].since as Time) < time {
            differs ^= self.nodes[face].differs;
            face = self.nodes[face].parent;
        }
        (face, differs)
    }

    /// Whether two faces were known at `time` to differ, or to be alike.
    pub fn differ_at(&self, [a, b]: [FaceId; 2], time: Time) -> Option<bool> {
        let (a, b) = (self.find_at(a, time), self.find_at(b, time));
        (a.0 == b.0).then_some(a.1 != b.1)
    }

    /// Two roots, the lighter first.
    pub fn by_weight(&self, a: FaceId, b: FaceId) -> (FaceId, FaceId) {
        if self.nodes[a].weight <= self.nodes[b].weight { (a, b) } else { (b, a) }
    }

    pub fn members(&self, root: FaceId) -> impl Iterator<Item = FaceId> {
        let next = move |&face: &FaceId| Some(self.nodes[face].next).filter(|&next| next != root);
        std::iter::successors(Some(root), next)
    }

    pub fn merge(&mut self, light: FaceId, heavy: FaceId, differs: bool, time: Time) {
        let (node, next) = (self.nodes[light], self.nodes[heavy].next);
        self.nodes[light] = Node { parent: heavy, differs, since: time as u32, next, ..node };
        self.nodes[heavy].next = node.next;
        self.nodes[heavy].weight += node.weight;
        self.merged.push(light);
    }

    pub fn rewind(&mut self, time: Time) {
        while let Some(light) = self.merged.pop_if(|face| self.nodes[*face].since as Time >= time) {
            let node = self.nodes[light];
            let next = std::mem::replace(&mut self.nodes[node.parent].next, node.next);
            self.nodes[node.parent].weight -= node.weight;
            self.nodes[light] = Node { since: NEVER, next, ..node };
        }
        self.read = self.read.min(time);
    }
}
