//! The pages at the front: the title, the imprint, a dedication and the contents.

use std::ops::{Range, RangeInclusive};

use takegaki_slitherlink::generate::{Generator, Request};
use takegaki_slitherlink::{Board, Puzzle};
use takegaki_words::{BOOK, Text, message};

use super::board::{Drawing, fitting_scale};
use super::canvas::{Align, BLACK};
use super::flow::Pieces;
use super::markdown::Paragraph;
use super::measures::{Measures, Rect};
use super::page::PageWriter;
use super::panel::level_name;
use super::plan::Plan;
use super::press::HAIRLINE;
use super::window::Extent;
use super::{Book, Entry};
use crate::Figure;
use crate::scene::{Vec2, vec2};
use crate::typeset::{Block, Fonts, Style};

/// The height of a row of the contents, in ems.
const CONTENTS_ROW: f32 = 2.3;
/// A board with this many faces makes a good emblem, and makes it quickly.
const EMBLEM_FACES: RangeInclusive<usize> = 60..=150;

/// Centred text for a share of a page's height. It takes nearly twice that before its type gets too
/// small to print.
pub fn display<'a>(
    fonts: &'a Fonts,
    text: &str,
    style: Style,
    page: Vec2,
    share: f32,
) -> Block<'a> {
    let set = |style, share: f32| Block::balanced(fonts, text, style, vec2(page.x, page.y * share));
    let least = Style { size: fonts.least, ..style };
    Some(set(style, share))
        .filter(|it| it.style.size >= least.size)
        .unwrap_or_else(|| set(least, share * 1.9))
}

pub fn title(page: &mut PageWriter, plan: &Plan) {
    let PageWriter { book: Book { design, measures, fonts }, canvas, .. } = page;
    let mut room = measures.block(1);
    let (size, unit) = (room.size, room.size.x.min(room.size.y * 0.75) / 100.0);
    let sized = |share: f32| (unit * share).max(measures.em);
    let [subtitle, author] =
        [&design.subtitle, &design.author].map(|it| it.as_deref().unwrap_or_default());
    let [title, subtitle, author, summary] = [
        (&*design.title, Style::bold(sized(10.5)).given(), 0.23),
        (subtitle, Style::plain(sized(4.2)).given(), 0.1),
        (author, Style::bold(sized(4.2)).given(), 0.09),
        (&*summary(&plan.entries), Style::plain(sized(3.2)), 0.06),
    ]
    .map(|(text, style, share)| display(fonts, text, style, size, share));
    let words = [&title, &subtitle, &author, &summary].map(Block::height).iter().sum::<f32>();
    // Where the words take much of the page, the spaces between them give way.
    let air = ((size.y - words) / (size.y * 0.3)).clamp(0.0, 1.0);

    room.take_top(size.y * 0.07 * air);
    canvas.draw_text(&title, room.take_top(title.height()), Align::Centre);
    canvas.underline(room.take_top(unit * 3.5 * air).narrowed(unit * 16.0), HAIRLINE * 3.0);
    room.take_top(unit * 3.5 * air);
    canvas.draw_text(&subtitle, room.take_top(subtitle.height()), Align::Centre);
    room.take_bottom(size.y * 0.04 * air);
    canvas.draw_text(&author, room.take_bottom(author.height()), Align::Centre);
    room.take_bottom(unit * 2.0 * air);
    canvas.draw_text(&summary, room.take_bottom(summary.height()), Align::Centre);
    if room.size.y > unit * 20.0 {
        emblem(page, &plan.entries, room.centred(vec2(room.size.x * 0.78, room.size.y * 0.82)));
    }
}

/// Such as "24 puzzles · Easy to hard".
pub fn summary(entries: &[&Entry]) -> String {
    let levels = entries.iter().map(|entry| entry.level);
    let (lowest, highest) = levels.clone().min().zip(levels.max()).expect("a book has a puzzle");
    let id = if lowest == highest { "summary" } else { "summary-of-range" };
    let (count, lowest, highest) = (entries.len(), level_name(lowest), highest.title());
    let summary: Text = message!(BOOK, id, count, lowest, highest);
    summary.into()
}

/// A loop on one of the book's boards. It is a new one, so that it gives no answer away.
fn emblem(page: &mut PageWriter, entries: &[&Entry], room: Rect) {
    let boards = entries.iter().map(|entry| entry.puzzle.board());
    let own = boards.filter(|board| EMBLEM_FACES.contains(&board.face_count())).take(1);
    let seed = entries[0].solution.edges().iter().map(|edge| edge.index() as u64).sum();
    let make = |board| Generator::new(board, &Request::default())?.generate(seed, 0, &|| false);
    let mut boards = own.cloned().chain(Board::square(9, 9));
    let Some(made) = boards.find_map(|board: Board| make(board).ok()) else { return };
    let blank = Puzzle::blank(made.puzzle.board().clone());
    let figure = Figure::new(&blank).solution(&made.solution).shade_inside(&made.solution);
    let area = Extent::of(&figure).whole;
    let drawing =
        Drawing::new(&figure, area, fitting_scale(area.size, room.size), page.book.fonts.least);
    page.canvas.board(&drawing, room);
}

/// The back of the title page.
pub fn imprint(book: &Book) -> Vec<Pieces<'_>> {
    let (mut flow, style) = (book.flow(), Style::plain(book.measures.small));
    book.design.imprint.iter().for_each(|text| flow.paragraph(text, style.given()));
    if book.design.credit {
        flow.paragraph(BOOK.plain("colophon"), style);
    }
    flow.into_lowered_pages(1.0)
}

pub fn dedication<'a>(book: &'a Book, paragraphs: &[Paragraph]) -> Vec<Pieces<'a>> {
    let mut flow = book.flow();
    flow.markdown(paragraphs, Style::plain(book.measures.em * 1.15).given(), Align::Centre);
    flow.into_lowered_pages(0.3)
}

pub fn rows_of_contents(measures: &Measures) -> usize {
    let [_, body, _] = measures.bands(1);
    ((body.size.y / (measures.em * CONTENTS_ROW)) as usize).max(1)
}

pub fn contents(page: &mut PageWriter, plan: &Plan, parts: Range<usize>) {
    let measures = &page.book.measures;
    let mut body = page.head(BOOK.plain("contents"), measures.heading());
    let (canvas, em) = (&mut page.canvas, measures.em);
    for part in &plan.parts[parts] {
        let mut row = body.take_top(em * CONTENTS_ROW);
        let folio = row.take_right(em * 3.0);
        canvas.label(&part.page.to_string(), Style::bold(em), folio, Align::Right);
        let mut words = Rect { size: vec2(row.size.x - em, row.size.y), ..row };
        let puzzles: Text = match (part.entries.start + 1, part.entries.end) {
            (_, 0) => Text::default(),
            (first, last) if first == last => message!(BOOK, "one-number", first),
            (first, last) => message!(BOOK, "numbers", first, last),
        };
        let set = |text, style| Block::wrapped(canvas.fonts, text, style, f32::INFINITY);
        let (style, mut aside) =
            (Style { size: em, ..part.style }, set(puzzles.as_str(), Style::plain(measures.small)));
        if set(&part.title, style).width() + em + aside.width() > words.size.x {
            aside.lines.clear();
        }
        words.take_right(aside.width());
        let width = canvas.label(&part.title, style, words, Align::Left);
        row.take_left(width + if aside.lines.is_empty() { 0.0 } else { em });
        let place = row.take_left(aside.width());
        canvas.draw_text(&aside, place.centred(vec2(place.size.x, aside.height())), Align::Left);
        // Counted from the right, so that the dots of all rows line up.
        let (end, pitch) = (row.corner + vec2(row.size.x, row.size.y / 2.0 + em * 0.28), em * 0.6);
        let dots =
            (0..(row.size.x / pitch) as usize).map(|dot| end - vec2(dot as f32 * pitch, 0.0));
        canvas.discs(dots, em * 0.06, BLACK);
    }
}
