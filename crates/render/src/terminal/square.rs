//! A square board in box-drawing characters.

use takegaki_slitherlink::{DotId, EdgeId, Grid, Mark};

use super::{Canvas, TextStyle, Tone};
use crate::Figure;

/// The character for a dot. Its index has a digit in base 3 for each of up, right, down and left:
/// 0 for no line, 1 for a line and 2 for a highlighted one.
const JUNCTIONS: &str =
    "·╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋";

pub(super) fn draw(figure: &Figure, grid: &Grid, style: TextStyle) -> Canvas {
    // A character is about twice as tall as it is wide, so 4 by 2 looks square.
    let is_tight = style.width.is_some_and(|width| 4 * grid.cols() + 1 > width);
    let pitch = if is_tight { 2 } else { 4 };
    let place = |dot: DotId| {
        let (row, col) = grid.dot_place(dot);
        (col * pitch, row * 2)
    };
    let board = figure.puzzle.board();
    let mut canvas = Canvas::default();
    let mut junctions = vec![(0, Tone::Faint); board.dot_count()];
    let mut draw_edge = |edge: EdgeId| {
        let [from, to] = board.ends(edge);
        let ((x, y), is_across) = (place(from), place(from).1 == place(to).1);
        let (mark, accent) = (figure.position.mark(edge), figure.edges.get(&edge).copied());
        let plain = match mark {
            _ if figure.is_given(edge) => Tone::Plain,
            Some(Mark::Line) => Tone::Line,
            _ => Tone::Faint,
        };
        let tone = accent.map_or(plain, Tone::Accent);
        let character = match mark.filter(|_| accent.is_none() && figure.is_given(edge)) {
            Some(Mark::Line) => style.pick(if is_across { '═' } else { '║' }, '%'),
            Some(Mark::Cross) => style.pick('⊗', 'X'),
            None => edge_character(mark, accent.is_some(), is_across, style),
        };
        match (is_across, mark) {
            (false, _) => canvas.put(x, y + 1, character, tone),
            (true, Some(Mark::Cross)) => canvas.put(x + pitch / 2, y, character, tone),
            (true, _) => (1..pitch).for_each(|step| canvas.put(x + step, y, character, tone)),
        }
        if mark == Some(Mark::Line) {
            let digits = if is_across { [9, 1] } else { [3, 27] };
            for (dot, digit) in [from, to].into_iter().zip(digits) {
                let (index, highest) = &mut junctions[dot.index()];
                *index += digit * (1 + usize::from(accent.is_some()));
                *highest = tone.max(*highest);
            }
        }
    };
    figure.position.marks().for_each(|(edge, _)| draw_edge(edge));
    let unmarked = figure.edges.keys().filter(|&&edge| figure.position.mark(edge).is_none());
    unmarked.for_each(|&edge| draw_edge(edge));

    let characters: Vec<char> = JUNCTIONS.chars().collect();
    for dot in board.dots().filter(|&dot| grid.is_full() || !board.edges_at(dot).is_empty()) {
        let ((x, y), (index, tone)) = (place(dot), junctions[dot.index()]);
        match figure.dots.get(&dot) {
            Some(&accent) => canvas.put(x, y, style.pick('●', '@'), Tone::Accent(accent)),
            None => canvas.put(x, y, style.pick(characters[index], '+'), tone),
        }
    }
    for (row, col) in (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| (row, col))) {
        let (x, y) = (col * pitch + pitch / 2, row * 2 + 1);
        match grid.face(row, col) {
            Some(face) => figure.write_face(&mut canvas, face, (x, y), !is_tight),
            None => canvas.put(x, y, '#', Tone::Faint),
        }
    }
    canvas
}

fn edge_character(
    mark: Option<Mark>,
    is_highlighted: bool,
    is_across: bool,
    style: TextStyle,
) -> char {
    match (mark, is_highlighted, is_across) {
        (Some(Mark::Line), false, true) => style.pick('─', '-'),
        (Some(Mark::Line), false, false) => style.pick('│', '|'),
        (Some(Mark::Line), true, true) => style.pick('━', '='),
        (Some(Mark::Line), true, false) => style.pick('┃', 'H'),
        (Some(Mark::Cross), false, _) => style.pick('×', 'x'),
        (Some(Mark::Cross), true, _) => 'X',
        (None, _, true) => style.pick('╌', '~'),
        (None, _, false) => style.pick('╎', ':'),
    }
}
