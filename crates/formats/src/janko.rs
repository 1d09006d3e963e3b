//! The text blocks of janko.at. Their `solution` is the answer key, not a position, and is skipped.

use takegaki_slitherlink::{Clue, Rules};

use crate::error::{Fault, Parsed, quote};
use crate::rules::{self, Stated};
use crate::{Document, square};

/// Whether a line is a section's word, which newer pages put in brackets.
pub(crate) fn is_word(line: &str, word: &str) -> bool {
    line.trim().trim_matches(['[', ']']).eq_ignore_ascii_case(word)
}

/// `outer` has the rules that are stated outside the text.
pub(crate) fn read(text: &str, outer: Rules) -> Parsed<Document> {
    let mut lines = text.split('\n').map(str::trim).filter(|line| !line.is_empty());
    let heading = lines.clone().take_while(|line| !is_word(line, "moves"));
    let properties = heading.filter_map(|line| line.split_once(char::is_whitespace));
    let property = |key: &str| {
        let found = properties.clone().find(|(word, _)| word.eq_ignore_ascii_case(key));
        found.map(|(_, value)| value.trim())
    };
    if let Some(genre) = property("puzzle").filter(|name| !name.eq_ignore_ascii_case("slitherlink"))
    {
        return Err(Fault::genre(genre));
    }
    let variant = property("variant").map(|name| {
        let unknown = || Stated::refusal(Fault::variant(name, quote(name)).cause);
        Some(rules::in_kind(name)).filter(Stated::is_variant).unwrap_or_else(unknown).at(name)
    });
    let title = property("title").map(|title| rules::in_title(title).at(title));
    let stated_rules: Stated = variant.into_iter().chain(title).collect();
    let rules = stated_rules.rules_with(outer);
    let dimension = |key| {
        let missing = || Fault::at(text, format!("the block gives neither 'size' nor '{key}'"));
        square::dimension(property(key).or(property("size")).ok_or_else(missing)?, "a size")
    };
    let (rows, cols) = (dimension("rows")?, dimension("cols")?);
    square::area(rows, cols, text)?;
    if !lines.any(|line| is_word(line, "problem")) {
        return Err(Fault::at(text, "the block has no 'problem' section"));
    }
    let cells = square::block(&mut lines, [rows, cols], "clues", text, |word| match word {
        "-" | "." => Ok(Some(Clue::Blank)),
        "?" => Ok(Some(Clue::Unknown)),
        "S" => Ok(Some(Clue::Sheep)),
        "W" => Ok(Some(Clue::Wolf)),
        _ => match word.parse() {
            Ok(number) => square::count_under(rules, number, word).map(Some),
            Err(_) => square::number(word, " or '-'").map(Some),
        },
    });
    let cells = cells.map_err(|fault| stated_rules.sure_refusal().unwrap_or(fault))?;
    let is_row = |line: &&str| {
        line.starts_with(|letter| matches!(letter, '0'..='9' | '-' | '.' | 'S' | 'W'))
    };
    if let Some(extra) = lines.next().filter(is_row) {
        return Err(Fault::at(extra, format!("the problem has more than its {rows} rows")));
    }
    let credit = |key| property(key).map(str::to_owned);
    let document = Document::new(square::puzzle_under(rules, [rows, cols], cells, text)?);
    Ok(Document {
        title: credit("title"),
        author: credit("author"),
        source: credit("source"),
        stated_rules,
        ..document
    })
}
