//! Penpa+ shows the rules only on request, so the title of a variant names them: `Gate [liar]`.

use takegaki_slitherlink::Rules;

use crate::{Document, rules};

/// Stands in for the title of a variant that has none.
const UNTITLED: &str = "Slitherlink variant";

fn ending(rules: Rules) -> String {
    format!(" [{}]", rules.stated())
}

/// The title to write.
pub(super) fn shown(document: &Document) -> Option<String> {
    with_rules(document.title.as_deref().filter(|_| holds_title(document)), document.puzzle.rules())
}

fn with_rules(title: Option<&str>, rules: Rules) -> Option<String> {
    let says_all = |title: &str| {
        let named = rules::in_title(title).rules_with(Rules::PLAIN);
        named.stated() == rules.stated() && !title.ends_with(']')
    };
    if rules.stated().is_plain() || title.is_some_and(says_all) {
        return title.map(str::to_owned);
    }
    Some(title.unwrap_or(UNTITLED).to_owned() + &ending(rules))
}

/// The inverse of [`shown`].
pub(super) fn without_rules(title: String, rules: Rules) -> Option<String> {
    match title.strip_suffix(&ending(rules)).filter(|_| !rules.stated().is_plain()) {
        Some(own) => (own != UNTITLED).then(|| own.to_owned()),
        None => Some(title),
    }
}

/// A title such as "Slitherlink (for Ann)" would have the link refused as another variant.
pub(crate) fn holds_title(Document { title, puzzle, .. }: &Document) -> bool {
    let shown = title.as_deref().and_then(|title| with_rules(Some(title), puzzle.rules()));
    shown.is_none_or(|title| rules::in_title(&title).agrees_with(puzzle))
}
