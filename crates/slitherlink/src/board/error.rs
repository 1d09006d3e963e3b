//! Why a board was refused.

use super::{Board, geometry::COORDINATE_SIZES};

/// Why a description is not a valid board. Faces and dots are numbered from 0, as they were given.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum BoardError {
    #[error("the board has no faces")]
    Empty,
    #[error("the board is too large: the limit is {} faces", Board::MAX_FACES)]
    TooLarge,
    #[error("the board is too long: on this tiling the limit is {limit} faces each way")]
    TooLong { limit: usize },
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
    #[error(
        "the board is in pieces: the cell in row {}, column {} is not connected to the first cell",
        row + 1,
        col + 1
    )]
    DisconnectedCell { row: usize, col: usize },
    #[error(
        "dot {dot} has a coordinate out of range: each must be 0, or a number of size {:e} to {:e}",
        COORDINATE_SIZES.start(),
        COORDINATE_SIZES.end()
    )]
    Coordinate { dot: usize },
    #[error("face {face} has no area: its dots are all in one line")]
    NoArea { face: usize },
    #[error("face {face} crosses itself, at its sides {:?} and {:?}", sides[0], sides[1])]
    SelfCrossing { face: usize, sides: [[usize; 2]; 2] },
    #[error(
        "the edge {:?} of face {} crosses the edge {:?} of face {}",
        edges[0], faces[0], edges[1], faces[1]
    )]
    Crossing { faces: [usize; 2], edges: [[usize; 2]; 2] },
    #[error(
        "dot {dot} lies on the edge {edge:?} of face {face}; an edge may touch only its two ends"
    )]
    DotOnEdge { dot: usize, edge: [usize; 2], face: usize },
    #[error(
        "dots {} and {} are in the same place; faces that meet there must list the same dot",
        dots[0], dots[1]
    )]
    SamePlace { dots: [usize; 2] },
    #[error("faces {} and {} overlap at dot {dot}", faces[0], faces[1])]
    Covered { faces: [usize; 2], dot: usize },
    #[error(
        "the edges {:?} and {:?} have a gap too thin to see; faces that meet there must list the same dots",
        edges[0], edges[1]
    )]
    Crack { edges: [[usize; 2]; 2] },
}
