//! The head of a worksheet: room for a name and a date, and the rules in brief.

use takegaki_slitherlink::Rule;
use takegaki_words::BOOK;

use super::canvas::{Align, HAIRLINE};
use super::measures::Rect;
use super::page::PageWriter;
use super::setup::Book;
use super::style::Style;
use super::text::Block;
use crate::legend::titled_statement;
use crate::scene::vec2;

/// In ems.
const NAME_ROW: f32 = 2.0;

/// The paragraphs between a worksheet's name line and its puzzles.
fn notes<'a>(book: &'a Book, variants: &[Rule]) -> Vec<Block<'a>> {
    let Book { design, measures, fonts } = book;
    let [_, body, _] = measures.bands(1);
    let style = Style::plain(measures.small.max(measures.em * 0.9));
    let given = [&design.subtitle, &design.author, &design.imprint].into_iter().flatten();
    let given = given.map(|text| (text.as_str(), style.given(), 0.06));
    let mut stated: Vec<_> = variants.iter().copied().map(titled_statement).collect();
    if !stated.is_empty() {
        stated.insert(0, BOOK.plain("variants-in-brief").into());
    }
    let stated = stated.join("\n");
    let notes = given.chain([(BOOK.plain("rules-in-brief"), style, 0.2)]);
    let notes = notes.chain((!stated.is_empty()).then_some((stated.as_str(), style, 0.25)));
    let set = |(text, style, share)| {
        Block::new(fonts, text, style, vec2(body.size.x, body.size.y * share))
    };
    notes.map(set).collect()
}

pub fn head_height(book: &Book, variants: &[Rule]) -> f32 {
    book.measures.em * (NAME_ROW + 0.9)
        + notes(book, variants).iter().map(Block::height).sum::<f32>()
}

pub fn head(page: &mut PageWriter, mut room: Rect, variants: &[Rule]) {
    let (em, canvas) = (page.book.measures.em, &mut page.canvas);
    let mut name = room.take_top(em * NAME_ROW).take_bottom(Style::plain(em).line());
    let date = name.take_right(name.size.x * 0.35);
    name.take_right(em);
    for (label, mut field) in [(BOOK.plain("name"), name), (BOOK.plain("date"), date)] {
        field.take_left(canvas.label(label, Style::plain(em), field, Align::Left) + em / 2.0);
        canvas.underline(field, HAIRLINE);
    }
    room.take_top(em * 0.9);
    for note in notes(page.book, variants) {
        canvas.draw_text(&note, room.take_top(note.height()), Align::Left);
    }
}
