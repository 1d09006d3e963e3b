//! Shows where the faces and dots are that words name, on boards without rows and columns.

use takegaki_slitherlink::explain::{Place, Words};
use takegaki_slitherlink::{DotId, FaceId, Puzzle};

use crate::{Accent, Figure};

/// A figure of the whole puzzle with labels, such as `f7` or `d12`, on these places. An edge is
/// labelled by its two dots. A square board needs no labels, and gets none.
pub fn named_places(puzzle: &Puzzle, places: impl IntoIterator<Item = Place>) -> Figure<'_> {
    add_labels(Figure::new(puzzle), labels(puzzle, places), Some, Some)
}

/// The faces and dots to label, each with its label.
pub(super) fn labels(
    puzzle: &Puzzle,
    places: impl IntoIterator<Item = Place>,
) -> impl Iterator<Item = (Place, String)> {
    let (board, words) = (puzzle.board(), Words::new(puzzle));
    let places = places.into_iter().filter(|_| board.grid().is_none());
    let places = places.flat_map(|place| match place {
        Place::Edge(edge) => board.ends(edge).map(Place::Dot).to_vec(),
        place => vec![place],
    });
    places.map(move |place| (place, words.label(place)))
}

/// `face` and `dot` find the places in the figure, which may be of a part of the board.
pub(super) fn add_labels(
    figure: Figure<'_>,
    labels: impl Iterator<Item = (Place, String)>,
    face: impl Fn(FaceId) -> Option<FaceId>,
    dot: impl Fn(DotId) -> Option<DotId>,
) -> Figure<'_> {
    labels.fold(figure, |figure, (place, label)| match place {
        Place::Face(own) if let Some(face) = face(own) => {
            figure.label(Accent::Support, face, &label)
        }
        Place::Dot(own) if let Some(dot) = dot(own) => {
            figure.label_dot(Accent::Support, dot, &label)
        }
        _ => figure,
    })
}
