//! The answers of `check --answer`, among any words.
#![no_main]

use takegaki_formats::read_answer;
use takegaki_fuzz::seeds;
use takegaki_slitherlink::Tiling;

const TYPED: &[&str] = &[
    "So:\n1 1 0\n1 0 0\n",
    "<think>no</think><answer>[(0, 1), (1, 5), (5, 4), (4, 0),]</answer>",
    "{\"loop\":[[[0,0],[0,1]],[[0,1],[1,1]]]}",
    "+-+-+ +\n|2 3|\n+ +-+x+\n| |\n+-+ + +",
];

libfuzzer_sys::fuzz_target!(
    init: seeds::plant("answer", TYPED),
    |text: &str| {
        let board = Tiling::SQUARE.board(3, 2).unwrap();
        let Ok(position) = read_answer(text, &board) else { return };
        let lines: Vec<_> = position.lines().collect();
        let ends: Vec<_> = lines.iter().map(|&it| board.ends(it).map(|dot| dot.index())).collect();
        if lines.len() > 1 {
            let again = read_answer(&format!("{ends:?}"), &board).unwrap();
            assert_eq!(again.lines().collect::<Vec<_>>(), lines);
        }
    }
);
