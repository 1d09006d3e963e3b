//! `takegaki generate`

use std::io::Write;

use takegaki_api::generate::{Details, Generate, fresh_seed};
use takegaki_api::{Error, Named, Status, credited};
use takegaki_formats::{Document, Format};
use takegaki_render::Figure;
use takegaki_slitherlink::generate::Generated;
use takegaki_words::{ANSWERS, words};

use crate::interrupt;
use crate::options::Options;
use crate::output::{self, TextFlags};
use crate::picture::{PictureFile, PictureFlag};
use crate::progress::Progress;

const EXAMPLES: &str = "\
Examples:
  takegaki generate --size 10x10 --level hard --symmetry rot180
  takegaki generate --tiling hexagonal --count 100 --seed 7 --json > puzzles.jsonl
  takegaki generate --rules sheep-wolves,full-loop --size 7x7
  takegaki generate --technique diagonal-threes --size 6x6 --to puzzlink
  takegaki generate -n 365 --level easy,medium,hard --exclude last-year.jsonl --json
  takegaki generate --picture cat.txt -o cat.pdf";

/// Make puzzles that have exactly one solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    request: Generate,
    /// Write the puzzles in this format
    #[arg(long, value_name = "FORMAT", value_parser = Named(Format::ALL, Format::name))]
    to: Option<Format>,
    #[command(flatten)]
    picture: PictureFlag,
    #[command(flatten)]
    details: Details,
    #[command(flatten)]
    text: TextFlags,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    args.to.map_or(Ok(()), |format| options.require_agreement(format))?;
    let format = args.to.or(options.json.then_some(Format::Json));
    anyhow::ensure!(
        format == Some(Format::Json) || !(args.details.grade || args.details.steps),
        "--grade and --steps need --json"
    );
    if let Some(file) = &args.picture.output {
        file.format.require_room(args.request.kind.blank.least_size())?;
        if let Some(message) = file.destination.second_refusal() {
            anyhow::ensure!(args.request.count <= 1, message);
        }
    }
    let Err(error) = print_all(&args, format, options) else { return Ok(Status::Yes) };
    interrupt::exit_if_requested();
    let error = error.downcast::<Error>()?;
    let is_json = format == Some(Format::Json) && error.status != Status::BadInput;
    Ok(output::report(&error, is_json)?)
}

fn print_all(args: &Args, format: Option<Format>, options: &Options) -> anyhow::Result<()> {
    let (seed, style) = (options.seed.unwrap_or_else(fresh_seed), args.text.style());
    if format.is_some_and(|format| format != Format::Json) {
        output::note(format_args!("seed {seed}"));
    }
    anyhow::ensure!(
        args.request.shard.is_none() || options.seed.is_some(),
        "--shard needs --seed, so that all the shards belong to one run"
    );
    let (plan, file) = (args.request.kind.plan()?, args.picture.output.as_ref());
    file.map_or(Ok(()), |file| file.format.require_room_for(&plan.board))?;
    let run = args.request.start(plan, seed)?;
    let (limits, total, mut is_first) = (options.limits(), run.total(), true);
    let mut print = |number, made: &Generated| {
        let mut text = Vec::new();
        match format {
            Some(Format::Json) => {
                let written =
                    args.details.write(&mut text, made, seed, number, &limits.start_clock());
                written.map_err(Error::from)?;
            }
            Some(format) => text = args.write(made, format)?.into_bytes(),
            None => {
                let gap = if std::mem::take(&mut is_first) { "" } else { "\n" };
                let (level, digits) = (made.level.title(), |it: u64| it.to_string());
                let heading = words!(
                    ANSWERS,
                    "new-puzzle",
                    number = digits(number),
                    seed = digits(seed),
                    level
                );
                writeln!(text, "{gap}{heading}")?;
                if file.is_none() {
                    text.extend(args.figure(made).text(style).bytes());
                }
            }
        }
        interrupt::exit_if_requested();
        // The seed and number are printed first, so that a puzzle outlives a full disk.
        output::print(&text)?;
        let draw = |file: &PictureFile| {
            let document = Document::new(made.puzzle.clone());
            file.numbered(number).write(&credited(args.figure(made).scene(), &document))
        };
        file.map_or(Ok(()), draw)
    };
    let bar = Progress::new(Some(total));
    let progress = |done| bar.update(done, || format!("{done} of {total} puzzles"));
    run.for_each(limits, progress, |number, made| bar.suspend(|| print(number, &made)))
}

impl Args {
    fn figure<'a>(&self, made: &'a Generated) -> Figure<'a> {
        let figure = Figure::new(&made.puzzle);
        if self.details.solution {
            figure.solution(&made.solution).shade_inside(&made.solution)
        } else {
            figure
        }
    }

    fn write(&self, made: &Generated, format: Format) -> anyhow::Result<String> {
        let mut document = Document::new(made.puzzle.clone());
        if self.details.solution {
            document.position = (&made.solution).into();
            anyhow::ensure!(format.omits(&document).is_empty(), "{format} cannot hold --solution");
        }
        let refuse = |error: takegaki_formats::WriteError| Error::unmet(error);
        Ok(takegaki_formats::write_with_solution(&document, format, &made.solution)
            .map_err(refuse)?)
    }
}
