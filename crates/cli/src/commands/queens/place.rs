//! `takegaki queens place`

use std::io::Write;

use takegaki_api::{Status, queens};

use super::show::{self, StyleFlag};
use crate::options::Options;
use crate::picture::PictureFile;
use crate::{interrupt, output};

const EXAMPLES: &str = "\
Examples:
  takegaki queens place 20 -o queens.png
  takegaki queens place 10000000 --seed 1 --json > queens.json";

/// Print one solution for N queens: by formula, or with --seed at random
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of queens, and the side of the board
    n: usize,
    #[command(flatten)]
    style: StyleFlag,
    /// Also draw the solution, as SVG, PNG or PDF
    #[arg(short, long, value_name = "FILE")]
    output: Option<PictureFile>,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let style = args.style.for_size(args.n)?;
    show::require_room(args.output.as_ref(), args.n)?;
    let answer = queens::place(args.n, options.seed, &options.limits().start_clock())?;
    interrupt::exit_if_requested();

    let mut out = output::stdout();
    if options.json {
        show::write_json(&mut out, &answer)?;
    } else {
        style.write_answer(&mut out, &answer)?;
    }
    out.flush()?;
    match (&args.output, answer.columns()) {
        (Some(file), Some(columns)) => show::draw(file, columns, &[])?,
        (Some(_), None) => output::note(show::NOT_DRAWN),
        (None, _) => {}
    }
    Ok(answer.outcome().status)
}
