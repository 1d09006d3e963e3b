//! Decides the strands in turn, merging the partial solutions that look alike from the frontier.
//!
//! A state has a byte for each dot and clue on the frontier. A dot's is [`EMPTY`], [`FULL`], or
//! [`END`] plus the cell of its path's other end. A clue's is [`FULL`] plus the lines that it still
//! needs. Unused cells are [`EMPTY`]. So a state needs no more lines if no byte is above [`FULL`].
//! A variant's [`tallies`] have further bytes, after those.

use std::hint::select_unpredictable as select;

use num_bigint::BigUint;

use super::plan::{Move, Plan};
use super::states::{Index, MOST_STATES, States, Successor};
use super::tallies::{self, Tallies};
use super::{CountError, Counter};
use crate::Stopped;

const EMPTY: u8 = 0;
const FULL: u8 = 1;
const END: u8 = 2;

/// How many states go through the moves together.
const BATCH: usize = 128;
/// Merging is costly, so it waits until a dot leaves the frontier, or for this many moves.
const MOST_MOVES: usize = 3;
const BATCHES_PER_POLL: usize = 64;

pub(super) fn run(plan: &Plan, counter: &Counter) -> Result<BigUint, CountError> {
    match plan.cells {
        ..=16 => sweep::<16>(plan, counter),
        17..=24 => sweep::<24>(plan, counter),
        25..=40 => sweep::<40>(plan, counter),
        41..=96 => sweep::<96>(plan, counter),
        _ => sweep::<256>(plan, counter),
    }
}

fn sweep<const N: usize>(plan: &Plan, counter: &Counter) -> Result<BigUint, CountError> {
    let (mut states, mut next, mut index) =
        (States::<N>::start(), States::start(), Index::default());
    let room = vec![Successor { cells: [EMPTY; N], parent: 0 }; BATCH << MOST_MOVES];
    let (mut batch, mut successors, mut closed) = (room.clone(), room, Vec::new());
    let (mut total, mut done) = (BigUint::ZERO, 0);
    let runs = plan.moves.split_inclusive(|step| step.dots.iter().any(|dot| dot.left == 0));
    for moves in runs.flat_map(|run| run.chunks(MOST_MOVES)) {
        next.restart(&states, &mut index);
        for (number, keys) in states.keys.chunks(BATCH).enumerate() {
            if number % BATCHES_PER_POLL == 0 && (counter.stop)() {
                return Err(Stopped.into());
            }
            for ((slot, &cells), parent) in batch.iter_mut().zip(keys).zip(number * BATCH..) {
                *slot = Successor { cells, parent: parent as u32 };
            }
            let mut size = keys.len();
            for (step, number) in moves.iter().zip(done..) {
                let (states, to) = (&batch[..size], &mut successors);
                size = match &plan.tallies {
                    None => advance(step, states, to, &mut closed, |_, _| true, is_at_rest),
                    Some(tallies) => {
                        advance_variant(step, number, tallies, states, to, &mut closed)
                    }
                };
                std::mem::swap(&mut batch, &mut successors);
            }
            next.merge(&batch[..size], &states, &mut index);
            for parent in closed.drain(..) {
                let halves = |&limb: &u64| [limb as u32, (limb >> 32) as u32];
                total += BigUint::new(states.count(parent).iter().flat_map(halves).collect());
            }
            let bytes = states.bytes() + next.bytes() + index.bytes();
            if bytes as u64 > counter.memory || next.keys.len() > MOST_STATES {
                return Err(CountError::TooLarge { estimate: None });
            }
        }
        std::mem::swap(&mut states, &mut next);
        done += moves.len();
        (counter.progress)(done as f64 / plan.moves.len() as f64);
    }
    Ok(total)
}

fn is_at_rest<const N: usize>(cells: &[u8; N]) -> bool {
    cells.iter().all(|&cell| cell <= FULL)
}

fn advance_variant<const N: usize>(
    step: &Move,
    number: usize,
    tallies: &Tallies,
    states: &[Successor<N>],
    successors: &mut [Successor<N>],
    closed: &mut Vec<u32>,
) -> usize {
    let update =
        |cells: &mut [u8; N], is_line| tallies::update(&tallies.updates[number], cells, is_line);
    let may_end = |cells: &[u8; N]| {
        cells[..tallies.cells.start].iter().all(|&cell| cell <= FULL)
            && tallies.may_end(number, *cells)
    };
    advance(step, states, successors, closed, update, may_end)
}

/// Writes the states that follow with a cross and with a line, and returns their number. Those in
/// which the line closes a solution go to `closed` instead.
///
/// Each successor is written whether or not it is valid, as a branch would often be mispredicted.
fn advance<const N: usize>(
    step: &Move,
    states: &[Successor<N>],
    successors: &mut [Successor<N>],
    closed: &mut Vec<u32>,
    tally: impl Fn(&mut [u8; N], bool) -> bool,
    may_end: impl Fn(&[u8; N]) -> bool,
) -> usize {
    let [a, b] = step.dots.map(|dot| dot.cell);
    let mut size = 0;
    for state in states {
        let [at_a, at_b] = [a, b].map(|cell| state.cells[usize::from(cell)]);
        let cross = &mut successors[size];
        *cross = *state;
        let fits =
            count_line(step, &mut cross.cells, 0) & leave(step, &mut cross.cells, [at_a, at_b]);
        size += usize::from(fits & !step.is_path & tally(&mut cross.cells, false));

        let line = &mut successors[size];
        *line = *state;
        let fits = count_line(step, &mut line.cells, 1) & (at_a != FULL) & (at_b != FULL);
        let fits = fits & tally(&mut line.cells, true);
        let far_a = select(at_a >= END, at_a.wrapping_sub(END), a);
        let far_b = select(at_b >= END, at_b.wrapping_sub(END), b);
        let closes = far_a == b;
        line.cells[usize::from(far_a)] = END + far_b;
        line.cells[usize::from(far_b)] = END + far_a;
        let now = [select(at_a >= END, FULL, END + far_b), select(at_b >= END, FULL, END + far_a)];
        let lives = leave(step, &mut line.cells, now);
        size += usize::from(fits & lives & !closes);
        if fits & closes & step.may_close && may_end(&line.cells) {
            closed.push(state.parent);
        }
    }
    size
}

/// Counts no line or one towards the strand's clues, and says whether they can still be met.
#[inline(always)]
fn count_line(step: &Move, cells: &mut [u8], lines: u8) -> bool {
    let mut fits = true;
    for clue in step.clues.iter().flatten() {
        let cell = &mut cells[usize::from(clue.cell)];
        let (need, is_over) =
            clue.first_need.unwrap_or(cell.wrapping_sub(FULL)).overflowing_sub(lines);
        fits &= !is_over & (need <= clue.left);
        *cell = if clue.left == 0 { EMPTY } else { need.wrapping_add(FULL) };
    }
    fits
}

/// Writes the strand's dots, and says whether no path is left with a dead end.
#[inline(always)]
fn leave(step: &Move, cells: &mut [u8], values: [u8; 2]) -> bool {
    let mut lives = true;
    for (dot, value) in step.dots.iter().zip(values) {
        // With one strand to come, an empty dot can no more take a line than a full one.
        cells[usize::from(dot.cell)] = select((dot.left <= 1) & (value == FULL), EMPTY, value);
        lives &= (dot.left > 0) | (value < END);
    }
    lives
}
