//! What is left of a puzzle once some edges are settled: the input of the search.

use super::sums::Sums;
use crate::rules::LineSums;
use crate::{Board, EdgeId, FaceId, Mark, Puzzle};

/// Stands in [`OpenEdge::clues`] for a face without a clue.
pub(super) const NO_CLUE: u32 = 0;

/// An edge that is still to be decided. Dots and clues are numbered within the problem.
#[derive(Clone, Copy, Debug)]
pub(super) struct OpenEdge {
    pub id: EdgeId,
    pub dots: [u32; 2],
    pub clues: [u32; 2],
}

/// Choose open edges that meet every need and join all the settled paths into one loop.
///
/// A whole board, what the square rules leave of one, and a window on a draft are all problems.
#[derive(Debug, Default)]
pub(super) struct Problem {
    pub edges: Vec<OpenEdge>,
    /// For a dot where a settled path ends, its other end; for any other dot, itself.
    pub partners: Vec<u32>,
    /// How many open edges each clue still needs. The first entry is [`NO_CLUE`].
    pub needs: Vec<u8>,
    /// Open edges whose mark is given.
    pub given: Vec<(u32, Mark)>,
    /// The two faces beside each edge, if the search is to colour them inside or outside.
    pub faces: Vec<[u32; 2]>,
    /// The number of faces to colour. Face 0 is the outside.
    pub face_count: usize,
    /// Unless empty, says of each edge whether it is a line where the colours are the same.
    pub is_inverted: Vec<bool>,
    pub variant: Option<Box<Variant>>,
}

/// What a variant adds to a problem.
#[derive(Clone, Debug, Default)]
pub(super) struct Variant {
    pub sums: Sums,
    /// Faces, as the problem numbers them, that are known to be inside or outside.
    pub colours: Vec<(u32, bool)>,
    /// Solutions that the sums leave out.
    pub face_loops: Vec<Vec<u32>>,
    /// Whether some constraint is broken whatever the open edges are.
    pub is_broken: bool,
    /// Whether the problem may lack some of the puzzle's solutions that it should have.
    pub is_narrowed: bool,
}

/// The part of a puzzle that a problem stands for.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub board: &'a Board,
    pub constraints: &'a LineSums,
    /// If some edges are not open: the lines of a drawing that meets the constraints.
    pub drawing: Option<&'a dyn Fn(EdgeId) -> bool>,
    /// Whether the clue in a face is to be met. One that is not may be right or wrong.
    pub is_shown: &'a dyn Fn(FaceId) -> bool,
}

impl Problem {
    pub fn clear(&mut self) {
        self.edges.clear();
        self.partners.clear();
        self.needs.clear();
        self.needs.push(0);
        self.given.clear();
        self.faces.clear();
        self.face_count = 0;
        self.is_inverted.clear();
        self.variant = None;
    }

    /// Adds a dot that no settled path ends at.
    pub fn add_dot(&mut self) -> u32 {
        let dot = self.partners.len() as u32;
        self.partners.push(dot);
        dot
    }

    /// Records that a settled path runs between two dots.
    pub fn link(&mut self, a: u32, b: u32) {
        self.partners[a as usize] = b;
        self.partners[b as usize] = a;
    }

    pub fn add_clue(&mut self, need: u8) -> u32 {
        self.needs.push(need);
        self.needs.len() as u32 - 1
    }

    /// Becomes the whole puzzle, with edges numbered as on its board.
    pub fn set_to_whole(&mut self, puzzle: &Puzzle, given: impl Iterator<Item = (EdgeId, Mark)>) {
        let (board, graph) = (puzzle.board(), puzzle.board().graph());
        self.clear();
        self.partners.extend(0..board.dot_count() as u32);
        self.edges.extend(board.edges().zip(&graph.ends).map(|(id, ends)| OpenEdge {
            id,
            dots: ends.map(|dot| dot.index() as u32),
            clues: [NO_CLUE; 2],
        }));
        self.given.extend(given.map(|(edge, mark)| (edge.index() as u32, mark)));
        if !puzzle.is_plain() {
            let constraints = &LineSums::new(puzzle);
            let scope = Scope { board, constraints, drawing: None, is_shown: &|_| true };
            return self.add_variant(scope, None);
        }
        for face in board.faces() {
            let Some(count) = puzzle.clue(face).count() else { continue };
            let clue = self.add_clue(count);
            for side in &graph.sides[face.index()] {
                let hand = usize::from(graph.beside[side.index()][0] != face);
                self.edges[side.index()].clues[hand] = clue;
            }
        }
    }

    /// Has the search colour the faces of a whole puzzle. Each step then costs more, but an odd
    /// number of lines into a large region is noticed at once.
    pub fn add_colours(&mut self, board: &Board) {
        let graph = board.graph();
        self.face_count = graph.corners.len();
        self.faces.clear();
        let colours = |faces: &[FaceId; 2]| faces.map(|face| Self::colour_of(board, face));
        self.faces.extend(graph.beside.iter().map(colours));
    }

    /// A face's number among the colours of a whole puzzle.
    #[inline]
    pub fn colour_of(board: &Board, face: FaceId) -> u32 {
        let graph = board.graph();
        ((face.index() + graph.corners.len() - graph.face_count) % graph.corners.len()) as u32
    }

    /// The number of variables that a variant adds, between the edges and the colours.
    pub fn flag_count(&self) -> usize {
        self.variant.as_ref().map_or(0, |variant| variant.sums.flag_count)
    }
}
