//! The paths that the lines form, kept by their ends so that a closure is seen in constant time.

/// Stands for a whole settled path where an edge is expected.
const SETTLED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
struct Link {
    edge: u32,
    to: u32,
}

#[derive(Clone, Copy, Debug)]
struct Dot {
    /// At an end of a path, its other end; at a dot with no line, the dot itself.
    mate: u32,
    /// At an end of a path, the weight of the path; see `Rules::weights`.
    weight: u32,
    /// The lines at the dot, in order of arrival.
    links: [Link; 2],
}

/// What `join` overwrote, and at which place on the trail.
#[derive(Clone, Copy, Debug)]
struct Join {
    place: u32,
    dots: [u32; 2],
    weights: [u32; 2],
    ends: [u32; 2],
}

#[derive(Debug, Default)]
pub(super) struct Paths {
    dots: Vec<Dot>,
    joins: Vec<Join>,
}

impl Paths {
    /// Starts from the settled paths, which weigh 1 each.
    pub fn reset(&mut self, partners: &[u32]) {
        self.joins.clear();
        self.dots.clear();
        self.dots.extend((0..).zip(partners).map(|(dot, &mate)| Dot {
            mate,
            weight: u32::from(mate != dot),
            links: [Link { edge: SETTLED, to: mate }; 2],
        }));
    }

    #[inline]
    pub fn mate(&self, end: u32) -> u32 {
        self.dots[end as usize].mate
    }

    #[inline]
    pub fn weight(&self, end: u32) -> u32 {
        self.dots[end as usize].weight
    }

    /// Adds a line between two dots of different paths, and returns the ends of the joined path.
    #[inline]
    pub fn join(&mut self, edge: u32, dots: [u32; 2], weight: u32, place: u32) -> [u32; 2] {
        let ends = dots.map(|dot| self.mate(dot));
        let weights = dots.map(|dot| self.weight(dot));
        for side in 0..2 {
            let slot = usize::from(ends[side] != dots[side]);
            self.dots[dots[side] as usize].links[slot] = Link { edge, to: dots[1 - side] };
            let end = &mut self.dots[ends[side] as usize];
            end.mate = ends[1 - side];
            end.weight = weights[0] + weights[1] + weight;
        }
        self.joins.push(Join { place, dots, weights, ends });
        ends
    }

    /// Undoes the joins made from this place on the trail onwards.
    pub fn undo_from(&mut self, place: u32) {
        while let Some(join) = self.joins.pop_if(|join| join.place >= place) {
            for side in 0..2 {
                let end = &mut self.dots[join.ends[side] as usize];
                end.mate = join.dots[side];
                end.weight = join.weights[side];
            }
        }
    }

    /// The open edges of the path that had these ends, however far it has grown since.
    pub fn between(&self, [from, to]: [u32; 2]) -> impl Iterator<Item = u32> {
        let steps = std::iter::successors(Some(self.dots[from as usize].links[0]), move |link| {
            let links = &self.dots[link.to as usize].links;
            (link.to != to).then(|| links[usize::from(links[0].edge == link.edge)])
        });
        steps.map(|link| link.edge).filter(|&edge| edge != SETTLED)
    }
}
