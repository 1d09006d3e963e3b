//! Which digits a puzzle favours, and how long a loop. Each has a cost, in eighths of a bit: a loop
//! that costs eight more is half as likely.

use super::layout::Layout;
use crate::generate::random::Random;
use crate::{Board, FaceId};

/// Costs for a 0, a 1, a middling number, and one that leaves a single side free.
type Costs = [i32; 4];

/// The costs that a puzzle's own are drawn about, and how widely.
struct Mean {
    shown: Costs,
    hidden: Costs,
    line: i32,
}

const DESIGNED: Mean = Mean { shown: [0, 0, -3, -1], hidden: [0, 2, 0, 0], line: -4 };
/// A layout with no motif goes with a long loop and few 0s.
const LOOSE: Mean = Mean { shown: [30, 0, -3, -1], hidden: [14, 2, 0, 0], line: -12 };
const SPREAD: Mean = Mean { shown: [10, 7, 7, 7], hidden: [5, 2, 2, 2], line: 3 };
/// A layout below this density, in percent, needs more 0s.
const USUAL_DENSITY: i32 = 39;
/// What a theme adds to or takes from the cost of a digit.
const THEME: i32 = 40;

/// A rule for the digits, which the loop follows where it can.
#[derive(Clone, Copy, PartialEq)]
enum Theme {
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

const THEMES: [(Theme, usize); 5] = [
    (Theme::None, 64),
    (Theme::Without, 10),
    (Theme::Mostly, 8),
    (Theme::ByFigure, 9),
    (Theme::ByPlace, 9),
];

pub(super) struct Taste {
    /// For each face, if it holds a clue.
    shown: Vec<Costs>,
    hidden: Costs,
    /// What each edge of the loop costs.
    pub line: i32,
    /// What more it costs on the border of the board.
    pub border: i32,
    /// Whether it has a theme, which a loop takes longer to reach.
    pub has_theme: bool,
}

impl Taste {
    /// `ease` is a bonus for 0s, which give the most away.
    pub fn random(layout: &Layout, is_loose: bool, ease: i32, random: &mut Random) -> Self {
        let mut about = |mean, spread: i32| mean + random.within(spread) + random.within(spread);
        let mean = if is_loose { LOOSE } else { DESIGNED };
        let mut mix: Costs = std::array::from_fn(|it| about(mean.shown[it], SPREAD.shown[it]));
        let hidden = std::array::from_fn(|it| about(mean.hidden[it], SPREAD.hidden[it]));
        let (line, border) = (about(mean.line, SPREAD.line), about(2, SPREAD.line));
        mix[0] += layout.density().min(USUAL_DENSITY + 15) - USUAL_DENSITY - ease;
        let theme = if is_loose { Theme::None } else { *random.weighted(&THEMES) };
        match theme {
            Theme::Without => mix[random.pick(&[0, 0, 1, 2, 3, 3])] += 3 * THEME,
            Theme::Mostly => mix[random.pick(&[1, 1, 2, 2, 3])] -= THEME,
            Theme::None | Theme::ByFigure | Theme::ByPlace => {}
        }
        let digits = [(); 8].map(|()| random.pick(&[0, 1, 1, 1, 2, 2, 2, 3, 3]));
        let costs = |place: &Option<(u32, u8)>| {
            let wished = place.and_then(|(figure, place)| match theme {
                Theme::ByFigure => Some(digits[figure as usize % digits.len()].max(1)),
                Theme::ByPlace => Some(digits[usize::from(place) % digits.len()]),
                Theme::None | Theme::Without | Theme::Mostly => None,
            });
            std::array::from_fn(|digit| mix[digit] - if wished == Some(digit) { THEME } else { 0 })
        };
        let shown = layout.places.iter().map(costs).collect();
        Self { shown, hidden, line, border, has_theme: theme != Theme::None }
    }

    /// What it costs for a face to have this number.
    #[inline]
    pub fn cost(&self, board: &Board, face: FaceId, number: u8, is_shown: bool) -> i32 {
        let costs = if is_shown { &self.shown[face.index()] } else { &self.hidden };
        let is_high = usize::from(number) + 1 >= board.sides(face).len();
        costs[if is_high { 3 } else { usize::from(number).min(2) }]
    }
}
