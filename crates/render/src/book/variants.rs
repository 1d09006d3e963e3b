//! The pages that explain the variants in a book, each with a small puzzle and its answer.

use takegaki_slitherlink::{Rule, Verdict, solve};
use takegaki_words::BOOK;

use super::Entry;
use super::board::fitting_scale;
use super::canvas::Align;
use super::measures::{Measures, Rect};
use super::page::PageWriter;
use super::style::Style;
use crate::Figure;
use crate::scene::vec2;

/// In ems: the height of an example, and the least width of words beside it.
const EXAMPLE: f32 = 9.5;
const WORDS_WIDTH: f32 = 16.0;
/// A generous guess at the letters of a statement with its advice, and at the width of one in ems.
const LETTERS: f32 = 260.0;
const LETTER: f32 = 0.56;

/// Every rule that one of these puzzles has.
pub fn used(entries: &[&Entry]) -> Vec<Rule> {
    let is_used = |&rule: &Rule| entries.iter().any(|entry| entry.puzzle.rules().contains(rule));
    Rule::all().filter(is_used).collect()
}

/// The width of a rule's words, which stand beside its example or else above it.
fn words_width(measures: &Measures) -> Option<f32> {
    let width = measures.bands(1)[1].size.x - (2.0 * EXAMPLE + 1.0) * measures.em;
    (width >= WORDS_WIDTH * measures.em).then_some(width)
}

/// The room for one rule, without the gap below it.
fn height(measures: &Measures) -> f32 {
    let (body, em, beside) = (measures.bands(1)[1].size, measures.em, words_width(measures));
    let lines = (LETTERS * LETTER * em / beside.unwrap_or(body.x)).ceil() + 2.5;
    let (words, example) = (lines * Style::plain(em).line(), EXAMPLE * em);
    if beside.is_some() { words.max(example) } else { words + example }.min(body.y)
}

pub fn per_page(measures: &Measures) -> usize {
    let gap = measures.gap().y;
    (((measures.bands(1)[1].size.y + gap) / (height(measures) + gap)) as usize).max(1)
}

pub fn explain(page: &mut PageWriter, rules: &[Rule]) {
    let measures = &page.book.measures;
    let (mut body, em) = (page.head(BOOK.plain("variants-title"), measures.heading()), measures.em);
    for &rule in rules {
        let mut room = body.take_top(height(measures));
        body.take_top(measures.gap().y);
        let side = (EXAMPLE * em).min(room.size.x / 2.0);
        let (mut words, beside) = match words_width(measures) {
            Some(width) => {
                (room.take_left(width), Some(room.take_right(2.0 * side).take_top(side)))
            }
            None => (room.take_top(room.size.y - side.min(room.size.y * 0.45)), None),
        };
        let canvas = &mut page.canvas;
        let heading = Style::bold(em * 1.2);
        canvas.flow(&rule.title(), heading, &mut words, heading.line(), Align::Left);
        for (text, share) in [(rule.statement(), 0.45), (rule.advice(), 1.0)] {
            words.take_top(em * 0.4);
            let height = words.size.y * share;
            canvas.flow(&text, Style::plain(em), &mut words, height, Align::Left);
        }
        words.take_top(em * 0.5);
        let below = Rect { corner: words.corner, size: vec2(2.0 * side, room.size.y - em * 0.5) };
        example(page, rule, beside.unwrap_or(below));
    }
}

/// The puzzle, and beside it the answer.
fn example(page: &mut PageWriter, rule: Rule, room: Rect) {
    let puzzle = rule.example();
    let Verdict::Unique(solution) = solve(&puzzle) else { unreachable!("an example is unique") };
    let answer = Figure::new(&puzzle).solution(&solution).shade_inside(&solution);
    let slots = room.slots(2, 1, vec2(room.size.x * 0.03, 0.0));
    for (figure, slot) in [Figure::new(&puzzle), answer].iter().zip(slots) {
        let scene = figure.board_scene();
        let scale = fitting_scale(vec2(scene.width(), scene.height()), slot.size);
        page.canvas.border(slot.centred(vec2(scene.width(), scene.height()) * scale));
        page.canvas.figure(figure, slot, scale);
    }
}
