//! `takegaki queens audit`

use std::io::{self, Write};
use std::path::PathBuf;

use takegaki_api::Status;
use takegaki_api::queens::{Audit, AuditReply, AuditedChunk, Chunks};

use super::{merge, show};
use crate::options::Options;
use crate::progress::Progress;
use crate::{interrupt, output};

const EXAMPLES: &str = "\
Examples:
  takegaki queens audit q26.json                One chunk, chosen at random
  takegaki queens audit q26.json --sample 20
  takegaki queens audit q26.json --chunk 7,512";

/// Recount chunks of a stored count in another way, and compare
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What 'queens count' or 'queens merge' printed with --json, or a checkpoint
    file: PathBuf,
    /// Recount this many chunks, chosen at random [default: 1]
    #[arg(long, value_name = "COUNT")]
    sample: Option<u64>,
    /// Recount these chunks, numbered from 1
    #[arg(long, value_name = "NUMBER", value_delimiter = ',', conflicts_with = "sample")]
    chunk: Vec<u64>,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let which = if args.chunk.is_empty() {
        Chunks::Sample(args.sample.unwrap_or(1), options.seed)
    } else {
        Chunks::Numbered(args.chunk)
    };
    let audit = Audit::new(merge::read(&args.file)?, which)?;
    let (units, bar) = (audit.units(), Progress::new(Some(audit.units())));
    let watch = |done| bar.update(done, || format!("{done} of {units} units"));
    let reply = audit.run(&options.limits(), watch);
    drop(bar);
    let mut out = output::stdout();
    if !options.json {
        describe(&mut out, &reply)?;
    } else if !interrupt::is_requested() {
        show::write_json(&mut out, &reply)?;
    }
    out.flush()?;
    Ok(reply.status())
}

fn describe(out: &mut impl Write, reply: &AuditReply) -> io::Result<()> {
    for AuditedChunk { chunk, first_unit, units, agrees, stored, recounted, .. } in &reply.chunks {
        let sums =
            |[total, symmetries]: &[String; 2]| format!("total {total}, symmetries {symmetries}");
        let (all, last_unit) = (reply.chunks_stored, (first_unit + units).saturating_sub(1));
        write!(out, "Chunk {chunk} of {all}, units {first_unit} to {last_unit}: ")?;
        if *agrees {
            writeln!(out, "agrees ({})", sums(stored))?;
        } else {
            writeln!(out, "DIFFERS (stored {}; recounted {})", sums(stored), sums(recounted))?;
        }
    }
    let verdict = match reply.status() {
        Status::Yes => "The recount agrees.",
        Status::No => "The recount differs, so the stored count cannot be trusted.",
        _ if interrupt::is_requested() => "Stopped.",
        _ => "Out of time.",
    };
    writeln!(out, "{verdict}")
}
