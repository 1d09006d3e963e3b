//! The current assignment, in the order in which it was made.

use std::ops::Not;

/// A variable with a value. The edges are the first variables (true is a line). A variant's flags
/// follow, and then the colours of the faces (true is inside).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Lit(u32);

impl Lit {
    #[inline]
    pub fn new(var: u32, value: bool) -> Self {
        Self(var << 1 | u32::from(value))
    }

    #[inline]
    pub fn var(self) -> u32 {
        self.0 >> 1
    }

    #[inline]
    pub fn value(self) -> bool {
        self.0 & 1 == 1
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Lit {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The rule that forced a literal or was broken. The literals behind it are found only on demand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Reason {
    #[default]
    Chosen,
    /// This dot has no line or two.
    Dot(u32),
    /// This clue is met.
    Clue(u32),
    /// This edge is a line just when the colours beside it differ.
    Colour(u32),
    /// This edge must not close the path between its ends.
    Closure(u32),
    /// This sum of a variant has an allowed value.
    Sum(u32),
    Clause(u32),
}

/// When and why a variable got its value.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Origin {
    pub level: u32,
    pub place: u32,
    pub reason: Reason,
}

#[derive(Debug, Default)]
pub(super) struct Trail {
    /// By literal: whether it holds.
    holds: Vec<bool>,
    origins: Vec<Origin>,
    pub lits: Vec<Lit>,
    /// Where in `lits` each level after the root starts.
    pub level_starts: Vec<u32>,
    /// How many of `lits` have had their consequences drawn.
    pub propagated: usize,
}

impl Trail {
    pub fn reset(&mut self, vars: usize) {
        self.holds.clear();
        self.holds.resize(2 * vars, false);
        self.origins.resize(vars, Origin::default());
        self.lits.clear();
        self.level_starts.clear();
        self.propagated = 0;
    }

    #[inline]
    pub fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    #[inline]
    pub fn holds(&self, lit: Lit) -> bool {
        self.holds[lit.index()]
    }

    #[inline]
    pub fn is_open(&self, var: u32) -> bool {
        !(self.holds(Lit::new(var, true)) | self.holds(Lit::new(var, false)))
    }

    /// Whether a variable is false, and whether it is true.
    #[inline(always)]
    pub fn both(&self, var: u32) -> [bool; 2] {
        self.holds.as_chunks().0[var as usize]
    }

    /// The literal that holds for an assigned variable.
    #[inline]
    pub fn lit(&self, var: u32) -> Lit {
        Lit::new(var, self.holds(Lit::new(var, true)))
    }

    #[inline]
    pub fn origin(&self, var: u32) -> &Origin {
        &self.origins[var as usize]
    }

    #[inline]
    pub fn push(&mut self, lit: Lit, reason: Reason) {
        self.holds[lit.index()] = true;
        let (level, place) = (self.level(), self.lits.len() as u32);
        self.origins[lit.var() as usize] = Origin { level, place, reason };
        self.lits.push(lit);
    }

    /// Undoes every level above `level`, latest literal first.
    #[inline]
    pub fn undo_above(&mut self, level: u32, mut undone: impl FnMut(Lit)) {
        let Some(&start) = self.level_starts.get(level as usize) else { return };
        for lit in self.lits.drain(start as usize..).rev() {
            self.holds[lit.index()] = false;
            undone(lit);
        }
        self.level_starts.truncate(level as usize);
        self.propagated = start as usize;
    }
}
