//! `hint`

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use takegaki_formats::Document;
use takegaki_render::{
    Accent, Figure, Scene, WalkStyle, key_text, named_places, reason_text, step_figure, step_text,
};
use takegaki_slitherlink::explain::{self, Explainer, Words};
use takegaki_slitherlink::{Board, DotId, EdgeId, Mark, Position, Puzzle, Stopped, Verdict};
use takegaki_words::STEPS;

use super::traits::{Answer, Context, Request, out_of_time};
use crate::edges::ends;
use crate::error::{Error, Status, require};
use crate::explain::HintReply;
use crate::input::Marks;
use crate::keywords::parsed;
use crate::outcome::Outcome;
use crate::reply::write_reply;
use crate::solve::verdict_name;

/// Points out a mistake in the marks, or the easiest next step, or gives the reason for one edge.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub struct Hint {
    /// How much to give away; JSON has all three, and this one again as "hint" [default: step]
    #[cfg_attr(feature = "clap", arg(short, long, value_enum))]
    #[serde(deserialize_with = "parsed")]
    pub strength: Option<Strength>,
    /// Allow the rules that rely on there being only one solution
    #[cfg_attr(feature = "clap", arg(long))]
    pub uniqueness: bool,
    /// Say why the edge between dots A and B is a line or a cross; dots count from 0, row by row
    #[cfg_attr(feature = "clap", arg(long, value_name = "A-B"))]
    #[serde(deserialize_with = "parsed")]
    pub why: Option<DotPair>,
}

/// Two dots by their numbers, written `3-4`, or `d3-d4` as in an explanation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DotPair(pub [u32; 2]);

impl FromStr for DotPair {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let dot = |text: &str| text.strip_prefix(['d', 'D']).unwrap_or(text).parse().ok();
        let dots = text.split_once(['-', '–']).and_then(|(a, b)| Some([dot(a)?, dot(b)?]));
        dots.map(Self).ok_or("expected the numbers of two dots, such as 3-4")
    }
}

impl DotPair {
    /// The edge between them.
    pub(crate) fn edge(self, board: &Board) -> Result<EdgeId, Error> {
        let ([a, b], last) = (self.0.map(|dot| dot as usize), board.dot_count() - 1);
        require(
            a.max(b) <= last,
            format!("there is no dot {}: they run from 0 to {last}", a.max(b)),
        )?;
        let dot = DotId::new(a);
        board.edge_between(dot, DotId::new(b)).ok_or_else(|| {
            let ends = board.edges_at(dot).iter().map(|&edge| ends(board, edge));
            let mut ends: Vec<_> = ends.collect();
            ends.sort_unstable();
            let edges: Vec<_> = ends.iter().map(|[from, to]| format!("{from}-{to}")).collect();
            let known = if edges.is_empty() { "none".into() } else { edges.join(", ") };
            Error::bad_input(format!("no edge joins dots {a} and {b}; dot {a} has {known}"))
        })
    }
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

impl FromStr for Strength {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "where" | "1" => Ok(Self::Where),
            "technique" | "2" => Ok(Self::Technique),
            "step" | "3" => Ok(Self::Step),
            _ => Err("expected where, technique or step"),
        }
    }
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
        let (puzzle, position) = (&document.puzzle, &document.position);
        let result = match self.why {
            Some(dots) => {
                explainer.why(puzzle, &position.clone().into(), dots.edge(puzzle.board())?)
            }
            None => explainer.hint(puzzle, position, None),
        };
        Ok(Hinted { result, strength: self.strength })
    }
}

impl Answer for Hinted {
    fn verdict(&self) -> &'static str {
        verdict_name(self.result.as_ref().ok().map(|(verdict, _)| verdict))
    }

    fn outcome(&self) -> Outcome {
        match &self.result {
            Ok((_, hint)) if !mistakes(hint).is_empty() => {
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
        let Ok((verdict, hint)) = &self.result else { return out_of_time() };
        text(puzzle, position, verdict, hint, self.strength.unwrap_or(Strength::Step), style)
    }

    fn scene(&self, Document { puzzle, position, .. }: &Document) -> Option<Scene> {
        let hint = &self.result.as_ref().ok()?.1;
        let figure = match hint.step() {
            Some(step) => step_figure(puzzle, &premised(position, hint), step),
            None => Figure::new(puzzle)
                .position(position.clone())
                .highlight_edges(Accent::Error, mistakes(hint).iter().map(|&(edge, _)| edge)),
        };
        Some(figure.scene())
    }
}

fn mistakes(hint: &explain::Hint) -> &[(EdgeId, Mark)] {
    match hint {
        explain::Hint::Mistakes(marks) => marks,
        explain::Hint::Why(why) => &why.mistakes,
        _ => &[],
    }
}

/// The marks that a hint's step starts from.
fn premised(position: &Position, hint: &explain::Hint) -> Position {
    let mut position = position.clone();
    if let explain::Hint::Why(why) = hint {
        position.set(why.edge, None);
        why.mistakes.iter().for_each(|&(edge, _)| position.set(edge, None));
    }
    position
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
            Hint::Step(_) | Hint::Why(_) => true,
            Hint::Mistakes(_) | Hint::WrongNotes(_) => strength != Strength::Step,
            Hint::Solved | Hint::NothingForced => false,
        };
    let map = if needs_map { board().text(style.text) } else { String::new() };
    let told = |position: &Position, step| {
        format!("{}\n{}", step_text(puzzle, position, step, style), key_text(puzzle, style))
    };
    let text = match (hint, verdict) {
        _ if strength != Strength::Step => words.into(),
        (Hint::Step(step), Verdict::None) => {
            format!("{}\n{}", STEPS.plain("hint-no-solution"), told(&Position::default(), step))
        }
        (Hint::Step(step), _) => told(position, step),
        (Hint::Why(why @ explain::Why { reason: Some(step), .. }), _) => {
            let reason = match why.is_long() {
                true => reason_text(puzzle, why, style),
                false => told(&premised(position, hint), step),
            };
            format!("{}\n{reason}", Words::new(puzzle).answer(why).as_str())
        }
        (Hint::Mistakes(marks), _) => {
            board()
                .highlight_edges(Accent::Error, marks.iter().map(|&(edge, _)| edge))
                .text(style.text)
                + words.as_str()
        }
        _ => words.into(),
    };
    let is_told =
        matches!(hint, Hint::NothingForced | Hint::Why(explain::Why { reason: None, .. }));
    let is_untold = matches!(verdict, Verdict::Multiple(..)) && !is_told;
    let lead = is_untold.then(|| format!("{}\n", STEPS.plain("hint-several-solutions")));
    format!("{}{map}{}", lead.unwrap_or_default(), text.trim_end())
}
