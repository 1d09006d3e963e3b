//! Finds the mistakes that do not show yet, by asking the solver.

use super::{Finding, Judgement, Report, check};
use crate::check_stop;
use crate::{EdgeId, Loop, Mark, Position, Puzzle, Solver, Stopped, Verdict};

/// As [`check`], but a position is also wrong if no solution has its marks.
///
/// Where a puzzle has several solutions, any of them will do. `stop` is as for
/// [`Solver::solve_until`].
///
/// ```
/// use takegaki_slitherlink::check::{Judgement, check_against_solution};
/// use takegaki_slitherlink::{Board, Clue, Mark, Puzzle, Solver};
///
/// let puzzle = Puzzle::new(Board::square(1, 2)?, vec![Clue::Count(3); 2])?;
/// // The only solution goes round both cells, so lines on every edge cannot be right.
/// let position = puzzle.board().edges().map(|edge| (edge, Mark::Line)).collect();
/// let report = check_against_solution(&mut Solver::new(), &puzzle, &position, &|| false)?;
/// assert_eq!(report.judgement(), Judgement::Wrong);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// [`Stopped`] if `stop` says true before the work is done.
pub fn check_against_solution(
    solver: &mut Solver,
    puzzle: &Puzzle,
    position: &Position,
    stop: &dyn Fn() -> bool,
) -> Result<Report, Stopped> {
    let visible = check(puzzle, position);
    if visible.judgement == Judgement::Solved || solver.find_loop(puzzle, position, stop)?.is_some()
    {
        return Ok(visible);
    }
    let is_visibly_wrong = visible.judgement == Judgement::Wrong;
    let mut findings = if is_visibly_wrong { visible.findings } else { Vec::new() };
    let wrong_marks = match solver.solve_until(puzzle, stop)? {
        Verdict::None => {
            findings.push(Finding::NoSolution);
            // A player who has marked nothing has made no mistake.
            let judgement = if position.is_empty() { visible.judgement } else { Judgement::Wrong };
            return Ok(Report { judgement, findings });
        }
        Verdict::Unique(only) => position.marks().filter(|&mark| !has(&only, mark)).collect(),
        Verdict::Multiple(first, second) => {
            let doubtful =
                position.marks().filter(|&mark| !has(&first, mark) && !has(&second, mark));
            in_no_solution(solver, puzzle, doubtful.collect(), stop)?
        }
    };
    findings
        .extend(wrong_marks.into_iter().map(|(edge, mark)| Finding::InNoSolution { edge, mark }));
    if findings.is_empty() {
        findings.push(Finding::MarksConflict);
    }
    Ok(Report { judgement: Judgement::Wrong, findings })
}

fn has(solution: &Loop, (edge, mark): (EdgeId, Mark)) -> bool {
    solution.contains(edge) == (mark == Mark::Line)
}

/// Tries each mark alone. A solution found for one clears every other mark that it has.
fn in_no_solution(
    solver: &mut Solver,
    puzzle: &Puzzle,
    mut doubtful: Vec<(EdgeId, Mark)>,
    stop: &dyn Fn() -> bool,
) -> Result<Vec<(EdgeId, Mark)>, Stopped> {
    let mut wrong = Vec::new();
    while let Some(mark) = doubtful.pop() {
        check_stop(stop)?;
        match solver.find_loop(puzzle, &Position::from_iter([mark]), stop)? {
            Some(solution) => doubtful.retain(|&other| !has(&solution, other)),
            None => wrong.push(mark),
        }
    }
    wrong.reverse();
    Ok(wrong)
}
