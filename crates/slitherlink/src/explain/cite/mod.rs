//! Turns events on the trail into steps, by working out afterwards what each one rested on.

mod colours;
mod cuts;
mod links;
mod rings;
mod variants;
mod witness;

use std::collections::{BinaryHeap, HashSet};

use super::step::{Detail, PatternMatch};
use super::{ArcMark, Fact, Place, Step, Technique};
use crate::deduce::mesh::Hub;
use crate::deduce::rules::corridor;
use crate::deduce::rules::shapes::{Cell, Need};
use crate::deduce::state::State;
use crate::deduce::trail::{Change, Conflict, Match, Reason, Time, Witness};
use crate::{DotId, EdgeId, FaceId, Mark};

/// A step, and the events that it rests on.
#[derive(Clone, Debug)]
pub(super) struct Cited {
    pub step: Step,
    pub needs: Vec<Time>,
}

#[derive(Clone, Copy)]
pub(super) struct Citer<'a> {
    pub state: &'a State,
    /// The steps that `Reason::Argued` refers to.
    pub arguments: &'a [Cited],
    /// Whether to list every line of a path among the needs, which takes as long as the path is.
    pub walks_paths: bool,
}

/// Steps in order, and the events that they rest on but do not include.
pub(super) struct Gathered {
    pub steps: Vec<Step>,
    pub inner: Vec<Time>,
    pub outer: Vec<Time>,
}

impl Citer<'_> {
    /// The step that concludes these events, which are of one inference.
    pub fn events(self, events: &[Time]) -> Cited {
        let event = self.state.trail[events[0]];
        let mut builder = self.builder(event.start as Time);
        builder.step.conclusions.extend(events.iter().map(|&event| self.fact(event)));
        let edge = builder.step.marks().next();
        if let Some((edge, _)) = edge {
            builder.step.focus = Place::Edge(edge);
        }
        match (event.reason, edge) {
            (Reason::Argued(number), _) => return self.arguments[number as usize].clone(),
            (Reason::Count(hub), Some((_, mark))) => builder.count(hub, mark),
            (Reason::Pattern(found), _) => builder.pattern(found),
            (Reason::EarlyLoop { end, length, witness }, _) => {
                // A corridor is followed from the end of the path, where its first event lies.
                let Change::Edge(first, _) = self.state.trail[builder.time].change else {
                    unreachable!()
                };
                builder.early_loop(end, first, length, witness);
            }
            (Reason::LoopClosed { edge, length }, _) => {
                builder.closed_loop(Technique::LoopClosed, edge, length)
            }
            (Reason::Ring { hub, with_colours }, _) => builder.ring(hub, with_colours, events),
            (Reason::Parity, Some((edge, _))) => builder.parity(edge),
            (Reason::Connectivity(cut), _) => builder.cut(cut),
            (Reason::Link(link), _) => builder.link(link),
            (Reason::Variant(basis), _) => builder.variant(basis),
            (Reason::OnlyLoop, _) => builder.only_loop(),
            (Reason::Given | Reason::Count(_) | Reason::Parity, _) => {
                unreachable!("nothing given is cited, and the others decide edges")
            }
        }
        Cited { step: builder.step, needs: builder.needs }
    }

    /// The step that shows the state's conflict, if it has one.
    pub fn conflict(self) -> Option<Cited> {
        let (conflict, time) = self.state.conflict?;
        let mut builder = self.builder(time);
        builder.step.conclusions.push(Fact::Contradiction);
        match conflict {
            Conflict::Count(hub) => builder.miscount(hub),
            Conflict::SmallLoop { edge, length, witness } => {
                builder.closed_loop(Technique::NoEarlyLoop, edge, length);
                builder.witness(witness, self.state.mesh.edges[edge].dots, &[edge]);
            }
            Conflict::NoLoop => {
                builder.step.technique = Technique::LoopClosed;
                self.state.mesh.edge_order.iter().for_each(|&edge| builder.edge(edge));
            }
            Conflict::Ring { hub, with_colours } => builder.ring(hub, with_colours, &[]),
            Conflict::Parity(event) => builder.odd_crossing(event),
            Conflict::Variant(basis) => builder.variant(basis),
            Conflict::Connectivity(cut) => builder.cut(cut),
            Conflict::Argued(number) => return Some(self.arguments[number as usize].clone()),
        }
        Some(Cited { step: builder.step, needs: builder.needs })
    }

    /// The steps for `goals` and for whatever those need in turn, as far as `is_inner` holds.
    pub fn gather(self, goals: Vec<Time>, is_inner: impl Fn(Time) -> bool) -> Gathered {
        let mut gathered = Gathered { steps: Vec::new(), inner: Vec::new(), outer: Vec::new() };
        let mut pending = BinaryHeap::from(goals);
        let mut events = Vec::new();
        while let Some(&last) = pending.peek() {
            let inference = self.state.trail[last];
            events.clear();
            while let Some(&event) =
                pending.peek().filter(|&&event| event >= inference.start as Time)
            {
                pending.pop();
                events.push(event);
            }
            events.dedup();
            let is_given = matches!(inference.reason, Reason::Given);
            gathered.outer.extend(events.extract_if(.., |event| is_given || !is_inner(*event)));
            if !events.is_empty() {
                events.reverse();
                let cited = self.events(&events);
                gathered.inner.extend(&events);
                pending.extend(cited.needs);
                gathered.steps.push(cited.step);
            }
        }
        gathered.steps.reverse();
        gathered.outer.reverse();
        gathered
    }

    /// The premises of a step made of smaller ones: their clues, and the events from before.
    pub fn premises<'s>(self, steps: impl Iterator<Item = &'s Step>, outer: &[Time]) -> Vec<Fact> {
        let mut seen = HashSet::new();
        let facts = steps.flat_map(|step| &step.premises).copied();
        let given =
            facts.filter(|fact| matches!(fact, Fact::Clue(..) | Fact::Blank(_) | Fact::Unique));
        given
            .filter(|&fact| seen.insert(fact))
            .chain(outer.iter().map(|&event| self.fact(event)))
            .collect()
    }

    fn fact(self, event: Time) -> Fact {
        let mesh = &self.state.mesh;
        match self.state.trail[event].change {
            Change::Clue(face) => Fact::Sides(face, self.state.clues[face].unwrap_or(0)),
            Change::Written(_) => unreachable!("what is written needs no event"),
            Change::Liar(face) => Fact::Liar(face),
            Change::Visit(dot) => Fact::Visited(dot),
            Change::Edge(edge, mark) => Fact::Edge(edge, mark),
            Change::Arc { corner, counts, .. } => {
                let arc = ArcMark::of_counts(counts).expect("other counts would decide the sides");
                Fact::Arc(mesh.corner(corner), arc)
            }
            Change::Colours { faces, differ } => self.colours(faces, differ),
        }
    }

    fn colours(self, [a, b]: [FaceId; 2], differ: bool) -> Fact {
        let outside = self.state.mesh.outside;
        let face = if a == outside { b } else { a };
        match (a == outside || b == outside, differ) {
            (true, true) => Fact::Inside(face),
            (true, false) => Fact::Outside(face),
            (false, true) => Fact::Unlike(a, b),
            (false, false) => Fact::Alike(a, b),
        }
    }
}

/// A step being put together, from what was known at `time`.
struct StepBuilder<'a> {
    citer: Citer<'a>,
    state: &'a State,
    time: Time,
    step: Step,
    needs: Vec<Time>,
}

impl<'a> Citer<'a> {
    fn builder(self, time: Time) -> StepBuilder<'a> {
        let step = Step::new(Technique::Routine, Place::Edge(self.state.mesh.edge_order[0]));
        StepBuilder { citer: self, state: self.state, time, step, needs: Vec::new() }
    }
}

impl StepBuilder<'_> {
    fn mark(&self, edge: EdgeId) -> Option<Mark> {
        self.state.mark_at(edge, self.time)
    }

    fn event(&mut self, event: Time) {
        self.step.premises.push(self.citer.fact(event));
        self.needs.push(event);
    }

    fn edge(&mut self, edge: EdgeId) {
        self.event(self.state.marked[edge] as Time);
    }

    fn event_once(&mut self, event: Time) {
        if !self.step.premises.contains(&self.citer.fact(event)) {
            self.event(event);
        }
    }

    /// Cites a face's number of sides, or that it has no number.
    fn clue(&mut self, face: FaceId) {
        match (self.state.valued(face), self.state.clues[face]) {
            (Some(event), _) => self.event_once(event),
            (None, clue) => self.add(clue.map_or(Fact::Blank(face), |it| Fact::Clue(face, it))),
        }
    }

    fn add(&mut self, fact: Fact) {
        if !self.step.premises.contains(&fact) {
            self.step.premises.push(fact);
        }
    }

    /// Cites up to `most` of the edges that had this mark.
    fn marked(&mut self, edges: impl Iterator<Item = EdgeId>, mark: Mark, most: usize) {
        let (state, time) = (self.state, self.time);
        let edges = edges.filter(|&edge| state.mark_at(edge, time) == Some(mark));
        edges.take(most).for_each(|edge| self.edge(edge));
    }

    fn marked_round(&mut self, hub: Hub, mark: Mark) {
        self.marked(self.state.mesh.ring(hub).iter().map(|slot| slot.edge), mark, usize::MAX);
    }

    /// Cites the counting at a hub that gives its open edges this mark.
    fn count(&mut self, hub: Hub, mark: Mark) {
        let mesh = &self.state.mesh;
        self.step.focus = mesh.place(hub);
        let has_lines = mesh.ring(hub).iter().any(|slot| self.mark(slot.edge) == Some(Mark::Line));
        mesh.face_of(hub).into_iter().for_each(|face| self.clue(face));
        let (technique, cited): (_, &[Mark]) = match (self.step.focus, mark, has_lines) {
            (Place::Face(_), Mark::Line, _) => (Technique::ClueNeedsRest, &[Mark::Cross]),
            (Place::Face(_), Mark::Cross, true) => (Technique::ClueMet, &[Mark::Line]),
            (Place::Face(_), Mark::Cross, false) => (Technique::Zero, &[]),
            (Place::Dot(dot), Mark::Line, false) => {
                self.visited(dot);
                (Technique::MustVisit, &[Mark::Cross])
            }
            (_, Mark::Line, _) => (Technique::OneWayOn, &[Mark::Line, Mark::Cross]),
            (_, Mark::Cross, true) => (Technique::DotFull, &[Mark::Line]),
            (_, Mark::Cross, false) => (Technique::DeadEnd, &[Mark::Cross]),
        };
        self.step.technique = technique;
        cited.iter().for_each(|&mark| self.marked_round(hub, mark));
    }

    /// Cites a hub with too many lines, or too few: the count that would have prevented it.
    fn miscount(&mut self, hub: Hub) {
        let mesh = &self.state.mesh;
        let lines = mesh.ring(hub).iter().filter(|slot| self.mark(slot.edge) == Some(Mark::Line));
        let most = mesh.face_of(hub).and_then(|face| self.state.clues[face]).unwrap_or(2);
        self.count(hub, if lines.count() > usize::from(most) { Mark::Cross } else { Mark::Line });
    }

    fn pattern(&mut self, found: Match) {
        let (state, mesh, shape) = (self.state, &self.state.mesh, found.shape());
        let sites = [Cell::A, Cell::B].map(|cell| found.site(cell));
        let mut found_at = PatternMatch {
            message: shape.message,
            cells: sites.map(|site| site.face(mesh)),
            corners: sites.map(|site| [0, 1, 2].map(|at| mesh.darts[site.corner(mesh, at)].dot)),
            sides: sites.map(|site| [0, 1, 2].map(|at| site.side(mesh, at))),
            twos: found.twos(state),
            witness: None,
        };
        (self.step.technique, self.step.focus) = (shape.technique, Place::Face(found_at.cells[0]));
        found_at.cells.iter().chain(&found_at.twos).for_each(|&face| self.clue(face));
        let edges = |part| found.edges(mesh, part).iter(mesh);
        for &need in shape.needs {
            match need {
                Need::Crossed(part) | Need::Left(part, _) => {
                    self.marked(edges(part), Mark::Cross, usize::MAX)
                }
                Need::Lined(part) | Need::Enters(part) => {
                    edges(part).for_each(|edge| self.edge(edge))
                }
                Need::Touches(part) => self.marked(edges(part), Mark::Line, 1),
                Need::Bend(part) => self.marked(edges(part), Mark::Line, 2),
                Need::BlankAround => {
                    let face = found_at.cells[0];
                    let beyond = mesh.sides(face).iter().map(|slot| mesh.beyond(slot.edge, face));
                    beyond.filter(|&face| face != mesh.outside).for_each(|face| self.clue(face));
                    self.step.premises.push(Fact::Unique);
                }
                Need::NotWholeLoop => {
                    let (cells, edges) = (found_at.cells, self.loop_round(found_at.cells));
                    let known = found.witness(state, self.time);
                    found_at.witness = known.map(|known| self.nearest_unmet(&edges, cells, known));
                    let witness = found_at.witness.map(Witness::Clue);
                    let witness = witness.or_else(|| found.variant_witness(state));
                    self.broken(witness.expect("the rule found one"), &|it| edges.contains(&it));
                }
            }
        }
        self.step.detail = Detail::Pattern(Box::new(found_at));
    }

    fn early_loop(&mut self, end: DotId, first: EdgeId, length: u32, witness: Witness) {
        let closers: Vec<_> = corridor(self.state, end, first, self.time).collect();
        let (&(_, mate), within) = closers.split_last().expect("a corridor has its first edge");
        self.step.technique =
            if within.is_empty() { Technique::NoEarlyLoop } else { Technique::Corridor };
        self.step.detail = Detail::Loop(length);
        self.path([end, mate], first);
        for &(_, dot) in within {
            self.marked_round(self.state.mesh.hub(dot), Mark::Cross);
        }
        let closers: Vec<_> = closers.iter().map(|&(edge, _)| edge).collect();
        self.witness(witness, [end, mate], &closers);
    }

    fn closed_loop(&mut self, technique: Technique, edge: EdgeId, length: u32) {
        (self.step.technique, self.step.focus) = (technique, Place::Edge(edge));
        self.step.detail = Detail::Loop(length);
        self.path(self.state.mesh.edges[edge].dots, edge);
        self.edge(edge);
    }

    fn path(&mut self, [from, to]: [DotId; 2], closer: EdgeId) {
        let mesh = &self.state.mesh;
        let is_direct = |&edge: &EdgeId| edge != closer && mesh.far_end(edge, from) == to;
        let direct = mesh.spokes(from).iter().map(|slot| slot.edge).find(is_direct);
        if let Some(line) = direct.filter(|&edge| self.mark(edge) == Some(Mark::Line)) {
            return self.edge(line);
        }
        self.step.premises.push(Fact::Path(from, to));
        if self.citer.walks_paths {
            let lines = self.lines_between([from, to], closer);
            self.needs.extend(lines.into_iter().map(|line| self.state.marked[line] as Time));
        }
    }

    /// The lines of the path that `closer` would close.
    fn lines_between(&self, [from, to]: [DotId; 2], closer: EdgeId) -> Vec<EdgeId> {
        let (mesh, mut dot, mut came_by) = (&self.state.mesh, from, closer);
        let mut path = Vec::new();
        while dot != to {
            let ways =
                mesh.spokes(dot).iter().map(|slot| slot.edge).filter(|&edge| edge != came_by);
            // A branch would have been the conflict, so any other line here is newer.
            let lines = ways.filter(|&edge| self.mark(edge) == Some(Mark::Line));
            came_by = lines.min_by_key(|&edge| self.state.marked[edge]).expect("the path goes on");
            path.push(came_by);
            dot = mesh.far_end(came_by, dot);
        }
        path
    }

    /// Cites why `closers`, with the path between `ends`, are not the whole loop.
    fn witness(&mut self, witness: Witness, ends: [DotId; 2], closers: &[EdgeId]) {
        if let Witness::Line(line) = witness {
            return self.edge(line);
        }
        let lines = self.lines_between(ends, closers[0]);
        let edges: HashSet<_> = lines.into_iter().chain(closers.iter().copied()).collect();
        let starts = self.state.mesh.edges[closers[0]].faces;
        let nearest = match witness {
            Witness::Clue(known) => Witness::Clue(self.nearest_unmet(&edges, starts, known)),
            _ => witness,
        };
        self.broken(nearest, &|edge| edges.contains(&edge));
    }
}
