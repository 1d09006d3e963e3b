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
pub(super) const fn shapes_with(arm: usize) -> u8 {
    [0b001_0110, 0b010_1010, 0b100_1100, 0b111_0000][arm.trailing_zeros() as usize]
}

/// Repeats a block for 0 and 1, the slots of the shapes, or a list of values. Unlike a loop, this is
/// sure to leave constant indices, so that the planes stay in registers.
macro_rules! each {
    ($name:ident in SHAPES $body:block) => { each!(@ $name [0, 1, 2, 3, 4, 5, 6] $body) };
    ($name:ident in $values:tt $body:block) => { each!(@ $name $values $body) };
    (@ $name:ident [$($value:literal),*] $body:block) => {{ $({ let $name: usize = $value; $body })* }};
    ($name:ident $body:block) => { each!(@ $name [0, 1] $body) };
    ($name:ident, $($rest:ident),* $body:block) => { each!($name { each!($($rest),* $body) }) };
}

pub(super) use each;

/// A plane for each shape by `slot`. The last, for four lines, is possible nowhere.
type Dots<P> = [P; 8];

/// Applies the rule until nothing changes. `shapes` and `counts` hold where each shape of a dot and
/// each number of lines round a cell is ruled out. Fails if a dot has no shape left.
#[cfg_attr(optimised, inline(always))]
pub(super) fn settle<P: Plane>(
    simd: P::Simd,
    shapes: &mut [Rows; 7],
    counts: &[Rows; 4],
) -> Result<(), Contradiction> {
    let mut dots = [P::nowhere(simd); 8];
    each!(shape in SHAPES { dots[shape] = P::except(simd, &shapes[shape]); });
    let (ruled_out, mut counts) = (counts, [P::nowhere(simd); 4]);
    each!(count in [0, 1, 2, 3] { counts[count] = P::except(simd, &ruled_out[count]); });
    loop {
        let before = dots;
        let round = cells(simd, &dots, &counts);
        narrow::<P, true>(simd, &mut dots, &round);
        let round = cells(simd, &dots, &counts);
        narrow::<P, false>(simd, &mut dots, &round);
        let (mut is_same, mut has_shape) = (P::everywhere(simd), P::nowhere(simd));
        each!(shape in SHAPES {
            is_same = is_same & dots[shape].agrees_with(before[shape]);
            has_shape = has_shape | dots[shape];
        });
        if !(is_same & has_shape).is_everywhere() {
            if has_shape.is_everywhere() {
                continue;
            }
            return Err(Contradiction);
        }
        each!(shape in SHAPES { dots[shape].store(&mut shapes[shape]); });
        return Ok(());
    }
}

/// Where a dot can have each pair of values on two of its arms.
#[cfg_attr(optimised, inline(always))]
fn corner<P: Plane>(dots: &Dots<P>, first: usize, second: usize) -> [[P; 2]; 2] {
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
fn cells<P: Plane>(simd: P::Simd, dots: &Dots<P>, counts: &[P; 4]) -> [P; 16] {
    let (top_left, top_right) = (corner(dots, EAST, SOUTH), corner(dots, WEST, SOUTH));
    let (bottom_left, bottom_right) = (corner(dots, EAST, NORTH), corner(dots, WEST, NORTH));
    let mut cells = [P::nowhere(simd); 16];
    each!(n, e, s, w {
        if let Some(count) = counts.get(n + e + s + w) {
            cells[n * NORTH + e * EAST + s * SOUTH + w * WEST] = *count
                & top_left[n][w]
                & top_right[n][e].next::<false>()
                & bottom_left[s][w].next::<true>()
                & bottom_right[s][e].next::<false>().next::<true>();
        }
    });
    cells
}

/// What holds for cell `A`, in the place of cell `B`.
#[cfg_attr(optimised, inline(always))]
fn beside<P: Plane, const DOWN: bool>(cell: P) -> P {
    if DOWN { cell.previous::<false>() } else { cell.previous::<true>() }
}

/// Applies the rule to the edges that run down (as drawn above), or else to those that run across.
#[cfg_attr(optimised, inline(always))]
fn narrow<P: Plane, const DOWN: bool>(simd: P::Simd, dots: &mut Dots<P>, cells: &[P; 16]) {
    let [to_t, to_u, to_a, to_b] =
        if DOWN { [NORTH, SOUTH, WEST, EAST] } else { [WEST, EAST, NORTH, SOUTH] };
    let (mut at_t, mut at_u) = ([P::nowhere(simd); 8], [P::nowhere(simd); 8]);
    let nowhere = [[P::nowhere(simd); 2]; 2];
    each!(x {
        // By the values of their two edges in the picture: where each cell and dot is possible.
        let [mut a, mut b, mut t, mut u] = [nowhere; 4];
        let [mut t_slots, mut u_slots] = [[[0; 2]; 2]; 2];
        each!(first, second {
            let (sides, arms) = (first * to_t + second * to_u, first * to_a + second * to_b);
            let beyond = first ^ second ^ x;
            t_slots[first][second] = slot(arms + x * to_u + beyond * to_t);
            u_slots[first][second] = slot(arms + x * to_t + beyond * to_u);
            t[first][second] = dots[t_slots[first][second]];
            u[first][second] = dots[u_slots[first][second]].next::<DOWN>();
            let (sides_a, sides_b) = (sides + x * to_b, sides + x * to_a);
            a[first][second] = beside::<P, DOWN>(cells[sides_a] | cells[sides_a + to_a]);
            b[first][second] = cells[sides_b] | cells[sides_b + to_b];
        });
        // If both cells closed their far sides too, this would be a loop round the two.
        let open = to_t + to_u;
        let both = (beside::<P, DOWN>(cells[open]) & b[1][1]) | (a[1][1] & cells[open]);
        each!(near_a, near_b {
            // Summing over one far edge at a time shares the inner sums among the shapes.
            let (mut for_t, mut for_u) = (P::nowhere(simd), P::nowhere(simd));
            each!(far_b {
                let (mut via_u, mut via_t) = (P::nowhere(simd), P::nowhere(simd));
                each!(far_a {
                    if near_a + near_b + far_a + far_b < 4 {
                        via_u = via_u | (a[near_a][far_a] & u[far_a][far_b]);
                        via_t = via_t | (a[far_a][near_a] & t[far_a][far_b]);
                    } else if x == 0 {
                        for_t = for_t | (both & u[1][1]);
                        for_u = for_u | (both & t[1][1]);
                    }
                });
                for_t = for_t | (via_u & b[near_b][far_b]);
                for_u = for_u | (via_t & b[far_b][near_b]);
            });
            at_t[t_slots[near_a][near_b]] = for_t;
            at_u[u_slots[near_a][near_b]] = for_u;
        });
    });
    each!(shape in SHAPES {
        dots[shape] = dots[shape] & at_t[shape] & at_u[shape].previous::<DOWN>();
    });
}
