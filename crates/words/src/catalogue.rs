//! A file of messages, and their formatting.

use std::borrow::Cow;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::template::{SLOTS, Template};
use crate::{Argument, Text};

const COMMON: &str = include_str!("../locales/en/common.ftl");

/// A thread forgets its templates when it has this many, since numbers can make any number of them.
const MAX_TEMPLATES: usize = 4096;

thread_local! {
    /// Fluent takes far longer over a message than filling its template does. The key is all that
    /// Fluent sees: the catalogue, the message, and the arguments apart from their phrases.
    static TEMPLATES: RefCell<FxHashMap<Box<[u64]>, Rc<Template>>> = RefCell::default();
}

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

    /// A message, filled in. [`message!`](crate::message) is the short way to call this.
    ///
    /// # Panics
    ///
    /// If there is no such message or, in a debug build, it needs an argument that is not given.
    pub fn format<P: Clone>(
        &self,
        id: &'static str,
        arguments: &[(&'static str, Argument<'_, P>)],
    ) -> Text<P> {
        self.template(id, arguments).fill(arguments)
    }

    /// A message that is plain words on one line.
    ///
    /// # Panics
    ///
    /// If there is no such message, or it is not plain.
    pub fn plain(&self, id: &str) -> &str {
        self.plain_part(id, None)
    }

    /// An attribute of a message, which must be as for [`plain`](Self::plain).
    pub fn attribute(&self, id: &str, attribute: &str) -> &str {
        self.plain_part(id, Some(attribute))
    }

    fn plain_part(&self, id: &str, attribute: Option<&str>) -> &str {
        match self.resolve(id, attribute, None) {
            Cow::Borrowed(words) => words,
            Cow::Owned(_) => panic!("the message {id} is not plain words on one line"),
        }
    }

    fn resolve(
        &self,
        id: &str,
        attribute: Option<&str>,
        values: Option<&FluentArgs>,
    ) -> Cow<'_, str> {
        let bundle = self.bundle();
        let pattern = bundle.get_message(id).and_then(|message| match attribute {
            Some(name) => Some(message.get_attribute(name)?.value()),
            None => message.value(),
        });
        let pattern = pattern.unwrap_or_else(|| panic!("there is no message {id}"));
        let mut errors = Vec::new();
        let words = bundle.format_pattern(pattern, values, &mut errors);
        // Fluent writes the name of what is missing, which serves a user better than a crash.
        debug_assert!(errors.is_empty(), "the message {id} cannot be formatted: {errors:?}");
        words
    }

    fn template<P>(
        &self,
        id: &'static str,
        arguments: &[(&'static str, Argument<'_, P>)],
    ) -> Rc<Template> {
        let mut key = SmallVec::<[u64; 64]>::new();
        key.push(std::ptr::from_ref(self).addr() as u64);
        key.extend_from_slice(&identity(id));
        for (name, argument) in arguments {
            // No string has the address 0 or the length `MAX`.
            let [high, low] = match *argument {
                Argument::Number(number) => [0, number],
                Argument::Key(word) => identity(word),
                _ => [1, u64::MAX],
            };
            let [address, length] = identity(name);
            key.extend_from_slice(&[address, length, high, low]);
        }
        TEMPLATES.with_borrow_mut(|templates| {
            if let Some(template) = templates.get(&key[..]) {
                return template.clone();
            }
            if templates.len() == MAX_TEMPLATES {
                templates.clear();
            }
            let values = arguments.iter().zip(SLOTS).map(|((name, argument), slot)| {
                let value = match *argument {
                    Argument::Number(number) => FluentValue::from(number),
                    Argument::Key(word) => word.into(),
                    _ => slot.to_string().into(),
                };
                (*name, value)
            });
            let template = Rc::new(Template::new(&self.resolve(id, None, Some(&values.collect()))));
            templates.insert(key[..].into(), template.clone());
            template
        })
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
            let id = if rest.peek().is_some() { middle } else { end };
            let names = ["items", "item"].map(|name| (name, Argument::<P>::Verbatim("")));
            items = self.template(id, &names).extend(items, &item);
        }
        items
    }
}

/// A static string never moves or changes, so its address and length stand for it.
fn identity(text: &'static str) -> [u64; 2] {
    [text.as_ptr().addr() as u64, text.len() as u64]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{CATALOGUES, list, message};

    static SAMPLE: Catalogue = Catalogue::new(
        "reordered = { $to } has { count-in-words } { $count ->\n [one] line\n *[other] lines\n } from { $from }.\n\
         before = { $item } < { $items }",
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
    fn a_list_may_grow_at_its_front() {
        let items = [1, 2, 3].map(|face| Text::place(format!("f{face}"), face));
        let text = SAMPLE.join("before", "before", items);
        assert_eq!(text.as_str(), "f3 < f2 < f1");
        assert!(text.places().eq(&[3, 2, 1]));
    }

    #[test]
    fn kept_templates_give_what_fluent_gives() {
        for count in (0..MAX_TEMPLATES + 20).chain(0..20) {
            let text: Text = message!(SAMPLE, "reordered", from = "a", to = || "b".into(), count);
            let mut values = FluentArgs::from_iter([("from", "a"), ("to", "b")]);
            values.set("count", count);
            assert_eq!(text.as_str(), SAMPLE.resolve("reordered", None, Some(&values)));
        }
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
