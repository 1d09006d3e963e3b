//! Why a board was refused.

use super::Board;

/// Why a description is not a valid board. Faces and dots are numbered from 0, as they were given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BoardError {
    #[error("the board has no faces")]
    Empty,
    #[error("the board is too large: the limit is {} faces", Board::MAX_FACES)]
    TooLarge,
    #[error("face {face} has {sides} sides, but a face needs 3 to {}", Board::MAX_SIDES)]
    SideCount { face: usize, sides: usize },
    #[error("face {face} lists dot {dot}, which does not exist")]
    NoSuchDot { face: usize, dot: usize },
    #[error("face {face} lists dot {dot} twice")]
    RepeatedDot { face: usize, dot: usize },
    #[error("faces {} and {} overlap along the edge [{}, {}]", faces[0], faces[1], edge[0], edge[1])]
    Overlap { faces: [usize; 2], edge: [usize; 2] },
    #[error("the board is in pieces: face {face} is not connected to face 0")]
    Disconnected { face: usize },
}
