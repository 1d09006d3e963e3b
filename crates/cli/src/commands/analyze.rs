//! `takegaki analyze`

use takegaki_api::Status;
use takegaki_api::request::Analyze;

use crate::options::Options;
use crate::output::TextFlags;
use crate::picture::PictureFlag;
use crate::puzzles::Inputs;

const EXAMPLES: &str = "\
Examples:
  takegaki analyze draft.txt
  takegaki analyze draft.txt -o draft.png
  takegaki analyze --json drafts.jsonl";

/// Help a setter: show what a draft forces, and which clues to add, fix or drop
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    text: TextFlags,
    #[command(flatten)]
    picture: PictureFlag,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let inputs = args.inputs.drawn_to(args.picture.output.as_ref());
    inputs.answer(&Analyze {}, options, args.text.walk_style(), None)
}
