//! Shares out a page among the panels of some boards.

use super::flow::Pieces;
use super::measures::{Measures, Rect};
use super::panel::{Panel, Place, Series, View};
use crate::scene::{Vec2, vec2};

/// How many boards a page may hold.
#[derive(Clone, Copy)]
pub struct Counts<'a> {
    /// From the most down to 1.
    pub choices: &'a [usize],
    /// The least width of a cell. There is none where the user chose the count, and only what a
    /// press can print limits it.
    pub least_cell: Option<f32>,
}

#[derive(Clone, Copy)]
pub struct Arrangement {
    pub columns: usize,
    pub rows: usize,
    /// The size of a slot, and the height under each board.
    pub slot: Vec2,
    pub foot: f32,
}

pub struct Boards<'a> {
    pub view: View,
    /// What stands above the boards, and the room for them below it.
    pub preface: Pieces<'a>,
    pub room: Rect,
    pub arrangement: Arrangement,
    pub panels: Vec<Panel<'a>>,
}

/// The fullest page that suits the first panels. `before` is how many the page before holds.
pub fn arrange(
    measures: &Measures,
    series: &Series,
    panels: &[Panel],
    (counts, before): (Counts, usize),
    room: Rect,
) -> Arrangement {
    // A last page is no more crowded than it must be, or than the one before it was.
    let roomy = counts.choices.iter().rposition(|&count| count >= panels.len().max(before));
    let choices = &counts.choices[roomy.filter(|_| counts.least_cell.is_some()).unwrap_or(0)..];
    let suits = |&count: &usize| {
        let panels = &panels[..count.min(panels.len())];
        let way = |columns: usize| {
            let rows = count / columns;
            let slot = room.slots(columns, rows, measures.gap()).next().expect("a slot").size;
            let foot = panels.iter().map(|panel| panel.foot_height(slot)).fold(0.0, f32::max);
            let cell = panels.iter().map(|it| it.cell(slot, foot)).fold(f32::INFINITY, f32::min);
            let is_pleasant = counts.least_cell.is_none_or(|least| {
                cell >= least && slot.x >= series.ample_width() && foot <= slot.y / 2.0
            });
            let fits = is_pleasant && panels.iter().all(|panel| panel.fits(slot, foot));
            (fits || count == 1).then_some((cell, Arrangement { columns, rows, slot, foot }))
        };
        let ways = (1..=count).filter(|&columns| count.is_multiple_of(columns)).filter_map(way);
        // Of ways that are equally good, this takes the squarest, with the fewest columns.
        ways.rev().max_by_key(|(cell, it)| ((cell * 8.0) as u32, it.columns.min(it.rows)))
    };
    choices.iter().find_map(suits).expect("a page of one always suits").1
}

impl Boards<'_> {
    /// Where each panel goes, measured from the corner of the page's body.
    pub fn places(&self, measures: &Measures) -> impl Iterator<Item = Place> + use<> {
        let Arrangement { columns, rows, slot, foot } = self.arrangement;
        let borders = self.panels.iter().map(|panel| panel.border(slot, foot));
        let border = borders.fold(vec2(0.0, 0.0), |a, b| vec2(a.x.max(b.x), a.y.max(b.y)));
        let spare = (slot.y - self.panels[0].series.head_height() - border.y - foot).max(0.0);
        self.room.slots(columns, rows, measures.gap()).enumerate().map(move |(place, mut slot)| {
            // Spare height goes between and below the rows, with a little of it above them.
            slot.corner.y += spare * (0.35 - 0.3 * (place / columns) as f32);
            Place { slot, border, foot }
        })
    }
}
