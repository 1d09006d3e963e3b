//! An explanation for a terminal.

use std::collections::HashSet;

use takegaki_slitherlink::explain::{BriefStep, Explanation, Place, Rung, Step, Why, Words};
use takegaki_slitherlink::{Position, Puzzle, Verdict};
use takegaki_words::{Text, WALK, message, paragraph};
use textwrap::core::display_width;

use super::names::named_places;
use super::numbering::{is_routine, number_of, numbered};
use super::patch::diagram;
use crate::terminal::wrapping;
use crate::{Figure, Frame, FrameKind, TextStyle, frames, legend};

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
///
/// ```
/// use takegaki_render::{WalkStyle, walk_text};
/// use takegaki_slitherlink::explain::Explainer;
/// use takegaki_slitherlink::{Board, Clue, Puzzle};
///
/// let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
/// let explanation = Explainer::new().explain(&puzzle)?;
/// let text = walk_text(&puzzle, &explanation, WalkStyle::default());
/// assert!(text.contains("This is the only solution."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn walk_text(puzzle: &Puzzle, explanation: &Explanation, style: WalkStyle) -> String {
    let mut writer = Writer { puzzle, style, out: String::new() };
    let (mut position, mut seen) = (Position::default(), HashSet::new());
    let level = explanation.steps().iter().map(|step| step.technique().level()).max();
    let is_square = puzzle.board().grid().is_some();
    writer.out += &legend::text(puzzle, style.text);
    writer.key(style.diagrams != Diagrams::None);
    writer.out.push('\n');
    if !is_square && style.diagrams != Diagrams::None {
        // This places each later cut-out by its faces, and serves the steps that have none.
        let words = Words::new(puzzle);
        let faces = puzzle.board().faces().map(Place::Face);
        let routine =
            explanation.steps().iter().filter(|step| step.technique().rung() == Rung::Counting);
        let texts: Vec<_> = routine.map(|step| words.paragraph(step)).collect();
        let named = texts.iter().flat_map(|text| text.places().copied());
        writer.out += &named_places(puzzle, faces.chain(named)).board_text(style.text);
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

/// The [brief](Words::brief) of an explanation, with the numbers that [`walk_text`] gives its steps.
/// Only [`Diagrams::All`] draws each step. A board without rows and columns is drawn once, to show
/// the places that are named.
pub fn brief_text(puzzle: &Puzzle, explanation: &Explanation, style: WalkStyle) -> String {
    let mut writer = Writer { puzzle, style, out: String::new() };
    let (brief, steps) = (Words::new(puzzle).brief(explanation), explanation.steps());
    let is_square = puzzle.board().grid().is_some();
    writer.out += &legend::text(puzzle, style.text);
    writer.key(style.diagrams == Diagrams::All);
    if !is_square && style.diagrams != Diagrams::None {
        let texts = brief.steps.iter().map(|step| &step.text).chain([&brief.opening]);
        writer.gap();
        writer.out +=
            &named_places(puzzle, texts.flat_map(|it| it.places().copied())).board_text(style.text);
    }
    writer.gap();
    writer.paragraph(brief.opening.as_str());
    for BriefStep { key, title, text, .. } in brief.steps {
        let before = || steps[..key.index].iter().flat_map(Step::marks).collect::<Position>();
        let position = (style.diagrams == Diagrams::All).then(before);
        let number = format!("{:3}. ", number_of(steps, key.index));
        writer.gap();
        writer.entry(&number, key.step, (title, vec![(0, text.into())]), position.as_ref());
    }
    writer.gap();
    writer.paragraph(brief.ending.as_str());
    writer.out
}

/// One step, from the position before it.
pub fn step_text(puzzle: &Puzzle, position: &Position, step: &Step, style: WalkStyle) -> String {
    let mut writer = Writer { puzzle, style, out: String::new() };
    writer.step("", position, step, style.diagrams != Diagrams::None);
    writer.out.trim_end().to_owned() + "\n"
}

/// How to read the names and the diagram of [`step_text`]. On a square board, where a step comes
/// with no picture of the whole, it also has a variant's rules.
pub fn key_text(puzzle: &Puzzle, style: WalkStyle) -> String {
    let mut writer = Writer { puzzle, style, out: String::new() };
    if puzzle.board().grid().is_some() {
        writer.out += &legend::text(puzzle, style.text);
    }
    writer.key(style.diagrams != Diagrams::None);
    writer.out
}

/// A long reason, [in short](Words::in_short).
pub fn reason_text(puzzle: &Puzzle, why: &Why, style: WalkStyle) -> String {
    let mut writer = Writer { puzzle, style, out: String::new() };
    let paragraphs = Words::new(puzzle).in_short(why).into_iter().map(|text| (0, text.into()));
    let paragraphs: Vec<Paragraph> = paragraphs.collect();
    wrap(&paragraphs, writer.width()).iter().for_each(|line| writer.line(line));
    if why.reason.as_ref().is_some_and(|it| it.is_chain() || !it.cases().is_empty()) {
        writer.paragraph(WALK.plain("why-in-full"));
    }
    writer.out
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

    fn key(&mut self, has_diagrams: bool) {
        let is_square = self.puzzle.board().grid().is_some();
        let names = WALK.plain(if is_square { "key-to-cells" } else { "key-to-polygons" });
        let diagrams = if has_diagrams { WALK.plain("key-to-diagrams") } else { "" };
        self.paragraph(paragraph::<()>([names.into(), diagrams.into()]).as_str());
    }

    fn step(&mut self, number: &str, position: &Position, step: &Step, has_diagram: bool) {
        let words = Words::new(self.puzzle);
        let frames = frames(step, self.style.unfold);
        let paragraphs = frames.iter().map(|frame| (indentation(frame), frame.text(&words).into()));
        let told = (words.title(step), paragraphs.collect());
        self.entry(number, step, told, has_diagram.then_some(position));
    }

    /// A step with this title and these words, and a diagram if the position before it is given.
    fn entry(
        &mut self,
        number: &str,
        step: &Step,
        (title, mut paragraphs): (String, Vec<Paragraph>),
        position: Option<&Position>,
    ) {
        let indent = if number.is_empty() { "" } else { INDENT };
        let width = self.width() - indent.len();
        let title = if self.style.text.colour { format!("\x1b[1m{title}\x1b[0m") } else { title };
        let style = TextStyle { width: Some(width), ..self.style.text };
        let diagram = position.and_then(|position| diagram(self.puzzle, position, step, style));
        let has_diagram = position.is_some();
        let is_aside = number == INDENT;
        let lines = match (diagram, &mut paragraphs[..]) {
            (None, [(_, only)]) => {
                if !is_routine(step) {
                    let titled: Text = message!(WALK, "titled-step", title, step = *only);
                    *only = titled.into();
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
}

/// A supposition stands level with what is outside it.
fn indentation(frame: &Frame) -> usize {
    frame.depth() - usize::from(matches!(frame.kind(), FrameKind::Supposition(_)))
}

/// Where there are several paragraphs, each gets a dash.
fn wrap(paragraphs: &[Paragraph], width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for (depth, text) in paragraphs {
        let first = "  ".repeat(*depth) + if paragraphs.len() > 1 { "- " } else { "" };
        let rest = " ".repeat(first.len());
        let options = wrapping(text, width).initial_indent(&first).subsequent_indent(&rest);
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
