//! A request, checked against its board and put in the terms of the search.

use std::sync::Arc;

use super::judge::TOP_RUNGS;
use super::winding::{BadShape, Winding};
use super::{Clues, GenerateError, Request, Symmetry};
use crate::explain::{LAST_LOCAL_RUNG, Level, Technique};
use crate::lists::Lists;
use crate::{Board, FaceId};

#[derive(Debug)]
pub(super) struct Plan {
    pub board: Arc<Board>,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
    /// The faces that may hold clues, in the sets that the symmetry ties together.
    pub orbits: Lists<FaceId>,
    /// For each orbit, a key that sorts neighbours together.
    pub places: Vec<u32>,
    pub picture: Option<Winding>,
    /// Whether every orbit keeps its clues.
    pub has_fixed_clues: bool,
    pub is_minimal: bool,
    /// Whether a 0 is shown only as a last resort.
    pub shuns_zeros: bool,
    /// How strongly the loop avoids making 0s.
    pub zero_cost: i32,
    /// The puzzle must yield to the rungs up to this one, unless it `may_suppose`.
    pub top_rung: u8,
    pub may_suppose: bool,
    /// The rung that clues are chosen by: a lower one is quicker, if it is hard enough.
    pub working_rung: u8,
}

impl Plan {
    pub fn new(board: Arc<Board>, request: &Request) -> Result<Self, GenerateError> {
        let &Request { level, technique, .. } = request;
        let has_fixed_clues = matches!(request.clues, Clues::All | Clues::Pattern(_));
        let is_minimal = request.clues == Clues::Minimal;
        let level_rung = |level| TOP_RUNGS.get(level as usize).copied().unwrap_or(u8::MAX);
        let picture = request.picture.as_deref().map(|inside| outline(&board, inside));
        let limit = match (level, technique) {
            (_, Some(Technique::Routine)) => {
                return Err(GenerateError::NotATechnique(Technique::Routine));
            }
            (Some(level), Some(technique)) if technique.rung() > level_rung(level) => {
                return Err(GenerateError::TechniqueAboveLevel(technique, level));
            }
            (Some(level), _) => level_rung(level),
            (None, Some(technique)) => technique.rung().max(TOP_RUNGS[0]),
            (None, None) if has_fixed_clues || is_minimal => u8::MAX,
            (None, None) => TOP_RUNGS[1],
        };
        let top_rung = limit.min(TOP_RUNGS[2]);
        let orbits = orbits(&board, request)?;
        let wants_zeros = matches!(
            technique,
            Some(Technique::Zero | Technique::ThreeBesideZero | Technique::ThreeDiagonalZero)
        );
        Ok(Self {
            level,
            technique,
            places: places(&board, &orbits),
            orbits,
            picture: picture.transpose()?,
            has_fixed_clues,
            is_minimal,
            shuns_zeros: limit > TOP_RUNGS[1] && !wants_zeros,
            zero_cost: if limit > TOP_RUNGS[0] && !wants_zeros { 2 } else { 1 },
            top_rung,
            may_suppose: limit > top_rung,
            working_rung: top_rung.min(technique.map_or(0, Technique::rung).max(LAST_LOCAL_RUNG)),
            board,
        })
    }
}

fn require_length(board: &Board, entries: &[bool]) -> Result<(), GenerateError> {
    let (entries, faces) = (entries.len(), board.face_count());
    if entries == faces { Ok(()) } else { Err(GenerateError::WrongLength { entries, faces }) }
}

fn outline(board: &Board, inside: &[bool]) -> Result<Winding, GenerateError> {
    require_length(board, inside)?;
    Winding::round(board, inside).map_err(|fault| match fault {
        BadShape::Empty => GenerateError::EmptyPicture,
        BadShape::Pinched(near) => GenerateError::PinchedPicture { near },
        BadShape::SecondLoop(near) => GenerateError::SplitPicture { near },
    })
}

fn orbits(board: &Board, request: &Request) -> Result<Lists<FaceId>, GenerateError> {
    let asked = request.symmetry;
    let all = asked.orbits(board).ok_or_else(|| {
        let possible = Symmetry::ALL.iter().filter(|symmetry| symmetry.orbits(board).is_some());
        GenerateError::BoardNotSymmetric { asked, possible: possible.copied().collect() }
    })?;
    let Clues::Pattern(pattern) = &request.clues else { return Ok(all) };
    require_length(board, pattern)?;
    let mut chosen = Lists::default();
    for orbit in (0..all.len()).map(|orbit| &all[orbit]) {
        match orbit.iter().filter(|face| pattern[face.index()]).count() {
            0 => {}
            count if count == orbit.len() => chosen.push(orbit.iter().copied()),
            _ => return Err(GenerateError::PatternNotSymmetric(asked)),
        }
    }
    Ok(chosen)
}

fn places(board: &Board, orbits: &Lists<FaceId>) -> Vec<u32> {
    let mut order: Vec<_> = (0..orbits.len()).collect();
    board.sort_by_halving(&mut order, |orbit| orbits[orbit][0]);
    let mut places = vec![0; order.len()];
    (0..).zip(order).for_each(|(place, orbit)| places[orbit] = place);
    places
}
