//! The search makes up for any deduction that is missed here, so verdicts do not show one.

use super::sweep::{EAST, NORTH, SOUTH, WEST, shapes_with, slot};
use super::{Goal, Place, Square, Task};
use crate::solve::tests::drafts;
use crate::{Board, Clue, Position, Puzzle};

fn with_task<T>(puzzle: &Puzzle, work: impl FnOnce(&mut Square, &mut Task) -> T) -> T {
    let (grid, clues) = (puzzle.board().grid().unwrap(), puzzle.clues());
    let goal = &mut Goal::new(2, None);
    work(
        &mut Square::default(),
        &mut Task { grid, clues, goal, stop: &|| false, is_stopped: false },
    )
}

#[test]
fn the_rules_take_any_clues_too_many_for_a_tiny_loop() {
    let threes = [Clue::Count(3); 4];
    assert!(!Square::suits(&threes));
    assert!(Square::suits(&[&threes[..], &[Clue::Blank, Clue::Count(1)]].concat()));
}

/// The shapes left at a dot, with no trial, once each path is drawn by its compass directions.
fn shapes_after(paths: &[(Place, &str)], dot: Place) -> u8 {
    with_task(&Puzzle::blank(Board::square(10, 10).unwrap()), |square, task| {
        square.tiles.load(task.grid, task.clues);
        square.ends.reset(task.grid);
        for &(mut at, path) in paths {
            for way in path.chars() {
                let (arm, next) = match way {
                    'N' => (NORTH, (at.0 - 1, at.1)),
                    'E' => (EAST, (at.0, at.1 + 1)),
                    'S' => (SOUTH, (at.0 + 1, at.1)),
                    _ => (WEST, (at.0, at.1 - 1)),
                };
                square.tiles.rule_out(at, !shapes_with(arm));
                at = next;
            }
        }
        assert!(square.follow(task).is_continue());
        square.tiles.shapes(dot)
    })
}

#[test]
fn the_ends_of_a_path_are_kept_apart_while_there_is_another() {
    let cases = [
        ("WNNEEESSW", (4, 4), EAST | WEST),
        ("WNNEEEESSW", (4, 5), EAST | WEST),
        ("NWWSSSEEN", (4, 4), NORTH | SOUTH),
        ("NWWSSSSEEN", (5, 4), NORTH | SOUTH),
        ("WSSSEENN", (4, 5), WEST | SOUTH),
        ("WSSSEENN", (5, 4), NORTH | EAST),
        ("ESSSWWNN", (4, 3), EAST | SOUTH),
        ("ESSSWWNN", (5, 4), NORTH | WEST),
    ];
    for (path, dot, closing) in cases {
        let (path, closing) = (((4, 4), path), 1 << slot(closing));
        let alone = shapes_after(&[path], dot);
        assert_ne!(alone & closing, 0, "{path:?}");
        assert_eq!(shapes_after(&[path, ((9, 8), "E")], dot) & closing, 0, "{path:?}");
    }
}

#[test]
fn news_crosses_the_tiles_in_every_direction() {
    // From the 3 at one end, two lines run the length of the strip.
    let mut clues = [vec![Clue::Count(3)], vec![Clue::Count(2); 97], vec![Clue::Blank; 2]].concat();
    for (rows, cols) in [(1, 100), (1, 100), (100, 1), (100, 1)] {
        clues.reverse();
        let strip = Puzzle::new(Board::square(rows, cols).unwrap(), clues.clone()).unwrap();
        with_task(&strip, |square, task| {
            square.tiles.load(task.grid, task.clues);
            square.ends.reset(task.grid);
            assert!(square.follow(task).is_continue());
            assert_eq!(square.lines(task.grid).len(), 1 + 2 * 99, "{rows}x{cols}, {:?}", clues[0]);
        });
    }
}

#[test]
fn wider_trials_leave_the_search_fewer_puzzles() {
    let (mut after_few, mut after_all) = (0, 0);
    for (puzzle, _) in drafts(12, 12, 60, 0) {
        with_task(&puzzle, |square, task| {
            if square.deduce(task, &Position::default()).is_continue() {
                after_few += 1;
                after_all += usize::from(square.deduce_more(task).is_continue());
            }
        });
    }
    assert!(after_all < after_few && after_few <= 36, "{after_few}, then {after_all}");
}
