//! Breadth-first search.

use std::collections::HashSet;

/// All that `spread` reaches from `start`, nearest first.
pub fn flood<T: Copy + Eq + std::hash::Hash>(
    start: T,
    spread: impl Fn(T, &mut dyn FnMut(T)),
) -> Vec<T> {
    let (mut reached, mut seen) = (vec![start], HashSet::from([start]));
    let mut next = 0;
    while let Some(&item) = reached.get(next) {
        spread(item, &mut |other| reached.extend(seen.insert(other).then_some(other)));
        next += 1;
    }
    reached
}
