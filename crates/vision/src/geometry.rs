//! Points, and maps from a board's coordinates to a picture's that are fitted to them.

use std::ops::{Add, Mul, Sub};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    pub fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The signed area of the parallelogram of two vectors.
    pub fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    pub fn towards(self, other: Self, share: f32) -> Self {
        self + (other - self) * share
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A linear least-squares problem, as its normal equations.
pub(crate) struct LeastSquares<const N: usize> {
    matrix: [[f64; N]; N],
    right: [f64; N],
}

impl<const N: usize> LeastSquares<N> {
    /// With no equations yet, and each unknown drawn to zero with the weight `ridge`.
    pub fn new(ridge: f64) -> Self {
        let mut matrix = [[0.0; N]; N];
        (0..N).for_each(|index| matrix[index][index] = ridge);
        Self { matrix, right: [0.0; N] }
    }

    pub fn add(&mut self, terms: [f32; N], value: f32, weight: f32) {
        for (index, term) in terms.into_iter().enumerate() {
            let scaled = f64::from(term) * f64::from(weight);
            self.right[index] += scaled * f64::from(value);
            for (sum, other) in self.matrix[index].iter_mut().zip(terms) {
                *sum += scaled * f64::from(other);
            }
        }
    }

    /// The matrix is positive definite, so elimination needs no pivoting.
    pub fn solve(mut self) -> [f32; N] {
        for pivot in 0..N {
            let (row, value) = (self.matrix[pivot], self.right[pivot]);
            for other in (0..N).filter(|&other| other != pivot) {
                let factor = self.matrix[other][pivot] / row[pivot];
                self.matrix[other].iter_mut().zip(row).for_each(|(a, b)| *a -= factor * b);
                self.right[other] -= factor * value;
            }
        }
        std::array::from_fn(|index| (self.right[index] / self.matrix[index][index]) as f32)
    }
}

/// How a flat board looks through a camera.
pub(crate) struct Homography {
    terms: [f32; 8],
    /// The means of the fitted places, which are taken out for the sake of precision.
    centres: (Point, Point),
}

impl Homography {
    /// The map that best takes the first of each pair to the second.
    pub fn fit(pairs: &[(Point, Point)]) -> Self {
        let share = 1.0 / pairs.len() as f32;
        let zero = (Point::default(), Point::default());
        let centres =
            pairs.iter().fold(zero, |sum, pair| (sum.0 + pair.0 * share, sum.1 + pair.1 * share));
        let mut problem = LeastSquares::new(1e-9);
        for &(from, to) in pairs {
            let (Point { x, y }, to) = (from - centres.0, to - centres.1);
            problem.add([x, y, 1.0, 0.0, 0.0, 0.0, -x * to.x, -y * to.x], to.x, 1.0);
            problem.add([0.0, 0.0, 0.0, x, y, 1.0, -x * to.y, -y * to.y], to.y, 1.0);
        }
        Self { terms: problem.solve(), centres }
    }

    pub fn apply(&self, place: Point) -> Point {
        let (Point { x, y }, [a, b, c, d, e, f, g, h]) = (place - self.centres.0, self.terms);
        // The horizon is kept at a distance, for the rings of places round a steep board.
        let depth = (g * x + h * y + 1.0).max(0.1);
        Point::new(a * x + b * y + c, d * x + e * y + f) * depth.recip() + self.centres.1
    }
}
