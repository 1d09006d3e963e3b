//! Words that remember which of them name places.

use std::fmt;
use std::ops::Range;

use smallvec::{SmallVec, smallvec};

/// Words, some of which name a place of type `P`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text<P = ()> {
    string: String,
    /// In order, and apart.
    places: SmallVec<[(Range<usize>, P); 2]>,
    /// The same words in other grammatical forms, such as the dative, where those differ.
    forms: Option<Box<Form<P>>>,
}

/// A link in the list of a text's forms. The `forms` of its own text are the rest of the list.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Form<P> {
    number: usize,
    text: Text<P>,
}

/// A run of a [`Text`]: plain words, or the name of one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span<'a, P> {
    /// The words.
    pub text: &'a str,
    /// The place that they name, if any.
    pub place: Option<&'a P>,
}

impl<P> Text<P> {
    /// The name of a place.
    pub fn place(name: impl Into<String>, place: P) -> Self {
        let string = name.into();
        Self { places: smallvec![(0..string.len(), place)], string, forms: None }
    }

    /// The words alone.
    pub fn as_str(&self) -> &str {
        &self.string
    }

    /// Whether there are no words.
    pub fn is_empty(&self) -> bool {
        self.string.is_empty()
    }

    /// The places that it names, in order, with any repeats.
    pub fn places(&self) -> impl Iterator<Item = &P> {
        self.places.iter().map(|(_, place)| place)
    }

    /// Its spans, in order. None is empty.
    pub fn spans(&self) -> impl Iterator<Item = Span<'_, P>> {
        let span = |range: Range<usize>, place| Span { text: &self.string[range], place };
        let mut done = 0;
        let named = self.places.iter().flat_map(move |(range, place)| {
            let before = std::mem::replace(&mut done, range.end)..range.start;
            [span(before, None), span(range.clone(), Some(place))]
        });
        let rest = self.places.last().map_or(0, |(range, _)| range.end)..self.string.len();
        named.chain([span(rest, None)]).filter(|span| !span.text.is_empty())
    }

    /// Starts with a capital, unless it starts with the name of a place.
    pub fn capitalised(mut self) -> Self {
        self.forms = None;
        let starts_with_place = self.places.first().is_some_and(|(range, _)| range.start == 0);
        let Some(first) = self.string.chars().next().filter(|_| !starts_with_place) else {
            return self;
        };
        if first.is_ascii() {
            self.string[..1].make_ascii_uppercase();
            return self;
        }
        let capital = first.to_uppercase().to_string();
        self.string.replace_range(..first.len_utf8(), &capital);
        let moved = |at: usize| at + capital.len() - first.len_utf8();
        for (range, _) in &mut self.places {
            *range = moved(range.start)..moved(range.end);
        }
        self
    }

    /// The words in a form of their language, where 0 is the plain one.
    pub(crate) fn in_form(&self, number: usize) -> &Self {
        self.form(number).unwrap_or(self)
    }

    fn form(&self, number: usize) -> Option<&Self> {
        let mut forms = std::iter::successors(self.forms.as_deref(), |it| it.text.forms.as_deref());
        forms.find(|form| form.number == number).map(|form| &form.text)
    }

    pub(crate) fn has_form(&self, number: usize) -> bool {
        self.form(number).is_some()
    }

    pub(crate) fn has_forms(&self) -> bool {
        self.forms.is_some()
    }

    pub(crate) fn add_form(&mut self, number: usize, mut text: Self) {
        text.forms = self.forms.take();
        self.forms = Some(Box::new(Form { number, text }));
    }

    pub(crate) fn drop_forms(&mut self) {
        self.forms = None;
    }

    pub(crate) fn push_number(&mut self, number: usize) {
        if number >= 10 {
            self.push_number(number / 10);
        }
        self.string.push(char::from(b'0' + (number % 10) as u8));
    }

    pub(crate) fn reserve(&mut self, bytes: usize) {
        self.string.reserve(bytes);
    }

    pub(crate) fn push_str(&mut self, words: &str) {
        self.string.push_str(words);
    }

    pub(crate) fn push(&mut self, other: &Self)
    where
        P: Clone,
    {
        let start = self.string.len();
        for (range, place) in &other.places {
            self.places.push((start + range.start..start + range.end, place.clone()));
        }
        self.string.push_str(&other.string);
    }
}

impl<P> Default for Text<P> {
    fn default() -> Self {
        String::new().into()
    }
}

impl<P> From<String> for Text<P> {
    fn from(string: String) -> Self {
        Self { string, places: SmallVec::new(), forms: None }
    }
}

impl<P> From<&str> for Text<P> {
    fn from(words: &str) -> Self {
        words.to_owned().into()
    }
}

impl<P> From<Text<P>> for String {
    fn from(text: Text<P>) -> Self {
        text.string
    }
}

impl<P> fmt::Display for Text<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.string)
    }
}
