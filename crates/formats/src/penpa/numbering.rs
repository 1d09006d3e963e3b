//! The grid that Penpa+ needs for a board, and the numbers of the board's parts on it.

use takegaki_slitherlink::{Board, DotId, EdgeId, FaceId, Grid};

use super::area::Area;
use super::lattice::{self, Lattice, Placement};
use crate::WriteError;
use crate::edges::Way;

/// The distance between the centres of two cells in a row, in pixels.
const CELL: usize = 38;
/// A triangle needs longer sides to hold a number.
const TRIANGLE: usize = 60;
/// The most rows or columns that Penpa+ opens.
const LONGEST_SIDE: usize = 100;

pub(super) struct Numbering<'a> {
    board: &'a Board,
    kind: Kind<'a>,
}

enum Kind<'a> {
    Square(&'a Grid, Area),
    Lattice(Lattice, Placement),
}

impl<'a> Numbering<'a> {
    pub fn new(board: &'a Board) -> Result<Self, WriteError> {
        let kind = match board.grid() {
            Some(grid) if grid.rows().max(grid.cols()) > LONGEST_SIDE => {
                return Err(WriteError(format!(
                    "Penpa+ opens boards of at most {LONGEST_SIDE} cells a side, and this one is {}x{}",
                    grid.cols(),
                    grid.rows()
                )));
            }
            Some(grid) => Kind::Square(grid, Area::new(grid.rows(), grid.cols())),
            None => {
                let other = "a Penpa+ link holds only boards of squares, of regular hexagons or of \
                             regular triangles. Keep this one as JSON";
                let large = "this board is too large for Penpa+, which has room for about 57 rows \
                             of 57 hexagons, or 27 rows of 54 triangles";
                let mut placement = Placement::of(board).ok_or_else(|| WriteError(other.into()))?;
                let lattice = placement.fit(board).ok_or_else(|| WriteError(large.into()))?;
                Kind::Lattice(lattice, placement)
            }
        };
        Ok(Self { board, kind })
    }

    pub fn cell(&self, face: FaceId) -> usize {
        match &self.kind {
            Kind::Square(grid, area) => {
                let (row, col) = grid.cell(face);
                area.cell(row, col)
            }
            Kind::Lattice(lattice, placement) => {
                index(*lattice, placement, self.board.corners(face))
            }
        }
    }

    /// The key of a line on an edge.
    pub fn ends(&self, edge: EdgeId) -> String {
        let [a, b] = self.board.ends(edge).map(|dot| match &self.kind {
            Kind::Square(grid, area) => {
                let (row, col) = grid.dot_place(dot);
                area.dot(row, col)
            }
            Kind::Lattice(lattice, placement) => index(*lattice, placement, &[dot]),
        });
        format!("{},{}", a.min(b), a.max(b))
    }

    /// The point for a cross on an edge.
    pub fn middle(&self, edge: EdgeId) -> usize {
        let ends = self.board.ends(edge);
        match &self.kind {
            Kind::Square(grid, area) => {
                let [from, to] = ends.map(|dot| grid.dot_place(dot));
                area.middle(if from.0 == to.0 { Way::Across } else { Way::Down }, from.0, from.1)
            }
            Kind::Lattice(lattice, placement) => index(*lattice, placement, &ends),
        }
    }

    /// The start of a link's header: the grid, how it is turned, the canvas and its centre.
    pub fn settings(&self) -> String {
        match &self.kind {
            Kind::Square(grid, area) => square_settings(grid, area),
            Kind::Lattice(lattice, placement) => self.lattice_settings(*lattice, placement),
        }
    }

    fn lattice_settings(&self, lattice: Lattice, placement: &Placement) -> String {
        let (Lattice { shape, size, .. }, degrees) = (lattice, placement.degrees);
        let shown = |place| {
            let point = lattice::shown(place, degrees);
            [point.x, point.y]
        };
        let ends = self.board.edges().flat_map(|edge| self.board.ends(edge));
        let dots: Vec<_> = ends.map(|dot| shown(placement.middle(&[dot]))).collect();
        // How far the board reaches from a point, across and down.
        let extremes = [0, 1].map(|axis| {
            let values = dots.iter().map(|dot| dot[axis]);
            [values.clone().fold(f64::MAX, f64::min), values.fold(f64::MIN, f64::max)]
        });
        let cell = if shape == lattice::Shape::Triangles { TRIANGLE } else { CELL };
        let canvas = |centre: [f64; 2]| {
            [0, 1].map(|axis| {
                let reach =
                    (centre[axis] - extremes[axis][0]).max(extremes[axis][1] - centre[axis]);
                ((2.0 * reach + 1.0) * cell as f64).round() as usize
            })
        };
        let canvases = (0..).map_while(|at| Some((at, canvas(shown(lattice.place(at)?)))));
        let (centre, [width, height]) =
            canvases.min_by_key(|(_, [width, height])| width + height).unwrap_or_default();
        let name = shape.name();
        format!("{name},{size},{size},{cell},{degrees},1,1,{width},{height},{centre},{centre}")
    }
}

fn index(lattice: Lattice, placement: &Placement, dots: &[DotId]) -> usize {
    lattice.index(placement.middle(dots)).expect("the board was fitted into the lattice")
}

fn square_settings(grid: &Grid, area: &Area) -> String {
    let (rows, cols) = (grid.rows(), grid.cols());
    let (width, height) = (CELL * (cols + 1), CELL * (rows + 1));
    let (row, col) = (rows / 2, cols / 2);
    let centre = match (rows % 2, cols % 2) {
        (0, 0) => area.dot(row, col),
        (0, _) => area.middle(Way::Across, row, col),
        (_, 0) => area.middle(Way::Down, row, col),
        _ => area.cell(row, col),
    };
    format!("square,{cols},{rows},{CELL},0,1,1,{width},{height},{centre},{centre}")
}
