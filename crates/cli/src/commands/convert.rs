//! `takegaki convert`

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use takegaki_api::input::Marks;
use takegaki_api::{BlankBoard, Converted, Named, Outcome, Status, convert};
use takegaki_formats::Format;

use crate::options::Options;
use crate::output;
use crate::puzzles::{Inputs, instead_of_inputs};

const EXAMPLES: &str = "\
Examples:
  takegaki convert puzzle.txt --to puzzlink
  takegaki convert puzzle.txt --rules liar --to penpa
  takegaki convert '4x3t0:a113d3a20' --to text
  takegaki convert links.txt --to json > puzzles.jsonl
  takegaki convert --tiling cairo --size 8x6 --to json > empty.json";

/// Write puzzles in another format
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args = instead_of_inputs)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    #[command(flatten)]
    blank: BlankBoard,
    /// The format to write. A penpa link checks the answer, and so holds it; penpa-unchecked does not
    #[arg(long, value_name = "FORMAT", value_parser = Named(Format::ALL, Format::name))]
    to: Format,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    options.require_agreement(args.to)?;
    // In JSON a bad entry keeps its line, so that the output stays in step with the input.
    let options = &Options { json: args.to == Format::Json, ..options.clone() };
    let omitted = Mutex::new(BTreeSet::new());
    let status =
        args.inputs.or_blank(&args.blank)?.for_each(options, Marks::Read, |(), entry, reply| {
            match convert(&entry.document, args.to, &options.limits().start_clock()) {
                Ok(Converted { text, unchecked, .. }) => {
                    if let Some(cause) = unchecked {
                        reply.note(format!(
                            "{}: the link has no answer check, as {cause}",
                            entry.place()
                        ));
                    }
                    for part in args.to.omits(&entry.document) {
                        omitted.lock().unwrap_or_else(PoisonError::into_inner).insert(part);
                    }
                    reply.out.extend_from_slice(text.as_bytes());
                    Outcome { status: Status::Yes, label: "converted" }
                }
                Err(error) => {
                    entry.refuse(options, error, reply);
                    Outcome { status: Status::No, label: "refused" }
                }
            }
        })?;
    let omitted = Vec::from_iter(omitted.into_inner().unwrap_or_else(PoisonError::into_inner));
    if !omitted.is_empty() {
        output::note(format_args!(
            "note: left out, as {} has no place for it: {}",
            args.to,
            omitted.join(", ")
        ));
    }
    Ok(status)
}
