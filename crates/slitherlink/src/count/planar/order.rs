//! Chooses the order in which the cut passes the dots.
//!
//! The passed dots stay in one piece, and a dot is passed only when its arcs lie side by side in
//! the cut. So the cut is always one line across the board, and paths behind it cannot cross.

use super::anneal::Schedule;
use super::draft::{Arc, Draft};
use super::weights::Weights;
use crate::count::order::{ANGLES, place_in_sweep};
use crate::{DotId, Point, Stop, Stopped, check_stop};

/// Annealing takes so many of the best orders through so many rounds, stage by stage.
const STAGES: [(usize, usize); 6] = [(2, 12), (4, 30), (12, 50), (4, 250), (3, 800), (2, 2000)];
/// Moving a dot costs about as much as this much foreseen work.
const MOVE_COST: f64 = 5000.0;
/// A stage may cost this share of the best sweep so far.
const STAGE_SHARE: f64 = 0.2;
/// The most moves in a stage, so that a huge board is refused soon.
const MOST_MOVES: usize = 2_000_000;

pub(super) struct Order {
    /// An arc to each dot in turn. For the first, one that the outside follows.
    pub arcs: Vec<Arc>,
    /// The sum over all cuts of a rough number of states.
    pub work: f64,
}

impl Order {
    /// Straight sweeps suit an empty board, and are bent only if it `has_clues`.
    pub fn choose(draft: &Draft, has_clues: bool, stop: Stop) -> Result<Self, Stopped> {
        let (weights, dots) = (Weights::new(draft), draft.board.dot_count());
        let schedule = |guide: &[DotId]| {
            let dots = follow(draft, guide).into_iter().map(|arc| draft.head(arc));
            Schedule::new(draft, &weights, dots.collect())
        };
        let is_worth = |best: &Schedule, moves: usize| {
            moves <= MOST_MOVES && MOVE_COST * moves as f64 <= STAGE_SHARE * best.work
        };
        let mut best = Vec::new();
        for angle in ANGLES {
            check_stop(stop)?;
            best.push(schedule(&straight(draft, angle)));
            best.sort_by(|a, b| a.work.total_cmp(&b.work));
            if !is_worth(&best[0], best.len() * dots) {
                break;
            }
        }
        for (orders, rounds) in STAGES.into_iter().filter(|_| has_clues) {
            if !is_worth(&best[0], orders * rounds * dots) {
                break;
            }
            for order in best.iter_mut().take(orders) {
                let mut bent = order.clone();
                bent.anneal(rounds, stop)?;
                let bent = schedule(&bent.dots);
                if bent.work < order.work {
                    *order = bent;
                }
            }
            best.sort_by(|a, b| a.work.total_cmp(&b.work));
        }
        Ok(Self { arcs: follow(draft, &best[0].dots), work: best[0].work })
    }
}

/// The dots in the order of a straight sweep.
fn straight(draft: &Draft, angle: u8) -> Vec<DotId> {
    let [low, high] = draft.board.bounds();
    let size = (high.x - low.x).max(high.y - low.y);
    // A board with holes has dots with no edge.
    let dots = draft.board.dots().filter(|&dot| !draft.board.edges_at(dot).is_empty());
    let mut dots: Vec<_> = dots.collect();
    dots.sort_by_cached_key(|&dot| {
        let Point { x, y } = draft.board.point(dot);
        place_in_sweep(Some(angle), (x - low.x) / size, (y - low.y) / size)
    });
    dots
}

/// Starts on the rim, and always passes the first dot of the guide that can be passed.
pub(super) fn follow(draft: &Draft, guide: &[DotId]) -> Vec<Arc> {
    let board = draft.board;
    let mut ranks = vec![0; board.dot_count()];
    guide.iter().enumerate().for_each(|(rank, dot)| ranks[dot.index()] = rank);
    let arcs_from =
        |&dot: &DotId| board.edges_at(dot).iter().map(move |&edge| draft.arc(dot, edge));
    let on_rim =
        guide.iter().flat_map(arcs_from).find(|&it| draft.face_after(it) == board.outside());
    let (mut cut, mut arcs) = (vec![on_rim.expect("a board has a rim") ^ 1], Vec::new());
    // By dot: how many of its arcs are in the cut, or `None` once it is passed.
    let mut arriving = vec![Some(0); board.dot_count()];
    let mut next = Some((cut[0], 0..1));
    while let Some((arc, places)) = next {
        arcs.push(arc);
        arriving[draft.head(arc).index()] = None;
        let is_exit =
            |&arc: &Arc| arriving[draft.head(arc).index()].as_mut().map(|it| *it += 1).is_some();
        cut.splice(places, Vec::from_iter(draft.onward(arc).filter(is_exit)));
        let mut end = 0;
        let runs = cut.chunk_by(|&a, &b| draft.head(a) == draft.head(b)).map(|run| {
            end += run.len();
            (run[0], end - run.len()..end)
        });
        let whole = runs.filter(|(arc, run)| arriving[draft.head(*arc).index()] == Some(run.len()));
        next = whole.min_by_key(|&(arc, _)| ranks[draft.head(arc).index()]);
    }
    assert_eq!(arcs.len(), guide.len(), "the innermost dot of a cut can be passed");
    arcs
}
