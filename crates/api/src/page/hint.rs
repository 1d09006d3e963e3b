//! A hint, or the reason for one edge, from all that the player has on the board.

use serde::{Deserialize, Serialize};
use takegaki_formats::Document;
use takegaki_slitherlink::explain::{ArcMark, Explainer, Hint, Note, Place, Progress, Words};
use takegaki_slitherlink::{Board, DotId, FaceId};

use super::steps::{FrameReply, Span, frames_of, spans};
use super::{Outcome, Sent, Stop, text};
use crate::explain::HintReply;
use crate::request::DotPair;

#[derive(Deserialize)]
pub(super) struct Asked {
    puzzle: Sent,
    #[serde(default)]
    notes: Vec<SentNote>,
    last: Option<SentPlace>,
    why: Option<[u32; 2]>,
    #[serde(default)]
    uniqueness: bool,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum SentNote {
    Single { face: usize, dot: usize },
    Double { face: usize, dot: usize },
    Inside { face: usize },
    Outside { face: usize },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum SentPlace {
    Edge([u32; 2]),
    Face(usize),
}

#[derive(Serialize)]
struct Reply<'a> {
    #[serde(flatten)]
    hint: HintReply<'a>,
    strengths: [Vec<Span>; 3],
    frames: Vec<FrameReply>,
    is_long: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    wrong_notes: Vec<SentNote>,
}

pub(super) fn reply(asked: &Asked, stop: Stop) -> Outcome {
    let Document { puzzle, position, .. } = asked.puzzle.document()?;
    let (puzzle, board) = (&puzzle, puzzle.board());
    let notes: Option<Vec<_>> = asked.notes.iter().map(|note| note.on(board)).collect();
    let notes = notes.ok_or("a note is not on the board")?;
    let last = asked.last.as_ref().and_then(|last| match *last {
        SentPlace::Edge(dots) => DotPair(dots).edge(board).ok().map(Place::Edge),
        SentPlace::Face(face) => face_on(board, face).map(Place::Face),
    });
    let progress = Progress { position, notes, last };
    let explainer = Explainer::new().until(stop).uniqueness(asked.uniqueness);
    let (verdict, hint) = match asked.why {
        Some(dots) => explainer.why(puzzle, &progress, DotPair(dots).edge(board)?)?,
        None => explainer.hint_for(puzzle, &progress)?,
    };
    let words = Words::new(puzzle).hint_text(&hint);
    let strengths = [words.place, words.rule, words.step].map(|it| spans(board, &it));
    let frames = hint.step().map_or_else(Vec::new, |step| frames_of(puzzle, step));
    let wrong_notes = match &hint {
        Hint::WrongNotes(notes) => notes.iter().copied().map(SentNote::from).collect(),
        _ => Vec::new(),
    };
    let is_long = matches!(&hint, Hint::Why(why) if why.is_long());
    let hinted = Ok((verdict, hint));
    text(&Reply { hint: HintReply::new(puzzle, &hinted), strengths, frames, is_long, wrong_notes })
}

fn face_on(board: &Board, face: usize) -> Option<FaceId> {
    (face < board.face_count()).then(|| FaceId::new(face))
}

impl SentNote {
    fn on(self, board: &Board) -> Option<Note> {
        let arc = |face, dot, arc| {
            let dot = (dot < board.dot_count()).then(|| DotId::new(dot))?;
            Note::arc(board, face_on(board, face)?, dot, arc)
        };
        match self {
            Self::Single { face, dot } => arc(face, dot, ArcMark::ExactlyOne),
            Self::Double { face, dot } => arc(face, dot, ArcMark::BothOrNeither),
            Self::Inside { face } => face_on(board, face).map(Note::Inside),
            Self::Outside { face } => face_on(board, face).map(Note::Outside),
        }
    }
}

impl From<Note> for SentNote {
    fn from(note: Note) -> Self {
        let face = note.face().index();
        match note {
            Note::Arc(corner, ArcMark::ExactlyOne) => {
                Self::Single { face, dot: corner.dot.index() }
            }
            Note::Arc(corner, _) => Self::Double { face, dot: corner.dot.index() },
            Note::Inside(_) => Self::Inside { face },
            Note::Outside(_) => Self::Outside { face },
        }
    }
}
