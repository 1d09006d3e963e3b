//! What the words round a grid say: its title, author, source and rules.

use takegaki_slitherlink::Mark;

use super::summary;
use crate::grid::Class;
use crate::rules::{self, Stated};
use crate::{Document, address};

/// What a line such as `Author: Ann` gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Title,
    Author,
    Source,
    Rules,
    /// The genre or the variant.
    Kind,
    Given(Mark),
}

const LABELS: [(&str, Label); 17] = [
    ("title", Label::Title),
    ("author", Label::Author),
    ("source", Label::Source),
    ("rules", Label::Rules),
    ("rule", Label::Rules),
    ("regeln", Label::Rules),
    ("regel", Label::Rules),
    ("ルール", Label::Rules),
    ("type", Label::Kind),
    ("puzzle type", Label::Kind),
    ("genre", Label::Kind),
    ("variant", Label::Kind),
    ("variants", Label::Kind),
    ("variante", Label::Kind),
    ("variation", Label::Kind),
    ("given lines", Label::Given(Mark::Line)),
    ("given crosses", Label::Given(Mark::Cross)),
];
/// The most bytes before a label's value.
const LONGEST_LABEL: usize = 24;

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

fn label_named(name: &str) -> Option<Label> {
    let name = name.trim_matches(['"', '*', ' ']);
    let named =
        |name: &str| LABELS.iter().find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1);
    // As in `Extra rules`.
    let last_word = || named(name.split_once(' ')?.1).filter(|&label| label == Label::Rules);
    named(name).or_else(last_word)
}

/// A line's label and its value, which may stand in the next cell of a spreadsheet.
pub(super) fn labelled(line: &str) -> Option<(Label, String)> {
    let text = line.trim_start_matches(['#', '/', '-', ' ', ',', ';', '\t']);
    let start = &text[..text.floor_char_boundary(LONGEST_LABEL)];
    let Some((end, sign)) = start.char_indices().find(|(_, sign)| ":：=-,;\t".contains(*sign))
    else {
        // Only rules have a heading to themselves.
        let is_heading = |&label: &Label| label == Label::Rules && !text.trim().contains(' ');
        return label_named(text).filter(is_heading).map(|label| (label, String::new()));
    };
    let (label, rest) = (label_named(&text[..end])?, &text[end + sign.len_utf8()..]);
    let value = match sign {
        ':' if line.trim_start().starts_with('#') => rest.trim().to_owned(),
        // The label and its value share a quoted cell.
        ':' if text.starts_with('"') && !rest.starts_with('"') => {
            field(text).split_once(':').map(|(_, value)| value.trim().to_owned())?
        }
        ':' if text.starts_with('"') => field(&rest[1..]),
        ':' | '：' | '=' => field(rest.strip_prefix("**").unwrap_or(rest)),
        '-' if rest.starts_with(' ') => field(rest),
        // `Rule-breaker` and `Rules, and how to break them` are titles.
        _ if sign == '-' || rest.starts_with(' ') => return None,
        // A spreadsheet may have a row of labels.
        _ => Some(field(rest))
            .filter(|value| value.split(DELIMITERS).all(|it| label_named(it).is_none()))?,
    };
    Some((label, value))
}

/// What a line says. A label's value may be on the next line, and rules run on to an empty one.
struct Statement<'a> {
    line: &'a str,
    label: Option<Label>,
    value: String,
}

fn statements<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<Statement<'a>> {
    let mut statements: Vec<Statement> = Vec::new();
    for line in lines {
        let has_words = line.contains(char::is_alphabetic);
        let labelled = has_words.then(|| labelled(line)).flatten();
        let open = statements.last_mut().filter(|_| labelled.is_none());
        match open.map(|last| (last.label, &mut last.value)) {
            Some((Some(Label::Rules), value))
                if value.is_empty() || has_words && listed(value).is_none() =>
            {
                if has_words {
                    value.extend([if value.is_empty() { "" } else { "\n" }, line.trim()]);
                }
            }
            Some((Some(_), value)) if has_words && value.is_empty() => *value = field(line),
            _ => {
                let (label, value) =
                    labelled.map_or_else(|| (None, field(line)), |it| (Some(it.0), it.1));
                statements.push(Statement { line, label, value });
            }
        }
    }
    statements
}

/// Gives a document the credits of the lines above and below its grid. The first words of the last
/// paragraph above it are the title, unless one is labelled so.
pub(crate) fn fill(document: &mut Document, heading: &[&str], footer: &[&str]) {
    let (above, below) = (statements(heading.iter().copied()), statements(footer.iter().copied()));
    let (mut words, mut is_new_paragraph) = (None, true);
    let headings = above.len();
    for (index, Statement { line, label, value }) in above.into_iter().chain(below).enumerate() {
        match label {
            _ if value.is_empty() => is_new_paragraph |= line.is_empty(),
            Some(Label::Title) => document.title = Some(value),
            Some(Label::Author) => document.author = Some(value),
            Some(Label::Source) => document.source = Some(value),
            None if address::is_address(&value) => _ = document.source.get_or_insert(value),
            None if is_new_paragraph && index < headings && is_title(&value) => {
                let summary = summary(line);
                if summary.class == Class::Words && summary.numbers.is_empty() {
                    (words, is_new_paragraph) = (Some(value), false);
                }
            }
            _ => {}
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

/// The value of `Rules:`, if it is a list of our own names for rules.
fn listed(value: &str) -> Option<Stated> {
    Stated::list(value.split(','))
}

/// What the lines above and below a puzzle state of its rules.
pub(crate) fn stated_rules(heading: &[&str], footer: &[&str]) -> Stated {
    let mut is_below_rules = false;
    let all = [(heading, false), (footer, true)].into_iter().flat_map(|(lines, is_footer)| {
        statements(lines.iter().copied()).into_iter().map(move |it| (it, is_footer))
    });
    let stated = all.filter_map(|(Statement { line, label, value }, is_footer)| {
        is_below_rules = label.map_or(is_below_rules, |label| label == Label::Rules);
        let stated = match label {
            Some(Label::Title) => rules::in_title(&value),
            Some(Label::Kind) => rules::in_kind(&value),
            Some(Label::Rules) => listed(&value).unwrap_or_else(|| rules::in_rules_text(&value)),
            Some(Label::Author | Label::Source | Label::Given(_)) => return None,
            None if !value.contains(char::is_alphabetic) || address::is_address(&value) => {
                return None;
            }
            // A later paragraph may be more rules, or the title.
            None => {
                let is_sentence = is_below_rules && value.split(' ').nth(3).is_some();
                let as_rules = is_sentence.then(|| rules::in_rules_text(&value));
                let as_title = rules::in_title(value.trim_start_matches(['#', '/', ' ']));
                let as_title =
                    if is_footer { as_title.in_doubt("a note below the grid") } else { as_title };
                as_title.and(as_rules.unwrap_or_default())
            }
        };
        Some(stated.at(line))
    });
    stated.collect()
}
