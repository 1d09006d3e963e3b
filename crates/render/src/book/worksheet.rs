//! The head of a worksheet: room for a name and a date, and the rules in brief.

use takegaki_slitherlink::Rule;
use takegaki_words::BOOK;

use super::canvas::Align;
use super::flow::{Flow, Piece};
use super::setup::Book;
use crate::legend::titled_statement;
use crate::typeset::{Block, Style};

/// In ems.
const NAME_ROW: f32 = 2.0;

pub fn name_and_date(book: &Book) -> Flow<'_> {
    let (mut flow, style) = (book.flow(), Style::plain(book.measures.em));
    let mut name = flow.take(style.size * NAME_ROW).take_bottom(style.line());
    let date = name.take_right(name.size.x * 0.35);
    name.take_right(style.size);
    for (label, mut field) in [(BOOK.plain("name"), name), (BOOK.plain("date"), date)] {
        let label = Block::wrapped(&book.fonts, label, style, f32::INFINITY);
        flow.put(
            field.take_left(label.width() + style.size / 2.0),
            Piece::Text(label, Align::Left),
        );
        flow.put(field, Piece::Underline);
    }
    flow.space(style.size * 0.9);
    flow
}

pub fn with_notes<'a>(book: &'a Book, variants: &[Rule]) -> Flow<'a> {
    let Book { design, measures, fonts } = book;
    let (mut flow, style) =
        (name_and_date(book), Style::plain(measures.small.max(measures.em * 0.9)));
    let given = [&design.subtitle, &design.author, &design.imprint].into_iter().flatten();
    let mut stated = vec![BOOK.plain("rules-in-brief").to_owned()];
    stated.extend((!variants.is_empty()).then(|| BOOK.plain("variants-in-brief").into()));
    stated.extend(variants.iter().copied().map(titled_statement));
    for (text, style) in
        given.map(|it| (it, style.given())).chain(stated.iter().map(|it| (it, style)))
    {
        flow.lines(Block::wrapped(fonts, text, style, flow.size.x), None, 0.0, Align::Left);
    }
    flow
}
