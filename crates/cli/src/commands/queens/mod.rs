//! `takegaki queens`

mod audit;
mod classic;
mod complete;
mod count;
mod list;
mod merge;
mod place;
mod problems;
mod show;

use takegaki_api::Status;

use crate::options::Options;

const EXAMPLES: &str = "\
Examples:
  takegaki queens --name 'Ada Lovelace'    The classic exercise: all 92 solutions
  takegaki queens count 16                 Count the solutions for 16 queens
  takegaki queens list 8 --fundamental     The 12 that differ by more than a turn or a mirror
  takegaki queens place 1000000 --seed 1   A random solution for a million queens
  takegaki queens complete a1 c5           Add six queens to these two";

/// Solve Eight Queens, or count, list, place and complete N queens
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    classic: classic::Args,
}

#[derive(clap::Subcommand)]
enum Command {
    Count(count::Args),
    Merge(merge::Args),
    Audit(audit::Args),
    List(list::Args),
    Place(place::Args),
    Complete(complete::Args),
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let Some(command) = args.command else { return classic::run(args.classic, options) };
    anyhow::ensure!(!args.classic.is_used(), "--name and --stats are for `takegaki queens` alone");
    match command {
        Command::Count(args) => count::run(args, options),
        Command::Merge(args) => merge::run(&args, options),
        Command::Audit(args) => audit::run(args, options),
        Command::List(args) => list::run(args, options),
        Command::Place(args) => place::run(args, options),
        Command::Complete(args) => complete::run(args, options),
    }
}
