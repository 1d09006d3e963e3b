//! What the text of a printed page says of the rules of its boards.

use takegaki_slitherlink::Rules;

use super::Stated;
use crate::{Document, ReadError, text};

/// The variant or the other genre that a page names, if any.
#[derive(Clone, Debug, Default)]
pub struct PrintedRules(Stated);

impl PrintedRules {
    /// Reads the lines of a page, each as a title or a labelled line.
    pub fn of_page(lines: &[String]) -> Self {
        let worded = lines.iter().filter(|line| line.contains(char::is_alphabetic));
        // An empty line after each keeps one from being taken for the rest of another.
        let lines: Vec<_> = worded.flat_map(|line| [line.trim(), ""]).collect();
        Self(text::stated_rules(&lines, &[]))
    }

    /// The same, or if it names nothing, a doubt about what an earlier page has named.
    #[must_use]
    pub fn or_earlier(self, earlier: &Self) -> Self {
        // In a magazine, a page of Slitherlink follows pages of other puzzles.
        let is_new_genre = self.0.names_genre() && !earlier.0.names_genre();
        if !self.is_empty() || is_new_genre && earlier.rules().is_plain() {
            return self;
        }
        Self(earlier.0.clone().in_doubt("an earlier page"))
    }

    /// Whether it says nothing of the rules.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The rules that it names beyond doubt.
    pub fn rules(&self) -> Rules {
        self.0.rules_with(Rules::PLAIN)
    }

    /// Gives a document those rules.
    ///
    /// # Errors
    /// If the words are in doubt, name what is not supported, or do not fit the puzzle.
    pub fn apply(&self, document: &mut Document) -> Result<(), ReadError> {
        let hint = "to overrule this, give --rules plain or --rules NAME";
        self.0.apply(document).map_err(|fault| fault.with_hint(hint).locate("", 1, 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_gives_its_own_rules_and_an_earlier_page_only_a_doubt() {
        for (earlier, own, expected) in [
            ("", "Liar Slitherlink", Some("liar")),
            ("Masyu", "Slitherlink 12", Some("plain")),
            ("Masyu", "12", None),
            ("Liar Slitherlink", "Slitherlink 12", None),
            ("Liar Slitherlink", "Rules: full-loop", Some("full-loop")),
        ] {
            let [before, page] = [earlier, own].map(|line| PrintedRules::of_page(&[line.into()]));
            let mut document = crate::read("2..\n.1.\n..3").unwrap();
            let applied = page.or_earlier(&before).apply(&mut document);
            let rules = applied.ok().map(|()| document.puzzle.rules());
            assert_eq!(rules, expected.map(|it| it.parse().unwrap()), "{earlier}, then {own}");
        }
    }
}
