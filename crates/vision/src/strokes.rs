//! Boards that show an edge's state by the colour of its stroke, as Loopy does.
//!
//! One yellow or faint edge says nothing by itself. Its meaning follows from the board's other
//! edges, so it is decided here for the whole board at once, and not by the reader. Unlike a
//! [`Profile`], a stroke is sampled in colour and at full size.

use crate::EdgeOdds;
use crate::geometry::Point;
use crate::lattice::{Extent, Lattice};
use crate::paper::quantile;
use crate::profile::Profile;
use crate::pyramid::{Pyramid, colour_at};

/// A stroke with this much contrast, of 255, is bold.
const BOLD: f32 = 60.0;
/// A faded stroke has at most this share of the usual bold one's contrast.
const FADED_SHARE: f32 = 0.35;
/// Cells that differ by more than this are shaded, and shading hides grid lines unevenly.
const SHADED: f32 = 20.0;
/// How far to either side of an edge its stroke is looked for, in cells.
const REACH: f32 = 0.08;

struct Stroke {
    /// How much it stands out where it is weakest.
    contrast: f32,
    /// Its [ink](Profile::ink_along), which is looked for further to the sides.
    ink: f32,
    is_yellow: bool,
    /// Whether the cells on its two sides differ.
    is_beside_shading: bool,
    /// Whether it is not on the border, where a frame may be bolder than the grid.
    is_inner: bool,
}

/// Corrects the edges of a board that is in that style, and leaves any other board alone.
pub(crate) fn read_colours(
    pyramid: &Pyramid,
    lattice: &Lattice,
    profiles: &[Profile],
    edges: &mut [EdgeOdds],
) {
    if edges.iter().all(|edge| edge.cross < 0.9) {
        let strokes = lattice.extent.edges().zip(profiles);
        let strokes =
            Vec::from_iter(strokes.map(|((at, _), it)| measure(pyramid, lattice, at, it)));
        open_yellow_edges(lattice.extent, &strokes, edges);
        cross_faded_edges(&strokes, edges);
    }
}

/// Yellow strokes are open edges if they make the other bold strokes branch, as lines do not.
fn open_yellow_edges(extent: Extent, strokes: &[Stroke], edges: &mut [EdgeOdds]) {
    let branches = |with_yellow: bool| {
        let counts =
            |stroke: &Stroke| stroke.contrast >= BOLD && (with_yellow || !stroke.is_yellow);
        let at_dots = extent.edges_at_dots(|edge| counts(&strokes[edge]));
        at_dots.iter().filter(|edges| edges.len() > 2).count()
    };
    if branches(true) < 3 + 5 * branches(false) {
        return;
    }
    for (stroke, edge) in strokes.iter().zip(edges).filter(|(stroke, _)| stroke.contrast >= BOLD) {
        // Not being yellow does not by itself make a line.
        let line = if stroke.is_yellow { 0.0 } else { 0.5 + f32::from(edge.line > 0.5) / 2.0 };
        *edge = EdgeOdds { open: 1.0 - line, line, cross: 0.0 };
    }
}

/// Faint strokes are crosses if the other edges without a line are plainly bolder.
fn cross_faded_edges(strokes: &[Stroke], edges: &mut [EdgeOdds]) {
    let unmarked: Vec<_> = strokes.iter().zip(edges).filter(|(_, edge)| edge.line < 0.5).collect();
    let inner = unmarked.iter().map(|(stroke, _)| *stroke).filter(|stroke| stroke.is_inner);
    let contrasts = inner.clone().map(|stroke| stroke.contrast);
    let mut bold: Vec<_> = contrasts.clone().filter(|&contrast| contrast >= BOLD).collect();
    bold.sort_by(f32::total_cmp);
    let Some(&usual) = bold.get(bold.len() / 2) else { return };
    let count =
        |low, high| contrasts.clone().filter(|it| (low..high).contains(&(it / usual))).count();
    let (faded, between) = (count(0.0, FADED_SHARE), count(FADED_SHARE, 2.0 * FADED_SHARE));
    // Shading may change only at lines, so those count too.
    let shaded = strokes.iter().filter(|it| it.is_inner && it.is_beside_shading).count();
    if bold.len() < 2 || shaded * 30 > inner.clone().count() || between * 10 > faded.min(bold.len())
    {
        return;
    }
    // A stroke is missed where the lattice is a little off, but it still has its ink.
    let inks = inner.filter(|stroke| stroke.contrast >= BOLD).map(|stroke| stroke.ink);
    let usual_ink = quantile(&mut Vec::from_iter(inks), 0.5);
    let is_faint =
        |it: &Stroke| it.contrast < usual / 2.0 && (it.is_inner || it.ink < 0.7 * usual_ink);
    for (stroke, edge) in unmarked.into_iter().filter(|(stroke, _)| is_faint(stroke)) {
        let odds = if stroke.contrast < usual * FADED_SHARE { 1.0 } else { 0.6 };
        let cross = (1.0 - edge.line) * odds;
        *edge = EdgeOdds { open: 1.0 - edge.line - cross, line: edge.line, cross };
    }
}

fn measure(pyramid: &Pyramid, lattice: &Lattice, at: [i32; 2], profile: &Profile) -> Stroke {
    let (axis, is_inner, ink) = (profile.axis, profile.border.is_none(), profile.ink_along());
    let colour = |along: f32, aside: f32| {
        let way = if axis == 0 { Point::new(along, aside) } else { Point::new(aside, along) };
        colour_at(&pyramid.levels[0], lattice.at(Point::new(at[0] as f32, at[1] as f32) + way))
    };
    let gap = |a: [f32; 3], b: [f32; 3]| (0..3).map(|c| (a[c] - b[c]).abs()).fold(0.0, f32::max);
    let mut stroke =
        Stroke { contrast: f32::MAX, ink, is_yellow: true, is_beside_shading: true, is_inner };
    // A hairline must not fall between two samples, or it would pass for a faded stroke.
    let samples = (REACH * lattice.pitch() * 2.0).clamp(4.0, 64.0) as i32;
    for along in [0.27, 0.39, 0.5, 0.61, 0.73] {
        let sides = [colour(along, -0.15), colour(along, 0.15)];
        let contrast = |ink| gap(ink, sides[0]).min(gap(ink, sides[1]));
        let across =
            (-samples..=samples).map(|aside| colour(along, aside as f32 * REACH / samples as f32));
        let ink = across.max_by(|&a, &b| contrast(a).total_cmp(&contrast(b))).unwrap_or_default();
        // Yellow ink takes blue from the paper, and little else.
        // A digit may reach one side, so the paper is the lighter of the two.
        let [red, green, blue] = [0, 1, 2].map(|c| sides[0][c].max(sides[1][c]) - ink[c]);
        stroke.contrast = stroke.contrast.min(contrast(ink));
        stroke.is_yellow &= blue > 1.6 * red.abs().max(green.abs());
        stroke.is_beside_shading &= gap(sides[0], sides[1]) > SHADED;
    }
    stroke
}
