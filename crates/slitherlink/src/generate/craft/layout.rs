//! Where the clues stand: copies of a few motifs, with space between them, under a symmetry.

use super::motif::Motif;
use super::style::{Order, Spacing, Style};
use crate::FaceId;
use crate::generate::neighbours::{Neighbours, Partners};
use crate::generate::random::Random;

/// Each start is tried with so many motifs and orientations.
const TRIES: usize = 6;

pub(super) struct Layout {
    /// For each face with a clue, its figure and its place in that. Partners have the same.
    pub places: Vec<Option<(u32, u8)>>,
    clues: usize,
    figures: u32,
}

impl Layout {
    /// Of a few layouts in a style, the one with the fewest flaws.
    pub fn best_of(
        sketches: usize,
        style: &Style,
        neighbours: &Neighbours,
        partners: &Partners,
        random: &mut Random,
    ) -> Self {
        let layouts = (0..sketches).map(|_| Self::sketch(style, neighbours, partners, random));
        layouts.min_by_key(|(_, flaws)| *flaws).expect("there is a sketch").0
    }

    fn sketch(
        style: &Style,
        neighbours: &Neighbours,
        partners: &Partners,
        random: &mut Random,
    ) -> (Self, usize) {
        let count = neighbours.face_count();
        let mut layout = Self { places: vec![None; count], clues: 0, figures: 0 };
        let wanted = count * style.density / 100;
        let faces = (0..count).map(FaceId::new);
        let mut starts: Vec<_> = faces.clone().filter(|&it| partners.of(it)[0] == it).collect();
        if let Order::Reading = style.order {
            let first = random.below(starts.len());
            starts.rotate_left(first);
        } else {
            starts.iter_mut().for_each(|start| *start = random.pick(partners.of(*start)));
            random.shuffle(&mut starts);
        }
        if let Order::BorderFirst = style.order {
            starts.sort_by_key(|&face| neighbours.around[face.index()].len());
        }
        let mut figure = Vec::new();
        let mut fill = |layout: &mut Self, motifs: &[Motif], spacing, tries, most| {
            for &start in &starts {
                if layout.clues >= most {
                    break;
                }
                if !layout.has_room(neighbours, start, spacing) {
                    continue;
                }
                for _ in 0..tries {
                    let motif = &motifs[random.below(motifs.len())];
                    if motif.trace(neighbours, start, random.pick(&style.orientations), &mut figure)
                        && layout.stamp(neighbours, partners, &figure, spacing, wanted + count / 20)
                    {
                        break;
                    }
                }
            }
        };
        fill(&mut layout, &style.motifs, style.spacing, TRIES, wanted);
        let in_motifs = layout.clues;
        for filler in style.fillers.chunks(1) {
            fill(&mut layout, filler, style.spacing, TRIES / 2, wanted);
        }
        if style.spacing == Spacing::Corners {
            fill(
                &mut layout,
                &[Motif::SINGLE],
                Spacing::Sides,
                1,
                wanted.saturating_sub(count / 16),
            );
        }
        // A face with no clue in sight is hard to decide, and most of all on the border.
        let bare = faces.filter(|&face| layout.has_room(neighbours, face, Spacing::Corners));
        let bare: usize = bare.map(|face| 1 + usize::from(neighbours.is_on_border(face))).sum();
        let flaws = bare + 2 * layout.clues.abs_diff(wanted) + layout.clues - in_motifs;
        (layout, flaws)
    }

    /// The share of the faces that hold clues, in percent.
    pub fn density(&self) -> i32 {
        (100 * self.clues / self.places.len()) as i32
    }

    /// A clue in every face.
    pub fn full(neighbours: &Neighbours) -> Self {
        Self {
            places: vec![Some((0, 0)); neighbours.face_count()],
            clues: neighbours.face_count(),
            figures: 1,
        }
    }

    fn has_room(&self, neighbours: &Neighbours, face: FaceId, spacing: Spacing) -> bool {
        let mut near = near(neighbours, face, spacing).iter().chain([&face]);
        near.all(|near| self.places[near.index()].is_none())
    }

    /// Adds a figure and its images, if there is room and the clues stay within `most`.
    fn stamp(
        &mut self,
        neighbours: &Neighbours,
        partners: &Partners,
        figure: &[FaceId],
        spacing: Spacing,
        most: usize,
    ) -> bool {
        if !figure.iter().all(|&face| self.has_room(neighbours, face, spacing)) {
            return false;
        }
        let images = || figure.iter().flat_map(|&face| partners.of(face));
        let mut added = 0;
        for (place, &face) in (0..).zip(figure) {
            for image in partners.of(face) {
                added += usize::from(self.places[image.index()].is_none());
                self.places[image.index()].get_or_insert((self.figures, place));
            }
        }
        // A figure may join its own image, but not lie alongside it, which makes a blot.
        let is_image = |it: &&FaceId| self.places[it.index()].is_some() && !figure.contains(it);
        let contacts =
            figure.iter().flat_map(|&face| near(neighbours, face, spacing)).filter(is_image);
        if contacts.count() > 1 || self.clues + added > most {
            images().for_each(|face| self.places[face.index()] = None);
            return false;
        }
        self.clues += added;
        self.figures += 1;
        true
    }
}

fn near(neighbours: &Neighbours, face: FaceId, spacing: Spacing) -> &[FaceId] {
    match spacing {
        Spacing::None => &[],
        Spacing::Sides => &neighbours.beside[face.index()],
        Spacing::Corners => &neighbours.around[face.index()],
    }
}
