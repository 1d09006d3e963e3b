//! Shows where the faces and dots are that words name, on boards without rows and columns.

use takegaki_slitherlink::{DotId, FaceId, Puzzle};

use crate::{Accent, Figure};

/// A figure of the whole puzzle, with a label on each place that `text` names, such as `f7` or `d12`.
pub fn named_places<'a>(puzzle: &'a Puzzle, text: &str) -> Figure<'a> {
    let board = puzzle.board();
    let face = |face: FaceId| (face.index() < board.face_count()).then_some(face);
    let dot = |dot: DotId| (dot.index() < board.dot_count()).then_some(dot);
    label_names(Figure::new(puzzle), text, face, dot)
}

/// Labels the places that `text` names. `face` and `dot` find them in the figure, if it has them.
pub(super) fn label_names<'a>(
    mut figure: Figure<'a>,
    text: &str,
    face: impl Fn(FaceId) -> Option<FaceId>,
    dot: impl Fn(DotId) -> Option<DotId>,
) -> Figure<'a> {
    for name in text.split(|letter: char| !letter.is_ascii_alphanumeric()) {
        let number = |prefix| name.strip_prefix(prefix)?.parse().ok();
        if let Some(face) = number('f').map(FaceId::new).and_then(&face) {
            figure = figure.label(Accent::Support, face, name);
        } else if let Some(dot) = number('d').map(DotId::new).and_then(&dot) {
            figure = figure.label_dot(Accent::Support, dot, name);
        }
    }
    figure
}
