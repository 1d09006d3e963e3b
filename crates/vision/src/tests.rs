//! Boards in a style of their own, which no training picture has: the digits are bare strokes.

use image::Rgb;
use image::imageops::{
    FilterType, blur, crop_imm, flip_horizontal, flip_vertical, invert, overlay, resize, rotate90,
    rotate180,
};
use takegaki_slitherlink::{Clue, Mark, Stopped};

use crate::boards::boards_among;
use crate::faint::weigh_spots;
use crate::finder::Dot;
use crate::geometry::{Homography, Point};
use crate::ink::weigh_ink;
use crate::lattice::{Extent, Lattice};
use crate::paper::Sheet;
use crate::profile::profiles;
use crate::pyramid::Pyramid;
use crate::strokes::read_colours;
use crate::twins::confirm_twins;
use crate::{CellOdds, EdgeOdds, Flaw, Reading, RgbImage, read_within};

/// The paths of the glyphs, as pairs of digits for x and y in a box of 6 by 9.
const GLYPHS: [(char, &str); 7] = [
    ('0', "30 11 03 06 18 39 58 66 63 51 30"),
    ('1', "12 40 49"),
    ('2', "02 11 30 51 62 54 09 69"),
    ('3', "01 20 40 62 44 24 44 66 67 49 29 08"),
    ('5', "60 10 04 33 54 66 58 39 08"),
    ('7', "00 60 29"),
    ('W', "00 19 33 59 60"),
];
const PITCH: f32 = 36.0;
const MARGIN: f32 = 1.5;
const PAPER: Rgb<u8> = Rgb([246, 243, 235]);

struct Board {
    rows: usize,
    cols: usize,
    clues: Vec<char>,
    marks: Vec<Option<Mark>>,
}

impl Board {
    /// Random clues from `glyphs`, and random marks that never branch.
    fn random(seed: u64, rows: usize, cols: usize, glyphs: &str) -> Self {
        let mut state = seed;
        let mut below = |count: usize| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as usize % count
        };
        let clues =
            (0..rows * cols).map(|_| glyphs.as_bytes()[below(glyphs.len())].into()).collect();
        let mut board = Self { rows, cols, clues, marks: Vec::new() };
        let mut ends = Vec::new();
        for edge in board.edges() {
            let is_free =
                edge.iter().all(|end| ends.iter().filter(|&other| other == end).count() < 2);
            let mark =
                [Some(Mark::Line).filter(|_| is_free), Some(Mark::Cross), None, None][below(4)];
            ends.extend(edge.into_iter().filter(|_| mark == Some(Mark::Line)));
            board.marks.push(mark);
        }
        board
    }

    fn puzzle(seed: u64, rows: usize, cols: usize) -> Self {
        Self::random(seed, rows, cols, "0123....")
    }

    fn edges(&self) -> Vec<[Point; 2]> {
        let across = grid(self.rows + 1, self.cols).map(|dot| [dot, dot + Point::new(1.0, 0.0)]);
        let down = grid(self.rows, self.cols + 1).map(|dot| [dot, dot + Point::new(0.0, 1.0)]);
        across.chain(down).collect()
    }

    fn lattice(&self) -> Lattice {
        let extent = Extent { first: [0; 2], size: [self.cols as i32, self.rows as i32] };
        let dots = extent.dots().map(|[x, y]| ([x, y], in_pixels(Point::new(x as f32, y as f32))));
        Lattice::fit(&dots.collect(), extent)
    }

    fn draw(&self, with_grid: bool) -> RgbImage {
        let side = |cells: usize| ((cells as f32 + 2.0 * MARGIN) * PITCH) as u32;
        let mut image = RgbImage::from_pixel(side(self.cols), side(self.rows), PAPER);
        for ([from, to], mark) in self.edges().into_iter().zip(&self.marks) {
            if with_grid {
                stroke(&mut image, from, to, 0.025, [190; 3]);
            }
            if *mark == Some(Mark::Line) {
                stroke(&mut image, from, to, 0.1, [30, 70, 170]);
            } else if *mark == Some(Mark::Cross) {
                for arm in [Point::new(0.11, 0.11), Point::new(0.11, -0.11)] {
                    let middle = from.towards(to, 0.5);
                    stroke(&mut image, middle - arm, middle + arm, 0.04, [170, 40, 40]);
                }
            }
        }
        for dot in grid(self.rows + 1, self.cols + 1).filter(|_| !with_grid) {
            stroke(&mut image, dot, dot, 0.13, [20; 3]);
        }
        for (cell, clue) in grid(self.rows, self.cols).zip(&self.clues) {
            let path = GLYPHS.iter().find(|glyph| glyph.0 == *clue).map_or("", |glyph| glyph.1);
            let places = path.split_whitespace().map(|pair| {
                let [x, y] = [0, 1].map(|axis| f32::from(pair.as_bytes()[axis] - b'0'));
                cell + Point::new(0.35, 0.275) + Point::new(x, y) * 0.05
            });
            for (from, to) in places.clone().zip(places.skip(1)) {
                stroke(&mut image, from, to, 0.06, [20; 3]);
            }
        }
        image
    }

    #[track_caller]
    fn assert_is(&self, reading: &Reading) {
        assert_eq!((reading.rows, reading.cols, reading.flaw), (self.rows, self.cols, None));
        for (cell, clue) in reading.cells.iter().zip(&self.clues) {
            let wanted = clue.to_digit(10).map_or(Clue::Blank, |digit| Clue::Count(digit as u8));
            match clue {
                '0'..='3' | '.' => {
                    assert!(cell.clues()[0].0 == wanted && cell.other < 0.3, "{clue}: {cell:?}")
                }
                _ => assert!(cell.other > 0.5, "{clue}: {cell:?}"),
            }
        }
        assert_eq!(Vec::from_iter(reading.edges.iter().map(|edge| edge.best().0)), self.marks);
    }

    #[track_caller]
    fn assert_alone_in(&self, picture: &RgbImage) {
        let readings = read_boards(picture);
        assert_eq!(readings.len(), 1);
        self.assert_is(&readings[0]);
    }
}

fn read_boards(picture: &RgbImage) -> Vec<Reading> {
    crate::read_boards(picture, &|| false).unwrap()
}

fn grid(rows: usize, cols: usize) -> impl Iterator<Item = Point> {
    (0..rows * cols).map(move |at| Point::new((at % cols) as f32, (at / cols) as f32))
}

fn in_pixels(place: Point) -> Point {
    (place + Point::new(MARGIN, MARGIN)) * PITCH
}

fn stroke(image: &mut RgbImage, from: Point, to: Point, width: f32, colour: [u8; 3]) {
    let (from, to, radius) = (in_pixels(from), in_pixels(to), width * PITCH / 2.0);
    let range = |a: f32, b: f32| (a.min(b) - radius - 1.0) as u32..(a.max(b) + radius + 2.0) as u32;
    let way = to - from;
    for (x, y) in range(from.y, to.y).flat_map(|y| range(from.x, to.x).map(move |x| (x, y))) {
        let offset = Point::new(x as f32 + 0.5, y as f32 + 0.5) - from;
        let along = (offset.x * way.x + offset.y * way.y) / way.length().powi(2).max(1e-6);
        let cover =
            (radius + 0.5 - (offset - way * along.clamp(0.0, 1.0)).length()).clamp(0.0, 1.0);
        for (value, ink) in image.get_pixel_mut(x, y).0.iter_mut().zip(colour) {
            *value = (f32::from(*value) * (1.0 - cover) + f32::from(ink) * cover) as u8;
        }
    }
}

/// Slanted, bent and unevenly lit.
fn photo(sheet: &RgbImage) -> RgbImage {
    let (width, height) = (sheet.width() as f32, sheet.height() as f32);
    let seen = [(190.0, 60.0), (820.0, 150.0), (850.0, 830.0), (40.0, 720.0)];
    let flat = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)];
    let pairs = [0, 1, 2, 3]
        .map(|at| (Point::new(seen[at].0, seen[at].1), Point::new(flat[at].0, flat[at].1)));
    let view = Homography::fit(&pairs);
    RgbImage::from_fn(900, 900, |x, y| {
        let (x, y) = (x as f32, y as f32);
        let colour = crate::pyramid::colour_at(
            sheet,
            view.apply(Point::new(x, y + 14.0 * (x / 190.0).sin())),
        );
        Rgb(colour.map(|value| (value * (0.5 + x / 2000.0)) as u8))
    })
}

#[test]
fn boards_are_read_in_any_style_and_from_any_side() {
    for (seed, (rows, cols)) in (0..).zip([(4, 4), (7, 7), (9, 12), (12, 10)]) {
        let board = Board::puzzle(seed, rows, cols);
        let mut picture = board.draw(seed % 2 == 1);
        board.assert_alone_in(&picture);
        board.assert_alone_in(&photo(&picture));
        board.assert_alone_in(&rotate90(&picture));
        board.assert_alone_in(&rotate180(&picture));
        invert(&mut picture);
        board.assert_alone_in(&picture);
    }
}

#[test]
fn an_edge_that_is_faded_out_is_a_cross() {
    let board = Board::puzzle(4, 7, 7);
    let mut picture = Board { marks: Vec::new(), clues: board.clues.clone(), ..board }.draw(false);
    for ([from, to], mark) in board.edges().into_iter().zip(&board.marks) {
        let colour =
            mark.map_or([210, 210, 0], |mark| [if mark == Mark::Line { 0 } else { 225 }; 3]);
        stroke(&mut picture, from.towards(to, 0.08), to.towards(from, 0.08), 0.08, colour);
    }
    board.assert_alone_in(&picture);
}

#[test]
fn the_largest_board_is_read() {
    let board = Board::puzzle(5, 50, 50);
    board.assert_alone_in(&board.draw(false));
}

#[test]
fn boards_come_in_reading_order() {
    let boards = [1, 2, 3, 4].map(|seed| Board::puzzle(seed, 5, 5));
    let mut page = RgbImage::from_pixel(640, 640, PAPER);
    for (board, (x, y)) in boards.iter().zip([(0, 20), (288, 0), (10, 330), (330, 310)]) {
        overlay(&mut page, &board.draw(false), x, y);
    }
    let readings = read_boards(&page);
    assert_eq!(readings.len(), 4);
    boards.iter().zip(&readings).for_each(|(board, reading)| board.assert_is(reading));
}

#[test]
fn boards_that_share_a_lattice_are_all_found_at_any_scale() {
    for (sides, pitch) in [([5; 4], 14), ([7, 4, 5, 7], 23), ([4, 7, 7, 4], 36), ([5; 4], 72)] {
        let boards = [0, 1, 2, 3].map(|at| Board::puzzle(at as u64 + 1, sides[at], sides[at]));
        // Two cells lie between neighbours, so that the dots of all four line up.
        let (step, cell) = (sides.into_iter().max().unwrap() as u32 + 2, PITCH as u32);
        let mut page = RgbImage::from_pixel((2 * step + 1) * cell, (2 * step + 1) * cell, PAPER);
        for (at, board) in (0..).zip(&boards) {
            let [x, y] = [at % 2, at / 2].map(|index| i64::from(index * step * cell));
            overlay(&mut page, &board.draw(false), x, y);
        }
        let side = (2 * step + 1) * pitch;
        let page = resize(&page, side, side, FilterType::Triangle);
        let readings = read_boards(&page);
        assert_eq!(readings.len(), 4, "{pitch} pixels a cell");
        boards.iter().zip(&readings).for_each(|(board, reading)| board.assert_is(reading));

        // The finder may also see dots in the gaps, which link the boards.
        let steps = [Point::new(pitch as f32, 0.0), Point::new(0.0, pitch as f32)];
        let places = grid(2 * step as usize - 1, 2 * step as usize - 1).map(in_pixels);
        let dots = places.map(|at| Dot { place: at * (pitch as f32 / PITCH), steps, odds: 1.0 });
        let views = boards_among(&Pyramid::new(&page), dots.collect(), &|| false).unwrap();
        let sizes = Vec::from_iter(views.iter().map(|view| view.lattice.extent.size));
        assert!(sizes.len() == 4 && sides.iter().all(|&side| sizes.contains(&[side as i32; 2])));
    }
}

fn frame(picture: &mut RgbImage, board: &Board, margin: f32) {
    let (right, bottom) = (board.cols as f32 + margin, board.rows as f32 + margin);
    let corners = [(-margin, -margin), (right, -margin), (right, bottom), (-margin, bottom)];
    let corners = corners.map(|(x, y)| Point::new(x, y));
    (0..4).for_each(|at| stroke(picture, corners[at], corners[(at + 1) % 4], 0.04, [20; 3]));
}

/// The pictures side by side, with the ink of each showing.
fn in_a_row(pictures: &[RgbImage], step: u32) -> RgbImage {
    let width = step * (pictures.len() as u32 - 1) + pictures[0].width();
    let mut page = RgbImage::from_pixel(width, pictures[0].height(), PAPER);
    for (left, picture) in (0..).step_by(step as usize).zip(pictures) {
        let inked = picture.enumerate_pixels().filter(|(.., pixel)| **pixel != PAPER);
        inked.for_each(|(x, y, pixel)| page.put_pixel(left + x, y, *pixel));
    }
    page
}

#[test]
fn boards_one_cell_apart_are_parted_by_their_frames_or_grids() {
    let boards = [1, 2, 3].map(|seed| Board::puzzle(seed, 6, 6));
    for with_grid in [false, true] {
        let pictures = boards.each_ref().map(|board| {
            let mut picture = board.draw(with_grid);
            (!with_grid).then(|| frame(&mut picture, board, 0.38));
            picture
        });
        let readings = read_boards(&in_a_row(&pictures, 7 * PITCH as u32));
        assert_eq!(readings.len(), 3);
        boards.iter().zip(&readings).for_each(|(board, reading)| board.assert_is(reading));
    }
}

#[test]
fn a_board_is_found_whole_from_the_dots_of_one_corner() {
    let (board, steps) =
        (Board::puzzle(8, 5, 18), [Point::new(PITCH, 0.0), Point::new(0.0, PITCH)]);
    let dots = grid(4, 4).map(|at| Dot { place: in_pixels(at), steps, odds: 1.0 });
    let views = boards_among(&Pyramid::new(&board.draw(false)), dots.collect(), &|| false).unwrap();
    assert_eq!(Vec::from_iter(views.iter().map(|view| view.lattice.extent.size)), [[18, 5]]);
}

#[test]
fn a_second_board_that_is_blurred_covered_or_cut_is_not_passed_over() {
    let boards = [1, 2].map(|seed| Board { marks: Vec::new(), ..Board::puzzle(seed, 7, 7) });
    let [first, second] = boards.map(|board| board.draw(false));
    let mut covered = second.clone();
    stroke(&mut covered, Point::new(5.0, 4.6), Point::new(5.5, 5.5), 5.4, [205, 150, 125]);
    let page = |second| in_a_row(&[first.clone(), second], first.width());
    let cut = crop_imm(&page(second.clone()), 0, 0, 600, first.height()).to_image();
    for (case, picture) in [page(blur(&second, 3.6)), page(covered), cut].iter().enumerate() {
        let readings = read_boards(picture);
        let is_in_doubt = |it: &Reading| {
            it.flaw.is_some() || !it.clear_margin || it.cells.iter().any(|it| it.likeliest() < 0.9)
        };
        assert_eq!(Vec::from_iter(readings.iter().map(is_in_doubt)), [false, true], "{case}");
    }
}

#[test]
fn the_search_can_be_stopped() {
    let picture = Board::puzzle(1, 5, 5).draw(false);
    assert_eq!(crate::read_boards(&picture, &|| true), Err(Stopped));
}

#[test]
fn a_board_that_is_cut_or_covered_never_passes_for_whole() {
    let mut picture = Board::puzzle(6, 9, 9).draw(false);
    for tenths in 0..10 {
        let height = in_pixels(Point::new(0.0, 6.0 + tenths as f32 / 10.0)).y as u32;
        let readings = read_boards(&crop_imm(&picture, 0, 0, picture.width(), height).to_image());
        assert!(readings[0].flaw.is_some() || !readings[0].clear_margin, "{tenths}");
    }
    stroke(&mut picture, Point::new(4.0, 4.0), Point::new(6.0, 7.0), 1.6, [205, 150, 125]);
    assert_eq!(read_boards(&picture)[0].flaw, Some(Flaw::Hidden));
}

#[test]
fn a_flat_cover_over_the_last_row_is_no_clear_margin() {
    let whole = Board { marks: Vec::new(), ..Board::puzzle(6, 7, 7) }.draw(false);
    assert!(read_boards(&whole)[0].clear_margin);
    for colour in [[255; 3], [225; 3], [40, 60, 120]] {
        let mut picture = whole.clone();
        let cover = RgbImage::from_pixel(whole.width(), whole.height(), Rgb(colour));
        overlay(&mut picture, &cover, 0, in_pixels(Point::new(0.0, 6.15)).y as i64);
        let reading = &read_boards(&picture)[0];
        assert!(reading.flaw.is_some() || !reading.clear_margin, "{colour:?}");
    }
}

#[test]
fn faint_pencil_is_never_surely_open() {
    let mut board = Board::puzzle(3, 7, 7);
    let marks = std::mem::take(&mut board.marks);
    let is_line = Vec::from_iter(marks.iter().map(|&mark| mark == Some(Mark::Line)));
    for darkness in [12, 18, 26] {
        let mut picture = board.draw(false);
        for ([from, to], _) in board.edges().into_iter().zip(&is_line).filter(|(_, line)| **line) {
            let colour = PAPER.0.map(|value| value - darkness);
            stroke(&mut picture, from.towards(to, 0.1), to.towards(from, 0.1), 0.05, colour);
        }
        for (edge, &is_line) in read_boards(&picture)[0].edges.iter().zip(&is_line) {
            assert_eq!(edge.open < 0.9, is_line, "{darkness}: {edge:?}");
        }
    }
}

#[test]
fn pencil_on_a_dark_grid_or_a_tiny_cross_is_never_surely_open() {
    let mut board = Board::puzzle(5, 7, 7);
    let marks = std::mem::take(&mut board.marks);
    for (kind, grid) in [(Mark::Line, 60), (Mark::Cross, 215)] {
        let mut picture = board.draw(false);
        for ([from, to], mark) in board.edges().into_iter().zip(&marks) {
            let middle = from.towards(to, 0.5);
            if (kind, *mark) == (Mark::Line, Some(kind)) {
                stroke(&mut picture, from, to, 0.06, [140; 3]);
            }
            stroke(&mut picture, from, to, 0.025, [grid; 3]);
            for arm in [Point::new(0.05, 0.05), Point::new(0.05, -0.05)] {
                if (kind, *mark) == (Mark::Cross, Some(kind)) {
                    stroke(&mut picture, middle - arm, middle + arm, 0.03, [215; 3]);
                }
            }
        }
        for (edge, &mark) in read_boards(&picture)[0].edges.iter().zip(&marks) {
            assert_eq!(edge.open < 0.9, mark == Some(kind), "{kind:?}: {edge:?}");
        }
    }
}

/// The odds of a reader that is all but certain of a mark.
fn sure(mark: Option<Mark>) -> EdgeOdds {
    let odds = |it| if mark == it { 1.0 - 2e-6 } else { 1e-6 };
    EdgeOdds { open: odds(None), line: odds(Some(Mark::Line)), cross: odds(Some(Mark::Cross)) }
}

#[test]
fn a_mark_that_the_ink_does_not_bear_out_is_doubtful() {
    let board = Board::random(6, 7, 7, ".");
    let open = Vec::from_iter((0..board.marks.len()).filter(|&edge| board.marks[edge].is_none()));
    let (bare, pale, blot) = (open[5], open[10], open[15]);
    let mut picture = board.draw(true);
    let [from, to] = board.edges()[pale];
    stroke(&mut picture, from, to, 0.04, [170; 3]);
    // The crosses must be paler than the blot.
    picture.iter_mut().for_each(|value| *value = 128 + *value / 2);
    let [from, to] = board.edges()[blot];
    stroke(&mut picture, from.towards(to, 0.5), from.towards(to, 0.5), 0.2, [0; 3]);

    let mut edges = Vec::from_iter(board.marks.iter().copied().map(sure));
    edges[bare] = sure(Some(Mark::Line));
    edges[pale] = EdgeOdds { open: 0.9, line: 0.1, cross: 0.0 };
    edges[blot] = sure(Some(Mark::Cross));
    let profiles = profiles(&Sheet::new(&Pyramid::new(&picture), &board.lattice()));
    weigh_ink(&profiles, &mut edges);
    weigh_spots(&profiles, &mut edges);
    let doubtful = Vec::from_iter((0..edges.len()).filter(|&edge| edges[edge].best().1 < 0.98));
    assert_eq!(doubtful, [bare, pale, blot]);
}

#[test]
fn a_yellow_edge_beside_a_large_digit_is_open() {
    let board = Board { rows: 4, cols: 4, clues: vec!['.'; 16], marks: vec![] };
    let mut picture = board.draw(false);
    for [from, to] in board.edges() {
        stroke(&mut picture, from, to, 0.06, [210, 210, 0]);
    }
    stroke(&mut picture, Point::new(1.5, 1.8), Point::new(1.5, 1.8), 0.2, [0; 3]);
    let (pyramid, lattice) = (Pyramid::new(&picture), board.lattice());
    let mut edges = vec![sure(None); 40];
    read_colours(&pyramid, &lattice, &profiles(&Sheet::new(&pyramid, &lattice)), &mut edges);
    assert!(edges.iter().all(|edge| edge.open > 0.99), "{edges:?}");
}

#[test]
fn only_a_digit_that_looks_like_a_sure_one_is_confirmed_by_it() {
    let board =
        Board { rows: 4, cols: 4, clues: "223.".repeat(4).chars().collect(), marks: vec![] };
    let picture = board.draw(false);
    let (pyramid, lattice) = (Pyramid::new(&picture), board.lattice());
    let two = |odds| CellOdds { blank: 1.0 - odds, digits: [0.0, 0.0, odds, 0.0, 0.0], other: 0.0 };
    let mut cells = [1.0, 0.8, 0.8, 0.8].map(two);
    confirm_twins(&Sheet::new(&pyramid, &lattice), &mut cells);
    assert_eq!(cells.map(|cell| cell.digits[2] > 0.99), [true, true, false, false]);
}

#[test]
fn a_cell_under_glare_is_never_surely_blank() {
    let mut board = Board::puzzle(2, 7, 7);
    board.clues[3 * 7 + 2] = '2';
    for radius in [0.6, 1.0] {
        let mut picture = board.draw(false);
        for (x, y, pixel) in picture.enumerate_pixels_mut() {
            let way = Point::new(x as f32, y as f32) - in_pixels(Point::new(2.5, 3.5));
            let glare = ((radius - way.length() / PITCH) * 2.0 + 0.6).clamp(0.0, 1.0);
            pixel.0 = pixel.0.map(|it| (f32::from(it) * 0.9 * (1.0 - glare) + 245.0 * glare) as u8);
        }
        let cells = &read_boards(&picture)[0].cells;
        assert!(cells[3 * 7 + 2].other >= 0.5, "{radius}");
        assert!(cells[6 * 7..].iter().all(|cell| cell.other < 0.1), "{radius}");
    }
}

#[test]
fn no_clue_of_a_mirrored_board_is_sure() {
    let picture = Board::random(1, 7, 7, "03330333033332.......").draw(false);
    for mirrored in [flip_horizontal(&picture), flip_vertical(&picture)] {
        let cells = &read_boards(&mirrored)[0].cells;
        assert!(cells.iter().all(|cell| cell.digits.iter().all(|&odds| odds <= 0.5)));
    }
}

#[test]
fn other_glyphs_are_no_clues_and_other_grids_no_boards() {
    let board = Board::random(7, 8, 8, "01230123012301235W..........");
    board.assert_alone_in(&board.draw(false));
    for glyphs in ["1235577W....", "."] {
        assert_eq!(read_boards(&Board::random(8, 9, 9, glyphs).draw(true)), []);
    }
    for (width, height) in [(0, 0), (1, 1), (3, 900), (900, 3), (200, 200)] {
        let noise =
            |x: u32, y: u32| Rgb([((x * 7919 + y * 104_729).wrapping_pow(2) >> 9) as u8; 3]);
        assert_eq!(read_boards(&RgbImage::from_fn(width, height, noise)), []);
    }
}

#[test]
fn rough_corners_are_enough() {
    let board = Board::puzzle(9, 6, 8);
    let picture = board.draw(false);
    let corners = [(0.1, -0.1), (8.12, 0.05), (7.9, 6.1), (-0.1, 5.95)];
    let corners = corners.map(|(x, y)| in_pixels(Point::new(x, y))).map(|dot| [dot.x, dot.y]);
    for size in [None, Some((6, 8))] {
        board.assert_is(&read_within(&picture, corners, size).unwrap());
    }
    let [a, b, c, d] = corners;
    for corners in [[a, c, b, d], [a; 4], [a, b, c, [f32::NAN; 2]]] {
        assert_eq!(read_within(&picture, corners, Some((6, 8))), None);
    }
    assert_eq!(read_within(&picture, corners, Some((6, 1000))), None);
}
