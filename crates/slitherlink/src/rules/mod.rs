//! The variants, and the constraints that they compile to.
//!
//! Each variant is a file here and a line in the list below. Engines read
//! [`Puzzle::constraints`], and never ask which variant they have.

mod constraint;
mod line_sum;
mod presentation;
mod set;

mod full_loop;
mod given_edges;
mod liar;
mod off_by_one;
mod sheep_wolves;
mod touch;
mod vertex;

use std::fmt;
use std::str::FromStr;

pub use constraint::{Allowed, Constraint, Count, Measure};
pub(crate) use line_sum::LineSums;
pub use set::{Rules, RulesError};

use crate::{Puzzle, UnknownName, names};

macro_rules! list_of_rules {
    ($($(#[$doc:meta])* $rule:ident = $module:ident,)*) => {
        /// One way in which a puzzle differs from a plain one.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Rule {
            $($(#[$doc])* $rule,)*
        }

        const RULES: &[(Rule, Definition)] = &[$((Rule::$rule, $module::DEFINITION),)*];
    };
}

list_of_rules! {
    /// A number counts its face's corners that the loop visits.
    Vertex = vertex,
    /// A number counts the loop's separate visits to its face's border.
    Touch = touch,
    /// Every number is one more or one less than the sides taken.
    OffByOne = off_by_one,
    /// Exactly one number in each row and each column is wrong.
    Liar = liar,
    /// The loop visits every dot.
    FullLoop = full_loop,
    /// A sheep is inside the loop, and a wolf outside.
    SheepWolves = sheep_wolves,
    /// The setter fixed some lines or crosses.
    GivenEdges = given_edges,
}

/// All that makes a variant.
struct Definition {
    name: &'static str,
    /// What a number means, if the variant changes that.
    reading: Option<Reading>,
    /// Whether it is in force just when the puzzle has its symbols, and so is never stated.
    is_implied: bool,
    needs_grid: bool,
    /// What it asks beyond the numbers.
    constraints: fn(&Puzzle) -> Vec<Constraint>,
}

impl Definition {
    /// A variant that changes nothing, for the others to start from.
    const fn named(name: &'static str) -> Self {
        Self {
            name,
            reading: None,
            is_implied: false,
            needs_grid: false,
            constraints: |_| Vec::new(),
        }
    }
}

/// What a number says about its face.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Reading {
    pub measure: Measure,
    /// The values of the measure that make a number right.
    pub allowed: fn(u8) -> Allowed,
    /// By how much a number may exceed its face's sides.
    pub excess: u8,
    /// Whether every number is right. If not, the variant's constraints say which may be wrong.
    pub is_always_right: bool,
}

impl Reading {
    pub const PLAIN: Self =
        Self { measure: Measure::Sides, allowed: Allowed::only, excess: 0, is_always_right: true };
}

impl Rule {
    /// Every rule, in the order in which they are written.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        RULES.iter().map(|&(rule, _)| rule)
    }

    /// Its name in JSON and on the command line, such as `off-by-one`.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    /// Whether it holds just when a puzzle has its symbols, as with sheep and wolves. Such a rule
    /// is not written in a puzzle's list of rules.
    pub fn is_implied(self) -> bool {
        self.definition().is_implied
    }

    /// Whether it changes what a number means. A puzzle has at most one such rule.
    pub fn changes_numbers(self) -> bool {
        self.definition().reading.is_some()
    }

    /// Whether it is only for boards of rows and columns.
    pub fn needs_grid(self) -> bool {
        self.definition().needs_grid
    }

    pub(crate) fn constraints(self, puzzle: &Puzzle) -> Vec<Constraint> {
        (self.definition().constraints)(puzzle)
    }

    fn definition(self) -> &'static Definition {
        &RULES[self as usize].1
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Rule {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        names::find("rule", text, Self::all(), Self::name)
    }
}
