//! The pseudo-language, which is made from English.

use fluent_syntax::ast::{Entry, Expression, Pattern, PatternElement};

/// For `a` to `z`, and then for `A` to `Z`. The built-in font has them all.
const ACCENTED: &str = "áƀçďéƒğĥíĵķĺṁñóṕɋřšťúṽŵẋýžÁƁÇĎÉƑĞĤÍĴĶĹṀÑÓṔɊŘŠŤÚṼŴẊÝŽ";

/// A catalogue with an accent on every letter that people would read.
pub(crate) fn accented(source: &str) -> String {
    let resource = fluent_syntax::parser::parse_runtime(source).expect("English is Fluent");
    let mut texts = Vec::new();
    for entry in &resource.body {
        let Entry::Message(message) = entry else { continue };
        let attributes = message.attributes.iter().map(|attribute| &attribute.value);
        message.value.iter().chain(attributes).for_each(|it| collect_texts(it, &mut texts));
    }
    let (mut changed, mut done) = (String::new(), 0);
    for text in texts {
        // A line break may be the parser's own string, and not a part of the source.
        if !text.contains(|letter: char| letter.is_ascii_alphabetic()) {
            continue;
        }
        let start = text.as_ptr().addr() - source.as_ptr().addr();
        changed += &source[done..start];
        changed.extend(text.chars().map(accent));
        done = start + text.len();
    }
    changed + &source[done..]
}

fn collect_texts<'a>(pattern: &Pattern<&'a str>, texts: &mut Vec<&'a str>) {
    for element in &pattern.elements {
        match element {
            PatternElement::TextElement { value } => texts.push(value),
            PatternElement::Placeable { expression: Expression::Select { variants, .. } } => {
                variants.iter().for_each(|variant| collect_texts(&variant.value, texts));
            }
            PatternElement::Placeable { .. } => {}
        }
    }
}

fn accent(letter: char) -> char {
    let mut pairs = ('a'..='z').chain('A'..='Z').zip(ACCENTED.chars());
    pairs.find(|&(plain, _)| plain == letter).map_or(letter, |(_, accented)| accented)
}
