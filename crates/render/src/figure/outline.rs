//! Where the outline of a region runs.

use std::collections::{BTreeMap, HashMap, HashSet};

use takegaki_slitherlink::explain::Outline;
use takegaki_slitherlink::{Board, DotId, EdgeId, FaceId};

use super::Layout;
use crate::scene::{Vec2, vec2};

impl Layout<'_> {
    /// The straight pieces of an outline. They keep off the edges, where the marks are.
    pub fn outline(&self, board: &Board, outline: &Outline) -> Vec<[Vec2; 2]> {
        match outline {
            Outline::Round(faces) => self.round(board, faces),
            Outline::Across(edges) => self.across(board, edges),
        }
    }

    /// A line just inside the border of some cells.
    fn round(&self, board: &Board, faces: &[FaceId]) -> Vec<[Vec2; 2]> {
        let within: HashSet<_> = faces.iter().copied().collect();
        let mut border: Vec<(FaceId, [DotId; 2])> = Vec::new();
        for &face in faces.iter().filter(|&&face| face < board.outside()) {
            let corners = board.corners(face);
            for (place, &side) in board.sides(face).iter().enumerate() {
                if !board.faces_beside(side).iter().all(|face| within.contains(face)) {
                    border.push((face, [corners[place], corners[(place + 1) % corners.len()]]));
                }
            }
        }
        let mut at_dot: HashMap<(usize, DotId), Vec<usize>> = HashMap::new();
        for (place, (_, ends)) in border.iter().enumerate() {
            (0..2).for_each(|end| at_dot.entry((end, ends[end])).or_default().push(place));
        }
        let piece = |&(face, ends): &(FaceId, [DotId; 2])| {
            [0, 1].map(|end| {
                // Where the border meets itself at a dot, it turns within its own cell.
                let joined = at_dot.get(&(1 - end, ends[end])).into_iter().flatten();
                let joined = joined.map(|&place| border[place]).min_by_key(|it| it.0 != face);
                let [own, other] = [ends, joined.map_or(ends, |it| it.1)].map(|it| self.inward(it));
                let mitre = (1.0 + own.x * other.x + own.y * other.y).max(0.4);
                self.dot(ends[end]) + (own + other) * (self.least_room * 0.28 / mitre)
            })
        };
        border.iter().map(piece).collect()
    }

    /// A line through the middles of some edges.
    fn across(&self, board: &Board, edges: &[EdgeId]) -> Vec<[Vec2; 2]> {
        let mut crossed: BTreeMap<FaceId, Vec<EdgeId>> = BTreeMap::new();
        for &edge in edges {
            for face in board.faces_beside(edge) {
                crossed.entry(face).or_default().push(edge);
            }
        }
        let pieces = |(face, edges): (FaceId, Vec<EdgeId>)| match (self.room(face), &edges[..]) {
            (Some(_), &[from, to]) => vec![[self.middle(from), self.middle(to)]],
            (Some((centre, _)), _) => edges.iter().map(|&it| [self.middle(it), centre]).collect(),
            (None, _) => {
                let stub = |&edge: &EdgeId| {
                    let way = if board.faces_beside(edge)[0] == face { 0.8 } else { -0.8 };
                    let middle = self.middle(edge);
                    [middle, middle + self.inward(board.ends(edge)) * (way * self.least_room)]
                };
                edges.iter().map(stub).collect()
            }
        };
        crossed.into_iter().flat_map(pieces).collect()
    }

    /// A unit step to the right of the way between two dots, where the face of that side lies.
    fn inward(&self, [from, to]: [DotId; 2]) -> Vec2 {
        let along = self.dot(to) - self.dot(from);
        vec2(-along.y, along.x) * (1.0 / along.length())
    }
}
