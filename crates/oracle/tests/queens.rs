//! Completions against CaDiCaL, on boards too large for brute force. These tests are here, and not
//! beside the engine, so that its examples need no C++ compiler.

use takegaki_oracle::queens::{Family, Formula, is_completion, is_solution};
use takegaki_queens::complete::{Completion, complete};

fn agree(family: Family, sizes: impl Iterator<Item = usize>, seeds: u64) {
    let mut verdicts = [0; 2];
    for (n, seed) in sizes.flat_map(|n| (0..seeds).map(move |seed| (n, seed))) {
        let instance = family.draw(n, seed);
        let expected = Formula::new(&instance).solve();
        let is_right = match (complete(&instance, seed, || false), &expected) {
            (Completion::Found(ours), Some(theirs)) => {
                is_completion(&instance, &ours) && is_completion(&instance, theirs)
            }
            (ours, _) => matches!(ours, Completion::Impossible(_)) && expected.is_none(),
        };
        assert!(is_right, "{family:?}, n = {n}, seed {seed}");
        verdicts[usize::from(expected.is_some())] += 1;
    }
    println!("{family:?}: {verdicts:?} impossible and possible");
    assert!(verdicts[0] * 9 > verdicts[1] && verdicts[1] * 9 > verdicts[0]);
}

#[test]
fn agrees_with_cadical() {
    agree(Family::Diagonals, 10..=14, 20);
    agree(Family::Blocked, 16..=30, 6);
    agree(Family::Placed, (20..=120).step_by(20), 15);
}

#[test]
#[ignore = "takes about a minute in a release build"]
fn agrees_with_cadical_on_larger_boards() {
    agree(Family::Placed, (100..=700).step_by(100), 40);
    agree(Family::Blocked, 30..=40, 15);
    agree(Family::Diagonals, 14..=16, 30);
}

#[test]
fn the_checker_sees_every_kind_of_fault() {
    assert!(is_solution(4, &[1, 3, 0, 2]));
    for wrong in [&[1, 3, 0][..], &[1, 3, 0, 4], &[0, 0, 0, 0], &[0, 1, 2, 3], &[3, 2, 1, 0]] {
        assert!(!is_solution(4, wrong), "{wrong:?}");
    }
}
