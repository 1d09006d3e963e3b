//! Crosses that are shown by fading an edge out, as Loopy does.
//!
//! One faint edge says nothing by itself. It is a cross if the board's other unmarked edges are
//! boldly drawn, so this is decided for the whole board at once, and not by the reader.

use crate::EdgeOdds;
use crate::geometry::Point;
use crate::lattice::Lattice;
use crate::pyramid::{Pyramid, colour_at};

/// A stroke with this much contrast, of 255, is bold.
const BOLD: f32 = 60.0;
/// A faded stroke has at most this share of the usual bold one's contrast.
const FADED_SHARE: f32 = 0.35;
/// Cells that differ by more than this are shaded, and shading hides grid lines unevenly.
const SHADED: f32 = 20.0;

/// Turns the faded edges into crosses, if the board is in that style.
pub(crate) fn find_faded_crosses(pyramid: &Pyramid, lattice: &Lattice, edges: &mut [EdgeOdds]) {
    if edges.iter().any(|edge| edge.cross > 0.9) {
        return;
    }
    // A frame may be bolder than the grid, so only inner edges tell the style.
    let (mut unmarked, mut inner, mut shaded) = (Vec::new(), Vec::new(), 0);
    for ((at, axis), edge) in lattice.extent.edges().zip(edges).filter(|(_, edge)| edge.line < 0.5)
    {
        let (contrast, step) = measure(pyramid, lattice, at, axis);
        if (1..lattice.extent.size[1 - axis]).contains(&at[1 - axis]) {
            inner.push(contrast);
            shaded += usize::from(step > SHADED);
        }
        unmarked.push((edge, contrast));
    }
    let mut bold: Vec<_> = inner.iter().copied().filter(|&contrast| contrast >= BOLD).collect();
    bold.sort_by(f32::total_cmp);
    let Some(&usual) = bold.get(bold.len() / 2) else { return };
    let count = |low: f32, high: f32| {
        inner.iter().filter(|&&it| (low..high).contains(&(it / usual))).count()
    };
    let (faded, between) = (count(0.0, FADED_SHARE), count(FADED_SHARE, 2.0 * FADED_SHARE));
    if bold.len() < 2 || shaded * 30 > inner.len() || between * 10 > faded.min(bold.len()) {
        return;
    }
    for (edge, contrast) in unmarked.into_iter().filter(|(_, contrast)| *contrast < usual / 2.0) {
        let cross = (1.0 - edge.line) * if contrast < usual * FADED_SHARE { 1.0 } else { 0.6 };
        *edge = EdgeOdds { open: 1.0 - edge.line - cross, line: edge.line, cross };
    }
}

/// How much an edge's stroke stands out where it is weakest, and how much the cells beside it differ.
fn measure(pyramid: &Pyramid, lattice: &Lattice, [col, row]: [i32; 2], axis: usize) -> (f32, f32) {
    let colour = |along: f32, aside: f32| {
        let way = if axis == 0 { Point::new(along, aside) } else { Point::new(aside, along) };
        colour_at(&pyramid.levels[0], lattice.at(Point::new(col as f32, row as f32) + way))
    };
    let gap = |a: [f32; 3], b: [f32; 3]| (0..3).map(|c| (a[c] - b[c]).abs()).fold(0.0, f32::max);
    let (mut contrast, mut step) = (f32::MAX, f32::MAX);
    for along in [0.27, 0.39, 0.5, 0.61, 0.73] {
        let sides = [colour(along, -0.15), colour(along, 0.15)];
        let stroke = (-4..=4).map(|aside| colour(along, aside as f32 * 0.02));
        let peak = stroke.map(|ink| gap(ink, sides[0]).min(gap(ink, sides[1]))).fold(0.0, f32::max);
        (contrast, step) = (contrast.min(peak), step.min(gap(sides[0], sides[1])));
    }
    (contrast, step)
}
