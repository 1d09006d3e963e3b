//! Folds runs of counting moves into single steps.

use std::collections::HashSet;

use super::{Rung, Step, Technique};

/// The most moves in one fold, so that its picture can still be taken in at once.
const LONGEST_RUN: usize = 24;

#[derive(Default)]
pub(super) struct Folder {
    steps: Vec<Step>,
    run: Vec<Step>,
}

/// Folds the routine moves in each case of a step.
pub(super) fn fold_cases(step: &mut Step) {
    for case in &mut step.cases {
        let mut folder = Folder::default();
        case.steps.drain(..).for_each(|step| folder.push(step));
        case.steps = folder.finish();
    }
}

impl Folder {
    pub fn push(&mut self, step: Step) {
        let is_routine = step.technique.rung() == Rung::Counting
            && step.technique != Technique::LoopClosed
            && step.technique.variants().is_empty();
        if is_routine && !step.is_contradiction() {
            if self.run.len() == LONGEST_RUN {
                self.end_run();
            }
            self.run.push(step);
        } else {
            self.end_run();
            self.steps.push(step);
        }
    }

    pub fn finish(mut self) -> Vec<Step> {
        self.end_run();
        self.steps
    }

    fn end_run(&mut self) {
        if self.run.len() < 2 {
            return self.steps.append(&mut self.run);
        }
        let mut fold = Step::new(Technique::Routine, self.run[0].focus);
        let mut known = HashSet::new();
        for step in &self.run {
            fold.premises.extend(step.premises.iter().filter(|&&fact| known.insert(fact)));
            fold.conclusions.extend(&step.conclusions);
            known.extend(step.conclusions.iter().copied());
        }
        fold.steps = std::mem::take(&mut self.run);
        self.steps.push(fold);
    }
}
