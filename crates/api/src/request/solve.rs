//! `solve`

use serde::Deserialize;
use takegaki_formats::Document;
use takegaki_render::{Figure, Scene, Sheet, TextStyle, WalkStyle};
use takegaki_slitherlink::{Board, EdgeId, Loop, Puzzle, Stopped, Verdict};
use takegaki_words::{ANSWERS, words};

use super::traits::{Answer, Context, Request};
use crate::error::Error;
use crate::input::Marks;
use crate::outcome::Outcome;
use crate::solve::{SolveReply, verdict_name};

/// Finds the loop, and proves whether it is the only one.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Solve {}

/// The answer to [`Solve`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solved {
    /// What the clues allow.
    pub result: Result<Verdict, Stopped>,
    /// Where that is several solutions, the verdict among those that keep the marks, if any.
    pub marked: Option<Result<Verdict, Stopped>>,
}

impl Request for Solve {
    type Answer = Solved;
    const MARKS: Marks = Marks::IfGood;

    #[inline]
    fn answer(&self, document: &Document, context: Context) -> Result<Solved, Error> {
        Ok(Solved::new(document, context))
    }
}

impl Answer for Solved {
    #[inline]
    fn outcome(&self) -> Outcome {
        Outcome::of_verdict(self.result.as_ref().ok())
    }

    #[inline]
    fn write_json(&self, document: &Document, out: &mut Vec<u8>) {
        let reply = SolveReply::new(document.puzzle.board(), &self.result);
        reply.with_marks(self.marked.as_ref()).write(out, document.id.as_ref());
    }

    fn text(&self, document: &Document, style: WalkStyle) -> String {
        drawing(&document.puzzle, &self.result, style.text) + &self.caption(document, style)
    }

    fn caption(&self, Document { puzzle, .. }: &Document, style: WalkStyle) -> String {
        let marks = self.marked.iter().map(|marked| marks_text(puzzle, marked, style.text));
        marks.fold(sentence(puzzle.board(), &self.result), |text, marks| text + "\n" + &marks)
    }

    fn scene(&self, document: &Document) -> Option<Scene> {
        self.picture(&document.puzzle, true)
    }

    fn unshaded_scene(&self, document: &Document) -> Option<Scene> {
        self.picture(&document.puzzle, false)
    }

    fn solution(&self) -> Option<&Loop> {
        match &self.result {
            Ok(Verdict::Unique(first) | Verdict::Multiple(first, _)) => Some(first),
            _ => None,
        }
    }
}

impl Solved {
    /// The answer to [`Solve`], which cannot fail.
    #[inline]
    pub fn new(document: &Document, context: Context) -> Self {
        let (Context { solver, stop, unread_marks, .. }, puzzle) = (context, &document.puzzle);
        let (result, mut marked) = (solver.solve_until(puzzle, stop), None);
        if matches!(result, Ok(Verdict::Multiple(..))) {
            let reread = unread_marks.and_then(|record| record.read().ok());
            let marks = &reread.as_ref().unwrap_or(document).position;
            marked = (!marks.is_empty()).then(|| solver.solve_from(puzzle, marks, stop));
        }
        Self { result, marked }
    }

    /// The picture of the solution, or of two, with or without shading inside.
    pub fn picture(&self, puzzle: &Puzzle, shade: bool) -> Option<Scene> {
        picture(puzzle, self.result.as_ref().ok()?, shade)
    }
}

/// What the marks leave, with a drawing if that is one solution.
fn marks_text(puzzle: &Puzzle, marked: &Result<Verdict, Stopped>, style: TextStyle) -> String {
    match marked {
        Ok(Verdict::Unique(_)) => {
            let drawing = drawing(puzzle, marked, style);
            format!("{}\n{}", ANSWERS.plain("marks-leave-one"), drawing.trim_end())
        }
        Ok(Verdict::Multiple(..)) => ANSWERS.plain("marks-leave-several").into(),
        Ok(Verdict::None) => ANSWERS.plain("marks-leave-none").into(),
        Err(Stopped) => ANSWERS.plain("marks-not-tried").into(),
    }
}

/// The picture of the solution, or of two, if any was found.
pub fn picture(puzzle: &Puzzle, verdict: &Verdict, shade: bool) -> Option<Scene> {
    Some(match verdict {
        Verdict::Unique(only) if shade => {
            Figure::new(puzzle).solution(only).shade_inside(only).scene()
        }
        Verdict::Unique(only) => Figure::new(puzzle).solution(only).scene(),
        Verdict::Multiple(first, second) => Sheet::comparison(puzzle, first, second, shade).scene(),
        Verdict::None => return None,
    })
}

/// The solution, or two, for a terminal.
fn drawing(puzzle: &Puzzle, result: &Result<Verdict, Stopped>, style: TextStyle) -> String {
    match result {
        Ok(Verdict::Unique(only)) => Figure::new(puzzle).solution(only).text(style),
        Ok(Verdict::Multiple(first, second)) => {
            Sheet::comparison(puzzle, first, second, false).text(style)
        }
        // The clues as they were read are the first thing to look at for a slip.
        Ok(Verdict::None) => Figure::new(puzzle).text(style),
        Err(Stopped) => String::new(),
    }
}

/// The verdict, and what it means.
fn sentence(board: &Board, result: &Result<Verdict, Stopped>) -> String {
    let meaning = match result {
        Ok(Verdict::Unique(_)) => ANSWERS.plain("only-solution").into(),
        Ok(Verdict::Multiple(first, second)) => {
            let edges = first.difference(second);
            match region(board, &edges) {
                Some([rows, columns]) => {
                    words!(ANSWERS, "solutions-differ-in", count = edges.len(), rows, columns)
                }
                None => words!(ANSWERS, "solutions-differ", count = edges.len()),
            }
        }
        Ok(Verdict::None) => ANSWERS.plain("no-solution").into(),
        Err(Stopped) => ANSWERS.plain("no-verdict").into(),
    };
    format!("{}: {meaning}", verdict_name(result.as_ref().ok()))
}

/// The cells of a square board that closed curves of edges lie round, as "row 2" and "columns 3-5".
fn region(board: &Board, edges: &[EdgeId]) -> Option<[String; 2]> {
    let grid = board.grid()?;
    let places = edges.iter().flat_map(|&edge| board.ends(edge)).map(|dot| grid.dot_place(dot));
    let span = |id, pick: fn((usize, usize)) -> usize| {
        let (first, last) = (places.clone().map(pick).min()? + 1, places.clone().map(pick).max()?);
        Some(words!(ANSWERS, id, first, last, is_one = first == last))
    };
    Some([span("rows", |place| place.0)?, span("columns", |place| place.1)?])
}
