//! The paths that the lines form, with a list of all their ends.

use super::mesh::Per;
use crate::DotId;
use crate::path_ends::{End, Join, PathEnds};

#[derive(Clone, Debug)]
pub(crate) struct Paths {
    /// Each line weighs 1.
    by_dot: PathEnds,
    ends: Vec<DotId>,
    /// For each end, its place in `ends`.
    places: Per<DotId, u32>,
}

impl Paths {
    pub fn new(dot_count: usize) -> Self {
        let by_dot = PathEnds((0..dot_count as u32).map(|mate| End { mate, weight: 0 }).collect());
        Self { by_dot, ends: Vec::new(), places: Per::new(dot_count, 0) }
    }

    pub fn ends(&self) -> &[DotId] {
        &self.ends
    }

    pub fn mate(&self, end: DotId) -> DotId {
        DotId::new(self.by_dot.0[end.index()].mate as usize)
    }

    pub fn length(&self, end: DotId) -> u32 {
        self.by_dot.0[end.index()].weight
    }

    /// Draws a line between two dots that have at most one each, and are not mates.
    pub fn join(&mut self, dots: [DotId; 2]) -> Join {
        dots.into_iter().for_each(|dot| self.set_end(dot, self.mate(dot) == dot));
        self.by_dot.join(dots.map(|dot| dot.index() as u32), 1)
    }

    /// Takes back the last [`join`](Self::join).
    pub fn undo(&mut self, join: Join) {
        self.by_dot.undo(join);
        for dot in join.dots.map(|dot| DotId::new(dot as usize)) {
            self.set_end(dot, self.mate(dot) != dot);
        }
    }

    fn set_end(&mut self, dot: DotId, is_end: bool) {
        if is_end {
            self.places[dot] = self.ends.len() as u32;
            self.ends.push(dot);
        } else {
            let place = self.places[dot];
            self.ends.swap_remove(place as usize);
            if let Some(&moved) = self.ends.get(place as usize) {
                self.places[moved] = place;
            }
        }
    }
}
