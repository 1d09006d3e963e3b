//! A request, checked against its board and put in the terms of the search.

use std::sync::Arc;

use super::demands::Demands;
use super::neighbours::Neighbours;
use super::outline::{BadShape, Outline};
use super::random::digest;
use super::theme::Theme;
use super::{Clues, GenerateError, Look, Request, Scores, Symmetry};
use crate::deduce::{Level, Rung, Technique};
use crate::lists::Lists;
use crate::{Board, Clue, FaceId, Measure, Rule};

const CRAMPED_FACES: std::ops::RangeInclusive<usize> = 20..=40;

#[derive(Debug)]
pub(super) struct Plan {
    pub board: Arc<Board>,
    /// Sets this request's random choices apart from those of any other with the same seed.
    pub stream: u64,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
    pub opening: Option<Technique>,
    pub score: Option<Scores>,
    /// The faces that may hold clues, in the sets that the symmetry ties together.
    pub orbits: Lists<FaceId>,
    /// For each orbit, a key that sorts neighbours together.
    pub places: Vec<u32>,
    pub look: Look,
    /// For the crafted look, for wishes that need steering, and for variants.
    pub neighbours: Option<Neighbours>,
    pub picture: Option<Outline>,
    /// What the pattern of a plain puzzle fixes, if there is one.
    pub theme: Option<Theme>,
    pub variant: Option<Demands>,
    /// Whether every orbit keeps its clues.
    pub has_fixed_clues: bool,
    pub is_minimal: bool,
    /// Whether a 0 is shown only as a last resort.
    pub avoids_zeros: bool,
    /// How strongly the loop avoids making 0s.
    pub zero_cost: i32,
    /// The puzzle must yield to the rungs up to this one, unless it `may_suppose`.
    pub top_rung: Rung,
    pub may_suppose: bool,
    /// Whether every supposition must be short enough to follow in the head.
    pub supposes_briefly: bool,
    /// The rung that clues are chosen by: a lower one is quicker, if it is hard enough.
    pub working_rung: Rung,
}

impl Plan {
    pub fn new(board: Arc<Board>, request: &Request) -> Result<Self, GenerateError> {
        let &Request { opening, score, .. } = request;
        let level = level(request)?;
        let asked = [request.technique, opening].into_iter().flatten();
        if let Some(kind) = asked.clone().find(|technique| !technique.can_be_practised()) {
            return Err(GenerateError::NotATechnique(kind));
        }
        let is_in_force = |rules: &[Rule]| rules.iter().any(|&rule| request.rules.contains(rule));
        let is_foreign = |it: &Technique| !it.variants().is_empty() && !is_in_force(it.variants());
        if let Some(technique) = asked.clone().find(is_foreign) {
            return Err(GenerateError::TechniqueOfOtherRules(technique));
        }
        if let Some(rule) = request.rules.of_numbers()
            && request.rules.reading().measure != Measure::Sides
            && let Some(technique) = asked.clone().find(|it| it.counts_sides())
        {
            return Err(GenerateError::TechniqueOfSides(technique, rule));
        }
        let technique = asked.max();
        let pattern = pattern(&board, request);
        let pattern = pattern.as_deref();
        let has_animals = pattern.into_iter().flatten().any(|clue| clue.inside().is_some());
        if has_animals && !request.rules.contains(Rule::SheepWolves) {
            return Err(GenerateError::PatternHasRule(Rule::SheepWolves));
        }
        let has_fixed_clues = pattern.is_some() || request.clues == Clues::All;
        let is_minimal = request.clues == Clues::Minimal;

        let picture = request.picture.as_deref().map(|inside| picture_outline(&board, inside));
        let limit = match (level, technique) {
            (Some(level), Some(technique)) if technique.rung() > level.top_rung() => {
                return Err(GenerateError::TechniqueAboveLevel(technique, level));
            }
            (Some(level), _) => level.top_rung(),
            (None, Some(technique)) => technique.rung().max(Level::Easy.top_rung()),
            (None, None) if has_fixed_clues || is_minimal => Level::Expert.top_rung(),
            (None, None) => Level::Medium.top_rung(),
        };
        let top_rung = limit.min(Level::Hard.top_rung());
        // A technique beyond the graders comes from the clues that the solver takes away.
        let grader_rung =
            technique.map(Technique::rung).filter(|&rung| rung <= Level::Hard.top_rung());
        // The solver drops the clues that colours would make spare, and sooner than a grader.
        let is_left_to_solver = is_minimal && limit > top_rung && technique.is_none();
        let hard_enough = if is_left_to_solver { Rung::Arcs } else { Rung::LAST_LOCAL };
        // A small board has no room for motifs that leave it hard, so it gets only a symmetry.
        let is_cramped = CRAMPED_FACES.contains(&board.face_count())
            && (request.look, level, &request.clues)
                == (Look::Crafted, Some(Level::Hard), &Clues::Few)
            && (technique, score, &request.picture) == (None, None, &None);
        let half_turn =
            Some(Symmetry::Rot180).filter(|it| is_cramped && it.orbits(&board).is_some());
        let orbits = orbits(&board, request.symmetry.or(half_turn).unwrap_or_default(), pattern)?;
        let picture = picture.transpose()?;
        let is_plain = request.rules.is_plain();
        let theme = pattern
            .filter(|_| is_plain)
            .map(|it| Theme::new(&board, request, it, picture.as_ref()));
        let variant = (!is_plain).then(|| Demands::new(&board, request, pattern, picture.as_ref()));
        let wants_zeros = matches!(
            technique,
            Some(Technique::Zero | Technique::ThreeBesideZero | Technique::ThreeDiagonalZero)
        );
        let (is_few, nests) =
            (request.clues == Clues::Few, technique == Some(Technique::NestedSupposition));
        let look = if is_few { request.look } else { Look::Scatter };
        let is_steered = (opening.is_some() || score.is_some()) && pattern.is_none() && !is_minimal;
        let is_designed = (look == Look::Crafted || is_steered) && !nests && !is_cramped;
        let symmetry = request.symmetry.or((look == Look::Scatter).then_some(Symmetry::None));
        Ok(Self {
            stream: stream(&board, request, pattern),
            level,
            technique: request.technique,
            opening,
            score,
            places: places(&board, &orbits),
            orbits,
            look,
            neighbours: (is_designed || !is_plain).then(|| Neighbours::new(&board, symmetry)),
            supposes_briefly: limit > top_rung && is_few && !nests,
            picture,
            theme: theme.transpose()?,
            variant: variant.transpose()?,
            has_fixed_clues,
            is_minimal,
            avoids_zeros: limit > Level::Medium.top_rung() && !wants_zeros,
            zero_cost: if limit > Level::Easy.top_rung() && !wants_zeros { 2 } else { 1 },
            top_rung,
            may_suppose: limit > top_rung,
            working_rung: top_rung.min(grader_rung.unwrap_or(Rung::Counting).max(hard_enough)),
            board,
        })
    }
}

/// The level that was asked for, or else the one that holds most of the scores.
fn level(request: &Request) -> Result<Option<Level>, GenerateError> {
    let Some(scores) = request.score else { return Ok(request.level) };
    let least = request.technique.max(request.opening).map_or(Level::Easy, Technique::level);
    let width = |&level: &Level| scores.within(level).map(|part| part.most - part.least);
    let levels = Level::ALL.into_iter().rev().filter(|&level| level >= least);
    let level = request.level.or(levels.max_by_key(width)).unwrap_or(least);
    width(&level).map(|_| Some(level)).ok_or(GenerateError::ScoreOutsideLevel(scores, level))
}

fn pattern(board: &Board, request: &Request) -> Option<Vec<Clue>> {
    let clue = |is_marked| if is_marked { Clue::Unknown } else { Clue::Blank };
    match &request.clues {
        Clues::Pattern(marks) => Some(marks.iter().copied().map(clue).collect()),
        Clues::Theme(clues) if clues.len() == board.face_count() => {
            let mut whole = clues.clone();
            for orbit in request.symmetry.unwrap_or_default().partners(board).unwrap_or_default() {
                let (blank, placed): (Vec<FaceId>, Vec<_>) =
                    orbit.iter().partition(|face| clues[face.index()] == Clue::Blank);
                blank.iter().for_each(|face| whole[face.index()] = clue(!placed.is_empty()));
            }
            Some(whole)
        }
        Clues::Draft(clues) | Clues::Theme(clues) => Some(clues.clone()),
        Clues::Few | Clues::Minimal | Clues::All => None,
    }
}

/// A digest of all that was asked. Names stand for the choices, so that a new one moves no other.
fn stream(board: &Board, request: &Request, pattern: Option<&[Clue]>) -> u64 {
    let Request { level, technique, opening, score, symmetry, clues, picture, look, .. } = request;
    let clues = match clues {
        Clues::Few => "few",
        Clues::Minimal => "minimal",
        Clues::All => "all",
        Clues::Pattern(_) | Clues::Draft(_) => "pattern",
        Clues::Theme(_) => "theme",
    };
    let names = [
        level.map_or("", Level::name),
        technique.map_or("", Technique::name),
        symmetry.unwrap_or_default().name(),
        clues,
    ];
    let pattern = pattern.into_iter().flatten().map(|&clue| match clue {
        Clue::Blank => 0,
        Clue::Unknown => 1,
        Clue::Sheep => 258,
        Clue::Wolf => 259,
        Clue::Count(count) => 2 + u64::from(count),
    });
    let score = score.map(|score| score.to_string());
    let names = names.into_iter().chain(opening.map(Technique::name)).chain(score.as_deref());
    let is_crafted = *look == Look::Crafted && request.clues == Clues::Few;
    let names = names.chain(is_crafted.then(|| look.name()));
    let names = names.chain(request.rules.iter().map(|rule| rule.name()));
    digest([
        digest(names.map(|name| digest(name.bytes().map(u64::from)))),
        digest(board.edges().flat_map(|edge| board.ends(edge)).map(|dot| dot.index() as u64)),
        digest([board.face_count() as u64]),
        digest(pattern),
        digest(picture.iter().flatten().map(|&is_inside| u64::from(is_inside))),
    ])
}

fn require_length<T>(board: &Board, entries: &[T]) -> Result<(), GenerateError> {
    let (entries, faces) = (entries.len(), board.face_count());
    if entries == faces { Ok(()) } else { Err(GenerateError::WrongLength { entries, faces }) }
}

fn picture_outline(board: &Board, inside: &[bool]) -> Result<Outline, GenerateError> {
    require_length(board, inside)?;
    Outline::round(board, inside).map_err(|fault| match fault {
        BadShape::Empty => GenerateError::EmptyPicture,
        BadShape::Pinched(near) => GenerateError::PinchedPicture { near },
        BadShape::SecondLoop(near) => GenerateError::SplitPicture { near },
    })
}

fn orbits(
    board: &Board,
    asked: Symmetry,
    pattern: Option<&[Clue]>,
) -> Result<Lists<FaceId>, GenerateError> {
    let all = asked.orbits(board).ok_or_else(|| {
        let possible = Symmetry::ALL.iter().filter(|symmetry| symmetry.orbits(board).is_some());
        GenerateError::BoardNotSymmetric { asked, possible: possible.copied().collect() }
    })?;
    let Some(pattern) = pattern else { return Ok(all) };
    require_length(board, pattern)?;
    let mut chosen = Lists::default();
    for orbit in (0..all.len()).map(|orbit| &all[orbit]) {
        match orbit.iter().filter(|face| pattern[face.index()] != Clue::Blank).count() {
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
