//! Cites the nearest clue that a loop would fail, since the engine stops at any.

use std::collections::HashSet;

use super::StepBuilder;
use crate::{EdgeId, FaceId};

impl StepBuilder<'_> {
    /// Of the clues that the loop of these edges fails, one nearest to `starts`. It fails `known`.
    pub(super) fn nearest_unmet(
        &self,
        edges: &HashSet<EdgeId>,
        starts: [FaceId; 2],
        known: FaceId,
    ) -> FaceId {
        let (state, mesh) = (self.state, &self.state.mesh);
        let is_unmet = |face: FaceId| {
            let lines = mesh.sides(face).iter().filter(|slot| edges.contains(&slot.edge));
            state.clue_at(face, self.time).is_some_and(|clue| usize::from(clue) != lines.count())
        };
        let (mut reached, mut seen) = (starts.to_vec(), HashSet::from(starts));
        let mut next = 0;
        while let Some(&face) = reached.get(next) {
            next += 1;
            // The outside lies beside cells that are far apart.
            if face == mesh.outside {
                continue;
            }
            if is_unmet(face) {
                return face;
            }
            let beyond = mesh.sides(face).iter().map(|slot| mesh.beyond(slot.edge, face));
            reached.extend(beyond.filter(|&other| seen.insert(other)));
        }
        known
    }

    /// The edges of the loop round two cells, which may be the same.
    pub(super) fn loop_round(&self, cells: [FaceId; 2]) -> HashSet<EdgeId> {
        let mesh = &self.state.mesh;
        let sides = cells.iter().flat_map(|&cell| mesh.sides(cell)).map(|slot| slot.edge);
        sides.filter(|&edge| !mesh.edges[edge].faces.iter().all(|it| cells.contains(it))).collect()
    }
}
