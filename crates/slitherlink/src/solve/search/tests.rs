//! Parts of the search whose faults would seldom change a verdict.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use takegaki_oracle::drafts::Drafter;

use super::{Outcome, Problem, Search, Wanted, cut, luby};
use crate::check::{Judgement, check};
use crate::count::Counter;
use crate::{Board, Clue, EdgeId, Mark, Puzzle};

/// A seeded draft with this share of its clues.
fn draft(rows: usize, cols: usize, percent: usize, seed: u64) -> Puzzle {
    // The oracle is built on another copy of this crate, whose types are not ours.
    let mut drafter = Drafter::new(seed);
    let full = drafter.fully_clued(&takegaki_oracle::Board::square(rows, cols).unwrap());
    let draft = drafter.keep_percent(&full, percent);
    let clues = draft.clues().iter().map(|clue| clue.count().map_or(Clue::Blank, Clue::Count));
    Puzzle::new(Board::square(rows, cols).unwrap(), clues.collect()).unwrap()
}

fn load(puzzle: &Puzzle, given: &[(EdgeId, Mark)], with_colours: bool) -> Search {
    let (mut problem, mut search) = (Problem::default(), Search::default());
    problem.set_to_whole(puzzle, given.iter().copied());
    if with_colours {
        problem.add_colours(puzzle.board());
    }
    search.load(&problem, Wanted::OneLoop);
    search
}

/// Every solution, found in short runs, each of which must go on from the last.
fn list(search: &mut Search) -> BTreeSet<BTreeSet<u32>> {
    let mut found = BTreeSet::new();
    let mut note = |lines: &[u32]| {
        found.insert(lines.iter().copied().collect());
        ControlFlow::Continue(())
    };
    while search.run(5000, &|| false, &mut note).unwrap() == Outcome::Paused {}
    found
}

/// One wrong clause would lose some of these solutions, though it would seldom change a verdict.
#[test]
fn a_long_search_finds_as_many_solutions_as_the_counter() {
    let loose = (0..24).flat_map(|seed| [draft(6, 6, 25, seed), draft(3, 12, 30, seed)]);
    let mut longest = 0;
    for (number, puzzle) in loose.enumerate() {
        let count = Counter::new().count(&puzzle).unwrap();
        if count > 4000u32.into() {
            continue;
        }
        let mut search = load(&puzzle, &[], number % 3 == 0);
        let found = list(&mut search);
        assert_eq!(count, found.len().into(), "draft {number}");
        for lines in found.iter().step_by(50) {
            let marks = lines.iter().map(|&line| (EdgeId::new(line as usize), Mark::Line));
            assert_eq!(check(&puzzle, &marks.collect()).judgement(), Judgement::Solved);
        }
        longest = longest.max(search.conflicts);
    }
    assert!(longest > super::FIRST_CLAUSE_LIMIT as u64, "clauses are forgotten: {longest}");
}

/// The thorough search takes these marks on trust.
#[test]
fn proven_marks_hold_in_every_solution_still_to_come() {
    let mut proven = 0;
    for seed in 0..20 {
        let puzzle = draft(5, 5, 40, seed);
        let (mut left, mut search) =
            (list(&mut load(&puzzle, &[], false)), load(&puzzle, &[], false));
        loop {
            let outcome = search.run(50, &|| false, &mut |lines| {
                left.remove(&lines.iter().copied().collect());
                ControlFlow::Continue(())
            });
            if outcome != Ok(Outcome::Paused) {
                break;
            }
            for edge in 0..puzzle.board().edge_count() {
                let Some(mark) = search.proven_mark(edge) else { continue };
                let agrees =
                    |lines: &BTreeSet<u32>| lines.contains(&(edge as u32)) == (mark == Mark::Line);
                assert!(left.iter().all(agrees), "seed {seed}, edge {edge}");
                proven += 1;
            }
        }
    }
    assert!(proven > 100, "{proven}");
}

/// What the search knows of an edge before it has chosen anything.
fn at_once(mut search: Search, edge: EdgeId) -> Option<Mark> {
    search.propagate().unwrap();
    search.proven_mark(edge.index())
}

#[test]
fn colours_see_that_lines_cross_the_board_in_pairs() {
    let puzzle = Puzzle::blank(Board::square(6, 6).unwrap());
    let across = |row| puzzle.board().grid().unwrap().across(row, 3);
    let mark = |row| (across(row), if row == 1 { Mark::Line } else { Mark::Cross });
    let given = [0, 1, 2, 3, 5, 6].map(mark);
    assert_eq!(at_once(load(&puzzle, &given, true), across(4)), Some(Mark::Line));
    assert_eq!(at_once(load(&puzzle, &given, false), across(4)), None);

    let lone_line = [0, 1, 2, 3, 4, 5, 6].map(mark);
    assert!(load(&puzzle, &lone_line, true).propagate().is_err());
    assert!(load(&puzzle, &lone_line, false).propagate().is_ok());
}

#[test]
fn a_path_is_kept_from_closing() {
    let puzzle = Puzzle::blank(Board::square(3, 3).unwrap());
    let sides = puzzle.board().sides(crate::FaceId::new(4));
    let given: Vec<_> = sides[1..].iter().map(|&side| (side, Mark::Line)).collect();
    assert_eq!(at_once(load(&puzzle, &given, false), sides[0]), Some(Mark::Cross));
}

#[test]
fn no_solution_has_all_the_marks_of_a_wall() {
    let mut walls = 0;
    for seed in 0..30 {
        let (puzzle, mut drafter) = (draft(2, 7, 10 + seed as usize * 2, seed), Drafter::new(seed));
        let (board, solutions) = (puzzle.board(), list(&mut load(&puzzle, &[], false)));
        for col in (0..7).cycle().take(35) {
            let cut = (0..3).map(|row| (board.grid().unwrap().across(row, col), Mark::Cross));
            let stray = EdgeId::new(drafter.below(board.edge_count()));
            let mut given: Vec<_> = cut.filter(|&(edge, _)| edge != stray).collect();
            given.push((stray, [Mark::Line, Mark::Cross][drafter.below(2)]));
            let search = load(&puzzle, &given, false);
            let Some(wall) = cut::find_wall(&search.rules, &search.trail) else { continue };
            assert!(wall.iter().all(|&lit| search.trail.holds(lit)), "seed {seed}");
            let is_kept = |lines: &BTreeSet<u32>| {
                wall.iter().all(|&lit| lines.contains(&lit.var()) == lit.value())
            };
            assert!(!solutions.iter().any(is_kept), "seed {seed}, column {col}");
            walls += 1;
        }
    }
    assert!(walls > 100, "{walls}");
}

#[test]
fn restarts_follow_the_luby_sequence() {
    assert!((1..16).map(luby).eq([1, 1, 2, 1, 1, 2, 4, 1, 1, 2, 1, 1, 2, 4, 8]));
}
