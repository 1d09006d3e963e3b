//! A loop and the places of its clues, while both may still change.

use super::costs::Costs;
use super::layout::Layout;
use crate::deduce::Grader;
use crate::generate::neighbours::{Neighbours, Partners};
use crate::generate::outline::Outline;
use crate::generate::plan::Plan;
use crate::generate::random::Random;
use crate::{Clue, FaceId, Puzzle};

/// What it costs to have two 0s touch. One of them says next to nothing, and setters avoid it.
const TOUCHING_ZEROS: i32 = 64;

#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub plan: &'a Plan,
    pub neighbours: &'a Neighbours,
    pub partners: &'a Partners,
    costs: &'a Costs,
    pub outline: Outline,
    /// For each face with a clue, its figure.
    figures: Vec<Option<u32>>,
}

/// What a flip did.
pub(super) struct Flip {
    pub cost: i32,
    pub changes_clue: bool,
}

impl<'a> Draft<'a> {
    pub fn new(
        plan: &'a Plan,
        neighbours: &'a Neighbours,
        partners: &'a Partners,
        layout: &Layout,
        costs: &'a Costs,
        random: &mut Random,
    ) -> Self {
        let outline = plan.picture.clone().unwrap_or_else(|| Outline::grown(&plan.board, random));
        let figures = layout.places.iter().map(|place| place.map(|(figure, _)| figure)).collect();
        Self { plan, neighbours, partners, costs, outline, figures }
    }

    /// Tries to flip each face so many times, which samples a loop by its costs.
    pub fn sample_loop(&mut self, sweeps: usize, random: &mut Random) {
        let faces = self.plan.board.faces();
        for face in (0..sweeps).flat_map(|_| faces.clone()) {
            self.try_flip(face, 0, |_| true, random);
        }
    }

    #[inline]
    pub fn is_shown(&self, face: FaceId) -> bool {
        self.figures[face.index()].is_some()
    }

    pub fn shown(&self) -> impl Iterator<Item = FaceId> {
        self.plan.board.faces().filter(|&face| self.is_shown(face))
    }

    /// The share of the faces that hold clues, in percent.
    pub fn density(&self) -> i32 {
        (100 * self.shown().count() / self.figures.len()) as i32
    }

    pub fn clues_beside(&self, face: FaceId) -> usize {
        self.neighbours.beside[face.index()].iter().filter(|&&near| self.is_shown(near)).count()
    }

    /// How much a clue here would blur the figures: least alone, or at the end of one.
    pub fn crowding(&self, face: FaceId) -> usize {
        let around =
            self.neighbours.around[face.index()].iter().filter(|&&near| self.is_shown(near));
        match (self.clues_beside(face), around.count()) {
            (0, corners) => corners.min(1),
            (sides, all) => sides + all - 1,
        }
    }

    /// Gives a face and its partners their clues, as a figure of their own, or takes them away.
    pub fn show(&mut self, face: FaceId, is_shown: bool) {
        let figure = is_shown.then_some((self.figures.len() + face.index()) as u32);
        self.partners.of(face).iter().for_each(|face| self.figures[face.index()] = figure);
    }

    /// The faces of each figure and its images. Those that the design did not have come first.
    pub fn figures(&self) -> Vec<Vec<FaceId>> {
        let mut faces: Vec<_> = self.shown().collect();
        faces.sort_by_key(|face| std::cmp::Reverse(self.figures[face.index()]));
        let figures = faces.chunk_by(|a, b| self.figures[a.index()] == self.figures[b.index()]);
        figures.map(<[_]>::to_vec).collect()
    }

    pub fn is_added_clue(&self, face: FaceId) -> bool {
        self.figures[face.index()] >= Some(self.figures.len() as u32)
    }

    pub fn give_clues(&self, grader: &mut Grader, faces: impl IntoIterator<Item = FaceId>) {
        faces.into_iter().for_each(|face| grader.add_clue(face, self.outline.clue(face)));
    }

    pub fn puzzle(&self, blank: &Puzzle) -> Puzzle {
        let mut puzzle = blank.clone();
        self.shown().for_each(|face| puzzle.put_clue(face, Clue::Count(self.outline.clue(face))));
        puzzle
    }

    /// Flips a face if that leaves a loop and changes only the clues that `may_change`: nearly
    /// always if it costs no more than `slack`, and else now and then.
    #[inline]
    pub fn try_flip(
        &mut self,
        face: FaceId,
        slack: i32,
        may_change: impl Fn(FaceId) -> bool,
        random: &mut Random,
    ) -> Option<Flip> {
        let board = &*self.plan.board;
        if !self.outline.can_flip(board, face) || self.plan.picture.is_some() {
            return None;
        }
        let mut cost = self.costs.line * self.outline.growth_by_flip(board, face);
        let (mut changes_clue, mut changes_zero) = (false, false);
        for (near, number) in self.outline.clues_after_flip(board, face) {
            let (is_shown, before) = (self.is_shown(near), self.outline.clue(near));
            if is_shown && number != before {
                if !may_change(near) {
                    return None;
                }
                changes_clue = true;
                changes_zero |= number == 0 || before == 0;
            }
            cost += self.costs.cost(board, near, number, is_shown)
                - self.costs.cost(board, near, before, is_shown);
        }
        if self.neighbours.is_on_border(face) {
            let sides = board.sides(face).iter();
            let outer = sides.filter(|&&side| board.beyond(side, face) >= board.outside());
            let gained = outer.map(|&side| if self.outline.has_line(side) { -1 } else { 1 });
            cost += self.costs.border * gained.sum::<i32>();
        }
        let allowed = slack + random.surprise() - 1;
        if !changes_zero && cost.max(0) > allowed {
            return None;
        }
        cost -= if changes_zero { self.cost_of_zeros_beside(face) } else { 0 };
        self.outline.flip(board, face);
        cost += if changes_zero { self.cost_of_zeros_beside(face) } else { 0 };
        if cost.max(0) > allowed {
            self.outline.flip(board, face);
            return None;
        }
        Some(Flip { cost, changes_clue })
    }

    fn cost_of_zeros_beside(&self, face: FaceId) -> i32 {
        let beside =
            self.neighbours.beside[face.index()].iter().filter(|&&near| self.shows_zero(near));
        let around = beside.flat_map(|zero| &self.neighbours.around[zero.index()]);
        TOUCHING_ZEROS * around.filter(|&&near| self.shows_zero(near)).count() as i32
    }

    fn shows_zero(&self, face: FaceId) -> bool {
        self.outline.clue(face) == 0 && self.is_shown(face)
    }
}
