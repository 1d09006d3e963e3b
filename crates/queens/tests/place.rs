//! Single solutions, against a separate checker.

mod common;

use std::collections::HashSet;

use common::is_solution;
use takegaki_queens::place::{MAX_N, PlaceError, at_random, by_formula};

#[test]
fn both_methods_solve_every_size() {
    for n in [1].into_iter().chain(4..400).chain(20_000..20_006) {
        assert!(is_solution(n, &by_formula(n).unwrap()), "formula, n = {n}");
        for seed in 0..3 {
            assert!(is_solution(n, &at_random(n, seed, || false).unwrap()), "n = {n}, seed {seed}");
        }
    }
}

#[test]
fn seeds_reach_all_92_solutions() {
    let found: HashSet<_> = (0..3000).map(|seed| at_random(8, seed, || false).unwrap()).collect();
    assert_eq!(found.len(), 92);
}

#[test]
fn a_seed_means_the_same_everywhere() {
    assert_eq!(at_random(12, 1, || false).unwrap(), [10, 1, 11, 8, 5, 0, 2, 9, 6, 3, 7, 4]);
}

#[test]
fn says_why_it_places_nothing() {
    use PlaceError::*;
    let too_large = MAX_N + 1;
    for (n, error) in
        [(0, BadSize(0)), (2, NoSolution(2)), (3, NoSolution(3)), (too_large, BadSize(too_large))]
    {
        assert_eq!(by_formula(n), Err(error));
        assert_eq!(at_random(n, 0, || false), Err(error));
    }
    assert_eq!(at_random(1000, 0, || true), Err(Stopped));
}
