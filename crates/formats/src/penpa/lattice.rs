//! How Penpa+ numbers the points of its hexagonal and triangular grids.
//!
//! Both start from rows of points in which every second row is shifted by half a step. Those are
//! the centres of the hexagons, or the corners of the triangles. Five more blocks of points follow,
//! each a copy of the first that is moved a little: two for the other kind of point, and three for
//! the middles of the edges.

use rustc_hash::FxHashSet;
use takegaki_slitherlink::{Board, DotId, Point};

/// A place, in units that make a step along a row 4 wide, and a row 6 high.
pub(super) type Place = [i64; 2];

/// How far each block lies from the first.
const BLOCKS: [Place; 6] = [[0, 0], [0, 4], [-2, 2], [-1, 3], [1, 3], [2, 0]];
const HEXAGON: [Place; 6] = [[0, -4], [2, -2], [2, 2], [0, 4], [-2, 2], [-2, -2]];
const UPWARD: [Place; 3] = [[0, -4], [2, 2], [-2, 2]];
const DOWNWARD: [Place; 3] = [[-2, -2], [2, -2], [0, 4]];

/// The largest size that Penpa+ opens.
const MOST_SIZE: usize = 20;
/// The cosine of the angle by which an edge may stray from the lattice. Other programs round √3.
const LEAST_COSINE: f64 = 0.98;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Shape {
    Hexagons,
    Triangles,
}

impl Shape {
    /// Its name in a link.
    pub fn name(self) -> &'static str {
        if self == Self::Hexagons { "hex" } else { "tri" }
    }

    /// The corners round a point of a block, if that block has centres of cells.
    fn corners(self, block: usize) -> Option<&'static [Place]> {
        match (self, block) {
            (Self::Hexagons, 0) => Some(&HEXAGON),
            (Self::Triangles, 1) => Some(&UPWARD),
            (Self::Triangles, 2) => Some(&DOWNWARD),
            _ => None,
        }
    }

    /// The six ways along an edge.
    fn steps(self) -> [Place; 6] {
        match self {
            Self::Hexagons => HEXAGON,
            Self::Triangles => [[4, 0], [2, 6], [-2, 6], [-4, 0], [-2, -6], [2, -6]],
        }
    }

    /// The length of an edge, in steps along a row.
    pub fn edge_length(self) -> f64 {
        if self == Self::Hexagons { 1.0 / 3f64.sqrt() } else { 1.0 }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lattice {
    pub shape: Shape,
    /// What the link states as its width and height.
    pub size: usize,
    /// The rows of a block, and the points in a row.
    side: usize,
}

impl Lattice {
    pub fn new(shape: Shape, size: usize) -> Self {
        let side = if shape == Shape::Hexagons { 3 * size + 1 } else { 4 * size / 3 + 4 };
        Self { shape, size, side }
    }

    pub fn place(self, index: usize) -> Option<Place> {
        let [x, y] = *BLOCKS.get(index / self.side.pow(2))?;
        let (row, col) = ((index / self.side % self.side) as i64, (index % self.side) as i64);
        Some([4 * col + 2 * (row % 2) + x, 6 * row + y])
    }

    /// The inverse of [`Self::place`].
    pub fn index(self, place: Place) -> Option<usize> {
        let (block, [row, col]) = split(place)?;
        let inside = |at| usize::try_from(at).ok().filter(|&at| at < self.side);
        Some((block * self.side + inside(row)?) * self.side + inside(col)?)
    }

    /// The corners of the cell that has its centre here.
    pub fn corners(self, centre: Place) -> Option<Vec<Place>> {
        let corners = self.shape.corners(split(centre)?.0)?;
        Some(corners.iter().map(|&corner| add(centre, corner)).collect())
    }
}

/// A place's block, and its row and column there.
fn split([x, y]: Place) -> Option<(usize, [i64; 2])> {
    BLOCKS.iter().enumerate().find_map(|(block, [right, down])| {
        let row = (y - down).div_euclid(6);
        let along = x - right - 2 * row.rem_euclid(2);
        ((y - down) % 6 == 0 && along % 4 == 0).then_some((block, [row, along / 4]))
    })
}

fn add(a: Place, b: Place) -> Place {
    [a[0] + b[0], a[1] + b[1]]
}

/// Where a place is shown, in steps along a row, once the grid is turned clockwise.
pub(super) fn shown([x, y]: Place, degrees: i64) -> Point {
    let (sin, cos) = (degrees as f64).to_radians().sin_cos();
    let (x, y) = (x as f64 / 4.0, y as f64 * 3f64.sqrt() / 12.0);
    Point { x: x * cos - y * sin, y: x * sin + y * cos }
}

/// A board on a lattice.
pub(super) struct Placement {
    pub shape: Shape,
    /// How far Penpa+ must turn the lattice to show the board the way round that it is.
    pub degrees: i64,
    /// The place of each dot.
    dots: Vec<Place>,
}

impl Placement {
    /// Puts a board on a lattice, if all its faces are regular hexagons, or all regular triangles.
    pub fn of(board: &Board) -> Option<Self> {
        let shape = match board.sides(board.faces().next()?).len() {
            6 => Shape::Hexagons,
            3 => Shape::Triangles,
            _ => return None,
        };
        // A triangle's corner is in the first block, and a hexagon's in either of the next two.
        let starts = if shape == Shape::Hexagons { &BLOCKS[1..3] } else { &BLOCKS[..1] };
        let tries = [0, 90].into_iter().flat_map(|turn| starts.iter().map(move |&at| (turn, at)));
        let mut placements = tries.filter_map(|(degrees, start)| {
            Some(Self { shape, degrees, dots: trace(board, shape, degrees, start)? })
        });
        placements.find(|placement| placement.has_cells(board))
    }

    fn has_cells(&self, board: &Board) -> bool {
        let mut seen = FxHashSet::default();
        let used = board.dots().filter(|&dot| !board.edges_at(dot).is_empty());
        used.into_iter().all(|dot| seen.insert(self.dots[dot.index()]))
            && board.faces().map(|face| board.corners(face)).all(|dots| {
                let corners = Lattice::new(self.shape, 1).corners(self.middle(dots));
                corners.is_some_and(|corners| {
                    corners.len() == dots.len()
                        && dots.iter().all(|dot| corners.contains(&self.dots[dot.index()]))
                })
            })
    }

    /// The place of one dot, the middle of an edge's two, or the centre of a face's corners.
    pub fn middle(&self, dots: &[DotId]) -> Place {
        let sum = dots.iter().fold([0, 0], |sum, dot| add(sum, self.dots[dot.index()]));
        sum.map(|sum| sum / dots.len() as i64)
    }

    /// Moves the board into the smallest lattice that has room, if Penpa+ has one.
    pub fn fit(&mut self, board: &Board) -> Option<Lattice> {
        let ends = board.edges().map(|edge| board.ends(edge));
        let points = ends.flat_map(|[a, b]| [&[a][..], &[b], &[a, b]].map(|it| self.middle(it)));
        let centres = board.faces().map(|face| self.middle(board.corners(face)));
        let points: Vec<_> = points.chain(centres).collect();
        let range = |shift: Place, axis: usize| {
            let all = points.iter().filter_map(|&it| Some(split(add(it, shift))?.1[axis]));
            Some([all.clone().min()?, all.max()?])
        };
        // Penpa+ takes no input on the first and last row and column.
        let down = 1 - range([0, 0], 0)?[0];
        let shift = [2 * down, 6 * down];
        let shift = add(shift, [4 * (1 - range(shift, 1)?[0]), 0]);
        let last = range(shift, 0)?[1].max(range(shift, 1)?[1]);
        self.dots.iter_mut().for_each(|dot| *dot = add(*dot, shift));
        let mut lattices = (1..=MOST_SIZE).map(|size| Lattice::new(self.shape, size));
        lattices.find(|lattice| lattice.side as i64 >= last + 2)
    }
}

/// The place of each dot, found by following the edges from a first dot at `start`.
fn trace(board: &Board, shape: Shape, degrees: i64, start: Place) -> Option<Vec<Place>> {
    let ways = shape.steps().map(|step| (step, shown(step, degrees)));
    let first = board.corners(board.faces().next()?)[0];
    let (mut places, mut waiting) = (vec![None; board.dot_count()], vec![first]);
    places[first.index()] = Some(start);
    while let Some(dot) = waiting.pop() {
        for &edge in board.edges_at(dot) {
            let far = board.ends(edge).into_iter().find(|&end| end != dot)?;
            let (from, to) = (board.point(dot), board.point(far));
            let (x, y) = (to.x - from.x, to.y - from.y);
            let least = LEAST_COSINE * x.hypot(y) * shape.edge_length();
            let (step, _) = ways.iter().find(|(_, way)| x * way.x + y * way.y > least)?;
            let place = add(places[dot.index()]?, *step);
            match places[far.index()].replace(place) {
                None => waiting.push(far),
                Some(earlier) if earlier != place => return None,
                Some(_) => {}
            }
        }
    }
    Some(places.into_iter().map(Option::unwrap_or_default).collect())
}
