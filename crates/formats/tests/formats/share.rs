//! Links to our own page.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use takegaki_formats::{Document, read, share_fragment};
use takegaki_slitherlink::{Clue, Mark, Puzzle, Tiling};

use crate::support::{Random, assert_reads, assert_refused};

const PAGE: &str = "https://example.org/loop/#";

fn sample(tiling: Tiling) -> Document {
    let board = tiling.board(6, 5).unwrap();
    let clues = [Clue::Count(0), Clue::Count(1), Clue::Count(2), Clue::Unknown, Clue::Blank];
    let clues = clues.into_iter().cycle().take(board.face_count()).collect();
    let sides = board.sides(board.faces().nth(1).unwrap()).to_vec();
    let mut document = Document::new(Puzzle::new(board, clues).unwrap());
    document.position = sides.into_iter().zip([Mark::Line, Mark::Cross]).collect();
    document.title = Some(tiling.name().into());
    document
}

fn link_of(packed: &str) -> String {
    let bytes = miniz_oxide::deflate::compress_to_vec_zlib(packed.as_bytes(), 1);
    format!("{PAGE}takegaki=1.{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

/// A link names its board, so this also holds each tiling to the boards that it cuts today.
#[test]
fn links_of_version_1_still_open() {
    for link in include_str!("../fixtures/links-version-1.txt").lines() {
        let document = read(link).unwrap();
        assert_eq!(document, sample(document.title.as_ref().unwrap().parse().unwrap()));
    }
}

#[test]
fn a_link_holds_any_puzzle() {
    let mut random = Random::new(7);
    let squares = (0..40).map(|_| (random.document(1, "01234?"), None));
    let holed =
        read(r#"{"author":"<b>竹</b>","clues":["2?.",".#.","..."],"lines":[[1,0]]}"#).unwrap();
    // The right name for the board, a wrong one, and none.
    let tiled = Tiling::all().flat_map(|tiling| {
        [Some((tiling, 6, 5)), Some((tiling, 9, 9)), None].map(|cut| (sample(tiling), cut))
    });
    for (document, cut) in squares.chain(tiled).chain([(holed, None)]) {
        let fragment = share_fragment(&document, cut);
        assert_eq!(read(&format!("Try {PAGE}{fragment}.")).unwrap(), document);
        assert!(cut.is_none_or(|cut| cut.1 != 6) || fragment.len() < 170, "{fragment}");
    }
}

#[test]
fn a_bad_link_is_refused() {
    let good = link_of(r#"[[1,2],"33","",[]]"#);
    assert_reads(&good, &["33"]);
    for end in PAGE.len() + "takegaki=".len()..good.len() {
        assert_refused(&good[..end], &["cut short"]);
    }
    assert_refused(&good.replace("=1.", "=3."), &["newer version"]);
    for (packed, cause) in [
        (r#"[[1,2],"3","",[]]"#, "1 clues for 2 faces"),
        (r#"[[1,2],"39","",[]]"#, "too large"),
        (r#"[[1,2],"33","--------",[]]"#, "damaged"),
        (r#"[["cairo",6,5,0],"","",[]]"#, "does not have"),
        (r#"[["hats",2000,2000,0],"","",[]]"#, "more than 40000 cells"),
        (&" ".repeat(9 << 20), "limit of 8 MiB"),
    ] {
        assert_refused(&link_of(packed), &[cause]);
    }
}
