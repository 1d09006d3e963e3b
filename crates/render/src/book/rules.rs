//! The rules, and a worked example.

use takegaki_slitherlink::explain::{Level, Technique};
use takegaki_slitherlink::{Board, Clue, Mark, Position, Puzzle, Verdict, solve};
use takegaki_words::BOOK;

use super::board::Drawing;
use super::canvas::Align;
use super::flow::{Flow, Piece, SPACE};
use super::window::Extent;
use super::{Book, Entry};
use crate::scene::vec2;
use crate::typeset::{Block, Style};
use crate::{Accent, Figure};

/// In ems: the indent of a rule, the width of a caption, and the least and most side of a picture.
const INDENT: f32 = 1.8;
const CAPTION_WIDTH: f32 = 18.0;
const PICTURE: [f32; 2] = [6.0, 15.0];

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

pub fn explain<'a>(book: &'a Book, entries: &[&Entry]) -> Flow<'a> {
    let (mut flow, em) = (book.flow(), book.measures.em);
    let (style, indent) = (Style::plain(em), INDENT * em);
    let counts_sides = entries.iter().all(|entry| entry.puzzle.rules().of_numbers().is_none());
    let numbers = if counts_sides { "rule-numbers" } else { "rule-numbers-unless" };
    flow.paragraph(BOOK.plain("aim"), style);
    for (rule, number) in ["rule-loop", numbers, "rule-blanks"].into_iter().zip(1..) {
        let marker = Block::wrapped(flow.fonts, &format!("{number}."), Style::bold(em), indent);
        let block = Block::wrapped(flow.fonts, BOOK.plain(rule), style, flow.size.x - indent);
        flow.lines(block, Some(marker), indent, Align::Left);
        flow.space(em * SPACE);
    }
    let variants = has_variants(entries).then_some("about-variants");
    for id in variants.into_iter().chain([promise(entries), "advice"]) {
        flow.paragraph(BOOK.plain(id), style);
    }
    example(book, &mut flow, example_title(entries));
    flow
}

/// Four pictures in two rows, which fill this page if they can, and else start the next.
fn example<'a>(book: &'a Book, flow: &mut Flow<'a>, title: &str) {
    let (Book { measures, fonts, .. }, puzzle) = (book, example_puzzle());
    let (style, gap) = (Style::plain(measures.small.max(measures.em * 0.9)), measures.gap());
    let (figures, indent) = (example_figures(&puzzle), style.size * 1.5);
    let width = ((flow.size.x - gap.x) / 2.0).min(CAPTION_WIDTH * style.size + indent);
    let captions = CAPTIONS.map(|id| Block::wrapped(fonts, BOOK.plain(id), style, width - indent));
    let below =
        [0, 2].map(|at| captions[at].height().max(captions[at + 1].height()) + style.size / 2.0);
    let heading = Block::wrapped(fonts, title, Style::bold(measures.em * 1.2), flow.size.x);
    let words = heading.height() + 1.1 * heading.style.size + below[0] + below[1] + gap.y;

    let extent = Extent::of(&figures[3]);
    let least =
        (PICTURE[0] * measures.em).max(extent.whole.size.x * extent.least_scale(fonts.least));
    let height = if flow.left() - words >= 2.0 * least { flow.left() } else { flow.size.y };
    let side = ((height - words) / 2.0).min(PICTURE[1] * measures.em).max(least).min(width);
    flow.heading(heading, 2.0 * side + below[0] + below[1] + gap.y - 0.01, Align::Left);
    let mut steps = figures.iter().zip(captions).zip(["A", "B", "C", "D"]);
    for below in below {
        let slots = flow.take(side + below).slots(2, 1, vec2(gap.x, 0.0));
        for (slot, ((figure, caption), letter)) in slots.zip(steps.by_ref()) {
            let mut slot = slot.narrowed(width);
            let drawing =
                Drawing::new(figure, extent.whole, side / extent.whole.size.x, fonts.least);
            flow.put(slot.take_top(side), Piece::Board(drawing));
            slot.take_top(style.size / 2.0);
            let letter = Block::wrapped(fonts, letter, Style::bold(style.size), indent);
            let margin = slot
                .take_left(indent)
                .take_top(style.line())
                .centred(vec2(indent, letter.height()));
            flow.put(margin, Piece::Text(letter, Align::Left));
            flow.put_text(&mut slot, caption);
        }
        flow.space(gap.y);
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
