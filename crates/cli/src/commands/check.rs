//! `takegaki check`

use takegaki_api::CheckReply;
use takegaki_render::{Accent, Figure};
use takegaki_slitherlink::check::{Finding, Judgement, Report, check, check_against_solution};
use takegaki_slitherlink::{Position, Puzzle, Solver};

use crate::batch::Outcome;
use crate::options::Options;
use crate::output::TextFlags;
use crate::puzzles::{Inputs, Marks};
use crate::status::Status;

/// People are shown this many reasons; the picture marks them all.
const MAX_REASONS: usize = 20;

const EXAMPLES: &str = r#"Examples:
  takegaki check attempt.json
  takegaki check --against-solution attempt.json
  takegaki check '{"rows":1,"cols":2,"clues":["33"],"lines":[[0,1],[1,2]]}'"#;

/// Judge a player's lines, and say what is wrong with them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// Also report marks that break no rule yet, but are in no solution
    #[arg(long)]
    against_solution: bool,
    #[command(flatten)]
    text: TextFlags,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let style = args.text.style();
    args.inputs.for_each(options, Marks::Read, |solver: &mut Solver, entry, reply| {
        let puzzle = &entry.document.puzzle;
        let position = &match entry.document.attempt() {
            Ok(position) => position,
            Err(error) => {
                entry.refuse(options, format_args!("in \"loop\": {}", error.cause()), reply);
                return Outcome { status: Status::BadInput, label: "unreadable" };
            }
        };
        let result = if args.against_solution {
            check_against_solution(solver, puzzle, position, &options.start_clock())
        } else {
            Ok(check(puzzle, position))
        };
        let (status, meaning) = match result.as_ref().map(Report::judgement) {
            Ok(Judgement::Solved) => (Status::Yes, "the lines are one loop that meets every clue"),
            Ok(Judgement::Incomplete) => (Status::No, "no mistake so far"),
            Ok(Judgement::Wrong) => (Status::No, "this cannot become a solution"),
            Err(_) => (Status::Timeout, "no verdict in the time allowed"),
        };
        let judged = CheckReply::new(puzzle, &result);
        if options.json {
            takegaki_api::write_reply(&mut reply.out, entry.id(), &judged);
        } else {
            entry.write_heading(&mut reply.out);
            let findings = result.as_ref().map_or(&[][..], Report::findings);
            reply.out.extend_from_slice(figure(puzzle, position, findings).text(style).as_bytes());
            reply.line(format_args!("{}: {meaning}", judged.verdict));
            for reason in judged.reasons.iter().take(MAX_REASONS) {
                reply.line(format_args!("  {reason}"));
            }
            if let Some(more @ 1..) = judged.reasons.len().checked_sub(MAX_REASONS) {
                reply.line(format_args!("  And {more} more; --json lists them all."));
            }
        }
        Outcome { status, label: judged.verdict }
    })
}

/// The position, with what the findings point at.
pub fn figure<'a>(puzzle: &'a Puzzle, position: &Position, findings: &[Finding]) -> Figure<'a> {
    Figure::new(puzzle)
        .position(position.clone())
        .highlight_faces(Accent::Error, findings.iter().filter_map(Finding::face))
        .highlight_dots(Accent::Error, findings.iter().filter_map(Finding::dot))
        .highlight_edges(Accent::Error, findings.iter().flat_map(Finding::edges))
}
