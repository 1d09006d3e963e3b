//! The title page and the contents.

use std::ops::{Range, RangeInclusive};

use takegaki_slitherlink::generate::{Generator, Request};
use takegaki_slitherlink::{Board, Puzzle};
use takegaki_words::{BOOK, Text, message};

use super::board::fitting_scale;
use super::canvas::{Align, BLACK, HAIRLINE};
use super::measures::Rect;
use super::page::PageWriter;
use super::panel::level_name;
use super::plan::{CONTENTS_ROW, IMPRINT_SHARE, Plan};
use super::style::Style;
use super::text::Block;
use super::{Book, Entry};
use crate::Figure;
use crate::figure::Layout;
use crate::scene::vec2;

/// A board with this many faces makes a good emblem, and makes it quickly.
const EMBLEM_FACES: RangeInclusive<usize> = 60..=150;

pub fn title(page: &mut PageWriter, plan: &Plan) {
    let PageWriter { book: Book { design, measures, fonts }, canvas, .. } = page;
    let mut room = measures.block(1);
    let (height, unit) = (room.size.y, room.size.x.min(room.size.y * 0.75) / 100.0);
    let sized = |share: f32| (unit * share).max(measures.em);

    room.take_top(height * 0.07);
    let style = Style::bold(sized(10.5)).given();
    canvas.flow(&design.title, style, &mut room, height * 0.23, Align::Centre);
    canvas.underline(room.take_top(unit * 3.5).narrowed(unit * 16.0), HAIRLINE * 3.0);
    room.take_top(unit * 3.5);
    let subtitle = design.subtitle.as_deref().unwrap_or_default();
    canvas.flow(subtitle, Style::plain(sized(4.2)).given(), &mut room, height * 0.1, Align::Centre);

    room.take_bottom(height * 0.04);
    let author = design.author.as_deref().unwrap_or_default();
    let style = Style::bold(sized(4.2)).given();
    let author = Block::balanced(fonts, author, style, vec2(room.size.x, height * 0.09));
    canvas.draw_text(&author, room.take_bottom(author.height()), Align::Centre);
    let style = Style::plain(sized(3.2));
    canvas.label(
        &summary(&plan.entries),
        style,
        room.take_bottom(style.line() * 1.8),
        Align::Centre,
    );

    emblem(page, &plan.entries, room.centred(vec2(room.size.x * 0.74, room.size.y * 0.8)));
}

/// Such as "24 puzzles · Easy to hard".
fn summary(entries: &[&Entry]) -> String {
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
    let scale = fitting_scale(Layout::new(blank.board(), 0.0).size, room.size);
    page.canvas.figure(&figure, room, scale);
}

pub fn contents(page: &mut PageWriter, plan: &Plan, parts: Range<usize>) {
    let Book { design, measures, .. } = page.book;
    let mut body = page.head(BOOK.plain("contents"), measures.heading());
    let (canvas, em) = (&mut page.canvas, measures.em);
    let mut imprint = body.take_bottom(body.size.y * IMPRINT_SHARE);
    for part in &plan.parts[parts.clone()] {
        let mut row = body.take_top(em * CONTENTS_ROW);
        let folio = row.take_right(em * 3.0);
        canvas.label(&part.page.to_string(), Style::bold(em), folio, Align::Right);
        let mut words = Rect { size: vec2(row.size.x - em, row.size.y), ..row };
        let puzzles: Text = match (part.entries.start + 1, part.entries.end) {
            (_, 0) => Text::default(),
            (first, last) if first == last => message!(BOOK, "one-number", first),
            (first, last) => message!(BOOK, "numbers", first, last),
        };
        let aside = canvas.set(
            puzzles.as_str(),
            Style::plain(measures.small),
            vec2(row.size.x / 2.5, row.size.y),
        );
        words.take_right(aside.width() + em);
        let width = canvas.label(&part.title, Style { size: em, ..part.style }, words, Align::Left);
        row.take_left(width + if puzzles.is_empty() { 0.0 } else { em });
        let place = row.take_left(aside.width());
        canvas.draw_text(&aside, place.centred(vec2(place.size.x, aside.height())), Align::Left);
        // Counted from the right, so that the dots of all rows line up.
        let (end, pitch) = (row.corner + vec2(row.size.x, row.size.y / 2.0 + em * 0.28), em * 0.6);
        let dots =
            (0..(row.size.x / pitch) as usize).map(|dot| end - vec2(dot as f32 * pitch, 0.0));
        canvas.discs(dots, em * 0.06, BLACK);
    }
    if parts.start == 0 {
        let style = Style::plain(measures.small);
        let own = design.imprint.as_deref().unwrap_or_default();
        for (text, style, share) in
            [(BOOK.plain("colophon"), style, 0.35), (own, style.given(), 0.85)]
        {
            let block = canvas.set(text, style, vec2(imprint.size.x, imprint.size.y * share));
            canvas.draw_text(&block, imprint.take_bottom(block.height()), Align::Left);
            imprint.take_bottom(imprint.size.y.min(style.size) * 0.8);
        }
    }
}
