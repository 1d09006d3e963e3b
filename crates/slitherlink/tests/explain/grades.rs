//! Grades.

use takegaki_oracle::drafts::Drafter;
use takegaki_slitherlink::explain::{Explainer, Grade, Technique};
use takegaki_slitherlink::{Board, Point, Puzzle};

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
pub fn renumbered(puzzle: &Puzzle) -> Puzzle {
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
        if let Some(grade) = grade(&puzzle) {
            assert_eq!(grade.score().floor(), f64::from(grade.level() as u8) + 1.0);
        }
    }
}

#[test]
fn techniques_are_listed_by_rung_under_distinct_names() {
    assert!(Technique::ALL.is_sorted_by_key(|technique| technique.rung()));
    for &technique in Technique::ALL {
        assert_eq!(technique.name().to_uppercase().parse(), Ok(technique));
    }
}
