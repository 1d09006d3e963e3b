//! The board of a link, and what each of Penpa+'s numbered points is on it.

use rustc_hash::FxHashMap;
use takegaki_slitherlink::{Board, DotId, EdgeId, FaceId, Point};

use super::area::Area;
use super::header::{Grid, Header};
use super::lattice::{self, Lattice, Place};
use super::view::{Orientation, View};
use super::{damaged, refusal};
use crate::error::Parsed;
use crate::square;

pub(super) enum Layout {
    Square(Area, View),
    Lattice(Lattice, Parts),
}

/// What lies at each place of a lattice.
#[derive(Default)]
pub(super) struct Parts {
    faces: FxHashMap<Place, FaceId>,
    dots: FxHashMap<Place, DotId>,
    edges: FxHashMap<Place, EdgeId>,
}

impl Layout {
    /// The board that has these cells, the way round that Penpa+ shows it.
    pub fn read(header: &Header, cells: &[usize]) -> Parsed<(Self, Board)> {
        match header.grid {
            Grid::Square { rows, cols } => {
                squares(Area::new(rows, cols), header.orientation, cells)
            }
            Grid::Lattice(lattice) => polygons(lattice, header.orientation, cells),
        }
    }

    pub fn face(&self, board: &Board, centre: usize) -> Option<FaceId> {
        match self {
            Self::Square(area, view) => {
                let [row, col] = view.cell(area.cell_at(centre)?)?;
                board.grid()?.face(row, col)
            }
            Self::Lattice(lattice, parts) => parts.faces.get(&lattice.place(centre)?).copied(),
        }
    }

    /// The edge that a key names: by its two ends, or by its middle.
    pub fn edge(&self, board: &Board, key: &str) -> Option<EdgeId> {
        let ends = match key.split_once(',') {
            Some((a, b)) => Some((a.parse().ok()?, b.parse().ok()?)),
            None => None,
        };
        match (self, ends) {
            (Self::Square(area, view), _) => {
                let (way, dot) = match ends {
                    Some((a, b)) => area.edge_between(a, b)?,
                    None => area.edge_at(key.parse().ok()?)?,
                };
                let (way, [row, col]) = view.edge(way, dot)?;
                way.edge(board, row, col)
            }
            (Self::Lattice(lattice, parts), Some((a, b))) => {
                let dot = |index| parts.dots.get(&lattice.place(index)?).copied();
                board.edge_between(dot(a)?, dot(b)?)
            }
            (Self::Lattice(lattice, parts), None) => {
                parts.edges.get(&lattice.place(key.parse().ok()?)?).copied()
            }
        }
    }
}

fn squares(mut area: Area, orientation: Orientation, cells: &[usize]) -> Parsed<(Layout, Board)> {
    let size = area.enclose(cells).ok_or_else(|| damaged("list of cells"))?;
    let view = View::new(size, orientation);
    let [rows, cols] = view.size();
    let mut is_present = vec![false; square::area(rows, cols, "")?];
    for [row, col] in cells.iter().filter_map(|&cell| view.cell(area.cell_at(cell)?)) {
        is_present[row * cols + col] = true;
    }
    let board = match is_present.contains(&false) {
        true => Board::square_with_holes(rows, cols, |row, col| is_present[row * cols + col]),
        false => Board::square(rows, cols),
    };
    Ok((Layout::Square(area, view), board.map_err(|error| refusal(&error.to_string()))?))
}

fn polygons(
    lattice: Lattice,
    orientation: Orientation,
    cells: &[usize],
) -> Parsed<(Layout, Board)> {
    // In millionths of an edge, so that the last bits of a sine change neither order nor output.
    let shown = |place| {
        let Point { x, y } = lattice::shown(place, orientation.degrees);
        let round = |value: f64, is_mirrored| {
            (value / lattice.shape.edge_length() * 1e6).round() as i64
                * if is_mirrored { -1 } else { 1 }
        };
        [round(y, orientation.mirrors_rows), round(x, orientation.mirrors_columns)]
    };
    let in_reading_order = |mut places: Vec<Place>| {
        places.sort_by_cached_key(|&place| shown(place));
        places.dedup();
        places
    };
    let centres: Option<_> = cells.iter().map(|&cell| lattice.place(cell)).collect();
    let centres = in_reading_order(centres.ok_or_else(|| damaged("list of cells"))?);
    let corners: Option<Vec<_>> = centres.iter().map(|&centre| lattice.corners(centre)).collect();
    let corners = corners.ok_or_else(|| damaged("list of cells"))?;
    let places = in_reading_order(corners.concat());

    let dots: FxHashMap<_, _> = places.iter().copied().zip((0..).map(DotId::new)).collect();
    let faces: Vec<Vec<_>> =
        corners.iter().map(|face| face.iter().map(|place| dots[place].index()).collect()).collect();
    let [top, left] =
        [0, 1].map(|axis| places.iter().map(|&it| shown(it)[axis]).min().unwrap_or_default());
    let point = |[y, x]: [i64; 2]| Point { x: (x - left) as f64 / 1e6, y: (y - top) as f64 / 1e6 };
    let board = Board::from_polygons(places.iter().map(|&it| point(shown(it))).collect(), &faces);
    let board = board.map_err(|error| refusal(&error.to_string()))?;
    let middle = |edge| {
        let [a, b] = board.ends(edge).map(|dot| places[dot.index()]);
        ([(a[0] + b[0]) / 2, (a[1] + b[1]) / 2], edge)
    };
    let edges = board.edges().map(middle).collect();
    let faces = centres.into_iter().zip(board.faces()).collect();
    Ok((Layout::Lattice(lattice, Parts { faces, dots, edges }), board))
}
