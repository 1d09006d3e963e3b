//! Damaged input is refused or read, but never panics or hangs.

use takegaki_formats::queens::Problems;
use takegaki_formats::{Format, Records, Stencil, read, read_all, write};

use crate::support::Random;

const SAMPLES: [&str; 9] = [
    "+-+ +\n|3x2\n+-+x+\n\n. . .\n 3 2\n. . .\n",
    "Title,,\n3,3,\n,,\n3,,2\n-----\n# a\n2 2\n 3\n2 \n",
    "3x2\n3a2\nc\n\n...\n...\n...\n\n....\n....\nSolution\n1",
    "begin\nsize 1\nproblem\n4\nend\n",
    "[{\"clues\": [\"3#\"]},\n{\"vertices\": [[0,0],[1,0],[0,1]], \"faces\": [[0,1,2]], \"clues\": [3]}]",
    "<puzzle type=\"slitherlink\"><size row=\"2\" col=\"3\"/><board><brow row=\"1\"><n3 n=\"2\"/>\
     </brow></board><answer><arow row=\"1\"><hv/><n v=\"12\"/></arow></answer></puzzle>",
    "SAVEFILE:1:x\nVERSION :1:1\nGAME    :5:Loopy\nCPARAMS :3:3x3\nDESC    :1:i\nSTATEPOS:1:2\nMOVE    :4:1y2n",
    "http://www.kanpen.net/slitherlink.html?problem=1/2/3_3_/\n3x3t2:a3g\n3x3t1:0_s",
    "+---+\n|3.2|\n+---+\n",
];

fn survive(seeds: std::ops::Range<u64>) {
    let letters: Vec<_> = "\n\n\n  0123459.,;\t#/|+-x{}[]\":?é─<>".chars().collect();
    for seed in seeds {
        let mut random = Random::new(seed);
        let text = match random.below(2) {
            0 => random.pick(&SAMPLES).to_owned(),
            _ => write(&random.document(3, "0123"), random.pick(Format::ALL)).unwrap(),
        };
        let mut text: Vec<_> = text.chars().collect();
        for _ in 0..=random.below(6) {
            let start = random.below(text.len() + 1);
            let end = text.len().min(start + random.pick(&[0, 1, 1, 5, 40]));
            let count = random.below(3);
            text.splice(start..end, (0..count).map(|_| random.pick(&letters)).collect::<Vec<_>>());
        }
        let text: String = text.into_iter().collect();
        let outcome = std::panic::catch_unwind(|| {
            for (count, record) in Records::new(text.as_bytes()).map(Result::unwrap).enumerate() {
                assert!(count <= text.len(), "the records never end");
                if let Err(error) = record.read() {
                    assert!(error.line() <= text.lines().count() + 1);
                    assert!(!error.cause().contains(char::is_control));
                }
            }
        });
        assert!(outcome.is_ok(), "seed {seed}: {text:?}");
    }
}

#[test]
fn damaged_input_never_panics() {
    survive(0..5000);
}

#[test]
fn a_piece_of_a_grid_may_be_nothing_but_frame() {
    assert_eq!(read("││·│\n┤\n│┐").unwrap(), read("││·│").unwrap());
}

#[test]
#[ignore = "a long run, for a release"]
fn much_more_damaged_input_never_panics() {
    survive(5000..1_000_000);
}

/// Pieces of what people type round and into a grid.
#[rustfmt::skip]
const PIECES: [&str; 48] = [
    "\n", "\n", "\n", "\n\n", " ", "  ", ",", ";", "\t", "|", "\"", "'", "[", "]", "/", "#", "…",
    "\u{200b}", "é", "３", "3.2", "3 . 2", "2,,1", ".Q..", "#.#", "1", "0", "12", "-1", "x", "a",
    "---", "+-+", "1. ", "Row 2: ", "> ", "```", " <- no", "Author:", "Rules: ", "3x3", "size 2x1",
    "1 2 3 4 5", "a b c", "b33a302c", "Solution", "a1", "{\"n\":4}",
];

fn survive_as_any_grid(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let mut random = Random::new(seed);
        let kinds: Vec<_> = (0..2 + random.below(8)).map(|_| random.pick(&PIECES)).collect();
        let piece = |_| if random.below(4) == 0 { "\n" } else { random.pick(&kinds) };
        let text: String = (0..seed % 30).map(piece).collect();
        let outcome = std::panic::catch_unwind(|| {
            assert!(read_all(&text).take(99).count() < 99);
            assert!(Problems::new(text.as_bytes(), None).take(99).count() < 99);
            if let Ok(stencil) = Stencil::read(&text) {
                let board = stencil.board().unwrap();
                assert_eq!(stencil.cells_over(&board).len(), board.face_count());
            }
        });
        assert!(outcome.is_ok(), "seed {seed}: {text:?}");
    }
}

#[test]
fn no_mixture_of_pieces_panics_any_reader_of_grids() {
    survive_as_any_grid(0..5000);
}

#[test]
#[ignore = "a long run, for a release"]
fn many_more_mixtures_panic_no_reader_of_grids() {
    survive_as_any_grid(5000..1_000_000);
}
