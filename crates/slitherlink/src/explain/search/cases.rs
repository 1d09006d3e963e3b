//! Rung 10: each way to finish one clue or dot, followed briefly.

use super::choice::{MOST_CHOICES, best_of, moves};
use super::{Guess, Search};
use crate::deduce::engine::Engine;
use crate::deduce::mesh::Hub;
use crate::deduce::state::{State, Tally};
use crate::deduce::trail::{Change, Time};
use crate::explain::cite::Cited;
use crate::explain::{Fact, Rung, Step, Technique};
use crate::{EdgeId, Mark, Stopped};

/// With more ways, or more edges to follow in each, a supposition is easier to read.
const MOST_WAYS: u32 = 3;
const MOST_EDGES: usize = 10;
const MOST_STEPS: usize = 7;
const TOP_RUNG: Rung = Rung::EarlyLoop;

impl Search<'_> {
    pub fn analyse_cases(&mut self, engine: &mut Engine) -> Result<bool, Stopped> {
        let arguments = self.case_analyses(engine)?;
        let Some(best) = best_of(engine, arguments) else { return Ok(false) };
        self.adopt(engine, best);
        Ok(true)
    }

    /// A few case analyses that decide something, near the latest marks.
    fn case_analyses(&mut self, engine: &mut Engine) -> Result<Vec<Cited>, Stopped> {
        self.wake_sites(&engine.state);
        let (mut hubs, mut arguments) = (Vec::new(), Vec::new());
        while hubs.len() < MOST_CHOICES
            && let Some(hub) = self.sites.pop()
        {
            let ways = ways(&engine.state, hub);
            if ways.is_empty() {
                continue;
            }
            self.check_stop()?;
            if let Some(argument) = self.argue_all(engine, hub, &ways) {
                hubs.push(hub);
                arguments.push(argument);
            }
        }
        hubs.into_iter().rev().for_each(|hub| self.sites.push(hub, true));
        Ok(arguments)
    }

    /// All that the ways agree on, except what would follow from the rest anyway.
    fn argue_all(&self, engine: &mut Engine, hub: Hub, ways: &[Vec<Guess>]) -> Option<Cited> {
        let shared = shared_marks(engine, ways);
        let is_short = |argument: &Cited| moves(&argument.step) <= MOST_STEPS;
        let (first, argument) = shared.iter().find_map(|&mark| {
            Some((mark, self.argue_cases(engine, hub, ways, &[mark]).filter(is_short)?))
        })?;
        let (mut marks, checkpoint) = (vec![first], engine.suppose(&[first]));
        for mark in shared {
            engine.settle(TOP_RUNG, engine.state.now() + 4 * MOST_EDGES);
            if engine.state.is_open(mark.0) && !engine.is_over() {
                engine.state.give([mark].into_iter());
                marks.push(mark);
            }
        }
        engine.rewind(checkpoint);
        if marks.len() == 1 { Some(argument) } else { self.argue_cases(engine, hub, ways, &marks) }
    }

    fn wake_sites(&mut self, state: &State) {
        let mesh = &state.mesh;
        for event in &state.trail[std::mem::replace(&mut self.sites.read, state.now())..] {
            match event.change {
                Change::Clue(face) => self.sites.push(face.into(), true),
                Change::Edge(edge, _) => {
                    for dot in mesh.edges[edge].dots {
                        for slot in mesh.spokes(dot) {
                            let hubs = [
                                mesh.darts[slot.corner].face.into(),
                                mesh.hub(mesh.far_end(slot.edge, dot)),
                            ];
                            let live = hubs.into_iter().filter(|&hub| state.tallies[hub].open > 0);
                            live.for_each(|hub| self.sites.push(hub, true));
                        }
                    }
                }
                _ => {}
            }
        }
    }

    fn argue_cases(
        &self,
        engine: &mut Engine,
        hub: Hub,
        ways: &[Vec<Guess>],
        marks: &[Guess],
    ) -> Option<Cited> {
        let mut step = Step::new(Technique::CaseAnalysis, engine.state.mesh.place(hub));
        let mut needs = Vec::new();
        for way in ways {
            let checkpoint = engine.suppose(way);
            while marks.iter().any(|mark| engine.state.is_open(mark.0))
                && !engine.is_over()
                && engine.infer(TOP_RUNG)
            {}
            let is_settled = engine.state.conflict.is_some()
                || marks.iter().all(|&(edge, mark)| engine.state.marks[edge] == Some(mark));
            let branch = is_settled.then(|| self.branch(&engine.state, checkpoint, way, marks));
            engine.rewind(checkpoint);
            let (case, older) = branch?;
            step.cases.push(case);
            needs.extend(older);
        }
        let state = &engine.state;
        let marked = state.mesh.ring(hub).iter().filter(|slot| !state.is_open(slot.edge));
        needs.extend(marked.map(|slot| state.marked[slot.edge] as Time));
        if let Some(face) = state.mesh.face_of(hub) {
            match state.valued(face) {
                Some(event) => needs.push(event),
                None => step.premises.extend(state.clues[face].map(|clue| Fact::Clue(face, clue))),
            }
        }
        step.conclusions.extend(marks.iter().map(|&(edge, mark)| Fact::Edge(edge, mark)));
        Some(self.argument(state, step, needs))
    }
}

/// The ways to finish a clue or a line's end, if they differ in just one edge each and are few.
fn ways(state: &State, hub: Hub) -> Vec<Vec<Guess>> {
    let Tally { lines, open } = state.tallies[hub];
    let wanted = match state.mesh.face_of(hub) {
        Some(face) => state.clues[face].map_or(0, |clue| u32::from(clue) - lines),
        None => lines % 2,
    };
    let (odd, usual) = match wanted {
        _ if !(2..=MOST_WAYS).contains(&open) => return Vec::new(),
        1 => (Mark::Line, Mark::Cross),
        _ if wanted + 1 == open => (Mark::Cross, Mark::Line),
        _ => return Vec::new(),
    };
    let edges =
        || state.mesh.ring(hub).iter().map(|slot| slot.edge).filter(|&edge| state.is_open(edge));
    let way = |chosen: EdgeId| {
        edges().map(|edge| (edge, if edge == chosen { odd } else { usual })).collect()
    };
    edges().map(way).collect()
}

/// The marks that soon follow from every way that does not fail, if at least two do not.
fn shared_marks(engine: &mut Engine, ways: &[Vec<Guess>]) -> Vec<Guess> {
    let (mut shared, mut survivors) = (Vec::new(), 0);
    for way in ways {
        let checkpoint = engine.suppose(way);
        engine.settle(TOP_RUNG, engine.state.now() + MOST_EDGES);
        let state = &engine.state;
        if state.conflict.is_none() {
            if survivors == 0 {
                shared.extend(
                    state.trail[checkpoint.time..].iter().filter_map(|event| event.change.mark()),
                );
            }
            shared.retain(|&(edge, mark)| state.marks[edge] == Some(mark));
            survivors += 1;
        }
        engine.rewind(checkpoint);
        if survivors > 0 && shared.is_empty() {
            break;
        }
    }
    if survivors >= 2 { shared } else { Vec::new() }
}
