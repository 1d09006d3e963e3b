//! The task strings of puzzle-loop.com, which are Loopy's game IDs without their size.

use takegaki_slitherlink::Puzzle;

use crate::error::{Fault, Parsed, counted};
use crate::loopy;

/// The width and height of that site's boards. The last three are its daily, weekly and monthly ones.
const SIZES: [(usize, usize); 9] =
    [(5, 5), (7, 7), (10, 10), (15, 15), (20, 20), (25, 30), (30, 30), (30, 40), (40, 50)];

/// What stands before the string, such as `5x5` or `var task`, and the string without its quotes.
fn split(line: &str) -> (&str, &str) {
    let (label, codes) = line.split_once([':', '=']).unwrap_or(("", line));
    (label.trim(), codes.trim_matches([' ', '\t', '"', '\'', ',', ';']))
}

/// Whether a line is clues with letters for runs of blanks. Only a full run, `z`, has another
/// letter after it, which sets it apart from a word. With only `x` or `n` it is a row.
pub(crate) fn is_task(line: &str) -> bool {
    let codes = split(line).1.as_bytes();
    let letters = || codes.iter().filter(|code| code.is_ascii_lowercase());
    codes.len() >= 8
        && codes.iter().filter(|code| code.is_ascii_digit()).count() > 1
        && codes.iter().all(|code| matches!(code, b'0'..=b'4' | b'a'..=b'z'))
        && codes.windows(2).all(|pair| pair[0] <= b'4' || pair[0] == b'z' || pair[1] <= b'4')
        && letters().count() > 1
        && letters().any(|letter| !b"xn".contains(letter))
}

pub(super) fn read(line: &str) -> Parsed<Puzzle> {
    let (label, codes) = split(line);
    let with_size = |size: &str| {
        loopy::read(&format!("{size}:{codes}")).map_err(|fault| Fault::at(codes, fault.cause))
    };
    if loopy::is_id(&format!("{label}:a")) {
        return with_size(label);
    }
    let run = |code: u8| usize::from(code.saturating_sub(b'a')) + 1;
    let cells: usize = codes.bytes().map(run).sum();
    let Some((width, height)) = SIZES.into_iter().find(|(width, height)| width * height == cells)
    else {
        let start = &codes[..8];
        let cause = format!(
            "this task string fills {}, as no board of puzzle-loop.com does. If it is whole, put \
             its width and height in front, in the form '5x5:{start}...'",
            counted(cells, "cell")
        );
        return Err(Fault::at(codes, cause));
    };
    with_size(&format!("{width}x{height}"))
}
