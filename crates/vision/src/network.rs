//! Small convolutional networks: their stored weights, and the arithmetic that runs them.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, f32x16};

/// Every layer's number of outputs is a multiple of this.
const LANES: usize = 16;
/// The pixels that are computed together, so that each weight is loaded once for all of them.
const RUN: usize = 6;

/// An image of numbers, row by row, with the channels of a pixel next to each other.
#[derive(Clone, Debug)]
pub(crate) struct Tensor {
    pub width: usize,
    pub height: usize,
    pub channels: usize,
    pub values: Vec<f32>,
}

impl Tensor {
    pub fn zeros(width: usize, height: usize, channels: usize) -> Self {
        Self { width, height, channels, values: vec![0.0; width * height * channels] }
    }

    pub fn pixel(&self, x: usize, y: usize) -> &[f32] {
        &self.values[(y * self.width + x) * self.channels..][..self.channels]
    }

    pub fn row(&self, y: usize) -> &[f32] {
        let length = self.width * self.channels;
        &self.values[y * length..][..length]
    }

    /// Subtracts from each value the mean of the square that reaches `radius` pixels round it,
    /// which removes the paper's colour and uneven light. The border pixels repeat outwards.
    pub fn high_pass(&self, radius: usize) -> Self {
        let (channels, length) = (self.channels, self.width * self.channels);
        let side = 2 * radius + 1;
        let share = 1.0 / (side * side) as f32;
        let row = |y: usize| self.row(y.saturating_sub(radius).min(self.height - 1));
        let mut columns = vec![0.0; length];
        for y in 0..side {
            columns.iter_mut().zip(row(y)).for_each(|(sum, value)| *sum += value);
        }
        let mut detail = self.clone();
        let mut padded = Vec::new();
        for (y, out) in detail.values.chunks_exact_mut(length).enumerate() {
            padded.clear();
            (0..radius).for_each(|_| padded.extend_from_slice(&columns[..channels]));
            padded.extend_from_slice(&columns);
            (0..=radius).for_each(|_| padded.extend_from_slice(&columns[length - channels..]));
            for channel in 0..channels {
                let mut sum: f32 = padded[channel..].iter().step_by(channels).take(side).sum();
                for at in (channel..length).step_by(channels) {
                    out[at] -= sum * share;
                    sum += padded[at + side * channels] - padded[at];
                }
            }
            for ((sum, new), old) in columns.iter_mut().zip(row(y + side)).zip(row(y)) {
                *sum += new - old;
            }
        }
        detail
    }

    /// Brings the values within 1, with `half` at a half, so that faint ink counts too.
    pub fn squash(&mut self, half: f32) {
        let size = half.abs();
        self.values.iter_mut().for_each(|value| *value *= half.signum() / (value.abs() + size));
    }
}

/// A convolution with zeros beyond the border.
pub(crate) struct Layer {
    inputs: usize,
    side: usize,
    stride: usize,
    padding: usize,
    biases: Vec<[f32; LANES]>,
    /// By group of outputs, then by the kernel's row, its column and the input channel.
    weights: Vec<[f32; LANES]>,
}

impl Layer {
    /// The layers of a file that `training/train.py` wrote.
    pub fn unpack<const COUNT: usize>(mut bytes: &[u8]) -> [Self; COUNT] {
        let mut take = |count| bytes.split_off(..count).expect("the weights are whole");
        std::array::from_fn(|_| {
            let shape = take(5);
            let [inputs, outputs, side, stride, padding] =
                std::array::from_fn(|index| usize::from(shape[index]));
            let numbers = take(8 * outputs).as_chunks().0.iter().map(|&b| f32::from_le_bytes(b));
            let numbers: Vec<_> = numbers.collect();
            let (biases, scales) = numbers.split_at(outputs);
            let stored = take(side * side * inputs * outputs);
            let mut weights = Vec::new();
            for first in (0..outputs).step_by(LANES) {
                weights.extend(stored.chunks_exact(outputs).map(|row| {
                    std::array::from_fn(|k| f32::from(row[first + k] as i8) * scales[first + k])
                }));
            }
            Self { inputs, side, stride, padding, biases: biases.as_chunks().0.to_vec(), weights }
        })
    }

    /// The convolution alone.
    pub fn linear(&self, input: &Tensor) -> Tensor {
        dispatch!(Level::new(), simd => self.convolve(simd, input, f32::NEG_INFINITY))
    }

    /// The convolution, with negative values raised to zero.
    pub fn rectified(&self, input: &Tensor) -> Tensor {
        dispatch!(Level::new(), simd => self.convolve(simd, input, 0.0))
    }

    /// Adds the rectified convolution to its input.
    pub fn add_to(&self, tensor: &mut Tensor) {
        let added = self.rectified(tensor);
        tensor.values.iter_mut().zip(added.values).for_each(|(value, more)| *value += more);
    }

    #[inline(always)]
    fn convolve<S: Simd>(&self, simd: S, input: &Tensor, floor: f32) -> Tensor {
        let outputs = |size: usize| (size + 2 * self.padding - self.side) / self.stride + 1;
        let (width, groups) = (outputs(input.width), self.biases.len());
        let mut output = Tensor::zeros(width, outputs(input.height), groups * LANES);
        let (span, step) = (self.side * self.inputs, self.stride * self.inputs);
        // The rows under the kernel, with zeros on both sides and room for a last whole run.
        let length = (input.width + 2 * self.padding) * self.inputs + RUN * step;
        let mut rows = vec![0.0; self.side * length];
        let floor = f32x16::splat(simd, floor);
        for (y, out) in output.values.as_chunks_mut().0.chunks_exact_mut(width * groups).enumerate()
        {
            for (down, row) in rows.chunks_exact_mut(length).enumerate() {
                let row = &mut row[self.padding * self.inputs..][..input.width * self.inputs];
                match (y * self.stride + down).checked_sub(self.padding) {
                    Some(y) if y < input.height => row.copy_from_slice(input.row(y)),
                    _ => row.fill(0.0),
                }
            }
            for (group, kernel) in self.weights.chunks_exact(self.side * span).enumerate() {
                for (run, out) in out.chunks_mut(RUN * groups).enumerate() {
                    let mut sums = [f32x16::simd_from(simd, self.biases[group]); RUN];
                    for down in 0..self.side {
                        let weights = &kernel[down * span..][..span];
                        let row = &rows[down * length + run * RUN * step..];
                        let mut pixels = [&row[..span]; RUN];
                        for (x, pixel) in pixels.iter_mut().enumerate() {
                            *pixel = &row[x * step..][..span];
                        }
                        for at in 0..span {
                            let weight = f32x16::simd_from(simd, weights[at]);
                            for x in 0..RUN {
                                sums[x] =
                                    weight.mul_add(f32x16::splat(simd, pixels[x][at]), sums[x]);
                            }
                        }
                    }
                    let mut results = [[0.0; LANES]; RUN];
                    for x in 0..RUN {
                        results[x] = sums[x].max(floor).into();
                    }
                    for (pixel, result) in out.chunks_exact_mut(groups).zip(results) {
                        pixel[group] = result;
                    }
                }
            }
        }
        output
    }
}

/// Turns scores into probabilities.
pub(crate) fn softmax<const COUNT: usize>(scores: [f32; COUNT]) -> [f32; COUNT] {
    let highest = scores.into_iter().fold(f32::MIN, f32::max);
    let weights = scores.map(|score| (score - highest).exp());
    let total: f32 = weights.iter().sum();
    weights.map(|weight| weight / total)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn noise(width: usize, height: usize, channels: usize) -> Tensor {
        let values = (0..width * height * channels).map(|at| (at * at % 251) as f32).collect();
        Tensor { width, height, channels, values }
    }

    #[test]
    fn a_convolution_is_the_plain_sum() {
        for layer in Layer::unpack::<5>(include_bytes!("../weights/reader.bin")) {
            let input = noise(21, 6, layer.inputs);
            let output = layer.linear(&input);
            let terms = layer.side * layer.side * layer.inputs;
            for (at, &value) in output.values.iter().enumerate() {
                let (pixel, channel) = (at / output.channels, at % output.channels);
                let mut sum = layer.biases[channel / LANES][channel % LANES];
                for term in 0..terms {
                    let tap = term / layer.inputs;
                    let place = |out: usize, tap: usize| {
                        (out * layer.stride + tap).wrapping_sub(layer.padding)
                    };
                    let x = place(pixel % output.width, tap % layer.side);
                    let y = place(pixel / output.width, tap / layer.side);
                    if x < input.width && y < input.height {
                        let weight = layer.weights[channel / LANES * terms + term][channel % LANES];
                        sum += weight * input.pixel(x, y)[term % layer.inputs];
                    }
                }
                assert!((value - sum).abs() < 0.05, "{value} is not {sum}");
            }
        }
    }

    #[test]
    fn the_high_pass_subtracts_the_plain_mean() {
        let input = noise(9, 4, 3);
        for (at, &value) in input.high_pass(2).values.iter().enumerate() {
            let near = |centre: usize, tap: usize, last| (centre + tap).saturating_sub(2).min(last);
            let square = (0..25).map(|tap| {
                input.pixel(near(at / 3 % 9, tap % 5, 8), near(at / 27, tap / 5, 3))[at % 3]
            });
            assert!((input.values[at] - square.sum::<f32>() / 25.0 - value).abs() < 0.01);
        }
    }
}
