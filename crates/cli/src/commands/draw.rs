//! `takegaki draw`

use takegaki_formats::Document;
use takegaki_render::Figure;
use takegaki_slitherlink::Solver;

use super::solve;
use crate::batch::Outcome;
use crate::blank::{BlankBoard, instead_of_inputs};
use crate::options::Options;
use crate::picture::PictureFile;
use crate::puzzles::{Inputs, Marks};
use crate::status::Status;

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
    #[command(flatten)]
    blank: BlankBoard,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let options = &Options { json: false, ..options.clone() };
    args.output.require_room(args.blank.least_size())?;
    let inputs = args.inputs.or_blank(&args.blank)?.drawn_to(Some(&args.output));
    let marks = if args.solution { Marks::Ignore } else { Marks::Read };
    inputs.for_each(options, marks, |solver: &mut Solver, entry, reply| {
        let Document { puzzle, position, .. } = &entry.document;
        if !args.solution {
            let scene = Figure::new(puzzle).position(position.clone()).scene();
            return args.output.write_entry(entry, scene, DRAWN, reply);
        }
        let result = solver.solve_until(puzzle, &options.start_clock());
        let outcome = Outcome::of_verdict(result.as_ref().ok());
        let scene = solve::scene(puzzle, &result, !args.no_shading);
        if outcome.status != Status::Yes {
            let ending = if scene.is_none() { ", so no picture was written" } else { "" };
            let sentence = solve::sentence(puzzle.board(), &result);
            reply.note(format!("{}: {sentence}{ending}", entry.place()));
        }
        scene.map_or(outcome, |scene| args.output.write_entry(entry, scene, outcome, reply))
    })
}
