//! Completed themes, held against the SAT oracle.

use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::sat;
use takegaki_slitherlink::analyze::analyze;
use takegaki_slitherlink::explain::Level;
use takegaki_slitherlink::generate::{
    Clues, GenerateError, Generated, Generator, Request, Symmetry,
};
use takegaki_slitherlink::{Board, Clue, EdgeId, FaceId, Mark, Position, Puzzle, Tiling};

const HEART: &str = ".......... .###..###. ########## ########## ########## \
                     .########. ..######.. ...####... ....##.... ..........";
const HOLLOW_HEART: &str = ".###..###. ##.####.## #...##...# #........# ##......## \
                            .##....##. ..##..##.. ...####... ....##.... ..........";
const YEAR: &str = "........ ........ ..2023.. ........ ........ .#...... ........ ........";

fn cells(rows: &str) -> Vec<Clue> {
    let clue = |cell| match cell {
        b'.' => Clue::Blank,
        b'#' => Clue::Unknown,
        digit => Clue::Count(digit - b'0'),
    };
    rows.bytes().filter(|&cell| cell != b' ').map(clue).collect()
}

fn square(side: usize) -> Board {
    Board::square(side, side).unwrap()
}

fn request(clues: Clues) -> Request {
    let mut request = Request::default();
    request.clues = clues;
    request
}

fn try_to_make(board: &Board, request: &Request, seed: u64) -> Result<Generated, GenerateError> {
    Generator::new(board.clone(), request)?.generate(seed, 1, &|| false)
}

/// A puzzle that is checked to be unique, and to keep all that was fixed.
fn make(board: &Board, request: &Request, seed: u64) -> Generated {
    let made = try_to_make(board, request, seed).unwrap_or_else(|it| panic!("{it}: {request:?}"));
    assert_eq!(sat::solutions(&made.puzzle, 2), [made.solution.edges()]);
    if let Clues::Draft(wanted) | Clues::Theme(wanted) = &request.clues {
        for (&clue, &wanted) in made.puzzle.clues().iter().zip(wanted) {
            match wanted {
                Clue::Unknown => assert!(clue.count().is_some()),
                Clue::Blank if matches!(request.clues, Clues::Theme(_)) => {}
                _ => assert_eq!(clue, wanted),
            }
        }
    }
    for (edge, mark) in request.marks.marks() {
        assert_eq!(made.solution.contains(edge), mark == Mark::Line);
    }
    made
}

fn clue_count(puzzle: &Puzzle) -> usize {
    puzzle.clues().iter().filter_map(|clue| clue.count()).count()
}

#[test]
fn a_shape_with_empty_corners_gets_a_long_loop() {
    for (heart, seed) in [HEART, HOLLOW_HEART].into_iter().flat_map(|it| [(it, 1), (it, 2)]) {
        let made = make(&square(10), &request(Clues::Draft(cells(heart))), seed);
        assert!(made.solution.edges().len() >= 40, "{made:?}");
    }
}

#[test]
fn a_theme_gets_other_clues_only_if_it_needs_them() {
    let made = make(&square(10), &request(Clues::Theme(cells(HEART))), 1);
    assert_eq!(clue_count(&made.puzzle), HEART.matches('#').count());
    for level in Level::ALL {
        let mut year = request(Clues::Theme(cells(YEAR)));
        (year.level, year.symmetry) = (Some(level), Some(Symmetry::Rot180));
        let made = make(&square(8), &year, 1);
        let places: Vec<_> = made.puzzle.clues().iter().map(|it| it.count().is_some()).collect();
        assert!(places.iter().eq(places.iter().rev()) && clue_count(&made.puzzle) <= 36);
        assert_eq!(made.level, level);
    }
}

#[test]
fn a_sparse_theme_gets_a_long_loop() {
    let theme =
        request(Clues::Theme(cells("....... ....... ....... ..00... ....... ....... .......")));
    for seed in 0..8 {
        assert!(make(&square(7), &theme, seed).solution.edges().len() >= 28, "seed {seed}");
    }
}

#[test]
fn a_part_of_the_loop_is_kept_on_any_tiling() {
    for (tiling, seed) in Tiling::all().zip(0..) {
        let (board, mut drafter) = (tiling.board(5, 5).unwrap(), Drafter::new(seed));
        let model = make(&board, &Request::default(), seed);
        let loosen = |&clue| match clue {
            Clue::Count(_) if drafter.below(3) > 0 => Clue::Unknown,
            _ => clue,
        };
        let clues = model.puzzle.clues().iter().map(loosen).collect();
        let mut theme = request([Clues::Draft, Clues::Theme][seed as usize % 2](clues));
        let mark = |edge| if model.solution.contains(edge) { Mark::Line } else { Mark::Cross };
        let edges = board.edges().filter(|_| drafter.below(6) == 0);
        theme.marks = edges.map(|edge| (edge, mark(edge))).collect();
        make(&board, &theme, seed);
    }
}

#[test]
fn marks_that_no_loop_keeps_are_refused() {
    let board = square(3);
    let mut theme = request(Clues::Theme(cells("0.. ... ..#")));
    for edge in [board.sides(FaceId::new(0))[0], EdgeId::new(board.edge_count())] {
        theme.marks = Position::from_iter([(edge, Mark::Line)]);
        assert_eq!(try_to_make(&board, &theme, 1), Err(GenerateError::ConflictingMarks));
    }
}

#[test]
fn suggested_clues_go_on_the_free_places_first() {
    let mut suggested = 0;
    for seed in 0..8 {
        let mut draft = make(&square(7), &Request::default(), seed).puzzle;
        let mut drafter = Drafter::new(seed);
        for face in square(7).faces() {
            if draft.clue(face) != Clue::Blank && drafter.below(2) == 0 {
                draft.set_clue(face, Clue::Unknown).unwrap();
            }
        }
        for &(face, count) in analyze(&draft, &|| false).unwrap().suggested_clues() {
            assert_eq!(draft.clue(face), Clue::Unknown, "seed {seed}");
            draft.set_clue(face, Clue::Count(count)).unwrap();
            suggested += 1;
        }
        assert_eq!(sat::solutions(&draft, 2).len(), 1);
    }
    assert!(suggested > 16);

    // These places are too few, so no other clue may be one that they could have made needless.
    let draft = Puzzle::new(square(5), cells("#.#.. ..... .#... ..... ....#")).unwrap();
    let (analysis, mut full) = (analyze(&draft, &|| false).unwrap(), draft.clone());
    for &(face, count) in analysis.suggested_clues() {
        full.set_clue(face, Clue::Count(count)).unwrap();
    }
    let [solution] = &sat::solutions(&full, 2)[..] else { panic!("it is not unique") };
    let board = draft.board();
    for face in board.faces().filter(|&face| draft.clue(face) == Clue::Unknown) {
        let lines = board.sides(face).iter().filter(|side| solution.contains(side));
        full.set_clue(face, Clue::Count(lines.count() as u8)).unwrap();
    }
    for &(face, _) in analysis.suggested_clues() {
        let mut thinner = full.clone();
        thinner.set_clue(face, Clue::Blank).unwrap();
        assert!(draft.clue(face) == Clue::Unknown || sat::solutions(&thinner, 2).len() == 2);
    }
}
