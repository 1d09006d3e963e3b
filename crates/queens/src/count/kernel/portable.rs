//! The kernel for any processor.

use super::{Counts, Group, SAFE_RUN, Slot, Sweep, Table, by_parts, look_up};

pub fn sweep(sweep: Sweep) {
    by_parts!(sweep.batch.parts, sweep_parts(sweep));
}

fn sweep_parts<const PARTS: usize>(sweep: Sweep) {
    sweep.run(count::<PARTS>, |group: &mut Group, bytes| {
        group.0.iter_mut().zip(bytes).for_each(|(count, byte)| *count += u32::from(byte));
    });
}

fn count<const PARTS: usize>(table: &Table, queries: &[[Slot; PARTS]]) -> Option<[[u8; 8]; 8]> {
    let mut totals = [[0u8; 8]; 8];
    for queries in queries.chunks(SAFE_RUN) {
        let mut sums = [0; 8];
        for query in queries {
            let slices = query.map(|slot| look_up(table, slot));
            for (word, sum) in sums.iter_mut().enumerate() {
                *sum += ones_by_byte(slices.iter().fold(u64::MAX, |all, slice| all & slice[word]));
            }
        }
        let sums = sums.map(u64::to_le_bytes);
        for (total, &sum) in totals.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
            *total = total.saturating_add(sum);
        }
    }
    let most = totals.as_flattened().iter().fold(0, |most, &total| total.max(most));
    (most < u8::MAX).then_some(totals)
}

#[inline(always)]
fn ones_by_byte(word: u64) -> u64 {
    let pairs = word - (word >> 1 & 0x5555_5555_5555_5555);
    let nibbles = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    (nibbles + (nibbles >> 4)) & 0x0f0f_0f0f_0f0f_0f0f
}

pub fn products(by_y: &Counts, by_x: &Counts, group: usize) -> [u64; 8] {
    std::array::from_fn(|lane| {
        let counts = by_x.row(8 * group + lane).iter().flat_map(|group| group.0);
        let rows = by_y.cells.chunks_exact(by_y.width);
        rows.zip(counts).map(|(row, count)| u64::from(row[group].0[lane]) * u64::from(count)).sum()
    })
}
