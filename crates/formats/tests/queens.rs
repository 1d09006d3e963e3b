//! Completion problems, as people type and save them.

use takegaki_formats::queens::{Problems, is_squares};

/// Each entry as its size and its queens and blocked squares, or as its error.
fn entries(text: &str, size: Option<usize>) -> Vec<String> {
    let describe = |problem: takegaki_formats::queens::Problem| {
        let instance = problem.instance;
        let queens = instance.queens().iter().map(|q| format!(" Q{},{}", q.row, q.column));
        let blocked = instance.blocked().iter().map(|x| format!(" x{},{}", x.row, x.column));
        instance.n().to_string() + &queens.chain(blocked).collect::<String>()
    };
    let problems = Problems::new(text.as_bytes(), size);
    problems.map(|entry| entry.map_or_else(|error| error.to_string(), describe)).collect()
}

#[test]
fn every_spelling_of_a_board_reads_the_same() {
    for text in [
        ". Q . .\n. . . .\n. . . .\n. . Q .\n",
        ".q..\r\n....\r\n....\r\n..q.",
        "\u{feff}My puzzle\n---------\n\n  .Q..\n  ....\n  ....\n  ..Q.\n\nGood luck!",
        "# from the book\n4\n.Q..\n\n....\n\n....\n\n..Q.\n",
        "4 x 4\n-Q--\n----\n----\n--Q-",
        "_ ♛ _ _\n_ _ _ _\n_ _ _ _\n_ _ ♕ _",
        ".Q..\n….\n.…\n..Q.",
        "0 1 0 0\n0 0 0 0\n0 0 0 0\n0 0 1 0",
        "0100\n0000\n0000\n0010",
        "[[0, 1, 0, 0],\n [0, 0, 0, 0],\n [0, 0, 0, 0],\n [0, 0, 1, 0]]",
        "  a b c d\n4 . Q . . 4\n3 . . . . 3\n2 . . . . 2\n1 . . Q . 1\n  a b c d",
        "  0 1 2 3\n0 . Q . .\n1 . . . .\n2 . . . .\n3 . . Q .",
        "+---+---+---+---+\n|   | Q |   |   |\n+---+---+---+---+\n|   |   |   |   |\n\
         |   |   |   |   |\n|   |   | Q |   |\n+---+---+---+---+",
        "| | a | b | c | d |\n|---|---|---|---|---|\n| 4 | . | Q | . | . |\n| 3 | . | . | . | . |\n\
         | 2 | . | . | . | . |\n| 1 | . | . | Q | . |",
        "Title;;;;\n;;;;\n.;Q;.;.;\n.;.;.;.;\n.;.;.;.;\n.;.;Q;.;\n;;;;",
        ",Q,,\n,,,\n,,,\n,,Q,",
        ",a,b,c,d\n4,,Q,,\n3,,,,\n2,,,,\n1,,,Q,",
        "\tQ\t\t\n\t\t\t\n\t\t\t\n\t\tQ\t",
        r#"[".Q..", "....", "....", "..Q."]"#,
        "[\n  \".Q..\",\n  \"....\",\n  \"....\",\n  \"..Q.\"\n]",
        "n = 4\nb4 c1",
        "Size: 4\nQueens: Qb4, C1",
        "```json\n{\"n\": 4, \"queens\": [[0, 1], [3, 2]]}\n```",
        r#"{"N": 4, "Queens": [[0, 1], [3, 2]]}"#,
        "4x4\nb4\nc1\n",
        r#"{"n": 4, "queens": [[0, 1], [3, 2]], "satisfiable": true}"#,
        "[\n {\n  \"version\": 1, \"n\": 4.0, \"blocked\": null,\n  \"queens\": [[0, 1], [3.0, 2]]\n }\n]",
    ] {
        assert_eq!(entries(text, None), ["4 Q0,1 Q3,2"], "{text}");
    }
}

#[test]
fn reads_blocked_squares_diagonals_and_ids() {
    assert_eq!(entries("x.\n.#", None), ["2 x0,0 x1,1"]);
    let text = r#"{"id": 7, "n": 5, "blocked": [[1, 2]],
        "excluded_sum_diagonals": [8], "excluded_difference_diagonals": [-4, 0]}"#;
    let problem = Problems::new(text.as_bytes(), None).next().unwrap().unwrap();
    assert_eq!(problem.id.unwrap().as_json(), "7");
    assert_eq!(problem.instance.excluded_sums(), [8]);
    assert_eq!(problem.instance.excluded_differences(), [-4, 0]);
    assert_eq!(entries(text, None), ["5 x1,2"]);
}

#[test]
fn squares_are_on_a_chessboard_unless_a_size_is_stated() {
    assert_eq!(entries("a1 c5", None), ["8 Q7,0 Q3,2"]);
    assert_eq!(entries("x1 q10 ab30", Some(30)), ["30 Q29,23 Q20,16 Q0,27"]);
    assert_eq!(entries("q1 x10", Some(30)), ["30 Q29,16 Q20,23"]);
    assert_eq!(entries("n8", Some(14)), ["14 Q6,13"]);
    assert_eq!(entries("Qa1", Some(443)), ["443 Q442,442"]);
    assert!(["a1", "a1,c5", "Qh8 zz9"].into_iter().all(is_squares));
    assert!(!["board1", "a1.txt", "-", "x/a1"].into_iter().any(is_squares));
}

#[test]
fn squares_on_the_files_q_and_x_are_not_rows() {
    assert_eq!(entries("q5", Some(30)), ["30 Q25,16"]);
    assert_eq!(entries("x5 q7", Some(30)), ["30 Q25,23 Q23,16"]);
    assert_eq!(entries("a1\nx2\nc5", Some(30)), ["30 Q29,0 Q28,23 Q25,2"]);
    assert!(entries("Q5", None)[0].contains("off the 8 by 8 board"));
}

#[test]
fn no_square_or_size_is_lost_as_a_title() {
    for text in ["a1 c5 # my first try at this", "The 8-queens puzzle\na1 // given\nc5\nThe end"] {
        assert_eq!(entries(text, None), ["8 Q7,0 Q3,2"], "{text}");
    }
    for text in ["a1\n5e\nh4", "5e\nh4", "a1\ncs\nh4", "a1\nc 5\nh4", "a1 b3\nnow try it with c5"] {
        let found = entries(text, None);
        assert!(found.last().unwrap().contains("expected a square"), "{text}: {found:?}");
    }
    for title in ["Board size: 10", "A 10x10 board", "10-Queens", "N=10, given:", "# n = 10"] {
        let text = format!("{title}\na1 c5");
        assert!(entries(&text, None)[0].contains("suggests a size of 10"), "{title}");
        assert_eq!(entries(&text, Some(10)), ["10 Q9,0 Q5,2"], "{title}");
    }
    assert!(entries("a1 c5\nn = 10", None)[1].contains("must come before"));
}

#[test]
fn squares_headed_as_blocked_are_not_read_as_queens() {
    assert!(entries("Queens\na1\nBlocked:\nb3 c5", None)[1].contains("listed squares are queens"));
}

#[test]
fn one_input_may_hold_many() {
    let boards = "Solution #1\nQ.\n..\n\n.Q\n..\nNext\n...\n...\nQ..\na1 b3\nh8 a2";
    let expected = ["2 Q0,0", "2 Q0,1", "3 Q2,0", "8 Q7,0 Q5,1", "8 Q0,7 Q6,0"];
    assert_eq!(entries(boards, None), expected);

    let lines = "oops\n{\"n\": 4}\n{\"n\": 9\n{\"n\": 5}\n42\nnonsense\n{\"n\": 6}";
    let is_read: Vec<_> = entries(lines, None).iter().map(|entry| entry.len() == 1).collect();
    assert_eq!(is_read, [false, true, false, true, false, false, true]);
}

#[test]
fn errors_name_the_cause_and_the_place() {
    for (text, size, start) in [
        (".Q..\n..Z.\n....\n....", None, "line 2, column 3: expected 'Q' for a queen"),
        (".Q..\n...\n....\n....", None, "line 2, column 1: this row has 3 squares, but others"),
        ("Q..\n...", None, "line 1, column 1: the board is not square: 2 rows and 3 columns"),
        ("Q.\n..\n..", None, "line 1, column 1: the board is not square: 3 rows and 2 columns"),
        ("Q.\n..", Some(3), "line 1, column 1: this board has size 2, but 3 was stated"),
        ("a1 j10", None, "line 1, column 4: 'j10' is off the 8 by 8 board"),
        ("a0", None, "line 1, column 1: 'a0' is off"),
        ("a99999999999999999999999", None, "line 1, column 1: 'a9"),
        ("a1 5c", None, "line 1, column 4: expected a square such as c5, found '5c'"),
        ("blocked: a1 b2", None, "line 1, column 1: expected a square"),
        ("n = 9\na1", Some(8), "line 2, column 1: the size is stated both"),
        ("\nhello there", None, "line 2, column 1: expected a board"),
        (r#"{"n": 4, "queens": [[4, 0]]}"#, None, "line 1, column 21: [4, 0] is off the board"),
        (r#"{"n": 4, "queens": [[-1, 0]]}"#, None, "line 1, column 21: expected a square as"),
        (r#"{"n": 4, "excluded_sum_diagonals": [7]}"#, None, "line 1, column 37: there is no diag"),
        (r#"{"n": 1e12}"#, None, "line 1, column 7: the size of the board must be from 1"),
        (r#"{"queens": []}"#, None, "line 1, column 1: there is no \"n\""),
        (r#"{"version": 2, "n": 4}"#, None, "line 1, column 13: version 2 is newer"),
    ] {
        let found = entries(text, size);
        assert!(found.len() == 1 && found[0].starts_with(start), "{text}: {found:?}");
    }
}

#[test]
fn no_mixture_of_pieces_panics_or_hangs() {
    let pieces = ["Q", ".", "\n", ",", "|", "-", "1", "a1", "[", "{", "]", " ", "…", "\t", "+"];
    for mut code in 0..pieces.len().pow(4) {
        let mut text = String::new();
        for _ in 0..4 {
            text += pieces[code % pieces.len()];
            code /= pieces.len();
        }
        assert!(Problems::new(text.as_bytes(), None).take(9).count() < 9, "{text:?}");
    }
}

#[test]
fn every_form_that_the_commands_print_is_read() {
    for text in [
        "2 4 1 3",
        "[1, 3, 0, 2]",
        "a2 b4 c1 d3",
        r#"{"columns":[1,3,0,2]}"#,
        r#"{"verdict":"found","columns":[1,3,0,2]}"#,
        "Solution #1\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n",
    ] {
        let found = entries(text, None).concat();
        let mut parts: Vec<_> = found.split(' ').collect();
        parts.sort_unstable();
        assert_eq!(parts, ["4", "Q0,1", "Q1,3", "Q2,0", "Q3,2"], "{text}");
    }
    assert_eq!(entries("2 4 1 3\n3 1 4 2\n1 2 3 4", None).len(), 3);
    assert_eq!(entries("1", None), ["1 Q0,0"]);
    assert_eq!(entries(r#"{"n": 4, "columns": [null, 3, -1]}"#, None), ["4 Q1,3"]);
    assert!(entries("a2 b4 c1 d3", Some(8))[0].starts_with("8 "));
}

#[test]
fn no_queen_is_lost_to_a_key_a_label_or_a_note() {
    for text in [
        ".Q..\n....\n....\n..Q.  <- this one",
        "Board: . Q . .\n       . . . .\n       . . . .\n       . . Q .",
        "4 4\n.Q..\n....\n....\n..Q.",
        "Q2:\n.Q..\n....\n....\n..Q.",
        "Board 1,,,\n,Q,,\n,,,\n,,,\n,,Q,",
        "> .Q..\n> ....\n> ....\n> ..Q.",
        "4 | . Q . .\n3 | . . . .\n2 | . . . .\n1 | . . Q .\n    a b c d",
        "  1 2 3 4\n1 . Q . .\n2 . . . .\n3 . . . .\n4 . . Q .",
        r#"{"n": 4, "queens": [[0, 1], [3, 2]], "tags": ["easy"], "solution": [1, 3, 0, 2]}"#,
    ] {
        assert_eq!(entries(text, None), ["4 Q0,1 Q3,2"], "{text}");
    }
    assert_eq!(entries(",a,b,c,d\n4,,,,\n3,,Q,,\n2,,,,\n1,,,,", None), ["4 Q1,1"]);
    for (text, cause) in [
        (r#"{"n": 8, "quens": [[0, 3]]}"#, "'quens' is unknown"),
        (r#"{"n": 8, "queens": [[0, 3]], "blocks": [[1, 1]]}"#, "'blocks' is unknown"),
        (r#"{"n": 8, "given": "a1 c5"}"#, "'given' is unknown"),
        (r#"{"n": 2, "board": ["Q.", ".."]}"#, "'board' is unknown"),
        (r#"{"n": 8, "queens": [], "Queens": [[0, 3]]}"#, "twice"),
        ("  a b c\n1 . Q .\n2 . . .\n3 . . .", "ranks run from the top"),
        ("3 . Q .\n2 . . .\n1 . . .\n  c b a", "files run from right to left"),
        ("a1 c5  # on a 12x12 board", "suggests a size of 12"),
        (r#"{"n": 8, "queen": "c5"}"#, "'queen' is unknown"),
        (r#"{"n": 4, "excluded_sum_diagonal": 2}"#, "is unknown"),
        (r#"{"n": 8, "row": 0, "col": 1}"#, "'row' is unknown"),
        ("Six queens\na1 c5", "suggests a size of 6"),
        ("a1\nc5 (fixed)\ne2", "expected a square"),
        ("2 4 9 3", "a column from 1 to 4"),
    ] {
        let found = entries(text, None);
        assert!(found.len() == 1 && found[0].contains(cause), "{text}: {found:?}");
    }
}

#[test]
fn a_board_that_ends_in_bad_bytes_is_refused_with_their_place() {
    let found: Vec<_> = Problems::new(&b".Q..\n....\n..\xb7."[..], None).collect();
    assert_eq!(found.len(), 1);
    assert!(
        found[0].as_ref().unwrap_err().to_string().starts_with("line 3, column 3: the text is not")
    );
}
