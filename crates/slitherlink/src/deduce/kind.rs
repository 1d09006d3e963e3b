//! The kinds of clue that patterns tell apart, on any tiling.

/// A clue, as the shapes see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Blank,
    Zero,
    One,
    /// A 2 in a cell with four sides.
    Two,
    /// One less than the number of sides.
    Three,
    Other,
}

impl Kind {
    pub const COUNT: usize = 6;

    pub fn of(clue: u8, sides: usize) -> Self {
        match (clue, sides) {
            (0, _) => Self::Zero,
            (1, _) => Self::One,
            (2, 4) => Self::Two,
            _ if usize::from(clue) + 1 == sides => Self::Three,
            _ => Self::Other,
        }
    }
}
