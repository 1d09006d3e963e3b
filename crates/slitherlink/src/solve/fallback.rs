//! What to do when a brief search has not settled a puzzle: take turns, with doubling budgets, at
//! stitching solutions together and at a complete search that also colours the faces.

use std::ops::ControlFlow;

use super::goal::Goal;
use super::problem::Problem;
use super::search::{Outcome, Search, Wanted};
use super::stitch::Stitcher;
use crate::{EdgeId, Mark, Puzzle};
use crate::{Stop, Stopped};

/// The work, for each edge, that the complete search may do in its first turn.
const FIRST_BUDGET: u64 = 10;
/// Stitching ends most large drafts and no small, hard puzzle. Its turns are as long as the search's
/// with this many open edges, and longer or shorter in proportion, up to a limit.
const EVEN_SHARE_EDGES: u64 = 1000;
const MOST_STITCHING_SHARE: u64 = 4;

/// Adds to the goal the solutions that have the `settled` marks, until it is met or none is left.
pub(super) fn find_solutions(
    puzzle: &Puzzle,
    settled: &[Option<Mark>],
    goal: &mut Goal,
    stop: Stop,
) -> Result<(), Stopped> {
    let board = puzzle.board();
    let mut problem = Problem::default();
    let marks = board.edges().zip(settled).filter_map(|(edge, &mark)| Some((edge, mark?)));
    problem.set_to_whole(puzzle, marks.clone());
    problem.add_colours(board);
    let start = |wanted, goal: &Goal| {
        let mut search = Search::default();
        search.load(&problem, wanted);
        if let Some(guide) = goal.guide() {
            guide.edges().iter().for_each(|line| search.prefer(line.index(), true));
        }
        search.focus(0..board.edge_count());
        search
    };
    if let Some(changes) = goal.needed_changes(|edge| Some(edge.index()), |_| false) {
        let mut exact = start(Wanted::OneLoop, goal);
        exact.require_one_of(&changes);
        return exact.run(u64::MAX, stop, &mut |lines| goal.add_unsorted(lines)).map(drop);
    }

    let (mut loose, mut exact) = (start(Wanted::FewLoops, goal), None);
    let open = settled.iter().filter(|mark| mark.is_none()).count() as u64;
    let share = open.min(MOST_STITCHING_SHARE * EVEN_SHARE_EDGES);
    let mut stitcher = None;
    let mut budget = FIRST_BUDGET * board.edge_count() as u64;
    loop {
        let stitching_budget = budget * share / EVEN_SHARE_EDGES;
        if stitcher.is_none() {
            let outcome = loose.run(stitching_budget, stop, &mut |lines| {
                stitcher = Some(Stitcher::new(puzzle, &marks.clone().collect(), lines));
                ControlFlow::Break(())
            })?;
            if outcome == Outcome::Finished && stitcher.is_none() {
                return Ok(());
            }
        }
        if let Some(stitcher) = &mut stitcher
            && stitcher.work(stitching_budget, goal, stop)?.is_break()
        {
            return Ok(());
        }
        let exact = exact.get_or_insert_with(|| start(Wanted::OneLoop, goal));
        if let Some(Stitcher { survey, .. }) = &stitcher {
            // If there is no solution, the proof most likely lies where stitching got stuck.
            exact.focus(survey.round_stray_loop().map(EdgeId::index));
            board.edges().for_each(|edge| exact.prefer(edge.index(), false));
            survey.known_lines().for_each(|line| exact.prefer(line.index(), true));
        }
        if exact.run(budget, stop, &mut |lines| goal.add_unsorted(lines))? != Outcome::Paused {
            return Ok(());
        }
        budget *= 2;
    }
}
