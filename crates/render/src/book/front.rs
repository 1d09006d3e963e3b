//! The title page, the contents, and the head of a worksheet.

use std::ops::{Range, RangeInclusive};

use takegaki_slitherlink::generate::{Generator, Request};
use takegaki_slitherlink::{Board, Puzzle};

use super::board::fitting_scale;
use super::canvas::{Align, BLACK, HAIRLINE};
use super::frame::{Frame, Rect};
use super::panel::level_name;
use super::plan::Plan;
use super::press::Leaf;
use super::text::{Block, Style};
use super::{Book, Entry};
use crate::Figure;
use crate::figure::Layout;
use crate::scene::spot;

/// A board with this many faces makes a good emblem, and makes it quickly.
const EMBLEM_FACES: RangeInclusive<usize> = 60..=150;
/// In ems.
const CONTENTS_ROW: f32 = 2.3;
const NAME_ROW: f32 = 2.0;
/// The share of its page that the contents leave to the imprint.
const IMPRINT_SHARE: f32 = 0.35;

const RULES_IN_BRIEF: &str = "Draw along the sides of the cells, from dot to dot, to make one loop that never \
    crosses or touches itself. A number tells how many sides of its cell are on the loop. A cell with \
    no number may have any.";
const PROMISE: &str = "Every puzzle has exactly one solution. Made with takegaki.";

pub fn title(leaf: &mut Leaf) {
    let Leaf { book: Book { design, frame, fonts }, plan, canvas, .. } = leaf;
    let mut room = frame.block(1);
    let (height, unit) = (room.size.y, room.size.x.min(room.size.y * 0.75) / 100.0);
    let sized = |share: f32| (unit * share).max(frame.em);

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
    let author = Block::balanced(fonts, author, style, spot(room.size.x, height * 0.09));
    canvas.draw_text(&author, room.take_bottom(author.height()), Align::Centre);
    let style = Style::plain(sized(3.2));
    canvas.label(
        &summary(&plan.entries),
        style,
        room.take_bottom(style.line() * 1.8),
        Align::Centre,
    );

    emblem(leaf, room.centred(spot(room.size.x * 0.74, room.size.y * 0.8)));
}

/// Such as "24 puzzles · Easy to hard".
fn summary(entries: &[&Entry]) -> String {
    let levels = entries.iter().map(|entry| entry.level);
    let (lowest, highest) = levels.clone().min().zip(levels.max()).expect("a book has a puzzle");
    let range = if lowest == highest { String::new() } else { format!(" to {highest}") };
    let noun = if entries.len() == 1 { "puzzle" } else { "puzzles" };
    format!("{} {noun} · {}{range}", entries.len(), level_name(lowest))
}

/// A loop on one of the book's boards. It is a new one, so that it gives no answer away.
fn emblem(leaf: &mut Leaf, room: Rect) {
    let Plan { entries, .. } = leaf.plan;
    let boards = entries.iter().map(|entry| entry.puzzle.board());
    let own = boards.filter(|board| EMBLEM_FACES.contains(&board.face_count())).take(1);
    let seed = entries[0].solution.edges().iter().map(|edge| edge.index() as u64).sum();
    let make = |board| Generator::new(board, &Request::default())?.generate(seed, 0, &|| false);
    let mut boards = own.cloned().chain(Board::square(9, 9));
    let Some(made) = boards.find_map(|board: Board| make(board).ok()) else { return };
    let blank = Puzzle::blank(made.puzzle.board().clone());
    let figure = Figure::new(&blank).solution(&made.solution).shade_inside(&made.solution);
    let scale = fitting_scale(Layout::new(blank.board(), 0.0).size, room.size);
    leaf.canvas.figure(&figure, room, scale);
}

pub fn rows_of_contents(frame: &Frame) -> usize {
    let [_, body, _] = frame.bands(2);
    ((body.size.y * (1.0 - IMPRINT_SHARE) / (frame.em * CONTENTS_ROW)) as usize).max(1)
}

pub fn contents(leaf: &mut Leaf, parts: Range<usize>) {
    let Book { design, frame, .. } = leaf.book;
    let mut body = leaf.head("Contents", frame.heading());
    let (canvas, em) = (&mut leaf.canvas, frame.em);
    let mut imprint = body.take_bottom(body.size.y * IMPRINT_SHARE);
    for part in &leaf.plan.parts[parts.clone()] {
        let mut row = body.take_top(em * CONTENTS_ROW);
        let folio = row.take_right(em * 3.0);
        canvas.label(&part.page.to_string(), Style::bold(em), folio, Align::Right);
        let mut words = Rect { size: spot(row.size.x - em, row.size.y), ..row };
        let puzzles = match (part.entries.start + 1, part.entries.end) {
            (_, 0) => String::new(),
            (first, last) if first == last => format!("no. {first}"),
            (first, last) => format!("nos. {first}–{last}"),
        };
        let aside =
            canvas.set(&puzzles, Style::plain(frame.small), spot(row.size.x / 2.5, row.size.y));
        words.take_right(aside.width() + em);
        let width = canvas.label(&part.title, Style { size: em, ..part.style }, words, Align::Left);
        row.take_left(width + if puzzles.is_empty() { 0.0 } else { em });
        let place = row.take_left(aside.width());
        canvas.draw_text(&aside, place.centred(spot(place.size.x, aside.height())), Align::Left);
        // Counted from the right, so that the dots of all rows line up.
        let (end, pitch) = (row.corner + spot(row.size.x, row.size.y / 2.0 + em * 0.28), em * 0.6);
        let dots =
            (0..(row.size.x / pitch) as usize).map(|dot| end - spot(dot as f32 * pitch, 0.0));
        canvas.discs(dots, em * 0.06, BLACK);
    }
    if parts.start == 0 {
        let style = Style::plain(frame.small);
        let own = design.imprint.as_deref().unwrap_or_default();
        for (text, style, share) in [(PROMISE, style, 0.35), (own, style.given(), 0.85)] {
            let block = canvas.set(text, style, spot(imprint.size.x, imprint.size.y * share));
            canvas.draw_text(&block, imprint.take_bottom(block.height()), Align::Left);
            imprint.take_bottom(imprint.size.y.min(style.size) * 0.8);
        }
    }
}

/// The paragraphs between a worksheet's name line and its puzzles.
fn worksheet_notes(book: &Book) -> Vec<Block<'_>> {
    let Book { design, frame, fonts } = book;
    let [_, body, _] = frame.bands(1);
    let style = Style::plain(frame.small.max(frame.em * 0.9));
    let given = [&design.subtitle, &design.author, &design.imprint].into_iter().flatten();
    let given = given.map(|text| (text.as_str(), style.given(), 0.06));
    let notes = given.chain([(RULES_IN_BRIEF, style, 0.2)]);
    let set = |(text, style, share)| {
        Block::new(fonts, text, style, spot(body.size.x, body.size.y * share))
    };
    notes.map(set).collect()
}

pub fn worksheet_head_height(book: &Book) -> f32 {
    book.frame.em * (NAME_ROW + 0.9) + worksheet_notes(book).iter().map(Block::height).sum::<f32>()
}

pub fn worksheet_head(leaf: &mut Leaf, mut room: Rect) {
    let (em, canvas) = (leaf.book.frame.em, &mut leaf.canvas);
    let mut name = room.take_top(em * NAME_ROW).take_bottom(Style::plain(em).line());
    let date = name.take_right(name.size.x * 0.35);
    name.take_right(em);
    for (label, mut field) in [("Name", name), ("Date", date)] {
        field.take_left(canvas.label(label, Style::plain(em), field, Align::Left) + em / 2.0);
        canvas.underline(field, HAIRLINE);
    }
    room.take_top(em * 0.9);
    for note in worksheet_notes(leaf.book) {
        canvas.draw_text(&note, room.take_top(note.height()), Align::Left);
    }
}
