//! A variant's constraints as running totals, each in a cell of the state.
//!
//! A total has its cell from the first of its edges in the sweep to the last. Then it is judged, and
//! the cell is emptied for another.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::rules::LineSums;
use crate::{Board, Constraint, Count, EdgeId, FaceId, Mark, Position};

/// A cell is a byte, which must be able to name any other cell and two more values.
pub(super) const MOST_CELLS: usize = 254;

/// What a finished total that is wrong leads to, and any that can no longer be right and has to be.
const WRONG: u8 = u8::MAX;

/// The lines among some edges, and the numbers of them that are right.
struct Total {
    /// One may be there twice.
    edges: Vec<EdgeId>,
    is_right: Box<dyn Fn(usize) -> bool>,
    /// Whether only odd or even matters.
    is_parity: bool,
    /// The groups, each with just one wrong total, that it is in. With none, it must be right.
    groups: Vec<usize>,
}

/// What one strand does to one total.
pub(super) struct Update {
    cell: u8,
    /// By the cell's value: its next with a cross, and with a line.
    next: Vec<[u8; 2]>,
    /// For the last strand of a total in groups: each group's cell, and whether that ends too.
    groups: Vec<(u8, bool)>,
}

pub(super) struct Tallies {
    /// For each move of the sweep.
    pub updates: Vec<Vec<Update>>,
    /// The first of their cells, and one past the last.
    pub cells: std::ops::Range<usize>,
}

impl Tallies {
    /// `edges` has each move's edge, unless it is a path. `forced` has the marks on all other edges,
    /// which some solution keeps. `None` if the state would need too many cells, or too large values.
    pub fn new(
        board: &Board,
        constraints: &LineSums,
        forced: &Position,
        edges: &[Option<EdgeId>],
        first_cell: usize,
    ) -> Option<Self> {
        let (totals, group_count) = totals(board, constraints);
        let moves: BTreeMap<_, _> =
            edges.iter().zip(0..).filter_map(|(&edge, at)| Some((edge?, at))).collect();
        // For each move, its totals with their tables, and whether each ends there.
        let mut steps = vec![Vec::new(); edges.len()];
        let (mut left, mut has_wrong) = (vec![0; group_count], vec![false; group_count]);
        for (number, total) in totals.iter().enumerate() {
            let is_line = |&&edge: &&EdgeId| forced.mark(edge) == Some(Mark::Line);
            let fixed = total.edges.iter().filter(is_line).count();
            let mut open: Vec<usize> =
                total.edges.iter().filter_map(|it| moves.get(it)).copied().collect();
            open.sort_unstable();
            if open.len() >= usize::from(WRONG) && !total.is_parity {
                return None;
            }
            for &group in &total.groups {
                left[group] += usize::from(!open.is_empty());
                has_wrong[group] |= open.is_empty() && !(total.is_right)(fixed);
            }
            let mut done = 0;
            for run in open.chunk_by(|a, b| a == b) {
                let rest = open.len() - done - run.len();
                steps[run[0]].push((number, total.table(fixed, done, run.len(), rest), rest == 0));
                done += run.len();
            }
        }

        let mut unused: BTreeSet<u8> = (first_cell as u8..MOST_CELLS as u8).collect();
        let (mut cells, mut group_cells) = (vec![None; totals.len()], vec![None; group_count]);
        let mut tallies = Self { updates: Vec::new(), cells: first_cell..first_cell };
        for step in steps {
            let (mut updates, mut freed) = (Vec::new(), Vec::new());
            let mut take = |cell: &mut Option<u8>, is_last: bool| {
                let cell = *cell.insert(cell.or_else(|| unused.pop_first())?);
                tallies.cells.end = tallies.cells.end.max(usize::from(cell) + 1);
                freed.extend(is_last.then_some(cell));
                Some(cell)
            };
            for (number, next, is_last) in step {
                let mut update =
                    Update { cell: take(&mut cells[number], is_last)?, next, groups: Vec::new() };
                // Where a forced count is the wrong one, the rest of its group must be right.
                let groups = &totals[number].groups;
                let must_be_right = groups.iter().any(|&group| has_wrong[group]);
                let mut ends = Vec::new();
                for &group in groups.iter().filter(|&&group| is_last && !has_wrong[group]) {
                    left[group] -= 1;
                    ends.push((take(&mut group_cells[group], left[group] == 0)?, left[group] == 0));
                }
                if !ends.is_empty() && !must_be_right {
                    update
                        .next
                        .iter_mut()
                        .flatten()
                        .for_each(|next| *next = u8::from(*next == WRONG));
                }
                update.groups = ends;
                updates.push(update);
            }
            unused.extend(freed);
            tallies.updates.push(updates);
        }
        Some(tallies)
    }

    /// Whether the totals end well if every edge after this move is a cross.
    pub fn may_end<const N: usize>(&self, number: usize, mut cells: [u8; N]) -> bool {
        self.updates[number + 1..].iter().all(|updates| update(updates, &mut cells, false))
    }
}

/// Counts a cross or a line, and says whether the totals can still end well.
#[inline]
pub(super) fn update(updates: &[Update], cells: &mut [u8], is_line: bool) -> bool {
    updates.iter().all(|Update { cell, next, groups }| {
        let next = next[usize::from(cells[usize::from(*cell)])][usize::from(is_line)];
        // A total that ends in groups gives 1 if it is wrong, and that goes to their cells.
        cells[usize::from(*cell)] = if groups.is_empty() { next } else { 0 };
        next != WRONG
            && groups.iter().all(|&(cell, is_last)| {
                let wrong = cells[usize::from(cell)] + next;
                cells[usize::from(cell)] = if is_last { 0 } else { wrong };
                wrong == 1 || wrong == 0 && !is_last
            })
    })
}

impl Total {
    fn new(edges: Vec<EdgeId>, is_right: impl Fn(usize) -> bool + 'static) -> Self {
        Self { edges, is_right: Box::new(is_right), is_parity: false, groups: Vec::new() }
    }

    fn of_count(board: &Board, count: Count) -> Self {
        let (edges, scale) = count.terms(board);
        Self::new(edges, move |sum| {
            sum.is_multiple_of(scale) && count.allowed.contains(sum / scale)
        })
    }

    /// The table for a strand that adds `weight`, when `done` is swept and `rest` is to come.
    fn table(&self, fixed: usize, done: usize, weight: usize, rest: usize) -> Vec<[u8; 2]> {
        let next = |sum: usize| {
            let can_be_right = (sum..=sum + rest).any(|sum| (self.is_right)(fixed + sum));
            match (can_be_right, rest) {
                (true, 0) => 0,
                (false, _) if rest == 0 || self.groups.is_empty() => WRONG,
                _ if self.is_parity => sum as u8 % 2,
                _ => sum as u8,
            }
        };
        let most = if self.is_parity { done.min(1) } else { done };
        (0..=most).map(|sum| [next(sum), next(sum + weight)]).collect()
    }
}

/// The totals, and the number of their groups. Given edges are among the forced marks.
fn totals(board: &Board, constraints: &LineSums) -> (Vec<Total>, usize) {
    let (mut totals, mut sides, mut grouped, mut groups) =
        (Vec::new(), BTreeMap::new(), BTreeMap::new(), 0);
    for constraint in &constraints.0 {
        match *constraint {
            Constraint::Count(count) => totals.push(Total::of_count(board, count)),
            Constraint::Side { face, is_inside } => _ = sides.insert(face, is_inside),
            Constraint::Visit(dot) => {
                totals.push(Total::new(board.edges_at(dot).to_vec(), |lines| lines == 2));
            }
            Constraint::Given(..) => {}
            Constraint::OneWrong(ref counts) => {
                for &count in counts {
                    let total =
                        grouped.entry(count.face).or_insert_with(|| Total::of_count(board, count));
                    total.groups.push(groups);
                }
                groups += 1;
            }
        }
    }
    totals.extend(grouped.into_values().chain(crossings(board, &sides)));
    (totals, groups)
}

/// For each face whose side is known, a short way to another or to the outside. It crosses an odd
/// number of lines just if the two differ.
fn crossings(board: &Board, sides: &BTreeMap<FaceId, bool>) -> Vec<Total> {
    // Each such face goes to the front of the queue, so that those near it are reached from it.
    let mut way_back = vec![None; board.graph().corners.len()];
    let mut pending = VecDeque::from([board.outside()]);
    while let Some(face) = pending.pop_front().filter(|_| !sides.is_empty()) {
        for &side in board.sides(face) {
            let next = board.beyond(side, face);
            if next != board.outside() && way_back[next.index()].is_none() {
                way_back[next.index()] = Some(side);
                if sides.contains_key(&next) {
                    pending.push_front(next)
                } else {
                    pending.push_back(next)
                }
            }
        }
    }
    let crossing = |(&start, &is_inside): (&FaceId, &bool)| {
        let (mut face, mut edges) = (start, Vec::new());
        while let Some(edge) =
            way_back[face.index()].filter(|_| face == start || !sides.contains_key(&face))
        {
            edges.push(edge);
            face = board.beyond(edge, face);
        }
        let differs = is_inside != sides.get(&face).is_some_and(|&is_inside| is_inside);
        Total { is_parity: true, ..Total::new(edges, move |lines| (lines % 2 == 1) == differs) }
    };
    sides.iter().map(crossing).collect()
}
