//! `takegaki grade`

use takegaki_api::Status;
use takegaki_api::request::Grade;

use crate::options::Options;
use crate::puzzles::Inputs;

const EXAMPLES: &str = "\
Examples:
  takegaki grade puzzle.txt
  takegaki grade --json puzzles.jsonl";

/// Rate a puzzle easy, medium, hard or expert, by the techniques that it needs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    args.inputs.answer(&Grade {}, options, Default::default(), None)
}
