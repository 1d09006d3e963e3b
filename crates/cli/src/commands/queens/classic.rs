//! `takegaki queens`, with no subcommand: the Eight Queens exercise.

use std::io::{self, Write};

use takegaki_api::Status;
use takegaki_api::queens::SolutionReply;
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
    let mut solver = QueensPuzzleSolver::new();
    solver.solve();

    let mut out = output::stdout();
    if options.json {
        for solution in solver.solutions() {
            let columns: Vec<_> = solution.iter().map(|&column| column as u32 - 1).collect();
            show::write_json(&mut out, &SolutionReply::new(&columns))?;
        }
    } else {
        let name = args.name.or_else(|| whoami::username().ok());
        let name = output::printable(name.as_deref().unwrap_or("Your Name")).replace('\n', " ");
        write!(out, "Eight-Queens Puzzle - {name}\n{solver}")?;
    }
    if args.stats {
        write_stats(&mut out, &solver)?;
    }
    out.flush()?;
    Ok(Status::Yes)
}

fn write_stats(out: &mut impl Write, plain: &QueensPuzzleSolver) -> io::Result<()> {
    let mut pruned = QueensPuzzleSolver::with_pruning();
    pruned.solve();
    for (label, solver) in [("\nEvery candidate:", plain), ("With pruning:   ", &pruned)] {
        writeln!(
            out,
            "{label} {:>6} candidates and {:>5} prefixes tested, {} solutions",
            with_comma(solver.candidates_tested()),
            with_comma(solver.prefixes_tested()),
            solver.solutions().len(),
        )?;
    }
    Ok(())
}

/// For counts below a million.
fn with_comma(count: usize) -> String {
    if count < 1000 { count.to_string() } else { format!("{},{:03}", count / 1000, count % 1000) }
}
