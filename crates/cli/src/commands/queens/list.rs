//! `takegaki queens list`

use std::io::Write;
use std::time::{Duration, Instant};

use takegaki_api::Status;
use takegaki_api::queens::SolutionReply;
use takegaki_queens::list;

use super::show::{self, Style, StyleFlag};
use crate::options::Options;
use crate::{interrupt, output};

/// Solutions that come slowly are shown as they come.
const FLUSH_INTERVAL: Duration = Duration::from_millis(20);

const EXAMPLES: &str = "\
Examples:
  takegaki queens list 8 --fundamental --format chess
  takegaki queens list 100 --limit 5 --json";

/// Print the solutions for N queens as they are found
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of queens, and the side of the board
    n: usize,
    /// Leave out rotations and reflections
    #[arg(long)]
    fundamental: bool,
    /// Stop after this many solutions
    #[arg(long, value_name = "COUNT")]
    limit: Option<u64>,
    #[command(flatten)]
    style: StyleFlag,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let is_late = options.limits().start_clock();
    let style = args.style.for_size(args.n)?;
    let solutions = if args.fundamental { list::fundamental(args.n) } else { list::all(args.n) }?;

    let mut out = output::stdout();
    let mut flushed = Instant::now();
    let mut listed = 0;
    for (number, columns) in (1..=args.limit.unwrap_or(u64::MAX)).zip(solutions) {
        if is_late() {
            out.flush()?;
            interrupt::exit_if_requested();
            output::note(format_args!("Out of time after {listed} solutions."));
            return Ok(Status::Timeout);
        }
        if options.json {
            show::write_json(&mut out, &SolutionReply::new(&columns))?;
        } else {
            if style == Style::Board {
                writeln!(out, "{}Solution #{number}", if number > 1 { "\n" } else { "" })?;
            }
            style.write(&mut out, &columns)?;
        }
        listed = number;
        if flushed.elapsed() >= FLUSH_INTERVAL {
            flushed = Instant::now();
            out.flush()?;
        }
    }
    out.flush()?;
    if listed == 0 && args.limit != Some(0) {
        output::note(format_args!("There is no solution for N = {}.", args.n));
    }
    Ok(Status::Yes)
}
