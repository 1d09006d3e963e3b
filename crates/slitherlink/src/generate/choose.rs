//! Chooses which of a loop's clues to show. Clues come and go an orbit at a time.

use super::outline::Outline;
use super::random::Random;
use crate::deduce::{Grader, Thinning};
use crate::lists::Lists;
use crate::{FaceId, Stopped};
use crate::{Stop, check_stop};

/// For each pass over the board, the edges that a clue must decide to be taken in it.
const GAINS: [usize; 6] = [3, 2, 1, 1, 0, 0];
/// The percentage of the orbits that are taken at the start whatever they decide. Clues that help
/// only together are what makes a puzzle need thought.
const UNCONDITIONAL_PERCENT: usize = 45;

pub(super) struct Chooser<'a> {
    pub grader: &'a mut Grader,
    pub outline: &'a Outline,
    pub orbits: &'a Lists<FaceId>,
    /// Whether `thin` must test every candidate.
    pub is_thorough: bool,
    pub stop: Stop<'a>,
}

impl Chooser<'_> {
    /// Solves the puzzle once, adding a clue only where the grader is stuck. Returns the orbits in
    /// the order of their coming. The grader must have no clues, and be able to solve with all.
    pub fn add_until_solved(
        &mut self,
        avoids_zeros: bool,
        random: &mut Random,
    ) -> Result<Vec<usize>, Stopped> {
        let mut waiting: Vec<_> = (0..self.orbits.len()).collect();
        random.shuffle(&mut waiting);
        let (mut added, mut passed_over) = (Vec::new(), Vec::new());
        let unconditional = waiting.len() * UNCONDITIONAL_PERCENT / 100;
        for (pass, gain) in GAINS.into_iter().enumerate() {
            let takes_zeros = !avoids_zeros || pass + 1 == GAINS.len();
            for (place, orbit) in std::mem::take(&mut waiting).into_iter().enumerate() {
                if place % 256 == 0 || self.grader.looks_at_whole_board() {
                    check_stop(self.stop)?;
                }
                let gain = if pass == 0 && place < unconditional { 0 } else { gain };
                if !self.is_open(orbit) {
                    passed_over.push(orbit);
                } else if (takes_zeros || !self.outline.has_zero(&self.orbits[orbit]))
                    && self.add_if_it_gains(orbit, gain)
                {
                    added.push(orbit);
                } else {
                    waiting.push(orbit);
                }
            }
        }
        // A clue whose sides are decided can still complete a pattern, or rule out a small loop.
        for orbit in passed_over {
            if self.grader.is_solved() {
                break;
            }
            self.add(&[orbit]);
            added.push(orbit);
        }
        Ok(added)
    }

    fn add_if_it_gains(&mut self, orbit: usize, gain: usize) -> bool {
        let (before, open) = (self.grader.checkpoint(), self.grader.open_edges());
        self.add(&[orbit]);
        let gains = open - self.grader.open_edges() >= gain * self.orbits[orbit].len();
        if !gains {
            self.grader.roll_back(before);
        }
        gains
    }

    /// Those of the candidates that the puzzle cannot be solved without. The grader must hold all
    /// other clues, and be able to solve with the candidates.
    pub fn thin(&mut self, candidates: &[usize]) -> Result<Vec<usize>, Stopped> {
        let Self { outline, orbits, is_thorough, stop, .. } = *self;
        let add = |grader: &mut Grader, orbit| add_clues(grader, outline, &orbits[orbit]);
        let mut kept = Vec::new();
        Thinning { add, open_anyway: 0, is_thorough, stop }.run(
            self.grader,
            candidates,
            &mut kept,
        )?;
        Ok(kept)
    }

    pub fn add(&mut self, orbits: &[usize]) {
        orbits.iter().for_each(|&orbit| add_clues(self.grader, self.outline, &self.orbits[orbit]));
    }

    fn is_open(&self, orbit: usize) -> bool {
        self.orbits[orbit].iter().any(|&face| self.grader.is_open(face))
    }
}

fn add_clues(grader: &mut Grader, outline: &Outline, faces: &[FaceId]) {
    faces.iter().for_each(|&face| grader.add_clue(face, outline.clue(face)));
}
