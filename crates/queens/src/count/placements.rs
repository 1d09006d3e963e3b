//! All the ways to put queens on one grid: rows of one parity by columns of one parity.

use std::ops::Range;

use super::MAX_N;
use super::kernel::{Kernel, Selection};
use super::lines::Lines;
use super::parts::{Arrangement, Parts};
use super::placement::{CHOICE_SHIFT, Placement};

/// The most rows or columns that a grid has.
const MAX_SIDE: usize = MAX_N.div_ceil(2);
const NOT_CHOSEN: u16 = u16::MAX;

/// Some rows of a grid, and several choices of as many columns.
pub struct Family<'a> {
    pub size: usize,
    pub rows: Lines,
    /// Every column of the grid.
    pub columns: Lines,
    /// Each choice with its number, in rising order of numbers.
    pub choices: &'a [(usize, Lines)],
}

/// The placements of a [`Family`].
pub struct Placements {
    pub parts: Parts,
    pub all: Vec<Placement>,
    /// Above the number of every choice.
    choices: usize,
    /// Once they are sorted, where each choice ends.
    ends: Vec<u32>,
}

impl Placements {
    /// Lists them in `memory`, in no useful order.
    pub fn new(family: &Family, kernel: Kernel, mut memory: Vec<Placement>) -> Self {
        let rows: Vec<usize> = family.rows.iter().collect();
        let parts = Parts::new(family.size, &rows, family.columns);
        let mut choice_of = vec![NOT_CHOSEN; 1 << family.columns.len()];
        for &(number, choice) in family.choices {
            assert!(number < parts.layout.choices());
            choice_of[choice.iter().map(|column| 1 << (column / 2)).sum::<usize>()] = number as u16;
        }
        let ending = |(number, &(arrangement, _)): (u64, &(Arrangement, _))| {
            let square =
                |row: usize| 1 << (MAX_SIDE * row + (arrangement.digits >> (4 * row) & 15));
            (0..parts.parts[0].places.len()).map(square).sum::<u64>() | number << 48
        };
        let endings: Vec<u64> = (0..).zip(&parts.parts[0].arrangements).map(ending).collect();
        let bits = parts.parts[0].arrangements.iter().map(|(it, bits)| (*bits, it.columns));
        let rows = Row::all(&parts, &rows, family.columns.len());
        memory.clear();
        let mut search = Search { kernel, choice_of, endings: bits.collect(), found: memory };
        let mut selections = vec![Selection::default(); rows.len()];
        if rows.is_empty() {
            search.record(Start::default(), &mut endings.clone());
        } else {
            search.extend(&rows, Start::default(), &endings, &mut selections);
        }
        let all = search.found;
        let choices = family.choices.last().map_or(0, |&(number, _)| number + 1);
        Self { parts, all, choices, ends: Vec::new() }
    }

    /// Puts them in order of choice. `spare` is memory to do it in.
    pub fn sort(&mut self, spare: &mut Vec<Placement>) {
        let layout = self.parts.layout;
        let mut next = vec![0; self.choices];
        self.all.iter().for_each(|&placement| next[layout.choice(placement)] += 1);
        next.iter_mut().fold(0, |start, next| start + std::mem::replace(next, start));
        spare.resize(self.all.len(), 0);
        for &placement in &self.all {
            let next = &mut next[layout.choice(placement)];
            spare[*next as usize] = placement;
            *next += 1;
        }
        std::mem::swap(&mut self.all, spare);
        self.ends = next;
    }

    /// Those of some choices once they are sorted, and until then all.
    #[inline]
    pub fn of_choices(&self, choices: Range<usize>) -> &[Placement] {
        let start = |choice: usize| choice.checked_sub(1).map_or(0, |it| self.ends[it] as usize);
        if self.ends.is_empty() {
            &self.all
        } else {
            &self.all[start(choices.start)..start(choices.end)]
        }
    }

    /// Copies those of some choices, with each choice's `marks`. They must be sorted.
    pub fn copy_marked(
        &self,
        choices: Range<usize>,
        marks: &[u64],
        kernel: Kernel,
        to: &mut Vec<Placement>,
    ) {
        to.resize(self.of_choices(choices.clone()).len(), 0);
        kernel.vectorized(
            #[inline(always)]
            || {
                let mut start = 0;
                for choice in choices {
                    let (list, marks) = (self.of_choices(choice..choice + 1), marks[choice]);
                    for (to, placement) in to[start..].iter_mut().zip(list) {
                        *to = placement | marks;
                    }
                    start += list.len();
                }
            },
        );
    }
}

/// A row before part 0.
struct Row {
    /// Its number within the grid.
    shift: u32,
    all_columns: u32,
    /// Its place within its part.
    digit: usize,
    /// For each column, the squares of part 0 that a queen there attacks.
    attacks: [u64; 16],
    /// If the row ends a part, the bits of a placement for the digits of each arrangement.
    bits: Vec<Placement>,
}

impl Row {
    fn all(parts: &Parts, rows: &[usize], side: usize) -> Vec<Self> {
        let all_columns = (1 << side) - 1;
        let last_rows = &rows[parts.parts[0].places.clone()];
        let mut all = Vec::new();
        for part in parts.parts[1..].iter().rev() {
            for (digit, &row) in rows[part.places.clone()].iter().enumerate() {
                let attacks = std::array::from_fn(|column| {
                    last_rows.iter().rev().fold(0, |all, later| {
                        let (queen, distance) = (1u64 << column, (later - row) / 2);
                        let columns = queen | queen << distance | queen >> distance;
                        all << MAX_SIDE | columns & u64::from(all_columns)
                    })
                });
                let mut bits = Vec::new();
                if digit + 1 == part.places.len() {
                    bits.resize(1 << (4 * part.places.len()), 0);
                    part.arrangements.iter().for_each(|&(it, own)| bits[it.digits] = own);
                }
                all.push(Self { shift: row as u32 / 2, all_columns, digit, attacks, bits });
            }
        }
        all
    }
}

/// Queens on the first rows.
#[derive(Clone, Copy, Default)]
struct Start {
    columns: u32,
    rising: u32,
    falling: u32,
    /// Those of the part that is under way.
    digits: usize,
    /// Those of the parts that are complete.
    bits: Placement,
}

/// Backtracking in the grid's own coordinates, where it looks like a board of half the size.
///
/// Part 0 is not searched. Its arrangements, the *endings*, are listed as a bit for each square and
/// a number from bit 48 on, and each queen strikes from that list the ones that it attacks.
struct Search {
    kernel: Kernel,
    choice_of: Vec<u16>,
    /// For each ending, its bits of a placement and its columns.
    endings: Vec<(Placement, usize)>,
    found: Vec<Placement>,
}

impl Search {
    fn extend(&mut self, rows: &[Row], start: Start, endings: &[u64], spare: &mut [Selection]) {
        let ([row, rest @ ..], [selection, spare @ ..]) = (rows, spare) else { return };
        let (up, down) = (row.shift, MAX_SIDE as u32 - row.shift);
        let mut free =
            row.all_columns & !(start.columns | start.rising >> up | start.falling >> down);
        while free != 0 {
            let column = free.trailing_zeros() as usize % 16;
            free &= free - 1;
            let digits = start.digits | column << (4 * row.digit);
            let next = Start {
                columns: start.columns | 1 << column,
                rising: start.rising | 1 << column << up,
                falling: start.falling | 1 << column << down,
                digits: if row.bits.is_empty() { digits } else { 0 },
                bits: start.bits | row.bits.get(digits).unwrap_or(&0),
            };
            let endings = self.kernel.select(endings, row.attacks[column], selection);
            if rest.is_empty() {
                self.record(next, endings);
            } else if !endings.is_empty() {
                self.extend(rest, next, endings, spare);
            }
        }
    }

    #[inline]
    fn record(&mut self, start: Start, endings: &mut [u64]) {
        let mut chosen = 0;
        for index in 0..endings.len() {
            let (bits, columns) = self.endings[(endings[index] >> 48) as usize];
            let choice = self.choice_of[start.columns as usize | columns];
            endings[chosen] = start.bits | bits | u64::from(choice) << CHOICE_SHIFT;
            chosen += usize::from(choice != NOT_CHOSEN);
        }
        self.found.extend_from_slice(&endings[..chosen]);
    }
}
