//! One board on a page, with its heading and the notes under it.

use std::rc::Rc;

use takegaki_slitherlink::explain::Level;
use takegaki_words::{BOOK, PRINT, Text, message};

use super::board::{Drawing, fitting_scale};
use super::canvas::{Align, BLACK, Canvas, WHITE};
use super::measures::Rect;
use super::press::HAIRLINE;
use super::window::{Extent, parts};
use super::{Book, Design, Entry};
use crate::Figure;
use crate::scene::{Vec2, vec2};
use crate::typeset::{Block, Measured, Style, on_one_line};

/// In ems: the widths that suit a heading and notes, and that of the map of a part.
const HEADING_WIDTH: f32 = 12.5;
const NOTES_WIDTH: f32 = 30.0;
const MAP_WIDTH: f32 = 2.2;
/// The share of its height that a panel may give to its notes.
const NOTES_SHARE: f32 = 0.55;

/// The three times that a puzzle is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Puzzle,
    Hint,
    Answer,
}

/// What all the panels of a view have in common.
pub struct Series<'a> {
    book: &'a Book,
    pub view: View,
    style: Style,
    /// The widest that a heading gets, and the longest reference under a puzzle.
    heading_width: f32,
    reference: Option<Measured>,
}

pub struct Panel<'a> {
    pub series: Rc<Series<'a>>,
    entry: &'a Entry,
    /// The entry's place in the book, from 0.
    pub index: usize,
    extent: Extent,
    /// The part of the board that it shows, if not all.
    part: Option<Rect>,
    notes: Vec<Measured>,
    /// Notes that are too long to go under the board, and so follow its page.
    pub overflow: Vec<Measured>,
}

/// Where a panel goes. All on one page have borders of one size, and as much room under them.
#[derive(Clone, Copy)]
pub struct Place {
    pub slot: Rect,
    pub border: Vec2,
    pub foot: f32,
}

pub fn level_name(level: Level) -> String {
    <Text>::from(level.title()).capitalised().into()
}

pub fn puzzle_name(number: usize) -> String {
    let name: Text = message!(BOOK, "puzzle", number);
    name.into()
}

/// Names the pages of the other views of a puzzle.
pub fn reference(design: &Design, from: View, page_of: impl Fn(View) -> usize) -> String {
    let targets: &[_] = match (from, design.hints, design.answers) {
        (View::Hint | View::Answer, ..) => &[(View::Puzzle, "puzzle-page")],
        _ if design.worksheet => &[],
        // Two references in full would not fit under a small board.
        (_, true, true) => &[(View::Hint, "hint-page-short"), (View::Answer, "answer-page-short")],
        (_, true, false) => &[(View::Hint, "hint-page-short")],
        (_, false, true) => &[(View::Answer, "answer-page")],
        (_, false, false) => &[],
    };
    let refer = |&(view, id)| {
        let text: Text = message!(BOOK, id, page = page_of(view));
        String::from(text)
    };
    targets.iter().map(refer).collect::<Vec<_>>().join(" · ")
}

impl<'a> Series<'a> {
    pub fn new(book: &'a Book, view: View, entries: &[&Entry]) -> Rc<Self> {
        let Book { design, measures, fonts } = book;
        let style =
            Style::bold(if view == View::Puzzle { measures.em * 1.05 } else { measures.small });
        let measure = |text| Measured::new(fonts, text, Style::plain(measures.small));
        // Digits are all as wide, and no page has more of them than this.
        let last_page = (entries.len() * 5).max(888);
        let reference = measure(reference(design, view, |_| last_page));
        let levels = entries.iter().map(|entry| entry.level);
        let levels = std::collections::BTreeSet::from_iter(levels).into_iter();
        let aside = match view {
            View::Puzzle => levels.map(|it| measure(level_name(it)).width).fold(0.0, f32::max),
            _ => reference.width,
        };
        let name = Measured::new(fonts, puzzle_name(entries.len()), style);
        let reference = (view == View::Puzzle && !reference.text.is_empty()).then_some(reference);
        let heading_width = name.width + style.size * 0.6 + aside;
        Rc::new(Self { book, view, style, heading_width, reference })
    }

    pub fn head_height(&self) -> f32 {
        self.style.line() * 1.25
    }

    /// The width that gives a heading room to spare.
    pub fn ample_width(&self) -> f32 {
        (HEADING_WIDTH * self.style.size).max(self.heading_width)
    }

    fn note(&self, text: &str, style: Style) -> Measured {
        Measured::new(&self.book.fonts, on_one_line(text), style)
    }

    fn notes(&self, entry: &Entry) -> Vec<Measured> {
        let small = self.book.measures.small;
        let (plain, bold, mut notes) = (Style::plain(small), Style::bold(small), Vec::new());
        if !entry.puzzle.is_plain() {
            let rules = entry.puzzle.rules().iter().map(|rule| rule.title()).collect::<Vec<_>>();
            let text: Text = message!(BOOK, "puzzle-rules", rules = rules.join(" · "));
            notes.push(
                self.note(text.as_str(), if self.view == View::Puzzle { bold } else { plain }),
            );
        }
        match self.view {
            View::Puzzle => {
                notes.extend(entry.title.iter().map(|title| self.note(title, bold.given())));
                let credits = [&entry.author, &entry.source].into_iter().flatten();
                notes.extend(credits.map(|credit| self.note(credit, plain.given())));
            }
            View::Hint => {
                notes.push(self.note(&entry.hint.title, bold));
                notes.push(self.note(&entry.hint.caption.text, plain));
            }
            View::Answer => {}
        }
        notes.retain(|note| !note.text.is_empty());
        notes
    }

    /// The panel of an entry or, if a page of this size would make its type too small, several.
    pub fn panels(self: &Rc<Self>, entry: &'a Entry, index: usize, page: Vec2) -> Vec<Panel<'a>> {
        let is_hint = self.view == View::Hint;
        let extent =
            if is_hint { Extent::of(&entry.hint.figure(&entry.puzzle)) } else { entry.extent };
        let new = |part, notes| Panel {
            series: Rc::clone(self),
            entry,
            index,
            extent,
            part,
            notes,
            overflow: Vec::new(),
        };
        let mut whole = new(None, self.notes(entry));
        if whole.foot_height(page) > page.y * NOTES_SHARE {
            whole.overflow = std::mem::take(&mut whole.notes);
        }
        if whole.is_legible(page, whole.foot_height(page)) {
            return vec![whole];
        }
        let of_part = |part, number: usize, count: usize| {
            let note: Text = message!(PRINT, "part-of-board", number, count);
            let note = self.note(note.as_str(), Style::plain(self.book.measures.small));
            new(Some(part), [std::slice::from_ref(&note), &whole.notes].concat())
        };
        let foot = of_part(extent.whole, 88, 88).foot_height(page);
        let most = vec2(page.x, page.y - self.head_height() - foot) * (1.0 / whole.least_scale());
        let area =
            if is_hint { extent.subject.widened(most * 0.6, extent.whole) } else { extent.whole };
        let parts = parts(area, most);
        if parts.len() == 1 && !is_hint {
            return vec![whole];
        }
        let mut panels: Vec<_> = parts
            .iter()
            .zip(1..)
            .map(|(&part, number)| of_part(part, number, parts.len()))
            .collect();
        panels[parts.len() - 1].overflow = whole.overflow;
        panels
    }
}

impl Panel<'_> {
    fn all_notes(&self) -> impl Iterator<Item = &Measured> {
        self.notes.iter().chain(&self.series.reference)
    }

    fn notes_width(&self, slot: Vec2) -> f32 {
        let longest = self.all_notes().map(|note| note.width).fold(0.0, f32::max);
        longest.min(NOTES_WIDTH * self.series.book.measures.small).min(slot.x)
    }

    /// The height of all that is under the board.
    pub fn foot_height(&self, slot: Vec2) -> f32 {
        let width = self.notes_width(slot);
        let notes = self.all_notes().map(|note| note.height(width)).sum::<f32>();
        notes + self.series.book.measures.small * 0.5
    }

    fn area(&self) -> Rect {
        self.part.unwrap_or(self.extent.whole)
    }

    fn least_scale(&self) -> f32 {
        self.extent.least_scale(self.series.book.fonts.least)
    }

    fn heading_width(&self) -> f32 {
        self.series.heading_width + self.part.map_or(0.0, |_| MAP_WIDTH * self.series.style.size)
    }

    /// How much the board is enlarged, with `foot` set aside under it.
    fn scale(&self, slot: Vec2, foot: f32) -> f32 {
        let room = vec2(slot.x, (slot.y - foot - self.series.head_height()).max(slot.y * 0.05));
        let share = if self.series.view == View::Puzzle { 1.0 } else { 0.55 };
        let largest = self.series.book.measures.cells.largest * share / self.extent.cell;
        fitting_scale(self.area().size, room).min(largest.max(self.least_scale()))
    }

    fn is_legible(&self, slot: Vec2, foot: f32) -> bool {
        self.scale(slot, foot) >= self.least_scale() * 0.999
    }

    /// Whether a slot holds it with no type under the least size.
    pub fn fits(&self, slot: Vec2, foot: f32) -> bool {
        self.is_legible(slot, foot) && slot.x >= self.heading_width()
    }

    /// The width on paper of the narrowest cell.
    pub fn cell(&self, slot: Vec2, foot: f32) -> f32 {
        self.extent.cell * self.scale(slot, foot)
    }

    /// The least size of its border: the board's, or wider for the sake of the words round it.
    pub fn border(&self, slot: Vec2, foot: f32) -> Vec2 {
        let size = self.area().size * self.scale(slot, foot);
        let words = self.series.ample_width().max(self.heading_width()).max(self.notes_width(slot));
        vec2(size.x.max(words).min(slot.x), size.y)
    }

    /// Draws it at the top of a slot. `reference` names the pages of its other views.
    pub fn draw(&self, canvas: &mut Canvas, Place { slot, border, foot }: Place, reference: &str) {
        let Series { book: Book { measures, fonts, .. }, view, style, .. } = *self.series;
        let small = Style::plain(measures.small);
        let mut room = slot.narrowed(border.x);

        let mut head =
            room.take_top(self.series.head_height()).take_top(style.line().max(small.line()));
        let width = canvas.label(&puzzle_name(self.index + 1), style, head, Align::Left);
        head.take_left(width + style.size * 0.5);
        if let Some(part) = self.part {
            self.draw_map(canvas, part, head.take_left(MAP_WIDTH * style.size));
        }
        match view {
            View::Puzzle => self.draw_level(canvas, head),
            _ => drop(canvas.label(reference, small, head, Align::Right)),
        }

        let Entry { puzzle, solution, .. } = self.entry;
        let figure = match view {
            View::Puzzle => Figure::new(puzzle),
            View::Hint => self.entry.hint.figure(puzzle),
            View::Answer => Figure::new(puzzle).solution(solution).shade_inside(solution),
        };
        let (border, scale) = (room.take_top(border.y), self.scale(slot.size, foot));
        let least = fonts.least * (scale / self.least_scale() * 1.002).min(1.0);
        let drawing = Drawing::new(&figure, self.area(), scale, least);
        canvas.board(&if self.part.is_some() { drawing.with_edges() } else { drawing }, border);
        canvas.border(border);

        room.take_top(measures.small * 0.5);
        let reference = self.series.reference.as_ref().map(|_| (reference, small));
        for (text, style) in self.notes.iter().map(|it| (&*it.text, it.style)).chain(reference) {
            let block = Block::wrapped(fonts, text, style, room.size.x);
            canvas.draw_text(&block, room.take_top(block.height()), Align::Left);
        }
    }

    /// A small outline of the board, in which the part is black.
    fn draw_map(&self, canvas: &mut Canvas, part: Rect, room: Rect) {
        let (whole, most) = (self.extent.whole, vec2(room.size.x * 0.8, room.size.y * 0.9));
        let size = whole.size * fitting_scale(whole.size, most);
        let map = room.centred(vec2(size.x.max(most.x / 3.0), size.y.max(most.y / 3.0)));
        let shrunk =
            |it: Vec2| vec2(it.x * map.size.x / whole.size.x, it.y * map.size.y / whole.size.y);
        let black = Rect {
            corner: map.corner + shrunk(part.corner - whole.corner),
            size: shrunk(part.size),
        };
        canvas.border(map);
        canvas.underline(black, black.size.y.max(HAIRLINE));
    }

    /// The level in words and, where there is room, as one to four filled discs.
    fn draw_level(&self, canvas: &mut Canvas, mut room: Rect) {
        let (level, style) = (self.entry.level, Style::plain(self.series.book.measures.small));
        let word = canvas.set(&level_name(level), style, room.size);
        let pitch = ((room.size.x - word.width()) / 4.4).min(style.size * 0.8);
        if pitch >= style.size * 0.55 {
            let Rect { corner, size } = room.take_right(pitch * 4.0);
            let radius = pitch * 0.38;
            let centre = |place| corner + vec2(pitch * (place as f32 + 1.0) - radius, size.y / 2.0);
            canvas.discs((0..4).map(centre), radius, BLACK);
            canvas.discs((level as usize + 1..4).map(centre), radius - HAIRLINE, WHITE);
            room.take_right(pitch * 0.35);
        }
        canvas.draw_text(&word, room.centred(vec2(room.size.x, word.height())), Align::Right);
    }
}
