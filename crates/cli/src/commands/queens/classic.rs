//! `takegaki queens`, with no subcommand: the Eight Queens exercise.

use std::io::Write;

use takegaki_api::Status;
use takegaki_api::queens::{Classic, SolutionReply};
use takegaki_queens::QueensPuzzleSolver;

use super::show;
use crate::options::Options;
use crate::output;

#[derive(clap::Args)]
#[group(id = "classic")]
pub struct Args {
    /// The name in the title [default: the account's name]
    #[arg(long)]
    name: Option<String>,
    /// After the solutions, compare testing every candidate with pruning
    #[arg(long)]
    stats: bool,
}

impl Args {
    pub fn is_used(&self) -> bool {
        self.name.is_some() || self.stats
    }
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let mut out = output::stdout();
    if options.json {
        let mut solver = QueensPuzzleSolver::new();
        solver.solve();
        for solution in solver.solutions() {
            let columns: Vec<_> = solution.iter().map(|&column| column as u32 - 1).collect();
            show::write_json(&mut out, &SolutionReply::new(&columns))?;
        }
    } else {
        let name = args.name.or_else(|| whoami::username().ok());
        let name = output::printable(name.as_deref().unwrap_or("Your Name")).replace('\n', " ");
        write!(out, "{}", Classic { name: &name, stats: args.stats })?;
    }
    out.flush()?;
    Ok(Status::Yes)
}
