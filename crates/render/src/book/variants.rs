//! The pages that explain the variants in a book, each with a small puzzle and its answer.

use takegaki_slitherlink::{Rule, Verdict, solve};
use takegaki_words::PRINT;

use super::board::Drawing;
use super::flow::Flow;
use super::illustrated::Illustrated;
use super::window::Extent;
use super::{Book, Entry};
use crate::Figure;
use crate::typeset::Style;

/// The side of an example, in ems.
const EXAMPLE: f32 = 8.5;

/// Every rule that one of these puzzles has.
pub fn used(entries: &[&Entry]) -> Vec<Rule> {
    let is_used = |&rule: &Rule| entries.iter().any(|entry| entry.puzzle.rules().contains(rule));
    Rule::all().filter(is_used).collect()
}

pub fn explain<'a>(book: &'a Book, rules: &[Rule]) -> Flow<'a> {
    let (mut flow, em, least) = (book.flow(), book.measures.em, book.fonts.least);
    for &rule in rules {
        let puzzle = rule.example();
        let Verdict::Unique(solution) = solve(&puzzle) else {
            unreachable!("an example is unique")
        };
        let answer = Figure::new(&puzzle).solution(&solution).shade_inside(&solution);
        let extent = Extent::of(&answer);
        let scale = (EXAMPLE * em / extent.whole.size.x).max(extent.least_scale(least));
        let draw = |figure| Drawing::new(&figure, extent.whole, scale, least);
        let (statement, advice) = (rule.statement(), rule.advice());
        let liars = (rule == Rule::Liar).then(|| PRINT.plain("liars-ringed-in-answers"));
        let paragraphs = [&*statement, &*advice].into_iter().chain(liars);
        flow.illustrated(Illustrated {
            heading: (&rule.title(), Style::bold(em * 1.2)),
            paragraphs: paragraphs.map(|text| (text, Style::plain(em))).collect(),
            drawings: [Figure::new(&puzzle), answer].map(draw).into(),
            column: 0.0,
        });
    }
    flow
}
