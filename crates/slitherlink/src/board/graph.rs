//! Derives which dots, edges and faces touch, from a list of polygons.

use std::cmp::Ordering;

use super::geometry::{precedes, turn};
use super::{BoardError, DotId, EdgeId, FaceId, Grid, Point};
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
        graph.place_faces()?;
        if grid.is_full() {
            graph.list_grid_spokes(grid);
        } else {
            graph.order_spokes();
        }
        graph.trace_outside_and_holes();
        match graph.stray_face().map(|face| grid.cell(face)) {
            Some((row, col)) => Err(BoardError::DisconnectedCell { row, col }),
            None => Ok(graph),
        }
    }

    #[inline]
    pub fn far_end(&self, edge: EdgeId, from: DotId) -> DotId {
        let [a, b] = self.ends[edge.index()];
        DotId::new(a.index() ^ b.index() ^ from.index())
    }

    /// Which entry of `beside` is on the right when `edge` is walked from the dot `from`.
    fn right_of(&self, edge: EdgeId, from: DotId) -> usize {
        usize::from(self.ends[edge.index()][0] != from)
    }

    /// The listed face on the right when `edge` is walked from the dot `from`.
    pub(super) fn face_right_of(&self, edge: EdgeId, from: DotId) -> Option<FaceId> {
        let face = self.beside[edge.index()][self.right_of(edge, from)];
        (face.index() < self.face_count).then_some(face)
    }

    /// Whether a listed face lies on only one side of the edge.
    pub(super) fn is_on_rim(&self, edge: EdgeId) -> bool {
        self.beside[edge.index()].iter().any(|face| face.index() >= self.face_count)
    }

    /// Numbers the edges in the order that the faces first meet them.
    pub(super) fn number_edges(&mut self) {
        const NONE: u32 = u32::MAX;
        let mut faces_at = vec![0u32; self.points.len()];
        self.corners.items().iter().for_each(|dot| faces_at[dot.index()] += 1);
        // Each edge is chained to the less busy of its dots. On a planar graph that keeps the
        // total search linear, even where very many edges meet.
        let mut newest = vec![NONE; self.points.len()];
        let expected = self.points.len() + self.corners.len();
        let mut older = Vec::with_capacity(expected);
        self.ends.reserve(expected);
        self.sides = Lists::with_capacity(self.corners.len() + 1, self.corners.items().len());
        for face in 0..self.corners.len() {
            let corners = &self.corners[face];
            self.sides.push(corners.iter().enumerate().map(|(place, &from)| {
                let to = *corners.get(place + 1).unwrap_or(&corners[0]);
                let ends = [from.min(to), from.max(to)];
                let [low, high] = ends.map(DotId::index);
                let owner = if faces_at[low] < faces_at[high] { low } else { high };
                let mut edge = newest[owner];
                while edge != NONE && self.ends[edge as usize] != ends {
                    edge = older[edge as usize];
                }
                if edge == NONE {
                    edge = self.ends.len() as u32;
                    older.push(std::mem::replace(&mut newest[owner], edge));
                    self.ends.push(ends);
                }
                EdgeId::new(edge as usize)
            }));
        }
    }

    pub(super) fn place_faces(&mut self) -> Result<(), BoardError> {
        self.face_count = self.corners.len();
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

    /// As [`order_spokes`](Self::order_spokes), by formula.
    fn list_grid_spokes(&mut self, grid: &Grid) {
        self.spokes = Lists::with_capacity(self.points.len(), 2 * self.ends.len());
        for row in 0..=grid.rows {
            for col in 0..=grid.cols {
                let east = (col < grid.cols).then(|| grid.across(row, col));
                let south = (row < grid.rows).then(|| grid.down(row, col));
                let west = (col > 0).then(|| grid.across(row, col - 1));
                let north = (row > 0).then(|| grid.down(row - 1, col));
                self.spokes.push(east.into_iter().chain(south).chain(west).chain(north));
            }
        }
    }

    /// Sorts the edges at each dot clockwise from east.
    pub(super) fn order_spokes(&mut self) {
        let ends = self.ends.iter().enumerate();
        let pairs = ends.flat_map(|(edge, ends)| ends.map(|dot| (dot.index(), EdgeId::new(edge))));
        let mut spokes = Lists::grouped(self.points.len(), pairs);
        for (dot, &hub) in self.points.iter().enumerate() {
            let tip = |edge| self.points[self.far_end(edge, DotId::new(dot)).index()];
            spokes[dot].sort_unstable_by(|&a, &b| by_bearing(hub, tip(a), tip(b)));
        }
        self.spokes = spokes;
    }

    /// Walks round each region that no listed face covers, the outside first.
    pub(super) fn trace_outside_and_holes(&mut self) {
        let rim: Vec<_> =
            (0..self.ends.len()).map(EdgeId::new).filter(|&e| self.is_on_rim(e)).collect();
        let start = |edge: EdgeId| {
            self.ends[edge.index()][usize::from(self.beside[edge.index()][0] != UNTRACED)]
        };
        // The walk turns as far right as it can, so each edge follows its clockwise neighbour.
        let mut following = vec![None; self.ends.len()];
        let mut is_seen = vec![false; self.points.len()];
        for dot in rim.iter().map(|&edge| start(edge)) {
            if !std::mem::replace(&mut is_seen[dot.index()], true) {
                let spokes = &self.spokes[dot.index()];
                for (place, &edge) in spokes.iter().enumerate() {
                    if self.face_right_of(edge, dot).is_none() {
                        let arrival = spokes.get(place + 1).unwrap_or(&spokes[0]);
                        following[arrival.index()] = Some(edge);
                    }
                }
            }
        }
        let mut regions = Lists::with_capacity(1, rim.len());
        for &first in &rim {
            if following[first.index()].is_some() {
                let mut edge = first;
                regions.push(std::iter::from_fn(|| {
                    let next = following[edge.index()].take()?;
                    let walked = std::mem::replace(&mut edge, next);
                    Some((start(walked), walked))
                }));
            }
        }
        let outer = self.outermost_edge(rim.iter().map(|&edge| start(edge)));
        let mut order: Vec<_> = (0..regions.len()).collect();
        order
            .sort_by_cached_key(|&region| regions[region].iter().all(|step| Some(step.1) != outer));
        for steps in order.into_iter().map(|region| &regions[region]) {
            for &(from, edge) in steps {
                let hand = self.right_of(edge, from);
                self.beside[edge.index()][hand] = FaceId::new(self.corners.len());
            }
            self.corners.push(steps.iter().map(|step| step.0));
            self.sides.push(steps.iter().map(|step| step.1));
        }
    }

    /// An edge that borders the outside: the lowest at the leftmost of these dots.
    fn outermost_edge(&self, dots: impl Iterator<Item = DotId>) -> Option<EdgeId> {
        let point = |dot: DotId| self.points[dot.index()];
        let dot = dots.reduce(|a, b| if precedes(point(a), point(b)) { a } else { b })?;
        let tip = |edge| point(self.far_end(edge, dot));
        self.spokes[dot.index()].iter().copied().max_by(|&a, &b| turn(point(dot), tip(b), tip(a)))
    }

    /// A face that no path of edges joins to the first, if there is one.
    pub(super) fn stray_face(&self) -> Option<FaceId> {
        // Each piece of a board has an outline of its own.
        if self.corners.len() == self.face_count + 1 {
            return None;
        }
        let mut reached = vec![false; self.points.len()];
        let mut pending = vec![self.corners[0][0]];
        while let Some(dot) = pending.pop() {
            if !std::mem::replace(&mut reached[dot.index()], true) {
                pending
                    .extend(self.spokes[dot.index()].iter().map(|&edge| self.far_end(edge, dot)));
            }
        }
        (0..self.face_count).find(|&face| !reached[self.corners[face][0].index()]).map(FaceId::new)
    }
}

/// Orders the directions from `hub` to two points, clockwise from east.
#[inline]
fn by_bearing(hub: Point, a: Point, b: Point) -> Ordering {
    let is_upward = |tip: Point| (tip.y < hub.y) | ((tip.y == hub.y) & (tip.x < hub.x));
    is_upward(a).cmp(&is_upward(b)).then_with(|| turn(hub, b, a))
}
