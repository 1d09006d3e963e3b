//! Answers "can this be solved at that level?" again and again, as clues come and go.

use super::Rung;
use super::engine::{Checkpoint, Engine};
use super::rules::ring::MOST_UNKNOWNS;
use crate::{Clue, DotId, EdgeId, FaceId, Mark, Measure, Position, Puzzle};

/// Deduces all that the techniques up to some rung can, from clues that are added and taken back
/// in stack order. It makes no steps and no words, and once warm it allocates nothing.
///
/// Each addition costs about as much as it decides. So to try many removals, halve the list:
/// add the second half and deal with the first, roll back, add what is kept of the first and deal
/// with the second. Each clue is then added only a logarithmic number of times.
///
/// It never assumes that the solution is unique, so a puzzle that it solves has exactly one.
///
/// Where numbers may lie, a face that it has not been told of may hold any number, right or wrong.
/// So tell it of the blanks too: the last liar of a row is found only once the whole row is known.
/// Until then a puzzle that it solves has at most one solution.
#[derive(Clone, Debug)]
pub(crate) struct Grader {
    engine: Engine,
    top_rung: Rung,
}

impl Grader {
    /// Starts from the clues and given edges of `puzzle`, with the techniques up to this rung.
    /// Rungs above connectivity add nothing.
    pub fn up_to_rung(puzzle: &Puzzle, rung: Rung) -> Self {
        let mut grader = Self::without_clues(puzzle, rung);
        grader.engine.add_clues(puzzle);
        grader
    }

    /// As [`up_to_rung`](Self::up_to_rung), on the puzzle's empty board. Its stated rules hold, and
    /// its given edges are left to [`give`](Self::give).
    pub fn without_clues(puzzle: &Puzzle, rung: Rung) -> Self {
        let mut engine = Engine::blank(puzzle);
        let board = puzzle.board();
        let faces = board.faces().map(|face| board.sides(face));
        let mut rings = faces.chain(board.dots().map(|dot| board.edges_at(dot)));
        engine.state.arcs_suffice =
            rung >= Rung::Arcs && rings.all(|ring| ring.len() <= MOST_UNKNOWNS);
        Self { engine, top_rung: rung.min(Rung::Connectivity) }
    }

    /// Whether each deduction costs a look at the whole board, however little it decides.
    pub fn looks_at_whole_board(&self) -> bool {
        self.top_rung == Rung::Connectivity
    }

    /// Adds a number, as it is written.
    pub fn add_clue(&mut self, face: FaceId, clue: u8) {
        self.add(face, Clue::Count(clue));
    }

    /// Adds what a face holds: a number, a sheep, a wolf, or nothing.
    ///
    /// # Panics
    /// If the face has a clue already, is the outside or a hole, or has too few sides.
    pub fn add(&mut self, face: FaceId, clue: Clue) {
        let state = &mut self.engine.state;
        assert!(face < state.mesh.outside && state.written(face).is_none(), "it takes no clue");
        let fits = usize::from(clue.count().unwrap_or(0)) <= state.mesh.sides(face).len();
        assert!(fits || !state.has_plain_numbers(), "the clue is too large");
        state.show(face, clue);
        self.engine.retry_deferred();
    }

    /// Draws marks that are known to hold, such as given edges. They are taken back as clues are.
    pub fn give(&mut self, marks: &Position) {
        self.engine.state.give(marks.marks());
    }

    /// Supposes a mark on an open edge, and draws the other one if that fails within so many
    /// deductions by the techniques up to a rung. All else must have been deduced.
    pub fn refute(&mut self, edge: EdgeId, mark: Mark, rung: Rung, reach: usize) {
        if self.mark(edge).is_none() {
            let before = self.engine.suppose(&[(edge, mark)]);
            self.engine.settle(rung, before.time + reach);
            let fails = self.engine.state.conflict.is_some();
            self.engine.rewind(before);
            if fails {
                self.engine.state.give([(edge, Mark::line_if(mark == Mark::Cross))].into_iter());
                self.open_edges();
            }
        }
    }

    /// Whether the clues so far lead to a solution.
    pub fn is_solved(&mut self) -> bool {
        self.engine.settle(self.top_rung, usize::MAX);
        self.engine.state.open_edges == 0 && self.engine.state.conflict.is_none()
    }

    /// Deduces what the clues so far give, and counts the edges that stay undecided.
    pub fn open_edges(&mut self) -> usize {
        self.engine.settle(self.top_rung, usize::MAX);
        self.engine.state.open_edges
    }

    /// Whether the latest deduction left a side of this face undecided. Where numbers count corners
    /// or visits, any edge at its corners will do.
    pub fn is_open(&self, face: FaceId) -> bool {
        let state = &self.engine.state;
        let reading = state.variant.as_ref().and_then(|variant| variant.reading);
        state.tallies[face.into()].open > 0
            || reading.is_some_and(|reading| reading.measure != Measure::Sides)
                && state.mesh.corners(face).any(|dot| state.at_dot(dot).open > 0)
    }

    /// The mark that the latest deduction gave an edge.
    pub fn mark(&self, edge: EdgeId) -> Option<Mark> {
        self.engine.state.marks[edge]
    }

    /// The other end of the path of deduced lines that ends at a dot, if one does.
    pub fn mate(&self, dot: DotId) -> Option<DotId> {
        let state = &self.engine.state;
        (state.at_dot(dot).lines == 1).then(|| state.paths.mate(dot))
    }

    /// All the marks that the clues so far give.
    pub fn deduced(&mut self) -> Position {
        self.engine.settle(self.top_rung, usize::MAX);
        let edges = (0..self.engine.state.mesh.edge_count()).map(EdgeId::new);
        edges.filter_map(|edge| Some((edge, self.mark(edge)?))).collect()
    }

    /// Deduces what the clues so far give, and notes the place.
    pub fn checkpoint(&mut self) -> Checkpoint {
        self.engine.settle(self.top_rung, usize::MAX);
        self.engine.checkpoint()
    }

    /// Takes back every clue added since a checkpoint, which stays valid. Later ones do not.
    pub fn roll_back(&mut self, checkpoint: Checkpoint) {
        self.engine.rewind(checkpoint);
    }
}

#[cfg(test)]
mod tests {
    use takegaki_oracle::drafts::Drafter;

    use super::*;
    use crate::explain::Explainer;
    use crate::generate::{Clues, Generator, Request};
    use crate::{Board, Rule, Rules, Solver, Tiling};

    fn generated(tiling: Tiling, side: usize, clues: Clues, seed: u64) -> Puzzle {
        let request = Request { clues, ..Request::default() };
        let mut generator = Generator::new(tiling.board(side, side).unwrap(), &request).unwrap();
        generator.generate(seed, 1, &|| false).unwrap().puzzle
    }

    #[test]
    fn it_solves_just_what_the_explainer_solves_by_the_same_rungs() {
        let mut met = [0; 4];
        for (tiling, seed) in Tiling::all().flat_map(|tiling| (0..6).map(move |s| (tiling, s))) {
            let mut drafter = Drafter::new(seed);
            let full = generated(tiling, 5, Clues::All, seed);
            let mut draft = full.clone();
            for face in full.board().faces().filter(|_| drafter.below(4) == 0) {
                draft.set_clue(face, Clue::Blank).unwrap();
            }
            for puzzle in [full, draft, generated(tiling, 5, Clues::Minimal, seed)] {
                let grade = Explainer::new().grade(&puzzle).unwrap().1;
                for rung in [Rung::EarlyLoop, Rung::Arcs, Rung::Connectivity] {
                    let is_within = grade.as_ref().is_some_and(|it| it.hardest().rung() <= rung);
                    let is_solved = Grader::up_to_rung(&puzzle, rung).is_solved();
                    assert_eq!(is_solved, is_within, "{tiling}, seed {seed}, rung {rung:?}");
                }
                grade.inspect(|grade| met[grade.level() as usize] += 1);
            }
        }
        assert!(met.iter().all(|&count| count > 10), "{met:?}");
    }

    /// A draft under random rules, which some loop solves.
    fn variant(seed: u64) -> Puzzle {
        let mut drafter = Drafter::new(seed);
        let tiling = ["square", "hexagonal", "square", "triangular"][drafter.below(4)];
        let plain = generated(tiling.parse().unwrap(), 5, Clues::All, seed);
        let (board, mut solver) = (plain.board(), Solver::new());
        let mut rules = Rules::from(Rule::all().nth(seed as usize % Rule::all().len()).unwrap());
        for rule in Rule::all().filter(|_| drafter.below(6) == 0) {
            rules = rules.with(rule).unwrap_or(rules);
        }
        let unfit = Rule::all().filter(|rule| rule.needs_grid() && board.grid().is_none());
        rules = unfit.fold(rules, Rules::without);
        let mut puzzle = Puzzle::blank(board.clone());
        let mut find = |puzzle: &Puzzle| solver.find_loop(puzzle, &Position::default(), &|| false);
        puzzle.set_rules(Rule::FullLoop.into()).unwrap();
        let full = rules.contains(Rule::FullLoop).then(|| find(&puzzle).unwrap()).flatten();
        puzzle
            .set_rules(if full.is_some() { rules } else { rules.without(Rule::FullLoop) })
            .unwrap();
        let solution = full.or_else(|| find(&plain).unwrap()).unwrap();
        let (inside, percent) = (solution.inside(board), 40 + drafter.below(61));
        for face in board.faces() {
            let right: Vec<_> = puzzle.right_numbers(face, |it| solution.contains(it)).collect();
            let number = right[drafter.below(right.len())];
            let cell = board.grid().map(|grid| grid.cell(face));
            let lies =
                rules.contains(Rule::Liar) && cell.is_some_and(|(row, col)| 2 * row % 5 == col);
            let clue = match drafter.below(100) {
                _ if lies => Clue::Count((number + 1 + drafter.below(3) as u8) % 4),
                ..15 if rules.contains(Rule::SheepWolves) && inside[face.index()] => Clue::Sheep,
                ..15 if rules.contains(Rule::SheepWolves) => Clue::Wolf,
                draw if draw < percent => Clue::Count(number),
                _ => Clue::Blank,
            };
            puzzle.put_clue(face, clue);
        }
        let given =
            board.edges().filter(|_| rules.contains(Rule::GivenEdges) && drafter.below(10) == 0);
        let givens = given.map(|edge| (edge, Mark::line_if(solution.contains(edge)))).collect();
        puzzle.set_givens(givens).unwrap();
        puzzle
    }

    #[test]
    fn it_solves_just_the_variants_that_the_explainer_does() {
        let mut met = [0; 4];
        for seed in 0..140 {
            let puzzle = variant(seed);
            let grade = Explainer::new().budget_percent(0).grade(&puzzle).unwrap().1;
            for rung in [Rung::EarlyLoop, Rung::Arcs, Rung::Connectivity] {
                let is_within = grade.as_ref().is_some_and(|it| it.hardest().rung() <= rung);
                let is_solved = Grader::up_to_rung(&puzzle, rung).is_solved();
                assert_eq!(is_solved, is_within, "seed {seed}, rung {rung:?}");
            }
            grade.inspect(|grade| met[grade.level() as usize] += 1);
        }
        assert!(met.iter().all(|&count| count > 0), "{met:?}");
    }

    #[test]
    fn a_variants_clues_come_and_go_in_any_order() {
        for seed in 0..140 {
            let (puzzle, mut drafter) = (variant(seed), Drafter::new(seed));
            let rung = [Rung::EarlyLoop, Rung::Arcs, Rung::Connectivity][drafter.below(3)];
            let mut grader = Grader::without_clues(&puzzle, rung);
            let mut faces: Vec<_> = puzzle.board().faces().collect();
            while !faces.is_empty() {
                let (before, deduced) = (grader.checkpoint(), grader.deduced());
                faces.iter().step_by(2).for_each(|&face| grader.add(face, puzzle.clue(face)));
                grader.give(puzzle.givens());
                grader.open_edges();
                grader.roll_back(before);
                assert_eq!(grader.deduced(), deduced, "seed {seed}");
                let face = faces.swap_remove(drafter.below(faces.len()));
                grader.add(face, puzzle.clue(face));
            }
            grader.give(puzzle.givens());
            let afresh = Grader::up_to_rung(&puzzle, rung).deduced();
            assert_eq!(grader.deduced(), afresh, "seed {seed}");
        }
    }

    #[test]
    fn a_new_clue_rules_out_the_small_loop_that_held_a_pattern_back() {
        let board = Board::square(6, 6).unwrap();
        let face = |row, col| board.grid().unwrap().face(row, col).unwrap();
        let between = board.grid().unwrap().down(2, 3);
        let mut grader = Grader::without_clues(&Puzzle::blank(board.clone()), Rung::CluePatterns);
        [face(2, 2), face(2, 3)].into_iter().for_each(|face| grader.add_clue(face, 3));
        assert_eq!(grader.deduced().mark(between), None);
        grader.add_clue(face(5, 1), 2);
        assert_eq!(grader.deduced().mark(between), Some(Mark::Line));
    }

    #[test]
    fn it_does_not_care_in_what_order_clues_come_and_go() {
        let squares = [(Tiling::SQUARE, 6), (Tiling::SQUARE, 3)].repeat(12);
        let boards = Tiling::all().map(|tiling| (tiling, 4)).chain(squares);
        for ((tiling, side), seed) in boards.zip(0..) {
            let (full, mut drafter) =
                (generated(tiling, side, Clues::All, seed), Drafter::new(seed));
            let faces = full.board().face_count();
            for &rung in Rung::ALL.iter().filter(|&&rung| rung <= Rung::Connectivity) {
                let mut puzzle = Puzzle::blank(full.board().clone());
                let (mut grader, mut stack) = (Grader::up_to_rung(&puzzle, rung), Vec::new());
                for _ in 0..3 * faces {
                    let face = FaceId::new(drafter.below(faces));
                    if puzzle.clue(face) == Clue::Blank {
                        stack.push((grader.checkpoint(), puzzle.clone()));
                        puzzle.set_clue(face, full.clue(face)).unwrap();
                        grader.add_clue(face, full.clue(face).count().unwrap());
                    }
                    let is_solved = grader.is_solved();
                    let afresh = Grader::up_to_rung(&puzzle, rung).deduced();
                    assert_eq!(grader.deduced(), afresh, "{tiling}, seed {seed}, rung {rung:?}");
                    if is_solved || drafter.below(8) == 0 {
                        stack.truncate(stack.len().saturating_sub(drafter.below(3)).max(1));
                        let Some((checkpoint, earlier)) = stack.pop() else { continue };
                        grader.roll_back(checkpoint);
                        puzzle = earlier;
                    }
                }
            }
        }
    }
}
