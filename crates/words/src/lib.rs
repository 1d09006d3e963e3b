//! The sentences that people read, kept in [Fluent](https://projectfluent.org) catalogues.
//!
//! A message and its arguments become a [`Text`]: spans of plain words, and of the names of places.
//! So a page can put a highlight where a terminal prints `r2c4`, and nothing has to search a sentence.
//! The words come in the thread's [`Language`].
//!
//! ```
//! use takegaki_words::{Span, Text, list};
//!
//! let cells = list([Text::place("r1c1", 0), Text::place("r2c4", 8)]);
//! assert_eq!(cells.as_str(), "r1c1 and r2c4");
//! assert_eq!(cells.spans().last(), Some(Span { text: "r2c4", place: Some(&8) }));
//! ```

mod argument;
#[cfg(test)]
mod audit;
mod catalogue;
mod language;
mod pseudo;
mod template;
mod text;

pub use argument::{Argument, Numeral, ToArgument};
pub use catalogue::Catalogue;
pub use language::{Language, LanguageGuard, UnknownLanguage};
pub use text::{Span, Text};

/// Declares a catalogue for each file in `locales/en`.
macro_rules! catalogues {
    ($($(#[$doc:meta])* $name:ident = $file:literal;)*) => {
        $($(#[$doc])*
        pub static $name: Catalogue =
            Catalogue::new($file, include!(concat!(env!("OUT_DIR"), "/", $file, ".rs")));)*

        /// Every catalogue.
        pub static CATALOGUES: &[&Catalogue] = &[$(&$name),*];
    };
}

catalogues! {
    /// Lists and numbers. The messages of every other catalogue may refer to these.
    COMMON = "common.ftl";
    /// The analysis of a draft.
    ANALYSIS = "analysis.ftl";
    /// The verdicts of the commands that have no catalogue of their own.
    ANSWERS = "answers.ftl";
    /// What a book prints.
    BOOK = "book.ftl";
    /// What a check of a player's marks finds.
    CHECK = "check.ftl";
    /// The errors that people meet in the browser page. Others are only in English.
    ERRORS = "errors.ftl";
    /// The browser page, which formats these itself.
    PAGE = "page.ftl";
    /// What is said of a board that was read from a picture.
    PICTURE = "picture.ftl";
    /// A book's cover, its lessons and its other parts, and what stands round a picture.
    PRINT = "print.ftl";
    /// The title and the statement of each variant. The browser page has these too.
    RULES = "rules.ftl";
    /// The browser page's reading of a picture.
    SCAN = "scan.ftl";
    /// The steps of an explanation, and hints.
    STEPS = "steps.ftl";
    /// The levels, and each technique's title with its `summary`.
    TECHNIQUES = "techniques.ftl";
    /// The title and the description of each tiling. The browser page has these too.
    TILINGS = "tilings.ftl";
    /// What surrounds the steps in a terminal and in the walk-through page.
    WALK = "walk.ftl";
}

/// Formats a message of a catalogue, with arguments that are [`ToArgument`].
///
/// ```
/// use takegaki_words::{COMMON, Text, message};
///
/// let count = 3_usize;
/// let text: Text = message!(COMMON, "count-in-words", count);
/// assert_eq!(text.as_str(), "three");
/// ```
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($catalogue:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $catalogue.format($id, &[$((
            stringify!($name),
            $crate::ToArgument::to_argument(&$crate::message!(@value $name $($value)?)),
        )),*])
    };
}

/// As [`message!`], for words that name no place. It gives a `String`.
#[macro_export]
macro_rules! words {
    ($($message:tt)*) => {{
        let text: $crate::Text = $crate::message!($($message)*);
        String::from(text)
    }};
}

/// Items as a list: "a, b and c". Empty items are left out.
pub fn list<P: Clone>(items: impl IntoIterator<Item = Text<P>>) -> Text<P> {
    COMMON.join("list-middle", "list-end", items)
}

/// Sentences, one after another. Empty ones are left out.
pub fn paragraph<P: Clone>(sentences: impl IntoIterator<Item = Text<P>>) -> Text<P> {
    let mut sentences = sentences.into_iter().filter(|sentence| !sentence.is_empty());
    let Some(mut text) = sentences.next() else { return Text::default() };
    let mut template = None;
    for mut sentence in sentences {
        // A whole sentence has only one form, and so the paragraph can grow in place.
        text.drop_forms();
        sentence.drop_forms();
        let template = template.get_or_insert_with(|| COMMON.joiner("paragraph", false));
        template.extend(&mut text, &sentence);
    }
    text
}

/// A number with this many decimal places, and the language's mark before them.
pub fn decimal(number: impl Into<f64>, places: usize) -> String {
    format!("{:.places$}", number.into()).replace('.', COMMON.plain("decimal-mark"))
}

/// How long some text is to read, in words. Where a script has no spaces between its words, a few
/// characters count as one.
pub fn word_count(text: &str) -> usize {
    /// Japanese takes about this many for each word of the same step in English.
    const CHARACTERS_OF_A_WORD: usize = 2;
    if text.is_ascii() {
        return text.split_whitespace().count();
    }
    let is_unspaced =
        |character: char| matches!(character, '\u{E00}'..='\u{EFF}' | '\u{3000}'..='\u{9FFF}');
    let length = |run: &str| match run.contains(is_unspaced) {
        true => run.chars().filter(|&it| is_unspaced(it)).count().div_ceil(CHARACTERS_OF_A_WORD),
        false => 1,
    };
    text.split_whitespace().map(length).sum()
}
