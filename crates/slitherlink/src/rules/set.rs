//! Rules that can hold together.

use std::fmt;
use std::str::FromStr;

use super::{Measure, Reading, Rule};
use crate::{UnknownName, names};

/// A set of [`Rule`]s, of which at most one [changes the numbers](Rule::changes_numbers).
///
/// ```
/// use takegaki_slitherlink::{Rule, Rules};
///
/// let rules: Rules = "full-loop,touch".parse()?;
/// assert_eq!(rules, Rules::from(Rule::Touch).with(Rule::FullLoop)?);
/// assert!(rules.with(Rule::Liar).is_err() && "plain".parse::<Rules>()?.is_plain());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rules(u32);

/// Why some rules, or their names, are not a set of [`Rules`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum RulesError {
    #[error(transparent)]
    Unknown(#[from] UnknownName),
    #[error("the rules {0} and {1} cannot go together, as each says what a number means")]
    Conflict(Rule, Rule),
}

impl Rules {
    /// No variant.
    pub const PLAIN: Self = Self(0);

    /// The set of these rules.
    ///
    /// # Errors
    /// If two of them change the numbers.
    pub fn new(rules: impl IntoIterator<Item = Rule>) -> Result<Self, RulesError> {
        rules.into_iter().try_fold(Self::PLAIN, Self::with)
    }

    /// These rules and one more.
    ///
    /// # Errors
    /// If it changes the numbers, and another does already.
    pub fn with(self, rule: Rule) -> Result<Self, RulesError> {
        match self.of_numbers() {
            Some(other) if other != rule && rule.changes_numbers() => {
                Err(RulesError::Conflict(other, rule))
            }
            _ => Ok(self.with_if(rule, true)),
        }
    }

    /// For a rule that goes with any other.
    #[inline]
    pub(crate) fn with_if(self, rule: Rule, holds: bool) -> Self {
        Self(self.0 | u32::from(holds) << rule as u32)
    }

    /// These rules but one.
    #[must_use]
    pub fn without(self, rule: Rule) -> Self {
        Self(self.0 & !Self::from(rule).0)
    }

    /// Whether there is no rule.
    #[inline]
    pub fn is_plain(self) -> bool {
        self == Self::PLAIN
    }

    /// Whether this is one of them.
    #[inline]
    pub fn contains(self, rule: Rule) -> bool {
        self.0 & Self::from(rule).0 != 0
    }

    /// Each rule, in the order of [`Rule::all`].
    pub fn iter(self) -> impl Iterator<Item = Rule> + Clone {
        Rule::all().filter(move |&rule| self.contains(rule))
    }

    /// Those that a puzzle lists by name, as they are not [implied](Rule::is_implied).
    #[must_use]
    pub fn stated(self) -> Self {
        self.iter().filter(|rule| rule.is_implied()).fold(self, Self::without)
    }

    /// The rule that changes what a number means, if there is one.
    pub fn of_numbers(self) -> Option<Rule> {
        self.iter().find(|rule| rule.changes_numbers())
    }

    /// What a number counts.
    pub fn measure(self) -> Measure {
        self.reading().measure
    }

    /// The largest number that a face with this many sides may hold.
    #[inline]
    pub fn largest_number(self, sides: usize) -> u8 {
        let excess = if self.is_plain() { 0 } else { self.reading().excess };
        u8::try_from(sides + usize::from(excess)).unwrap_or(u8::MAX)
    }

    pub(crate) fn reading(self) -> Reading {
        self.iter().find_map(|rule| rule.definition().reading).unwrap_or(Reading::PLAIN)
    }
}

impl From<Rule> for Rules {
    #[inline]
    fn from(rule: Rule) -> Self {
        Self::PLAIN.with_if(rule, true)
    }
}

/// The names with commas between, or `plain`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.iter().map(Rule::name).collect();
        f.pad(&if self.is_plain() { "plain".to_owned() } else { names.join(", ") })
    }
}

impl fmt::Debug for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Reads names with commas between, or `plain` alone.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        if names::tidy(text) == "plain" {
            return Ok(Self::PLAIN);
        }
        text.split(',').try_fold(Self::PLAIN, |rules, name| rules.with(name.parse()?))
    }
}
