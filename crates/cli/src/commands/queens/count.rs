//! `takegaki queens count`

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use takegaki_api::Status;
use takegaki_api::queens::Count;
use takegaki_queens::count::{Progress, Shard};

use super::checkpoint::Checkpoint;
use super::show;
use crate::options::Options;
use crate::{interrupt, output, progress};

/// How often the bar and the checkpoint get attention while no unit ends.
const TICK: Duration = Duration::from_millis(250);

const EXAMPLES: &str = "\
Examples:
  takegaki queens count 18
  takegaki queens count 22 --checkpoint q22.json    Run it again to resume
  takegaki queens count 24 --shard 7/100 --json     One of a hundred parts";

/// Count the solutions for N queens, in total and up to symmetry
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The number of queens, and the side of the board: 1 to 28
    n: usize,
    /// Count only the I-th of K parts; the totals of all K add up to the whole
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    /// Save progress to this file every second, and resume from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let job = Count::new(args.n, args.shard.unwrap_or(Shard::WHOLE))?;
    let open = |path| Checkpoint::open(path, job.n, job.shard, job.units);
    let mut checkpoint = args.checkpoint.map(open).transpose()?;

    let progress = count(&job, &mut checkpoint, options)?;
    // A result that took days is printed even if it cannot be saved.
    let saved = checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.save(progress));
    let mut out = output::stdout();
    if !options.json {
        describe(&job, &mut out, progress, checkpoint.is_some() && saved.is_ok())?;
    } else if progress.units == job.units || !interrupt::is_requested() {
        show::write_json(&mut out, &job.reply(progress))?;
    }
    out.flush()?;
    saved?;
    Ok(if progress.units == job.units { Status::Yes } else { Status::Timeout })
}

/// Counts on other threads, so that none of them waits for the disk or the terminal.
fn count(
    job: &Count,
    checkpoint: &mut Option<Checkpoint>,
    options: &Options,
) -> anyhow::Result<Progress> {
    let from = checkpoint.as_ref().map_or_else(Progress::default, Checkpoint::saved);
    let out_of_time = options.limits().start_clock();
    let failed = AtomicBool::new(false);
    let stop = || failed.load(Ordering::Relaxed) || out_of_time();
    let (reports, advances) = mpsc::channel();
    let bar = progress::Progress::new(Some(job.units));
    std::thread::scope(|scope| {
        scope.spawn(move || {
            job.counter.run(job.shard, from, options.limits().jobs(), stop, |progress| {
                // Nobody listens once the checkpoint has failed.
                let _ = reports.send(progress);
            })
        });
        let mut latest = from;
        loop {
            match advances.recv_timeout(TICK) {
                Ok(progress) => latest = progress,
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Ok(latest),
            }
            bar.update(latest.units, || format!("{} of {} units", latest.units, job.units));
            // The last save is the caller's.
            if let Some(checkpoint) = checkpoint.as_mut().filter(|_| latest.units < job.units) {
                let saved = checkpoint.save_if_due(latest);
                saved.inspect_err(|_| failed.store(true, Ordering::Relaxed))?;
            }
        }
    })
}

fn describe(
    job: &Count,
    out: &mut impl Write,
    progress: Progress,
    is_saved: bool,
) -> io::Result<()> {
    let Count { n, shard, units, .. } = *job;
    let tally = progress.tally;
    if progress.units < units {
        let advice = if is_saved {
            "Run the same command again to resume."
        } else {
            "With --checkpoint FILE, a count can resume."
        };
        let cause = if interrupt::is_requested() { "Stopped" } else { "Out of time" };
        return writeln!(out, "{cause} after {} of {units} units. {advice}", progress.units);
    }
    let (label, value) = if shard == Shard::WHOLE {
        writeln!(out, "N = {n}")?;
        ("fundamental", tally.fundamental())
    } else {
        writeln!(out, "N = {n}, shard {shard}")?;
        ("symmetries", tally.symmetries)
    };
    writeln!(out, "{:13}{}\n{label:13}{value}", "total", tally.total)?;
    if shard != Shard::WHOLE {
        writeln!(
            out,
            "Summed over all shards, (total + symmetries) / 8 solutions are fundamental."
        )?;
    }
    Ok(())
}
