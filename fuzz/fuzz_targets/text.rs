//! Typed text: rows, spreadsheets, tables and drawings, with their headings.
#![no_main]

use takegaki_formats::Format;
use takegaki_fuzz::{check, seeds};

const TYPED: &[&str] = &[
    "Two cells\nAuthor: A. Setter\nhttps://example.org/a\n+-+ +\n|3x2\n+-+x+\n",
    "3x3\n. . . .\n 3   2\n. . . .\n   1\n. . . .\n 2   3\n. . . .",
    "sep=;\nTitle;;\n;;\n3;;2\n;1;\n2;;3\n",
    ",A,B,C,D,E\n1,3,,2,,1\n2,,0,,,3\n3,2,,,1,\n4,,,3,,2\n5,1,,2,,",
    "\"3\"\t\t2.0\t1\n\t0\n2\t\t\t1\n\t\t3\n",
    "| A | B | C |\n|---|---|---|\n| 3 |   | 2 |\n|   | 1 |   |\n| 2 |   | 3 |",
    "┌───┬───┐\n│ 3 │ · │\n├───┼───┤\n│ · │ ３ │\n└───┴───┘",
    "+-------+\n| 3 . 2 |\n| . 1 . |\n+-------+",
    "1.\n2024-01-03\nrows 2\ncols 3\n3 -1 2 // a\n-1 1 -1 # b\n\nSolution:\n110\n010\n",
    "5\n3  21\n 1\n2\n  3\n 0  1\n\n* * *\n\n3x2\n3a2\nc\n",
    "```\n3.2\n\n.1.\n\n2.3\n```\nBy me\n\nNext\n====\n3-\n-2\n",
    "Liar Slitherlink\nRules: The loop visits every dot.\nS.2\n.W.\nGiven crosses: 0-1\n",
];

libfuzzer_sys::fuzz_target!(
    init: seeds::plant("text", seeds::written(&[Format::Text], TYPED)),
    |input: &[u8]| check(input)
);
