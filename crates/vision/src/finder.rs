//! The network that finds where a board's lines meet, at one size of the picture.

use std::sync::LazyLock;

use image::RgbImage;

use crate::geometry::Point;
use crate::network::{Layer, Tensor};

/// Pixels for each of the network's outputs.
const STRIDE: usize = 8;
/// The picture is searched in square tiles, to bound the memory and to skip empty parts.
const TILE: usize = 320;
/// How far a tile's input reaches beyond it.
const OVERLAP: usize = 24;
/// A tile whose brightness varies less than this holds no board.
const LEAST_CONTRAST: f32 = 12.0;
/// A dot that is less likely than this is not reported.
const LEAST_ODDS: f32 = 0.3;

static LAYERS: LazyLock<[Layer; 8]> =
    LazyLock::new(|| Layer::unpack(include_bytes!("../weights/finder.bin")));

/// A corner of cells, whether or not a dot is drawn there.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dot {
    pub place: Point,
    /// The steps to the next dot on the right and to the next below.
    pub steps: [Point; 2],
    pub odds: f32,
}

impl Dot {
    /// The length of the shorter step.
    pub fn pitch(&self) -> f32 {
        self.steps[0].length().min(self.steps[1].length())
    }
}

/// The dots of boards whose cells are about 11 to 30 pixels wide in `image`. Their places are
/// multiplied by `scale`. A dot may be reported more than once.
pub(crate) fn find_dots(image: &RgbImage, scale: f32) -> Vec<Dot> {
    let (width, height) = (image.width() as usize, image.height() as usize);
    let mut dots = Vec::new();
    for top in (0..height).step_by(TILE) {
        for left in (0..width).step_by(TILE) {
            let first = [left.saturating_sub(OVERLAP), top.saturating_sub(OVERLAP)];
            let last = [width.min(left + TILE + OVERLAP), height.min(top + TILE + OVERLAP)];
            let Some(output) = search(&gray(image, first, last)) else { continue };
            for y in (top..height.min(top + TILE)).step_by(STRIDE) {
                for x in (left..width.min(left + TILE)).step_by(STRIDE) {
                    let out = output.pixel((x - first[0]) / STRIDE, (y - first[1]) / STRIDE);
                    let odds = 1.0 / (1.0 + (-out[0]).exp());
                    if odds >= LEAST_ODDS {
                        // The units are those of `finder_sample` in `training/samples.py`.
                        let way = Point::new(out[1] + 1.0, out[2] + 1.0) * 4.0;
                        let place = (Point::new(x as f32, y as f32) + way) * scale;
                        let steps =
                            [Point::new(out[3] + 2.0, out[4]), Point::new(out[5], out[6] + 2.0)];
                        dots.push(Dot {
                            place,
                            steps: steps.map(|step| step * (8.0 * scale)),
                            odds,
                        });
                    }
                }
            }
        }
    }
    dots
}

/// The brightness of a rectangle, whose last pixels repeat up to a whole number of strides.
fn gray(image: &RgbImage, first: [usize; 2], last: [usize; 2]) -> Tensor {
    let [width, height] = [0, 1].map(|axis| (last[axis] - first[axis]).next_multiple_of(STRIDE));
    let mut tile = Tensor::zeros(width, height, 1);
    let pixels = image.as_raw().as_chunks::<3>().0;
    for (y, out) in (first[1]..).zip(tile.values.chunks_exact_mut(width)) {
        let row = &pixels[y.min(last[1] - 1) * image.width() as usize..][first[0]..last[0]];
        for (out, &[red, green, blue]) in out.iter_mut().zip(row) {
            *out = f32::from((u16::from(red) + u16::from(green) + u16::from(blue)) / 3);
        }
        let edge = out[row.len() - 1];
        out[row.len()..].fill(edge);
    }
    tile
}

fn search(tile: &Tensor) -> Option<Tensor> {
    let mut detail = tile.high_pass(8);
    if detail.values.iter().all(|value| value.abs() < LEAST_CONTRAST) {
        return None;
    }
    detail.squash(24.0);
    let [first, second, third, blocks @ .., head] = &*LAYERS;
    let mut features = third.rectified(&second.rectified(&first.rectified(&detail)));
    blocks.iter().for_each(|block| block.add_to(&mut features));
    Some(head.linear(&features))
}
