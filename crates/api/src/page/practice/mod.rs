//! Positions on which to practise a technique.

mod search;

use serde::Serialize;
use serde_json::json;
use takegaki_formats::Document;
use takegaki_slitherlink::explain::Technique;
use takegaki_slitherlink::generate::GenerateError;
use takegaki_slitherlink::{Board, Clue, Puzzle, Rules};

use super::steps::{FrameReply, frames_of};
use super::{Opened, Outcome, Stop, text, unmade};
use crate::explain::StepReply;

/// Puzzles for the techniques that are too rare to search for while someone waits, and for
/// those of the variants. Each line has
/// a technique, and the clues of a square board under the first rule that the technique is for.
/// The `practice_stock` example makes them.
const STOCK: &str = include_str!("stock.txt");
const ORIENTATIONS: u64 = 8;
const SIDE: usize = 6;
/// Any technique that is not in stock comes in one puzzle of 30 or so, if not sooner.
const MAX_TRIES: u64 = 2000;

pub(super) fn techniques() -> Outcome {
    // A learner meets the variants after all of plain Slitherlink.
    let mut all = Technique::ALL.to_vec();
    all.sort_by_key(|technique| technique.variants().first());
    let techniques = all.into_iter().map(|technique| {
        json!({
            "name": technique.name(),
            "title": technique.title(),
            "summary": technique.summary(),
            "rung": technique.rung().number(),
            "level": technique.level().name(),
            "variants": technique.variants().iter().map(|rule| rule.name()).collect::<Vec<_>>(),
            "practice": technique.can_be_practised(),
        })
    });
    text(&json!({ "techniques": techniques.collect::<Vec<_>>() }))
}

pub(super) fn position(technique: Technique, seed: u64, stop: Stop) -> Outcome {
    #[derive(Serialize)]
    struct Reply<'a> {
        #[serde(flatten)]
        opened: Opened,
        step: Framed<'a>,
    }
    #[derive(Serialize)]
    struct Framed<'a> {
        #[serde(flatten)]
        step: StepReply<'a>,
        frames: Vec<FrameReply>,
    }
    if !technique.can_be_practised() {
        Err(GenerateError::NotATechnique(technique))?;
    }
    let lines = STOCK.lines().filter_map(|line| line.split_once(' '));
    let stock: Vec<_> = lines.filter(|line| line.0 == technique.name()).collect();
    let mut generator = search::generator(technique, SIDE);
    for number in 0..MAX_TRIES {
        let puzzle = &match (seed.wrapping_add(number), stock.len() as u64) {
            (_, 0) => generator.generate(seed, number, stop).map_err(unmade)?.puzzle,
            (pick, size) => {
                let rules = technique.variants().first().map_or(Rules::PLAIN, |&rule| rule.into());
                turned(stock[(pick % size) as usize].1, rules, pick / size % ORIENTATIONS)?
            }
        };
        if let Some((position, step)) = search::moment(puzzle, technique, stop)? {
            let mut document = Document::new(puzzle.clone());
            document.position = position;
            let opened = Opened::new(document, None)?;
            let frames = frames_of(puzzle, &step);
            let step = Framed { step: StepReply::new(puzzle, &step), frames };
            return text(&Reply { opened, step });
        }
    }
    Err(cause!("no-practice"))?
}

/// The three bits of `orientation` flip the rows, flip the columns, and swap the two.
fn turned(clues: &str, rules: Rules, orientation: u64) -> Outcome<Puzzle> {
    let side = clues.len().isqrt();
    let flip = |along, bit: u64| if orientation & bit == 0 { along } else { side - 1 - along };
    let clue = |cell: usize| {
        let (row, col) = (flip(cell / side, 1), flip(cell % side, 2));
        let source = if orientation & 4 == 0 { row * side + col } else { col * side + row };
        match clues.as_bytes()[source] {
            b'S' => Clue::Sheep,
            b'W' => Clue::Wolf,
            cell => cell.checked_sub(b'0').map_or(Clue::Blank, Clue::Count),
        }
    };
    Ok(Puzzle::with_rules(Board::square(side, side)?, (0..clues.len()).map(clue).collect(), rules)?)
}
