//! Backtracking with three bit masks, on a stack of its own so that it can pause at a solution.

/// The state of one row. In each mask, bit `c` stands for column `c`.
#[derive(Clone, Copy, Default)]
struct Row {
    untried: u32,
    taken: u32,
    attacked_from_left: u32,
    attacked_from_right: u32,
}

pub(super) struct InOrder {
    rows: Vec<Row>,
    depth: usize,
    columns: Vec<u32>,
    /// For each row, the columns worth trying.
    allowed: Vec<u32>,
    only_fundamental: bool,
}

impl InOrder {
    /// With `only_fundamental`, most of the other solutions are skipped, but not all.
    pub fn new(n: usize, only_fundamental: bool) -> Self {
        let mut rows = vec![Row::default(); n];
        rows[0].untried = low_bits(if only_fundamental { n.div_ceil(2) } else { n });
        Self {
            rows,
            depth: 0,
            columns: vec![0; n],
            allowed: vec![low_bits(n); n],
            only_fundamental,
        }
    }

    pub fn advance(&mut self) -> Option<&[u32]> {
        let mut depth = self.depth;
        let mut row = self.rows[depth];
        loop {
            if row.untried == 0 {
                depth = depth.checked_sub(1)?;
                row = self.rows[depth];
                continue;
            }
            let queen = row.untried & row.untried.wrapping_neg();
            row.untried ^= queen;
            self.rows[depth] = row;
            self.columns[depth] = queen.trailing_zeros();
            if depth + 1 == self.rows.len() {
                self.depth = depth;
                return Some(&self.columns);
            }
            if depth == 0 && self.only_fundamental {
                self.keep_clear_of_corners(self.columns[0] as usize);
            }
            depth += 1;
            row.taken |= queen;
            row.attacked_from_left = (row.attacked_from_left | queen) << 1;
            row.attacked_from_right = (row.attacked_from_right | queen) >> 1;
            row.untried = self.allowed[depth]
                & !(row.taken | row.attacked_from_left | row.attacked_from_right);
        }
    }

    /// In a fundamental solution no queen on the border is nearer to a corner than that of the
    /// first row, or else some image would come earlier.
    fn keep_clear_of_corners(&mut self, distance: usize) {
        let n = self.rows.len();
        let sides = 1 | 1 << (n - 1);
        for row in 0..distance {
            self.allowed[row] &= !sides;
            self.allowed[n - 1 - row] &= !sides;
        }
        self.allowed[n - 1] &= low_bits(n - distance) & !low_bits(distance);
    }
}

fn low_bits(count: usize) -> u32 {
    (1 << count) - 1
}
