//! Draws the pages of a plan into a PDF.

use krilla::destination::XyzDestination;
use krilla::geom::Point;
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use takegaki_words::{BOOK, Text, message};

use super::canvas::{Align, Canvas, Grids};
use super::page::PageWriter;
use super::panel::{Place, View};
use super::paper::MM;
use super::plan::{Boards, Page, Plan};
use super::style::Style;
use super::whitespace::on_one_line;
use super::{Book, Design, Entry, Section, front, rules, variants, worksheet};
use crate::RenderError;
use crate::carried::write::into_pdf;
use crate::scene::vec2;

/// A finished book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printed {
    /// The file. The same design and sections give the same bytes.
    pub pdf: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
    /// What will disappoint on paper, such as cells too small for a pencil.
    pub warnings: Vec<String>,
}

impl Book {
    /// Lays the puzzles out. `progress` is told how many pages are done, and of how many.
    ///
    /// # Errors
    ///
    /// If there is no section, one is empty or has a `per_page` that is not allowed, or a title or a
    /// credit cannot be printed.
    pub fn print(
        &self,
        sections: &[Section],
        progress: &dyn Fn(usize, usize),
    ) -> Result<Printed, RenderError> {
        if sections.is_empty() || sections.iter().any(|section| section.entries.is_empty()) {
            return Err(RenderError("a book needs a puzzle in each of its sections".into()));
        }
        for Section { title, per_page, entries } in sections {
            if let Some(count) = per_page.filter(|count| !Section::PER_PAGE.contains(count)) {
                return Err(RenderError(format!("a page cannot hold {count} puzzles")));
            }
            self.check_text("title of a section", title.as_deref().unwrap_or_default())?;
            for Entry { title, author, source, .. } in entries {
                self.check_texts([("title", title), ("author", author), ("source", source)])?;
            }
        }
        write_pdf(self, &Plan::new(self, sections), progress)
    }
}

fn write_pdf(
    book: &Book,
    plan: &Plan,
    progress: &dyn Fn(usize, usize),
) -> Result<Printed, RenderError> {
    let paper = book.measures.paper;
    let settings = PageSettings::from_wh(paper.x, paper.y).expect("paper has an area");
    let settings =
        settings.with_trim_box(krilla::geom::Rect::from_xywh(0.0, 0.0, paper.x, paper.y));
    let (mut document, mut grids) = (krilla::Document::new(), Grids::default());
    for (page, number) in plan.pages.iter().zip(1..) {
        let mut sheet = document.start_page_with(settings.clone());
        let canvas = Canvas { surface: sheet.surface(), fonts: &book.fonts, grids: &mut grids };
        PageWriter { book, number, canvas }.draw(plan, page);
        progress(number, plan.pages.len());
    }
    document.set_metadata(metadata(&book.design));
    document.set_outline(outline(plan));
    let warnings = small_cells(book, plan).into_iter().collect();
    let puzzles: String = plan.entries.iter().map(|entry| entry.carried.as_str()).collect();
    Ok(Printed { pdf: into_pdf(document, &puzzles)?, pages: plan.pages.len(), warnings })
}

impl PageWriter<'_, '_> {
    fn draw(&mut self, plan: &Plan, page: &Page) {
        match page {
            Page::Title => return front::title(self, plan),
            Page::Contents(parts) => return front::contents(self, plan, parts.clone()),
            Page::Rules => rules::rules(self, &plan.entries),
            Page::Example => rules::example_alone(self, &plan.entries),
            Page::Variants(rules) => variants::explain(self, rules),
            Page::Boards(boards) => self.boards(plan, boards),
        }
        if plan.pages.len() > 1 {
            self.foot();
        }
    }

    fn boards(&mut self, plan: &Plan, boards: &Boards) {
        let (&Boards { part, view, foot, .. }, measures) = (boards, &self.book.measures);
        let (above, body) = plan.body(self.number, part, view);
        let part = &plan.parts[part];
        self.head(&part.title, part.style);
        if self.book.design.worksheet && view == View::Puzzle {
            worksheet::head(self, above, &plan.variants);
        } else if above.size.y > 0.0 {
            self.canvas.label(&part.preface, Style::plain(measures.small), above, Align::Left);
        }
        let slots: Vec<_> = boards.slots(measures, body).collect();
        let room = slots[0].size;
        let borders = boards.entries.clone().map(|it| plan.panel(view, it).border(room, foot));
        let border = borders.fold(vec2(0.0, 0.0), |a, b| vec2(a.x.max(b.x), a.y.max(b.y)));
        let spare = (room.y - plan.panel(view, 0).head_height() - border.y - foot).max(0.0);
        for (entry, mut slot) in boards.entries.clone().zip(slots) {
            // Spare height goes between and below the rows, with a little of it above them.
            let row = ((slot.corner.y - body.corner.y) / (room.y + measures.gap().y)).round();
            slot.corner.y += spare * (0.35 - 0.3 * row);
            let (place, reference) =
                (Place { slot, border, foot }, self.reference(plan, view, entry));
            plan.panel(view, entry).draw(&mut self.canvas, place, entry + 1, &reference);
        }
    }

    fn reference(&self, plan: &Plan, from: View, entry: usize) -> String {
        let targets: &[_] = match from {
            // Two references in full would not fit under a small board.
            View::Puzzle if self.book.design.hints => {
                &[(View::Hint, "hint-page-short"), (View::Answer, "answer-page-short")]
            }
            View::Puzzle => &[(View::Answer, "answer-page")],
            View::Hint | View::Answer => &[(View::Puzzle, "puzzle-page")],
        };
        let refer = |&(view, id)| {
            let text: Text = message!(BOOK, id, page = plan.page_of(view, entry)?);
            Some(String::from(text))
        };
        targets.iter().filter_map(refer).collect::<Vec<_>>().join(" · ")
    }
}

/// It has no date, so that a book can be made again byte for byte.
fn metadata(design: &Design) -> Metadata {
    let layout = if design.worksheet { PageLayout::OneColumn } else { PageLayout::TwoPageRight };
    Metadata::new()
        .creator("takegaki".into())
        .title(on_one_line(&design.title))
        .authors(design.author.as_deref().map(on_one_line).into_iter().collect())
        .description(on_one_line(design.subtitle.as_deref().unwrap_or_default()))
        .page_layout(layout)
}

fn outline(plan: &Plan) -> Outline {
    let bookmark = |text: String, page: usize| {
        OutlineNode::new(text, XyzDestination::new(page - 1, Point::from_xy(0.0, 0.0)))
    };
    let mut outline = Outline::new();
    for part in &plan.parts {
        let mut node = bookmark(part.title.clone(), part.page);
        for entry in part.entries.clone() {
            let number = entry + 1;
            let title: Text = match plan.entries[entry].title.as_deref().map(on_one_line) {
                Some(title) => message!(BOOK, "titled-puzzle", number, title),
                None => message!(BOOK, "puzzle", number),
            };
            let page = plan.page_of(View::Puzzle, entry).expect("every puzzle has a page");
            node.push_child(bookmark(title.into(), page));
        }
        outline.push_child(node);
    }
    outline
}

fn small_cells(book: &Book, plan: &Plan) -> Option<String> {
    let least = book.measures.cells.pencil;
    let mut small = Vec::new();
    for (page, number) in plan.pages.iter().zip(1..) {
        let Page::Boards(boards @ Boards { view: View::Puzzle, .. }) = page else { continue };
        let slots = boards.slots(&book.measures, plan.body(number, boards.part, View::Puzzle).1);
        let cells = boards.entries.clone().zip(slots).map(|(entry, slot)| {
            (entry + 1, plan.panel(View::Puzzle, entry).cell(slot.size, boards.foot))
        });
        small.extend(cells.filter(|&(_, cell)| cell < least));
    }
    let &(number, cell) = small.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    let warning: Text = message!(
        BOOK,
        "small-cells",
        number,
        width = format!("{:.1}", (cell / MM * 10.0).floor() / 10.0),
        least = format!("{:.0}", least / MM),
        large_print = book.design.large_print,
        others = small.len() - 1,
    );
    Some(warning.into())
}
