//! The paths that the lines form, known by their ends.

use super::mesh::Per;
use crate::DotId;

#[derive(Clone, Copy, Debug)]
struct End {
    /// The other end. A dot with no line is its own.
    mate: DotId,
    length: u32,
    /// Its place in `Paths::ends`.
    place: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct Paths {
    dots: Per<DotId, End>,
    ends: Vec<DotId>,
}

impl Paths {
    pub fn new(dot_count: usize) -> Self {
        let mut dots = Per::new(dot_count, End { mate: DotId::new(0), length: 0, place: 0 });
        (0..dot_count).map(DotId::new).for_each(|dot| dots[dot].mate = dot);
        Self { dots, ends: Vec::new() }
    }

    pub fn ends(&self) -> &[DotId] {
        &self.ends
    }

    pub fn mate(&self, end: DotId) -> DotId {
        self.dots[end].mate
    }

    pub fn length(&self, end: DotId) -> u32 {
        self.dots[end].length
    }

    /// Draws a line between two dots that have at most one each, and are not mates.
    pub fn join(&mut self, dots: [DotId; 2]) -> Joint {
        let before = dots.map(|dot| (self.mate(dot), self.length(dot)));
        let [(a, first), (b, second)] = before;
        for (dot, (mate, _)) in dots.into_iter().zip(before) {
            self.set_end(dot, mate == dot);
        }
        self.tie(a, b, first + second + 1);
        Joint { dots, before }
    }

    /// Takes back the last [`join`](Self::join).
    pub fn part(&mut self, joint: Joint) {
        for (dot, (mate, length)) in joint.dots.into_iter().zip(joint.before) {
            self.tie(dot, mate, length);
            self.set_end(dot, mate != dot);
        }
    }

    fn tie(&mut self, a: DotId, b: DotId, length: u32) {
        for (end, mate) in [(a, b), (b, a)] {
            self.dots[end] = End { mate, length, ..self.dots[end] };
        }
    }

    fn set_end(&mut self, dot: DotId, is_end: bool) {
        if is_end {
            self.dots[dot].place = self.ends.len() as u32;
            self.ends.push(dot);
        } else {
            let place = self.dots[dot].place;
            self.ends.swap_remove(place as usize);
            if let Some(&moved) = self.ends.get(place as usize) {
                self.dots[moved].place = place;
            }
        }
    }
}

/// The two paths that a line joined.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Joint {
    dots: [DotId; 2],
    before: [(DotId, u32); 2],
}

impl Joint {
    /// An end of the joined path.
    pub fn end(&self) -> DotId {
        self.before[0].0
    }
}
