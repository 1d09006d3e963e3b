//! Foresees how many states a sweep will have.

use super::network::Network;

/// Frontiers with more dots than this have more states than any memory holds.
const MOST_DOTS: usize = 128;

#[derive(Clone, Copy)]
pub(super) struct Width {
    /// The sum over all edges of a rough number of states, for comparing orders.
    pub work: f64,
    /// At the widest, the frontier's dots that no clue or forced line constrains: how many have
    /// one way not to be a path's end, and how many have two (no line, or both).
    free_dots: [usize; 2],
}

/// A dot on the frontier has three states, or four if it matters whether it has no line or both.
fn has_four_states(done: usize, all: usize) -> bool {
    done >= 2 && all - done >= 2
}

impl Width {
    pub fn of(network: &Network, order: &[u32]) -> Self {
        let bits: Vec<_> = (0..=256).map(|states| f64::from(states).log2()).collect();
        let mut dots_done = vec![0; network.at_dot.len()];
        let mut sides_done = vec![0; network.round_clue.len()];
        let mut dot_bits = vec![0.0; dots_done.len()];
        let is_free = |dot: usize| {
            let mut strands = network.at_dot[dot].iter().map(|&id| network.strand(id));
            strands.all(|strand| !strand.is_path && strand.clues == [None; 2])
        };
        let free_bits = |[three, four]: [usize; 2]| three as f64 * bits[3] + four as f64 * bits[4];
        let (mut width, mut free, mut sum) = (Self { work: 0.0, free_dots: [0; 2] }, [0; 2], 0.0);
        for strand in order.iter().map(|&id| network.strand(id)) {
            for dot in strand.ends() {
                let (before, all) = (dots_done[dot], network.at_dot[dot].len());
                dots_done[dot] += 1;
                let kind = |done| {
                    (0 < done && done < all).then(|| usize::from(has_four_states(done, all)))
                };
                // The far end of a forced path is certain to be an end, but not of what.
                let now = kind(before + 1)
                    .map_or(0.0, |kind| if strand.is_path { 0.25 } else { bits[3 + kind] });
                sum += now - std::mem::replace(&mut dot_bits[dot], now);
                if is_free(dot) {
                    kind(before).inspect(|&kind| free[kind] -= 1);
                    kind(before + 1).inspect(|&kind| free[kind] += 1);
                }
            }
            for face in strand.clues() {
                let (need, all) =
                    (usize::from(network.needs[face]), network.round_clue[face].len());
                let counts = |done: usize| 1 + done.min(all - done).min(need).min(all - need);
                // A clue rules out about as many states of its dots as it adds of its own.
                sum += (bits[counts(sides_done[face] + 1)] - bits[counts(sides_done[face])]) / 4.0;
                sides_done[face] += 1;
            }
            width.work += f64::exp2(sum);
            if free_bits(free) > free_bits(width.free_dots) {
                width.free_dots = free;
            }
        }
        width
    }

    /// The ways to pair off some of the free dots by paths that do not cross: a Motzkin number.
    /// That is close for an empty board, and errs low where there are clues.
    pub fn likely_states(&self) -> f64 {
        let [three, four] = self.free_dots.map(|dots| dots.min(MOST_DOTS));
        // Entry `i + 1` counts the ways that leave `i` paths open.
        let mut ways = vec![0.0; three + four + 3];
        ways[1] = 1.0;
        for dot in 0..three + four {
            let idle = if dot < three { 1.0 } else { 2.0 };
            let next = ways.windows(3).map(|near| near[0] + idle * near[1] + near[2]);
            ways = [0.0].into_iter().chain(next).chain([0.0]).collect();
        }
        ways[1]
    }
}
