//! Times the generator on one thread beside Loopy's, and compares its puzzles with published ones.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use clap::Parser;
use takegaki_bench::{median, peak_megabytes, timed};
use takegaki_oracle::shared::read_cases;
use takegaki_slitherlink::explain::{Explainer, Level};
use takegaki_slitherlink::generate::{Generator, Look, Request};
use takegaki_slitherlink::{Board, Puzzle, Verdict};

/// Each board, as Loopy names it, and how many puzzles of each level Loopy makes on it.
const RACES: [(&str, &str, usize); 6] = [
    ("square", "5x5t0", 401),
    ("square", "7x7t0", 201),
    ("square", "10x10t0", 101),
    ("square", "20x20t0", 7),
    ("hexagonal", "10x10t2", 21),
    ("Cairo", "7x7t4", 21),
];
/// Each level beside the one of Loopy's that has like techniques.
const LEVELS: [(Level, &str); 3] =
    [(Level::Easy, "de"), (Level::Medium, "dt"), (Level::Hard, "dh")];

/// Times the generator beside Loopy's, and describes the puzzles.
#[derive(Parser)]
struct Arguments {
    /// Loopy, from Simon Tatham's collection, such as /usr/games/sgt-loopy.
    #[arg(long)]
    loopy: Option<PathBuf>,
    /// JSON Lines files of published puzzles to compare with.
    sets: Vec<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    let Arguments { loopy, sets } = Arguments::parse();
    growth()?;
    if let Some(loopy) = loopy {
        race(&loopy)?;
    }
    println!(
        "\n| Puzzles | Loop, % of dots | Clues, % of cells | 0s | 1s | 2s | 3s | Median score |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    for level in Level::ALL {
        describe(
            &format!("{level} 10x10"),
            &make(&Board::square(10, 10)?, Look::Crafted, level, 200)?.0,
        )?;
    }
    for set in sets {
        let puzzles: Vec<_> = read_cases(&set).into_iter().map(|case| case.puzzle).collect();
        describe(&set.file_stem().unwrap_or_default().to_string_lossy(), &puzzles)?;
    }
    Ok(())
}

/// The puzzles, and the milliseconds that each took, setting up included.
fn make(
    board: &Board,
    look: Look,
    level: Level,
    count: usize,
) -> anyhow::Result<(Vec<Puzzle>, f64)> {
    let mut request = Request::default();
    (request.look, request.level) = (look, Some(level));
    let (puzzles, seconds) = timed(|| {
        let mut generator = Generator::new(board.clone(), &request)?;
        let made = (1..=count as u64).map(|number| generator.generate(1, number, &|| false));
        made.map(|made| Ok(made?.puzzle)).collect::<anyhow::Result<Vec<_>>>()
    });
    Ok((puzzles?, 1e3 * seconds / count as f64))
}

fn growth() -> anyhow::Result<()> {
    println!("| Medium | Scatter, ms | Crafted, ms | Peak memory so far |\n|---|--:|--:|--:|");
    for side in [10, 20, 50, 100, 200] {
        let cells = side * side;
        let time = |look| make(&Board::square(side, side)?, look, Level::Medium, 40_000 / cells);
        let (scatter, crafted) = (time(Look::Scatter)?.1, time(Look::Crafted)?.1);
        let peak = peak_megabytes(std::process::id()).unwrap_or(f64::NAN);
        println!("| {side}x{side} | {scatter:.2} | {crafted:.2} | {peak:.0} MB |");
    }
    Ok(())
}

fn race(loopy: &Path) -> anyhow::Result<()> {
    println!(
        "\n| Board | Faces | Level | Scatter, ms | Crafted, ms | Loopy, ms | Our score | Loopy's |"
    );
    println!("|---|--:|---|--:|--:|--:|--:|--:|");
    for (name, grid, count) in RACES {
        for (level, difficulty) in LEVELS {
            let mut command = Command::new(loopy);
            command.args(["--generate", &count.to_string(), &format!("{grid}{difficulty}#1")]);
            let (output, seconds) = timed(|| command.output());
            let output = output.with_context(|| format!("cannot run {}", loopy.display()))?;
            let read = |id| Ok(takegaki_formats::read(id)?.puzzle);
            let theirs = str::from_utf8(&output.stdout)?.lines().map(read);
            let theirs = theirs.collect::<anyhow::Result<Vec<_>>>()?;
            ensure!(theirs.len() == count, "Loopy made {} of {count} puzzles", theirs.len());
            let (board, their_ms) = (theirs[0].board(), 1e3 * seconds / count as f64);
            let scatter = make(board, Look::Scatter, level, count)?.1;
            let (ours, ms) = make(board, Look::Crafted, level, count)?;
            println!(
                "| {name} | {} | {level} | {scatter:.2} | {ms:.2} | {their_ms:.2} | {:.2} | {:.2} |",
                board.face_count(),
                survey(&ours)?.1,
                survey(&theirs)?.1,
            );
        }
    }
    Ok(())
}

/// The length of all the loops, and the median score.
fn survey(puzzles: &[Puzzle]) -> anyhow::Result<(usize, f64)> {
    let (mut length, mut scores) = (0, Vec::new());
    for puzzle in puzzles {
        let (Verdict::Unique(solution), Some(grade)) = Explainer::new().grade(puzzle)? else {
            anyhow::bail!("a puzzle does not have exactly one solution");
        };
        length += solution.edges().len();
        scores.push(grade.score());
    }
    Ok((length, median(scores)))
}

fn describe(name: &str, puzzles: &[Puzzle]) -> anyhow::Result<()> {
    let (length, score) = survey(puzzles)?;
    let total = |size: fn(&Board) -> usize| puzzles.iter().map(|it| size(it.board())).sum();
    let clues: Vec<_> =
        puzzles.iter().flat_map(Puzzle::clues).filter_map(|it| it.count()).collect();
    let percent = |part: usize, whole: usize| format!("{:.0}%", 100.0 * part as f64 / whole as f64);
    let share = |value| percent(clues.iter().filter(|&&clue| clue == value).count(), clues.len());
    println!(
        "| {name} | {} | {} | {} | {score:.2} |",
        percent(length, total(Board::dot_count)),
        percent(clues.len(), total(Board::face_count)),
        [0, 1, 2, 3].map(share).join(" | "),
    );
    Ok(())
}
