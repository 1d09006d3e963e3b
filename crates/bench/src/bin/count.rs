//! Times counting on empty boards, beside Graphillion and GGCount.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, ensure};
use clap::Parser;
use takegaki_bench::timed;
use takegaki_slitherlink::count::{CountError, Counter};
use takegaki_slitherlink::{Puzzle, Tiling};

/// Prints the count and the seconds, which leave out Python's start. Edges go row by row.
const GRAPHILLION: &str = "
import sys, time
from graphillion import GraphSet
n: int = int(sys.argv[1]) + 1
across: list[tuple[int, int]] = [(dot, dot + 1) for dot in range(n * n) if (dot + 1) % n]
down: list[tuple[int, int]] = [(dot, dot + n) for dot in range(n * n - n)]
start: float = time.perf_counter()
GraphSet.set_universe(sorted(across + down), traversal='as-is')
print(GraphSet.cycles().len(), time.perf_counter() - start)
";

/// Counts the loops of empty boards, and checks that the peers agree.
#[derive(Parser)]
struct Arguments {
    /// The width and height of each board.
    #[arg(default_values_t = [10, 12])]
    sides: Vec<usize>,
    #[arg(long, default_value = "square", conflicts_with_all = ["graphillion", "ggcount"])]
    tiling: Tiling,
    /// Count on this many threads.
    #[arg(long, default_value_t = 1)]
    jobs: usize,
    /// A Python that has Graphillion installed.
    #[arg(long, value_name = "PYTHON")]
    graphillion: Option<PathBuf>,
    /// GGCount's `ggcount_single`.
    #[arg(long, value_name = "PROGRAM")]
    ggcount: Option<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    let arguments = Arguments::parse();
    println!("| Board | Foreseen, MB | Ours, s | Graphillion, s | GGCount, s | Loops |");
    println!("|---|--:|--:|--:|--:|---|");
    let tiling = arguments.tiling;
    for &side in &arguments.sides {
        let puzzle = Puzzle::blank(tiling.board(side, side)?);
        let (count, ours) = timed(|| Counter::new().jobs(arguments.jobs).count(&puzzle));
        let count = count.map_or_else(|error| error.to_string(), |count| count.to_string());
        let ratio = |seconds: f64| format!("{seconds:.3} ({:.2} times ours)", seconds / ours);
        let [mut graphillion, mut ggcount] = [String::new(), String::new()];
        if let Some(python) = &arguments.graphillion {
            let mut command = Command::new(python);
            command.args(["-c", GRAPHILLION, &side.to_string()]).env("OMP_NUM_THREADS", "1");
            let printed = run(&mut command, &count)?;
            graphillion = ratio(printed.split_whitespace().last().context("no time")?.parse()?);
        }
        if let Some(program) = &arguments.ggcount {
            let mut command = Command::new(program);
            let (printed, seconds) = timed(|| run(command.args(["-c", &side.to_string()]), &count));
            ggcount = printed.map(|_| ratio(seconds))?;
        }
        let megabytes = match Counter::new().memory(0).count(&puzzle) {
            Err(CountError::TooLarge { estimate: Some(bytes), .. }) => bytes / 1e6,
            _ => f64::NAN,
        };
        let board = format!("{} {side}x{side}", tiling.name());
        println!("| {board} | {megabytes:.0} | {ours:.3} | {graphillion} | {ggcount} | {count} |");
    }
    Ok(())
}

/// What a peer prints, which must include the count.
fn run(command: &mut Command, count: &str) -> anyhow::Result<String> {
    let output = command.output().with_context(|| format!("cannot run {command:?}"))?;
    let printed = String::from_utf8(output.stdout)?;
    ensure!(printed.split_whitespace().any(|word| word == count), "{command:?} gave {printed:?}");
    Ok(printed)
}
