//! The current assignment, in the order in which it was made.

use std::hint::select_unpredictable;
use std::ops::Not;

/// The place of a literal that does not hold.
pub(super) const NOWHERE: u32 = u32::MAX;
/// How many terms are read at a time.
pub(super) const WIDTH: usize = 4;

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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Choice,
    /// This tally has an allowed value. With it: whether its false terms matter, and its true ones.
    Tally(u32, [bool; 2]),
    /// This edge must not close the path between its ends.
    Closure(u32),
    Clause(u32),
}

/// A [`Cause`] in one word, which is written far more often than it is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Reason(u32);

impl Reason {
    pub const CHOSEN: Self = Self(0);

    /// In `rests_on`, bit 0 stands for the false terms and bit 1 for the true ones.
    #[inline]
    pub fn tally(tally: u32, rests_on: u8) -> Self {
        Self(tally << 3 | 4 | u32::from(rests_on))
    }

    #[inline]
    pub fn closure(edge: u32) -> Self {
        Self(edge << 3 | 1)
    }

    #[inline]
    pub fn clause(clause: u32) -> Self {
        Self(clause << 3 | 2)
    }

    #[inline(always)]
    pub fn cause(self) -> Cause {
        let (number, has) = (self.0 >> 3, |bit: u32| self.0 & bit != 0);
        if has(4) {
            Cause::Tally(number, [has(1), has(2)])
        } else if has(2) {
            Cause::Clause(number)
        } else if has(1) {
            Cause::Closure(number)
        } else {
            Cause::Choice
        }
    }
}

/// Place 0 has a variable beyond the problem's, which is always false and pads lists of terms.
#[derive(Debug, Default)]
pub(super) struct Trail {
    /// By literal.
    places: Vec<u32>,
    /// By place. The entries from `len` on mean nothing.
    steps: Vec<(Lit, Reason)>,
    len: usize,
    /// The place at which each level after the root starts.
    pub level_starts: Vec<u32>,
    /// How many literals have had their consequences drawn.
    pub propagated: usize,
}

impl Trail {
    pub fn reset(&mut self, vars: usize) {
        self.places.clear();
        self.places.resize(2 * (vars + 1), NOWHERE);
        self.steps.resize(vars + 1 + WIDTH, Default::default());
        self.level_starts.clear();
        (self.len, self.propagated) = (0, 1);
        self.push(Lit::new(vars as u32, false), Reason::CHOSEN);
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline]
    pub fn level(&self) -> u32 {
        self.level_starts.len() as u32
    }

    pub fn level_at(&self, place: u32) -> u32 {
        self.level_starts.partition_point(|&start| start <= place) as u32
    }

    #[inline]
    pub fn place(&self, lit: Lit) -> u32 {
        self.places[lit.index()]
    }

    /// The places of a variable's false and true literals.
    #[inline(always)]
    pub fn places(&self, var: u32) -> [u32; 2] {
        self.places.as_chunks().0[var as usize]
    }

    #[inline]
    pub fn holds(&self, lit: Lit) -> bool {
        self.place(lit) != NOWHERE
    }

    #[inline(always)]
    pub fn is_open(&self, var: u32) -> bool {
        let [when_false, when_true] = self.places(var);
        when_false & when_true == NOWHERE
    }

    /// The literal that holds for an assigned variable.
    #[inline]
    pub fn lit(&self, var: u32) -> Lit {
        Lit::new(var, self.holds(Lit::new(var, true)))
    }

    #[inline]
    pub fn step(&self, place: u32) -> (Lit, Reason) {
        self.steps[place as usize]
    }

    pub fn lits_from(&self, place: usize) -> impl Iterator<Item = Lit> {
        self.steps[place..self.len].iter().map(|step| step.0)
    }

    #[inline(always)]
    pub fn push(&mut self, lit: Lit, reason: Reason) {
        self.push_if(true, lit, reason);
    }

    /// Writing always is quicker than a branch that cannot be predicted.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, lit: Lit, reason: Reason) {
        let place = &mut self.places[lit.index()];
        *place = select_unpredictable(is_wanted, self.len as u32, *place);
        self.steps[self.len] = (lit, reason);
        self.len += usize::from(is_wanted);
    }

    /// Gives a value to those of the variables that are open.
    #[inline(always)]
    pub fn fill(&mut self, vars: &[u32; WIDTH], value: bool, reason: Reason) {
        let (places, start) = (self.places.as_chunks_mut::<2>().0, self.len);
        let (steps, mut count) = (&mut self.steps[start..][..WIDTH], 0);
        for &var in vars {
            let places = &mut places[var as usize];
            let (own, other) = (places[usize::from(value)], places[usize::from(!value)]);
            let is_open = own & other == NOWHERE;
            places[usize::from(value)] = select_unpredictable(is_open, (start + count) as u32, own);
            steps[count] = (Lit::new(var, value), reason);
            count += usize::from(is_open);
        }
        self.len = start + count;
    }

    /// Undoes every level above `level`, and tells `undone` of each propagated literal.
    #[inline(always)]
    pub fn undo_above(&mut self, level: u32, mut undone: impl FnMut(Lit)) {
        let Some(&start) = self.level_starts.get(level as usize) else { return };
        let start = start as usize;
        for &(lit, _) in &self.steps[start..self.propagated] {
            self.places[lit.index()] = NOWHERE;
            undone(lit);
        }
        for &(lit, _) in &self.steps[self.propagated..self.len] {
            self.places[lit.index()] = NOWHERE;
        }
        self.level_starts.truncate(level as usize);
        (self.len, self.propagated) = (start, start);
    }
}
