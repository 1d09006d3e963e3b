//! Reasoning that keeps to the clues round one place.

use std::cmp::Reverse;

use super::{Progress, shading};
use crate::deduce::engine::Engine;
use crate::deduce::mesh::Per;
use crate::deduce::trail::{Reason, Time};
use crate::explain::cite::{Cited, Citer};
use crate::explain::session::with_prerequisites;
use crate::explain::{Fact, Level, Place, Rung, Step};
use crate::{EdgeId, FaceId, Puzzle, Stop, Stopped, check_stop};

/// How many faces from the last move a hint is looked for, before the whole board is.
const NEARBY: [u32; 2] = [2, 6];

pub(super) struct Area<'a> {
    puzzle: &'a Puzzle,
    /// Marks and notes, all of them right.
    progress: &'a Progress,
    stop: Stop<'a>,
    blank: Engine,
    /// The steps from the place to each face, where faces that share a dot are a step apart.
    distances: Per<FaceId, u32>,
    /// The faces, nearest first.
    faces: Vec<FaceId>,
    centre: Place,
}

impl<'a> Area<'a> {
    pub fn round(
        puzzle: &'a Puzzle,
        progress: &'a Progress,
        centre: Place,
        stop: Stop<'a>,
    ) -> Self {
        let blank = Engine::blank(puzzle);
        let mesh = &blank.state.mesh;
        let at_dot = |dot| mesh.spokes(dot).iter().map(|slot| mesh.darts[slot.corner].face);
        let mut next: Vec<_> = match centre {
            Place::Face(face) => vec![face],
            Place::Dot(dot) => at_dot(dot).collect(),
            Place::Edge(edge) => mesh.edges[edge].faces.into(),
        };
        let (mut distances, mut faces) = (Per::new(mesh.face_count(), u32::MAX), Vec::new());
        for distance in 0.. {
            let start = faces.len();
            for face in next.drain(..).filter(|&face| face < mesh.outside) {
                if distances[face] == u32::MAX {
                    distances[face] = distance;
                    faces.push(face);
                }
            }
            if start == faces.len() {
                break;
            }
            let corners = faces[start..].iter().flat_map(|&face| mesh.sides(face));
            next.extend(corners.flat_map(|slot| at_dot(mesh.darts[slot.corner].dot)));
        }
        Self { puzzle, progress, stop, blank, distances, faces, centre }
    }

    /// The distance of the farthest face.
    pub fn radius(&self) -> u32 {
        self.faces.last().map_or(0, |&face| self.distances[face])
    }

    pub fn distance(&self, face: FaceId) -> u32 {
        self.distances[face]
    }

    fn distance_of_edge(&self, edge: EdgeId) -> u32 {
        let [a, b] = self.blank.state.mesh.edges[edge].faces;
        self.distances[a].min(self.distances[b])
    }

    /// An engine with all the marks and notes, and some of the clues. It starts with the nearest.
    pub fn engine(&self, has_clue: impl Fn(FaceId) -> bool) -> Engine {
        let mut engine = self.blank.clone();
        let state = &mut engine.state;
        self.progress.notes.iter().for_each(|note| note.give(state));
        let mut marks: Vec<_> = self.progress.position.marks().collect();
        marks.sort_by_key(|&(edge, _)| {
            (Reverse(self.distance_of_edge(edge)), Place::Edge(edge) == self.centre)
        });
        let mut marks = marks.into_iter().peekable();
        for &face in self.faces.iter().rev() {
            let is_farther = |&(edge, _): &_| self.distance_of_edge(edge) > self.distances[face];
            state.give(std::iter::from_fn(|| marks.next_if(is_farther)));
            if has_clue(face) || !self.puzzle.clue(face).constrains() {
                state.show(face, self.puzzle.clue(face));
            }
        }
        state.give(marks);
        engine
    }

    /// Makes one inference with the rungs up to `top`, if there is one.
    pub fn infer(&self, engine: &mut Engine, top: Rung) -> Result<bool, Stopped> {
        check_stop(self.stop)?;
        Ok(!engine.is_over() && engine.infer(top))
    }

    /// The easiest step near the place, of a level that the rest of the puzzle needs anyway.
    pub fn next_step(&self) -> Result<Option<Step>, Stopped> {
        let top = self.hardest_rung_needed()?;
        let shaded = shading::read_off(self.puzzle.board(), self.progress);
        let mut shaded = shaded.min_by_key(|&(edge, _)| self.distance_of_edge(edge));
        for radius in NEARBY {
            let shaded = shaded.take_if(|(edge, _)| self.distance_of_edge(*edge) <= radius);
            let step = shading::easier(self.step_within(radius, top)?, shaded.map(|it| it.1));
            if step.is_some() {
                return Ok(step);
            }
        }
        Ok(None)
    }

    fn step_within(&self, radius: u32, top: Rung) -> Result<Option<Step>, Stopped> {
        let mut engine = self.engine(|face| self.distances[face] <= radius + 1);
        let mut start = engine.state.now();
        while self.infer(&mut engine, top)? {
            let events: Vec<_> = (start..engine.state.now()).collect();
            start = engine.state.now();
            let mut marks = events.iter().filter_map(|&it| engine.state.trail[it].change.mark());
            if !marks.any(|(edge, _)| self.distance_of_edge(edge) <= radius) {
                continue;
            }
            // Lines far away may have led here, by steps that the player has yet to take.
            let step = step_from_given(&engine, &[], &events);
            let mut before = step.steps.iter().rev().skip(1).flat_map(|it| &it.conclusions);
            if !before.any(|fact| matches!(fact, Fact::Edge(..))) {
                return Ok(Some(step));
            }
        }
        Ok(None)
    }

    /// The top rung of the lowest level that finishes the puzzle, short of suppositions.
    fn hardest_rung_needed(&self) -> Result<Rung, Stopped> {
        let mut engine = self.engine(|_| true);
        for top in [Level::Easy, Level::Medium].map(Level::top_rung) {
            while self.infer(&mut engine, top)? {}
            if engine.is_over() {
                return Ok(top);
            }
        }
        Ok(Rung::Connectivity)
    }
}

/// The step that concludes these events of one inference, with all that leads to it from what was
/// given.
pub(super) fn step_from_given(engine: &Engine, arguments: &[Cited], events: &[Time]) -> Step {
    let state = &engine.state;
    let citer = Citer { state, arguments, walks_paths: true };
    let mut is_given: Vec<_> =
        state.trail.iter().map(|event| matches!(event.reason, Reason::Given)).collect();
    with_prerequisites(citer, citer.events(events), &mut is_given)
}
