//! Lists, against the plain recursion and the known counts.

mod common;

use std::collections::BTreeSet;

use common::is_solution;
use takegaki_queens::{PuzzleSolve, QueensPuzzleSolver, list};

fn first_image(columns: &[u32]) -> Vec<u32> {
    let turned = |columns: &Vec<u32>| {
        let mut image = columns.clone();
        for (row, &column) in columns.iter().rev().enumerate() {
            image[column as usize] = row as u32;
        }
        Some(image)
    };
    let turns = |start: Vec<u32>| std::iter::successors(Some(start), turned).take(4);
    turns(columns.to_vec()).chain(turns(columns.iter().rev().copied().collect())).min().unwrap()
}

#[test]
fn lists_what_the_recursion_finds_in_the_same_order() {
    for n in 1..=9 {
        let mut solver = QueensPuzzleSolver::new();
        PuzzleSolve::solve(n, &mut Vec::new(), &mut (0..n).collect(), &mut solver);
        let widen = |columns: Vec<u32>| columns.iter().map(|&c| c as usize).collect::<Vec<_>>();
        assert_eq!(list::all(n).unwrap().map(widen).collect::<Vec<_>>(), solver.solutions());
    }
}

#[test]
fn fundamental_solutions_are_the_first_of_their_images() {
    for (n, count) in (1..).zip([1, 0, 0, 1, 2, 1, 6, 12, 46, 92, 341, 1787]) {
        let expected: BTreeSet<_> = list::all(n).unwrap().map(|c| first_image(&c)).collect();
        assert_eq!(expected.len(), count);
        assert!(list::fundamental(n).unwrap().eq(expected), "n = {n}");
    }
}

#[test]
fn large_boards_start_at_once() {
    for n in (30..70).chain([100, 1000]) {
        let all: BTreeSet<_> = list::all(n).unwrap().take(20).collect();
        let fundamental: BTreeSet<_> = list::fundamental(n).unwrap().take(20).collect();
        assert_eq!((all.len(), fundamental.len()), (20, 20));
        assert!(all.iter().chain(&fundamental).all(|columns| is_solution(n, columns)));
        assert!(fundamental.iter().all(|columns| *columns == first_image(columns)));
    }
}

#[test]
fn a_finished_list_stays_finished() {
    for n in 1..=6 {
        let mut solutions = list::all(n).unwrap();
        solutions.by_ref().for_each(drop);
        assert_eq!(solutions.next(), None);
    }
}

#[test]
fn refuses_sizes_out_of_range() {
    assert!(list::all(0).is_err());
    assert!(list::fundamental(list::MAX_N + 1).is_err());
}
