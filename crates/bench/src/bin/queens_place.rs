//! Times `takegaki queens place N --seed S --json`, from its start to the end of its output, beside
//! a plain Sosic and Gu search that prints nothing. Every answer is checked.

use std::io::Read;
use std::process::{Command, Stdio};

use anyhow::{Context, ensure};
use clap::Parser;
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use takegaki_bench::{median, peak_megabytes, takegaki, timed};
use takegaki_oracle::queens::is_solution;

#[derive(Parser)]
struct Args {
    /// The number of queens
    #[arg(default_value_t = 10_000_000, value_parser = clap::value_parser!(u32).range(10_000..))]
    n: u32,
    /// The median over this many seeds counts
    #[arg(long, default_value_t = 3, value_parser = clap::value_parser!(u64).range(1..))]
    seeds: u64,
}

#[derive(serde::Deserialize)]
struct Reply {
    columns: Vec<u32>,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let n = args.n as usize;
    let (mut ours, mut plain, mut peak) = (Vec::new(), Vec::new(), None);
    // Filled beforehand, so that taking the output in does not hold the command up.
    let mut output = vec![1; n * (n.ilog10() as usize + 2) + 100];
    for seed in 1..=args.seeds {
        output.clear();
        let (megabytes, seconds) = timed(|| run_command(n, seed, &mut output));
        peak = megabytes?.max(peak);
        let reply: Reply = serde_json::from_slice(&output)?;
        ensure!(is_solution(n, &reply.columns), "seed {seed} gives a wrong answer");
        ours.push(seconds);

        let (columns, seconds) = timed(|| sosic_gu(n, seed));
        ensure!(is_solution(n, &columns), "the baseline gives a wrong answer");
        plain.push(seconds);
    }
    let (ours, plain) = (median(ours), median(plain));
    let peak = peak.map_or("unknown".into(), |megabytes| format!("{megabytes} MB"));
    println!("{n} queens, all answers right");
    println!("takegaki: {ours:.3} s with output, peak memory {peak}");
    println!("baseline: {plain:.3} s without, {:.1} times as long", plain / ours);
    Ok(())
}

/// Returns the peak memory in megabytes, where the system tells it.
fn run_command(n: usize, seed: u64, output: &mut Vec<u8>) -> anyhow::Result<Option<u64>> {
    let mut command = Command::new(takegaki())
        .args(["queens", "place", &n.to_string(), "--seed", &seed.to_string(), "--json"])
        .stdout(Stdio::piped())
        .spawn()?;
    let mut pipe = command.stdout.take().context("no pipe")?;
    let mut peak = None;
    // The figure goes with the process, so it is read while output is still on its way.
    while pipe.by_ref().take(1 << 20).read_to_end(output)? > 0 {
        peak = peak_megabytes(command.id()).map(|megabytes| megabytes.ceil() as u64).or(peak);
    }
    ensure!(command.wait()?.success(), "the command failed");
    Ok(peak)
}

/// Each row draws unused columns at random until one is free. The few rows where that fails swap
/// with random others until both are at peace.
fn sosic_gu(n: usize, seed: u64) -> Vec<u32> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut below = |bound: usize| (random.next_u64() % bound as u64) as usize;
    let mut columns: Vec<u32> = (0..n as u32).collect();
    let mut counts = vec![0i8; 4 * n];
    let diagonals =
        |row: usize, column: u32| [row + column as usize, 3 * n + row - column as usize];
    let load = |counts: &[i8], row, column| diagonals(row, column).map(|d| counts[d]);
    let add = |counts: &mut [i8], row, column, queens| {
        diagonals(row, column).into_iter().for_each(|d| counts[d] += queens);
    };

    let mut attacked = Vec::new();
    for row in 0..n {
        let mut draws = (0..200).map(|_| row + below(n - row));
        match draws.find(|&other| load(&counts, row, columns[other]) == [0, 0]) {
            Some(other) => columns.swap(row, other),
            None => attacked.push(row),
        }
        add(&mut counts, row, columns[row], 1);
    }
    for row in attacked {
        while load(&counts, row, columns[row]) != [1, 1] {
            let other = below(n);
            let mut swap = |counts: &mut [i8]| {
                [row, other].into_iter().for_each(|row| add(counts, row, columns[row], -1));
                columns.swap(row, other);
                [row, other].into_iter().for_each(|row| add(counts, row, columns[row], 1));
                [row, other].into_iter().all(|row| load(counts, row, columns[row]) == [1, 1])
            };
            if other != row && !swap(&mut counts) {
                swap(&mut counts);
            }
        }
    }
    columns
}
