//! Several figures on one page.

use takegaki_slitherlink::{Loop, Puzzle};

use crate::scene::{Scene, font, vec2};
use crate::terminal::{self, TextStyle};
use crate::{Accent, Figure, legend, palette};

const CAPTION_SIZE: f32 = 17.0;
/// The room for a caption under its figure, and the margin round the page.
const CAPTION_HEIGHT: f32 = 30.0;
const MARGIN: f32 = 8.0;
/// Figures that would make a row wider than this go under each other, for a PNG to hold them.
const MAX_ROW: f32 = 120_000.0;

/// Figures with captions, in rows.
#[derive(Clone, Debug)]
pub struct Sheet<'a> {
    panels: Vec<(String, Figure<'a>)>,
    columns: usize,
}

impl<'a> Sheet<'a> {
    /// An empty sheet with up to this many figures in a row.
    pub fn new(columns: usize) -> Self {
        Self { panels: Vec::new(), columns: columns.max(1) }
    }

    /// Adds a figure.
    pub fn push(&mut self, caption: &str, figure: Figure<'a>) {
        self.panels.push((caption.to_owned(), figure));
    }

    /// Two solutions side by side, each with the lines that the other lacks highlighted.
    /// `shade` shades their insides.
    pub fn comparison(puzzle: &'a Puzzle, first: &Loop, second: &Loop, shade: bool) -> Self {
        let mut sheet = Self::new(2);
        for (caption, own, other) in
            [("one-solution", first, second), ("another-solution", second, first)]
        {
            let only_here = own.edges().iter().copied().filter(|&edge| !other.contains(edge));
            let figure = Figure::new(puzzle).solution(own);
            let figure = if shade { figure.shade_inside(own) } else { figure };
            sheet.push(
                takegaki_words::ANSWERS.plain(caption),
                figure.highlight_edges(Accent::Focus, only_here),
            );
        }
        sheet
    }

    /// The sheet as a picture. Figures are scaled to fill panels of one size.
    pub fn scene(&self) -> Scene {
        let shared = self.shared_puzzle();
        let draw = if shared.is_some() { Figure::board_scene } else { Figure::scene };
        let scenes: Vec<_> = self.panels.iter().map(|(_, figure)| draw(figure)).collect();
        let median = |length: fn(&Scene) -> f32| {
            let mut lengths: Vec<_> = scenes.iter().map(length).collect();
            lengths.sort_by(f32::total_cmp);
            lengths.get(lengths.len() / 2).copied().unwrap_or(0.0)
        };
        let captions =
            self.panels.iter().map(|(caption, _)| (font::width(caption) + 1.0) * CAPTION_SIZE);
        let figure_size = vec2(median(Scene::width), median(Scene::height));
        let room = vec2(captions.fold(figure_size.x, f32::max).ceil(), figure_size.y);
        let caption_zoom = (room.x / 400.0).min(room.y / 100.0).max(1.0);
        let pitch = room + vec2(0.0, (CAPTION_HEIGHT * caption_zoom).round());
        let most = ((MAX_ROW / pitch.x) as usize).clamp(1, self.columns);
        let (columns, rows) = (most.min(scenes.len()), scenes.len().div_ceil(most));
        let side = |pitch: f32, count: usize| pitch * count as f32 + 2.0 * MARGIN;
        let mut page = Scene::new(side(pitch.x, columns), side(pitch.y, rows));
        page.figure_size = figure_size;
        for (place, (scene, (caption, _))) in scenes.into_iter().zip(&self.panels).enumerate() {
            let (column, row) = ((place % columns) as f32, (place / columns) as f32);
            let corner = vec2(MARGIN + pitch.x * column, MARGIN + pitch.y * row);
            let size = vec2(scene.width(), scene.height());
            let scale = (room.x / size.x).min(room.y / size.y);
            page.place(scene, corner + (room - size * scale) * 0.5, scale);
            let under = corner + vec2(room.x / 2.0, room.y + CAPTION_HEIGHT * caption_zoom / 5.0);
            page.text(palette::INK, CAPTION_SIZE * caption_zoom, under, caption);
        }
        let shows_liars = self.panels.iter().any(|(_, figure)| !figure.liars.is_empty());
        let mut page =
            legend::under_scene(page, shared.map(Puzzle::rules).unwrap_or_default(), shows_liars);
        page.marks = self.panels.first().map(|it| it.1.position.clone()).unwrap_or_default();
        page
    }

    /// The puzzle of all the figures, if they have the same. Its rules are then written once.
    fn shared_puzzle(&self) -> Option<&'a Puzzle> {
        let first = self.panels.first()?.1.puzzle;
        self.panels.iter().all(|(_, figure)| std::ptr::eq(figure.puzzle, first)).then_some(first)
    }

    /// The sheet for a terminal. Figures stand side by side where there is room.
    pub fn text(&self, style: TextStyle) -> String {
        let shared = self.shared_puzzle();
        let rules = shared.map(|puzzle| legend::text(puzzle, style)).unwrap_or_default();
        terminal::panels(&self.panels, self.columns, shared.is_none(), style) + &rules
    }
}
