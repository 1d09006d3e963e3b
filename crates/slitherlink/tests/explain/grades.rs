//! Grades, and the grader that a generator uses.

use takegaki_oracle::drafts::Drafter;
use takegaki_slitherlink::explain::{Explainer, Grade, Grader, Level, Technique};
use takegaki_slitherlink::{Board, Clue, Point, Puzzle};

use crate::{boards, explain, minimal, tiling};

fn grade(puzzle: &Puzzle) -> Option<Grade> {
    Explainer::new().grade(puzzle).unwrap().1
}

/// One of the eight ways to turn a square puzzle over and round.
fn turned(puzzle: &Puzzle, way: usize) -> Puzzle {
    let grid = puzzle.board().grid().unwrap();
    let (rows, cols) =
        if way & 4 == 0 { (grid.rows(), grid.cols()) } else { (grid.cols(), grid.rows()) };
    let clue = |cell| {
        let (row, col) = (cell / cols, cell % cols);
        let (row, col) = (
            if way & 1 == 0 { row } else { rows - 1 - row },
            if way & 2 == 0 { col } else { cols - 1 - col },
        );
        puzzle.clue(if way & 4 == 0 { grid.face(row, col) } else { grid.face(col, row) }.unwrap())
    };
    Puzzle::new(Board::square(rows, cols).unwrap(), (0..rows * cols).map(clue).collect()).unwrap()
}

/// The puzzle in a mirror, as polygons, with its dots and faces numbered backwards.
fn renumbered(puzzle: &Puzzle) -> Puzzle {
    let board = puzzle.board();
    let mut points: Vec<_> = board
        .dots()
        .map(|dot| board.point(dot))
        .map(|Point { x, y }| Point { x: y, y: x })
        .collect();
    let polygon =
        |face| board.corners(face).iter().map(|dot| board.dot_count() - 1 - dot.index()).collect();
    let mut faces: Vec<Vec<_>> = board.faces().map(polygon).collect();
    points.reverse();
    faces.reverse();
    Puzzle::new(
        Board::from_polygons(points, &faces).unwrap(),
        puzzle.clues().iter().rev().copied().collect(),
    )
    .unwrap()
}

#[test]
fn a_grade_is_the_same_however_the_puzzle_is_turned() {
    for seed in 0..24 {
        let puzzle = minimal(&mut Drafter::new(seed), &tiling("square", 7, 7 + seed as usize % 2));
        let expected = grade(&puzzle);
        assert_eq!(explain(&puzzle).grade(), expected);
        (1..8).for_each(|way| assert_eq!(grade(&turned(&puzzle, way)), expected, "seed {seed}"));
    }
    for (board, seed) in boards(6).iter().flat_map(|board| (0..3).map(move |seed| (board, seed))) {
        let puzzle = minimal(&mut Drafter::new(seed), board);
        assert_eq!(grade(&renumbered(&puzzle)), grade(&puzzle), "seed {seed}");
    }
}

#[test]
fn the_grader_solves_a_puzzle_at_its_level_and_not_below() {
    let mut met = [0; 4];
    for (board, seed) in boards(5).iter().flat_map(|board| (0..12).map(move |seed| (board, seed))) {
        let mut drafter = Drafter::new(seed);
        let full = drafter.fully_clued(board);
        for puzzle in [drafter.keep_percent(&full, 75), minimal(&mut drafter, board), full] {
            let grade = grade(&puzzle);
            for level in [Level::Easy, Level::Medium, Level::Hard] {
                let is_within = grade.as_ref().is_some_and(|grade| grade.level() <= level);
                assert_eq!(
                    Grader::for_level(&puzzle, level).is_solved(),
                    is_within,
                    "seed {seed}, {level}"
                );
            }
            if let Some(grade) = grade {
                assert_eq!(grade.score().floor(), grade.level() as u8 as f64 + 1.0);
                met[grade.level() as usize] += 1;
            }
        }
    }
    assert!(met.iter().all(|&count| count > 10), "{met:?}");
}

#[test]
fn the_grader_does_not_care_in_what_order_clues_come_and_go() {
    let boards =
        [boards(4), vec![tiling("square", 6, 6); 30], vec![tiling("square", 3, 2); 30]].concat();
    for (board, seed) in boards.iter().zip(0..) {
        let mut drafter = Drafter::new(seed);
        let full = drafter.fully_clued(board);
        for rung in 1..=8 {
            let mut puzzle = Puzzle::blank(board.clone());
            let (mut grader, mut stack) = (Grader::up_to_rung(&puzzle, rung), Vec::new());
            for face in
                drafter.shuffled_clues(&full).into_iter().cycle().take(3 * board.face_count())
            {
                if puzzle.clue(face) == Clue::Blank {
                    stack.push((grader.checkpoint(), puzzle.clone()));
                    puzzle.set_clue(face, full.clue(face)).unwrap();
                    grader.add_clue(face, full.clue(face).count().unwrap());
                }
                let is_solved = grader.is_solved();
                assert_eq!(
                    is_solved,
                    Grader::up_to_rung(&puzzle, rung).is_solved(),
                    "seed {seed}, rung {rung}, {:?}",
                    puzzle.clues()
                );
                if is_solved || drafter.below(8) == 0 {
                    stack.truncate(stack.len().saturating_sub(drafter.below(3)).max(1));
                    let Some((checkpoint, earlier)) = stack.pop() else { continue };
                    grader.roll_back(checkpoint);
                    puzzle = earlier;
                }
            }
        }
    }
}

#[test]
fn techniques_are_listed_by_rung_under_distinct_names() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.rung()));
    for &technique in Technique::ALL {
        assert_eq!(Technique::from_name(technique.name()), Some(technique));
    }
}
