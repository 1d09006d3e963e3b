//! The grids of `generate --picture` and `--pattern`.
#![no_main]

use takegaki_formats::Stencil;
use takegaki_fuzz::seeds;
use takegaki_slitherlink::Tiling;

const TYPED: &[&str] = &[
    "A heart\n5x3\n\n.#.#.\n#####\n..#..\n",
    "1,0,1\r\n1,1,\"1\"\r\n,,\r\n",
    "x\t\tx\n\tx\t\n",
    "█ ██\n███\n",
];

libfuzzer_sys::fuzz_target!(
    init: seeds::plant("stencil", TYPED),
    |text: &str| {
        let stencil = match Stencil::read(text) {
            Ok(stencil) => stencil,
            Err(error) => return assert!(error.to_string().len() < 1000, "{error}"),
        };
        let Some(board) = stencil.board().ok().filter(|board| board.face_count() <= 400) else { return };
        let (marks, cols) = (stencil.spread_over(&board), board.grid().unwrap().cols());
        let row = |cells: &[bool]| cells.iter().map(|&it| if it { '#' } else { '.' }).collect();
        let clean = marks.chunks(cols).map(row).collect::<Vec<String>>().join("\n");
        assert_eq!(Stencil::read(&clean).unwrap().spread_over(&board), marks, "{clean}");

        let other = Tiling::SQUARE.board(3, 2).unwrap();
        assert_eq!(stencil.spread_over(&other).len(), other.face_count());
    }
);
