//! Gives each part of the cut its bits in a pattern, and says what passing a dot does to them.
//!
//! Neighbouring arcs to the same dot share a *slot*, which holds their number of lines: 1 is a
//! path's end, and 2 is a path that has passed through. Each clue that the cut crosses holds the
//! lines that it still needs.

use std::collections::BTreeMap;

use super::draft::{Arc, Draft};
use super::pairings::Change;
use crate::{DotId, FaceId, Mark};

/// The bits of a pattern that hold one number, the lowest first.
#[derive(Clone, Copy, Default)]
struct Field(u64);

impl Field {
    fn bits(self) -> impl Iterator<Item = u64> {
        let rests = std::iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| rest & rest.wrapping_neg())
    }

    fn lowest(self) -> u64 {
        self.0 & self.0.wrapping_neg()
    }

    fn read(self, pattern: u64) -> usize {
        self.bits().enumerate().map(|(place, bit)| usize::from(pattern & bit != 0) << place).sum()
    }

    /// Leaves out the bits of `value` that it has no room for.
    fn write(self, value: usize) -> u64 {
        self.bits().enumerate().map(|(place, bit)| bit * (value >> place & 1) as u64).sum()
    }
}

#[derive(Clone, Copy)]
struct Slot {
    head: DotId,
    field: Field,
    /// How many edges of the head are neither here nor crosses, and how many of those are lines.
    other_edges: usize,
    other_lines: usize,
}

/// An edge that the step decides.
struct Exit {
    is_line: bool,
    before: Field,
    after: Slot,
    /// Whether it joins a slot that lies before the dot in the cut.
    is_leftward: bool,
}

struct ClueStep {
    before: Field,
    after: Field,
    /// Its whole need, if the cut has only now reached it.
    new_need: usize,
    exits: Vec<usize>,
    sides_left: usize,
}

/// One way to pass the dot.
#[derive(Clone, Copy)]
pub(super) struct Move {
    /// The bits that replace those which the step reads.
    pub bits: u64,
    /// With its place counted from the last end before the dot, as 0.
    pub change: Change,
}

/// The passing of one dot.
pub(super) struct Step {
    entries: Vec<Field>,
    exits: Vec<Exit>,
    clues: Vec<ClueStep>,
    /// The bits that it reads and replaces.
    pub read: u64,
    /// The bits of the ends that lie before the dot, and of all ends afterwards.
    pub ends_before: u64,
    pub ends: u64,
    /// The bits that must be clear for the loop to close, unless something beyond needs a line.
    needs: Option<u64>,
    /// Pairs of bits that say that two paths pass through one dot, in separate slots.
    clashes: Vec<u64>,
}

impl Step {
    /// Whether a pattern with no end left, after the step, stands for a solution.
    pub fn is_solved(&self, pattern: u64) -> bool {
        self.needs.is_some_and(|needs| pattern & needs == 0)
            && self.clashes.iter().all(|&clash| pattern & clash != clash)
    }

    /// Adds the moves from a pattern, of which only the bits that the step reads matter.
    pub fn add_moves(&self, pattern: u64, moves: &mut Vec<Move>) {
        let mut add = |lines: &[usize], ends| moves.extend(self.take(pattern, lines, ends));
        let exits = 0..self.exits.len();
        let entries = self.entries.iter().map(|entry| entry.read(pattern));
        let ends = entries.clone().filter(|&lines| lines == 1).count();
        match entries.sum() {
            0 => {
                add(&[], 0);
                exits.for_each(|second| (0..second).for_each(|first| add(&[first, second], 0)));
            }
            1 => exits.for_each(|exit| add(&[exit], 1)),
            2 => add(&[], ends),
            _ => {}
        }
    }

    /// The move that has just these exits as lines, when so many ends arrive at the dot.
    fn take(&self, pattern: u64, lines: &[usize], arriving: usize) -> Option<Move> {
        let (mut bits, mut growth, mut place) = (0, -(arriving as isize), 1);
        for (number, exit) in self.exits.iter().enumerate() {
            let (is_line, before) = (lines.contains(&number), exit.before.read(pattern));
            let sum = before + usize::from(is_line);
            let is_dead_end = sum == 1 && exit.after.other_edges == 0;
            if exit.is_line && !is_line || sum + exit.after.other_lines > 2 || is_dead_end {
                return None;
            }
            bits |= exit.after.field.write(sum);
            growth += isize::from(sum == 1) - isize::from(before == 1);
            place -= u8::from(exit.is_leftward && is_line && before == 1);
        }
        for clue in &self.clues {
            let taken = clue.exits.iter().filter(|exit| lines.contains(exit)).count();
            let need = (clue.before.read(pattern) + clue.new_need).checked_sub(taken);
            bits |= clue.after.write(need.filter(|&need| need <= clue.sides_left)?);
        }
        let change = match growth {
            0 => Change::KEEP,
            1.. => Change::start(place),
            _ => Change::join(place),
        };
        Some(Move { bits, change })
    }
}

/// The cut as it moves over the board.
pub(super) struct Front<'a> {
    draft: &'a Draft<'a>,
    is_passed: Vec<bool>,
    /// In order along the cut. A cross has a slot with no bits, which keeps its place.
    slots: Vec<(Slot, bool)>,
    /// With the number of open sides that are still to come.
    clues: BTreeMap<FaceId, (Field, usize)>,
    unused: u64,
    /// The forced lines and the clues in need that the cut has not reached.
    demands: usize,
}

impl<'a> Front<'a> {
    pub fn new(draft: &'a Draft) -> Self {
        let board = draft.board;
        let in_need = board.faces().filter(|&face| draft.need(face).is_some_and(|need| need > 0));
        Self {
            draft,
            is_passed: vec![false; board.dot_count()],
            slots: Vec::new(),
            clues: BTreeMap::new(),
            unused: u64::MAX,
            demands: in_need.count() + draft.forced.lines().count(),
        }
    }

    /// Passes the head of an arc. `None` if a pattern would need too many bits.
    pub fn pass(&mut self, arc: Arc) -> Option<Step> {
        let (draft, dot) = (self.draft, self.draft.head(arc));
        self.is_passed[dot.index()] = true;
        let arcs: Vec<_> =
            draft.onward(arc).filter(|&arc| !self.is_passed[draft.head(arc).index()]).collect();
        let start = self.slots.iter().position(|slot| slot.0.head == dot).unwrap_or(0);
        let length = self.slots[start..].iter().take_while(|slot| slot.0.head == dot).count();
        let entries: Vec<_> =
            self.slots.drain(start..start + length).map(|slot| slot.0.field).collect();
        let ends = |slots: &[(Slot, bool)]| slots.iter().map(|it| it.0.field.lowest()).sum();
        let ends_before = ends(&self.slots[..start]);
        entries.iter().for_each(|entry| self.unused |= entry.0);

        let usable = arcs.iter().copied().filter(|&arc| draft.mark(arc) != Some(Mark::Cross));
        let usable: Vec<_> = usable.collect();
        let exits = self.add_slots(start, &arcs, &usable)?;
        let clues = self.count_towards_clues(&usable)?;
        self.demands -= exits.iter().filter(|exit| exit.is_line).count();
        let fields = exits.iter().map(|exit| exit.before).chain(clues.iter().map(|it| it.before));
        let read = fields.chain(entries.iter().copied()).map(|field| field.0).sum();
        let needs: u64 = self.clues.values().map(|clue| clue.0.0).sum();
        let (ends, needs) = (ends(&self.slots), (self.demands == 0).then_some(needs));
        Some(Step {
            entries,
            exits,
            clues,
            read,
            ends_before,
            ends,
            needs,
            clashes: self.clashes(),
        })
    }

    fn clashes(&self) -> Vec<u64> {
        let passing = self.slots.iter().map(|(it, _)| (it.head, it.field.0 - it.field.lowest()));
        let passing: Vec<_> = passing.filter(|&(_, bit)| bit != 0).collect();
        let pairs = passing.iter().flat_map(|a| passing.iter().map(move |b| (a, b)));
        pairs.filter(|(a, b)| a.0 == b.0 && a.1 < b.1).map(|(a, b)| a.1 | b.1).collect()
    }

    /// Puts arcs in the cut. The first and the last `usable` one may join a slot beside them.
    fn add_slots(&mut self, start: usize, arcs: &[Arc], usable: &[Arc]) -> Option<Vec<Exit>> {
        let (draft, mut exits, mut new_slots) = (self.draft, Vec::new(), Vec::new());
        let left = self.slots[..start].iter().rposition(|slot| slot.1);
        let right = self.slots[start..].iter().position(|slot| slot.1).map(|place| start + place);
        for &arc in arcs {
            let (head, mark) = (draft.head(arc), draft.mark(arc));
            let edges = draft.board.edges_at(head);
            let other_lines = draft.count(edges, Some(Mark::Line));
            let other_edges = other_lines + draft.count(edges, None);
            let fresh = Slot { head, field: Field(0), other_edges, other_lines };
            if mark == Some(Mark::Cross) {
                new_slots.push((fresh, false));
                continue;
            }
            let left = left.filter(|_| usable.first() == Some(&arc));
            let right = right.filter(|_| usable.last() == Some(&arc));
            let shared = left.into_iter().chain(right).find(|&it| self.slots[it].0.head == head);
            let mut slot = shared.map_or(fresh, |place| self.slots[place].0);
            let (before, is_line) = (slot.field, mark == Some(Mark::Line));
            slot.other_edges -= 1;
            slot.other_lines -= usize::from(is_line);
            // With one edge to come, a dot with no line can no more take it than a dot with two.
            let most = if shared.is_some() && slot.other_edges > 1 { 2 } else { 1 };
            slot.field = self.reallot(before, most)?;
            match shared {
                Some(place) => self.slots[place].0 = slot,
                None => new_slots.push((slot, true)),
            }
            let is_leftward = shared.is_some() && shared == left;
            exits.push(Exit { is_line, before, after: slot, is_leftward });
        }
        self.slots.splice(start..start, new_slots);
        Some(exits)
    }

    fn count_towards_clues(&mut self, exits: &[Arc]) -> Option<Vec<ClueStep>> {
        let (draft, mut beside) = (self.draft, BTreeMap::<_, Vec<_>>::new());
        for (number, &arc) in exits.iter().enumerate().filter(|it| draft.mark(*it.1).is_none()) {
            let faces = draft.board.faces_beside(Draft::edge(arc));
            faces.into_iter().for_each(|face| beside.entry(face).or_default().push(number));
        }
        let mut clues = Vec::new();
        for (face, exits) in beside {
            let Some(need) = draft.need(face) else { continue };
            let known = self.clues.remove(&face);
            let (before, sides) =
                known.unwrap_or_else(|| (Field(0), draft.count(draft.board.sides(face), None)));
            let (new_need, sides_left) = (known.map_or(need, |_| 0), sides - exits.len());
            self.demands -= usize::from(new_need > 0);
            let after = self.reallot(before, need.min(sides_left))?;
            self.clues.extend((sides_left > 0).then_some((face, (after, sides_left))));
            clues.push(ClueStep { before, after, new_need, exits, sides_left });
        }
        Some(clues)
    }

    /// Exchanges a field for one that holds numbers up to `most`.
    fn reallot(&mut self, old: Field, most: usize) -> Option<Field> {
        let size = usize::BITS - most.leading_zeros();
        self.unused |= old.0;
        let field: u64 = Field(self.unused).bits().take(size as usize).sum();
        self.unused &= !field;
        (field.count_ones() == size).then_some(Field(field))
    }
}
