//! The clauses for a puzzle's dots, clues and rules. They allow any number of loops.

use takegaki_slitherlink::{Board, Clue, DotId, EdgeId, FaceId, Mark, Puzzle, Rule};

use crate::variants::rows_and_columns;

pub fn literal(edge: EdgeId, mark: Mark) -> i32 {
    if mark == Mark::Line { line(edge) } else { -line(edge) }
}

pub fn line(edge: EdgeId) -> i32 {
    edge.index() as i32 + 1
}

fn lines(edges: &[EdgeId]) -> Vec<i32> {
    edges.iter().copied().map(line).collect()
}

pub fn add_puzzle(solver: &mut cadical::Solver, puzzle: &Puzzle) {
    let (board, rules) = (puzzle.board(), puzzle.rules());
    let variables = board.edge_count() as i32;
    let mut model = Model { solver, board, variables, visited: vec![None; board.dot_count()] };
    for (edge, mark) in puzzle.givens().marks() {
        model.solver.add_clause([literal(edge, mark)]);
    }
    for spokes in board.dots().map(|dot| lines(board.edges_at(dot))) {
        model.forbid_any(&spokes, 3, &mut Vec::new());
        for &only in &spokes {
            model.solver.add_clause(spokes.iter().map(|&it| if it == only { -it } else { it }));
        }
        if rules.contains(Rule::FullLoop) && !spokes.is_empty() {
            model.solver.add_clause(spokes);
        }
    }
    let mut liars = vec![None; board.face_count()];
    for face in board.faces() {
        let Some(number) = puzzle.clue(face).count().map(usize::from) else { continue };
        let counted = match (rules.contains(Rule::Vertex), rules.contains(Rule::Touch)) {
            (true, _) => board.corners(face).iter().map(|&dot| model.visited(dot)).collect(),
            (_, true) => model.visits(face),
            _ => lines(board.sides(face)),
        };
        if rules.contains(Rule::OffByOne) {
            model.require_range(&counted, number.saturating_sub(1), number + 1, None);
            model.forbid_exactly(&counted, number, &mut Vec::new());
        } else if rules.contains(Rule::Liar) {
            let lies = *liars[face.index()].insert(model.variable());
            model.require_range(&counted, number, number, Some(lies));
            model.forbid_exactly(&counted, number, &mut vec![-lies]);
        } else {
            model.require_range(&counted, number, number, None);
        }
    }
    if rules.contains(Rule::Liar) {
        for faces in rows_and_columns(board) {
            let liars: Vec<_> = faces.iter().filter_map(|face| liars[face.index()]).collect();
            model.require_range(&liars, 1, 1, None);
        }
    }
    if rules.contains(Rule::SheepWolves) {
        model.add_animals(puzzle);
    }
}

struct Model<'a> {
    solver: &'a mut cadical::Solver,
    board: &'a Board,
    variables: i32,
    visited: Vec<Option<i32>>,
}

impl Model<'_> {
    fn variable(&mut self) -> i32 {
        self.variables += 1;
        self.variables
    }

    /// A new variable that holds just when one of these literals does.
    fn any(&mut self, literals: &[i32]) -> i32 {
        let any = self.variable();
        literals.iter().for_each(|&literal| self.solver.add_clause([-literal, any]));
        self.solver.add_clause(literals.iter().copied().chain([-any]));
        any
    }

    fn visited(&mut self, dot: DotId) -> i32 {
        let known = self.visited[dot.index()];
        let visited = known.unwrap_or_else(|| self.any(&lines(self.board.edges_at(dot))));
        *self.visited[dot.index()].insert(visited)
    }

    /// A visit ends at a visited corner whose next side is not taken, or takes every side.
    fn visits(&mut self, face: FaceId) -> Vec<i32> {
        let sides = lines(self.board.sides(face));
        let mut visits = vec![-self.any(&negated(&sides))];
        for (&corner, side) in self.board.corners(face).iter().zip(sides) {
            let visited = self.visited(corner);
            visits.push(-self.any(&[-visited, side]));
        }
        visits
    }

    fn add_animals(&mut self, puzzle: &Puzzle) {
        let first = self.variables + 1;
        let inside = |face: FaceId| first + face.index() as i32;
        self.solver.add_clause([-inside(self.board.outside())]);
        for edge in self.board.edges() {
            let ([a, b], line) = (self.board.faces_beside(edge).map(inside), line(edge));
            for clause in [[a, b, -line], [-a, -b, -line], [a, -b, line], [-a, b, line]] {
                self.solver.add_clause(clause);
            }
        }
        for face in self.board.faces() {
            match puzzle.clue(face) {
                Clue::Sheep => self.solver.add_clause([inside(face)]),
                Clue::Wolf => self.solver.add_clause([-inside(face)]),
                _ => {}
            }
        }
    }

    /// From `least` to `most` of the literals hold, or else `unless` does.
    fn require_range(&mut self, literals: &[i32], least: usize, most: usize, unless: Option<i32>) {
        self.forbid_any(literals, most + 1, &mut Vec::from_iter(unless));
        let too_many_false = (literals.len() + 1).saturating_sub(least);
        self.forbid_any(&negated(literals), too_many_false, &mut Vec::from_iter(unless));
    }

    /// Adds to `clause` against each way for `count` of the literals to hold.
    fn forbid_any(&mut self, literals: &[i32], count: usize, clause: &mut Vec<i32>) {
        if count == 0 {
            return self.solver.add_clause(clause.iter().copied());
        }
        for place in 0..(literals.len() + 1).saturating_sub(count) {
            clause.push(-literals[place]);
            self.forbid_any(&literals[place + 1..], count - 1, clause);
            clause.pop();
        }
    }

    /// The same, where the other literals do not hold.
    fn forbid_exactly(&mut self, literals: &[i32], count: usize, clause: &mut Vec<i32>) {
        match literals {
            _ if count > literals.len() => {}
            [] => self.solver.add_clause(clause.iter().copied()),
            [first, rest @ ..] => {
                for holds in [false, true].into_iter().take(1 + count) {
                    clause.push(if holds { -first } else { *first });
                    self.forbid_exactly(rest, count - usize::from(holds), clause);
                    clause.pop();
                }
            }
        }
    }
}

fn negated(literals: &[i32]) -> Vec<i32> {
    literals.iter().map(|literal| -literal).collect()
}
