//! A board drawn with its dots, such as `+-+-+` above `|3 3|`, and any lines on it.

use takegaki_slitherlink::check::{Judgement, check};
use takegaki_slitherlink::{Clue, Mark, Position, Puzzle, Rules};

use super::readings::with_rules;
use crate::edges::Way;
use crate::error::{Fault, Parsed, quote};
use crate::grid::frame::{self, is_cross, is_dot, is_dot_line, is_joint, is_solid, is_stroke};
use crate::grid::{Alphabet, Token};
use crate::lines::{Limit, Lines};
use crate::square;

/// What may stand in a cell, and so never below a dot.
fn is_entry(letter: char) -> bool {
    !letter.is_whitespace() && !is_stroke(letter) && !is_cross(letter)
}

/// A line without a note to the right of a drawing that is so many characters wide.
fn without_note(line: &str, width: usize) -> &str {
    let Some((start, _)) = line.char_indices().nth(width) else { return line };
    let (drawn, note) = line.split_at(start);
    let is_words = |word: &str| {
        word.starts_with(['<', '←', '#', '/', '('])
            || word.len() > 1 && word.starts_with(char::is_alphabetic)
    };
    if note.starts_with(' ') && is_words(note.trim()) { drawn } else { line }
}

/// The character columns of a drawing's dots.
#[derive(Clone, Copy)]
struct Lattice {
    left: usize,
    step: usize,
    cols: usize,
}

impl Lattice {
    /// The lattice of lines that are dots and cells in turn, if every character is in its place.
    fn fit(lines: &[impl AsRef<str>]) -> Option<Self> {
        let places = |start, test: fn(char) -> bool| {
            let lines = lines.iter().skip(start).step_by(2).map(AsRef::as_ref);
            lines
                .flat_map(move |line| line.chars().enumerate().filter(move |&(_, c)| test(c)))
                .map(|(place, _)| place)
        };
        let (left, right) = (places(0, is_dot).min()?, places(0, is_dot).max()?);
        let step = places(0, is_dot).fold(0, |step, place| gcd(step, place - left));
        if step < 2 {
            return None;
        }
        let is_on_dot =
            |place: usize| (left..=right).contains(&place) && (place - left).is_multiple_of(step);
        let is_in_cell = |place| (left..right).contains(&place) && !is_on_dot(place);

        let mut entries = places(1, is_entry).zip(places(1, is_entry).skip(1));
        let has_joints = places(0, is_joint).next().is_some();
        // A frame round packed rows has the shape of one wide cell, and spaced blanks that of dots.
        let is_frame = right - left == step && entries.any(|(a, b)| a < b);
        let is_drawn =
            has_joints || places(1, |c| c.is_ascii_digit() || is_stroke(c)).next().is_some();
        let fits = places(1, is_entry).all(is_in_cell) && places(1, is_stroke).all(is_on_dot);
        (fits && is_drawn && !is_frame).then_some(Self { left, step, cols: (right - left) / step })
    }

    /// The mark that each character between two dots stands for.
    fn marks(self, lines: &[&str]) -> Vec<(Way, usize, usize, Mark)> {
        let mut marks = Vec::new();
        for (index, line) in lines.iter().enumerate() {
            let way = if index % 2 == 0 { Way::Across } else { Way::Down };
            for (place, letter) in line.chars().skip(self.left).enumerate() {
                if (place % self.step == 0) == (way == Way::Down) && !letter.is_whitespace() {
                    let mark = if is_cross(letter) { Mark::Cross } else { Mark::Line };
                    marks.push((way, index / 2, place / self.step, mark));
                }
            }
        }
        marks
    }
}

/// A drawing without what stands in its cells.
pub(crate) struct DrawnMarks {
    pub rows: usize,
    pub cols: usize,
    /// Each with the row and the column of the dot that it leaves.
    pub marks: Vec<(Way, usize, usize, Mark)>,
}

impl DrawnMarks {
    /// Reads lines that are dots and cells in turn, if every character is in its place.
    pub fn read(lines: &[&str]) -> Option<Self> {
        let width = lines.iter().step_by(2).map(|line| line.trim_end().chars().count()).max()?;
        let lines: Vec<_> = lines.iter().map(|line| without_note(line, width)).collect();
        let lattice = Lattice::fit(&lines).filter(|_| lines.len() > 1)?;
        Some(Self { rows: lines.len() / 2, cols: lattice.cols, marks: lattice.marks(&lines) })
    }
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// The rows and columns of the drawing that begins at line `start`, if one does.
pub(super) fn measure(lines: &mut impl Lines, start: usize) -> Option<(usize, usize)> {
    let top = lines.get(start).filter(|top| is_dot_line(top))?.to_owned();
    let width = top.trim_end().chars().count();
    let (mut bytes, mut drawn) = (top.len(), vec![top]);
    while let Some(cells) =
        lines.get(start + drawn.len()).map(|line| without_note(line, width).to_owned())
    {
        let is_astray =
            drawn[0].chars().zip(cells.chars()).any(|(dot, c)| is_dot(dot) && is_entry(c));
        if is_astray || cells.contains(is_joint) {
            break;
        }
        let dots = lines.get(start + drawn.len() + 1).map(|line| without_note(line, width));
        // To stop at a line with a stray sign would make a puzzle of the rows above it.
        let is_flawed = |dots: &str| {
            let in_line =
                drawn[0].chars().zip(dots.chars()).filter(|&(a, b)| is_dot(a) && is_dot(b));
            in_line.count() > 1
                && !dots.contains(char::is_numeric)
                && dots.matches(char::is_alphabetic).count() < 2
        };
        let Some(dots) = dots.filter(|dots| is_dot_line(dots) || is_flawed(dots)) else {
            break;
        };
        // An empty line is a row with nothing in it, unless a whole drawing stands above it.
        if cells.is_empty() {
            let is_closed = drawn.len() > 1
                && drawn.iter().skip(1).step_by(2).all(|row| frame::inside(row).is_some());
            let is_square =
                || Lattice::fit(&drawn).is_some_and(|lattice| lattice.cols == drawn.len() / 2);
            if dots.trim_end().chars().count() != width
                || (is_closed && is_solid(dots))
                || (drawn.len() <= width && is_square())
            {
                break;
            }
        }
        bytes += cells.len() + dots.len();
        drawn.extend([cells, dots.to_owned()]);
        if !Limit::TYPED.allows(bytes, drawn.len()) {
            lines.give_up(&Limit::TYPED);
            return None;
        }
    }
    Lattice::fit(&drawn).filter(|_| drawn.len() > 1).map(|lattice| (drawn.len() / 2, lattice.cols))
}

/// Reads the lines of a drawing that [`measure`] found.
pub(super) fn read(lines: &[&str], wants_marks: bool, rules: Rules) -> Parsed<(Puzzle, Position)> {
    let width = lines[0].trim_end().chars().count();
    let lines: &[_] = &lines.iter().map(|line| without_note(line, width)).collect::<Vec<_>>();
    if let Some(line) = lines.iter().step_by(2).find(|line| !is_dot_line(line)) {
        let cause = format!("expected only dots, lines and crosses, found {}", quote(line.trim()));
        return Err(Fault::at(line, cause));
    }
    let lattice =
        Lattice::fit(lines).ok_or_else(|| Fault::at(lines[0], "the dots are not in line"))?;
    let (Lattice { left, step, cols }, rows) = (lattice, lines.len() / 2);
    let mut cells = vec![Some(Clue::Blank); square::area(rows, cols, lines[0])?];
    for (row, line) in lines.iter().skip(1).step_by(2).enumerate() {
        for (place, (at, letter)) in line.char_indices().skip(left).enumerate() {
            let (col, text) = (place / step, &line[at..at + letter.len_utf8()]);
            if letter.is_whitespace() || place % step == 0 || col >= cols {
                continue;
            }
            match (Alphabet::Clues.letter(letter), &mut cells[row * cols + col]) {
                (Token::Blank(_), _) => {}
                (Token::Number(n) | Token::TooLarge(n), cell @ Some(Clue::Blank)) => {
                    *cell = Some(square::count_under(rules, n as usize, text)?)
                }
                (Token::SHEEP, cell @ Some(Clue::Blank)) => *cell = Some(Clue::Sheep),
                (Token::WOLF, cell @ Some(Clue::Blank)) => *cell = Some(Clue::Wolf),
                (Token::HOLE, cell @ (Some(Clue::Blank) | None)) => *cell = None,
                _ => {
                    let cause =
                        format!("expected one digit or none in a cell, found {}", quote(text));
                    return Err(Fault::at(text, cause));
                }
            }
        }
    }
    let puzzle = square::puzzle_under(rules, [rows, cols], cells, lines[0])?;
    let marks = if wants_marks { lattice.marks(lines) } else { Vec::new() };
    let board = puzzle.board();
    let marks = marks
        .into_iter()
        .filter_map(|(way, row, col, mark)| Some((way.edge(board, row, col)?, mark)));
    let position: Position = marks.collect();
    let is_framed = wants_marks
        && board.sides(board.outside()).iter().all(|&edge| position.mark(edge) == Some(Mark::Line));
    // The border may also be the answer. Without a clue, it is only a frame.
    let is_framed = is_framed
        && !(puzzle.clues().iter().any(|clue| clue.constrains())
            && check(&with_rules(&puzzle, rules), &position).judgement() == Judgement::Solved);
    Ok((puzzle, if is_framed { Position::default() } else { position }))
}
