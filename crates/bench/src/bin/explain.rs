//! Measures the explainer: its speed beside the SAT baseline, and what it makes of rated puzzles.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Parser, Subcommand};
use takegaki_oracle::sat;
use takegaki_oracle::shared::{Case, read_cases};
use takegaki_slitherlink::explain::{Explainer, Hint, Level, Step, Technique, Words};
use takegaki_slitherlink::generate::{Generator, Request};
use takegaki_slitherlink::{Board, Position, Verdict};

#[derive(Parser)]
struct Args {
    /// Takes every Nth puzzle of each set
    #[arg(long, default_value_t = 1, global = true)]
    every: usize,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Explains each set to the end: levels, techniques, and agreement with the publisher's ratings
    Levels { sets: Vec<PathBuf> },
    /// Counts the suppositions and case analyses of each set's puzzles of up to 400 cells
    Reasons { sets: Vec<PathBuf> },
    /// Times grading beside the SAT baseline's proof of uniqueness
    Grade { sets: Vec<PathBuf> },
    /// Times hints along the solves of each set's largest puzzles
    Hint { set: PathBuf },
    /// Generates and explains a square puzzle of each of these sizes
    Scale {
        #[arg(long, default_value = "easy")]
        level: Level,
        sides: Vec<usize>,
    },
}

fn main() -> Result<()> {
    let args = Args::parse();
    let read = |path: &PathBuf| {
        println!("{}", path.display());
        read_cases(path).into_iter().step_by(args.every).collect::<Vec<_>>()
    };
    match &args.command {
        Command::Levels { sets } => sets.iter().try_for_each(|set| levels(&read(set))),
        Command::Reasons { sets } => sets.iter().try_for_each(|set| reasons(&read(set))),
        Command::Grade { sets } => sets.iter().try_for_each(|set| grade(&read(set))),
        Command::Hint { set } => hints(&read(set)),
        Command::Scale { level, sides } => sides.iter().try_for_each(|&side| scale(side, *level)),
    }
}

/// Durations print in a unit that suits them.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let (result, seconds) = takegaki_bench::timed(work);
    (result, Duration::from_secs_f64(seconds))
}

fn levels(cases: &[Case]) -> Result<()> {
    let mut spread = BTreeMap::<&str, [usize; 4]>::new();
    let mut scores = BTreeMap::<(&str, usize), Vec<f64>>::new();
    let (mut hardest, mut used, mut slowest) = (Vec::new(), BTreeSet::new(), (Duration::ZERO, ""));
    for (place, case) in cases.iter().enumerate() {
        let (explanation, time) = timed(|| Explainer::new().explain(&case.puzzle));
        let explanation = explanation?;
        slowest = slowest.max((time, &case.id));
        let (Verdict::Unique(solution), Some(grade)) = (explanation.verdict(), explanation.grade())
        else {
            continue;
        };
        let position: Position = explanation.steps().iter().flat_map(|step| step.marks()).collect();
        let is_whole = position.marks().count() == case.puzzle.board().edge_count();
        ensure!(
            is_whole && position.lines().eq(solution.edges().iter().copied()),
            "{} is not explained",
            case.id
        );
        let rating = case.level.as_deref().unwrap_or("unrated");
        spread.entry(rating).or_default()[grade.level() as usize] += 1;
        scores.entry((rating, case.puzzle.board().face_count())).or_default().push(grade.score());
        hardest.push(grade.hardest());
        if place.is_multiple_of(cases.len().div_ceil(100)) {
            used.extend(grade.techniques().map(|(technique, _)| technique));
        }
    }
    let share = |limit| {
        100.0 * hardest.iter().filter(|&&own| own < limit).count() as f64 / hardest.len() as f64
    };
    println!(
        "  {} unique, all explained; the slowest is {}, in {:.1?}",
        hardest.len(),
        slowest.1,
        slowest.0
    );
    println!(
        "  {:.1}% need no case analysis or supposition, {:.1}% no supposition, {:.1}% no nested one",
        share(Technique::CaseAnalysis),
        share(Technique::Supposition),
        share(Technique::NestedSupposition),
    );
    println!("  {} techniques in a sample of at most 100", used.len());
    for (rating, [easy, medium, hard, expert]) in &spread {
        println!("  rated {rating}: {easy} easy, {medium} medium, {hard} hard, {expert} expert");
    }
    let ratings = ["easy", "normal", "hard", "expert"];
    for (low, high) in
        (0..4).flat_map(|high| (0..high).map(move |low| (ratings[low], ratings[high])))
    {
        let (mut right, mut pairs, mut by_size) = (0, 0, String::new());
        for (&(_, size), easier) in scores.range((low, 0)..(low, usize::MAX)) {
            let Some(harder) = scores.get(&(high, size)) else { continue };
            let above: usize =
                easier.iter().map(|low| harder.iter().filter(|&high| high > low).count()).sum();
            (right, pairs) = (right + above, pairs + easier.len() * harder.len());
            by_size += &format!(
                " {size}: {:.1}",
                100.0 * above as f64 / (easier.len() * harder.len()) as f64
            );
        }
        if pairs > 0 {
            let share = 100.0 * right as f64 / pairs as f64;
            println!(
                "  {high} scores above {low} in {share:.1}% of {pairs} pairs; by faces,{by_size}"
            );
        }
    }
    Ok(())
}

fn reasons(cases: &[Case]) -> Result<()> {
    fn moves(step: &Step) -> usize {
        let mut count = 0;
        step.walk(&mut |step| count += usize::from(step.steps().len() + step.cases().len() == 0));
        count
    }
    let (mut puzzles, mut argued, mut longest) = (0, 0, Vec::new());
    for case in cases.iter().filter(|case| case.puzzle.board().face_count() <= 400) {
        let explanation = Explainer::new().explain(&case.puzzle)?;
        let (steps, words) = (explanation.steps().iter(), Words::new(&case.puzzle));
        let own: usize = steps.clone().filter(|step| !step.cases().is_empty()).map(moves).sum();
        (puzzles, argued) = (puzzles + usize::from(own > 0), argued + own);
        longest.extend(steps.map(|step| words.text(step).split_whitespace().count()).max());
    }
    longest.sort_unstable();
    let words = longest.get(longest.len() * 95 / 100).context("the set is empty")?;
    println!("  {puzzles} of {} puzzles need a supposition or a case analysis", longest.len());
    println!("  {argued} innermost moves in those steps");
    println!("  {words} words in a puzzle's longest step, at the 95th percentile");
    Ok(())
}

fn grade(cases: &[Case]) -> Result<()> {
    let (mut ours, mut baseline) = (Duration::ZERO, Duration::ZERO);
    for case in cases {
        let (graded, time) = timed(|| Explainer::new().grade(&case.puzzle));
        let (solutions, sat_time) = timed(|| sat::solutions(&case.puzzle, 2));
        ensure!(graded?.1.is_some() == (solutions.len() == 1), "{}: the verdicts differ", case.id);
        (ours, baseline) = (ours + time, baseline + sat_time);
    }
    let cells: usize = cases.iter().map(|case| case.puzzle.board().face_count()).sum();
    let (each, ratio) = (ours / cells as u32, ours.as_secs_f64() / baseline.as_secs_f64());
    println!(
        "  grading {ours:.1?} ({each:.1?} a cell), SAT {baseline:.1?}: {ratio:.2} times its time"
    );
    Ok(())
}

/// Asks at every step that needs a case or a supposition, and at a sample of the rest.
fn hints(cases: &[Case]) -> Result<()> {
    let size = |case: &Case| case.puzzle.board().face_count();
    let largest = cases.iter().map(size).max().context("the set is empty")?;
    let (mut sampled, mut expert) = (Vec::new(), Vec::new());
    for case in cases.iter().filter(|case| size(case) == largest) {
        let mut position = Position::default();
        for (place, step) in Explainer::new().explain(&case.puzzle)?.steps().iter().enumerate() {
            let (is_sampled, is_expert) =
                (place.is_multiple_of(20), step.technique().level() == Level::Expert);
            if is_sampled || is_expert {
                let (hint, time) = timed(|| Explainer::new().hint(&case.puzzle, &position, None));
                ensure!(matches!(hint?.1, Hint::Step(_) | Hint::Solved), "{}: no hint", case.id);
                sampled.extend(is_sampled.then_some(time));
                expert.extend(is_expert.then_some(time));
            }
            step.marks().for_each(|(edge, mark)| position.set(edge, Some(mark)));
        }
    }
    for (name, mut times) in [("every 20th step", sampled), ("every expert step", expert)] {
        times.sort_unstable();
        if let Some(worst) = times.last() {
            let (count, median) = (times.len(), times[times.len() / 2]);
            println!(
                "  {largest} cells, {name}: {count} hints, median {median:.1?}, worst {worst:.1?}"
            );
        }
    }
    Ok(())
}

fn scale(side: usize, level: Level) -> Result<()> {
    let mut request = Request::default();
    request.level = Some(level);
    let made = Generator::new(Board::square(side, side)?, &request)?.generate(1, 1, &|| false)?;
    let (explanation, time) = timed(|| Explainer::new().explain(&made.puzzle));
    let (steps, each) = (explanation?.steps().len(), time / (side * side) as u32);
    println!("{side}x{side} {level}: {steps} steps in {time:.1?} ({each:.1?} a cell)");
    Ok(())
}
