//! Hard steps are few, short, and told in few words.

use std::collections::BTreeSet;

use takegaki_oracle::drafts::Drafter;
use takegaki_slitherlink::explain::{Level, Rung, Step, Technique, Words};

use crate::steps::check;
use crate::{boards, explain, minimal, square, tiling};

#[test]
fn a_board_with_room_for_just_one_loop_is_easy() {
    let puzzles: [&[&str]; 3] = [&["."], &["0.."], &["0.0", ".0.", "0.."]];
    for puzzle in puzzles.map(square) {
        let explanation = explain(&puzzle);
        check(&puzzle, &explanation);
        assert_eq!(explanation.grade().unwrap().level(), Level::Easy);
    }
    assert!(explain(&square(&["..0.."])).grade().is_none());
}

#[test]
fn each_figure_of_the_one_loop_is_confirmed_and_told_briefly() {
    use Technique::{NarrowPass, OddSide, ThreeAsPath, WaysThatMeet};
    let mut met = BTreeSet::new();
    for (board, seed) in boards(4).iter().chain(&vec![tiling("square", 6, 6); 30]).zip(0..) {
        let puzzle = minimal(&mut Drafter::new(seed), board);
        let explanation = explain(&puzzle);
        check(&puzzle, &explanation);
        for step in explanation.steps() {
            step.walk(&mut |step| {
                let is_figure =
                    matches!(step.technique(), NarrowPass | OddSide | ThreeAsPath | WaysThatMeet);
                if is_figure && !step.is_chain() {
                    let text = Words::new(&puzzle).text(step);
                    assert!(text.split_whitespace().count() <= 80, "{text}");
                    met.insert(step.technique());
                }
            });
        }
    }
    assert_eq!(met.len(), 4, "{met:?}");
}

#[test]
fn long_arguments_are_folded_and_summed_up() {
    let is_counting = |step: &Step| {
        step.technique().rung() == Rung::Counting && step.technique() != Technique::Routine
    };
    let (mut summed_up, mut with_several_marks) = (0, 0);
    for seed in 0..16 {
        let puzzle = minimal(&mut Drafter::new(seed), &tiling("square", 9, 9));
        let words = Words::new(&puzzle);
        for step in explain(&puzzle).steps() {
            let [short, full] = [words.text(step), words.in_full(step).into()]
                .map(|text| text.split_whitespace().count());
            assert!(short <= 140, "{}", words.text(step));
            summed_up += usize::from(short < full);
            with_several_marks += usize::from(step.cases().len() > 1 && step.marks().count() > 1);
            for pair in step.cases().iter().flat_map(|case| case.steps().windows(2)) {
                assert!(!pair.iter().all(is_counting) || pair[1].is_contradiction(), "{step:?}");
            }
        }
    }
    assert!(summed_up > 0 && with_several_marks > 0, "{summed_up}, {with_several_marks}");
}
