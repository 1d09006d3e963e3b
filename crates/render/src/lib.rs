//! Draws boards.
