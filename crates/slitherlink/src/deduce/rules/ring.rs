//! Tries every way to finish one clue or one dot at once, as bits of a truth table.
//!
//! The unknowns are the colours of the faces round the hub. An edge is a line where two colours
//! differ: round a clue, its own (which is held fixed) and its neighbour's; round a dot, those of
//! two faces in turn. Marks, arcs and relative colours then all take the same form.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::deduce::mesh::{Hub, Mesh};
use crate::deduce::state::{ANY_COUNT, State};
use crate::deduce::trail::{Conflict, Reason};
use crate::{FaceId, Mark};

/// Longer rings, and those with more unknowns, are left to counting and to suppositions.
pub const LONGEST: usize = 20;
pub const MOST_UNKNOWNS: usize = 12;
/// The [`Ring::counts`] of a dot that the loop must visit.
pub const VISITED: u32 = 1 << 2;

/// A colour: that of an unknown, or the opposite. Unknown 0 is the one held fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour {
    pub unknown: u8,
    pub flipped: bool,
}

impl Colour {
    pub fn flip(self, flip: bool) -> Self {
        Self { flipped: self.flipped != flip, ..self }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Rule {
    Clue(u8),
    /// Nothing is asked of a face.
    Face,
    Dot,
}

/// Edge `i` follows corner `i`. Colour `i` lies beyond it round a face, and before it round a dot.
#[derive(Clone, Debug)]
pub struct Ring {
    pub rule: Rule,
    /// If a variant limits the ring's lines: a bit for each number that it may have.
    pub counts: Option<u32>,
    pub length: usize,
    pub unknowns: usize,
    pub colours: [Colour; LONGEST],
    pub marks: [Option<Mark>; LONGEST],
    pub arcs: [u8; LONGEST],
}

/// What is the same in every way to finish a ring.
#[derive(Clone, Debug, Default)]
pub struct Findings {
    pub marks: [Option<Mark>; LONGEST],
    pub arcs: [u8; LONGEST],
    /// Each unknown, in terms of the first that it is tied to.
    pub ties: [Colour; MOST_UNKNOWNS + 1],
}

/// The face whose colour is number `place` round a hub.
#[inline]
pub fn face_at(mesh: &Mesh, hub: Hub, place: usize) -> FaceId {
    let slot = mesh.ring(hub)[place];
    mesh.face_of(hub)
        .map_or_else(|| mesh.darts[slot.corner].face, |face| mesh.beyond(slot.edge, face))
}

impl Ring {
    /// A ring about which nothing is known.
    pub fn new(rule: Rule, length: usize) -> Self {
        let (colours, marks) = ([Colour::default(); LONGEST], [None; LONGEST]);
        Self { rule, counts: None, length, unknowns: 0, colours, marks, arcs: [ANY_COUNT; LONGEST] }
    }

    /// The marks and arcs round a hub, if it has anything to decide. The colours are yet to be set.
    #[inline]
    pub fn round(state: &State, hub: Hub) -> Option<Self> {
        let slots = state.mesh.ring(hub);
        if slots.len() > LONGEST || state.tallies[hub].open == 0 {
            return None;
        }
        let (rule, counts) = match state.mesh.face_of(hub).map(|face| (face, state.clues[face])) {
            Some((_, Some(clue))) => (Rule::Clue(clue), None),
            Some((face, None)) => (Rule::Face, Some(state.side_counts(face, state.now())?)),
            None => (Rule::Dot, state.visit(state.mesh.dot_of(hub)).map(|_| VISITED)),
        };
        let mut ring = Self::new(rule, slots.len());
        ring.counts = counts;
        for (place, slot) in slots.iter().enumerate() {
            ring.marks[place] = state.marks[slot.edge];
            ring.arcs[place] = state.arcs[slot.corner].0;
        }
        Some(ring)
    }

    pub fn new_unknown(&mut self) -> Colour {
        self.unknowns += 1;
        Colour { unknown: self.unknowns as u8, flipped: false }
    }

    /// Draws the ring's new marks, or failing those, its new arcs. Returns the findings if it
    /// drew no mark and met no conflict.
    #[inline]
    pub fn apply(&self, state: &mut State, hub: Hub, with_colours: bool) -> Option<Findings> {
        if self.unknowns > MOST_UNKNOWNS {
            return None;
        }
        let Some(findings) = self.solve(with_colours) else {
            state.fail(Conflict::Ring { hub, with_colours });
            return None;
        };
        state.because(Reason::Ring { hub, with_colours });
        let slots = state.mesh.span(hub).enumerate();
        if findings.marks != self.marks {
            for (place, slot) in slots {
                if let Some(mark) = findings.marks[place] {
                    state.set(state.mesh.slots[slot].edge, mark);
                }
            }
            return None;
        }
        for (place, slot) in slots {
            let (corner, counts) = (state.mesh.slots[slot].corner, findings.arcs[place]);
            let before = if place == 0 { self.length - 1 } else { place - 1 };
            // With a side decided an arc says nothing more, and in a blank cell it leads nowhere.
            if counts != self.arcs[place]
                && self.marks[place].or(self.marks[before]).is_none()
                && state.limits_sides(state.mesh.darts[corner].face)
            {
                state.set_arc(corner, counts);
            }
        }
        Some(findings)
    }

    /// `None` if there is no way to finish. There must be at most [`MOST_UNKNOWNS`] unknowns.
    #[inline]
    pub fn solve(&self, with_ties: bool) -> Option<Findings> {
        match (self.unknowns, self.length) {
            (..=6, ..=6) => self.solve_in::<1, 7>(with_ties),
            (..=8, _) => self.solve_in::<4, { LONGEST + 1 }>(with_ties),
            _ => self.solve_in::<64, { LONGEST + 1 }>(with_ties),
        }
    }

    fn solve_in<const WORDS: usize, const ROOM: usize>(&self, with_ties: bool) -> Option<Findings> {
        let (length, none) = (self.length, Table::<WORDS>::NONE);
        let mut lines = [none; ROOM];
        for (place, line) in lines[..length].iter_mut().enumerate() {
            *line = Table::of(self.colours[place]);
            if let Rule::Dot = self.rule {
                *line = *line
                    ^ Table::of(self.colours[if place + 1 == length { 0 } else { place + 1 }]);
            }
        }
        let lines = &lines[..length];
        let corner = |place: usize| {
            let (a, b) = (lines[if place == 0 { length - 1 } else { place - 1 }], lines[place]);
            [!(a | b), a ^ b, a & b]
        };
        let with_lines = |most: usize| {
            let mut exactly = [none; ROOM];
            exactly[0] = !none;
            for &line in lines {
                for count in (1..=most).rev() {
                    exactly[count] = exactly[count] & !line | exactly[count - 1] & line;
                }
                exactly[0] = exactly[0] & !line;
            }
            (exactly[0], exactly[most])
        };
        let mut ways = match self.rule {
            Rule::Clue(clue) => with_lines(clue.into()).1,
            Rule::Face => !none,
            Rule::Dot => {
                let (unused, used) = with_lines(2);
                unused | used
            }
        };
        if let Some(counts) = self.counts {
            let allowed = (0..=length).filter(|count| counts >> count & 1 == 1);
            ways = ways & allowed.fold(none, |any, count| any | with_lines(count).1);
        }
        for (place, &line) in lines.iter().enumerate() {
            if let Some(mark) = self.marks[place] {
                ways = ways & if mark == Mark::Line { line } else { !line };
            }
            if self.arcs[place] != ANY_COUNT {
                for (count, table) in corner(place).into_iter().enumerate() {
                    ways = ways & if self.arcs[place] >> count & 1 == 0 { !table } else { !none };
                }
            }
        }
        if ways == none {
            return None;
        }
        let constant = |table: Table<WORDS>| {
            let set = table & ways;
            (set == none || set == ways).then_some(set == ways)
        };
        let mut findings = Findings::default();
        for (place, &line) in lines.iter().enumerate() {
            findings.marks[place] = constant(line).map(Mark::line_if);
            let [no, one, both] = corner(place).map(|table| u8::from(table & ways != none));
            findings.arcs[place] = no | one << 1 | both << 2;
        }
        if with_ties {
            let colour = |unknown| Colour { unknown, flipped: false };
            for own in (1..=self.unknowns as u8).map(colour) {
                let tie = (0..own.unknown).map(colour).find_map(|other| {
                    constant(Table::of(own) ^ Table::of(other)).map(|differ| other.flip(differ))
                });
                findings.ties[usize::from(own.unknown)] = tie.unwrap_or(own);
            }
        }
        Some(findings)
    }
}

/// A bit for each way to colour the unknowns.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Table<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Table<WORDS> {
    const NONE: Self = Self([0; WORDS]);

    #[inline]
    fn of(colour: Colour) -> Self {
        const WITHIN_WORD: [u64; 7] = [
            0,
            0xAAAA_AAAA_AAAA_AAAA,
            0xCCCC_CCCC_CCCC_CCCC,
            0xF0F0_F0F0_F0F0_F0F0,
            0xFF00_FF00_FF00_FF00,
            0xFFFF_0000_FFFF_0000,
            0xFFFF_FFFF_0000_0000,
        ];
        let (unknown, all) = (usize::from(colour.unknown), |is: bool| u64::from(is).wrapping_neg());
        let word = |word: usize| match WITHIN_WORD.get(unknown) {
            Some(&bits) => bits,
            None => all(word >> (unknown - WITHIN_WORD.len()) & 1 == 1),
        };
        Self(std::array::from_fn(|place| word(place) ^ all(colour.flipped)))
    }
}

macro_rules! word_by_word {
    ($($name:ident $method:ident),*) => {$(
        impl<const WORDS: usize> $name for Table<WORDS> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(std::array::from_fn(|word| self.0[word].$method(other.0[word])))
            }
        }
    )*};
}

word_by_word!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const WORDS: usize> Not for Table<WORDS> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(u64::not))
    }
}
