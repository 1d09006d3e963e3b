//! Sets of rows or of columns.

/// A set of rows, or of columns, as one bit for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lines(pub u32);

impl Lines {
    /// The even (`parity` 0) or odd (`parity` 1) lines of a board.
    pub fn of_parity(size: usize, parity: usize) -> Self {
        Self((0x5555_5555 << parity) & ((1 << size) - 1))
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn iter(self) -> impl Iterator<Item = usize> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let line = (rest != 0).then_some(rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some(line)
        })
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// The same lines, counted from the far side of the board.
    pub fn mirrored(self, size: usize) -> Self {
        Self(self.0.reverse_bits() >> (32 - size))
    }

    /// The lines that are `distance` further on, unless one would leave the board.
    pub fn shifted(self, distance: i32, size: usize) -> Option<Self> {
        let moved = self.0.rotate_left(distance.rem_euclid(32) as u32);
        (moved >> size == 0).then_some(Self(moved))
    }

    /// Every subset with `len` members.
    pub fn subsets(self, len: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Some(self.0), move |&set| (set != 0).then(|| (set - 1) & self.0))
            .map(Self)
            .filter(move |set| set.len() == len)
    }

    pub fn moments(self) -> Moments {
        self.iter().map(|line| line as i32).fold(Moments::default(), |moments, line| Moments {
            count: moments.count + 1,
            sum: moments.sum + line,
            squares: moments.squares + line * line,
        })
    }
}

/// What it takes to know how far the lines of a union of sets lie apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moments {
    count: i32,
    pub sum: i32,
    squares: i32,
}

impl Moments {
    /// The sum of the squared distances between all pairs of lines, of both sets together.
    #[inline(always)]
    pub fn spread_with(self, other: Self) -> i32 {
        let sum = self.sum + other.sum;
        (self.count + other.count) * (self.squares + other.squares) - sum * sum
    }
}

/// The least spread of rows plus spread of columns at which `queens` fit on squares of one colour.
///
/// Since (r + c)² + (r - c)² = 2r² + 2c², the queens' rising and falling diagonals together spread
/// twice as much as their rows and columns. Diagonals of one colour lie at least 2 apart, so m of
/// them in one direction spread at least m²(m² - 1) / 3.
pub fn least_spread(queens: usize) -> i32 {
    let square = (queens * queens) as i32;
    square * (square - 1) / 3
}

/// About how many placements a grid has: k! e^-λ, where λ is the mean number of pairs of queens that
/// attack each other when its k rows and columns are matched at random.
pub fn likely_placements(rows: Lines, columns: Lines) -> f64 {
    let pairs = |lines: Lines, distance: usize| (lines.0 & lines.0 >> distance).count_ones();
    let alike: u32 = (2..32).step_by(2).map(|it| pairs(rows, it) * pairs(columns, it)).sum();
    let queens = rows.len();
    let attacks = 2.0 * f64::from(alike) / (queens * queens - queens).max(1) as f64;
    (1..=queens).product::<usize>() as f64 * (-attacks).exp()
}
