//! The paper under a board: where it is bare, and what hides a part of it without a trace of ink,
//! which is glare or something flat that lies over the last rows.

use image::RgbImage;

use crate::fitting::side_cells;
use crate::geometry::Point;
use crate::lattice::{Extent, Lattice, places};
use crate::pyramid::{Pyramid, colour_at, is_within};
use crate::{CellOdds, EdgeOdds};

/// Paper is light if its brightness is above this, of 255.
const LIGHT: f32 = 90.0;
/// Two colours are of the same paper if no channel differs by more than this, of 255.
const SAME_PAPER: f32 = 9.0;
/// No glyph is in a cell whose middle varies by less than this, of 255, in every channel.
const FLAT: f32 = 6.0;
/// The same for a margin, which may be that of a noisy photo.
const BARE: f32 = 24.0;
/// Glare is looked for in tiles, of which this many lie along a cell.
const TILES: i32 = 3;
/// The tiles beyond each side of the board.
const MARGIN_TILES: i32 = 5;
/// Glare is this many times as bright as the paper round it.
const GLARE: f32 = 1.04;
/// How far off that paper is, in tiles, for small and for large spots.
const GLARE_RADII: [i32; 2] = [3, 5];

/// The picture, by places on one board.
pub(crate) struct Sheet<'a> {
    image: &'a RgbImage,
    scale: f32,
    lattice: &'a Lattice,
}

impl<'a> Sheet<'a> {
    pub fn new(pyramid: &'a Pyramid, lattice: &'a Lattice) -> Self {
        // About 30 to 60 pixels a cell, at which noise is evened out and no stroke is missed.
        let level =
            ((lattice.pitch() / 30.0).log2().max(0.0) as usize).min(pyramid.levels.len() - 1);
        Self { image: &pyramid.levels[level], scale: 0.5f32.powi(level as i32), lattice }
    }

    pub fn extent(&self) -> Extent {
        self.lattice.extent
    }

    /// The place in the image at `way` from a dot, in cells.
    fn place(&self, [col, row]: [i32; 2], [x, y]: [f32; 2]) -> Point {
        self.lattice.at(Point::new(col as f32 + x, row as f32 + y)) * self.scale
    }

    fn colour(&self, at: [i32; 2], way: [f32; 2]) -> [f32; 3] {
        colour_at(self.image, self.place(at, way))
    }

    pub fn brightness(&self, at: [i32; 2], way: [f32; 2]) -> f32 {
        self.colour(at, way).iter().sum::<f32>() / 3.0
    }

    pub fn is_light(&self) -> bool {
        let corners = self.extent().cells().map(|at| self.brightness(at, [0.2, 0.2]));
        quantile(&mut Vec::from_iter(corners), 0.5) > LIGHT
    }

    /// Settles the cells that the reader hesitantly calls blank, where there is no ink at all.
    pub fn clear_flat_cells(&self, cells: &mut [CellOdds]) {
        let hesitant = |cell: &CellOdds| (0.5..0.999).contains(&cell.blank);
        for (at, cell) in self.extent().cells().zip(cells).filter(|(_, it)| hesitant(it)) {
            let ways = places(25, 25).map(|way| way.map(|step| 0.26 + step as f32 * 0.02));
            let colours = Vec::from_iter(ways.map(|way| self.colour(at, way)));
            let is_flat = |c: usize| colours.iter().all(|it| (it[c] - colours[0][c]).abs() < FLAT);
            // `other` stays, since it includes the odds that something flat covers the cell.
            if (0..3).all(is_flat) {
                *cell = CellOdds { blank: 1.0 - cell.other, digits: [0.0; 5], other: cell.other };
            }
        }
    }

    /// Whether half a cell of bare paper lies beyond a side, so that no further row begins there.
    pub fn is_bare_beyond(&self, axis: usize, is_far: bool) -> bool {
        let colour = |cell, along: f32, outwards: f32| {
            let way = [if is_far { outwards } else { 1.0 - outwards }, along];
            let place = self.place(cell, [way[axis], way[1 - axis]]);
            is_within(self.image, place).then(|| colour_at(self.image, place))
        };
        let is_paper = |cell, along, outwards| {
            let pair = colour(cell, 0.5, 0.5).zip(colour(cell, along, outwards));
            pair.is_some_and(|(paper, here)| (0..3).all(|c| (paper[c] - here[c]).abs() < BARE))
        };
        // Marks on the border reach into the first third. Something flat may also cover that much.
        let is_bare = |cell| {
            places(40, 4).all(|[x, y]| is_paper(cell, x as f32 / 40.0, 0.32 + y as f32 * 0.06))
        };
        let mut beyond = side_cells(self.extent(), axis, is_far, -1);
        beyond.clone().all(is_bare) && beyond.any(|cell| is_paper(cell, 0.25, 0.13))
    }

    /// Whether nothing flat lies against a side, where it could hide further rows. The paper must
    /// go on past each side, unless the board lies on a page of one other colour.
    pub fn is_uncovered(&self) -> bool {
        let sides = [(0, false), (0, true), (1, false), (1, true)];
        let sides = sides.map(|(axis, is_far)| self.crossings(axis, is_far));
        let pages = sides.each_ref().map(|side| median(side.iter().map(|colours| colours[2])));
        let is_like_first =
            |page: &[f32; 3]| (0..3).all(|c| (page[c] - pages[0][c]).abs() < SAME_PAPER);
        let goes_on = |side: &Vec<[[f32; 3]; 3]>| {
            // Light that changes evenly cancels.
            let steps = side.iter().map(|[inner, outer, beyond]| {
                [0, 1, 2].map(|c| beyond[c] - 2.0 * outer[c] + inner[c])
            });
            // On a screen, shading or a caption may take up most of a side.
            let exact = steps.clone().filter(|step| step.iter().all(|it| it.abs() < 1.5)).count();
            4 * exact > side.len() || median(steps).iter().all(|step| step.abs() < SAME_PAPER)
        };
        pages.iter().all(is_like_first) || sides.iter().all(goes_on)
    }

    /// Colours on ways out over a side that pass by the clues. Each has two places in the outermost
    /// cell, and one as far again.
    fn crossings(&self, axis: usize, is_far: bool) -> Vec<[[f32; 3]; 3]> {
        let cells = side_cells(self.extent(), axis, is_far, 0);
        let crossings = cells.flat_map(|at| {
            [0.17, 0.21, 0.25, 0.75, 0.79, 0.83].map(|along| {
                [0.18, 0.82, 1.46].map(|outwards| {
                    let way = [if is_far { outwards } else { 1.0 - outwards }, along];
                    self.colour(at, [way[axis], way[1 - axis]])
                })
            })
        });
        crossings.collect()
    }

    /// Doubts the blank cells and open edges under glare, which may have washed out their ink.
    pub fn doubt_glare(&self, cells: &mut [CellOdds], edges: &mut [EdgeOdds]) {
        if !self.is_light() {
            return;
        }
        let tiles = Tiles::new(self);
        let is_glare = |at: [i32; 2], way: [i32; 2]| {
            let tile = [0, 1].map(|axis| at[axis] * TILES + way[axis]);
            GLARE_RADII.iter().any(|&radius| tiles.is_glare(tile, radius))
        };
        for (at, cell) in self.extent().cells().zip(cells) {
            if cell.blank > 0.5 && is_glare(at, [1, 1]) {
                *cell = CellOdds { blank: 0.5, digits: [0.0; 5], other: 0.5 };
            }
        }
        for ((at, axis), edge) in self.extent().edges().zip(edges) {
            let mut beside = [[1, -1], [1, 0]].into_iter();
            if edge.open > 0.5 && beside.any(|way| is_glare(at, [way[axis], way[1 - axis]])) {
                *edge = EdgeOdds::DOUBTFUL;
            }
        }
    }
}

/// The brightness of light paper between the ink, over a board and its margin.
struct Tiles {
    size: [i32; 2],
    brightness: Vec<f32>,
}

impl Tiles {
    fn new(sheet: &Sheet) -> Self {
        let size = sheet.extent().size.map(|cells| cells * TILES + 2 * MARGIN_TILES);
        let brightness = places(size[0], size[1]).map(|tile| {
            let mut samples: [f32; 16] = std::array::from_fn(|index| {
                let way = [index % 4, index / 4].map(|step| (step as f32 + 0.5) / 4.0);
                let place =
                    [0, 1].map(|c| ((tile[c] - MARGIN_TILES) as f32 + way[c]) / TILES as f32);
                sheet.brightness([0, 0], place)
            });
            quantile(&mut samples, 0.7)
        });
        Self { size, brightness: brightness.collect() }
    }

    /// Past the margin, the nearest tile stands in.
    fn get(&self, tile: [i32; 2]) -> f32 {
        let [x, y] = [0, 1].map(|axis| (tile[axis] + MARGIN_TILES).clamp(0, self.size[axis] - 1));
        self.brightness[(y * self.size[0] + x) as usize]
    }

    /// Whether a tile is brighter than the paper on all sides, and fades into it. A light cell
    /// among shaded ones ends at once, and uneven light goes on fading further out.
    fn is_glare(&self, [x, y]: [i32; 2], radius: i32) -> bool {
        let here = self.get([x, y]);
        let ways = || places(3, 3).map(|[x, y]| [x - 1, y - 1]).filter(|&way| way != [0, 0]);
        let along =
            |[across, down]: [i32; 2], far: i32| self.get([x + across * far, y + down * far]);
        // Of two tiles in a row, one is clear of ink.
        let paper = |way, far| along(way, far).max(along(way, far + 1));
        if ways().any(|way| here < GLARE * paper(way, radius)) {
            return false;
        }
        let levels_off = |&way: &[i32; 2]| {
            let [near, far] = [radius, 2 * radius].map(|far| paper(way, far));
            here > GLARE * (2.0 * near - far)
        };
        let fades = |&way: &[i32; 2]| {
            let paper = paper(way, radius);
            (1..radius)
                .any(|far| (0.2..0.8).contains(&((along(way, far) - paper) / (here - paper))))
        };
        ways().filter(levels_off).count() >= 7 && ways().filter(fades).count() >= 4
    }
}

fn median(colours: impl Iterator<Item = [f32; 3]> + Clone) -> [f32; 3] {
    [0, 1, 2].map(|c| quantile(&mut Vec::from_iter(colours.clone().map(|colour| colour[c])), 0.5))
}

/// The value that a `share` of the `values` lie below, or 0 if there are none.
pub(crate) fn quantile(values: &mut [f32], share: f32) -> f32 {
    values.sort_unstable_by(f32::total_cmp);
    values.get((values.len() as f32 * share) as usize).copied().unwrap_or(0.0)
}
