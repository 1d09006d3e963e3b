//! Foresees how many states a cut has, as a product over the edges and the faces that it crosses.

use super::draft::Draft;
use crate::lists::Lists;
use crate::{DotId, FaceId, Mark};

/// Each end about doubles the pairings.
const END: f32 = 2.0;
/// A larger face is taken to say nothing about its sides.
const MOST_SIDES: usize = 8;
/// The factor for a cut that crosses a face twice, which the sweep may not be able to follow.
const TWICE: f32 = 4.0;

pub(super) struct Weights {
    /// By dot: each neighbour, and the factor of the edge to it.
    edges: Lists<(DotId, f32)>,
    /// By dot: each small face round it, and the dot's bit among that face's corners.
    faces: Lists<(FaceId, u8)>,
    /// By face: its factor for each set of passed corners.
    factors: Lists<f32>,
}

impl Weights {
    pub fn new(draft: &Draft) -> Self {
        let board = draft.board;
        let is_small = |&face: &FaceId| board.sides(face).len() <= MOST_SIDES;
        let corners = board.faces().filter(is_small).flat_map(|face| {
            board.corners(face).iter().zip(0..).map(move |(dot, at)| (dot.index(), (face, 1 << at)))
        });
        let (mut edges, mut factors) = (Lists::default(), Lists::default());
        for dot in board.dots() {
            edges.push(
                board.edges_at(dot).iter().map(|&edge| {
                    (board.graph().far_end(edge, dot), of_edge(draft.forced.mark(edge)))
                }),
            );
        }
        for face in board.faces() {
            factors.push(if is_small(&face) { of_face(draft, face) } else { Vec::new() });
        }
        Self { edges, faces: Lists::grouped(board.dot_count(), corners), factors }
    }

    pub fn faces(&self, dot: DotId) -> &[(FaceId, u8)] {
        &self.faces[dot.index()]
    }

    pub fn edges(&self, dot: DotId) -> &[(DotId, f32)] {
        &self.edges[dot.index()]
    }

    /// How many times more states there are once a dot is passed, given the others that are.
    #[inline]
    pub fn growth(&self, draft: &Draft, dot: DotId, is_passed: impl Fn(DotId) -> bool) -> f64 {
        let mut sides = [1.0; 2];
        for &(other, factor) in self.edges(dot) {
            sides[usize::from(is_passed(other))] *= factor;
        }
        for &(face, bit) in self.faces(dot) {
            let corners = draft.board.corners(face).iter().rev();
            let passed = corners.fold(0, |bits, &dot| 2 * bits + usize::from(is_passed(dot)));
            let factors = &self.factors[face.index()];
            sides[0] *= factors[passed | usize::from(bit)];
            sides[1] *= factors[passed & !usize::from(bit)];
        }
        f64::from(sides[0] / sides[1])
    }
}

fn of_edge(mark: Option<Mark>) -> f32 {
    match mark {
        None => 1.0 + END,
        Some(Mark::Line) => END,
        Some(Mark::Cross) => 1.0,
    }
}

/// Sets of sides and of corners are bits here. Side `i` joins corners `i` and `i + 1`.
fn of_face(draft: &Draft, face: FaceId) -> Vec<f32> {
    let (sides, clue) = (draft.board.sides(face), draft.puzzle.clue(face).count());
    let size = sides.len();
    let marked = |mark| {
        sides.iter().rev().fold(0, |bits, &it| 2 * bits + u32::from(draft.forced.mark(it) == mark))
    };
    let (lines, open) = (marked(Some(Mark::Line)), marked(None));
    let fits = |&taken: &u32| {
        taken & !open == lines && clue.is_none_or(|clue| taken.count_ones() == u32::from(clue))
    };
    let choices: Vec<_> = (0..1 << size).filter(fits).collect();
    let factor = |passed: u32| {
        let next_passed = passed >> 1 | (passed & 1) << (size - 1);
        let (cut, ahead) = (passed ^ next_passed, !(passed | next_passed));
        if cut.count_ones() != 2 {
            return if cut == 0 { 1.0 } else { TWICE };
        }
        // With one corner to come, both sides lead to it, and they share a slot.
        let is_shared = passed.count_ones() as usize == size - 1;
        let (first, second) = (cut.trailing_zeros(), cut.ilog2());
        let mut cases = [0_u16; 4];
        for taken in &choices {
            let [a, b] = [first, second].map(|side| taken >> side & 1);
            let case = if is_shared { a + b } else { 2 * a + b };
            cases[case as usize] |= 1 << clue.map_or(0, |_| (taken & ahead).count_ones());
        }
        let ends = [1.0, END, if is_shared { 1.0 } else { END }, END * END];
        let states: f32 =
            cases.iter().zip(ends).map(|(it, ends)| it.count_ones() as f32 * ends).sum();
        let [a, b] = [first, second].map(|side| of_edge(draft.forced.mark(sides[side as usize])));
        states / (a * b)
    };
    (0..1 << size).map(factor).collect()
}
