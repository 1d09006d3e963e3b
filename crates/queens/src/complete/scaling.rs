//! Spreads fractions of queens over the free squares, so that each row and column holds one in
//! all and each diagonal at most one (Sinkhorn scaling).
//!
//! A square's share is the product of a factor for each of its four lines. The shares say where
//! queens are likely to be. If not even fractions fit, the factors drift apart until they prove it.
//!
//! Only arithmetic that IEEE 754 defines exactly is used, so that every platform agrees.

use super::candidates::{Candidate, Kinds};

/// Factors stay between this and its inverse, so that a product of four is an ordinary number.
const SMALLEST: f64 = 1e-60;

pub(super) struct Scaling {
    /// For each line.
    pub factors: Vec<f64>,
    /// For each of the candidates last balanced.
    pub shares: Vec<f64>,
    kinds: Kinds,
    totals: Vec<f64>,
    logarithms: Vec<i64>,
}

impl Scaling {
    pub fn new(kinds: Kinds) -> Self {
        let lines = kinds[4];
        Self {
            factors: vec![1.0; lines],
            shares: Vec::new(),
            kinds,
            totals: vec![0.0; lines],
            logarithms: vec![0; lines],
        }
    }

    /// Corrects the factors of each kind of line in turn, `rounds` times over.
    pub fn improve(&mut self, candidates: &[Candidate], rounds: usize) {
        let Self { factors, shares, kinds, totals, .. } = self;
        shares.clear();
        shares.extend(
            candidates
                .iter()
                .map(|candidate| candidate.lines().map(|l| factors[l]).iter().product::<f64>()),
        );
        for kind in (0..rounds).flat_map(|_| (0..4).rev()) {
            let lines = kinds[kind]..kinds[kind + 1];
            let largest = if kind < 2 { 1.0 / SMALLEST } else { 1.0 };
            totals[lines.clone()].fill(0.0);
            for (candidate, share) in candidates.iter().zip(&*shares) {
                totals[candidate.lines()[kind]] += share;
            }
            for (total, factor) in totals[lines.clone()].iter_mut().zip(&mut factors[lines]) {
                let corrected = (*factor / *total).clamp(SMALLEST, largest);
                let corrected = if *total > 0.0 { corrected } else { *factor };
                // From here on the total holds the change.
                (*total, *factor) = (corrected / *factor, corrected);
            }
            for (candidate, share) in candidates.iter().zip(&mut *shares) {
                *share *= totals[candidate.lines()[kind]];
            }
        }
    }

    /// Whether the factors prove that `candidates` hold no completion. `counts` has the candidates
    /// of each line, and no empty row or column is without one.
    ///
    /// Give each column any price, each diagonal a price of at most zero, and each square the sum
    /// of its three. A completion pays for each column once and each diagonal at most once, so it
    /// pays no less than all the prices together. It pays no more than the costliest square of
    /// every row. This holds for any prices, so rounding cannot make it wrong; the factors'
    /// logarithms are just the prices most likely to give a contradiction.
    pub fn refutes(&mut self, candidates: &[Candidate], counts: &[u32]) -> bool {
        let (rows, prices) = (self.kinds[1], &mut self.logarithms);
        let mut least = 0;
        for line in (rows..prices.len()).filter(|&line| counts[line] > 0) {
            let price = logarithm(self.factors[line]);
            prices[line] = if line < 2 * rows { price } else { price.min(0) };
            least += prices[line];
        }
        prices[..rows].fill(i64::MIN);
        for candidate in candidates {
            let [row, column, sum, difference] = candidate.lines();
            prices[row] = prices[row].max(prices[column] + prices[sum] + prices[difference]);
        }
        let most: i64 = prices[..rows].iter().filter(|&&highest| highest > i64::MIN).sum();
        most < least
    }
}

/// About 65,536 times the binary logarithm: the exponent, and a parabola through the mantissa.
fn logarithm(factor: f64) -> i64 {
    let linear = (factor.to_bits() as i64 - 1f64.to_bits() as i64) >> 36;
    let fraction = linear & 0xffff;
    linear + ((fraction * (0x10000 - fraction) * 89) >> 24)
}
