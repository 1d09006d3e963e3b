//! Points and rigid motions with whole-number coordinates.

use std::ops::{Add, Mul, Sub};

use crate::board::Point;

/// A sum of whole multiples of the unit steps at 0, 1, 2 and 3 `N`ths of a turn, for `N` of 10 or
/// 12. The other unit steps are such sums too, and each point has only one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Exact<const N: i32>(pub [i64; 4]);

impl<const N: i32> Exact<N> {
    /// The origin.
    pub const ZERO: Self = Self([0; 4]);

    /// Turned about the origin by `steps` `N`ths of a turn, from the x axis towards the y axis.
    pub fn turned(self, steps: i32) -> Self {
        let steps = steps.rem_euclid(N);
        let start = if steps < N / 2 { self.0 } else { self.0.map(|part| -part) };
        Self((0..steps % (N / 2)).fold(start, |[a, b, c, d], _| match N {
            10 => [-d, a + d, b - d, c + d],
            _ => [-d, a, b + d, c],
        }))
    }

    /// Reflected in the x axis.
    fn mirrored(self) -> Self {
        let [a, b, c, d] = self.0;
        Self(if N == 10 { [a + b, -b, b - d, -b - c] } else { [a + c, b, -c, -b - d] })
    }

    /// Its coordinates, rounded to floats.
    pub fn point(self) -> Point {
        let [a, b, c, d] = self.0.map(|part| part as f64);
        if N == 10 {
            let root = 5f64.sqrt();
            let sin_36 = (10.0 - 2.0 * root).sqrt() / 4.0;
            let x = (4.0 * a + b - c + d + (b + c - d) * root) / 4.0;
            Point { x, y: (2.0 * b + c + d + (c + d) * root) * sin_36 / 2.0 }
        } else {
            let root = 3f64.sqrt();
            Point { x: (2.0 * a + c + b * root) / 2.0, y: (2.0 * d + b + c * root) / 2.0 }
        }
    }
}

impl<const N: i32> Add for Exact<N> {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|part| self.0[part] + other.0[part]))
    }
}

impl<const N: i32> Sub for Exact<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(std::array::from_fn(|part| self.0[part] - other.0[part]))
    }
}

/// As complex numbers.
impl<const N: i32> Mul for Exact<N> {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        other
            .0
            .iter()
            .rev()
            .fold(Self::ZERO, |sum, factor| sum.turned(1) + Self(self.0.map(|part| part * factor)))
    }
}

/// A reflection in the x axis if `mirrored`, then a turn, then a shift.
#[derive(Clone, Copy, Debug, Default)]
pub struct Motion<const N: i32> {
    /// Whether it reflects.
    pub mirrored: bool,
    /// The turn, in `N`ths of a whole one.
    pub turn: i32,
    /// Where it takes the origin.
    pub shift: Exact<N>,
}

impl<const N: i32> Motion<N> {
    /// A motion that leaves the origin in place.
    pub const fn new(mirrored: bool, turn: i32) -> Self {
        Self { mirrored, turn, shift: Exact::ZERO }
    }

    /// Where it takes a point.
    pub fn apply(&self, point: Exact<N>) -> Exact<N> {
        (if self.mirrored { point.mirrored() } else { point }).turned(self.turn) + self.shift
    }

    /// Shifted so as to take `from` to `to`.
    pub fn taking(self, from: Exact<N>, to: Exact<N>) -> Self {
        Self { shift: self.shift + to - self.apply(from), ..self }
    }

    /// First `inner`, then this.
    pub fn after(&self, inner: &Self) -> Self {
        let turn = self.turn + if self.mirrored { -inner.turn } else { inner.turn };
        let mirrored = self.mirrored != inner.mirrored;
        Self { mirrored, turn: turn.rem_euclid(N), shift: self.apply(inner.shift) }
    }

    /// The motion that undoes this one.
    pub fn inverse(&self) -> Self {
        let turn = if self.mirrored { self.turn } else { -self.turn };
        Self::new(self.mirrored, turn).taking(self.shift, Exact::ZERO)
    }
}
