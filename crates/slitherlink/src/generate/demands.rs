//! The rules of a request, checked against its board and its other wishes.

use std::sync::Arc;

use super::liars;
use crate::generate::outline::Outline;
use crate::generate::random::Random;
use crate::generate::{Clues, GenerateError, Request};
use crate::{Board, Clue, DotId, FaceId, Mark, Position, Puzzle, Rule, Rules};

/// What every sketch of a variant must keep.
#[derive(Debug)]
pub(super) struct Demands {
    pub rules: Rules,
    /// The board under the stated rules.
    pub blank: Puzzle,
    /// The pattern, with a `?` in each free place, under the rules that bind the loop. Its numbers
    /// are never liars.
    pub(super) draft: Puzzle,
    /// The edges that the loop must take or avoid.
    pub(super) marks: Position,
    /// Whether faces outside the pattern may hold clues.
    pub(super) may_extend: bool,
}

impl Demands {
    /// `pattern` has a clue for each face, and `picture` is the outline of the request's.
    pub fn new(
        board: &Arc<Board>,
        request: &Request,
        pattern: Option<&[Clue]>,
        picture: Option<&Outline>,
    ) -> Result<Self, GenerateError> {
        let (rules, is_full) = (request.rules, request.clues == Clues::All);
        require_sense(board, rules, is_full)?;
        let mut blank = Puzzle::blank(Arc::clone(board));
        let mut draft = blank.clone();
        // Only the liar asks anything of the board.
        blank.set_rules(rules).map_err(|_| GenerateError::NoPlacesForLiars)?;
        draft.set_rules(rules.without(Rule::Liar)).map_err(|_| GenerateError::NoPlacesForLiars)?;
        let unstated = if is_full { Clue::Unknown } else { Clue::Blank };
        for face in board.faces() {
            let clue = pattern.map_or(unstated, |pattern| pattern[face.index()]);
            draft.set_clue(face, clue).map_err(|_| GenerateError::DigitTooLarge { face })?;
        }
        if request.marks.marks().any(|(edge, _)| edge.index() >= board.edge_count()) {
            return Err(GenerateError::ConflictingMarks);
        }
        let may_extend = matches!(request.clues, Clues::Few | Clues::Minimal | Clues::Theme(_));
        let demands = Self { rules, blank, draft, marks: request.marks.clone(), may_extend };
        if demands.blank.has_groups() {
            let (is_free, random) = (|face| demands.is_free(face), &mut Random::new(0, 0, 0));
            liars::place(board, is_free, |_| true, random)
                .ok_or(GenerateError::NoPlacesForLiars)?;
        }
        match picture.is_some_and(|picture| !demands.allow(picture)) {
            true => Err(GenerateError::PictureBreaksRules),
            false => Ok(demands),
        }
    }

    /// Whether the search may put a clue of its choice in a face.
    pub(super) fn is_free(&self, face: FaceId) -> bool {
        let clue = self.draft.clue(face);
        clue == Clue::Unknown || clue == Clue::Blank && self.may_extend
    }

    /// Whether only some loops will do.
    pub(super) fn bind_loop(&self) -> bool {
        self.rules.contains(Rule::FullLoop)
            || !self.marks.is_empty()
            || self.draft.clued_faces().next().is_some()
    }

    pub(super) fn allow(&self, outline: &Outline) -> bool {
        self.marks.marks().all(|(edge, mark)| mark == Mark::line_if(outline.has_line(edge)))
            && self.draft.is_met_by(&outline.to_loop(self.draft.board()))
    }
}

/// Refuses rules that no puzzle on this board could need. `is_full` if every face holds a clue.
fn require_sense(board: &Board, rules: Rules, is_full: bool) -> Result<(), GenerateError> {
    if rules.contains(Rule::FullLoop) {
        if rules.contains(Rule::Vertex) {
            return Err(GenerateError::VertexOnFullLoop);
        }
        let dots: Vec<_> = board.dots().filter(|&dot| !board.edges_at(dot).is_empty()).collect();
        let (apart, dots) = (most_apart(board, dots.clone()), dots.len());
        if 2 * apart > dots {
            return Err(GenerateError::UnevenDots { apart, dots });
        }
    }
    let has_plain_clues = rules.of_numbers().is_none() && !rules.contains(Rule::SheepWolves);
    match rules.iter().next().filter(|_| is_full && has_plain_clues) {
        Some(rule) => Err(GenerateError::NeedlessRule(rule)),
        None => Ok(()),
    }
}

/// The size of a large set of dots of which no edge joins two: a colour of a two-colourable board,
/// or else dots with few edges.
fn most_apart(board: &Board, mut dots: Vec<DotId>) -> usize {
    let beside = |dot| {
        let ends = board.edges_at(dot).iter().flat_map(|&edge| board.ends(edge));
        ends.filter(move |&end| end != dot)
    };
    let mut colours = vec![None; board.dot_count()];
    let mut pending = Vec::from_iter(dots.first().map(|&dot| (dot, false)));
    while let Some((dot, colour)) = pending.pop() {
        if colours[dot.index()].is_none() {
            colours[dot.index()] = Some(colour);
            pending.extend(beside(dot).map(|near| (near, !colour)));
        }
    }
    dots.sort_by_key(|&dot| board.edges_at(dot).len());
    let size_without = |left_out: Option<bool>| {
        let mut is_taken = vec![false; board.dot_count()];
        for &dot in dots.iter().filter(|dot| colours[dot.index()] != left_out) {
            is_taken[dot.index()] = beside(dot).all(|near| !is_taken[near.index()]);
        }
        is_taken.into_iter().filter(|&is_taken| is_taken).count()
    };
    [Some(false), Some(true), None].into_iter().map(size_without).max().unwrap_or(0)
}
