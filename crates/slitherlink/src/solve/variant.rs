//! Writes a variant's constraints into a [`Problem`], for a whole board or for a few of its edges.

use super::problem::{NO_CLUE, Problem, Scope, Variant};
use crate::{Constraint, Count, DotId, EdgeId, FaceId, Mark, Measure};

/// With this many edges leading away from each corner, little follows from their sum, and visits are
/// counted by their ends as well.
const MANY_SPOKES: usize = 3;

impl Scope<'_> {
    fn holds(&self, constraint: &Constraint) -> bool {
        match *constraint {
            Constraint::Count(Count { face, .. }) | Constraint::Side { face, .. } => {
                (self.is_shown)(face)
            }
            Constraint::OneWrong(ref counts) => counts.iter().all(|it| (self.is_shown)(it.face)),
            Constraint::Visit(_) | Constraint::Given(..) => true,
        }
    }
}

/// A variable, or the value of something that the open edges cannot change.
#[derive(Clone, Copy)]
enum Term {
    Open(u32),
    Fixed(bool),
}

/// Open variables, and how much the fixed terms add to their sum.
struct Terms {
    open: Vec<u32>,
    fixed: usize,
}

impl FromIterator<Term> for Terms {
    fn from_iter<I: IntoIterator<Item = Term>>(all: I) -> Self {
        let mut terms = Self { open: Vec::with_capacity(8), fixed: 0 };
        for term in all {
            match term {
                Term::Open(var) => terms.open.push(var),
                Term::Fixed(value) => terms.fixed += usize::from(value),
            }
        }
        terms
    }
}

impl Problem {
    /// Adds the constraints to a problem that has its edges and its given marks, and no clues. If it
    /// has colours, `colour_of` gives a face's.
    pub fn add_variant(&mut self, scope: Scope, colour_of: Option<&dyn Fn(FaceId) -> u32>) {
        let board = scope.board;
        let is_line = |edge| scope.drawing.is_some_and(|is_line| is_line(edge));
        let mut edges: Vec<_> = board.edges().map(|edge| Term::Fixed(is_line(edge))).collect();
        self.edges.iter().zip(0..).for_each(|(it, var)| edges[it.id.index()] = Term::Open(var));
        let mut given = vec![None; self.edges.len()];
        self.given.iter().for_each(|&(edge, mark)| given[edge as usize] = Some(mark));
        let mut variant = Variant::default();
        variant.sums.weights = vec![0; self.edges.len()];
        let mut writer = Writer {
            problem: self,
            variant,
            scope,
            edges,
            given,
            is_visited: vec![None; board.dot_count()],
            is_wrong: vec![None; board.face_count()],
            sides: Vec::new(),
        };
        // Dots come first, so that a count of corners knows which are certain.
        let all = scope.constraints.0.iter();
        let is_visit = |it: &&Constraint| matches!(it, Constraint::Visit(_));
        all.clone()
            .filter(is_visit)
            .chain(all.filter(|it| !is_visit(it)))
            .for_each(|it| writer.add(it));
        writer.add_sides(colour_of);
        writer.add_face_loops();
        self.variant = Some(Box::new(writer.variant));
    }
}

struct Writer<'a> {
    problem: &'a mut Problem,
    variant: Variant,
    scope: Scope<'a>,
    /// By the board's edge.
    edges: Vec<Term>,
    /// By the problem's edge.
    given: Vec<Option<Mark>>,
    /// By dot and by face: the flags made so far.
    is_visited: Vec<Option<Term>>,
    is_wrong: Vec<Option<Term>>,
    sides: Vec<(FaceId, bool)>,
}

impl Writer<'_> {
    fn add(&mut self, constraint: &Constraint) {
        match *constraint {
            Constraint::OneWrong(ref counts) => self.add_one_wrong(counts),
            _ if !self.scope.holds(constraint) => {}
            Constraint::Count(ref count) => self.add_count(count),
            Constraint::Side { face, is_inside } => self.sides.push((face, is_inside)),
            Constraint::Visit(dot) => {
                let spokes = self.lines(self.scope.board.edges_at(dot));
                self.is_visited[dot.index()] = Some(Term::Fixed(true));
                self.demand(&spokes, 2);
                let sum = self.require(&spokes, |lines| lines == 2);
                self.variant.sums.quotas.extend(sum);
            }
            Constraint::Given(edge, mark) => match self.edges[edge.index()] {
                Term::Fixed(is_line) => self.variant.is_broken |= Mark::line_if(is_line) != mark,
                Term::Open(var) => match self.given[var as usize].replace(mark) {
                    Some(other) => self.variant.is_broken |= other != mark,
                    None => self.problem.given.push((var, mark)),
                },
            },
        }
    }

    fn lines(&self, edges: &[EdgeId]) -> Terms {
        edges.iter().map(|edge| self.edges[edge.index()]).collect()
    }

    /// Gives the sum's number, if it needs one.
    fn require(&mut self, terms: &Terms, allows: impl Fn(usize) -> bool) -> Option<u32> {
        if terms.open.is_empty() {
            self.variant.is_broken |= !allows(terms.fixed);
            return None;
        }
        Some(self.variant.sums.add(&terms.open, |value| allows(terms.fixed + value)))
    }

    fn flag(&mut self, terms: &Terms, allows: impl Fn(bool, usize) -> bool) -> Term {
        if terms.open.is_empty() {
            return Term::Fixed(allows(true, terms.fixed));
        }
        let allows = |flag, value| allows(flag, terms.fixed + value);
        Term::Open(self.variant.sums.add_flag(self.problem.edges.len(), &terms.open, allows))
    }

    /// Adds these edges to the weight of a loop, and gives how many more lines make `least`.
    fn weigh(&mut self, lines: &Terms, least: usize) -> u32 {
        lines.open.iter().for_each(|&edge| self.variant.sums.weights[edge as usize] += 1);
        least.saturating_sub(lines.fixed) as u32
    }

    /// Notes that every solution has at least this many of the lines.
    fn demand(&mut self, lines: &Terms, least: usize) {
        if least > lines.fixed {
            self.variant.sums.least_weight += self.weigh(lines, least);
            self.variant.sums.demands.push(lines.open.iter().copied());
        }
    }

    fn add_count(&mut self, count: &Count) {
        let (edges, scale) = count.terms(self.scope.board);
        let lines = self.lines(&edges);
        if scale == 1 && count.allowed.single().is_some_and(|only| self.add_clue(&lines, only)) {
            return;
        }
        self.demand(&lines, scale * least(count));
        let corners = self.scope.board.corners(count.face).len();
        if count.measure == Measure::Visits && lines.open.len() >= MANY_SPOKES * corners {
            let ends = self.ends_of_visits(count.face);
            self.require(&ends, |value| allows(count, 1, value));
        }
        let (terms, scale) = self.strongest_terms(count, lines, scale);
        self.require(&terms, |value| allows(count, scale, value));
    }

    /// A flag for each corner: it is visited, and the next side is not taken.
    fn ends_of_visits(&mut self, face: FaceId) -> Terms {
        let board = self.scope.board;
        let end = |(&corner, side): (_, &EdgeId)| {
            let terms = Terms::from_iter([self.visited(corner), self.edges[side.index()]]);
            self.flag(&terms, |is_end, value| is_end == (value == 1))
        };
        board.corners(face).iter().zip(board.sides(face)).map(end).collect()
    }

    /// Adds a plain clue, which is quicker than a sum, unless it does not fit.
    fn add_clue(&mut self, lines: &Terms, number: u8) -> bool {
        let slot = |problem: &Problem, edge: u32| {
            problem.edges[edge as usize].clues.iter().position(|&clue| clue == NO_CLUE)
        };
        let has_room = lines.open.iter().all(|&edge| slot(self.problem, edge).is_some());
        let need = number.checked_sub(lines.fixed as u8);
        let Some(need) = need.filter(|_| has_room && !lines.open.is_empty()) else { return false };
        let clue = self.problem.add_clue(need);
        for &edge in &lines.open {
            let slot = slot(self.problem, edge).expect("it has room");
            self.problem.edges[edge as usize].clues[slot] = clue;
        }
        true
    }

    /// Corners are counted by a flag for each dot, from which far more follows than from line ends.
    fn strongest_terms(&mut self, count: &Count, lines: Terms, scale: usize) -> (Terms, usize) {
        if count.measure != Measure::Corners {
            return (lines, scale);
        }
        (self.scope.board.corners(count.face).iter().map(|&dot| self.visited(dot)).collect(), 1)
    }

    fn visited(&mut self, dot: DotId) -> Term {
        let term = self.is_visited[dot.index()].unwrap_or_else(|| {
            match self.lines(self.scope.board.edges_at(dot)) {
                Terms { fixed: 1.., .. } => Term::Fixed(true),
                spokes => {
                    self.flag(&spokes, |is_visited, lines| lines == 2 * usize::from(is_visited))
                }
            }
        });
        *self.is_visited[dot.index()].insert(term)
    }

    fn add_one_wrong(&mut self, counts: &[Count]) {
        // The lines that the new counts need if all are right, and the most that one of them needs.
        let (mut flags, mut total, mut most) = (Vec::new(), 0, 0);
        let is_shown = self.scope.is_shown;
        for count in counts.iter().filter(|count| is_shown(count.face)) {
            debug_assert!(count.measure != Measure::Visits, "its sum misreads a face's own loop");
            let flag = self.is_wrong[count.face.index()].unwrap_or_else(|| {
                let (edges, scale) = count.terms(self.scope.board);
                let lines = self.lines(&edges);
                let need = self.weigh(&lines, scale * least(count));
                (total, most) = (total + need, most.max(need));
                let (terms, scale) = self.strongest_terms(count, lines, scale);
                self.flag(&terms, |is_wrong, value| is_wrong != allows(count, scale, value))
            });
            flags.push(*self.is_wrong[count.face.index()].insert(flag));
        }
        self.variant.sums.least_weight += total - most;
        let has_hidden = flags.len() < counts.len();
        let allows = |wrong| wrong == 1 || wrong == 0 && has_hidden;
        let sum = self.require(&flags.into_iter().collect(), allows);
        self.variant.sums.quotas.extend(sum);
    }

    fn add_sides(&mut self, colour_of: Option<&dyn Fn(FaceId) -> u32>) {
        let board = self.scope.board;
        match (self.scope.drawing, colour_of) {
            _ if self.sides.is_empty() => {}
            (Some(drawing), _) => self.keep_sides(drawing),
            (None, Some(colour_of)) => {
                self.variant.colours.extend(self.sides.iter().map(|it| (colour_of(it.0), it.1)));
            }
            (None, None) => {
                self.problem.add_colours(board);
                self.add_sides(Some(&|face| Problem::colour_of(board, face)));
            }
        }
    }

    /// Colours the faces beside the open edges, and keeps each on its side of the drawing if a
    /// constraint names it or one of its sides is fixed. Only differences in colour matter, so each
    /// group of such faces starts from any.
    fn keep_sides(&mut self, drawing: &dyn Fn(EdgeId) -> bool) {
        let board = self.scope.board;
        let mut is_named = vec![false; board.graph().corners.len()];
        self.sides.iter().for_each(|(face, _)| is_named[face.index()] = true);
        is_named[board.outside().index()] = true;
        let mut numbers = vec![None; is_named.len()];
        // The search takes colour 0 for the outside, so that is given to no face.
        self.problem.face_count = 1;
        for edge in &self.problem.edges {
            let mut pending = vec![(board.faces_beside(edge.id)[0], false)];
            while let Some((face, colour)) = pending.pop() {
                if numbers[face.index()].is_some() {
                    continue;
                }
                let number = *numbers[face.index()].insert(self.problem.face_count as u32);
                self.problem.face_count += 1;
                let mut is_kept = is_named[face.index()];
                for &side in board.sides(face) {
                    match self.edges[side.index()] {
                        Term::Open(_) => {
                            pending.push((board.beyond(side, face), colour != drawing(side)))
                        }
                        Term::Fixed(_) => is_kept = true,
                    }
                }
                self.variant.colours.extend(is_kept.then_some((number, colour)));
            }
            let number = |face: FaceId| numbers[face.index()].expect("it was reached");
            self.problem.faces.push(board.faces_beside(edge.id).map(number));
        }
        self.variant.is_narrowed = true;
    }

    fn add_face_loops(&mut self) {
        let Scope { board, constraints, drawing, is_shown } = self.scope;
        let faces = constraints.face_loops(board, |it| self.scope.holds(it));
        for face in faces.into_iter().filter(|&face| is_shown(face)) {
            let lines = self.lines(board.sides(face)).open;
            let keeps = |&(edge, mark): &(u32, Mark)| mark == Mark::line_if(lines.contains(&edge));
            if drawing.is_some() {
                self.variant.is_narrowed = true;
            } else if self.problem.given.iter().all(keeps) {
                self.variant.face_loops.push(lines);
            }
        }
    }
}

fn least(count: &Count) -> usize {
    count.allowed.iter().next().map_or(0, usize::from)
}

fn allows(count: &Count, scale: usize, sum: usize) -> bool {
    sum.is_multiple_of(scale) && count.allowed.contains(sum / scale)
}
