//! `check`

use serde::Deserialize;
use takegaki_formats::{Document, read_answer};
use takegaki_render::{Accent, Figure, Scene, WalkStyle};
use takegaki_slitherlink::check::{Finding, Report, check, check_against_solution};
use takegaki_slitherlink::{Position, Puzzle, Stopped};
use takegaki_words::{CHECK, Text, message};

use super::traits::{Answer, Context, Request};
use crate::check::CheckReply;
use crate::error::{Error, Status};
use crate::input::Marks;
use crate::outcome::Outcome;
use crate::reply::write_reply;

/// People are shown this many reasons; the picture marks them all.
const MAX_REASONS: usize = 20;

/// Judges a player's lines.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub struct Check {
    /// Also report marks that break no rule yet, but are in no solution
    #[cfg_attr(feature = "clap", arg(long))]
    pub against_solution: bool,
    /// A text with an answer, which is judged in place of the puzzle's own marks.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub answer: Option<String>,
}

/// The answer to [`Check`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Checked {
    /// The marks that were judged.
    pub position: Position,
    /// The judgement of those marks. There are none for an answer that does not fit the board.
    pub result: Result<Report, Stopped>,
    reply: CheckReply,
}

impl Request for Check {
    type Answer = Checked;
    const MARKS: Marks = Marks::Read;

    fn answer(&self, document: &Document, context: Context) -> Result<Checked, Error> {
        let puzzle = &document.puzzle;
        let position = match self.answer.as_ref().map(|text| read_answer(text, puzzle.board())) {
            Some(Ok(position)) => position,
            Some(Err(unfit)) => {
                let position = Position::default();
                let result = Ok(check(puzzle, &position));
                return Ok(Checked { position, result, reply: CheckReply::wrong(unfit) });
            }
            None => {
                let attempt = document.attempt();
                attempt.map_err(|error| Error::bad_input(error.cause()).at("in \"loop\""))?
            }
        };
        let result = match self.against_solution {
            true => check_against_solution(context.solver, puzzle, &position, context.stop),
            false => Ok(check(puzzle, &position)),
        };
        Ok(Checked { position, reply: CheckReply::new(puzzle, &result), result })
    }
}

impl Answer for Checked {
    fn outcome(&self) -> Outcome {
        Outcome { status: self.meaning().0, label: self.reply.verdict }
    }

    fn write_json(&self, document: &Document, out: &mut Vec<u8>) {
        write_reply(out, document.id.as_ref(), &self.reply);
    }

    fn text(&self, document: &Document, style: WalkStyle) -> String {
        let CheckReply { verdict, reasons, .. } = &self.reply;
        let board = self.figure(&document.puzzle).text(style.text);
        let mut lines = vec![format!("{board}{verdict}: {}", self.meaning().1)];
        lines.extend(reasons.iter().take(MAX_REASONS).map(|reason| format!("  {reason}")));
        if let Some(more @ 1..) = reasons.len().checked_sub(MAX_REASONS) {
            let more: Text = message!(CHECK, "more-findings", count = more);
            lines.push(format!("  {more}"));
        }
        lines.join("\n")
    }

    fn scene(&self, document: &Document) -> Option<Scene> {
        self.result.is_ok().then(|| self.figure(&document.puzzle).scene())
    }
}

impl Checked {
    fn meaning(&self) -> (Status, &'static str) {
        match self.reply.verdict {
            "solved" => (Status::Yes, CHECK.plain("solved")),
            "incomplete" => (Status::No, CHECK.plain("incomplete")),
            "wrong" => (Status::No, CHECK.plain("wrong")),
            _ => (Status::Timeout, CHECK.plain("timeout")),
        }
    }

    /// The position, with what the findings point at.
    fn figure<'a>(&self, puzzle: &'a Puzzle) -> Figure<'a> {
        let findings = self.result.as_ref().map_or(&[][..], Report::findings);
        Figure::new(puzzle)
            .position(self.position.clone())
            .highlight_faces(Accent::Error, findings.iter().flat_map(Finding::faces))
            .highlight_dots(Accent::Error, findings.iter().filter_map(Finding::dot))
            .highlight_edges(Accent::Error, findings.iter().flat_map(Finding::edges))
    }
}
