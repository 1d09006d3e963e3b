//! A range of the scores that grades give.

use std::fmt;
use std::str::FromStr;

use crate::deduce::Level;

/// The lowest and the highest bound that can be written, in hundredths.
const BOUNDS: (u16, u16) = (100, 500);

/// The [scores](crate::explain::Grade::score) from one to another, both included. It is written
/// `2.6..2.8`, and either end may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scores {
    /// In hundredths.
    pub(super) least: u16,
    pub(super) most: u16,
}

/// A text is no range of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a rising range of scores from 1 to 5, with up to two decimals, such as 2.6..2.8")]
pub struct BadScores;

impl Scores {
    /// The range between two scores, each given in hundredths.
    ///
    /// # Errors
    /// Unless `100 <= least <= most <= 500`.
    pub fn from_hundredths(least: u16, most: u16) -> Result<Self, BadScores> {
        [BOUNDS.0, least, most, BOUNDS.1]
            .is_sorted()
            .then_some(Self { least, most })
            .ok_or(BadScores)
    }

    /// Whether a score lies in it.
    pub fn contains(self, score: f64) -> bool {
        self.distance(score) == 0
    }

    /// The part of it that puzzles of a level can have, if there is any. A range that ends where the
    /// level starts, as `1..2` does for medium, has none.
    pub fn within(self, level: Level) -> Option<Self> {
        let start = 100 * (level as u16 + 1);
        let part = Self::from_hundredths(self.least.max(start), self.most.min(start + 99)).ok();
        part.filter(|_| self.most > start || self.least == start)
    }

    /// By how many hundredths a score misses it.
    pub(super) fn distance(self, score: f64) -> u16 {
        let score = (100.0 * score + 0.5) as u16;
        score.abs_diff(score.clamp(self.least, self.most))
    }
}

impl FromStr for Scores {
    type Err = BadScores;

    fn from_str(text: &str) -> Result<Self, BadScores> {
        let hundredths = |bound: &str, missing| {
            let (whole, part) = bound.split_once('.').unwrap_or((bound, ""));
            let digits = format!("{whole}{:0<2}", part.trim_end_matches('0'));
            match (whole.len(), digits.len()) {
                _ if bound.is_empty() => Ok(missing),
                (1, 3) => digits.parse().map_err(|_| BadScores),
                _ => Err(BadScores),
            }
        };
        let (least, most) = text.split_once("..").ok_or(BadScores)?;
        Self::from_hundredths(
            hundredths(least.trim(), BOUNDS.0)?,
            hundredths(most.trim(), BOUNDS.1)?,
        )
    }
}

impl fmt::Display for Scores {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", f64::from(self.least) / 100.0, f64::from(self.most) / 100.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_that_only_touches_a_level_is_outside_it() {
        let within = |text: &str, level| text.parse::<Scores>().unwrap().within(level).is_some();
        assert!(within("1.5..2", Level::Easy) && !within("1.5..2", Level::Medium));
        assert!(within("1.5..2.1", Level::Medium) && within("2..2", Level::Medium));
    }

    #[test]
    fn a_range_is_read_exactly_or_refused() {
        let read = |text: &str| text.parse().map(|it: Scores| it.to_string());
        for (text, meant) in [
            ("2.6..2.8", "2.6..2.8"),
            ("2.05 .. 3", "2.05..3"),
            ("..1.290", "1..1.29"),
            ("4..", "4..5"),
        ] {
            assert_eq!(read(text).as_deref(), Ok(meant));
        }
        for text in
            ["", "2.6", "2.8..2.6", "0.5..2", "2..5.01", "2.655..3", "0.123..2", "+.1..2", "2...3"]
        {
            assert_eq!(read(text), Err(BadScores), "{text}");
        }
    }
}
