//! Names for places, and small pieces of grammar.

use super::Words;
use crate::explain::{Fact, Place, Step};
use crate::{DotId, EdgeId, FaceId, Mark};

const SIDES: [&str; 4] = ["top", "right", "bottom", "left"];
const CORNERS: [&str; 4] = ["top-left", "top-right", "bottom-right", "bottom-left"];

impl Words<'_> {
    /// A place, by the clue in it if it has one: "the 3 at r2c4", "the top side of r2c4".
    pub fn place(&self, place: Place) -> String {
        match place {
            Place::Face(face) => self.clue(face),
            Place::Dot(dot) => self.dot(dot, &[]),
            Place::Edge(edge) => self.edge(edge, &[]),
        }
    }

    fn is_square(&self) -> bool {
        self.puzzle.board().grid().is_some()
    }

    pub(super) fn is_cell(&self, face: FaceId) -> bool {
        face < self.puzzle.board().outside()
    }

    pub(super) fn face(&self, face: FaceId) -> String {
        let board = self.puzzle.board();
        match board.grid() {
            _ if face == board.outside() => "the area round the board".into(),
            _ if !self.is_cell(face) => {
                format!("the hole at {}", self.edge(board.sides(face)[0], &[]))
            }
            Some(grid) => {
                let (row, col) = grid.cell(face);
                format!("r{}c{}", row + 1, col + 1)
            }
            None => format!("f{}", face.index()),
        }
    }

    pub(super) fn clue(&self, face: FaceId) -> String {
        match self.puzzle.clue(face).count() {
            Some(clue) => format!("the {clue} at {}", self.face(face)),
            None => self.face(face),
        }
    }

    /// Two clues: "the 3s at r2c4 and r3c5".
    pub(super) fn pair(&self, faces: [FaceId; 2]) -> String {
        list(&self.clues(&faces))
    }

    /// Clues, gathered by number: "the 0s at r1c1 and r2c4", "the 3 at r1c2".
    pub(super) fn clues(&self, faces: &[FaceId]) -> Vec<String> {
        let mut clues: Vec<_> =
            faces.iter().map(|&face| (self.puzzle.clue(face).count().unwrap_or(0), face)).collect();
        clues.sort_unstable();
        let name = |alike: &[(u8, FaceId)]| {
            let places: Vec<_> = alike.iter().map(|&(_, face)| self.face(face)).collect();
            format!(
                "the {}{} at {}",
                alike[0].0,
                if alike.len() == 1 { "" } else { "s" },
                list(&places)
            )
        };
        clues.chunk_by(|a, b| a.0 == b.0).map(name).collect()
    }

    /// The colours that a step relies on, and where they are read from if they are not at hand.
    pub(super) fn known_colours(&self, step: &Step) -> String {
        let colours = self.colours(&step.premises);
        let is_tie = |fact: &Fact| !matches!(fact, Fact::Edge(..));
        let ties: Vec<_> = step.route.iter().copied().filter(is_tie).collect();
        match ties.len() {
            _ if step.route.iter().all(|fact| step.premises.contains(fact)) => colours,
            0 => format!("by the lines and crosses so far, {colours}"),
            1 | 2 => {
                let shown: Vec<_> =
                    step.premises.iter().copied().filter(|fact| !ties.contains(fact)).collect();
                let shown =
                    Some(self.colours(&shown)).filter(|shown| !shown.is_empty()).unwrap_or(colours);
                format!("as {}, the marks show that {shown}", self.colours(&ties))
            }
            _ => format!("the marks and the colours found so far show that {colours}"),
        }
    }

    /// The cell to name something by: one that the step is about, or else one with a clue.
    fn namesake(&self, faces: impl Iterator<Item = FaceId>, context: &[FaceId]) -> FaceId {
        let rank = |&face: &FaceId| {
            let place = context.iter().position(|&known| known == face).unwrap_or(usize::MAX);
            (place, self.puzzle.clue(face).count().is_none(), std::cmp::Reverse(face))
        };
        faces.filter(|&face| self.is_cell(face)).min_by_key(rank).expect("every edge has a cell")
    }

    pub(super) fn dot(&self, dot: DotId, context: &[FaceId]) -> String {
        if !self.is_square() {
            return format!("d{}", dot.index());
        }
        let board = self.puzzle.board();
        let face = self.namesake(
            board.edges_at(dot).iter().flat_map(|&edge| board.faces_beside(edge)),
            context,
        );
        format!("the {} of {}", self.corner(face, dot), self.face(face))
    }

    /// A corner of a cell, to follow "the" or "its".
    pub(super) fn corner(&self, face: FaceId, dot: DotId) -> String {
        let place = self.puzzle.board().corners(face).iter().position(|&corner| corner == dot);
        match place.filter(|_| self.is_square() && self.is_cell(face)) {
            Some(place) => format!("{} corner", CORNERS[place]),
            None => format!("corner d{}", dot.index()),
        }
    }

    fn between(&self, edge: EdgeId) -> String {
        let [a, b] = self.puzzle.board().ends(edge);
        format!("d{}-d{}", a.index(), b.index())
    }

    fn side_names(&self, face: FaceId, edges: &[EdgeId]) -> String {
        let sides = self
            .puzzle
            .board()
            .sides(face)
            .iter()
            .enumerate()
            .filter(|(_, side)| edges.contains(side));
        let is_named = self.is_square() && self.is_cell(face);
        list(
            &sides
                .map(
                    |(place, &side)| {
                        if is_named { SIDES[place].into() } else { self.between(side) }
                    },
                )
                .collect::<Vec<String>>(),
        )
    }

    /// Some sides of a cell, to follow "the" or "its".
    pub(super) fn sides(&self, face: FaceId, edges: &[EdgeId]) -> String {
        let (names, noun) =
            (self.side_names(face, edges), if edges.len() == 1 { "side" } else { "sides" });
        if self.is_square() { format!("{names} {noun}") } else { format!("{noun} {names}") }
    }

    pub(super) fn edge(&self, edge: EdgeId, context: &[FaceId]) -> String {
        self.edges(&[edge], context)
    }

    /// Edges, gathered by cell: "the top and left sides of r2c4 and the top side of r3c5".
    pub(super) fn edges(&self, edges: &[EdgeId], context: &[FaceId]) -> String {
        if !self.is_square() {
            return list(&edges.iter().map(|&edge| self.between(edge)).collect::<Vec<_>>());
        }
        let mut cells: Vec<(FaceId, Vec<EdgeId>)> = Vec::new();
        for &edge in edges {
            let face = self.namesake(self.puzzle.board().faces_beside(edge).into_iter(), context);
            match cells.iter_mut().find(|(known, _)| *known == face) {
                Some((_, sides)) => sides.push(edge),
                None => cells.push((face, vec![edge])),
            }
        }
        cells.sort_unstable();
        let name = |(face, sides): &(FaceId, Vec<EdgeId>)| {
            format!("the {} of {}", self.sides(*face, sides), self.face(*face))
        };
        list(&cells.iter().map(name).collect::<Vec<_>>())
    }

    /// A clause that gives edges their marks.
    pub(super) fn marks(&self, marks: &[(EdgeId, Mark)], context: &[FaceId]) -> String {
        clause(marks, |edges| self.edges(edges, context))
    }

    /// The same, where `face` has just been named.
    pub(super) fn marks_of(&self, face: FaceId, marks: &[(EdgeId, Mark)]) -> String {
        let sides = self.puzzle.board().sides(face);
        clause(marks, |edges| match edges.iter().all(|edge| sides.contains(edge)) {
            true => format!("its {}", self.sides(face, edges)),
            false => self.edges(edges, &[face]),
        })
    }

    /// Which way an edge leaves a dot, on a square board.
    pub(super) fn direction(&self, dot: DotId, edge: EdgeId) -> Option<&'static str> {
        let board = self.puzzle.board();
        let [first, second] =
            board.ends(edge).map(|dot| board.grid().map(|grid| grid.dot_place(dot)));
        let ways = if first?.0 == second?.0 { ["left", "right"] } else { ["up", "down"] };
        Some(ways[usize::from(board.ends(edge)[0] == dot)])
    }

    pub(super) fn straight_through(&self, step: &Step, edge: EdgeId) -> String {
        let board = self.puzzle.board();
        match board.grid().map(|grid| board.ends(edge).map(|dot| grid.dot_place(dot))) {
            Some([(row, col), (other, _)]) if row == other => format!("down column {}", col + 1),
            Some([(row, _), _]) => format!("along row {}", row + 1),
            None => {
                let known =
                    [Mark::Line, Mark::Cross].into_iter().flat_map(|mark| super::cited(step, mark));
                let crossed: Vec<_> = known.filter(|&other| other != edge).chain([edge]).collect();
                format!("across {}", self.edges(&crossed, &[]))
            }
        }
    }

    /// A clause for the colours among some facts. It is empty if they have none.
    pub(super) fn colours(&self, facts: &[Fact]) -> String {
        let (mut inside, mut outside, mut clauses) = (Vec::new(), Vec::new(), Vec::new());
        let pair =
            |a: FaceId, b: FaceId| format!("{} and {}", self.face(a.min(b)), self.face(a.max(b)));
        for &fact in facts {
            match fact {
                Fact::Inside(face) => inside.push(self.face(face)),
                Fact::Outside(face) => outside.push(self.face(face)),
                Fact::Alike(a, b) => {
                    clauses.push(format!("{} are on the same side of the loop", pair(a, b)))
                }
                Fact::Unlike(a, b) => {
                    clauses.push(format!("{} are on opposite sides of the loop", pair(a, b)))
                }
                _ => {}
            }
        }
        for (faces, colour) in [(inside, "inside"), (outside, "outside")] {
            let (verb, of) = (
                if faces.len() == 1 { "is" } else { "are" },
                if clauses.is_empty() { " the loop" } else { "" },
            );
            clauses.extend(
                (!faces.is_empty()).then(|| format!("{} {verb} {colour}{of}", list(&faces))),
            );
        }
        list(&clauses)
    }
}

fn clause(marks: &[(EdgeId, Mark)], name: impl Fn(&[EdgeId]) -> String) -> String {
    let clauses = [(Mark::Line, "lines"), (Mark::Cross, "crosses")].into_iter().filter_map(
        |(wanted, many)| {
            let edges: Vec<_> =
                marks.iter().filter(|mark| mark.1 == wanted).map(|mark| mark.0).collect();
            match edges.len() {
                0 => None,
                1 => Some(format!("{} is a {}", name(&edges), mark(wanted))),
                _ => Some(format!("{} are {many}", name(&edges))),
            }
        },
    );
    clauses.collect::<Vec<_>>().join(", and ")
}

pub(super) fn mark(mark: Mark) -> &'static str {
    if mark == Mark::Line { "line" } else { "cross" }
}

pub(super) fn list(items: &[impl AsRef<str>]) -> String {
    let items: Vec<_> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub(super) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), |&word| word.into())
}

pub(super) fn plural(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), if count == 1 { "" } else { "s" })
}

/// Starts a sentence, leaving a name such as `r2c4` as it is.
pub(super) fn capitalise(text: &str) -> String {
    let mut text = text.to_owned();
    if !text.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
        text[..1].make_ascii_uppercase();
    }
    text
}
