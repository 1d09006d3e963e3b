//! `takegaki book`

mod listing;
mod recipe;
mod settings;
mod stock;
mod threads;

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use takegaki_render::book::Book;

use crate::files;
use crate::generation::{Generation, Mix, Refusal};
use crate::options::Options;
use crate::output;
use crate::overlap;
use crate::progress::Progress;
use crate::status::Status;
use recipe::Recipe;
use settings::Settings;
use stock::{Order, Stock};

const EXAMPLES: &str = "\
Examples:
  takegaki book -o book.pdf --count 60 --level easy,medium,hard --paper 6x9 --title 'Loops'
  takegaki book -o class.pdf --worksheet --size 5x5 --level easy --count 6
  takegaki book -o mine.pdf my-puzzles.txt --hints
  takegaki book -o book.pdf recipe.toml --json > puzzles.jsonl";

/// Make a PDF book that is ready to print, from new puzzles or your own
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A file of your own puzzles, '-', a link or a Loopy game ID; or one recipe, named *.toml
    #[arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath)]
    inputs: Vec<OsString>,
    /// The PDF file to write
    #[arg(short, long, value_name = "FILE.pdf", value_hint = clap::ValueHint::FilePath)]
    output: PathBuf,
    #[command(flatten, next_help_heading = "New puzzles")]
    mix: Mix,
    #[command(flatten, next_help_heading = "The book")]
    settings: Settings,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    make(args, options).or_else(|error| {
        let Some(&Refusal { status, .. }) = error.downcast_ref() else { return Err(error) };
        output::note(format_args!("error: {error:#}"));
        if options.json {
            output::print_error(&format!("{error:#}"))?;
        }
        Ok(status)
    })
}

fn make(
    Args { inputs, output: path, mix, settings }: Args,
    options: &Options,
) -> anyhow::Result<Status> {
    anyhow::ensure!(has_extension(&path, "pdf"), "the name of a book must end in .pdf");
    files::require_writable(&path)?;
    let (is_listed, mut has_old_seed) = (options.json, false);
    let mut options = Options { json: false, ..options.clone() };
    let (settings, orders) = match inputs.iter().find(|input| has_extension(input.as_ref(), "toml"))
    {
        Some(recipe) => {
            anyhow::ensure!(
                inputs.len() == 1 && !mix.is_given,
                "a recipe says which puzzles the book has, so leave out other inputs and the flags \
                 for new puzzles"
            );
            let recipe = Recipe::read(recipe.as_ref())?;
            has_old_seed = recipe.version == 1 && recipe.seed.is_some() && options.seed.is_none();
            options.seed = options.seed.or(recipe.seed);
            (settings.or(recipe.settings), recipe.sections)
        }
        None => (settings, vec![Order { name: None, title: None, per_page: None, inputs, mix }]),
    };
    let book = Book::new(settings.design()?).map_err(settings::with_advice)?;
    // A recipe and the fonts have by now named more files to be read.
    files::require_writable(&path)?;
    let stock = Stock::gather(orders, &settings, &book, &options)?;
    let seed = Generation::seed(&options);
    let (ids, used_seed) = (stock.ids(), stock.has_new_puzzles().then_some(seed));
    if has_old_seed && used_seed.is_some() {
        output::note(
            "warning: this recipe has version 1, and its seed gives other puzzles than in takegaki \
             0.1.0. To accept the new ones, write version = 2 at its top",
        );
    }
    let sections = stock.into_sections(seed, &options)?;

    let progress = std::cell::OnceCell::new();
    let printed = book.print(&sections, &|done, pages| {
        let progress = progress.get_or_init(|| Progress::new(Some(pages as u64)));
        progress.update(done as u64, || format!("{done} of {pages} pages"));
    })?;
    drop(progress);
    files::write(&path, &printed.pdf)?;
    printed.warnings.iter().for_each(|warning| output::note(format_args!("warning: {warning}")));
    let puzzles = counted(sections.iter().map(|section| section.entries.len()).sum(), "puzzle");
    let pages = counted(printed.pages, "page");
    let of_seed = used_seed.map_or(String::new(), |seed| format!(", seed {seed}"));
    output::note(format_args!("{}: {puzzles} on {pages}{of_seed}", path.display()));
    if is_listed {
        listing::print(&sections, ids, !settings.no_answers)?;
    }
    Ok(Status::Yes)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The bytes of a file that may have up to `most` of them.
fn read_at_most(path: &Path, most: u64) -> anyhow::Result<Vec<u8>> {
    use std::io::Read;
    overlap::protect(path)?;
    let (file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
    let size = file.metadata()?.len();
    let is_small = size <= most && file.take(most + 1).read_to_end(&mut bytes)? as u64 <= most;
    anyhow::ensure!(is_small, "it has over {} MiB", most >> 20);
    Ok(bytes)
}
