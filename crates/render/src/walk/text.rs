//! An explanation for a terminal.

use std::collections::HashSet;

use takegaki_slitherlink::explain::{Explanation, Rung, Step, Technique, Words};
use takegaki_slitherlink::{Position, Puzzle, Verdict};
use textwrap::core::display_width;

use super::patch::diagram;
use super::{is_routine, named_places, numbered};
use crate::{Figure, TextStyle};

const USUAL_WIDTH: usize = 100;
/// With less room than this beside a diagram, the words go below it.
const LEAST_WORDS_WIDTH: usize = 44;
const INDENT: &str = "     ";

/// Which steps get a diagram.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagrams {
    /// No step.
    None,
    /// Every step from the arcs upwards, and the first use of each technique of the puzzle's own
    /// level. Where places are named by labels, every step but the routine ones.
    #[default]
    Some,
    /// Every step.
    All,
}

/// How to lay an explanation out.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct WalkStyle {
    /// What the terminal can show.
    pub text: TextStyle,
    /// Which steps get a diagram.
    pub diagrams: Diagrams,
    /// Whether to spell out each routine move.
    pub unfold: bool,
}

/// The numbered steps, then the board as they leave it, and what they have shown.
pub fn walk_text(puzzle: &Puzzle, explanation: &Explanation, style: WalkStyle) -> String {
    let mut writer = Writer { puzzle, style, out: String::new() };
    let (mut position, mut seen) = (Position::default(), HashSet::new());
    let level = explanation.steps().iter().map(|step| step.technique().level()).max();
    let is_square = puzzle.board().grid().is_some();
    writer.paragraph(match is_square {
        true => "r2c3 is the cell in row 2, column 3. In diagrams, the clues used are in [ ] and new marks stand out.",
        false => "f7 is a face, d12 a dot and d12-d13 an edge, as the diagrams label them. In the name of a technique, a 3 is any clue that is one short of its face's sides.",
    });
    writer.out.push('\n');
    if !is_square && style.diagrams != Diagrams::None {
        // This places each later cut-out by its faces, and serves the steps that have none.
        let words = Words::new(puzzle);
        let faces = puzzle.board().faces().map(|face| format!("f{}", face.index()));
        let routine =
            explanation.steps().iter().filter(|step| step.technique().rung() == Rung::Counting);
        let names: Vec<_> = faces.chain(routine.map(|step| words.text(step))).collect();
        writer.out += &named_places(puzzle, &names.join(" ")).text(style.text);
        writer.gap();
    }
    let steps = (1..).zip(numbered(explanation.steps())).flat_map(|(number, group)| {
        [format!("{number:3}. "), INDENT.into()].into_iter().zip(group)
    });
    for (number, step) in steps {
        let (rung, is_new) = (step.technique().rung(), seen.insert(step.technique()));
        let has_diagram = match style.diagrams {
            Diagrams::None => false,
            Diagrams::Some if rung == Rung::Counting => step.is_contradiction(),
            Diagrams::Some => {
                rung >= Rung::Arcs
                    || !is_square
                    || is_new && Some(step.technique().level()) == level
            }
            Diagrams::All => true,
        };
        writer.step(&number, &position, step, has_diagram);
        step.marks().for_each(|(edge, mark)| position.set(edge, Some(mark)));
    }
    let figure = match explanation.verdict() {
        Verdict::Unique(only) => Figure::new(puzzle).solution(only),
        _ => Figure::new(puzzle).position(position),
    };
    writer.gap();
    writer.out += &figure.text(style.text);
    writer.paragraph(&Words::new(puzzle).outcome_of(explanation));
    writer.out
}

/// One step, from the position before it.
pub fn step_text(puzzle: &Puzzle, position: &Position, step: &Step, style: WalkStyle) -> String {
    let mut writer = Writer { puzzle, style, out: String::new() };
    writer.step("", position, step, style.diagrams != Diagrams::None);
    writer.out.trim_end().to_owned() + "\n"
}

struct Writer<'a> {
    puzzle: &'a Puzzle,
    style: WalkStyle,
    out: String,
}

/// A paragraph, and how deep in suppositions it lies.
type Paragraph = (usize, String);

impl Writer<'_> {
    fn width(&self) -> usize {
        self.style.text.width.unwrap_or(USUAL_WIDTH).clamp(30, 120)
    }

    fn line(&mut self, line: &str) {
        self.out += line.trim_end();
        self.out.push('\n');
    }

    fn gap(&mut self) {
        if !self.out.is_empty() && !self.out.ends_with("\n\n") {
            self.out.push('\n');
        }
    }

    fn paragraph(&mut self, text: &str) {
        wrap(&[(0, text.to_owned())], self.width()).iter().for_each(|line| self.line(line));
    }

    fn step(&mut self, number: &str, position: &Position, step: &Step, has_diagram: bool) {
        let (words, indent) =
            (Words::new(self.puzzle), if number.is_empty() { "" } else { INDENT });
        let width = self.width() - indent.len();
        let title = super::title(step);
        let title = if self.style.text.colour {
            format!("\x1b[1m{title}\x1b[0m")
        } else {
            title.to_owned()
        };
        let mut paragraphs = Vec::new();
        self.outline(step, 0, &mut paragraphs);
        let style = TextStyle { width: Some(width), ..self.style.text };
        let diagram = has_diagram
            .then(|| diagram(self.puzzle, position, step, &words.text(step), style))
            .flatten();
        let is_aside = number == INDENT;
        let lines = match (diagram, &mut paragraphs[..]) {
            (None, [(_, only)]) => {
                if !is_routine(step) {
                    only.insert_str(0, &format!("{title}. "));
                }
                wrap(&paragraphs, width)
            }
            (None, _) if is_aside => wrap(&paragraphs, width),
            (None, _) => [vec![title], wrap(&paragraphs, width)].concat(),
            (Some(diagram), _) => {
                self.gap();
                [vec![title], beside(diagram, &paragraphs, width), vec![String::new()]].concat()
            }
        };
        // Routine moves stay with their step, inside the gap that follows its diagram.
        let is_tucked = is_aside && !has_diagram && self.out.ends_with("\n\n");
        self.out.truncate(self.out.len() - usize::from(is_tucked));
        let lines = lines.into_iter().chain(is_tucked.then(String::new));
        for (place, line) in lines.enumerate() {
            self.line(&format!("{}{line}", if place == 0 { number } else { indent }));
        }
    }

    fn outline(&self, step: &Step, depth: usize, paragraphs: &mut Vec<Paragraph>) {
        let words = Words::new(self.puzzle);
        if step.technique() == Technique::Routine && !self.style.unfold {
            return paragraphs.push((depth, words.text(step)));
        }
        step.steps().iter().for_each(|step| self.outline(step, depth, paragraphs));
        paragraphs.extend(words.opening(step).map(|text| (depth, text)));
        for case in step.cases() {
            paragraphs.push((depth, words.supposing(step, case)));
            case.steps().iter().for_each(|step| self.outline(step, depth + 1, paragraphs));
        }
        paragraphs.extend(words.closing(step).map(|text| (depth, text)));
    }
}

/// Where there are several paragraphs, each gets a dash.
fn wrap(paragraphs: &[Paragraph], width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (depth, text) in paragraphs {
        let first = "  ".repeat(*depth) + if paragraphs.len() > 1 { "- " } else { "" };
        let rest = " ".repeat(first.len());
        let options = textwrap::Options::new(width).initial_indent(&first).subsequent_indent(&rest);
        let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
        lines.extend(textwrap::wrap(text, options).into_iter().map(String::from));
    }
    lines
}

fn beside(diagram: Vec<String>, paragraphs: &[Paragraph], width: usize) -> Vec<String> {
    let left = diagram.iter().map(|line| display_width(line)).max().unwrap_or(0) + 3;
    if left + LEAST_WORDS_WIDTH > width {
        return [diagram, wrap(paragraphs, width)].concat();
    }
    let words = wrap(paragraphs, width - left);
    let row = |row: usize| {
        let [drawn, said] =
            [&diagram, &words].map(|lines| lines.get(row).map_or("", String::as_str));
        format!("{drawn}{}{said}", " ".repeat(left - display_width(drawn)))
    };
    (0..diagram.len().max(words.len())).map(row).collect()
}
