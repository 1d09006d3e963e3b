//! Derives which dots, edges and faces touch, from a list of polygons.

use std::collections::HashMap;

use super::{Board, BoardError, DotId, EdgeId, FaceId, Grid, Point};
use crate::lists::Lists;

/// Stands beside an edge until the outside and the holes have been traced.
const UNTRACED: FaceId = FaceId::new(u32::MAX as usize);

/// The adjacency of a board. "Clockwise" is as seen on a page, where y grows downwards.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Graph {
    pub points: Vec<Point>,
    /// The two dots of each edge, the lower first.
    pub ends: Vec<[DotId; 2]>,
    /// The faces to the right and to the left of each edge, walking from its first dot.
    pub beside: Vec<[FaceId; 2]>,
    /// The dots of each face, walking with the face on the right.
    pub corners: Lists<DotId>,
    /// Side `i` of a face joins its corners `i` and `i + 1`.
    pub sides: Lists<EdgeId>,
    /// The edges at each dot, clockwise.
    pub spokes: Lists<EdgeId>,
    /// How many faces can hold a clue.
    pub face_count: usize,
}

impl Graph {
    pub fn of_grid(grid: &Grid) -> Result<Self, BoardError> {
        let mut graph = Self::default();
        for row in 0..=grid.rows {
            let dots = (0..=grid.cols).map(|col| Point { x: col as f64, y: row as f64 });
            graph.points.extend(dots);
        }
        if grid.is_full() {
            let edges = (0..grid.full_edge_count()).map(EdgeId::new);
            graph.ends = edges.map(|edge| grid.full_ends(edge)).collect();
        }
        for face in (0..grid.face_count()).map(FaceId::new) {
            let (r, c) = grid.cell(face);
            let corners = [(r, c), (r, c + 1), (r + 1, c + 1), (r + 1, c)];
            graph.corners.push(corners.map(|(row, col)| grid.dot(row, col)));
            if grid.is_full() {
                let (top, bottom) = (grid.across(r, c), grid.across(r + 1, c));
                graph.sides.push([top, grid.down(r, c + 1), bottom, grid.down(r, c)]);
            }
        }
        if !grid.is_full() {
            graph.number_edges();
        }
        graph.finish()
    }

    pub fn of_polygons(points: Vec<Point>, faces: &[Vec<usize>]) -> Result<Self, BoardError> {
        let mut graph = Self { points, ..Self::default() };
        for (face, dots) in faces.iter().enumerate() {
            if !(3..=Board::MAX_SIDES).contains(&dots.len()) {
                return Err(BoardError::SideCount { face, sides: dots.len() });
            }
            for (place, &dot) in dots.iter().enumerate() {
                if dot >= graph.points.len() {
                    return Err(BoardError::NoSuchDot { face, dot });
                }
                if dots[..place].contains(&dot) {
                    return Err(BoardError::RepeatedDot { face, dot });
                }
            }
            let mut corners: Vec<_> = dots.iter().copied().map(DotId::new).collect();
            if graph.signed_area(&corners) < 0.0 {
                corners[1..].reverse();
            }
            graph.corners.push(corners);
        }
        graph.number_edges();
        graph.finish()
    }

    /// Positive when the corners run clockwise.
    fn signed_area(&self, corners: &[DotId]) -> f64 {
        let origin = self.points[corners[0].index()];
        let offset = |dot: DotId| {
            let point = self.points[dot.index()];
            (point.x - origin.x, point.y - origin.y)
        };
        let wedges = corners.windows(2).map(|pair| (offset(pair[0]), offset(pair[1])));
        wedges.map(|(a, b)| a.0 * b.1 - a.1 * b.0).sum::<f64>() / 2.0
    }

    /// Numbers the edges in the order that the faces first meet them.
    fn number_edges(&mut self) {
        let mut known = HashMap::new();
        for face in 0..self.corners.len() {
            let corners = &self.corners[face];
            self.sides.push(corners.iter().enumerate().map(|(place, &from)| {
                let to = corners[(place + 1) % corners.len()];
                let ends = [from.min(to), from.max(to)];
                *known.entry(ends).or_insert_with(|| {
                    self.ends.push(ends);
                    EdgeId::new(self.ends.len() - 1)
                })
            }));
        }
    }

    fn finish(mut self) -> Result<Self, BoardError> {
        self.face_count = self.corners.len();
        self.place_faces()?;
        self.order_spokes();
        self.require_connected()?;
        self.trace_outside_and_holes();
        Ok(self)
    }

    /// Which entry of `beside` is on the right when `edge` is walked from the dot `from`.
    fn right_of(&self, edge: EdgeId, from: DotId) -> usize {
        usize::from(self.ends[edge.index()][0] != from)
    }

    #[inline]
    pub fn far_end(&self, edge: EdgeId, from: DotId) -> DotId {
        let [a, b] = self.ends[edge.index()];
        DotId::new(a.index() ^ b.index() ^ from.index())
    }

    fn place_faces(&mut self) -> Result<(), BoardError> {
        self.beside = vec![[UNTRACED; 2]; self.ends.len()];
        for face in 0..self.face_count {
            for (&from, &edge) in self.corners[face].iter().zip(&self.sides[face]) {
                let hand = self.right_of(edge, from);
                let other =
                    std::mem::replace(&mut self.beside[edge.index()][hand], FaceId::new(face));
                if other != UNTRACED {
                    let edge = self.ends[edge.index()].map(DotId::index);
                    return Err(BoardError::Overlap { faces: [other.index(), face], edge });
                }
            }
        }
        Ok(())
    }

    fn order_spokes(&mut self) {
        let mut spokes = Vec::with_capacity(2 * self.ends.len());
        for (edge, &[a, b]) in self.ends.iter().enumerate() {
            for (from, to) in [(a, b), (b, a)] {
                let turn = bearing(self.points[from.index()], self.points[to.index()]);
                spokes.push((from, turn, EdgeId::new(edge)));
            }
        }
        spokes.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
        let mut spokes = spokes.into_iter().peekable();
        for dot in (0..self.points.len()).map(DotId::new) {
            let own = std::iter::from_fn(|| spokes.next_if(|spoke| spoke.0 == dot));
            self.spokes.push(own.map(|spoke| spoke.2));
        }
    }

    fn require_connected(&self) -> Result<(), BoardError> {
        let mut reached = vec![false; self.points.len()];
        let mut pending = vec![self.corners[0][0]];
        while let Some(dot) = pending.pop() {
            if !std::mem::replace(&mut reached[dot.index()], true) {
                pending
                    .extend(self.spokes[dot.index()].iter().map(|&edge| self.far_end(edge, dot)));
            }
        }
        match (0..self.face_count).find(|&face| !reached[self.corners[face][0].index()]) {
            Some(face) => Err(BoardError::Disconnected { face }),
            None => Ok(()),
        }
    }

    /// Walks round each region that no listed face covers. Only the outside runs anticlockwise.
    fn trace_outside_and_holes(&mut self) {
        let mut regions = Vec::new();
        let mut walked = vec![[false; 2]; self.ends.len()];
        for start in 0..self.ends.len() {
            for hand in 0..2 {
                let (mut edge, mut from) = (EdgeId::new(start), self.ends[start][hand]);
                let (mut corners, mut sides) = (Vec::new(), Vec::new());
                while self.beside[edge.index()][self.right_of(edge, from)] == UNTRACED
                    && !std::mem::replace(
                        &mut walked[edge.index()][self.right_of(edge, from)],
                        true,
                    )
                {
                    corners.push(from);
                    sides.push(edge);
                    from = self.far_end(edge, from);
                    let spokes = &self.spokes[from.index()];
                    let arrival = spokes.iter().position(|&spoke| spoke == edge).unwrap_or(0);
                    edge = spokes[(arrival + spokes.len() - 1) % spokes.len()];
                }
                if !corners.is_empty() {
                    regions.push((corners, sides));
                }
            }
        }
        regions.sort_by_cached_key(|(corners, _)| self.signed_area(corners) > 0.0);
        for (corners, sides) in regions {
            for (&from, &edge) in corners.iter().zip(&sides) {
                let hand = self.right_of(edge, from);
                self.beside[edge.index()][hand] = FaceId::new(self.corners.len());
            }
            self.corners.push(corners);
            self.sides.push(sides);
        }
    }
}

/// Rises from 0 to 4 as the direction turns clockwise from east. It orders directions as `atan2`
/// does, but rounds alike on every platform.
fn bearing(from: Point, to: Point) -> f64 {
    let (dx, dy) = (to.x - from.x, to.y - from.y);
    let eastward = dx / (dx.abs() + dy.abs());
    if dy >= 0.0 { 1.0 - eastward } else { 3.0 + eastward }
}
