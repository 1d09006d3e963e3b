//! One solve, from a position to as far as reasoning goes, and its steps.

use super::cite::{Cited, Citer};
use super::search::Search;
use super::{Rung, Step};
use crate::deduce::engine::Engine;
use crate::deduce::queue::Queue;
use crate::deduce::rules::{PatternSet, match_patterns};
use crate::deduce::trail::{Reason, Time};
use crate::forced::forced_marks;
use crate::{EdgeId, Mark, Position, Puzzle, Solver, Stopped, Verdict};

/// The number of inferences between calls of `stop`.
const STOP_EVERY: u32 = 512;
/// A supposition about a liar that is this short comes before one about an edge.
const FEW_MOVES: usize = 10;

#[derive(Clone, Copy)]
pub(super) struct Options<'a> {
    /// Whether the only-one-solution rules may be used.
    pub uniqueness: bool,
    pub budget_percent: u64,
    pub stop: &'a dyn Fn() -> bool,
}

pub(super) struct Session<'a> {
    puzzle: &'a Puzzle,
    verdict: &'a Verdict,
    stop: &'a dyn Fn() -> bool,
    pub engine: Engine,
    pub search: Search<'a>,
    /// The queue of the only-one-solution rules, if they may be used.
    uniqueness: Option<Queue>,
    inferences: u32,
}

impl<'a> Session<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        verdict: &'a Verdict,
        Options { uniqueness, budget_percent, stop }: Options<'a>,
    ) -> Self {
        let mut engine = Engine::blank(puzzle);
        engine.uses_shortcuts = true;
        engine.add_clues(puzzle);
        let mesh = &engine.state.mesh;
        let is_allowed = uniqueness && matches!(verdict, Verdict::Unique(_));
        let uniqueness = is_allowed.then(|| Queue::new(mesh.hub_count()));
        let mut search = Search::new(mesh, budget_percent, stop);
        if let Verdict::Unique(only) = verdict {
            search.solution = Some(only.clone());
        }
        Self { puzzle, verdict, stop, search, engine, uniqueness, inferences: 0 }
    }

    /// Does without the patterns that are shortcuts for counting, for when the easiest step is
    /// wanted.
    pub fn avoid_shortcuts(&mut self) {
        self.engine.uses_shortcuts = false;
    }

    /// Draws marks that some solution has. The work starts near the last.
    pub fn start_from(&mut self, marks: impl Iterator<Item = (EdgeId, Mark)>) {
        self.engine.state.give(marks);
    }

    pub fn run(&mut self) -> Result<(), Stopped> {
        while self.infer()? {}
        Ok(())
    }

    /// Infers until a step would need the solver. Returns the number of edges still open.
    pub fn run_without_solver(&mut self) -> Result<usize, Stopped> {
        while self.argue()? {}
        Ok(self.engine.state.open_edges)
    }

    /// Infers all that the techniques up to a rung can, without any search.
    pub fn run_up_to(&mut self, rung: Rung) {
        self.engine.settle(rung, usize::MAX);
    }

    /// Infers until an edge is decided, if one can be.
    pub fn run_to_next_mark(&mut self) -> Result<(), Stopped> {
        let open = self.engine.state.open_edges;
        while self.engine.state.open_edges == open && self.infer()? {}
        Ok(())
    }

    fn infer(&mut self) -> Result<bool, Stopped> {
        if self.argue()? {
            return Ok(true);
        }
        let is_stuck = !self.engine.is_over() && self.search.has_targets(&self.engine.state);
        if is_stuck {
            self.search.prove(&mut self.engine, self.puzzle)?;
        }
        Ok(is_stuck)
    }

    /// Makes one inference that a person could follow, if one is found.
    pub fn argue(&mut self) -> Result<bool, Stopped> {
        if self.inferences.is_multiple_of(STOP_EVERY) {
            self.search.check_stop()?;
        }
        self.inferences += 1;
        if self.engine.is_over() {
            return Ok(false);
        }
        let engine = &mut self.engine;
        if engine.infer(Rung::Connectivity)
            || self.uniqueness.as_mut().is_some_and(|queue| {
                match_patterns(&mut engine.state, queue, PatternSet::Uniqueness)
            })
            || self.search.analyse_cases(engine)?
            || self.search.suppose_liar(engine, FEW_MOVES)?
            || self.search.suppose_briefly(engine)?
            || self.search.suppose_liar(engine, usize::MAX)?
        {
            return Ok(true);
        }
        if let (Verdict::Multiple(..), None) = (self.verdict, &self.search.decidable) {
            self.find_forced_edges()?;
        }
        Ok(self.search.has_targets(&self.engine.state)
            && self.search.suppose_at_length(&mut self.engine)?)
    }

    /// Finds the edges that are the same in every solution. No search could end on the others.
    fn find_forced_edges(&mut self) -> Result<(), Stopped> {
        let state = &self.engine.state;
        let position: Position =
            state.trail.iter().filter_map(|event| event.change.mark()).collect();
        let mut solver = Solver::new();
        let known = solver.find_loop(self.puzzle, &position, self.stop)?;
        let known = known.expect("the marks follow from those of a solution");
        let forced = forced_marks(&mut solver, self.puzzle, &position, [&known; 2], self.stop)?;
        let edges = state.mesh.edge_order.iter().copied();
        self.search.decidable = Some(edges.filter(|&edge| forced.mark(edge).is_some()).collect());
        self.search.solution = Some(known);
        Ok(())
    }

    /// Gives each step that decides edges, with the arcs and colours that it is the first to need.
    /// After a contradiction, gives only the steps that lead to it.
    pub fn for_each_step(&self, mut give: impl FnMut(Step)) {
        let state = &self.engine.state;
        let citer = Citer { state, arguments: &self.search.arguments, walks_paths: false };
        let thorough = Citer { walks_paths: true, ..citer };
        let conflict = thorough.conflict();
        let mut is_wanted = vec![conflict.is_none(); state.now()];
        if let Some(conflict) = &conflict {
            let needed = thorough.gather(conflict.needs.clone(), |_| true).inner;
            needed.into_iter().for_each(|event| is_wanted[event] = true);
        }
        let mut is_reported: Vec<_> = state
            .trail
            .iter()
            .map(|event| event.change.mark().is_some() || matches!(event.reason, Reason::Given))
            .collect();
        let mut events = Vec::new();
        for inference in state.trail.chunk_by(|a, b| a.start == b.start) {
            let (first, start) = (inference[0], inference[0].start as Time);
            if first.change.mark().is_some() && !matches!(first.reason, Reason::Given) {
                events.clear();
                events.extend((start..start + inference.len()).filter(|&event| is_wanted[event]));
                if !events.is_empty() {
                    give(with_prerequisites(citer, citer.events(&events), &mut is_reported));
                }
            }
        }
        if let Some(conflict) = conflict {
            give(with_prerequisites(citer, conflict, &mut is_reported));
        }
    }
}

pub(super) fn with_prerequisites(
    citer: Citer,
    Cited { step, needs }: Cited,
    is_reported: &mut [bool],
) -> Step {
    if needs.iter().all(|&event| is_reported[event]) {
        return step;
    }
    let mut gathered = citer.gather(needs, |event| !is_reported[event]);
    gathered.inner.into_iter().for_each(|event| is_reported[event] = true);
    let premises = citer.premises(gathered.steps.iter().chain([&step]), &gathered.outer);
    if !step.cases.is_empty() {
        return Step { premises, steps: gathered.steps, ..step };
    }
    let (focus, conclusions) = (step.focus, step.conclusions.clone());
    gathered.steps.push(step);
    let hardest =
        gathered.steps.iter().map(Step::technique).max_by_key(|technique| technique.rung());
    let chain = Step::new(hardest.expect("it has its last step"), focus);
    Step { premises, conclusions, steps: gathered.steps, ..chain }
}
