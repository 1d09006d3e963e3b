//! `takegaki check`

use takegaki_api::Status;
use takegaki_api::request::Check;

use crate::options::Options;
use crate::output::TextFlags;
use crate::puzzles::Inputs;

const EXAMPLES: &str = r#"Examples:
  takegaki check attempt.json
  takegaki check --against-solution attempt.json
  takegaki check '{"rows":1,"cols":2,"clues":["33"],"lines":[[0,1],[1,2]]}'"#;

/// Judge a player's lines, and say what is wrong with them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    request: Check,
    #[command(flatten)]
    text: TextFlags,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    args.inputs.answer(&args.request, options, args.text.walk_style(), None)
}
