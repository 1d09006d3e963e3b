//! Cites the techniques of the variants.

use super::{Citer, StepBuilder};
use crate::deduce::rules::variants::{corner_measure, liars, outer_edges, passing};
use crate::deduce::trail::{Basis, Time, Witness};
use crate::deduce::variant::is_before;
use crate::explain::step::Detail;
use crate::explain::{Case, Fact, Place, Technique as T};
use crate::{DotId, EdgeId, FaceId, Mark, Measure};

impl StepBuilder<'_> {
    pub(super) fn variant(&mut self, basis: Basis) {
        let (technique, face) = match basis {
            Basis::Animals(face) => (self.animals(face), face),
            Basis::Value(face) => (self.value(face), face),
            Basis::Judged(face) => (self.judged(face), face),
            Basis::Group(group) => self.group(group),
            Basis::Clash(faces) => (self.clash(faces), faces[0]),
            Basis::Corners(face) => (self.corners(face), face),
            Basis::SharedCorners(faces) => (self.shared_corners(faces), faces[0]),
            Basis::Passing { face, with_lines } => (self.passing(face, with_lines), face),
        };
        (self.step.technique, self.step.focus) = (technique, Place::Face(face));
    }

    /// Cites what is written in a face.
    pub(super) fn written(&mut self, face: FaceId) {
        let clue = self.state.written(face).unwrap_or_default();
        if clue.inside().is_some() {
            return self.event(self.state.ties[face][0] as Time);
        }
        self.add(clue.count().map_or(Fact::Blank(face), |number| Fact::Clue(face, number)));
    }

    /// Cites a number, and that it lies if that is known.
    pub(super) fn number(&mut self, face: FaceId) {
        self.written(face);
        let lied = self.state.variant().lied[face];
        if is_before(lied, self.time) {
            self.event(lied as Time);
        }
    }

    /// Cites what the loop of these lines goes against.
    pub(super) fn broken(&mut self, witness: Witness, is_line: &dyn Fn(EdgeId) -> bool) {
        let (state, mesh) = (self.state, &self.state.mesh);
        match witness {
            Witness::Line(line) => self.edge(line),
            Witness::Clue(face) => self.clue(face),
            Witness::Written(face) => self.written(face),
            Witness::Dot(dot) => self.event(state.variant().visited[dot] as Time),
            Witness::Group(group) => {
                let variant = state.variant();
                let members = variant.groups[group as usize].iter().copied();
                let wrong = members.clone().filter(|&face| variant.is_wrong(mesh, face, is_line));
                match wrong.take(2).collect::<Vec<_>>() {
                    two if two.len() == 2 => two.into_iter().for_each(|face| self.written(face)),
                    _ => members.for_each(|face| self.number_or_blank(face)),
                }
            }
        }
    }

    fn number_or_blank(&mut self, face: FaceId) {
        let number = self.state.variant().number(face);
        self.add(number.map_or(Fact::Blank(face), |number| Fact::Clue(face, number)));
    }

    fn against_face_loop(&mut self, face: FaceId) {
        let mesh = &self.state.mesh;
        let witness = self.state.variant().against_face_loop(mesh, face);
        self.step.detail = Detail::NoFaceLoop(self.step.premises.len());
        let is_line = |edge| mesh.edges[edge].faces.contains(&face);
        self.broken(witness.expect("the rule found one"), &is_line);
    }

    fn count_of(&self, face: FaceId, mark: Mark) -> usize {
        self.state.mesh.sides(face).iter().filter(|it| self.mark(it.edge) == Some(mark)).count()
    }

    fn sides(&mut self, face: FaceId, mark: Mark, most: usize) {
        self.marked(self.state.mesh.sides(face).iter().map(|slot| slot.edge), mark, most);
    }

    fn animals(&mut self, face: FaceId) -> T {
        let (edge, mark) = self.step.marks().next().expect("animals decide an edge");
        let other = self.state.mesh.beyond(edge, face);
        self.written(face);
        if other == self.state.mesh.outside {
            return T::AnimalOnBorder;
        }
        self.written(other);
        if mark == Mark::Line { T::SheepBesideWolf } else { T::SameAnimals }
    }

    /// Cites the marks that rule out each other value that a number allows.
    fn value(&mut self, face: FaceId) -> T {
        let variant = self.state.variant();
        let (_, allowed) = variant.count(face, self.time).expect("the number says something");
        let sides = self.state.mesh.sides(face).len();
        let is_other = |&value: &usize| {
            allowed.contains(value) && self.step.conclusions != [Fact::Sides(face, value as u8)]
        };
        let (lines, crosses) = (self.count_of(face, Mark::Line), self.count_of(face, Mark::Cross));
        let (below, above) = ((0..lines).rfind(is_other), (lines..=sides).find(is_other));
        self.number(face);
        self.sides(face, Mark::Line, below.map_or(0, |value| value + 1));
        match above {
            Some(_) if crosses == 0 => self.against_face_loop(face),
            Some(value) => self.sides(face, Mark::Cross, sides + 1 - value),
            None => {}
        }
        match (is_before(variant.lied[face], self.time), below.or(above)) {
            (true, _) => T::LiarValue,
            (false, None) => T::OnlyValue,
            (false, Some(_)) => T::TrueValue,
        }
    }

    fn judged(&mut self, face: FaceId) -> T {
        let number = self.state.variant().number(face).map_or(0, usize::from);
        self.written(face);
        if self.step.conclusions != [Fact::Liar(face)] {
            [Mark::Line, Mark::Cross].into_iter().for_each(|it| self.sides(face, it, usize::MAX));
            return T::TruthFound;
        }
        let mark = Mark::line_if(self.count_of(face, Mark::Line) > number);
        self.sides(face, mark, usize::MAX);
        T::LiarFound
    }

    /// The faces whose numbers the step finds to be right or wrong.
    fn judged_faces(&self) -> Vec<FaceId> {
        let faces = self.step.conclusions.iter().filter_map(|fact| match *fact {
            Fact::Sides(face, _) | Fact::Liar(face) => Some(face),
            _ => None,
        });
        faces.collect()
    }

    fn group(&mut self, group: u32) -> (T, FaceId) {
        let (variant, time) = (self.state.variant(), self.time);
        let (members, judged) = (&variant.groups[group as usize], self.judged_faces());
        let liars = members.iter().filter(|&&face| is_before(variant.lied[face], time));
        let liars: Vec<_> = liars.copied().take(2).collect();
        if let Some(&liar) = liars.first() {
            liars.into_iter().chain(judged).for_each(|face| self.number(face));
            return (T::OneLiar, liar);
        }
        for &face in members {
            self.number_or_blank(face);
            if self.state.clue_at(face, time).is_some() {
                self.clue(face);
            }
        }
        (T::LastLiar, judged.first().copied().unwrap_or(members[0]))
    }

    fn clash(&mut self, faces: [FaceId; 2]) -> T {
        let mut state = self.state.clone();
        state.rewind(self.time);
        (state.conflict, state.depth) = (None, 1);
        liars::trust(&mut state, faces);
        let citer = Citer { state: &state, walks_paths: true, ..self.citer };
        let fault = citer.conflict().expect("they clashed before");
        let mut gathered = citer.gather(fault.needs, |event| event >= self.time);
        gathered.outer.retain(|&event| event < self.time);
        gathered.steps.push(fault.step);
        self.step.premises = citer.premises(gathered.steps.iter(), &gathered.outer);
        self.needs = gathered.outer;
        faces.into_iter().chain(self.judged_faces()).for_each(|face| self.written(face));
        let mut assumed = faces.map(|it| Fact::Sides(it, state.clues[it].unwrap_or(0))).to_vec();
        assumed.dedup();
        let case = Case { supposed: Vec::new(), assumed, steps: gathered.steps };
        self.step.detail = Detail::RuledOut(Box::new(case));
        T::NumbersClash
    }

    /// Cites that the loop visits a dot, if that was known.
    pub(super) fn visited(&mut self, dot: DotId) {
        let mut spokes = self.state.mesh.spokes(dot).iter().map(|slot| slot.edge);
        let line = spokes.find(|&edge| self.mark(edge) == Some(Mark::Line));
        let line = line.map(|line| self.state.marked[line] as Time);
        let event = line.or(self.state.visit(dot).filter(|&event| event < self.time));
        event.into_iter().for_each(|event| self.event_once(event));
    }

    /// Cites that the loop cannot reach a dot, if that was known.
    fn shut(&mut self, dot: DotId) {
        let (state, time) = (self.state, self.time);
        let spokes = state.mesh.spokes(dot).iter().map(|slot| slot.edge);
        if spokes.clone().all(|edge| state.mark_at(edge, time) == Some(Mark::Cross)) {
            spokes.for_each(|edge| self.event_once(state.marked[edge] as Time));
        }
    }

    fn corners(&mut self, face: FaceId) -> T {
        let (state, mesh, time) = (self.state, &self.state.mesh, self.time);
        let (measure, allowed) = corner_measure(state, face).expect("it counts corners or visits");
        let outer = || mesh.corners(face).flat_map(|dot| outer_edges(mesh, face, dot));
        let is_line = |edge: &EdgeId| state.mark_at(*edge, time) == Some(Mark::Line);
        let is_visited = |&dot: &DotId| {
            state.visit(dot).is_some_and(|event| event < time)
                || mesh.spokes(dot).iter().any(|slot| is_line(&slot.edge))
        };
        let (least, scale) = match measure {
            Measure::Corners => (mesh.corners(face).filter(is_visited).count(), 1),
            _ => (outer().filter(is_line).count(), 2),
        };
        let sums = || allowed.iter().map(|value| scale * usize::from(value));
        let is_met = sums().all(|sum| sum <= least);
        let cites_lines = is_met || sums().any(|sum| sum <= least);
        self.written(face);
        if measure == Measure::Corners {
            mesh.corners(face).filter(|_| cites_lines).for_each(|dot| self.visited(dot));
            mesh.corners(face).filter(|_| !is_met).for_each(|dot| self.shut(dot));
            return match is_met {
                true if allowed.single() == Some(0) => T::Untouched,
                true => T::CornersMet,
                false => T::CornersNeeded,
            };
        }
        for edge in outer() {
            if self
                .mark(edge)
                .is_some_and(|it| if it == Mark::Line { cites_lines } else { !is_met })
            {
                self.event_once(state.marked[edge] as Time);
            }
        }
        if !is_met && allowed.contains(1) {
            match (self.count_of(face, Mark::Cross), outer().find(is_line)) {
                (_, Some(line)) => self.event_once(state.marked[line] as Time),
                (1.., None) => self.sides(face, Mark::Cross, 1),
                (0, None) => self.against_face_loop(face),
            }
        }
        if is_met { T::VisitsMet } else { T::VisitsNeeded }
    }

    fn shared_corners(&mut self, [low, high]: [FaceId; 2]) -> T {
        let mesh = &self.state.mesh;
        [low, high].into_iter().for_each(|face| self.written(face));
        mesh.own_corners([low, high]).for_each(|dot| self.visited(dot));
        mesh.own_corners([high, low]).for_each(|dot| self.shut(dot));
        T::SharedCorners
    }

    /// Cites what was known round a face, less each mark or visit that the step can do without.
    fn passing(&mut self, face: FaceId, with_lines: bool) -> T {
        let (state, mesh) = (self.state, &self.state.mesh);
        let spokes = mesh.corners(face).flat_map(|dot| mesh.spokes(dot)).map(|slot| slot.edge);
        let is_used = |&edge: &EdgeId| with_lines || self.mark(edge) == Some(Mark::Cross);
        let marks = spokes.filter(is_used).map(|edge| state.marked[edge] as Time);
        let visits = mesh.corners(face).filter_map(|dot| state.visit(dot).filter(|_| with_lines));
        let mut events: Vec<_> = marks.chain(visits).filter(|&it| it < self.time).collect();
        events.sort_unstable();
        events.dedup();
        let may_go_round = self.follows_past(face, &events, true);
        for place in (0..events.len()).rev() {
            let dropped = events.remove(place);
            if !self.follows_past(face, &events, may_go_round) {
                events.insert(place, dropped);
            }
        }
        self.written(face);
        events.into_iter().for_each(|event| self.event(event));
        if !may_go_round {
            self.against_face_loop(face);
        }
        if with_lines { T::WaysPast } else { T::LittleRoom }
    }

    fn follows_past(&self, face: FaceId, events: &[Time], may_go_round: bool) -> bool {
        let (state, mesh) = (self.state, &self.state.mesh);
        let mark =
            |edge| self.mark(edge).filter(|_| events.contains(&(state.marked[edge] as Time)));
        let is_visited = |dot| state.visit(dot).is_some_and(|event| events.contains(&event));
        let Some(findings) = passing::findings(state, face, mark, is_visited, may_go_round) else {
            return true;
        };
        self.step.conclusions.iter().all(|&fact| {
            mesh.sides(face).iter().zip(findings).any(|(slot, finding)| {
                let dot = mesh.darts[slot.corner].dot;
                match fact {
                    Fact::Edge(edge, mark) if edge == slot.edge => finding.side == Some(mark),
                    Fact::Edge(edge, mark) => {
                        finding.outer == Some(mark)
                            && outer_edges(mesh, face, dot).any(|it| it == edge)
                    }
                    _ => fact == Fact::Visited(dot) && finding.is_visited,
                }
            })
        })
    }
}
