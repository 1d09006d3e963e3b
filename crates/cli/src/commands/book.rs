//! `takegaki book`

use std::io::Write;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use takegaki_api::book::{BookRequest, Event};
use takegaki_api::{Status, plural};

use crate::options::Options;
use crate::progress::Progress;
use crate::{files, interrupt, output, overlap};

const EXAMPLES: &str = "\
Examples:
  takegaki book -o book.pdf --count 60 --level easy,medium,hard --paper 6x9 --title 'Loops'
  takegaki book -o book.pdf --cover cover.pdf --for-printer --count 120 --paper 6x9 --lessons
  takegaki book -o class.pdf --worksheet --size 5x5 --level easy --count 6
  takegaki book -o mine.pdf my-puzzles.txt --hints
  takegaki book -o book.pdf recipe.toml --json > puzzles.jsonl";

/// Make a PDF book that is ready to print, from new puzzles or your own
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The PDF file to write
    #[arg(short, long, value_name = "FILE.pdf", value_hint = clap::ValueHint::FilePath)]
    output: PathBuf,
    #[command(flatten)]
    request: BookRequest,
}

pub fn run(Args { output: path, mut request }: Args, options: &Options) -> anyhow::Result<Status> {
    let outputs = request.outputs(&path)?;
    outputs.iter().try_for_each(|path| files::require_writable(path))?;
    request.settings.language = options.language;
    let recipe = request.recipe(options.seed)?;
    recipe.files().iter().try_for_each(|file| overlap::protect(file))?;
    outputs.iter().try_for_each(|path| overlap::require_unused(path))?;

    let (bar, has_refused) = (Mutex::new(None), AtomicBool::new(false));
    let advance = |done: usize, total: usize, noun: &'static str| {
        let mut bar = bar.lock().unwrap_or_else(PoisonError::into_inner);
        bar.take_if(|(stage, _): &mut (&str, Progress)| *stage != noun);
        let (_, progress) = bar.get_or_insert_with(|| (noun, Progress::new(Some(total as u64))));
        progress.update(done as u64, || format!("{done} of {total} {noun}"));
    };
    let stop_bar = || *bar.lock().unwrap_or_else(PoisonError::into_inner) = None;
    let made = recipe.make(options.limits(), &|event| match event {
        Event::Refused(error) => {
            has_refused.store(true, Relaxed);
            output::note(format_args!("error: {error}"));
        }
        Event::Checked(summary) => output::note(summary),
        Event::Warning(warning) => {
            stop_bar();
            output::note(format_args!("warning: {warning}"));
        }
        Event::Note(note) => {
            stop_bar();
            output::note(format_args!("note: {note}"));
        }
        Event::Puzzles(done, total) => advance(done, total, "puzzles"),
        Event::Pages(done, total) => advance(done, total, "pages"),
    });
    stop_bar();
    let book = match made {
        Ok(book) => book,
        Err(error) => {
            interrupt::exit_if_requested();
            let is_usage = error.status == Status::BadInput && !has_refused.into_inner();
            return Ok(output::report(&error, options.json && !is_usage)?);
        }
    };
    outputs.iter().zip(book.files()).try_for_each(|(path, bytes)| files::write(path, bytes))?;
    let (puzzles, pages) = (plural(book.puzzles(), "puzzle"), plural(book.pages, "page"));
    let of_seed = book.seed.map_or(String::new(), |seed| format!(", seed {seed}"));
    output::note(format_args!("{}: {puzzles} on {pages}{of_seed}", path.display()));
    outputs[1..]
        .iter()
        .for_each(|cover| output::note(format_args!("{}: its cover", cover.display())));
    if options.json {
        let mut out = output::stdout();
        book.lines().try_for_each(|line| out.write_all(&line))?;
        out.flush()?;
    }
    Ok(Status::Yes)
}
