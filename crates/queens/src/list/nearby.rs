//! Backtracking over the permutations of a known solution, which is therefore the first found.
//! The next ones differ from it only in the last few dozen rows, so they come quickly at any size.

use crate::diagonals::Diagonals;

pub(super) struct Nearby {
    /// The queens so far, followed by the unused columns.
    columns: Vec<u32>,
    /// For each queen so far, the place in `columns` that it was swapped from.
    swaps: Vec<usize>,
    /// The place to try next for the first empty row.
    offer: usize,
    diagonals: Diagonals,
}

impl Nearby {
    pub fn new(columns: Vec<u32>) -> Self {
        let diagonals = Diagonals::new(columns.len());
        Self { columns, swaps: Vec::new(), offer: 0, diagonals }
    }

    pub fn advance(&mut self) -> Option<&[u32]> {
        let n = self.columns.len();
        loop {
            let row = self.swaps.len();
            let is_free = |&place: &usize| self.diagonals.are_free(row, self.columns[place]);
            if let Some(place) = (self.offer..n).find(is_free) {
                self.columns.swap(row, place);
                self.diagonals.toggle(row, self.columns[row]);
                self.swaps.push(place);
                self.offer = row + 1;
                if row + 1 == n {
                    return Some(&self.columns);
                }
            } else {
                let place = self.swaps.pop()?;
                self.diagonals.toggle(row - 1, self.columns[row - 1]);
                self.columns.swap(row - 1, place);
                self.offer = place + 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reaches_every_solution_once() {
        for n in 4..=9 {
            let mut search = Nearby::new(crate::place::by_formula(n).unwrap());
            let mut found: Vec<_> =
                std::iter::from_fn(|| search.advance().map(<[u32]>::to_vec)).collect();
            found.sort();
            assert_eq!(found, crate::list::all(n).unwrap().collect::<Vec<_>>());
        }
    }
}
