//! `takegaki queens merge`

use std::io::Write;
use std::path::{Path, PathBuf};

use takegaki_api::queens::{self, Stored};
use takegaki_api::{Error, Status};

use super::{count, show};
use crate::options::Options;
use crate::output;

const EXAMPLES: &str = "\
Examples:
  takegaki queens merge q26-*.json
  takegaki queens merge q26-*.checkpoint --json > q26.json";

/// Add up the shards of a count, and check that they make a whole
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What 'queens count --json' printed, a finished checkpoint, or '-' for standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn read(path: &Path) -> Result<Vec<Stored>, Error> {
    if path == "-" {
        Stored::read("standard input", std::io::stdin())
    } else {
        Stored::read_file(path)
    }
}

pub fn run(args: &Args, options: &Options) -> anyhow::Result<Status> {
    let shards = args.files.iter().map(|path| read(path)).collect::<Result<Vec<_>, _>>()?;
    let (job, record) = queens::merge(shards.concat())?;
    let (reply, mut out) = (job.reply(&record)?, output::stdout());
    if options.json {
        show::write_json(&mut out, &reply)?;
    } else {
        count::write_sums(&mut out, &job, &record)?;
    }
    out.flush()?;
    Ok(Status::Yes)
}
