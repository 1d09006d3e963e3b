//! The local rule and the path ends, for clues that are added and taken back in stack order.

use fearless_simd::dispatch;

use super::Square;
use super::sweep::{EAST, NORTH, SOUTH, WEST, shapes_with};
use super::tile::Tile;
use crate::deduce::Deducer;
use crate::{FaceId, Grid, Position, Puzzle};

/// Many times quicker than the techniques, and nearly as strong. The clues must have a solution.
pub(crate) struct ClueStack<'a> {
    grid: &'a Grid,
    square: Square,
    /// The tiles as they were when they were last settled, and earlier states of those that changed.
    settled: Vec<Tile>,
    history: Vec<(usize, Tile)>,
}

impl<'a> ClueStack<'a> {
    /// Starts from a plain puzzle's clues and the marks, if they suit the square rules.
    pub fn new(puzzle: &'a Puzzle, marks: &Position) -> Option<Self> {
        let (grid, mut square) = (puzzle.board().full_grid()?, Square::default());
        Square::suits(puzzle.clues()).then_some(())?;
        square.load(grid, puzzle.clues(), marks);
        _ = square.propagate();
        dispatch!(square.level, simd => square.tiles.keep(simd));
        let settled = square.tiles.tiles.clone();
        Some(Self { grid, square, settled, history: Vec::new() })
    }

    fn settle(&mut self) {
        let square = &mut self.square;
        if square.tiles.is_settled() {
            return;
        }
        _ = square.propagate();
        let first = self.history.len();
        self.history.extend(square.tiles.changed().map(|it| (it, self.settled[it].clone())));
        dispatch!(square.level, simd => square.tiles.keep(simd));
        for &(tile, _) in &self.history[first..] {
            self.settled[tile].clone_from(&square.tiles.tiles[tile]);
        }
    }
}

impl Deducer for ClueStack<'_> {
    /// The length of the history, and the numbers of lines, paths and loops.
    type Checkpoint = (usize, [usize; 3]);

    fn add_clue(&mut self, face: FaceId, clue: u8) {
        self.square.tiles.add_clue(self.grid.cell(face), clue);
    }

    /// Only the lines are counted. About as many crosses come with them.
    fn open_edges(&mut self) -> usize {
        self.settle();
        2 * (self.square.ends.dot_count() - self.square.ends.counts()[0])
    }

    fn is_open(&self, face: FaceId) -> bool {
        let (row, col) = self.grid.cell(face);
        let is_open = |dot, arms: [usize; 2]| {
            let shapes = self.square.tiles.shapes(dot);
            arms.map(shapes_with).iter().any(|with| shapes & with != 0 && shapes & !with != 0)
        };
        self.square.ends.loops == 0
            && (is_open((row, col), [EAST, SOUTH]) || is_open((row + 1, col + 1), [NORTH, WEST]))
    }

    fn checkpoint(&mut self) -> Self::Checkpoint {
        self.settle();
        (self.history.len(), self.square.ends.counts())
    }

    fn roll_back(&mut self, (history, counts): Self::Checkpoint) {
        self.settle();
        for (number, tile) in self.history.drain(history..).rev() {
            self.square.tiles.tiles[number].clone_from(&tile);
            self.settled[number] = tile;
        }
        self.square.ends.undo_to(counts);
    }
}

#[cfg(test)]
mod tests {
    use takegaki_oracle::drafts::Drafter;

    use super::*;
    use crate::test_drafts::draft;
    use crate::{Board, Clue};

    /// The board has several tiles both ways.
    #[test]
    fn clues_that_come_and_go_decide_what_loading_them_does() {
        let (board, blank) = (Board::square(30, 33).unwrap(), Position::default());
        let (full, mut drafter) = (draft(&board, 100, 1), Drafter::new(1));
        let start = draft(&board, 10, 1);
        let (mut stack, mut puzzle) = (ClueStack::new(&start, &blank).unwrap(), start.clone());
        let open = |it: &ClueStack| Vec::from_iter(board.faces().filter(|&face| it.is_open(face)));
        for _ in 0..12 {
            let checkpoint = stack.checkpoint();
            for is_kept in [false, true] {
                stack.roll_back(checkpoint);
                for face in board.faces().filter(|_| drafter.below(10) == 0) {
                    let clue = full.clue(face).count().unwrap();
                    stack.add_clue(face, clue);
                    if is_kept {
                        puzzle.put_clue(face, Clue::Count(clue));
                    }
                }
            }
            let mut afresh = ClueStack::new(&puzzle, &blank).unwrap();
            assert_eq!(stack.open_edges(), afresh.open_edges());
            assert_eq!(open(&stack), open(&afresh));
        }
        assert!(open(&stack).len() < board.face_count() / 2);
    }
}
