//! The grids of patterns and pictures.

use takegaki_formats::{Stencil, StencilCell};

/// The rows, joined by `/`, or the message.
fn outcome(text: &str) -> String {
    let rows = |stencil: Stencil| {
        let board = stencil.board().unwrap();
        let letter = |&cell: &StencilCell| match cell {
            StencilCell::Blank => '.',
            StencilCell::Marked => '#',
            StencilCell::Sheep => 'S',
            StencilCell::Wolf => 'W',
            StencilCell::Digit(digit) => char::from(b'0' + digit),
        };
        let cells = stencil.cells_over(&board);
        let rows = cells.chunks(board.grid().unwrap().cols());
        rows.map(|row| row.iter().map(letter).collect::<String>()).collect::<Vec<_>>().join("/")
    };
    Stencil::read(text).map_or_else(|error| error.to_string(), rows)
}

#[test]
fn a_grid_reads_the_same_however_it_is_typed() {
    for text in [
        ".##\n##.\n",
        "My cat\r\n\r\n.##\r\n\r\n##.\r\n\r\n",
        " ##\n##",
        "3x2\n.##\n##.",
        ". x X\nX x .",
        "  -██\r  ██-",
        "Cat,,,\n,,,\n.,#,#,\n#,#,.,\n,,,\n",
        "011\n110",
        "0 1 1\n1 1 0",
        "[[0, 1, 1], [1, 1, 0]]",
        ",x,x\nx,x,",
        "Pattern 1,,\n,x,x\nx,x,",
        "\t#\t#\n#\t#\t",
        "\"\";\"#\";\"#\"\n\"#\";\"#\";\"\"",
        "# A cat\nThe cat\n-------\n.##  <- ears\n##.\nBy me",
        "```\n> .##\n> ##.\n```",
        "+---+\n|.##|\n|##.|\n+---+",
        "-++\n++-",
    ] {
        assert_eq!(outcome(text), ".##/##.", "{text:?}");
    }
    assert_eq!(outcome("1,2,3,4,5\n#,,,,#\n,#,#,#,"), "#...#/.###.");
    assert_eq!(outcome("##\n\n ##"), "##./.../.##");
}

#[test]
fn digits_are_kept_except_in_a_grid_of_zeros_and_ones() {
    for (text, rows) in
        [("20\n#.", "20/#."), ("10\n?#", "10/##"), ("10\n01", "#./.#"), ("2023\n.#6.", "2023/.#6.")]
    {
        assert_eq!(outcome(text), rows);
    }
    let picture = Stencil::read("0#\n##").unwrap();
    assert_eq!(picture.spread_over(&picture.board().unwrap()), [false, true, true, true]);
}

#[test]
fn a_bad_or_ambiguous_grid_is_refused_with_its_place() {
    for (text, start) in [
        (".#\n.k", "line 2, column 2: expected '#', '.' or a digit, found 'k'"),
        ("#.c#.\n#####\n.###.", "line 1, column 3"),
        ("#.cc#\n#####\n.###.", "line 1, column 3"),
        ("#####\n.###.\n.#.#. tail end 2 go|", "line 3"),
        (".#\n.##", "line 2, column 1: this row has 3 cells, but others have 2"),
        ("# # #\n#   #", "line 1, column 1: with spaces for blanks"),
        ("XOO\nXXO", "line 1, column 2: 'O' may be a mark or a blank"),
        ("1,2,3,4\n#,,,#\n,#,#,", "line 1, column 1: this row may be cells or the numbers"),
        ("Cat\n---\n#-#\n###\n-#-", "line 2, column 1: this may be a row or part of a title"),
        ("4x4\n.##.\n####", "line 1, column 1: the size is given as 4 by 4"),
        (".##\nhello there\n##.", "line 2, column 1: expected a row"),
        ("\n\n", "line 1, column 1: there is no grid"),
    ] {
        assert!(outcome(text).starts_with(start), "{text:?}: {}", outcome(text));
    }
}
