//! What to show on a puzzle, apart from how it is drawn.

mod draw;
mod layout;
mod outline;

use std::collections::BTreeMap;

#[cfg(feature = "png")]
pub use draw::fits_png;
#[cfg(feature = "book")]
pub(crate) use draw::{Least, MARGIN};
pub(crate) use layout::Layout;
use takegaki_slitherlink::explain::{ArcMark, Outline};
use takegaki_slitherlink::{Clue, Count, DotId, EdgeId, FaceId, Loop, Position, Puzzle, Rule};

use crate::palette::Accent;

/// A puzzle with marks, shading and highlights. Of two highlights on one thing, the later counts.
#[derive(Clone, Debug)]
pub struct Figure<'a> {
    pub(crate) puzzle: &'a Puzzle,
    pub(crate) position: Position,
    shaded: Vec<FaceId>,
    /// In the order of the board.
    pub(crate) liars: Vec<FaceId>,
    pub(crate) edges: BTreeMap<EdgeId, Accent>,
    pub(crate) faces: BTreeMap<FaceId, Accent>,
    pub(crate) dots: BTreeMap<DotId, Accent>,
    pub(crate) labels: BTreeMap<FaceId, (String, Accent)>,
    pub(crate) dot_labels: BTreeMap<DotId, (String, Accent)>,
    pub(crate) arcs: BTreeMap<(FaceId, DotId), (ArcMark, Accent)>,
    pub(crate) outlines: Vec<Outline>,
}

impl<'a> Figure<'a> {
    /// The board, its clues and its given edges.
    pub fn new(puzzle: &'a Puzzle) -> Self {
        Self {
            puzzle,
            position: puzzle.givens().clone(),
            shaded: Vec::new(),
            liars: Vec::new(),
            edges: BTreeMap::new(),
            faces: BTreeMap::new(),
            dots: BTreeMap::new(),
            labels: BTreeMap::new(),
            dot_labels: BTreeMap::new(),
            arcs: BTreeMap::new(),
            outlines: Vec::new(),
        }
    }

    /// Shows these lines and crosses, and the given ones that they do not contradict.
    pub fn position(mut self, position: Position) -> Self {
        self.position = self.puzzle.givens().marks().chain(position.marks()).collect();
        self
    }

    /// Shows this loop as the position. A picture of a liar puzzle rings the numbers that lie.
    pub fn solution(mut self, solution: &Loop) -> Self {
        let (puzzle, board) = (self.puzzle, self.puzzle.board());
        if puzzle.rules().contains(Rule::Liar) {
            let is_wrong = |count: Count| !count.is_right(board, |edge| solution.contains(edge));
            self.liars =
                board.faces().filter(|&it| puzzle.count(it).is_some_and(is_wrong)).collect();
        }
        self.position(solution.into())
    }

    /// Shades faces as lying inside the loop. Text leaves shading out.
    pub fn shade(mut self, faces: impl IntoIterator<Item = FaceId>) -> Self {
        self.shaded.extend(faces);
        self
    }

    /// Shades the faces that a loop encloses.
    pub fn shade_inside(self, solution: &Loop) -> Self {
        let board = self.puzzle.board();
        let inside = solution.inside(board);
        self.shade(board.faces().filter(|face| inside[face.index()]))
    }

    /// Highlights edges, whether they hold a line, a cross or nothing.
    pub fn highlight_edges(
        mut self,
        accent: Accent,
        edges: impl IntoIterator<Item = EdgeId>,
    ) -> Self {
        self.edges.extend(edges.into_iter().map(|edge| (edge, accent)));
        self
    }

    /// Highlights faces. The outside cannot be highlighted, and is passed over.
    pub fn highlight_faces(
        mut self,
        accent: Accent,
        faces: impl IntoIterator<Item = FaceId>,
    ) -> Self {
        let outside = self.puzzle.board().outside();
        self.faces
            .extend(faces.into_iter().filter(|&face| face != outside).map(|face| (face, accent)));
        self
    }

    /// Highlights dots.
    pub fn highlight_dots(mut self, accent: Accent, dots: impl IntoIterator<Item = DotId>) -> Self {
        self.dots.extend(dots.into_iter().map(|dot| (dot, accent)));
        self
    }

    /// Writes a letter or two in a face: in its middle, or above its clue. The text of a square
    /// board has room for a label only in a face without a clue.
    pub fn label(mut self, accent: Accent, face: FaceId, label: &str) -> Self {
        self.labels.insert(face, (label.to_owned(), accent));
        self
    }

    /// Writes a few letters on a dot. The text of a square board leaves them out.
    pub fn label_dot(mut self, accent: Accent, dot: DotId, label: &str) -> Self {
        self.dot_labels.insert(dot, (label.to_owned(), accent));
        self
    }

    /// Draws an arc across the corner of `face` at `dot`. Each kind has its own line and symbol.
    /// The face may be the outside or a hole. Text leaves arcs out.
    pub fn arc(mut self, accent: Accent, face: FaceId, dot: DotId, arc: ArcMark) -> Self {
        self.arcs.insert((face, dot), (arc, accent));
        self
    }

    /// Draws dashed outlines. Text leaves them out.
    pub fn outline(mut self, outlines: impl IntoIterator<Item = Outline>) -> Self {
        self.outlines.extend(outlines);
        self
    }

    /// Whether an edge shows the mark that the setter gave it.
    pub(crate) fn is_given(&self, edge: EdgeId) -> bool {
        self.puzzle.givens().mark(edge).is_some_and(|mark| self.position.mark(edge) == Some(mark))
    }

    /// A face's clue as it is written.
    pub(crate) fn clue_text(&self, face: FaceId) -> Option<String> {
        match self.puzzle.clue(face) {
            Clue::Blank => None,
            Clue::Unknown => Some("?".into()),
            Clue::Sheep => Some("S".into()),
            Clue::Wolf => Some("W".into()),
            Clue::Count(count) => Some(count.to_string()),
        }
    }
}

/// The symbol on an arc.
pub(crate) fn arc_symbol(arc: ArcMark) -> &'static str {
    match arc {
        ArcMark::ExactlyOne => "1",
        ArcMark::BothOrNeither => "=",
        ArcMark::AtLeastOne => "≥",
        ArcMark::AtMostOne => "≤",
    }
}
