//! A file of messages, and their formatting.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::{Argument, Text, message};

const COMMON: &str = include_str!("../locales/en/common.ftl");

/// Fluent formats strings only, so it is given one of these for each phrase, which is put in after.
/// They are Unicode's noncharacters, which are set aside for such internal use.
const SLOTS: std::ops::RangeInclusive<char> = '\u{FDD0}'..='\u{FDEF}';

/// One Fluent file. It is parsed when its first message is needed.
pub struct Catalogue {
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Catalogue {
    pub(crate) const fn new(source: &'static str) -> Self {
        Self { source, bundle: OnceLock::new() }
    }

    /// The file as it is written.
    pub fn source(&self) -> &'static str {
        self.source
    }

    fn bundle(&self) -> &FluentBundle<FluentResource> {
        self.bundle.get_or_init(|| {
            let english = "en".parse().expect("a language tag");
            let mut bundle = FluentBundle::new_concurrent(vec![english]);
            bundle.set_use_isolating(false);
            let parse = |source: &str| {
                FluentResource::try_new(source.into())
                    .unwrap_or_else(|(_, errors)| panic!("a catalogue is not Fluent: {errors:?}"))
            };
            bundle.add_resource(parse(self.source)).expect("no message is written twice");
            bundle.add_resource_overriding(parse(COMMON));
            bundle
        })
    }

    /// A message, filled in. [`message!`] is the short way to call this.
    ///
    /// # Panics
    ///
    /// If there is no such message, or it needs an argument that is not given.
    pub fn format<P: Clone>(
        &self,
        id: &'static str,
        arguments: &[(&'static str, Argument<'_, P>)],
    ) -> Text<P> {
        let values = arguments.iter().zip(SLOTS).map(|((name, argument), slot)| {
            let value = match *argument {
                Argument::Number(number) => FluentValue::from(number),
                Argument::Key(key) => key.into(),
                Argument::Verbatim(_) | Argument::Phrase(_) => slot.to_string().into(),
            };
            (*name, value)
        });
        let (bundle, values) = (self.bundle(), FluentArgs::from_iter(values));
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("there is no message {id}"));
        let mut errors = Vec::new();
        let template = bundle.format_pattern(pattern, Some(&values), &mut errors);
        assert!(errors.is_empty(), "the message {id} cannot be formatted: {errors:?}");

        let (mut text, mut done) = (Text::default(), 0);
        for (at, slot) in template.char_indices().filter(|(_, slot)| SLOTS.contains(slot)) {
            text.push_str(&template[done..at]);
            done = at + slot.len_utf8();
            match arguments[slot as usize - *SLOTS.start() as usize].1 {
                Argument::Verbatim(words) => text.push_str(words),
                Argument::Phrase(phrase) => text.push(phrase),
                Argument::Number(_) | Argument::Key(_) => unreachable!("it has no slot"),
            }
        }
        text.push_str(&template[done..]);
        text
    }

    /// Joins the items that are not empty. The message `end` adds the last `$item` to the `$items`
    /// before it, and `middle` adds each of the others.
    pub fn join<P: Clone>(
        &self,
        middle: &'static str,
        end: &'static str,
        items: impl IntoIterator<Item = Text<P>>,
    ) -> Text<P> {
        let mut rest = items.into_iter().filter(|item| !item.is_empty()).peekable();
        let mut items = rest.next().unwrap_or_default();
        while let Some(item) = rest.next() {
            items = message!(self, if rest.peek().is_some() { middle } else { end }, items, item);
        }
        items
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{CATALOGUES, list};

    static SAMPLE: Catalogue = Catalogue::new(
        "reordered = { $to } has { count-in-words } { $count ->\n [one] line\n *[other] lines\n } from { $from }.",
    );

    #[test]
    fn every_catalogue_is_fluent() {
        for catalogue in CATALOGUES {
            assert!(catalogue.bundle().has_message("list-end"));
        }
    }

    #[test]
    fn places_go_where_the_message_puts_them() {
        let (from, to) = (Text::place("f1", 1), Text::place("f22", 22));
        let text = message!(SAMPLE, "reordered", from, to, count = 1_u8).capitalised();
        let spans: Vec<_> = text.spans().map(|span| (span.text, span.place.copied())).collect();
        assert_eq!(
            spans,
            [("f22", Some(22)), (" has one line from ", None), ("f1", Some(1)), (".", None)]
        );
    }

    #[test]
    fn a_users_words_stay_as_they_are() {
        let (from, to) = ("{ $to } \u{FDD1}".to_owned(), "x".to_owned());
        let text: Text = message!(SAMPLE, "reordered", from, to, count = 12_u8);
        assert_eq!(text.as_str(), "x has 12 lines from { $to } \u{FDD1}.");
    }

    #[test]
    fn a_capital_of_another_length_keeps_the_places() {
        let text = list(["ıs".into(), Text::default(), "b".into(), Text::place("f1", 1)]);
        let text = text.capitalised();
        assert_eq!(text.spans().map(|span| span.text).collect::<Vec<_>>(), ["Is, b and ", "f1"]);
    }
}
