//! Figures as text and as pictures.

use takegaki_render::{Accent, Figure, Sheet, TextStyle, queens_scene};
use takegaki_slitherlink::{Board, Clue, DotId, EdgeId, FaceId, Mark, Point, Puzzle, Tiling};

fn outline(puzzle: &Puzzle) -> Figure<'_> {
    let board = puzzle.board();
    Figure::new(puzzle)
        .position(board.sides(board.outside()).iter().map(|&edge| (edge, Mark::Line)).collect())
}

fn style(ascii: bool, colour: bool, width: Option<usize>) -> TextStyle {
    let mut style = TextStyle::default();
    (style.ascii, style.colour, style.width) = (ascii, colour, width);
    style
}

/// A 2 in every face.
fn twos(board: Board) -> Puzzle {
    let clues = vec![Clue::Count(2); board.face_count()];
    Puzzle::new(board, clues).unwrap()
}

fn triangle(corners: [(f64, f64); 3]) -> Puzzle {
    twos(
        Board::from_polygons(corners.map(|(x, y)| Point { x, y }).to_vec(), &[vec![0, 1, 2]])
            .unwrap(),
    )
}

#[test]
fn highlights_show_without_colour() {
    let puzzle = twos(Board::square(1, 2).unwrap());
    let figure = outline(&puzzle)
        .highlight_edges(Accent::Focus, [0, 5].map(EdgeId::new))
        .highlight_faces(Accent::Support, [FaceId::new(1)])
        .highlight_dots(Accent::Error, [DotId::new(5)]);
    assert_eq!(figure.text(TextStyle::default()), "┍━━━╾───┐\n│ 2 ╎[2]│\n└───────●\n");
    assert_eq!(figure.text(TextStyle::ASCII), "+===+---+\n| 2 :[2]|\n+---+---@\n");
    let coloured = figure.text(style(false, true, None));
    assert!(
        coloured.lines().all(|line| line.contains("\x1b[0;1;34m") && line.ends_with("\x1b[0m"))
    );
}

#[test]
fn a_narrow_terminal_gets_a_tighter_drawing() {
    let puzzle = twos(Board::square_with_holes(2, 2, |row, col| row + col < 2).unwrap());
    let tight = outline(&puzzle).text(style(false, false, Some(8)));
    assert_eq!(tight, "┌───┐\n│2 2│\n│ ┌─┘\n│2│#\n└─┘\n");
}

#[test]
fn figures_stand_side_by_side_only_where_they_fit() {
    let puzzle = twos(Board::square(1, 1).unwrap());
    let mut sheet = Sheet::new(2);
    ["a", "b"].iter().for_each(|caption| sheet.push(caption, outline(&puzzle)));
    assert_eq!(
        sheet.text(TextStyle::ASCII),
        "a         b\n+---+     +---+\n| 2 |     | 2 |\n+---+     +---+\n"
    );
    assert_eq!(sheet.text(style(true, false, Some(14))).lines().count(), 9);
}

#[test]
fn text_shows_every_clue_of_every_tiling_within_the_width() {
    for tiling in Tiling::all() {
        let puzzle = twos(tiling.board(5, 5).unwrap());
        for ascii in [false, true] {
            let text = outline(&puzzle).text(style(ascii, false, Some(120)));
            assert_eq!(text.matches('2').count(), puzzle.board().face_count(), "{tiling}\n{text}");
            assert!(text.lines().all(|line| line.chars().count() <= 120), "{tiling}\n{text}");
            assert_eq!(text.is_ascii(), ascii, "{tiling}");
        }
    }
}

#[test]
fn labels_show_beside_clues_and_on_dots() {
    let puzzle = triangle([(0.0, 0.0), (4.0, 0.0), (1.0, 3.0)]);
    let figure = outline(&puzzle).label(Accent::Focus, FaceId::new(0), "f0");
    let figure = figure.label_dot(Accent::Support, DotId::new(0), "d10");
    let (text, svg) = (figure.text(TextStyle::ASCII), figure.scene().svg());
    for word in ["f0", "d10", "2"] {
        assert!(text.contains(word) && svg.contains(&format!("aria-label={word:?}")), "{text}");
    }
}

#[test]
fn a_board_that_cannot_be_plotted_has_its_lines_listed() {
    for sliver in [[(0.0, 0.0), (1e5, 0.0), (0.0, 1.0)], [(0.0, 0.0), (1.0, 0.0), (0.0, 1e5)]] {
        assert!(outline(&triangle(sliver)).text(TextStyle::ASCII).ends_with("\n0-1 1-2 0-2\n"));
    }
}

#[test]
fn a_picture_does_not_depend_on_the_units_of_the_board() {
    let svg = |scale: f64, shift: f64| {
        let corners = [(0.0, 0.0), (4.0, 0.0), (1.0, 3.0)]
            .map(|(x, y)| (x * scale + shift, y * scale - shift));
        outline(&triangle(corners)).scene().svg()
    };
    assert_eq!(svg(1.0, 0.0), svg(1.0 / 4096.0, 0.0));
    assert_eq!(svg(1.0, 0.0), svg(1024.0, 1e9));
}

#[test]
fn credits_stay_text_in_svg() {
    let mut scene = Figure::new(&twos(Board::square(1, 1).unwrap())).scene();
    scene.set_credits(Some("</title><script>\0"), Some("A & B"), None);
    let svg = scene.svg();
    assert!(
        svg.contains("<title>&lt;/title&gt;&lt;script&gt; </title>\n<desc>A &amp; B</desc>"),
        "{svg}"
    );
}

#[test]
fn queens_are_drawn_on_boards_of_any_size_within_the_limit() {
    assert_eq!(queens_scene(&[1, 3, 0, 2], &[]).unwrap().svg().matches("<circle").count(), 4 * 5);
    let diagonal: Vec<_> = (0..5000).collect();
    assert_eq!(queens_scene(&diagonal, &[7]).unwrap().svg().matches("<circle").count(), 5000);
    assert!(queens_scene(&[], &[]).is_err() && queens_scene(&[1], &[]).is_err());
    assert!(queens_scene(&vec![0; 100_001], &[]).is_err());
}

#[cfg(feature = "pdf")]
#[test]
fn a_pdf_embeds_its_font_and_is_repeatable() {
    let puzzle = twos(Board::square(2, 2).unwrap());
    let pdf = outline(&puzzle).scene().pdf().unwrap();
    assert!(String::from_utf8_lossy(&pdf).contains("/FontFile2") && pdf.len() < 20_000);
    assert_eq!(pdf, outline(&puzzle).scene().pdf().unwrap());
}

#[cfg(feature = "png")]
#[test]
fn nothing_is_cropped_and_no_clue_touches_a_line() {
    use tiny_skia::Pixmap;
    let paint = |figure: Figure| Pixmap::decode_png(&figure.scene().png().unwrap()).unwrap();
    for tiling in Tiling::all() {
        let board = tiling.board(2, 2).unwrap();
        let widest = board.faces().map(|face| Clue::Count(board.sides(face).len() as u8)).collect();
        let (clued, blank) =
            (Puzzle::new(board.clone(), widest).unwrap(), Puzzle::blank(board.clone()));
        let all_lines = board.edges().map(|edge| (edge, Mark::Line)).collect();
        let [empty, clues] = [&blank, &clued].map(|puzzle| paint(Figure::new(puzzle)));
        let lines = paint(Figure::new(&blank).position(all_lines));
        let (width, height) = (empty.width(), empty.height());
        let mut clue_pixels = 0;
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let has_line = lines.pixel(x, y) != lines.pixel(0, 0);
            let has_clue = clues.pixel(x, y) != empty.pixel(x, y);
            let is_at_border = x.min(y).min(width - 1 - x).min(height - 1 - y) < 4;
            assert!(!(has_line && (has_clue || is_at_border)), "{tiling} at {x}, {y}");
            clue_pixels += usize::from(has_clue);
        }
        assert!(clue_pixels > 80 * board.face_count(), "{tiling}");
    }
}

#[cfg(feature = "png")]
#[test]
fn a_board_too_large_for_a_png_is_refused() {
    let puzzle = Puzzle::blank(Board::square(1, 5000).unwrap());
    assert!(Figure::new(&puzzle).scene().png().unwrap_err().to_string().contains("SVG or PDF"));
}

/// The width and height in a PNG's header.
#[cfg(feature = "png")]
fn png_size(file: &[u8]) -> [u32; 2] {
    [16, 20].map(|at| u32::from_be_bytes(file[at..at + 4].try_into().unwrap()))
}

#[cfg(feature = "png")]
#[test]
fn the_longest_board_fits_a_png_twice() {
    let pair = |rows, cols| {
        let (puzzle, mut sheet) =
            (Puzzle::blank(Board::square(rows, cols).unwrap()), Sheet::new(2));
        (0..2).for_each(|_| sheet.push("A", Figure::new(&puzzle)));
        sheet.scene().png()
    };
    let [width, height] = png_size(&pair(1, 3000).unwrap());
    assert!((30_000..=32_001).contains(&width) && height < 100, "{width}x{height}");
    assert!(pair(1, 5000).is_err());
}

#[cfg(feature = "png")]
#[test]
fn whether_a_board_fits_a_png_is_known_before_it_is_drawn() {
    let mut seen = Vec::new();
    for (name, length) in [("hexagonal", 2000), ("dodecagonal", 2000), ("hexagonal", 7000)] {
        let board = name.parse::<Tiling>().unwrap().board(length, 2).unwrap();
        let fits = takegaki_render::fits_png(&board);
        // At 10 pixels to a cell, that is 32,000 pixels.
        assert_eq!(fits, Figure::new(&Puzzle::blank(board)).scene().width() <= 128_000.0, "{name}");
        seen.push(fits);
    }
    assert_eq!(seen, [true, false, false]);
}
