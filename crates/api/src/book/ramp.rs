//! Makes a section's new puzzles rise in score, from the easiest of their level to the hardest.
//!
//! What scores a board allows is not known beforehand. So a short section has more puzzles made than
//! it needs, and takes those that lie most evenly between the lowest score and the highest.

use takegaki_render::book::Entry;
use takegaki_slitherlink::generate::Clues;

use crate::generate::Plan;

/// So many puzzles span nearly all of their level, and a longer section needs no spare ones.
const ENOUGH: usize = 24;
const MOST_MADE_FOR_EACH: usize = 4;
/// The most faces that the spare puzzles of one kind have in all.
const MOST_SPARE_FACES: usize = 10_000;

/// How many more to make of a kind that has `count` of a ramp's `length` puzzles.
pub fn spares(Plan { board, request, .. }: &Plan, count: usize, length: usize) -> usize {
    // The other kinds may take seconds each.
    let is_quick = request.clues == Clues::Few && request.technique.or(request.opening).is_none();
    let wanted = (ENOUGH * count / length).min(MOST_MADE_FOR_EACH * count).saturating_sub(count);
    if is_quick && length > 1 { wanted.min(MOST_SPARE_FACES / board.face_count()) } else { 0 }
}

/// Takes an entry for each of `kinds`, from the pool with that index. Each kind rises in score.
pub fn choose(kinds: &[usize], mut pools: Vec<Vec<Entry>>) -> Vec<Entry> {
    let scores = || pools.iter().flatten().map(Entry::score);
    let (low, high) = (scores().fold(f64::MAX, f64::min), scores().fold(f64::MIN, f64::max));
    let (last, mut chosen) = (kinds.len() - 1, vec![Vec::new(); pools.len()]);
    pools.iter_mut().for_each(|pool| pool.sort_by(|a, b| b.score().total_cmp(&a.score())));
    let has_spares = pools.iter().map(Vec::len).sum::<usize>() > kinds.len();
    for (place, &kind) in kinds.iter().enumerate() {
        let (aim, pool) =
            (low + (high - low) * place as f64 / last.max(1) as f64, &mut pools[kind]);
        let miss = |&index: &usize| (pool[index].score() - aim).abs();
        let nearest = || (0..pool.len()).min_by(|a, b| miss(a).total_cmp(&miss(b)));
        let index = has_spares.then(nearest).flatten().unwrap_or(pool.len() - 1);
        chosen[kind].push(pool.remove(index));
    }
    chosen.iter_mut().for_each(|all| all.sort_by(|a, b| b.score().total_cmp(&a.score())));
    kinds.iter().map(|&kind| chosen[kind].pop().expect("one was chosen for each place")).collect()
}
