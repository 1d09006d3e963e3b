//! Chooses the order of the sweep: tries several, and keeps the one that promises least work.

use std::f64::consts::PI;

use super::network::Network;
use super::width::Width;
use crate::check_stop;
use crate::{DotId, Point, Stopped};

/// Straight sweeps are tried at this many angles, in twelfths of a half turn, the likeliest first.
pub(super) const ANGLES: [u8; 12] = [6, 0, 2, 4, 8, 10, 3, 9, 1, 5, 7, 11];
/// Islands of undecided edges with up to this many dots are swept whole when they are reached.
const ISLAND_SIZES: [usize; 3] = [usize::MAX, 150, 30];
/// Trying an order costs about as much, for each edge, as sweeping this many states.
const TRIAL_COST: f64 = 100.0;
/// The most edges to order in all trials, so that a huge board is refused soon.
const MOST_EDGES_TRIED: usize = 4_000_000;

pub(super) struct Order {
    pub strands: Vec<u32>,
    pub width: Width,
}

/// When an edge is swept, given an order of the dots.
#[derive(Clone, Copy, PartialEq)]
enum Timing {
    FirstDot,
    LastDot,
    /// As `LastDot`, but at once if that cannot widen the frontier.
    Eager,
}

impl Order {
    pub fn choose(network: &Network, stop: &dyn Fn() -> bool) -> Result<Self, Stopped> {
        let islands = islands(network);
        let sizes = &ISLAND_SIZES[..if islands.len() > 1 { ISLAND_SIZES.len() } else { 1 }];
        // `None` is a sweep round the middle, which suits a ring.
        let angles = ANGLES.map(Some).into_iter().chain([None]);
        let (mut best, mut tried) = (None::<Self>, 0);
        'trials: for timing in [Timing::FirstDot, Timing::Eager, Timing::LastDot] {
            for angle in angles.clone() {
                for &size in sizes {
                    check_stop(stop)?;
                    let ranks = ranks(network, &islands, angle, size);
                    let strands = strand_order(network, &ranks, timing);
                    let width = Width::of(network, &strands);
                    best.take_if(|best| width.work < best.width.work);
                    let work = best.get_or_insert(Self { strands, width }).width.work;
                    tried += network.strands.len();
                    if work < TRIAL_COST * tried as f64 || tried > MOST_EDGES_TRIED {
                        break 'trials;
                    }
                }
            }
        }
        Ok(best.expect("an order was tried"))
    }
}

/// The groups of dots that undecided edges and their clues join.
fn islands(network: &Network) -> Vec<Vec<usize>> {
    let mut is_seen = vec![false; network.at_dot.len()];
    let mut islands = Vec::new();
    for start in (0..is_seen.len()).filter(|&dot| !network.at_dot[dot].is_empty()) {
        let (mut island, mut pending) = (Vec::new(), vec![start]);
        while let Some(dot) = pending.pop() {
            if std::mem::replace(&mut is_seen[dot], true) {
                continue;
            }
            island.push(dot);
            let strands = network.at_dot[dot].iter().map(|&id| network.strand(id));
            for strand in strands.filter(|strand| !strand.is_path) {
                let all_round = strand.clues().flat_map(|face| &network.round_clue[face]);
                let near = all_round.map(|&id| network.strand(id)).chain([strand]);
                pending.extend(near.flat_map(|near| near.ends()).filter(|&dot| !is_seen[dot]));
            }
        }
        islands.extend((!island.is_empty()).then_some(island));
    }
    islands
}

/// Sorts a point within the unit square into a sweep at this angle, or round the origin.
pub(super) fn place_in_sweep(angle: Option<u8>, x: f64, y: f64) -> [i32; 2] {
    let place = match angle.map(|angle| (f64::from(angle) * PI / 12.0).sin_cos()) {
        Some((sin, cos)) => [x * cos + y * sin, x * sin - y * cos],
        None => [y.atan2(x), x.hypot(y)],
    };
    // Rounding puts the dots of one row level.
    place.map(|length| (length * 1e6).round() as i32)
}

/// The place of each dot in a sweep at this angle.
fn ranks(network: &Network, islands: &[Vec<usize>], angle: Option<u8>, small: usize) -> Vec<u32> {
    let point = |dot: usize| network.board.point(DotId::new(dot));
    let dots = islands.iter().flatten().map(|&dot| point(dot));
    let count = dots.clone().count() as f64;
    let mean = |pick: fn(Point) -> f64| dots.clone().map(pick).sum::<f64>() / count;
    let middle = Point { x: mean(|point| point.x), y: mean(|point| point.y) };
    let offset = |point: Point| (point.x - middle.x, point.y - middle.y);
    let reach = dots.clone().map(offset).fold(0.0, |most, (x, y)| x.abs().max(y.abs()).max(most));
    let place = |dot: usize| {
        let (x, y) = offset(point(dot));
        place_in_sweep(angle, x / reach, y / reach)
    };
    let mut keys = Vec::new();
    for island in islands {
        let first = island.iter().map(|&dot| place(dot)).min().filter(|_| island.len() <= small);
        keys.extend(island.iter().map(|&dot| (first.unwrap_or(place(dot)), place(dot), dot)));
    }
    keys.sort_unstable();
    let mut ranks = vec![0; network.at_dot.len()];
    keys.iter().zip(0..).for_each(|(&(.., dot), rank)| ranks[dot] = rank);
    ranks
}

fn strand_order(network: &Network, ranks: &[u32], timing: Timing) -> Vec<u32> {
    let edges = network.strands.iter().zip(0..).filter(|(strand, _)| !strand.is_path);
    let mut keys: Vec<_> = edges
        .map(|(strand, id)| {
            let [a, b] = strand.ends().map(|dot| ranks[dot]);
            let (first, last) = (a.min(b), a.max(b));
            if timing == Timing::FirstDot { (first, last, id) } else { (last, first, id) }
        })
        .collect();
    keys.sort_unstable();

    let mut order = Vec::with_capacity(network.strands.len());
    let mut is_taken = vec![false; network.strands.len()];
    let mut done = vec![0; ranks.len()];
    let mut pending: Vec<u32> = keys.iter().rev().map(|&(.., id)| id).collect();
    while let Some(id) = pending.pop() {
        if std::mem::replace(&mut is_taken[id as usize], true) {
            continue;
        }
        let ends = network.strand(id).ends();
        let near = ends.iter().flat_map(|&dot| &network.at_dot[dot]).copied();
        // A forced path comes before any edge at its ends, since it rules out most there.
        let paths = near.clone().filter(|&near| {
            network.strand(near).is_path && !std::mem::replace(&mut is_taken[near as usize], true)
        });
        for taken in paths.chain([id]) {
            order.push(taken);
            network.strand(taken).ends().into_iter().for_each(|dot| done[dot] += 1);
        }
        if timing == Timing::Eager {
            pending.extend(near.filter(|&near| {
                let ends = network.strand(near).ends();
                let is_last_at = |&dot: &usize| done[dot] + 1 == network.at_dot[dot].len();
                !is_taken[near as usize]
                    && (ends.iter().all(|&dot| done[dot] > 0) || ends.iter().any(is_last_at))
            }));
        }
    }
    order
}
