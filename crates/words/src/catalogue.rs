//! A file of messages in each language, and their formatting.

use std::borrow::Cow;
use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::template::{ASKS_FORM, SLOTS, Template, Templates};
use crate::{Argument, COMMON, Language, Text, pseudo};

/// The form that a phrase has unless a message asks for another.
const PLAIN_FORM: &str = "PLAIN";

/// A thread forgets its templates when it has this many, since numbers can make any number of them.
const MAX_TEMPLATES: usize = 4096;

thread_local! {
    /// Fluent takes far longer over a message than filling its template does. The key is all that
    /// Fluent sees: the catalogue and language, the message, and the arguments apart from their phrases.
    static TEMPLATES: RefCell<FxHashMap<Box<[u64]>, Rc<Templates>>> = RefCell::default();
}

/// One Fluent file, in each language. It is parsed when its first message is needed, and its
/// messages come in the thread's [`Language`].
pub struct Catalogue {
    pub(crate) file: &'static str,
    /// For each real language. A file that is missing is empty.
    sources: &'static [&'static str],
    parsed: [OnceLock<Box<Parsed>>; Language::COUNT],
}

struct Parsed {
    bundle: FluentBundle<FluentResource>,
    /// The language's grammatical forms, with the plain one first.
    forms: Vec<String>,
}

impl Catalogue {
    pub(crate) const fn new(file: &'static str, sources: &'static [&'static str]) -> Self {
        Self { file, sources, parsed: [const { OnceLock::new() }; Language::COUNT] }
    }

    /// The file as it is written in a language, or nothing if that has no such file.
    ///
    /// A debug build reads it from the folder in `TAKEGAKI_LOCALES`, if that is set, so that a
    /// translator need not build again.
    pub fn source(&self, language: Language) -> Cow<'static, str> {
        if language == Language::PSEUDO {
            return pseudo::accented(&self.source(Language::ENGLISH)).into();
        }
        if cfg!(debug_assertions)
            && let Some(folder) = std::env::var_os("TAKEGAKI_LOCALES")
            && let Ok(source) =
                std::fs::read_to_string(Path::new(&folder).join(language.tag()).join(self.file))
        {
            return source.into();
        }
        self.sources.get(language.index()).copied().unwrap_or_default().into()
    }

    fn parsed(&self) -> &Parsed {
        let language = Language::current();
        self.parsed[language.index()].get_or_init(|| Box::new(self.parse(language)))
    }

    fn parse(&self, language: Language) -> Parsed {
        let tag = language.tag().parse().expect("a folder is named by a language tag");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        bundle.set_use_isolating(false);
        let fallback = (language != Language::ENGLISH).then_some(Language::ENGLISH);
        for language in fallback.into_iter().chain([language]) {
            for source in [self.source(language), COMMON.source(language)] {
                let resource = FluentResource::try_new(source.into_owned());
                bundle.add_resource_overriding(resource.unwrap_or_else(|(_, errors)| {
                    panic!("{language}/{} is not Fluent: {errors:?}", self.file)
                }));
            }
        }
        let declared = bundle.get_message("grammatical-forms").and_then(|it| it.value());
        let declared = declared.map(|it| bundle.format_pattern(it, None, &mut Vec::new()));
        let forms = [PLAIN_FORM].into_iter().chain(declared.iter().flat_map(|it| it.split(' ')));
        let forms: Vec<_> = forms.filter(|it| !it.is_empty()).map(String::from).collect();
        assert!(forms.len() <= 10, "a form's number must be one digit");
        for (number, name) in forms.iter().enumerate() {
            let added = bundle.add_function(name, move |values, _| match values.first() {
                Some(FluentValue::String(slot)) if slot.starts_with(|it| SLOTS.contains(&it)) => {
                    format!("{ASKS_FORM}{number}{slot}").into()
                }
                other => other.cloned().unwrap_or(FluentValue::Error),
            });
            added.expect("each form has its own name");
        }
        Parsed { bundle, forms }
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
        let bundle = &self.parsed().bundle;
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
    ) -> Rc<Templates> {
        let mut key = SmallVec::<[u64; 64]>::new();
        key.push(std::ptr::from_ref(&self.parsed[Language::current().index()]).addr() as u64);
        key.push(identity(id, 0));
        for (name, argument) in arguments {
            match *argument {
                Argument::Number(number) => key.extend_from_slice(&[identity(name, 1), number]),
                Argument::Key(word) => {
                    key.extend_from_slice(&[identity(name, 2), identity(word, 0)])
                }
                _ => key.push(identity(name, 3)),
            }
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
            let mut values: FluentArgs = values.collect();
            let forms = self.parsed().forms.iter().map(|form| {
                values.set("form", form.as_str());
                Template::new(&self.resolve(id, None, Some(&values)))
            });
            let template = Rc::new(Templates(forms.collect()));
            templates.insert(key[..].into(), template.clone());
            template
        })
    }

    /// Joins the items that are not empty. The message `end` adds the last `$item` to the `$items`
    /// before it, and `middle` adds each of the others. `$pair` is whether there are just two.
    pub fn join<P: Clone>(
        &self,
        middle: &'static str,
        end: &'static str,
        items: impl IntoIterator<Item = Text<P>>,
    ) -> Text<P> {
        let mut rest = items.into_iter().filter(|item| !item.is_empty()).peekable();
        let mut items = rest.next().unwrap_or_default();
        let mut is_second = true;
        while let Some(item) = rest.next() {
            let is_last = rest.peek().is_none();
            let id = if is_last { end } else { middle };
            let is_pair = std::mem::take(&mut is_second) && is_last;
            self.joiner(id, is_pair).extend(&mut items, &item);
        }
        items
    }

    /// The template of a message that adds an `$item` to some `$items`.
    pub(crate) fn joiner(&self, id: &'static str, is_pair: bool) -> Rc<Templates> {
        let (phrase, pair) = (|| Argument::<()>::Verbatim(""), if is_pair { "yes" } else { "no" });
        self.template(id, &[("items", phrase()), ("item", phrase()), ("pair", Argument::Key(pair))])
    }
}

/// A static string never moves or changes, so its address and length stand for it. The length and a
/// `kind` of two bits go above the 48 bits of an address, since short keys are quicker to look up.
#[inline]
fn identity(text: &'static str, kind: u64) -> u64 {
    debug_assert!(text.len() < 1 << 14);
    text.as_ptr().addr() as u64 ^ ((text.len() as u64) << 2 | kind) << 48
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{CATALOGUES, STEPS, list, message};

    static SAMPLE: Catalogue = Catalogue::new(
        "sample.ftl",
        &[
            "reordered = { $to } has { count-in-words } { $count ->\n [one] line\n *[other] lines\n } from { $from }.\n\
         before = { $item } < { $items }",
        ],
    );

    #[test]
    fn every_catalogue_is_fluent() {
        for language in Language::all().chain([Language::PSEUDO]) {
            for catalogue in CATALOGUES {
                assert!(catalogue.parse(language).bundle.has_message("list-end"));
            }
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
    fn a_phrase_takes_the_form_that_its_place_asks_for() {
        let _language = "de".parse::<Language>().unwrap().enter();
        let sides = ["top", "left"].map(|side| message!(STEPS, "side-of-square", side));
        let sides = || message!(STEPS, "sides-of-square", sides = list(sides.clone()));
        let edges = message!(STEPS, "sides-of-face", sides, face = Text::place("A", 7));
        let mark = message!(STEPS, "mark-on-edge", mark = "line", edge = edges);
        assert_eq!(mark.as_str(), "die Linie auf der oberen und der linken Seite von A");
        let lines = || message!(STEPS, "edges-are-lines", edges, count = 2_u8);
        let outcome = STEPS.join("clauses", "clauses", [lines(), lines()]);
        let so = message!(STEPS, "so", outcome);
        let subject = "die obere und die linke Seite von A";
        assert_eq!(so.as_str(), format!("Also sind {subject} Linien, und {subject} sind Linien."));
        assert!(so.spans().filter(|span| span.place == Some(&7)).map(|it| it.text).eq(["A"; 2]));
    }

    #[test]
    fn threads_keep_their_own_languages() {
        std::thread::scope(|scope| {
            for (tag, both) in [("en", "A and B"), ("de", "A und B"), ("ja", "AとB")] {
                scope.spawn(move || {
                    let _language = tag.parse::<Language>().unwrap().enter();
                    (0..200).for_each(|_| {
                        assert_eq!(list::<()>(["A".into(), "B".into()]).as_str(), both)
                    });
                });
            }
        });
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
