//! The sentences that people read, kept in [Fluent](https://projectfluent.org) catalogues.
//!
//! A message and its arguments become a [`Text`]: spans of plain words, and of the names of places.
//! So a page can put a highlight where a terminal prints `r2c4`, and nothing has to search a sentence.
//!
//! ```
//! use takegaki_words::{Span, Text, list};
//!
//! let cells = list([Text::place("r1c1", 0), Text::place("r2c4", 8)]);
//! assert_eq!(cells.as_str(), "r1c1 and r2c4");
//! assert_eq!(cells.spans().last(), Some(Span { text: "r2c4", place: Some(&8) }));
//! ```

mod argument;
mod catalogue;
mod template;
mod text;

pub use argument::{Argument, ToArgument};
pub use catalogue::Catalogue;
pub use text::{Span, Text};

/// Declares a catalogue for each file in `locales/en`.
macro_rules! catalogues {
    ($($(#[$doc:meta])* $name:ident = $file:literal;)*) => {
        $($(#[$doc])*
        pub static $name: Catalogue = Catalogue::new(include_str!(concat!("../locales/en/", $file)));)*

        /// Every catalogue.
        pub static CATALOGUES: &[&Catalogue] = &[$(&$name),*];
    };
}

catalogues! {
    /// Lists and numbers. The messages of every other catalogue may refer to these.
    COMMON = "common.ftl";
    /// The analysis of a draft.
    ANALYSIS = "analysis.ftl";
    /// What a book prints.
    BOOK = "book.ftl";
    /// What a check of a player's marks finds.
    CHECK = "check.ftl";
    /// The browser page, which formats these itself.
    PAGE = "page.ftl";
    /// The title and the statement of each variant. The browser page has these too.
    RULES = "rules.ftl";
    /// The steps of an explanation, and hints.
    STEPS = "steps.ftl";
    /// The levels, and each technique's title with its `summary`.
    TECHNIQUES = "techniques.ftl";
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

/// Items as a list: "a, b and c". Empty items are left out.
pub fn list<P: Clone>(items: impl IntoIterator<Item = Text<P>>) -> Text<P> {
    COMMON.join("list-middle", "list-end", items)
}

/// Sentences, one after another. Empty ones are left out.
pub fn paragraph<P: Clone>(sentences: impl IntoIterator<Item = Text<P>>) -> Text<P> {
    COMMON.join("paragraph", "paragraph", sentences)
}
