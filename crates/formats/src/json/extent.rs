//! Finds where a JSON value ends without parsing it, even if it is broken.

use crate::lines::Lines;

/// Whether a trimmed line starts an array of objects, as opposed to a heading such as `[size]`.
pub(crate) fn opens_array(line: &str) -> bool {
    let inside = line.strip_prefix('[').map(str::trim_start);
    inside.is_some_and(|inside| inside.is_empty() || inside.starts_with(['{', ']']))
}

/// The whole lines, and the bytes of one more, that the first value takes up. It starts `indent`
/// characters into its line.
///
/// A value that is never closed stops before the next puzzle, so that only one entry is lost.
pub(crate) fn extent(
    lines: &mut impl Lines,
    indent: usize,
    opens_puzzle: fn(&str) -> bool,
) -> (usize, usize) {
    let first = lines.get(0).unwrap_or_default().as_bytes();
    if let [b'{', inside @ .., b'}'] = first
        && memchr::memchr(b'{', inside).is_none()
    {
        return (1, 0);
    }
    // Only a value that opens on a line of its own has others nested at the start of a line.
    let is_spread = !first.contains(&b'"');
    let (mut index, mut depth, mut awaits_value) = (0, 0usize, false);
    while let Some(line) = lines.get(index) {
        let is_outdented = line.len() - line.trim_start().len() <= indent;
        let is_nested = is_spread && awaits_value;
        if index > 0 && is_outdented && !is_nested && opens_puzzle(line) {
            break;
        }
        let (mut in_string, mut is_escaped) = (false, false);
        for (place, byte) in line.bytes().enumerate() {
            match byte {
                _ if is_escaped => is_escaped = false,
                b'\\' if in_string => is_escaped = true,
                b'"' => in_string = !in_string,
                _ if in_string => {}
                b',' | b']' if depth == 0 => return (index, place),
                b'{' | b'[' => depth += 1,
                b'}' | b']' if depth <= 1 => {
                    // Junk after a miscounted bracket belongs to the same bad entry.
                    let rest = line[place + 1..].trim_start_matches([' ', '\t', ',']);
                    if rest.starts_with(['"', '}']) {
                        return (index + 1, 0);
                    }
                    return (index, place + 1);
                }
                b'}' | b']' => depth -= 1,
                _ => {}
            }
        }
        index += 1;
        if depth == 0 || (in_string && index == 1) {
            break;
        }
        if !line.trim().is_empty() {
            awaits_value = line.trim_end().ends_with([':', '[', ',']);
        }
    }
    (index, 0)
}
