//! Drops the clues that a grader can do without, in time that grows little faster than their number.

use super::Grader;
use super::engine::Checkpoint;
use crate::check_stop;
use crate::{FaceId, Stop, Stopped};

/// A short list of candidates is kept untested if many edges depend on it, because each test would
/// deduce those edges again.
const FEW_CANDIDATES: usize = 32;
const MANY_EDGES: usize = 600;

/// Deduces from clues that are added and taken back in stack order, as a [`Grader`] does.
pub(crate) trait Deducer {
    type Checkpoint: Copy;

    fn add_clue(&mut self, face: FaceId, clue: u8);
    fn open_edges(&mut self) -> usize;
    fn is_open(&self, face: FaceId) -> bool;
    fn checkpoint(&mut self) -> Self::Checkpoint;
    fn roll_back(&mut self, checkpoint: Self::Checkpoint);
}

impl Deducer for Grader {
    type Checkpoint = Checkpoint;

    fn add_clue(&mut self, face: FaceId, clue: u8) {
        self.add_clue(face, clue);
    }

    fn open_edges(&mut self) -> usize {
        self.open_edges()
    }

    fn is_open(&self, face: FaceId) -> bool {
        self.is_open(face)
    }

    fn checkpoint(&mut self) -> Checkpoint {
        self.checkpoint()
    }

    fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.roll_back(checkpoint);
    }
}

pub(crate) struct Thinning<'a, Add> {
    /// Gives the grader a candidate's clues.
    pub add: Add,
    /// The edges that stay open with all the candidates.
    pub open_anyway: usize,
    /// Whether every candidate must be tested.
    pub is_thorough: bool,
    pub stop: Stop<'a>,
}

impl<Add> Thinning<'_, Add> {
    /// Drops in turn each candidate without which the grader decides as much, and lists the others.
    /// The grader must hold all other clues.
    ///
    /// Halving the list keeps what has been deduced from the rest, so a test redoes only what hangs
    /// on the few clues nearest to it in the list.
    pub fn run<T: Copy, D: Deducer>(
        &self,
        grader: &mut D,
        candidates: &[T],
        kept: &mut Vec<T>,
    ) -> Result<(), Stopped>
    where
        Add: Fn(&mut D, T),
    {
        if candidates.is_empty() || grader.open_edges() <= self.open_anyway {
            return Ok(());
        }
        let dependent_edges = grader.open_edges() - self.open_anyway;
        let is_costly = candidates.len() <= FEW_CANDIDATES && dependent_edges > MANY_EDGES;
        if candidates.len() == 1 || is_costly && !self.is_thorough {
            kept.extend(candidates);
            return Ok(());
        }
        check_stop(self.stop)?;
        let (first, second) = candidates.split_at(candidates.len() / 2);
        let (before, kept_before) = (grader.checkpoint(), kept.len());
        second.iter().for_each(|&candidate| (self.add)(grader, candidate));
        self.run(grader, first, kept)?;
        grader.roll_back(before);
        kept[kept_before..].iter().for_each(|&candidate| (self.add)(grader, candidate));
        self.run(grader, second, kept)
    }
}
