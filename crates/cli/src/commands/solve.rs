//! `takegaki solve`

use takegaki_api::Status;
use takegaki_api::request::Solve;

use crate::options::Options;
use crate::output::TextFlags;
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
        return super::solve_all::run(args.inputs, args.limit.unwrap_or(u64::MAX), style, options);
    }
    let if_undrawn = Some("there is no loop to draw, so no picture was written");
    args.inputs.drawn_to(args.picture.output.as_ref()).answer(&Solve {}, options, style, if_undrawn)
}
