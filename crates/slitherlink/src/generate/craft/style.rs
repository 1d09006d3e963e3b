//! The choices that give a layout its character. Their odds follow hand-set puzzles.

use super::motif::Motif;
use crate::generate::random::Random;

/// So many orientations take in each turn and mirror of a motif equally often, on common tilings.
const ORIENTATIONS: usize = 48;

/// How far apart the figures keep.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spacing {
    /// They may touch.
    None,
    /// They share no side.
    Sides,
    /// They share no dot.
    Corners,
}

/// The order in which figures are placed.
#[derive(Clone, Copy)]
pub(super) enum Order {
    Random,
    /// This frames the board.
    BorderFirst,
    /// This lines the figures up.
    Reading,
}

/// Each spacing with the density that suits it, in percent, and its share of the layouts.
const SPACINGS: [((Spacing, i32), usize); 3] =
    [((Spacing::None, 54), 8), ((Spacing::Sides, 38), 22), ((Spacing::Corners, 31), 70)];
const ORDERS: [(Order, usize); 3] =
    [(Order::Random, 55), (Order::BorderFirst, 30), (Order::Reading, 15)];
/// The density of a layout with no motif.
const LOOSE_DENSITY: i32 = 42;

pub(super) struct Style {
    pub motifs: Vec<Motif>,
    /// What stands where no motif fits, in order of preference.
    pub fillers: Vec<Motif>,
    pub spacing: Spacing,
    pub order: Order,
    /// The orientations that motifs may take.
    pub orientations: Vec<usize>,
    /// The share of the faces that hold clues, in percent.
    pub density: usize,
}

impl Style {
    /// More `ease` brings more clues.
    pub fn random(faces: usize, is_symmetric: bool, ease: i32, random: &mut Random) -> Self {
        if random.chance(if is_symmetric { 3 } else { 70 }) {
            return Self::loose(ease);
        }
        let is_diagonal = random.chance(14);
        let (spacing, density) =
            if is_diagonal { SPACINGS[1].0 } else { *random.weighted(&SPACINGS) };
        let order =
            if spacing == Spacing::None { Order::Random } else { *random.weighted(&ORDERS) };
        let is_lined_up = matches!(order, Order::Reading);
        let count = if is_lined_up { 1 } else { 1 + random.below(3) + usize::from(faces > 300) };
        let reach = (faces.isqrt() / 2).clamp(2, 7);
        let motif = |_| Motif::random(reach, is_diagonal || random.chance(15), random);
        Self {
            motifs: (0..count).map(motif).collect(),
            fillers: vec![Motif::pair(is_diagonal), Motif::SINGLE],
            spacing,
            order,
            orientations: match is_lined_up || random.chance(20) {
                true => vec![random.below(ORIENTATIONS)],
                false => (0..ORIENTATIONS).collect(),
            },
            density: (density + ease / 2 + random.within(5) + random.within(3)) as usize,
        }
    }

    /// Clues strewn with no motif.
    pub fn loose(ease: i32) -> Self {
        Self {
            motifs: vec![Motif::SINGLE],
            fillers: Vec::new(),
            spacing: Spacing::None,
            order: Order::Random,
            orientations: vec![0],
            density: (LOOSE_DENSITY + ease) as usize,
        }
    }

    pub fn is_loose(&self) -> bool {
        self.fillers.is_empty()
    }
}
