//! A board with clues on it, and the rules that they follow.

use std::sync::Arc;

use crate::rules::Reading;
use crate::{Board, Constraint, Count, EdgeId, FaceId, Loop, Position, Rule, Rules};

/// What is written in a face.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Clue {
    /// Nothing.
    #[default]
    Blank,
    /// A `?`, which is drawn but constrains nothing.
    Unknown,
    /// A number. In a plain puzzle, this many of the face's sides are on the loop.
    Count(u8),
    /// The face is inside the loop.
    Sheep,
    /// The face is outside the loop.
    Wolf,
}

impl Clue {
    /// The number that is written, if it is one. [`Puzzle::count`] says what it means. A clue with
    /// no number may still [constrain](Self::constrains) the loop.
    #[inline]
    pub fn count(self) -> Option<u8> {
        match self {
            Self::Count(count) => Some(count),
            Self::Blank | Self::Unknown | Self::Sheep | Self::Wolf => None,
        }
    }

    /// Whether the face is inside the loop, if the clue says.
    #[inline]
    pub fn inside(self) -> Option<bool> {
        match self {
            Self::Sheep => Some(true),
            Self::Wolf => Some(false),
            Self::Blank | Self::Unknown | Self::Count(_) => None,
        }
    }

    /// Whether it says anything about the loop.
    #[inline]
    pub fn constrains(self) -> bool {
        !matches!(self, Self::Blank | Self::Unknown)
    }
}

/// Why clues or rules do not fit their board. Faces and edges are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum PuzzleError {
    #[error("there are {clues} clues for {faces} faces")]
    ClueCount { clues: usize, faces: usize },
    #[error("clue {clue} is too large for face {face}, which has {sides} sides")]
    ClueTooLarge { face: usize, clue: u8, sides: usize },
    #[error("the rule {rule} is only for square boards")]
    NeedsGrid { rule: Rule },
    #[error("edge {edge} is given, but the board has only {edges} edges")]
    NoSuchEdge { edge: usize, edges: usize },
}

/// A board, a clue for each of its faces, and the rules of a variant. Clones share the board.
///
/// Code that knows only plain puzzles must ask [`is_plain`](Self::is_plain). To carry the rules and
/// the given edges over to other clues, use [`with_clues`](Self::with_clues).
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    board: Arc<Board>,
    clues: Vec<Clue>,
    stated: Rules,
    /// How many of the clues are sheep or wolves.
    animals: usize,
    givens: Position,
}

impl Puzzle {
    /// A puzzle with these clues, one for each face in order, and numbers that count sides.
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
        Self::with_rules(board, clues, Rules::PLAIN)
    }

    /// A variant with these clues. [Implied](Rule::is_implied) rules may be named or left out.
    ///
    /// ```
    /// use takegaki_slitherlink::{Board, Clue, Puzzle, Rule};
    ///
    /// let clues = vec![Clue::Count(5), Clue::Wolf];
    /// let puzzle = Puzzle::with_rules(Board::square(1, 2)?, clues, Rule::OffByOne.into())?;
    /// assert_eq!(puzzle.rules().to_string(), "off-by-one, sheep-wolves");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is not one clue for each face, a number is [too large](Rules::largest_number), or a
    /// rule [needs a square board](Rule::needs_grid).
    #[inline]
    pub fn with_rules(
        board: impl Into<Arc<Board>>,
        clues: Vec<Clue>,
        rules: Rules,
    ) -> Result<Self, PuzzleError> {
        let board = board.into();
        if clues.len() != board.face_count() {
            return Err(PuzzleError::ClueCount { clues: clues.len(), faces: board.face_count() });
        }
        let stated = if rules.is_plain() { rules } else { suit(&board, rules)? };
        let mut animals = 0;
        // Every face has room for a 3, so most puzzles need no closer look.
        let is_usual = |clue: &Clue| clue.inside().is_none() & (clue.count().unwrap_or(0) <= 3);
        if !clues.iter().fold(true, |all, clue| all & is_usual(clue)) {
            for (face, &clue) in board.faces().zip(&clues) {
                require_fit(&board, stated, face, clue)?;
                animals += usize::from(clue.inside().is_some());
            }
        }
        Ok(Self { board, clues, stated, animals, givens: Position::default() })
    }

    /// The same board, stated rules and given edges, with other clues.
    ///
    /// # Errors
    /// As for [`with_rules`](Self::with_rules).
    pub fn with_clues(&self, clues: Vec<Clue>) -> Result<Self, PuzzleError> {
        let puzzle = Self::with_rules(Arc::clone(&self.board), clues, self.stated)?;
        Ok(Self { givens: self.givens.clone(), ..puzzle })
    }

    /// A plain puzzle with no clues.
    pub fn blank(board: impl Into<Arc<Board>>) -> Self {
        let board = board.into();
        let clues = vec![Clue::Blank; board.face_count()];
        Self { board, clues, stated: Rules::PLAIN, animals: 0, givens: Position::default() }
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

    /// The faces that hold a number, a sheep or a wolf, in rising order.
    pub(crate) fn clued_faces(&self) -> impl Iterator<Item = FaceId> {
        self.board.faces().filter(|&face| self.clue(face).constrains())
    }

    /// As [`set_clue`](Self::set_clue), for a blank or a clue that was taken from this face.
    pub(crate) fn put_clue(&mut self, face: FaceId, clue: Clue) {
        self.set_clue(face, clue).expect("the clue fits its face");
    }

    /// Replaces the clue in a face.
    ///
    /// # Errors
    /// If the number is too large for the face. The puzzle is then unchanged.
    ///
    /// # Panics
    /// If `face` is not one of [`Board::faces`].
    pub fn set_clue(&mut self, face: FaceId, clue: Clue) -> Result<(), PuzzleError> {
        require_fit(&self.board, self.stated, face, clue)?;
        let old = std::mem::replace(&mut self.clues[face.index()], clue);
        self.animals += usize::from(clue.inside().is_some());
        self.animals -= usize::from(old.inside().is_some());
        Ok(())
    }

    /// Every rule in force: those stated, and those that sheep, wolves and given edges imply.
    #[inline]
    pub fn rules(&self) -> Rules {
        let rules = self.stated.with_if(Rule::SheepWolves, self.animals > 0);
        rules.with_if(Rule::GivenEdges, !self.givens.is_empty())
    }

    /// Whether it has no stated rule, no sheep or wolf, and no given edge.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.rules().is_plain()
    }

    /// Replaces the stated rules. Sheep, wolves and given edges stay.
    ///
    /// # Errors
    /// As for [`with_rules`](Self::with_rules). The puzzle is then unchanged.
    pub fn set_rules(&mut self, rules: Rules) -> Result<(), PuzzleError> {
        let stated = suit(&self.board, rules)?;
        for (face, &clue) in self.board.faces().zip(&self.clues) {
            require_fit(&self.board, stated, face, clue)?;
        }
        self.stated = stated;
        Ok(())
    }

    /// The lines and crosses that the setter fixed. Every solution has them.
    #[inline]
    pub fn givens(&self) -> &Position {
        &self.givens
    }

    /// Replaces the given lines and crosses.
    ///
    /// # Errors
    /// If the board lacks one of the edges. The puzzle is then unchanged.
    pub fn set_givens(&mut self, givens: Position) -> Result<(), PuzzleError> {
        let edges = self.board.edge_count();
        if let Some((edge, _)) = givens.marks().find(|(edge, _)| edge.index() >= edges) {
            return Err(PuzzleError::NoSuchEdge { edge: edge.index(), edges });
        }
        self.givens = givens;
        Ok(())
    }

    /// What the number in a face says if it is right. A [liar](Rule::Liar) is not.
    pub fn count(&self, face: FaceId) -> Option<Count> {
        let number = self.clue(face).count()?;
        let Reading { measure, allowed, .. } = self.stated.reading();
        Some(Count { face, measure, allowed: allowed(number) })
    }

    /// The numbers that would be right in a face, in rising order, for the loop that has these
    /// lines. There is one, or under [off-by-one](Rule::OffByOne) up to two.
    pub fn right_numbers(
        &self,
        face: FaceId,
        is_line: impl Fn(EdgeId) -> bool,
    ) -> impl Iterator<Item = u8> + Clone {
        let Reading { measure, allowed, .. } = self.stated.reading();
        let value = measure.of(&self.board, face, is_line).into();
        let numbers = 0..=self.stated.largest_number(self.board.sides(face).len());
        numbers.filter(move |&number| allowed(number).contains(value))
    }

    /// Whether some numbers may be wrong. A further number may then allow more solutions, not fewer.
    pub(crate) fn has_groups(&self) -> bool {
        !self.stated.reading().is_always_right
    }

    /// Whether a loop meets every constraint.
    pub(crate) fn is_met_by(&self, solution: &Loop) -> bool {
        let (board, inside) = (self.board(), solution.inside(self.board()));
        let is_met = |(constraint, _): &(Constraint, _)| {
            constraint.is_met(board, |edge| solution.contains(edge), |face| inside[face.index()])
        };
        self.constraints().iter().all(is_met)
    }

    /// All that a loop must meet to be a solution, each with the rule that it comes from. A plain
    /// number comes from none.
    ///
    /// ```
    /// use takegaki_slitherlink::{Board, Clue, Constraint, Puzzle, Rule};
    ///
    /// let clues = vec![Clue::Count(2)];
    /// let puzzle = Puzzle::with_rules(Board::square(1, 1)?, clues, Rule::OffByOne.into())?;
    /// let [(Constraint::Count(count), rule)] = puzzle.constraints()[..] else { panic!() };
    /// assert_eq!((Vec::from_iter(count.allowed.iter()), rule), (vec![1, 3], Some(Rule::OffByOne)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn constraints(&self) -> Vec<(Constraint, Option<Rule>)> {
        let Reading { measure, allowed, is_always_right, .. } = self.stated.reading();
        let of_numbers = self.stated.of_numbers();
        let count = |face| {
            let allowed = allowed(self.clue(face).count().filter(|_| is_always_right)?);
            Some((Constraint::Count(Count { face, measure, allowed }), of_numbers))
        };
        let mut all: Vec<_> = self.board.faces().filter_map(count).collect();
        for rule in self.rules().iter() {
            all.extend(rule.constraints(self).into_iter().map(|it| (it, Some(rule))));
        }
        all
    }
}

/// The rules to state, if the board suits them.
fn suit(board: &Board, rules: Rules) -> Result<Rules, PuzzleError> {
    match rules.iter().find(|rule| rule.needs_grid() && board.grid().is_none()) {
        Some(rule) => Err(PuzzleError::NeedsGrid { rule }),
        None => Ok(rules.stated()),
    }
}

#[inline]
fn require_fit(board: &Board, rules: Rules, face: FaceId, clue: Clue) -> Result<(), PuzzleError> {
    let sides = if board.grid().is_some() { 4 } else { board.sides(face).len() };
    let clue = clue.count().unwrap_or(0);
    if usize::from(clue) > sides && clue > rules.largest_number(sides) {
        return Err(PuzzleError::ClueTooLarge { face: face.index(), clue, sides });
    }
    Ok(())
}
