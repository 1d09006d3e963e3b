//! A module for each command, with its `Args` and its `run`.

mod completions;

use crate::options::Options;
use crate::status::Status;

#[derive(clap::Subcommand)]
pub enum Command {
    Completions(completions::Args),
}

impl Command {
    pub fn run(self, options: &Options) -> anyhow::Result<Status> {
        match self {
            Self::Completions(args) => completions::run(args, options),
        }
    }
}
