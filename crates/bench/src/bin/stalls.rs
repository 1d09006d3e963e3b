//! Times `grade`, `hint`, `analyze` and `explain` on puzzles that are very hard to explain, each
//! against its target.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::Parser;
use takegaki_bench::timed;
use takegaki_formats::Document;
use takegaki_slitherlink::analyze::analyze;
use takegaki_slitherlink::explain::{Explainer, Explanation, Step, Technique};
use takegaki_slitherlink::{Position, Puzzle, Verdict};

/// Each job, and the most seconds that it should take.
const TARGETS: [(&str, f64); 4] =
    [("grade", 1.0), ("hint", 2.0), ("analyze", 5.0), ("explain", 10.0)];

/// Prints the seconds for each puzzle, and fails if any misses a target. The hint is the slowest of
/// those at the puzzle's own marks and before each nested supposition or search of its explanation.
#[derive(Parser)]
struct Args {
    /// A file with a JSON puzzle on each line
    set: PathBuf,
}

fn main() -> Result<()> {
    let text = std::fs::read_to_string(Args::parse().set)?;
    let names: String = TARGETS.iter().map(|(name, _)| format!("{name:>9}")).collect();
    println!("{:6}{names}  searches", "line");
    let mut worst = [0.0_f64; 4];
    for (number, line) in (1..).zip(text.lines()) {
        let (seconds, searches) = measure(&takegaki_formats::read(line)?)?;
        println!("{number:<6}{}{searches:10}", row(seconds));
        worst = std::array::from_fn(|job| worst[job].max(seconds[job]));
    }
    println!("{:6}{}", "worst", row(worst));
    println!("{:6}{}", "target", row(TARGETS.map(|(_, seconds)| seconds)));
    for ((name, target), seconds) in TARGETS.into_iter().zip(worst) {
        ensure!(seconds <= target, "{name} misses its target");
    }
    Ok(())
}

fn row(seconds: [f64; 4]) -> String {
    seconds.iter().map(|seconds| format!("{seconds:9.2}")).collect()
}

/// The seconds for each job, and the number of steps that rest on the solver.
fn measure(Document { puzzle, position, .. }: &Document) -> Result<([f64; 4], usize)> {
    let (graded, grade) = timed(|| Explainer::new().grade(puzzle));
    let (analysis, analyze) = timed(|| analyze(puzzle, &|| false));
    let (explanation, explain) = timed(|| Explainer::new().explain(puzzle));
    let explanation = explanation?;
    ensure!(graded?.1 == explanation.grade(), "the grades differ");
    let marks: Position = explanation.steps().iter().flat_map(Step::marks).collect();
    let is_whole = *explanation.verdict() == Verdict::None || marks == *analysis?.forced();
    ensure!(is_whole, "the steps do not give just the forced marks");
    let hint = slowest_hint(puzzle, position, &explanation)?;
    let searches = explanation.steps().iter().filter(|step| step.technique() == Technique::Search);
    Ok(([grade, hint, analyze, explain], searches.count()))
}

fn slowest_hint(puzzle: &Puzzle, own: &Position, explanation: &Explanation) -> Result<f64> {
    let time = |position: &Position| {
        let (hint, seconds) = timed(|| Explainer::new().hint(puzzle, position, None));
        hint.map(|_| seconds)
    };
    let (mut slowest, mut position) = (time(own)?, Position::default());
    for step in explanation.steps() {
        if step.technique() >= Technique::NestedSupposition {
            slowest = slowest.max(time(&position)?);
        }
        step.marks().for_each(|(edge, mark)| position.set(edge, Some(mark)));
    }
    Ok(slowest)
}
