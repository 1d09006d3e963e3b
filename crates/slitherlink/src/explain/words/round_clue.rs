//! Words for arcs and colours round one clue.

use super::rings::{arc_key, arcs, told};
use super::{Text, Words, cited, clauses, things_in_twos};
use crate::explain::{ArcMark, Corner, Fact, Step};
use crate::{EdgeId, FaceId, Mark};

/// The ways to finish a clue are counted for cells with at most this many sides.
const MOST_SIDES: usize = 14;

impl Words<'_> {
    pub(super) fn round_clue(&self, step: &Step, face: FaceId) -> Text {
        let (clue, count) = (self.clue(face), self.value(face));
        let has_choice = self.has_choice_of_values(step, face);
        let on_sides = |(mark, id)| {
            let edges: Vec<_> = cited(step, mark).collect();
            (!edges.is_empty())
                .then(|| say!(id, count = edges.len(), sides = self.sides(face, &edges)))
        };
        let marks = [(Mark::Line, "lines-on-sides"), (Mark::Cross, "crosses-on-sides")];
        let mut things = self.arcs_of(face, &step.premises);
        things.extend(marks.into_iter().filter_map(on_sides));

        let mut known = self.known_colours(step);
        let by_colours = self.sides_by_colours(step, face);
        let is_named = !by_colours.is_empty();
        let (board, outside) = (self.puzzle.board(), self.puzzle.board().outside());
        let tied = self.tied_sides(step, face).into_iter().flatten().flatten();
        let border: Vec<_> = tied.filter(|&side| board.beyond(side, face) == outside).collect();
        if let (Some(last), count @ 1..) = (known.last_mut(), border.len()) {
            let edges = self.edges(&border, &[face]);
            *last = clauses([last.clone(), say!("edges-on-border", count, edges)]);
        }
        known.extend(things_in_twos(by_colours).map(|things| say!("so-clue-has", clue, things)));
        known.extend(things_in_twos(things).enumerate().map(|(place, things)| {
            say!(if place == 0 && !is_named { "clue-has" } else { "clue-also-has" }, clue, things)
        }));
        if known.is_empty() && !has_choice {
            let spares_one = usize::from(count) + 1 == self.puzzle.board().sides(face).len();
            known.push(say!(if spares_one { "clue-loses-one" } else { "clue-takes" }, clue, count));
        }
        if step.is_contradiction() {
            return told(
                known,
                say!(if has_choice { "values-fail" } else { "clue-fails" }, count),
                [],
            );
        }

        let gains = things_in_twos(self.arcs_of(face, &step.conclusions));
        let gains = gains.map(|things| say!("clue-gains", things));
        let found = [self.its_sides(step)].into_iter().chain(gains).filter(|it| !it.is_empty());
        let mut found = found.map(|clause| (clause, false)).collect::<Vec<_>>();
        let ties = step.conclusions.iter().filter_map(|&fact| self.tie_through(face, fact));
        found.extend(ties.map(|clause| (clause, true)));
        let mut found = found.into_iter();
        let (first, is_tie) = found.next().unwrap_or_default();
        let more = found.map(|(clause, _)| clause);
        match self.reason_at_clue(step, face, &first) {
            Some(conclusion) if !is_tie => told(known, conclusion, more),
            _ if is_tie => told(known, say!("that-leaves", found = first), more),
            _ if step.premises.len() <= 2 && known.len() == 1 && !has_choice => {
                told(Vec::new(), say!("deduction", given = known[0], found = first), more)
            }
            _ => told(known, say!(if is_named { "then" } else { "so" }, outcome = first), more),
        }
    }

    /// The arcs of one face among some facts, gathered by kind.
    fn arcs_of(&self, face: FaceId, facts: &[Fact]) -> Vec<Text> {
        let mut arcs: Vec<_> = arcs(facts).collect();
        arcs.sort_by_key(|&(_, arc)| arc as u8);
        let told = |alike: &[(Corner, ArcMark)]| {
            let corners = self.corners(face, &Vec::from_iter(alike.iter().map(|it| it.0.dot)));
            say!("arc-at-corners", arc = arc_key(alike[0].1), count = alike.len(), corners)
        };
        arcs.chunk_by(|a, b| a.1 == b.1).map(told).collect()
    }

    /// The sides of a face in groups, within each of which the cited colours tie the faces beyond.
    /// A group has two parts: the sides of one are lines, and those of the other are crosses.
    fn tied_sides(&self, step: &Step, face: FaceId) -> Vec<[Vec<EdgeId>; 2]> {
        let board = self.puzzle.board();
        let ties: Vec<_> = step.premises.iter().filter_map(|&fact| self.tie(fact)).collect();
        type Class = Vec<(FaceId, bool)>;
        let mut groups: Vec<(Class, [Vec<EdgeId>; 2])> = Vec::new();
        for &side in board.sides(face) {
            let beyond = board.beyond(side, face);
            if !groups.iter().any(|(class, _)| class.iter().any(|it| it.0 == beyond)) {
                groups.push((class_of(beyond, &ties), Default::default()));
            }
            for (class, parts) in &mut groups {
                let own = class.iter().find(|it| it.0 == beyond);
                own.into_iter().for_each(|&(_, differs)| parts[usize::from(differs)].push(side));
            }
        }
        let is_tied =
            |(class, [a, b]): &(Vec<_>, [Vec<_>; 2])| class.len() > 1 && a.len() + b.len() > 1;
        groups.into_iter().filter(is_tied).map(|(_, parts)| parts).collect()
    }

    /// What the cited colours say about the sides of a face.
    fn sides_by_colours(&self, step: &Step, face: FaceId) -> Vec<Text> {
        let told = |[one, other]: [Vec<EdgeId>; 2]| {
            let sides = || self.sides(face, &[&one[..], &other].concat());
            match (one.len(), other.len()) {
                (1, 1) => say!("one-line-on-sides", sides),
                (count, 0) => say!("all-or-none-on-sides", count, sides),
                _ => {
                    let (one, other) = (self.sides(face, &one), self.sides(face, &other));
                    say!("lines-on-either", one, other)
                }
            }
        };
        self.tied_sides(step, face).into_iter().map(told).collect()
    }

    /// What is left for two sides of a face, and so the colours that are found beyond them.
    fn tie_through(&self, face: FaceId, fact: Fact) -> Option<Text> {
        let (faces, differ) = self.tie(fact)?;
        let board = self.puzzle.board();
        let side = |other| board.sides(face).iter().find(|&&it| board.beyond(it, face) == other);
        let colours = self.colours(&[fact]).pop()?;
        let [Some(&first), Some(&second)] = faces.map(side) else {
            return Some(say!("one-colour-left", colours));
        };
        let id = if faces[1] == board.outside() { "sides-tie-border" } else { "sides-tie" };
        Some(say!(id, differ, sides = self.sides(face, &[first, second]), colours))
    }

    /// The conclusion with its reason, where that is more than counting the lines that are known.
    fn reason_at_clue(&self, step: &Step, face: FaceId, found: &Text) -> Option<Text> {
        let (arcs, groups): (Vec<_>, _) =
            (arcs(&step.premises).collect(), self.tied_sides(step, face));
        let together = match (&arcs[..], &groups[..]) {
            ([(corner, ArcMark::BothOrNeither)], []) => &corner.sides[..],
            ([], [[sides, other]]) if other.is_empty() => sides,
            ([] | [_], []) => return None,
            ([], [[one, other]]) if one.len() + other.len() == 2 => return None,
            _ => &[],
        };
        let marks: Vec<_> = step.marks().filter(|(edge, _)| together.contains(edge)).collect();
        if marks.len() == together.len()
            && !marks.is_empty()
            && !self.has_choice_of_values(step, face)
        {
            let id = if marks[0].1 == Mark::Line { "cannot-lose-them" } else { "cannot-take-them" };
            return Some(say!(id, count = marks.len(), found = *found));
        }
        let sides = self.puzzle.board().sides(face);
        self.puzzle.clue(face).count()?;
        if !self.has_choice_of_values(step, face) {
            let is_corner_two = sides.len() == 4
                && self.value(face) == 2
                && matches!((&arcs[..], &groups[..]), ([(_, ArcMark::BothOrNeither)], []))
                && !step.premises.iter().any(|fact| matches!(fact, Fact::Edge(..)));
            if is_corner_two {
                return Some(say!("either-corner", found = *found));
            }
            let paired = arcs.iter().filter(|arc| arc.1 == ArcMark::BothOrNeither);
            let paired = paired.map(|arc| arc.0.sides.to_vec());
            let tied = groups.iter().flatten().filter(|part| part.len() > 1).cloned();
            if let Some(reason) = self.reason_by_runs(step, face, paired.chain(tied), found) {
                return Some(reason);
            }
        }
        let fits = |&way: &u32| {
            let is_line = |edge: &EdgeId| {
                sides.iter().position(|side| side == edge).is_some_and(|at| way >> at & 1 == 1)
            };
            let lines = |edges: &[EdgeId]| edges.iter().filter(|edge| is_line(edge)).count();
            self.allows(step, face, way.count_ones() as usize)
                && cited(step, Mark::Line).all(|edge| is_line(&edge))
                && !cited(step, Mark::Cross).any(|edge| is_line(&edge))
                && arcs.iter().all(|(corner, arc)| arc.allows(lines(&corner.sides)))
                && groups.iter().all(|[one, other]| {
                    [(one.len(), 0), (0, other.len())].contains(&(lines(one), lines(other)))
                })
        };
        if sides.len() > MOST_SIDES {
            return Some(say!("any-way-left", found = *found));
        }
        Some(say!("ways-left", count = (0..1 << sides.len()).filter(fits).count(), found = *found))
    }

    /// The reason, if it is that some sides go together and are too many to lose or to take.
    fn reason_by_runs(
        &self,
        step: &Step,
        face: FaceId,
        together: impl Iterator<Item = Vec<EdgeId>>,
        found: &Text,
    ) -> Option<Text> {
        let (all, value) = (self.puzzle.board().sides(face), usize::from(self.value(face)));
        let together: Vec<_> = together.collect();
        let run_from = |seeds: &[EdgeId]| {
            let mut run = seeds.to_vec();
            while let Some(&side) = together
                .iter()
                .filter(|sides| sides.iter().any(|side| run.contains(side)))
                .flatten()
                .find(|side| !run.contains(side))
            {
                run.push(side);
            }
            run
        };
        // How many more sides may have a mark, once these have it.
        let room = |run: &[EdgeId], mark| {
            let marked = cited(step, mark).filter(|it| all.contains(it) && !run.contains(it));
            let most = if mark == Mark::Line { value } else { all.len().saturating_sub(value) };
            most.checked_sub(run.len() + marked.count())
        };
        let other = |mark| if mark == Mark::Line { Mark::Cross } else { Mark::Line };
        if let [Fact::Arc(corner, arc @ (ArcMark::AtLeastOne | ArcMark::AtMostOne))] =
            step.conclusions[..]
        {
            let (run, loses) = (run_from(&corner.sides), arc == ArcMark::AtLeastOne);
            let fails = room(&run, if loses { Mark::Cross } else { Mark::Line }).is_none();
            let (sides, corner) = (self.sides(face, &run), self.corner(face, corner.dot));
            return fails.then(|| say!("corner-costs-run", loses, corner, sides, found = *found));
        }
        step.marks().find_map(|(edge, mark)| {
            let run = run_from(&[edge]);
            let is_all = step.marks().all(|(edge, _)| run.contains(&edge));
            let decides = run.len() > 1
                && room(&run, other(mark)).is_none()
                && (is_all || room(&run, mark) == Some(0));
            let id = if mark == Mark::Line { "cannot-lose-them" } else { "cannot-take-them" };
            decides.then(|| {
                let reason: Text = say!(id, count = run.len(), found = *found);
                say!("sides-go-together", sides = self.sides(face, &run), reason)
            })
        })
    }
}

/// The faces that some ties join to one, each with whether its colour differs from that one's.
fn class_of(face: FaceId, ties: &[([FaceId; 2], bool)]) -> Vec<(FaceId, bool)> {
    let (mut class, mut next) = (vec![(face, false)], 0);
    while let Some(&(own, differs)) = class.get(next) {
        next += 1;
        for &([a, b], differ) in ties.iter().filter(|(faces, _)| faces.contains(&own)) {
            let other = if a == own { b } else { a };
            if class.iter().all(|known| known.0 != other) {
                class.push((other, differs != differ));
            }
        }
    }
    class
}
