//! Gives each dot and clue a cell of the state for as long as it is on the frontier.

use std::collections::BTreeSet;

use super::network::Network;
use super::tallies::{MOST_CELLS, Tallies};

/// A dot or a clue, as one strand sees it.
#[derive(Clone, Copy)]
pub(super) struct Touch {
    pub cell: u8,
    /// How many of its strands are still to come, or 255 if that is more.
    pub left: u8,
    /// For a clue's first strand, the lines that it needs.
    pub first_need: Option<u8>,
}

/// The sweep of one strand.
pub(super) struct Move {
    pub dots: [Touch; 2],
    pub clues: [Option<Touch>; 2],
    pub is_path: bool,
    /// Whether nothing beyond the frontier needs a line, so that the loop may end here.
    pub may_close: bool,
}

pub(super) struct Plan {
    pub moves: Vec<Move>,
    /// How many cells a state has.
    pub cells: usize,
    /// A variant's constraints.
    pub tallies: Option<Tallies>,
}

impl Plan {
    /// `None` if the frontier needs too many cells.
    pub fn new(network: &Network, order: &[u32]) -> Option<Self> {
        // Dots and clues are numbered together, the clues last.
        let dot_count = network.at_dot.len();
        let dots = (0..dot_count).map(|dot| network.at_dot[dot].len());
        let clues = (0..network.needs.len()).map(|face| network.round_clue[face].len());
        let mut left: Vec<_> = dots.chain(clues).collect();
        let mut cell_of = vec![None; left.len()];
        let mut unused: BTreeSet<u8> = (0..MOST_CELLS as u8).collect();
        let mut demands = network.needs.iter().filter(|&&need| need > 0).count()
            + network.strands.iter().filter(|strand| strand.is_path).count();
        let mut plan = Self { moves: Vec::with_capacity(order.len()), cells: 0, tallies: None };
        for strand in order.iter().map(|&id| network.strand(id)) {
            let mut touch = |item: usize| {
                let need = item.checked_sub(dot_count).map(|face| network.needs[face]);
                let first_need = need.filter(|_| cell_of[item].is_none());
                demands -= usize::from(first_need.is_some_and(|need| need > 0));
                let cell = cell_of[item].or_else(|| unused.pop_first())?;
                cell_of[item] = Some(cell);
                left[item] -= 1;
                Some(Touch { cell, left: left[item].min(255) as u8, first_need })
            };
            let [from, to] = strand.ends();
            let dots = [touch(from)?, touch(to)?];
            let mut clues = [None; 2];
            for (clue, face) in clues.iter_mut().zip(strand.clues()) {
                *clue = Some(touch(dot_count + face)?);
            }
            for touch in dots.iter().chain(clues.iter().flatten()) {
                plan.cells = plan.cells.max(usize::from(touch.cell) + 1);
                unused.extend((touch.left == 0).then_some(touch.cell));
            }
            demands -= usize::from(strand.is_path);
            plan.moves.push(Move { dots, clues, is_path: strand.is_path, may_close: demands == 0 });
        }
        Some(plan)
    }
}
