//! Simple measures of a puzzle's digits, its layout and its answer.

use std::collections::BTreeSet;

use takegaki_slitherlink::{Puzzle, Verdict, solve};

pub const SIDE: usize = 10;
const LAST: i32 = SIDE as i32 - 1;

/// A row and a column, or an offset.
type Cell = (i32, i32);

const BESIDE: &[Cell] = &[(0, 1), (1, 0)];
const DIAGONAL: &[Cell] = &[(1, 1), (1, -1)];
const BLOCK: [Cell; 4] = [(0, 0), (0, 1), (1, 0), (1, 1)];
/// The turns and mirrors of the board, of which the first moves nothing.
const MOTIONS: [fn(Cell) -> Cell; 8] = [
    |(r, c)| (r, c),
    |(r, c)| (LAST - r, LAST - c),
    |(r, c)| (c, LAST - r),
    |(r, c)| (LAST - c, r),
    |(r, c)| (r, LAST - c),
    |(r, c)| (LAST - r, c),
    |(r, c)| (c, r),
    |(r, c)| (LAST - c, LAST - r),
];

pub struct Cells {
    clues: Vec<Option<u8>>,
    inside: Vec<bool>,
}

fn index((row, col): Cell) -> Option<usize> {
    [row, col].iter().all(|it| (0..=LAST).contains(it)).then(|| row as usize * SIDE + col as usize)
}

/// The cells from `first` to `last` in both directions.
fn square(first: i32, last: i32) -> impl Iterator<Item = Cell> {
    (first..=last).flat_map(move |row| (first..=last).map(move |col| (row, col)))
}

fn count(is_counted: impl Fn(Cell) -> bool) -> f64 {
    square(0, LAST).filter(|&cell| is_counted(cell)).count() as f64
}

fn shift((row, col): Cell, (down, right): Cell) -> Cell {
    (row + down, col + right)
}

fn beside(cell: Cell) -> impl Iterator<Item = Cell> {
    [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().map(move |offset| shift(cell, offset))
}

impl Cells {
    /// For a puzzle with one solution.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let Verdict::Unique(solution) = solve(puzzle) else { return None };
        let clues = puzzle.clues().iter().map(|clue| clue.count()).collect();
        Some(Self { clues, inside: solution.inside(puzzle.board()) })
    }

    fn clue(&self, cell: Cell) -> Option<u8> {
        self.clues[index(cell)?]
    }

    fn has_clue(&self, cell: Cell) -> bool {
        self.clue(cell).is_some()
    }

    fn is_inside(&self, cell: Cell) -> bool {
        index(cell).is_some_and(|index| self.inside[index])
    }

    pub fn density(&self) -> f64 {
        count(|cell| self.has_clue(cell)) / self.clues.len() as f64
    }

    fn share_of_clues(&self, is_counted: impl Fn(Cell) -> bool) -> f64 {
        count(|cell| self.has_clue(cell) && is_counted(cell)) / count(|cell| self.has_clue(cell))
    }

    pub fn share(&self, digit: u8) -> f64 {
        self.share_of_clues(|cell| self.clue(cell) == Some(digit))
    }

    /// The share of the dots that have one of these numbers of inside cells round them.
    fn dot_share(&self, numbers: &[usize]) -> f64 {
        let inside = |dot| BLOCK.iter().filter(|&&it| self.is_inside(shift(dot, it))).count();
        let dots = square(-1, LAST).filter(|&dot| numbers.contains(&inside(dot)));
        dots.count() as f64 / ((SIDE + 1) * (SIDE + 1)) as f64
    }

    pub fn loop_share(&self) -> f64 {
        self.dot_share(&[1, 2, 3])
    }

    fn maps_to(&self, other: &Self, motion: fn(Cell) -> Cell) -> bool {
        square(0, LAST).all(|cell| self.has_clue(cell) == other.has_clue(motion(cell)))
    }

    pub fn is_symmetric(&self) -> bool {
        MOTIONS[1..].iter().any(|&motion| self.maps_to(self, motion))
    }

    pub fn has_layout_of(&self, other: &Self) -> bool {
        MOTIONS.iter().any(|&motion| self.maps_to(other, motion))
    }

    /// The pairs of clues at these offsets that pass a test, for each clue.
    fn pairs(&self, offsets: &[Cell], test: impl Fn(u8, u8) -> bool) -> f64 {
        let pair = |cell, offset| self.clue(cell).zip(self.clue(shift(cell, offset)));
        let passes = |cell, offset| pair(cell, offset).is_some_and(|(a, b)| test(a, b));
        offsets.iter().map(|&offset| self.share_of_clues(|cell| passes(cell, offset))).sum()
    }

    /// For each square window of this side, a bit for each of its clues.
    fn windows(&self, side: i32) -> impl Iterator<Item = u32> {
        let bit = move |corner, at| u32::from(self.has_clue(shift(corner, at)));
        let bits = move |corner| square(0, side - 1).fold(0, |bits, at| 2 * bits + bit(corner, at));
        square(0, LAST + 1 - side).map(bits)
    }

    pub fn features(&self) -> Vec<f64> {
        let mut all = vec![self.density(), self.loop_share(), count(|it| self.is_inside(it))];
        all.push(self.dot_share(&[1, 3]) / self.loop_share());
        all.extend((0..4).map(|digit| self.share(digit)));
        for motion in [1, 2, 4, 6].map(|motion| MOTIONS[motion]) {
            all.push(self.share_of_clues(|cell| self.has_clue(motion(cell))));
        }
        all.push(self.share_of_clues(|cell| self.clue(cell) == self.clue(MOTIONS[1](cell))));
        for offsets in [BESIDE, DIAGONAL] {
            all.push(self.pairs(offsets, |_, _| true));
            all.push(self.pairs(offsets, |a, b| a == b));
            all.push(self.pairs(offsets, |a, b| a.abs_diff(b) == 3));
            all.push(self.pairs(offsets, |a, b| a + b == 6));
            let is_run = |cell, by| (1..3).all(|it| self.has_clue(shift(cell, scale(by, it))));
            all.push(self.share_of_clues(|cell| offsets.iter().any(|&by| is_run(cell, by))));
        }
        let is_within = |(row, col): Cell| [row, col].iter().all(|it| (1..LAST).contains(it));
        all.push(self.share_of_clues(is_within));
        all.push(count(|(r, c)| r % LAST == 0 && c % LAST == 0 && self.has_clue((r, c))));
        all.push(self.share_of_clues(|cell| !beside(cell).any(|near| self.has_clue(near))));
        for side in [2, 3] {
            all.push(self.windows(side).filter(|&bits| bits == 0).count() as f64);
            all.push(self.windows(side).collect::<BTreeSet<_>>().len() as f64);
        }
        let is_empty = |line: &dyn Fn(i32) -> Cell| (0..=LAST).all(|it| !self.has_clue(line(it)));
        let empty = (0..=LAST).flat_map(|a| [is_empty(&|b| (a, b)), is_empty(&|b| (b, a))]);
        all.push(empty.map(f64::from).sum());
        all
    }
}

fn scale((down, right): Cell, times: i32) -> Cell {
    (down * times, right * times)
}
