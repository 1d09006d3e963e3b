//! The brightness along and across each edge, sampled once for all that weigh its ink.

use crate::paper::{Sheet, quantile};

/// The cuts across an edge, which keep clear of its dots, and how far apart they are in cells.
pub(crate) const CUTS: usize = 15;
const CUT_SPACING: f32 = 0.04;
/// The samples on a cut, and how far apart they are.
pub(crate) const ACROSS: usize = 19;
const SPACING: f32 = 0.025;
/// Ink is not counted in this many samples at each end, into which digits may reach.
const IGNORED: usize = 2;
/// The samples at the outer end of a cut in which a frame may lie.
const FRAME_SAMPLES: usize = 4;
/// A frame differs from the paper by this share, beside at least [`FRAMED`] of a side's edges.
const FRAME_CONTRAST: f32 = 0.15;
const FRAMED: f32 = 0.5;

/// The cuts at each end of an edge that crosses and digits leave alone.
const END_CUTS: usize = 5;
/// Darker paper counts as this bright, of 255, so that its noise does not pass for ink.
const DARKEST_PAPER: f32 = 67.0;

pub(crate) type Cut = [f32; ACROSS];

pub(crate) struct Profile {
    /// From the edge's first dot to its second. Each goes from above or from the left.
    pub cuts: [Cut; CUTS],
    /// 0 across, and 1 down.
    pub axis: usize,
    /// The row or column of dots that it lies in.
    pub row: i32,
    /// If it is on the border, whether that is the right or the bottom side.
    pub border: Option<bool>,
    /// Whether a frame runs close by.
    pub is_framed: bool,
}

impl Profile {
    /// The ink that runs along the edge, at the end that has less.
    pub fn ink_along(&self) -> f32 {
        let ends = [&self.cuts[..END_CUTS], &self.cuts[CUTS - END_CUTS..]];
        ends.map(|cuts| ink_on(&mean(cuts))).into_iter().fold(f32::MAX, f32::min)
    }
}

pub(crate) fn mean(cuts: &[Cut]) -> Cut {
    std::array::from_fn(|at| cuts.iter().map(|cut| cut[at]).sum::<f32>() / cuts.len() as f32)
}

/// The paper's brightness on a cut, most of which is paper, and the scale for differences from it.
/// Dividing by that cancels shadows.
pub(crate) fn paper_on(cut: &Cut) -> (f32, f32) {
    let paper = quantile(&mut cut.to_owned(), 0.5);
    (paper, paper.max(DARKEST_PAPER))
}

/// How many samples' worth of ink lie on a cut, whether it is darker or lighter than the paper.
pub(crate) fn ink_on(cut: &Cut) -> f32 {
    let (paper, scale) = paper_on(cut);
    cut[IGNORED..ACROSS - IGNORED].iter().map(|value| (value - paper).abs()).sum::<f32>() / scale
}

/// The profile of each edge, in the board's order, without a frame that runs close by.
pub(crate) fn profiles(sheet: &Sheet) -> Vec<Profile> {
    let from_middle = |index: usize, count: usize| index as f32 - (count / 2) as f32;
    let extent = sheet.extent();
    let mut profiles = Vec::from_iter(extent.edges().map(|(at, axis)| {
        let cuts = std::array::from_fn(|cut| {
            std::array::from_fn(|sample| {
                let along = 0.5 + from_middle(cut, CUTS) * CUT_SPACING;
                let way = [along, from_middle(sample, ACROSS) * SPACING];
                sheet.brightness(at, [way[axis], way[1 - axis]])
            })
        });
        let row = at[1 - axis];
        let border = (row % extent.size[1 - axis] == 0).then_some(row > 0);
        Profile { cuts, axis, row, border, is_framed: false }
    }));
    for (axis, is_far) in [(0, false), (0, true), (1, false), (1, true)] {
        let on_side = |profile: &Profile| (profile.axis, profile.border) == (axis, Some(is_far));
        let side = profiles.iter().filter(|it| on_side(it));
        let contrasts = side.map(|profile| outer_contrast(profile, is_far));
        let usual = quantile(&mut Vec::from_iter(contrasts), 1.0 - FRAMED);
        for profile in profiles.iter_mut().filter(|it| on_side(it)) {
            profile.is_framed = outer_contrast(profile, is_far) > FRAME_CONTRAST;
            if usual > FRAME_CONTRAST {
                profile.cuts.iter_mut().for_each(|cut| erase_frame(cut, is_far));
            }
        }
    }
    profiles
}

/// Paints paper over the outer end of a cut. What reaches further in shows as shading would.
fn erase_frame(cut: &mut Cut, is_far: bool) {
    let index = |from_outside| if is_far { ACROSS - 1 - from_outside } else { from_outside };
    let (paper, next) = (cut[index(ACROSS - 2)], cut[index(FRAME_SAMPLES)]);
    (0..FRAME_SAMPLES).for_each(|at| cut[index(at)] = if at < IGNORED { next } else { paper });
}

/// How much the outer end of a border edge's cuts differs from their inner end.
fn outer_contrast(profile: &Profile, is_far: bool) -> f32 {
    let mut contrasts = profile.cuts.map(|mut cut| {
        if is_far {
            cut.reverse();
        }
        let (outer, inner) = (&cut[..FRAME_SAMPLES], cut[ACROSS - 2]);
        outer.iter().map(|it| (it - inner).abs() / it.max(inner).max(1.0)).fold(0.0, f32::max)
    });
    quantile(&mut contrasts, 0.5)
}
