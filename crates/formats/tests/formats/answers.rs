//! Answers that come apart from their puzzle.

use takegaki_formats::{read, read_answer};
use takegaki_slitherlink::{Board, DotId, Tiling};

/// The loop round the first two cells and the one below the first, on 2 rows of 3.
const LOOP: [[usize; 2]; 8] = [[0, 1], [0, 4], [1, 2], [2, 6], [4, 8], [5, 6], [5, 9], [8, 9]];

fn lines(text: &str, board: &Board) -> Result<Vec<[usize; 2]>, String> {
    let position = read_answer(text, board).map_err(|unfit| unfit.to_string())?;
    let mut lines: Vec<_> = position.lines().map(|it| board.ends(it).map(DotId::index)).collect();
    lines.sort_unstable();
    Ok(lines)
}

fn on_grid(text: &str) -> Result<Vec<[usize; 2]>, String> {
    lines(text, &Board::square(2, 3).unwrap())
}

#[test]
fn every_form_gives_the_same_lines_among_any_words() {
    let placed = LOOP.map(|edge| edge.map(|dot| (dot / 4, dot % 4)));
    let forms = [
        format!("{LOOP:?}"),
        format!("{:#?}", LOOP.map(|[a, b]| (b, a))),
        format!("{placed:?}"),
        format!(r#"{{"other_loop":[[0,1],[1,5],[5,4],[4,0]],"loop":{LOOP:?}}}"#),
        "110\n100".into(),
        "1;1;0\r\n\r\n1;0;0\r\n".into(),
        "| 1 | 1 | 0 |\n|---|---|---|\n| 1 | 0 | 0 |".into(),
        "[[1, 1, 0],\n [1, 0, 0]]".into(),
        "[[1 1 0]\n [1 0 0]]".into(),
        "['110', '100']".into(),
        "[1, 1, 0, 1, 0, 0]".into(),
        "+-+-+ +\n|9 ?|\n+ +-+x+\n| |\n+-+ + +".into(),
        "┌───────┐   ·\n│ 2   3 │\n│   ┌───┘   ·\n│ 3 │\n└───┘   ·   ·".into(),
    ];
    for form in forms {
        for text in [
            form.clone(),
            format!("My answer (at last):\n\n```\n{form}\n```\nNote that [[0, 1]] is a line.\n1\n"),
            format!("First try:\n011\n001\nNo, rather\n{form}"),
            format!("<think>[[0,1],[1,5],[5,4],[4,0]]</think><answer>{form}</answer>\n011\n001"),
        ] {
            assert_eq!(on_grid(&text), Ok(LOOP.to_vec()), "{text}");
        }
    }
}

#[test]
fn a_right_answer_before_the_last_does_not_count() {
    assert_eq!(on_grid("110\n100\nor perhaps\n100\n000").unwrap().len(), 4);
    assert!(on_grid("110\n100\nor perhaps\n10\n00").is_err());
}

#[test]
fn a_border_is_a_loop_and_pairs_of_cells_are_rows() {
    assert_eq!(on_grid("+-+-+-+\n|     |\n+ + + +\n|     |\n+-+-+-+").unwrap().len(), 10);
    assert_eq!(lines("[[0,1],[0,1],[1,1]]", &Board::square(3, 2).unwrap()).unwrap().len(), 10);
}

#[test]
fn other_tilings_take_a_digit_for_each_face() {
    let board = "hexagonal".parse::<Tiling>().unwrap().board(3, 3).unwrap();
    let digits = format!("1{}", "0".repeat(board.face_count() - 1));
    assert_eq!(lines(&digits, &board).unwrap().len(), 6);
    assert!(lines("10\n01", &board).unwrap_err().contains("no rows"));
}

#[test]
fn an_answer_that_does_not_fit_says_why() {
    for (text, reason) in [
        ("", "No answer was found"),
        ("[[0,1],[1,2],[2,", "No answer was found"),
        ("[[0,1],[1,5],[5,0]]", "[5, 0] is not an edge"),
        ("[[0,1],[1,2],[2,-1]]", "[2, -1] is not an edge"),
        ("[[[0,0],[0,1]],[[0,3],[0,4]],[[0,1],[0,2]]]", "[[0, 3], [0, 4]] is not an edge"),
        ("11\n10\n00", "has 3 rows and 2 columns, but the board has 2 rows and 3 columns"),
        ("110\n10", "Row 2 of the answer has 2 cells"),
        ("+-+\n|4|\n+-+", "has 1 row and 1 column"),
        ("https://puzz.link/p?slither/2/1/33", "another board"),
    ] {
        let found = on_grid(text).unwrap_err();
        assert!(found.contains(reason), "{text}: {found}");
    }
    let holed = read(r#"{"clues":["..#","..."]}"#).unwrap().puzzle;
    assert_eq!(lines("110\n100", holed.board()), Ok(LOOP.to_vec()));
    assert!(lines("111\n100", holed.board()).is_err());
}
