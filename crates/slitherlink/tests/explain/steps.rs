//! Whole explanations: checked step by step, and complete.

use std::cell::Cell;
use std::collections::BTreeSet;

use takegaki_oracle::brute_force::all_loops;
use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::meets_clues;
use takegaki_slitherlink::explain::{Explainer, Explanation, Fact, Step, Technique, Words};
use takegaki_slitherlink::{Board, Mark, Position, Puzzle, Stopped, Verdict};

use crate::checker::Checker;
use crate::{boards, explain, minimal, position_after, square, tiling};

/// Checks the steps, their words, and that they reach the verdict. Returns the techniques met.
pub fn check(puzzle: &Puzzle, explanation: &Explanation) -> BTreeSet<Technique> {
    let steps = explanation.steps();
    Checker::new(puzzle)
        .check(std::iter::empty(), steps)
        .unwrap_or_else(|error| panic!("{error} in {:?}", puzzle.clues()));
    require_complete(puzzle, explanation);
    let mut used = BTreeSet::new();
    for step in steps {
        assert!(step.marks().next().is_some() || step.is_contradiction());
        step.walk(&mut |step| {
            let text = Words::new(puzzle).text(step);
            let is_botched =
                ["{", "  ", " .", " ,", "so .", "the the"].iter().any(|slip| text.contains(slip));
            assert!(text.ends_with('.') && !is_botched, "{text}");
            used.insert(step.technique());
        });
    }
    used
}

pub fn require_complete(puzzle: &Puzzle, explanation: &Explanation) {
    let (steps, position) = (explanation.steps(), position_after(explanation.steps()));
    assert_eq!(
        position.marks().count(),
        steps.iter().flat_map(Step::marks).count(),
        "an edge is decided twice"
    );
    let ends_in_contradiction = steps.last().is_some_and(Step::is_contradiction);
    assert_eq!(ends_in_contradiction, *explanation.verdict() == Verdict::None);
    if let Verdict::Unique(only) = explanation.verdict() {
        assert!(position.lines().eq(only.edges().iter().copied()));
        assert_eq!(position.marks().count(), puzzle.board().edge_count());
    }
}

fn check_drafts(boards: &[Board], seeds: std::ops::Range<u64>) {
    for (board, seed) in
        boards.iter().flat_map(|board| seeds.clone().map(move |seed| (board, seed)))
    {
        let mut drafter = Drafter::new(seed);
        let unique = minimal(&mut drafter, board);
        for puzzle in [drafter.spoil(&unique), drafter.keep_percent(&unique, 90), unique] {
            check(&puzzle, &Explainer::new().uniqueness(seed % 3 == 2).explain(&puzzle).unwrap());
        }
    }
}

#[test]
fn each_step_follows_from_its_premises_on_every_tiling() {
    check_drafts(&boards(5), 0..3);
    check_drafts(&[tiling("square", 7, 7)], 0..12);
}

#[test]
#[ignore = "takes minutes"]
fn each_step_follows_from_its_premises_on_many_more_boards() {
    check_drafts(&boards(7), 3..20);
    check_drafts(&[tiling("square", 8, 8)], 12..200);
}

#[test]
fn the_checker_refuses_a_step_whose_premises_are_not_known() {
    let puzzle = square(&["3.0", "1.2", "..."]);
    let explanation = explain(&puzzle);
    let check = |steps| Checker::new(&puzzle).check(std::iter::empty(), steps);
    assert!(check(explanation.steps()).is_ok());
    assert!(check(&explanation.steps()[1..]).unwrap_err().contains("not known"));
}

#[test]
fn an_ambiguous_puzzle_is_explained_as_far_as_it_is_forced() {
    let mut met = 0;
    for board in [tiling("square", 4, 4), tiling("hexagonal", 3, 3), tiling("triangular", 4, 3)] {
        let loops = all_loops(&board);
        for seed in 0..60 {
            let mut drafter = Drafter::new(seed);
            let unique = minimal(&mut drafter, &board);
            let puzzle = drafter.keep_percent(&unique, 80);
            let solutions: Vec<_> =
                loops.iter().filter(|lines| meets_clues(&puzzle, lines)).collect();
            let forced = board.edges().filter_map(|edge| {
                match solutions.iter().filter(|lines| lines.contains(&edge)).count() {
                    0 => Some((edge, Mark::Cross)),
                    uses => (uses == solutions.len()).then_some((edge, Mark::Line)),
                }
            });
            let explanation = Explainer::new().uniqueness(true).explain(&puzzle).unwrap();
            assert_eq!(
                position_after(explanation.steps()),
                forced.collect::<Position>(),
                "seed {seed}"
            );
            met += usize::from(solutions.len() > 1 && explanation.grade().is_none());
        }
    }
    assert!(met > 150);
}

#[test]
fn a_tiny_loop_may_be_the_whole_answer() {
    let puzzles: [&[&str]; 6] = [
        &["33"],
        &["4"],
        &[".11.", "1331", ".11."],
        &["....", ".33.", "....", "0..0"],
        &["0..", "...", "0.0"],
        &["0.0", "...", "0.0"],
    ];
    for puzzle in puzzles.map(square) {
        check(&puzzle, &explain(&puzzle));
    }
    let snug = square(&[".11.", "1331", ".11."]);
    assert_eq!(position_after(explain(&snug).steps()).lines().count(), 6);
}

#[test]
fn a_contradiction_is_told_without_the_steps_that_it_does_not_need() {
    let puzzle = square(&["30...", "0....", ".....", "...33", "0...."]);
    let explanation = explain(&puzzle);
    check(&puzzle, &explanation);
    let (board, grid) = (puzzle.board(), puzzle.board().grid().unwrap());
    let position = position_after(explanation.steps());
    let mut places =
        position.marks().flat_map(|(edge, _)| board.ends(edge)).map(|dot| grid.dot_place(dot));
    assert!(places.all(|(row, col)| row <= 2 && col <= 2));
}

#[test]
fn the_only_one_solution_rules_are_opt_in() {
    let relies = |explanation: &Explanation| {
        explanation.steps().iter().any(|step| step.premises().contains(&Fact::Unique))
    };
    let board = tiling("square", 5, 5);
    let mut puzzles = (0..1000).map(|seed| minimal(&mut Drafter::new(seed), &board));
    assert!(puzzles.any(|puzzle| {
        assert!(!relies(&explain(&puzzle)));
        relies(&Explainer::new().uniqueness(true).explain(&puzzle).unwrap())
    }));
}

#[test]
fn the_words_name_the_clues_and_places() {
    let puzzle = square(&["......", "...3..", "....3.", "......"]);
    assert_eq!(
        Words::new(&puzzle).text(&explain(&puzzle).steps()[0]),
        "The 3s at r2c4 and r3c5 touch at a corner, where each needs a line and thus has just one. \
         So the top and left sides of r2c4 and the right and bottom sides of r3c5 are lines."
    );
}

#[test]
fn the_work_stops_whenever_it_is_told_to() {
    let puzzle = minimal(&mut Drafter::new(1), &tiling("square", 9, 9));
    let calls = Cell::new(0);
    let explain_within = |limit| {
        calls.set(0);
        Explainer::new().until(&|| calls.replace(calls.get() + 1) >= limit).explain(&puzzle)
    };
    assert!(explain_within(usize::MAX).is_ok());
    let all = calls.get();
    for limit in [0, all / 2, all - 1] {
        assert_eq!(explain_within(limit), Err(Stopped));
    }
}

#[test]
fn a_large_board_needs_no_deep_stack() {
    let puzzle = Drafter::new(0).fully_clued(&tiling("square", 120, 120));
    let work = move || require_complete(&puzzle, &explain(&puzzle));
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}
