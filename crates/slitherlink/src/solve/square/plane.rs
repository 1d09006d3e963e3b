//! One bit for each dot of a tile, in a vector register.

use std::ops::{BitAnd, BitOr};

use fearless_simd::prelude::*;
use fearless_simd::{u16x16, u32x16};

/// A word for each row of a tile, with column `c` in bit `c`. A cell has its top left dot's bit.
pub(super) type Rows = [u32; 16];

/// The places of the bits that are set, lowest first.
#[cfg_attr(optimised, inline(always))]
pub(super) fn ones(mut bits: u32) -> impl ExactSizeIterator<Item = usize> {
    (0..bits.count_ones()).map(move |_| {
        let place = bits.trailing_zeros();
        bits &= bits - 1;
        place as usize
    })
}

/// The rows as one vector. Left to itself, the compiler gathers them a word at a time.
#[cfg_attr(optimised, inline(always))]
pub(super) fn load<S: Simd>(simd: S, rows: &Rows) -> u32x16<S> {
    u32x16::load_array_ref(simd, rows)
}

/// The rows from `FROM` on, moved to start at `TO`, with zeros round them.
#[cfg_attr(optimised, inline(always))]
pub(super) fn move_rows<S: Simd, const FROM: usize, const TO: usize>(
    simd: S,
    rows: &Rows,
) -> u32x16<S> {
    load(simd, rows).shift_elements_left::<FROM>(0).shift_elements_right::<TO>(0)
}

/// Where in a tile something is still possible. `&` is "and", `|` is "or".
///
/// The bits that are set are the places where it is ruled out. So the zeros that a shift brings in
/// from beyond the tile say "possible", which is always safe to assume.
pub(super) trait Plane: Copy + BitAnd<Output = Self> + BitOr<Output = Self> {
    type Simd: Simd;

    fn nowhere(simd: Self::Simd) -> Self;
    fn everywhere(simd: Self::Simd) -> Self;
    fn except(simd: Self::Simd, ruled_out: &Rows) -> Self;
    /// Adds to `ruled_out` the places where it is not possible.
    fn store(self, ruled_out: &mut Rows);
    /// Possible wherever the two agree.
    fn agrees_with(self, other: Self) -> Self;
    fn is_everywhere(self) -> bool;
    /// What holds one place further down (`DOWN`) or to the right.
    fn next<const DOWN: bool>(self) -> Self;
    /// What holds one place further up (`UP`) or to the left.
    fn previous<const UP: bool>(self) -> Self;
}

/// A whole tile.
#[derive(Clone, Copy)]
pub(super) struct Wide<S: Simd>(u32x16<S>);

/// The left half of a tile, which with AVX2 takes half as many instructions.
#[derive(Clone, Copy)]
pub(super) struct Narrow<S: Simd>(u16x16<S>);

impl<S: Simd> Wide<S> {
    #[cfg_attr(optimised, inline(always))]
    fn pack(rows: u32x16<S>) -> Self {
        Self(rows)
    }

    #[cfg_attr(optimised, inline(always))]
    fn unpack(self, _: &Rows) -> u32x16<S> {
        self.0
    }
}

impl<S: Simd> Narrow<S> {
    #[cfg_attr(optimised, inline(always))]
    fn pack(rows: u32x16<S>) -> Self {
        let (top, bottom) = rows.split();
        Self(top.narrow(bottom))
    }

    /// The right half stays as it was `before`.
    #[cfg_attr(optimised, inline(always))]
    fn unpack(self, before: &Rows) -> u32x16<S> {
        let (top, bottom) = self.0.widen();
        top.combine(bottom) | load(self.0.simd, before)
    }
}

macro_rules! plane {
    ($name:ident, $vector:ident) => {
        impl<S: Simd> Plane for $name<S> {
            type Simd = S;

            #[cfg_attr(optimised, inline(always))]
            fn nowhere(simd: S) -> Self {
                Self($vector::splat(simd, !0))
            }

            #[cfg_attr(optimised, inline(always))]
            fn everywhere(simd: S) -> Self {
                Self($vector::splat(simd, 0))
            }

            #[cfg_attr(optimised, inline(always))]
            fn except(simd: S, ruled_out: &Rows) -> Self {
                Self::pack(load(simd, ruled_out))
            }

            #[cfg_attr(optimised, inline(always))]
            fn store(self, ruled_out: &mut Rows) {
                *ruled_out = self.unpack(ruled_out).to_array();
            }

            #[cfg_attr(optimised, inline(always))]
            fn agrees_with(self, other: Self) -> Self {
                Self(self.0 ^ other.0)
            }

            #[cfg_attr(optimised, inline(always))]
            fn is_everywhere(self) -> bool {
                self.0.simd_eq(0).all_true()
            }

            #[cfg_attr(optimised, inline(always))]
            fn next<const DOWN: bool>(self) -> Self {
                Self(if DOWN { self.0.shift_elements_left::<1>(0) } else { self.0 >> 1 })
            }

            #[cfg_attr(optimised, inline(always))]
            fn previous<const UP: bool>(self) -> Self {
                Self(if UP { self.0.shift_elements_right::<1>(0) } else { self.0 << 1 })
            }
        }

        impl<S: Simd> BitAnd for $name<S> {
            type Output = Self;

            #[cfg_attr(optimised, inline(always))]
            #[allow(clippy::suspicious_arithmetic_impl, reason = "the bits are stored inverted")]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl<S: Simd> BitOr for $name<S> {
            type Output = Self;

            #[cfg_attr(optimised, inline(always))]
            #[allow(clippy::suspicious_arithmetic_impl, reason = "the bits are stored inverted")]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }
    };
}

plane!(Wide, u32x16);
plane!(Narrow, u16x16);
