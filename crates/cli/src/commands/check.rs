//! `takegaki check`

use takegaki_api::Status;
use takegaki_api::input::Input;
use takegaki_api::request::Check;

use crate::options::Options;
use crate::output::TextFlags;
use crate::puzzles::Inputs;

const EXAMPLES: &str = r#"Examples:
  takegaki check attempt.json
  takegaki check puzzle.txt --answer answer.txt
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
    /// Judge this answer, not the puzzle's own lines: a list of edges, rows of 1 for inside and 0
    /// for outside, or a drawing
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    answer: Option<Input>,
    #[command(flatten)]
    text: TextFlags,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let answer = args.answer.as_ref().map(Input::read_text).transpose()?;
    let second =
        answer.is_some().then(|| "--answer is for one puzzle, but the input has more".into());
    let request = Check { answer, ..args.request };
    args.inputs.refuse_second(second).answer(&request, options, args.text.walk_style(), None)
}
