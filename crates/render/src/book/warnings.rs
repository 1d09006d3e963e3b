//! What a printer would refuse, or a solver regret, and no layout can mend.

use takegaki_words::{BOOK, PRINT, Text, decimal, message};

use super::boards::{Arrangement, Boards};
use super::panel::View;
use super::paper::{INCH, MM};
use super::plan::{Page, Plan};
use super::{Book, press};

/// Rounded down, so that it never reads as enough.
fn tenths(number: f32) -> String {
    decimal((number * 10.0).floor() / 10.0, 1)
}

pub fn small_cells(book: &Book, plan: &Plan) -> Option<Text> {
    let (least, mut small) = (book.measures.cells.pencil, Vec::new());
    for page in &plan.pages {
        let Page::Boards(_, boards @ Boards { view: View::Puzzle, .. }) = page else { continue };
        let Arrangement { slot, foot, .. } = boards.arrangement;
        let cells = boards.panels.iter().map(|panel| (panel.index + 1, panel.cell(slot, foot)));
        small.extend(cells.filter(|&(_, cell)| cell < least));
    }
    small.dedup_by_key(|&mut (number, _)| number);
    let &(number, cell) = small.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(message!(
        BOOK,
        "small-cells",
        number,
        width = tenths(cell / MM),
        least = format!("{:.0}", least / MM),
        large_print = book.design.large_print,
        others = small.len() - 1,
    ))
}

pub fn thinned(book: &Book, plan: &Plan) -> Option<Text> {
    let ((page, count), least) = (plan.thinned?, book.fonts.least as usize);
    Some(message!(PRINT, "fewer-on-a-page", page, count, least))
}

/// `page` is 0 for the cover.
pub fn small_type(page: usize, size: f32, least: f32) -> Option<Text> {
    let (is_small, least) = (size < least - 0.01, least as usize);
    is_small.then(|| message!(PRINT, "small-type", page, size = tenths(size), least))
}

pub fn too_few_pages(pages: usize) -> Option<Text> {
    let fewest = press::FEWEST_PAGES;
    (pages.next_multiple_of(2) < fewest).then(|| message!(PRINT, "too-few-pages", pages, fewest))
}

pub fn too_many_pages(book: &Book, pages: usize) -> Option<Text> {
    let most = book.design.stock.most_pages(book.design.paper);
    (pages > most).then(|| message!(PRINT, "too-many-pages", pages, most))
}

/// Only margins that the user chose can be too narrow.
pub fn narrow_margins(book: &Book, pages: usize) -> Option<Text> {
    let (measures, inside) = (&book.measures, press::inside_margin(pages));
    let is_narrow =
        measures.margin < press::LEAST_MARGIN - 0.01 || measures.inside() < inside - 0.01;
    let [outside, inside] = [press::LEAST_MARGIN, inside].map(|it| format!("{}in", it / INCH));
    is_narrow.then(|| message!(PRINT, "narrow-margins", pages, outside, inside))
}

pub fn unusual_paper(book: &Book) -> Option<Text> {
    (!press::can_trim(book.design.paper)).then(|| PRINT.plain("unusual-paper").into())
}
