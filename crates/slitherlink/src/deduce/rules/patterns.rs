//! Rungs 2, 4 and 9: finds the [`SHAPES`] on the board.

use std::sync::LazyLock;

use super::shapes::{Cell, Layout, Need, Part, PatternSet, SHAPES, Shape};
use crate::deduce::kind::Kind;
use crate::deduce::mesh::{DartId, Hub, Mesh};
use crate::deduce::queue::Queue;
use crate::deduce::state::State;
use crate::deduce::trail::{Change, Match, Reason, Time, Witness};
use crate::{EdgeId, FaceId, Mark};

/// Longer diagonals are left to the arcs.
const MOST_TWOS: usize = 30;
/// Cells that touch at a busier dot are not paired.
const BUSIEST_DOT: usize = 24;

/// Corner 0 of a cell, and the way that its sides are numbered.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    corner: DartId,
    mirrored: bool,
}

/// Some edges: either those listed, or the rest of a ring.
pub struct Edges {
    ring: Option<Hub>,
    listed: [EdgeId; 4],
    count: usize,
}

impl Site {
    pub fn face(self, mesh: &Mesh) -> FaceId {
        mesh.darts[self.corner].face
    }

    #[inline]
    pub fn corner(self, mesh: &Mesh, number: i8) -> DartId {
        let dart = mesh.darts[self.corner];
        match if self.mirrored { -number } else { number } {
            0 => self.corner,
            1 => dart.next,
            -1 => dart.previous,
            2 => mesh.darts[dart.next].next,
            _ => mesh.darts[dart.previous].previous,
        }
    }

    #[inline]
    pub fn side(self, mesh: &Mesh, number: i8) -> EdgeId {
        let dart = mesh.darts[self.corner(mesh, number)];
        if self.mirrored { mesh.darts[dart.previous].edge } else { dart.edge }
    }

    /// The cell beyond side 0, with the same corners 0 and 1.
    fn beside(self, mesh: &Mesh) -> Self {
        let corner = match self.mirrored {
            false => mesh.around(self.corner),
            true => mesh.darts[mesh.darts[self.corner].previous].twin,
        };
        Self { corner, mirrored: !self.mirrored }
    }
}

impl Edges {
    #[inline]
    fn new<const N: usize>(ring: Option<Hub>, edges: [EdgeId; N]) -> Self {
        let mut listed = [EdgeId::new(0); 4];
        listed[..N].copy_from_slice(&edges);
        Self { ring, listed, count: N }
    }

    /// How many are lines, and how many are open.
    #[inline]
    fn tally(&self, state: &State) -> (u32, u32) {
        let (mut lines, mut open) = (0, 0);
        for &edge in &self.listed[..self.count] {
            lines += u32::from(state.marks[edge] == Some(Mark::Line));
            open += u32::from(state.is_open(edge));
        }
        let whole = self.ring.map(|hub| state.tallies[hub]);
        whole.map_or((lines, open), |whole| (whole.lines - lines, whole.open - open))
    }

    fn places(&self, mesh: &Mesh) -> std::ops::Range<usize> {
        self.ring.map_or(0..self.count, |hub| mesh.span(hub))
    }

    fn get(&self, mesh: &Mesh, place: usize) -> Option<EdgeId> {
        match self.ring {
            None => Some(self.listed[place]),
            Some(_) => Some(mesh.slots[place].edge)
                .filter(|edge| !self.listed[..self.count].contains(edge)),
        }
    }

    pub fn iter(self, mesh: &Mesh) -> impl Iterator<Item = EdgeId> {
        self.places(mesh).filter_map(move |place| self.get(mesh, place))
    }
}

impl Match {
    pub fn shape(&self) -> &'static Shape {
        &SHAPES[usize::from(self.shape)]
    }

    #[inline]
    pub fn site(&self, cell: Cell) -> Site {
        Site { corner: self.corners[cell as usize], mirrored: self.mirrored[cell as usize] }
    }

    #[inline]
    pub fn edges(&self, mesh: &Mesh, part: Part) -> Edges {
        let side = |cell, number| self.site(cell).side(mesh, number);
        let face = |cell| Some(self.site(cell).face(mesh).into());
        let at = |cell, number| {
            let dart = mesh.darts[self.site(cell).corner(mesh, number)];
            (Some(mesh.hub(dart.dot)), [dart.edge, mesh.darts[dart.previous].edge])
        };
        match part {
            Part::Side(cell, number) => Edges::new(None, [side(cell, number)]),
            Part::Near(cell) => Edges::new(None, at(cell, 0).1),
            Part::Far(cell) => Edges::new(face(cell), at(cell, 0).1),
            Part::Others(cell) => Edges::new(face(cell), [side(cell, 0)]),
            Part::Apart(cell) => {
                Edges::new(face(cell), [-1, 0, 1].map(|number| side(cell, number)))
            }
            Part::Outer(cell, number) => {
                let (dot, sides) = at(cell, number);
                Edges::new(dot, sides)
            }
            Part::Rest(_) if self.twos > 0 => Edges::new(None, []),
            Part::Rest(number) => {
                let ((dot, [a, b]), (_, [c, d])) = (at(Cell::A, number), at(Cell::B, number));
                match self.shape().layout {
                    Layout::Beside(..) => {
                        Edges::new(dot, [a, b, if c == a || c == b { d } else { c }])
                    }
                    _ => Edges::new(dot, [a, b, c, d]),
                }
            }
        }
    }

    /// The 2s between the two cells.
    pub fn twos(&self, state: &State) -> Vec<FaceId> {
        let corners = diagonal(state, self.corners[0]).take(self.twos.into());
        corners.map(|corner| state.mesh.darts[corner].face).collect()
    }

    /// A variant's constraint that the loop round the cells would break.
    pub fn variant_witness(&self, state: &State) -> Option<Witness> {
        let cells = [Cell::A, Cell::B].map(|cell| self.site(cell).face(&state.mesh));
        state.variant.as_ref()?.broken_by(&state.mesh, &|edge| {
            let [a, b] = state.mesh.edges[edge].faces;
            cells.contains(&a) != cells.contains(&b)
        })
    }

    /// A clue, known at `time`, that the loop round the cells would break.
    pub fn witness(&self, state: &State, time: Time) -> Option<FaceId> {
        let mesh = &state.mesh;
        let cells = [Cell::A, Cell::B].map(|cell| self.site(cell).face(mesh));
        let beyond = |face| mesh.sides(face).iter().map(move |slot| mesh.beyond(slot.edge, face));
        let is_broken = |&face: &FaceId| {
            let lines = beyond(face).filter(|other| cells.contains(other) != cells.contains(&face));
            state.clue_at(face, time).is_some_and(|clue| usize::from(clue) != lines.count())
        };
        cells
            .into_iter()
            .flat_map(beyond)
            .chain(state.positive_clues.iter().copied())
            .find(is_broken)
    }

    fn holds(&self, state: &mut State, need: Need) -> bool {
        let tally = |part| self.edges(&state.mesh, part).tally(state);
        match need {
            Need::Crossed(part) => tally(part) == (0, 0),
            Need::Lined(part) => {
                let mut edges = self.edges(&state.mesh, part).iter(&state.mesh);
                edges.all(|edge| state.marks[edge] == Some(Mark::Line))
            }
            Need::Touches(part) => tally(part).0 >= 1,
            Need::Bend(part) => tally(part).0 >= 2,
            Need::Enters(part) => tally(part) == (1, 0),
            Need::Left(part, count) => {
                let (lines, open) = tally(part);
                lines + open == count
            }
            Need::BlankAround => {
                let face = self.site(Cell::A).face(&state.mesh);
                let sides = state.mesh.sides(face);
                sides.len() == 4
                    && face != state.mesh.outside
                    && sides
                        .iter()
                        .all(|slot| state.clues[state.mesh.beyond(slot.edge, face)].is_none())
                    && !state.may_notice_change_of_side(face)
            }
            Need::NotWholeLoop => {
                let is_ruled_out = self.witness(state, state.now()).is_some()
                    || self.variant_witness(state).is_some();
                state.has_deferred_pattern |= !is_ruled_out;
                is_ruled_out
            }
        }
    }

    /// Draws what the shape gives, if its needs are met and any of it is new.
    fn apply(self, state: &mut State) -> bool {
        let shape = self.shape();
        // `NotWholeLoop` is the costliest need to test, so it comes last.
        let mut needs = shape.needs.iter().filter(|&&need| need != Need::NotWholeLoop);
        let is_old = |state: &State, part| self.edges(&state.mesh, part).tally(state).1 == 0;
        if !needs.all(|&need| self.holds(state, need))
            || shape.gives.iter().all(|&(part, _)| is_old(state, part))
            || matches!(shape.layout, Layout::Beside(..)) && !self.shares_one_side(&state.mesh)
            || shape.needs.contains(&Need::NotWholeLoop) && !self.holds(state, Need::NotWholeLoop)
        {
            return false;
        }
        state.because(Reason::Pattern(self));
        for &(part, mark) in shape.gives {
            let edges = self.edges(&state.mesh, part);
            for place in edges.places(&state.mesh) {
                if let Some(edge) = edges.get(&state.mesh, place) {
                    state.set(edge, mark);
                }
            }
        }
        true
    }

    fn shares_one_side(&self, mesh: &Mesh) -> bool {
        let [a, b] = [Cell::A, Cell::B].map(|cell| self.site(cell).face(mesh));
        mesh.sides(a).iter().filter(|slot| mesh.beyond(slot.edge, a) == b).count() == 1
    }
}

#[derive(Clone, Copy)]
enum Join {
    Alone,
    Beside,
    Diagonal,
    ThroughTwos,
}

/// The shapes of one set, by how their cells are joined and by their kinds.
#[derive(Default)]
struct Index {
    shapes: [[[Vec<u8>; Kind::COUNT]; Kind::COUNT]; 4],
    /// Whether a cell of each kind takes part in any shape that is so joined.
    takes_part: [[bool; Kind::COUNT]; 4],
    /// A bit for each shape that is not its own mirror image.
    chiral: u64,
    /// Whether the cell that is looked at may be B as well as A.
    is_two_way: bool,
}

static INDEX: LazyLock<[Index; 4]> = LazyLock::new(|| {
    let mut indices: [Index; 4] = Default::default();
    for (number, shape) in SHAPES.iter().enumerate() {
        let (joins, a, b): (&[Join], _, _) = match shape.layout {
            Layout::Alone(a) => (&[Join::Alone], a, a),
            Layout::Beside(a, b) => (&[Join::Beside], a, b),
            Layout::Diagonal(a, b) => (&[Join::Diagonal], a, b),
            Layout::ThroughTwos(a, b) => (&[Join::ThroughTwos], a, b),
            Layout::AnyDiagonal(a, b) => (&[Join::Diagonal, Join::ThroughTwos], a, b),
        };
        let index = &mut indices[shape.pattern_set() as usize];
        index.is_two_way = shape.pattern_set() != PatternSet::Shortcuts;
        index.chiral |= u64::from(shape.is_chiral()) << number;
        for &join in joins {
            index.shapes[join as usize][a as usize][b as usize].push(number as u8);
            index.takes_part[join as usize][a as usize] = true;
            index.takes_part[join as usize][b as usize] = true;
        }
    }
    indices
});

/// The corner straight across a dot with four edges.
#[inline]
fn across(mesh: &Mesh, corner: DartId) -> Option<DartId> {
    (mesh.spokes(mesh.darts[corner].dot).len() == 4).then(|| mesh.around(mesh.around(corner)))
}

/// The near corners of the cells on the diagonal from a corner, as far as the first that is no 2.
fn diagonal(state: &State, corner: DartId) -> impl Iterator<Item = DartId> {
    std::iter::successors(across(&state.mesh, corner), |&near| onward(state, near))
        .take(MOST_TWOS + 1)
}

#[inline]
fn onward(state: &State, near: DartId) -> Option<DartId> {
    let dart = state.mesh.darts[near];
    (state.kinds[dart.face] == Kind::Two)
        .then(|| across(&state.mesh, state.mesh.darts[dart.next].next))?
}

impl Index {
    #[inline]
    fn apply(&self, state: &mut State, join: Join, sites: [Site; 2], twos: usize) -> bool {
        let [a, b] = sites.map(|site| state.kinds[site.face(&state.mesh)] as usize);
        let is_new = |shape: &&u8| !sites[0].mirrored || self.chiral >> **shape & 1 == 1;
        self.shapes[join as usize][a][b].iter().filter(is_new).any(|&shape| {
            let (corners, mirrored) =
                (sites.map(|site| site.corner), sites.map(|site| site.mirrored));
            Match { shape, twos: twos as u8, corners, mirrored }.apply(state)
        })
    }

    #[inline]
    fn apply_pair(&self, state: &mut State, join: Join, [a, b]: [Site; 2], twos: usize) -> bool {
        self.apply(state, join, [a, b], twos)
            || self.is_two_way && self.apply(state, join, [b, a], twos)
    }

    fn apply_at(&self, state: &mut State, join: Join, corner: DartId) -> bool {
        let [site, mirror] = [false, true].map(|mirrored| Site { corner, mirrored });
        let facing = |corner| [site, Site { corner, mirrored: false }];
        match join {
            Join::Alone => {
                // Every such shape starts from marks, or the board's edge, at corner 0.
                let dot = state.mesh.darts[corner].dot;
                let (tally, degree) = (state.at_dot(dot), state.mesh.spokes(dot).len());
                (tally.open < degree as u32 || degree <= 3)
                    && [site, mirror].into_iter().any(|site| self.apply(state, join, [site; 2], 0))
            }
            Join::Beside => [site, mirror].into_iter().any(|site| {
                let other = site.beside(&state.mesh);
                // At a dot with two edges, the cells share a second side.
                let dots =
                    [0, 1].map(|number| state.mesh.darts[site.corner(&state.mesh, number)].dot);
                self.takes_part[join as usize][state.kinds[other.face(&state.mesh)] as usize]
                    && dots.iter().all(|&dot| state.mesh.spokes(dot).len() > 2)
                    && self.apply_pair(state, join, [site, other], 0)
            }),
            Join::Diagonal => {
                let degree = state.mesh.spokes(state.mesh.darts[corner].dot).len();
                let mut other = state.mesh.around(corner);
                degree <= BUSIEST_DOT
                    && (3..degree).any(|_| {
                        other = state.mesh.around(other);
                        self.apply_pair(state, join, facing(other), 0)
                    })
            }
            Join::ThroughTwos => {
                let mut other = across(&state.mesh, corner);
                for twos in 1..=MOST_TWOS {
                    other = other.and_then(|near| onward(state, near));
                    let Some(other) = other else { break };
                    if self.apply_pair(state, join, facing(other), twos) {
                        return true;
                    }
                }
                false
            }
        }
    }
}

/// Applies one shape of the set that this face is a cell of.
pub fn match_at(state: &mut State, face: FaceId, pattern_set: PatternSet) -> bool {
    let index = &INDEX[pattern_set as usize];
    // People notice pairs of clues first, but follow a line one clue at a time.
    let joins = match pattern_set {
        PatternSet::Clues => [Join::Beside, Join::Diagonal, Join::ThroughTwos, Join::Alone],
        _ => [Join::Alone, Join::Diagonal, Join::Beside, Join::ThroughTwos],
    };
    let kind = state.kinds[face] as usize;
    let only_beside = state.arcs_suffice;
    let joins = joins.into_iter().filter(|join| !only_beside || matches!(join, Join::Beside));
    joins.filter(|&join| index.takes_part[join as usize][kind]).any(|join| {
        let mut slots = state.mesh.span(face.into());
        slots.any(|slot| index.apply_at(state, join, state.mesh.slots[slot].corner))
    })
}

pub fn match_patterns(state: &mut State, queue: &mut Queue, pattern_set: PatternSet) -> bool {
    read_trail(state, queue, pattern_set);
    while let Some(hub) = queue.pop() {
        // A finished clue is still tried for patterns of clues, which give easier steps than its
        // marks would.
        if let Some(face) = state.mesh.face_of(hub)
            && (state.tallies[hub].open > 0 || pattern_set == PatternSet::Clues)
            && match_at(state, face, pattern_set)
        {
            queue.push(hub, true);
            return true;
        }
    }
    false
}

fn read_trail(state: &State, queue: &mut Queue, pattern_set: PatternSet) {
    let mesh = &state.mesh;
    let unread = &state.trail[std::mem::replace(&mut queue.read, state.now())..];
    let face_of = |corner: DartId| mesh.darts[corner].face;
    let is_live = |&face: &FaceId| {
        state.is_live_clue(face) || pattern_set == PatternSet::Uniqueness && face != mesh.outside
    };
    let mut wake = |face: FaceId| queue.push(face.into(), state.depth == 0);
    for event in unread {
        match event.change {
            // The shapes of clues alone need no line.
            Change::Edge(_, Mark::Line) if pattern_set == PatternSet::Clues => {}
            Change::Edge(edge, _) => {
                let spokes = mesh.edges[edge].dots.into_iter().flat_map(|dot| mesh.spokes(dot));
                spokes.map(|slot| face_of(slot.corner)).filter(is_live).for_each(&mut wake);
            }
            Change::Clue(face) => {
                // A new 2 may complete a diagonal between two other cells.
                if state.kinds[face] == Kind::Two {
                    let corners = mesh.sides(face).iter().map(|slot| slot.corner);
                    let faces = corners.flat_map(|corner| diagonal(state, corner)).map(face_of);
                    faces.filter(is_live).for_each(&mut wake);
                }
                wake(face);
            }
            _ => {}
        }
    }
}
