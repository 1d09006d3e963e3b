//! A board with clues on it.

use std::sync::Arc;

use crate::{Board, FaceId};

/// What is written in a face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Clue {
    /// Nothing.
    #[default]
    Blank,
    /// A `?`, which is drawn but constrains nothing.
    Unknown,
    /// This many of the face's sides are on the loop.
    Count(u8),
}

impl Clue {
    /// The number of sides that must be on the loop, if the clue says.
    #[inline]
    pub fn count(self) -> Option<u8> {
        match self {
            Self::Count(count) => Some(count),
            Self::Blank | Self::Unknown => None,
        }
    }
}

/// Why clues do not fit their board. Faces are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PuzzleError {
    #[error("there are {clues} clues for {faces} faces")]
    ClueCount { clues: usize, faces: usize },
    #[error("clue {clue} is too large for face {face}, which has {sides} sides")]
    ClueTooLarge { face: usize, clue: u8, sides: usize },
}

/// A board and a clue for each of its faces. Clones share the board.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    board: Arc<Board>,
    clues: Vec<Clue>,
}

impl Puzzle {
    /// A puzzle with these clues, one for each face in order.
    ///
    /// ```
    /// use takegaki_slitherlink::{Board, Clue, Puzzle};
    ///
    /// let board = Board::square(1, 2)?;
    /// assert!(Puzzle::new(board.clone(), vec![Clue::Count(3), Clue::Blank]).is_ok());
    /// assert!(Puzzle::new(board, vec![Clue::Count(5), Clue::Blank]).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is not one clue for each face, or a clue is more than its face has sides.
    pub fn new(board: impl Into<Arc<Board>>, clues: Vec<Clue>) -> Result<Self, PuzzleError> {
        let board = board.into();
        if clues.len() != board.face_count() {
            return Err(PuzzleError::ClueCount { clues: clues.len(), faces: board.face_count() });
        }
        for (face, &clue) in board.faces().zip(&clues) {
            require_fit(&board, face, clue)?;
        }
        Ok(Self { board, clues })
    }

    /// A puzzle with no clues.
    pub fn blank(board: impl Into<Arc<Board>>) -> Self {
        let board = board.into();
        Self { clues: vec![Clue::Blank; board.face_count()], board }
    }

    /// The board.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The clues, one for each face in order.
    #[inline]
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The clue in a face. The outside and holes are blank.
    #[inline]
    pub fn clue(&self, face: FaceId) -> Clue {
        self.clues.get(face.index()).copied().unwrap_or_default()
    }

    /// The faces that hold a number, in rising order.
    pub(crate) fn clued_faces(&self) -> impl Iterator<Item = FaceId> {
        self.board.faces().filter(|&face| self.clue(face).count().is_some())
    }

    /// As [`set_clue`](Self::set_clue), for a blank or a count that was taken from this face.
    pub(crate) fn put_clue(&mut self, face: FaceId, clue: Clue) {
        self.set_clue(face, clue).expect("the clue fits its face");
    }

    /// Replaces the clue in a face.
    ///
    /// # Errors
    /// If the clue is more than the face has sides. The puzzle is then unchanged.
    ///
    /// # Panics
    /// If `face` is not one of [`Board::faces`].
    pub fn set_clue(&mut self, face: FaceId, clue: Clue) -> Result<(), PuzzleError> {
        require_fit(&self.board, face, clue)?;
        self.clues[face.index()] = clue;
        Ok(())
    }
}

#[inline]
fn require_fit(board: &Board, face: FaceId, clue: Clue) -> Result<(), PuzzleError> {
    let sides = if board.grid().is_some() { 4 } else { board.sides(face).len() };
    let clue = clue.count().unwrap_or(0);
    if usize::from(clue) > sides {
        return Err(PuzzleError::ClueTooLarge { face: face.index(), clue, sides });
    }
    Ok(())
}
