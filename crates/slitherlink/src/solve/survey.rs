//! Asks for solutions near known lines, in terms of the board. The questions share one search, so
//! the problem is loaded once and nothing is learnt twice.

use std::cmp::Reverse;

use super::budget::Answer;
use super::excerpt::Excerpt;
use super::problem::Problem;
use super::search::Repair;
use crate::{Board, DotId, EdgeId, FaceId, Loop, Mark, Position, Puzzle, Stop, Stopped};

#[derive(Default)]
pub(crate) struct Survey {
    /// Its edges are in rising order.
    problem: Problem,
    /// The lines outside the problem.
    settled_lines: Vec<EdgeId>,
    repair: Repair,
}

impl Survey {
    /// Of the solutions that keep the `settled` marks. The `known` lines keep them too, form loops,
    /// and meet the clues.
    pub fn new(puzzle: &Puzzle, settled: &Position, known: &Position) -> Self {
        let mut survey = Self::default();
        match open_part(puzzle, settled, known) {
            Some(part) => {
                (survey.problem, survey.settled_lines) = (part, settled.lines().collect());
                survey.start(known);
            }
            None => survey.load_whole(puzzle, settled, known),
        }
        survey
    }

    /// As [`new`](Self::new), but the known loops may break marks and clues.
    pub fn load_whole(&mut self, puzzle: &Puzzle, settled: &Position, known: &Position) {
        self.problem.set_to_whole(puzzle, settled.marks());
        self.problem.add_colours(puzzle.board());
        self.settled_lines.clear();
        self.start(known);
    }

    fn start(&mut self, known: &Position) {
        let is_line = |edge: usize| known.mark(self.problem.edges[edge].id) == Some(Mark::Line);
        self.repair.load(&self.problem, is_line);
    }

    /// Looks for any solution. Unless the known lines are one, this comes before other questions.
    pub fn find_loop(&mut self, budget: u64, stop: Stop) -> Result<Answer<()>, Stopped> {
        self.repair.find(None, budget, stop, &mut |_| ())
    }

    /// Looks for a solution that differs on an edge. Each solution that it meets has its differences
    /// from an earlier one noted. `None` proves that the edge cannot change, if it was never noted.
    pub fn find_change(
        &mut self,
        edge: EdgeId,
        budget: u64,
        stop: Stop,
        mut note: impl FnMut(EdgeId),
    ) -> Result<Answer<()>, Stopped> {
        let edges = &self.problem.edges;
        match edges.binary_search_by_key(&edge, |open| open.id) {
            Ok(number) => {
                self.repair.find(Some(number), budget, stop, &mut |it| note(edges[it].id))
            }
            Err(_) => Ok(Answer::None),
        }
    }

    /// The solution that has just been found.
    pub fn found(&self) -> Loop {
        let mut edges: Vec<_> = self.lines(&self.repair.found()).collect();
        // A stable sort merges the two runs in one pass.
        edges.sort();
        Loop { edges }
    }

    pub(super) fn known_lines(&self) -> impl Iterator<Item = EdgeId> {
        self.lines(self.repair.known())
    }

    fn lines(&self, is_line: &[bool]) -> impl Iterator<Item = EdgeId> {
        let open = self.problem.edges.iter().zip(is_line).filter(|it| *it.1).map(|it| it.0.id);
        open.chain(self.settled_lines.iter().copied())
    }

    /// The edges round a loop that has not been joined to the others, if there is one.
    pub(super) fn round_stray_loop(&self) -> impl Iterator<Item = EdgeId> {
        self.repair.round_stray_loop().map(|edge| self.problem.edges[edge].id)
    }

    pub(super) fn work(&self) -> u64 {
        self.repair.work()
    }
}

/// What the marks leave open of a plain puzzle, unless they close a loop.
fn open_part(puzzle: &Puzzle, settled: &Position, known: &Position) -> Option<Problem> {
    puzzle.is_plain().then_some(())?;
    let (board, graph) = (puzzle.board(), puzzle.board().graph());
    // By dot: how many lines are settled, and the xor of their numbers.
    let mut dots = vec![(0_u8, 0); board.dot_count()];
    for line in settled.lines() {
        for dot in graph.ends[line.index()] {
            let (count, lines) = dots[dot.index()];
            dots[dot.index()] = (count + 1, lines ^ line.index());
        }
    }
    let is_open = |&edge: &EdgeId| {
        settled.mark(edge).is_none()
            && graph.ends[edge.index()].iter().all(|it| dots[it.index()].0 < 2)
    };
    let (mut excerpt, mut walked) = (Excerpt::new(graph), 0);
    excerpt.open(puzzle, board.edges().filter(is_open), |it| known.mark(it) == Some(Mark::Line));
    excerpt.link(|mut dot: DotId| {
        let mut line = Some(dots[dot.index()]).filter(|it| it.0 == 1)?.1;
        loop {
            walked += 1;
            dot = graph.far_end(EdgeId::new(line), dot);
            let (2, lines) = dots[dot.index()] else { return Some(dot) };
            line ^= lines;
        }
    });
    share_colours(board, &mut excerpt.problem, known);
    (walked == settled.lines().count()).then_some(excerpt.problem)
}

/// Gives one variable to each group of faces that settled edges join. It says whether they have all
/// changed sides. The largest group never does, and the others are decided in order of size.
fn share_colours(board: &Board, problem: &mut Problem, known: &Position) {
    let mut is_open = vec![false; board.edge_count()];
    problem.edges.iter().for_each(|edge| is_open[edge.id.index()] = true);
    let (mut groups, mut sizes) = (vec![None; board.graph().corners.len()], Vec::new());
    let mut pending = Vec::new();
    for start in (0..groups.len()).map(FaceId::new) {
        if groups[start.index()].is_some() {
            continue;
        }
        let mut open_sides = 0;
        pending.push(start);
        while let Some(face) = pending.pop() {
            if groups[face.index()].replace(sizes.len()).is_none() {
                let settled = board.sides(face).iter().filter(|side| !is_open[side.index()]);
                open_sides += board.sides(face).len() - settled.clone().count();
                pending.extend(settled.map(|&side| board.beyond(side, face)));
            }
        }
        sizes.push(open_sides);
    }
    let mut by_size: Vec<_> = (0..sizes.len()).collect();
    by_size.sort_by_key(|&group| Reverse(sizes[group]));
    by_size[1..].reverse();
    let mut colours = vec![0; sizes.len()];
    by_size.iter().zip(0..).for_each(|(&group, colour)| colours[group] = colour);
    problem.face_count = colours.len();
    for (edge, number) in problem.edges.iter().zip(0..) {
        let colour = |face: FaceId| colours[groups[face.index()].expect("each has a group")];
        let [left, right] = board.faces_beside(edge.id).map(colour);
        let is_line = known.mark(edge.id) == Some(Mark::Line);
        problem.faces.push([left, right]);
        problem.is_inverted.push(is_line);
        problem.given.extend((left == right).then_some((number, Mark::line_if(is_line))));
    }
}
