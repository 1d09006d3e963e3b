//! A number counts the loop's separate visits to its face's border.

use super::{Definition, Measure, Reading};

pub(super) const DEFINITION: Definition = Definition {
    reading: Some(Reading { measure: Measure::Visits, ..Reading::PLAIN }),
    ..Definition::named("touch")
};
