//! Fills the clue layouts of published puzzles anew. Each is known to be possible.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Instant;

use anyhow::ensure;
use clap::Parser;
use takegaki_bench::{median, timed};
use takegaki_oracle::shared::read_cases;
use takegaki_slitherlink::generate::{Clues, Generator, Request};
use takegaki_slitherlink::{Clue, Puzzle, Verdict, solve};

/// A size with fewer puzzles than this is left out.
const LEAST_PUZZLES: usize = 20;

/// Times how the generator fills each puzzle's places, on one thread.
#[derive(Parser)]
struct Arguments {
    /// A JSON Lines file of published puzzles.
    set: PathBuf,
    /// The seconds allowed for each.
    #[arg(long, default_value_t = 5.0)]
    limit: f64,
    /// The most puzzles to take of each size.
    #[arg(long, default_value_t = 400)]
    most: usize,
}

fn main() -> anyhow::Result<()> {
    let Arguments { set, limit, most } = Arguments::parse();
    let mut by_size = BTreeMap::<_, Vec<_>>::new();
    for puzzle in read_cases(&set).into_iter().map(|case| case.puzzle) {
        let size = puzzle.board().grid().map(|grid| (grid.cols(), grid.rows()));
        by_size.entry((puzzle.board().face_count(), size)).or_default().push(puzzle);
    }
    println!("| Board | Digits kept | Layouts | Filled | Median, s | Loop, % of dots |");
    println!("|---|---|--:|--:|--:|--:|");
    for ((faces, size), puzzles) in by_size.iter().filter(|(_, all)| all.len() >= LEAST_PUZZLES) {
        let name = size.map_or(format!("{faces} faces"), |(cols, rows)| format!("{cols}x{rows}"));
        for (kept, keeps_half) in [("None", false), ("Half", true)] {
            let (mut seconds, mut lengths) = (Vec::new(), Vec::new());
            for puzzle in puzzles.iter().step_by(puzzles.len().div_ceil(most.max(1))) {
                let (length, time) = timed(|| fill(puzzle, keeps_half, limit));
                lengths.extend(length?);
                seconds.push(time);
            }
            let (count, filled) = (seconds.len(), lengths.len());
            let length = if lengths.is_empty() { f64::NAN } else { median(lengths) };
            let time = median(seconds);
            println!("| {name} | {kept} | {count} | {filled} | {time:.3} | {length:.0} |");
        }
    }
    Ok(())
}

/// The percentage of the dots that the new loop visits, if one is found in time.
fn fill(model: &Puzzle, keeps_half: bool, limit: f64) -> anyhow::Result<Option<f64>> {
    let mut clues = model.clues().to_vec();
    let places = clues.iter_mut().filter(|clue| **clue != Clue::Blank);
    places.step_by(1 + usize::from(keeps_half)).for_each(|clue| *clue = Clue::Unknown);
    let (mut request, start) = (Request::default(), Instant::now());
    request.clues = Clues::Draft(clues);
    let mut generator = Generator::new(model.board().clone(), &request)?;
    let Ok(made) = generator.generate(1, 1, &|| start.elapsed().as_secs_f64() > limit) else {
        return Ok(None);
    };
    let length = made.solution.edges().len();
    ensure!(solve(&made.puzzle) == Verdict::Unique(made.solution), "a puzzle is not unique");
    Ok(Some(100.0 * length as f64 / model.board().dot_count() as f64))
}
