//! `takegaki queens complete`

use std::ffi::OsString;
use std::io::{self, Write};

use takegaki_api::parallel::Feed;
use takegaki_api::queens::{CompletionsReply, Style};
use takegaki_api::{Outcome, Status, queens};
use takegaki_formats::Id;
use takegaki_formats::queens::Problem;

use super::problems::{self, Entry, located};
use super::show::{self, StyleFlag};
use crate::batch::{self, Reply};
use crate::destination::once_written;
use crate::options::Options;
use crate::output;
use crate::picture::PictureFile;

const EXAMPLES: &str = "\
Examples:
  takegaki queens complete a1 c5
  takegaki queens complete --size 20 a1 t7 -o board.png
  takegaki queens complete board.txt
  takegaki queens complete a1 --all --format chess
  takegaki queens complete '{\"n\": 8, \"blocked\": [[0, 0]], \"excluded_sum_diagonals\": [7]}'";

/// Complete a board with given queens or blocked squares, or prove that it cannot be done
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of boards (Q, . and x) or JSON, '-' for standard input, JSON itself, squares such
    /// as a1 c5, or columns such as 2 4 1 3
    #[arg(required = true, value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    /// The side of the board that squares are on [default: 8]
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    #[command(flatten)]
    style: StyleFlag,
    /// Also draw the completion, as SVG, PNG or PDF; %d in the name is the board's number
    #[arg(short, long, value_name = "FILE")]
    output: Option<PictureFile>,
    /// List every completion
    #[arg(long, conflicts_with = "output")]
    all: bool,
    /// With --all, print only how many there are
    #[arg(long, requires = "all", conflicts_with_all = ["format", "output"])]
    count: bool,
    /// With --all, stop after this many
    #[arg(long, value_name = "COUNT", requires = "all", conflicts_with = "output")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..))]
    limit: Option<u64>,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let work = |_: &mut (), entry: Entry, reply: &mut Reply| {
        let (id, message) = match &entry.problem {
            Ok(problem) => match answer(&args, options, &entry, problem, reply) {
                Ok(outcome) => return outcome,
                Err(error) => (&problem.id, located(entry.place.as_deref(), ": ", &error)),
            },
            Err((id, message)) => (id, message.clone()),
        };
        reply.refuse(options, id.as_ref(), &message);
        Outcome { status: Status::BadInput, label: "refused" }
    };
    let second_refusal = args.output.as_ref().and_then(|file| file.destination.second_refusal());
    let source = |feed: &Feed<_>| problems::feed_all(&args.inputs, args.size, second_refusal, feed);
    batch::run(options, None, source, work)
}

/// Adds nothing to `reply` if it fails.
fn answer(
    args: &Args,
    options: &Options,
    entry: &Entry,
    problem: &Problem,
    reply: &mut Reply,
) -> anyhow::Result<Outcome> {
    let Problem { instance, id, .. } = problem;
    let style = args.style.for_size(instance.n())?;
    show::require_room(args.output.as_ref(), instance.n())?;
    let (stop, out) = (&options.limits().start_clock(), &mut reply.out);
    if args.all {
        let all = queens::complete_all(instance, args.limit, args.count, options.seed, stop)?;
        if options.json {
            takegaki_api::write_reply(out, id.as_ref(), &all);
        } else {
            write_heading(out, entry, id.as_ref())?;
            write_all(out, style, &all)?;
        }
        return Ok(all.outcome());
    }
    let answer = queens::complete(instance, options.seed, stop)?;
    if options.json {
        takegaki_api::write_reply(out, id.as_ref(), &answer);
    } else {
        write_heading(out, entry, id.as_ref())?;
        style.write_answer(out, &answer)?;
    }
    let outcome = answer.outcome();
    let Some(file) = &args.output else { return Ok(outcome) };
    let Some(columns) = answer.columns() else {
        reply.note(located(entry.place.as_deref(), ": ", &show::NOT_DRAWN));
        return Ok(outcome);
    };
    let written = show::draw(&file.numbered(entry.number), columns, instance.queens());
    Ok(once_written(written, outcome, reply))
}

fn write_heading(out: &mut impl Write, entry: &Entry, id: Option<&Id>) -> io::Result<()> {
    if entry.number > 1 {
        writeln!(out)?;
    }
    let name = id.map(Id::to_string).or_else(|| entry.place.clone());
    name.map_or(Ok(()), |name| writeln!(out, "{}", output::printable(&name.replace('\n', " "))))
}

fn write_all(out: &mut impl Write, style: Style, all: &CompletionsReply) -> io::Result<()> {
    for columns in all.completions.iter().flatten() {
        style.write(out, columns)?;
        if style == Style::Board {
            writeln!(out)?;
        }
    }
    let found =
        format!("{} completion{}", all.solutions, if all.solutions == 1 { "" } else { "s" });
    match all.outcome().status {
        Status::Timeout => writeln!(out, "Out of time after {found}."),
        _ if all.complete => writeln!(out, "{found}."),
        _ => writeln!(out, "Stopped at the limit of {found}."),
    }
}
