//! Our own links, which hold any puzzle: `#takegaki=1.DATA` after the address of the page.
//!
//! `1` is the version, which for a variant is `2`. `DATA` is a [`Packed`] in JSON, compressed by zlib, in URL-safe Base64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use takegaki_slitherlink::{Board, Clue, EdgeId, Mark, Position, Puzzle, Rules, Tiling};

use crate::document::Marks;
use crate::error::{Fault, Parsed};
use crate::{Document, json};

/// What the fragment of a link starts with.
pub(crate) const KEY: &str = "takegaki=";
const PLAIN_VERSION: &str = "1";
/// The version of a variant, which a reader of version 1 would take for plain.
const VERSION: &str = "2";
const MAX_BYTES: usize = 8 << 20;
/// The largest width times height that a link may name, since cutting a board takes time.
const MAX_CUT: usize = 40_000;

/// The board, a letter for each face, a letter for each edge, then title, author and source.
#[derive(Serialize, Deserialize)]
struct Packed(
    Shape,
    String,
    String,
    Vec<Option<String>>,
    #[serde(default, skip_serializing_if = "Option::is_none")] Option<Variant>,
);

/// The names of the stated rules, and a letter for each edge that shows which are given.
#[derive(Serialize, Deserialize)]
struct Variant(String, String);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Shape {
    /// Rows and columns.
    Square(usize, usize),
    /// A tiling's name, a width, a height and the board's [`checksum`].
    Cut(String, usize, usize, u32),
    /// The JSON form of the board without clues.
    Listed(Value),
}

/// The part of a link to the page that comes after its `#`. If the board is that `cut` of a tiling,
/// by width and height, the link names it and is far shorter.
pub fn share_fragment(document: &Document, cut: Option<(Tiling, usize, usize)>) -> String {
    let Document { puzzle, position, title, author, source, .. } = document;
    let clues = puzzle.clues().iter().map(|clue| match *clue {
        Clue::Blank => '.',
        Clue::Unknown => '-',
        Clue::Sheep => '+',
        Clue::Wolf => '!',
        Clue::Count(count) => {
            char::from_u32(u32::from('0') + u32::from(count)).expect("it is below 304")
        }
    });
    let (board, version) =
        (puzzle.board(), if puzzle.is_plain() { PLAIN_VERSION } else { VERSION });
    let variant = (!puzzle.is_plain())
        .then(|| Variant(puzzle.rules().stated().to_string(), letters(board, puzzle.givens())));
    let mut credits = vec![title.clone(), author.clone(), source.clone()];
    while credits.pop_if(|credit| credit.is_none()).is_some() {}
    let packed =
        Packed(Shape::of(board, cut), clues.collect(), letters(board, position), credits, variant);
    let text = serde_json::to_vec(&packed).expect("it has no maps with odd keys");
    format!("{KEY}{version}.{}", URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(&text, 9)))
}

/// Reads what follows [`KEY`].
pub(crate) fn read(code: &str, marks: Marks) -> Parsed<Document> {
    unpack(code, marks).map_err(|cause| Fault::at(code, cause))
}

/// The tiling, width and height that a link to the page names, if it is such a link and names any.
pub fn shared_cut(link: &str) -> Option<(Tiling, (usize, usize))> {
    let code = link.trim().split_once('#')?.1.strip_prefix(KEY)?;
    let Packed(Shape::Cut(name, width, height, _), ..) = decode(code).ok()? else { return None };
    Some((name.parse().ok()?, (width, height)))
}

fn damaged() -> String {
    cause!("link-damaged")
}

fn decode(code: &str) -> Result<Packed, String> {
    // A link may end a sentence.
    let (version, data) = code.trim_end_matches('.').split_once('.').ok_or_else(damaged)?;
    if version != PLAIN_VERSION && version != VERSION {
        return Err(cause!("link-newer"));
    }
    let bytes = URL_SAFE_NO_PAD.decode(data).map_err(|_| damaged())?;
    let text = decompress_to_vec_zlib_with_limit(&bytes, MAX_BYTES).map_err(|error| {
        let too_large = format!("the link inflates past the limit of {} MiB", MAX_BYTES >> 20);
        if error.status == TINFLStatus::HasMoreOutput { too_large } else { damaged() }
    })?;
    serde_json::from_slice(&text).map_err(|_| damaged())
}

fn unpack(code: &str, marks: Marks) -> Result<Document, String> {
    let Packed(shape, clues, letters, credits, variant) = decode(code)?;
    let clues = clues.chars().map(|letter| match letter {
        '.' => Some(Clue::Blank),
        '-' => Some(Clue::Unknown),
        '+' => Some(Clue::Sheep),
        '!' => Some(Clue::Wolf),
        _ => u32::from(letter).checked_sub('0'.into())?.try_into().ok().map(Clue::Count),
    });
    let clues = clues.collect::<Option<_>>().ok_or_else(damaged)?;
    let Variant(rules, givens) = variant.unwrap_or(Variant("plain".into(), String::new()));
    let unknown = |_| "the link has rules that this version of takegaki does not have";
    let puzzle = Puzzle::with_rules(shape.board()?, clues, rules.parse().map_err(unknown)?);
    let mut puzzle = puzzle.map_err(|error| error.to_string())?;
    puzzle.set_givens(position(puzzle.board(), &givens)?).map_err(|error| error.to_string())?;
    let mut document = Document::new(puzzle);
    if marks == Marks::Read {
        document.position = position(document.puzzle.board(), &letters)?;
    }
    let mut credits = credits.into_iter();
    [document.title, document.author, document.source] = [(); 3].map(|()| credits.next().flatten());
    Ok(document)
}

/// A letter for each edge, up to the last that has a mark.
fn letters(board: &Board, position: &Position) -> String {
    let letters = edges_by_ends(board).into_iter().map(|edge| match position.mark(edge) {
        None => '.',
        Some(Mark::Line) => '-',
        Some(Mark::Cross) => 'x',
    });
    letters.collect::<String>().trim_end_matches('.').to_owned()
}

/// The inverse of [`letters`].
fn position(board: &Board, letters: &str) -> Result<Position, String> {
    let mut position = Position::default();
    let mut edges = if letters.is_empty() { Vec::new() } else { edges_by_ends(board) }.into_iter();
    for letter in letters.chars() {
        let mark = match letter {
            '.' => None,
            '-' => Some(Mark::Line),
            'x' => Some(Mark::Cross),
            _ => return Err(damaged()),
        };
        position.set(edges.next().ok_or_else(damaged)?, mark);
    }
    Ok(position)
}

impl Shape {
    fn of(board: &Board, cut: Option<(Tiling, usize, usize)>) -> Self {
        if let Some(grid) = board.grid().filter(|grid| grid.is_full()) {
            return Self::Square(grid.rows(), grid.cols());
        }
        let named = cut.map(|(tiling, width, height)| {
            Self::Cut(tiling.name().into(), width, height, checksum(board))
        });
        named.filter(|named| named.board().is_ok_and(|cut| cut == *board)).unwrap_or_else(|| {
            let blank = Document::new(Puzzle::blank(board.clone()));
            Self::Listed(serde_json::to_value(blank).expect("a puzzle has a JSON form"))
        })
    }

    fn board(&self) -> Result<Board, String> {
        match *self {
            Self::Square(rows, cols) => Board::square(rows, cols).map_err(|why| why.to_string()),
            Self::Cut(_, width, height, _) if width.saturating_mul(height) > MAX_CUT => {
                Err(format!("the link names a board of more than {MAX_CUT} cells"))
            }
            Self::Cut(ref name, width, height, sum) => {
                let board = name.parse::<Tiling>().ok().and_then(|it| it.board(width, height).ok());
                let unknown = "the link names a board that this version of takegaki does not have";
                board.filter(|board| checksum(board) == sum).ok_or_else(|| unknown.into())
            }
            Self::Listed(ref blank) => {
                let blank = json::read(&blank.to_string(), Marks::Skip, Rules::PLAIN, &|_| None)
                    .map_err(|why| why.cause)?;
                Ok(blank.puzzle.board().clone())
            }
        }
    }
}

/// Tells boards apart, so that a change to a tiling could never move a link's clues unnoticed.
fn checksum(board: &Board) -> u32 {
    let dots = board.faces().flat_map(|face| board.corners(face));
    dots.fold(0, |sum: u32, dot| sum.wrapping_mul(31).wrapping_add(dot.index() as u32))
}

/// An order that does not depend on how a board numbers its edges.
fn edges_by_ends(board: &Board) -> Vec<EdgeId> {
    let mut edges: Vec<_> = board.edges().collect();
    edges.sort_unstable_by_key(|&edge| board.ends(edge));
    edges
}
