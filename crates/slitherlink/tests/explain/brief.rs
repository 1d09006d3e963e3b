//! The key steps of an explanation.

use takegaki_oracle::drafts::Drafter;
use takegaki_slitherlink::explain::{Level, Rung, Technique};

use crate::{explain, minimal, square, tiling};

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
