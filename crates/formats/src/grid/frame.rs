//! The characters that frames, tables and drawings are made of.

pub(crate) fn is_bar(letter: char) -> bool {
    matches!(letter, '|' | '│' | '┃' | '║')
}

/// A bar, or a given line in an ASCII drawing.
pub(crate) fn is_stroke(letter: char) -> bool {
    is_bar(letter) || letter == '%'
}

fn is_dash(letter: char) -> bool {
    matches!(letter, '-' | '=' | '–' | '—' | '─' | '━' | '═')
}

pub(crate) fn is_cross(letter: char) -> bool {
    matches!(letter, 'x' | 'X' | '×' | '⊗')
}

/// A dot that cannot be taken for a blank: `+`, or a box-drawing corner, junction or line's end.
pub(crate) fn is_joint(letter: char) -> bool {
    letter == '+'
        || (matches!(letter, '┌'..='╰' | '╴'..='╿') && !is_dash(letter) && !is_bar(letter))
}

pub(crate) fn is_dot(letter: char) -> bool {
    is_joint(letter) || matches!(letter, '.' | '·' | '•' | '●' | '*' | 'o')
}

/// Whether a line could be the dots of a drawing, with the edges between them.
pub(crate) fn is_dot_line(line: &str) -> bool {
    let is_part = |c| is_dot(c) || is_dash(c) || is_cross(c) || is_stroke(c) || c == ' ';
    line.trim_end().chars().all(is_part) && line.contains(is_dot)
}

/// Whether a line is a side of a frame, a line of dots in a drawing, or the rule of a table.
pub(crate) fn is_frame(line: &str) -> bool {
    let is_rule = || {
        ["--", ":-", "-:"].iter().any(|stroke| line.contains(stroke))
            && line.chars().all(|letter| "|-: ".contains(letter))
    };
    (is_dot_line(line) && line.contains(is_joint))
        || (line.contains('|') && line.matches('|').count() > 2 && is_rule())
}

/// Whether a line of a frame has no gap, so that nothing is lost by skipping it.
pub(crate) fn is_solid(line: &str) -> bool {
    line.contains('|') || !line.trim().contains(' ')
}

/// What stands between the two sides of a frame.
pub(crate) fn inside(line: &str) -> Option<&str> {
    line.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)
}
