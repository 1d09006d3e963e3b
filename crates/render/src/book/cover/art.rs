//! A cover's artwork, which is drawn from the book's own puzzles.

use takegaki_slitherlink::{EdgeId, FaceId};

use super::colours::{Colours, legible_on, mix, neighbour, paint};
use crate::Figure;
use crate::book::Entry;
use crate::book::board::fitting_scale;
use crate::book::canvas::Canvas;
use crate::book::measures::Rect;
use crate::book::press::{HAIRLINE, LEAST_TYPE};
use crate::book::window::cropped;
use crate::figure::{Layout, MARGIN};
use crate::scene::{Scene, Shape, Vec2, pdf, vec2};
use crate::typeset::Fonts;

/// The side of a board that reads well in a shop's thumbnail, in the units of its scene. Of one
/// that is over twice as large, only a corner is shown.
const IDEAL_SIDE: f32 = 380.0;
/// How far along its diagonal the puzzle on the front is shaded, and its loop drawn.
const SHADED: f32 = 0.63;
const DRAWN: f32 = 0.68;

/// The puzzle that suits the front best: a plain one, on a board of a good size. Of equals it is the
/// first, which is the least to give away.
pub fn showpiece<'a>(entries: &[&'a Entry]) -> &'a Entry {
    let misfit = |entry: &&Entry| {
        let size = entry.extent.whole.size;
        let misfit = [size.x, size.y].map(|side| (side / IDEAL_SIDE).ln().abs());
        (!entry.puzzle.is_plain(), ((misfit[0] + misfit[1]) * 4.0) as u32)
    };
    entries.iter().copied().min_by_key(misfit).expect("a book has a puzzle")
}

/// Draws the inside of a loop over a whole sheet, aslant and barely lighter than its background.
pub fn backdrop(canvas: &mut Canvas, entry: &Entry, sheet: Rect, colours: Colours) {
    let (board, (sin, cos)) = (entry.puzzle.board(), 0.21_f32.sin_cos());
    let (layout, inside) = (Layout::new(board, 0.0), entry.solution.inside(board));
    let reach =
        vec2(sheet.size.x * cos + sheet.size.y * sin, sheet.size.x * sin + sheet.size.y * cos);
    let scale = (1.0 / fitting_scale(reach, layout.size)).max(sheet.size.y / IDEAL_SIDE);
    let place = |point: Vec2| {
        let step = (point - layout.size * 0.5) * scale;
        sheet.corner + sheet.size * 0.5 + step * cos - step.turned() * sin
    };
    let faces = board.faces().filter(|face| inside[face.index()]);
    let polygons =
        faces.map(|face| layout.polygon(face).into_iter().map(place).collect()).collect();
    let shape = Shape::Fill { polygons, colour: mix(colours.background, colours.text, 0.045) };
    cropped(shape, sheet).iter().for_each(|shape| canvas.in_colour(shape));
}

/// Draws a puzzle that is solved from its top left corner to past its middle.
pub fn half_solved(canvas: &mut Canvas, entry: &Entry, room: Rect, colours: Colours) {
    let Entry { puzzle, solution, extent, .. } = entry;
    let (board, layout) = (puzzle.board(), Layout::new(puzzle.board(), MARGIN));
    let least_scale = extent.least_scale(LEAST_TYPE) * 1.3;
    let side = |whole: f32, room: f32| {
        if whole > 2.0 * IDEAL_SIDE { IDEAL_SIDE * 1.2 } else { whole }.min(room / least_scale)
    };
    let size = vec2(side(extent.whole.size.x, room.size.x), side(extent.whole.size.y, room.size.y));
    let area = extent.whole.centred(size);
    let scale = fitting_scale(size, room.size);
    let progress = |point: Vec2| {
        let step = point - area.corner;
        (step.x / size.x + step.y / size.y) / 2.0
    };

    let is_shown = |face: &FaceId| layout.polygon(*face).into_iter().all(|it| area.contains(it));
    let faces: Vec<_> = board.faces().filter(is_shown).collect();
    let mut edges: Vec<EdgeId> =
        faces.iter().flat_map(|&face| board.sides(face)).copied().collect();
    edges.sort_unstable();
    edges.dedup();
    let inside = solution.inside(board);
    let centre = |face| layout.room(face).expect("it is a cell");
    let is_shaded = |face: FaceId| inside[face.index()] && progress(centre(face).0) < SHADED;
    let is_drawn = |edge: &&EdgeId| {
        let borders_shade =
            board.faces_beside(**edge).into_iter().any(|it| it < board.outside() && is_shaded(it));
        solution.contains(**edge) && (borders_shade || progress(layout.middle(**edge)) < DRAWN)
    };

    let Colours { background, accent, text } = colours;
    let (mut scene, line) = (Scene::new(size.x, size.y), (layout.least_room * 0.34).max(3.0));
    let fill = |face| mix(accent, neighbour(accent), (progress(centre(face).0) / SHADED).powi(2));
    let ends = |edge: &EdgeId| layout.ends(*edge).to_vec();
    scene.fill(mix(background, text, 0.1), faces.iter().map(|&face| layout.polygon(face)));
    scene.stroke(mix(background, text, 0.26), (HAIRLINE / scale).max(0.8), edges.iter().map(ends));
    for &face in faces.iter().filter(|&&face| is_shaded(face)) {
        scene.fill(fill(face), [layout.polygon(face)]);
    }
    let dots = edges.iter().flat_map(|&edge| layout.ends(edge));
    scene.discs(mix(background, text, 0.8), line * 0.38, dots);
    scene.stroke(text, line, edges.iter().filter(is_drawn).map(ends));
    let figure = Figure::new(puzzle);
    for &face in &faces {
        let (Some(clue), (centre, radius)) = (figure.clue_text(face), centre(face)) else {
            continue;
        };
        let size =
            (radius * 1.15).min(16.0 + radius * 0.35) * if clue.len() > 1 { 0.8 } else { 1.0 };
        let colour = if is_shaded(face) { legible_on(fill(face)) } else { text };
        scene.text(colour, size.max(LEAST_TYPE * 1.01 / scale), centre, &clue);
    }
    let shift = room.centred(size * scale).corner - area.corner * scale;
    scene.shapes.into_iter().for_each(|shape| canvas.in_colour(&shape.moved(scale, shift)));
}

impl Canvas<'_, '_> {
    pub(super) fn in_colour(&mut self, shape: &Shape) {
        pdf::draw(&mut self.surface, shape, paint(shape.colour()), None, Fonts::of_scenes());
    }
}
