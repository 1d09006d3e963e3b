//! Any board, plotted with Braille characters or, in ASCII, with slashes and dashes.

use std::collections::BTreeMap;

use takegaki_slitherlink::{EdgeId, Mark};
use takegaki_words::ANSWERS;

use super::{Canvas, TextStyle, Tone, USUAL_WIDTH};
use crate::Figure;
use crate::figure::Layout;
use crate::scene::{Vec2, vec2};

/// A character holds 2 by 4 Braille dots, which are about as far apart across as down.
const DOT_BITS: [[u8; 4]; 2] = [[0x01, 0x02, 0x04, 0x40], [0x08, 0x10, 0x20, 0x80]];
/// The radius, in Braille dots, of the room for a clue: the best, and the least that is legible.
const BEST_ROOM: f32 = 5.5;
const LEAST_ROOM: f32 = 3.4;
/// Labels take a second row, and some of the room round the dots.
const LABELLED_ROOM: f32 = 9.0;
/// Edges shorter than this many Braille dots blur, so a board is enlarged up to twofold for them.
const BEST_EDGE: f32 = 7.9;
/// No board is plotted with more columns than this, or with more characters for each face.
const MAX_WIDTH: usize = 500;
const MAX_AREA_PER_FACE: f32 = 4000.0;

pub(super) fn draw(figure: &Figure, style: TextStyle) -> Canvas {
    let board = figure.puzzle.board();
    let layout = Layout::new(board, 0.0);
    let columns = style.width.unwrap_or(MAX_WIDTH).saturating_sub(1);
    let has_labels = !(figure.labels.is_empty() && figure.dot_labels.is_empty());
    let for_clues = if has_labels { LABELLED_ROOM } else { BEST_ROOM } / layout.least_room;
    let for_edges = BEST_EDGE / layout.least_edge;
    let scale =
        for_edges.min(2.0 * for_clues).max(for_clues).min(2.0 * columns as f32 / layout.size.x);
    let area = (layout.size.x * scale / 2.0 + 1.0) * (layout.size.y * scale / 4.0 + 1.0);
    if layout.least_room * scale >= LEAST_ROOM
        && area <= MAX_AREA_PER_FACE * board.face_count() as f32
    {
        Plot { layout, scale, style, cells: BTreeMap::new() }.draw(figure)
    } else {
        list(figure, style)
    }
}

struct Plot<'a> {
    layout: Layout<'a>,
    /// Braille dots to the layout's unit.
    scale: f32,
    style: TextStyle,
    /// The Braille dots that are set in each character.
    cells: BTreeMap<(usize, usize), (u8, Tone)>,
}

impl Plot<'_> {
    fn draw(mut self, figure: &Figure) -> Canvas {
        let mut canvas = Canvas::default();
        let board = figure.puzzle.board();
        let mut on_line = vec![false; board.dot_count()];
        for edge in board.edges() {
            let accent = figure.edges.get(&edge).copied();
            if figure.position.mark(edge) == Some(Mark::Line) {
                if accent.is_some() || !figure.is_given(edge) {
                    self.line(&mut canvas, edge, accent.map_or(Tone::Line, Tone::Accent));
                }
                board.ends(edge).iter().for_each(|dot| on_line[dot.index()] = true);
            } else if !self.style.ascii {
                self.dotted(edge, accent.map_or(Tone::Faint, Tone::Accent));
            }
        }
        for (&(x, y), &(bits, tone)) in &self.cells {
            canvas.put(x, y, char::from_u32(0x2800 + u32::from(bits)).unwrap_or(' '), tone);
        }
        let is_plainly_given =
            |edge: &EdgeId| figure.is_given(*edge) && !figure.edges.contains_key(edge);
        for edge in figure.position.lines().filter(is_plainly_given) {
            self.run(&mut canvas, edge, self.style.pick('▒', '%'), Tone::Plain);
        }
        let mut put = |place: Vec2, character, tone| {
            let (x, y) = self.cell(place);
            canvas.put(x, y, character, tone);
        };
        for dot in self.layout.used_dots() {
            let place = self.layout.dot(dot);
            match figure.dots.get(&dot) {
                Some(&accent) => put(place, self.style.pick('●', '@'), Tone::Accent(accent)),
                None if !self.style.ascii => {}
                None if on_line[dot.index()] => put(place, '+', Tone::Line),
                None => put(place, '.', Tone::Faint),
            }
        }
        for edge in figure.position.crosses() {
            match figure.edges.get(&edge) {
                Some(&accent) => put(self.layout.middle(edge), 'X', Tone::Accent(accent)),
                None if figure.is_given(edge) => {
                    put(self.layout.middle(edge), self.style.pick('⊗', 'X'), Tone::Plain);
                }
                None => put(self.layout.middle(edge), self.style.pick('×', 'x'), Tone::Faint),
            }
        }
        for (&dot, (label, accent)) in &figure.dot_labels {
            canvas.write_centred(self.cell(self.layout.dot(dot)), label, Tone::Accent(*accent));
        }
        for face in board.faces() {
            let Some((centre, _)) = self.layout.room(face) else { continue };
            let (x, y) = self.cell(centre);
            if let Some(((label, accent), _)) = figure.labels.get(&face).zip(figure.clue_text(face))
            {
                canvas.write_centred(
                    (x, y.checked_sub(1).unwrap_or(1)),
                    label,
                    Tone::Accent(*accent),
                );
            }
            figure.write_face(&mut canvas, face, (x, y), true);
        }
        canvas
    }

    /// The Braille dot nearest to a place.
    fn braille_dot(&self, place: Vec2) -> (usize, usize) {
        let place = place * self.scale + vec2(1.0, 2.0);
        (place.x as usize, place.y as usize)
    }

    /// The character that a place falls in.
    fn cell(&self, place: Vec2) -> (usize, usize) {
        let (x, y) = self.braille_dot(place);
        (x / 2, y / 4)
    }

    fn set(&mut self, (x, y): (usize, usize), tone: Tone) {
        let cell = self.cells.entry((x / 2, y / 4)).or_insert((0, tone));
        if tone > cell.1 {
            // The faint board must not blur a line, but two lines keep their shape where they meet.
            *cell = (if cell.1 == Tone::Faint { 0 } else { cell.0 }, tone);
        }
        if tone != Tone::Faint || cell.1 == Tone::Faint {
            cell.0 |= DOT_BITS[x % 2][y % 4];
        }
    }

    /// Places along an edge, at most `gap` Braille dots apart.
    fn along(&self, edge: EdgeId, gap: f32) -> impl Iterator<Item = Vec2> + use<> {
        let [from, to] = self.layout.ends(edge);
        steps(from, to, gap / self.scale)
    }

    fn dotted(&mut self, edge: EdgeId, tone: Tone) {
        let gap = if self.style.colour { 1.0 } else { 3.0 };
        for place in self.along(edge, gap) {
            self.set(self.braille_dot(place), tone);
        }
    }

    /// Repeats a character along an edge.
    fn run(&self, canvas: &mut Canvas, edge: EdgeId, character: char, tone: Tone) {
        // Going between the middles of the end characters keeps the steps even.
        let ends = self.layout.ends(edge).map(|end| self.cell(end));
        let [from, to] = ends.map(|(x, y)| vec2(x as f32, y as f32));
        for place in steps(from, to, 1.0) {
            canvas.put(place.x.round() as usize, place.y.round() as usize, character, tone);
        }
    }

    fn line(&mut self, canvas: &mut Canvas, edge: EdgeId, tone: Tone) {
        let is_highlighted = tone != Tone::Line;
        // Braille has one weight of line to spare, and colour cannot be counted on.
        if self.style.ascii || is_highlighted && !self.style.colour {
            let [from, to] = self.layout.ends(edge);
            let character =
                if is_highlighted { self.style.pick('█', '#') } else { slash(to - from) };
            return self.run(canvas, edge, character, tone);
        }
        for place in self.along(edge, 1.0) {
            for nudge in [vec2(-0.5, -0.5), vec2(0.5, -0.5), vec2(-0.5, 0.5), vec2(0.5, 0.5)] {
                self.set(self.braille_dot(place + nudge * (1.0 / self.scale)), tone);
            }
        }
    }
}

/// Evenly spaced places from one to another, at most `gap` apart across and down.
fn steps(from: Vec2, to: Vec2, gap: f32) -> impl Iterator<Item = Vec2> {
    let span = to - from;
    let count = (span.x.abs().max(span.y.abs()) / gap).ceil().max(1.0);
    (0..=count as usize).map(move |step| from + span * (step as f32 / count))
}

/// The ASCII character that leans most like a direction.
fn slash(direction: Vec2) -> char {
    match (direction.y / direction.x).abs() {
        ..0.45 => '-',
        4.0.. => '|',
        _ if direction.x * direction.y > 0.0 => '\\',
        _ => '/',
    }
}

/// The marks as pairs of dots, for a board that is too large to plot.
fn list(figure: &Figure, style: TextStyle) -> Canvas {
    let mut canvas = Canvas::default();
    let width = style.width.unwrap_or(USUAL_WIDTH);
    let has_marks = !figure.position.is_empty();
    canvas.write(0, 0, ANSWERS.plain("too-large-to-draw"), Tone::Plain);
    if has_marks {
        canvas.write(0, 1, ANSWERS.plain("marks-by-dots"), Tone::Plain);
    }
    let (mut x, mut y) = (0, 2);
    for (edge, mark) in figure.position.marks() {
        let [from, to] = figure.puzzle.board().ends(edge).map(|dot| dot.index());
        let accent = figure.edges.get(&edge).copied();
        let joint = if mark == Mark::Line { '-' } else { 'x' };
        let text = format!("{from}{joint}{to}{}", if accent.is_some() { "*" } else { "" });
        if x + text.len() > width {
            (x, y) = (0, y + 1);
        }
        canvas.write(x, y, &text, accent.map_or(Tone::Plain, Tone::Accent));
        x += text.len() + 1;
    }
    canvas
}
