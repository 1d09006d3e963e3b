//! `takegaki grade`

use takegaki_api::{GradeReply, write_reply};
use takegaki_slitherlink::Verdict;
use takegaki_slitherlink::explain::{Explainer, Grade, Level};

use super::explain::OUT_OF_TIME;
use crate::batch::{Outcome, Reply};
use crate::options::Options;
use crate::puzzles::{Inputs, Marks};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  takegaki grade puzzle.txt
  takegaki grade --json puzzles.jsonl";

/// Rate a puzzle easy, medium, hard or expert, by the techniques that it needs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    args.inputs.for_each(options, Marks::Ignore, |(), entry, reply| {
        let stop = options.start_clock();
        let result = Explainer::new().until(&stop).grade(&entry.document.puzzle);
        if options.json {
            write_reply(&mut reply.out, entry.id(), &GradeReply::new(&result));
        } else {
            entry.write_heading(&mut reply.out);
            match &result {
                Ok((_, Some(grade))) => describe(grade, reply),
                Ok((Verdict::None, _)) => {
                    reply.line("none: no solution meets these clues, so there is no grade")
                }
                Ok(_) => reply.line("multiple: there are several solutions, so there is no grade"),
                Err(_) => reply.line(OUT_OF_TIME),
            }
        }
        match &result {
            Ok((_, Some(grade))) => Outcome { status: Status::Yes, label: grade.level().name() },
            _ => Outcome::of_verdict(result.as_ref().ok().map(|(verdict, _)| verdict)),
        }
    })
}

fn describe(grade: &Grade, reply: &mut Reply) {
    reply.line(format!("{}, score {:.2}", grade.level(), grade.score()));
    for level in Level::ALL.into_iter().rev() {
        let own = grade
            .techniques()
            .filter(|(technique, _)| technique.level() == level && technique.rung() > 1);
        let own: Vec<_> = own.map(|(technique, uses)| format!("{technique} {uses}")).collect();
        for (row, names) in own.chunks(4).enumerate() {
            reply.line(format!(
                "  {:8}{}",
                if row == 0 { level.name() } else { "" },
                names.join(", ")
            ));
        }
    }
}
