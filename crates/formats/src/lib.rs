//! Reads and writes Slitherlink puzzles.
