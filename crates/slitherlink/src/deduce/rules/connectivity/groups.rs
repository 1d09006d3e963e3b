//! Pockets and only links among *groups*: faces that are known to be on the same side of the loop,
//! whichever side that is. Each side is in one piece, so the faces of a group must be joined.

use std::collections::VecDeque;

use crate::deduce::mesh::Per;
use crate::deduce::state::State;
use crate::deduce::trail::Cut;
use crate::{FaceId, Mark};

/// The root of a class of faces, and whether the group's colour differs from the root's.
type Group = (FaceId, bool);

struct Walker<'a> {
    state: &'a State,
    groups: Per<FaceId, Group>,
    /// For each face, the last walk that reached it, and the face that it was reached from.
    came: Per<FaceId, (usize, FaceId)>,
    pending: VecDeque<FaceId>,
    walks: usize,
    /// How many faces all walks have reached.
    reached: usize,
}

/// Returns the number of faces that it looked at.
pub fn find_group_cuts(state: &State, found: &mut Vec<Cut>) -> usize {
    let (mesh, count) = (&state.mesh, state.mesh.face_count());
    let mut groups = Per::new(count, (mesh.outside, false));
    // For each root, the places of its two groups in the order of the faces.
    let mut places = Per::new(count, [None; 2]);
    for (place, &face) in mesh.face_order.iter().enumerate() {
        let (root, differs) = state.classes.find(face);
        groups[face] = (root, differs);
        places[root][usize::from(differs)].get_or_insert(place);
    }
    let mut faces = mesh.face_order.clone();
    faces.sort_by_key(|&face| places[groups[face].0][usize::from(groups[face].1)]);
    let lists: Vec<_> = faces.chunk_by(|&a, &b| groups[a] == groups[b]).collect();
    let (came, pending) = (Per::new(count, (0, mesh.outside)), VecDeque::new());
    let mut walker = Walker { state, groups, came, pending, walks: 0, reached: count };
    for members in lists {
        let (root, differs) = walker.groups[members[0]];
        // The first look has found the pockets of the inside and the outside.
        if root != mesh.outside && places[root][usize::from(!differs)].is_some() {
            walker.find_pockets(members, found);
        }
        walker.find_links(members, found);
    }
    walker.reached
}

impl Walker<'_> {
    fn find_pockets(&mut self, members: &[FaceId], found: &mut Vec<Cut>) {
        let (root, differs) = self.groups[members[0]];
        self.walk(members[0], None, usize::MAX);
        let faces = self.state.mesh.face_order.iter().copied();
        let cut_off =
            faces.filter(|&it| !self.is_reached(it) && self.groups[it] != (root, !differs));
        found.extend(cut_off.map(|face| Cut::Pocket { parts: [face, members[0]] }));
    }

    /// A group that is the only link lies on any way that joins the members. So only the groups
    /// on one way are tried, and each way round one of them clears more.
    fn find_links(&mut self, members: &[FaceId], found: &mut Vec<Cut>) {
        if members.len() == 1 || !self.walk(members[0], None, members.len()) {
            return;
        }
        let mut suspects = self.passed(members);
        while let Some(link) = suspects.pop() {
            let group = self.groups[link];
            suspects.retain(|&face| self.groups[face] != group);
            if self.walk(members[0], Some(group), members.len()) {
                let passed = self.passed(members);
                let is_passed = |group| passed.iter().any(|&face| self.groups[face] == group);
                suspects.retain(|&face| is_passed(self.groups[face]));
            } else if let Some(&far) = members.iter().find(|&&face| !self.is_reached(face)) {
                found.push(Cut::Link { link, parts: [far, members[0]] });
            }
        }
    }

    fn is_reached(&self, face: FaceId) -> bool {
        self.came[face].0 == self.walks
    }

    /// Spreads from a face, through any that may have its colour and are not `barred`, until it has
    /// met so many of its own group. Says whether it did.
    fn walk(&mut self, start: FaceId, barred: Option<Group>, mut wanted: usize) -> bool {
        let (mesh, own) = (&self.state.mesh, self.groups[start]);
        self.walks += 1;
        self.came[start] = (self.walks, start);
        self.pending.clear();
        self.pending.push_back(start);
        while let Some(face) = self.pending.pop_front() {
            self.reached += 1;
            wanted -= usize::from(self.groups[face] == own);
            if wanted == 0 {
                return true;
            }
            for slot in mesh.sides(face) {
                let other = mesh.beyond(slot.edge, face);
                let group = self.groups[other];
                // A line cannot part two faces that both have the colour.
                let is_walled =
                    group == (own.0, !own.1) || self.state.marks[slot.edge] == Some(Mark::Line);
                if !self.is_reached(other) && !is_walled && Some(group) != barred {
                    self.came[other] = (self.walks, face);
                    match group == own {
                        true => self.pending.push_front(other),
                        false => self.pending.push_back(other),
                    }
                }
            }
        }
        false
    }

    /// The faces of other groups by which the last walk reached the members.
    fn passed(&self, members: &[FaceId]) -> Vec<FaceId> {
        let back = |&face: &FaceId| {
            Some(self.came[face].1).filter(|&from| self.groups[from] != self.groups[members[0]])
        };
        members.iter().flat_map(|member| std::iter::successors(back(member), back)).collect()
    }
}
