//! Refuses a huge empty board by what a small part of it would need, before its graph is built.

use super::network::Network;
use super::order::Order;
use super::plan::Plan;
use super::{CountError, Counter, likely_bytes};
use crate::{Grid, Position, Puzzle, Tiling};

/// A board with fewer faces is soon built and measured whole.
const FEW_FACES: usize = 100_000;
/// The sample's greatest width and height.
const SAMPLE_SIDE: usize = 64;
/// A sample may need far less than its board, so its need is told only if no memory could meet it.
const HOPELESS_BYTES: f64 = 1e15;

impl Counter<'_> {
    /// Fails at once if a large empty board of this [size](Tiling::board) is too large to count.
    /// [`count`](Self::count) may still refuse a board that passes.
    ///
    /// # Errors
    /// [`CountError::TooLarge`] or [`CountError::TooWide`], as for [`count`](Self::count).
    pub fn require_room(
        &self,
        tiling: Tiling,
        width: usize,
        height: usize,
    ) -> Result<(), CountError> {
        if tiling.require_size(width, height).is_err() || width * height <= FEW_FACES {
            return Ok(());
        }
        let [short_width, short_height] = [width, height].map(|side| side.min(SAMPLE_SIDE));
        let Ok(board) = tiling.board(short_width, short_height) else { return Ok(()) };
        let sample = Puzzle::blank(board);
        let network = Network::new(&sample, &Position::default());
        let order = Order::choose(&network, self.stop)?;
        let plan = Plan::new(&network, &order.strands).ok_or(CountError::TooWide)?;
        let strands = network.strands.len() * (width * height / (short_width * short_height));
        let bytes = likely_bytes(&order, &plan, strands);
        if bytes > self.memory as f64 {
            return Err(CountError::TooLarge {
                estimate: (bytes > HOPELESS_BYTES).then_some(bytes),
            });
        }
        Ok(())
    }

    /// The same for an empty square board, which may have holes.
    pub(super) fn require_room_for_grid(&self, grid: &Grid) -> Result<(), CountError> {
        if grid.is_full() {
            return self.require_room(Tiling::SQUARE, grid.cols(), grid.rows());
        }
        let side = largest_square(grid);
        self.require_room(Tiling::SQUARE, side, side)
    }
}

/// The side of the largest square of cells with no hole.
fn largest_square(grid: &Grid) -> usize {
    // Entry `col + 1` is the side of the largest square that ends at that column of the last row.
    let (mut sides, mut largest) = (vec![0; grid.cols() + 1], 0);
    for row in 0..grid.rows() {
        let mut diagonal = 0;
        for col in 0..grid.cols() {
            let side =
                grid.face(row, col).map_or(0, |_| 1 + sides[col].min(sides[col + 1]).min(diagonal));
            diagonal = std::mem::replace(&mut sides[col + 1], side);
            largest = largest.max(side);
        }
    }
    largest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Board;

    #[test]
    fn the_largest_square_avoids_the_holes() {
        for (hole, side) in [((0, 0), 7), ((3, 4), 4), ((6, 2), 6)] {
            let board = Board::square_with_holes(7, 9, |row, col| (row, col) != hole).unwrap();
            assert_eq!(largest_square(board.grid().unwrap()), side, "{hole:?}");
        }
    }
}
