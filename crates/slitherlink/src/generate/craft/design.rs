//! A symmetry and a layout, for a search that brings its own loop and clues.

use super::layout::Layout;
use super::style::Style;
use crate::FaceId;
use crate::generate::Look;
use crate::generate::neighbours::{Neighbours, Partners};
use crate::generate::random::Random;

const SKETCHES: usize = 2;

pub(in crate::generate) struct Design<'a> {
    neighbours: &'a Neighbours,
    partners: &'a Partners,
    layout: Layout,
}

impl<'a> Design<'a> {
    pub fn new(neighbours: &'a Neighbours, look: Look, random: &mut Random) -> Self {
        let partners = neighbours.pick_symmetry(random);
        let style = match look {
            Look::Crafted => {
                Style::random(neighbours.face_count(), partners.is_symmetric(), 0, random)
            }
            Look::Scatter => Style::loose(0),
        };
        Self {
            neighbours,
            partners,
            layout: Layout::best_of(SKETCHES, &style, neighbours, partners, random),
        }
    }

    /// A face's orbit, itself included.
    pub fn orbit(&self, face: FaceId) -> &'a [FaceId] {
        self.partners.of(face)
    }

    /// The figure that gives a face a clue, if one does.
    pub fn figure(&self, face: FaceId) -> Option<u32> {
        self.layout.places[face.index()].map(|(figure, _)| figure)
    }

    /// A key that sorts neighbours together.
    pub fn place(&self, face: FaceId) -> u32 {
        self.neighbours.places[face.index()]
    }
}
