//! Tidies the spaces and line breaks in a user's text.

/// The lines of a text as it was typed, with single spaces between their words.
pub fn paragraphs(text: &str) -> impl Iterator<Item = String> {
    text.trim().lines().map(|line| line.split_ascii_whitespace().collect::<Vec<_>>().join(" "))
}

pub fn on_one_line(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}
