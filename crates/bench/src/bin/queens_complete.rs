//! Times N-Queens completion on one thread, beside CaDiCaL and a bit-mask backtracker.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, bail, ensure};
use clap::Parser;
use takegaki_bench::timed;
use takegaki_formats::queens::Problems;
use takegaki_oracle::queens::{Family, Formula, is_completion};
use takegaki_queens::complete::{Completion, Instance, complete};

#[derive(Parser)]
struct Args {
    /// JSON Lines with `satisfiable` and an `id` that starts with the family [default: random problems]
    file: Option<PathBuf>,
    /// Jefferson's shiftqueensdiags, from CSPLib problem 079, for the boards with only diagonals
    #[arg(long, value_name = "PROGRAM")]
    shiftqueens: Option<PathBuf>,
    /// Leave out CaDiCaL, which takes nearly all of the time
    #[arg(long)]
    no_cadical: bool,
}

struct Case {
    family: String,
    instance: Instance,
    is_possible: Option<bool>,
}

/// The seconds of each program that ran on a family.
#[derive(Default)]
struct Times {
    cases: usize,
    ours: f64,
    cadical: Option<f64>,
    shiftqueens: Option<f64>,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let cases = args.file.as_deref().map_or_else(|| Ok(random_cases()), read_cases)?;
    let mut families: BTreeMap<&str, Times> = BTreeMap::new();
    for (number, case) in (1..).zip(&cases) {
        let times = families.entry(&case.family).or_default();
        race(&args, case, times).with_context(|| format!("problem {number}"))?;
    }
    report(&families);
    Ok(())
}

fn read_cases(path: &Path) -> anyhow::Result<Vec<Case>> {
    let case = |line: &str| {
        let problem = Problems::new(line.as_bytes(), None).next().context("an empty line")??;
        let id = problem.id.context("a problem has no id")?.to_string();
        let family = id.split('-').next().unwrap_or_default().to_owned();
        let is_possible = serde_json::from_str::<serde_json::Value>(line)?["satisfiable"].as_bool();
        Ok(Case { family, instance: problem.instance, is_possible })
    };
    std::fs::read_to_string(path)?.lines().map(case).collect()
}

fn random_cases() -> Vec<Case> {
    let sized = Family::ALL.into_iter().zip([17, 44, 400]);
    let seeded = sized.flat_map(|(family, n)| (0..20).map(move |seed| (family, n, seed)));
    seeded
        .map(|(family, n, seed)| Case {
            family: format!("{family:?} {n}").to_lowercase(),
            instance: family.draw(n, seed),
            is_possible: None,
        })
        .collect()
}

fn race(args: &Args, case: &Case, times: &mut Times) -> anyhow::Result<()> {
    let instance = &case.instance;
    let (completion, seconds) = timed(|| complete(instance, 0, || false));
    let is_possible = match completion {
        Completion::Found(columns) if is_completion(instance, &columns) => true,
        Completion::Impossible(_) => false,
        wrong => bail!("a wrong answer: {wrong:?}"),
    };
    ensure!(case.is_possible.is_none_or(|known| known == is_possible), "the file disagrees");
    times.cases += 1;
    times.ours += seconds;

    if !args.no_cadical {
        // Writing the clauses is not timed, though all our own preparation is.
        let formula = Formula::new(instance);
        let (columns, seconds) = timed(|| formula.solve());
        ensure!(columns.is_some() == is_possible, "CaDiCaL disagrees");
        *times.cadical.get_or_insert(0.0) += seconds;
    }
    let has_only_diagonals = instance.queens().is_empty() && instance.blocked().is_empty();
    if let Some(program) = args.shiftqueens.as_ref().filter(|_| has_only_diagonals) {
        let (verdict, seconds) = timed(|| shiftqueens(program, instance));
        ensure!(verdict? == is_possible, "shiftqueens disagrees");
        *times.shiftqueens.get_or_insert(0.0) += seconds;
    }
    Ok(())
}

fn shiftqueens(program: &Path, instance: &Instance) -> anyhow::Result<bool> {
    let n = instance.n() as i64;
    let sums = instance.excluded_sums().iter().map(|sum| format!("{sum} 1\n"));
    let differences = instance.excluded_differences().iter().map(|d| format!("{} 0\n", n - 1 - d));
    let diagonals: Vec<String> = sums.chain(differences).collect();
    let mut peer = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let input = format!("{n}\n{}\n{}", diagonals.len(), diagonals.concat());
    peer.stdin.take().context("no pipe")?.write_all(input.as_bytes())?;
    let output = String::from_utf8(peer.wait_with_output()?.stdout)?;
    ensure!(output.contains("Timeout: 0"), "shiftqueens did not finish");
    Ok(output.contains("Solution Found"))
}

fn report(families: &BTreeMap<&str, Times>) {
    let row = |name: &str, times: &Times, best: Option<f64>| {
        let seconds = |time: Option<f64>| time.map_or("-".into(), |time| format!("{time:.3}"));
        let ratio =
            |time: Option<f64>| time.map_or("-".into(), |t| format!("{:.4}", times.ours / t));
        let cells = [
            times.cases.to_string(),
            format!("{:.4}", times.ours),
            seconds(times.cadical),
            seconds(times.shiftqueens),
            ratio(times.cadical),
            ratio(best),
        ];
        println!("| {name} | {} |", cells.join(" | "));
    };
    let best = |times: &Times| times.cadical.into_iter().chain(times.shiftqueens).reduce(f64::min);
    println!(
        "| Family | Problems | Ours, s | CaDiCaL, s | shiftqueens, s | Ours / CaDiCaL | Ours / best |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    families.iter().for_each(|(name, times)| row(name, times, best(times)));
    let all = Times {
        cases: families.values().map(|times| times.cases).sum(),
        ours: families.values().map(|times| times.ours).sum(),
        cadical: families.values().map(|times| times.cadical).sum(),
        shiftqueens: None,
    };
    row("all", &all, families.values().map(best).sum());
}
