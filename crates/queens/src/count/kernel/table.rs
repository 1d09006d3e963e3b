//! For one block, the placements that each arrangement of a part does not attack.

use fearless_simd::prelude::*;
use fearless_simd::u64x8;

use crate::count::block::{Block, Slice};
use crate::count::parts::{FIRST_DIAGONAL, Step, TABLE_SLOTS, slots_of};
use crate::count::placement::{Placement, slot};

/// Empty slices, which never pass through the stack.
pub fn slices<const LEN: usize>() -> Box<[Slice; LEN]> {
    let slices = vec![Slice::default(); LEN].into_boxed_slice();
    slices.try_into().unwrap_or_else(|_| unreachable!("the lengths are equal"))
}

pub struct Table(Box<[Slice; TABLE_SLOTS]>);

impl Default for Table {
    fn default() -> Self {
        Self(slices())
    }
}

impl Table {
    #[inline(always)]
    pub fn fill<S: Simd>(&mut self, simd: S, block: &Block, recipe: &[Step]) -> Filled<'_, S> {
        let slots = &mut *self.0;
        slots[FIRST_DIAGONAL..][..block.free.len()].copy_from_slice(&block.free);
        for &step in recipe {
            let [to, first, second] = slots_of(step);
            let both = u64x8::load_array_ref(simd, &slots[first].0)
                & u64x8::load_array_ref(simd, &slots[second].0);
            both.store_array(&mut slots[to].0);
        }
        Filled { simd, slots }
    }
}

#[derive(Clone, Copy)]
pub struct Filled<'a, S> {
    simd: S,
    slots: &'a [Slice; TABLE_SLOTS],
}

impl<S: Simd> Filled<'_, S> {
    /// The placements of the block that share no diagonal with `query`.
    #[inline(always)]
    pub fn fits<const PARTS: usize>(self, query: Placement) -> u64x8<S> {
        let mut fits = u64x8::load_array_ref(self.simd, &self.slots[slot(query, 0)].0);
        for part in 1..PARTS {
            fits &= u64x8::load_array_ref(self.simd, &self.slots[slot(query, part)].0);
        }
        fits
    }
}
