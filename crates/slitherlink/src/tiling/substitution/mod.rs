//! Builds any aperiodic tiling from its substitution rules.
//!
//! Tiles form clusters, and clusters form larger ones, level upon level. A cluster has a few key
//! points. Its parts are pinned to each other by theirs, and its own are some of its parts'. So no
//! level needs to be a scaled copy of the last, which those of hats and spectres are not.
//!
//! Most programs need only [`Tiling`](crate::Tiling). This module is for those that address single
//! tiles, as the reader of Loopy's game IDs does.

mod exact;
pub mod rules;

pub use exact::{Exact, Motion};

use super::field::{Field, FieldBuilder};
use super::outline::{Centre, Plane, Window};
use crate::board::Point;
use crate::board::geometry::{Bounds, distance};

/// Clusters grow until their radius passes this, which whole numbers and floats both hold well.
const LARGEST_RADIUS: f64 = 1e12;

/// The substitution rules of one tiling, whose angles are `N`ths of a turn.
pub struct Rules<const N: i32> {
    /// Its kinds of cluster. Elsewhere, a kind is an index into these.
    pub kinds: &'static [Kind<N>],
    /// Whether a smallest cluster is half a tile, whose mirror image is the other half.
    halves: bool,
    mean_tile_area: f64,
    /// The parts that lead, in turn and over again, to the middle of a cluster of kind 0.
    way_in: &'static [usize],
}

/// How one kind of cluster is built.
pub struct Kind<const N: i32> {
    /// The corners of its tile.
    pub outline: &'static [Exact<N>],
    /// The tiles of a smallest cluster of this kind.
    pub tiles: &'static [Motion<N>],
    /// The points by which a smallest cluster is pinned to others.
    pub keys: &'static [Exact<N>],
    /// The parts of each larger cluster, and its key points as a part and a key of that part.
    parts: &'static [Part<N>],
    inherited_keys: &'static [(usize, usize)],
}

struct Part<const N: i32> {
    kind: usize,
    motion: Motion<N>,
    /// A key of its own, and the earlier part and key that it lies on.
    pin: Option<(usize, (usize, usize))>,
    /// A ghost belongs to a neighbouring cluster, and is listed so that it can be referred to.
    is_ghost: bool,
}

/// A cluster somewhere in the plane. At level 0 its parts are tiles.
#[derive(Clone, Copy, Debug)]
pub struct Cluster<const N: i32> {
    /// How many substitutions above the smallest clusters it is.
    pub level: usize,
    /// An index into [`Rules::kinds`].
    pub kind: usize,
    /// Where it lies.
    pub motion: Motion<N>,
}

/// What the clusters of one kind and level have in common.
struct Shape<const N: i32> {
    parts: Vec<Cluster<N>>,
    keys: Vec<Exact<N>>,
    /// No tile reaches further than `radius` from `centre`.
    centre: Exact<N>,
    radius: f64,
}

/// The rules, worked out for every level.
pub struct Hierarchy<const N: i32> {
    /// The rules that it was built from.
    pub rules: &'static Rules<N>,
    shapes: Vec<Vec<Shape<N>>>,
}

impl<const N: i32> Hierarchy<N> {
    /// Works out the clusters of every level.
    pub fn new(rules: &'static Rules<N>) -> Self {
        let mut shapes = vec![rules.kinds.iter().map(Kind::smallest).collect::<Vec<_>>()];
        while let Some(below) = shapes.last().filter(|level| level[0].radius < LARGEST_RADIUS) {
            let level = shapes.len() - 1;
            shapes.push(rules.kinds.iter().map(|kind| kind.assembled(level, below)).collect());
        }
        Self { rules, shapes }
    }

    /// The level of the largest clusters.
    pub fn top_level(&self) -> usize {
        self.shapes.len() - 1
    }

    /// A key point of the cluster of this level and kind, before any motion.
    pub fn key(&self, level: usize, kind: usize, key: usize) -> Exact<N> {
        self.shapes[level][kind].keys[key]
    }

    /// One part of a cluster, if it has that part. It may be a ghost.
    pub fn part(&self, whole: Cluster<N>, index: usize) -> Option<Cluster<N>> {
        let part = *self.shapes.get(whole.level)?[whole.kind].parts.get(index)?;
        Some(Cluster { motion: whole.motion.after(&part.motion), ..part })
    }

    /// The cluster of `kind` that has `part` as its part `index`, if that is possible.
    pub fn whole(&self, part: Cluster<N>, kind: usize, index: usize) -> Option<Cluster<N>> {
        let whole = Cluster { level: part.level + 1, kind, motion: Motion::default() };
        let at_home = self.part(whole, index).filter(|found| found.kind == part.kind)?;
        Some(Cluster { motion: part.motion.after(&at_home.motion.inverse()), ..whole })
    }

    /// Calls `found` with the kind and motion of the cluster's tiles, in the order of the parts.
    /// It skips those within any circle, given as centre and radius, that is not `wanted`.
    pub fn tiles(
        &self,
        cluster: Cluster<N>,
        wanted: &impl Fn(Point, f64) -> bool,
        found: &mut impl FnMut(usize, Motion<N>),
    ) {
        self.tiles_except(cluster, None, wanted, found);
    }

    /// As [`tiles`](Self::tiles), but leaves out the part with the index `skipped`.
    pub fn tiles_except(
        &self,
        cluster: Cluster<N>,
        skipped: Option<usize>,
        wanted: &impl Fn(Point, f64) -> bool,
        found: &mut impl FnMut(usize, Motion<N>),
    ) {
        let shape = &self.shapes[cluster.level][cluster.kind];
        if !wanted(cluster.motion.apply(shape.centre).point(), shape.radius * 1.001) {
            return;
        }
        if cluster.level == 0 {
            for tile in self.rules.kinds[cluster.kind].tiles {
                found(cluster.kind, cluster.motion.after(tile));
            }
        }
        let parts = shape.parts.iter().zip(self.rules.kinds[cluster.kind].parts);
        for (index, (&part, rule)) in parts.enumerate() {
            if !rule.is_ghost && skipped != Some(index) {
                let motion = cluster.motion.after(&part.motion);
                self.tiles(Cluster { motion, ..part }, wanted, found);
            }
        }
    }

    /// Huge clusters that surround the origin.
    fn round_origin(&self) -> Vec<Cluster<N>> {
        let cluster = |level, motion| Cluster { level, kind: 0, motion };
        if self.rules.halves {
            // A wheel of mirror images, which has five-fold symmetry.
            let level = self.top_level() / 4 * 4;
            let hub = self.key(level, 0, 0);
            let spoke = |step| Motion::new(step % 2 == 1, step / 2 * 2).taking(hub, Exact::ZERO);
            return (0..N).map(|step| cluster(level, spoke(step))).collect();
        }
        let top = cluster(self.top_level(), Motion::default());
        let mut way_in = self.rules.way_in.iter().cycle();
        let inward = std::iter::successors(Some(top), |&outer| self.part(outer, *way_in.next()?));
        vec![cluster(top.level, inward.last().unwrap_or(top).motion.inverse())]
    }
}

impl<const N: i32> Kind<N> {
    /// The kind of its part with this index.
    pub fn part_kind(&self, index: usize) -> usize {
        self.parts[index].kind
    }

    fn smallest(&self) -> Shape<N> {
        let placed = |tile: &'static Motion<N>| self.outline.iter().map(|&at| tile.apply(at));
        let (centre, radius) = enclosing(self.tiles.iter().flat_map(placed).map(|at| (at, 0.0)));
        Shape { parts: Vec::new(), keys: self.keys.to_vec(), centre, radius }
    }

    /// Puts together the shapes `below`, which are those of `level`.
    fn assembled(&self, level: usize, below: &[Shape<N>]) -> Shape<N> {
        let key_of = |placed: &[Cluster<N>], (part, key): (usize, usize)| {
            placed[part].motion.apply(below[placed[part].kind].keys[key])
        };
        let mut placed = Vec::new();
        for &Part { kind, motion, pin, .. } in self.parts {
            let pinned = |(own, onto)| motion.taking(below[kind].keys[own], key_of(&placed, onto));
            placed.push(Cluster { level, kind, motion: pin.map_or(motion, pinned) });
        }
        let keys = self.inherited_keys.iter().map(|&key| key_of(&placed, key)).collect();

        let (centre, radius) = enclosing(
            placed
                .iter()
                .map(|part| (part.motion.apply(below[part.kind].centre), below[part.kind].radius)),
        );
        Shape { parts: placed, keys, centre, radius }
    }
}

/// Tells whether a circle meets the rectangle from `low` to `high`.
pub fn meets([low, high]: [Point; 2]) -> impl Fn(Point, f64) -> bool {
    move |centre, radius| {
        let nearest = Point { x: centre.x.clamp(low.x, high.x), y: centre.y.clamp(low.y, high.y) };
        distance(centre, nearest) <= radius
    }
}

/// A circle round some circles.
fn enclosing<const N: i32>(
    circles: impl Iterator<Item = (Exact<N>, f64)> + Clone,
) -> (Exact<N>, f64) {
    let sum = circles.clone().fold(Exact::ZERO, |sum, (centre, _)| sum + centre);
    let count = circles.clone().count() as i64;
    let centre = Exact(sum.0.map(|part| part / count));
    let reaches = circles.map(|(other, radius)| distance(centre.point(), other.point()) + radius);
    (centre, reaches.fold(0.0, f64::max))
}

impl<const N: i32> Plane for Rules<N> {
    fn cover(&'static self, reach: Point) -> Field {
        let (hierarchy, unit) = (Hierarchy::new(self), self.mean_tile_area.sqrt());
        // The axes are swapped to stand the Penrose wheel's mirror line upright.
        let place = |corner: Exact<N>| {
            let Point { x, y } = corner.point();
            Point { x: y / unit, y: x / unit }
        };
        let window = [-unit, unit].map(|unit| Point { x: reach.y * unit, y: reach.x * unit });
        let within = Bounds::of([reach, Point { x: -reach.x, y: -reach.y }]);
        let mut builder = FieldBuilder::new(place);
        let mut corners = Vec::new();
        for cluster in hierarchy.round_origin() {
            hierarchy.tiles(cluster, &meets(window), &mut |kind, motion| {
                let first = place(motion.shift);
                if !(self.halves && motion.mirrored) && within.meets(&Bounds::of_two(first, first))
                {
                    corners.clear();
                    corners.extend(self.kinds[kind].outline.iter().map(|&at| motion.apply(at)));
                    builder.add(&corners);
                }
            });
        }
        builder.finish(false)
    }

    fn centres(&self, is_square: bool) -> Vec<Centre> {
        let window = if is_square && self.halves { Window::Disc } else { Window::Rectangle };
        // Without symmetry to keep, more places give more chances of a smooth rim.
        let offsets: &[f64] = if self.halves { &[0.0] } else { &[0.0, 1.3, -1.3] };
        let points = offsets.iter().flat_map(|&x| offsets.iter().map(move |&y| Point { x, y }));
        points.map(|point| Centre { point, window }).collect()
    }
}
