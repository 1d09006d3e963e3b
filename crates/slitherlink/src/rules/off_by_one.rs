//! Every number is one more or one less than the sides taken. It is also called knapp daneben.

use super::{Allowed, Definition, Reading};

pub(super) const DEFINITION: Definition = Definition {
    reading: Some(Reading { allowed, excess: 1, ..Reading::PLAIN }),
    ..Definition::named("off-by-one")
};

fn allowed(number: u8) -> Allowed {
    [number.checked_sub(1), number.checked_add(1)].into_iter().flatten().collect()
}
