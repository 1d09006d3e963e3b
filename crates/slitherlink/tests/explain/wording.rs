//! Headings and sentences that fit their steps.

use std::collections::HashSet;

use takegaki_oracle::drafts::Drafter;
use takegaki_slitherlink::explain::{Fact, Outline, Place, Step, Technique, Words};
use takegaki_slitherlink::{Board, DotId, FaceId, Puzzle};

use crate::{boards, explain, minimal, square, tiling};

/// Visits every step, at any depth, of some puzzles on every tiling.
fn each_step(mut visit: impl FnMut(&Puzzle, &Step)) {
    let squares = vec![tiling("square", 7, 7); 20];
    for (board, seed) in boards(5).iter().chain(&squares).zip(0..) {
        let puzzle = minimal(&mut Drafter::new(seed), board);
        explain(&puzzle)
            .steps()
            .iter()
            .for_each(|step| step.walk(&mut |step| visit(&puzzle, step)));
    }
}

/// The words of the first step that has this technique.
fn first_text(puzzle: &Puzzle, technique: Technique) -> String {
    let explanation = explain(puzzle);
    Words::new(puzzle)
        .text(explanation.steps().iter().find(|it| it.technique() == technique).unwrap())
}

fn dots_of(board: &Board, place: Place) -> Vec<DotId> {
    match place {
        Place::Face(face) => board.corners(face).to_vec(),
        Place::Dot(dot) => vec![dot],
        Place::Edge(edge) => board.ends(edge).to_vec(),
    }
}

#[test]
fn a_heading_has_its_steps_own_clues_and_place() {
    let mut titles = HashSet::new();
    each_step(|puzzle, step| {
        let (board, title) = (puzzle.board(), Words::new(puzzle).title(step));
        let clues = step.premises().iter().filter_map(|fact| match fact {
            Fact::Clue(_, clue) => Some(clue.to_string()),
            _ => None,
        });
        let clues: Vec<_> = clues.collect();
        let mut numbers = title.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        assert!(numbers.all(|number| clues.iter().any(|clue| clue == number)), "{title}: {step:?}");
        if title.ends_with("in a corner") || title.ends_with("on a border") {
            let edges =
                dots_of(board, step.focus()).into_iter().flat_map(|dot| board.edges_at(dot));
            let mut faces = edges.flat_map(|&edge| board.faces_beside(edge));
            assert!(faces.any(|face| face >= board.outside()), "{title}: {step:?}");
        }
        titles.insert(title);
    });
    for title in ["3 in a corner", "1 with a shut corner", "Line into a 2"] {
        assert!(titles.contains(title), "{title}");
    }
}

#[test]
fn routine_moves_name_a_place_near_each_of_their_marks() {
    each_step(|puzzle, step| {
        if step.technique() == Technique::Routine {
            let (board, text) = (puzzle.board(), Words::new(puzzle).paragraph(step));
            let dots = text.places().flat_map(|&place| dots_of(board, place));
            let near: HashSet<_> =
                dots.flat_map(|dot| board.edges_at(dot)).flat_map(|&it| board.ends(it)).collect();
            assert!(
                step.marks().all(|(edge, _)| board.ends(edge).iter().any(|dot| near.contains(dot))),
                "{text}"
            );
        }
    });
}

#[test]
fn a_colour_that_is_found_at_a_clue_says_which_sides_show_it() {
    let mut met = 0;
    each_step(|puzzle, step| {
        if let (Place::Face(_), [Fact::Alike(..) | Fact::Unlike(..)], []) =
            (step.focus(), step.conclusions(), step.steps())
        {
            let text = Words::new(puzzle).text(step);
            assert!(text.contains("That leaves ") && text.contains(" for its "), "{text}");
            met += 1;
        }
    });
    assert!(met > 5);
}

#[test]
fn a_closed_region_is_outlined_all_the_way_round() {
    let mut met = 0;
    each_step(|puzzle, step| {
        let is_ring = [Technique::ClosedRegion, Technique::JordanCurve].contains(&step.technique());
        if is_ring && step.steps().is_empty() {
            let Some(Outline::Across(edges)) = step.outline() else { panic!("{step:?}") };
            let faces: Vec<FaceId> =
                edges.iter().flat_map(|&it| puzzle.board().faces_beside(it)).collect();
            assert!(faces.iter().all(|face| faces.iter().filter(|&it| it == face).count() == 2));
            met += 1;
        }
    });
    assert!(met > 0);
}

#[test]
fn diagonal_twos_are_listed_in_the_order_of_the_sentence() {
    for rows in [
        ["......", ".3....", "..2...", "...2..", "....3.", "......"],
        ["......", "....3.", "...2..", "..2...", ".3....", "......"],
    ] {
        let text = first_text(&square(&rows), Technique::ThreesThroughTwos);
        assert!(text.contains("through the 2s at r3c"), "{text}");
    }
    let mut met = 0;
    for seed in 0..150 {
        let mut drafter = Drafter::new(seed);
        let mut puzzle = drafter.fully_clued(&tiling("square", 7, 7));
        puzzle = drafter.keep_percent(&puzzle, 70);
        for step in explain(&puzzle).steps() {
            let text = Words::new(&puzzle).paragraph(step);
            if [Technique::LineTwosOne, Technique::LineTwosThree].contains(&step.technique()) {
                let cells =
                    step.premises().iter().filter(|it| matches!(it, Fact::Clue(..))).count();
                let chain: Vec<_> =
                    text.places().take(cells).map(|&it| dots_of(puzzle.board(), it)).collect();
                assert!(
                    chain.windows(2).all(|it| it[0].iter().any(|dot| it[1].contains(dot))),
                    "{text}"
                );
                met += usize::from(cells > 3);
            }
        }
    }
    assert!(met > 0);
}

#[test]
fn a_small_loop_is_refuted_by_the_nearest_clue_that_it_fails() {
    for (rows, nearest) in [
        (["1......1", "........", "........", "........", ".33.2...", "........"], "r5c5"),
        (["...2.33.", "........", "........", "........", "........", "1......1"], "r1c4"),
    ] {
        let text = first_text(&square(&rows), Technique::AdjacentThrees);
        assert!(text.contains(&format!("leave the 2 at {nearest} unmet")), "{text}");
    }
}

#[test]
fn a_run_of_arcs_is_told_in_fewer_words_than_its_steps() {
    let (mut walks, mut corners) = (0, 0);
    each_step(|puzzle, step| {
        let words = Words::new(puzzle);
        for run in Step::runs(step.steps()).filter(|run| run.len() > 1) {
            let text = String::from(words.run(run));
            assert!(text.len() < run.iter().map(|it| words.text(it).len()).sum(), "{text}");
            walks += usize::from(text.contains("from corner to corner through the 2"));
            corners += usize::from(text.starts_with("Only two edges meet at each of"));
        }
    });
    assert!(walks > 0 && corners > 0, "{walks}, {corners}");
}

#[test]
fn colours_come_with_their_route_and_summaries_with_their_groundwork() {
    let (mut routes, mut prepared) = (0, 0);
    each_step(|puzzle, step| {
        let words = Words::new(puzzle);
        let text = words.text(step);
        assert!(!text.contains("the colours found so far"), "{text}");
        routes +=
            usize::from(text.contains("Counting lines from ") && text.contains(" by way of "));
        if !step.cases().is_empty() && !step.steps().is_empty() {
            let summary = words.summary(step);
            assert!(summary.as_str().starts_with("Work out "), "{summary}");
            prepared += 1;
        }
    });
    assert!(routes > 0 && prepared > 0, "{routes}, {prepared}");
}
