//! The network that reads the cells and edges of a straightened board.

use std::sync::LazyLock;

use crate::geometry::Point;
use crate::lattice::Lattice;
use crate::network::{Layer, Tensor, softmax};
use crate::patch::Tone;
use crate::pyramid::Pyramid;
use crate::{CellOdds, EdgeOdds, patch};

/// The probability above which a cell or an edge needs no second look.
const PLAIN: f32 = 0.99;
/// The shifts of those looks, in cells.
const SHIFTS: [[f32; 2]; 2] = [[0.03, 0.025], [-0.025, -0.03]];
/// Two ways to gray: by the eye's brightness, and by the brightest channel.
const GRAYS: [Tone; 2] = [
    |[red, green, blue]| [0.3 * red + 0.6 * green + 0.1 * blue; 3],
    |[red, green, blue]| [red.max(green).max(blue); 3],
];

static LAYERS: LazyLock<[Layer; 9]> =
    LazyLock::new(|| Layer::unpack(include_bytes!("../weights/reader.bin")));

/// What the reader makes of the place of a cell. The probabilities add up to 1.
pub(crate) struct Cell {
    /// For a cell that is in full view.
    pub content: CellOdds,
    /// It belongs to the board, but is covered or cut.
    pub hidden: f32,
    /// It is no part of the board.
    pub outside: f32,
}

impl Cell {
    pub fn visible(&self) -> f32 {
        1.0 - self.hidden - self.outside
    }
}

/// The reader's scores for a lattice. Places are `[column, row]` from its top left dot, and may
/// be in the ring round it.
pub(crate) struct View {
    pub lattice: Lattice,
    scores: Tensor,
}

impl View {
    pub fn read(pyramid: &Pyramid, lattice: Lattice) -> Self {
        Self::read_in(pyramid, lattice, |colour| colour)
    }

    fn read_in(pyramid: &Pyramid, lattice: Lattice, tone: Tone) -> Self {
        let [stem @ .., near, style, far, blend, head] = &*LAYERS;
        let patch = patch::prepare(pyramid, &lattice, tone);
        let mut features = stem.iter().fold(patch, |input, layer| layer.rectified(&input));
        near.add_to(&mut features);

        // Whether a thin line is drawn or part of the grid depends on the whole board.
        let mut mean = Tensor::zeros(1, 1, features.channels);
        let share = 1.0 / lattice.extent.cells().count() as f32;
        for [col, row] in lattice.extent.cells() {
            let cell = features.pixel(col as usize + 1, row as usize + 1);
            mean.values.iter_mut().zip(cell).for_each(|(sum, value)| *sum += value * share);
        }
        let style = style.linear(&mean).values;
        for pixel in features.values.chunks_exact_mut(style.len()) {
            pixel.iter_mut().zip(&style).for_each(|(value, more)| *value += more);
        }

        far.add_to(&mut features);
        blend.add_to(&mut features);
        Self { lattice, scores: head.linear(&features) }
    }

    /// Whether every cell and edge is plain enough that more looks would change nothing.
    pub fn is_plain(&self) -> bool {
        self.lattice.extent.cells().all(|at| self.cell(at).content.likeliest() > PLAIN)
            && self.lattice.extent.edges().all(|(at, axis)| self.edge(at, axis).best().1 > PLAIN)
    }

    /// Averages the scores with those of slightly shifted lattices, which evens out the luck of
    /// where a thin stroke falls among the pixels.
    pub fn look_again(&mut self, pyramid: &Pyramid) {
        for (earlier, [x, y]) in (1u8..).zip(SHIFTS) {
            let other = Self::read(pyramid, self.lattice.shifted(Point::new(x, y)));
            for (mean, score) in self.scores.values.iter_mut().zip(other.scores.values) {
                *mean += (score - *mean) / f32::from(earlier + 1);
            }
        }
    }

    /// Averages the edges' scores with those of the board upside down, where marks look the same
    /// but the reader's weak spots fall elsewhere.
    pub fn look_upside_down(&mut self, pyramid: &Pyramid) {
        let other = Self::read(pyramid, self.lattice.turned().turned());
        let extent = self.lattice.extent;
        for (at, axis) in extent.edges() {
            let opposite = [0, 1].map(|way| extent.size[way] - at[way] - i32::from(way == axis));
            let scores = other.scores::<2>(opposite, 9 + 2 * axis);
            for (mean, score) in self.scores_mut(at)[9 + 2 * axis..].iter_mut().zip(scores) {
                *mean = mean.midpoint(score);
            }
        }
    }

    fn scores_mut(&mut self, at: [i32; 2]) -> &mut [f32] {
        let [x, y] = at.map(|index| (index + 1) as usize);
        let channels = self.scores.channels;
        &mut self.scores.values[(y * self.scores.width + x) * channels..][..channels]
    }

    /// Reads doubtful digits again in gray, where strong shading distracts less. Gray may lose a
    /// coloured glyph, so it counts only where it is surer of a digit that colour also puts first.
    pub fn look_in_gray(&mut self, pyramid: &Pyramid) {
        for tone in GRAYS {
            let cells = self.lattice.extent.cells();
            let doubtful: Vec<_> =
                cells.filter(|&at| self.cell(at).content.likeliest() < PLAIN).collect();
            if doubtful.is_empty() {
                return;
            }
            let gray = Self::read_in(pyramid, self.lattice.clone(), tone);
            for at in doubtful {
                let (before, after) = (self.cell(at).content, gray.cell(at).content);
                let mut digits = before.digits.into_iter().zip(after.digits);
                if digits.any(|(old, new)| old >= before.likeliest() && new > old) {
                    self.scores_mut(at)[..9].copy_from_slice(&gray.scores::<9>(at, 0));
                }
            }
        }
    }

    /// The order is that of `reader_loss` in `training/train.py`.
    fn scores<const COUNT: usize>(&self, [col, row]: [i32; 2], first: usize) -> [f32; COUNT] {
        let scores = self.scores.pixel((col + 1) as usize, (row + 1) as usize);
        std::array::from_fn(|index| scores[first + index])
    }

    /// The cell below and to the right of a dot.
    pub fn cell(&self, at: [i32; 2]) -> Cell {
        let [blank, digits @ .., other, hidden, outside] = softmax::<9>(self.scores(at, 0));
        Cell { content: CellOdds { blank, digits, other }, hidden, outside }
    }

    /// The edge from a dot to the right (axis 0) or downwards (axis 1).
    pub fn edge(&self, at: [i32; 2], axis: usize) -> EdgeOdds {
        let [line, cross] = self.scores(at, 9 + 2 * axis);
        let [open, line, cross] = softmax([0.0, line, cross]);
        EdgeOdds { open, line, cross }
    }

    /// How far a dot seems to be from where the lattice has it, in cells.
    pub fn offset(&self, at: [i32; 2]) -> Point {
        let [x, y] = self.scores(at, 13).map(|tenths| (tenths / 10.0).clamp(-0.4, 0.4));
        Point::new(x, y)
    }
}
