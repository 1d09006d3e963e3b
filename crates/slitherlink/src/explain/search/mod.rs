//! Rungs 10 to 12: arguments that try something out and then take it back.

mod budget;
mod cases;
mod choice;
mod liars;
mod nested;
mod proof;
mod supposition;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::cite::{Cited, Citer};
use super::fold::fold_cases;
use super::{Case, Fact, Place, Rung, Step, Technique};
use crate::check_stop;
use crate::deduce::engine::{Checkpoint, Engine};
use crate::deduce::mesh::{Mesh, Per};
use crate::deduce::queue::Queue;
use crate::deduce::state::State;
use crate::deduce::trail::{Change, Reason, Time};
use crate::{EdgeId, Loop, Mark, Stopped};
use budget::Budget;

/// An edge, and the mark to suppose for it.
type Guess = (EdgeId, Mark);

/// How far a guess is followed.
#[derive(Clone, Copy)]
struct Reach {
    top_rung: Rung,
    events: usize,
}

impl Reach {
    const BRIEF: Self = Self { top_rung: Rung::LAST_LOCAL, events: 60 };
    const LOCAL: Self = Self { top_rung: Rung::LAST_LOCAL, events: usize::MAX / 2 };
    const FULL: Self = Self { top_rung: Rung::Connectivity, ..Self::LOCAL };
}

pub(super) struct Search<'a> {
    /// The steps that `Reason::Argued` refers to.
    pub arguments: Vec<Cited>,
    /// If set, the only edges worth arguing about at length.
    pub decidable: Option<Vec<EdgeId>>,
    /// If set, a solution that has every mark so far. No guess that it agrees with can fail.
    pub solution: Option<Loop>,
    budget: Budget,
    stop: &'a dyn Fn() -> bool,
    /// Clues and dots whose cases may have changed.
    sites: Queue,
    /// How much of the trail the suppositions have been tried near.
    tried: Time,
    /// Guesses known to fail, the shortest argument first and then the latest.
    failing: BinaryHeap<(Reverse<u32>, u32, EdgeId, bool)>,
    found: u32,
    /// For each edge and mark, the last sweep in which it followed from a guess that led nowhere.
    survived: Per<EdgeId, [u32; 2]>,
    /// For each edge, the last listing that held it.
    listed: Per<EdgeId, u32>,
    /// Numbers the sweeps and the listings.
    round: u32,
}

impl<'a> Search<'a> {
    pub fn new(mesh: &Mesh, budget_percent: u64, stop: &'a dyn Fn() -> bool) -> Self {
        Self {
            arguments: Vec::new(),
            decidable: None,
            solution: None,
            budget: Budget::new(mesh.edge_count(), budget_percent),
            stop,
            sites: Queue::new(mesh.hub_count()),
            tried: 0,
            failing: BinaryHeap::new(),
            found: 0,
            survived: Per::new(mesh.edge_count(), [0; 2]),
            listed: Per::new(mesh.edge_count(), 0),
            round: 0,
        }
    }

    pub fn check_stop(&self) -> Result<(), Stopped> {
        check_stop(self.stop)
    }

    /// Whether any edge is still worth a long search.
    pub fn has_targets(&self, state: &State) -> bool {
        !self.targets(state).is_empty()
    }

    fn is_right(&self, (edge, mark): Guess) -> bool {
        self.solution.as_ref().is_some_and(|known| known.contains(edge) == (mark == Mark::Line))
    }

    fn citer<'s>(&'s self, state: &'s State) -> Citer<'s> {
        Citer { state, arguments: &self.arguments, walks_paths: true }
    }

    /// The branch that is open since `checkpoint`, trimmed to what its conflict needs or, if it has
    /// none, to what `goals` need. With it come the older events that it rests on.
    fn branch(
        &self,
        state: &State,
        checkpoint: Checkpoint,
        supposed: &[Guess],
        goals: &[Guess],
    ) -> (Case, Vec<Time>) {
        let citer = self.citer(state);
        let (last, goals) = match citer.conflict() {
            Some(Cited { step, needs }) => (Some(step), needs),
            None => (None, goals.iter().map(|&(edge, _)| state.marked[edge] as Time).collect()),
        };
        let mut gathered = citer.gather(goals, |event| event >= checkpoint.time);
        gathered.steps.extend(last);
        gathered.outer.retain(|&event| event < checkpoint.time);
        (
            Case { supposed: supposed.to_vec(), assumed: Vec::new(), steps: gathered.steps },
            gathered.outer,
        )
    }

    /// The step that these branches make. `premises` are those needed to list the branches.
    fn argument(&self, state: &State, mut step: Step, mut needs: Vec<Time>) -> Cited {
        needs.sort_unstable();
        needs.dedup();
        let within = std::iter::once(&step).chain(step.cases.iter().flat_map(|case| &case.steps));
        step.premises = self.citer(state).premises(within, &needs);
        Cited { step, needs }
    }

    /// The argument against a guess whose branch, open since `checkpoint`, has met a conflict.
    pub fn refutation(&self, state: &State, checkpoint: Checkpoint, (edge, mark): Guess) -> Cited {
        let (case, needs) = self.branch(state, checkpoint, &[(edge, mark)], &[]);
        let is_nested = case.steps.iter().any(|step| !step.cases.is_empty());
        let technique =
            if is_nested { Technique::NestedSupposition } else { Technique::Supposition };
        let mut step = Step::new(technique, Place::Edge(edge));
        step.conclusions.push(Fact::Edge(edge, opposite(mark)));
        step.cases.push(case);
        self.argument(state, step, needs)
    }

    /// Draws what an argument concludes.
    fn adopt(&mut self, engine: &mut Engine, mut argument: Cited) {
        fold_cases(&mut argument.step);
        engine.state.because(Reason::Argued(self.arguments.len() as u32));
        argument.step.conclusions.iter().for_each(|fact| fact.record(&mut engine.state));
        self.arguments.push(argument);
    }

    /// The open sides of the faces that touch an edge marked since `time`, latest first.
    fn open_near(&mut self, state: &State, time: Time) -> Vec<EdgeId> {
        let mesh = &state.mesh;
        self.round += 1;
        let mut edges = Vec::new();
        for event in state.trail[time..].iter().rev() {
            let Change::Edge(edge, _) = event.change else { continue };
            let corners = mesh.edges[edge].dots.into_iter().flat_map(|dot| mesh.spokes(dot));
            let faces = corners.map(|slot| mesh.darts[slot.corner].face);
            let faces =
                faces.filter(|&face| face != mesh.outside && state.tallies[face.into()].open > 0);
            for side in faces.flat_map(|face| mesh.sides(face)).map(|slot| slot.edge) {
                if state.is_open(side)
                    && std::mem::replace(&mut self.listed[side], self.round) != self.round
                {
                    edges.push(side);
                }
            }
        }
        edges
    }

    /// The edges that a long search should try.
    fn targets(&self, state: &State) -> Vec<EdgeId> {
        let edges =
            self.decidable.as_ref().filter(|_| state.depth == 0).unwrap_or(&state.mesh.edge_order);
        edges.iter().copied().filter(|&edge| state.is_open(edge)).collect()
    }
}

impl Fact {
    /// Puts what an argument supposes or concludes on the trail.
    fn record(self, state: &mut State) {
        match self {
            Self::Edge(edge, mark) => state.set(edge, mark),
            Self::Sides(face, sides) => state.set_value(face, sides),
            Self::Liar(face) => state.set_liar(face),
            _ => unreachable!("no argument is about {self:?}"),
        }
    }
}

fn opposite(mark: Mark) -> Mark {
    if mark == Mark::Line { Mark::Cross } else { Mark::Line }
}

/// How much soon follows from a guess.
fn consequences(engine: &mut Engine, guess: Guess) -> usize {
    let checkpoint = engine.suppose(&[guess]);
    engine.settle(Rung::LAST_LOCAL, checkpoint.time + 4 * Reach::BRIEF.events);
    let events = engine.state.now() - checkpoint.time;
    engine.rewind(checkpoint);
    events
}

fn guesses(edges: &[EdgeId]) -> impl Iterator<Item = Guess> {
    edges.iter().flat_map(|&edge| [(edge, Mark::Line), (edge, Mark::Cross)])
}
