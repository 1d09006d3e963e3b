//! A snowflake of kites: a hexagonal core and six arms, each with a pair of side branches.

use super::catalogue::KITES;
use super::periodic::Spot;
use crate::board::{Board, BoardError, Point};

/// Which hexagons of six kites are in a flake.
#[derive(Clone, Copy)]
struct Flake {
    /// Steps from the middle hexagon to the end of an arm.
    arm: i64,
    /// Steps to the edge of the core.
    core: i64,
    /// Whether each arm ends in a point of two more kites.
    is_pointed: bool,
}

impl Flake {
    /// Whether it has the hexagon `along` steps out on an arm, then `aside` steps at 60 degrees to
    /// that, where `aside <= along`.
    fn has(self, along: i64, aside: i64) -> bool {
        let half_width = self.arm / 10;
        let fork = (2 * self.arm + 1) / 3;
        // Any longer, and the branches of neighbouring arms would touch.
        let branch = (self.arm / 3).min(fork - half_width - 2);
        let in_arm = aside <= half_width && along + aside <= self.arm;
        let in_branch = (fork - half_width..=fork).contains(&along) && aside <= branch;
        along + aside <= self.core || in_arm || in_branch
    }

    fn face_count(self) -> usize {
        let places = (1..=self.arm).flat_map(|along| (0..=along).map(move |aside| (along, aside)));
        let copies = |(along, aside)| if aside == 0 || aside == along { 6 } else { 12 };
        let hexagons: usize =
            places.filter(|&(along, aside)| self.has(along, aside)).map(copies).sum();
        6 * (1 + hexagons) + 12 * usize::from(self.is_pointed)
    }

    fn has_kite(self, corners: &[Spot]) -> bool {
        // The three coordinates of the kite's hexagon, whose sizes all twelve symmetries keep.
        let [x, y] = corners[0];
        let mut steps = [(x - y) / 12, y / 6, (x + y) / 12].map(i64::abs);
        steps.sort_unstable();
        let [aside, along, _] = steps;
        let [tip_x, tip_y] = corners[2];
        let faces_inward = (tip_x - x) * x + 3 * (tip_y - y) * y < 0;
        self.has(along, aside)
            || (self.is_pointed && (along, aside) == (self.arm + 1, 0) && faces_inward)
    }
}

/// The flake with the nearest number of faces.
pub(super) fn board(faces: usize) -> Result<Board, BoardError> {
    // A flake has about five times the square of its arm in faces.
    let longest = (faces / 4).isqrt() as i64 + 2;
    let flakes = (longest / 2 - 2..=longest).filter(|&arm| arm >= 0).flat_map(|arm| {
        let cores = [arm / 3, (2 * arm + 2) / 5, (arm + 1) / 2].into_iter();
        cores.flat_map(move |core| [true, false].map(|is_pointed| Flake { arm, core, is_pointed }))
    });
    let flake =
        flakes.min_by_key(|flake| flake.face_count().abs_diff(faces)).ok_or(BoardError::Empty)?;
    let reach = KITES.placer()([12 * (flake.arm + 2), 0]).x;
    let field = KITES.faces_near(Point { x: reach, y: reach }, |corners| flake.has_kite(corners));
    field.board((0..field.face_count()).collect(), Point { x: 0.0, y: 0.0 })
}
