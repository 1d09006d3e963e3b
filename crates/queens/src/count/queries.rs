//! Placements stored as look-ups into a table of slices.
//!
//! A placement is cut into *parts* of two or three rows. For each block of [`Slices`], the table
//! gets a slot for every arrangement of every part, holding the placements of the block that it
//! does not attack. A whole placement then costs one load for each part.
//!
//! [`Slices`]: super::slices::Slices

use std::ops::Range;
use std::sync::OnceLock;

use super::placements::{Family, diagonals};
use super::signature::{KEY_DIAGONALS, Keys, Signature};
use super::slices::{PRESENT, Slice, transpose};

/// A slot of the table, as its distance from the start in 64-bit words, which a load can scale.
pub type Slot = u16;

fn slot(index: usize) -> Slot {
    Slot::try_from(8 * index).expect("the parts of a grid's rows have under 8,192 arrangements")
}

/// Fills a slot with the intersection of two earlier ones.
#[derive(Clone, Copy)]
pub struct Step {
    pub from: [Slot; 2],
    pub to: Slot,
    /// The key diagonals of the slot's queens.
    pub signature: Signature,
}

/// Calls `$function::<PARTS>`, so that its loops over the parts unroll.
macro_rules! by_parts {
    ($parts:expr, $function:ident $arguments:tt) => {
        match $parts {
            1 => $function::<1> $arguments,
            2 => $function::<2> $arguments,
            3 => $function::<3> $arguments,
            4 => $function::<4> $arguments,
            5 => $function::<5> $arguments,
            6 => $function::<6> $arguments,
            7 => $function::<7> $arguments,
            parts => unreachable!("no grid has {parts} parts"),
        }
    };
}
pub(super) use by_parts;

/// The placements of a [`Family`].
pub struct Queries {
    /// How to fill the table after a block's own slices.
    pub recipe: Vec<Step>,
    pub parts: usize,
    /// `parts` slots for each placement.
    pub slots: Vec<Slot>,
    /// Each choice of columns with its range of placements. Short ones come first, which lets the
    /// processor predict where a loop over one ends.
    pub lists: Vec<(usize, Range<usize>)>,
    takers: OnceLock<[Vec<u64>; KEY_DIAGONALS]>,
}

impl Queries {
    pub fn new(family: &Family, keys: Keys) -> Self {
        let rows: Vec<usize> = family.rows.iter().collect();
        let parts = part_count(rows.len());
        let mut builder = Builder { keys, recipe: Vec::new(), squares: Vec::new() };
        for &row in &rows {
            let squares = family.columns.iter().map(|column| {
                let [rising, falling] = diagonals(row, column);
                let lines = [1 << column, 1 << rising | 1 << falling];
                builder.arrangement(column / 2, lines, [slot(rising), slot(falling)])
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
        Self { recipe: builder.recipe, parts, slots, lists, takers: OnceLock::new() }
    }

    /// For each key diagonal, a bit for each query that takes it.
    pub fn takers(&self) -> &[Vec<u64>; KEY_DIAGONALS] {
        self.takers.get_or_init(|| by_parts!(self.parts, find_takers(self)))
    }

    pub fn longest(&self) -> usize {
        self.lists.last().map_or(0, |(_, range)| range.len())
    }
}

fn find_takers<const PARTS: usize>(queries: &Queries) -> [Vec<u64>; KEY_DIAGONALS] {
    let mut signatures = vec![0; PRESENT + 1];
    signatures.extend(queries.recipe.iter().map(|step| u64::from(step.signature)));
    let mut takers: [Vec<u64>; KEY_DIAGONALS] = Default::default();
    // With four signatures to a word, one transposition serves 4 × 8 words of each diagonal.
    for queries in queries.slots.as_chunks::<PARTS>().0.chunks(4 * 8 * 64) {
        let mut bits = [Slice([0; 8]); 64];
        for (word, queries) in queries.chunks(64).enumerate() {
            for (bits, query) in bits.iter_mut().zip(queries) {
                let signature =
                    query.iter().fold(0, |all, &slot| all | signatures[usize::from(slot / 8)]);
                bits.0[word % 8] |= signature << (16 * (word / 8));
            }
        }
        transpose(&mut bits);
        for quarter in bits.chunks_exact(16) {
            takers.iter_mut().zip(quarter).for_each(|(takers, slice)| takers.extend(slice.0));
        }
    }
    takers
}

/// Parts of three rows need the fewest loads. Four such parts of a wide grid would outgrow a `Slot`.
pub fn part_count(rows: usize) -> usize {
    match rows {
        ..=1 => 1,
        2..=6 => 2,
        7..=11 => rows.div_ceil(3),
        _ => rows.div_ceil(2),
    }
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
    keys: Keys,
    recipe: Vec<Step>,
    /// The single queens of each row.
    squares: Vec<Vec<Arrangement>>,
}

impl Builder {
    fn arrangement(&mut self, key: usize, lines: [u64; 2], from: [Slot; 2]) -> Arrangement {
        let to = slot(PRESENT + 1 + self.recipe.len());
        self.recipe.push(Step { from, to, signature: self.keys.signature(lines[1]) });
        Arrangement { key, lines, slot: to }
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
                        let key = start.key | queen.key << (4 * digit);
                        let lines = [0, 1].map(|kind| start.lines[kind] | queen.lines[kind]);
                        arrangements.push(self.arrangement(key, lines, [start.slot, queen.slot]));
                    }
                }
            }
        }
        arrangements.iter().for_each(|arrangement| by_key[arrangement.key] = arrangement.slot);
        by_key
    }
}
