//! Pencil lines that are too faint for the reader, and for any one cut across an edge.
//!
//! Averaging along an edge evens out a photo's noise, and leaves a line as a narrow dark ridge.

use crate::EdgeOdds;
use crate::paper::{Sheet, quantile};

/// The samples across an edge, and how far apart they are in cells.
const ACROSS: usize = 17;
const SPACING: f32 = 0.025;
/// A ridge is compared with the paper this many samples to either side.
const FLANK: usize = 4;
/// A lower ridge than this, as a share of the paper's brightness, cannot be seen.
const VISIBLE: f32 = 0.02;
/// A line stands out from the quiet edges by this many times the noise.
const ABOVE_NOISE: f32 = 7.0;
/// A printed grid varies by up to this factor.
const UNEVEN_GRID: f32 = 2.5;
/// A ridge with less than this share of the board's sure lines was rubbed out.
const RUBBED_OUT: f32 = 0.4;
/// The two sides of an edge differ by more than this share beside a shaded cell.
const SHADED: f32 = 0.08;

struct Ridge {
    /// How much darker than the paper it is in its fainter half.
    dark: f32,
    /// The same for a light ridge, which on light paper shows the noise.
    light: f32,
    is_beside_shading: bool,
    /// Its axis, and whether it is on the border. Grids and frames differ between these.
    kind: (usize, bool),
}

/// Doubts the open edges that have clearly more ink than the board's quiet ones.
pub(crate) fn doubt_faint_lines(sheet: &Sheet, edges: &mut [EdgeOdds]) {
    if !sheet.is_light() {
        return;
    }
    let ridges = Vec::from_iter(sheet.extent().edges().map(|(at, axis)| measure(sheet, at, axis)));
    // Shading hides a grid unevenly, and is for screens, where nobody writes in pencil.
    if 6 * ridges.iter().filter(|ridge| ridge.is_beside_shading).count() > ridges.len() {
        return;
    }
    let among = |share: f32, amount: &dyn Fn(&Ridge, &EdgeOdds) -> Option<f32>| {
        let amounts = ridges.iter().zip(&*edges).filter_map(|(ridge, edge)| amount(ridge, edge));
        quantile(&mut Vec::from_iter(amounts), share)
    };
    let noise = among(0.8, &|ridge, edge| (edge.open > 0.5).then_some(ridge.light.max(0.0)));
    let line = among(0.5, &|ridge, edge| (edge.line > 0.97).then_some(ridge.dark));
    let limits = [(0, false), (0, true), (1, false), (1, true)].map(|kind| {
        let amount = |ridge: &Ridge, edge: &EdgeOdds| {
            (ridge.kind == kind && edge.open > 0.5).then_some(ridge.dark.max(0.0))
        };
        let limit = UNEVEN_GRID * among(0.25, &amount) + (ABOVE_NOISE * noise).max(VISIBLE);
        (kind, limit.max(RUBBED_OUT * line))
    });
    for (ridge, edge) in ridges.iter().zip(edges).filter(|(_, edge)| edge.open > 0.5) {
        if limits.iter().any(|&(kind, limit)| kind == ridge.kind && ridge.dark > limit) {
            *edge = EdgeOdds::DOUBTFUL;
        }
    }
}

fn measure(sheet: &Sheet, at: [i32; 2], axis: usize) -> Ridge {
    let halves: [[f32; ACROSS]; 2] = [0.22, 0.52].map(|start| {
        std::array::from_fn(|step| {
            let aside = (step as f32 - (ACROSS / 2) as f32) * SPACING;
            let places = (0..8u8).map(|step| [start + f32::from(step) * 0.037, aside]);
            places.map(|way| sheet.brightness(at, [way[axis], way[1 - axis]])).sum()
        })
    });
    let in_both =
        |amount: &dyn Fn(&[f32; ACROSS]) -> f32| amount(&halves[0]).min(amount(&halves[1]));
    let [dark, light] = [1.0, -1.0].map(|sign| {
        in_both(&|profile| {
            // Both sides must differ from the middle, or the edge of a shadow would count.
            let heights = profile.windows(2 * FLANK + 1).map(|run| {
                let height = |side: f32| sign * (side - run[FLANK]) / side.max(1.0);
                height(run[0]).min(height(run[2 * FLANK]))
            });
            heights.fold(f32::MIN, f32::max)
        })
    });
    let step = in_both(&|&[first, .., last]| (first - last).abs() / first.max(last).max(1.0));
    let is_border = at[1 - axis] % sheet.extent().size[1 - axis] == 0;
    Ridge { dark, light, is_beside_shading: step > SHADED, kind: (axis, is_border) }
}
