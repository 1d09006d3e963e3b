//! Times the N-Queens counter: beside a peer, on several threads, and on samples of large boards.

mod estimate;

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, ensure};
use clap::Parser;
use takegaki_bench::{Cost, peak_megabytes};
use takegaki_queens::count::{Counter, Kernel, Progress, Shard};

#[derive(Parser)]
enum Benchmark {
    /// Every kernel on one thread, beside a peer that must print the same total
    Race {
        /// The peer's command line, in which {n} stands for the size
        #[arg(long)]
        peer: Option<String>,
        #[arg(default_values_t = [16, 17, 18])]
        sizes: Vec<usize>,
        /// The best of this many runs counts
        #[arg(long, default_value_t = 3)]
        repeats: usize,
    },
    /// Several threads beside one
    Threads {
        #[arg(default_value_t = 19)]
        size: usize,
        #[arg(long, default_value_t = 2)]
        threads: usize,
        /// The best of this many runs counts
        #[arg(long, default_value_t = 3)]
        repeats: usize,
    },
    /// The time and peak memory of one shard, and the time that it implies for the whole board
    Sample {
        size: usize,
        #[arg(default_value_t = Shard::WHOLE)]
        shard: Shard,
        #[arg(long, default_value_t = 1)]
        threads: usize,
    },
    /// The core-hours of whole counts from N = 22 on, with their standard errors
    Estimate {
        sizes: Vec<usize>,
        /// About how long to sample each size
        #[arg(long, default_value_t = 30.0)]
        seconds: f64,
        /// avx512, avx2 or portable [default: the fastest]
        #[arg(long)]
        kernel: Option<String>,
        #[arg(long, default_value_t = 1)]
        seed: u64,
    },
    /// The processor time of each vector kernel beside another build of the command
    Versus {
        /// That command, which must have the same units
        command: PathBuf,
        /// Sizes, each with a shard if it is not whole, such as 20 24:1/2000
        jobs: Vec<String>,
    },
}

fn main() -> anyhow::Result<()> {
    match Benchmark::parse() {
        Benchmark::Race { peer, sizes, repeats } => race(peer.as_deref(), &sizes, repeats),
        Benchmark::Threads { size, threads, repeats } => scale(size, threads, repeats),
        Benchmark::Sample { size, shard, threads } => sample(size, shard, threads),
        Benchmark::Estimate { sizes, seconds, kernel, seed } => {
            estimates(&sizes, seconds, kernel.as_deref(), seed)
        }
        Benchmark::Versus { command, jobs } => {
            jobs.iter().try_for_each(|job| versus(&command, job))
        }
    }
}

/// The result of `work`, and its least time in seconds.
fn best_of<T>(repeats: usize, work: impl Fn() -> anyhow::Result<T>) -> anyhow::Result<(T, f64)> {
    let start = Instant::now();
    let result = work()?;
    let seconds = start.elapsed().as_secs_f64();
    let rest = if repeats > 1 { best_of(repeats - 1, work)?.1 } else { seconds };
    Ok((result, seconds.min(rest)))
}

/// A count from nothing, so that all preparation is timed too.
fn total(size: usize, shard: Shard, kernel: Kernel, threads: usize) -> anyhow::Result<u128> {
    let counter = Counter::new(size)?.with_kernel(kernel);
    Ok(counter.run(shard, Progress::default(), threads, || false, |_| ()).tally.total)
}

fn run_peer(command: &str, size: usize) -> anyhow::Result<String> {
    let command = command.replace("{n}", &size.to_string());
    let mut words = command.split_whitespace();
    let output =
        Command::new(words.next().context("the peer's command is empty")?).args(words).output();
    Ok(String::from_utf8(output.with_context(|| format!("cannot run {command}"))?.stdout)?)
}

fn race(peer: Option<&str>, sizes: &[usize], repeats: usize) -> anyhow::Result<()> {
    let kernels = Kernel::available();
    let print_row = |label: &str, times: &[f64]| {
        print!("{label:>4}");
        for time in times {
            let ratio = peer.map(|_| format!(" ({:4.1}x)", times[kernels.len()] / time));
            print!("{:>18}", format!("{time:.3} s{}", ratio.unwrap_or_default()));
        }
        println!();
    };
    let names = kernels.iter().map(|kernel| kernel.name()).chain(peer.map(|_| "peer"));
    let names: Vec<String> = names.map(|name| format!("{name:>18}")).collect();
    println!("   N{}", names.concat());

    let mut sums = vec![0.0; names.len()];
    for &size in sizes {
        let ours =
            kernels.iter().map(|&kernel| best_of(repeats, || total(size, Shard::WHOLE, kernel, 1)));
        let (totals, mut times): (Vec<u128>, Vec<f64>) = ours.collect::<anyhow::Result<_>>()?;
        ensure!(totals.iter().all(|&total| total == totals[0]), "the kernels disagree: {totals:?}");
        if let Some(peer) = peer {
            let (printed, time) = best_of(repeats, || run_peer(peer, size))?;
            let agrees = printed.split_whitespace().any(|word| word.parse() == Ok(totals[0]));
            ensure!(agrees, "we count {}, and the peer prints {printed:?}", totals[0]);
            times.push(time);
        }
        print_row(&size.to_string(), &times);
        sums.iter_mut().zip(times).for_each(|(sum, time)| *sum += time);
    }
    print_row("all", &sums);
    Ok(())
}

fn scale(size: usize, threads: usize, repeats: usize) -> anyhow::Result<()> {
    let kernel = Kernel::available()[0];
    let time = |threads| best_of(repeats, || total(size, Shard::WHOLE, kernel, threads));
    let ((alone, one), (together, many)) = (time(1)?, time(threads)?);
    ensure!(alone == together, "one thread counts {alone}, and {threads} count {together}");
    println!("N = {size}: 1 thread {one:.3} s, {threads} threads {many:.3} s, {:.2}x", one / many);
    Ok(())
}

fn sample(size: usize, shard: Shard, threads: usize) -> anyhow::Result<()> {
    let units = Counter::new(size)?.units();
    let share = shard.share_of(units).count();
    let (total, time) = best_of(1, || total(size, shard, Kernel::available()[0], threads))?;
    let whole = time * units as f64 / share as f64;
    println!("N = {size}, shard {shard}: total {total}, {share} of {units} units, {time:.2} s");
    println!("whole board at this rate: {whole:.0} s");
    peak_megabytes(std::process::id()).inspect(|peak| println!("peak memory: {peak:.0} MB"));
    Ok(())
}

fn estimates(sizes: &[usize], seconds: f64, kernel: Option<&str>, seed: u64) -> anyhow::Result<()> {
    let is_wanted = |found: &Kernel| kernel.is_none_or(|name| name == found.name());
    let kernel = Kernel::available().into_iter().find(is_wanted).context("no such kernel here")?;
    println!(" N  steps timed  core-hours  standard error  peak so far, MB");
    for &size in sizes {
        let found = estimate::estimate(&Counter::new(size)?.with_kernel(kernel), seconds, seed);
        let (hours, error) = (found.seconds / 3600.0, 100.0 * found.error / found.seconds);
        let peak = peak_megabytes(std::process::id()).unwrap_or(f64::NAN);
        println!("{size:2}{:13}{hours:12.4}{error:15.1}%{peak:17.0}", found.draws);
    }
    Ok(())
}

fn versus(command: &Path, job: &str) -> anyhow::Result<()> {
    let (size, shard) = job.split_once(':').unwrap_or((job, "1/1"));
    let arguments = ["queens", "count", size, "--shard", shard, "--jobs=1", "--json"];
    let output = Cost::command(command).args(arguments).output()?;
    let Cost { user, system, .. } = Cost::read(&output.stderr)?;
    let reply: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    print!("N = {size}, shard {shard}: other {:.2} s", user + system);
    for kernel in Kernel::available().into_iter().filter(|kernel| kernel.name() != "portable") {
        let start = Instant::now();
        let before = estimate::thread_seconds(start);
        let total = total(size.parse()?, shard.parse()?, kernel, 1)?.to_string();
        let seconds = estimate::thread_seconds(start) - before;
        ensure!(reply["total"] == total, "we count {total}, and the other {}", reply["total"]);
        print!(", {} {seconds:.2} s ({:.1}x)", kernel.name(), (user + system) / seconds);
    }
    println!();
    Ok(())
}
