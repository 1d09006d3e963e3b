//! The paths that the lines form, with the edges along each, to explain a closure.

use crate::path_ends::{End, Join, PathEnds};

/// Stands for a whole settled path where an edge is expected.
const SETTLED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Link {
    edge: u32,
    to: u32,
}

#[derive(Debug, Default)]
pub(super) struct Paths {
    /// Lines are weighed as in `Rules::full_weight`.
    ends: PathEnds,
    /// The lines at each dot, in order of arrival.
    links: Vec<[Link; 2]>,
    /// Each join, with its place on the trail.
    joins: Vec<(u32, Join)>,
}

impl Paths {
    /// Starts from the settled paths, which weigh 1 each.
    pub fn reset(&mut self, partners: &[u32]) {
        self.joins.clear();
        self.ends.0.clear();
        let end = |(dot, &mate)| End { mate, weight: u32::from(mate as usize != dot) };
        self.ends.0.extend(partners.iter().enumerate().map(end));
        self.links.clear();
        self.links.extend(partners.iter().map(|&to| [Link { edge: SETTLED, to }; 2]));
    }

    #[inline]
    pub fn end(&self, dot: u32) -> End {
        self.ends.0[dot as usize]
    }

    /// Adds a line between two dots of different paths, and returns the ends of the joined path.
    #[inline(always)]
    pub fn join(&mut self, edge: u32, dots: [u32; 2], weight: u32, place: u32) -> [u32; 2] {
        let join = self.ends.join(dots, weight);
        for side in 0..2 {
            let slot = usize::from(join.before[side].mate != dots[side]);
            self.links[dots[side] as usize][slot] = Link { edge, to: dots[1 - side] };
        }
        self.joins.push((place, join));
        join.before.map(|end| end.mate)
    }

    /// Undoes the joins made from this place on the trail onwards.
    pub fn undo_from(&mut self, place: u32) {
        while let Some((_, join)) = self.joins.pop_if(|join| join.0 >= place) {
            self.ends.undo(join);
        }
    }

    /// The open edges of the path that had these ends, however far it has grown since.
    pub fn between(&self, [from, to]: [u32; 2]) -> impl Iterator<Item = u32> {
        let steps = std::iter::successors(Some(self.links[from as usize][0]), move |link| {
            let links = &self.links[link.to as usize];
            (link.to != to).then(|| links[usize::from(links[0].edge == link.edge)])
        });
        steps.map(|link| link.edge).filter(|&edge| edge != SETTLED)
    }
}
