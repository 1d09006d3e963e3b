//! Finds a description for a board that has Loopy's own coordinates, so that it can be written.
//!
//! A board does not keep the description that it came from, and many give the same board. One is
//! found by growing addresses a level at a time, and keeping those that agree most with the board.

use std::cmp::Reverse;

use super::Aperiodic;
use super::target::{Agreement, Description, Target};

/// How many addresses each pass keeps at each level. The first nearly always succeeds.
const BEAMS: [usize; 3] = [20, 150, 1000];
/// A pass ends after this many levels that cover no more of the board.
const MOST_IDLE_LEVELS: usize = 6;
/// An address that fixes this many tiles, none of them on the board, is given up.
const MOST_STRAYS: usize = 40;
/// A pass also ends after this many boards that hold the target and more, divided by the sides of a
/// tile. A board that lacks a cell has endless such, and one that is Loopy's meets far fewer.
const NEAR_MISS_SIDES: usize = 1600;

/// A description that may yet grow into the target's.
#[derive(Default)]
struct Candidate {
    size: [usize; 2],
    text: String,
    agreement: Agreement,
    /// How many tiles it fixes.
    fixed: usize,
}

pub(super) fn outwards(grid: &(impl Aperiodic + ?Sized), target: &Target) -> Option<Description> {
    let [near, _] = target.bounds;
    // The rectangle starts at the origin.
    if near.iter().any(|at| !(-100..1000).contains(at)) {
        return None;
    }
    BEAMS.into_iter().find_map(|beam| pass(grid, target, beam))
}

fn pass(grid: &(impl Aperiodic + ?Sized), target: &Target, beam: usize) -> Option<Description> {
    let sizes = grid.sizes(target.bounds[1]).into_iter();
    let mut parents: Vec<_> =
        sizes.map(|size| Candidate { size, ..Candidate::default() }).collect();
    let (faces, mut chances) = (target.faces.len(), NEAR_MISS_SIDES / target.tile_shape.sides);
    let (mut record, mut idle_levels) = (0, 0);
    while idle_levels < MOST_IDLE_LEVELS {
        let mut kept = Vec::new();
        for Candidate { size, text, agreement, fixed } in parents {
            let is_first = text.is_empty();
            for text in if is_first { grid.seeds(size) } else { grid.continuations(&text) } {
                let Ok(tiles) = grid.added_tiles(&text, size) else { continue };
                let (has_grown, fixed) = (!tiles.is_empty(), fixed + tiles.len());
                let Some(agreement) = target.agreement(&agreement, tiles) else { continue };
                if has_grown
                    && agreement.faces == faces
                    && let Ok(sketch) = grid.sketch(&text, size)
                {
                    if target.is_exactly(sketch) {
                        return Some((size, text));
                    }
                    chances = chances.checked_sub(1)?;
                    if grid.rules_out(&text, size, faces) {
                        continue;
                    }
                }
                if agreement.faces > 0 || fixed < MOST_STRAYS {
                    kept.push(Candidate { size, text, agreement, fixed });
                }
            }
            if kept.len() > 2 * beam {
                keep_best(&mut kept, beam);
            }
        }
        keep_best(&mut kept, beam);
        let best = kept.first()?.agreement.faces;
        (record, idle_levels) = if best > record { (best, 0) } else { (record, idle_levels + 1) };
        parents = kept;
    }
    None
}

fn keep_best(candidates: &mut Vec<Candidate>, count: usize) {
    candidates.sort_by_key(|candidate| Reverse(candidate.agreement.faces));
    candidates.truncate(count);
}
