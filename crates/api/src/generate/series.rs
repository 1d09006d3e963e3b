//! The numbered puzzles of one plan. Where there is none, it says why, and what to try.

use std::sync::Arc;

use takegaki_slitherlink::generate::{
    Clues, GenerateError, Generated, Generator, Request, Symmetry,
};
use takegaki_slitherlink::{Board, FaceId};

use super::kind::Plan;
use super::repeats::{Answers, MOST_PUZZLES, MOST_RETRIES};
use crate::error::Error;

const MAX_LISTED: usize = 12;

/// Threads share the work by taking a clone each.
#[derive(Clone)]
pub struct Series {
    pub plan: Arc<Plan>,
    /// A request and its generator for each level.
    generators: Vec<(Arc<Request>, Generator)>,
    /// The places in `generators` that take turns.
    turns: Vec<usize>,
}

impl Series {
    pub fn new(plan: Plan) -> Result<Self, Error> {
        let mut levels: Vec<_> = plan.levels.iter().copied().map(Some).collect();
        if levels.is_empty() {
            levels.push(plan.request.level);
        }
        let (mut generators, mut turns) = (Vec::<(Arc<Request>, _)>::new(), Vec::new());
        for level in levels {
            let known = generators.iter().position(|(request, _)| request.level == level);
            turns.push(known.unwrap_or(generators.len()));
            if known.is_none() {
                let mut request = plan.request.clone();
                request.level = level;
                let generator = Generator::new(Arc::clone(&plan.board), &request)
                    .map_err(|error| refusal(&plan.board, &request, error))?;
                generators.push((Arc::new(request), generator));
            }
        }
        Ok(Self { plan: Arc::new(plan), generators, turns })
    }

    pub fn answers(&self) -> Answers {
        if self.plan.request.picture.is_some() { Answers::Any } else { Answers::New }
    }

    /// Puzzle `number` of a seed, which may repeat an earlier one, but none of the archive. A retry
    /// adds a multiple of [`MOST_PUZZLES`] to the number, and has the same level.
    pub fn make(
        &mut self,
        seed: u64,
        number: u64,
        stop: &dyn Fn() -> bool,
    ) -> Result<Generated, Error> {
        let turn = (number - 1) % MOST_PUZZLES % self.turns.len() as u64;
        let (request, generator) = &mut self.generators[self.turns[turn as usize]];
        for retry in 0..=MOST_RETRIES {
            // These numbers lie beyond those of a run's own retries.
            let number = number + retry * (MOST_RETRIES + 1) * MOST_PUZZLES;
            let made = generator.generate(seed, number, stop);
            let made = made.map_err(|error| refusal(&self.plan.board, request, error))?;
            if !self.plan.archive.has(&made) {
                return Ok(made);
            }
            if request.picture.is_some() {
                return Err(Error::unmet("the picture is the answer of an excluded puzzle"));
            }
        }
        Err(Error::unmet(
            "found no puzzle of this kind with an answer that is not excluded; try a larger board",
        ))
    }
}

fn refusal(board: &Board, request: &Request, error: GenerateError) -> Error {
    match error {
        GenerateError::Stopped(stopped) => stopped.into(),
        GenerateError::PinchedPicture { near: face }
        | GenerateError::SplitPicture { near: face }
        | GenerateError::DigitTooLarge { face }
        | GenerateError::PictureBreaksDigit { face } => {
            Error::unmet(format!("{error}: see {}", places(board, &[face])))
        }
        GenerateError::ConflictingDigits { ref faces } => Error::unmet(format!(
            "{error}: see {}. For a free clue, write '#' or '?'",
            places(board, faces)
        )),
        GenerateError::AmbiguousDigits => {
            Error::unmet(format!("{error}; write '?' wherever a clue may be added, or use --theme"))
        }
        GenerateError::NotFound => {
            let level = request.level.map_or(String::new(), |level| format!("{level} "));
            let need = request.technique.map_or(String::new(), |it| format!(" that needs {it}"));
            let opening = request.opening.map_or(String::new(), |it| format!(" opening with {it}"));
            let score = request.score.map_or(String::new(), |it| format!(" with a score in {it}"));
            let rules = Some(request.rules).filter(|rules| !rules.is_plain());
            let rules = rules.map_or(String::new(), |rules| format!(" ({rules})"));
            let need = rules + &need + &opening + &score;
            let advice = match &request.clues {
                Clues::Draft(_) => {
                    "try a pattern with more free clues, or --theme, or ask for less"
                }
                Clues::Theme(_) => "try a theme that fixes less, or ask for less",
                _ if request.score.is_some() => "try a range nearer the middle of a level",
                _ if request.technique.or(request.opening).is_some()
                    && !request.rules.is_plain() =>
                {
                    "it may not arise under these rules, or on this tiling"
                }
                _ if request.technique.or(request.opening).is_some() => {
                    "it may not arise on this tiling, so try another tiling, level or size"
                }
                Clues::All => "try another level, or without --all-clues",
                _ => "try a larger board, or ask for less",
            };
            Error::unmet(format!("found no {level}puzzle{need} on this board; {advice}"))
        }
        GenerateError::UnevenDots { .. } if board.grid().is_some() => {
            Error::unmet(format!("{error}; a whole square board needs an odd width or height"))
        }
        GenerateError::UnevenDots { .. } | GenerateError::NoFullLoop => {
            Error::unmet(format!("{error}; try another size or tiling"))
        }
        GenerateError::TechniqueOfOtherRules(_) | GenerateError::PatternHasRule(_) => {
            Error::unmet(format!("{error}; add it with --rules"))
        }
        GenerateError::BoardNotSymmetric { asked: Symmetry::Rot60 | Symmetry::Rot120, .. } => {
            Error::unmet(format!(
                "{error}; --tiling hexagonal, triangular and snowflake have it at every --size, \
                 though not with --loopy-size"
            ))
        }
        _ => Error::unmet(error.to_string()),
    }
}

fn places(board: &Board, faces: &[FaceId]) -> String {
    let place = |&face: &FaceId| match board.grid().map(|grid| grid.cell(face)) {
        Some((row, col)) => format!("row {}, column {}", row + 1, col + 1),
        None => format!("face {}", face.index()),
    };
    let mut places: Vec<_> = faces.iter().take(MAX_LISTED).map(place).collect();
    if let Some(more @ 1..) = faces.len().checked_sub(MAX_LISTED) {
        places.push(format!("and {more} more"));
    }
    places.join("; ")
}
