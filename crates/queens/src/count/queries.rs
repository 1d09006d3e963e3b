//! Placements stored as look-ups into a table of slices.
//!
//! A placement is cut into *parts* of two or three rows. For each block of [`Slices`], the table
//! gets a slot for every arrangement of every part, holding the placements of the block that it
//! does not attack. A whole placement then costs one load for each part.
//!
//! [`Slices`]: super::slices::Slices

use std::ops::Range;

use super::placements::{Family, diagonals};
use super::slices::PRESENT;

/// A slot of the table, as its distance from the start in 64-bit words, which a load can scale.
pub type Slot = u16;

fn slot(index: usize) -> Slot {
    Slot::try_from(8 * index).expect("the parts of a grid's rows have under 8,192 arrangements")
}

/// The placements of a [`Family`].
pub struct Queries {
    /// The pairs of earlier slots whose intersections fill the table after a block's own slices.
    pub recipe: Vec<[Slot; 2]>,
    pub parts: usize,
    /// `parts` slots for each placement.
    pub slots: Vec<Slot>,
    /// Each choice of columns with its range of placements. Short ones come first, which lets the
    /// processor predict where a loop over one ends.
    pub lists: Vec<(usize, Range<usize>)>,
}

impl Queries {
    pub fn new(family: &Family) -> Self {
        let rows: Vec<usize> = family.rows.iter().collect();
        let parts = part_count(rows.len(), family.columns.len());
        let mut builder = Builder { recipe: Vec::new(), squares: Vec::new() };
        for &row in &rows {
            let squares = family.columns.iter().map(|column| {
                let [rising, falling] = diagonals(row, column);
                let slot = builder.intersect(slot(rising), slot(falling));
                Arrangement {
                    key: column / 2,
                    lines: [1 << column, 1 << rising | 1 << falling],
                    slot,
                }
            });
            let squares = squares.collect();
            builder.squares.push(squares);
        }
        let slots_by_key: Vec<(usize, Vec<Slot>)> = (0..parts)
            .map(|part| part * rows.len() / parts..(part + 1) * rows.len() / parts)
            .map(|places| (4 * places.start, builder.part(places)))
            .collect();

        let placements = family.placements(|place, _, column| (column as u64 / 2) << (4 * place));
        let mut slots = vec![0; parts * placements.iter().map(Vec::len).sum::<usize>()];
        let mut placements: Vec<_> = placements.into_iter().enumerate().collect();
        placements.sort_by_key(|(_, list)| list.len());
        let mut lists = Vec::with_capacity(placements.len());
        let mut start = 0;
        for (choice, list) in placements {
            for (part, (shift, by_key)) in slots_by_key.iter().enumerate() {
                for (query, key) in slots[parts * start..].chunks_exact_mut(parts).zip(&list) {
                    query[part] = by_key[(key >> shift) as usize & (by_key.len() - 1)];
                }
            }
            lists.push((choice, start..start + list.len()));
            start += list.len();
        }
        Self { recipe: builder.recipe, parts, slots, lists }
    }

    pub fn longest(&self) -> usize {
        self.lists.last().map_or(0, |(_, range)| range.len())
    }
}

/// Parts of three rows save loads, but only while their table stays in the nearer caches.
fn part_count(rows: usize, side: usize) -> usize {
    let rows_per_part = if side <= 12 { 3 } else { 2 };
    rows.div_ceil(rows_per_part).max(rows.min(2)).max(1)
}

/// Non-attacking queens on consecutive rows of the family.
#[derive(Clone, Copy)]
struct Arrangement {
    /// Each queen's column in the grid, as a hexadecimal digit.
    key: usize,
    /// The columns and the diagonals taken.
    lines: [u64; 2],
    slot: Slot,
}

struct Builder {
    recipe: Vec<[Slot; 2]>,
    /// The single queens of each row.
    squares: Vec<Vec<Arrangement>>,
}

impl Builder {
    fn intersect(&mut self, first: Slot, second: Slot) -> Slot {
        self.recipe.push([first, second]);
        slot(PRESENT + self.recipe.len())
    }

    /// Gives a slot to each arrangement on some of the rows, and returns the slots by key.
    fn part(&mut self, places: Range<usize>) -> Vec<Slot> {
        let mut by_key = vec![slot(PRESENT); 1 << (4 * places.len())];
        let mut arrangements = self.squares.get(places.start).cloned().unwrap_or_default();
        for (digit, place) in places.enumerate().skip(1) {
            for start in std::mem::take(&mut arrangements) {
                for index in 0..self.squares[place].len() {
                    let queen = self.squares[place][index];
                    if (0..2).all(|kind| start.lines[kind] & queen.lines[kind] == 0) {
                        arrangements.push(Arrangement {
                            key: start.key | queen.key << (4 * digit),
                            lines: [0, 1].map(|kind| start.lines[kind] | queen.lines[kind]),
                            slot: self.intersect(start.slot, queen.slot),
                        });
                    }
                }
            }
        }
        arrangements.iter().for_each(|arrangement| by_key[arrangement.key] = arrangement.slot);
        by_key
    }
}
