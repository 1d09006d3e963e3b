//! Dots, clues and a variant's sums, all as counts of their true and false terms.
//!
//! The search is bound by branches that cannot be predicted. So a tally looks up what to do in a
//! table, and its terms are read four at a time, whatever their values.

use super::responses::{Response, add_open_flag_table, add_table};
use super::trail::{Lit, NOWHERE, Reason, Trail, WIDTH};
use crate::lists::Lists;
use crate::solve::problem::{NO_CLUE, Problem};

/// Dots and clues with fewer terms than this share their tables.
const SHARED_LENGTHS: usize = 16;
/// What a false term and a true one add to a count.
const STEPS: [u64; 2] = [1, 1 << 32];

#[derive(Clone, Copy, Debug)]
struct Header {
    start: u32,
    length: u32,
    /// The padding variable, if it has none.
    flag: u32,
}

/// The clues keep their numbers, and the dots and the sums follow. [`NO_CLUE`] counts nothing.
#[derive(Debug, Default)]
pub(super) struct Tallies {
    headers: Vec<Header>,
    terms: Vec<u32>,
    responses: Vec<Response>,
    /// Of the propagated terms. The low half counts the false ones, and the high half is the index
    /// of the response to the true ones.
    counts: Vec<u64>,
    /// By variable: its first tallies, and any others.
    first: Vec<[u32; WIDTH]>,
    others: Option<Lists<u32>>,
    /// For each flag: its tally, and what each of its values takes from the count.
    flags: Vec<(u32, [u64; 2])>,
    first_flag: u32,
    first_dot: u32,
    padding: u32,
}

impl Tallies {
    pub fn reset(&mut self, problem: &Problem, vars: usize) {
        (self.first_flag, self.padding) = (problem.edges.len() as u32, vars as u32);
        self.first_dot = problem.needs.len() as u32;
        self.list_plain_terms(problem);
        self.first.resize(vars, [NO_CLUE; WIDTH]);
        self.responses.clear();
        self.responses.resize(WIDTH + 1, Response::default());
        self.counts.clear();
        self.counts.push(0);
        let mut shared = [[0_u32; SHARED_LENGTHS + 1]; SHARED_LENGTHS];
        let dots = problem.partners.iter().enumerate();
        let clues = problem.needs[1..].iter().map(|&need| Some(usize::from(need)));
        let needs = clues.chain(dots.map(|(dot, &mate)| (mate as usize != dot).then_some(1)));
        for (header, need) in self.headers[1..].iter().zip(needs) {
            let (length, kind) = (header.length as usize, need.map_or(0, |need| need + 1));
            let mut own = 0;
            let table = shared.get_mut(length).and_then(|row| row.get_mut(kind));
            let table = table.unwrap_or(&mut own);
            if *table == 0 {
                *table = self.responses.len() as u32;
                let allows = |lines| need.map_or(lines == 0 || lines == 2, |need| lines == need);
                add_table(&mut self.responses, length, false, allows);
            }
            self.counts.push(u64::from(*table) << 32);
        }
        self.flags.clear();
        self.others = None;
        self.add_sums(problem);
    }

    fn list_plain_terms(&mut self, problem: &Problem) {
        self.first.clear();
        self.first.extend(problem.edges.iter().map(|edge| {
            let [from, to] = edge.dots.map(|dot| self.first_dot + dot);
            [from, to, edge.clues[0], edge.clues[1]]
        }));
        self.headers.clear();
        let empty = Header { start: 0, length: 0, flag: self.padding };
        self.headers.resize(problem.needs.len() + problem.partners.len(), empty);
        for &tally in self.first.as_flattened() {
            self.headers[tally as usize].length += 1;
        }
        let mut end = 0;
        for header in &mut self.headers {
            header.start = end;
            end += std::mem::take(&mut header.length).next_multiple_of(WIDTH as u32);
        }
        self.terms.clear();
        self.terms.resize(end as usize, self.padding);
        for (tallies, edge) in self.first.iter().zip(0..) {
            for &tally in tallies {
                let header = &mut self.headers[tally as usize];
                self.terms[(header.start + header.length) as usize] = edge;
                header.length += 1;
            }
        }
    }

    fn add_sums(&mut self, problem: &Problem) {
        let Some(sums) = problem.variant.as_ref().map(|variant| &variant.sums) else { return };
        let (mut tables, mut others) = (vec![0; sums.table_size()], Vec::new());
        for sum in &sums.list {
            let (terms, table) = (sums.terms(sum), &mut tables[sum.table as usize]);
            if *table == 0 {
                for flag in [false].into_iter().chain(sum.flag.map(|_| true)) {
                    let allows = |value| sums.allows(sum, flag, value as i32);
                    add_table(&mut self.responses, terms.len(), sum.flag.is_some(), allows);
                }
                if sum.flag.is_some() {
                    add_open_flag_table(&mut self.responses, terms.len());
                }
                *table = (self.responses.len() - terms.len() - 1) as u64;
            }
            self.counts.push(*table << 32);
            let tally = self.add_reason(terms);
            if let Some(flag) = sum.flag {
                self.headers[tally as usize].flag = flag;
                let size = (terms.len() as u64 + 1) << 32;
                self.flags.push((tally, [2 * size, size]));
            }
            for &term in terms {
                match self.first[term as usize].iter_mut().find(|slot| **slot == NO_CLUE) {
                    Some(slot) => *slot = tally,
                    None => others.push((term as usize, tally)),
                }
            }
        }
        if !others.is_empty() {
            self.others = Some(Lists::grouped(self.first.len(), others.iter().copied()));
        }
    }

    /// Adds terms that can be given as a reason. They are not counted.
    #[inline]
    pub fn add_reason(&mut self, terms: &[u32]) -> u32 {
        let start = self.terms.len();
        self.terms.extend_from_slice(terms);
        self.terms.resize(start + terms.len().next_multiple_of(WIDTH), self.padding);
        let (start, length) = (start as u32, terms.len() as u32);
        self.headers.push(Header { start, length, flag: self.padding });
        self.headers.len() as u32 - 1
    }

    pub fn len(&self) -> usize {
        self.headers.len()
    }

    pub fn clue_edges(&self, clue: u32) -> &[u32] {
        let header = self.headers[clue as usize];
        &self.terms[header.start as usize..][..header.length as usize]
    }

    /// Visits the tallies that a variable is in, each with its flag or the padding.
    #[inline]
    pub fn for_each_of(&self, var: u32, mut visit: impl FnMut(u32, u32)) {
        let others = self.others.as_ref().map_or(&[][..], |others| &others[var as usize]);
        let own = self.flag(Lit::new(var, true)).map(|flag| &flag.0);
        let tallies = self.first[var as usize].iter().chain(others).chain(own);
        tallies.for_each(|&tally| visit(tally, self.headers[tally as usize].flag));
    }

    pub fn dot_edges(&self, dot: u32) -> &[u32] {
        self.clue_edges(self.first_dot + dot)
    }

    /// The padding is always a cross.
    #[inline]
    pub fn padded_dot_edges(&self, dot: u32) -> &[[u32; WIDTH]] {
        self.padded_terms(self.headers[(self.first_dot + dot) as usize])
    }

    #[inline(always)]
    fn padded_terms(&self, header: Header) -> &[[u32; WIDTH]] {
        let (start, length) = (header.start as usize, header.length as usize);
        &self.terms.as_chunks().0[start / WIDTH..][..length.div_ceil(WIDTH)]
    }

    /// Draws what follows before anything is counted.
    pub fn start(&self, trail: &mut Trail) -> Result<(), Reason> {
        (1..self.counts.len() as u32).try_for_each(|tally| self.enforce(tally, true, trail))
    }

    /// Counts a literal in all its tallies, even if one of them breaks.
    #[inline(always)]
    pub fn propagate(&mut self, lit: Lit, trail: &mut Trail) -> Result<(), Reason> {
        let (tallies, value) = (&self.first[lit.var() as usize], lit.value());
        let step = STEPS[usize::from(value)];
        let (counts, responses) = (&mut self.counts[..], &self.responses[..]);
        counts[NO_CLUE as usize] = 0;
        let mut acting = 0_u32;
        for (slot, &tally) in tallies.iter().enumerate() {
            counts[tally as usize] += step;
            acting |= u32::from(acts(responses, counts[tally as usize], value)) << slot;
        }
        let mut result = Ok(());
        while acting != 0 {
            result = result.and(self.act(tallies[acting.trailing_zeros() as usize % WIDTH], trail));
            acting &= acting - 1;
        }
        if let Some(others) = &self.others {
            for &tally in &others[lit.var() as usize] {
                self.counts[tally as usize] += step;
                result = result.and(self.enforce(tally, value, trail));
            }
        }
        if let Some(&(tally, steps)) = self.flag(lit) {
            self.counts[tally as usize] -= steps[usize::from(value)];
            result = result.and(self.enforce(tally, true, trail));
        }
        result
    }

    /// Takes back [`propagate`](Self::propagate).
    #[inline(always)]
    pub fn undo(&mut self, lit: Lit) {
        let step = STEPS[usize::from(lit.value())];
        let counts = &mut self.counts[..];
        for &tally in &self.first[lit.var() as usize] {
            let count = &mut counts[tally as usize];
            *count = count.wrapping_sub(step);
        }
        if let Some(others) = &self.others {
            others[lit.var() as usize].iter().for_each(|&it| self.counts[it as usize] -= step);
        }
        if let Some(&(tally, steps)) = self.flag(lit) {
            self.counts[tally as usize] += steps[usize::from(lit.value())];
        }
    }

    #[inline(always)]
    fn flag(&self, lit: Lit) -> Option<&(u32, [u64; 2])> {
        self.flags.get(lit.var().wrapping_sub(self.first_flag) as usize)
    }

    #[inline(always)]
    fn enforce(&self, tally: u32, change: bool, trail: &mut Trail) -> Result<(), Reason> {
        if acts(&self.responses, self.counts[tally as usize], change) {
            self.act(tally, trail)
        } else {
            Ok(())
        }
    }

    /// A term that has the other value, and is not counted yet, will break the tally when it is.
    #[inline(always)]
    fn act(&self, tally: u32, trail: &mut Trail) -> Result<(), Reason> {
        let (count, header) = (self.counts[tally as usize], self.headers[tally as usize]);
        let response = &self.responses[(count >> 32) as usize];
        let reason = Reason::tally(tally, response.rests_on);
        if count as u32 >= response.fails_from {
            return Err(reason);
        }
        let value = response.value;
        if response.sets_flag {
            trail.push_if(trail.is_open(header.flag), Lit::new(header.flag, value), reason);
        } else {
            for terms in self.padded_terms(header) {
                trail.fill(terms, value, reason);
            }
        }
        Ok(())
    }

    /// Gives `cause` the places, before `place`, on which a tally's action rested, and some zeros.
    #[inline(always)]
    pub fn explain(
        &self,
        (tally, rests_on): (u32, [bool; 2]),
        place: u32,
        trail: &Trail,
        mut cause: impl FnMut(u32),
    ) {
        let header = self.headers[tally as usize];
        let mut give = |var, masks: [u32; 2]| {
            let [when_false, when_true] = trail.places(var);
            let earlier = (when_false | masks[0]) & (when_true | masks[1]);
            cause(std::hint::select_unpredictable(earlier < place, earlier, 0));
        };
        let masks = rests_on.map(|matters| if matters { 0 } else { NOWHERE });
        for terms in self.padded_terms(header) {
            terms.iter().for_each(|&term| give(term, masks));
        }
        if !self.flags.is_empty() {
            give(header.flag, [0; 2]);
        }
    }
}

#[inline(always)]
fn acts(responses: &[Response], count: u64, change: bool) -> bool {
    responses[(count >> 32) as usize].acts[usize::from(change)].contains(count as u32)
}
