//! Inks a figure's scene for a press: lines and clues in solid black, and only areas as tints.

use krilla::geom::Transform;
use krilla::graphic::Graphic;
use krilla::paint::StrokeDash;

use super::canvas::{BLACK, Canvas, HAIRLINE, WHITE, grey};
use super::measures::Rect;
use crate::scene::{Shape, Vec2, pdf, vec2};
use crate::{Figure, palette};

/// Lightnesses. A press may drop a tint of under a tenth.
const INSIDE: u8 = 222;
const HIGHLIGHT: u8 = 205;
const HOLE: u8 = 150;
/// How much heavier than on a screen things are drawn. A line still covers its dots.
const DOT_WEIGHT: f32 = 1.3;
const LINE_WEIGHT: f32 = 1.25;
/// More grids than any mix of tilings has in use at once.
const KEPT_GRIDS: usize = 64;

/// The largest scale at which something of this size fits in a room.
pub fn fitting_scale(size: Vec2, room: Vec2) -> f32 {
    (room.x / size.x).min(room.y / size.y)
}

impl Canvas<'_, '_> {
    /// Draws a figure in the middle of a box.
    pub fn figure(&mut self, figure: &Figure, room: Rect, scale: f32) {
        let scene = figure.board_scene();
        let corner = room.centred(vec2(scene.width(), scene.height()) * scale).corner;
        self.surface
            .push_transform(&Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y));
        let is_grid = |shape: &Shape| {
            matches!(shape.colour(), palette::GRID | palette::SQUARE_GRID | palette::DOT)
        };
        // Dots are enough for a whole rectangle of squares. Elsewhere they leave the edges in doubt.
        let needs_edges = !figure.puzzle.board().grid().is_some_and(|grid| grid.is_full());
        let mut shapes = scene.shapes.into_iter().peekable();
        while let Some(mut shape) = shapes.next() {
            if is_grid(&shape) {
                let rest = std::iter::from_fn(|| shapes.next_if(is_grid));
                let grid = std::iter::once(shape).chain(rest);
                let grid = grid.filter(|shape| needs_edges || matches!(shape, Shape::Discs { .. }));
                self.grid(grid.collect(), scale);
                continue;
            }
            if let Shape::Text { .. } = shape {
                let mut row = vec![shape];
                while let Some(next) = shapes.next_if(|next| pdf::share_row(&row[0], next)) {
                    row.push(next);
                }
                self.use_black_fill();
                pdf::draw_row(&mut self.surface, &row, &self.fonts.plain.embedded);
                continue;
            }
            if let Shape::Stroke { width, .. } = &mut shape {
                *width = (*width * LINE_WEIGHT).max(HAIRLINE / scale);
            }
            let lightness = match (&shape, shape.colour()) {
                (Shape::Fill { .. }, palette::INSIDE) => INSIDE,
                (Shape::Fill { .. }, palette::HOLE) => HOLE,
                (Shape::Fill { .. }, _) => HIGHLIGHT,
                (_, palette::PAPER) => WHITE,
                _ => BLACK,
            };
            self.shape(&shape, lightness);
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
                    // On a small answer it stays thinner than a hairline, or it would hide the dots.
                    *width = (HAIRLINE / scale).clamp(*width * 0.9, *width * 2.2);
                    dash =
                        Some(StrokeDash { array: vec![*width * 0.3, *width * 2.7], offset: 0.0 });
                }
                Shape::Discs { radius, .. } => *radius *= DOT_WEIGHT,
                _ => {}
            }
            pdf::draw(&mut surface, &shape, grey(BLACK), dash, &self.fonts.plain.embedded);
        }
        surface.finish();
        let graphic = Graphic::new(builder.finish(), false);
        self.surface.draw_graphic(graphic.clone());
        self.grids.0.truncate(KEPT_GRIDS - 1);
        self.grids.0.push_front((shapes, scale, graphic));
    }
}
