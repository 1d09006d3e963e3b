//! The reply to `analyze`.

use serde::Serialize;
use takegaki_slitherlink::analyze::Analysis;
use takegaki_slitherlink::{Clue, FaceId, Mark, Puzzle, Stopped, Verdict};

use crate::edges::ends;
use crate::explain::GradeReply;

/// The fields of a [`GradeReply`], and unless time ran out, `forced_lines`, `forced_crosses`,
/// `open_edges` and, by verdict, `spare_clues`, `suggested_clues` or `conflict`.
/// A conflict that has given edges also has `conflict_edges`.
#[derive(Clone, Debug, Serialize)]
pub struct AnalyzeReply {
    #[serde(flatten)]
    grade: GradeReply,
    #[serde(flatten)]
    findings: Option<Findings>,
}

#[derive(Clone, Debug, Serialize)]
struct Findings {
    forced_lines: Vec<[usize; 2]>,
    forced_crosses: Vec<[usize; 2]>,
    open_edges: Vec<[usize; 2]>,
    #[serde(flatten)]
    advice: Advice,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    conflict_edges: Vec<[usize; 2]>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
enum Advice {
    SpareClues(Vec<PlacedClue>),
    SuggestedClues(Vec<PlacedClue>),
    Conflict(Vec<PlacedClue>),
}

#[derive(Clone, Debug, Serialize)]
struct PlacedClue {
    face: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    row: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    col: Option<usize>,
    /// A number, or `S` or `W`.
    clue: serde_json::Value,
}

impl AnalyzeReply {
    /// The reply for the analysis of this puzzle.
    pub fn new(puzzle: &Puzzle, result: &Result<Analysis, Stopped>) -> Self {
        let analysis = result.as_ref().ok();
        Self {
            grade: GradeReply::of(
                analysis.map(Analysis::verdict),
                analysis.and_then(Analysis::grade),
            ),
            findings: analysis.map(|analysis| Findings::new(puzzle, analysis)),
        }
    }
}

impl Findings {
    fn new(puzzle: &Puzzle, analysis: &Analysis) -> Self {
        let board = puzzle.board();
        let marked = |mark| {
            let edges = board.edges().filter(|&edge| analysis.forced().mark(edge) == mark);
            edges.map(|edge| ends(board, edge)).collect()
        };
        let place = |(face, clue): (FaceId, Clue)| {
            let letter = || if clue == Clue::Sheep { "S" } else { "W" };
            let clue = clue.count().map_or_else(|| letter().into(), Into::into);
            let (row, col) = board.grid().map(|grid| grid.cell(face)).unzip();
            PlacedClue { face: face.index(), row, col, clue }
        };
        let written =
            |faces: &[FaceId]| faces.iter().map(|&face| place((face, puzzle.clue(face)))).collect();
        let (open_edges, advice) = match analysis.verdict() {
            Verdict::Unique(_) => (Vec::new(), Advice::SpareClues(written(analysis.spare_clues()))),
            Verdict::Multiple(..) => {
                let clues = analysis.suggested_clues().iter();
                let clues = clues.map(|&(face, count)| place((face, Clue::Count(count))));
                (marked(None), Advice::SuggestedClues(clues.collect()))
            }
            Verdict::None => (Vec::new(), Advice::Conflict(written(analysis.conflict()))),
        };
        Self {
            forced_lines: marked(Some(Mark::Line)),
            forced_crosses: marked(Some(Mark::Cross)),
            open_edges,
            advice,
            conflict_edges: analysis.conflict_edges().iter().map(|&it| ends(board, it)).collect(),
        }
    }
}
