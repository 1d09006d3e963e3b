//! How much work the long searches of one explanation may do.
//!
//! Work is counted in inferences, so the steps are the same on every machine. The totals are set
//! so that published and generated puzzles seldom come near them.

/// The work for long and nested suppositions in all: a fixed part, and a part for each edge.
const SUPPOSING: u64 = 330_000;
const SUPPOSING_PER_EDGE: u64 = 300;
/// Once a step has needed the solver, each later one may use this share of that total.
const LATER_SHARE: u64 = 6;
/// The most work for one nested supposition, on a board of any size.
const NESTING: u64 = 400_000;
/// The solver's work, in its own units, for the longest proof that is tried.
const PROVING: u64 = 256_000;
/// The solver's work for trimming premises, in all. Each step may use a share of what is left, and
/// never less than the least.
const TRIMMING: u64 = 20_000_000;
const TRIMMING_SHARE: u64 = 6;
const LEAST_TRIMMING: u64 = 300_000;

/// `work` is always the engine's count so far.
pub(super) struct Budget {
    percent: u64,
    total: u64,
    /// What is left of the total, or `None` once it has run out.
    left: Option<u64>,
    trimming: u64,
    /// The work at which the search in hand began, and at which it gives up.
    start: u64,
    limit: u64,
}

impl Budget {
    /// This percentage of the usual budget.
    pub fn new(edges: usize, percent: u64) -> Self {
        let total = (SUPPOSING + SUPPOSING_PER_EDGE * edges as u64) * percent / 100;
        Self { percent, total, left: Some(total), trimming: TRIMMING, start: 0, limit: u64::MAX }
    }

    /// The solver's work for each guess in the last round of looking for one to refute.
    pub fn proving(&self) -> u64 {
        PROVING * self.percent / 100
    }

    /// Starts the search for one long supposition.
    pub fn start(&mut self, work: u64) {
        (self.start, self.limit) = (work, work + self.left.unwrap_or(self.total / LATER_SHARE));
    }

    pub fn start_nesting(&mut self, work: u64) {
        self.limit = self.limit.min(work + NESTING);
    }

    pub fn is_spent(&self, work: u64) -> bool {
        work >= self.limit
    }

    /// Whether to look on for a shorter argument. Half of the total is kept for finding any at all.
    pub fn has_plenty(&self, work: u64) -> bool {
        self.left.is_some_and(|left| work - self.start + self.total / 2 < left)
    }

    pub fn finish(&mut self, work: u64, is_found: bool) {
        self.left =
            self.left.filter(|_| is_found).map(|left| left.saturating_sub(work - self.start));
        self.limit = u64::MAX;
    }

    /// The solver's work for trimming the premises of the next step that needs it.
    pub fn take_trimming(&mut self) -> u64 {
        let share = self.trimming / TRIMMING_SHARE;
        self.trimming -= share;
        share.max(LEAST_TRIMMING) * self.percent / 100
    }
}
