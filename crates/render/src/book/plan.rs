//! Decides what is on each page, so that any page can refer to any other.

use std::ops::Range;
use std::rc::Rc;

use takegaki_slitherlink::Rule;
use takegaki_words::{BOOK, PRINT, Text, message};

use super::boards::{Boards, Counts, arrange};
use super::canvas::Align;
use super::flow::{Flow, Pieces};
use super::lessons::{self, Lesson};
use super::markdown::{self, Paragraph};
use super::measures::Rect;
use super::panel::{Series, View, puzzle_name};
use super::{Book, Entry, Section, front, rules, variants, worksheet};
use crate::typeset::{Style, on_one_line};

/// How many boards a page may hold.
const PUZZLES: [usize; 4] = [6, 4, 2, 1];
const AT_THE_BACK: [usize; 6] = [12, 9, 6, 4, 2, 1];
/// The share of a page that a worksheet's rules may take. Longer ones get a sheet of their own.
const RULES_SHARE: f32 = 0.45;

pub enum Page<'a> {
    Title,
    /// A page with no heading and no number.
    Bare(Pieces<'a>),
    /// These of the parts.
    Contents(Range<usize>),
    /// The number is that of its part.
    Prose(usize, Pieces<'a>),
    Boards(usize, Boards<'a>),
}

/// What the contents and the bookmarks list.
pub struct Part {
    pub title: String,
    pub style: Style,
    pub page: usize,
    /// The puzzles that a section holds.
    pub entries: Range<usize>,
}

pub struct Plan<'a> {
    book: &'a Book,
    pub entries: Vec<&'a Entry>,
    /// Every rule that a puzzle has.
    variants: Vec<Rule>,
    pub pages: Vec<Page<'a>>,
    pub parts: Vec<Part>,
    /// For each view, the first page of each entry.
    places: [Vec<usize>; 3],
    /// A page that holds fewer puzzles than the user asked for, and how many that was.
    pub thinned: Option<(usize, usize)>,
}

impl<'a> Plan<'a> {
    /// `chapters` has the lessons that come before each section.
    pub fn new(book: &'a Book, sections: &'a [Section], chapters: &[Vec<Lesson>]) -> Self {
        let entries: Vec<_> = sections.iter().flat_map(|section| &section.entries).collect();
        let (variants, pages, parts) = (variants::used(&entries), Vec::new(), Vec::new());
        let mut plan = Self {
            book,
            entries,
            variants,
            pages,
            parts,
            places: Default::default(),
            thinned: None,
        };
        let design = &book.design;
        let [dedication, introduction, closing] = design.own_pages().map(|(_, text)| {
            text.filter(|_| !design.worksheet).and_then(markdown::parse).unwrap_or_default()
        });
        if !design.worksheet {
            let own = own_parts(&introduction).count() + own_parts(&closing).count();
            let at_front = 1 + usize::from(!plan.variants.is_empty());
            let at_back = usize::from(design.hints) + usize::from(design.answers);
            let lessons = chapters.iter().filter(|lessons| !lessons.is_empty()).count();
            plan.add_front(&dedication, own + at_front + lessons + sections.len() + at_back);
            plan.add_own(&introduction, PRINT.plain("introduction"));
            plan.add_rules();
        }
        let series = Series::new(book, View::Puzzle, &plan.entries);
        for (place, section) in sections.iter().enumerate() {
            if let Some(lessons) = chapters.get(place).filter(|lessons| !lessons.is_empty()) {
                let title = section.title.clone().filter(|_| sections.len() > 1);
                let is_given = title.is_some();
                let title: Text = match title {
                    Some(section) => message!(PRINT, "techniques-for", section),
                    None => PRINT.plain("techniques").into(),
                };
                plan.add_part(title.as_str(), is_given);
                plan.add_prose(lessons::chapter(book, lessons, &chapters[..place]));
            }
            plan.add_section(section, &series);
        }
        plan.add_back();
        plan.add_own(&closing, PRINT.plain("closing"));
        if design.for_printer && !design.worksheet {
            plan.finish_leaf();
        }
        plan
    }

    fn add_front(&mut self, dedication: &[Paragraph], parts: usize) {
        self.pages.push(Page::Title);
        self.pages.extend(front::imprint(self.book).into_iter().map(Page::Bare));
        if !dedication.is_empty() {
            self.finish_leaf();
            self.pages.extend(front::dedication(self.book, dedication).into_iter().map(Page::Bare));
            self.finish_leaf();
        }
        let rows = front::rows_of_contents(&self.book.measures);
        let firsts = (0..parts).step_by(rows);
        self.pages.extend(firsts.map(|first| Page::Contents(first..parts.min(first + rows))));
    }

    /// Adds a blank page if the last is on the right.
    fn finish_leaf(&mut self) {
        self.pages.extend((self.pages.len() % 2 == 1).then(|| Page::Bare(Vec::new())));
    }

    fn add_own(&mut self, paragraphs: &[Paragraph], default_title: &str) {
        for paragraphs in own_parts(paragraphs) {
            let (title, text) = paragraphs.split_at(paragraphs[0].is_title().into());
            self.add_part(
                title.first().map_or(default_title, |it| &it.words.text),
                !title.is_empty(),
            );
            let mut flow = self.book.flow();
            flow.markdown(text, Style::plain(self.book.measures.em).given(), Align::Left);
            self.add_prose(flow);
        }
    }

    fn add_rules(&mut self) {
        self.add_part(BOOK.plain("rules-title"), false);
        self.add_prose(rules::explain(self.book, &self.entries));
        if !self.variants.is_empty() {
            self.add_part(BOOK.plain("variants-title"), false);
            self.add_prose(variants::explain(self.book, &self.variants));
        }
    }

    fn add_section(&mut self, section: &Section, series: &Rc<Series<'a>>) {
        let (book @ Book { design, measures, .. }, variants) = (self.book, self.variants.clone());
        let default = if design.worksheet { &design.title } else { BOOK.plain("puzzles") };
        let (title, first) = (section.title.as_deref(), self.places[View::Puzzle as usize].len());
        let entries = first..first + section.entries.len();
        self.add_part(title.unwrap_or(default), title.is_some() || design.worksheet).entries =
            entries.clone();
        let (most, least_cell) = match section.per_page {
            Some(count) => (count, None),
            None if design.worksheet => (6, Some(measures.cells.pencil)),
            None => (4, Some(measures.cells.comfortable)),
        };
        let choices = &PUZZLES[PUZZLES.partition_point(|&count| count > most)..];
        let counts = Counts { choices, least_cell };
        if !design.worksheet {
            return self.add_boards(series, entries, counts, None, &|| book.flow());
        }
        let rules = worksheet::with_notes(book, &variants);
        if rules.height().is_some_and(|height| height <= rules.size.y * RULES_SHARE) {
            self.add_boards(series, entries, counts, None, &|| {
                worksheet::with_notes(book, &variants)
            });
        } else {
            self.add_prose(rules);
            self.add_boards(series, entries, counts, None, &|| worksheet::name_and_date(book));
        }
    }

    fn add_back(&mut self) {
        let book @ Book { design, measures, .. } = self.book;
        let (all, least_cell) = (0..self.entries.len(), Some(measures.cells.legible));
        if design.hints {
            self.add_part(BOOK.plain("hints"), false);
            let mut preface = book.flow();
            preface.paragraph(BOOK.plain("about-hints"), Style::plain(measures.small));
            let series = Series::new(book, View::Hint, &self.entries);
            let counts = Counts { choices: &AT_THE_BACK[1..], least_cell };
            self.add_boards(&series, all.clone(), counts, Some(preface), &|| book.flow());
        }
        if design.answers {
            self.add_part(BOOK.plain("answers"), false);
            let series = Series::new(book, View::Answer, &self.entries);
            let counts = Counts { choices: &AT_THE_BACK, least_cell };
            self.add_boards(&series, all, counts, None, &|| book.flow());
        }
    }

    fn add_part(&mut self, title: &str, is_given: bool) -> &mut Part {
        let (title, page) = (on_one_line(title), self.pages.len() + 1);
        let style = Style { is_given, ..self.book.measures.heading() };
        self.parts.push_mut(Part { title, style, page, entries: 0..0 })
    }

    fn add_prose(&mut self, flow: Flow<'a>) {
        let part = self.parts.len() - 1;
        self.pages.extend(flow.into_pages().into_iter().map(|pieces| Page::Prose(part, pieces)));
    }

    /// Fills pages with boards. Above them stands `each`, or on the first page any `preface`.
    fn add_boards(
        &mut self,
        series: &Rc<Series<'a>>,
        entries: Range<usize>,
        counts: Counts,
        mut preface: Option<Flow<'a>>,
        each: &dyn Fn() -> Flow<'a>,
    ) {
        let (measures, view) = (&self.book.measures, series.view);
        let below = |above: &Flow| {
            let (mut room, height) = (Rect::at_origin(above.size), above.height()?);
            room.take_top(if height > 0.0 { height + measures.em * 1.3 } else { 0.0 });
            Some(room)
        };
        let usual = below(&each()).expect("it takes a part of one page");
        let panels =
            entries.flat_map(|index| series.panels(self.entries[index], index, usual.size));
        let (mut rest, mut before) = (panels.collect::<Vec<_>>().into_iter(), 0);
        while let [first, ..] = rest.as_slice() {
            let is_preface = preface.is_some();
            let above = preface.take().unwrap_or_else(each);
            let holds_one =
                |it: &Rect| !is_preface || first.fits(it.size, first.foot_height(it.size));
            let Some(room) = below(&above).filter(holds_one) else {
                self.add_prose(above);
                continue;
            };
            let next = &rest.as_slice()[..rest.len().min(counts.choices[0])];
            let next = next.split_inclusive(|it| !it.overflow.is_empty()).next().unwrap_or(next);
            let arrangement = arrange(measures, series, next, (counts, before), room);
            let (count, page) = (arrangement.columns * arrangement.rows, self.pages.len() + 1);
            before = count.min(next.len());
            if counts.least_cell.is_none() && before < next.len() {
                self.thinned.get_or_insert((page, counts.choices[0]));
            }
            let panels: Vec<_> = rest.by_ref().take(before).collect();
            let (last, mut notes) = (&panels[before - 1], self.book.flow());
            self.places[view as usize].resize(last.index + 1, page);
            let has_notes = !last.overflow.is_empty();
            if has_notes {
                notes.paragraph(&puzzle_name(last.index + 1), Style::bold(measures.em));
                last.overflow.iter().for_each(|note| notes.paragraph(&note.text, note.style));
            }
            let preface = above.into_pages().swap_remove(0);
            let boards = Boards { view, preface, room, arrangement, panels };
            self.pages.push(Page::Boards(self.parts.len() - 1, boards));
            if has_notes {
                self.add_prose(notes);
            }
        }
    }

    /// The book must have that view.
    pub fn page_of(&self, view: View, entry: usize) -> usize {
        self.places[view as usize][entry]
    }
}

/// Each heading of the first level starts a part.
fn own_parts(paragraphs: &[Paragraph]) -> impl Iterator<Item = &[Paragraph]> {
    paragraphs.chunk_by(|_, next| !next.is_title())
}
