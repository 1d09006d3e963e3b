//! The key steps of an explanation.

use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::shared::cases;
use takegaki_slitherlink::Puzzle;
use takegaki_slitherlink::explain::{Brief, Level, Rung, Technique, Words};

use crate::{boards, explain, minimal, square, tiling};

#[test]
fn the_break_in_is_where_the_easier_levels_run_out() {
    let mut levels = Vec::new();
    for seed in 0..40 {
        let explanation = explain(&minimal(&mut Drafter::new(seed), &tiling("square", 5, 5)));
        let (keys, grade) = (explanation.key_steps(), explanation.grade().unwrap());
        let (break_in, steps) = (keys[0], explanation.steps());
        assert!(keys.iter().all(|key| key.step.technique().level() == grade.level()));
        assert!(
            keys.iter().take(2).any(|key| key.step.technique().rung() == grade.hardest().rung())
        );
        let easier = |rung: Rung| rung < break_in.step.technique().rung() || rung == Rung::Counting;
        assert!(steps[..break_in.index].iter().all(|step| easier(step.technique().rung())));
        let after: usize = keys.iter().map(|key| key.step.marks().count() + key.unlocks).sum();
        assert_eq!(break_in.decided + after, 60);
        levels.push(grade.level());
    }
    assert!(levels.contains(&Level::Medium) && levels.contains(&Level::Expert));
}

#[test]
fn any_verdict_has_its_key_steps() {
    assert!(explain(&square(&["..", ".."])).key_steps().is_empty());
    let impossible = explain(&square(&["30.", "0..", "..."]));
    assert!(impossible.key_steps().iter().take(2).any(|key| key.step.is_contradiction()));
    let pair = explain(&square(&["33"]));
    assert_eq!(pair.key_steps()[0].step.technique(), Technique::AdjacentThrees);
}

/// Requires a brief that starts at the break-in, and leaves room for a title and a key.
fn check_brief(puzzle: &Puzzle) {
    let explanation = explain(puzzle);
    let (brief, keys) = (Words::new(puzzle).brief(&explanation), explanation.key_steps());
    assert_eq!(brief.steps.first().map(|step| step.key), keys.first().copied());
    assert!(brief.steps.is_sorted_by_key(|step| step.key.index) && brief.steps.len() <= 5);
    let steps = brief.steps.iter().map(|step| format!("{}. {}", step.title, step.text));
    let all = format!("{} {} {}", brief.opening, Vec::from_iter(steps).join(" "), brief.ending);
    assert!(all.split_whitespace().count() + 30 <= Brief::MAX_WORDS, "{all}");
}

#[test]
fn a_brief_is_short_for_any_draft_on_any_tiling() {
    for (board, seed) in boards(5).iter().zip(0..) {
        let mut drafter = Drafter::new(seed);
        let unique = minimal(&mut drafter, board);
        [drafter.spoil(&unique), drafter.keep_percent(&unique, 90), unique]
            .iter()
            .for_each(check_brief);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_published_puzzles_have_short_briefs() {
    let small =
        cases("puzzles/janko.jsonl").into_iter().filter(|it| it.puzzle.board().face_count() <= 400);
    small.step_by(25).for_each(|case| check_brief(&case.puzzle));
}
