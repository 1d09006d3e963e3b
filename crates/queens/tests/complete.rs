//! Completions that are large, or impossible for a reason that can be named.

mod common;

use common::is_solution;
use takegaki_queens::complete::{Completion, Instance, InstanceError, MAX_N, Obstacle, complete};
use takegaki_queens::{Square, place};

fn squares(pairs: &[(u32, u32)]) -> impl Iterator<Item = Square> {
    pairs.iter().map(|&(row, column)| Square::new(row, column))
}

fn board(n: usize, queens: &[(u32, u32)], blocked: &[(u32, u32)]) -> Instance {
    let mut instance = Instance::new(n).unwrap();
    squares(queens).for_each(|queen| instance.add_queen(queen).unwrap());
    squares(blocked).for_each(|square| instance.block(square).unwrap());
    instance
}

fn obstacle(instance: &Instance) -> Obstacle {
    match complete(instance, 0, || false) {
        Completion::Impossible(obstacle) => obstacle,
        other => panic!("{other:?}"),
    }
}

#[test]
fn names_two_queens_that_attack_each_other() {
    for other in [(3, 6), (0, 3), (5, 5), (5, 1)] {
        let attack = Obstacle::Attack(Square::new(3, 3), Square::new(other.0, other.1));
        assert_eq!(obstacle(&board(9, &[(3, 3), (1, 8), other], &[])), attack);
    }
}

#[test]
fn a_queen_given_twice_does_not_attack_itself() {
    let instance = board(4, &[(0, 1), (0, 1)], &[]);
    assert_eq!(complete(&instance, 0, || false), Completion::Found(vec![1, 3, 0, 2]));
}

#[test]
fn names_a_forbidden_queen_or_a_full_line() {
    assert_eq!(obstacle(&board(8, &[(2, 3)], &[(2, 3)])), Obstacle::Forbidden(Square::new(2, 3)));
    for n in [8, 30_000] {
        let (row, column): (Vec<_>, Vec<_>) = (0..n).map(|i| ((5, i), (i, 2))).unzip();
        assert_eq!(obstacle(&board(n as usize, &[], &row)), Obstacle::FullRow(5));
        assert_eq!(obstacle(&board(n as usize, &[], &column)), Obstacle::FullColumn(2));
    }
}

#[test]
fn sees_that_lines_are_too_few() {
    let crowded: Vec<_> = (0..50).flat_map(|row| (49..100).map(move |c| (row, c))).collect();
    assert_eq!(obstacle(&board(100, &[], &crowded)), Obstacle::Exhausted);

    let mut one_colour = board(60, &[], &[]);
    (1..119).step_by(2).for_each(|sum| one_colour.exclude_sum(sum).unwrap());
    assert_eq!(obstacle(&one_colour), Obstacle::Exhausted);
}

#[test]
fn completes_large_boards_with_few_queens_or_many() {
    for (n, kept) in [(100, 3), (1000, 900), (1000, 1000), (50_000, 10), (50_000, 49_000)] {
        let solution = place::at_random(n, 7, || false).unwrap();
        let rows = (0..kept).map(|i| i * 7 % n);
        let queens: Vec<_> = rows.map(|row| (row as u32, solution[row])).collect();
        let instance = board(n, &queens, &[]);
        let Completion::Found(columns) = complete(&instance, 1, || false) else {
            panic!("{kept} of {n}");
        };
        assert!(is_solution(n, &columns));
        assert!(queens.iter().all(|&(row, column)| columns[row as usize] == column));
    }
}

#[test]
fn the_seed_alone_picks_the_completion() {
    let instance = board(12, &[(0, 0)], &[]);
    assert_eq!(
        complete(&instance, 0, || false),
        Completion::Found(vec![0, 6, 1, 5, 10, 8, 3, 11, 9, 7, 2, 4])
    );
    assert_ne!(complete(&instance, 0, || false), complete(&instance, 1, || false));
}

#[test]
fn can_be_stopped_at_any_stage() {
    let mut instance = board(40, &[], &[]);
    (0..18).for_each(|i| instance.exclude_sum(4 * i + 3).unwrap());
    (0..18).for_each(|i| instance.exclude_difference(4 * i - 35).unwrap());
    for polls in 0..200 {
        let mut asked = 0;
        let ended = complete(&instance, 0, || {
            asked += 1;
            asked > polls
        });
        assert_eq!(ended == Completion::Stopped, asked > polls);
        assert!(asked <= polls + 1);
    }
}

#[test]
fn refuses_what_is_off_the_board() {
    assert_eq!(Instance::new(0), Err(InstanceError::BadSize(0)));
    assert!(Instance::new(MAX_N + 1).is_err());
    let mut instance = board(8, &[], &[]);
    assert!(instance.add_queen(Square::new(8, 0)).is_err());
    assert!(instance.block(Square::new(0, 8)).is_err());
    assert!([-1, 15].into_iter().all(|sum| instance.exclude_sum(sum).is_err()));
    assert!([-8, 8, i64::MIN].into_iter().all(|d| instance.exclude_difference(d).is_err()));
    assert_eq!(instance, board(8, &[], &[]));
}
