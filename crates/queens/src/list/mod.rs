//! Every solution, one at a time, as the column of each row's queen, counted from zero.
//!
//! Up to [`MAX_ORDERED_N`] they come in lexicographic order. On larger boards even the first in
//! that order is out of reach, so the list starts from a solution found by local search.
//!
//! ```
//! use takegaki_queens::list;
//!
//! assert_eq!(list::all(4)?.collect::<Vec<_>>(), [[1, 3, 0, 2], [2, 0, 3, 1]]);
//! assert_eq!(list::fundamental(8)?.count(), 12);
//! # Ok::<(), list::BadSize>(())
//! ```

mod in_order;
mod nearby;
mod symmetry;

use in_order::InOrder;
use nearby::Nearby;

/// The largest board.
pub const MAX_N: usize = 1_000_000;
/// The largest board that is listed in lexicographic order.
pub const MAX_ORDERED_N: usize = 29;

/// The size is zero or above [`MAX_N`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("N must be from 1 to {MAX_N}, not {0}")]
pub struct BadSize(usize);

/// All the solutions of an `n` by `n` board.
///
/// ```
/// use takegaki_queens::list;
///
/// assert_eq!(list::all(8)?.next(), Some(vec![0, 4, 7, 5, 2, 6, 1, 3]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `n` is 0 or above [`MAX_N`].
pub fn all(n: usize) -> Result<Solutions, BadSize> {
    Solutions::new(n, false)
}

/// Of each set of solutions that are rotations and reflections of each other, the
/// lexicographically first.
///
/// ```
/// use takegaki_queens::list;
///
/// assert_eq!((list::all(6)?.count(), list::fundamental(6)?.count()), (4, 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `n` is 0 or above [`MAX_N`].
pub fn fundamental(n: usize) -> Result<Solutions, BadSize> {
    Solutions::new(n, true)
}

/// An iterator that searches for each solution when it is asked for it.
pub struct Solutions {
    search: Search,
    only_fundamental: bool,
}

enum Search {
    InOrder(InOrder),
    Nearby(Nearby),
}

impl Solutions {
    fn new(n: usize, only_fundamental: bool) -> Result<Self, BadSize> {
        let search = if n == 0 || n > MAX_N {
            return Err(BadSize(n));
        } else if n <= MAX_ORDERED_N {
            Search::InOrder(InOrder::new(n, only_fundamental))
        } else {
            let start = crate::place::at_random(n, 0, || false).expect("the size has solutions");
            // Solutions that start like a fundamental one are mostly fundamental too.
            Search::Nearby(Nearby::new(symmetry::first_image(&start)))
        };
        Ok(Self { search, only_fundamental })
    }
}

impl Iterator for Solutions {
    type Item = Vec<u32>;

    fn next(&mut self) -> Option<Vec<u32>> {
        loop {
            let columns = match &mut self.search {
                Search::InOrder(search) => search.advance()?,
                Search::Nearby(search) => search.advance()?,
            };
            if !self.only_fundamental || symmetry::is_first_image(columns) {
                return Some(columns.to_vec());
            }
        }
    }
}
