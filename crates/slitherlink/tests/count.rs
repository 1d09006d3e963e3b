//! Counts and lists, against published numbers, brute force and the SAT oracle.

use takegaki_oracle::brute_force::all_loops;
use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::{meets_clues, sat};
use takegaki_slitherlink::count::{BigUint, CountError, Counter};
use takegaki_slitherlink::{Board, Clue, EdgeId, FaceId, Puzzle, Stopped, Tiling, solutions};

fn count(puzzle: &Puzzle) -> BigUint {
    Counter::new().count(puzzle).unwrap()
}

fn empty(rows: usize, cols: usize) -> Puzzle {
    Puzzle::blank(Board::square(rows, cols).unwrap())
}

fn listed(puzzle: &Puzzle) -> Vec<Vec<EdgeId>> {
    let all = solutions(puzzle, &|| false).map(|solution| solution.unwrap().edges().to_vec());
    let mut all: Vec<_> = all.collect();
    all.sort();
    all
}

/// The search meets so many solutions at once that it pauses to hand them over.
#[test]
fn a_strip_has_a_loop_round_each_run_of_cells() {
    assert_eq!(listed(&empty(1, 80)).len(), 80 * 81 / 2);
}

/// OEIS A140517, from one cell a side.
const SQUARE_LOOPS: [&str; 14] = [
    "1",
    "13",
    "213",
    "9349",
    "1222363",
    "487150371",
    "603841648931",
    "2318527339461265",
    "27359264067916806101",
    "988808811046283595068099",
    "109331355810135629946698361371",
    "36954917962039884953387868334644457",
    "38157703688577845304445530851242055267353",
    "120285789340533859558405124213592877516931371715",
];

fn check_squares(sides: std::ops::RangeInclusive<usize>) {
    for side in sides {
        assert_eq!(count(&empty(side, side)).to_string(), SQUARE_LOOPS[side - 1], "side {side}");
    }
}

#[test]
fn empty_squares_give_the_published_numbers() {
    check_squares(1..=10);
}

#[test]
#[ignore = "takes a minute"]
fn larger_empty_squares_give_the_published_numbers() {
    check_squares(11..=14);
}

#[test]
fn counts_and_lists_equal_brute_force_on_every_tiling() {
    let ring = Board::square_with_holes(4, 4, |row, col| (row, col) != (1, 1)).unwrap();
    let pinched = Board::square_with_holes(4, 4, |row, col| (row < 2) == (col < 2)).unwrap();
    let tiled = Tiling::all().map(|tiling| (tiling.name(), tiling.board(4, 3).unwrap()));
    for (name, board) in tiled.chain([("ring", ring), ("pinched", pinched)]) {
        let mut loops = all_loops(&board);
        loops.sort();
        assert_eq!(count(&Puzzle::blank(board.clone())), loops.len().into(), "{name}");
        let mut drafter = Drafter::new(1);
        for number in 0..25 {
            let draft = drafter.any_draft(&board);
            let expected = loops.iter().filter(|lines| meets_clues(&draft, lines));
            let expected: Vec<_> = expected.cloned().collect();
            assert_eq!(count(&draft), expected.len().into(), "{name}, draft {number}");
            if expected.len() < 500 {
                assert_eq!(listed(&draft), expected, "{name}, draft {number}");
            }
        }
    }
}

/// These are wide enough for the forced edges to be taken out first.
#[test]
fn counts_and_lists_of_large_drafts_equal_the_oracles() {
    let mut ambiguous = 0;
    for (name, side, percent) in [("square", 16, 68), ("square", 30, 88), ("cairo", 14, 70)] {
        let board = name.parse::<Tiling>().unwrap().board(side, side).unwrap();
        let mut drafter = Drafter::new(2);
        for number in 0..10 {
            let full = drafter.fully_clued(&board);
            let draft = drafter.keep_percent(&full, percent);
            let draft = if number == 0 { drafter.spoil(&draft) } else { draft };
            let mut expected = sat::solutions(&draft, 200);
            if expected.len() == 200 {
                assert!(count(&draft) >= 200u8.into());
                continue;
            }
            expected.sort();
            ambiguous += usize::from(expected.len() > 2);
            assert_eq!(count(&draft), expected.len().into(), "{name} {side}, draft {number}");
            assert_eq!(listed(&draft), expected, "{name} {side}, draft {number}");
        }
    }
    assert!(ambiguous >= 5, "only {ambiguous} drafts had several solutions");
}

/// This reaches counts that no listing could, by sweeps that differ in their forced edges.
#[test]
fn the_counts_for_each_clue_of_a_face_add_up() {
    for (side, percent) in [(9, 10), (14, 35), (20, 45), (40, 65)] {
        let (board, mut drafter) = (Board::square(side, side).unwrap(), Drafter::new(3));
        let full = drafter.fully_clued(&board);
        let mut draft = drafter.keep_percent(&full, percent);
        let face = FaceId::new(side * side / 2 + side / 2);
        let mut with = |clue| {
            draft.set_clue(face, clue).unwrap();
            count(&draft)
        };
        let parts: BigUint = (0..=4).map(|lines| with(Clue::Count(lines))).sum();
        assert!(parts > 100u8.into(), "side {side}");
        assert_eq!(parts, with(Clue::Blank), "side {side}");
    }
}

#[test]
fn a_long_board_is_swept_along_its_length() {
    let counter = Counter::new().memory(1_000_000);
    assert_eq!(counter.count(&empty(1, 1000)), Ok(500_500u32.into()));
    assert_eq!(counter.count(&empty(300, 4)).unwrap(), counter.count(&empty(4, 300)).unwrap());
}

#[test]
fn what_will_not_fit_is_refused() {
    let unswept = Counter::new().progress(&|_| panic!("the sweep has started"));
    let refusal = unswept.count(&empty(25, 25));
    assert!(matches!(refusal, Err(CountError::TooLarge { estimate: Some(1e12..), .. })));
    assert_eq!(unswept.count(&empty(260, 260)), Err(CountError::TooWide));

    // With a clue near most dots, the need shows only in the sweep.
    let mut drafter = Drafter::new(4);
    let full = drafter.fully_clued(&Board::square(14, 14).unwrap());
    let draft = drafter.keep_percent(&full, 25);
    let Err(CountError::TooLarge { estimate: Some(bytes), .. }) = unswept.memory(0).count(&draft)
    else {
        panic!("nothing fits in no memory")
    };
    let refusal = Counter::new().memory(bytes as u64).count(&draft);
    assert!(matches!(refusal, Err(CountError::TooLarge { estimate: None, .. })), "{refusal:?}");
}

#[test]
fn a_huge_empty_board_is_refused_by_its_size_alone() {
    let is_too_large = |refusal| matches!(refusal, Some(CountError::TooLarge { .. }));
    for tiling in Tiling::all().step_by(6) {
        assert!(is_too_large(Counter::new().require_room(tiling, 2000, 2000).err()), "{tiling}");
    }
    let holed = Board::square_with_holes(700, 700, |row, col| (row, col) != (350, 350)).unwrap();
    for puzzle in [empty(2000, 2000), empty(14, 250_000), Puzzle::blank(holed)] {
        // Measuring any of them whole would find it too wide, or give an estimate below 1e15.
        let refusal = Counter::new().count(&puzzle);
        let Err(CountError::TooLarge { estimate, .. }) = refusal else { panic!("{refusal:?}") };
        assert!(estimate.is_none_or(|bytes| bytes > 1e15));
    }
}

#[test]
fn a_long_board_that_fits_is_not_refused_by_its_size() {
    let counter = Counter::new();
    assert_eq!(counter.require_room(Tiling::SQUARE, 1_000_000, 4), Ok(()));
    assert_eq!(counter.count(&empty(1, 200_000)), Ok(20_000_100_000u64.into()));
    // What is no board at all is left for the board's own message.
    assert_eq!(counter.require_room(Tiling::SQUARE, 3000, 3000), Ok(()));
}

#[test]
fn counting_and_listing_can_be_stopped() {
    let is_under_way = std::cell::Cell::new(false);
    let (stop, progress) = (|| is_under_way.get(), |share| is_under_way.set(share > 0.1));
    let stopped = Counter::new().until(&stop).progress(&progress).count(&empty(6, 6));
    assert_eq!(stopped, Err(CountError::Stopped(Stopped)));
    assert_eq!(solutions(&empty(6, 6), &|| true).last(), Some(Err(Stopped)));
}
