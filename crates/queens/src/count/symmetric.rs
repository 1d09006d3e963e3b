//! The solutions that a rotation leaves unchanged, from which Burnside's lemma gives the number of
//! fundamental ones. They number about the square root of all solutions, so backtracking will do.

use super::{MAX_N, Stop};

/// The search has a branch for each pair of queens on the first two rows, up to mirroring.
pub fn branches(size: usize) -> usize {
    (size / 2 * size).max(1)
}

/// One branch's share of [`Tally::symmetries`](super::Tally::symmetries), unless it was stopped.
pub fn count(size: usize, branch: usize, stop: Stop) -> Option<u64> {
    if size == 1 {
        // The only solution that a reflection leaves unchanged.
        return Some(7);
    }
    let mut allowed = [(1 << size) - 1; MAX_N];
    allowed[0] = 1 << (branch / size);
    allowed[1] = 1 << (branch % size);
    // On the middle column or a long diagonal, a queen would attack its own image.
    let middle = if size.is_multiple_of(2) { 0 } else { 1 << (size / 2) };
    let taken = Taken { columns: middle, rising: 1 << (size - 1), falling: 1 << (size - 1) };
    let mut search = Search { size, allowed, columns: [size / 2; MAX_N], stop };
    Some(2 * search.extend(0, taken)?)
}

#[derive(Clone, Copy)]
struct Taken {
    columns: u64,
    rising: u64,
    falling: u64,
}

/// Places the queens of the upper half, each with its image under a half turn.
struct Search<'a> {
    size: usize,
    allowed: [u64; MAX_N],
    columns: [usize; MAX_N],
    stop: Stop<'a>,
}

impl Search<'_> {
    fn extend(&mut self, row: usize, taken: Taken) -> Option<u64> {
        let last = self.size - 1;
        if row == self.size / 2 {
            let fixed_by_quarter_turns =
                (0..=last).all(|row| self.columns[self.columns[row]] == last - row);
            return Some(if fixed_by_quarter_turns { 3 } else { 1 });
        }
        if row + 8 < self.size / 2 && (self.stop)() {
            return None;
        }
        let attacked = taken.columns | taken.rising >> row | taken.falling >> (last - row);
        let mut free = self.allowed[row] & !attacked;
        let mut symmetries = 0;
        while free != 0 {
            let column = free.trailing_zeros() as usize;
            free &= free - 1;
            self.columns[row] = column;
            self.columns[last - row] = last - column;
            let with_image = |line: usize, highest: usize| 1 << line | 1 << (highest - line);
            let taken = Taken {
                columns: taken.columns | with_image(column, last),
                rising: taken.rising | with_image(row + column, 2 * last),
                falling: taken.falling | with_image(last - row + column, 2 * last),
            };
            symmetries += self.extend(row + 1, taken)?;
        }
        Some(symmetries)
    }
}
