//! A board is a connected planar graph of dots, edges and faces.

mod error;
pub(crate) mod geometry;
mod graph;
mod grid;
mod halving;
mod ids;
mod incircle;
mod polygon;
mod rim;
mod sweep_line;

use std::sync::OnceLock;

pub use error::BoardError;
pub(crate) use graph::Graph;
pub use grid::Grid;
pub use ids::{DotId, EdgeId, FaceId};
pub use incircle::Circle;

/// A place in the plane. As on a page, y grows downwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// The distance to the right.
    pub x: f64,
    /// The distance down.
    pub y: f64,
}

/// The dots, edges and faces that a puzzle is played on.
///
/// The listed faces can hold clues. The outside and each hole (an enclosed region that no listed
/// face covers) are faces too, numbered after them. A hole has no clue, and may lie inside the loop.
#[derive(Clone, Debug)]
pub struct Board {
    grid: Option<Grid>,
    /// Built on first use for a full grid, which the square solver handles without it.
    graph: OnceLock<Graph>,
}

impl Board {
    /// The most faces that a board may have.
    pub const MAX_FACES: usize = 4_000_000;
    /// The most sides that a listed face may have.
    pub const MAX_SIDES: usize = 255;

    /// A square board. This takes constant time.
    ///
    /// Rows come first, as in a [`Grid`]; [`Tiling::board`](crate::Tiling::board) takes the width first.
    ///
    /// ```
    /// use takegaki_slitherlink::Board;
    ///
    /// let board = Board::square(2, 3)?;
    /// assert_eq!((board.face_count(), board.edge_count()), (6, 17));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the board would have no face, or more than [`MAX_FACES`](Self::MAX_FACES).
    pub fn square(rows: usize, cols: usize) -> Result<Self, BoardError> {
        require_size(rows.saturating_mul(cols))?;
        Ok(Self { grid: Some(Grid { rows, cols, cells: None }), graph: OnceLock::new() })
    }

    /// A square board of only those cells for which `is_present(row, col)` holds.
    ///
    /// ```
    /// use takegaki_slitherlink::Board;
    ///
    /// let ring = Board::square_with_holes(3, 3, |row, col| (row, col) != (1, 1))?;
    /// assert_eq!((ring.face_count(), ring.holes().len()), (8, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`square`](Self::square), and if the cells are not all connected.
    pub fn square_with_holes(
        rows: usize,
        cols: usize,
        is_present: impl Fn(usize, usize) -> bool,
    ) -> Result<Self, BoardError> {
        require_size(rows.saturating_mul(cols))?;
        let present = (0..rows * cols).filter(|cell| is_present(cell / cols, cell % cols));
        let cells: Vec<u32> = present.map(|cell| cell as u32).collect();
        if cells.len() == rows * cols {
            return Self::square(rows, cols);
        }
        require_size(cells.len())?;
        let grid = Grid { rows, cols, cells: Some(cells) };
        Ok(Self { graph: Graph::of_grid(&grid)?.into(), grid: Some(grid) })
    }

    /// Any planar board. Each face lists indices into `points`, in order round it, either way.
    ///
    /// Dots and faces keep the numbers that they are given. Faces may meet only in dots and edges
    /// that both list, and must all be connected, if only through a dot. A dot that no face lists
    /// plays no part.
    ///
    /// ```
    /// use takegaki_slitherlink::{Board, Point};
    ///
    /// let points = [(0.0, 0.0), (2.0, 0.0), (2.0, 2.0), (0.0, 2.0)].map(|(x, y)| Point { x, y });
    /// let board = Board::from_polygons(points.to_vec(), &[vec![0, 1, 2], vec![0, 2, 3]])?;
    /// assert_eq!(board.edge_count(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the faces are not one connected drawing in the plane, or are too many. The
    /// [`BoardError`] names the face, edge or dot at fault.
    pub fn from_polygons(points: Vec<Point>, faces: &[Vec<usize>]) -> Result<Self, BoardError> {
        require_size(faces.len())?;
        if u32::try_from(points.len()).is_err() {
            return Err(BoardError::TooLarge);
        }
        Ok(Self { grid: None, graph: rim::planar_graph(points, faces)?.into() })
    }

    /// The rows and columns, if the board was made as a square one.
    #[inline]
    pub fn grid(&self) -> Option<&Grid> {
        self.grid.as_ref()
    }

    #[inline]
    pub(crate) fn full_grid(&self) -> Option<&Grid> {
        self.grid().filter(|grid| grid.is_full())
    }

    #[inline]
    pub(crate) fn graph(&self) -> &Graph {
        self.graph.get_or_init(|| {
            let graph = self.grid().and_then(|grid| Graph::of_grid(grid).ok());
            graph.expect("only a full grid is built late, and it is always valid")
        })
    }

    /// The number of dots, any that no edge reaches included.
    pub fn dot_count(&self) -> usize {
        match self.grid() {
            Some(grid) => (grid.rows + 1) * (grid.cols + 1),
            None => self.graph().points.len(),
        }
    }

    /// The number of edges.
    pub fn edge_count(&self) -> usize {
        self.full_grid().map_or_else(|| self.graph().ends.len(), Grid::full_edge_count)
    }

    /// The number of faces that can hold a clue.
    pub fn face_count(&self) -> usize {
        self.grid().map_or_else(|| self.graph().face_count, Grid::face_count)
    }

    /// Every dot, any that no edge reaches included.
    pub fn dots(&self) -> impl ExactSizeIterator<Item = DotId> + Clone + use<> {
        (0..self.dot_count()).map(DotId::new)
    }

    /// Every edge.
    pub fn edges(&self) -> impl ExactSizeIterator<Item = EdgeId> + Clone + use<> {
        (0..self.edge_count()).map(EdgeId::new)
    }

    /// The faces that can hold a clue.
    pub fn faces(&self) -> impl ExactSizeIterator<Item = FaceId> + Clone + use<> {
        (0..self.face_count()).map(FaceId::new)
    }

    /// The face that surrounds the board.
    pub fn outside(&self) -> FaceId {
        FaceId::new(self.face_count())
    }

    /// The enclosed regions that no listed face covers.
    pub fn holes(&self) -> impl ExactSizeIterator<Item = FaceId> + Clone + use<> {
        (self.face_count() + 1..self.graph().corners.len()).map(FaceId::new)
    }

    /// Where a dot is. A square board has dot (r, c) at x = c, y = r.
    pub fn point(&self, dot: DotId) -> Point {
        self.graph().points[dot.index()]
    }

    /// The top left and bottom right corners of the smallest rectangle that holds every face.
    pub fn bounds(&self) -> [Point; 2] {
        let outline = self.corners(self.outside()).iter().map(|&dot| self.point(dot));
        let geometry::Bounds { low, high } = geometry::Bounds::of(outline);
        [low, high]
    }

    /// The face across an edge from this one.
    #[inline]
    pub(crate) fn beyond(&self, edge: EdgeId, face: FaceId) -> FaceId {
        let [right, left] = self.faces_beside(edge);
        if right == face { left } else { right }
    }

    /// The two dots of an edge, the lower first.
    #[inline]
    pub fn ends(&self, edge: EdgeId) -> [DotId; 2] {
        match self.full_grid() {
            Some(grid) => grid.full_ends(edge),
            None => self.graph().ends[edge.index()],
        }
    }

    /// The faces to the right and to the left of an edge, walking from its lower dot.
    /// Either may be the outside or a hole.
    #[inline]
    pub fn faces_beside(&self, edge: EdgeId) -> [FaceId; 2] {
        self.graph().beside[edge.index()]
    }

    /// The dots round a face: clockwise, except round the outside.
    #[inline]
    pub fn corners(&self, face: FaceId) -> &[DotId] {
        &self.graph().corners[face.index()]
    }

    /// The edges round a face. Side `i` joins corners `i` and `i + 1`; on a square board the order
    /// is top, right, bottom, left.
    #[inline]
    pub fn sides(&self, face: FaceId) -> &[EdgeId] {
        &self.graph().sides[face.index()]
    }

    /// The edges that meet at a dot, clockwise.
    #[inline]
    pub fn edges_at(&self, dot: DotId) -> &[EdgeId] {
        &self.graph().spokes[dot.index()]
    }

    /// The visual centre of a face that can hold a clue, and the radius that fits there.
    ///
    /// The circle lies within the face, concave or not, and is within a few percent of the largest.
    pub fn incircle(&self, face: FaceId) -> Circle {
        if let Some(grid) = self.grid().filter(|grid| face.index() < grid.face_count()) {
            let (row, col) = grid.cell(face);
            return Circle {
                centre: Point { x: col as f64 + 0.5, y: row as f64 + 0.5 },
                radius: 0.5,
            };
        }
        let corners: Vec<_> = self.corners(face).iter().map(|&dot| self.point(dot)).collect();
        incircle::of_polygon(&corners)
    }

    /// The edge that joins two dots, if both exist and one does.
    pub fn edge_between(&self, a: DotId, b: DotId) -> Option<EdgeId> {
        let ends = [a.min(b), a.max(b)];
        if ends[1].index() >= self.dot_count() {
            return None;
        }
        self.edges_at(a).iter().copied().find(|&edge| self.ends(edge) == ends)
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        self.grid == other.grid && (self.grid.is_some() || self.graph() == other.graph())
    }
}

pub(crate) fn require_size(faces: usize) -> Result<(), BoardError> {
    match faces {
        0 => Err(BoardError::Empty),
        1..=Board::MAX_FACES => Ok(()),
        _ => Err(BoardError::TooLarge),
    }
}
