//! Small parts of the board, in which the loop is reshaped while all other clues stay.

use super::draft::Draft;
use crate::FaceId;
use crate::generate::random::Random;

/// A change has up to so many flips that change clues, each of which may cost this much.
const MOST_FLIPS: usize = 3;
const SLACK: i32 = 28;
/// A patch grows until it has at least so many clues, or else so many faces.
const FEWEST_CLUES: usize = 5;
const MOST_FACES: usize = 48;
const NO_PATCH: u32 = u32::MAX;

/// Faces that may flip, from the centre outwards, and the clues that may then change.
pub(super) struct Patch {
    faces: Vec<FaceId>,
    pub clues: Vec<FaceId>,
    number: u32,
}

/// Patches that share no face.
pub(super) struct Patches {
    /// Neighbours stand together.
    pub list: Vec<Patch>,
    /// For each face, the number of its patch.
    owners: Vec<u32>,
}

/// Flips within a patch, which can be taken back.
#[derive(Default)]
pub(super) struct Change {
    faces: Vec<FaceId>,
    pub cost: i32,
}

impl Patches {
    /// A patch round each of these faces that is clear of the earlier patches.
    pub fn round(draft: &Draft, centres: &[FaceId], random: &mut Random) -> Self {
        let neighbours = draft.neighbours;
        let (mut list, mut owners) = (Vec::new(), vec![NO_PATCH; neighbours.face_count()]);
        for &centre in centres {
            let mut near = neighbours.around[centre.index()].iter().chain([&centre]);
            if near.any(|face| owners[face.index()] != NO_PATCH) {
                continue;
            }
            let (mut faces, mut clues, number) = (vec![centre], Vec::new(), list.len() as u32);
            let wanted = FEWEST_CLUES + random.below(FEWEST_CLUES - 1);
            let mut done = 0;
            owners[centre.index()] = number;
            while done < faces.len().min(MOST_FACES) && clues.len() < wanted {
                let face = faces[done];
                clues.extend(draft.is_shown(face).then_some(face));
                for &near in &neighbours.beside[face.index()] {
                    if owners[near.index()] == NO_PATCH {
                        owners[near.index()] = number;
                        faces.push(near);
                    }
                }
                done += 1;
            }
            faces[done..].iter().for_each(|face| owners[face.index()] = NO_PATCH);
            list.push(Patch { faces, clues, number });
        }
        list.sort_by_key(|patch| neighbours.places[patch.faces[0].index()]);
        Self { list, owners }
    }

    /// The clues that are in no patch.
    pub fn other_clues(&self, draft: &Draft) -> impl Iterator<Item = FaceId> {
        draft.shown().filter(|face| self.owners[face.index()] == NO_PATCH)
    }

    /// Makes a few flips in a patch, most often near its centre. Says whether any changed a clue.
    pub fn perturb(
        &self,
        patch: &Patch,
        draft: &mut Draft,
        change: &mut Change,
        random: &mut Random,
    ) -> bool {
        let is_own = |face: FaceId| self.owners[face.index()] == patch.number;
        let (wanted, mut made) = (1 + random.below(MOST_FLIPS), 0);
        change.faces.clear();
        change.cost = 0;
        for _ in 0..3 * patch.faces.len() {
            let place = random.below(patch.faces.len()).min(random.below(patch.faces.len()));
            let face = patch.faces[place];
            if !change.faces.contains(&face)
                && let Some(flip) = draft.try_flip(face, SLACK, is_own, random)
            {
                change.faces.push(face);
                change.cost += flip.cost;
                made += usize::from(flip.changes_clue);
                if made == wanted {
                    break;
                }
            }
        }
        made > 0
    }
}

impl Change {
    pub fn undo(&self, draft: &mut Draft) {
        self.faces.iter().for_each(|&face| draft.outline.flip(&draft.plan.board, face));
    }
}
