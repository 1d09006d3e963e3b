//! `takegaki draw`

use takegaki_api::input::Marks;
use takegaki_api::request::{Answer, Context, Solved};
use takegaki_api::{BlankBoard, Outcome, Status, write_error, write_reply};
use takegaki_formats::Document;
use takegaki_render::Figure;
use takegaki_slitherlink::Solver;

use crate::destination::NOT_WRITTEN;
use crate::options::Options;
use crate::picture::PictureFile;
use crate::puzzles::{Inputs, instead_of_inputs};

const DRAWN: Outcome = Outcome { status: Status::Yes, label: "drawn" };

const EXAMPLES: &str = "\
Examples:
  takegaki draw puzzle.txt -o puzzle.pdf
  takegaki draw puzzle.txt -o solution.svg --solution
  takegaki draw many.jsonl -o 'puzzle-%d.png'
  takegaki draw --tiling hats --size 12x8 -o empty.svg";

/// Make a picture of a puzzle, with its lines and crosses or its solution
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_args = instead_of_inputs)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The SVG, PNG or PDF file to write; %d in its name is the puzzle's number
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: PictureFile,
    /// Draw the solution or, if there are several, two of them and where they differ
    #[arg(long)]
    solution: bool,
    /// Leave the inside of the solution unshaded
    #[arg(long, requires = "solution")]
    no_shading: bool,
    /// Show the puzzle's title, author and source above the board
    #[cfg(feature = "pdf")]
    #[arg(long)]
    credits: bool,
    #[command(flatten)]
    blank: BlankBoard,
}

/// What `--json` prints for a puzzle.
#[derive(serde::Serialize)]
struct Line {
    #[serde(skip_serializing_if = "Option::is_none")]
    verdict: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<String>,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let file = &args.output;
    file.format.require_room(args.blank.least_size())?;
    let inputs = args.inputs.or_blank(&args.blank)?.drawn_to(Some(file));
    let marks = if args.solution { Marks::Ignore } else { Marks::Read };
    inputs.for_each(options, marks, |solver: &mut Solver, entry, reply| {
        let Document { puzzle, position, .. } = &entry.document;
        let (scene, outcome) = if args.solution {
            let stop = options.limits().start_clock();
            let solved = Solved::new(&entry.document, Context::new(solver, &stop));
            let (scene, outcome) = (solved.picture(puzzle, !args.no_shading), solved.outcome());
            if outcome.status != Status::Yes {
                let ending = if scene.is_none() { ", so no picture was written" } else { "" };
                let sentence = solved.caption(&entry.document, Default::default());
                reply.note(format!("{}: {sentence}{ending}", entry.place()));
            }
            (scene, outcome)
        } else {
            (Some(Figure::new(puzzle).position(position.clone()).scene()), DRAWN)
        };
        #[cfg(feature = "pdf")]
        let scene = scene.map(|scene| match args.credits {
            true => takegaki_api::credited(scene, &entry.document).with_credits_shown(),
            false => scene,
        });
        let ending = scene.map(|scene| entry.draw(file, scene, outcome, reply));
        if options.json {
            let path = file.numbered(entry.number).destination.0.display().to_string();
            if ending == Some(NOT_WRITTEN) {
                write_error(&mut reply.out, entry.id(), &format!("cannot write {path}"));
            } else {
                let verdict = args.solution.then_some(outcome.label);
                write_reply(
                    &mut reply.out,
                    entry.id(),
                    &Line { verdict, file: ending.and(Some(path)) },
                );
            }
        }
        ending.unwrap_or(outcome)
    })
}
