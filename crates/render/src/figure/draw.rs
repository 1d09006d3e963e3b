//! Turns a figure into a scene, layer by layer from the back.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use takegaki_slitherlink::explain::ArcMark;
use takegaki_slitherlink::{Clue, DotId, EdgeId, FaceId, Mark};

use super::{Accent, Figure, Layout, arc_symbol};
use crate::legend;
use crate::palette::{self, Colour};
use crate::scene::{Scene, Vec2, font, vec2};

const MARGIN: f32 = 22.0;
const ACCENTS: [Accent; 3] = [Accent::Support, Accent::Focus, Accent::Error];
/// How much heavier a given line is than others, so that it also stands out in one ink.
const GIVEN_WEIGHT: f32 = 1.75;
/// The outline of a wolf's head, within a unit circle. Its left half mirrors this.
const WOLF: [(f32, f32); 5] = [(0.0, 1.0), (0.8, 0.35), (0.72, -0.9), (0.3, -0.58), (0.0, -0.58)];

/// Whether a PNG can show a board legibly. Nothing is drawn to find out.
#[cfg(feature = "png")]
pub fn fits_png(board: &takegaki_slitherlink::Board) -> bool {
    let fits = |size: Vec2| crate::scene::is_legible(vec2(size.x.round(), size.y.round()));
    let scales = super::layout::Scales::of(board);
    let [least, most] = [scales.least, scales.most].map(|scale| scales.size(scale, MARGIN));
    fits(most) || (fits(least) && fits(Layout::new(board, MARGIN).size))
}

impl Figure<'_> {
    /// The figure as a picture. That of a variant has its rules under the board.
    pub fn scene(&self) -> Scene {
        let mut scene = legend::under_scene(self.board_scene(), self.puzzle.rules());
        scene.marks = self.position.clone();
        scene
    }

    /// The picture without the rules, for where they are stated otherwise.
    pub(crate) fn board_scene(&self) -> Scene {
        let layout = Layout::new(self.puzzle.board(), MARGIN);
        let scene = Scene::new(layout.size.x.round(), layout.size.y.round());
        let line = (layout.least_room * 0.3).clamp(1.5, 4.0);
        let mut painter = Painter { figure: self, layout, scene, line };
        painter.faces();
        painter.halos();
        painter.grid();
        painter.outlines();
        self.arcs.iter().for_each(|(&corner, &(arc, accent))| painter.arc(corner, arc, accent));
        painter.marks(None);
        ACCENTS.into_iter().for_each(|accent| painter.marks(Some(accent)));
        painter.clues();
        for (&dot, (label, accent)) in &self.dot_labels {
            painter.dot_label(*accent, painter.layout.dot(dot), label);
        }
        painter.scene
    }
}

struct Painter<'a> {
    figure: &'a Figure<'a>,
    layout: Layout<'a>,
    scene: Scene,
    /// The width of the loop, which other sizes follow.
    line: f32,
}

fn accented<T: Copy>(all: &BTreeMap<T, Accent>, accent: Accent) -> impl Iterator<Item = T> {
    all.iter().filter(move |&(_, &own)| own == accent).map(|(&item, _)| item)
}

impl Painter<'_> {
    fn faces(&mut self) {
        let polygon = |face| self.layout.polygon(face);
        let board = self.figure.puzzle.board();
        let shaded = self.figure.shaded.iter().copied().filter(|&face| face != board.outside());
        self.scene.fill(palette::INSIDE, shaded.map(polygon));
        self.scene.fill(palette::HOLE, board.holes().map(polygon));
        for accent in ACCENTS {
            self.scene.fill(accent.tint(), accented(&self.figure.faces, accent).map(polygon));
        }
    }

    fn halos(&mut self) {
        for accent in ACCENTS {
            self.edges(accent.tint(), self.line * 3.2, accented(&self.figure.edges, accent));
            let dots = || accented(&self.figure.dots, accent).map(|dot| self.layout.dot(dot));
            self.scene.discs(accent.colour(), self.line * 2.3, dots());
            self.scene.discs(accent.tint(), self.line * 1.9, dots());
        }
    }

    fn edges(&mut self, colour: Colour, width: f32, edges: impl Iterator<Item = EdgeId>) {
        self.scene.stroke(colour, width, edges.map(|edge| self.layout.ends(edge).to_vec()));
    }

    fn grid(&mut self) {
        let board = self.figure.puzzle.board();
        // On a square board the dots say it all. On others, players need to see the edges.
        let colour = if board.grid().is_some() { palette::SQUARE_GRID } else { palette::GRID };
        self.edges(colour, self.line / 4.0, board.edges());
        let dots = self.layout.used_dots().map(|dot| self.layout.dot(dot));
        // Small enough for a line to cover.
        self.scene.discs(palette::DOT, self.line * 0.48, dots);
    }

    /// Draws the lines and crosses that have this accent.
    fn marks(&mut self, accent: Option<Accent>) {
        let figure @ Figure { position, edges: accents, .. } = self.figure;
        let marked = |wanted: Mark, is_given: bool| {
            let marks = position.marks().filter(move |&(_, mark)| mark == wanted);
            marks.map(|(edge, _)| edge).filter(move |edge| {
                accents.get(edge).copied() == accent && figure.is_given(*edge) == is_given
            })
        };
        let colour = |plain| accent.map_or(plain, Accent::colour);
        self.edges(colour(palette::LINE), self.line, marked(Mark::Line, false));
        let weight = if accent.is_some() { 0.55 } else { 0.36 };
        self.crosses(colour(palette::CROSS), weight, marked(Mark::Cross, false));

        let ink = colour(palette::INK);
        self.edges(ink, self.line * GIVEN_WEIGHT, marked(Mark::Line, true));
        for (colour, radius) in [(ink, 1.75), (palette::PAPER, 1.45)] {
            let middles = marked(Mark::Cross, true).map(|edge| self.layout.middle(edge));
            self.scene.discs(colour, self.line * radius, middles);
        }
        self.crosses(ink, 0.4, marked(Mark::Cross, true));
    }

    fn crosses(&mut self, colour: Colour, weight: f32, edges: impl Iterator<Item = EdgeId>) {
        let arms = edges.flat_map(|edge| {
            let ([from, to], middle) = (self.layout.ends(edge), self.layout.middle(edge));
            let along = (to - from) * (self.line * 1.1 / (to - from).length()).min(0.25);
            let arm = (along + along.turned()) * FRAC_1_SQRT_2;
            [arm, arm.turned()].map(|arm| vec![middle - arm, middle + arm])
        });
        self.scene.stroke(colour, self.line * weight, arms);
    }

    fn outlines(&mut self) {
        let Figure { puzzle, outlines, .. } = self.figure;
        let pieces = outlines.iter().flat_map(|it| self.layout.outline(puzzle.board(), it));
        let dashes = pieces.flat_map(|[from, to]| {
            let count = ((to - from).length() / (self.line * 2.0)).round().max(1.0);
            let at = move |share: f32| from + (to - from) * (share / count);
            (0..count as u16)
                .map(move |dash| [0.25, 0.75].map(|end| at(f32::from(dash) + end)).to_vec())
        });
        self.scene.stroke(Accent::Support.colour(), self.line * 0.45, dashes);
    }

    /// One line for exactly one, two for both or neither, a solid wedge for at least one, and dots
    /// for at most one.
    fn arc(&mut self, (face, dot): (FaceId, DotId), arc: ArcMark, accent: Accent) {
        const STEPS: u8 = 14;
        let corners = self.figure.puzzle.board().corners(face);
        let Some(place) = corners.iter().position(|&own| own == dot) else { return };
        let centre = self.layout.dot(dot);
        // A face lies to the right of its sides: clockwise from the next corner to the one before.
        let [next, before] = [1, corners.len() - 1]
            .map(|step| self.layout.dot(corners[(place + step) % corners.len()]) - centre);
        let start = next.y.atan2(next.x);
        let sweep = (before.y.atan2(before.x) - start).rem_euclid(TAU);
        let radius = (next.length().min(before.length()) * 0.4).min(self.line * 3.1);
        let along = move |size: f32, step: u8| {
            let (sin, cos) = (start + sweep * f32::from(step) / f32::from(STEPS)).sin_cos();
            centre + vec2(cos, sin) * (radius * size)
        };
        let curve = |size| (0..=STEPS).map(move |step| along(size, step));
        let (colour, width) = (accent.colour(), self.line * 0.4);
        match arc {
            ArcMark::ExactlyOne => self.scene.stroke(colour, width, [curve(1.0).collect()]),
            ArcMark::BothOrNeither => {
                self.scene.stroke(colour, width, [0.8, 1.1].map(|size| curve(size).collect()));
            }
            ArcMark::AtLeastOne => self.scene.fill(colour, [curve(1.0).chain([centre]).collect()]),
            ArcMark::AtMostOne => self.scene.discs(colour, width * 0.65, curve(1.0).step_by(2)),
        }
        let (middle, symbol) = (along(1.0, STEPS / 2), arc_symbol(arc));
        self.scene.discs(colour, self.line * 1.2, [middle]);
        self.scene.text(palette::PAPER, fitting_size(symbol, self.line * 1.1), middle, symbol);
    }

    /// Writes a label in a ring, which also prints in one ink.
    fn dot_label(&mut self, accent: Accent, centre: Vec2, label: &str) {
        let radius = self.line * 2.2;
        self.scene.discs(accent.colour(), radius, [centre]);
        self.scene.discs(palette::PAPER, radius * 0.88, [centre]);
        let size = fitting_size(label, radius * 0.85).min(radius * 1.5);
        // Small letters sit low, and some hang below the line.
        self.scene.text(palette::INK, size, centre - vec2(0.0, size * 0.14), label);
    }

    fn clues(&mut self) {
        for face in self.figure.puzzle.board().faces() {
            let Some((centre, radius)) = self.layout.room(face) else { continue };
            let clue = self.figure.clue_text(face);
            let label = self.figure.labels.get(&face);
            // A clue and a label share the room, one above the other.
            let (shift, share) =
                if clue.is_some() && label.is_some() { (radius, 0.8) } else { (0.0, 1.0) };
            if let Some(clue) = &clue {
                let (centre, radius) = (centre + vec2(0.0, shift * 0.27), radius * share);
                let radius = match self.figure.puzzle.clue(face) {
                    animal @ (Clue::Sheep | Clue::Wolf) => self.animal(animal, centre, radius),
                    _ => radius,
                };
                self.fit(palette::INK, centre, radius, clue);
            }
            if let Some((label, accent)) = label {
                let radius = radius * if clue.is_some() { 0.5 } else { 0.8 };
                self.fit(accent.colour(), centre - vec2(0.0, shift * 0.52), radius, label);
            }
        }
    }

    /// Outlines a fleece or a head with ears, so that an S is never taken for a 5. Returns the room
    /// that is left for the letter.
    fn animal(&mut self, animal: Clue, centre: Vec2, room: f32) -> f32 {
        const STEPS: u8 = 72;
        let fleece = |step| {
            let angle = TAU * f32::from(step) / f32::from(STEPS);
            vec2(angle.cos(), angle.sin()) * (0.82 + 0.18 * (4.5 * angle).sin().abs())
        };
        let outline: Vec<_> = match animal {
            Clue::Sheep => (0..=STEPS).map(fleece).collect(),
            _ => {
                let left = WOLF.iter().rev().map(|&(x, y)| vec2(-x, y));
                WOLF.iter().map(|&(x, y)| vec2(x, y)).chain(left).collect()
            }
        };
        let radius = room.min(30.0) * 0.72;
        let outline = outline.into_iter().map(|point| centre + point * radius).collect();
        self.scene.stroke(palette::INK, radius * 0.075, [outline]);
        radius * if animal == Clue::Sheep { 0.9 } else { 0.75 }
    }

    /// Writes text within a circle, clear of the lines round it.
    fn fit(&mut self, colour: Colour, centre: Vec2, radius: f32, text: &str) {
        // Clues grow more slowly than their faces, so that those of one board look alike.
        let pleasant = (radius * 1.2).min(16.0 + radius * 0.35);
        let size = fitting_size(text, radius * 0.8).min(pleasant);
        self.scene.text(colour, size, centre, text);
    }
}

/// The size at which text just fits in a circle.
fn fitting_size(text: &str, radius: f32) -> f32 {
    2.0 * radius / vec2(font::width(text), font::CAP_HEIGHT).length()
}
