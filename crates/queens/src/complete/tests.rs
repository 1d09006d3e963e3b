//! Each search on its own, against the list of all solutions. Together the quickest would hide
//! the faults of the others.

use super::*;
use crate::random::Random;
use crate::{Square, list};

fn never() -> bool {
    false
}

/// A mix of the three kinds of constraint, about as tight as makes half the boards impossible.
fn random_instance(n: usize, seed: u64) -> Instance {
    let mut random = Random::new(seed);
    let mut instance = Instance::new(n).unwrap();
    let square = |random: &mut Random| Square::new(random.below(n) as u32, random.below(n) as u32);
    let kinds = 1 + random.below(7);
    let some = |random: &mut Random, kind: usize, most: usize| {
        0..random.below(1 + most / kinds.count_ones() as usize) * (kinds >> kind & 1)
    };
    for _ in some(&mut random, 0, n / 2) {
        instance.add_queen(square(&mut random)).unwrap();
    }
    for _ in some(&mut random, 1, n * n * 3 / 2) {
        instance.block(square(&mut random)).unwrap();
    }
    for _ in some(&mut random, 2, n) {
        instance.exclude_sum(random.below(2 * n - 1) as i64).unwrap();
        instance.exclude_difference(random.below(2 * n - 1) as i64 + 1 - n as i64).unwrap();
    }
    instance
}

fn fits(instance: &Instance, columns: &[u32]) -> bool {
    let has_queen = |square: &Square| columns[square.row as usize] == square.column;
    instance.queens().iter().all(has_queen)
        && !instance.blocked().iter().any(has_queen)
        && (0..).zip(columns).all(|(row, &column)| {
            !instance.excluded_sums().contains(&(row + i64::from(column)))
                && !instance.excluded_differences().contains(&(row - i64::from(column)))
        })
}

fn agrees_with_brute_force(solve: impl Fn(&Instance, u64) -> Completion) {
    let mut verdicts = [0; 2];
    for n in 1..=11 {
        let solutions: Vec<_> = list::all(n).unwrap().collect();
        for seed in 0..600 {
            let instance = random_instance(n, seed);
            let is_possible = solutions.iter().any(|columns| fits(&instance, columns));
            let is_right = match solve(&instance, seed) {
                Completion::Found(columns) => {
                    solutions.contains(&columns) && fits(&instance, &columns)
                }
                Completion::Impossible(_) | Completion::TooLarge => !is_possible,
                Completion::Stopped => false,
            };
            assert!(is_right, "seed {seed}: {instance:?}");
            verdicts[usize::from(is_possible)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 2000), "{verdicts:?}");
}

fn tree_agrees_with_brute_force(adjust: fn(&mut Tree)) {
    agrees_with_brute_force(|instance, seed| {
        conclude(instance, |board| {
            let mut tree = Tree::new(board, seed, &mut never)?.expect("the board is small");
            loop {
                adjust(&mut tree);
                tree.run(1, &mut never)?;
            }
        })
    });
}

#[test]
fn both_searches_together_are_right() {
    agrees_with_brute_force(|instance, seed| complete(instance, seed, never));
}

#[test]
fn the_local_search_is_right() {
    agrees_with_brute_force(|instance, seed| {
        let is_possible = matches!(complete(instance, 0, never), Completion::Found(_));
        let steps = if is_possible { 100_000_000 } else { 20_000 };
        conclude(instance, |board| LocalSearch::new(board, seed).run(steps))
    });
}

#[test]
fn the_tree_is_right_without_masks() {
    tree_agrees_with_brute_force(|tree| tree.mask_threshold = 0);
}

#[test]
fn the_masks_are_right_from_the_root() {
    tree_agrees_with_brute_force(|tree| tree.mask_threshold = usize::MAX / 2);
}

#[test]
fn the_tree_is_right_when_it_starts_again() {
    tree_agrees_with_brute_force(|tree| {
        tree.mask_threshold = 0;
        if tree.share_searched() > 0.3 && tree.restart_limit < 120 {
            // A refutation of the root comes again at the next node.
            let _ = tree.restart(&mut never);
        }
    });
}

/// With few rows left to backtracking, the division into cases is tried too.
#[test]
fn all_completions_are_those_of_brute_force() {
    let mut most = 0;
    for n in 1..=9 {
        let solutions: Vec<_> = list::all(n).unwrap().collect();
        for seed in 0..60 {
            let instance = random_instance(n, seed);
            let mut expected = solutions.clone();
            expected.retain(|columns| fits(&instance, columns));
            expected.sort();
            most = most.max(expected.len());
            for few_rows in [seed as usize % 7, 16] {
                let mut completions = Completions::with_few_rows(&instance, seed, few_rows);
                let (mut found, mut polls) = (Vec::new(), 0);
                let mut now_and_then = || {
                    polls += 1u64;
                    polls.is_power_of_two()
                };
                loop {
                    match completions.find_next(&mut now_and_then) {
                        Ok(Some(columns)) => found.push(columns.to_vec()),
                        Ok(None) => break,
                        Err(cause) => assert_eq!(cause, Unfinished::Stopped),
                    }
                }
                found.sort();
                assert_eq!(found, expected, "seed {seed}, {few_rows} rows: {instance:?}");
            }
        }
    }
    assert!(most > 100, "{most}");
}

#[test]
fn a_large_board_gives_different_completions_at_once() {
    let mut instance = Instance::new(60).unwrap();
    instance.add_queen(Square::new(59, 3)).unwrap();
    let mut completions = Completions::new(&instance, 0);
    let next = |_| completions.find_next(never).unwrap().unwrap().to_vec();
    let found: std::collections::BTreeSet<_> = (0..20).map(next).collect();
    assert_eq!(found.len(), 20);
    assert!(found.iter().all(|columns| fits(&instance, columns)));
}
