//! Colours the faces beside what is left of a board. Faces that settled edges join share one
//! variable, which is the colour of some of them and the opposite for the others.

use super::problem::Problem;
use crate::{EdgeId, Mark};

/// For each face, twice the number of a face with a known relation to it, and 1 more if their
/// colours differ. Following them ends at a face that names itself.
pub(super) struct Shades(Vec<u32>);

impl Shades {
    pub fn new(faces: usize) -> Self {
        Self((0..faces as u32).map(|face| 2 * face).collect())
    }

    #[inline]
    fn find(&mut self, face: usize) -> u32 {
        let mut shade = self.0[face];
        loop {
            let parent = self.0[shade as usize / 2];
            if parent / 2 == shade / 2 {
                self.0[face] = shade;
                return shade;
            }
            self.0[shade as usize / 2] = self.0[parent as usize / 2] ^ parent & 1;
            shade = parent ^ shade & 1;
        }
    }

    /// Two ways to a face can disagree only if there is no solution, and then any shade will do.
    #[inline]
    pub fn relate(&mut self, faces: [usize; 2], differ: bool) {
        let [a, b] = [self.find(faces[0]), self.find(faces[1])];
        let (low, high) = (a.min(b), a.max(b));
        if low / 2 != high / 2 {
            self.0[high as usize / 2] = low ^ high & 1 ^ u32::from(differ);
        }
    }

    /// Has the search colour the faces `beside` its edges.
    pub fn add_to(
        mut self,
        problem: &mut Problem,
        outside: usize,
        beside: impl Fn(EdgeId) -> [usize; 2],
    ) {
        let (mut numbers, outside) = (vec![None; self.0.len()], self.find(outside));
        numbers[outside as usize / 2] = Some(0);
        problem.face_count = 1;
        for (edge, number) in problem.edges.iter().zip(0..) {
            let shades = beside(edge.id).map(|face| self.find(face));
            let faces = shades.map(|shade| {
                *numbers[shade as usize / 2].get_or_insert_with(|| {
                    problem.face_count += 1;
                    problem.face_count as u32 - 1
                })
            });
            let is_inverted = (shades[0] ^ shades[1]) & 1 == 1;
            problem.faces.push(faces);
            problem.is_inverted.push(is_inverted);
            if faces[0] == faces[1] {
                problem.given.push((number, Mark::line_if(is_inverted)));
            }
        }
    }
}
