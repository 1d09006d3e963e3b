//! What we parse of picture files ourselves: the puzzles that they carry, and the end of a JPEG.
#![no_main]

use takegaki_fuzz::seeds;
use takegaki_render::Carried;
use takegaki_vision::{RgbImage, file};

const PUZZLE: &[u8] = br#"{"version":1,"rows":1,"cols":2,"clues":["33"]}"#;
const SEAL: &[u8] = b"takegaki-seal-1 0123456789abcdef";

/// Each kind of file, cut down to the parts that are looked at.
fn skeletons() -> [Vec<u8>; 4] {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(PUZZLE, 3);
    let length = (packed.len() as u32 + 13).to_be_bytes();
    [
        [b"\x89PNG\r\n\x1a\n", &length[..], b"iTXttakegaki\0\x01\0\0\0", &packed, SEAL, b"0000"].concat(),
        [b"%PDF-1.7\n<</Type/EmbeddedFile>>\nstream\n", &packed[..], b"\nendstream\n%", SEAL].concat(),
        [br#"<svg><metadata id="takegaki">"#, PUZZLE, b"</metadata><!-- ", SEAL].concat(),
        file::preview(&RgbImage::new(8, 8)),
    ]
}

libfuzzer_sys::fuzz_target!(
    init: seeds::plant("pictures", skeletons()),
    |input: &[u8]| {
        if let Some(carried) = Carried::find(input) {
            assert!(!carried.is_intact, "a checksum was guessed");
            assert!(carried.puzzles.starts_with('{'));
        }
        if input.starts_with(b"\xff\xd8") {
            let _ = file::decode(input);
        }
    }
);
