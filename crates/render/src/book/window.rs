//! The part of a board that a page shows, where it cannot or need not show it all.

use super::measures::Rect;
use crate::Figure;
use crate::figure::{Layout, Least, MARGIN};
use crate::scene::{Shape, Vec2, font, vec2};

/// In the units of a scene, where a square cell is 40. The room between a board and its border:
/// without a border, the dots of two boards side by side would read as one.
const PADDING: f32 = 16.0;
/// What is shown round a step, and what neighbouring parts of a board have in common.
const SURROUNDINGS: f32 = 31.0;
const OVERLAP: f32 = 60.0;
/// Only a board with slivers for cells needs more. It stays whole.
const MOST_PARTS: f32 = 400.0;

/// What a figure needs of a page, in the units of its scene.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    pub whole: Rect,
    /// The part with all that is picked out or lettered.
    pub subject: Rect,
    /// The width of the narrowest cell.
    pub cell: f32,
    most_type: f32,
}

impl Extent {
    pub fn of(figure: &Figure) -> Self {
        let board = figure.puzzle.board();
        let layout = Layout::new(board, MARGIN);
        let whole = Rect::at_origin(layout.size).grown(PADDING - MARGIN);
        let faces = figure.faces.keys().chain(figure.labels.keys());
        let corners = faces.filter(|&&it| it < board.outside()).flat_map(|&it| board.corners(it));
        let dots = corners.chain(figure.dots.keys()).chain(figure.dot_labels.keys()).copied();
        let dots = dots.chain(figure.edges.keys().flat_map(|&edge| board.ends(edge)));
        let dots = dots.chain(figure.arcs.keys().map(|&(_, dot)| dot));
        let outlines = figure.outlines.iter().flat_map(|it| layout.outline(board, it)).flatten();
        let subject = Rect::round(dots.map(|dot| layout.dot(dot)).chain(outlines));
        let subject = subject.map_or(whole, |it| it.grown(SURROUNDINGS));
        let most_type = figure.paint(Some(Least::default())).1;
        Self { whole, subject, cell: 2.0 * layout.least_room, most_type }
    }

    /// The least scale at which type of this size stays within its cells.
    pub fn least_scale(&self, type_size: f32) -> f32 {
        type_size / self.most_type
    }
}

/// Cuts an area into overlapping parts of up to this size, in reading order.
pub fn parts(area: Rect, most: Vec2) -> Vec<Rect> {
    let cut = |side: f32, most: f32| {
        let overlap = OVERLAP.min(most / 2.0);
        let count = ((side - overlap) / (most - overlap)).ceil().max(1.0);
        (if most > 0.0 { count } else { f32::INFINITY }, overlap)
    };
    let [(columns, across), (rows, down)] = [cut(area.size.x, most.x), cut(area.size.y, most.y)];
    if columns * rows > MOST_PARTS {
        return vec![area];
    }
    area.slots(columns as usize, rows as usize, vec2(-across, -down)).collect()
}

/// What lies within an area. Faces and edges are cut at its border, and other things left out.
pub fn cropped(mut shape: Shape, area: Rect) -> Option<Shape> {
    let is_empty = match &mut shape {
        Shape::Fill { polygons, .. } => {
            polygons.iter_mut().for_each(|polygon| clip(polygon, area, true));
            polygons.retain(|polygon| !polygon.is_empty());
            polygons.is_empty()
        }
        Shape::Stroke { lines, width, .. } => {
            let area = area.grown(-*width);
            lines.iter_mut().filter(|line| line.len() == 2).for_each(|it| clip(it, area, false));
            lines.retain(|line| line.len() == 2 || line.iter().all(|&it| area.contains(it)));
            lines.retain(|line| !line.is_empty());
            lines.is_empty()
        }
        Shape::Discs { centres, radius, .. } => {
            centres.retain(|&centre| area.grown(-*radius).contains(centre));
            centres.is_empty()
        }
        Shape::Text { text, start, size, .. } => {
            let far = *start + vec2(font::width(text), -font::CAP_HEIGHT) * *size;
            !area.contains(*start) || !area.contains(far)
        }
    };
    (!is_empty).then_some(shape)
}

/// Sutherland and Hodgman's method: cuts off what lies beyond each side in turn.
fn clip(points: &mut Vec<Vec2>, area: Rect, is_closed: bool) {
    if points.iter().all(|&point| area.contains(point)) {
        return;
    }
    let (near, far) = (area.corner, area.corner + area.size);
    for side in 0..4 {
        let depth = |it: Vec2| [it.x - near.x, it.y - near.y, far.x - it.x, far.y - it.y][side];
        let mut before = points.last().copied().filter(|_| is_closed);
        for point in std::mem::take(points) {
            if let Some(from) = before.filter(|&from| (depth(from) < 0.0) != (depth(point) < 0.0)) {
                points.push(from + (point - from) * (depth(from) / (depth(from) - depth(point))));
            }
            points.extend((depth(point) >= 0.0).then_some(point));
            before = Some(point);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_is_whole_in_some_part() {
        let area = Rect::at_origin(vec2(1640.0, 440.0));
        for most in [vec2(500.0, 900.0), vec2(1639.0, 200.0), vec2(130.0, 130.0)] {
            let parts = parts(area, most);
            assert!(
                parts.iter().all(|it| it.size.x <= most.x + 0.01 && it.size.y <= most.y + 0.01)
            );
            for cell in area.slots(41, 11, Vec2::default()) {
                let ends = [cell.corner, cell.corner + cell.size];
                assert!(
                    parts.iter().any(|it| ends.iter().all(|&end| it.grown(0.01).contains(end)))
                );
            }
        }
    }
}
