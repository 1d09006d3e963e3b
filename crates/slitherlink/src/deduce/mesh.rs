//! The board as the rules see it: faces and dots alike are hubs, each with a ring of edges.

use std::ops::{Index, IndexMut, Range};

use super::orientation::Traversal;
use super::{Corner, Place};
use crate::{DotId, EdgeId, FaceId, Puzzle};

/// A face or a dot. Faces come first, under their own numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hub(u32);

/// A corner of a face, together with the side that leaves it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DartId(u32);

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dart {
    pub edge: EdgeId,
    pub dot: DotId,
    pub face: FaceId,
    /// The same edge, in the face beyond it.
    pub twin: DartId,
    pub next: DartId,
    pub previous: DartId,
}

/// An edge of a ring, with the corner between it and the edge before.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Slot {
    pub edge: EdgeId,
    pub corner: DartId,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub dots: [DotId; 2],
    pub faces: [FaceId; 2],
}

/// A vector that only one kind of number may index.
#[derive(Clone, Debug)]
pub(crate) struct Per<K, T>(Vec<T>, std::marker::PhantomData<K>);

impl<K, T: Clone> Per<K, T> {
    pub fn new(count: usize, value: T) -> Self {
        Self(vec![value; count], std::marker::PhantomData)
    }

    pub fn fill(&mut self, value: T) {
        self.0.fill(value);
    }
}

pub(crate) trait Key: Copy {
    fn number(self) -> usize;
}

macro_rules! keys {
    ($($key:ty: $number:expr;)*) => {$(
        impl Key for $key {
            #[inline]
            fn number(self) -> usize {
                $number(self)
            }
        }
    )*};
}

keys! {
    Hub: |hub: Hub| hub.0 as usize;
    DartId: |dart: DartId| dart.0 as usize;
    DotId: DotId::index;
    EdgeId: EdgeId::index;
    FaceId: FaceId::index;
}

impl<K: Key, T> Index<K> for Per<K, T> {
    type Output = T;

    #[inline]
    fn index(&self, key: K) -> &T {
        &self.0[key.number()]
    }
}

impl<K: Key, T> IndexMut<K> for Per<K, T> {
    #[inline]
    fn index_mut(&mut self, key: K) -> &mut T {
        &mut self.0[key.number()]
    }
}

impl From<FaceId> for Hub {
    #[inline]
    fn from(face: FaceId) -> Self {
        Self(face.index() as u32)
    }
}

/// Every list here is in the order of the puzzle's [`Traversal`].
#[derive(Clone, Debug)]
pub(crate) struct Mesh {
    pub darts: Per<DartId, Dart>,
    pub edges: Per<EdgeId, Edge>,
    pub slots: Vec<Slot>,
    rings: Per<Hub, [u32; 2]>,
    /// With the outside, which comes first, and the holes.
    pub face_order: Vec<FaceId>,
    pub edge_order: Vec<EdgeId>,
    pub outside: FaceId,
    pub dot_count: usize,
}

impl Mesh {
    pub fn new(puzzle: &Puzzle) -> Self {
        let (board, reading) = (puzzle.board(), Traversal::of(puzzle));
        let (dot, face, none) = (DotId::new(0), board.outside(), DartId(u32::MAX));
        let blank =
            Dart { edge: EdgeId::new(0), dot, face, twin: none, next: none, previous: none };
        let mut mesh = Self {
            darts: Per::new(2 * board.edge_count(), blank),
            edges: Per::new(board.edge_count(), Edge { dots: [dot; 2], faces: [face; 2] }),
            slots: Vec::with_capacity(4 * board.edge_count()),
            rings: Per::new(reading.faces.len() + board.dot_count(), [0, 0]),
            face_order: reading.faces.iter().map(|&(face, _)| face).collect(),
            edge_order: Vec::with_capacity(board.edge_count()),
            outside: board.outside(),
            dot_count: board.dot_count(),
        };
        let mut first_dart = Per::new(board.edge_count(), none);
        for &(face, start) in &reading.faces {
            let (sides, corners) = (board.sides(face), board.corners(face));
            let (first, end) = (mesh.slots.len() as u32, (mesh.slots.len() + sides.len()) as u32);
            mesh.rings[face.into()] = [first, end];
            for (at, side) in (first..end).zip(reading.sides(start, sides.len())) {
                let (id, edge) = (DartId(at), sides[side]);
                let dot =
                    *corners.get(side + usize::from(reading.backwards)).unwrap_or(&corners[0]);
                let next = DartId(if at + 1 == end { first } else { at + 1 });
                let previous = DartId(if at == first { end - 1 } else { at - 1 });
                let twin = std::mem::replace(&mut first_dart[edge], id);
                mesh.darts[id] = Dart { edge, dot, face, twin, next, previous };
                mesh.slots.push(Slot { edge, corner: id });
                if twin == none {
                    mesh.edge_order.push(edge);
                } else {
                    let other = &mut mesh.darts[twin];
                    other.twin = id;
                    mesh.edges[edge] = Edge { dots: [other.dot, dot], faces: [other.face, face] };
                }
            }
        }
        mesh.ring_the_dots();
        mesh
    }

    fn ring_the_dots(&mut self) {
        for first in (0..self.slots.len() as u32).map(DartId) {
            let hub = self.hub(self.darts[first].dot);
            if !self.span(hub).is_empty() {
                continue;
            }
            let (start, mut corner) = (self.slots.len() as u32, first);
            loop {
                self.slots.push(Slot { edge: self.darts[corner].edge, corner });
                corner = self.around(corner);
                if corner == first {
                    break;
                }
            }
            self.rings[hub] = [start, self.slots.len() as u32];
        }
    }

    pub fn face_count(&self) -> usize {
        self.face_order.len()
    }

    pub fn edge_count(&self) -> usize {
        self.edge_order.len()
    }

    pub fn hub_count(&self) -> usize {
        self.face_count() + self.dot_count
    }

    #[inline]
    pub fn hub(&self, dot: DotId) -> Hub {
        Hub((self.face_order.len() + dot.index()) as u32)
    }

    #[inline]
    pub fn face_of(&self, hub: Hub) -> Option<FaceId> {
        (hub.number() < self.face_order.len()).then(|| FaceId::new(hub.number()))
    }

    /// The dot that a hub is, given that it is no face.
    #[inline]
    pub fn dot_of(&self, hub: Hub) -> DotId {
        DotId::new(hub.number() - self.face_order.len())
    }

    pub fn place(&self, hub: Hub) -> Place {
        self.face_of(hub).map_or_else(|| Place::Dot(self.dot_of(hub)), Place::Face)
    }

    /// The places of a hub's ring in `slots`, for loops that must not hold a borrow.
    #[inline]
    pub fn span(&self, hub: Hub) -> Range<usize> {
        let [start, end] = self.rings[hub];
        start as usize..end as usize
    }

    #[inline]
    pub fn ring(&self, hub: Hub) -> &[Slot] {
        &self.slots[self.span(hub)]
    }

    #[inline]
    pub fn sides(&self, face: FaceId) -> &[Slot] {
        self.ring(face.into())
    }

    pub fn corners(&self, face: FaceId) -> impl Iterator<Item = DotId> + Clone {
        self.sides(face).iter().map(|slot| self.darts[slot.corner].dot)
    }

    /// The corners of one face that the other does not share.
    pub fn own_corners(&self, [face, other]: [FaceId; 2]) -> impl Iterator<Item = DotId> {
        self.corners(face).filter(move |&dot| self.corners(other).all(|it| it != dot))
    }

    #[inline]
    pub fn spokes(&self, dot: DotId) -> &[Slot] {
        self.ring(self.hub(dot))
    }

    #[inline]
    pub fn hubs(&self, edge: EdgeId) -> [Hub; 4] {
        let Edge { dots, faces } = self.edges[edge];
        [faces[0].into(), faces[1].into(), self.hub(dots[0]), self.hub(dots[1])]
    }

    /// The next corner round the same dot.
    #[inline]
    pub fn around(&self, corner: DartId) -> DartId {
        self.darts[self.darts[corner].twin].next
    }

    #[inline]
    pub fn beyond(&self, edge: EdgeId, face: FaceId) -> FaceId {
        let [a, b] = self.edges[edge].faces;
        if a == face { b } else { a }
    }

    #[inline]
    pub fn far_end(&self, edge: EdgeId, dot: DotId) -> DotId {
        let [a, b] = self.edges[edge].dots;
        if a == dot { b } else { a }
    }

    pub fn corner(&self, id: DartId) -> Corner {
        let dart = self.darts[id];
        Corner {
            face: dart.face,
            dot: dart.dot,
            sides: [self.darts[dart.previous].edge, dart.edge],
        }
    }
}
