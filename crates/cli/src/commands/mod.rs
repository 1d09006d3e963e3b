//! A module for each command, with its `Args` and its `run`.

mod analyze;
#[cfg(feature = "pdf")]
mod book;
mod check;
mod completions;
mod convert;
mod count;
mod draw;
mod explain;
mod generate;
mod grade;
mod hint;
mod play;
mod queens;
mod solve;
mod tilings;

use takegaki_api::Status;

use crate::options::Options;

// Building only the command that is named shortens the start.
#[derive(clap::Subcommand)]
#[command(defer = true)]
pub enum Command {
    Play(play::Args),
    Solve(solve::Args),
    Check(check::Args),
    Explain(explain::Args),
    Hint(hint::Args),
    Grade(grade::Args),
    Analyze(analyze::Args),
    Count(count::Args),
    Generate(generate::Args),
    #[cfg(feature = "pdf")]
    Book(Box<book::Args>),
    Convert(convert::Args),
    Draw(draw::Args),
    Tilings(tilings::Args),
    Queens(queens::Args),
    Completions(completions::Args),
}

impl Command {
    /// `whole` describes the whole command line, for completions.
    pub fn run(self, options: &Options, whole: fn() -> clap::Command) -> anyhow::Result<Status> {
        match self {
            Self::Play(args) => play::run(args, options),
            Self::Solve(args) => solve::run(args, options),
            Self::Check(args) => check::run(args, options),
            Self::Explain(args) => explain::run(args, options),
            Self::Hint(args) => hint::run(args, options),
            Self::Grade(args) => grade::run(args, options),
            Self::Analyze(args) => analyze::run(args, options),
            Self::Count(args) => count::run(args, options),
            Self::Generate(args) => generate::run(args, options),
            #[cfg(feature = "pdf")]
            Self::Book(args) => book::run(*args, options),
            Self::Convert(args) => convert::run(args, options),
            Self::Draw(args) => draw::run(args, options),
            Self::Tilings(args) => tilings::run(args, options),
            Self::Queens(args) => queens::run(args, options),
            Self::Completions(args) => completions::run(args, options, whole()),
        }
    }
}
