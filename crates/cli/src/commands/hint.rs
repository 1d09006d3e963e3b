//! `takegaki hint`

use takegaki_api::Status;
use takegaki_api::request::Hint;

use crate::options::Options;
use crate::output::TextFlags;
use crate::puzzles::Inputs;

const EXAMPLES: &str = "\
Examples:
  takegaki hint my-game.json
  takegaki hint --strength where my-game.json
  takegaki hint --why 3-4 my-game.json";

/// Point out a mistake in your position or the easiest next step, or explain one edge
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    request: Hint,
    #[command(flatten)]
    text: TextFlags,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    args.inputs.answer(&args.request, options, args.text.walk_style(), None)
}
