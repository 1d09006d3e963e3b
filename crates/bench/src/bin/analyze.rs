//! Times `analyze` on drafts: puzzles with clues missing or wrong.

use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;
use takegaki_bench::{median, timed};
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
    let Arguments { puzzles, tiling, side, drafts, timeout, count, kept } = Arguments::parse();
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

    println!("| Clues kept | Median, ms | Worst, ms | Unfinished | Median size of the answer |");
    println!("|---|--:|--:|--:|--:|");
    let mut all = Vec::new();
    for (percent, is_spoilt) in KINDS.into_iter().filter(|kind| kept.is_none_or(|it| it == kind.0))
    {
        let (mut times, mut sizes) = (Vec::new(), Vec::new());
        for number in 0..drafts {
            let draft = drafter.keep_percent(puzzles[number * puzzles.len() / drafts], percent);
            let draft = if is_spoilt { drafter.spoil(&draft) } else { draft };
            let start = Instant::now();
            let stop = || start.elapsed().as_secs_f64() > timeout;
            let (size, seconds) = timed(|| answer_size(&draft, count, &stop));
            times.push(1e3 * seconds);
            sizes.extend(size.map(|size| size as f64));
        }
        all.extend(&times);
        let (worst, unfinished) = (times.iter().copied().fold(0.0, f64::max), drafts - sizes.len());
        let size = if sizes.is_empty() { String::new() } else { median(sizes).to_string() };
        let (wrong, time) = (if is_spoilt { ", one wrong" } else { "" }, median(times));
        println!("| {percent}%{wrong} | {time:.1} | {worst:.1} | {unfinished} | {size} |");
    }
    anyhow::ensure!(!all.is_empty(), "no kind of draft keeps that percentage");
    let sum: f64 = all.iter().sum();
    println!("\nAll: {sum:.0} ms, with a median of {:.1} ms", median(all));
    Ok(())
}

/// The digits of the count, or the clues that the analysis names.
fn answer_size(draft: &Puzzle, count: bool, stop: &dyn Fn() -> bool) -> Option<usize> {
    if count {
        return Some(Counter::new().until(stop).count(draft).ok()?.to_string().len());
    }
    let found = analyze(draft, stop).ok()?;
    Some(found.spare_clues().len() + found.suggested_clues().len() + found.conflict().len())
}
