//! The flags that every command takes.

use std::time::Duration;

use takegaki_api::{Language, Limits};
use takegaki_formats::Format;

use crate::interrupt;

const MAX_JOBS: i64 = 4096;

#[derive(Clone, Debug, Default, clap::Args)]
#[command(next_help_heading = "Common options")]
pub struct Options {
    /// Print JSON Lines: one object per puzzle, in input order
    #[arg(long, global = true)]
    pub json: bool,
    /// Use this many threads [default: all cores]
    #[arg(short, long, global = true, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=MAX_JOBS))]
    pub jobs: Option<u16>,
    /// Give up on a puzzle after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = parse_seconds)]
    pub timeout: Option<Duration>,
    /// Fix every random choice, so that a run can be repeated
    #[arg(long, global = true, value_name = "S")]
    pub seed: Option<u64>,
    #[arg(long, global = true, value_name = "TAG", help = language_help())]
    pub language: Option<Language>,
}

impl Options {
    /// `--jobs` and `--timeout`, with Ctrl-C to cancel.
    pub fn limits(&self) -> Limits<'static> {
        let jobs = self.jobs.map(usize::from);
        Limits { jobs, timeout: self.timeout, is_cancelled: &interrupt::is_requested }
    }

    /// Refuses `--json` beside a `--to` that names another format.
    pub fn require_agreement(&self, to: Format) -> anyhow::Result<()> {
        anyhow::ensure!(
            !self.json || to == Format::Json,
            "--json and --to {to} ask for different formats"
        );
        Ok(())
    }
}

fn language_help() -> String {
    let tags = Vec::from_iter(Language::all().map(Language::tag)).join(", ");
    format!("The language of explanations, books and pictures: {tags} [default: en]")
}

fn parse_seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds >= 0.0);
    let seconds = seconds.ok_or("expected a number of seconds, such as 10 or 0.5")?;
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}
