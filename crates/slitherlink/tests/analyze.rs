//! Every claim of an analysis, checked by the SAT oracle or brute force.

use std::cell::Cell;

use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::{count_checked, sat};
use takegaki_slitherlink::analyze::{Analysis, analyze};
use takegaki_slitherlink::explain::Level;
use takegaki_slitherlink::generate::{Generator, Request};
use takegaki_slitherlink::{
    Board, Clue, EdgeId, FaceId, Mark, Position, Puzzle, Stopped, Tiling, Verdict, solve,
};

fn without(puzzle: &Puzzle, faces: impl IntoIterator<Item = FaceId>) -> Puzzle {
    let mut draft = puzzle.clone();
    faces.into_iter().for_each(|face| draft.set_clue(face, Clue::Blank).unwrap());
    draft
}

fn mended(draft: &Puzzle, found: &Analysis) -> Puzzle {
    let mut mended = draft.clone();
    for &(face, lines) in found.suggested_clues() {
        assert_eq!(draft.clue(face).count(), None);
        mended.set_clue(face, Clue::Count(lines)).unwrap();
    }
    mended
}

fn mark_in(lines: &[EdgeId], edge: EdgeId) -> Mark {
    if lines.contains(&edge) { Mark::Line } else { Mark::Cross }
}

fn forced_by_oracle(puzzle: &Puzzle) -> Position {
    let Some(first) = sat::solutions(puzzle, 1).pop() else { return Position::default() };
    let mut forced: Position = puzzle.board().edges().map(|e| (e, mark_in(&first, e))).collect();
    for edge in puzzle.board().edges() {
        let Some(mark) = forced.mark(edge) else { continue };
        let opposite = if mark == Mark::Line { Mark::Cross } else { Mark::Line };
        for other in sat::solutions_from(puzzle, &Position::from_iter([(edge, opposite)]), 1) {
            forced = forced.marks().filter(|&(edge, mark)| mark_in(&other, edge) == mark).collect();
        }
    }
    forced
}

/// Whether some solution is the only one with its number of lines round every face.
fn can_be_made_unique(puzzle: &Puzzle) -> bool {
    let board = puzzle.board();
    let all = sat::solutions(puzzle, 1000);
    assert!(all.len() < 1000, "there are too many solutions to compare");
    let round =
        |lines: &[EdgeId], face| board.sides(face).iter().filter(|e| lines.contains(e)).count();
    let mut clues: Vec<Vec<_>> =
        all.iter().map(|lines| board.faces().map(|f| round(lines, f)).collect()).collect();
    clues.sort();
    clues.chunk_by(|a, b| a == b).any(|twins| twins.len() == 1)
}

/// Returns the number of solutions, up to 2.
fn check(draft: &Puzzle, case: &str) -> usize {
    let found = analyze(draft, &|| false).unwrap();
    let count = |puzzle: &Puzzle| sat::solutions(puzzle, 2).len();
    let clued = draft.board().faces().filter(|&face| draft.clue(face).count().is_some());
    assert_eq!(count_checked(draft, found.verdict()), Some(count(draft)), "{case}");
    assert_eq!(*found.forced(), forced_by_oracle(draft), "{case}");
    assert_eq!(found.grade().is_some(), count(draft) == 1, "{case}");
    match found.verdict() {
        Verdict::Unique(_) => {
            let spare: Vec<_> = clued.filter(|&face| count(&without(draft, [face])) == 1).collect();
            assert_eq!(found.spare_clues(), spare, "{case}");
        }
        Verdict::Multiple(..) if found.suggested_clues().is_empty() => {
            assert!(!can_be_made_unique(draft), "{case}");
        }
        Verdict::Multiple(..) => assert_eq!(count(&mended(draft, &found)), 1, "{case}"),
        Verdict::None => {
            let core = without(draft, clued.filter(|face| !found.conflict().contains(face)));
            assert_eq!(count(&core), 0, "{case}");
            for &face in found.conflict() {
                assert_eq!(sat::solutions(&without(&core, [face]), 1).len(), 1, "{case}");
            }
        }
    }
    count(draft)
}

fn check_drafts(board: &Board, name: &str, drafts: usize, verdicts: &mut [usize; 3]) {
    let mut drafter = Drafter::new(5);
    for number in 0..drafts {
        verdicts[check(&drafter.any_draft(board), &format!("{name}, draft {number}"))] += 1;
    }
}

#[test]
fn small_drafts_of_every_tiling_are_analysed_rightly() {
    let mut verdicts = [0; 3];
    for tiling in Tiling::all() {
        check_drafts(&tiling.board(4, 3).unwrap(), tiling.name(), 8, &mut verdicts);
    }
    let holed = Board::square_with_holes(4, 4, |row, col| (row, col) != (1, 1)).unwrap();
    check_drafts(&holed, "holed", 30, &mut verdicts);
    for side in 1..=3 {
        check_drafts(&Board::square(side, side).unwrap(), "tiny", 40, &mut verdicts);
    }
    assert!(verdicts.iter().all(|&drafts| drafts > 20), "{verdicts:?}");
}

/// On a strip, the search meets so many solutions at once that it pauses to hand them over.
#[test]
fn strips_are_analysed_rightly() {
    for clue in [Clue::Blank, Clue::Count(0), Clue::Count(2), Clue::Count(3)] {
        let mut strip = Puzzle::blank(Board::square(1, 170).unwrap());
        strip.set_clue(strip.board().faces().nth(80).unwrap(), clue).unwrap();
        check(&strip, &format!("{clue:?}"));
    }
}

#[test]
fn larger_drafts_are_analysed_rightly() {
    let mut verdicts = [0; 3];
    check_drafts(&Board::square(8, 8).unwrap(), "square", 30, &mut verdicts);
    let hexagonal = "hexagonal".parse::<Tiling>().unwrap().board(6, 6).unwrap();
    check_drafts(&hexagonal, "hexagonal", 8, &mut verdicts);
    assert!(verdicts.iter().all(|&drafts| drafts > 2), "{verdicts:?}");
}

#[test]
#[ignore = "takes minutes"]
fn many_drafts_are_analysed_rightly() {
    // On larger boards, the oracle can take hours over one loose draft.
    for tiling in Tiling::all() {
        check_drafts(&tiling.board(5, 5).unwrap(), tiling.name(), 12, &mut [0; 3]);
    }
}

/// These need so many clues that only the techniques thin them.
#[test]
fn suggestions_make_large_loose_drafts_unique() {
    for (tiling, side) in [("square", 26), ("hexagonal", 30), ("triangular", 32)] {
        let (board, mut drafter) =
            (tiling.parse::<Tiling>().unwrap().board(side, side).unwrap(), Drafter::new(7));
        let full = drafter.fully_clued(&board);
        let draft = drafter.keep_percent(&full, 10);
        let found = analyze(&draft, &|| false).unwrap();
        let added = found.suggested_clues().len();
        assert!(200 < added && added < board.face_count() * 2 / 3, "{tiling}: {added}");
        assert_eq!(sat::solutions(&mended(&draft, &found), 2).len(), 1, "{tiling}");
    }
}

#[test]
fn twin_solutions_get_no_suggestion() {
    let triakis = "triakis".parse::<Tiling>().unwrap().board(5, 5).unwrap();
    let mut drafter = Drafter::new(5);
    let all_twins = std::iter::repeat_with(|| drafter.any_draft(&triakis)).nth(6).unwrap();
    assert_eq!(check(&all_twins, "triakis"), 2);
    assert_eq!(analyze(&all_twins, &|| false).unwrap().suggested_clues(), []);

    let clues = [2, 3, 3, 2].map(Clue::Count).to_vec();
    let twins = Puzzle::new(Board::square(2, 2).unwrap(), clues).unwrap();
    assert_eq!(check(&twins, "twins"), 2);
}

/// A question that runs over its own budget must not be taken for the caller's stop, or the reverse.
#[test]
fn a_stop_at_any_time_gives_no_answer_or_the_same() {
    let (board, mut drafter) = (Board::square(7, 7).unwrap(), Drafter::new(6));
    for _ in 0..6 {
        let (draft, polls) = (drafter.any_draft(&board), Cell::new(0));
        let whole = analyze(&draft, &|| polls.replace(polls.get() + 1) == usize::MAX);
        for tenth in 0..10 {
            let left = Cell::new(polls.get() * tenth / 10);
            let stopped = analyze(&draft, &|| left.replace(left.get().saturating_sub(1)) == 0);
            assert!(stopped == Err(Stopped) || (tenth > 0 && stopped == whole));
        }
    }
}

/// Checks the spare clues of a generated puzzle, in which every `step`th face is given a clue.
/// Returns whether some clues are spare and some are not.
fn check_spare_clues(tiling: Tiling, side: usize, level: Level, step: usize, seed: u64) -> bool {
    let case = format!("{tiling}, {level}, seed {seed}");
    let mut request = Request::default();
    request.level = Some(level);
    let mut generator = Generator::new(tiling.board(side, side).unwrap(), &request).unwrap();
    let made = generator.generate(seed, 1, &|| false).unwrap();
    // The generator thins an expert puzzle by the test that is being checked.
    assert_eq!(solve(&made.puzzle), Verdict::Unique(made.solution.clone()), "{case}");
    let (board, mut puzzle) = (made.puzzle.board(), made.puzzle.clone());
    for face in board.faces().step_by(step) {
        let lines = board.sides(face).iter().filter(|&&side| made.solution.contains(side));
        puzzle.set_clue(face, Clue::Count(lines.count() as u8)).unwrap();
    }
    let clued = board.faces().filter(|&face| puzzle.clue(face).count().is_some());
    let (spare, needed): (Vec<_>, Vec<_>) =
        clued.partition(|&face| matches!(solve(&without(&puzzle, [face])), Verdict::Unique(_)));
    assert_eq!(analyze(&puzzle, &|| false).unwrap().spare_clues(), spare, "{case}");
    !spare.is_empty() && !needed.is_empty()
}

/// Boards large enough for windows, and clues few enough that the proofs reach far.
#[test]
fn spare_clues_of_expert_puzzles_are_those_that_plain_solving_finds() {
    for (tiling, side) in [("square", 18), ("hexagonal", 10), ("cairo", 12)] {
        assert!(check_spare_clues(tiling.parse().unwrap(), side, Level::Expert, 40, 1));
    }
}

/// Here a lost clue leaves a small gap, which is searched alone.
#[test]
fn spare_clues_of_easier_puzzles_are_those_that_plain_solving_finds() {
    for (tiling, seed) in Tiling::all().zip(0..) {
        assert!(check_spare_clues(tiling, 8, Level::ALL[seed as usize % 3], 15, seed));
    }
    for (level, seed) in Level::ALL[..3].repeat(3).into_iter().zip(0..) {
        assert!(check_spare_clues(Tiling::SQUARE, 16, level, 30, seed));
    }
}

#[test]
#[ignore = "takes minutes"]
fn spare_clues_of_many_puzzles_are_those_that_plain_solving_finds() {
    for tiling in Tiling::all() {
        let is_mixed =
            |&seed: &u64| check_spare_clues(tiling, 10, Level::ALL[seed as usize % 3], 20, seed);
        assert!((0..24).filter(is_mixed).count() > 20, "{tiling}");
    }
}

#[test]
fn a_large_draft_is_asked_whether_to_stop_for_each_clue_that_is_suggested() {
    let (mut drafter, polls) = (Drafter::new(7), Cell::new(0));
    let full = drafter.fully_clued(&Board::square(30, 30).unwrap());
    let draft = drafter.keep_percent(&full, 5);
    let found = analyze(&draft, &|| polls.replace(polls.get() + 1) == usize::MAX).unwrap();
    let suggested = found.suggested_clues().len();
    assert!(suggested > 200 && polls.get() > suggested, "{suggested}, {}", polls.get());
}
