//! `analyze`

use serde::Deserialize;
use takegaki_formats::Document;
use takegaki_render::{Accent, Figure, Scene, WalkStyle};
use takegaki_slitherlink::analyze::{Analysis, analyze};
use takegaki_slitherlink::check::edge_place;
use takegaki_slitherlink::{Clue, FaceId, Mark, Puzzle, Rule, Stopped, Verdict};
use takegaki_words::{ANALYSIS, Text, decimal, message};

use super::traits::{Answer, Context, Request, out_of_time};
use crate::analyze::AnalyzeReply;
use crate::error::Error;
use crate::outcome::Outcome;
use crate::reply::write_reply;

/// People are told the places of this many clues; the picture marks them all.
const MAX_LISTED: usize = 12;

/// Shows what a draft forces, and which clues to add, fix or drop.
#[derive(Clone, Debug, Default, Deserialize)]
pub struct Analyze {}

/// The answer to [`Analyze`].
#[derive(Debug)]
pub struct Analyzed(pub Result<Analysis, Stopped>);

impl Request for Analyze {
    type Answer = Analyzed;

    fn answer(&self, document: &Document, context: Context) -> Result<Analyzed, Error> {
        Ok(Analyzed(analyze(&document.puzzle, context.stop)))
    }
}

impl Answer for Analyzed {
    fn outcome(&self) -> Outcome {
        Outcome::of_verdict(self.0.as_ref().ok().map(Analysis::verdict))
    }

    fn write_json(&self, document: &Document, out: &mut Vec<u8>) {
        write_reply(out, document.id.as_ref(), &AnalyzeReply::new(&document.puzzle, &self.0));
    }

    fn text(&self, document: &Document, style: WalkStyle) -> String {
        let board = self.0.as_ref().map(|it| figure(&document.puzzle, it).text(style.text));
        board.unwrap_or_default() + &self.caption(document, style)
    }

    fn caption(&self, document: &Document, _: WalkStyle) -> String {
        self.0.as_ref().map_or_else(|_| out_of_time(), |it| describe(&document.puzzle, it))
    }

    fn scene(&self, document: &Document) -> Option<Scene> {
        Some(figure(&document.puzzle, self.0.as_ref().ok()?).scene())
    }
}

/// What is forced, and the clues that the advice names.
fn figure<'a>(puzzle: &'a Puzzle, analysis: &Analysis) -> Figure<'a> {
    let (figure, forced) = (Figure::new(puzzle), analysis.forced());
    match analysis.verdict() {
        Verdict::Unique(only) => figure
            .solution(only)
            .highlight_faces(Accent::Support, analysis.spare_clues().iter().copied()),
        Verdict::Multiple(..) => {
            let open = puzzle.board().edges().filter(|&edge| forced.mark(edge).is_none());
            let figure = figure.position(forced.clone()).highlight_edges(Accent::Focus, open);
            analysis.suggested_clues().iter().fold(figure, |figure, &(face, count)| {
                let figure = figure.highlight_faces(Accent::Support, [face]);
                figure.label(Accent::Support, face, &count.to_string())
            })
        }
        Verdict::None => figure
            .highlight_faces(Accent::Error, analysis.conflict().iter().copied())
            .highlight_edges(Accent::Error, analysis.conflict_edges().iter().copied()),
    }
}

/// The verdict and the advice.
fn describe(puzzle: &Puzzle, analysis: &Analysis) -> String {
    let written = |faces: &[FaceId]| {
        Vec::from_iter(faces.iter().map(|&face| placed_clue(puzzle, face, puzzle.clue(face))))
    };
    let (verdict, advice, clues): (Text, _, _) = match analysis.verdict() {
        Verdict::Unique(_) => {
            let verdict = match analysis.grade() {
                Some(grade) => {
                    let (level, score) = (grade.level().title(), decimal(grade.score(), 2));
                    message!(ANALYSIS, "unique-graded", level, score)
                }
                None => message!(ANALYSIS, "unique"),
            };
            (verdict, "spare-clues", written(analysis.spare_clues()))
        }
        Verdict::Multiple(..) => {
            let (all, forced) = (puzzle.board().edge_count(), analysis.forced().marks().count());
            let verdict = message!(ANALYSIS, "multiple", forced, all, open = all - forced);
            let clues = analysis.suggested_clues().iter();
            let clues = clues.map(|&(face, count)| placed_clue(puzzle, face, Clue::Count(count)));
            (verdict, "suggested-clues", clues.collect())
        }
        Verdict::None => {
            let mut items = written(analysis.conflict());
            items.extend(analysis.conflict_edges().iter().map(|&edge| {
                let is_line = puzzle.givens().mark(edge) == Some(Mark::Line);
                let mark = if is_line { "line" } else { "cross" };
                message!(ANALYSIS, "given-edge", mark, place = edge_place(puzzle.board(), edge))
            }));
            let advice = match (items.len(), analysis.conflict_edges().len()) {
                (0, _) if puzzle.rules().stated() == Rule::Liar.into() => "liars-conflict",
                (0, _) => "rules-conflict",
                (_, 0) => "conflict",
                _ => "conflict-with-givens",
            };
            (message!(ANALYSIS, "none"), advice, items)
        }
    };
    let advice: Text = message!(ANALYSIS, advice, count = clues.len());
    let (listed, more) = clues.split_at(clues.len().min(MAX_LISTED));
    let more = (!more.is_empty()).then(|| message!(ANALYSIS, "more-clues", count = more.len()));
    let items: Vec<_> = listed.iter().chain(&more).map(|item| format!("\n  {item}")).collect();
    format!("{verdict}\n{advice}{}", items.concat())
}

fn placed_clue(puzzle: &Puzzle, face: FaceId, clue: Clue) -> Text {
    let animal = || ANALYSIS.plain(if clue == Clue::Sheep { "sheep" } else { "wolf" }).to_owned();
    let clue = clue.count().map_or_else(animal, |count| count.to_string());
    match puzzle.board().grid().map(|grid| grid.cell(face)) {
        Some((row, col)) => {
            message!(ANALYSIS, "clue-in-cell", clue, row = row + 1, column = col + 1)
        }
        None => message!(ANALYSIS, "clue-in-face", clue, face = face.index()),
    }
}
