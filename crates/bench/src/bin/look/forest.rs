//! A random forest, judged on the examples that each tree did not see.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

const TREES: usize = 300;
/// A node with no more examples than these is a leaf.
const LEAF: usize = 4;

#[derive(Clone, Copy)]
struct Example<'a> {
    features: &'a [f64],
    /// 1 for the second set, and 0 for the first.
    label: f64,
    number: usize,
}

/// The chance that the forest rates one of the second set above one of the first: 0.5 if it cannot
/// tell them apart, and 1 if it always can.
pub fn area_under_curve(first: &[Vec<f64>], second: &[Vec<f64>]) -> f64 {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let all = first.iter().chain(second).enumerate();
    let all: Vec<_> = all
        .map(|(number, it)| Example {
            features: it,
            label: f64::from(number >= first.len()),
            number,
        })
        .collect();
    let mut votes = vec![Vec::new(); all.len()];
    for _ in 0..TREES {
        let seen: Vec<_> = all.iter().map(|_| all[below(&mut random, all.len())]).collect();
        let mut unseen = all.clone();
        unseen.retain(|it| seen.iter().all(|other| other.number != it.number));
        grow(seen, unseen, &mut votes, &mut random);
    }
    let ratings: Vec<_> = votes.iter().map(|it| it.iter().sum::<f64>() / it.len() as f64).collect();
    let (lower, upper) = ratings.split_at(first.len());
    let wins =
        lower.iter().flat_map(|a| upper.iter().map(move |b| f64::from(b > a) + f64::from(b >= a)));
    wins.sum::<f64>() / (2 * lower.len() * upper.len()) as f64
}

fn below(random: &mut Xoshiro256PlusPlus, bound: usize) -> usize {
    (random.next_u64() % bound as u64) as usize
}

/// Grows a tree on the seen examples, and gives each unseen one the vote of its leaf.
fn grow(
    mut seen: Vec<Example>,
    unseen: Vec<Example>,
    votes: &mut [Vec<f64>],
    random: &mut Xoshiro256PlusPlus,
) {
    let (size, total) = (seen.len() as f64, seen.iter().map(|it| it.label).sum::<f64>());
    let features = seen[0].features.len();
    let is_leaf = seen.len() <= LEAF || total == 0.0 || total == size;
    let mut best: Option<(f64, usize, f64)> = None;
    for _ in (0..features.isqrt()).filter(|_| !is_leaf) {
        let feature = below(random, features);
        seen.sort_by(|a, b| a.features[feature].total_cmp(&b.features[feature]));
        let (mut count, mut sum) = (0.0, 0.0);
        for pair in seen.windows(2) {
            (count, sum) = (count + 1.0, sum + pair[0].label);
            // The Gini impurity of the two parts falls as this rises.
            let purity = sum * sum / count + (total - sum) * (total - sum) / (size - count);
            let bound = pair[0].features[feature];
            if bound < pair[1].features[feature] && best.is_none_or(|best| purity > best.0) {
                best = Some((purity, feature, bound));
            }
        }
    }
    let Some((_, feature, bound)) = best else {
        return unseen.iter().for_each(|it| votes[it.number].push(total / size));
    };
    let is_low = |it: &Example| it.features[feature] <= bound;
    let (seen, unseen) = (seen.into_iter().partition(is_low), unseen.into_iter().partition(is_low));
    grow(seen.0, unseen.0, votes, random);
    grow(seen.1, unseen.1, votes, random);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_sees_a_difference_in_spread_and_none_between_like_sets() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(2);
        let mut set = |spread: f64| {
            let mut value = || spread * (below(&mut random, 1001) as f64 - 500.0);
            Vec::from_iter((0..80).map(|_| vec![value(), value()]))
        };
        assert!(area_under_curve(&set(1.0), &set(4.0)) > 0.9);
        assert!(area_under_curve(&set(1.0), &set(1.0)) < 0.65);
    }
}
