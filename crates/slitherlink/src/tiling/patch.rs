//! Tidies the rim of a set of faces.
//!
//! Each round decides on all faces before it changes any, so the result does not depend on their
//! order, and keeps whatever symmetry the set had.

use std::collections::BTreeMap;

use super::field::{Field, steps};
use crate::board::{Point, geometry::distance};

/// A face is added once this share of its sides lies along the patch.
const NOTCH_SHARE: f64 = 0.62;
/// A corner of 60 degrees or less makes a spike.
const SPIKE_COSINE: f64 = 0.49;

/// Some of the faces of a field.
pub(super) struct Patch<'a> {
    field: &'a Field,
    is_in: Vec<bool>,
    /// Includes every face that is in and has a side on the rim.
    border: Vec<usize>,
}

impl<'a> Patch<'a> {
    pub fn new(field: &'a Field, is_in: impl Fn(usize) -> bool) -> Self {
        let is_in = (0..field.face_count()).map(is_in).collect();
        let mut patch = Self { field, is_in, border: Vec::new() };
        let is_exposed = |&face: &usize| field.across[face].iter().any(|&other| !patch.has(other));
        patch.border = patch.faces().filter(is_exposed).collect();
        patch
    }

    pub fn faces(&self) -> impl Iterator<Item = usize> {
        (0..self.is_in.len()).filter(|&face| self.is_in[face])
    }

    fn has(&self, face: Option<u32>) -> bool {
        face.is_some_and(|face| self.is_in[face as usize])
    }

    /// The sides on the rim, clockwise, each with the face beyond it.
    fn rim(&self) -> impl Iterator<Item = ([u32; 2], Option<u32>)> {
        let faces = self.border.iter().filter(|&&face| self.is_in[face]);
        let sides = faces.flat_map(|&face| {
            steps(&self.field.corners[face]).zip(self.field.across[face].iter().copied())
        });
        sides.filter(|&(_, beyond)| !self.has(beyond))
    }

    /// Drops spikes, fills notches and pinches, and drops dangling faces.
    pub fn tidied(mut self) -> Self {
        self.drop_dangling();
        // Dropping spikes can uncover more without end, so this is done only twice.
        for _ in 0..2 {
            let spikes: Vec<_> =
                self.border.iter().copied().filter(|&face| self.is_spike(face)).collect();
            spikes.iter().for_each(|&face| self.is_in[face] = false);
            let across = spikes.iter().flat_map(|&face| self.field.across[face].iter().flatten());
            self.extend_border(across.map(|&face| face as usize).collect());
            self.drop_dangling();
        }
        loop {
            let added = self.notches_and_pinches();
            if added.is_empty() {
                break;
            }
            added.iter().for_each(|&face| self.is_in[face] = true);
            self.extend_border(added);
        }
        self.drop_dangling();
        self
    }

    /// Whether a face has a sharp corner with both of its sides on the rim.
    fn is_spike(&self, face: usize) -> bool {
        let (corners, across) = (&self.field.corners[face], &self.field.across[face]);
        let point = |place: usize| self.field.points[corners[place % corners.len()] as usize];
        let is_sharp = |side: usize| {
            let [a, tip, b] = [side, side + 1, side + 2].map(point);
            let dot_product = (a.x - tip.x) * (b.x - tip.x) + (a.y - tip.y) * (b.y - tip.y);
            dot_product > SPIKE_COSINE * distance(a, tip) * distance(b, tip)
        };
        let is_exposed = |side: usize| !self.has(across[side % across.len()]);
        self.is_in[face]
            && (0..across.len())
                .any(|side| is_exposed(side) && is_exposed(side + 1) && is_sharp(side))
    }

    fn notches_and_pinches(&self) -> Vec<usize> {
        let is_notch = |&face: &u32| {
            let across = &self.field.across[face as usize];
            let shared = across.iter().filter(|&&other| self.has(other)).count();
            // Two sides of a triangle are no more than a dent.
            shared > 2 && shared as f64 > NOTCH_SHARE * across.len() as f64
        };
        let notches = self.rim().filter_map(|(_, beyond)| beyond).filter(is_notch);
        let mut dots: Vec<u32> = self.rim().map(|([from, _], _)| from).collect();
        dots.sort_unstable();
        let pinched = dots.windows(2).filter(|pair| pair[0] == pair[1]);
        let round_pinches = pinched.flat_map(|pair| &self.field.faces_at[pair[0] as usize]);
        let faces = notches.chain(round_pinches.copied()).map(|face| face as usize);
        faces.filter(|&face| !self.is_in[face]).collect()
    }

    /// Drops faces until each has two neighbours. What is left does not depend on the order.
    fn drop_dangling(&mut self) {
        let mut pending = self.border.clone();
        let mut exposed = Vec::new();
        while let Some(face) = pending.pop() {
            let across = self.field.across[face].iter().flatten().map(|&other| other as usize);
            let mut neighbours = across.clone().filter(|&other| self.is_in[other]);
            let first = neighbours.next();
            if self.is_in[face] && neighbours.all(|other| Some(other) == first) {
                self.is_in[face] = false;
                pending.extend(first);
                exposed.extend(first);
            }
        }
        self.extend_border(exposed);
    }

    fn extend_border(&mut self, faces: Vec<usize>) {
        self.border.extend(faces);
        self.border.sort_unstable();
        self.border.dedup();
    }

    /// The dots round the patch, if it is in one piece without holes or pinches.
    pub fn outline(&self) -> Option<Vec<Point>> {
        let mut next = BTreeMap::new();
        for ([from, to], _) in self.rim() {
            if next.insert(from, to).is_some() {
                return None;
            }
        }
        let mut dot = *next.keys().next()?;
        let mut outline = Vec::new();
        while let Some(to) = next.remove(&dot) {
            outline.push(self.field.points[dot as usize]);
            dot = to;
        }
        next.is_empty().then_some(outline)
    }

    pub fn perimeter(&self) -> f64 {
        let point = |dot: u32| self.field.points[dot as usize];
        self.rim().map(|([from, to], _)| distance(point(from), point(to))).sum()
    }
}
