//! Confirms that each step follows from the premises that it cites, and that those were known.
//!
//! It knows no technique. It asks a SAT solver for a loop that meets the cited premises, and no
//! other clue, but not the conclusion. There must be none.
//!
//! Variants are modelled from their definitions. A cited number means what the rules say. Of the
//! numbers cited in a row or a column of a liar puzzle at most one is wrong, and exactly one if all
//! its cells are cited.

use std::collections::{HashMap, HashSet};

use takegaki_oracle::split_into_loops;
use takegaki_slitherlink::explain::{Case, Fact, Step, Technique};
use takegaki_slitherlink::{Board, DotId, EdgeId, FaceId, Mark, Puzzle, Rule};

pub struct Checker<'a> {
    puzzle: &'a Puzzle,
    sat: cadical::Solver,
    variables: i32,
    literals: HashMap<Fact, i32>,
}

type Known = HashSet<Fact>;

impl<'a> Checker<'a> {
    pub fn new(puzzle: &'a Puzzle) -> Self {
        let board = puzzle.board();
        let variables = (board.edge_count() + board.face_count() + 1 + board.holes().len()) as i32;
        let mut own =
            Self { puzzle, sat: cadical::Solver::new(), variables, literals: HashMap::new() };
        own.sat.add_clause(board.edges().map(line));
        own.sat.add_clause([-own.inside(board.outside())]);
        for edge in board.edges() {
            let [a, b] = board.faces_beside(edge).map(|face| own.inside(face));
            let differ = own.count(&[a, b], |count| count == 1);
            own.sat.add_clause([-differ, line(edge)]);
            own.sat.add_clause([differ, -line(edge)]);
        }
        for dot in board.dots() {
            let lines: Vec<_> = board.edges_at(dot).iter().copied().map(line).collect();
            let is_passed = own.count(&lines, |count| count == 0 || count == 2);
            own.sat.add_clause([is_passed]);
        }
        own
    }

    /// Checks steps in order, starting from these marks.
    pub fn check(
        &mut self,
        marks: impl Iterator<Item = (EdgeId, Mark)>,
        steps: &[Step],
    ) -> Result<(), String> {
        self.check_from(marks.map(|(edge, mark)| Fact::Edge(edge, mark)).collect(), steps)
    }

    /// Checks steps in order, starting from these facts.
    pub fn check_from(&mut self, mut known: Known, steps: &[Step]) -> Result<(), String> {
        known.extend(self.stated());
        known.extend(self.puzzle.board().faces().filter_map(|face| {
            let is_inside = self.puzzle.clue(face).inside()?;
            Some(if is_inside { Fact::Inside(face) } else { Fact::Outside(face) })
        }));
        steps.iter().try_for_each(|step| self.step(step, &mut known))
    }

    /// What the puzzle asks whatever its clues are.
    fn stated(&self) -> Vec<Fact> {
        let (board, is_full) = (self.puzzle.board(), self.puzzle.rules().contains(Rule::FullLoop));
        let dots = board.dots().filter(|&dot| is_full && !board.edges_at(dot).is_empty());
        let givens = self.puzzle.givens().marks().map(|(edge, mark)| Fact::Edge(edge, mark));
        dots.map(Fact::Visited).chain(givens).collect()
    }

    fn step(&mut self, step: &Step, known: &mut Known) -> Result<(), String> {
        let fail = |what: &str| Err(format!("{what}: {step:?}"));
        if !step.route().iter().all(|fact| known.contains(fact)) {
            return fail("the route is not known");
        }
        let mut premises = Vec::new();
        for &fact in step.premises() {
            match fact {
                Fact::Clue(face, clue) if self.puzzle.clue(face).count() == Some(clue) => {
                    premises.push(fact)
                }
                Fact::Blank(face) if self.puzzle.clue(face).count().is_none() => {
                    premises.push(fact)
                }
                Fact::Unique => {}
                Fact::Path(from, to) => match path(self.puzzle.board(), known, from, to) {
                    Some(lines) => premises.extend(lines),
                    None => return fail("there is no such path"),
                },
                Fact::Inside(_) | Fact::Outside(_) | Fact::Alike(..) | Fact::Unlike(..)
                    if self.follows(step.route(), fact) =>
                {
                    premises.push(fact);
                }
                _ if known.contains(&fact) => premises.push(fact),
                _ => return fail("a premise is not known"),
            }
        }
        if [Technique::GivenEdges, Technique::Search].contains(&step.technique()) {
            let faces = self.puzzle.board().faces();
            let blanks = faces.filter(|&face| self.puzzle.clue(face).count().is_none());
            premises.extend(self.stated().into_iter().chain(blanks.map(Fact::Blank)));
        }
        step.steps().iter().try_for_each(|step| self.step(step, known))?;
        if let Some(case) = step.ruled_out() {
            let mut within: Known = known.iter().copied().chain(supposed(case)).collect();
            case.steps().iter().try_for_each(|step| self.step(step, &mut within))?;
            if !case.is_impossible() {
                return fail("the other mark is not ruled out");
            }
        }
        let mut denials = Vec::new();
        for case in step.cases() {
            let supposed = supposed(case);
            let mut within: Known = known.iter().chain(&supposed).copied().collect();
            case.steps().iter().try_for_each(|step| self.step(step, &mut within))?;
            if !case.is_impossible() && !step.conclusions().iter().all(|fact| within.contains(fact))
            {
                return fail("a case does not reach the conclusion");
            }
            let supposed: Vec<_> = supposed.iter().map(|&fact| self.literal(fact)).collect();
            denials.push(self.count(&supposed, |count| count < supposed.len()));
        }
        if step.is_chain() && !step.conclusions().iter().all(|fact| known.contains(fact)) {
            return fail("the chain does not reach the conclusion");
        }
        // The only-one-solution rules are not of this kind. They are held against all loops.
        let is_sound = step.is_chain()
            || step.premises().contains(&Fact::Unique)
            || step.conclusions().iter().all(|&fact| self.follows_given(&premises, &denials, fact));
        if !is_sound {
            return fail("the conclusion does not follow");
        }
        known.extend(step.conclusions());
        Ok(())
    }

    pub fn follows(&mut self, premises: &[Fact], conclusion: Fact) -> bool {
        self.follows_given(premises, &[], conclusion)
    }

    fn follows_given(&mut self, premises: &[Fact], more: &[i32], conclusion: Fact) -> bool {
        let mut assumed: Vec<_> = premises.iter().map(|&fact| self.literal(fact)).collect();
        assumed.extend(more);
        assumed.extend(self.one_liar_each(premises));
        assumed.push(-self.literal(conclusion));
        while self.sat.solve_with(assumed.iter().copied()) == Some(true) {
            if !self.forbid_split() {
                return false;
            }
        }
        true
    }

    /// A literal for what the premises say of the liars of each row and column.
    fn one_liar_each(&mut self, premises: &[Fact]) -> Vec<i32> {
        let board = self.puzzle.board();
        let Some(grid) = board.grid().filter(|_| self.puzzle.rules().contains(Rule::Liar)) else {
            return Vec::new();
        };
        let is_cited = |face: &FaceId| {
            premises.iter().any(|fact| {
                matches!(fact, Fact::Clue(own, _) | Fact::Blank(own) | Fact::Liar(own) if own == face)
            })
        };
        let mut groups = HashMap::<_, Vec<_>>::new();
        for face in board.faces() {
            let (row, col) = grid.cell(face);
            [(0, row), (1, col)]
                .into_iter()
                .for_each(|it| groups.entry(it).or_default().push(face));
        }
        let mut literals = Vec::new();
        for faces in groups.into_values().filter(|faces| faces.iter().any(is_cited)) {
            let has_number = |&face: &FaceId| self.puzzle.clue(face).count().is_some();
            let numbers: Vec<_> =
                faces.iter().copied().filter(is_cited).filter(has_number).collect();
            let lies: Vec<_> = numbers.into_iter().map(|it| self.literal(Fact::Liar(it))).collect();
            let is_whole = faces.iter().all(is_cited);
            literals.push(self.count(&lies, |count| count == 1 || count == 0 && !is_whole));
        }
        literals
    }

    /// A literal for what a number says under the puzzle's rules.
    fn number(&mut self, face: FaceId, number: usize) -> i32 {
        let board = self.puzzle.board();
        let sides: Vec<_> = board.sides(face).iter().copied().map(line).collect();
        let corners = |own: &mut Self| -> Vec<_> {
            board.corners(face).iter().map(|&dot| own.literal(Fact::Visited(dot))).collect()
        };
        match self.puzzle.rules().of_numbers() {
            None => self.count(&sides, |count| count == number),
            Some(Rule::OffByOne) => self.count(&sides, |count| count.abs_diff(number) == 1),
            Some(Rule::Liar) => self.count(&[], |_| true),
            Some(Rule::Vertex) => {
                let corners = corners(self);
                self.count(&corners, |count| count == number)
            }
            Some(Rule::Touch) => {
                let terms: Vec<_> =
                    corners(self).into_iter().chain(sides.iter().map(|it| -it)).collect();
                let fits = self.count(&terms, |count| count == number + sides.len());
                let is_round = self.count(&sides, |count| count == sides.len());
                let fits = self.count(&[fits, -is_round], |count| count == 2);
                self.count(&[fits, if number == 1 { is_round } else { fits }], |count| count > 0)
            }
            Some(rule) => panic!("the checker does not know {rule}"),
        }
    }

    /// If the model has several loops, adds clauses that every single loop obeys and it does not.
    fn forbid_split(&mut self) -> bool {
        let board = self.puzzle.board();
        let is_line = |edge: &EdgeId| self.sat.value(line(*edge)) == Some(true);
        let loops =
            split_into_loops(board, &board.edges().filter(is_line).collect::<Vec<_>>()).unwrap();
        if loops.len() == 1 {
            return false;
        }
        let faces: Vec<_> = board.faces().chain([board.outside()]).chain(board.holes()).collect();
        let colour = |face| {
            if self.sat.value(self.inside(face)) == Some(true) {
                self.inside(face)
            } else {
                -self.inside(face)
            }
        };
        let colours: Vec<_> = faces.iter().map(|&face| colour(face)).collect();
        let beyond =
            |face: FaceId| board.sides(face).iter().flat_map(|&side| board.faces_beside(side));
        let mut seen = HashSet::new();
        for &start in &faces {
            // Each colour is in one piece: if a region's rim has the other, the region holds it all.
            let sign = colours[start.index()].signum();
            let (mut region, mut rim, mut pending) = (HashSet::new(), HashSet::new(), vec![start]);
            while let Some(face) = pending.pop() {
                if colours[face.index()].signum() != sign {
                    rim.insert(face);
                } else if seen.insert(face) {
                    region.insert(face);
                    pending.extend(beyond(face));
                }
            }
            if !region.is_empty() {
                let [here, elsewhere] = [self.fresh(), self.fresh()];
                for &face in faces.iter().filter(|face| !rim.contains(face)) {
                    self.sat.add_clause([
                        -sign * self.inside(face),
                        if region.contains(&face) { here } else { elsewhere },
                    ]);
                }
                let mut clause: Vec<_> = rim.iter().map(|&face| sign * self.inside(face)).collect();
                clause.sort_unstable();
                self.sat.add_clause(clause.into_iter().chain([-here, -elsewhere]));
            }
        }
        true
    }

    fn inside(&self, face: FaceId) -> i32 {
        (self.puzzle.board().edge_count() + face.index() + 1) as i32
    }

    fn fresh(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    fn literal(&mut self, fact: Fact) -> i32 {
        if let Some(&literal) = self.literals.get(&fact) {
            return literal;
        }
        let lines = |edges: &[EdgeId]| edges.iter().copied().map(line).collect::<Vec<_>>();
        let literal = match fact {
            Fact::Edge(edge, Mark::Line) => line(edge),
            Fact::Edge(edge, Mark::Cross) => -line(edge),
            Fact::Clue(face, number) => self.number(face, number.into()),
            Fact::Blank(_) => self.count(&[], |_| true),
            Fact::Liar(face) => {
                -self.literal(Fact::Sides(face, self.puzzle.clue(face).count().unwrap()))
            }
            Fact::Visited(dot) => {
                self.count(&lines(self.puzzle.board().edges_at(dot)), |it| it > 0)
            }
            Fact::Sides(face, clue) => self
                .count(&lines(self.puzzle.board().sides(face)), |count| count == usize::from(clue)),
            Fact::Arc(corner, arc) => self.count(&lines(&corner.sides), |count| arc.allows(count)),
            Fact::Inside(face) => self.inside(face),
            Fact::Outside(face) => -self.inside(face),
            Fact::Alike(a, b) => -self.literal(Fact::Unlike(a, b)),
            Fact::Unlike(a, b) => self.count(&[self.inside(a), self.inside(b)], |count| count == 1),
            Fact::Contradiction => self.count(&[], |_| false),
            _ => panic!("{fact:?} is not a fact about one loop"),
        };
        *self.literals.entry(fact).or_insert(literal)
    }

    /// A literal that is true exactly when the number of true `literals` is allowed.
    fn count(&mut self, literals: &[i32], is_allowed: impl Fn(usize) -> bool) -> i32 {
        // Working backwards, entry `n` says whether the rest will do when `n` are true so far.
        let truth = self.fresh();
        self.sat.add_clause([truth]);
        let mut rest: Vec<_> = (0..=literals.len())
            .map(|count| if is_allowed(count) { truth } else { -truth })
            .collect();
        for &literal in literals.iter().rev() {
            let choose = |pair: &[i32]| {
                if pair[0] == pair[1] {
                    return pair[0];
                }
                let choice = self.fresh();
                for (condition, value) in [(-literal, pair[0]), (literal, pair[1])] {
                    self.sat.add_clause([-condition, -value, choice]);
                    self.sat.add_clause([-condition, value, -choice]);
                }
                choice
            };
            rest = rest.windows(2).map(choose).collect();
        }
        rest[0]
    }
}

fn supposed(case: &Case) -> Vec<Fact> {
    let marks = case.supposed().iter().map(|&(edge, mark)| Fact::Edge(edge, mark));
    marks.chain(case.assumed().iter().copied()).collect()
}

fn line(edge: EdgeId) -> i32 {
    edge.index() as i32 + 1
}

/// Known lines from one dot to another, other than an edge between them.
fn path(board: &Board, known: &Known, from: DotId, to: DotId) -> Option<Vec<Fact>> {
    let (mut pending, mut seen) = (vec![(from, Vec::new())], HashSet::from([from]));
    while let Some((dot, lines)) = pending.pop() {
        if dot == to {
            return Some(lines);
        }
        for &edge in board.edges_at(dot) {
            let (fact, next) = (
                Fact::Edge(edge, Mark::Line),
                board.ends(edge).into_iter().find(|&end| end != dot)?,
            );
            if known.contains(&fact) && (dot, next) != (from, to) && seen.insert(next) {
                pending.push((next, [&lines[..], &[fact]].concat()));
            }
        }
    }
    None
}
