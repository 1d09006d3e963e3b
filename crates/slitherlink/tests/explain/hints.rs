//! Hints from a player's position.

use takegaki_oracle::brute_force::all_loops;
use takegaki_oracle::drafts::{Drafter, clued_by};
use takegaki_oracle::meets_clues;
use takegaki_slitherlink::explain::{Explainer, Hint, Place, Technique, Words};
use takegaki_slitherlink::{Board, Clue, FaceId, Mark, Position, Puzzle, Solver, Verdict, solve};

use crate::checker::Checker;
use crate::{boards, explain, minimal, position_after, square, tiling};

fn hint(puzzle: &Puzzle, position: &Position) -> Hint {
    Explainer::new().hint(puzzle, position, None).unwrap().1
}

#[test]
fn hints_lead_from_any_right_position_to_the_end() {
    for (board, seed) in [boards(4), vec![tiling("square", 6, 6); 6]].concat().iter().zip(0..) {
        let mut drafter = Drafter::new(seed);
        let puzzle = minimal(&mut drafter, board);
        let whole = position_after(explain(&puzzle).steps());
        let mut position: Position = whole.marks().filter(|_| drafter.below(8) == 0).collect();
        let mut checker = Checker::new(&puzzle);
        while let Hint::Step(step) = hint(&puzzle, &position) {
            checker.check(position.marks(), std::slice::from_ref(&step)).unwrap();
            assert!(
                step.marks().next().is_some()
                    && step.marks().all(|(edge, _)| position.mark(edge).is_none())
            );
            step.marks().for_each(|(edge, mark)| position.set(edge, Some(mark)));
            assert!(
                Words::new(&puzzle).hint(&Hint::Step(step)).iter().all(|text| text.ends_with('.'))
            );
        }
        assert!(position.lines().eq(whole.lines()), "seed {seed}");
        let is_unique = matches!(solve(&puzzle), Verdict::Unique(_));
        assert_eq!(
            hint(&puzzle, &position),
            if is_unique { Hint::Solved } else { Hint::NothingForced }
        );
    }
}

#[test]
fn with_several_solutions_hints_give_just_what_the_marks_force() {
    let board = tiling("square", 4, 4);
    let loops = all_loops(&board);
    for seed in 0..150 {
        let mut drafter = Drafter::new(seed);
        let drawn = &loops[drafter.below(loops.len())];
        let puzzle = drafter.keep(&clued_by(&board, drawn), 3);
        let mark = |edge| (edge, if drawn.contains(&edge) { Mark::Line } else { Mark::Cross });
        let mut position: Position =
            board.edges().filter(|_| drafter.below(4) == 0).map(mark).collect();
        let keeps = |lines: &[_], (edge, mark)| lines.contains(&edge) == (mark == Mark::Line);
        let left = loops.iter().filter(|lines| position.marks().all(|mark| keeps(lines, mark)));
        let left: Vec<_> = left.filter(|lines| meets_clues(&puzzle, lines)).collect();
        let forced =
            board.edges().map(mark).filter(|&mark| left.iter().all(|lines| keeps(lines, mark)));
        let forced: Position = forced.collect();
        while let Hint::Step(step) = hint(&puzzle, &position) {
            step.marks().for_each(|(edge, mark)| position.set(edge, Some(mark)));
        }
        // Once the loop is drawn, no hint adds the last crosses.
        assert!(position.lines().eq(forced.lines()), "seed {seed}");
        assert!(left.len() == 1 || position == forced, "seed {seed}");
    }
}

#[test]
fn a_mistake_comes_before_any_step() {
    let puzzle = square(&["3.0", "1.2", "..."]);
    let top = |face| puzzle.board().sides(FaceId::new(face))[0];
    let position = [(top(0), Mark::Line), (top(1), Mark::Line)].into_iter().collect();
    let hint = hint(&puzzle, &position);
    assert_eq!(hint, Hint::Mistakes(vec![(top(1), Mark::Line)]));
    assert_eq!(Words::new(&puzzle).hint(&hint)[2], "The line on the top side of r1c2 is wrong.");
}

#[test]
fn with_several_solutions_only_marks_that_none_has_are_mistakes() {
    let (board, mut drafter) = (tiling("square", 4, 4), Drafter::new(0));
    let mut met = [0, 0];
    for _ in 0..100 {
        let full = drafter.fully_clued(&board);
        let puzzle = drafter.keep(&full, 3);
        let mark = |edge| {
            [Some(Mark::Line), Some(Mark::Cross)]
                .get(drafter.below(16))
                .copied()
                .flatten()
                .map(|mark| (edge, mark))
        };
        let mut position: Position = board.edges().filter_map(mark).collect();
        let is_possible = |position: &Position| {
            Solver::new().find_loop(&puzzle, position, &|| false).unwrap().is_some()
        };
        let hint = hint(&puzzle, &position);
        assert_eq!(matches!(hint, Hint::Mistakes(_)), !is_possible(&position));
        met[usize::from(is_possible(&position))] += 1;
        if let Hint::Mistakes(marks) = hint {
            marks.iter().for_each(|&(edge, _)| position.set(edge, None));
            assert!(is_possible(&position));
        }
    }
    assert!(met[0] > 10 && met[1] > 10, "{met:?}");
}

#[test]
fn the_hint_is_the_easiest_step_and_near_the_last_move() {
    let puzzle = square(&[".......", ".1...1.", ".......", "...33.."]);
    let cells = [8, 12].map(FaceId::new);
    let lines = cells.map(|face| puzzle.board().sides(face)[0]);
    let position = lines.map(|edge| (edge, Mark::Line)).into_iter().collect();
    for (face, last) in cells.into_iter().zip(lines) {
        let (_, Hint::Step(step)) = Explainer::new().hint(&puzzle, &position, Some(last)).unwrap()
        else {
            panic!()
        };
        assert_eq!((step.technique(), step.focus()), (Technique::ClueMet, Place::Face(face)));
    }
}

#[test]
fn an_impossible_puzzle_gets_its_contradiction() {
    let puzzle = square(&["30.", "0..", "..."]);
    let Hint::Step(step) = hint(&puzzle, &Position::default()) else { panic!() };
    assert!(step.is_contradiction());
    Checker::new(&puzzle).check(std::iter::empty(), &[step]).unwrap();
}

#[test]
fn a_hint_does_not_lead_from_a_pair_of_cells_to_one_of_them() {
    let ring = Board::square_with_holes(3, 3, |row, col| (row, col) != (1, 1)).unwrap();
    let puzzle = Puzzle::new(ring, vec![Clue::Count(1); 8]).unwrap();
    let [place, ..] = Words::new(&puzzle).hint(&hint(&puzzle, &Position::default()));
    assert!(place.contains("Look at the 1s"), "{place}");
}

#[test]
fn a_hint_says_which_clue_stands_for_the_3_in_its_name() {
    for (board, clue, is_said) in
        [(tiling("hexagonal", 3, 3), 5, true), (tiling("square", 3, 3), 3, false)]
    {
        let rim = board.sides(board.outside());
        let corner =
            |&face: &FaceId| board.sides(face).iter().filter(|side| rim.contains(side)).count() > 1;
        let face = board.faces().find(corner).unwrap();
        let mut puzzle = Puzzle::blank(board.clone());
        puzzle.set_clue(face, Clue::Count(clue)).unwrap();
        let [_, rule, whole] = Words::new(&puzzle).hint(&hint(&puzzle, &Position::default()));
        assert!(rule.contains("3 in a corner"), "{rule}");
        assert_eq!([rule, whole].map(|text| text.contains("works like a 3")), [is_said; 2]);
    }
}
