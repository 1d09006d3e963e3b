//! `takegaki count`

use takegaki_api::{CountReply, write_reply};
use takegaki_slitherlink::count::{CountError, Counter};

use crate::batch::Outcome;
use crate::blank::{BlankBoard, instead_of_inputs};
use crate::options::Options;
use crate::progress::Progress;
use crate::puzzles::{Inputs, Marks};
use crate::status::Status;

const GIGABYTE: f64 = 1e9;
const PROGRESS_STEPS: f64 = 1000.0;

const EXAMPLES: &str = "\
Examples:
  takegaki count draft.txt
  takegaki count --size 12x12
  takegaki count --tiling hexagonal --size 10x10 --json";

/// Count the solutions of a draft, or the loops of an empty board, exactly
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args = instead_of_inputs)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    blank: BlankBoard,
    /// Refuse a puzzle that needs more than this many gigabytes; each thread may use as much
    #[arg(long, value_name = "GB", default_value_t = 2.0, value_parser = parse_gigabytes)]
    memory: f64,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    args.inputs.or_blank(&args.blank)?.for_each(options, Marks::Ignore, |(), entry, reply| {
        // Later puzzles have the batch's own bar.
        let bar = (entry.number == 1).then(|| Progress::new(Some(PROGRESS_STEPS as u64)));
        let show = |share: f64| {
            bar.iter().for_each(|bar| bar.update((share * PROGRESS_STEPS) as u64, String::new));
        };
        let stop = options.start_clock();
        let counter = Counter::new().memory((args.memory * GIGABYTE) as u64);
        let count = match counter.until(&stop).progress(&show).count(&entry.document.puzzle) {
            Ok(count) => Some(count),
            Err(CountError::Stopped(_)) => None,
            Err(error) => {
                entry.refuse(options, refusal(error, args.memory), reply);
                return Outcome { status: Status::No, label: "too large" };
            }
        };
        if options.json {
            write_reply(&mut reply.out, entry.id(), &CountReply::new(count.as_ref()));
        } else {
            entry.write_heading(&mut reply.out);
            reply.line(match &count {
                Some(count) if *count == 1u8.into() => "1 solution".into(),
                Some(count) => format!("{count} solutions"),
                None => "timeout: no count in the time allowed".into(),
            });
        }
        match count {
            Some(_) => Outcome { status: Status::Yes, label: "counted" },
            None => Outcome { status: Status::Timeout, label: "timeout" },
        }
    })
}

pub fn refusal(error: CountError, allowed: f64) -> String {
    let CountError::TooLarge { estimate, .. } = error else { return error.to_string() };
    let Some(needed) = estimate.map(|bytes| bytes / GIGABYTE) else {
        return format!("counting needs more than the {allowed} GB that --memory allows");
    };
    let needed = match needed {
        ..10.0 => format!("about {:.1} GB", needed.max(0.1)),
        ..1e6 => format!("about {needed:.0} GB"),
        _ => "over a million GB".into(),
    };
    format!("counting needs {needed} of memory, and --memory allows {allowed} GB")
}

fn parse_gigabytes(text: &str) -> Result<f64, &'static str> {
    let gigabytes = text.parse().ok().filter(|&gigabytes: &f64| gigabytes > 0.0);
    gigabytes.ok_or("expected a number of gigabytes, such as 8 or 0.5")
}
