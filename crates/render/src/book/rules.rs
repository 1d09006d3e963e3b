//! The rules, and a worked example.

use takegaki_slitherlink::explain::{Level, Technique};
use takegaki_slitherlink::{Board, Clue, Mark, Position, Puzzle, Verdict, solve};
use takegaki_words::BOOK;

use super::board::fitting_scale;
use super::canvas::Align;
use super::measures::Rect;
use super::page::PageWriter;
use super::style::Style;
use super::text::Block;
use super::{Book, Entry};
use crate::scene::vec2;
use crate::{Accent, Figure};

/// The indent of a rule, and the space after a paragraph, in ems.
const INDENT: f32 = 1.8;
const SPACE: f32 = 0.55;
/// The least height in which the example is clear, in ems.
const EXAMPLE_HEIGHT: f32 = 27.0;

const CLUES: [&str; 4] = [".3..", ".0.2", "3..3", ".21."];
const CAPTIONS: [&str; 4] = ["example-zero", "example-three", "example-ends", "example-solved"];
/// Dots, each a row and a column.
type Path = &'static [(usize, usize)];
/// The marks that the first three pictures add.
const MOVES: [(Mark, &[Path]); 3] = [
    (Mark::Cross, &[&[(1, 1), (1, 2), (2, 2), (2, 1), (1, 1)]]),
    (Mark::Line, &[&[(1, 1), (0, 1), (0, 2), (1, 2)]]),
    (Mark::Line, &[&[(1, 1), (1, 0), (2, 0)], &[(1, 2), (1, 3)]]),
];
/// The cell that the first two pictures are about.
const FOCUS: [(usize, usize); 2] = [(1, 1), (0, 1)];

/// The message that says what these puzzles ask of a solver.
fn promise(entries: &[&Entry]) -> &'static str {
    match entries.iter().map(|entry| entry.hardest).max() {
        Some(Technique::Search) => "needs-search",
        Some(hardest) if hardest.level() == Level::Expert => "needs-suppositions",
        _ => "needs-no-guess",
    }
}

fn has_variants(entries: &[&Entry]) -> bool {
    entries.iter().any(|entry| !entry.puzzle.is_plain())
}

fn example_title(entries: &[&Entry]) -> &'static str {
    BOOK.plain(if has_variants(entries) { "plain-example-title" } else { "example-title" })
}

/// The paragraphs of the rules at the largest size that fits the page, each with its number.
fn paragraphs<'a>(book: &'a Book, entries: &[&Entry]) -> Vec<(Option<usize>, Block<'a>)> {
    let [_, body, _] = book.measures.bands(1);
    let mut em = book.measures.em;
    let counts_sides = entries.iter().all(|entry| entry.puzzle.rules().of_numbers().is_none());
    let numbers = if counts_sides { "rule-numbers" } else { "rule-numbers-unless" };
    loop {
        let set = |id, indent: f32| {
            let room = vec2(body.size.x - indent * em, f32::INFINITY);
            Block::new(&book.fonts, BOOK.plain(id), Style::plain(em), room)
        };
        let mut all = vec![(None, set("aim", 0.0))];
        let rules = ["rule-loop", numbers, "rule-blanks"].into_iter().zip(1..);
        all.extend(rules.map(|(rule, number)| (Some(number), set(rule, INDENT))));
        all.extend(has_variants(entries).then(|| (None, set("about-variants", 0.0))));
        all.extend([promise(entries), "advice"].map(|id| (None, set(id, 0.0))));
        if height(&all) <= body.size.y {
            return all;
        }
        em *= 0.95;
    }
}

fn height(paragraphs: &[(Option<usize>, Block)]) -> f32 {
    paragraphs.iter().map(|(_, block)| block.height() + block.style.size * SPACE).sum()
}

pub fn has_room_for_example(book: &Book, entries: &[&Entry]) -> bool {
    let [_, body, _] = book.measures.bands(1);
    body.size.y - height(&paragraphs(book, entries)) >= EXAMPLE_HEIGHT * book.measures.em
}

pub fn rules(page: &mut PageWriter, entries: &[&Entry]) {
    let measures = &page.book.measures;
    let mut body = page.head(BOOK.plain("rules-title"), measures.heading());
    for (number, block) in paragraphs(page.book, entries) {
        let (mut room, em) = (body.take_top(block.height()), block.style.size);
        if let Some(number) = number {
            let margin = room.take_left(em * INDENT).take_top(block.style.line());
            page.canvas.label(&format!("{number}."), Style::bold(em), margin, Align::Left);
        }
        page.canvas.draw_text(&block, room, Align::Left);
        body.take_top(em * SPACE);
    }
    if has_room_for_example(page.book, entries) {
        let heading = body.take_top(measures.em * 3.6);
        page.canvas.label(
            example_title(entries),
            Style::bold(measures.em * 1.2),
            heading,
            Align::Left,
        );
        example(page, body);
    }
}

pub fn example_alone(page: &mut PageWriter, entries: &[&Entry]) {
    let body = page.head(example_title(entries), page.book.measures.heading());
    example(page, body);
}

fn example(page: &mut PageWriter, room: Rect) {
    let (measures, puzzle) = (&page.book.measures, example_puzzle());
    let style = Style::plain(measures.small.max(measures.em * 0.9));
    let slots = room.slots(2, 2, measures.gap());
    for (number, (figure, slot)) in example_figures(&puzzle).into_iter().zip(slots).enumerate() {
        let mut slot = slot.narrowed(style.size * 20.0);
        let lines = (style.size * 48.0 / slot.size.x).ceil();
        let caption = (style.line() * lines).min(slot.size.y * 0.45);
        let side = (slot.size.y - caption - style.size).min(slot.size.x * 0.8);
        let scene = figure.scene();
        // The scene's own margin may reach into the gaps.
        let scale = fitting_scale(vec2(scene.width(), scene.height()), vec2(side, side)) * 1.2;
        page.canvas.figure(&figure, slot.take_top(side), scale);
        slot.take_top(style.size * 0.7);
        let margin = slot.take_left(style.size * 1.5).take_top(style.line());
        let letter = ["A", "B", "C", "D"][number];
        page.canvas.label(letter, Style::bold(style.size), margin, Align::Left);
        page.canvas.flow(BOOK.plain(CAPTIONS[number]), style, &mut slot, caption, Align::Left);
    }
}

fn example_puzzle() -> Puzzle {
    let clue = |byte: u8| if byte == b'.' { Clue::Blank } else { Clue::Count(byte - b'0') };
    let board = Board::square(CLUES.len(), CLUES.len()).expect("the example has a size");
    Puzzle::new(board, CLUES.concat().bytes().map(clue).collect()).expect("its clues fit")
}

fn example_figures(puzzle: &Puzzle) -> Vec<Figure<'_>> {
    let (board, mut position) = (puzzle.board(), Position::default());
    let grid = board.grid().expect("the example is square");
    let mut figures = Vec::new();
    for (place, (mark, paths)) in MOVES.into_iter().enumerate() {
        for ends in paths.iter().flat_map(|path| path.windows(2)) {
            let [from, to] = [ends[0], ends[1]].map(|(row, col)| grid.dot(row, col));
            position.set(board.edge_between(from, to).expect("they are neighbours"), Some(mark));
        }
        let focus = FOCUS.get(place).and_then(|&(row, col)| grid.face(row, col));
        let figure = Figure::new(puzzle).position(position.clone());
        figures.push(figure.highlight_faces(Accent::Focus, focus));
    }
    let Verdict::Unique(solution) = solve(puzzle) else { unreachable!("the example is unique") };
    figures.push(Figure::new(puzzle).solution(&solution).shade_inside(&solution));
    figures
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_leads_to_its_solution() {
        let puzzle = example_puzzle();
        let figures = example_figures(&puzzle);
        let (moves, solution) = (&figures[2].position, &figures[3].position);
        assert_eq!(moves.marks().count(), 10);
        for (edge, mark) in moves.marks() {
            assert_eq!(solution.mark(edge) == Some(Mark::Line), mark == Mark::Line);
        }
    }
}
