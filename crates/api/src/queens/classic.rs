//! The printout of the Eight Queens exercise.

use std::fmt;

use takegaki_queens::QueensPuzzleSolver;

/// Displays the title and the 92 boards, as the classic recursion finds them.
pub struct Classic<'a> {
    /// The name in the title.
    pub name: &'a str,
    /// Whether to end by comparing the test of every candidate with pruning.
    pub stats: bool,
}

impl fmt::Display for Classic<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut plain = QueensPuzzleSolver::new();
        plain.solve();
        write!(out, "Eight-Queens Puzzle - {}\n{plain}", self.name)?;
        if !self.stats {
            return Ok(());
        }
        let mut pruned = QueensPuzzleSolver::with_pruning();
        pruned.solve();
        for (label, solver) in [("\nEvery candidate:", plain), ("With pruning:   ", pruned)] {
            writeln!(
                out,
                "{label} {:>6} candidates and {:>5} prefixes tested, {} solutions",
                with_comma(solver.candidates_tested()),
                with_comma(solver.prefixes_tested()),
                solver.solutions().len(),
            )?;
        }
        Ok(())
    }
}

/// For counts below a million.
fn with_comma(count: usize) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", count / 1000, count % 1000) }
}
