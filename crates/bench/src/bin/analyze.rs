//! Times `analyze` on drafts: puzzles with clues missing or wrong.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use clap::Parser;
use takegaki_bench::{median, takegaki, timed};
use takegaki_formats::{Document, Format};
use takegaki_oracle::drafts::Drafter;
use takegaki_oracle::shared::read_cases;
use takegaki_slitherlink::analyze::analyze;
use takegaki_slitherlink::count::Counter;
use takegaki_slitherlink::{Puzzle, Tiling};

/// Spoils puzzles in several ways, and times the analysis of each draft on one thread.
#[derive(Parser)]
struct Arguments {
    /// Square puzzles in JSON Lines. Without it, winding loops with 60% of their clues are used.
    puzzles: Option<PathBuf>,
    #[arg(long, default_value = "square", conflicts_with = "puzzles")]
    tiling: Tiling,
    /// The width and height of the board.
    #[arg(long, default_value_t = 20)]
    side: usize,
    /// How many drafts of each kind to make.
    #[arg(long, default_value_t = 40)]
    drafts: usize,
    /// Give up on a draft after this many seconds.
    #[arg(long, default_value_t = 2.0)]
    timeout: f64,
    /// Time counting the solutions instead.
    #[arg(long)]
    count: bool,
    /// Only the drafts that keep this percentage of the clues.
    #[arg(long)]
    kept: Option<usize>,
    /// Time the command beside this older build of it. Each draft has a run, less the start-up.
    #[arg(long)]
    older: Option<PathBuf>,
}

/// The share of the clues that is kept, in percent, and whether one is then made wrong.
const KINDS: [(usize, bool); 10] = [
    (100, false),
    (100, true),
    (97, false),
    (90, false),
    (90, true),
    (75, false),
    (50, false),
    (25, false),
    (5, false),
    (0, false),
];

fn main() -> anyhow::Result<()> {
    let Arguments { puzzles, tiling, side, drafts, timeout, count, kept, older } =
        Arguments::parse();
    let (board, mut drafter) = (tiling.board(side, side)?, Drafter::new(0));
    let puzzles: Vec<Puzzle> = match puzzles {
        Some(path) => read_cases(&path).into_iter().map(|case| case.puzzle).collect(),
        None => Vec::from_iter((0..drafts).map(|_| {
            let full = drafter.fully_clued(&board);
            drafter.keep_percent(&full, 60)
        })),
    };
    let puzzles: Vec<_> = puzzles.iter().filter(|puzzle| *puzzle.board() == board).collect();
    anyhow::ensure!(!puzzles.is_empty(), "no puzzle has this size");

    let mut kinds = Vec::new();
    for (percent, is_spoilt) in KINDS.into_iter().filter(|kind| kept.is_none_or(|it| it == kind.0))
    {
        let draft = |number| {
            let draft = drafter.keep_percent(puzzles[number * puzzles.len() / drafts], percent);
            if is_spoilt { drafter.spoil(&draft) } else { draft }
        };
        let name = format!("{percent}%{}", if is_spoilt { ", one wrong" } else { "" });
        kinds.push((name, Vec::from_iter((0..drafts).map(draft))));
    }
    anyhow::ensure!(!kinds.is_empty(), "no kind of draft keeps that percentage");
    let Some(older) = older else {
        return report(&kinds, |draft| {
            let start = Instant::now();
            let stop = || start.elapsed().as_secs_f64() > timeout;
            Ok(timed(|| answer_size(draft, count, &stop)))
        });
    };
    for program in [older, takegaki()] {
        println!("\n{}\n", program.display());
        let run = |draft: &Puzzle| run(&program, draft, count, timeout);
        let (tiny, mut start_up) = (Puzzle::blank(Tiling::SQUARE.board(1, 1)?), f64::INFINITY);
        for _ in 0..20 {
            start_up = start_up.min(run(&tiny)?.1);
        }
        report(&kinds, |draft| run(draft).map(|(size, seconds)| (size, seconds - start_up)))?;
    }
    Ok(())
}

/// The size of the answer, if there is one, and the seconds taken.
type Outcome = (Option<usize>, f64);

fn report(
    kinds: &[(String, Vec<Puzzle>)],
    measure: impl Fn(&Puzzle) -> anyhow::Result<Outcome>,
) -> anyhow::Result<()> {
    println!("| Clues kept | Median, ms | Worst, ms | Unfinished | Median size of the answer |");
    println!("|---|--:|--:|--:|--:|");
    let (mut all, worst) = (Vec::new(), |times: &[f64]| times.iter().copied().fold(0.0, f64::max));
    for (name, drafts) in kinds {
        let (mut times, mut sizes) = (Vec::new(), Vec::new());
        for draft in drafts {
            let (size, seconds) = measure(draft)?;
            times.push(1e3 * seconds);
            sizes.extend(size.map(|size| size as f64));
        }
        all.extend(&times);
        let (worst, unfinished) = (worst(&times), drafts.len() - sizes.len());
        let size = if sizes.is_empty() { String::new() } else { median(sizes).to_string() };
        println!("| {name} | {:.1} | {worst:.1} | {unfinished} | {size} |", median(times));
    }
    let (sum, worst): (f64, _) = (all.iter().sum(), worst(&all));
    println!(
        "\nAll: {sum:.0} ms, with a median of {:.1} ms and a worst of {worst:.1}",
        median(all)
    );
    Ok(())
}

fn run(program: &Path, draft: &Puzzle, count: bool, timeout: f64) -> anyhow::Result<Outcome> {
    let file = tempfile::NamedTempFile::new()?;
    std::fs::write(&file, takegaki_formats::write(&Document::new(draft.clone()), Format::Json)?)?;
    let mut command = Command::new(program);
    command.arg(if count { "count" } else { "analyze" }).arg(file.path());
    command.args(["--json", "--jobs", "1", "--timeout", &timeout.to_string()]);
    let (output, seconds) = timed(|| command.output());
    let answer: serde_json::Value = serde_json::from_slice(&output?.stdout)?;
    let mut lists = ["spare_clues", "suggested_clues", "conflict"].iter();
    let clues = lists.find_map(|key| answer[key].as_array()).map(Vec::len);
    Ok((answer["solutions"].as_str().map(str::len).or(clues), seconds))
}

/// The digits of the count, or the clues that the analysis names.
fn answer_size(draft: &Puzzle, count: bool, stop: &dyn Fn() -> bool) -> Option<usize> {
    if count {
        return Some(Counter::new().until(stop).count(draft).ok()?.to_string().len());
    }
    let found = analyze(draft, stop).ok()?;
    Some(found.spare_clues().len() + found.suggested_clues().len() + found.conflict().len())
}
