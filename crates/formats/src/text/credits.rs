//! What the words round a grid say: its title, author, source and rules.

use super::summary;
use crate::error::Fault;
use crate::grid::{Class, unquote};
use crate::{Document, link, rules};

/// What a line such as `Author: Ann` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Title,
    Author,
    Source,
    Rules,
    /// The genre or the variant.
    Kind,
}

const LABELS: [(&str, Label); 10] = [
    ("title", Label::Title),
    ("author", Label::Author),
    ("source", Label::Source),
    ("rules", Label::Rules),
    ("rule", Label::Rules),
    ("type", Label::Kind),
    ("puzzle type", Label::Kind),
    ("genre", Label::Kind),
    ("variant", Label::Kind),
    ("variation", Label::Kind),
];

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// A line's words, without the empty cells and the quotes that a spreadsheet adds.
fn unpadded(line: &str) -> &str {
    let mut text = line.trim();
    loop {
        let bare = text.trim_matches(|letter| letter == ' ' || DELIMITERS.contains(&letter));
        let start = bare.strip_prefix("\"\"").filter(|rest| rest.starts_with(DELIMITERS));
        let end = bare.strip_suffix("\"\"").filter(|rest| rest.ends_with(DELIMITERS));
        match end.or(start) {
            Some(rest) => text = rest,
            None => return bare,
        }
    }
}

/// The text of one cell of a spreadsheet, or of a whole line.
fn field(text: &str) -> String {
    let text = unpadded(text);
    let inside = text.strip_prefix('"').and_then(|text| text.strip_suffix('"'));
    let is_one = |inside: &&str| !inside.replace("\"\"", "").contains('"');
    inside.filter(is_one).map_or_else(|| text.to_owned(), |text| text.trim().replace("\"\"", "\""))
}

/// A line's label and its value, which may stand in the next cell of a spreadsheet.
pub(super) fn labelled(line: &str) -> Option<(Label, String)> {
    let text = line.trim_start_matches(['#', '/', ' ', ',', ';', '\t']);
    let end = text.bytes().take(20).position(|byte| b":,;\t".contains(&byte))?;
    let name = text[..end].trim_matches(['"', '*', ' ']);
    let &(_, label) = LABELS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))?;
    let rest = &text[end + 1..];
    let value = match text.as_bytes()[end] {
        b':' if line.trim_start().starts_with('#') => rest.trim().to_owned(),
        // The label and its value share a quoted cell.
        b':' if text.starts_with('"') && !rest.starts_with('"') => {
            field(text).split_once(':').map(|(_, value)| value.trim().to_owned())?
        }
        b':' if text.starts_with('"') => field(&rest[1..]),
        b':' => field(rest.strip_prefix("**").unwrap_or(rest)),
        // `Rules, and how to break them` is a title.
        _ if rest.starts_with(' ') => return None,
        _ => field(rest),
    };
    Some((label, value))
}

/// Gives a document the credits of the lines above and below its grid. A line of words above it is
/// the title, unless one is labelled so.
pub(super) fn fill(document: &mut Document, heading: &[&str], footer: &[&str]) {
    let (mut words, mut is_new_paragraph, mut in_rules) = (None, true, false);
    for (index, &line) in heading.iter().chain(footer).enumerate() {
        let summary = summary(line);
        let is_words = summary.class == Class::Words;
        match labelled(line) {
            Some((label, value)) if value.is_empty() => in_rules = label == Label::Rules,
            Some((Label::Title, value)) => document.title = Some(value),
            Some((Label::Author, value)) => document.author = Some(value),
            Some((Label::Source, value)) => document.source = Some(value),
            Some((label, _)) => in_rules = label == Label::Rules,
            None if is_words && link::is_address(unquote(unpadded(line))) => {
                document.source.get_or_insert_with(|| field(line));
            }
            None if is_words && is_new_paragraph && !in_rules && index < heading.len() => {
                let text = field(line);
                if summary.numbers.is_empty() && is_title(&text) {
                    (words, is_new_paragraph) = (Some(text), false);
                }
            }
            None => {}
        }
        if summary.class == Class::Empty {
            (is_new_paragraph, in_rules) = (true, false);
        }
    }
    document.title = document.title.take().or(words);
}

/// Not a section's name, a key of YAML, a spreadsheet's column names or its `sep=` line.
fn is_title(text: &str) -> bool {
    let has_columns = text.split(DELIMITERS).nth(2).is_some() && !text.contains(", ");
    let is_markup = text.starts_with(['[', '|']) || text.starts_with("sep=");
    let is_code = text.ends_with(": |") || text.ends_with("= [");
    text.contains(char::is_alphabetic) && !has_columns && !is_markup && !is_code
}

/// Whether a line says `Rules: plain`, which overrules all other words.
pub(crate) fn says_plain(line: &str) -> bool {
    labelled(line)
        .is_some_and(|(label, value)| label == Label::Rules && value.eq_ignore_ascii_case("plain"))
}

/// The refusal for a variant or another genre that these lines state.
pub(crate) fn stated_rules<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<Fault> {
    // The text of the rules runs on to an empty line or the next label.
    let mut prose: Option<(&str, String)> = None;
    let judge = |prose: Option<(&str, String)>| {
        let (line, text) = prose?;
        rules::in_rules_text(&text).map(|cause| Fault::at(line, cause))
    };
    let stated = lines.clone().find_map(|line| {
        let has_words = line.contains(char::is_alphabetic);
        let labelled = has_words.then(|| labelled(line)).flatten();
        if let (Some((_, text)), None, true) = (&mut prose, &labelled, has_words) {
            text.extend(["\n", line]);
            return None;
        }
        let earlier = judge(prose.take());
        let cause = match labelled {
            Some((Label::Title, value)) => rules::in_title(&value),
            Some((Label::Kind, value)) => rules::in_kind(&value),
            Some((Label::Rules, value)) => {
                prose = Some((line, value));
                None
            }
            Some((Label::Author | Label::Source, _)) => None,
            None if !has_words || link::is_address(line) => None,
            None => rules::in_title(&field(line.trim_start_matches(['#', '/', ' ']))),
        };
        earlier.or(cause.map(|cause| Fault::at(line, cause)))
    });
    stated.or_else(|| judge(prose)).filter(|_| !lines.clone().any(says_plain))
}
