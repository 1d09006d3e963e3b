//! Lists every solution.

use crate::check_stop;
use crate::{EdgeId, Loop, Mark, Position, Puzzle, Solver, Stopped};

/// Every solution of a puzzle, each once, found as it is asked for. The order is always the same.
///
/// `stop` is as for [`Solver::solve_until`]; the list ends after it has given `Err`.
///
/// ```
/// use takegaki_slitherlink::{Board, Puzzle, solutions};
///
/// assert_eq!(solutions(&Puzzle::blank(Board::square(2, 2)?), &|| false).count(), 13);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solutions<'a>(
    puzzle: &'a Puzzle,
    stop: &'a dyn Fn() -> bool,
) -> impl Iterator<Item = Result<Loop, Stopped>> + 'a {
    let mut lister = Some(Lister::default());
    std::iter::from_fn(move || {
        let next = lister.as_mut()?.next(puzzle, stop).transpose();
        lister.take_if(|_| !matches!(next, Some(Ok(_))));
        next
    })
}

/// Splits the solutions into parts that each hold one already listed. A part with a second is split
/// again on an edge where the two differ, so each solution costs two calls of the solver.
#[derive(Default)]
struct Lister {
    solver: Solver,
    /// The marks that make the part in hand, and their edges in order.
    position: Position,
    splits: Vec<EdgeId>,
    /// The parts to come: the listed solution of each, and how many of `splits` it follows.
    parts: Vec<(Loop, usize)>,
}

impl Lister {
    fn next(&mut self, puzzle: &Puzzle, stop: &dyn Fn() -> bool) -> Result<Option<Loop>, Stopped> {
        if self.parts.is_empty() {
            let first = self.solver.find_loop(puzzle, &self.position, stop)?;
            self.parts.extend(first.clone().map(|first| (first, 0)));
            return Ok(first);
        }
        while let Some((listed, depth)) = self.parts.pop() {
            check_stop(stop)?;
            self.splits.drain(depth..).for_each(|edge| self.position.set(edge, None));
            if let Some(&edge) = self.splits.last() {
                self.position.set(edge, Some(Mark::line_if(listed.contains(edge))));
            }
            let other = self.solver.find_other_loop_from(puzzle, &self.position, &listed, stop)?;
            if let Some(other) = other {
                self.splits.push(listed.difference(&other)[0]);
                self.parts.extend([(listed, depth + 1), (other.clone(), depth + 1)]);
                return Ok(Some(other));
            }
        }
        Ok(None)
    }
}
