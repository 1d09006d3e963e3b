//! Inks a figure's scene for a press: lines and clues in solid black, and only areas as tints.

use krilla::geom::Transform;
use krilla::graphic::Graphic;
use krilla::paint::StrokeDash;

use super::canvas::{BLACK, Canvas, WHITE, grey};
use super::measures::Rect;
use super::press::HAIRLINE;
use super::window::cropped;
use crate::figure::{Least, MARGIN};
use crate::palette::{self, Colour};
use crate::scene::{Shape, Vec2, pdf, vec2};
use crate::typeset::Fonts;
use crate::{Accent, Figure};

/// Lightnesses. A press may drop a tint of under a tenth.
const INSIDE: u8 = 222;
const HIGHLIGHT: u8 = 205;
const HOLE: u8 = 150;
/// How much heavier than on a screen things are drawn. A line still covers its dots.
const DOT_WEIGHT: f32 = 1.3;
const LINE_WEIGHT: f32 = 1.25;
/// Keeps type at its least through the rounding of a scaled page.
const ALLOWANCE: f32 = 1.002;
/// More grids than any mix of tilings has in use at once.
const KEPT_GRIDS: usize = 64;

/// The largest scale at which something of this size fits in a room.
pub fn fitting_scale(size: Vec2, room: Vec2) -> f32 {
    (room.x / size.x).min(room.y / size.y)
}

/// A figure, or a part of one, at a scale.
pub struct Drawing {
    shapes: Vec<Shape>,
    area: Rect,
    scale: f32,
    shows_edges: bool,
    least_type: f32,
}

impl Drawing {
    pub fn new(figure: &Figure, area: Rect, scale: f32, least_type: f32) -> Self {
        let [size, line] = [least_type * ALLOWANCE, HAIRLINE].map(|least| least / scale);
        let scene = figure.paint(Some(Least { size, line })).0;
        let board = Rect::at_origin(vec2(scene.width(), scene.height())).grown(-0.5 * MARGIN);
        let is_whole = board.corners().into_iter().all(|corner| area.contains(corner));
        let shapes = match is_whole {
            true => scene.shapes,
            false => scene.shapes.into_iter().filter_map(|shape| cropped(shape, area)).collect(),
        };
        // Dots are enough for a whole rectangle of squares. Elsewhere they leave the edges in doubt.
        let shows_edges = !figure.puzzle.board().grid().is_some_and(|grid| grid.is_full());
        Self { shapes, area, scale, shows_edges, least_type }
    }

    /// In a part of a board, the edges show where it goes on.
    pub fn with_edges(self) -> Self {
        Self { shows_edges: true, ..self }
    }

    pub fn size(&self) -> Vec2 {
        self.area.size * self.scale
    }
}

fn lightness(colour: Colour) -> u8 {
    match colour {
        palette::PAPER => WHITE,
        palette::INSIDE => INSIDE,
        palette::HOLE => HOLE,
        _ if colour == Accent::Error.tint() => HOLE,
        _ if colour == Accent::Focus.tint() || colour == Accent::Support.tint() => HIGHLIGHT,
        _ => BLACK,
    }
}

impl Canvas<'_, '_> {
    /// Draws a board in the middle of a box.
    pub fn board(&mut self, drawing: &Drawing, room: Rect) {
        let &Drawing { area, scale, shows_edges, .. } = drawing;
        let corner = room.centred(drawing.size()).corner - area.corner * scale;
        self.surface
            .push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y));
        let is_grid = |shape: &Shape| {
            matches!(shape.colour(), palette::GRID | palette::SQUARE_GRID | palette::DOT)
        };
        let together = |a: &Shape, b: &Shape| is_grid(a) && is_grid(b) || pdf::share_row(a, b);
        for shapes in drawing.shapes.chunk_by(together) {
            match &shapes[0] {
                shape if is_grid(shape) => {
                    let is_shown = |it: &&Shape| shows_edges || matches!(it, Shape::Discs { .. });
                    self.grid(shapes.iter().filter(is_shown).cloned().collect(), scale);
                }
                Shape::Text { .. } => {
                    self.use_fill(grey(BLACK));
                    self.smallest_type = self.smallest_type.min(drawing.least_type);
                    pdf::draw_row(&mut self.surface, shapes, Fonts::of_scenes());
                }
                shape => {
                    let mut shape = shape.clone();
                    if let Shape::Stroke { width, colour, .. } = &mut shape {
                        // The loop must stand out from a grid that is already a hairline.
                        let least = HAIRLINE * if *colour == palette::LINE { 1.8 } else { 1.0 };
                        *width = (*width * LINE_WEIGHT).max(least / scale);
                    }
                    self.shape(&shape, lightness(shape.colour()));
                }
            }
        }
        self.surface.pop();
    }

    fn grid(&mut self, shapes: Vec<Shape>, scale: f32) {
        let known = self.grids.0.iter().find(|grid| grid.1 == scale && grid.0 == shapes);
        if let Some((.., graphic)) = known {
            return self.surface.draw_graphic(graphic.clone());
        }
        let mut builder = self.surface.stream_builder();
        let mut surface = builder.surface();
        for mut shape in shapes.iter().cloned() {
            let mut dash = None;
            match &mut shape {
                // Dotted, so that a pencil line stands out from it.
                Shape::Stroke { width, .. } => {
                    *width = (HAIRLINE / scale).max(*width * 0.9);
                    dash =
                        Some(StrokeDash { array: vec![*width * 0.05, *width * 2.95], offset: 0.0 });
                }
                Shape::Discs { radius, .. } => {
                    *radius = (*radius * DOT_WEIGHT).max(HAIRLINE * 0.9 / scale)
                }
                _ => {}
            }
            pdf::draw(&mut surface, &shape, grey(BLACK), dash, Fonts::of_scenes());
        }
        surface.finish();
        let graphic = Graphic::new(builder.finish(), false);
        self.surface.draw_graphic(graphic.clone());
        self.grids.0.truncate(KEPT_GRIDS - 1);
        self.grids.0.push_front((shapes, scale, graphic));
    }
}
