//! Generated puzzles, held against the SAT oracle and the explainer.

use std::collections::BTreeSet;

use takegaki_oracle::{meets_clues, sat};
use takegaki_slitherlink::explain::{Explainer, Grade, Level, Step, Technique};
use takegaki_slitherlink::generate::{
    Clues, GenerateError, Generated, Generator, Look, Request, Symmetry,
};
use takegaki_slitherlink::{Board, Clue, FaceId, Puzzle, Stopped, Tiling};

fn request(level: Option<Level>, clues: Clues) -> Request {
    let mut request = Request::default();
    (request.level, request.clues) = (level, clues);
    request
}

fn scattered(level: Level) -> Request {
    let mut request = request(Some(level), Clues::Few);
    request.look = Look::Scatter;
    request
}

fn square(side: usize) -> Board {
    Board::square(side, side).unwrap()
}

fn grade(puzzle: &Puzzle) -> Option<Grade> {
    Explainer::new().grade(puzzle).unwrap().1
}

fn try_to_make(board: &Board, request: &Request) -> Result<Generated, GenerateError> {
    Generator::new(board.clone(), request)?.generate(1, 1, &|| false)
}

/// Puzzles, each checked to be unique and of its level.
fn make(board: &Board, request: &Request, count: u64) -> Vec<Generated> {
    let mut generator = Generator::new(board.clone(), request).unwrap();
    let checked = |number| {
        let place = format!("puzzle {number} on {} faces, {request:?}", board.face_count());
        let made = generator.generate(1, number, &|| false).expect(&place);
        assert_eq!(sat::solutions(&made.puzzle, 2), [made.solution.edges()], "{place}");
        assert_eq!(grade(&made.puzzle).unwrap().level(), made.level, "{place}");
        assert_eq!(request.level.unwrap_or(made.level), made.level, "{place}");
        made
    };
    (1..=count).map(checked).collect()
}

fn marks(rows: &[&str]) -> Vec<bool> {
    rows.concat().chars().map(|cell| cell == '#').collect()
}

fn clue_places(puzzle: &Puzzle) -> Vec<bool> {
    puzzle.clues().iter().map(|&clue| clue != Clue::Blank).collect()
}

fn check_every_tiling_and_level(side: usize, count: u64) {
    for (place, tiling) in Tiling::all().enumerate() {
        println!("{tiling}");
        let board = tiling.board(side, side).unwrap();
        for level in Level::ALL {
            // Crafted experts are slow to make, so the quick run has them on every fourth tiling.
            if level < Level::Expert || count > 1 || place % 4 == 0 {
                make(&board, &request(Some(level), Clues::Few), count);
            }
            make(&board, &scattered(level), count);
        }
    }
}

#[test]
fn puzzles_are_unique_and_grade_as_asked() {
    check_every_tiling_and_level(7, 1);
}

#[test]
#[ignore = "takes minutes"]
fn thousands_of_puzzles_are_unique_and_grade_as_asked() {
    check_every_tiling_and_level(7, 30);
    check_every_tiling_and_level(10, 10);
}

#[test]
fn boards_may_be_tiny_thin_or_holed() {
    let ring = |row, col| !((3..5).contains(&row) && (3..5).contains(&col));
    let holed = Board::square_with_holes(8, 8, ring).unwrap();
    for level in Level::ALL {
        make(&holed, &request(Some(level), Clues::Few), 3);
    }
    for (rows, cols) in [(1, 1), (1, 2), (2, 2), (1, 12), (3, 2)] {
        for clues in [Clues::Few, Clues::Minimal, Clues::All] {
            make(&Board::square(rows, cols).unwrap(), &request(None, clues), 10);
        }
    }
}

#[test]
fn a_puzzle_depends_only_on_its_seed_and_number() {
    for level in Level::ALL {
        let mut used = Generator::new(square(7), &request(Some(level), Clues::Few)).unwrap();
        let mut puzzles = Vec::new();
        for (seed, number) in [(1, 1), (1, 2), (2, 1), (2, 2), (0, 3), (3, 0)] {
            let calls = std::cell::Cell::new(0);
            let cut_short = used.generate(9, number, &|| calls.replace(calls.get() + 1) > 2);
            assert_eq!(cut_short, Err(GenerateError::Stopped(Stopped)));
            let made = used.generate(seed, number, &|| false).unwrap();
            assert_eq!(used.clone().generate(seed, number, &|| false).as_ref(), Ok(&made));
            assert!(!puzzles.contains(&made));
            puzzles.push(made);
        }
    }
}

#[test]
fn different_requests_give_unrelated_loops() {
    let mut requests = vec![Request::default()];
    requests.extend(Level::ALL.map(|level| request(Some(level), Clues::Few)));
    let patterns = [3, 4].map(|gap| Clues::Pattern((0..64).map(|cell| cell % gap > 0).collect()));
    let modes = [Clues::Minimal, Clues::All].into_iter().chain(patterns);
    requests.extend(modes.map(|clues| request(None, clues)));
    for (symmetry, technique) in [
        (Symmetry::Rot180, None),
        (Symmetry::Diagonal, None),
        (Symmetry::None, Some(Technique::DiagonalThrees)),
        (Symmetry::None, Some(Technique::AdjacentThrees)),
    ] {
        let mut request = Request::default();
        (request.symmetry, request.technique) = (Some(symmetry), technique);
        requests.push(request);
    }
    let inside = |request| {
        let made = make(&square(8), request, 3);
        Vec::from_iter(made.iter().flat_map(|made| made.solution.inside(&square(8))))
    };
    let loops: Vec<_> = requests.iter().map(inside).collect();
    for (place, first) in loops.iter().enumerate() {
        for (other, second) in loops[..place].iter().enumerate() {
            // Unrelated loops differ in some 29 cells each, and a loop and its mended form in a few.
            let differences = first.iter().zip(second).filter(|(a, b)| a != b).count();
            assert!(differences > 3 * 18, "{:?} and {:?}", requests[place], requests[other]);
        }
    }
}

#[test]
fn a_trivial_puzzle_is_never_issued_as_expert() {
    for (rows, cols) in [(1, 1), (1, 2), (1, 3), (1, 4), (2, 2), (2, 3)] {
        let board = Board::square(rows, cols).unwrap();
        for Generated { puzzle, .. } in make(&board, &request(None, Clues::Minimal), 40) {
            assert!(puzzle.clues().iter().any(|clue| clue.count() > Some(0)), "{puzzle:?}");
        }
    }
    for clues in [Clues::Few, Clues::Minimal, Clues::Pattern(vec![false])] {
        let made = try_to_make(&square(1), &request(Some(Level::Expert), clues));
        assert_eq!(made, Err(GenerateError::NotFound));
    }
}

#[test]
fn loops_reach_every_part_of_every_tiling() {
    let mut dull = Vec::new();
    for tiling in Tiling::all() {
        let board = tiling.board(14, 14).unwrap();
        let mut generator = Generator::new(board.clone(), &request(None, Clues::All)).unwrap();
        for number in 1..=20 {
            let solution = generator.generate(1, number, &|| false).unwrap().solution;
            let dots: BTreeSet<_> =
                solution.edges().iter().flat_map(|&edge| board.ends(edge)).collect();
            let is_far = |&face: &FaceId| !board.corners(face).iter().any(|dot| dots.contains(dot));
            // A small face alone between large ones is no dull area.
            let is_far_pair = |pair: &[FaceId; 2]| {
                pair.iter().all(|face| *face < board.outside() && is_far(face))
            };
            let pairs = board.edges().map(|edge| board.faces_beside(edge)).filter(is_far_pair);
            let far = BTreeSet::from_iter(pairs.flatten()).len();
            dull.extend((far * 20 > board.face_count()).then_some((tiling, number, far)));
        }
    }
    assert_eq!(dull, []);
}

#[test]
fn scattered_hard_puzzles_have_long_loops_and_few_zeros() {
    let board = square(16);
    for made in make(&board, &scattered(Level::Hard), 4) {
        let edges = made.solution.edges();
        assert!(edges.len() * 4 > board.dot_count() * 3);
        let dots: BTreeSet<_> = edges.iter().flat_map(|&edge| board.ends(edge)).collect();
        let grid = board.grid().unwrap();
        for (row, col) in (0..15).flat_map(|row| (0..15).map(move |col| (row, col))) {
            assert!((0..9).any(|at| dots.contains(&grid.dot(row + at / 3, col + at % 3))));
        }
        let clues: Vec<_> = made.puzzle.clues().iter().filter_map(|clue| clue.count()).collect();
        assert!(clues.len() * 20 < board.face_count() * 11);
        assert!(clues.iter().filter(|&&clue| clue == 0).count() * 20 < clues.len());
    }
}

#[test]
fn clues_keep_the_symmetry_asked_for() {
    type Map = fn(usize, usize) -> (usize, usize);
    let (across, down): (Map, Map) = (|r, c| (r, 6 - c), |r, c| (6 - r, c));
    let cases: [(Symmetry, &[Map]); 6] = [
        (Symmetry::Rot180, &[|r, c| (6 - r, 6 - c)]),
        (Symmetry::Rot90, &[|r, c| (c, 6 - r)]),
        (Symmetry::LeftRight, &[across]),
        (Symmetry::TopBottom, &[down]),
        (Symmetry::Mirrors, &[across, down]),
        (Symmetry::Diagonal, &[|r, c| (c, r)]),
    ];
    for ((symmetry, maps), level) in cases.into_iter().zip(Level::ALL.into_iter().cycle()) {
        let mut request = request(Some(level), Clues::Few);
        request.symmetry = Some(symmetry);
        for made in make(&square(7), &request, 3) {
            let places = clue_places(&made.puzzle);
            assert!(places.contains(&false));
            for (cell, map) in (0..49).flat_map(|cell| maps.iter().map(move |map| (cell, map))) {
                let (row, col) = map(cell / 7, cell % 7);
                assert_eq!(places[cell], places[7 * row + col], "{symmetry}");
            }
        }
    }
}

#[test]
fn a_snowflake_takes_six_fold_symmetry_and_a_square_does_not() {
    let board = "snowflake".parse::<Tiling>().unwrap().board(9, 9).unwrap();
    let mut request = Request::default();
    request.symmetry = Some(Symmetry::Rot60);
    let puzzle = make(&board, &request, 1).remove(0).puzzle;
    let clued = board.faces().filter(|&face| puzzle.clue(face) != Clue::Blank);
    let centre = |face| {
        let points = board.corners(face).iter().map(|&dot| board.point(dot));
        let sides = points.len() as f64;
        points.fold((0.0, 0.0), |(x, y), point| (x + point.x / sides, y + point.y / sides))
    };
    let centres: Vec<_> = clued.map(centre).collect();
    let (sin, cos) = std::f64::consts::FRAC_PI_3.sin_cos();
    for (x, y) in &centres {
        let turned = (x * cos - y * sin, x * sin + y * cos);
        assert!(centres.iter().any(|(x, y)| (x - turned.0).hypot(y - turned.1) < 0.01));
    }
    let refusal = try_to_make(&Board::square(4, 5).unwrap(), &request).unwrap_err().to_string();
    assert!(refusal.ends_with("none, rot180, left-right, top-bottom, mirrors"), "{refusal}");
}

#[test]
fn no_clue_of_a_minimal_puzzle_can_go() {
    for board in [square(6), "cairo".parse::<Tiling>().unwrap().board(6, 6).unwrap()] {
        for level in Level::ALL.map(Some).into_iter().chain([None]) {
            for Generated { puzzle, .. } in make(&board, &request(level, Clues::Minimal), 2) {
                for face in board.faces().filter(|&face| puzzle.clue(face) != Clue::Blank) {
                    let mut thinner = puzzle.clone();
                    thinner.set_clue(face, Clue::Blank).unwrap();
                    let is_harder = |level| grade(&thinner).unwrap().level() > level;
                    assert!(sat::solutions(&thinner, 2).len() == 2 || level.is_some_and(is_harder));
                }
            }
        }
    }
}

#[test]
fn clues_stand_everywhere_or_on_a_pattern() {
    for level in [Level::Easy, Level::Medium] {
        for made in make(&square(7), &request(Some(level), Clues::All), 2) {
            assert_eq!(clue_places(&made.puzzle), [true; 49]);
        }
    }
    let pattern = marks(&["##..##", "#.##.#", ".#..#.", ".#..#.", "#.##.#", "##..##"]);
    for level in Level::ALL.map(Some).into_iter().chain([None]) {
        for made in make(&square(6), &request(level, Clues::Pattern(pattern.clone())), 2) {
            assert_eq!(clue_places(&made.puzzle), pattern);
        }
    }
}

fn draft(rows: &[&str]) -> Clues {
    let clue = |cell| match cell {
        b'.' => Clue::Blank,
        b'#' => Clue::Unknown,
        digit => Clue::Count(digit - b'0'),
    };
    Clues::Draft(rows.concat().bytes().map(clue).collect())
}

fn assert_follows(puzzle: &Puzzle, draft: &Clues) {
    let Clues::Draft(wanted) = draft else { panic!("{draft:?} is no draft") };
    let follows = |(made, wanted): (&Clue, &Clue)| match wanted {
        Clue::Unknown => made.count().is_some(),
        _ => made == wanted,
    };
    assert!(puzzle.clues().iter().zip(wanted).all(follows), "{puzzle:?}");
}

#[test]
fn a_draft_keeps_its_digits_at_every_level() {
    let date = draft(&[
        "#.#.##.#", ".#.#..#.", "20231231", "#..##..#", "#..##..#", "########", ".#..#.#.",
        "#.##.#.#",
    ]);
    for level in Level::ALL {
        for made in make(&square(8), &request(Some(level), date.clone()), 1) {
            assert_follows(&made.puzzle, &date);
        }
    }
}

#[test]
fn a_draft_that_has_a_puzzle_is_completed_on_any_tiling() {
    for (tiling, place) in Tiling::all().zip(0..) {
        let board = tiling.board(6, 6).unwrap();
        let model = make(&board, &request(Some(Level::Easy), Clues::Few), 1).remove(0).puzzle;
        let loosen = |(face, &clue): (usize, &Clue)| match clue {
            Clue::Count(_) if face % (2 + place % 3) > 0 => Clue::Unknown,
            _ => clue,
        };
        let clues = Clues::Draft(model.clues().iter().enumerate().map(loosen).collect());
        assert_follows(&make(&board, &request(None, clues.clone()), 1)[0].puzzle, &clues);
    }
}

#[test]
fn an_impossible_draft_is_refused_with_the_cause() {
    use GenerateError as E;
    let face = FaceId::new;
    let refusal = |rows: &[&str]| try_to_make(&square(3), &request(None, draft(rows))).unwrap_err();
    let faces = vec![face(0), face(1)];
    assert_eq!(refusal(&["30#", "###", "##2"]), E::ConflictingDigits { faces });
    assert_eq!(refusal(&["###", "#5#", "###"]), E::DigitTooLarge { face: face(4) });
    assert_eq!(refusal(&["2..", "...", "..."]), E::AmbiguousDigits);

    let mut both = request(None, draft(&["3#3", "###", "#3#"]));
    both.picture = Some(marks(&["#.#", "###", ".#."]));
    assert_follows(&make(&square(3), &both, 1)[0].puzzle, &both.clues);
    both.clues = draft(&["3#3", "#2#", "#3#"]);
    assert_eq!(try_to_make(&square(3), &both), Err(E::PictureBreaksDigit { face: face(4) }));
}

#[test]
fn the_loop_goes_round_a_picture() {
    let picture =
        marks(&["#...#..", "#####..", "#.###.#", "..###.#", ".####.#", ".#.####", ".#..#.."]);
    for level in Level::ALL {
        let mut request = request(Some(level), Clues::Few);
        request.picture = Some(picture.clone());
        for made in make(&square(7), &request, 2) {
            assert_eq!(made.solution.inside(&square(7)), picture);
            assert!(meets_clues(&made.puzzle, made.solution.edges()));
        }
    }
}

#[test]
fn a_puzzle_needs_the_technique_asked_for() {
    for name in ["diagonal-threes", "corridor", "line-into-one", "pocket", "case-analysis"] {
        let technique: Technique = name.parse().unwrap();
        let mut request = Request::default();
        request.technique = Some(technique);
        for made in make(&square(7), &request, 2) {
            assert!(grade(&made.puzzle).unwrap().techniques().any(|(used, _)| used == technique));
            assert_eq!(made.level, technique.level());
        }
    }
}

#[test]
#[ignore = "takes minutes"]
fn the_search_for_any_technique_ends_within_its_steps() {
    for &technique in
        Technique::ALL.iter().filter(|it| it.can_be_practised() && it.variants().is_empty())
    {
        let mut request = Request::default();
        request.technique = Some(technique);
        let steps = std::cell::Cell::new(0);
        let stop = || steps.replace(steps.get() + 1) > 700_000;
        let made = Generator::new(square(25), &request).unwrap().generate(1, 1, &stop);
        assert!(matches!(made, Ok(_) | Err(GenerateError::NotFound)), "{technique}");
    }
}

#[test]
fn a_request_that_cannot_be_met_is_refused() {
    use GenerateError as E;
    let refusal = |side, request: &Request| try_to_make(&square(side), request).unwrap_err();
    assert_eq!(refusal(1, &request(Some(Level::Medium), Clues::Few)), E::NotFound);
    assert_eq!(refusal(2, &request(Some(Level::Expert), Clues::Few)), E::NotFound);
    assert_eq!(refusal(2, &request(None, Clues::Pattern(vec![false; 4]))), E::NotFound);
    let mut lopsided = request(None, Clues::Pattern(marks(&["##", "#."])));
    assert_eq!(refusal(3, &lopsided), E::WrongLength { entries: 4, faces: 9 });
    lopsided.symmetry = Some(Symmetry::Rot180);
    assert_eq!(refusal(2, &lopsided), E::PatternNotSymmetric(Symmetry::Rot180));
    let mut torn = request(Some(Level::Easy), Clues::Few);
    torn.technique = Some(Technique::Pocket);
    assert_eq!(refusal(5, &torn), E::TechniqueAboveLevel(Technique::Pocket, Level::Easy));
    torn.technique = Some(Technique::Search);
    assert_eq!(refusal(5, &torn), E::NotATechnique(Technique::Search));

    let picture = |rows: &[&str]| {
        let mut request = Request::default();
        request.picture = Some(marks(rows));
        refusal(rows.len(), &request)
    };
    assert_eq!(picture(&["..", ".."]), E::EmptyPicture);
    assert_eq!(picture(&["#.", ".#"]), E::PinchedPicture { near: FaceId::new(0) });
    assert_eq!(picture(&["#..", "...", "..#"]), E::SplitPicture { near: FaceId::new(8) });
    assert!(matches!(picture(&["###", "#.#", "###"]), E::SplitPicture { .. }));
    assert_eq!(picture(&["##", "#."]), E::AmbiguousPicture);
}

/// Whether the places of the clues have a symmetry of the board.
fn is_symmetric(puzzle: &Puzzle) -> bool {
    let places = clue_places(puzzle);
    let is_even =
        |orbit: &Vec<FaceId>| orbit.iter().all(|it| places[it.index()] == places[orbit[0].index()]);
    let mut all = Symmetry::ALL[1..].iter().filter_map(|it| it.partners(puzzle.board()));
    all.any(|orbits| orbits.iter().all(is_even))
}

#[test]
fn crafted_puzzles_each_have_a_design() {
    let made = make(&square(10), &Request::default(), 40);
    let clues = |digit: fn(u8) -> bool| -> BTreeSet<_> {
        let count = |it: &Generated| {
            it.puzzle.clues().iter().filter(|it| it.count().is_some_and(digit)).count()
        };
        made.iter().map(count).collect()
    };
    assert!(made.iter().filter(|it| is_symmetric(&it.puzzle)).count() >= 24);
    assert_eq!(BTreeSet::from_iter(made.iter().map(|it| clue_places(&it.puzzle))).len(), 40);
    assert!(clues(|_| true).len() >= 8 && clues(|digit| digit == 0).len() >= 7);

    let snowflake = "snowflake".parse::<Tiling>().unwrap().board(9, 9).unwrap();
    assert!(make(&snowflake, &Request::default(), 4).iter().any(|it| is_symmetric(&it.puzzle)));
}

#[test]
fn other_requests_imply_no_symmetry() {
    let mut none = Request::default();
    none.symmetry = Some(Symmetry::None);
    for request in [none, scattered(Level::Medium), request(None, Clues::Minimal)] {
        assert!(!make(&square(8), &request, 5).iter().any(|it| is_symmetric(&it.puzzle)));
    }
}

#[test]
fn the_suppositions_of_an_expert_puzzle_are_short() {
    for request in [request(Some(Level::Expert), Clues::Few), scattered(Level::Expert)] {
        for made in make(&square(9), &request, 5) {
            for step in Explainer::new().explain(&made.puzzle).unwrap().steps() {
                let within = step.cases().iter().flat_map(|case| case.steps());
                assert!(within.clone().count() <= 10 && step.technique() != Technique::Search);
                assert!(within.map(Step::cases).all(<[_]>::is_empty));
            }
        }
    }
}

#[test]
fn scores_spread_over_each_level() {
    for level in Level::ALL {
        let made = make(&square(8), &request(Some(level), Clues::Few), 24);
        let mut scores: Vec<_> = made.iter().map(|it| grade(&it.puzzle).unwrap().score()).collect();
        scores.sort_by(f64::total_cmp);
        assert!(scores[23] - scores[0] > 0.4, "{scores:?}");
    }
}

#[test]
fn a_score_lies_in_the_range_asked_for() {
    let ranges = [(1.0, 1.1), (1.7, 1.8), (2.6, 2.8), (3.33, 3.37), (4.2, 4.4), (1.95, 2.3)];
    for ((least, most), &look) in ranges.into_iter().zip(Look::ALL.iter().cycle()) {
        let mut request = Request::default();
        (request.score, request.look) = (format!("{least}..{most}").parse().ok(), look);
        for made in make(&square(8), &request, 2) {
            assert!((least..=most).contains(&grade(&made.puzzle).unwrap().score()));
        }
    }
    let (mut torn, scores) = (request(Some(Level::Easy), Clues::Few), "2..3".parse().unwrap());
    torn.score = Some(scores);
    assert_eq!(
        try_to_make(&square(8), &torn),
        Err(GenerateError::ScoreOutsideLevel(scores, Level::Easy))
    );
}

#[test]
fn a_solve_opens_with_the_technique_asked_for() {
    for name in ["diagonal-threes", "line-into-three", "inside-outside", "bottleneck"] {
        let mut request = Request::default();
        request.opening = name.parse().ok();
        let explanation =
            Explainer::new().explain(&make(&square(7), &request, 1)[0].puzzle).unwrap();
        let used = explanation.steps().iter().map(|step| step.technique().name());
        assert!(used.filter(|&used| used != "routine").take(3).any(|used| used == name), "{name}");
    }
}
