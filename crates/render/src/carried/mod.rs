//! The puzzles that a picture or a book carries, so that it can be read back exactly.
//!
//! They are JSON Lines: in a text chunk of a PNG, the `metadata` of an SVG, or an attachment of a
//! PDF. Editors keep such data while they change what is shown, so the file also has a *seal*: a
//! checksum of all its other bytes.

mod find;
pub(crate) mod write;

pub use find::Carried;

/// What comes before the checksum's hexadecimal digits. The number is the version of this layout.
const SEAL: &str = "takegaki-seal-1 ";
const SEAL_DIGITS: usize = 16;
const PNG_KEYWORD: &str = "takegaki\0";
const SVG_ELEMENT: &str = r#"<metadata id="takegaki">"#;

/// FNV-1a of the bytes on both sides of the seal's digits. It passes over carriage returns, which
/// version control may add to an SVG.
fn checksum(before: &[u8], after: &[u8]) -> String {
    let bytes = before.iter().chain(after).filter(|&&byte| byte != b'\r');
    let sum = bytes.fold(0xcbf2_9ce4_8422_2325_u64, |sum, &byte| {
        (sum ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    format!("{sum:016x}")
}
