//! Which digits a puzzle favours, and how long a loop. Each has a cost, in eighths of a bit: a loop
//! that costs eight more is half as likely.

use super::layout::Layout;
use crate::generate::random::Random;
use crate::{Board, FaceId};

/// DigitCosts for a 0, a 1, a middling number, and one that leaves a single side free.
type DigitCosts = [i32; 4];

/// The costs that a puzzle's own are drawn about, and how widely.
struct Mean {
    shown: DigitCosts,
    hidden: DigitCosts,
    line: i32,
}

const DESIGNED: Mean = Mean { shown: [0, 0, -3, -1], hidden: [0, 2, 0, 0], line: -4 };
/// A layout with no motif goes with a long loop and few 0s.
const LOOSE: Mean = Mean { shown: [30, 0, -3, -1], hidden: [14, 2, 0, 0], line: -12 };
const SPREAD: Mean = Mean { shown: [10, 7, 7, 7], hidden: [5, 2, 2, 2], line: 3 };
/// A layout below this density, in percent, needs more 0s.
const USUAL_DENSITY: i32 = 39;
/// What a bias adds to or takes from the cost of a digit.
const BIAS: i32 = 40;

/// A rule for the digits, which the loop follows where it can.
#[derive(Clone, Copy, PartialEq)]
enum Bias {
    None,
    /// One digit is missing.
    Without,
    /// One digit prevails.
    Mostly,
    /// Each figure is of one digit.
    ByFigure,
    /// All figures have the same digits in the same places.
    ByPlace,
}

const BIASES: [(Bias, usize); 5] = [
    (Bias::None, 64),
    (Bias::Without, 10),
    (Bias::Mostly, 8),
    (Bias::ByFigure, 9),
    (Bias::ByPlace, 9),
];

pub(super) struct Costs {
    /// For each face, if it holds a clue.
    shown: Vec<DigitCosts>,
    hidden: DigitCosts,
    /// What each edge of the loop costs.
    pub line: i32,
    /// What more it costs on the border of the board.
    pub border: i32,
    /// Whether it has a bias, which a loop takes longer to reach.
    pub has_bias: bool,
}

impl Costs {
    /// `ease` is a bonus for 0s, which give the most away.
    pub fn random(layout: &Layout, is_loose: bool, ease: i32, random: &mut Random) -> Self {
        let mut about = |mean, spread: i32| mean + random.within(spread) + random.within(spread);
        let mean = if is_loose { LOOSE } else { DESIGNED };
        let mut mix: DigitCosts = std::array::from_fn(|it| about(mean.shown[it], SPREAD.shown[it]));
        let hidden = std::array::from_fn(|it| about(mean.hidden[it], SPREAD.hidden[it]));
        let (line, border) = (about(mean.line, SPREAD.line), about(2, SPREAD.line));
        mix[0] += layout.density().min(USUAL_DENSITY + 15) - USUAL_DENSITY - ease;
        let bias = if is_loose { Bias::None } else { *random.weighted(&BIASES) };
        match bias {
            Bias::Without => mix[random.pick(&[0, 0, 1, 2, 3, 3])] += 3 * BIAS,
            Bias::Mostly => mix[random.pick(&[1, 1, 2, 2, 3])] -= BIAS,
            Bias::None | Bias::ByFigure | Bias::ByPlace => {}
        }
        let digits = [(); 8].map(|()| random.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 3]));
        let costs = |place: &Option<(u32, u8)>| {
            let wished = place.and_then(|(figure, place)| match bias {
                Bias::ByFigure => Some(digits[figure as usize % digits.len()].max(1)),
                Bias::ByPlace => Some(digits[usize::from(place) % digits.len()]),
                Bias::None | Bias::Without | Bias::Mostly => None,
            });
            std::array::from_fn(|digit| mix[digit] - if wished == Some(digit) { BIAS } else { 0 })
        };
        let shown = layout.places.iter().map(costs).collect();
        Self { shown, hidden, line, border, has_bias: bias != Bias::None }
    }

    /// What it costs for a face to have this number.
    #[inline]
    pub fn cost(&self, board: &Board, face: FaceId, number: u8, is_shown: bool) -> i32 {
        let costs = if is_shown { &self.shown[face.index()] } else { &self.hidden };
        let is_high = usize::from(number) + 1 >= board.sides(face).len();
        costs[if is_high { 3 } else { usize::from(number).min(2) }]
    }
}
