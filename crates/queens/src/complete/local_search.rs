//! Local search. Its queens never attack each other: a move puts one in an empty row or column,
//! and throws out those that attack it.
//!
//! A row or column gains weight for as long as it is empty, and a move is the one that fills the
//! most weight. So the lines that are hard to fill come to be served first.

use super::End;
use super::board::Board;
use crate::Square;
use crate::random::Random;

const NONE: u32 = u32::MAX;
/// A queen may not go back to the square that it was thrown from for this many moves.
const TABU_MOVES: i64 = 3;
/// On a large board, a move looks at this many squares and no more, if one of them will do.
const SAMPLE: usize = 256;
/// The cost of a closed diagonal, which no weight reaches.
const CLOSED: i64 = i64::MAX / 8;

pub(super) struct LocalSearch<'a> {
    board: &'a Board<'a>,
    random: Random,
    moves: i64,
    steps: u64,
    /// For each row, the column of its queen, or of the last one that it had.
    columns: Vec<u32>,
    /// For each row, the move from which its last column is allowed again.
    tabu_until: Vec<i64>,
    /// For each line, the row of the queen that is on it.
    holders: Vec<u32>,
    /// For each line, the weight of the row and column of that queen.
    costs: Vec<i64>,
    /// For each row and column. While it is empty, `moves` is to be added.
    weights: Vec<i64>,
    /// The empty rows, and the empty columns, as lines.
    empty: [Vec<u32>; 2],
    /// For each of those, its place there.
    places: Vec<u32>,
}

impl<'a> LocalSearch<'a> {
    pub fn new(board: &'a Board, seed: u64) -> Self {
        let n = board.n;
        let mut local_search = Self {
            board,
            random: Random::new(seed),
            moves: 0,
            steps: 0,
            columns: vec![NONE; n],
            tabu_until: vec![0; n],
            holders: vec![NONE; 6 * n],
            costs: board.is_closed.iter().map(|&is_closed| CLOSED * i64::from(is_closed)).collect(),
            weights: vec![1; 2 * n],
            empty: [Vec::new(), Vec::new()],
            places: vec![0; 2 * n],
        };
        (0..2 * n)
            .filter(|&line| !board.is_closed[line])
            .for_each(|line| local_search.mark_empty(line));
        local_search
    }

    pub fn run(&mut self, steps: u64) -> Result<(), End> {
        self.steps = 0;
        while !self.empty[0].is_empty() {
            if self.steps >= steps {
                return Ok(());
            }
            let empty = &self.empty[self.random.below(2)];
            let line = empty[self.random.below(empty.len())] as usize;
            if let Some(square) = self.unattacked_square(line) {
                // This is not counted as a move, or the weights of the last empty lines of a huge
                // board would grow past all others.
                self.put(square);
                continue;
            }
            if let Some(square) = self.best_square(line)? {
                self.put(square);
            }
            self.moves += 1;
        }
        Err(End::Placed(self.board.rows.iter().map(|&row| self.queen(row)).collect()))
    }

    fn queen(&self, row: u32) -> Square {
        Square::new(row, self.columns[row as usize])
    }

    /// Where a row and a column meet, in either order.
    fn crossing(&self, line: usize, other: usize) -> Square {
        Square::new(line.min(other) as u32, (line.max(other) - self.board.n) as u32)
    }

    /// A square of the empty `line` that no queen attacks.
    fn unattacked_square(&mut self, line: usize) -> Option<Square> {
        let others = &self.empty[usize::from(line < self.board.n)];
        for _ in 0..others.len().min(SAMPLE) {
            self.steps += 4;
            let other = others[self.random.below(others.len())];
            let square = self.crossing(line, other as usize);
            let [_, _, sum, difference] = self.board.lines(square);
            if self.costs[sum] | self.costs[difference] == 0 && !self.board.is_blocked(square) {
                return Some(square);
            }
        }
        None
    }

    /// The square of the empty `line` that gains the most weight, unless all are tabu.
    fn best_square(&mut self, line: usize) -> Result<Option<Square>, End> {
        let board = self.board;
        let (others, first_line) =
            if line < board.n { (&board.columns, board.n) } else { (&board.rows, 0) };
        let (before, after) = others.split_at(self.random.below(others.len()));
        let (mut best, mut best_gain, mut met_tabu) = (None, -CLOSED / 2, false);
        self.steps += 30;
        for (looked_at, &other) in after.iter().chain(before).enumerate() {
            if looked_at >= SAMPLE && best.is_some() {
                break;
            }
            self.steps += 2;
            let other = first_line + other as usize;
            let square = self.crossing(line, other);
            let [row, _, sum, difference] = board.lines(square);
            let age = if self.holders[other] == NONE { self.moves } else { 0 };
            let cost = self.costs[other] + self.costs[sum] + self.costs[difference];
            let gain = self.weights[other] + age - cost;
            if gain <= best_gain {
                continue;
            }
            self.steps += 8;
            if self.columns[row] == square.column && self.moves < self.tabu_until[row] {
                met_tabu = true;
            } else if !board.is_blocked(square) {
                (best, best_gain) = (Some(square), gain);
            }
        }
        if best.is_none() && !met_tabu {
            return Err(End::Impossible(board.full_line(line)));
        }
        Ok(best)
    }

    fn put(&mut self, square: Square) {
        let lines @ [row, column, ..] = self.board.lines(square);
        for line in lines {
            if self.holders[line] != NONE {
                self.evict(self.holders[line]);
            }
        }
        self.mark_filled(row);
        self.mark_filled(column);
        self.columns[row] = square.column;
        for line in lines {
            self.holders[line] = square.row;
            self.costs[line] = self.weights[row] + self.weights[column];
        }
    }

    fn evict(&mut self, row: u32) {
        let lines @ [row, column, ..] = self.board.lines(self.queen(row));
        for line in lines {
            self.holders[line] = NONE;
            self.costs[line] = 0;
        }
        self.tabu_until[row] = self.moves + 1 + TABU_MOVES;
        self.mark_empty(row);
        self.mark_empty(column);
    }

    fn mark_empty(&mut self, line: usize) {
        let empty = &mut self.empty[usize::from(line >= self.board.n)];
        self.places[line] = empty.len() as u32;
        empty.push(line as u32);
        self.weights[line] -= self.moves;
    }

    fn mark_filled(&mut self, line: usize) {
        let empty = &mut self.empty[usize::from(line >= self.board.n)];
        let place = self.places[line];
        empty.swap_remove(place as usize);
        if let Some(&moved) = empty.get(place as usize) {
            self.places[moved as usize] = place;
        }
        self.weights[line] += self.moves;
    }
}
