//! The planar sweep against the one that hashes whole states.

use takegaki_oracle::drafts::Drafter;

use super::*;
use crate::count::{Network, Order, Plan, sweep};
use crate::forced::forced_marks;
use crate::test_drafts::draft;
use crate::{Board, Clue, FaceId, Solver, Tiling, Verdict};

fn by_states(puzzle: &Puzzle) -> BigUint {
    let network = Network::new(puzzle, &Position::default());
    let order = Order::choose(&network, &|| false).unwrap();
    sweep::run(&Plan::new(&network, &order.strands).unwrap(), &Counter::new()).unwrap()
}

fn forced(puzzle: &Puzzle) -> Position {
    let (mut solver, blank) = (Solver::new(), Position::default());
    let Verdict::Multiple(first, second) = solver.solve(puzzle) else { return blank };
    forced_marks(&mut solver, puzzle, &blank, [&first, &second], &|| false).unwrap()
}

#[test]
fn it_counts_as_the_plain_sweep_does_in_any_order_on_any_board() {
    let mut drafter = Drafter::new(0);
    let mut boards: Vec<_> = Tiling::all().map(|tiling| tiling.board(5, 4).unwrap()).collect();
    boards.extend([(1, 2), (1, 6), (7, 7)].map(|(rows, cols)| Board::square(rows, cols).unwrap()));
    boards.push(Board::square_with_holes(6, 6, |row, col| (row < 3) == (col < 3)).unwrap());
    for _ in 0..12 {
        let cells: Vec<_> = (0..49).map(|_| drafter.below(5) > 0).collect();
        boards.extend(Board::square_with_holes(7, 7, |row, col| cells[7 * row + col]));
    }
    let mut with_marks = 0;
    for (place, board) in boards.iter().enumerate() {
        for number in 0..6 {
            let mut puzzle = draft(board, 12 * number, number as u64);
            if number == 2 {
                let face = FaceId::new(drafter.below(board.face_count()));
                puzzle.put_clue(face, Clue::Count(drafter.below(4) as u8));
            }
            let (expected, counter) = (by_states(&puzzle), Counter::new());
            for marks in [Position::default(), forced(&puzzle)] {
                let mut sweep = Sweep::new(&puzzle, &marks, &counter).unwrap();
                assert_eq!(sweep.run(&counter).unwrap(), expected, "board {place}, draft {number}");
                // A ragged order has the pockets and split slots that a good one avoids.
                let mut guide: Vec<_> =
                    sweep.order.arcs.iter().map(|&it| sweep.draft.head(it)).collect();
                let mut places = 0..;
                guide.sort_by_cached_key(|_| places.next().unwrap() + drafter.below(14));
                sweep.order.arcs = order::follow(&sweep.draft, &guide);
                assert_eq!(sweep.run(&counter).unwrap(), expected, "board {place}, draft {number}");
                with_marks += usize::from(marks.lines().count() > 0);
            }
        }
    }
    assert!(with_marks > 40, "{with_marks}");
}

#[test]
fn neither_threads_nor_little_memory_change_a_count() {
    let (draft, blank) = (draft(&Board::square(13, 13).unwrap(), 8, 1), Position::default());
    let sweep = Sweep::new(&draft, &blank, &Counter::new()).unwrap();
    let expected = sweep.run(&Counter::new());
    let limits = (18..27).map(|bits| sweep.run(&Counter::new().memory(1 << bits).jobs(3)));
    let (counts, refusals): (Vec<_>, Vec<_>) = limits.partition(Result::is_ok);
    assert!(counts.len() > 1 && counts.iter().all(|count| *count == expected), "{counts:?}");
    assert!(!refusals.is_empty());
}

#[test]
fn counts_of_many_words_carry() {
    let (puzzle, blank) = (Puzzle::blank(Board::square(150, 5).unwrap()), Position::default());
    let count = Sweep::new(&puzzle, &blank, &Counter::new()).unwrap().run(&Counter::new()).unwrap();
    assert!(count.bits() > 6 * 64 && count == by_states(&puzzle));
}
