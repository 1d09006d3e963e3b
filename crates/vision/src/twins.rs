//! Settles a hesitant digit by a sure one on the same board that looks just the same.

use crate::CellOdds;
use crate::lattice::places;
use crate::paper::Sheet;

/// The samples along each side of a glyph, and how far apart they are in cells.
const SAMPLES: i32 = 18;
const SPACING: f32 = 0.035;
/// The lattice may be off by this many half samples between two cells.
const SLACK: i32 = 4;
/// Twins differ by less than this share of their variation, in shape and contrast together.
const DIFFERENCE: f32 = 0.05;
/// A twin makes its digit this many times likelier.
const EVIDENCE: f32 = 30.0;
/// The most hesitant cells that are looked at, and the most sure ones for each.
const MOST: usize = 12;

pub(crate) fn confirm_twins(sheet: &Sheet, cells: &mut [CellOdds]) {
    let read = Vec::from_iter(sheet.extent().cells().zip(cells.iter().copied()));
    let hesitant = read.iter().zip(cells).filter_map(|(&(at, odds), cell)| {
        Some((at, odds.digits.iter().position(|it| (0.5..0.99).contains(it))?, cell))
    });
    for (at, digit, cell) in hesitant.take(MOST) {
        let sure = read.iter().filter(|(_, odds)| odds.digits[digit] > 0.99).take(MOST);
        let sure = Vec::from_iter(sure.map(|&(at, _)| glyph(sheet, at, [0; 2])));
        let shifts = places(2 * SLACK + 1, 2 * SLACK + 1).map(|way| way.map(|it| it - SLACK));
        let mut views = shifts.map(|shift| glyph(sheet, at, shift));
        if views.any(|view| sure.iter().any(|other| are_alike(&view, other))) {
            let mut digits = cell.digits.map(|odds| odds / EVIDENCE);
            digits[digit] = 1.0 - (1.0 - cell.digits[digit]) / EVIDENCE;
            *cell = CellOdds { blank: cell.blank / EVIDENCE, digits, other: cell.other / EVIDENCE };
        }
    }
}

/// The brightness over the middle of a cell, less its mean.
fn glyph(sheet: &Sheet, at: [i32; 2], shift: [i32; 2]) -> Vec<f32> {
    let samples = Vec::from_iter(places(SAMPLES, SAMPLES).map(|sample| {
        let halves = [0, 1].map(|axis| 2 * sample[axis] + 1 - SAMPLES + shift[axis]);
        sheet.brightness(at, halves.map(|it| 0.5 + it as f32 * SPACING / 2.0))
    }));
    let mean = samples.iter().sum::<f32>() / samples.len() as f32;
    samples.iter().map(|sample| sample - mean).collect()
}

fn are_alike(first: &[f32], second: &[f32]) -> bool {
    let pairs = || first.iter().zip(second);
    let variation: f32 = pairs().map(|(a, b)| a * a + b * b).sum();
    pairs().map(|(a, b)| (a - b).powi(2)).sum::<f32>() < DIFFERENCE * variation
}
