//! `takegaki explain`

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use takegaki_api::{ExplainReply, write_reply};
use takegaki_render::{Diagrams, WalkStyle, walk_html, walk_html_unfolded, walk_text};
use takegaki_slitherlink::explain::{Explainer, Explanation, Words};

use crate::batch::Outcome;
use crate::destination::{Destination, once_written};
use crate::options::Options;
use crate::output::TextFlags;
use crate::puzzles::{Inputs, Marks};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  takegaki explain puzzle.txt
  takegaki explain puzzle.txt --diagrams none
  takegaki explain puzzle.txt -o walk.html
  takegaki explain --json puzzles.jsonl";

pub(super) const OUT_OF_TIME: &str = "timeout: no answer in the time allowed";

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
    /// Allow the rules that rely on there being only one solution
    #[arg(long)]
    uniqueness: bool,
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
    file.require_writable().map(|()| file)
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let mut style = WalkStyle::default();
    (style.text, style.unfold) = (args.text.style(), args.unfold);
    style.diagrams = match args.diagrams {
        Which::None => Diagrams::None,
        Which::Some => Diagrams::Some,
        Which::All => Diagrams::All,
    };
    let refusal = args.output.as_ref().and_then(Destination::second_refusal);
    args.inputs.refuse_second(refusal).for_each(options, Marks::Ignore, |(), entry, reply| {
        let (puzzle, stop) = (&entry.document.puzzle, options.start_clock());
        let result = Explainer::new().uniqueness(args.uniqueness).until(&stop).explain(puzzle);
        if options.json {
            write_reply(&mut reply.out, entry.id(), &ExplainReply::new(puzzle, &result));
        } else {
            entry.write_heading(&mut reply.out);
            match &result {
                Ok(explanation) if args.output.is_some() => {
                    reply.line(Words::new(puzzle).outcome_of(explanation))
                }
                Ok(explanation) => reply.out.extend(walk_text(puzzle, explanation, style).bytes()),
                Err(_) => reply.line(OUT_OF_TIME),
            }
        }
        let outcome = Outcome::of_verdict(result.as_ref().ok().map(Explanation::verdict));
        let (Some(file), Ok(explanation)) = (&args.output, &result) else { return outcome };
        let title = entry.document.title.clone().or_else(|| entry.id().map(ToString::to_string));
        let page_of = if args.unfold { walk_html_unfolded } else { walk_html };
        let page = page_of(puzzle, explanation, title.as_deref());
        once_written(file.numbered(entry.number).write(page.as_bytes()), outcome, reply)
    })
}
