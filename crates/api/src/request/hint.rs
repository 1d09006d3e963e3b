//! `hint`

use serde::{Deserialize, Serialize};
use takegaki_formats::Document;
use takegaki_render::{Accent, Figure, Scene, WalkStyle, named_places, step_figure, step_text};
use takegaki_slitherlink::explain::{self, Explainer, Words};
use takegaki_slitherlink::{Position, Puzzle, Stopped, Verdict};
use takegaki_words::STEPS;

use super::traits::{Answer, Context, OUT_OF_TIME, Request};
use crate::error::{Error, Status, require_plain};
use crate::explain::HintReply;
use crate::input::Marks;
use crate::outcome::Outcome;
use crate::reply::write_reply;
use crate::solve::verdict_name;

/// Points out a mistake in the marks, or the easiest next step.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub struct Hint {
    /// How much to give away; JSON has all three, and this one again as "hint" [default: step]
    #[cfg_attr(feature = "clap", arg(short, long, value_enum))]
    #[serde(skip)]
    pub strength: Option<Strength>,
    /// Allow the rules that rely on there being only one solution
    #[cfg_attr(feature = "clap", arg(long))]
    pub uniqueness: bool,
}

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Strength {
    /// Where to look
    #[cfg_attr(feature = "clap", value(alias = "1"))]
    Where,
    /// Which technique to use there
    #[cfg_attr(feature = "clap", value(alias = "2"))]
    Technique,
    /// The whole step
    #[cfg_attr(feature = "clap", value(alias = "3"))]
    Step,
}

/// The answer to [`Hint`].
#[derive(Debug)]
pub struct Hinted {
    /// The puzzle's verdict, and the hint.
    pub result: Result<(Verdict, explain::Hint), Stopped>,
    strength: Option<Strength>,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    all: HintReply<'a>,
    /// The words for the strength that was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<String>,
}

impl Request for Hint {
    type Answer = Hinted;
    const MARKS: Marks = Marks::Read;

    fn answer(&self, document: &Document, context: Context) -> Result<Hinted, Error> {
        let explainer = Explainer::new().uniqueness(self.uniqueness).until(context.stop);
        let result = explainer.hint(require_plain(&document.puzzle)?, &document.position, None);
        Ok(Hinted { result, strength: self.strength })
    }
}

impl Answer for Hinted {
    fn verdict(&self) -> &'static str {
        verdict_name(self.result.as_ref().ok().map(|(verdict, _)| verdict))
    }

    fn outcome(&self) -> Outcome {
        match &self.result {
            Ok((_, explain::Hint::Mistakes(_))) => {
                Outcome { status: Status::No, label: "with mistakes" }
            }
            result => Outcome::of_verdict(result.as_ref().ok().map(|(verdict, _)| verdict)),
        }
    }

    fn write_json(&self, Document { puzzle, id, .. }: &Document, out: &mut Vec<u8>) {
        let hint =
            self.result.as_ref().ok().zip(self.strength).map(|((_, hint), strength)| {
                Words::new(puzzle).hint(hint)[strength as usize].clone()
            });
        write_reply(out, id.as_ref(), &Line { all: HintReply::new(puzzle, &self.result), hint });
    }

    fn text(&self, Document { puzzle, position, .. }: &Document, style: WalkStyle) -> String {
        let Ok((verdict, hint)) = &self.result else { return OUT_OF_TIME.into() };
        text(puzzle, position, verdict, hint, self.strength.unwrap_or(Strength::Step), style)
    }

    fn scene(&self, Document { puzzle, position, .. }: &Document) -> Option<Scene> {
        use explain::Hint;
        let played = || Figure::new(puzzle).position(position.clone());
        let figure = match &self.result.as_ref().ok()?.1 {
            Hint::Step(step) => step_figure(puzzle, position, step),
            Hint::Mistakes(marks) => {
                played().highlight_edges(Accent::Error, marks.iter().map(|&(edge, _)| edge))
            }
            Hint::Solved | Hint::NothingForced => played(),
        };
        Some(figure.scene())
    }
}

fn text(
    puzzle: &Puzzle,
    position: &Position,
    verdict: &Verdict,
    hint: &explain::Hint,
    strength: Strength,
    style: WalkStyle,
) -> String {
    use explain::Hint;
    let all = Words::new(puzzle).hint_text(hint);
    let words = match strength {
        Strength::Where => all.place,
        Strength::Technique => all.technique,
        Strength::Step => all.step,
    };
    let board = || named_places(puzzle, words.places().copied()).position(position.clone());
    // Without rows and columns, only a picture of the whole board can say where a place is.
    let needs_map = puzzle.board().grid().is_none()
        && match hint {
            Hint::Step(_) => true,
            Hint::Mistakes(_) => strength != Strength::Step,
            Hint::Solved | Hint::NothingForced => false,
        };
    let map = if needs_map { board().text(style.text) } else { String::new() };
    let text = match (hint, verdict) {
        _ if strength != Strength::Step => words.into(),
        (Hint::Step(step), Verdict::None) => {
            format!(
                "{}\n{}",
                STEPS.plain("hint-no-solution"),
                step_text(puzzle, &Position::default(), step, style)
            )
        }
        (Hint::Step(step), _) => step_text(puzzle, position, step, style),
        (Hint::Mistakes(marks), _) => {
            board()
                .highlight_edges(Accent::Error, marks.iter().map(|&(edge, _)| edge))
                .text(style.text)
                + words.as_str()
        }
        (Hint::Solved | Hint::NothingForced, _) => words.into(),
    };
    let is_untold = matches!(verdict, Verdict::Multiple(..)) && *hint != Hint::NothingForced;
    let lead = is_untold.then(|| format!("{}\n", STEPS.plain("hint-several-solutions")));
    format!("{}{map}{}", lead.unwrap_or_default(), text.trim_end())
}
