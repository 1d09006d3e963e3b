//! `takegaki hint`

use takegaki_api::{HintReply, write_reply};
use takegaki_render::{Accent, WalkStyle, named_places, step_text};
use takegaki_slitherlink::explain::{Explainer, Hint, Words};
use takegaki_slitherlink::{Position, Puzzle, Verdict};

use super::explain::OUT_OF_TIME;
use crate::batch::Outcome;
use crate::options::Options;
use crate::output::TextFlags;
use crate::puzzles::{Inputs, Marks};
use crate::status::Status;

const EXAMPLES: &str = "\
Examples:
  takegaki hint my-game.json
  takegaki hint --strength where my-game.json";

/// Point out a mistake in your position, or the easiest next step
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// How much to give away; JSON has all three, and this one again as "hint" [default: step]
    #[arg(short, long, value_enum)]
    strength: Option<Strength>,
    /// Allow the rules that rely on there being only one solution
    #[arg(long)]
    uniqueness: bool,
    #[command(flatten)]
    text: TextFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Strength {
    /// Where to look
    #[value(alias = "1")]
    Where,
    /// Which technique to use there
    #[value(alias = "2")]
    Technique,
    /// The whole step
    #[value(alias = "3")]
    Step,
}

#[derive(serde::Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    all: HintReply<'a>,
    /// The words for the strength that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    let mut style = WalkStyle::default();
    style.text = args.text.style();
    args.inputs.for_each(options, Marks::Read, |(), entry, reply| {
        let (puzzle, position) = (&entry.document.puzzle, &entry.document.position);
        let stop = options.start_clock();
        let result =
            Explainer::new().uniqueness(args.uniqueness).until(&stop).hint(puzzle, position, None);
        if options.json {
            let hint = result.as_ref().ok().zip(args.strength).map(|((_, hint), strength)| {
                Words::new(puzzle).hint(hint)[strength as usize].clone()
            });
            let all = HintReply::new(puzzle, &result);
            write_reply(&mut reply.out, entry.id(), &Line { all, hint });
        } else {
            entry.write_heading(&mut reply.out);
            match &result {
                Ok((verdict, hint)) => {
                    let strength = args.strength.unwrap_or(Strength::Step);
                    reply.line(text(puzzle, position, verdict, hint, strength, style))
                }
                Err(_) => reply.line(OUT_OF_TIME),
            }
        }
        match &result {
            Ok((_, Hint::Mistakes(_))) => Outcome { status: Status::No, label: "with mistakes" },
            _ => Outcome::of_verdict(result.as_ref().ok().map(|(verdict, _)| verdict)),
        }
    })
}

fn text(
    puzzle: &Puzzle,
    position: &Position,
    verdict: &Verdict,
    hint: &Hint,
    strength: Strength,
    style: WalkStyle,
) -> String {
    let words = Words::new(puzzle).hint(hint)[strength as usize].clone();
    let board = || named_places(puzzle, &words).position(position.clone());
    // Without rows and columns, only a picture of the whole board can say where a place is.
    let needs_map = puzzle.board().grid().is_none()
        && match hint {
            Hint::Step(_) => true,
            Hint::Mistakes(_) => strength != Strength::Step,
            Hint::Solved | Hint::NothingForced => false,
        };
    let map = if needs_map { board().text(style.text) } else { String::new() };
    let text = match (hint, verdict) {
        _ if strength != Strength::Step => words,
        (Hint::Step(step), Verdict::None) => {
            format!(
                "This puzzle has no solution.\n{}",
                step_text(puzzle, &Position::default(), step, style)
            )
        }
        (Hint::Step(step), _) => step_text(puzzle, position, step, style),
        (Hint::Mistakes(marks), _) => {
            board()
                .highlight_edges(Accent::Error, marks.iter().map(|&(edge, _)| edge))
                .text(style.text)
                + &words
        }
        (Hint::Solved | Hint::NothingForced, _) => words,
    };
    let is_untold = matches!(verdict, Verdict::Multiple(..)) && *hint != Hint::NothingForced;
    format!(
        "{}{map}{}",
        if is_untold { "This puzzle has several solutions.\n" } else { "" },
        text.trim_end()
    )
}
