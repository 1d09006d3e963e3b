//! How hard a puzzle is, from the steps that explain it.

use super::{Level, Step, Technique};

/// The difficulty of a puzzle with one solution. It is the same however the puzzle is rotated,
/// mirrored or numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    /// For each technique, the steps that use it, other than within a supposition or a case.
    uses: Vec<u32>,
    effort: u64,
    /// The number of edges of the board.
    edges: u64,
}

impl Grade {
    pub(super) fn new(edges: usize) -> Self {
        Self { uses: vec![0; Technique::ALL.len()], effort: 0, edges: edges as u64 }
    }

    /// The grade of the steps that solve a puzzle.
    pub(super) fn of(steps: &[Step]) -> Self {
        let argued = steps.iter().take_while(|step| step.technique != Technique::Search).count();
        let mut grade = Self::new(steps.iter().flat_map(Step::marks).count());
        steps[..argued].iter().for_each(|step| grade.add(step));
        grade.leave_to_search(steps[argued..].iter().flat_map(Step::marks).count());
        grade
    }

    /// Ends a grade where a search is first needed, with this many edges open, if there are any.
    pub(super) fn leave_to_search(&mut self, open_edges: usize) {
        self.uses[Technique::Search as usize] = u32::from(open_edges > 0);
        self.effort += open_edges as u64 * u64::from(weight(Technique::Search));
    }

    pub(super) fn add(&mut self, step: &Step) {
        step.steps.iter().for_each(|step| self.add(step));
        if !step.is_chain() {
            self.uses[step.technique as usize] += 1;
            let cases = step.cases.iter().flat_map(|case| &case.steps).map(effort).sum::<u32>();
            // Counting takes time but no thought, unless it must be done in the head.
            self.effort += u64::from(weight(step.technique) - 1 + cases);
        }
    }

    /// The least level whose techniques solve the puzzle.
    pub fn level(&self) -> Level {
        self.hardest().level()
    }

    /// The hardest technique that is needed.
    pub fn hardest(&self) -> Technique {
        self.techniques().last().map_or(Technique::Routine, |(technique, _)| technique)
    }

    /// A finer measure, to two decimal places: from 1 to 2 for an easy puzzle, 2 to 3 for a medium
    /// one, 3 to 4 for a hard one and 4 to 5 for an expert one. It rises with the number and the
    /// weight of the steps beyond counting, and makes some allowance for the size of the board.
    pub fn score(&self) -> f64 {
        /// The effort that lies half-way through each level, on a board of so many edges. It is
        /// about that of a hand-set 10x10 puzzle.
        const MIDDLE: [u64; 4] = [14, 27, 42, 100];
        const EDGES: u64 = 220;
        // The power of three quarters lets each size use most of the range, while larger puzzles
        // still tend to score higher.
        let scale = |edges: u64| (edges * (edges << 8).isqrt()).isqrt();
        let level = self.level() as usize;
        let (effort, middle) = (self.effort * scale(EDGES), MIDDLE[level] * scale(self.edges));
        let hundredths = match effort < middle {
            true => 50 * effort * effort / (middle * middle),
            false => 100 - (50 * middle).div_ceil(effort),
        };
        (100 * (level as u64 + 1) + hundredths) as f64 / 100.0
    }

    /// The techniques that the explanation uses, easiest first, each with its number of steps.
    /// Those used only within a supposition or a case are left out, and so is all that follows
    /// the first [search](Technique::Search).
    pub fn techniques(&self) -> impl Iterator<Item = (Technique, u32)> {
        Technique::ALL.iter().copied().zip(self.uses.iter().copied()).filter(|&(_, uses)| uses > 0)
    }
}

/// How much there is to follow in a step and all within it.
pub(super) fn effort(step: &Step) -> u32 {
    let mut sum = 0;
    step.walk(&mut |step| sum += if step.is_chain() { 0 } else { weight(step.technique) });
    sum
}

fn weight(technique: Technique) -> u32 {
    const BY_RUNG: [u32; 12] = [1, 2, 2, 3, 3, 5, 6, 12, 8, 12, 15, 200];
    BY_RUNG[usize::from(technique.rung().number()) - 1]
}
