//! `takegaki explain`

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use takegaki_api::Status;
use takegaki_api::input::Marks;
use takegaki_api::request::{Answer, Context, Explain, Request};
use takegaki_render::Diagrams;
use takegaki_slitherlink::Solver;

use crate::destination::{Destination, once_written};
use crate::options::Options;
use crate::output::TextFlags;
use crate::puzzles::Inputs;

const EXAMPLES: &str = "\
Examples:
  takegaki explain puzzle.txt
  takegaki explain puzzle.txt --brief
  takegaki explain puzzle.txt --diagrams none
  takegaki explain puzzle.txt -o walk.html
  takegaki explain --json puzzles.jsonl";

/// Solve step by step, in words, as a person would
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Which steps get a diagram
    #[arg(long, value_enum, default_value = "some")]
    diagrams: Which,
    /// Spell out each routine move
    #[arg(long)]
    unfold: bool,
    #[command(flatten)]
    request: Explain,
    #[command(flatten)]
    text: TextFlags,
    /// Write a page that steps through with pictures; %d in its name is the puzzle's number
    #[arg(short, long, value_name = "FILE.html", value_hint = clap::ValueHint::FilePath)]
    #[arg(value_parser = PathBufValueParser::new().try_map(require_html))]
    output: Option<Destination>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Which {
    None,
    Some,
    All,
}

fn require_html(path: PathBuf) -> Result<Destination, String> {
    let extension = path.extension().unwrap_or_default();
    let is_html = ["html", "htm"].iter().any(|known| extension.eq_ignore_ascii_case(known));
    let file = is_html.then_some(Destination(path)).ok_or("the name must end in .html")?;
    file.require_writable().map(|()| file).map_err(|error| error.message)
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let mut style = args.text.walk_style();
    style.unfold = args.unfold;
    style.diagrams = match args.diagrams {
        Which::None => Diagrams::None,
        Which::Some => Diagrams::Some,
        Which::All => Diagrams::All,
    };
    let Some(file) = &args.output else {
        return args.inputs.answer(&args.request, options, style, None);
    };
    let inputs = args.inputs.refuse_second(file.second_refusal());
    inputs.for_each(options, Marks::Ignore, |solver: &mut Solver, entry, reply| {
        let (document, stop) = (&entry.document, options.limits().start_clock());
        let answer = args.request.answer(document, Context::new(solver, &stop));
        let answer = answer.expect("every puzzle can be explained");
        let text = || entry.as_read(style.text) + &answer.caption(document, style);
        entry.print(options, &answer, text, reply);
        let Some(page) = answer.html(document, args.unfold) else { return answer.outcome() };
        once_written(file.numbered(entry.number).write(page.as_bytes()), answer.outcome(), reply)
    })
}
