//! Turns a figure into a scene, layer by layer from the back.

use std::collections::BTreeMap;
use std::f32::consts::{FRAC_1_SQRT_2, TAU};

use takegaki_slitherlink::explain::ArcMark;
use takegaki_slitherlink::{Clue, DotId, EdgeId, FaceId, Mark};

use super::{Accent, Figure, Layout, arc_symbol};
use crate::legend;
use crate::palette::{self, Colour};
use crate::scene::{Scene, Vec2, font, vec2};

/// Round the board, in a scene.
pub(crate) const MARGIN: f32 = 22.0;
/// The largest type that a square cell can take.
const FULL_TYPE: f32 = 31.0;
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

/// The smallest type and the thinnest line that a press can print, in the units of a scene.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Least {
    pub size: f32,
    pub line: f32,
}

impl Figure<'_> {
    /// The figure as a picture. That of a variant has its rules under the board.
    pub fn scene(&self) -> Scene {
        let mut scene =
            legend::under_scene(self.board_scene(), self.puzzle.rules(), !self.liars.is_empty());
        scene.marks = self.position.clone();
        scene
    }

    /// The picture without the rules, for where they are stated otherwise.
    pub(crate) fn board_scene(&self) -> Scene {
        self.paint(None).0
    }

    /// The board for a screen or, with a `least`, for a press. With it comes the greatest
    /// [`Least::size`] at which all its text stays within its cells.
    pub(crate) fn paint(&self, least: Option<Least>) -> (Scene, f32) {
        let layout = Layout::new(self.puzzle.board(), MARGIN);
        let scene = Scene::new(layout.size.x.round(), layout.size.y.round());
        let line = (layout.least_room * 0.3).clamp(1.5, 4.0);
        let (is_printed, least) = (least.is_some(), least.unwrap_or_default());
        let mut painter =
            Painter { figure: self, layout, scene, line, is_printed, least, most_type: FULL_TYPE };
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
        (painter.scene, painter.most_type)
    }
}

struct Painter<'a> {
    figure: &'a Figure<'a>,
    layout: Layout<'a>,
    scene: Scene,
    /// The width of the loop, which other sizes follow.
    line: f32,
    is_printed: bool,
    least: Least,
    most_type: f32,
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
            let dots = accented(&self.figure.dots, accent).map(|dot| self.layout.dot(dot));
            let colours = [accent.colour(), accent.tint()];
            self.rings(colours, self.line * 1.9, self.line * 0.4, &Vec::from_iter(dots));
        }
    }

    /// Discs of the second colour, with a border of the first round them.
    fn rings(&mut self, colours: [Colour; 2], radius: f32, border: f32, centres: &[Vec2]) {
        let outer = radius + border.max(self.least.line);
        self.scene.discs(colours[0], outer, centres.iter().copied());
        self.scene.discs(colours[1], radius, centres.iter().copied());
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
        let middles = Vec::from_iter(marked(Mark::Cross, true).map(|it| self.layout.middle(it)));
        self.rings([ink, palette::PAPER], self.line * 1.45, self.line * 0.3, &middles);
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
        // On paper the symbol would be too small, so a book explains the kinds of line.
        if self.is_printed {
            return;
        }
        let (middle, symbol) = (along(1.0, STEPS / 2), arc_symbol(arc));
        self.scene.discs(colour, self.line * 1.2, [middle]);
        self.scene.text(palette::PAPER, fitting_size(symbol, self.line * 1.1), middle, symbol);
    }

    /// Writes a label in a ring, which also prints in one ink.
    fn dot_label(&mut self, accent: Accent, centre: Vec2, label: &str) {
        let radius = self.line * 2.2;
        let size = fitting_size(label, radius * 0.85).min(radius * 1.5).max(self.least.size);
        // A small letter leaves much of its box empty, so it can fill the ring.
        let radius = (radius * 0.88).max(self.least.size / fitting_size(label, 1.0));
        self.rings([accent.colour(), palette::PAPER], radius, self.line * 0.264, &[centre]);
        self.allow(
            label,
            (self.layout.least_edge * 0.45).min(self.layout.least_room * 0.55).max(self.line * 1.9),
        );
        // Small letters sit low, and some hang below the line.
        self.scene.text(palette::INK, size, centre - vec2(0.0, size * 0.14), label);
    }

    fn clues(&mut self) {
        for face in self.figure.puzzle.board().faces() {
            let Some((centre, radius)) = self.layout.room(face) else { continue };
            let clue = self.figure.clue_text(face);
            let label = self.figure.labels.get(&face);
            // A clue and a label share the room: one above the other or, where both must keep a
            // least size, on a diagonal. Each has a step from the centre, a room and the most room.
            let [of_clue, of_label] = match (clue.is_some() && label.is_some(), self.is_printed) {
                (false, _) => [(vec2(0.0, 0.0), 1.0, 0.75), (vec2(0.0, 0.0), 0.8, 0.75)],
                (true, false) => [(vec2(0.0, 0.27), 0.8, 0.5), (vec2(0.0, -0.52), 0.5, 0.5)],
                (true, true) => {
                    let way = self.way_clear_of_arcs(face, centre);
                    [(way * -0.25, 0.8, 0.52), (way * 0.38, 0.55, 0.5)]
                }
            }
            .map(|(step, room, most)| (centre + step * radius, room * radius, most * radius));
            if let Some(clue) = &clue {
                let (centre, room, most) = of_clue;
                let (room, most) = match self.figure.puzzle.clue(face) {
                    animal @ (Clue::Sheep | Clue::Wolf) => self.animal(animal, clue, centre, room),
                    _ if self.figure.liars.binary_search(&face).is_ok() => self.liar(centre, room),
                    _ => (room, most),
                };
                self.fit(palette::INK, (centre, room, most), clue);
            }
            if let Some((label, accent)) = label {
                self.fit(accent.colour(), of_label, label);
            }
        }
    }

    /// The diagonal along which a label and its clue best avoid the arcs of their face.
    fn way_clear_of_arcs(&self, face: FaceId, centre: Vec2) -> Vec2 {
        let crowding = |way: Vec2| {
            let arcs = self.figure.arcs.keys().filter(|corner| corner.0 == face);
            let steps = arcs.map(|corner| self.layout.dot(corner.1) - centre);
            let along = steps.map(|step| (step.x * way.x + step.y * way.y) / step.length());
            along.map(|along| along.max(-0.5 * along)).sum::<f32>()
        };
        let ways = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
        ways.into_iter().min_by_key(|&way| (crowding(way) * 10.0).round() as u32).expect("a way")
    }

    /// Rings a number that lies. Returns the room for the number, and the most room.
    fn liar(&mut self, centre: Vec2, room: f32) -> (f32, f32) {
        let (radius, colours) = (room * 0.66, [Accent::Error.colour(), palette::PAPER]);
        self.rings(colours, radius, room * 0.08, &[centre]);
        (room * 0.85, radius * 0.92)
    }

    /// Outlines a fleece or a head with ears, so that an S is never taken for a 5. Returns the room
    /// that is left for the letter, and the most room.
    fn animal(&mut self, animal: Clue, letter: &str, centre: Vec2, room: f32) -> (f32, f32) {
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
        let (share, most) = (if animal == Clue::Sheep { 0.9 } else { 0.75 }, 0.7);
        let radius = (room.min(30.0) * 0.72).max(self.least.size / fitting_size(letter, most));
        let outline = outline.into_iter().map(|point| centre + point * radius).collect();
        self.scene.stroke(palette::INK, radius * 0.075, [outline]);
        (radius * share, room * 0.9 * most)
    }

    /// Writes text within a circle, clear of the lines round it.
    fn fit(&mut self, colour: Colour, (centre, radius, most): (Vec2, f32, f32), text: &str) {
        // Clues grow more slowly than their faces, so that those of one board look alike.
        let pleasant = (radius * 1.2).min(16.0 + radius * 0.35);
        let size = fitting_size(text, radius * 0.8).min(pleasant);
        self.scene.text(colour, size.max(self.least.size), centre, text);
        self.allow(text, most);
    }

    /// Notes that a text may grow until it fills a circle.
    fn allow(&mut self, text: &str, radius: f32) {
        self.most_type = self.most_type.min(fitting_size(text, radius));
    }
}

/// The size at which text just fits in a circle.
fn fitting_size(text: &str, radius: f32) -> f32 {
    2.0 * radius / vec2(font::width(text), font::CAP_HEIGHT).length()
}
