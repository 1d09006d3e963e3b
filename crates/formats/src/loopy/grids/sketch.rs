//! Polygons in Loopy's coordinates, on their way to being a board.

use rustc_hash::{FxHashMap, FxHashSet};
use takegaki_slitherlink::{Board, Point};

/// A place in Loopy's whole-number coordinates.
pub(super) type Spot = [i64; 2];

/// Dots are numbered as they first appear.
#[derive(Default)]
pub(super) struct Sketch {
    numbers: FxHashMap<Spot, usize>,
    spots: Vec<Spot>,
    faces: Vec<Vec<usize>>,
}

/// Each corner with the next.
pub(super) fn steps<T: Copy>(corners: &[T]) -> impl Iterator<Item = [T; 2]> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
}

impl Sketch {
    pub fn add(&mut self, corners: impl IntoIterator<Item = Spot>) {
        let number = |spot| {
            *self.numbers.entry(spot).or_insert_with(|| {
                self.spots.push(spot);
                self.spots.len() - 1
            })
        };
        self.faces.push(corners.into_iter().map(number).collect());
    }

    /// Trims a ragged patch as Loopy does: of the dots that faces surround, it takes the largest
    /// connected group, and keeps the faces that touch it.
    pub fn trimmed(mut self) -> Self {
        let sides: FxHashSet<_> = self.faces.iter().flat_map(|face| steps(face)).collect();
        let mut is_inland = vec![true; self.spots.len()];
        for &[from, to] in sides.iter().filter(|&&[from, to]| !sides.contains(&[to, from])) {
            (is_inland[from], is_inland[to]) = (false, false);
        }
        let is_link = |&[from, to]: &[usize; 2]| to < from && is_inland[from] && is_inland[to];
        let mut links: Vec<_> = sides.into_iter().filter(is_link).collect();
        // The order of merging picks each group's leader, and the first leader wins a tie.
        links.sort_unstable();
        let mut groups = Groups::new(self.spots.len());
        links.into_iter().for_each(|link| groups.merge(link));
        let leaders =
            (0..self.spots.len()).filter(|&dot| is_inland[dot] && groups.leader(dot) == dot);
        let largest = leaders.rev().max_by_key(|&leader| groups.sizes[leader]);
        self.faces.retain(|face| face.iter().any(|&dot| Some(groups.leader(dot)) == largest));
        self.renumbered(|dot, _| dot)
    }

    /// Drops the dots that no face has, and sorts the rest by a key from their number and place.
    pub fn renumbered<K: Ord>(mut self, key: impl Fn(usize, Spot) -> K) -> Self {
        let mut used: Vec<usize> = self.faces.concat();
        used.sort_unstable_by_key(|&dot| key(dot, self.spots[dot]));
        used.dedup();
        let mut numbers = vec![0; self.spots.len()];
        used.iter().enumerate().for_each(|(number, &dot)| numbers[dot] = number);
        self.faces.iter_mut().flatten().for_each(|dot| *dot = numbers[*dot]);
        let spots = used.iter().map(|&dot| self.spots[dot]).collect();
        Self { numbers: FxHashMap::default(), spots, faces: self.faces }
    }

    pub fn polygons(&self) -> impl ExactSizeIterator<Item = Vec<Spot>> {
        self.faces.iter().map(|face| face.iter().map(|&dot| self.spots[dot]).collect())
    }

    pub fn board(&self) -> Result<Board, String> {
        let points = self.spots.iter().map(|&[x, y]| Point { x: x as f64, y: y as f64 });
        Board::from_polygons(points.collect(), &self.faces).map_err(|error| error.to_string())
    }
}

/// Disjoint sets, merged by size.
struct Groups {
    parents: Vec<usize>,
    sizes: Vec<usize>,
}

impl Groups {
    fn new(count: usize) -> Self {
        Self { parents: (0..count).collect(), sizes: vec![1; count] }
    }

    fn leader(&self, mut member: usize) -> usize {
        while self.parents[member] != member {
            member = self.parents[member];
        }
        member
    }

    fn merge(&mut self, members: [usize; 2]) {
        let [a, b] = members.map(|member| self.leader(member));
        if a != b {
            let (kept, joined) = if self.sizes[a] > self.sizes[b] { (a, b) } else { (b, a) };
            self.parents[joined] = kept;
            self.sizes[kept] += self.sizes[joined];
        }
    }
}
