//! A message whose numbers and keys are settled, with a slot for each phrase.

use std::ops::RangeInclusive;

use crate::{Argument, Text};

/// Fluent formats strings only, so it is given one of these in place of each phrase. They are
/// Unicode's noncharacters, which are set aside for such internal use.
pub(crate) const SLOTS: RangeInclusive<char> = '\u{FDD0}'..='\u{FDEF}';

/// The bytes to set aside for a phrase that is not worded yet.
const USUAL_PHRASE: usize = 32;

pub(crate) struct Template {
    /// The words before each slot, and the index of the argument that fills it.
    slots: Vec<(String, usize)>,
    end: String,
    /// The length of all its own words.
    length: usize,
}

impl Template {
    /// Splits what Fluent made at the [`SLOTS`].
    pub fn new(formatted: &str) -> Self {
        let (mut slots, mut words) = (Vec::new(), String::new());
        for character in formatted.chars() {
            if SLOTS.contains(&character) {
                let index = character as usize - *SLOTS.start() as usize;
                slots.push((std::mem::take(&mut words), index));
            } else {
                words.push(character);
            }
        }
        let length = words.len() + slots.iter().map(|(words, _)| words.len()).sum::<usize>();
        Self { slots, end: words, length }
    }

    pub fn fill<P: Clone>(&self, arguments: &[(&str, Argument<'_, P>)]) -> Text<P> {
        let length = |&(_, index): &(String, usize)| match arguments[index].1 {
            Argument::Verbatim(words) => words.len(),
            Argument::Phrase(phrase) => phrase.as_str().len(),
            _ => USUAL_PHRASE,
        };
        let mut text = Text::default();
        text.reserve(self.length + self.slots.iter().map(length).sum::<usize>());
        for (words, index) in &self.slots {
            text.push_str(words);
            match arguments[*index].1 {
                Argument::Verbatim(words) => text.push_str(words),
                Argument::Phrase(phrase) => text.push(phrase),
                Argument::Lazy(phrase) => text.push(&phrase()),
                Argument::Number(_) | Argument::Key(_) => unreachable!("it has no slot"),
            }
        }
        text.push_str(&self.end);
        text
    }

    /// Fills a template of two phrases. Where the first opens it, that grows in place, so a long
    /// list is not copied for each item.
    pub fn extend<P: Clone>(&self, mut items: Text<P>, item: &Text<P>) -> Text<P> {
        match &self.slots[..] {
            [(start, 0), (between, 1)] if start.is_empty() => {
                items.reserve(self.length + item.as_str().len());
                items.push_str(between);
                items.push(item);
                items.push_str(&self.end);
                items
            }
            _ => self.fill(&[("", Argument::Phrase(&items)), ("", Argument::Phrase(item))]),
        }
    }
}
