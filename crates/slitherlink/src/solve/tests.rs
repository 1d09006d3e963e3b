//! Methods that small puzzles would seldom reach, each run alone against the SAT oracle.

use fearless_simd::Level;
use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::sat;

use super::goal::Goal;
use super::problem::Problem;
use super::search::{Search, Wanted};
use super::square::{Square, Task};
use super::stitch::Stitcher;
use super::{Solver, Verdict, fallback};
use crate::check::{Judgement, check};
use crate::generate::{Generator, Request};
use crate::{Board, Clue, Loop, Mark, Position, Puzzle, Tiling};

const NEVER: &dyn Fn() -> bool = &|| false;

/// A board, and the same for the oracle, which is built on another copy of this crate.
type Boards = (Board, takegaki_oracle::Board);

fn squares(rows: usize, cols: usize) -> Boards {
    (Board::square(rows, cols).unwrap(), takegaki_oracle::Board::square(rows, cols).unwrap())
}

/// Seeded drafts, each with up to `limit` of its solutions.
pub(super) fn drafts(
    rows: usize,
    cols: usize,
    seeds: u64,
    limit: usize,
) -> impl Iterator<Item = (Puzzle, Vec<Vec<usize>>)> {
    drafts_on(squares(rows, cols), seeds, limit)
}

fn drafts_on(
    (ours, board): Boards,
    seeds: u64,
    limit: usize,
) -> impl Iterator<Item = (Puzzle, Vec<Vec<usize>>)> {
    (0..seeds).map(move |seed| {
        let mut drafter = Drafter::new(seed);
        let (full, percent) = (drafter.fully_clued(&board), 30 + drafter.below(45));
        let draft = drafter.keep_percent(&full, percent);
        let draft = if seed % 3 == 0 { drafter.spoil(&draft) } else { draft };
        let clues = draft.clues().iter().map(|clue| clue.count().map_or(Clue::Blank, Clue::Count));
        let solutions = sat::solutions(&draft, limit);
        let solutions =
            solutions.iter().map(|lines| lines.iter().map(|line| line.index()).collect());
        (Puzzle::new(ours.clone(), clues.collect()).unwrap(), solutions.collect())
    })
}

fn numbers(solution: &Loop) -> Vec<usize> {
    solution.edges().iter().map(|edge| edge.index()).collect()
}

/// Asks `method` for every solution of drafts that have few, since a rule that wrongly drops one
/// solution among several would not change a verdict.
fn assert_finds_every_solution(
    rows: usize,
    cols: usize,
    method: impl Fn(&Puzzle, Goal) -> Vec<Loop>,
) {
    let tried = count_drafts_solved_whole(squares(rows, cols), 80, method);
    assert!(tried >= 10, "only {tried} drafts had several solutions");
}

/// Gives the number of drafts that had several solutions.
fn count_drafts_solved_whole(
    boards: Boards,
    seeds: u64,
    method: impl Fn(&Puzzle, Goal) -> Vec<Loop>,
) -> usize {
    const LIMIT: usize = 40;
    let mut tried = 0;
    for (puzzle, mut expected) in drafts_on(boards, seeds, LIMIT).filter(|it| it.1.len() < LIMIT) {
        let mut found: Vec<_> =
            method(&puzzle, Goal::new(LIMIT, None)).iter().map(numbers).collect();
        found.sort();
        expected.sort();
        assert_eq!(found, expected, "{:?}", puzzle.clues());
        tried += usize::from(found.len() > 1);
    }
    tried
}

fn by_every_stage(puzzle: &Puzzle, goal: Goal) -> Vec<Loop> {
    Solver::new().find_solutions(puzzle, &Position::default(), goal, NEVER).unwrap()
}

#[test]
fn the_corner_rules_lose_no_solution() {
    let tilings = Tiling::all().zip(takegaki_oracle::Tiling::all()).skip(1);
    let tilings = tilings.map(|(ours, it)| (ours.board(5, 5).unwrap(), it.board(5, 5).unwrap()));
    // Some of these cells meet others only at a dot.
    let is_present = |row, col| ![(0, 1), (1, 0), (2, 2), (3, 3), (4, 1)].contains(&(row, col));
    let holed = (
        Board::square_with_holes(6, 6, is_present).unwrap(),
        takegaki_oracle::Board::square_with_holes(6, 6, is_present).unwrap(),
    );
    let boards = tilings.chain([holed]);
    let tried: usize = boards.map(|it| count_drafts_solved_whole(it, 16, by_every_stage)).sum();
    assert!(tried >= 100, "only {tried} drafts had several solutions");
}

#[test]
fn the_corner_rules_leave_the_search_little_of_a_hard_puzzle() {
    for name in ["triangular", "hats", "dodecagonal"] {
        let board = name.parse::<Tiling>().unwrap().board(8, 8).unwrap();
        let request = Request { level: Some(crate::explain::Level::Hard), ..Request::default() };
        let made = Generator::new(board, &request).unwrap().generate(1, 1, NEVER).unwrap();
        let mut solver = Solver::new();
        assert_eq!(solver.solve(&made.puzzle), Verdict::Unique(made.solution));
        assert!(solver.problem.edges.len() < 30, "{name}: {}", solver.problem.edges.len());
    }
}

#[test]
fn the_square_rules_lose_no_solution() {
    for (rows, cols) in [(7, 7), (17, 4), (3, 15), (3, 16), (3, 33)] {
        assert_finds_every_solution(rows, cols, by_every_stage);
    }
}

#[test]
fn the_thorough_search_loses_no_solution() {
    assert_finds_every_solution(9, 9, |puzzle, mut goal| {
        fallback::find_solutions(
            puzzle,
            &vec![None; puzzle.board().edge_count()],
            &mut goal,
            NEVER,
        )
        .unwrap();
        goal.found
    });
}

#[test]
fn stitching_alone_solves_loose_drafts_and_keeps_what_is_settled() {
    let board = Board::square(40, 40).unwrap();
    // A 3 in every fifth cell both ways can be met by 64 small loops, or by one.
    let clue = |cell: usize| {
        if cell % 5 == 2 && cell / 40 % 5 == 2 { Clue::Count(3) } else { Clue::Blank }
    };
    let puzzle = Puzzle::new(board, (0..1600).map(clue).collect()).unwrap();
    let mut problem = Problem::default();
    problem.set_to_whole(&puzzle, std::iter::empty());
    problem.add_colours(puzzle.board());
    let mut search = Search::default();
    search.load(&problem, Wanted::FewLoops);
    let mut loops = Vec::new();
    let mut start = |lines: &[u32]| {
        loops = lines.to_vec();
        std::ops::ControlFlow::Break(())
    };
    search.run(u64::MAX, NEVER, &mut start).unwrap();
    let mark = |edge: u32| if loops.contains(&edge) { Mark::Line } else { Mark::Cross };
    let edges = puzzle.board().edges().step_by(7);
    let settled: Position = edges.map(|edge| (edge, mark(edge.index() as u32))).collect();
    let (mut stitcher, mut goal) = (Stitcher::new(&puzzle, &settled, &loops), Goal::new(2, None));
    assert!(stitcher.survey.round_stray_loop().next().is_some(), "it starts from several loops");
    assert!(stitcher.work(1_000_000, &mut goal, NEVER).unwrap().is_break());
    assert_eq!(goal.found.len(), 2);
    for solution in &goal.found {
        assert_eq!(check(&puzzle, &solution.into()).judgement(), Judgement::Solved);
        let marks = solution.every_mark(puzzle.board());
        assert!(settled.marks().all(|(edge, mark)| marks.mark(edge) == Some(mark)));
    }
}

#[test]
fn every_set_of_vector_instructions_deduces_the_same() {
    let levels = [
        Some(Level::baseline()),
        Some(Level::new()),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_avx2().map(Level::Avx2),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_sse4_2().map(Level::Sse4_2),
    ];
    for (puzzle, _) in drafts(20, 35, 10, 0).chain(drafts(15, 15, 10, 0)) {
        let grid = puzzle.board().grid().unwrap();
        let deduce = |&level: &Level| {
            let (mut square, mut goal) = (Square::with_level(level), Goal::new(2, None));
            let mut task = Task {
                grid,
                clues: puzzle.clues(),
                goal: &mut goal,
                stop: NEVER,
                is_stopped: false,
            };
            (square.deduce(&mut task, &Position::default()), square.lines(grid), goal.found)
        };
        let results: Vec<_> = levels.iter().flatten().map(deduce).collect();
        assert!(results.iter().all(|result| *result == results[0]));
    }
}

#[test]
fn trials_of_single_edges_lose_no_solution() {
    let proven = std::cell::Cell::new(0);
    assert_finds_every_solution(7, 7, |puzzle, mut goal| {
        let (mut problem, mut search) = (Problem::default(), Search::default());
        problem.set_to_whole(puzzle, std::iter::empty());
        search.load(&problem, Wanted::OneLoop);
        search.probe_edges(NEVER).unwrap();
        let marks = (0..problem.edges.len()).filter_map(|edge| search.proven_mark(edge));
        proven.set(proven.get() + marks.count());
        search.run(u64::MAX, NEVER, &mut |lines| goal.add_unsorted(lines)).unwrap();
        goal.found
    });
    assert!(proven.get() > 1000, "the trials proved only {} marks", proven.get());
}
