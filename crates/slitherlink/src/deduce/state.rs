//! Everything that is known, on a trail that can be wound back.

use super::classes::Classes;
use super::kind::Kind;
use super::mesh::{DartId, Hub, Mesh, Per};
use super::paths::Paths;
use super::queue::Queue;
use super::trail::{Change, Conflict, Event, NEVER, Reason, Time, Witness};
use super::variant::Variant;
use crate::path_ends::Join;
use crate::{DotId, EdgeId, FaceId, Mark};

/// The counts of lines that a corner with no arc allows.
pub(crate) const ANY_COUNT: u8 = 0b111;

/// The edges of a ring that are lines, and those that are undecided.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Tally {
    pub lines: u32,
    pub open: u32,
}

#[derive(Clone, Debug)]
pub(crate) struct State {
    pub mesh: Mesh,
    pub trail: Vec<Event>,
    pub marks: Per<EdgeId, Option<Mark>>,
    /// The event that marked each edge.
    pub marked: Per<EdgeId, u32>,
    pub tallies: Per<Hub, Tally>,
    /// For each face, its number of sides on the loop, where that is known.
    pub clues: Per<FaceId, Option<u8>>,
    pub kinds: Per<FaceId, Kind>,
    /// The faces with a clue above 0, which the loop must touch.
    pub positive_clues: Vec<FaceId>,
    /// The sum of the clues, less the lines round them.
    lines_needed: i64,
    /// For each corner, the counts that it allows, and the event that said so.
    pub arcs: Per<DartId, (u8, u32)>,
    pub paths: Paths,
    pub classes: Classes,
    /// For each face, the events that tie its colour to another's, other than by an edge.
    pub ties: Per<FaceId, Vec<u32>>,
    pub open_edges: usize,
    pub lines: usize,
    /// The line that closed a loop, and the loop's length.
    pub closed: Option<(EdgeId, u32)>,
    /// The first conflict, and the time when it was there.
    pub conflict: Option<(Conflict, Time)>,
    /// Whether a pattern was put off, because the small loop round it meets all the clues so far.
    pub has_deferred_pattern: bool,
    /// Whether to leave the patterns at corners to the arcs, which find the same marks faster but
    /// make longer steps.
    pub arcs_suffice: bool,
    /// How many suppositions are open.
    pub depth: u32,
    /// Hubs where counting decides something.
    pub counting: Queue,
    /// Dots where a loop might close.
    pub closing: Queue,
    pub variant: Option<Box<Variant>>,
    joins: Vec<(Time, Join)>,
    inference: (Reason, u32),
    /// Where in `positive_clues` an unmet clue was last found.
    last_unmet: usize,
}

impl State {
    pub fn new(mesh: Mesh) -> Self {
        let mut tallies = Per::new(mesh.hub_count(), Tally::default());
        for &edge in &mesh.edge_order {
            mesh.hubs(edge).into_iter().for_each(|hub| tallies[hub].open += 1);
        }
        Self {
            trail: Vec::new(),
            marks: Per::new(mesh.edge_count(), None),
            marked: Per::new(mesh.edge_count(), NEVER),
            tallies,
            clues: Per::new(mesh.face_count(), None),
            kinds: Per::new(mesh.face_count(), Kind::Blank),
            positive_clues: Vec::new(),
            lines_needed: 0,
            arcs: Per::new(2 * mesh.edge_count(), (ANY_COUNT, NEVER)),
            paths: Paths::new(mesh.dot_count),
            classes: Classes::new(&mesh),
            ties: Per::new(mesh.face_count(), Vec::new()),
            open_edges: mesh.edge_count(),
            lines: 0,
            closed: None,
            conflict: None,
            has_deferred_pattern: false,
            arcs_suffice: false,
            depth: 0,
            counting: Queue::new(mesh.hub_count()),
            closing: Queue::new(mesh.hub_count()),
            variant: None,
            joins: Vec::new(),
            inference: (Reason::Given, 0),
            last_unmet: 0,
            mesh,
        }
    }

    #[inline]
    pub fn now(&self) -> Time {
        self.trail.len()
    }

    #[inline]
    pub fn is_open(&self, edge: EdgeId) -> bool {
        self.marks[edge].is_none()
    }

    #[inline]
    pub fn mark_at(&self, edge: EdgeId, time: Time) -> Option<Mark> {
        self.marks[edge].filter(|_| (self.marked[edge] as Time) < time)
    }

    #[inline]
    pub fn at_dot(&self, dot: DotId) -> Tally {
        self.tallies[self.mesh.hub(dot)]
    }

    /// Whether a face has a clue and a side still to decide.
    #[inline]
    pub fn is_live_clue(&self, face: FaceId) -> bool {
        self.clues[face].is_some() && self.tallies[face.into()].open > 0
    }

    /// Starts an inference: the events that follow have this reason.
    #[inline]
    pub fn because(&mut self, reason: Reason) {
        self.inference = (reason, self.now() as u32);
    }

    #[inline]
    pub(super) fn record(&mut self, change: Change) {
        let (reason, start) = self.inference;
        self.trail.push(Event { change, reason, start });
    }

    #[inline]
    pub fn fail(&mut self, conflict: Conflict) {
        self.conflict.get_or_insert((conflict, self.trail.len()));
    }

    /// Draws marks that no technique has deduced.
    pub fn give(&mut self, marks: impl Iterator<Item = (EdgeId, Mark)>) {
        self.because(Reason::Given);
        marks.for_each(|(edge, mark)| self.set(edge, mark));
    }

    pub fn add_clue(&mut self, face: FaceId, clue: u8) {
        self.because(Reason::Given);
        self.set_clue(face, clue);
    }

    #[inline]
    pub(super) fn set_clue(&mut self, face: FaceId, clue: u8) {
        self.record(Change::Clue(face));
        self.clues[face] = Some(clue);
        self.kinds[face] = Kind::of(clue, self.mesh.sides(face).len());
        if clue > 0 {
            self.positive_clues.push(face);
        }
        self.lines_needed += i64::from(clue) - i64::from(self.tallies[face.into()].lines);
        self.review_clue(face);
    }

    /// Marks an edge, if it is open.
    pub fn set(&mut self, edge: EdgeId, mark: Mark) {
        if !self.is_open(edge) {
            return;
        }
        self.marks[edge] = Some(mark);
        self.marked[edge] = self.now() as u32;
        self.record(Change::Edge(edge, mark));
        self.open_edges -= 1;
        for hub in self.mesh.hubs(edge) {
            let tally = &mut self.tallies[hub];
            tally.open -= 1;
            tally.lines += u32::from(mark == Mark::Line);
        }
        let ends = self.mesh.edges[edge];
        ends.dots.into_iter().for_each(|dot| self.review_dot(dot));
        ends.faces.into_iter().for_each(|face| self.review_clue(face));
        if mark == Mark::Line {
            self.lines += 1;
            self.lines_needed -= clues_beside(&self.mesh, &self.clues, edge);
            self.extend_path(edge);
        } else if self.open_edges == 0 && self.lines == 0 {
            self.fail(Conflict::NoLoop);
        }
    }

    pub fn set_arc(&mut self, corner: DartId, counts: u8) {
        let earlier = self.arcs[corner];
        self.arcs[corner] = (counts, self.now() as u32);
        self.record(Change::Arc { corner, counts, earlier });
    }

    pub fn tie_colours(&mut self, faces: [FaceId; 2], differ: bool) {
        let now = self.now() as u32;
        faces.into_iter().for_each(|face| self.ties[face].push(now));
        self.record(Change::Colours { faces, differ });
    }

    #[inline]
    pub(super) fn review_dot(&mut self, dot: DotId) {
        let hub = self.mesh.hub(dot);
        let Tally { lines, open } = self.tallies[hub];
        match (lines, open) {
            (3.., _) | (1, 0) => self.fail(Conflict::Count(hub)),
            (0, ..=2) if self.visit(dot).is_some() => match open {
                2 => self.counting.push(hub, self.depth == 0),
                _ => self.fail(Conflict::Count(hub)),
            },
            (2, 1..) | (_, 1) => self.counting.push(hub, self.depth == 0),
            (0, 2) => self.closing.push(hub, self.depth == 0),
            _ => {}
        }
    }

    #[inline]
    fn review_clue(&mut self, face: FaceId) {
        let Some(clue) = self.clues[face].map(u32::from) else { return };
        let Tally { lines, open } = self.tallies[face.into()];
        if lines > clue || lines + open < clue {
            self.fail(Conflict::Count(face.into()));
        } else if open > 0 && (lines == clue || lines + open == clue) {
            self.counting.push(face.into(), self.depth == 0);
        }
    }

    fn extend_path(&mut self, line: EdgeId) {
        if self.conflict.is_some() {
            return;
        }
        let [a, b] = self.mesh.edges[line].dots;
        if let Some((edge, length)) = self.closed {
            self.fail(Conflict::SmallLoop { edge, length, witness: Witness::Line(line) });
        } else if self.paths.mate(a) == b {
            let length = self.paths.length(a) + 1;
            self.closed = Some((line, length));
            if let Some(witness) = self.witness_against_closing(a, &[]) {
                self.fail(Conflict::SmallLoop { edge: line, length, witness });
            }
        } else {
            self.closing.push(self.mesh.hub(self.paths.mate(a)), self.depth == 0);
            let join = self.paths.join([a, b]);
            self.joins.push((self.now() - 1, join));
        }
    }

    /// Why the path that has this end, closed by these open edges, would not solve the puzzle.
    pub fn witness_against_closing(&mut self, end: DotId, closers: &[EdgeId]) -> Option<Witness> {
        let mate = self.paths.mate(end);
        let others = self.paths.ends().iter().filter(|&&dot| dot != end && dot != mate);
        let spokes = others.take(4).flat_map(|&dot| self.mesh.spokes(dot));
        let lines =
            spokes.map(|slot| slot.edge).filter(|&edge| self.marks[edge] == Some(Mark::Line));
        // An old line adds the least to the steps that a supposition needs.
        if let Some(line) = lines.min_by_key(|&edge| self.marked[edge]) {
            return Some(Witness::Line(line));
        }
        self.unmet_clue(closers).map(Witness::Clue).or_else(|| self.variant_witness(closers))
    }

    fn unmet_clue(&mut self, closers: &[EdgeId]) -> Option<FaceId> {
        let is_broken = |face: FaceId| {
            let added = closers.iter().filter(|&&edge| self.mesh.edges[edge].faces.contains(&face));
            let lines = self.tallies[face.into()].lines + added.count() as u32;
            self.clues[face].is_some_and(|clue| u32::from(clue) != lines)
        };
        let lines_gained: i64 =
            closers.iter().map(|&edge| clues_beside(&self.mesh, &self.clues, edge)).sum();
        if lines_gained == self.lines_needed
            && !closers.iter().flat_map(|&edge| self.mesh.edges[edge].faces).any(is_broken)
        {
            return None;
        }
        // An unmet clue is most likely a recent one.
        let start = self.last_unmet.min(self.positive_clues.len());
        let mut places = (start..self.positive_clues.len()).chain((0..start).rev());
        self.last_unmet = places.find(|&place| is_broken(self.positive_clues[place]))?;
        Some(self.positive_clues[self.last_unmet])
    }

    pub fn rewind(&mut self, time: Time) {
        while let Some((_, join)) = self.joins.pop_if(|(since, _)| *since >= time) {
            self.paths.undo(join);
        }
        self.closed.take_if(|(edge, _)| self.marked[*edge] as Time >= time);
        if let Some(variant) = &mut self.variant {
            self.trail[time..].iter().for_each(|event| variant.undo(event.change));
        }
        for event in self.trail.drain(time..).rev() {
            match event.change {
                Change::Written(_) | Change::Liar(_) | Change::Visit(_) => {}
                Change::Clue(face) => {
                    self.positive_clues.pop_if(|last| *last == face);
                    let clue = self.clues[face].take().map_or(0, i64::from);
                    self.lines_needed -= clue - i64::from(self.tallies[face.into()].lines);
                    self.kinds[face] = Kind::Blank;
                }
                Change::Edge(edge, mark) => {
                    (self.marks[edge], self.marked[edge]) = (None, NEVER);
                    self.open_edges += 1;
                    if mark == Mark::Line {
                        self.lines -= 1;
                        self.lines_needed += clues_beside(&self.mesh, &self.clues, edge);
                    }
                    for hub in self.mesh.hubs(edge) {
                        let tally = &mut self.tallies[hub];
                        tally.open += 1;
                        tally.lines -= u32::from(mark == Mark::Line);
                    }
                }
                Change::Arc { corner, earlier, .. } => self.arcs[corner] = earlier,
                Change::Colours { faces, .. } => {
                    for face in faces {
                        self.ties[face].pop();
                    }
                }
            }
        }
        self.classes.rewind(time);
        self.counting.rewind(time);
        self.closing.rewind(time);
    }
}

#[inline]
fn clues_beside(mesh: &Mesh, clues: &Per<FaceId, Option<u8>>, edge: EdgeId) -> i64 {
    mesh.edges[edge].faces.into_iter().map(|face| i64::from(clues[face].is_some())).sum()
}
