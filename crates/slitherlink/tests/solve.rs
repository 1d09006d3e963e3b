//! The solver against brute force, a SAT solver and published solutions.

use takegaki_oracle::drafts::{Drafter, border, clued_by};
use takegaki_oracle::{brute_force, count_checked, is_solution, meets_clues, sat, shared};
use takegaki_slitherlink::explain::Level;
use takegaki_slitherlink::generate::{Generator, Request};
use takegaki_slitherlink::{
    Board, Clue, EdgeId, Mark, Position, Puzzle, Solver, Stopped, Tiling, Verdict, solve,
};

const NEVER: &dyn Fn() -> bool = &|| false;

fn square(rows: &[&str]) -> Puzzle {
    let is_present = |row: usize, col: usize| rows[row].as_bytes()[col] != b'#';
    let board = Board::square_with_holes(rows.len(), rows[0].len(), is_present).unwrap();
    let clue = |cell: char| cell.to_digit(10).map_or(Clue::Blank, |count| Clue::Count(count as u8));
    Puzzle::new(board, rows.concat().chars().filter(|&cell| cell != '#').map(clue).collect())
        .unwrap()
}

/// The number of solutions, up to two, after checking each loop that the solver gave.
fn solution_count(solver: &mut Solver, puzzle: &Puzzle) -> usize {
    count_checked(puzzle, &solver.solve(puzzle))
        .unwrap_or_else(|| panic!("a false loop: {:?}", puzzle.clues()))
}

fn small_boards() -> Vec<Board> {
    let sizes = [(1, 1), (1, 2), (1, 7), (6, 1), (2, 2), (2, 5), (3, 3), (3, 4), (4, 4)];
    let squares = sizes.map(|(rows, cols)| Board::square(rows, cols).unwrap());
    let holed = [
        ["....", ".#..", "....", "...#"],
        ["....", ".#..", "..#.", "...."],
        ["..##", "..##", "##..", "##.."],
    ];
    let largest_small = |tiling: Tiling| {
        let boards = (1..=4).map(|side| tiling.board(side, side.min(3)).unwrap());
        boards.take_while(|board| board.face_count() <= 16).last().expect("a small board")
    };
    squares
        .into_iter()
        .chain(Tiling::all().map(largest_small))
        .chain(holed.map(|rows| square(&rows).board().clone()))
        .collect()
}

#[test]
fn tiny_loops_are_solutions() {
    let cases: [(&[&str], usize); 11] = [
        (&["4"], 1),
        (&["."], 1),
        (&["3"], 0),
        (&["...", ".4.", "..."], 1),
        (&["4..", "...", "..4"], 0),
        (&["0110", "1331", "0110"], 1),
        (&["000", "000"], 0),
        (&["0..", "...", "..."], 2),
        (&["32223"], 1),
        (&["....."], 2),
        (&["111", "1#1", "111"], 0),
    ];
    for (rows, expected) in cases {
        assert_eq!(solution_count(&mut Solver::new(), &square(rows)), expected, "{rows:?}");
    }
    assert_eq!(
        solution_count(&mut Solver::new(), &square(&["010", "1#1", "010"])),
        1,
        "round a hole"
    );
}

#[test]
fn a_loop_that_closes_must_meet_the_clues_far_from_it() {
    for (far, expected) in [('.', 1), ('0', 1), ('1', 0), ('2', 0)] {
        let middle = format!("1322310...{far}..");
        let rows = ["0111100......", &middle, "0111100......"];
        assert_eq!(solution_count(&mut Solver::new(), &square(&rows)), expected, "{far}");
    }
}

/// The square solver's last tile takes up to two more rows and columns than the others.
#[test]
fn boards_may_end_anywhere_in_a_tile() {
    let tall = (13..18).chain(27..32).map(|rows| (rows, 4));
    let wide = (29..34).chain(59..64).map(|cols| (4, cols));
    for (rows, cols) in tall.chain(wide).chain([(15, 31), (29, 61)]) {
        let (board, mut drafter) = (Board::square(rows, cols).unwrap(), Drafter::new(0));
        let rim = border(&board, &vec![true; board.face_count()]);
        for lines in [rim, drafter.winding_loop(&board)] {
            let Verdict::Unique(only) = solve(&clued_by(&board, &lines)) else {
                panic!("{rows}x{cols}")
            };
            assert_eq!(only.edges(), lines, "{rows}x{cols}");
        }
    }
}

#[test]
fn verdicts_equal_brute_force() {
    let mut solver = Solver::new();
    for (number, board) in small_boards().iter().enumerate() {
        let loops = brute_force::all_loops(board);
        for seed in 0..150 {
            let puzzle = Drafter::new(seed).any_draft(board);
            let expected = loops.iter().filter(|lines| meets_clues(&puzzle, lines)).take(2).count();
            assert_eq!(
                solution_count(&mut solver, &puzzle),
                expected,
                "board {number}, seed {seed}"
            );
        }
    }
}

#[test]
fn verdicts_equal_the_sat_oracle_on_drafts() {
    let mut solver = Solver::new();
    let mut seen = [0; 3];
    let sizes = [(5, 5), (7, 7), (10, 10), (3, 40), (34, 4), (17, 12)];
    let squares = sizes.map(|(rows, cols)| (Board::square(rows, cols).unwrap(), 100));
    let tilings = Tiling::all().map(|tiling| (tiling.board(6, 5).unwrap(), 12));
    for (number, (board, seeds)) in squares.into_iter().chain(tilings).enumerate() {
        for seed in 0..seeds {
            let mut drafter = Drafter::new(seed);
            let (full, percent) = (drafter.fully_clued(&board), 35 + drafter.below(50));
            let draft = drafter.keep_percent(&full, percent);
            let puzzle = if seed % 3 == 0 { drafter.spoil(&draft) } else { draft };
            let expected = sat::solutions(&puzzle, 2).len();
            assert_eq!(
                solution_count(&mut solver, &puzzle),
                expected,
                "board {number}, seed {seed}"
            );
            seen[expected] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 20), "each verdict is tried: {seen:?}");
}

#[test]
#[ignore = "takes minutes; part of the release check"]
fn many_more_verdicts_equal_the_sat_oracle() {
    let mut solver = Solver::new();
    let tilings: Vec<_> = Tiling::all().collect();
    let mut unconfirmed = 0;
    for seed in 0..30_000 {
        let mut drafter = Drafter::new(seed);
        let [short, long] = [1 + drafter.below(9), 1 + drafter.below(9)];
        // The long sides cross the borders between the square solver's tiles.
        let board = match seed % 8 {
            0 => Board::square(short, long + 27),
            1 => Board::square(long + 11, short),
            2 | 3 => tilings[drafter.below(tilings.len())].board(short.min(6), long.min(6)),
            _ => Board::square(short, long),
        };
        let (full, percent) = (drafter.fully_clued(&board.unwrap()), 30 + drafter.below(60));
        let draft = drafter.keep_percent(&full, percent);
        let puzzle = if drafter.below(3) == 0 { drafter.spoil(&draft) } else { draft };
        let count = solution_count(&mut solver, &puzzle);
        // Two checked loops are their own proof.
        if count < 2 {
            match sat::solutions_within(&puzzle, &Position::default(), 2, 2000) {
                Some(solutions) => assert_eq!(count, solutions.len(), "seed {seed}"),
                None => unconfirmed += 1,
            }
        }
    }
    assert!(unconfirmed < 150, "the oracle gave up on {unconfirmed} drafts");
}

#[test]
fn large_drafts_with_few_clues_have_several_solutions() {
    let mut solver = Solver::new();
    for tiling in ["square", "hexagonal", "penrose-rhombs"] {
        let board = tiling.parse::<Tiling>().unwrap().board(40, 40).unwrap();
        let mut drafter = Drafter::new(7);
        let full = drafter.fully_clued(&board);
        for percent in [0, 1, 10, 25] {
            let draft = drafter.keep_percent(&full, percent);
            assert_eq!(solution_count(&mut solver, &draft), 2, "{tiling}, {percent}%");
        }
    }
}

#[test]
fn a_wall_of_zeros_parts_a_large_board() {
    let side = 40;
    for (gap, expected) in [(0, 0), (3, 2)] {
        let mut puzzle = Puzzle::blank(Board::square(side, side).unwrap());
        let zeros = (gap..side).map(|step| (step, step, 0));
        for (row, col, count) in zeros.chain([(5, 30, 3), (30, 5, 3)]) {
            let face = puzzle.board().grid().unwrap().face(row, col).unwrap();
            puzzle.set_clue(face, Clue::Count(count)).unwrap();
        }
        assert_eq!(solution_count(&mut Solver::new(), &puzzle), expected, "a gap of {gap}");
    }
}

#[test]
fn marks_are_kept() {
    let mut solver = Solver::new();
    for board in
        [Board::square(6, 6).unwrap(), square(&["....", ".#..", "....", "...#"]).board().clone()]
    {
        for seed in 0..300 {
            let mut drafter = Drafter::new(seed);
            let puzzle = drafter.any_draft(&board);
            let mut mark = |_| {
                (
                    EdgeId::new(drafter.below(board.edge_count())),
                    [Mark::Line, Mark::Cross][drafter.below(2)],
                )
            };
            let position: Position = (0..seed % 6).map(&mut mark).collect();
            let found = solver.find_loop(&puzzle, &position, NEVER).unwrap();
            assert_eq!(
                found.iter().len(),
                sat::solutions_from(&puzzle, &position, 1).len(),
                "seed {seed}"
            );
            if let Some(found) = found {
                assert!(is_solution(&puzzle, found.edges()), "seed {seed}");
                assert!(
                    position
                        .marks()
                        .all(|(edge, mark)| found.contains(edge) == (mark == Mark::Line))
                );
            }
        }
    }
}

#[test]
fn removing_clues_one_by_one_ends_in_a_minimal_puzzle() {
    let mut solver = Solver::new();
    for seed in 0..6 {
        let mut drafter = Drafter::new(seed);
        let mut puzzle = drafter.fully_clued(&Board::square(8, 8).unwrap());
        let Verdict::Unique(known) = solver.solve(&puzzle) else {
            panic!("seed {seed} is ambiguous")
        };
        for face in drafter.shuffled_clues(&puzzle) {
            let mut draft = puzzle.clone();
            draft.set_clue(face, Clue::Blank).unwrap();
            match solver.find_other_loop(&draft, &known, NEVER).unwrap() {
                Some(other) => {
                    assert!(other != known && is_solution(&draft, other.edges()), "seed {seed}")
                }
                None => puzzle = draft,
            }
        }
        assert_eq!(sat::solutions(&puzzle, 2), [known.edges()], "seed {seed}");
    }
}

#[test]
fn earlier_puzzles_do_not_change_a_result() {
    let mut solver = Solver::new();
    for seed in 0..60 {
        let side = 3 + seed as usize % 5 * 4;
        let puzzle = Drafter::new(seed).any_draft(&Board::square(side, side).unwrap());
        assert_eq!(solver.solve(&puzzle), solve(&puzzle), "seed {seed}");
    }
}

#[test]
fn a_stopped_solver_can_be_used_again() {
    let mut drafter = Drafter::new(1);
    let full = drafter.fully_clued(&Board::square(30, 30).unwrap());
    let draft = drafter.keep_percent(&full, 30);
    let mut solver = Solver::new();
    assert_eq!(solver.solve_until(&draft, &|| true), Err(Stopped));
    assert_eq!(solver.solve(&draft), solve(&draft));
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_published_puzzles_get_their_solutions() {
    let mut solver = Solver::new();
    let sets = ["janko", "puzzleloop", "krazydad", "minimal", "ctbo", "carleton"]
        .map(|set| format!("puzzles/{set}.jsonl"));
    for file in sets.iter().map(String::as_str).chain(["formats/loopy-grids.jsonl"]) {
        for case in shared::cases(file) {
            let expected =
                case.solution.map_or_else(|| sat::solutions(&case.puzzle, 2), |only| vec![only]);
            let verdict = solver.solve(&case.puzzle);
            assert_eq!(count_checked(&case.puzzle, &verdict), Some(expected.len()), "{}", case.id);
            if let Verdict::Unique(only) = verdict {
                assert_eq!(only.edges(), expected[0], "{}", case.id);
            }
        }
    }
}

/// The release check also runs this with no optimisation, as a user's debug build has.
#[test]
fn solving_fits_half_of_a_threads_usual_stack() {
    let puzzle = Drafter::new(1).fully_clued(&Board::square(20, 40).unwrap());
    let thread = std::thread::Builder::new().stack_size(1 << 20);
    let verdict = thread.spawn(move || solve(&puzzle)).unwrap().join().unwrap();
    assert_ne!(verdict, Verdict::None);
}

/// Its solutions would fill any memory if they were all met before the first was reported.
#[test]
fn a_long_strip_is_ambiguous() {
    for (rows, cols) in [(1, 50_000), (50_000, 1)] {
        let strip = Puzzle::blank(Board::square(rows, cols).unwrap());
        assert_eq!(solution_count(&mut Solver::new(), &strip), 2);
    }
}

/// Without trials, the search of this board polls thousands of times as it wanders.
#[test]
fn a_large_easy_puzzle_of_another_tiling_needs_little_search() {
    let board = "cairo".parse::<Tiling>().unwrap().board(70, 70).unwrap();
    let mut request = Request::default();
    request.level = Some(Level::Easy);
    let made = Generator::new(board, &request).unwrap().generate(1, 1, NEVER).unwrap();
    let polls = std::cell::Cell::new(0);
    let verdict = Solver::new().solve_until(&made.puzzle, &|| polls.replace(polls.get() + 1) > 400);
    assert_eq!(verdict, Ok(Verdict::Unique(made.solution)));
}
