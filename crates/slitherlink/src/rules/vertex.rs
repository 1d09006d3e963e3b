//! A number counts its face's corners that the loop visits.

use super::{Definition, Measure, Reading};

pub(super) const DEFINITION: Definition = Definition {
    reading: Some(Reading { measure: Measure::Corners, ..Reading::PLAIN }),
    ..Definition::named("vertex")
};
