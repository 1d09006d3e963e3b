//! `takegaki count`

use takegaki_api::input::Marks;
use takegaki_api::request::{Answer, Context, Count, Request};
use takegaki_api::{BlankBoard, Outcome, Status};
use takegaki_render::TextStyle;
use takegaki_slitherlink::Solver;

use crate::options::Options;
use crate::progress::Progress;
use crate::puzzles::{Inputs, instead_of_inputs};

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
    #[command(flatten)]
    request: Count,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let room = args.request.require_room(&args.blank);
    // A board that is too large is never built: a small one carries its refusal through the batch.
    let blank = if room.is_ok() { args.blank } else { BlankBoard::default() };
    let inputs = args.inputs.or_blank(&blank)?;
    let main_thread = std::thread::current().id();
    inputs.for_each(options, Marks::Ignore, |solver: &mut Solver, entry, reply| {
        // Later puzzles have the batch's own bar.
        let bar = (entry.number == 1).then(|| Progress::new(Some(PROGRESS_STEPS as u64)));
        let show = |share: f64| {
            bar.iter().for_each(|bar| bar.update((share * PROGRESS_STEPS) as u64, String::new));
        };
        let (document, stop) = (&entry.document, options.limits().start_clock());
        let mut context = Context::new(solver, &stop);
        context.progress = &show;
        // A batch has other threads, with a puzzle each. A lone puzzle is counted on this one.
        if std::thread::current().id() == main_thread {
            context.jobs = options.limits().jobs();
        }
        match room.clone().and_then(|()| args.request.answer(document, context)) {
            Ok(answer) => {
                let text =
                    || entry.as_read(TextStyle::ASCII) + &answer.text(document, Default::default());
                entry.print(options, &answer, text, reply);
                answer.outcome()
            }
            Err(error) => {
                entry.refuse(options, &error, reply);
                Outcome { status: error.status, label: "too large" }
            }
        }
    })
}
