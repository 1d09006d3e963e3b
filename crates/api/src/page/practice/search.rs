//! Finds the moment in a solve at which a technique is the next step.

use takegaki_slitherlink::explain::{Explainer, Hint, Level, Step, Technique};
use takegaki_slitherlink::generate::{Clues, Generator, Request};
use takegaki_slitherlink::{Board, Position, Puzzle, Stopped};

/// Makes small puzzles at the level of a technique. Few clues call for more techniques.
pub fn generator(technique: Technique, side: usize) -> Generator {
    let mut wish = Request::default();
    // The only-one-solution rules come into play where a supposition would be next.
    let level = if technique.assumes_uniqueness() { Level::Expert } else { technique.level() };
    (wish.level, wish.clues) = (Some(level), Clues::Minimal);
    let board = Board::square(side, side).expect("the side is small");
    Generator::new(board, &wish).expect("any board takes this request")
}

/// The first position in the puzzle's solve whose next step shows the technique, and that step.
pub fn moment(
    puzzle: &Puzzle,
    technique: Technique,
    stop: &dyn Fn() -> bool,
) -> Result<Option<(Position, Step)>, Stopped> {
    use Technique::{BendThroughTwos, LoopClosed, ThreeBesideZero};
    let explainer = Explainer::new().until(stop).uniqueness(technique.assumes_uniqueness());
    let mut position = Position::default();
    for step in explainer.explain(puzzle)?.steps().iter().flat_map(Step::unfolded) {
        if shows(step, technique) {
            // These only abridge counting, or come after the win, so they are never a hint.
            if matches!(technique, BendThroughTwos | LoopClosed | ThreeBesideZero) {
                return Ok(Some((position, step.clone())));
            }
            // Unlike a step of the whole solve, a hint relies on no arc or colour found earlier.
            if let (_, Hint::Step(hinted)) = explainer.hint(puzzle, &position, None)?
                && shows(&hinted, technique)
            {
                return Ok(Some((position, hinted)));
            }
        }
        step.marks().for_each(|(edge, mark)| position.set(edge, Some(mark)));
    }
    Ok(None)
}

/// The step is of that technique, or is a chain with a link of it and no harder one.
fn shows(step: &Step, technique: Technique) -> bool {
    let is_link = step.is_chain() && step.steps().iter().any(|link| link.technique() == technique);
    step.technique() == technique || (is_link && step.technique().rung() == technique.rung())
}
