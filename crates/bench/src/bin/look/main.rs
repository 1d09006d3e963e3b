//! Holds generated 10x10 puzzles against hand-set ones: how they look, and how their solves run.

mod features;
mod forest;

use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::Parser;
use takegaki_oracle::shared::read_cases;
use takegaki_slitherlink::explain::{Explainer, Explanation, Level, Rung, Step};
use takegaki_slitherlink::generate::{Generator, Look, Request};
use takegaki_slitherlink::{Board, Puzzle};

use features::{Cells, SIDE};

/// Tells generated puzzles from hand-set ones with a classifier, and compares their solves.
#[derive(Parser)]
struct Arguments {
    /// A JSON Lines file of hand-set puzzles, of which the 10x10 ones are used.
    set: PathBuf,
    /// The seed of the generated puzzles.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn main() -> anyhow::Result<()> {
    let Arguments { set, seed } = Arguments::parse();
    let mut published: Vec<_> = read_cases(&set).into_iter().map(|case| case.puzzle).collect();
    published.retain(|it| it.board().grid().is_some_and(|it| [it.rows(), it.cols()] == [SIDE; 2]));
    ensure!(published.len() >= 50, "{} has too few 10x10 puzzles", set.display());
    let make = |look, level| {
        let mut request = Request::default();
        (request.look, request.level) = (look, level);
        let mut generator = Generator::new(Board::square(SIDE, SIDE)?, &request)?;
        let made = (1..=published.len() as u64).map(|it| generator.generate(seed, it, &|| false));
        made.map(|made| Ok(made?.puzzle)).collect::<anyhow::Result<Vec<_>>>()
    };

    println!("| Puzzles | AUC | Symmetric | Clues | 0s | 2s | Dots on the loop | Same layout |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let reference = cells(&published)?;
    describe("hand-set", &reference, None);
    for &look in Look::ALL {
        describe(look.name(), &cells(&make(look, None)?)?, Some(&reference));
    }

    println!(
        "\n| Puzzles | Score | Hard steps | Before the first | After the last | Longest case |"
    );
    println!("|---|--:|--:|--:|--:|--:|");
    for level in Level::ALL {
        describe_solves("hand-set", &published, level)?;
        describe_solves("crafted", &make(Look::Crafted, Some(level))?, level)?;
    }
    Ok(())
}

fn cells(puzzles: &[Puzzle]) -> anyhow::Result<Vec<Cells>> {
    puzzles.iter().map(|it| Cells::new(it).context("a puzzle is not unique")).collect()
}

fn describe(name: &str, set: &[Cells], reference: Option<&[Cells]>) {
    let mean = |of: fn(&Cells) -> f64| 100.0 * set.iter().map(of).sum::<f64>() / set.len() as f64;
    let features = |set: &[Cells]| set.iter().map(Cells::features).collect::<Vec<_>>();
    let [auc, copies] = reference.map_or_else(Default::default, |reference| {
        let copies = set.iter().filter(|it| reference.iter().any(|other| it.has_layout_of(other)));
        let auc = forest::area_under_curve(&features(reference), &features(set));
        [format!("{auc:.3}"), copies.count().to_string()]
    });
    println!(
        "| {name} | {auc} | {:.0}% | {:.0}% | {:.0}% | {:.0}% | {:.0}% | {copies} |",
        mean(|it| f64::from(it.is_symmetric())),
        mean(Cells::density),
        mean(|it| it.share(0)),
        mean(|it| it.share(2)),
        mean(Cells::loop_share),
    );
}

/// Prints the first, fifth and ninth decile of each measure, for the puzzles of a level.
fn describe_solves(name: &str, puzzles: &[Puzzle], level: Level) -> anyhow::Result<()> {
    let mut rows = Vec::new();
    for puzzle in puzzles {
        rows.extend(measure(&Explainer::new().explain(puzzle)?, level));
    }
    print!("| {level}, {name} ({}) |", rows.len());
    for (column, decimals) in [2, 0, 0, 0, 0].into_iter().enumerate().filter(|_| !rows.is_empty()) {
        let mut values: Vec<_> = rows.iter().map(|row| row[column]).collect();
        values.sort_by(f64::total_cmp);
        let deciles = [1, 5, 9].map(|it| format!("{:.decimals$}", values[it * values.len() / 10]));
        print!(" {} |", deciles.join(", "));
    }
    println!();
    Ok(())
}

/// The score, the steps of the puzzle's own level, the percentage of the edges that are decided
/// before the first and after the last of them, and the most steps within one.
fn measure(explanation: &Explanation, level: Level) -> Option<[f64; 5]> {
    let grade = explanation.grade().filter(|grade| grade.level() == level)?;
    let (mut decided, mut places, mut longest) = (0, Vec::new(), 0);
    for step in explanation.steps() {
        if step.technique().level() == level && step.technique().rung() > Rung::Counting {
            places.push(decided);
        }
        decided += step.marks().count();
        let mut length = 0;
        for inner in step.cases().iter().flat_map(|case| case.steps()) {
            inner.walk(&mut |part: &Step| length += u32::from(!part.is_chain()));
        }
        longest = longest.max(length);
    }
    let percent = |edges: usize| 100.0 * edges as f64 / decided as f64;
    let (before, after) = (percent(*places.first()?), percent(decided - places.last()?));
    Some([grade.score(), places.len() as f64, before, after, longest.into()])
}
