//! A module for each command, with its `Args` and its `run`.

mod completions;
mod convert;
mod queens;

use crate::options::Options;
use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Convert(convert::Args),
    Queens(queens::Args),
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, options: &Options) -> anyhow::Result<Status> {
        match self {
            Self::Convert(args) => convert::run(args, options),
            Self::Queens(args) => queens::run(args, options),
            Self::Completions(args) => completions::run(args, options),
        }
    }
}
