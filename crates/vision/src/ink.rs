//! A second opinion on each edge, from how much ink lies on it.
//!
//! The marks of one board are made by one hand or one program. So the edges that the reader is sure
//! of show how much ink an open edge, a line and a cross have here. The ink then
//! settles a hesitant reading, or puts one in doubt.

use takegaki_slitherlink::Mark;

use crate::EdgeOdds;
use crate::paper::quantile;
use crate::profile::{ACROSS, CUTS, Cut, Profile, ink_on, paper_on};

/// The reader's probability above which an edge is an example of its kind.
const EXAMPLE: f32 = 0.97;
/// The same for a line. Of pencil on a dark grid, the reader is seldom sure.
const LINE_EXAMPLE: f32 = 0.8;
/// Fewer lines than this are no measure of each other, and must differ from the open edges.
const FEWEST_LINES: usize = 4;
/// The ink changes the odds of a mark by up to e to this power, either way.
const WEIGHT: f32 = 5.6;
/// It has that weight from this share of a mark's ink above or below the point of no opinion.
const RAMP: f32 = 0.25;
/// Ink says nothing unless a mark has this many times an open edge's.
const SEPARATION: f32 = 1.4;
/// Less will do on a printed grid, whose open edges are all alike.
const EVEN_SEPARATION: f32 = 1.1;
/// An edge may have a pale line if it has this many times an open edge's ink, and this share of a
/// line's on top of that edge's.
const MORE_THAN_OPEN: f32 = 1.25;
const PALEST_LINE: f32 = 0.08;
/// The factor for a mark's odds where an edge looks open and the board has no such mark.
const UNMARKED_BOARD: f32 = 0.1;
/// Two lines have one tone if their brightness differs by less than this, of 255.
const SAME_TONE: f32 = 8.0;
/// That makes a line this many times likelier.
const TONE_EVIDENCE: f32 = 100.0;
/// The lack of it counts for less, since a program may show a wrong line in another colour.
const NO_TONE_EVIDENCE: f32 = 10.0;
/// The ends of a cut differ by more than this share beside a shaded cell.
const STEP: f32 = 0.12;

/// The ink on cuts across an edge.
#[derive(Clone, Copy)]
struct Ink {
    /// At both ends, which is high only for a line.
    along: f32,
    /// How much more is on the most inked cut, which is high only for a cross.
    most: f32,
    /// Not so beside a shaded cell, whose edge would pass for a line.
    is_telling: bool,
}

pub(crate) fn weigh_ink(profiles: &[Profile], edges: &mut [EdgeOdds]) {
    settle_by_tone(profiles, edges);
    let inks = Vec::from_iter(profiles.iter().map(measure));
    let among = |mark: Option<Mark>, least: f32, share: f32, amount: fn(&Ink) -> f32| {
        let is_example = |edge: &EdgeOdds| edge.best().0 == mark && edge.best().1 > least;
        let examples =
            inks.iter().zip(&*edges).filter(|(ink, edge)| ink.is_telling && is_example(edge));
        let mut amounts = Vec::from_iter(examples.map(|(ink, _)| amount(ink)));
        (!amounts.is_empty()).then(|| quantile(&mut amounts, share))
    };
    // The usual ink of an open edge, and the least that a mark must have to be told from that.
    let open = |amount| {
        let [low, high] = [among(None, EXAMPLE, 0.2, amount)?, among(None, EXAMPLE, 0.8, amount)?];
        Some((high, (SEPARATION * high).min(EVEN_SEPARATION * high + 2.0 * (high - low))))
    };
    let (Some(open_along), Some(open_most)) = (open(|it| it.along), open(|it| it.most)) else {
        return;
    };
    let line = among(Some(Mark::Line), LINE_EXAMPLE, 0.5, |ink| ink.along);
    let cross = among(Some(Mark::Cross), EXAMPLE, 0.5, |ink| ink.most);
    let lines = edges.iter().filter(|edge| edge.line > LINE_EXAMPLE).count();
    // How many times likelier the ink makes a mark, from none of a mark's usual ink to nearly all.
    let evidence = |ink: f32, (open, least): (f32, f32), mark: Option<f32>| match mark {
        Some(mark) if mark > least => {
            (WEIGHT * (((ink - open) / (mark - open) - 0.4) / RAMP).clamp(-1.0, 1.0)).exp()
        }
        None if ink < 1.2 * open + 0.02 => UNMARKED_BOARD,
        _ => 1.0,
    };
    for (ink, edge) in inks.iter().zip(edges) {
        let for_line = if ink.is_telling { evidence(ink.along, open_along, line) } else { 1.0 };
        // Too little ink for the usual line, but too much for an open edge, may be a paler line.
        let is_between = line.is_some_and(|line| {
            ink.along > (MORE_THAN_OPEN * open_along.0).max(open_along.0 + PALEST_LINE * line)
        });
        let for_line = if is_between && edge.open > 0.5 { for_line.max(0.5) } else { for_line };
        // Digits reach into the cuts where crosses lie, so there the ink counts for less.
        let for_cross = evidence(ink.most, open_most, cross).clamp(0.1, 20.0);
        let for_cross = if edge.cross > 0.5 { for_cross.max(1.0) } else { for_cross };
        let odds = [edge.open, edge.line * for_line, edge.cross * for_cross];
        let [open, line, cross] = odds.map(|it| it / odds.iter().sum::<f32>());
        let ((mark, odds), weighed) = (edge.best(), EdgeOdds { open, line, cross });
        // Where the reader is sure and the ink disagrees, neither is trusted.
        let looks_open = ink.is_telling && (ink.along / open_along.0 - 0.95).abs() < 0.15;
        let is_unlike_lines = lines < FEWEST_LINES || (odds > EXAMPLE && for_line < 1.0);
        let is_baseless = mark == Some(Mark::Line) && looks_open && is_unlike_lines;
        let is_contested = is_baseless || (odds > EXAMPLE && weighed.best().0 != mark);
        *edge = if is_contested { EdgeOdds::DOUBTFUL } else { weighed };
    }
}

/// On a screen, all lines have one tone. That settles a hesitant edge even beside shading or a
/// window's edge, unless the grid has that tone too, or a frame that goes all round.
fn settle_by_tone(profiles: &[Profile], edges: &mut [EdgeOdds]) {
    let sure = |odds: fn(&EdgeOdds) -> f32| {
        let sure = profiles.iter().zip(&*edges).filter(|(_, edge)| odds(edge) > EXAMPLE);
        Vec::from_iter(sure.map(|(profile, _)| profile))
    };
    let (lines, open) = (sure(|edge| edge.line), sure(|edge| edge.open));
    let middles = lines.iter().flat_map(|profile| profile.cuts.map(|cut| cut[ACROSS / 2]));
    let tone = quantile(&mut Vec::from_iter(middles), 0.5);
    // The share of an edge's length. A blurred step passes through any tone, but only at one place.
    let toned = |profile: &Profile| {
        let is_toned = |pair: &[f32]| pair.iter().all(|it| (it - tone).abs() < SAME_TONE);
        let cuts = profile.cuts.iter();
        let toned = cuts.filter(|cut| cut[ACROSS / 2 - 3..][..7].windows(2).any(is_toned));
        toned.count() as f32 / CUTS as f32
    };
    let is_line = |profile: &Profile| toned(profile) > 0.8;
    let alike = lines.iter().filter(|profile| is_line(profile)).count();
    if alike < FEWEST_LINES.max(lines.len() * 9 / 10)
        || open.iter().any(|profile| toned(profile) > 0.5)
        || profiles.iter().filter(|profile| profile.border.is_some()).all(is_line)
    {
        return;
    }
    for (profile, edge) in profiles.iter().zip(edges) {
        if edge.line > 0.5 && is_line(profile) {
            let [open, cross] = [edge.open, edge.cross].map(|odds| odds / TONE_EVIDENCE);
            *edge = EdgeOdds { open, line: 1.0 - open - cross, cross };
        } else if edge.line < 0.1 && toned(profile) < 0.3 {
            let line = edge.line / NO_TONE_EVIDENCE;
            *edge = EdgeOdds { open: 1.0 - line - edge.cross, line, cross: edge.cross };
        }
    }
}

fn measure(profile: &Profile) -> Ink {
    let cuts = [1, 3, 5, 7, 9, 11, 13].map(|index| &profile.cuts[index]);
    let is_step = |cut: &&&Cut| (cut[0] - cut[ACROSS - 1]).abs() > STEP * paper_on(cut).1;
    let is_telling = cuts.iter().filter(is_step).count() < cuts.len() - 1;
    let mut inks = cuts.map(ink_on);
    let most = inks[1..6].iter().copied().fold(0.0, f32::max);
    inks.sort_by(f32::total_cmp);
    Ink { along: profile.ink_along(), most: most - inks[1], is_telling }
}
