//! Decides what is on each page, so that any page can refer to any other.

use std::ops::Range;

use takegaki_slitherlink::Rule;
use takegaki_words::BOOK;

use super::measures::{Measures, Rect};
use super::panel::{HEADING_WIDTH, Panel, View};
use super::style::Style;
use super::text::Block;
use super::whitespace::on_one_line;
use super::{Book, Entry, Section, rules, variants, worksheet};
use crate::scene::vec2;

/// How many boards a page may hold, when that is ours to choose.
const PUZZLES: [usize; 3] = [4, 2, 1];
const ON_A_WORKSHEET: [usize; 4] = [6, 4, 2, 1];
const AT_THE_BACK: [usize; 6] = [12, 9, 6, 4, 2, 1];

/// The height of a row of the contents, in ems.
pub const CONTENTS_ROW: f32 = 2.3;
/// The share of its page that the contents leave to the imprint.
pub const IMPRINT_SHARE: f32 = 0.35;

pub enum Page {
    Title,
    /// These of the parts, and on the first such page the imprint.
    Contents(Range<usize>),
    Rules,
    /// The worked example, if it does not fit under the rules.
    Example,
    /// These of the rules that the book's variants have.
    Variants(Vec<Rule>),
    Boards(Boards),
}

pub struct Boards {
    pub part: usize,
    pub view: View,
    /// Places in [`Plan::entries`].
    pub entries: Range<usize>,
    columns: usize,
    rows: usize,
    /// The height under each board.
    pub foot: f32,
    /// The width of the narrowest cell.
    pub cell: f32,
}

impl Boards {
    pub fn slots(&self, measures: &Measures, body: Rect) -> impl Iterator<Item = Rect> + use<> {
        body.slots(self.columns, self.rows, measures.gap())
    }
}

/// What the contents and the bookmarks list.
pub struct Part {
    pub title: String,
    pub style: Style,
    pub page: usize,
    /// The puzzles that a section holds.
    pub entries: Range<usize>,
    /// A paragraph before its first boards.
    pub preface: String,
}

pub struct Plan<'a> {
    book: &'a Book,
    pub entries: Vec<&'a Entry>,
    /// Every rule that a puzzle has.
    pub variants: Vec<Rule>,
    pub pages: Vec<Page>,
    pub parts: Vec<Part>,
    /// For each view, the page of each entry.
    places: [Vec<usize>; 3],
}

impl<'a> Plan<'a> {
    pub fn new(book: &'a Book, sections: &'a [Section]) -> Self {
        let entries: Vec<_> = sections.iter().flat_map(|section| &section.entries).collect();
        let (variants, pages, parts) = (variants::used(&entries), Vec::new(), Vec::new());
        let mut plan = Self { book, entries, variants, pages, parts, places: Default::default() };
        let (design, cells, total) = (&book.design, book.measures.cells, plan.entries.len());
        if !design.worksheet {
            let at_back = usize::from(design.hints) + usize::from(design.answers);
            let at_front = 1 + usize::from(!plan.variants.is_empty());
            plan.add_front(at_front + sections.len() + at_back);
        }
        let mut first = 0;
        for Section { title, per_page, entries } in sections {
            let default = if design.worksheet { &design.title } else { BOOK.plain("puzzles") };
            let entries = first..first + entries.len();
            let part = plan.add_part(title.as_deref().unwrap_or(default));
            part.entries = entries.clone();
            part.style.is_given = title.is_some() || design.worksheet;
            first = entries.end;
            let (counts, least) = match per_page {
                Some(_) => (per_page.as_slice(), 0.0),
                None if design.worksheet => (&ON_A_WORKSHEET[..], cells.pencil),
                None => (&PUZZLES[..], cells.comfortable),
            };
            plan.add_boards(View::Puzzle, entries, counts, least);
        }
        if design.hints {
            plan.add_part(BOOK.plain("hints")).preface = BOOK.plain("about-hints").into();
            plan.add_boards(View::Hint, 0..total, &AT_THE_BACK[1..], cells.legible);
        }
        if design.answers {
            plan.add_part(BOOK.plain("answers"));
            plan.add_boards(View::Answer, 0..total, &AT_THE_BACK, cells.legible);
        }
        plan
    }

    fn add_front(&mut self, parts: usize) {
        self.pages.push(Page::Title);
        let rows = rows_of_contents(&self.book.measures);
        let firsts = (0..parts).step_by(rows);
        self.pages.extend(firsts.map(|first| Page::Contents(first..parts.min(first + rows))));
        self.add_part(BOOK.plain("rules-title"));
        self.pages.push(Page::Rules);
        if !rules::has_room_for_example(self.book, &self.entries) {
            self.pages.push(Page::Example);
        }
        if !self.variants.is_empty() {
            self.add_part(BOOK.plain("variants-title"));
            let pages = self.variants.chunks(variants::per_page(&self.book.measures));
            self.pages.extend(pages.map(|rules| Page::Variants(rules.to_vec())));
        }
    }

    fn add_part(&mut self, title: &str) -> &mut Part {
        let (title, page) = (on_one_line(title), self.pages.len() + 1);
        let style = self.book.measures.heading();
        self.parts.push_mut(Part { title, style, page, entries: 0..0, preface: String::new() })
    }

    /// Fills pages, each with the first of `counts` boards that leaves cells `least` wide.
    fn add_boards(&mut self, view: View, mut entries: Range<usize>, counts: &[usize], least: f32) {
        let mut before = 0;
        while !entries.is_empty() {
            // A last page is no more crowded than it must be, or than the one before it was.
            let roomy = counts.iter().rposition(|&count| count >= entries.len().max(before));
            let counts = &counts[roomy.unwrap_or(0)..];
            let page = self.pages.len() + 1;
            let body = self.body(page, self.parts.len() - 1, view).1;
            let fewest = counts[counts.len() - 1];
            let suits = |count: usize| {
                let own = entries.start..entries.end.min(entries.start + count);
                let columns = (1..=count).filter(|columns| count.is_multiple_of(*columns));
                let ways = columns.map(|columns| self.arrange(view, &own, columns, count, body));
                // Of ways that are equally good, this takes the squarest, with the fewest columns.
                let key = |(has_room, boards): &(bool, Boards)| {
                    (*has_room, (boards.cell * 8.0) as u32, boards.columns.min(boards.rows))
                };
                let (has_room, boards) = ways.rev().max_by_key(key)?;
                (count == fewest || has_room && boards.cell >= least).then_some(boards)
            };
            let boards = counts.iter().copied().find_map(suits).expect("the fewest always suit");
            (entries.start, before) = (boards.entries.end, boards.entries.len());
            self.places[view as usize].resize(entries.start, page);
            self.pages.push(Page::Boards(boards));
        }
    }

    /// One way to share out a page, and whether its slots have room for their headings and hints.
    fn arrange(
        &self,
        view: View,
        entries: &Range<usize>,
        columns: usize,
        count: usize,
        body: Rect,
    ) -> (bool, Boards) {
        let rows = count / columns;
        let slot = body.slots(columns, rows, self.book.measures.gap()).next().expect("a slot").size;
        let panels = entries.clone().map(|entry| self.panel(view, entry));
        let foot = panels.clone().map(|panel| panel.foot_height(slot)).fold(0.0, f32::max);
        let holds_hints = panels.clone().all(|panel| panel.holds_hint(slot));
        let cell = panels.map(|panel| panel.cell(slot, foot)).fold(f32::INFINITY, f32::min);
        let is_wide = slot.x >= HEADING_WIDTH * self.panel(view, 0).heading_style().size;
        let (part, entries) = (self.parts.len() - 1, entries.clone());
        (is_wide && holds_hints, Boards { part, view, entries, columns, rows, foot, cell })
    }

    /// Splits the body of a page into what stands above its boards, and the room for them.
    pub fn body(&self, page: usize, part: usize, view: View) -> (Rect, Rect) {
        let Book { design, measures, fonts } = self.book;
        let [_, mut body, _] = measures.bands(page);
        let Part { preface, page: first, .. } = &self.parts[part];
        let height = if design.worksheet && view == View::Puzzle {
            worksheet::head_height(self.book, &self.variants)
        } else if page == *first && !preface.is_empty() {
            let room = vec2(body.size.x, body.size.y / 3.0);
            Block::new(fonts, preface, Style::plain(measures.small), room).height()
        } else {
            return (body.take_top(0.0), body);
        };
        let above = body.take_top(height);
        body.take_top(measures.em * 1.3);
        (above, body)
    }

    pub fn panel(&self, view: View, entry: usize) -> Panel<'a> {
        let Book { design, measures, .. } = self.book;
        let refers = !design.worksheet && (design.hints || design.answers);
        Panel { measures, entry: self.entries[entry], view, refers }
    }

    pub fn page_of(&self, view: View, entry: usize) -> Option<usize> {
        self.places[view as usize].get(entry).copied()
    }
}

fn rows_of_contents(measures: &Measures) -> usize {
    let [_, body, _] = measures.bands(2);
    ((body.size.y * (1.0 - IMPRINT_SHARE) / (measures.em * CONTENTS_ROW)) as usize).max(1)
}
