//! Holds the square solver, the general solver, the explainer, the counter and CaDiCaL against
//! each other, on a draft for each seed. On small boards, one seed in five gives a variant.

mod boards;
mod parties;

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::drafts::Drafter;
use boards::Ground;
use parties::{Failure, Parties};

/// This many seeds in a row share a board, since cutting one costs more than solving on it.
const SEEDS_PER_BOARD: u64 = 50;

/// One seed in this many gives a variant, on boards with no more faces than the oracle is quick on.
const SEEDS_PER_VARIANT: u64 = 5;
const MOST_VARIANT_FACES: usize = 30;

/// What came of some seeds.
#[derive(Debug, Default)]
pub struct Tally {
    /// For each kind of board, the drafts agreed to have no solution, one and several.
    pub agreed: BTreeMap<&'static str, [u64; 3]>,
    /// The drafts on which some party used up its budget.
    pub given_up: u64,
    /// The drafts on which the parties differed, or one panicked.
    pub disagreements: u64,
}

/// Tries the draft of each seed, and prints those that are not agreed on. A seed's draft does not
/// depend on the range, so ranges can be shared out among machines.
pub fn run(seeds: Range<u64>) -> Tally {
    let mut tally = Tally::default();
    for number in seeds.start / SEEDS_PER_BOARD..seeds.end.div_ceil(SEEDS_PER_BOARD) {
        let ground = Ground::new(&mut Drafter::new(!number));
        let mut parties = Parties::new(&ground.board);
        let own = number * SEEDS_PER_BOARD..(number + 1) * SEEDS_PER_BOARD;
        for seed in own.filter(|seed| seeds.contains(seed)) {
            let (drafter, faces) = (&mut Drafter::new(seed), ground.board.face_count());
            let (puzzle, kind) = match seed % SEEDS_PER_VARIANT == 1 && faces <= MOST_VARIANT_FACES
            {
                true => (drafter.any_variant(&ground.board, 2 * faces), "variants"),
                false => (ground.draft(drafter), ground.kind),
            };
            // Listing is the oracle's main cost, so long lists are rare.
            let most_listed = if seed % 32 == 0 { 200 } else { 6 };
            let result = catch_unwind(AssertUnwindSafe(|| parties.compare(&puzzle, most_listed)));
            match result.unwrap_or(Err(Failure::Differs("a party panicked"))) {
                Ok(solutions) => tally.agreed.entry(kind).or_default()[solutions] += 1,
                Err(Failure::GaveUp(party)) => {
                    println!("seed {seed} ({kind}): {party} gave up");
                    tally.given_up += 1;
                }
                Err(Failure::Differs(how)) => {
                    println!("seed {seed} ({kind}): DISAGREEMENT: {how}");
                    tally.disagreements += 1;
                }
            }
        }
    }
    tally
}

impl Tally {
    /// The drafts on all boards agreed to have no solution, one and several.
    pub fn totals(&self) -> [u64; 3] {
        std::array::from_fn(|verdict| self.agreed.values().map(|row| row[verdict]).sum())
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:<26}{:>9}{:>9}{:>9}", "board", "none", "unique", "multiple")?;
        for (kind, [none, unique, multiple]) in self.agreed.iter().chain([(&"all", &self.totals())])
        {
            writeln!(f, "{kind:<26}{none:>9}{unique:>9}{multiple:>9}")?;
        }
        write!(f, "{} given up, {} disagreements", self.given_up, self.disagreements)
    }
}
