//! Lays out a periodic grid from its pattern.

use std::collections::BTreeSet;

use super::sketch::{Sketch, Spot};

/// A position of the grid: on which sides it has another, and the parity of its coordinates.
pub(super) struct Place {
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
    pub odd_x: bool,
    pub odd_y: bool,
}

/// Where a face is added, and its corners from the position's anchor.
type Rule = (fn(&Place) -> bool, &'static [Spot]);

pub(super) struct Pattern {
    /// The distance between the anchors of columns, and of rows.
    pub step: Spot,
    /// How far right the odd rows are shifted, and how far down the odd columns.
    pub stagger: Spot,
    /// Each row is visited once for each list of rules.
    pub passes: &'static [&'static [Rule]],
}

impl Place {
    fn new([x, y]: [usize; 2], [width, height]: [usize; 2]) -> Self {
        let (right, down) = (x + 1 < width, y + 1 < height);
        Self { left: x > 0, right, up: y > 0, down, odd_x: x % 2 == 1, odd_y: y % 2 == 1 }
    }
}

impl Pattern {
    fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.passes.iter().copied().flatten()
    }

    /// The numbers of sides that its faces can have.
    pub fn side_counts(&self) -> BTreeSet<usize> {
        self.rules().map(|(_, corners)| corners.len()).collect()
    }

    /// Takes constant time.
    pub fn face_count(&self, size: [usize; 2]) -> usize {
        let mut count = 0;
        for (x, columns) in alike(size[0]) {
            for (y, rows) in alike(size[1]) {
                let place = Place::new([x, y], size);
                count += columns * rows * self.rules().filter(|rule| rule.0(&place)).count();
            }
        }
        count
    }

    /// Takes constant time: past the first few, each two more columns or rows add the same length.
    pub fn rim_length(&self, size: [usize; 2]) -> Option<usize> {
        let measure =
            |size| self.sketch(size).board().ok().map(|board| board.sides(board.outside()).len());
        let [width, height] = size.map(|side| side.min(4 + side % 2));
        let small = measure([width, height])?;
        let (wider, taller) = (measure([width + 2, height])?, measure([width, height + 2])?);
        Some(
            small
                + (size[0] - width) / 2 * (wider - small)
                + (size[1] - height) / 2 * (taller - small),
        )
    }

    pub fn sketch(&self, size: [usize; 2]) -> Sketch {
        let mut sketch = Sketch::default();
        for (y, rules) in (0..size[1]).flat_map(|y| self.passes.iter().map(move |rules| (y, rules)))
        {
            for x in 0..size[0] {
                let place = Place::new([x, y], size);
                let left = x as i64 * self.step[0] + i64::from(place.odd_y) * self.stagger[0];
                let top = y as i64 * self.step[1] + i64::from(place.odd_x) * self.stagger[1];
                for (_, corners) in rules.iter().filter(|rule| rule.0(&place)) {
                    sketch.add(corners.iter().map(|[x, y]| [left + x, top + y]));
                }
            }
        }
        sketch
    }
}

/// One of each sort of coordinate below `length` that rules can tell apart, and how many there are.
fn alike(length: usize) -> impl Iterator<Item = (usize, usize)> {
    let inner = length.saturating_sub(2);
    let sorts = [(0, 1), (1, inner.div_ceil(2)), (2, inner / 2), (length - 1, length.min(2) - 1)];
    sorts.into_iter().filter(|&(_, count)| count > 0)
}
