//! Prints puzzles for `src/page/practice/stock.txt`, for the techniques named as arguments.
//!
//! `cargo run --release -p takegaki-api --example practice_stock -- pocket cut-off`

#[path = "../src/page/practice/search.rs"]
mod search;

use std::error::Error;

use takegaki_oracle::drafts::Drafter;
use takegaki_slitherlink::explain::{Explainer, Technique};
use takegaki_slitherlink::{Board, Clue, Puzzle, Rule};

const PUZZLES_EACH: usize = 8;

fn main() -> Result<(), Box<dyn Error>> {
    for name in std::env::args().skip(1) {
        let technique: Technique = name.parse()?;
        let sides = if technique == Technique::NestedSupposition { [8, 9, 10] } else { [5, 6, 7] };
        let mut generators = sides.map(|side| search::generator(technique, side));
        let (mut found, mut tried) = (0, 0);
        while found < PUZZLES_EACH {
            tried += 1;
            let side = tried % sides.len();
            let puzzle = match technique.variants().first() {
                None => Some(generators[side].generate(0, tried as u64, &|| false)?.puzzle),
                Some(&rule) => variant(technique, rule, tried as u64)?,
            };
            let Some(puzzle) = puzzle else { continue };
            if search::moment(&puzzle, technique, &|| false)?.is_some() {
                let letter = |clue: &Clue| match *clue {
                    Clue::Count(number) => (b'0' + number).into(),
                    Clue::Sheep => 'S',
                    Clue::Wolf => 'W',
                    Clue::Blank | Clue::Unknown => '.',
                };
                let clues: String = puzzle.clues().iter().map(letter).collect();
                println!("{technique} {clues}");
                found += 1;
            }
        }
        eprintln!("{technique}: one puzzle in {}", tried / found);
    }
    Ok(())
}

/// A draft under this rule, if it has one solution that needs no search.
fn variant(technique: Technique, rule: Rule, seed: u64) -> Result<Option<Puzzle>, Box<dyn Error>> {
    let (board, mut drafter) = (Board::square(5, 5)?, Drafter::new(seed << 8 | technique as u64));
    let lines = drafter.loop_for(&board, rule.into());
    let percent = 30 + drafter.below(60);
    let puzzle = drafter.variant(&board, rule.into(), &lines, percent);
    let (_, grade) = Explainer::new().budget_percent(0).grade(&puzzle)?;
    Ok(grade.filter(|grade| grade.hardest() < Technique::Search).map(|_| puzzle))
}
