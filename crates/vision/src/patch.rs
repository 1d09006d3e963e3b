//! A board cut out of its picture, straightened and evenly lit, as the reader takes it.
//!
//! The patch has a square of pixels for each dot of the board and of the ring round it. That square
//! starts a quarter of a cell before its dot.

use crate::geometry::Point;
use crate::lattice::{Lattice, places};
use crate::network::Tensor;
use crate::pyramid::{Pyramid, colour_at};

/// Pixels for each cell.
const CELL: usize = 24;
/// Where the board's top left dot is.
const START: usize = CELL * 5 / 4;

/// A change of each pixel's red, green and blue.
pub(crate) type Tone = fn([f32; 3]) -> [f32; 3];

pub(crate) fn prepare(pyramid: &Pyramid, lattice: &Lattice, tone: Tone) -> Tensor {
    let mut patch = straighten(pyramid, lattice);
    patch.values.as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = tone(*pixel));
    let mut detail = patch.high_pass(CELL / 2);
    let [width, height] = lattice.extent.size.map(|cells| cells as usize * CELL);
    let (mut squares, mut cubes) = (0.0, 0.0);
    for y in START..START + height {
        let row = &detail.row(y)[START * 3..][..width * 3];
        let sums = row.iter().fold((0.0, 0.0), |sums, v| (sums.0 + v * v, sums.1 + v * v * v));
        (squares, cubes) = (squares + sums.0, cubes + sums.1);
    }
    // Ink is rarer than paper, so the skew tells which is which. Ink is made positive.
    let spread = (squares / (width * height * 3) as f32).sqrt();
    detail.squash((2.0 * spread + 2.0).copysign(cubes));
    detail
}

fn straighten(pyramid: &Pyramid, lattice: &Lattice) -> Tensor {
    let reduction = lattice.pitch() / CELL as f32;
    let level = (reduction.log2().max(0.0) as usize).min(pyramid.levels.len() - 1);
    let (image, scale) = (&*pyramid.levels[level], 0.5f32.powi(level as i32));
    // Where the level is much finer than the patch, one sample would miss thin lines.
    let samples = if reduction * scale > 1.2 { 2 } else { 1 };
    let [width, height] = lattice.extent.size.map(|cells| (cells as usize + 3) * CELL);
    let mut patch = Tensor::zeros(width, height, 3);
    let share = 1.0 / (samples * samples) as f32;
    let on_board = |pixel: usize, sample: i32| {
        (pixel as f32 + (sample as f32 + 0.5) / samples as f32 - START as f32) / CELL as f32
    };
    for (y, row) in patch.values.as_chunks_mut::<3>().0.chunks_exact_mut(width).enumerate() {
        for [across, down] in places(samples, samples) {
            // A quarter of a cell never spans a line of the lattice, so it maps to a straight run.
            for (quarter, run) in row.chunks_exact_mut(CELL / 4).enumerate() {
                let at = |x| lattice.at(Point::new(on_board(x, across), on_board(y, down))) * scale;
                let first = at(quarter * CELL / 4);
                let step = at(quarter * CELL / 4 + 1) - first;
                for (x, pixel) in run.iter_mut().enumerate() {
                    let colour = colour_at(image, first + step * x as f32);
                    pixel.iter_mut().zip(colour).for_each(|(sum, value)| *sum += value * share);
                }
            }
        }
    }
    patch
}
