//! Numbered lines of text, and how many one entry may take.

/// Lines by their distance from the current one, without their endings.
pub(crate) trait Lines {
    /// Waits for a line. There is none past the end of the input.
    fn get(&mut self, index: usize) -> Option<&str>;

    /// Ends the input, because the entry that starts at line 0 is too long.
    fn give_up(&mut self, limit: &Limit);

    /// The first line from `start` on that is missing or fails `test`.
    fn skip_while(&mut self, start: usize, test: impl Fn(&str) -> bool) -> usize {
        let mut index = start;
        while self.get(index).is_some_and(&test) {
            index += 1;
        }
        index
    }
}

impl Lines for &[&str] {
    fn get(&mut self, index: usize) -> Option<&str> {
        <[&str]>::get(self, index).copied()
    }

    fn give_up(&mut self, _: &Limit) {
        *self = &[];
    }
}

/// Past either limit, the refusal costs under 100 MB.
pub(crate) struct Limit {
    what: &'static str,
    pub bytes: usize,
    lines: usize,
}

impl Limit {
    /// Holds a 500x500 board of any tiling in JSON.
    pub const ENTRY: Self =
        Self { what: "one line, or one puzzle,", bytes: 80_000_000, lines: 3_000_000 };
    /// Typed lines cost far more to look at. This holds the largest square board, with its edges.
    pub const TYPED: Self = Self { what: "a typed grid", bytes: 25_000_000, lines: 500_000 };

    pub fn allows(&self, bytes: usize, lines: usize) -> bool {
        bytes <= self.bytes && lines <= self.lines
    }

    pub fn refusal(&self) -> String {
        format!(
            "{} may take up to {} MB and {} lines",
            self.what,
            self.bytes / 1_000_000,
            self.lines
        )
    }
}
