//! Marks that are too faint for the reader, and for any one cut across an edge.
//!
//! Averaging along an edge evens out a photo's noise, and leaves a line as a narrow dark ridge. A tiny
//! cross is a spot that differs from the rest of its edge.

use crate::EdgeOdds;
use crate::paper::quantile;
use crate::profile::{ACROSS, CUTS, Cut, Profile, mean};

/// A ridge is compared with the paper this many samples to either side.
const FLANK: usize = 4;
/// A lower ridge than this, as a share of the paper's brightness, cannot be seen.
const VISIBLE: f32 = 0.02;
/// A line stands out from the quiet edges by this many times the noise.
const ABOVE_NOISE: f32 = 7.0;
/// A printed grid varies by up to this factor.
const UNEVEN_GRID: f32 = 2.5;
/// A mark with less than this share of the ink of the board's sure ones was rubbed out.
const RUBBED_OUT: f32 = 0.4;
/// The two sides of an edge differ by more than this share beside a shaded cell.
const SHADED: f32 = 0.08;
/// A grid with more [ink](Profile::ink_along) than this is dark, and pencil adds this share to it.
const DARK_GRID: f32 = 0.2;
const WIDENED: f32 = 0.25;
/// A spot that differs from its edge by less than this on average, of 255, cannot be seen.
const VISIBLE_SPOT: f32 = 2.5;
/// A cross differs by this many times as much as the quiet edges, and as its own edge's ends.
const SPOT_FACTOR: f32 = 3.0;
/// Even where they are all alike, a cross may be this many times as bold as the board's others.
const TOO_BOLD: f32 = 1.5;

struct Ridge {
    /// How much darker than the paper it is in its fainter half.
    dark: f32,
    /// The same for a light ridge, which on light paper shows the noise.
    light: f32,
    is_beside_shading: bool,
    /// Its axis, and whether it is on the border. Grids and frames differ between these.
    kind: (usize, bool),
}

/// Doubts the open edges that have clearly more ink than the board's quiet ones. The paper
/// must be light.
pub(crate) fn doubt_faint_lines(profiles: &[Profile], edges: &mut [EdgeOdds]) {
    let ridges = Vec::from_iter(profiles.iter().map(ridge));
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
    doubt_widened_lines(profiles, edges);
    for (ridge, edge) in ridges.iter().zip(edges).filter(|(_, edge)| edge.open > 0.5) {
        if limits.iter().any(|&(kind, limit)| kind == ridge.kind && ridge.dark > limit) {
            *edge = EdgeOdds::DOUBTFUL;
        }
    }
}

/// Pencil on a dark printed line makes it no darker, but wider than the rest of that line, and than
/// the others that run the same way.
fn doubt_widened_lines(profiles: &[Profile], edges: &mut [EdgeOdds]) {
    let inks = Vec::from_iter(profiles.iter().map(Profile::ink_along));
    let among = |share: f32, is_wanted: &dyn Fn(usize) -> bool| {
        let wanted = (0..inks.len()).filter(|&edge| is_wanted(edge));
        quantile(&mut Vec::from_iter(wanted.map(|edge| inks[edge])), share)
    };
    let line = among(0.5, &|edge| edges[edge].line > 0.97);
    let mut widened = Vec::new();
    for axis in [0, 1] {
        let is_open = |edge: usize| edges[edge].open > 0.5 && profiles[edge].axis == axis;
        let [least, usual] = [0.1, 0.4].map(|share| among(share, &is_open));
        let excess = (WIDENED * usual + 4.0 * (usual - least)).max(RUBBED_OUT * (line - usual));
        let in_row = |row| among(0.0, &|edge| is_open(edge) && profiles[edge].row == row);
        let suspects = (0..inks.len()).filter(|&edge| is_open(edge));
        widened.extend(suspects.filter(|&edge| {
            let is_wider = |than: f32| inks[edge] > than + excess;
            usual > DARK_GRID && is_wider(usual) && is_wider(in_row(profiles[edge].row))
        }));
    }
    widened.into_iter().for_each(|edge| edges[edge] = EdgeOdds::DOUBTFUL);
}

/// Doubts the open edges that have a spot in the middle, which the board's quiet ones have not,
/// and the crosses that have none, or a far bolder one than the rest. Words can pass for those.
pub(crate) fn weigh_spots(profiles: &[Profile], edges: &mut [EdgeOdds]) {
    let spots = Vec::from_iter(profiles.iter().map(spot));
    let among = |share: f32, is_wanted: fn(&EdgeOdds) -> bool| {
        let wanted = spots.iter().zip(&*edges).filter(|(_, edge)| is_wanted(edge));
        quantile(&mut Vec::from_iter(wanted.map(|(spot, _)| spot.middle)), share)
    };
    let quiet = among(0.4, |edge| edge.open > 0.5);
    let limit = SPOT_FACTOR * quiet + VISIBLE_SPOT;
    let limit = limit.max(RUBBED_OUT * among(0.5, |edge| edge.cross > 0.97));
    let is_too_bold = {
        let crosses = spots.iter().zip(&*edges).filter(|(_, edge)| edge.cross > 0.97);
        let mut boldness = Vec::from_iter(crosses.map(|(spot, _)| spot.most));
        let [low, high] = [0.25, 0.75].map(|share| quantile(&mut boldness, share));
        // A program's crosses are all alike, and a hand's vary.
        let most = TOO_BOLD * high + 3.0 * (high - low) + VISIBLE_SPOT;
        move |spot: &Spot| !boldness.is_empty() && spot.most > most
    };
    let stands_out = |spot: &Spot| spot.middle > limit.max(SPOT_FACTOR * spot.ends);
    // On a board with no other cross, one spot is a speck of dust or a part of a letter.
    let marked = spots.iter().zip(&*edges).filter(|(spot, it)| it.line < 0.5 && stands_out(spot));
    let has_crosses = marked.count() > 1 || edges.iter().any(|edge| edge.cross > 0.5);
    for (spot, edge) in spots.iter().zip(edges) {
        if edge.cross > edge.line && spot.most < VISIBLE_SPOT / 2.0 {
            *edge = EdgeOdds { open: edge.open + edge.cross, line: edge.line, cross: 0.0 };
        } else if (edge.cross > 0.5 && (spot.most < 2.0 * quiet || is_too_bold(spot)))
            || (edge.open > 0.5 && has_crosses && stands_out(spot))
        {
            *edge = EdgeOdds { open: 0.5, line: 0.0, cross: 0.5 };
        }
    }
}

/// How much the parts of an edge differ from its usual cut, of 255.
struct Spot {
    /// On the side of the edge where that is less, since a digit reaches in from one side only.
    middle: f32,
    ends: f32,
    /// Where it is most, near the middle.
    most: f32,
}

fn spot(profile: &Profile) -> Spot {
    let usual: Cut = std::array::from_fn(|at| quantile(&mut profile.cuts.map(|cut| cut[at]), 0.5));
    let difference = |cuts: &[Cut], samples: [usize; 3]| {
        let differences = cuts.iter().flat_map(|cut| samples.map(|at| (cut[at] - usual[at]).abs()));
        differences.sum::<f32>() / (cuts.len() * samples.len()) as f32
    };
    let sides = [ACROSS / 2 - 2, ACROSS / 2].map(|first| [first, first + 1, first + 2]);
    let in_middle = sides.map(|side| difference(&profile.cuts[CUTS / 2 - 1..][..3], side));
    let ends = [&profile.cuts[..3], &profile.cuts[CUTS - 3..]];
    let at_ends = ends.iter().flat_map(|cuts| sides.map(|side| difference(cuts, side)));
    let near = profile.cuts[CUTS / 2 - 3..][..7].windows(3).flat_map(|cuts| {
        (ACROSS / 2 - 4..ACROSS / 2 + 3).map(move |at| (cuts, [at, at + 1, at + 2]))
    });
    let most = near.map(|(cuts, samples)| difference(cuts, samples)).fold(0.0, f32::max);
    Spot { middle: in_middle[0].min(in_middle[1]), ends: at_ends.sum::<f32>() / 4.0, most }
}

fn ridge(profile: &Profile) -> Ridge {
    let halves = [&profile.cuts[..=CUTS / 2], &profile.cuts[CUTS / 2..]].map(mean);
    let in_both = |amount: &dyn Fn(&Cut) -> f32| amount(&halves[0]).min(amount(&halves[1]));
    let [dark, light] = [1.0, -1.0].map(|sign| {
        in_both(&|cut| {
            // Both sides must differ from the middle, or the edge of a shadow would count.
            let heights = cut[1..ACROSS - 1].windows(2 * FLANK + 1).map(|run| {
                let height = |side: f32| sign * (side - run[FLANK]) / side.max(1.0);
                height(run[0]).min(height(run[2 * FLANK]))
            });
            heights.fold(f32::MIN, f32::max)
        })
    });
    let step = in_both(&|&[_, first, .., last, _]| (first - last).abs() / first.max(last).max(1.0));
    let kind = (profile.axis, profile.border.is_some());
    Ridge { dark, light, is_beside_shading: step > SHADED, kind }
}
