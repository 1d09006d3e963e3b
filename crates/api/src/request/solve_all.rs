//! `solve --all`

use std::io::{self, Write};

use serde::Deserialize;
use takegaki_formats::Document;
use takegaki_render::{Figure, Scene, WalkStyle};
use takegaki_slitherlink::{Loop, Stopped, Verdict, solutions};
use takegaki_words::{ANSWERS, words};

use super::solve::Solved;
use super::traits::{Answer, Context, Request};
use crate::edges::Edges;
use crate::error::Error;
use crate::keywords::parsed;
use crate::outcome::Outcome;

/// Lists the solutions of a puzzle. A list may be endless, so each is written when it is found.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct SolveAll {
    /// List at most this many.
    #[serde(deserialize_with = "parsed")]
    pub limit: Option<u64>,
}

/// The answer to [`SolveAll`] as a [`Request`], which holds the whole list in memory.
#[derive(Debug)]
pub struct Listed {
    solved: Solved,
    outcome: Outcome,
    line: Vec<u8>,
}

impl Request for SolveAll {
    type Answer = Listed;

    fn answer(&self, document: &Document, context: Context) -> Result<Listed, Error> {
        let (stop, mut line) = (context.stop, Vec::new());
        let solved = Solved::new(document, context);
        let outcome = self.write_json_of(document, &solved, stop, &mut line)?;
        Ok(Listed { solved, outcome, line })
    }
}

impl Answer for Listed {
    fn verdict(&self) -> &'static str {
        self.solved.verdict()
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn write_json(&self, _: &Document, out: &mut Vec<u8>) {
        out.extend(&self.line);
    }

    fn text(&self, document: &Document, style: WalkStyle) -> String {
        self.solved.text(document, style)
    }

    fn scene(&self, document: &Document) -> Option<Scene> {
        self.solved.scene(document)
    }

    fn unshaded_scene(&self, document: &Document) -> Option<Scene> {
        self.solved.unshaded_scene(document)
    }

    fn solution(&self) -> Option<&Loop> {
        self.solved.solution()
    }
}

#[derive(PartialEq)]
enum Ending {
    Complete,
    Limit,
    Timeout,
}

impl Ending {
    fn outcome(self, solved: &Solved) -> Outcome {
        if self == Self::Timeout { Outcome::of_verdict(None) } else { solved.outcome() }
    }
}

impl SolveAll {
    /// Gives `write` each solution with its number, from 1, and returns how many there were.
    fn for_each(
        self,
        document: &Document,
        solved: &Solved,
        stop: &dyn Fn() -> bool,
        mut write: impl FnMut(u64, &Loop) -> io::Result<()>,
    ) -> io::Result<(u64, Ending)> {
        let all: Box<dyn Iterator<Item = _>> = match &solved.result {
            Ok(Verdict::Multiple(..)) => Box::new(solutions(&document.puzzle, stop)),
            Ok(Verdict::Unique(only)) => Box::new([Ok(only.clone())].into_iter()),
            Ok(Verdict::None) => return Ok((0, Ending::Complete)),
            Err(Stopped) => return Ok((0, Ending::Timeout)),
        };
        let mut count = 0;
        for solution in all {
            let Ok(solution) = solution else { return Ok((count, Ending::Timeout)) };
            if Some(count) == self.limit {
                return Ok((count, Ending::Limit));
            }
            count += 1;
            write(count, &solution)?;
        }
        Ok((count, Ending::Complete))
    }

    /// Writes the line of a plain `solve`, with `loops` and `complete`.
    pub fn write_json(
        self,
        document: &Document,
        context: Context,
        out: &mut impl Write,
    ) -> io::Result<Outcome> {
        let stop = context.stop;
        self.write_json_of(document, &Solved::new(document, context), stop, out)
    }

    fn write_json_of(
        self,
        document: &Document,
        solved: &Solved,
        stop: &dyn Fn() -> bool,
        out: &mut impl Write,
    ) -> io::Result<Outcome> {
        let (puzzle, mut text) = (&document.puzzle, Vec::new());
        solved.write_json(document, &mut text);
        out.write_all(text.strip_suffix(b"}\n").expect("a reply is an object on a line"))?;
        out.write_all(br#","loops":["#)?;
        let (_, ending) = self.for_each(document, solved, stop, |number, solution| {
            text.clear();
            text.extend((number > 1).then_some(b','));
            serde_json::to_writer(&mut text, &Edges(puzzle.board(), solution.edges()))?;
            out.write_all(&text)
        })?;
        writeln!(out, r#"],"complete":{}}}"#, ending == Ending::Complete)?;
        Ok(ending.outcome(solved))
    }

    /// Draws each solution, and returns the sentence that closes the list.
    pub fn write_text(
        self,
        document: &Document,
        context: Context,
        style: WalkStyle,
        out: &mut impl Write,
    ) -> io::Result<(Outcome, String)> {
        let (stop, puzzle) = (context.stop, &document.puzzle);
        let solved = Solved::new(document, context);
        let (count, ending) = self.for_each(document, &solved, stop, |number, solution| {
            let drawing = Figure::new(puzzle).solution(solution).text(style.text);
            let heading = words!(ANSWERS, "solution-number", number = number.to_string());
            out.write_all(format!("{heading}\n{drawing}\n").as_bytes())
        })?;
        let sentence = match (&ending, count) {
            (Ending::Timeout, _) => words!(ANSWERS, "listed-in-time", count),
            (Ending::Limit, _) => {
                words!(ANSWERS, "listed-some", verdict = solved.verdict(), count)
            }
            (Ending::Complete, 0 | 1) => solved.caption(document, style),
            (Ending::Complete, _) => words!(ANSWERS, "listed-all", count),
        };
        Ok((ending.outcome(&solved), sentence))
    }
}
