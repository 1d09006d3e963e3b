//! Every engine on every variant, alone and combined, against brute force and SAT.

use std::collections::BTreeSet;

use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::{
    brute_force, count_checked, is_solution, meets_clues, sat, shared, variants,
};
use takegaki_slitherlink::analyze::analyze;
use takegaki_slitherlink::check::{Judgement, check, check_against_solution};
use takegaki_slitherlink::count::{CountError, Counter};
use takegaki_slitherlink::{
    Board, Clue, EdgeId, FaceId, Mark, Position, Puzzle, Rule, Solver, Tiling, Verdict, solutions,
    solve,
};

const NEVER: &dyn Fn() -> bool = &|| false;

fn square(rows: usize, cols: usize) -> Board {
    Board::square(rows, cols).unwrap()
}

/// Rows with `/` between.
fn typed(rows: &str, rules: &str) -> Puzzle {
    let clue = |cell| match cell {
        b'S' => Clue::Sheep,
        b'W' => Clue::Wolf,
        b'.' => Clue::Blank,
        _ => Clue::Count(cell - b'0'),
    };
    let (count, clues) = (rows.split('/').count(), rows.replace('/', ""));
    let board = square(count, clues.len() / count);
    Puzzle::with_rules(board, clues.bytes().map(clue).collect(), rules.parse().unwrap()).unwrap()
}

fn blank(board: Board, rule: Rule) -> Puzzle {
    let mut puzzle = Puzzle::blank(board);
    puzzle.set_rules(rule.into()).unwrap();
    puzzle
}

fn mark(lines: &[EdgeId], edge: EdgeId) -> Mark {
    if lines.contains(&edge) { Mark::Line } else { Mark::Cross }
}

fn drawn(lines: &[EdgeId]) -> Position {
    lines.iter().map(|&line| (line, Mark::Line)).collect()
}

struct Case<'a> {
    puzzle: Puzzle,
    /// Every loop of the board, and those that solve the puzzle.
    loops: &'a [Vec<EdgeId>],
    expected: Vec<Vec<EdgeId>>,
    drafter: Drafter,
}

impl Case<'_> {
    fn solutions_of(&self, puzzle: &Puzzle) -> Vec<Vec<EdgeId>> {
        self.loops.iter().filter(|lines| meets_clues(puzzle, lines)).cloned().collect()
    }
}

/// Seeded variants on boards small enough for brute force.
fn for_each_case(rounds: u64, mut test: impl FnMut(Case)) {
    let holed =
        |side, hole| Board::square_with_holes(side, side, move |r, c| (r, c) != hole).unwrap();
    let squares = [square(1, 1), square(2, 2), square(2, 3), holed(3, (1, 1)), holed(3, (0, 0))];
    let cut = |tiling: Tiling| {
        let boards = [(3, 3), (3, 2), (2, 2), (1, 1)].map(|(w, h)| tiling.board(w, h).unwrap());
        boards.into_iter().find(|board| board.face_count() <= 8 && board.edge_count() <= 45)
    };
    let boards =
        squares.into_iter().chain(vec![square(3, 3); 8]).chain(Tiling::all().filter_map(cut));
    let mut verdicts = [0; 3];
    for (board, number) in boards.zip(0..) {
        let mut loops = brute_force::all_loops(&board);
        loops.sort();
        for seed in (0..rounds).map(|round| 1000 * round + number) {
            let mut drafter = Drafter::new(seed);
            let puzzle = drafter.any_variant(&board, 0);
            let mut case = Case { puzzle, loops: &loops, expected: Vec::new(), drafter };
            case.expected = case.solutions_of(&case.puzzle);
            verdicts[case.expected.len().min(2)] += 1;
            println!("seed {seed}: {}, {:?}", case.puzzle.rules(), case.puzzle.clues());
            test(case);
        }
    }
    assert!(verdicts.iter().all(|&count| count > 3 * rounds), "{verdicts:?}");
}

#[test]
fn the_solver_the_counter_and_sat_find_what_brute_force_finds() {
    let (mut solver, mut met) = (Solver::new(), BTreeSet::new());
    for_each_case(40, |Case { puzzle, expected, mut drafter, .. }| {
        met.insert(puzzle.rules().to_string());
        let listed = solutions(&puzzle, NEVER).map(|solution| solution.unwrap().edges().to_vec());
        assert!(BTreeSet::from_iter(listed).iter().eq(&expected));
        assert!(BTreeSet::from_iter(sat::solutions(&puzzle, usize::MAX)).iter().eq(&expected));
        assert_eq!(Counter::new().count(&puzzle), Ok(expected.len().into()));
        let by_listing = Counter::new().memory(0).count(&puzzle);
        assert!(puzzle.is_plain() || by_listing == Ok(expected.len().into()));

        let edges = Vec::from_iter(puzzle.board().edges().filter(|_| drafter.below(8) == 0));
        let marks = edges.iter().map(|&edge| (edge, [Mark::Line, Mark::Cross][drafter.below(2)]));
        let position: Position = marks.collect();
        let keeps = |lines: &&Vec<_>| position.marks().all(|(edge, it)| mark(lines, edge) == it);
        let verdict = solver.solve_from(&puzzle, &position, NEVER).unwrap();
        assert_eq!(
            count_checked(&puzzle, &verdict),
            Some(expected.iter().filter(keeps).count().min(2))
        );
    });
    assert!(variants::combinations().iter().all(|rules| met.contains(&rules.to_string())));
}

#[test]
fn check_accepts_just_the_solutions_and_faults_no_part_of_one() {
    let mut solver = Solver::new();
    for_each_case(30, |Case { puzzle, loops, expected, mut drafter }| {
        for lines in loops.iter().step_by(7).chain(expected.iter().take(5)) {
            let edges = puzzle.board().edges();
            let all: Position = edges.map(|edge| (edge, mark(lines, edge))).collect();
            let (report, is_solution) = (check(&puzzle, &all), expected.contains(lines));
            assert_eq!(
                report.judgement(),
                if is_solution { Judgement::Solved } else { Judgement::Wrong }
            );
            assert!(report.findings().iter().all(|it| it.describe(&puzzle).ends_with('.')));
            if puzzle.givens().is_empty() {
                assert_eq!(check(&puzzle, &drawn(lines)).judgement(), report.judgement());
            }
            let part: Position = all.marks().filter(|_| drafter.below(3) > 0).collect();
            let keeps = |lines: &Vec<_>| part.marks().all(|(edge, it)| mark(lines, edge) == it);
            let report = check_against_solution(&mut solver, &puzzle, &part, NEVER).unwrap();
            let is_right = expected.iter().any(keeps);
            assert!(part.is_empty() || is_right == (report.judgement() != Judgement::Wrong));
        }
    });
}

#[test]
fn the_advice_on_a_variant_keeps_its_promises() {
    let mut suggestions = 0;
    for_each_case(30, |case| {
        let (puzzle, expected) = (&case.puzzle, &case.expected);
        let (board, analysis) = (puzzle.board(), analyze(puzzle, NEVER).unwrap());
        assert_eq!(count_checked(puzzle, analysis.verdict()), Some(expected.len().min(2)));
        for edge in board.edges() {
            let first = expected.first().map(|lines| mark(lines, edge));
            let shared = first.filter(|&it| expected.iter().all(|lines| mark(lines, edge) == it));
            assert_eq!(analysis.forced().mark(edge), shared);
        }
        match expected.len() {
            0 => assert_minimal_conflict(&case, analysis.conflict(), analysis.conflict_edges()),
            1 => {
                let is_spare = |&face: &FaceId| {
                    let mut draft = puzzle.clone();
                    draft.set_clue(face, Clue::Blank).unwrap();
                    puzzle.clue(face) != Clue::Blank && case.solutions_of(&draft) == *expected
                };
                assert_eq!(analysis.spare_clues(), Vec::from_iter(board.faces().filter(is_spare)));
            }
            _ if analysis.suggested_clues().is_empty() => {}
            _ => {
                let mut draft = puzzle.clone();
                for &(face, count) in analysis.suggested_clues() {
                    assert_eq!(puzzle.clue(face), Clue::Blank);
                    draft.set_clue(face, Clue::Count(count)).unwrap();
                }
                assert!(
                    matches!(&case.solutions_of(&draft)[..], [only] if expected.contains(only))
                );
                suggestions += 1;
            }
        }
    });
    assert!(suggestions > 100, "{suggestions}");
}

fn assert_minimal_conflict(case: &Case, faces: &[FaceId], edges: &[EdgeId]) {
    let (puzzle, board) = (&case.puzzle, case.puzzle.board());
    let has_loop = |faces: Vec<FaceId>, edges: Vec<EdgeId>| {
        let mut draft = puzzle.clone();
        let givens = puzzle.givens().marks().filter(|(edge, _)| edges.contains(edge));
        draft.set_givens(givens.collect()).unwrap();
        let left_out = Vec::from_iter(board.faces().filter(|face| !faces.contains(face)));
        left_out.iter().for_each(|&face| draft.set_clue(face, Clue::Blank).unwrap());
        let Some(grid) = board.grid().filter(|_| puzzle.rules().contains(Rule::Liar)) else {
            return !case.solutions_of(&draft).is_empty();
        };
        // A number that is left out may be the liar of its row, and of its column.
        let mut others = draft.clone();
        let numbered = || board.faces().filter(|&face| puzzle.clue(face).count().is_some());
        numbered().for_each(|face| others.set_clue(face, Clue::Blank).unwrap());
        others.set_rules(puzzle.rules().without(Rule::Liar)).unwrap();
        case.solutions_of(&others).iter().any(|lines| {
            let taken = |face| board.sides(face).iter().filter(|side| lines.contains(side)).count();
            let lies =
                |face| draft.clue(face).count().is_some_and(|it| usize::from(it) != taken(face));
            let places = |face| [(0, grid.cell(face).0), (1, grid.cell(face).1)];
            board.faces().flat_map(places).all(|place| {
                let group = || numbered().filter(|&face| places(face).contains(&place));
                let wrong = group().filter(|&face| lies(face)).count();
                wrong == 1 || wrong == 0 && group().any(|face| left_out.contains(&face))
            })
        })
    };
    if faces.is_empty() && edges.is_empty() && puzzle.rules().contains(Rule::Liar) {
        return;
    }
    assert!(!has_loop(faces.to_vec(), edges.to_vec()));
    fn without<T: Copy>(all: &[T], place: usize) -> Vec<T> {
        [&all[..place], &all[place + 1..]].concat()
    }
    assert!((0..faces.len()).all(|place| has_loop(without(faces, place), edges.to_vec())));
    assert!((0..edges.len()).all(|place| has_loop(faces.to_vec(), without(edges, place))));
}

/// These need learnt clauses, walls and shortages, of which a wrong one would lose some solutions.
#[test]
fn larger_drafts_have_as_many_solutions_listed_as_swept() {
    let mut listed = 0;
    for (rules, seed) in variants::combinations().into_iter().cycle().zip(0..160) {
        let tiling = match seed % 2 == 0 || rules.contains(Rule::Liar) {
            true => Tiling::SQUARE,
            false => Tiling::all().cycle().nth(seed / 2).unwrap(),
        };
        let (board, mut drafter) = (tiling.board(5, 5).unwrap(), Drafter::new(seed as u64));
        let lines = drafter.loop_for(&board, rules);
        let puzzle = drafter.variant(&board, rules, &lines, 45);
        let count = Counter::new().count(&puzzle).unwrap();
        if count < 300u32.into() {
            let all: Vec<_> = solutions(&puzzle, NEVER).map(Result::unwrap).collect();
            assert_eq!(count, all.len().into(), "{tiling}, {rules}, seed {seed}");
            assert!(all.iter().all(|solution| is_solution(&puzzle, solution.edges())));
            listed += all.len();
        }
    }
    assert!(listed > 1000, "{listed}");
}

/// The numbers of Hamiltonian cycles on square grids are OEIS A003763.
#[test]
fn full_loops_are_counted_by_the_sweep() {
    for (side, count) in [(3, 6u64), (5, 1072), (7, 4_638_576), (9, 467_260_456_608), (8, 0)] {
        assert_eq!(
            Counter::new().count(&blank(square(side, side), Rule::FullLoop)),
            Ok(count.into())
        );
    }
    let sheep = typed("S.../..../..../....", "plain");
    assert_eq!(Counter::new().memory(0).count(&sheep), Counter::new().count(&sheep));
    let wide = blank(square(7, 7), Rule::FullLoop);
    assert_eq!(Counter::new().memory(0).count(&wide), Err(CountError::TooMany));
}

/// Solves within a bound on the work.
fn solve_soon(puzzle: &Puzzle, most_polls: usize) -> Option<usize> {
    let polls = std::cell::Cell::new(0);
    let verdict =
        Solver::new().solve_until(puzzle, &|| polls.replace(polls.get() + 1) > most_polls);
    count_checked(puzzle, &verdict.unwrap_or_else(|_| panic!("{} takes long", puzzle.rules())))
}

#[test]
fn what_fails_by_counting_is_seen_at_once() {
    assert_eq!(solve_soon(&blank(square(20, 20), Rule::FullLoop), 50), Some(0));
    let (board, mut drafter) = (square(14, 15), Drafter::new(1));
    let lines = drafter.winding_loop(&board);
    let liar = drafter.variant(&board, Rule::Liar.into(), &lines, 50);
    assert_eq!(solve_soon(&liar, 50), Some(0));
    assert!(analyze(&liar, NEVER).unwrap().conflict().is_empty());
}

#[test]
fn large_loose_variants_are_stitched_together() {
    let board = square(25, 25);
    for (rule, seed) in Rule::all().zip(0..) {
        let mut drafter = Drafter::new(seed);
        let lines = drafter.winding_loop(&board);
        let percent = if rule == Rule::FullLoop { 0 } else { 15 };
        let puzzle = drafter.variant(&board, rule.into(), &lines, percent);
        assert_eq!(solve_soon(&puzzle, 20_000), Some(2), "{rule}");
    }
}

#[test]
fn each_mistake_is_put_in_the_words_of_its_rule() {
    let reasons = |puzzle: &Puzzle, position: &Position| -> Vec<_> {
        check(puzzle, position).findings().iter().map(|it| it.describe(puzzle)).collect()
    };
    let round_first = |rows, rules| {
        let puzzle = typed(rows, rules);
        reasons(&puzzle, &drawn(puzzle.board().sides(FaceId::new(0)))).join(" ")
    };
    for (rows, rules, expected) in [
        (".3", "vertex", "The loop visits 2 of the corners of the 3 in row 1, column 2."),
        ("12", "touch", "The loop makes 1 visit to the 2 in row 1, column 2."),
        (
            "51",
            "off-by-one",
            "The loop takes 1 of the sides of the 1 in row 1, column 2, and must take 0 or 2.",
        ),
        (
            "WS",
            "plain",
            "The wolf in row 1, column 1 is inside the loop. The sheep in row 1, column 2 is outside the loop.",
        ),
        (
            "32/1.",
            "liar",
            "2 numbers in row 1 are wrong, and only one may be. No number in row 2 is wrong, and one must be.",
        ),
    ] {
        assert_eq!(round_first(rows, rules), expected);
    }
    assert!(
        round_first("..", "full-loop")
            .ends_with("misses the bottom right corner of row 1, column 2.")
    );

    let mut puzzle = typed("WS", "full-loop");
    let between = puzzle.board().sides(FaceId::new(0))[1];
    puzzle.set_givens(drawn(&[between])).unwrap();
    assert_eq!(reasons(&puzzle, &Position::default())[1], "The loop has 4 more dots to visit.");
    let expected = [
        "The line left of row 1, column 2 is given, and cannot be crossed out.",
        "The sheep in row 1, column 2 and the wolf in row 1, column 1 are on the same side of the loop.",
    ];
    assert_eq!(reasons(&puzzle, &Position::from_iter([(between, Mark::Cross)])), expected);
}

#[test]
#[ignore = "needs ../shared"]
fn published_variants_have_their_published_answers() {
    for shared::Case { id, puzzle, solution, .. } in shared::cases("puzzles/variants.jsonl") {
        let Verdict::Unique(only) = solve(&puzzle) else { panic!("{id} is unique") };
        assert_eq!(Some(only.edges()), solution.as_deref(), "{id}");
        assert_eq!(sat::solutions(&puzzle, 2), [only.edges()], "{id}");
        assert_eq!(check(&puzzle, &Position::from(&only)).judgement(), Judgement::Solved, "{id}");
        assert!(!puzzle.is_plain());
    }
}
