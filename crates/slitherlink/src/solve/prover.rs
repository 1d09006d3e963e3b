//! Tells whether a chosen set of clues and marks rules out every loop, within a budget.

use std::ops::ControlFlow;

use super::budget::Answer;
use super::excerpt::Numbering;
use super::problem::{NO_CLUE, OpenEdge, Problem, Scope};
use super::search::{Outcome, Search, Wanted};
use crate::check_stop;
use crate::rules::LineSums;
use crate::{Board, DotId, EdgeId, FaceId, Mark, Puzzle, Stop, Stopped};

/// A clue or a mark that a loop must meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Premise {
    /// [Under a variant](Prover::under) the number is not read, and the clue may be a sheep or a wolf.
    Clue(FaceId, u8),
    Mark(EdgeId, Mark),
}

/// Its answers and its work depend on the order of the edges that it is given, and never on how
/// the board numbers them.
pub(crate) struct Prover {
    problem: Problem,
    search: Search,
    edges: Numbering,
    faces: Numbering,
    /// The clue's number for each face, by the face's number.
    clues: Vec<u32>,
    variant: Option<(Puzzle, LineSums)>,
    /// The work of all questions so far, in the search's units.
    pub work: u64,
}

impl Prover {
    /// Takes every edge of the board, with its ends and the faces beside it.
    pub fn new(
        board: &Board,
        edges: impl Iterator<Item = (EdgeId, [DotId; 2], [FaceId; 2])>,
    ) -> Self {
        let mut dots = Numbering::new(board.dot_count());
        let mut prover = Self {
            problem: Problem::default(),
            search: Search::default(),
            edges: Numbering::new(board.edge_count()),
            faces: Numbering::new(board.graph().corners.len()),
            clues: Vec::new(),
            variant: None,
            work: 0,
        };
        prover.problem.clear();
        prover.faces.add(board.outside().index());
        for (id, ends, beside) in edges {
            prover.edges.add(id.index());
            let dots = ends.map(|dot| dots.add(dot.index()));
            prover.problem.edges.push(OpenEdge { id, dots, clues: [NO_CLUE; 2] });
            prover.problem.faces.push(beside.map(|face| prover.faces.add(face.index())));
        }
        prover.problem.partners.extend(0..dots.members.len() as u32);
        prover.problem.face_count = prover.faces.members.len();
        prover
    }

    /// Follows this puzzle's rules. Its clues hold only as premises, and all else that it asks
    /// holds always. A number that is no premise may be right or wrong.
    pub fn under(self, puzzle: &Puzzle) -> Self {
        let variant = (!puzzle.is_plain()).then(|| (puzzle.clone(), LineSums::new(puzzle)));
        Self { variant, ..self }
    }

    /// Whether counting alone shows that the variant's rules cannot be met, wherever its lines are.
    pub fn rules_conflict(&mut self, premises: &[Premise]) -> bool {
        self.load(None, premises);
        Search::has_shortage(&self.problem)
    }

    /// Whether about `budget` units of search prove that no loop meets the guess and the premises.
    /// The search starts beside the guess, which must be on an edge that no premise marks.
    pub fn refutes(
        &mut self,
        guess: Option<(EdgeId, Mark)>,
        premises: &[Premise],
        budget: u64,
        stop: Stop,
    ) -> Result<bool, Stopped> {
        Ok(matches!(self.find_loop(guess, premises, budget, stop)?, Answer::None))
    }

    /// As [`refutes`](Self::refutes), but tells a loop from a search that is over budget.
    pub fn find_loop(
        &mut self,
        guess: Option<(EdgeId, Mark)>,
        premises: &[Premise],
        budget: u64,
        stop: Stop,
    ) -> Result<Answer<()>, Stopped> {
        check_stop(stop)?;
        self.load(guess, premises);
        let mut has_loop = false;
        let outcome = self.search.run(budget, stop, &mut |_| {
            has_loop = true;
            ControlFlow::Break(())
        })?;
        self.work += self.search.work() + self.problem.edges.len() as u64;
        Ok(match outcome {
            _ if has_loop => Answer::Found(()),
            Outcome::Finished => Answer::None,
            Outcome::Paused => Answer::OverBudget,
        })
    }

    fn load(&mut self, guess: Option<(EdgeId, Mark)>, premises: &[Premise]) {
        let problem = &mut self.problem;
        problem.needs.truncate(1);
        problem.given.clear();
        self.clues.clear();
        self.clues.resize(problem.face_count, NO_CLUE);
        let supposed = guess.map(|(edge, mark)| Premise::Mark(edge, mark));
        for &premise in supposed.iter().chain(premises) {
            match premise {
                Premise::Clue(face, clue) => {
                    self.clues[self.faces.add(face.index()) as usize] = problem.add_clue(clue);
                }
                Premise::Mark(edge, mark) => {
                    problem.given.push((self.edges.add(edge.index()), mark));
                }
            }
        }
        for (edge, faces) in problem.edges.iter_mut().zip(&problem.faces) {
            edge.clues = faces.map(|face| self.clues[face as usize]);
        }
        if let Some((puzzle, constraints)) = &self.variant {
            problem.needs.truncate(1);
            problem.edges.iter_mut().for_each(|edge| edge.clues = [NO_CLUE; 2]);
            let colour_of = |face: FaceId| self.faces.get(face.index()).expect("it has a side");
            let is_shown = &|face| self.clues[colour_of(face) as usize] != NO_CLUE;
            let scope = Scope { board: puzzle.board(), constraints, drawing: None, is_shown };
            problem.add_variant(scope, Some(&colour_of));
        }
        self.search.load(problem, Wanted::OneLoop);
        if let Some((edge, _)) = guess {
            let ends = problem.edges[self.edges.add(edge.index()) as usize].dots;
            let touches =
                |&near: &usize| problem.edges[near].dots.iter().any(|dot| ends.contains(dot));
            self.search.focus((0..problem.edges.len()).filter(touches));
        }
    }
}
