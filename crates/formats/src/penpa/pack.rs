//! The text inside a link: abbreviated, deflated, then written in Base64.

use base64::engine::general_purpose::{GeneralPurpose, NO_PAD, STANDARD};
use base64::{Engine, alphabet};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

/// The most bytes that a link may inflate to. A 100x100 board with every edge marked takes 0.5 MB.
pub(super) const MAX_BYTES: usize = 16 << 20;

/// The quoted word that `z` and each character stand for.
#[rustfmt::skip]
const WORDS: [(char, &str); 29] = [
    ('9', "qa"), ('Q', "pu_q"), ('A', "pu_a"), ('G', "grid"), ('M', "edit_mode"),
    ('S', "surface"), ('L', "line"), ('E', "lineE"), ('W', "wall"), ('C', "cage"),
    ('N', "number"), ('Y', "symbol"), ('P', "special"), ('B', "board"), ('R', "command_redo"),
    ('U', "command_undo"), ('8', "command_replay"), ('1', "numberS"), ('F', "freeline"),
    ('2', "freelineE"), ('T', "thermo"), ('3', "arrows"), ('D', "direction"),
    ('0', "squareframe"), ('5', "polygon"), ('4', "deletelineE"), ('6', "killercages"),
    ('7', "nobulbthermo"), ('_', "__a"),
];

pub(super) fn pack(text: &str) -> String {
    deflate(&text.replace('z', "zZ"))
}

pub(super) fn deflate(text: &str) -> String {
    STANDARD.encode(compress_to_vec(text.as_bytes(), 9))
}

pub(super) fn inflate(data: &str) -> Result<String, String> {
    const DAMAGED: &str = "the Penpa+ link is damaged or cut short";
    // The compressed stream marks its own end, so whatever was appended to the link does no harm.
    let is_digit = |letter: char| letter.is_ascii_alphanumeric() || "+/".contains(letter);
    let digits = data.split(|letter| !is_digit(letter)).next().unwrap_or_default();
    let digits = &digits[..digits.len() - usize::from(digits.len() % 4 == 1)];
    let lenient =
        GeneralPurpose::new(&alphabet::STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
    let bytes = lenient.decode(digits).map_err(|_| DAMAGED)?;
    match decompress_to_vec_with_limit(&bytes, MAX_BYTES) {
        Ok(text) => String::from_utf8(text)
            .map_err(|_| "the Penpa+ link holds text that is not valid UTF-8".into()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(format!("the Penpa+ link inflates past the limit of {} MiB", MAX_BYTES >> 20))
        }
        Err(_) => Err(DAMAGED.to_owned()),
    }
}

/// Spells out the abbreviations.
pub(super) fn expand(text: &str) -> String {
    let mut pieces = text.split('z');
    let mut expanded = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let mut letters = piece.chars();
        let code = letters.next();
        match (code, WORDS.iter().find(|word| Some(word.0) == code)) {
            (_, Some((_, word))) => expanded.extend(["\"", word, "\"", letters.as_str()]),
            (Some('O'), _) => expanded.extend(["null", letters.as_str()]),
            (Some('Z'), _) => expanded.extend(["z", letters.as_str()]),
            _ => expanded.extend(["z", piece]),
        }
    }
    expanded
}
