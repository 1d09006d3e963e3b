//! Cites an inference round one clue or dot, dropping each premise that it can do without.

use super::StepBuilder;
use crate::deduce::mesh::Hub;
use crate::deduce::rules::ring::{Colour, LONGEST, MOST_UNKNOWNS, Ring, Rule, VISITED, face_at};
use crate::deduce::trail::{Change, NEVER, Time};
use crate::explain::{ArcMark, Fact, Technique};
use crate::{DotId, FaceId, Mark};

/// A possible premise, by places round the ring.
#[derive(Clone, Copy)]
enum Premise {
    Colours {
        places: [usize; 2],
        differ: bool,
    },
    Arc {
        place: usize,
        counts: u8,
        event: Time,
    },
    Clue(FaceId, u8),
    /// A variant's number, with a bit for each count of lines that it allows.
    Number(FaceId, u32),
    Visit(DotId),
    Mark(usize, Mark),
}

impl StepBuilder<'_> {
    /// With no `events`, the ring cannot be finished at all.
    pub(super) fn ring(&mut self, hub: Hub, with_colours: bool, events: &[Time]) {
        let mesh = &self.state.mesh;
        let mut premises = self.candidates(hub, with_colours);
        let mut place = 0;
        while place < premises.len() {
            let dropped = premises.remove(place);
            if !self.follows(hub, &premises, events) {
                premises.insert(place, dropped);
                place += 1;
            }
        }
        let mut uses_colours = events
            .iter()
            .any(|&event| matches!(self.state.trail[event].change, Change::Colours { .. }));
        for premise in premises {
            match premise {
                Premise::Colours { places, .. } => {
                    self.colours(places.map(|place| face_at(mesh, hub, place)));
                    uses_colours = true;
                }
                Premise::Arc { event, .. } => self.event(event),
                Premise::Clue(face, _) => self.clue(face),
                Premise::Number(face, _) => self.number(face),
                Premise::Visit(dot) => self.event(self.state.variant().visited[dot] as Time),
                Premise::Mark(place, _) => self.edge(mesh.ring(hub)[place].edge),
            }
        }
        let arc = self.step.premises.iter().find_map(|fact| match fact {
            Fact::Arc(_, arc) => Some(*arc),
            _ => None,
        });
        let gives_arc = matches!(self.step.conclusions[0], Fact::Arc(..));
        self.step.focus = mesh.place(hub);
        self.step.technique = match (arc, mesh.face_of(hub).is_some()) {
            (_, true) if uses_colours => Technique::ColoursRoundClue,
            (_, false) if uses_colours => Technique::ColoursAtDot,
            (None, true) => Technique::ArcFromClue,
            (None, false) => Technique::ArcFromDot,
            (_, true) if gives_arc => Technique::ArcThroughClue,
            (_, false) if gives_arc => Technique::ArcAcrossDot,
            (Some(ArcMark::ExactlyOne), _) => Technique::ExactlyOne,
            (Some(ArcMark::BothOrNeither), _) => Technique::BothOrNeither,
            (Some(ArcMark::AtLeastOne), _) => Technique::AtLeastOne,
            (Some(ArcMark::AtMostOne), _) => Technique::AtMostOne,
        };
    }

    /// All that was known round the hub, with what is best dropped first.
    fn candidates(&self, hub: Hub, with_colours: bool) -> Vec<Premise> {
        let (state, slots) = (self.state, self.state.mesh.ring(hub));
        let mut premises = Vec::with_capacity(16);
        if with_colours {
            for (a, b) in (0..slots.len()).flat_map(|b| (0..b).map(move |a| (a, b))) {
                let faces = [a, b].map(|place| face_at(&state.mesh, hub, place));
                let differ = state.classes.differ_at(faces, self.time);
                premises.extend(differ.map(|differ| Premise::Colours { places: [a, b], differ }));
            }
        }
        let first_arc = premises.len();
        for (place, slot) in slots.iter().enumerate() {
            let (mut counts, mut event) = state.arcs[slot.corner];
            while event != NEVER {
                if (event as Time) < self.time {
                    premises.push(Premise::Arc { place, counts, event: event as Time });
                }
                let Change::Arc { earlier, .. } = state.trail[event as Time].change else { break };
                (counts, event) = earlier;
            }
        }
        // The newest arcs stand at the ends of the longest chains.
        premises[first_arc..].sort_by_key(|premise| match premise {
            Premise::Arc { event, .. } => std::cmp::Reverse(*event),
            _ => std::cmp::Reverse(0),
        });
        premises.extend(match state.mesh.face_of(hub) {
            Some(face) => (state.clue_at(face, self.time).map(|clue| Premise::Clue(face, clue)))
                .or_else(|| Some(Premise::Number(face, state.side_counts(face, self.time)?))),
            None => {
                let dot = state.mesh.dot_of(hub);
                state.visit(dot).filter(|&event| event < self.time).map(|_| Premise::Visit(dot))
            }
        });
        let marks = slots
            .iter()
            .enumerate()
            .filter_map(|(place, slot)| Some(Premise::Mark(place, self.mark(slot.edge)?)));
        premises.extend(marks);
        premises
    }

    fn follows(&self, hub: Hub, premises: &[Premise], events: &[Time]) -> bool {
        let (mesh, slots) = (&self.state.mesh, self.state.mesh.ring(hub));
        let Some(ring) = build(mesh.face_of(hub).is_none(), slots.len(), premises) else {
            return true;
        };
        if ring.unknowns > MOST_UNKNOWNS {
            return false;
        }
        let Some(findings) = ring.solve(true) else { return true };
        let colour = |face| {
            let place = (0..slots.len()).find(|&place| face_at(mesh, hub, place) == face);
            let own = place.map_or(Colour::default(), |place| ring.colours[place]);
            findings.ties[usize::from(own.unknown)].flip(own.flipped)
        };
        let is_found = |&event: &Time| match self.state.trail[event].change {
            Change::Edge(edge, mark) => slots
                .iter()
                .zip(findings.marks)
                .any(|(slot, found)| slot.edge == edge && found == Some(mark)),
            Change::Arc { corner, counts, .. } => slots
                .iter()
                .zip(findings.arcs)
                .any(|(slot, found)| slot.corner == corner && found & !counts == 0),
            Change::Colours { faces: [a, b], differ } => colour(a).flip(differ) == colour(b),
            _ => false,
        };
        !events.is_empty() && events.iter().all(is_found)
    }
}

/// The ring that only these premises describe, or `None` if their colours already disagree.
fn build(is_dot: bool, length: usize, premises: &[Premise]) -> Option<Ring> {
    let mut ring = Ring::new(if is_dot { Rule::Dot } else { Rule::Face }, length);
    // Each place starts as its own unknown. Round a face, the place after the last is the face.
    let mut colours: [Colour; LONGEST + 1] =
        std::array::from_fn(|place| Colour { unknown: place as u8, flipped: false });
    let (after, before) = (|place| (place + 1) % length, |place| (place + length - 1) % length);
    for &premise in premises {
        let ([a, b], differ) = match premise {
            Premise::Clue(_, clue) => {
                ring.rule = Rule::Clue(clue);
                continue;
            }
            Premise::Number(_, counts) => {
                ring.counts = Some(counts);
                continue;
            }
            Premise::Visit(_) => {
                ring.counts = Some(VISITED);
                continue;
            }
            Premise::Colours { places, differ } => (places, differ),
            Premise::Mark(place, mark) => {
                ([place, if is_dot { after(place) } else { length }], mark == Mark::Line)
            }
            Premise::Arc { place, counts, .. } => {
                ring.arcs[place] &= counts;
                let places = [before(place), if is_dot { after(place) } else { place }];
                match ArcMark::of_counts(counts) {
                    Some(ArcMark::ExactlyOne) => (places, true),
                    Some(ArcMark::BothOrNeither) => (places, false),
                    _ => continue,
                }
            }
        };
        let (kept, lost) = (colours[a].flip(differ), colours[b]);
        if kept == lost.flip(true) {
            return None;
        }
        for colour in colours[..=length].iter_mut().filter(|colour| colour.unknown == lost.unknown)
        {
            *colour = kept.flip(colour.flipped != lost.flipped);
        }
    }
    let mut renamed = [None; LONGEST + 1];
    let fixed = colours[if is_dot { 0 } else { length }];
    renamed[usize::from(fixed.unknown)] = Some(Colour::default().flip(fixed.flipped));
    for (place, colour) in colours[..length].iter().enumerate() {
        let name = *renamed[usize::from(colour.unknown)].get_or_insert_with(|| ring.new_unknown());
        ring.colours[place] = name.flip(colour.flipped);
    }
    Some(ring)
}
