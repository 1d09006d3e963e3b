//! The generic recursion: try every arrangement, and let the puzzle judge each one.
//!
//! The algorithm is `PuzzleSolve` from Goodrich and Tamassia, *Data Structures and Algorithms
//! in Java*.

/// The rules of a puzzle whose answer is a sequence of different elements.
pub trait PuzzleTest<T> {
    /// Does this full candidate solve the puzzle?
    fn test(&mut self, candidate: &[T]) -> bool;

    /// Receives each candidate that passed [`test`](Self::test). Copy it to keep it.
    fn found_solution(&mut self, solution: &[T]);

    /// Is it already clear that no solution starts with `prefix`? Saying so skips every candidate
    /// that does. By default nothing is skipped.
    fn rejects_prefix(&mut self, _prefix: &[T]) -> bool {
        false
    }
}

/// Solves any [`PuzzleTest`] by trying all its candidates.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleSolve;

impl PuzzleSolve {
    /// Extends `sequence` in every way by `k` different elements of `unused`, and shows each
    /// result to `puzzle`. Both lists are as they were when this returns.
    pub fn solve<T>(
        k: usize,
        sequence: &mut Vec<T>,
        unused: &mut Vec<T>,
        puzzle: &mut impl PuzzleTest<T>,
    ) {
        if k == 0 {
            return;
        }
        for place in 0..unused.len() {
            sequence.push(unused.remove(place));

            if k == 1 {
                if puzzle.test(sequence) {
                    puzzle.found_solution(sequence);
                }
            } else if !puzzle.rejects_prefix(sequence) {
                Self::solve(k - 1, sequence, unused, puzzle);
            }

            // Back at its old place, so that the loop meets every element exactly once.
            let element = sequence.pop().expect("it was pushed above");
            unused.insert(place, element);
        }
    }
}
