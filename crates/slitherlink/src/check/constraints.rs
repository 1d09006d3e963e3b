//! Judges each constraint of a puzzle by the marks round it.

use std::ops::RangeInclusive;

use super::Finding;
use crate::{Board, Constraint, Count, DotId, EdgeId, FaceId, Mark, Measure, Position, Puzzle};

/// How a position stands with its puzzle's constraints.
#[derive(Default)]
pub(super) struct Standing {
    pub mistakes: Vec<Finding>,
    /// The numbers that are not right yet, but can be.
    pub unmet: Vec<FaceId>,
    /// The dots that the loop has yet to visit, and can.
    pub unvisited: Vec<DotId>,
}

pub(super) struct Judge<'a> {
    pub puzzle: &'a Puzzle,
    pub position: &'a Position,
    /// Whether the lines are one closed loop, so that no more can be drawn.
    pub is_closed: bool,
}

impl Judge<'_> {
    pub fn standing(&self) -> Standing {
        let (mut standing, mut sides, mut group) = (Standing::default(), Vec::new(), 0);
        for (constraint, _) in self.puzzle.constraints() {
            match constraint {
                Constraint::Count(count) => match self.mistake_in(&count) {
                    Some(mistake) => standing.mistakes.push(mistake),
                    None if count.allowed.contains(*self.range(&count).start()) => {}
                    None => standing.unmet.push(count.face),
                },
                Constraint::Side { face, is_inside } => sides.push((face, is_inside)),
                Constraint::Visit(dot) if self.is_visited(dot) => {}
                Constraint::Visit(dot) if self.may_visit(dot) => standing.unvisited.push(dot),
                Constraint::Visit(dot) => standing.mistakes.push(Finding::MissedDot { dot }),
                Constraint::Given(edge, mark) if self.position.mark(edge) == Some(mark) => {}
                Constraint::Given(edge, mark) => {
                    standing.mistakes.push(Finding::AgainstGiven { edge, mark });
                }
                Constraint::OneWrong(counts) => {
                    standing.mistakes.extend(self.mistake_among(group, &counts));
                    group += 1;
                }
            }
        }
        if !sides.is_empty() {
            standing.mistakes.extend(self.wrong_sides(&sides));
        }
        standing
    }

    fn board(&self) -> &Board {
        self.puzzle.board()
    }

    fn is_line(&self, edge: EdgeId) -> bool {
        self.position.mark(edge) == Some(Mark::Line)
    }

    fn may_be_line(&self, edge: EdgeId) -> bool {
        self.position.mark(edge).map_or(!self.is_closed, |mark| mark == Mark::Line)
    }

    fn is_visited(&self, dot: DotId) -> bool {
        self.board().edges_at(dot).iter().any(|&edge| self.is_line(edge))
    }

    fn may_visit(&self, dot: DotId) -> bool {
        let ways = self.board().edges_at(dot).iter().filter(|&&edge| self.may_be_line(edge));
        self.is_visited(dot) || ways.count() >= 2
    }

    /// Bounds on a count's value in any loop that keeps the marks.
    fn range(&self, count: &Count) -> RangeInclusive<usize> {
        let (sides, corners) = (self.board().sides(count.face), self.board().corners(count.face));
        let taken = sides.iter().filter(|&&side| self.is_line(side)).count();
        let room = sides.iter().filter(|&&side| self.may_be_line(side)).count();
        let visited = corners.iter().filter(|&&dot| self.is_visited(dot)).count();
        let in_reach = corners.iter().filter(|&&dot| self.may_visit(dot)).count();
        match count.measure {
            Measure::Sides => taken..=room,
            Measure::Corners => visited..=in_reach,
            Measure::Visits => {
                // A visit comes and goes by two edges that are not sides, unless it takes them all.
                let spokes = corners.iter().flat_map(|&dot| self.board().edges_at(dot));
                let spokes = spokes.filter(|edge| !sides.contains(edge));
                let drawn = spokes.clone().filter(|&&edge| self.is_line(edge)).count();
                let open = spokes.filter(|&&edge| self.may_be_line(edge)).count();
                let least = drawn.div_ceil(2).max(visited.min(1));
                let most = (open / 2).min(in_reach - taken).max(usize::from(room == sides.len()));
                least..=most.max(least)
            }
        }
    }

    fn mistake_in(&self, count: &Count) -> Option<Finding> {
        let (face, range) = (count.face, self.range(count));
        if range.clone().any(|value| count.allowed.contains(value)) {
            return None;
        }
        let (least, most) = range.into_inner();
        let Some(clue) =
            count.allowed.single().filter(|_| self.puzzle.rules().of_numbers().is_none())
        else {
            return Some(Finding::WrongCount { face, least, most });
        };
        let sides = self.board().sides(face).iter();
        let room = sides.filter(|&&side| self.position.mark(side) != Some(Mark::Cross)).count();
        Some(match usize::from(clue) {
            clue if least > clue => Finding::TooManyLines { face, lines: least },
            clue if room < clue => Finding::TooManyCrosses { face, room },
            _ => Finding::TooFewLines { face, lines: least },
        })
    }

    fn mistake_among(&self, group: usize, counts: &[Count]) -> Option<Finding> {
        let wrong = counts.iter().filter(|count| self.mistake_in(count).is_some());
        let faces: Vec<_> = wrong.map(|count| count.face).collect();
        let is_right = |count: &Count| self.range(count).all(|value| count.allowed.contains(value));
        match faces.len() {
            0 if counts.iter().all(is_right) => {
                Some(Finding::NoLiar { group, faces: counts.iter().map(|it| it.face).collect() })
            }
            0 | 1 => None,
            _ => Some(Finding::SeveralLiars { group, faces }),
        }
    }

    /// Follows the marked edges from the outside, and then from each face that is not yet reached.
    fn wrong_sides(&self, sides: &[(FaceId, bool)]) -> Vec<Finding> {
        let board = self.board();
        // For each face, the one from which it was reached, and whether that puts it inside.
        let mut reached = vec![None; board.face_count() + 1 + board.holes().len()];
        let mut mistakes = Vec::new();
        for &(start, is_inside) in [(board.outside(), false)].iter().chain(sides) {
            match reached[start.index()] {
                Some((other, seems_inside)) if seems_inside != is_inside => {
                    mistakes.push(match other == board.outside() {
                        true => Finding::WrongSide { face: start },
                        false => Finding::SidesDisagree { faces: [other, start] },
                    });
                }
                _ => {}
            }
            let mut pending = vec![(start, is_inside)];
            while let Some((face, is_inside)) = pending.pop() {
                if reached[face.index()].is_none() {
                    reached[face.index()] = Some((start, is_inside));
                    let sides = board.sides(face).iter().copied();
                    let known = sides.filter(|&side| self.is_line(side) || !self.may_be_line(side));
                    pending.extend(
                        known.map(|side| {
                            (board.beyond(side, face), is_inside != self.is_line(side))
                        }),
                    );
                }
            }
        }
        mistakes
    }
}
