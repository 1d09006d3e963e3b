//! Draws the pages of a plan into a PDF.

use krilla::destination::XyzDestination;
use krilla::geom::Point;
use krilla::metadata::{Metadata, PageLayout};
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::{Document, SerializeSettings};
use takegaki_words::{BOOK, Text, message};

use super::boards::Boards;
use super::canvas::{Canvas, Grids};
use super::measures::Rect;
use super::page::PageWriter;
use super::panel::{Place, View, reference};
use super::plan::{Page, Plan};
use super::{Book, Design, Entry, Section, front, lessons, warnings};
use crate::RenderError;
use crate::carried::write::into_pdf;
use crate::typeset::on_one_line;

/// A finished book.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Printed {
    /// The file. The same design and sections give the same bytes.
    pub pdf: Vec<u8>,
    /// The file of its cover, if the design has one.
    pub cover: Option<Vec<u8>>,
    /// How many pages it has.
    pub pages: usize,
    /// What will disappoint on paper, such as cells too small for a pencil.
    pub warnings: Vec<String>,
    /// What matters only if it is to be bound, which nothing in its design suggests.
    pub notes: Vec<String>,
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
        let has_lessons = self.design.lessons && !self.design.worksheet;
        let chapters = if has_lessons { lessons::chapters(sections) } else { Vec::new() };
        // More room at the spine may take more pages, and those more room again.
        let mut book = self.with_pages(0)?;
        loop {
            let plan = Plan::new(&book, sections, &chapters);
            let thicker = self.with_pages(plan.pages.len())?;
            if thicker.measures.inside() <= book.measures.inside() {
                return write_pdf(&book, &plan, progress);
            }
            drop(plan);
            book = thicker;
        }
    }
}

/// A printer takes no metadata.
pub fn new_document(for_printer: bool) -> Document {
    Document::new_with(SerializeSettings { xmp_metadata: !for_printer, ..Default::default() })
}

fn write_pdf(
    book: &Book,
    plan: &Plan,
    progress: &dyn Fn(usize, usize),
) -> Result<Printed, RenderError> {
    let (design, paper, pages) = (&book.design, book.measures.paper, plan.pages.len());
    let settings = PageSettings::from_wh(paper.x, paper.y).expect("paper has an area");
    let settings = settings.with_trim_box(Rect::at_origin(paper).to_pdf());
    let (mut document, mut grids) = (new_document(design.for_printer), Grids::default());
    let mut small_type = None;
    for (page, number) in plan.pages.iter().zip(1..) {
        let mut sheet = document.start_page_with(settings.clone());
        let canvas = Canvas::new(sheet.surface(), &book.fonts, &mut grids);
        let mut writer = PageWriter { book, number, canvas };
        writer.draw(plan, page);
        small_type =
            small_type.or(warnings::small_type(number, writer.canvas.finish()?, book.fonts.least));
        progress(number, pages);
    }
    let mut puzzles = String::new();
    if !design.for_printer {
        puzzles.extend(plan.entries.iter().map(|entry| entry.carried.as_str()));
        document.set_metadata(metadata(design));
        document.set_outline(outline(plan));
    }

    let of_layout = [warnings::small_cells(book, plan), warnings::thinned(book, plan), small_type];
    let (mut warnings, mut notes) = (Vec::from_iter(of_layout.into_iter().flatten()), Vec::new());
    if !design.worksheet {
        let will_be_bound = design.for_printer || design.cover.is_some();
        warnings.extend(warnings::too_many_pages(book, pages));
        warnings.extend(warnings::unusual_paper(book).filter(|_| will_be_bound));
        let of_binding = [warnings::too_few_pages(pages), warnings::narrow_margins(book, pages)];
        if will_be_bound { &mut warnings } else { &mut notes }
            .extend(of_binding.into_iter().flatten());
    }
    let cover = design.cover.as_ref().map(|it| it.print(book, &plan.entries, pages, &mut warnings));
    let [warnings, notes] =
        [warnings, notes].map(|all| all.into_iter().map(String::from).collect());
    Ok(Printed {
        pdf: into_pdf(document, &puzzles)?,
        cover: cover.transpose()?,
        pages,
        warnings,
        notes,
    })
}

impl PageWriter<'_, '_> {
    fn draw(&mut self, plan: &Plan, page: &Page) {
        let corner = self.book.measures.bands(self.number)[1].corner;
        if let Page::Prose(part, _) | Page::Boards(part, _) = *page {
            self.head(&plan.parts[part].title, plan.parts[part].style);
        }
        match page {
            Page::Title => return front::title(self, plan),
            Page::Bare(pieces) => return self.canvas.pieces(pieces, corner),
            Page::Contents(parts) => return front::contents(self, plan, parts.clone()),
            Page::Prose(_, pieces) => self.canvas.pieces(pieces, corner),
            Page::Boards(_, boards @ Boards { view, preface, panels, .. }) => {
                self.canvas.pieces(preface, corner);
                for (panel, place) in panels.iter().zip(boards.places(&self.book.measures)) {
                    let page_of = |view| plan.page_of(view, panel.index);
                    let place = Place { slot: place.slot.shifted(corner), ..place };
                    panel.draw(
                        &mut self.canvas,
                        place,
                        &reference(&self.book.design, *view, page_of),
                    );
                }
            }
        }
        if plan.pages.len() > 1 {
            self.foot();
        }
    }
}

/// It has no date, so that a book can be made again byte for byte.
fn metadata(design: &Design) -> Metadata {
    let layout = if design.worksheet { PageLayout::OneColumn } else { PageLayout::TwoPageRight };
    let creator = if design.credit { "takegaki" } else { "" };
    Metadata::new()
        .creator(creator.into())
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
            let page = plan.page_of(View::Puzzle, entry);
            node.push_child(bookmark(title.into(), page));
        }
        outline.push_child(node);
    }
    outline
}
