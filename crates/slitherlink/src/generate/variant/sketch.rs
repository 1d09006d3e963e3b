//! A loop, and the choices that turn it into the clues of a variant.

use super::Demands;
use crate::generate::craft::Design;
use crate::generate::liars;
use crate::generate::outline::Outline;
use crate::generate::random::Random;
use crate::{Clue, EdgeId, FaceId, Mark, Puzzle, Rule};

/// The percentages of the clues that start as animals, and of the edges that start as given.
const ANIMALS: i32 = 28;
const GIVEN: i32 = 11;

/// What a face holds, whatever the loop is.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Number,
    Animal,
    Liar,
}

#[derive(Clone)]
pub(super) struct Sketch<'a> {
    demands: &'a Demands,
    pub design: &'a Design<'a>,
    pub outline: Outline,
    pub is_given: Vec<bool>,
    is_shown: Vec<bool>,
    roles: Vec<Role>,
    /// For each face, which of the numbers that would do it takes.
    picks: Vec<usize>,
}

impl<'a> Sketch<'a> {
    /// It shows the clues of the pattern, or else of the design.
    pub fn new(
        demands: &'a Demands,
        design: &'a Design<'a>,
        outline: Outline,
        random: &mut Random,
    ) -> Self {
        let (board, draft) = (demands.blank.board(), demands.draft.clues());
        let has_pattern = !demands.may_extend || draft.iter().any(|&clue| clue != Clue::Blank);
        let is_shown = |face: FaceId| match has_pattern {
            true => draft[face.index()] != Clue::Blank,
            false => design.figure(face).is_some(),
        };
        let mut starts_as = |rule, percent| demands.rules.contains(rule) && random.chance(percent);
        let is_given = board.edges().map(|_| starts_as(Rule::GivenEdges, GIVEN)).collect();
        let role =
            |_| if starts_as(Rule::SheepWolves, ANIMALS) { Role::Animal } else { Role::Number };
        let mut sketch = Self {
            demands,
            design,
            outline,
            is_given,
            is_shown: board.faces().map(is_shown).collect(),
            roles: board.faces().map(role).collect(),
            picks: board.faces().map(|_| random.below(1 << 16)).collect(),
        };
        if demands.blank.has_groups() {
            let liars = liars::place(board, |face| demands.is_free(face), is_shown, random);
            for face in liars.expect("the demands have places for liars") {
                sketch.roles[face.index()] = Role::Liar;
                sketch.show(face, true);
            }
        }
        sketch
    }

    pub fn is_shown(&self, face: FaceId) -> bool {
        self.is_shown[face.index()]
    }

    /// Whether a face and its partners may gain or lose their clues.
    pub fn is_optional(&self, face: FaceId) -> bool {
        self.demands.may_extend
            && self.demands.draft.clue(face) == Clue::Blank
            && self.design.orbit(face).iter().all(|it| self.roles[it.index()] != Role::Liar)
    }

    /// Gives a face and its partners their clues, or takes them away.
    pub fn show(&mut self, face: FaceId, is_shown: bool) {
        self.design.orbit(face).iter().for_each(|face| self.is_shown[face.index()] = is_shown);
    }

    /// Chooses a face's number anew, if the rules leave a choice.
    pub fn pick_again(&mut self, face: FaceId, random: &mut Random) {
        self.picks[face.index()] = random.below(1 << 16);
    }

    /// Has a face say something else: it gets a number for its animal, or a given side.
    pub fn strengthen(&mut self, face: FaceId, random: &mut Random) {
        if self.roles[face.index()] == Role::Animal {
            self.roles[face.index()] = Role::Number;
        } else if self.demands.rules.contains(Rule::GivenEdges) {
            self.is_given[random.pick(self.demands.blank.board().sides(face)).index()] = true;
        }
    }

    pub fn given(&self) -> impl Iterator<Item = EdgeId> {
        self.demands.blank.board().edges().filter(|edge| self.is_given[edge.index()])
    }

    pub fn puzzle(&self) -> Puzzle {
        let Demands { rules, blank, draft, .. } = self.demands;
        let (board, is_line) = (blank.board(), |edge| self.outline.has_line(edge));
        let has_animals = rules.contains(Rule::SheepWolves);
        let inside = if has_animals { self.outline.to_loop(board).inside(board) } else { vec![] };
        let mut puzzle = blank.clone();
        for face in board.faces().filter(|&face| self.is_shown(face)) {
            let (right, pick) = (blank.right_numbers(face, is_line), self.picks[face.index()]);
            let clue = match self.roles[face.index()] {
                _ if draft.clue(face).constrains() => draft.clue(face),
                Role::Animal if inside[face.index()] => Clue::Sheep,
                Role::Animal => Clue::Wolf,
                Role::Number => one_of(right, pick),
                Role::Liar => {
                    let plausible = 0..board.sides(face).len() as u8;
                    one_of(plausible.filter(|&lie| right.clone().all(|it| it != lie)), pick)
                }
            };
            puzzle.put_clue(face, clue);
        }
        let givens = self.given().map(|edge| (edge, Mark::line_if(is_line(edge))));
        puzzle.set_givens(givens.collect()).expect("the edges are the board's");
        puzzle
    }
}

fn one_of(mut numbers: impl Iterator<Item = u8> + Clone, pick: usize) -> Clue {
    let place = pick % numbers.clone().count().max(1);
    numbers.nth(place).map_or(Clue::Blank, Clue::Count)
}
