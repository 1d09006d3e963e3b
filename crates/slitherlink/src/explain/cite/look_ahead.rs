//! Cites a look ahead, by making it again on a copy of what was known.

use super::{Citer, StepBuilder};
use crate::Mark;
use crate::deduce::trail::Trial;
use crate::explain::step::Detail;
use crate::explain::{Case, Place, Step, Technique};

impl StepBuilder<'_> {
    pub(super) fn look_ahead(&mut self, trial: Trial) {
        let mut state = self.state.clone();
        state.rewind(self.time);
        state.conflict = None;
        trial.follow(&mut state);
        let citer = Citer { state: &state, walks_paths: true, ..self.citer };
        let fault = citer.conflict().expect("the trial failed before");
        let mut gathered = citer.gather(fault.needs, |event| event >= self.time);
        gathered.outer.retain(|&event| event < self.time);
        self.step.premises =
            citer.premises(gathered.steps.iter().chain([&fault.step]), &gathered.outer);
        self.needs = gathered.outer;
        let clue = gathered.steps.iter().map(Step::focus).find(|it| matches!(it, Place::Face(_)));
        self.step.focus = clue.unwrap_or(self.step.focus);
        self.step.technique = match (&fault.step.detail, fault.step.focus) {
            (Detail::Loop(_), _) if clue.is_none() => Technique::ForcedLoop,
            (Detail::Loop(_), _) => Technique::ClueClosesLoop,
            (_, Place::Face(_)) => Technique::StarvedClue,
            _ => Technique::StrandedLine,
        };
        gathered.steps.push(fault.step);
        let supposed = vec![(trial.edge, trial.mark)];
        self.step.detail = Detail::RuledOut(Box::new(Case {
            supposed,
            assumed: Vec::new(),
            steps: gathered.steps,
        }));
    }

    /// Cites the crosses that leave the edges of just one loop.
    pub(super) fn only_loop(&mut self) {
        self.step.technique = Technique::LoopClosed;
        self.step.detail = Detail::OnlyLoop;
        self.marked(self.state.mesh.edge_order.iter().copied(), Mark::Cross, usize::MAX);
    }
}
