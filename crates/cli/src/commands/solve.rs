//! `takegaki solve`

use std::io::{self, Write};
use std::sync::OnceLock;

use takegaki_api::Status;
use takegaki_api::input::Marks;
use takegaki_api::request::{Context, Solve, SolveAll};
use takegaki_render::WalkStyle;
use takegaki_slitherlink::Solver;

use crate::destination::NOT_WRITTEN;
use crate::interrupt;
use crate::options::Options;
use crate::output::{Stdout, TextFlags};
use crate::picture::PictureFlag;
use crate::puzzles::Inputs;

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
    let style = args.text.walk_style();
    if args.all {
        return list_all(&args.inputs, SolveAll { limit: args.limit }, style, options);
    }
    let if_undrawn = Some("there is no loop to draw, so no picture was written");
    args.inputs.drawn_to(args.picture.output.as_ref()).answer(&Solve {}, options, style, if_undrawn)
}

/// Solutions go straight to the output, and not through the batch, so one thread keeps them in order.
fn list_all(
    inputs: &Inputs,
    request: SolveAll,
    style: WalkStyle,
    options: &Options,
) -> anyhow::Result<Status> {
    let (options, failure) =
        (&Options { jobs: Some(1), ..options.clone() }, OnceLock::<io::Error>::new());
    let status = inputs.for_each(options, Marks::Ignore, |solver: &mut Solver, entry, _| {
        let (stop, mut heading) = (options.limits().start_clock(), Vec::new());
        let context = Context::new(solver, &stop);
        let list = || {
            if options.json {
                return request.write_json(&entry.document, context, &mut Stdout);
            }
            entry.write_heading(&mut heading);
            heading.extend(entry.as_read(style.text).bytes());
            Stdout.write_all(&heading)?;
            let (outcome, sentence) =
                request.write_text(&entry.document, context, style, &mut Stdout)?;
            interrupt::exit_if_requested();
            writeln!(Stdout, "{sentence}").map(|()| outcome)
        };
        let listed = failure.get().is_none().then(list);
        listed.and_then(|it| it.map_err(|error| failure.set(error)).ok()).unwrap_or(NOT_WRITTEN)
    });
    failure.into_inner().map_or(status, |error| Err(error.into()))
}
