//! One solution for a board of any size, as the column of each row's queen, counted from zero.

mod local_search;

/// The largest board. Its solution takes 400 MB.
pub const MAX_N: usize = 100_000_000;

/// Why no queens were placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlaceError {
    /// The board is 2 by 2 or 3 by 3.
    #[error("there is no way to place {0} queens on a {0} by {0} board")]
    NoSolution(usize),
    /// The size is zero or above [`MAX_N`].
    #[error("N must be from 1 to {MAX_N}, not {0}")]
    BadSize(usize),
    /// The stop callback returned true.
    #[error("stopped before the queens were placed")]
    Stopped,
}

/// The staircase solution, which takes no search.
///
/// ```
/// assert_eq!(takegaki_queens::place::by_formula(4), Ok(vec![1, 3, 0, 2]));
/// ```
///
/// # Errors
/// [`PlaceError::NoSolution`] if `n` is 2 or 3, and [`PlaceError::BadSize`] if it is 0 or
/// above [`MAX_N`].
pub fn by_formula(n: usize) -> Result<Vec<u32>, PlaceError> {
    check_size(n)?;
    // Two staircases of knight's moves: the odd columns, then the even ones.
    let mut columns = Vec::with_capacity(n);
    columns.extend((1..n as u32).step_by(2).chain((0..n as u32).step_by(2)));
    let (odd, even) = columns.split_at_mut(n / 2);
    // For two sizes in six the staircases share diagonals, until a few steps are moved.
    match n % 6 {
        2 => {
            even.swap(0, 1);
            even[2..].rotate_left(1);
        }
        3 => {
            odd.rotate_left(1);
            even.rotate_left(2);
        }
        _ => {}
    }
    Ok(columns)
}

/// A random solution that depends only on `n` and `seed`. Solutions are not all equally likely.
///
/// `stop` is asked every few milliseconds whether to give up.
///
/// ```
/// use takegaki_queens::place::at_random;
///
/// let columns = at_random(1000, 7, || false)?;
/// assert_eq!(columns.len(), 1000);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// As for [`by_formula`], and [`PlaceError::Stopped`] once `stop` says true.
pub fn at_random(
    n: usize,
    seed: u64,
    mut stop: impl FnMut() -> bool,
) -> Result<Vec<u32>, PlaceError> {
    check_size(n)?;
    local_search::search(n, seed, &mut stop).ok_or(PlaceError::Stopped)
}

fn check_size(n: usize) -> Result<(), PlaceError> {
    match n {
        2 | 3 => Err(PlaceError::NoSolution(n)),
        1..=MAX_N => Ok(()),
        _ => Err(PlaceError::BadSize(n)),
    }
}
