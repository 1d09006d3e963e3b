//! `takegaki solve`

use takegaki_api::{SolveReply, verdict_name};
use takegaki_render::{Figure, Scene, Sheet, TextStyle};
use takegaki_slitherlink::{Board, EdgeId, Position, Puzzle, Solver, Stopped, Verdict};

use crate::batch::Outcome;
use crate::options::Options;
use crate::output::TextFlags;
use crate::picture::PictureFlag;
use crate::puzzles::{Inputs, Marks};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  takegaki solve puzzle.txt
  takegaki solve 'https://puzz.link/p?slither/2/1/33'
  takegaki solve puzzle.txt -o solution.png
  takegaki solve --all --limit 10 draft.txt
  takegaki solve --json --timeout 5 drafts.jsonl > verdicts.jsonl";

/// Find the loop, and prove whether it is the only one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    text: TextFlags,
    #[command(flatten)]
    picture: PictureFlag,
    /// List every solution; 'takegaki count' says how many there are
    #[arg(long, conflicts_with = "output")]
    all: bool,
    /// List at most this many for each puzzle
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<u64>,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let style = args.text.style();
    if args.all {
        return super::solve_all::run(args.inputs, args.limit.unwrap_or(u64::MAX), style, options);
    }
    let inputs = args.inputs.drawn_to(args.picture.output.as_ref());
    inputs.for_each(options, Marks::Ignore, |solver: &mut Solver, entry, reply| {
        let puzzle = &entry.document.puzzle;
        let stop = &options.start_clock();
        let result = solver.solve_until(puzzle, stop);
        let marked = solve_with_marks(solver, puzzle, &result, || entry.good_marks(), stop);
        if options.json {
            SolveReply::new(puzzle.board(), &result)
                .with_marks(marked.as_ref())
                .write(&mut reply.out, entry.id());
        } else {
            entry.write_heading(&mut reply.out);
            if args.picture.output.is_none() {
                reply.out.extend_from_slice(drawing(puzzle, &result, style).as_bytes());
            }
            reply.line(sentence(puzzle.board(), &result));
            if let Some(marked) = &marked {
                reply.line(marks_text(puzzle, marked, style));
            }
        }
        let outcome = Outcome::of_verdict(result.as_ref().ok());
        let Some(file) = &args.picture.output else { return outcome };
        match scene(puzzle, &result, true) {
            Some(scene) => file.write_entry(entry, scene, outcome, reply),
            None => {
                reply.note(format!(
                    "{}: there is no loop to draw, so no picture was written",
                    entry.place()
                ));
                outcome
            }
        }
    })
}

/// Where the clues leave several solutions, the verdict among those that keep the marks, if any.
pub fn solve_with_marks(
    solver: &mut Solver,
    puzzle: &Puzzle,
    result: &Result<Verdict, Stopped>,
    marks: impl FnOnce() -> Position,
    stop: &dyn Fn() -> bool,
) -> Option<Result<Verdict, Stopped>> {
    let marks = matches!(result, Ok(Verdict::Multiple(..))).then(marks)?;
    (!marks.is_empty()).then(|| solver.solve_from(puzzle, &marks, stop))
}

/// What the marks leave, with a drawing if that is one solution.
pub fn marks_text(puzzle: &Puzzle, marked: &Result<Verdict, Stopped>, style: TextStyle) -> String {
    let left = match marked {
        Ok(Verdict::Unique(_)) => {
            format!("one solution:\n{}", drawing(puzzle, marked, style).trim_end())
        }
        Ok(Verdict::Multiple(..)) => "several solutions too.".into(),
        Ok(Verdict::None) => "no solution.".into(),
        Err(Stopped) => return "There was no time to try the drawn lines and crosses.".into(),
    };
    format!("The drawn lines and crosses leave {left}")
}

/// The picture of the solution, or of two, if any was found.
pub fn scene(puzzle: &Puzzle, result: &Result<Verdict, Stopped>, shade: bool) -> Option<Scene> {
    Some(match result.as_ref().ok()? {
        Verdict::Unique(only) if shade => {
            Figure::new(puzzle).solution(only).shade_inside(only).scene()
        }
        Verdict::Unique(only) => Figure::new(puzzle).solution(only).scene(),
        Verdict::Multiple(first, second) => Sheet::comparison(puzzle, first, second, shade).scene(),
        Verdict::None => return None,
    })
}

/// The solution, or two, for a terminal.
pub fn drawing(puzzle: &Puzzle, result: &Result<Verdict, Stopped>, style: TextStyle) -> String {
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
pub fn sentence(board: &Board, result: &Result<Verdict, Stopped>) -> String {
    let meaning = match result {
        Ok(Verdict::Unique(_)) => "this is the only solution".into(),
        Ok(Verdict::Multiple(first, second)) => {
            let edges = first.difference(second);
            let place = region(board, &edges).unwrap_or_default();
            format!("two solutions differ in the {} highlighted edges{place}", edges.len())
        }
        Ok(Verdict::None) => "no solution meets these clues".into(),
        Err(Stopped) => "no verdict in the time allowed".into(),
    };
    format!("{}: {meaning}", verdict_name(result.as_ref().ok()))
}

/// The cells of a square board that closed curves of edges lie round, as ", in row 2, columns 3-5".
fn region(board: &Board, edges: &[EdgeId]) -> Option<String> {
    let grid = board.grid()?;
    let places = edges.iter().flat_map(|&edge| board.ends(edge)).map(|dot| grid.dot_place(dot));
    let span = |noun, pick: fn((usize, usize)) -> usize| {
        let (first, last) = (places.clone().map(pick).min()? + 1, places.clone().map(pick).max()?);
        Some(if first == last {
            format!("{noun} {first}")
        } else {
            format!("{noun}s {first}-{last}")
        })
    };
    Some(format!(", in {}, {}", span("row", |place| place.0)?, span("column", |place| place.1)?))
}
