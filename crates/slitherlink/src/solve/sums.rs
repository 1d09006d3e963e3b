//! What a variant asks of a [`Problem`](super::problem::Problem) beyond plain clues: sums of
//! variables, each of which must be one of some values.

use crate::lists::Lists;

/// The allowed values nearest to some value.
#[derive(Clone, Copy, Debug)]
pub(super) struct Nearest {
    /// The greatest that is not above it, or -1.
    pub below: i32,
    /// The least that is not below it, or one more than the sum can be.
    pub above: i32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Sum {
    /// A variable that this sum defines: its value chooses between two sets of allowed values.
    pub flag: Option<u32>,
    /// Where its table of [`Nearest`] values starts. With a flag, the table for true follows.
    pub table: u32,
    /// Where its terms start, and how many they are.
    start: u32,
    length: u32,
}

/// A short sum's number of terms, and its allowed values as bits: with no flag or a false one, and
/// with a true one.
type Shape = (usize, u64, Option<u64>);

/// Only so many tables are offered for sharing, since they are searched in turn.
const MOST_MODELS: usize = 64;

/// The variables are the problem's edges, and after them the flags. A flag's sum comes before any
/// that has the flag as a term.
#[derive(Clone, Debug, Default)]
pub(super) struct Sums {
    pub list: Vec<Sum>,
    /// The variables of each sum. One may be there twice.
    terms: Vec<u32>,
    tables: Vec<Nearest>,
    /// The sums whose tables later ones may share.
    models: Vec<(Shape, u32)>,
    pub flag_count: usize,
    /// Sums that share each variable with just one other, as dots share edges.
    pub quotas: Vec<u32>,
    /// Sets of edges that each need a line.
    pub demands: Lists<u32>,
    /// What each edge adds to a loop's weight, and the least that a solution gains in all.
    pub weights: Vec<u32>,
    pub least_weight: u32,
}

impl Sums {
    /// Adds a sum, and gives its number.
    pub fn add(&mut self, terms: &[u32], allows: impl Fn(usize) -> bool) -> u32 {
        self.add_sum(terms, None, |_, value| allows(value))
    }

    /// Adds a flag to a problem with this many edges, and gives its variable. No value of the sum
    /// may be allowed with both values of the flag.
    pub fn add_flag(
        &mut self,
        edges: usize,
        terms: &[u32],
        allows: impl Fn(bool, usize) -> bool,
    ) -> u32 {
        let flag = (edges + self.flag_count) as u32;
        self.flag_count += 1;
        self.add_sum(terms, Some(flag), allows);
        flag
    }

    fn add_sum(
        &mut self,
        terms: &[u32],
        flag: Option<u32>,
        allows: impl Fn(bool, usize) -> bool,
    ) -> u32 {
        let most = terms.len();
        let bits = |flag| (0..=most).fold(0, |bits, it| bits | u64::from(allows(flag, it)) << it);
        let shape = (most < 64).then(|| (most, bits(false), flag.map(|_| bits(true))));
        let model = self.models.iter().find(|model| Some(model.0) == shape);
        let table = model.map(|model| model.1).unwrap_or_else(|| {
            let table = self.tables.len() as u32;
            self.add_table(most, |value| allows(false, value));
            if flag.is_some() {
                self.add_table(most, |value| allows(true, value));
            }
            let shape = shape.filter(|_| self.models.len() < MOST_MODELS);
            self.models.extend(shape.map(|shape| (shape, table)));
            table
        });
        self.list.push(Sum { flag, table, start: self.terms.len() as u32, length: most as u32 });
        self.terms.extend(terms);
        self.list.len() as u32 - 1
    }

    pub fn table_size(&self) -> usize {
        self.tables.len()
    }

    fn add_table(&mut self, most: usize, allows: impl Fn(usize) -> bool) {
        let (start, mut below, mut above) = (self.tables.len(), -1, most as i32 + 1);
        for value in 0..=most {
            below = if allows(value) { value as i32 } else { below };
            self.tables.push(Nearest { below, above });
        }
        for (value, entry) in self.tables[start..].iter_mut().enumerate().rev() {
            above = if entry.below == value as i32 { entry.below } else { above };
            entry.above = above;
        }
    }

    #[inline(always)]
    pub fn terms(&self, sum: &Sum) -> &[u32] {
        &self.terms[sum.start as usize..][..sum.length as usize]
    }

    /// The allowed values nearest to a value of a sum, while its flag is as given.
    #[inline(always)]
    pub fn nearest(&self, sum: &Sum, flag: bool, value: i32) -> Nearest {
        self.tables[(sum.table + u32::from(flag) * (sum.length + 1) + value as u32) as usize]
    }

    pub fn allows(&self, sum: &Sum, flag: bool, value: i32) -> bool {
        self.nearest(sum, flag, value).below == value
    }

    /// Whether all are met. `values` has the edges' values, and gains those of the flags.
    pub fn are_met(&self, values: &mut [bool]) -> bool {
        self.list.iter().all(|sum| {
            let terms = self.terms(sum).iter();
            let value = terms.filter(|&&term| values[term as usize]).count() as i32;
            let allows = |flag| self.allows(sum, flag, value);
            let flag = sum.flag.is_some_and(|flag| {
                values[flag as usize] = allows(true);
                allows(true)
            });
            flag || allows(false)
        })
    }
}
