//! The ways in which a search can end.

use crate::Square;

/// Why there is no completion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Obstacle {
    /// These two given queens share a row, a column or a diagonal.
    Attack(Square, Square),
    /// This given queen stands on a blocked square or an excluded diagonal.
    Forbidden(Square),
    /// Every square of this row is attacked, blocked or excluded.
    FullRow(u32),
    /// Every square of this column is attacked, blocked or excluded.
    FullColumn(u32),
    /// Nothing so simple: a search ruled out every way.
    Exhausted,
}

/// What ends a search. It travels as an error, so that `?` passes it up.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum End {
    /// A queen for each empty row.
    Placed(Vec<Square>),
    Impossible(Obstacle),
    Stopped,
}

pub(super) type Stop<'a> = &'a mut dyn FnMut() -> bool;

pub(super) fn poll(stop: Stop) -> Result<(), End> {
    if stop() { Err(End::Stopped) } else { Ok(()) }
}
