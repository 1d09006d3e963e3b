//! Small random changes to a loop that keep a theme, and favour the digits that say the most.

use super::{Style, Theme};
use crate::generate::attempt::Attempt;
use crate::generate::outline::Outline;
use crate::generate::random::Random;
use crate::window::widen;
use crate::{EdgeId, FaceId, Mark, Stopped};

/// A flip is half as likely for each so many units that it costs.
const HALVING_COST: usize = 4;
/// How often each face is tried in `relax`.
const SWEEPS: usize = 3;
/// A change that still breaks the theme after this many tries of a face is taken back.
const MOST_TRIES: usize = 60;
const MOST_FLIPS: usize = 4;
/// One change in so many starts by cutting the loop and joining it elsewhere.
const CHANGES_PER_RECONNECTION: usize = 6;
/// What it costs to get one line further from a digit or a mark.
const FAULT_COST: isize = 8;

/// True always if `cost` is not above 0, and else half as often for each `halving` of it.
pub(super) fn tolerates(random: &mut Random, cost: isize, halving: usize) -> bool {
    cost <= 0 || {
        let halvings = (cost.unsigned_abs() + random.below(halving)) / halving;
        random.one_in_power_of_two(halvings as u32)
    }
}

impl Theme {
    /// Changes the loop all over the board.
    pub(super) fn relax(&self, outline: &mut Outline, random: &mut Random) {
        let board = self.draft.board();
        let windows: Vec<_> = board.faces().map(|face| widen(board, vec![face], 1)).collect();
        for _ in 0..SWEEPS * windows.len() {
            let window = &windows[random.below(windows.len())];
            self.vary(outline, window, random);
        }
    }

    /// Flips a few faces of the window, and lists them. On the way, it may break the theme.
    pub(super) fn vary(
        &self,
        outline: &mut Outline,
        window: &[FaceId],
        random: &mut Random,
    ) -> Vec<FaceId> {
        let board = self.draft.board();
        let (mut flips, mut faults) = (Vec::new(), 0);
        if random.below(CHANGES_PER_RECONNECTION) == 0 {
            flips = reconnect(outline, self, window, random);
            // Each flip's faults are counted from the loop before it.
            flips.iter().for_each(|&face| outline.flip(board, face));
            for &face in &flips {
                faults += self.effect_of_flip(outline, face).1;
                outline.flip(board, face);
            }
        }
        let wanted = flips.len() + 1 + random.below(MOST_FLIPS);
        for _ in 0..MOST_TRIES {
            if faults == 0 && flips.len() >= wanted {
                break;
            }
            let face = random.pick(window);
            if !outline.can_flip(board, face) {
                continue;
            }
            let (cost, new_faults) = self.effect_of_flip(outline, face);
            if tolerates(random, cost + FAULT_COST * new_faults, HALVING_COST) {
                outline.flip(board, face);
                flips.push(face);
                faults += new_faults;
            }
        }
        if faults > 0 {
            flips.drain(..).for_each(|face| outline.flip(board, face));
        }
        flips
    }

    /// What a flip would cost, and how much further from the digits and marks it would take the loop.
    fn effect_of_flip(&self, outline: &Outline, face: FaceId) -> (isize, isize) {
        let board = self.draft.board();
        let (mut cost, mut faults, mut growth) = (0, 0, 0);
        let mut recount = |face, change: isize| {
            let before = isize::from(outline.clue(face));
            if let Some(digit) = self.draft.clue(face).count().map(isize::from) {
                faults += (before + change - digit).abs() - (before - digit).abs();
            } else if self.is_place(face) {
                let sides = board.sides(face).len() as isize;
                cost += digit_cost(before + change, sides) - digit_cost(before, sides);
            }
        };
        let (sides, mut broken_marks, mut length_cost) = (board.sides(face), 0, 0);
        for (place, &side) in sides.iter().enumerate() {
            let change = |side| if outline.has_line(side) { -1 } else { 1 };
            let other = board.beyond(side, face);
            // Two faces may share several sides, and are counted at the first.
            let is_shared = |&&side: &&EdgeId| board.beyond(side, face) == other;
            if self.is_place(other) && !sides[..place].iter().any(|side| is_shared(&side)) {
                recount(other, sides.iter().filter(is_shared).map(|&side| change(side)).sum());
            }
            growth += change(side);
            broken_marks += match self.marks.mark(side) {
                Some(Mark::Line) => -change(side),
                Some(Mark::Cross) => change(side),
                None => 0,
            };
            let is_beside_place = self.is_place(face) || self.is_place(other);
            let Style { beside_a_place, elsewhere } = self.style;
            length_cost += change(side) * if is_beside_place { beside_a_place } else { elsewhere };
        }
        recount(face, growth);
        (cost + length_cost, faults + broken_marks)
    }
}

/// The highest digit and 0 decide the most, and those in the middle the least.
fn digit_cost(digit: isize, sides: isize) -> isize {
    match digit {
        0 => 0,
        _ if digit >= sides - 1 => 2,
        1 => 5,
        _ => 8,
    }
}

/// Cuts the loop in two at one face and joins it again at another, which no series of small flips
/// does quickly. Lists the two faces, or none.
fn reconnect(
    outline: &mut Outline,
    theme: &Theme,
    window: &[FaceId],
    random: &mut Random,
) -> Vec<FaceId> {
    let board = theme.draft.board();
    let is_bridge = |outline: &Outline, face| {
        let touched = board.corners(face).iter().filter(|&&dot| outline.degree(dot) > 0);
        outline.clue(face) >= 2 && touched.count() == usize::from(outline.clue(face)) + 2
    };
    let bridges: Vec<_> = window.iter().copied().filter(|&face| is_bridge(outline, face)).collect();
    for _ in 0..bridges.len() {
        let faces = [random.pick(&bridges), random.pick(&bridges)];
        faces.iter().for_each(|&face| outline.flip(board, face));
        let mut corners = faces.iter().flat_map(|&face| board.corners(face));
        if faces[0] != faces[1]
            && corners.all(|&dot| outline.degree(dot) <= 2)
            && outline.is_one_loop(board)
        {
            return faces.to_vec();
        }
        faces.iter().for_each(|&face| outline.flip(board, face));
    }
    Vec::new()
}

impl Attempt<'_> {
    /// Changes the loop near a face, by flips or else by the solver, and lists each change of an
    /// edge.
    pub fn vary_near(
        &mut self,
        theme: &Theme,
        outline: &mut Outline,
        face: FaceId,
    ) -> Result<Vec<EdgeId>, Stopped> {
        let board = theme.draft.board();
        let flips = theme.vary(outline, &widen(board, vec![face], 2), &mut self.random);
        if flips.is_empty() {
            return self.reroute(theme, outline, face);
        }
        Ok(flips.iter().flat_map(|&face| board.sides(face)).copied().collect())
    }
}
