//! Makes a puzzle as a setter does: first a design, and then a loop that suits it.

mod costs;
mod design;
mod draft;
mod layout;
mod mend;
mod motif;
mod patch;
mod steer;
mod style;

pub(super) use design::Design;

use super::attempt::Attempt;
use super::neighbours::Neighbours;
use super::plan::Plan;
use super::{Generated, Look};
use crate::Stopped;
use crate::deduce::{Level, Rung};
use costs::Costs;
use draft::Draft;
use layout::Layout;
use mend::{Goal, Mender};
use steer::opening_miss;
use style::Style;

/// The search makes this many moves, divided by the number of faces, within limits.
const WORK: usize = 600_000;
const MOVES: (usize, usize) = (300, 12_000);
/// Without a score or an opening, the scattered search can take over, so it comes sooner.
const MOVES_WITH_FALLBACK: usize = 1_200;
/// A new design counts as so many moves.
const MOVES_PER_DESIGN: usize = 20;
/// Mending one that must keep its opening counts as so many.
const MOVES_PER_OPENING: usize = 250;
/// A design is given up after so many moves in vain: towards a level, and towards other wishes.
const PATIENCE: (usize, usize) = (30, 160);
/// A symmetry is dropped after so many designs, in case it is what stands in the way.
const DESIGNS_PER_SYMMETRY: usize = 4;
/// Ease brings more clues, more 0s and a longer way in. Each level has its own mean.
const EASE: [i32; 4] = [2, 0, -2, -2];
const MOST_EASE: i32 = 8;
/// With no ease, the easy techniques leave about this percentage of the edges open.
const OPEN_AFTER_WAY_IN: i32 = 45;
/// With no ease, this percentage of the figures go if they are spare.
const THINNED: i32 = 60;

/// A layout is sparse up to this density, in percent.
const SPARSE: i32 = 40;

/// How much work a design is worth. A small board has little to save, and a huge one takes too long.
#[derive(Clone, Copy)]
struct Effort {
    /// Layouts to choose from.
    sketches: usize,
    /// Sweeps that sample a loop by its costs.
    sweeps: usize,
    /// Shapes that each patch tries.
    tries: usize,
    /// Passes in vain before the layout gains a clue.
    patience: usize,
    /// The clues that it may gain, as a percentage of the faces.
    spare_percent: usize,
    /// The percentage of sparse designs that are dropped if they do not stay sparse.
    redrawn_percent: i32,
}

impl Effort {
    const LITTLE: Self = Self {
        sketches: 1,
        sweeps: 4,
        tries: 3,
        patience: 1,
        spare_percent: 60,
        redrawn_percent: 0,
    };
    const SOME: Self = Self {
        sketches: 2,
        sweeps: 8,
        tries: 4,
        patience: 1,
        spare_percent: 30,
        redrawn_percent: 0,
    };
    const MUCH: Self = Self {
        sketches: 3,
        sweeps: 10,
        tries: 7,
        patience: 3,
        spare_percent: 16,
        redrawn_percent: 35,
    };

    fn of(plan: &Plan) -> Self {
        match plan.board.face_count() {
            ..70 => Self::LITTLE,
            70..200 if plan.level.is_some_and(|level| level != Level::Medium) => Self::SOME,
            70..200 => Self::MUCH,
            200..2500 => Self { redrawn_percent: 0, ..Self::MUCH },
            _ => Self::SOME,
        }
    }
}

impl Attempt<'_> {
    /// A puzzle as asked, unless none is found.
    pub fn craft(&mut self, neighbours: &Neighbours) -> Result<Option<Generated>, Stopped> {
        let (plan, faces, effort) = (self.plan, neighbours.face_count(), Effort::of(self.plan));
        let mut moves = (WORK / faces).clamp(MOVES.0, MOVES.1);
        if plan.opening.is_none() && plan.score.is_none() {
            moves = moves.min(MOVES_WITH_FALLBACK);
        }
        let mut ease = plan.level.map_or(0, |level| EASE[level as usize]) + self.random.within(4);
        let mut partners = neighbours.pick_symmetry(&mut self.random);
        for design in 1.. {
            let Some(left) = moves.checked_sub(MOVES_PER_DESIGN) else { break };
            moves = left;
            let random = &mut self.random;
            if design % DESIGNS_PER_SYMMETRY == 0 {
                partners = neighbours.pick_symmetry(random);
            }
            let style = match plan.look {
                Look::Crafted => Style::random(faces, partners.is_symmetric(), ease, random),
                Look::Scatter => Style::loose(ease),
            };
            let layout = match plan.has_fixed_clues {
                true => Layout::full(neighbours),
                false => Layout::best_of(effort.sketches, &style, neighbours, partners, random),
            };
            let costs = Costs::random(&layout, style.is_loose(), ease, random);
            let mut draft = Draft::new(plan, neighbours, partners, &layout, &costs, random);
            draft.sample_loop(effort.sweeps * if costs.has_bias { 3 } else { 1 }, random);
            if let Some(opening) = plan.opening
                && !self.find_opening(&mut draft, opening, &mut moves)?
            {
                continue;
            }
            moves = moves.saturating_sub(plan.opening.map_or(0, |_| MOVES_PER_OPENING));
            if !self.make_solvable(&mut draft, style.is_loose(), ease)? {
                continue;
            }
            // Mending tends to leave sparse designs as full as the rest, so some are drawn again.
            let is_blurred = layout.density() < SPARSE && draft.density() > SPARSE;
            if is_blurred && !plan.has_wishes() && self.random.chance(effort.redrawn_percent) {
                continue;
            }
            let patience = if plan.has_wishes() { PATIENCE.1 } else { PATIENCE.0 };
            let found = self.steer(&mut draft, patience, &mut moves)?;
            if found.miss == 0 {
                let (puzzle, level) = (draft.puzzle(&self.solvers.blank), found.level);
                let solution = draft.outline.to_loop(&plan.board);
                return Ok(Some(Generated { puzzle, solution, level }));
            }
            if found.is_too_easy || plan.score.is_some() {
                ease = (ease + if found.is_too_easy { -4 } else { 4 }).clamp(-MOST_EASE, MOST_EASE);
            }
        }
        Ok(None)
    }

    /// Mends a draft until it can be solved, and drops figures that are then spare.
    fn make_solvable(
        &mut self,
        draft: &mut Draft,
        is_loose: bool,
        ease: i32,
    ) -> Result<bool, Stopped> {
        let (plan, blank, effort) = (self.plan, &self.solvers.blank.clone(), Effort::of(self.plan));
        let keeps = &|draft: &Draft| {
            plan.opening.is_none_or(|opening| opening_miss(&draft.puzzle(blank), opening) == 0)
        };
        let (faces, has_picture) = (plan.board.face_count(), plan.picture.is_some());
        let goal = Goal {
            open_edges: 0,
            may_suppose: plan.may_suppose,
            spare_clues: match is_loose || has_picture || plan.opening.is_some() {
                _ if plan.has_fixed_clues => 0,
                true => faces,
                false => 1 + faces * effort.spare_percent / 100,
            },
            tries: effort.tries,
            patience: match is_loose {
                _ if has_picture => 0,
                _ if plan.has_fixed_clues => Effort::MUCH.patience,
                true => 1,
                false => effort.patience,
            },
        };
        let (random, stop, easy) = (&mut self.random, self.stop, Level::Easy.top_rung());
        if plan.opening.is_none() && !has_picture && (plan.working_rung > easy || ease > 5) {
            // The way in: easier techniques go a good part of the way before others are needed.
            let rung = if plan.working_rung > easy { easy } else { Rung::Counting };
            let open_edges =
                plan.board.edge_count() * (OPEN_AFTER_WAY_IN - 5 * ease) as usize / 100;
            let goal = Goal { open_edges, may_suppose: false, spare_clues: 0, patience: 1, ..goal };
            Mender { draft, grader: self.solvers.grader(rung), random, keeps, stop }.run(goal)?;
        }
        let grader = self.solvers.grader(plan.working_rung);
        let is_solved = Mender { draft, grader, random, keeps, stop }.run(goal)?;
        if is_solved && !plan.has_fixed_clues && plan.opening.is_none() {
            let mut figures = draft.figures();
            figures.retain(|it| draft.is_added_clue(it[0]) || random.chance(THINNED - 8 * ease));
            let grader = self.solvers.grader(plan.working_rung);
            Mender { draft, grader, random, keeps, stop }.thin(figures)?;
        }
        Ok(is_solved)
    }
}
