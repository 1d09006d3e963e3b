//! The frames of a step, laid over each other as one still picture.

use std::collections::{HashMap, HashSet};

use takegaki_slitherlink::explain::{ArcMark, Corner, Fact, Outline, Place, Step, Technique};
use takegaki_slitherlink::{Board, DotId, EdgeId, FaceId, Mark, Position, Puzzle};
use takegaki_words::WALK;

use crate::{Accent, Figure, Frame, FrameKind, frames};

/// Of a longer path, only the ends are picked out.
const LONGEST_PATH: usize = 20;
/// The labels for a number's true value. A larger one is left to the words.
const VALUES: [&str; 13] =
    ["=0", "=1", "=2", "=3", "=4", "=5", "=6", "=7", "=8", "=9", "=10", "=11", "=12"];

/// Of two accents on one thing, the later counts.
#[derive(Default)]
pub(super) struct Illustration {
    /// The marks to draw over the position from before the step.
    pub marks: Vec<(EdgeId, Mark)>,
    pub edges: Vec<(EdgeId, Accent)>,
    pub faces: Vec<(FaceId, Accent)>,
    pub dots: Vec<(DotId, Accent)>,
    pub labels: Vec<(FaceId, &'static str, Accent)>,
    pub arcs: Vec<(Corner, ArcMark, Accent)>,
    pub outlines: Vec<Outline>,
}

/// A step on its board: what it rests on in green and what it finds in orange. A supposition is
/// shown at its contradiction. `position` holds the marks from before the step.
pub fn step_figure<'a>(puzzle: &'a Puzzle, position: &Position, step: &Step) -> Figure<'a> {
    let mut illustration = Illustration::new(puzzle.board(), position, step);
    illustration.drop_lone_letters(|_| true);
    let mut position = position.clone();
    illustration.marks.iter().for_each(|&(edge, mark)| position.set(edge, Some(mark)));
    let mut figure = illustration.accent(Figure::new(puzzle).position(position), Some, Some, Some);
    for &(corner, arc, accent) in &illustration.arcs {
        figure = figure.arc(accent, corner.face, corner.dot, arc);
    }
    figure.outline(illustration.outlines)
}

impl Illustration {
    pub fn new(board: &Board, position: &Position, step: &Step) -> Self {
        let mut shown = Self::default();
        // One picture can follow only one case, and none within it.
        let (frames, deepest) = (frames(step, false), usize::from(step.cases().len() == 1));
        for frame in frames.iter().filter(|frame| frame.depth() <= deepest) {
            shown.add(board, position, frame);
        }
        if let Some(case) = step.ruled_out() {
            let forced = case.steps().iter().flat_map(Step::marks);
            shown.marks.extend(case.supposed().iter().copied().chain(forced));
        }
        match step.ruled_out().map_or(step.cases(), std::slice::from_ref) {
            [case] => {
                // All that is supposed or follows from it stands out, and nothing else.
                shown.marks.retain(|mark| step.marks().all(|own| own != *mark));
                shown.edges = shown.marks.iter().map(|&(edge, _)| (edge, Accent::Focus)).collect();
                shown.edges.extend(case.supposed().iter().map(|&(edge, _)| (edge, Accent::Error)));
                case.steps()
                    .last()
                    .into_iter()
                    .for_each(|last| shown.point_at(last.focus(), Accent::Error));
            }
            [] if step.is_contradiction() => shown.point_at(step.focus(), Accent::Error),
            [] => {}
            _ => shown.point_at(step.focus(), Accent::Support),
        }
        shown
    }

    fn add(&mut self, board: &Board, position: &Position, frame: &Frame) {
        let is_colouring = matches!(frame.kind(), FrameKind::Deduction)
            && matches!(frame.technique(), Technique::InsideOutside | Technique::RelativeColours);
        let crossed =
            frame.route().iter().filter(|fact| is_colouring && matches!(fact, Fact::Edge(..)));
        for &fact in frame.main_premises().iter().chain(crossed) {
            self.show(board, position, fact, Accent::Support);
        }
        frame.conclusions().for_each(|fact| self.show(board, position, fact, Accent::Focus));
        self.marks.extend(frame.marks());
        self.outlines.extend(frame.outline());
    }

    /// Drops each letter whose partners are all hidden, or covered by later labels.
    pub fn drop_lone_letters(&mut self, shows_label: impl Fn(FaceId) -> bool) {
        let shown: HashMap<_, _> = self.labels.iter().map(|label| (label.0, label.1)).collect();
        self.labels.retain(|&(face, label, _)| {
            let mut others = shown.iter().filter(|other| *other.0 != face && shows_label(*other.0));
            label.len() > 1 || others.any(|other| other.1.eq_ignore_ascii_case(label))
        });
    }

    fn point_at(&mut self, place: Place, accent: Accent) {
        match place {
            Place::Face(face) => self.faces.push((face, accent)),
            Place::Dot(dot) => self.dots.push((dot, accent)),
            Place::Edge(edge) => self.edges.push((edge, accent)),
        }
    }

    fn show(&mut self, board: &Board, position: &Position, fact: Fact, accent: Accent) {
        match fact {
            Fact::Clue(face, _) | Fact::Blank(face) => self.faces.push((face, accent)),
            Fact::Sides(face, sides) => {
                self.faces.push((face, accent));
                self.labels.extend(VALUES.get(usize::from(sides)).map(|&it| (face, it, accent)));
            }
            Fact::Liar(face) => {
                self.faces.push((face, accent));
                self.labels.push((face, "lie", accent));
            }
            Fact::Visited(dot) => self.dots.push((dot, accent)),
            Fact::Edge(edge, _) => self.edges.push((edge, accent)),
            Fact::Arc(corner, arc) => self.arcs.push((corner, arc, accent)),
            Fact::Inside(face) => self.labels.push((face, "in", accent)),
            Fact::Outside(face) => self.labels.push((face, "out", accent)),
            Fact::Alike(a, b) => self.relate([a, b], false, accent),
            Fact::Unlike(a, b) => self.relate([a, b], true, accent),
            Fact::Path(from, to) => {
                let path = short_path(board, position, from, to).unwrap_or_default();
                self.dots.extend(
                    [from, to].map(|dot| (dot, accent)).into_iter().filter(|_| path.is_empty()),
                );
                self.edges.extend(path.into_iter().map(|edge| (edge, accent)));
            }
            _ => {}
        }
    }

    /// Labels two faces with one letter: in the same case if they are alike, or else in both cases.
    fn relate(&mut self, faces: [FaceId; 2], differ: bool, accent: Accent) {
        const PAIRS: [[&str; 2]; 5] = [["A", "a"], ["B", "b"], ["D", "d"], ["E", "e"], ["G", "g"]];
        let is_colour = |label: &str| label != "lie" && !VALUES.contains(&label);
        let label = |face| {
            self.labels.iter().rev().find(|it| it.0 == face && is_colour(it.1)).map(|it| it.1)
        };
        let partner = |own| {
            let pair = PAIRS.iter().chain([&["in", "out"]]).find(|pair| pair.contains(&own))?;
            Some(pair[usize::from((pair[1] == own) != differ)])
        };
        let used: HashSet<_> = self.labels.iter().map(|label| label.1).collect();
        let fresh = PAIRS.iter().find(|pair| !used.contains(pair[0])).map(|pair| pair[0]);
        let labels = match faces.map(label) {
            [Some(_), Some(_)] => return,
            [None, Some(second)] => [partner(second), None],
            [Some(first), None] => [None, partner(first)],
            [None, None] => [fresh, fresh.and_then(partner)],
        };
        self.labels.extend(
            faces.into_iter().zip(labels).filter_map(|(face, label)| Some((face, label?, accent))),
        );
    }

    /// Puts the accents and labels on a figure, which may be of a part of the board.
    pub fn accent<'a>(
        &self,
        mut figure: Figure<'a>,
        edge: impl Fn(EdgeId) -> Option<EdgeId>,
        face: impl Fn(FaceId) -> Option<FaceId>,
        dot: impl Fn(DotId) -> Option<DotId>,
    ) -> Figure<'a> {
        for &(own, accent) in &self.edges {
            figure = figure.highlight_edges(accent, edge(own));
        }
        for &(own, accent) in &self.faces {
            figure = figure.highlight_faces(accent, face(own));
        }
        for &(own, accent) in &self.dots {
            figure = figure.highlight_dots(accent, dot(own));
        }
        for (own, label, accent) in
            self.labels.iter().filter_map(|label| Some((face(label.0)?, label.1, label.2)))
        {
            figure = figure.label(accent, own, translated(label));
        }
        figure
    }

    /// The dots of all that is picked out.
    pub fn extent<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = DotId> + 'a {
        let faces =
            self.faces.iter().map(|face| face.0).chain(self.labels.iter().map(|label| label.0));
        let corners =
            faces.filter(|&face| face != board.outside()).flat_map(|face| board.corners(face));
        let edges = self
            .edges
            .iter()
            .map(|edge| edge.0)
            .chain(self.arcs.iter().flat_map(|arc| arc.0.sides));
        corners
            .copied()
            .chain(edges.flat_map(|edge| board.ends(edge)))
            .chain(self.dots.iter().map(|dot| dot.0))
    }
}

/// Of the labels, only these are words.
fn translated(label: &str) -> &str {
    match label {
        "in" => WALK.plain("label-inside"),
        "out" => WALK.plain("label-outside"),
        "lie" => WALK.plain("label-liar"),
        _ => label,
    }
}

pub(crate) fn short_path(
    board: &Board,
    position: &Position,
    from: DotId,
    to: DotId,
) -> Option<Vec<EdgeId>> {
    let (mut path, mut dot) = (Vec::new(), from);
    while dot != to {
        let is_onward = |edge: &&EdgeId| {
            position.mark(**edge) == Some(Mark::Line) && path.last() != Some(*edge)
        };
        let edge =
            *board.edges_at(dot).iter().find(is_onward).filter(|_| path.len() < LONGEST_PATH)?;
        dot = board.ends(edge).into_iter().find(|&end| end != dot)?;
        path.push(edge);
    }
    Some(path)
}
