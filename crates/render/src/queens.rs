//! A chessboard with queens on it.

use crate::palette::{self, Colour};
use crate::scene::{RenderError, Scene, Vec2, vec2};

/// The most queens in a picture. Beyond this, a square is smaller than a pixel on any page.
pub const MAX_PICTURED_QUEENS: usize = 100_000;
/// Up to this size squares are chequered and queens have crowns. Beyond it queens are discs.
const MAX_DETAILED: usize = 128;
const SQUARE: f32 = 48.0;
const MAX_BOARD: f32 = 3072.0;
const MARGIN: f32 = 16.0;

/// The crown's points, then the outline of its body and its base, in a square of side 1.
const TIPS: [Vec2; 5] =
    [vec2(0.16, 0.33), vec2(0.32, 0.235), vec2(0.5, 0.19), vec2(0.68, 0.235), vec2(0.84, 0.33)];
const NOTCHES: [Vec2; 4] = [vec2(0.35, 0.53), vec2(0.445, 0.5), vec2(0.555, 0.5), vec2(0.65, 0.53)];
const WAIST: [Vec2; 2] = [vec2(0.72, 0.7), vec2(0.28, 0.7)];
const BASE: [Vec2; 2] = [vec2(0.29, 0.785), vec2(0.71, 0.785)];

/// An N by N board with a queen in column `columns[r]` of each row r, counting from 0 at the top
/// left. The queens of the rows in `given` stand out, as those that a completion began with.
///
/// ```
/// assert!(takegaki_render::queens_scene(&[1, 3, 0, 2], &[])?.svg().starts_with("<svg"));
/// # Ok::<(), takegaki_render::RenderError>(())
/// ```
///
/// # Errors
///
/// If N is 0 or over [`MAX_PICTURED_QUEENS`], or a row or a column is off the board.
pub fn queens_scene(columns: &[u32], given: &[u32]) -> Result<Scene, RenderError> {
    let size = columns.len();
    if !(1..=MAX_PICTURED_QUEENS).contains(&size) {
        return Err(RenderError(format!(
            "a picture can show from 1 to {MAX_PICTURED_QUEENS} queens"
        )));
    }
    if let Some(off) = columns.iter().chain(given).find(|&&line| line as usize >= size) {
        return Err(RenderError(format!("row or column {off} is off a board of size {size}")));
    }
    let square = SQUARE.min(MAX_BOARD / size as f32);
    let side = square * size as f32;
    let mut scene = Scene::new(side + 2.0 * MARGIN, side + 2.0 * MARGIN);
    let corner =
        |row: usize, col: usize| vec2(col as f32, row as f32) * square + vec2(MARGIN, MARGIN);
    let outline = |row, col, span| {
        [(0, 0), (0, span), (span, span), (span, 0), (0, 0)]
            .map(|(r, c)| corner(row + r, col + c))
            .to_vec()
    };
    scene.fill(Colour(0xf3, 0xf7, 0xfb), [outline(0, 0, size)]);
    let mut is_given = vec![false; size];
    given.iter().for_each(|&row| is_given[row as usize] = true);
    let queens = |wanted| {
        let rows = (0..size).filter(|&row| is_given[row] == wanted);
        rows.map(|row| corner(row, columns[row] as usize)).collect::<Vec<_>>()
    };
    let focus = crate::Accent::Focus;
    if size <= MAX_DETAILED {
        let dark = (0..size * size).map(|n| (n / size, n % size)).filter(|(r, c)| (r + c) % 2 == 1);
        scene.fill(Colour(0xb4, 0xcd, 0xe4), dark.map(|(row, col)| outline(row, col, 1)));
        scene.fill(
            Colour(0xf7, 0xbd, 0x4f),
            (0..size)
                .filter(|&row| is_given[row])
                .map(|row| outline(row, columns[row] as usize, 1)),
        );
        crowns(&mut scene, &[queens(false), queens(true)].concat(), square);
    } else {
        for (colour, wanted, radius) in [(palette::INK, false, 0.45), (focus.colour(), true, 0.7)] {
            let centres = queens(wanted).into_iter().map(|corner| corner + vec2(0.5, 0.5) * square);
            scene.discs(colour, square.max(4.0) * radius, centres);
        }
    }
    scene.stroke(palette::DOT, 1.5, [outline(0, 0, size)]);
    Ok(scene)
}

fn crowns(scene: &mut Scene, corners: &[Vec2], square: f32) {
    let zigzag = TIPS.iter().zip(&NOTCHES).flat_map(|(tip, notch)| [*tip, *notch]);
    let body: Vec<_> = zigzag.chain([TIPS[4]]).chain(WAIST).chain([TIPS[0]]).collect();
    let on_each = |shape: &[Vec2]| -> Vec<Vec<Vec2>> {
        let on = |&corner| shape.iter().map(|&point| point * square + corner).collect();
        corners.iter().map(on).collect()
    };
    scene.fill(palette::INK, on_each(&body));
    scene.stroke(palette::INK, square * 0.025, on_each(&body));
    scene.stroke(palette::INK, square * 0.085, on_each(&BASE));
    scene.discs(palette::INK, square * 0.052, on_each(&TIPS).concat());
}
