//! Names for places, and clauses that give edges their marks.

use takegaki_words::{Numeral, list};

use super::{Text, Words, clauses};
use crate::explain::{Fact, Place};
use crate::{Clue, DotId, EdgeId, FaceId, Mark};

/// The catalogue's keys for the sides and corners of a square, in the board's order.
const SIDES: [&str; 4] = ["top", "right", "bottom", "left"];
const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-right", "bottom-left"];

impl Words<'_> {
    /// A place, by the clue in it if it has one: "the 3 at r2c4", "the top side of r2c4".
    pub fn place(&self, place: Place) -> Text {
        match place {
            Place::Face(face) => self.clue(face),
            Place::Dot(dot) => self.dot(dot, &[]),
            Place::Edge(edge) => self.edge(edge),
        }
    }

    /// What stands for a place in a span: `r2c4`, `f7`, `d12` or `d12-d13`. A language may write
    /// the first its own way.
    pub fn label(&self, place: Place) -> String {
        let board = self.puzzle.board();
        match (place, board.grid()) {
            (Place::Face(face), Some(grid)) if self.is_cell(face) => {
                let (row, col) = grid.cell(face);
                Text::into(say!("cell-name", row = Numeral(row + 1), column = Numeral(col + 1)))
            }
            (Place::Face(face), _) => format!("f{}", face.index()),
            (Place::Dot(dot), _) => format!("d{}", dot.index()),
            (Place::Edge(edge), _) => {
                let [a, b] = board.ends(edge);
                format!("d{}-d{}", a.index(), b.index())
            }
        }
    }

    fn span(&self, place: Place) -> Text {
        Text::place(self.label(place), place)
    }

    fn is_square(&self) -> bool {
        self.puzzle.board().grid().is_some()
    }

    pub(super) fn is_cell(&self, face: FaceId) -> bool {
        face < self.puzzle.board().outside()
    }

    pub(super) fn face(&self, face: FaceId) -> Text {
        let board = self.puzzle.board();
        if self.is_cell(face) {
            self.span(Place::Face(face))
        } else if face == board.outside() {
            say!("outside")
        } else {
            say!("hole", edge = self.edge(board.sides(face)[0]))
        }
    }

    pub(super) fn faces(&self, faces: impl Iterator<Item = FaceId>) -> Text {
        list(faces.map(|face| self.face(face)))
    }

    /// A face by what is written in it.
    pub(super) fn written(&self, face: FaceId) -> Text {
        match self.puzzle.clue(face) {
            Clue::Count(clue) => say!("clue", clue, face = self.face(face)),
            Clue::Sheep => say!("sheep", face = self.face(face)),
            Clue::Wolf => say!("wolf", face = self.face(face)),
            Clue::Blank | Clue::Unknown => self.face(face),
        }
    }

    /// The same, with its true value if that is another.
    pub(super) fn clue(&self, face: FaceId) -> Text {
        match self.is_disguised(face) {
            true => say!("clue-really", clue = self.written(face), value = self.value(face)),
            false => self.written(face),
        }
    }

    /// A face's number of sides on the loop, if the step in hand rests on having found it.
    pub(super) fn found_value(&self, face: FaceId) -> Option<u8> {
        self.known.iter().find_map(|fact| match *fact {
            Fact::Sides(own, value) if own == face => Some(value),
            _ => None,
        })
    }

    /// The number that a clue acts as.
    pub(super) fn value(&self, face: FaceId) -> u8 {
        self.found_value(face).or(self.puzzle.clue(face).count()).unwrap_or(0)
    }

    /// Whether a clue acts as a number other than the one that is written.
    pub(super) fn is_disguised(&self, face: FaceId) -> bool {
        self.found_value(face).is_some_and(|value| Some(value) != self.puzzle.clue(face).count())
    }

    /// Two clues: "the 3s at r2c4 and r3c5".
    pub(super) fn pair(&self, faces: [FaceId; 2]) -> Text {
        list(self.clues(&faces))
    }

    /// Clues, gathered by number: "the 0s at r1c1 and r2c4", "the 3 at r1c2".
    pub(super) fn clues(&self, faces: &[FaceId]) -> Vec<Text> {
        let is_apart =
            |&face: &FaceId| self.is_disguised(face) || self.puzzle.clue(face).count().is_none();
        let (apart, plain): (Vec<_>, Vec<_>) = faces.iter().copied().partition(is_apart);
        let mut clues: Vec<_> = plain.into_iter().map(|face| (self.value(face), face)).collect();
        clues.sort_unstable();
        let name = |alike: &[(u8, FaceId)]| {
            let faces = self.faces(alike.iter().map(|&(_, face)| face));
            say!("clues", clue = alike[0].0, count = alike.len(), faces)
        };
        clues
            .chunk_by(|a, b| a.0 == b.0)
            .map(name)
            .chain(apart.into_iter().map(|face| self.clue(face)))
            .collect()
    }

    /// The cell to name something by: one that the step is about, or else one with a clue.
    pub(super) fn naming_cell(
        &self,
        faces: impl Iterator<Item = FaceId>,
        context: &[FaceId],
    ) -> FaceId {
        let rank = |&face: &FaceId| {
            let place = context.iter().position(|&known| known == face).unwrap_or(usize::MAX);
            (place, self.puzzle.clue(face).count().is_none(), std::cmp::Reverse(face))
        };
        faces.filter(|&face| self.is_cell(face)).min_by_key(rank).expect("every edge has a cell")
    }

    pub(super) fn dot(&self, dot: DotId, context: &[FaceId]) -> Text {
        if !self.is_square() {
            return self.span(Place::Dot(dot));
        }
        let board = self.puzzle.board();
        let faces = board.edges_at(dot).iter().flat_map(|&edge| board.faces_beside(edge));
        let face = self.naming_cell(faces, context);
        say!("corner-of-face", corner = self.corner(face, dot), face = self.face(face))
    }

    /// A corner of a cell that the message names too.
    pub(super) fn corner(&self, face: FaceId, dot: DotId) -> Text {
        let index = self.puzzle.board().corners(face).iter().position(|&corner| corner == dot);
        match index.filter(|_| self.is_square() && self.is_cell(face)) {
            Some(index) => say!("corner-of-square", corner = CORNERS[index]),
            None => say!("corner-at-dot", dot = self.span(Place::Dot(dot))),
        }
    }

    /// Some corners of a cell that the message names too.
    pub(super) fn corners(&self, face: FaceId, dots: &[DotId]) -> Text {
        let corners = self.puzzle.board().corners(face).iter().enumerate();
        let corners = corners.filter(|(_, dot)| dots.contains(dot));
        match dots {
            &[dot] => self.corner(face, dot),
            _ if self.is_square() && self.is_cell(face) => {
                let ways = corners.map(|(index, _)| say!("way-to-corner", corner = CORNERS[index]));
                say!("corners-of-square", corners = list(ways))
            }
            _ => {
                let dots = list(corners.map(|(_, &dot)| self.span(Place::Dot(dot))));
                say!("corners-at-dots", dots)
            }
        }
    }

    /// Some sides of a cell that the message names too.
    pub(super) fn sides(&self, face: FaceId, edges: &[EdgeId]) -> Text {
        let mut all: Vec<_> = self.puzzle.board().sides(face).iter().copied().enumerate().collect();
        let name = |&(index, side): &(usize, EdgeId)| match self.is_square() && self.is_cell(face) {
            true => say!("side-of-square", side = SIDES[index]),
            false => self.span(Place::Edge(side)),
        };
        let is_named = |(_, side): &(usize, EdgeId)| edges.contains(side);
        if !self.is_square() {
            // No run of sides is cut in two where the list starts.
            let start = all.iter().rposition(|side| !is_named(side)).unwrap_or(0);
            all.rotate_left(start);
        }
        let runs = all.split(|side| !is_named(side)).flat_map(|run| match run {
            [first, _, _, .., last] if !self.is_square() => {
                vec![say!("run-of-sides", first = name(first), last = name(last))]
            }
            _ => run.iter().map(name).collect(),
        });
        let sides = list(runs);
        let id = if self.is_square() { "sides-of-square" } else { "sides-of-polygon" };
        say!(id, count = edges.len(), sides)
    }

    pub(super) fn edge(&self, edge: EdgeId) -> Text {
        self.edges(&[edge], &[])
    }

    /// Edges, gathered by cell: "the top and left sides of r2c4 and the top side of r3c5".
    pub(super) fn edges(&self, edges: &[EdgeId], context: &[FaceId]) -> Text {
        if !self.is_square() {
            return list(edges.iter().map(|&edge| self.span(Place::Edge(edge))));
        }
        let mut cells: Vec<(FaceId, Vec<EdgeId>)> = Vec::new();
        for &edge in edges {
            let beside = self.puzzle.board().faces_beside(edge);
            let face = self.naming_cell(beside.into_iter(), context);
            match cells.iter_mut().find(|(known, _)| *known == face) {
                Some((_, sides)) => sides.push(edge),
                None => cells.push((face, vec![edge])),
            }
        }
        cells.sort_unstable();
        list(cells.iter().map(|(face, sides)| {
            say!("sides-of-face", sides = self.sides(*face, sides), face = self.face(*face))
        }))
    }

    /// A clause that gives edges their marks.
    pub(super) fn marks(&self, marks: &[(EdgeId, Mark)], context: &[FaceId]) -> Text {
        marks_clause(marks, |edges| self.edges(edges, context))
    }

    /// The same, where `face` has just been named.
    pub(super) fn marks_of(&self, face: FaceId, marks: &[(EdgeId, Mark)]) -> Text {
        let sides = self.puzzle.board().sides(face);
        marks_clause(marks, |edges| match edges.iter().all(|edge| sides.contains(edge)) {
            true => say!("its-sides", sides = self.sides(face, edges)),
            false => self.edges(edges, &[face]),
        })
    }

    /// Which ways some edges leave a dot, on a square board.
    pub(super) fn directions(
        &self,
        dot: DotId,
        edges: impl IntoIterator<Item = EdgeId>,
    ) -> Option<Text> {
        let board = self.puzzle.board();
        let grid = board.grid()?;
        Some(list(edges.into_iter().map(|edge| {
            let [first, second] = board.ends(edge);
            let is_level = grid.dot_place(first).0 == grid.dot_place(second).0;
            let ways = if is_level { ["left", "right"] } else { ["up", "down"] };
            say!("direction", direction = ways[usize::from(first == dot)])
        })))
    }
}

fn marks_clause(marks: &[(EdgeId, Mark)], name: impl Fn(&[EdgeId]) -> Text) -> Text {
    let clause = |(wanted, id)| {
        let edges: Vec<_> =
            marks.iter().filter(|mark| mark.1 == wanted).map(|mark| mark.0).collect();
        (!edges.is_empty()).then(|| say!(id, count = edges.len(), edges = name(&edges)))
    };
    let kinds = [(Mark::Line, "edges-are-lines"), (Mark::Cross, "edges-are-crosses")];
    clauses(kinds.into_iter().filter_map(clause))
}
