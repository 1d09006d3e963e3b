//! `takegaki generate`

use std::io::Write;

use takegaki_formats::{Document, Format};
use takegaki_render::Figure;
use takegaki_slitherlink::generate::Generated;

use crate::generation::{Details, Generation, Refusal};
use crate::interrupt;
use crate::named::Named;
use crate::options::Options;
use crate::output::{self, TextFlags};
use crate::picture::{PictureFile, PictureFlag};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  takegaki generate --size 10x10 --level hard --symmetry rot180
  takegaki generate --tiling hexagonal --count 100 --seed 7 --json > puzzles.jsonl
  takegaki generate --technique diagonal-threes --size 6x6 --to puzzlink
  takegaki generate --picture cat.txt -o cat.pdf";

/// Make puzzles that have exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    generation: Generation,
    #[command(flatten)]
    _rules: crate::rules::RulesFlag,
    /// Write the puzzles in this format
    #[arg(long, value_name = "FORMAT", value_parser = Named(Format::ALL, Format::name))]
    to: Option<Format>,
    #[command(flatten)]
    picture: PictureFlag,
    /// Include the solution
    #[arg(long)]
    solution: bool,
    /// In JSON, include the score and the techniques
    #[arg(long)]
    grade: bool,
    /// In JSON, include those and the steps of the explanation
    #[arg(long)]
    steps: bool,
    #[command(flatten)]
    text: TextFlags,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    args.to.map_or(Ok(()), |format| options.require_agreement(format))?;
    let format = args.to.or(options.json.then_some(Format::Json));
    anyhow::ensure!(
        format == Some(Format::Json) || !(args.grade || args.steps),
        "--grade and --steps need --json"
    );
    let details = Details { solution: args.solution, grade: args.grade, steps: args.steps };
    if let Some(file) = &args.picture.output {
        file.require_room(args.generation.least_size())?;
        if let Some(message) = file.destination.second_refusal() {
            anyhow::ensure!(args.generation.count() <= 1, message);
        }
    }
    let (seed, style) = (Generation::seed(options), args.text.style());
    if format.is_some_and(|format| format != Format::Json) {
        output::note(format_args!("seed {seed}"));
    }
    let mut is_first = true;
    let result =
        args.generation.for_each(options, seed, args.picture.output.as_ref(), |number, made| {
            let mut text = Vec::new();
            match format {
                Some(Format::Json) => {
                    let written =
                        details.write(&mut text, made, seed, number, &options.start_clock());
                    interrupt::exit_if_requested();
                    written.map_err(Refusal::from)?;
                }
                Some(format) => text = args.write(made, format)?.into_bytes(),
                None => {
                    let gap = if std::mem::take(&mut is_first) { "" } else { "\n" };
                    writeln!(text, "{gap}Puzzle {number} of seed {seed}: {}", made.level)?;
                    if args.picture.output.is_none() {
                        text.extend(args.figure(made).text(style).bytes());
                    }
                }
            }
            // The seed and number are printed first, so that a puzzle outlives a full disk.
            output::print(&text)?;
            let draw = |file: &PictureFile| file.numbered(number).write(&args.figure(made).scene());
            args.picture.output.as_ref().map_or(Ok(()), draw)
        });
    let Err(error) = result else { return Ok(Status::Yes) };
    let refusal = error.downcast::<Refusal>()?;
    output::note(format_args!("error: {refusal}"));
    if format == Some(Format::Json) {
        output::print_error(&refusal.message)?;
    }
    Ok(refusal.status)
}

impl Args {
    fn figure<'a>(&self, made: &'a Generated) -> Figure<'a> {
        let figure = Figure::new(&made.puzzle);
        if self.solution {
            figure.solution(&made.solution).shade_inside(&made.solution)
        } else {
            figure
        }
    }

    fn write(&self, made: &Generated, format: Format) -> anyhow::Result<String> {
        let mut document = Document::new(made.puzzle.clone());
        if self.solution {
            document.position = (&made.solution).into();
            anyhow::ensure!(format.omits(&document).is_empty(), "{format} cannot hold --solution");
        }
        let refuse = |error: takegaki_formats::WriteError| Refusal::no(error.to_string());
        Ok(takegaki_formats::write(&document, format).map_err(refuse)?)
    }
}
