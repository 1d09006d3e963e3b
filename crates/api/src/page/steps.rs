//! Steps as the page draws them: in frames, whose words say which places they name.

use serde::Serialize;
use takegaki_render::{Frame, FrameKind, frames};
use takegaki_slitherlink::explain::{Explanation, Place, Step, Text, Words};
use takegaki_slitherlink::{Board, Puzzle};

use super::{Outcome, text};
use crate::explain::{Facts, GradeReply, Marks};

/// Plain words, or the name of a face, a dot, or an edge by its two dots.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Span {
    Words(String),
    Name { text: String, kind: &'static str, indices: Vec<usize> },
}

#[derive(Serialize)]
pub(super) struct FrameReply {
    spans: Vec<Span>,
    depth: usize,
    supposes: bool,
    #[serde(flatten)]
    facts: Facts,
}

pub(super) fn frames_of(puzzle: &Puzzle, step: &Step) -> Vec<FrameReply> {
    let (board, words) = (puzzle.board(), Words::new(puzzle));
    let reply = |frame: &Frame| FrameReply {
        spans: spans(board, &frame.text(&words)),
        depth: frame.depth(),
        supposes: matches!(frame.kind(), FrameKind::Supposition(_)),
        facts: Facts::new(board, frame),
    };
    frames(step, false).iter().map(reply).collect()
}

/// The grade, and each step's marks and frames.
pub(super) fn explanation(puzzle: &Puzzle, explanation: &Explanation) -> Outcome {
    #[derive(Serialize)]
    struct Reply {
        #[serde(flatten)]
        grade: GradeReply,
        steps: Vec<StepFrames>,
    }
    #[derive(Serialize)]
    struct StepFrames {
        technique: &'static str,
        title: String,
        #[serde(flatten)]
        marks: Marks,
        frames: Vec<FrameReply>,
    }
    let steps = explanation.steps().iter().map(|step| StepFrames {
        technique: step.technique().name(),
        title: Words::new(puzzle).title(step),
        marks: Marks::new(puzzle.board(), step.marks()),
        frames: frames_of(puzzle, step),
    });
    let grade = GradeReply::of(Some(explanation.verdict()), explanation.grade().as_ref());
    text(&Reply { grade, steps: steps.collect() })
}

/// The key steps, each with its title and the spans of its words.
pub(super) fn brief(puzzle: &Puzzle, explanation: &Explanation) -> Outcome {
    let (board, brief) = (puzzle.board(), Words::new(puzzle).brief(explanation));
    let steps = brief.steps.iter().map(|told| {
        let marks = Marks::new(board, told.key.step.marks());
        serde_json::json!({ "title": told.title, "spans": spans(board, &told.text), "marks": marks })
    });
    text(&serde_json::json!({ "steps": steps.collect::<Vec<_>>() }))
}

pub(super) fn spans(board: &Board, text: &Text) -> Vec<Span> {
    let spans = text.spans().map(|span| {
        let (kind, indices) = match span.place {
            None => return Span::Words(span.text.into()),
            Some(Place::Face(face)) => ("face", vec![face.index()]),
            Some(Place::Dot(dot)) => ("dot", vec![dot.index()]),
            Some(&Place::Edge(edge)) => ("dot", crate::edges::ends(board, edge).into()),
        };
        Span::Name { text: span.text.into(), kind, indices }
    });
    spans.collect()
}
