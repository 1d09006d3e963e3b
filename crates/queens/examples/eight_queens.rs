//! The Eight Queens exercise: `cargo run --example eight_queens -- Ada Lovelace`.
//!
//! The recursion is in `src/puzzle_solve.rs`, and the test of the diagonals in `src/classic.rs`.

use std::io::{self, Write};

use takegaki_queens::{PuzzleSolve, QueensPuzzleSolver};

fn main() -> io::Result<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let name = if words.is_empty() { "Your Name".to_owned() } else { words.join(" ") };

    // Every order of the eight columns is a candidate, and the solver keeps those that pass.
    let mut sequence = Vec::new();
    let mut universe = vec![1, 2, 3, 4, 5, 6, 7, 8];
    let mut solver = QueensPuzzleSolver::new();
    PuzzleSolve::solve(8, &mut sequence, &mut universe, &mut solver);

    write!(io::stdout(), "Eight-Queens Puzzle - {name}\n{solver}")
}
