//! A message whose numbers and keys are settled, with a slot for each phrase.

use std::ops::RangeInclusive;

use smallvec::SmallVec;

use crate::{Argument, Text};

/// Fluent formats strings only, so it is given one of these in place of each phrase. They are
/// Unicode's noncharacters, which are set aside for such internal use.
pub(crate) const SLOTS: RangeInclusive<char> = '\u{FDD0}'..='\u{FDEF}';
/// Another noncharacter. It and one digit stand before a slot that asks for a form.
pub(crate) const ASKS_FORM: char = '\u{FFFF}';

/// The bytes to set aside for a phrase that is not worded yet.
const USUAL_PHRASE: usize = 32;

/// The template of a message in each grammatical form of its language. The first is the plain one.
pub(crate) struct Templates(pub SmallVec<[Template; 1]>);

#[derive(PartialEq)]
pub(crate) struct Template {
    slots: Vec<Slot>,
    end: String,
    /// The length of all its own words.
    length: usize,
}

#[derive(PartialEq)]
struct Slot {
    before: String,
    argument: usize,
    /// The form that it asks for. With none, the phrase takes the form of the whole message.
    form: Option<usize>,
}

impl Templates {
    pub fn fill<P: Clone>(&self, arguments: &[(&str, Argument<'_, P>)]) -> Text<P> {
        match &self.0[..] {
            [only] => only.fill(0, |index| &arguments[index].1),
            _ => self.fill_forms(arguments),
        }
    }

    /// The message, with each form in which it differs.
    fn fill_forms<P: Clone>(&self, arguments: &[(&str, Argument<'_, P>)]) -> Text<P> {
        let is_used = |index| self.0.iter().flat_map(|it| &it.slots).any(|it| it.argument == index);
        let worded = arguments.iter().enumerate().map(|(index, (_, argument))| match argument {
            Argument::Lazy(phrase) if is_used(index) => Some(phrase()),
            _ => None,
        });
        let worded: Vec<_> = worded.collect();
        let phrases: Vec<_> = worded.iter().map(|it| it.as_ref().map(Argument::Phrase)).collect();
        let argument = |index: usize| phrases[index].as_ref().unwrap_or(&arguments[index].1);
        let mut text = self.0[0].fill(0, argument);
        for (form, template) in self.0.iter().enumerate().skip(1) {
            let passes_on = |slot: &Slot| {
                slot.form.is_none()
                    && matches!(argument(slot.argument), Argument::Phrase(it) if it.has_form(form))
            };
            if *template != self.0[0] || template.slots.iter().any(passes_on) {
                text.add_form(form, template.fill(form, argument));
            }
        }
        text
    }

    /// Fills a template of two phrases. Where the first opens it, that grows in place, so a long
    /// list is not copied for each item.
    pub fn extend<P: Clone>(&self, items: &mut Text<P>, item: &Text<P>) {
        let (template, others) = (&self.0[0], &self.0[1..]);
        let has_one_form = others.is_empty()
            || !items.has_forms() && !item.has_forms() && others.iter().all(|it| it == template);
        match &template.slots[..] {
            [first @ Slot { argument: 0, .. }, second @ Slot { argument: 1, .. }]
                if first.before.is_empty() && has_one_form =>
            {
                items.reserve(template.length + item.as_str().len());
                items.push_str(&second.before);
                items.push(item);
                items.push_str(&template.end);
            }
            _ => *items = self.fill(&[("", Argument::Phrase(items)), ("", Argument::Phrase(item))]),
        }
    }
}

impl Template {
    /// Splits what Fluent made at the [`SLOTS`].
    pub fn new(formatted: &str) -> Self {
        let (mut slots, mut words, mut form) = (Vec::new(), String::new(), None);
        let mut characters = formatted.chars();
        while let Some(character) = characters.next() {
            if character == ASKS_FORM {
                form = characters.next().and_then(|digit| digit.to_digit(10)).map(|it| it as usize);
            } else if SLOTS.contains(&character) {
                let argument = character as usize - *SLOTS.start() as usize;
                slots.push(Slot {
                    before: std::mem::take(&mut words),
                    argument,
                    form: form.take(),
                });
            } else {
                words.push(character);
            }
        }
        let length = words.len() + slots.iter().map(|slot| slot.before.len()).sum::<usize>();
        Self { slots, end: words, length }
    }

    fn fill<'a, P: Clone + 'a>(
        &self,
        form: usize,
        argument: impl Fn(usize) -> &'a Argument<'a, P>,
    ) -> Text<P> {
        let length = |slot: &Slot| match argument(slot.argument) {
            Argument::Verbatim(words) => words.len(),
            Argument::Phrase(phrase) => phrase.as_str().len(),
            Argument::Numeral(_) => 3,
            _ => USUAL_PHRASE,
        };
        let mut text = Text::default();
        text.reserve(self.length + self.slots.iter().map(length).sum::<usize>());
        for slot in &self.slots {
            text.push_str(&slot.before);
            match *argument(slot.argument) {
                Argument::Verbatim(words) => text.push_str(words),
                Argument::Numeral(number) => text.push_number(number),
                Argument::Phrase(phrase) => text.push(phrase.in_form(slot.form.unwrap_or(form))),
                Argument::Lazy(phrase) => text.push(&phrase()),
                Argument::Number(_) | Argument::Key(_) => unreachable!("it has no slot"),
            }
        }
        text.push_str(&self.end);
        text
    }
}
