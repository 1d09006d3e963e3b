//! One board on a page, with its heading and the notes under it.

use takegaki_slitherlink::explain::Level;
use takegaki_words::{BOOK, Text, message};

use super::Entry;
use super::board::fitting_scale;
use super::canvas::{Align, BLACK, Canvas, HAIRLINE, WHITE};
use super::measures::{Measures, Rect};
use super::style::Style;
use super::whitespace::on_one_line;
use crate::Figure;
use crate::scene::{Vec2, vec2};

/// The room between a board and its border, in the units of its scene. Without a border, the dots
/// of two boards side by side would read as one.
const PADDING: f32 = 16.0;
/// In ems: a generous width for a letter, and the least widths of a heading and of notes.
const LETTER: f32 = 0.6;
const BOLD_LETTER: f32 = 0.7;
pub const HEADING_WIDTH: f32 = 12.5;
const NOTES_WIDTH: f32 = 30.0;

/// The three times that a puzzle is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Puzzle,
    Hint,
    Answer,
}

#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub measures: &'a Measures,
    pub entry: &'a Entry,
    pub view: View,
    /// Whether a puzzle says where its hint or its answer is.
    pub refers: bool,
}

/// Where a panel goes. All on one page have borders of one size, and as much room under them.
#[derive(Clone, Copy)]
pub struct Place {
    pub slot: Rect,
    pub border: Vec2,
    pub foot: f32,
}

struct Note {
    text: String,
    style: Style,
    most_lines: f32,
}

impl Note {
    /// A generous guess at its width on one line.
    fn width(&self) -> f32 {
        let letter = if self.style.is_bold { BOLD_LETTER } else { LETTER };
        self.text.chars().count() as f32 * letter * self.style.size
    }

    /// The height that is set aside. Text that needs more is shrunk.
    fn height(&self, width: f32) -> f32 {
        (self.width() / width).ceil().clamp(1.0, self.most_lines) * self.style.line()
    }
}

pub fn level_name(level: Level) -> String {
    <Text>::from(level.title()).capitalised().into()
}

impl Panel<'_> {
    pub fn heading_style(&self) -> Style {
        Style::bold(if self.view == View::Puzzle {
            self.measures.em * 1.05
        } else {
            self.measures.small
        })
    }

    fn notes(&self) -> Vec<Note> {
        let Self { entry, measures: &Measures { small, .. }, .. } = *self;
        let note =
            |text: &str, style, most_lines| Note { text: on_one_line(text), style, most_lines };
        let (plain, bold) = (Style::plain(small), Style::bold(small));
        let mut notes = Vec::new();
        if !entry.puzzle.is_plain() {
            let rules = entry.puzzle.rules().iter().map(|rule| rule.title()).collect::<Vec<_>>();
            let text: Text = message!(BOOK, "puzzle-rules", rules = rules.join(" · "));
            notes.push(note(
                text.as_str(),
                if self.view == View::Puzzle { bold } else { plain },
                3.0,
            ));
        }
        match self.view {
            View::Puzzle => {
                notes.extend(entry.title.iter().map(|title| note(title, bold.given(), 3.0)));
                let credits = [&entry.author, &entry.source].into_iter().flatten();
                notes.extend(credits.map(|credit| note(credit, plain.given(), 3.0)));
            }
            View::Hint => {
                notes.push(note(&entry.hint.title, bold, 1.0));
                notes.push(note(&entry.hint.text, plain, f32::INFINITY));
            }
            View::Answer => {}
        }
        notes.retain(|note| !note.text.is_empty());
        notes
    }

    pub fn head_height(&self) -> f32 {
        self.heading_style().line() * 1.25
    }

    fn notes_width(&self, slot: Vec2) -> f32 {
        let longest = self.notes().iter().map(Note::width).fold(0.0, f32::max);
        longest.min(NOTES_WIDTH * self.measures.small).min(slot.x)
    }

    /// The height of all that is under the board.
    pub fn foot_height(&self, slot: Vec2) -> f32 {
        self.wanted_foot(slot).min(slot.y * 0.5)
    }

    /// Whether a slot has room for the words of a hint at their full size.
    pub fn holds_hint(&self, slot: Vec2) -> bool {
        self.view != View::Hint || self.wanted_foot(slot) <= self.foot_height(slot)
    }

    fn wanted_foot(&self, slot: Vec2) -> f32 {
        let small = self.measures.small;
        let width = self.notes_width(slot);
        let notes = self.notes().iter().map(|note| note.height(width)).sum::<f32>();
        let refers = self.refers && self.view == View::Puzzle;
        let reference = if refers { Style::plain(small).line() } else { 0.0 };
        notes + reference + small * 0.5
    }

    fn size(&self) -> Vec2 {
        self.entry.size + vec2(PADDING, PADDING) * 2.0
    }

    /// How much the board is enlarged, with `foot` set aside under it.
    fn scale(&self, slot: Vec2, foot: f32) -> f32 {
        let room = vec2(slot.x, (slot.y - foot - self.head_height()).max(slot.y * 0.05));
        let share = if self.view == View::Puzzle { 1.0 } else { 0.55 };
        let largest = self.measures.cells.largest * share / self.entry.cell;
        fitting_scale(self.size(), room).min(largest)
    }

    /// The width on paper of the narrowest cell.
    pub fn cell(&self, slot: Vec2, foot: f32) -> f32 {
        self.entry.cell * self.scale(slot, foot)
    }

    /// The least size of its border: the board's, or wider for the sake of the words round it.
    pub fn border(&self, slot: Vec2, foot: f32) -> Vec2 {
        let size = self.size() * self.scale(slot, foot);
        let words = (HEADING_WIDTH * self.heading_style().size).max(self.notes_width(slot));
        vec2(size.x.max(words).min(slot.x), size.y)
    }

    /// Draws it at the top of a slot. `reference` names the pages of its other views.
    pub fn draw(&self, canvas: &mut Canvas, place: Place, number: usize, reference: &str) {
        let (&Self { entry, measures, view, .. }, notes) = (self, self.notes());
        let Place { slot, border, foot } = place;
        let (style, small) = (self.heading_style(), Style::plain(measures.small));
        let mut room = slot.narrowed(border.x);

        let mut head = room.take_top(self.head_height()).take_top(style.line().max(small.line()));
        let name = Rect { size: vec2(head.size.x * 0.54, head.size.y), ..head };
        let title: Text = message!(BOOK, "puzzle", number);
        let width = canvas.label(title.as_str(), style, name, Align::Left);
        head.take_left(width + head.size.x * 0.03);
        match view {
            View::Puzzle => self.draw_level(canvas, head),
            _ => drop(canvas.label(reference, small, head, Align::Right)),
        }

        let Entry { puzzle, solution, .. } = entry;
        let figure = match view {
            View::Puzzle => Figure::new(puzzle),
            View::Hint => entry.hint.figure(puzzle),
            View::Answer => Figure::new(puzzle).solution(solution).shade_inside(solution),
        };
        let border = room.take_top(border.y);
        canvas.border(border);
        canvas.figure(&figure, border, self.scale(slot.size, foot));

        let mut room = room.take_top(foot);
        room.take_top(measures.small * 0.5);
        let width = self.notes_width(slot.size);
        let refers = self.refers && view == View::Puzzle;
        let last = if refers { small.line() } else { 0.0 };
        // On a crowded page the notes share what room there is.
        let wanted = last + notes.iter().map(|note| note.height(width)).sum::<f32>();
        let share = (room.size.y / wanted).min(1.0);
        for note in &notes {
            canvas.flow(&note.text, note.style, &mut room, note.height(width) * share, Align::Left);
        }
        if refers {
            canvas.label(reference, small, room.take_top(last * share), Align::Left);
        }
    }

    /// The level in words, and as one to four filled discs.
    fn draw_level(&self, canvas: &mut Canvas, mut room: Rect) {
        // Where room is short, the discs give way before the word does.
        let beside_word = (room.size.x - self.measures.small * 4.2) / 4.4;
        let pitch = beside_word.max(room.size.x / 14.0).min(self.measures.small * 0.8);
        let Rect { corner, size } = room.take_right(pitch * 4.0);
        let radius = pitch * 0.38;
        let centre = |place| corner + vec2(pitch * (place as f32 + 1.0) - radius, size.y / 2.0);
        canvas.discs((0..4).map(centre), radius, BLACK);
        let hollow = radius - HAIRLINE.min(radius / 2.0);
        canvas.discs((self.entry.level as usize + 1..4).map(centre), hollow, WHITE);
        room.take_right(pitch * 0.35);
        let style = Style::plain(self.measures.small);
        canvas.label(&level_name(self.entry.level), style, room, Align::Right);
    }
}
