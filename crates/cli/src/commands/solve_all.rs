//! `takegaki solve --all`

use std::io::{self, Write};
use std::sync::OnceLock;

use takegaki_api::input::Marks;
use takegaki_api::request::{Answer, Context, Request, Solve, Solved};
use takegaki_api::{Edges, Outcome, Status};
use takegaki_render::{Figure, WalkStyle};
use takegaki_slitherlink::{Loop, Solver, Stopped, Verdict, solutions};

use crate::destination::NOT_WRITTEN;
use crate::options::Options;
use crate::puzzles::{Entry, Inputs};
use crate::{interrupt, output};

/// A list may be endless, so each solution is printed when it is found, and not kept for the batch
/// to print. One thread then keeps the puzzles in order.
pub fn run(
    inputs: Inputs,
    limit: u64,
    style: WalkStyle,
    options: &Options,
) -> anyhow::Result<Status> {
    let options = &Options { jobs: Some(1), ..options.clone() };
    let failure = OnceLock::new();
    let status = inputs.for_each(options, Marks::Ignore, |solver: &mut Solver, entry, _| {
        let list = List { entry, limit, stop: &options.limits().start_clock() };
        let out = &mut output::Stdout;
        let listed = match failure.get() {
            Some(_) => Err(io::ErrorKind::Other.into()),
            None if options.json => list.write_json(solver, out),
            None => list.write_text(solver, style, out),
        };
        listed.unwrap_or_else(|error| {
            failure.get_or_init(|| error);
            NOT_WRITTEN
        })
    });
    failure.into_inner().map_or(status, |error| Err(error.into()))
}

struct List<'a> {
    entry: &'a Entry<'a>,
    limit: u64,
    stop: &'a dyn Fn() -> bool,
}

#[derive(PartialEq)]
enum Ending {
    Complete,
    Limit,
    Timeout,
}

impl Ending {
    fn outcome(self, result: &Result<Verdict, Stopped>) -> Outcome {
        Outcome::of_verdict(result.as_ref().ok().filter(|_| self != Self::Timeout))
    }
}

impl List<'_> {
    fn solve(&self, solver: &mut Solver) -> Solved {
        let solved = Solve {}.answer(&self.entry.document, Context::new(solver, self.stop));
        solved.expect("every puzzle can be solved")
    }

    /// Gives `write` each solution with its number, from 1, and returns how many there were.
    fn for_each(
        &self,
        result: &Result<Verdict, Stopped>,
        mut write: impl FnMut(u64, &Loop) -> io::Result<()>,
    ) -> io::Result<(u64, Ending)> {
        let all: Box<dyn Iterator<Item = _>> = match result {
            Ok(Verdict::Multiple(..)) => {
                Box::new(solutions(&self.entry.document.puzzle, self.stop))
            }
            Ok(Verdict::Unique(only)) => Box::new([Ok(only.clone())].into_iter()),
            Ok(Verdict::None) => return Ok((0, Ending::Complete)),
            Err(Stopped) => return Ok((0, Ending::Timeout)),
        };
        let mut count = 0;
        for solution in all {
            let Ok(solution) = solution else { return Ok((count, Ending::Timeout)) };
            if count == self.limit {
                return Ok((count, Ending::Limit));
            }
            count += 1;
            write(count, &solution)?;
        }
        Ok((count, Ending::Complete))
    }

    /// The reply of a plain `solve`, with `loops` and `complete`.
    fn write_json(&self, solver: &mut Solver, out: &mut impl Write) -> io::Result<Outcome> {
        let puzzle = &self.entry.document.puzzle;
        let (solved, mut text) = (self.solve(solver), Vec::new());
        solved.write_json(&self.entry.document, &mut text);
        out.write_all(text.strip_suffix(b"}\n").expect("a reply is an object on a line"))?;
        out.write_all(br#","loops":["#)?;
        let (_, ending) = self.for_each(&solved.result, |number, solution| {
            text.clear();
            text.extend((number > 1).then_some(b','));
            serde_json::to_writer(&mut text, &Edges(puzzle.board(), solution.edges()))?;
            out.write_all(&text)
        })?;
        writeln!(out, r#"],"complete":{}}}"#, ending == Ending::Complete)?;
        Ok(ending.outcome(&solved.result))
    }

    fn write_text(
        &self,
        solver: &mut Solver,
        style: WalkStyle,
        out: &mut impl Write,
    ) -> io::Result<Outcome> {
        let (puzzle, mut heading) = (&self.entry.document.puzzle, Vec::new());
        self.entry.write_heading(&mut heading);
        out.write_all(&heading)?;
        let solved = self.solve(solver);
        let (count, ending) = self.for_each(&solved.result, |number, solution| {
            let drawing = Figure::new(puzzle).solution(solution).text(style.text);
            out.write_all(format!("Solution {number}\n{drawing}\n").as_bytes())
        })?;
        interrupt::exit_if_requested();
        let sentence = match (&ending, count) {
            (Ending::Timeout, _) => format!("timeout: {count} listed in the time allowed"),
            (Ending::Limit, _) => {
                format!("{}: {count} listed, and there are more", solved.verdict())
            }
            (Ending::Complete, 0 | 1) => solved.caption(&self.entry.document, style),
            (Ending::Complete, _) => format!("multiple: these are all {count} solutions"),
        };
        writeln!(out, "{sentence}")?;
        Ok(ending.outcome(&solved.result))
    }
}
