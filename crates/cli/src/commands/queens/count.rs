//! `takegaki queens count`

use std::io::{self, Write};
use std::path::PathBuf;

use takegaki_api::Status;
use takegaki_api::queens::{Checkpoint, Count, Record};
use takegaki_queens::count::Shard;

use super::show;
use crate::options::Options;
use crate::progress::Progress;
use crate::{files, interrupt, output};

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
    /// Count only the I-th of K parts; 'queens merge' adds up all K
    #[arg(long, value_name = "I/K")]
    shard: Option<Shard>,
    /// Save progress to this file every second, and resume from it if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    /// Count this share of the units twice, from 0 to 1 [default: 0.01 from N = 22 on]
    #[arg(long, value_name = "SHARE")]
    recheck: Option<f64>,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let job = Count::new(args.n, args.shard.unwrap_or(Shard::WHOLE), args.recheck)?;
    let open = |path| Checkpoint::open(path, &job, files::replace);
    let (mut checkpoint, record) = args.checkpoint.map(open).transpose()?.unzip();
    let mut record = record.unwrap_or_default();

    let bar = Progress::new(Some(job.units));
    let counted = job.run(&mut record, &options.limits(), |record| {
        bar.update(record.units_done, || format!("{} of {} units", record.units_done, job.units));
        if let Some(warning) = checkpoint.as_mut().and_then(|it| it.save_if_due(record)) {
            bar.suspend(|| output::note(format_args!("warning: {warning}")));
        }
    });
    drop(bar);
    // A result that took days is printed even if it cannot be saved.
    let saved = checkpoint.as_mut().map_or(Ok(()), |checkpoint| checkpoint.save(&record));
    let reply = counted.and_then(|()| job.reply(&record))?;
    let (mut out, is_done) = (output::stdout(), record.units_done == job.units);
    if options.json {
        if is_done || !interrupt::is_requested() {
            show::write_json(&mut out, &reply)?;
        }
    } else if is_done {
        write_sums(&mut out, &job, &record)?;
    } else {
        let advice = if checkpoint.is_some() && saved.is_ok() {
            "Run the same command again to resume."
        } else {
            "With --checkpoint FILE, a count can resume."
        };
        let cause = if interrupt::is_requested() { "Stopped" } else { "Out of time" };
        writeln!(out, "{cause} after {} of {} units. {advice}", record.units_done, job.units)?;
    }
    out.flush()?;
    saved?;
    Ok(if is_done { Status::Yes } else { Status::Timeout })
}

pub fn write_sums(out: &mut impl Write, job: &Count, record: &Record) -> io::Result<()> {
    let (Count { n, shard, units, .. }, tally) = (job, record.tally);
    let (label, value) = if *shard == Shard::WHOLE {
        writeln!(out, "N = {n}")?;
        ("fundamental", tally.fundamental())
    } else {
        writeln!(out, "N = {n}, shard {shard}")?;
        ("symmetries", tally.symmetries)
    };
    writeln!(out, "{:13}{}\n{label:13}{value}", "total", tally.total)?;
    if record.units_rechecked > 0 {
        writeln!(out, "{:13}{} of {units} units", "rechecked", record.units_rechecked)?;
    }
    if *shard != Shard::WHOLE {
        writeln!(out, "With --json or --checkpoint, 'takegaki queens merge' adds up the shards.")?;
    }
    Ok(())
}
