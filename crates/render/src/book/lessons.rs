//! The chapters on technique. Each technique is shown by its simplest use in the book's own puzzles.

use std::collections::BTreeMap;

use takegaki_slitherlink::explain::{Explainer, Explanation, Fact, Step, Technique, Text, Words};
use takegaki_slitherlink::{Position, Puzzle};
use takegaki_words::{PRINT, word_count};

use super::board::{Drawing, fitting_scale};
use super::flow::Flow;
use super::hint::Caption;
use super::illustrated::{Illustrated, WORDS_WIDTH};
use super::window::{Extent, parts};
use super::{Book, Entry, Section};
use crate::scene::vec2;
use crate::typeset::Style;
use crate::walk::short_path;
use crate::{Accent, step_figure};

/// The width of a square cell, in ems.
const CELL: f32 = 3.6;
/// The share of the width that pictures take.
const PICTURE_SHARE: f32 = 0.4;
/// A longer step is abridged.
const MOST_WORDS: usize = 130;
/// In [`Use::clutter`]. Techniques are worded for plain puzzles on squares, and a path that is too
/// long to show leaves its step unexplained.
const NOT_SQUARE: usize = 1000;
const NOT_PLAIN: usize = 2000;
const LONG_PATH: usize = 40;

/// A use of a technique in the explanation of a puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Use {
    technique: Technique,
    /// How much its picture has to show.
    clutter: usize,
    /// Its place among the [`moves`].
    place: usize,
}

/// The steps that each reason by one technique, in order.
fn moves(steps: &[Step]) -> Vec<&Step> {
    let mut all = Vec::new();
    for step in steps {
        all.extend(moves(step.steps()));
        all.extend((!step.is_chain()).then_some(step));
    }
    all
}

/// The simplest use of each technique that a solver can practise. The closing of the loop is left
/// out, since its picture would be a whole answer.
pub fn simplest_uses(puzzle: &Puzzle, explanation: &Explanation) -> Vec<Use> {
    let (board, mut position, mut best) =
        (puzzle.board(), Position::default(), BTreeMap::<_, Use>::new());
    let base = NOT_SQUARE * usize::from(board.grid().is_none())
        + NOT_PLAIN * usize::from(!puzzle.is_plain());
    for (place, step) in moves(explanation.steps()).into_iter().enumerate() {
        let weight = |fact: &Fact| match *fact {
            Fact::Path(from, to) => {
                short_path(board, &position, from, to).map_or(LONG_PATH, |it| it.len())
            }
            _ => 1,
        };
        let (technique, mut size) = (step.technique(), 0);
        step.walk(&mut |step| {
            size += 3 + step.premises().iter().map(weight).sum::<usize>() + 2 * step.route().len();
        });
        step.marks().for_each(|(edge, mark)| position.set(edge, Some(mark)));
        // A step that finds little leaves a part of its rule unshown.
        let found = step.conclusions().len();
        let clutter = base + size + 3 * (4 - found.min(4)) + found / 6;
        if technique.can_be_practised()
            && technique != Technique::LoopClosed
            && best.get(&technique).is_none_or(|it| clutter < it.clutter)
        {
            best.insert(technique, Use { technique, clutter, place });
        }
    }
    best.into_values().collect()
}

pub struct Lesson<'a> {
    puzzle: &'a Puzzle,
    position: Position,
    step: Step,
}

/// For each section, the techniques that it is the first to need, easiest first.
pub fn chapters(sections: &[Section]) -> Vec<Vec<Lesson<'_>>> {
    let entries: Vec<&Entry> = sections.iter().flat_map(|section| &section.entries).collect();
    let homes = sections.iter().enumerate().flat_map(|(home, it)| vec![home; it.entries.len()]);
    let mut best = BTreeMap::new();
    for (number, home) in homes.enumerate() {
        for &found in &entries[number].uses {
            let (_, known, its_entry) =
                best.entry(found.technique).or_insert((home, found, number));
            if found.clutter < known.clutter {
                (*known, *its_entry) = (found, number);
            }
        }
    }
    // A book has too many steps to keep, so the few puzzles that are needed are explained again.
    let mut explanations = BTreeMap::new();
    let mut chapters = Vec::from_iter(sections.iter().map(|_| Vec::new()));
    for (home, found, number) in best.into_values() {
        let puzzle = &entries[number].puzzle;
        let explain = || Explainer::new().explain(puzzle).expect("nothing stops it");
        let moves = moves(explanations.entry(number).or_insert_with(explain).steps());
        let position = moves[..found.place].iter().flat_map(|step| step.marks()).collect();
        chapters[home].push(Lesson { puzzle, position, step: moves[found.place].clone() });
    }
    chapters
}

/// What a reader must know to follow these lessons, and has not learnt from the earlier ones.
fn prefaces(lessons: &[Lesson], earlier: &[Vec<Lesson>]) -> impl Iterator<Item = &'static str> {
    let is_first =
        |test: fn(&Lesson) -> bool| lessons.iter().any(test) && !earlier.iter().flatten().any(test);
    let has_arcs = |it: &Lesson| !step_figure(it.puzzle, &it.position, &it.step).arcs.is_empty();
    [
        is_first(|_| true).then(|| PRINT.plain("about-techniques")),
        is_first(|it| it.puzzle.board().grid().is_none())
            .then(|| PRINT.plain("about-other-shapes")),
        is_first(has_arcs).then(|| PRINT.plain("about-arcs")),
    ]
    .into_iter()
    .flatten()
}

pub fn chapter<'a>(book: &'a Book, lessons: &[Lesson], earlier: &[Vec<Lesson>]) -> Flow<'a> {
    let (mut flow, em, least) = (book.flow(), book.measures.em, book.fonts.least);
    prefaces(lessons, earlier).for_each(|text| flow.paragraph(text, Style::plain(em)));
    for Lesson { puzzle, position, step } in lessons {
        let words = Words::new(puzzle);
        let is_whole =
            |text: &Text| step.marks().count() == 0 || word_count(text.as_str()) <= MOST_WORDS;
        let text =
            Some(words.in_full(step)).filter(is_whole).unwrap_or_else(|| words.summary(step));
        let caption = Caption::new(puzzle.board(), &text);
        let inside =
            step.premises().iter().chain(step.conclusions()).filter_map(|fact| match *fact {
                Fact::Inside(face) => Some(face),
                _ => None,
            });
        let mut figure = step_figure(puzzle, position, step).shade(inside);
        // The caption's letters name the cells, and in one ink only what is found can stand out.
        figure.labels.clear();
        let mut figure = caption.lettered(figure);
        let extent = Extent::of(&figure);
        figure.faces.clear();
        figure.edges.retain(|_, accent| *accent != Accent::Support);
        figure.dots.retain(|dot, _| !figure.dot_labels.contains_key(dot));

        let most = vec2(flow.size.x, flow.size.y * 0.9);
        // On a page too narrow for words beside it, a picture may take more of the width.
        let share = if most.x * (1.0 - PICTURE_SHARE) > (WORDS_WIDTH + 2.0) * em {
            PICTURE_SHARE
        } else {
            0.8
        };
        let beside = fitting_scale(extent.subject.size, vec2(most.x * share, most.y * 0.4));
        let scale = (CELL * em / extent.cell.min(40.0)).min(beside).max(extent.least_scale(least));
        let draw = |area| Drawing::new(&figure, area, scale, least).with_edges();
        let (technique, small) = (step.technique(), book.measures.small.max(em * 0.9));
        flow.illustrated(Illustrated {
            heading: (technique.title(), Style::bold(em * 1.1)),
            paragraphs: vec![
                (technique.summary(), Style::plain(em)),
                (&caption.text, Style::plain(small)),
            ],
            drawings: parts(extent.subject, most * (1.0 / scale)).into_iter().map(draw).collect(),
            column: most.x * PICTURE_SHARE,
        });
    }
    flow
}
