//! Times the command on seeded variants, against CaDiCaL in this process.

use std::io::Write;
use std::process::{Command, Stdio};

use clap::Parser;
use takegaki_bench::{takegaki, timed};
use takegaki_formats::{Document, Format};
use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::{count_checked, sat};
use takegaki_slitherlink::{Position, Puzzle, Rule, Rules, Solver, Tiling};

/// CaDiCaL gives up after this many models, and its time until then is counted.
const MOST_ROUNDS: usize = 5000;

/// For each variant, solves puzzles with one solution, and drafts with fewer clues or a wrong one.
#[derive(Parser)]
struct Arguments {
    /// The tilings to use.
    #[arg(long, value_delimiter = ',', default_value = "square,hexagonal,triangular,cairo")]
    tilings: Vec<Tiling>,
    /// The rules to time together [default: each alone]
    #[arg(long)]
    rules: Option<Rules>,
    /// The width and the height of a board.
    #[arg(long, default_value_t = 10)]
    size: usize,
    /// How many loops to make puzzles and drafts of, for each variant on each tiling.
    #[arg(long, default_value_t = 25)]
    loops: u64,
}

fn main() {
    let arguments = Arguments::parse();
    let each = || Rule::all().map(Rules::from).collect();
    println!(
        "| Rules | Tiling | Puzzles | Command, ms | CaDiCaL, ms | Ratio |\n|---|---|---|---|---|---|"
    );
    for rules in arguments.rules.map_or_else(each, |rules| vec![rules]) {
        for &tiling in &arguments.tilings {
            // A square board has a full loop only with an even number of dots.
            let size = arguments.size;
            let height = size + usize::from(rules.contains(Rule::FullLoop) && size % 2 == 0);
            let width = if rules.contains(Rule::Liar) { height } else { size };
            let board = tiling.board(width, height).expect("the size is allowed");
            if board.grid().is_none() && rules.iter().any(Rule::needs_grid) {
                continue;
            }
            let seeds = 0..arguments.loops;
            let puzzles: Vec<_> =
                seeds.flat_map(|seed| Drafter::new(seed).thinned_variants(&board, rules)).collect();
            let (ours, theirs) = (command_seconds(&puzzles), sat_seconds(&puzzles));
            let [ours_each, theirs_each] =
                [ours, theirs].map(|all| 1e3 * all / puzzles.len() as f64);
            println!(
                "| {rules} | {tiling} | {} | {ours_each:.3} | {theirs_each:.2} | {:.1} |",
                puzzles.len(),
                theirs / ours
            );
        }
    }
}

/// The best of three runs of `solve` on one thread, from start to exit.
fn command_seconds(puzzles: &[Puzzle]) -> f64 {
    let mut file = tempfile::NamedTempFile::new().expect("a temporary file");
    for puzzle in puzzles {
        let line = takegaki_formats::write(&Document::new(puzzle.clone()), Format::Json)
            .expect("JSON holds any puzzle");
        writeln!(file, "{}", line.trim_end()).expect("the file is written");
    }
    let run = |_| {
        let mut command = Command::new(takegaki());
        command.args(["solve", "--json", "--jobs", "1"]).arg(file.path());
        command.stdout(Stdio::null()).stderr(Stdio::null());
        let (status, seconds) = timed(|| command.status().expect("the command runs"));
        assert!(matches!(status.code(), Some(0 | 1)), "{status}");
        seconds
    };
    (0..3).map(run).fold(f64::INFINITY, f64::min)
}

/// Also holds each of its verdicts against the solver's.
fn sat_seconds(puzzles: &[Puzzle]) -> f64 {
    let mut solver = Solver::new();
    let time = |puzzle| {
        let (found, seconds) =
            timed(|| sat::solutions_within(puzzle, &Position::default(), 2, MOST_ROUNDS));
        let ours = count_checked(puzzle, &solver.solve(puzzle)).expect("the solutions are right");
        assert!(found.is_none_or(|found| found.len() == ours), "the verdicts differ");
        seconds
    };
    puzzles.iter().map(time).sum()
}
