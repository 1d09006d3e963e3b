//! The checker, against brute force and on positions with known mistakes.

use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::{brute_force, meets_clues};
use takegaki_slitherlink::check::{Finding, Judgement, check, check_against_solution};
use takegaki_slitherlink::{
    Board, Clue, DotId, EdgeId, Mark, Position, Puzzle, Solver, Stopped, Tiling,
};

fn square(rows: &[&str]) -> Puzzle {
    let clue =
        |letter: char| letter.to_digit(10).map_or(Clue::Blank, |count| Clue::Count(count as u8));
    let board = Board::square(rows.len(), rows[0].len()).unwrap();
    Puzzle::new(board, rows.concat().chars().map(clue).collect()).unwrap()
}

/// Lines and crosses along paths of dots.
fn position(puzzle: &Puzzle, lines: &[&[usize]], crosses: &[&[usize]]) -> Position {
    let edge = |pair: &[usize]| {
        puzzle.board().edge_between(DotId::new(pair[0]), DotId::new(pair[1])).unwrap()
    };
    let marks =
        [(lines, Mark::Line), (crosses, Mark::Cross)].into_iter().flat_map(|(paths, mark)| {
            paths.iter().flat_map(|path| path.windows(2)).map(move |pair| (edge(pair), mark))
        });
    marks.collect()
}

fn judge(rows: &[&str], lines: &[&[usize]], crosses: &[&[usize]]) -> (Judgement, String) {
    let puzzle = square(rows);
    let report = check(&puzzle, &position(&puzzle, lines, crosses));
    let reasons: Vec<_> =
        report.findings().iter().map(|finding| finding.describe(&puzzle)).collect();
    (report.judgement(), reasons.join(" "))
}

#[test]
fn each_mistake_is_named_with_its_place() {
    // The dots are 0 1 2 3 above 4 5 6 7.
    let wrong = |reason: &str| (Judgement::Wrong, reason.to_owned());
    assert_eq!(
        judge(&["..1"], &[&[2, 3, 7]], &[]),
        wrong("The 1 in row 1, column 3 has 2 lines round it.")
    );
    assert_eq!(
        judge(&[".3."], &[], &[&[1, 2, 6]]),
        wrong("Crosses leave the 3 in row 1, column 2 room for 2 lines.")
    );
    assert_eq!(
        judge(&["..2"], &[&[0, 1, 5, 4, 0]], &[]),
        wrong("The loop is closed, but the 2 in row 1, column 3 has no lines.")
    );
    assert_eq!(
        judge(&["..."], &[&[4, 5, 6], &[1, 5]], &[]),
        wrong("The line branches: 3 lines meet at the bottom left corner of row 1, column 2.")
    );
    assert_eq!(
        judge(&["..."], &[&[2, 3]], &[&[3, 7]]),
        wrong("The line has a dead end at the top right corner of row 1, column 3.")
    );
    assert_eq!(
        judge(&["..."], &[&[0, 1, 5, 4, 0], &[2, 3, 7, 6, 2]], &[]),
        wrong("There are two loops, and a solution has only one.")
    );
    assert_eq!(
        judge(&["..."], &[&[0, 1, 5, 4, 0], &[2, 3]], &[]),
        wrong("A loop of 4 lines is closed, but other lines are not on it.")
    );
}

#[test]
fn an_unfinished_position_is_told_what_it_lacks() {
    let incomplete = |reason: &str| (Judgement::Incomplete, reason.to_owned());
    assert_eq!(judge(&["00"], &[], &[]), incomplete("No line is drawn yet."));
    assert_eq!(
        judge(&["33"], &[&[0, 1]], &[]),
        incomplete("The line has 2 loose ends. 2 clues need more lines.")
    );
    assert_eq!(judge(&["33"], &[&[0, 1, 2, 5, 4, 3, 0]], &[]), (Judgement::Solved, String::new()));
}

#[test]
fn a_hidden_mistake_is_named_with_its_place() {
    let puzzle = square(&["33"]);
    let marks = position(&puzzle, &[&[1, 4]], &[&[2, 5], &[3, 4]]);
    assert_eq!(check(&puzzle, &marks).judgement(), Judgement::Incomplete);
    let report = check_against_solution(&mut Solver::new(), &puzzle, &marks, &|| false).unwrap();
    let reasons: Vec<_> =
        report.findings().iter().map(|finding| finding.describe(&puzzle)).collect();
    let expected = [
        "No solution has the cross below row 1, column 1.",
        "No solution has the line left of row 1, column 2.",
        "No solution has the cross right of row 1, column 2.",
    ];
    assert_eq!(reasons, expected);
}

#[test]
fn the_search_for_hidden_mistakes_can_be_stopped() {
    let puzzle = square(&["....", "....", "...."]);
    let all_crossed = puzzle.board().edges().map(|edge| (edge, Mark::Cross)).collect();
    let result = check_against_solution(&mut Solver::new(), &puzzle, &all_crossed, &|| true);
    assert_eq!(result, Err(Stopped));
}

fn small_boards() -> Vec<Board> {
    let holed = Board::square_with_holes(3, 3, |row, col| (row, col) != (1, 1)).unwrap();
    let cut = Tiling::all().filter_map(|tiling| tiling.board(2, 2).ok());
    let cut = cut.filter(|board| board.edge_count() <= 20);
    [Board::square(1, 3).unwrap(), Board::square(2, 3).unwrap(), holed]
        .into_iter()
        .chain(cut)
        .collect()
}

#[test]
fn exactly_the_solutions_are_judged_solved() {
    let board = Board::square(2, 2).unwrap();
    let loops = brute_force::all_loops(&board);
    for seed in 0..12 {
        let puzzle = Drafter::new(seed).any_draft(&board);
        for subset in 0..1_u32 << board.edge_count() {
            let lines: Vec<_> =
                board.edges().filter(|edge| subset >> edge.index() & 1 == 1).collect();
            let report = check(&puzzle, &lines.iter().map(|&edge| (edge, Mark::Line)).collect());
            let is_solution = loops.contains(&lines) && meets_clues(&puzzle, &lines);
            assert_eq!(
                report.judgement() == Judgement::Solved,
                is_solution,
                "seed {seed}, {lines:?}"
            );
            assert_eq!(report.findings().is_empty(), is_solution, "seed {seed}, {lines:?}");
        }
    }
}

#[test]
fn judgements_of_random_positions_agree_with_brute_force() {
    let has = |lines: &[EdgeId], (edge, mark)| lines.contains(&edge) == (mark == Mark::Line);
    let (mut solver, mut conflicts, mut hidden) = (Solver::new(), 0, 0);
    for board in small_boards() {
        let loops = brute_force::all_loops(&board);
        for seed in 0..300 {
            let mut drafter = Drafter::new(seed);
            let puzzle = drafter.any_draft(&board);
            let solutions: Vec<_> =
                loops.iter().filter(|lines| meets_clues(&puzzle, lines)).collect();
            // Most marks follow one loop, so that mistakes are few and many of them hidden.
            let model = if solutions.is_empty() {
                &loops[0]
            } else {
                solutions[drafter.below(solutions.len())]
            };
            let (mut marks, density) = (Position::default(), 1 + drafter.below(4));
            for edge in board.edges() {
                let is_line = model.contains(&edge) != (drafter.below(12) == 0);
                let mark = if is_line { Mark::Line } else { Mark::Cross };
                marks.set(edge, (drafter.below(4) < density).then_some(mark));
            }
            let can_finish =
                solutions.iter().any(|lines| marks.marks().all(|mark| has(lines, mark)));
            let context = format!("seed {seed}, {puzzle:?}, {marks:?}");

            let visible = check(&puzzle, &marks);
            assert!(!can_finish || visible.judgement() != Judgement::Wrong, "{context}");
            let report = check_against_solution(&mut solver, &puzzle, &marks, &|| false).unwrap();
            assert_eq!(
                report.judgement() == Judgement::Wrong,
                !can_finish && !marks.is_empty(),
                "{context}"
            );
            assert_eq!(
                report.findings().contains(&Finding::NoSolution),
                solutions.is_empty(),
                "{context}"
            );
            if !solutions.is_empty() {
                let expected =
                    marks.marks().filter(|&mark| !solutions.iter().any(|lines| has(lines, mark)));
                let expected: Vec<_> =
                    expected.map(|(edge, mark)| Finding::InNoSolution { edge, mark }).collect();
                let mut named = report.findings().to_vec();
                named.retain(|finding| matches!(finding, Finding::InNoSolution { .. }));
                assert_eq!(named, expected, "{context}");
            }
            conflicts += usize::from(report.findings() == [Finding::MarksConflict]);
            hidden += usize::from(visible.judgement() != report.judgement());
        }
    }
    assert!(conflicts > 0 && hidden > 50, "{conflicts} conflicts, {hidden} hidden mistakes");
}
