//! Puzzles of middling clues, which the solver soon settles but no short argument does.

use std::cell::Cell;

use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::shared::cases;
use takegaki_slitherlink::analyze::analyze;
use takegaki_slitherlink::explain::{
    Explainer, Explanation, Fact, Hint, Level, Step, Technique, Words,
};
use takegaki_slitherlink::{Clue, FaceId, Mark, Position, Puzzle, Solver, Stopped, Verdict};

use crate::checker::Checker;
use crate::grades::renumbered;
use crate::steps::{check, require_complete};
use crate::{boards, minimal, position_after, square, tiling};

/// The most calls of `stop`, which comes once for each guess and each few conflicts of the solver.
const GRADE_STEPS: u32 = 60_000;
const EXPLAIN_STEPS: u32 = 200_000;

pub fn twos() -> Puzzle {
    square(&[
        ".2222..2", ".2.2..2.", ".2222...", "22.222.2", ".22222..", "2.222.22", "222.2..2",
        "..222222",
    ])
}

fn twos_with(face: usize, clue: Clue) -> Puzzle {
    let mut draft = twos();
    draft.set_clue(FaceId::new(face), clue).unwrap();
    draft
}

fn hexagons() -> Puzzle {
    let clues = "..3....4.3.33.3443..3.4.3.4...433.44.34.3..43...3.43.3.3.44...3..4.3..44..3.\
                 344..34.3...4434.434.4.44..44334.4.....3.434444.4.43.334..4..4.......4.4.";
    let clue = |cell: char| cell.to_digit(10).map_or(Clue::Blank, |count| Clue::Count(count as u8));
    Puzzle::new(tiling("hexagonal", 12, 12), clues.chars().map(clue).collect()).unwrap()
}

/// The result of work that must end within this many steps.
fn within<T>(steps: u32, work: impl FnOnce(&dyn Fn() -> bool) -> Result<T, Stopped>) -> T {
    let calls = Cell::new(0);
    let result = work(&|| calls.replace(calls.get() + 1) >= steps);
    result.unwrap_or_else(|_| panic!("it took over {steps} steps"))
}

/// Checks and returns the searches. The checker would take very long over the other steps.
fn check_searches<'a>(puzzle: &Puzzle, explanation: &'a Explanation) -> Vec<&'a Step> {
    require_complete(puzzle, explanation);
    let steps = explanation.steps();
    let places = (0..steps.len()).filter(|&place| steps[place].technique() == Technique::Search);
    let checked = places.map(|place| {
        let before = position_after(&steps[..place]);
        Checker::new(puzzle).check(before.marks(), &steps[place..=place]).unwrap();
        &steps[place]
    });
    checked.collect()
}

fn clues_in(step: &Step) -> usize {
    step.premises().iter().filter(|fact| matches!(fact, Fact::Clue(..))).count()
}

#[test]
fn past_the_budget_a_step_rests_on_some_of_the_clues_and_says_so() {
    for puzzle in [twos(), hexagons()] {
        let explanation =
            within(EXPLAIN_STEPS, |stop| Explainer::new().until(stop).explain(&puzzle));
        let step = check_searches(&puzzle, &explanation)[0];
        let all = puzzle.clues().iter().filter(|clue| clue.count().is_some()).count();
        assert!(clues_in(step) < all);
        let text = Words::new(&puzzle).text(step);
        assert!(text.contains("computer search"), "{text}");

        let grade = within(GRADE_STEPS, |stop| Explainer::new().until(stop).grade(&puzzle)).1;
        assert_eq!(grade, explanation.grade());
        let grade = grade.unwrap();
        assert_eq!((grade.level(), grade.hardest()), (Level::Expert, Technique::Search));
    }
}

#[test]
fn a_search_is_the_same_however_the_puzzle_is_numbered() {
    let outline = |puzzle: &Puzzle| {
        let explanation = Explainer::new().explain(puzzle).unwrap();
        let sizes =
            explanation.steps().iter().map(|step| (step.technique(), step.premises().len()));
        sizes.collect::<Vec<_>>()
    };
    assert_eq!(outline(&renumbered(&twos())), outline(&twos()));
}

#[test]
fn drafts_with_several_solutions_or_none_are_explained_within_the_budget() {
    let several = twos_with(4, Clue::Blank);
    let explanation = within(EXPLAIN_STEPS, |stop| Explainer::new().until(stop).explain(&several));
    assert!(matches!(explanation.verdict(), Verdict::Multiple(..)));
    assert!(check(&several, &explanation).contains(&Technique::Search));
    let analysis = within(GRADE_STEPS, |stop| analyze(&several, stop));
    assert_eq!(&position_after(explanation.steps()), analysis.forced());

    let none = twos_with(57, Clue::Count(2));
    let blank = Position::default();
    let hint = within(EXPLAIN_STEPS, |stop| Explainer::new().until(stop).hint(&none, &blank, None));
    let (Verdict::None, Hint::Step(proof)) = hint else { panic!("{hint:?}") };
    assert!(proof.is_contradiction() && proof.technique() == Technique::Search);
    Checker::new(&none).check(std::iter::empty(), &[proof]).unwrap();
}

/// With no budget a search cites every clue, and with a little it trims them.
#[test]
fn searches_hold_on_every_tiling_whatever_the_budget() {
    let mut drafts = vec![twos_with(57, Clue::Count(2)), twos()];
    for (board, seed) in boards(5).iter().chain(&vec![tiling("square", 7, 7); 8]).zip(0..) {
        let mut drafter = Drafter::new(seed);
        let unique = minimal(&mut drafter, board);
        drafts.extend([drafter.spoil(&unique), drafter.keep_percent(&unique, 90), unique]);
    }
    for percent in [0, 1] {
        let (explainer, mut searched) = (Explainer::new().budget_percent(percent), 0);
        for puzzle in &drafts {
            let explanation = explainer.explain(puzzle).unwrap();
            let steps = explanation.steps();
            if steps.iter().any(|step| step.technique() == Technique::Search) {
                searched += 1;
                check(puzzle, &explanation);
                assert_eq!(explainer.grade(puzzle).unwrap().1, explanation.grade());
                if *explanation.verdict() != Verdict::None {
                    let analysis = analyze(puzzle, &|| false).unwrap();
                    assert_eq!(&position_after(steps), analysis.forced());
                }
            }
        }
        assert!(searched > 1, "{percent}%: {searched}");
    }
}

#[test]
fn a_hint_past_the_budget_follows_from_the_players_marks() {
    let mut searches = 0;
    for (puzzle, percent) in [(twos(), 3), (twos_with(4, Clue::Blank), 0)] {
        let Some(solution) =
            Solver::new().find_loop(&puzzle, &Position::default(), &|| false).unwrap()
        else {
            panic!("the draft has a solution")
        };
        let mut position: Position =
            solution.edges().iter().step_by(30).map(|&edge| (edge, Mark::Line)).collect();
        let explainer = Explainer::new().budget_percent(percent);
        while let (_, Hint::Step(step)) = explainer.hint(&puzzle, &position, None).unwrap() {
            if step.technique() == Technique::Search {
                Checker::new(&puzzle).check(position.marks(), std::slice::from_ref(&step)).unwrap();
                searches += 1;
                break;
            }
            step.marks().for_each(|(edge, mark)| position.set(edge, Some(mark)));
        }
    }
    assert_eq!(searches, 2);
}

#[test]
#[ignore = "takes minutes"]
fn every_shared_middling_puzzle_is_explained_within_the_budget() {
    for case in cases("puzzles/middling.jsonl") {
        let puzzle = &case.puzzle;
        let explanation =
            within(EXPLAIN_STEPS, |stop| Explainer::new().until(stop).explain(puzzle));
        check_searches(puzzle, &explanation);
        let analysis = within(GRADE_STEPS, |stop| analyze(puzzle, stop));
        assert_eq!(analysis.grade(), explanation.grade().as_ref(), "{}", case.id);
    }
}
