//! The one local rule of the square solver, applied to a whole tile at once.
//!
//! All that is known is, for each dot, which of its seven shapes are still possible:
//!
//! ```text
//!     ·     │     │     │
//!           └─    │    ─┘     ┌─    ───    ─┐
//!                 │           │             │
//! ```
//!
//! The rule looks at an edge `x` with its two dots and two cells. A shape of `T` or `U` survives
//! only if the nine edges can be filled in to suit both clues and the shapes left at all six dots.
//!
//! ```text
//!               ╎
//!     + ─ ta ─  T  ─ tb ─ +
//!     ╎    A    x    B    ╎
//!     + ─ ua ─  U  ─ ub ─ +
//!               ╎
//! ```
//!
//! That subsumes the patterns that players learn for corners, for diagonals of any length and for
//! neighbouring clues, with no table. Loops round one or two cells are left out, so the caller
//! must know that the clues are too many for them.

use fearless_simd::Simd;

use super::plane::{Plane, Rows};

/// The clues allow no loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Contradiction;

// A shape is the set of directions in which a dot has lines; likewise the sides of a cell.
pub(super) const NORTH: usize = 1;
pub(super) const EAST: usize = 2;
pub(super) const SOUTH: usize = 4;
pub(super) const WEST: usize = 8;

/// The shapes of a dot, in the order in which they are stored.
pub(super) const SHAPES: [usize; 7] =
    [0, NORTH | EAST, NORTH | SOUTH, EAST | SOUTH, NORTH | WEST, EAST | WEST, SOUTH | WEST];

/// Where a shape is stored. Its north arm follows from the other three.
pub(super) const fn slot(shape: usize) -> usize {
    shape >> 1
}

/// The shapes with a line in this direction, as a bit for each slot.
pub(super) fn shapes_with(arm: usize) -> u8 {
    SHAPES.iter().enumerate().map(|(slot, shape)| u8::from(shape & arm != 0) << slot).sum()
}

/// Repeats a block for 0 and 1, or for a list of values. Unlike a loop, this is sure to leave
/// constant indices, so that the planes stay in registers.
macro_rules! each {
    ($name:ident in $values:tt $body:block) => { each!(@ $name $values $body) };
    (@ $name:ident [$($value:literal),*] $body:block) => {{ $({ let $name: usize = $value; $body })* }};
    ($name:ident $body:block) => { each!(@ $name [0, 1] $body) };
    ($name:ident, $($rest:ident),* $body:block) => { each!($name { each!($($rest),* $body) }) };
}

/// A plane for each shape by `slot`. The last, for four lines, is possible nowhere.
type Dots<S> = [Plane<S>; 8];

/// Applies the rule until nothing changes. `shapes` and `counts` hold where each shape of a dot and
/// each number of lines round a cell is ruled out. Fails if a dot has no shape left.
#[cfg_attr(optimised, inline(always))]
pub(super) fn settle<S: Simd>(
    simd: S,
    shapes: &mut [Rows; 7],
    counts: &[Rows; 4],
) -> Result<(), Contradiction> {
    let mut dots = [Plane::nowhere(simd); 8];
    each!(shape in [0, 1, 2, 3, 4, 5, 6] { dots[shape] = Plane::except(simd, &shapes[shape]); });
    loop {
        let before = dots;
        let cells = cells(simd, &dots, counts);
        narrow::<S, true>(simd, &mut dots, &cells);
        narrow::<S, false>(simd, &mut dots, &cells);
        let (mut is_same, mut has_shape) = (Plane::everywhere(simd), Plane::nowhere(simd));
        each!(shape in [0, 1, 2, 3, 4, 5, 6] {
            is_same = is_same & dots[shape].agrees_with(before[shape]);
            has_shape = has_shape | dots[shape];
        });
        if !(is_same & has_shape).is_everywhere() {
            if has_shape.is_everywhere() {
                continue;
            }
            return Err(Contradiction);
        }
        each!(shape in [0, 1, 2, 3, 4, 5, 6] { shapes[shape] = dots[shape].ruled_out(); });
        return Ok(());
    }
}

/// Where a dot can have each pair of values on two of its arms.
#[cfg_attr(optimised, inline(always))]
fn corner<S: Simd>(dots: &Dots<S>, first: usize, second: usize) -> [[Plane<S>; 2]; 2] {
    let rest = 15 ^ first ^ second;
    let one = rest & rest.wrapping_neg();
    let with_one_of_rest = [one, rest ^ one];
    let mut planes = [[dots[0] | dots[slot(rest)], dots[slot(first | second)]]; 2];
    planes[1][0] =
        dots[slot(first | with_one_of_rest[0])] | dots[slot(first | with_one_of_rest[1])];
    planes[0][1] =
        dots[slot(second | with_one_of_rest[0])] | dots[slot(second | with_one_of_rest[1])];
    planes
}

/// Where a cell can have each set of sides, given its clue and its four dots.
#[cfg_attr(optimised, inline(always))]
fn cells<S: Simd>(simd: S, dots: &Dots<S>, counts: &[Rows; 4]) -> [Plane<S>; 16] {
    let (top_left, top_right) = (corner(dots, EAST, SOUTH), corner(dots, WEST, SOUTH));
    let (bottom_left, bottom_right) = (corner(dots, EAST, NORTH), corner(dots, WEST, NORTH));
    let mut cells = [Plane::nowhere(simd); 16];
    each!(n, e, s, w {
        if let Some(count) = counts.get(n + e + s + w) {
            cells[n * NORTH + e * EAST + s * SOUTH + w * WEST] = Plane::except(simd, count)
                & top_left[n][w]
                & top_right[n][e].next::<false>()
                & bottom_left[s][w].next::<true>()
                & bottom_right[s][e].next::<false>().next::<true>();
        }
    });
    cells
}

/// Applies the rule to the edges that run down (as drawn above), or else to those that run across.
#[cfg_attr(optimised, inline(always))]
fn narrow<S: Simd, const DOWN: bool>(simd: S, dots: &mut Dots<S>, cells: &[Plane<S>; 16]) {
    let [to_t, to_u, to_a, to_b] =
        if DOWN { [NORTH, SOUTH, WEST, EAST] } else { [WEST, EAST, NORTH, SOUTH] };
    let (mut at_t, mut at_u) = ([Plane::nowhere(simd); 8], [Plane::nowhere(simd); 8]);
    each!(x, ta, ua {
        let sides_a = x * to_b + ta * to_t + ua * to_u;
        let (open_a, any_a) = (cells[sides_a], cells[sides_a] | cells[sides_a + to_a]);
        let (open_a, any_a) = match DOWN {
            true => (open_a.previous::<false>(), any_a.previous::<false>()),
            false => (open_a.previous::<true>(), any_a.previous::<true>()),
        };
        each!(tb, ub {
            let t = slot(ta * to_a + tb * to_b + x * to_u + (ta ^ tb ^ x) * to_t);
            let u = slot(ua * to_a + ub * to_b + x * to_t + (ua ^ ub ^ x) * to_u);
            let sides_b = x * to_a + tb * to_t + ub * to_u;
            let (open_b, any_b) = (cells[sides_b], cells[sides_b] | cells[sides_b + to_b]);
            // If both cells closed their far sides too, this would be a loop round the two.
            let may_close = ta + tb + ua + ub == 4;
            let pair = if may_close { (open_a & any_b) | (any_a & open_b) } else { any_a & any_b };
            at_t[t] = at_t[t] | (pair & dots[u].next::<DOWN>());
            at_u[u] = at_u[u] | (pair & dots[t]);
        });
    });
    each!(shape in [0, 1, 2, 3, 4, 5, 6] {
        dots[shape] = dots[shape] & at_t[shape] & at_u[shape].previous::<DOWN>();
    });
}
