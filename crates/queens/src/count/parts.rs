//! The arrangements of each part of a grid's rows, and the recipe for their table.
//!
//! For each block, the table gets a slot for every arrangement, holding the placements of the block
//! that it does not attack. Testing a whole placement against the block then costs one load a part.

use std::ops::Range;

use super::lines::Lines;
use super::placement::{
    DIAGONALS, FOURTH_PART_SLOTS, Layout, PART_SLOTS, Placement, diagonal_bit, diagonals,
    part_shift, slot,
};

pub const TABLE_SLOTS: usize = 4 * PART_SLOTS;
/// Where the table has the block's own slices: one for each diagonal, and then [`PRESENT`].
pub const FIRST_DIAGONAL: usize = 3 * PART_SLOTS + FOURTH_PART_SLOTS;
/// The slot of the placements that are not padding.
const PRESENT: usize = FIRST_DIAGONAL + DIAGONALS;

/// Fills a slot with the intersection of two earlier ones. Like a placement, it has its queens'
/// diagonals in the top bits.
pub type Step = u64;

/// The slot that a step fills, and the two that it reads.
#[inline(always)]
pub fn slots_of(step: Step) -> [usize; 3] {
    [0, 13, 26].map(|shift| (step >> shift) as usize % TABLE_SLOTS)
}

/// Non-attacking queens on some rows of a part.
#[derive(Clone, Copy)]
pub struct Arrangement {
    /// Each queen's column in the grid, as a hexadecimal digit.
    pub digits: usize,
    /// A bit for each of those columns.
    pub columns: usize,
    diagonals: u64,
    slot: usize,
}

pub struct Part {
    /// Its places among the grid's rows.
    pub places: Range<usize>,
    /// The arrangements, each with its bits of a placement.
    pub arrangements: Vec<(Arrangement, Placement)>,
}

/// The parts of some rows. They are numbered from the last row, so part 0 is a largest one.
pub struct Parts {
    pub layout: Layout,
    pub parts: Vec<Part>,
    pub recipe: Vec<Step>,
    next_slot: usize,
}

impl Parts {
    pub fn new(size: usize, rows: &[usize], columns: Lines) -> Self {
        let layout = Layout::for_rows(rows.len());
        let mut this =
            Self { layout, parts: vec![], recipe: Vec::with_capacity(256), next_slot: PRESENT + 1 };
        for part in 0..layout.0 {
            let start = |part: usize| (layout.0 - part) * rows.len() / layout.0;
            let places = start(part + 1)..start(part);
            let squares: Vec<_> =
                rows[places.clone()].iter().map(|&row| this.squares(size, row, columns)).collect();
            let arrangements = this.arrange(part, squares);
            this.parts.push(Part { places, arrangements });
        }
        assert!(this.next_slot <= TABLE_SLOTS);
        this
    }

    /// All the diagonals of a placement, of which it holds only some itself.
    #[inline]
    pub fn diagonals(&self, placement: Placement) -> u64 {
        self.parts.iter().enumerate().fold(0, |all, (number, part)| {
            let arrangement = part.arrangements.get(slot(placement, number) % PART_SLOTS);
            all | arrangement.map_or(u64::MAX, |(arrangement, _)| arrangement.diagonals)
        })
    }

    fn add_step(&mut self, to: Arrangement, from: [usize; 2]) {
        let slots = to.slot | from[0] << 13 | from[1] << 26;
        self.recipe.push(slots as u64 | to.diagonals & self.layout.diagonals());
    }

    fn spare_slot(&mut self) -> usize {
        self.next_slot += 1;
        self.next_slot - 1
    }

    fn squares(&mut self, size: usize, row: usize, columns: Lines) -> Vec<Arrangement> {
        let square = |column: usize| {
            let numbers = diagonals(size, row, column);
            let square = Arrangement {
                digits: column / 2,
                columns: 1 << (column / 2),
                diagonals: diagonal_bit(numbers[0]) | diagonal_bit(numbers[1]),
                slot: self.spare_slot(),
            };
            self.add_step(square, numbers.map(|number| FIRST_DIAGONAL + number));
            square
        };
        columns.iter().map(square).collect()
    }

    /// Joins the squares of a part's rows, a row at a time. The last row fills the part's own slots.
    fn arrange(
        &mut self,
        part: usize,
        mut rows: Vec<Vec<Arrangement>>,
    ) -> Vec<(Arrangement, Placement)> {
        let no_queen = Arrangement { digits: 0, columns: 0, diagonals: 0, slot: PRESENT };
        rows.resize(rows.len().max(2), vec![no_queen]);
        let mut arrangements = std::mem::take(&mut rows[0]);
        for (digit, squares) in rows.iter().enumerate().skip(1) {
            let is_last = digit + 1 == rows.len();
            let room = Vec::with_capacity(arrangements.len() * squares.len());
            for start in std::mem::replace(&mut arrangements, room) {
                let fits = |square: &&Arrangement| {
                    (start.columns & square.columns) as u64 | start.diagonals & square.diagonals
                        == 0
                };
                for square in squares.iter().filter(fits) {
                    let own_slot = part * PART_SLOTS + arrangements.len();
                    let joined = Arrangement {
                        digits: start.digits | square.digits << (4 * digit),
                        columns: start.columns | square.columns,
                        diagonals: start.diagonals | square.diagonals,
                        slot: if is_last { own_slot } else { self.spare_slot() },
                    };
                    self.add_step(joined, [start.slot, square.slot]);
                    arrangements.push(joined);
                }
            }
        }
        assert!(arrangements.len() < if part < 3 { PART_SLOTS } else { FOURTH_PART_SLOTS });
        let with_bits = |(number, arrangement): (u64, Arrangement)| {
            let central = arrangement.diagonals & self.layout.diagonals();
            (arrangement, central | number << part_shift(part))
        };
        (0..).zip(arrangements).map(with_bits).collect()
    }
}
