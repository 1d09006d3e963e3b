//! What the page needs to judge a loop by itself, without knowing any variant by name.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::json;
use takegaki_slitherlink::{Board, Clue, Constraint, Count, Mark, Measure, Puzzle, Rule, Rules};

use super::{Outcome, text};
use crate::edges::ends;

/// A puzzle's [`Constraint`]s, by kind.
#[derive(Default, Serialize)]
pub(super) struct Constraints {
    /// Each number's face, what it counts, and the values that make it right.
    counts: Vec<(usize, &'static str, Vec<u8>)>,
    /// Faces of which exactly one has a wrong number. Every other number is right.
    groups: Vec<Vec<usize>>,
    /// Faces, and whether each is inside.
    sides: Vec<(usize, bool)>,
    visits: Vec<usize>,
    lines: Vec<[usize; 2]>,
    crosses: Vec<[usize; 2]>,
}

impl Constraints {
    pub fn of(puzzle: &Puzzle) -> Self {
        let (mut all, mut counts) = (Self::default(), BTreeMap::new());
        for (constraint, _) in puzzle.constraints() {
            match constraint {
                Constraint::Count(count) => counts.extend([(count.face, count)]),
                Constraint::OneWrong(group) => {
                    all.groups.push(group.iter().map(|count| count.face.index()).collect());
                    counts.extend(group.into_iter().map(|count| (count.face, count)));
                }
                Constraint::Side { face, is_inside } => all.sides.push((face.index(), is_inside)),
                Constraint::Visit(dot) => all.visits.push(dot.index()),
                Constraint::Given(edge, Mark::Line) => all.lines.push(ends(puzzle.board(), edge)),
                Constraint::Given(edge, Mark::Cross) => {
                    all.crosses.push(ends(puzzle.board(), edge))
                }
            }
        }
        let sent = |Count { face, measure, allowed }| {
            (face.index(), measure_name(measure), allowed.iter().collect())
        };
        Self { counts: counts.into_values().map(sent).collect(), ..all }
    }
}

fn measure_name(measure: Measure) -> &'static str {
    match measure {
        Measure::Sides => "sides",
        Measure::Corners => "corners",
        Measure::Visits => "visits",
    }
}

/// Every rule, with what it makes of numbers and dots on this board.
pub(super) fn list(board: &Board) -> Outcome {
    let zeros = Puzzle::new(board.clone(), vec![Clue::Count(0); board.face_count()])?;
    let widest = board.faces().max_by_key(|&face| board.sides(face).len()).ok_or("no cells")?;
    let sides = board.sides(widest).len();
    let describe = |rule: Rule| {
        let (mut puzzle, rules) = (zeros.clone(), Rules::from(rule));
        let suits_board = puzzle.set_rules(rules).is_ok();
        let Constraints { groups, visits, .. } = Constraints::of(&puzzle);
        let allowed = |number| {
            puzzle.set_clue(widest, Clue::Count(number)).ok()?;
            Some(Vec::from_iter(puzzle.count(widest)?.allowed.iter()))
        };
        let allowed: Vec<_> = (0..=rules.largest_number(sides)).filter_map(allowed).collect();
        let reading = rule.changes_numbers().then(|| {
            let excess = usize::from(rules.largest_number(sides)).saturating_sub(sides);
            let measure = measure_name(rules.measure());
            json!({ "measure": measure, "allowed": allowed, "excess": excess, "groups": groups })
        });
        json!({
            "name": rule.name(),
            "is_implied": rule.is_implied(),
            "suits_board": suits_board,
            "reading": reading,
            "visits": visits,
        })
    };
    text(&json!({ "rules": Rule::all().map(describe).collect::<Vec<_>>() }))
}
