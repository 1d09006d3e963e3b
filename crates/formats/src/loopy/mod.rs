//! Game IDs of Loopy, from Simon Tatham's collection: `WxHtN:[GRID_]CLUES`.

mod grids;
pub(crate) mod save;

use takegaki_slitherlink::{Board, Clue, Puzzle, Rules, Tiling};

use crate::error::{Fault, Parsed, counted, quote};
use crate::{WriteError, square};

/// The grid type of a square board.
const SQUARES: usize = 0;
/// The least width and height that Loopy opens on squares.
const LEAST_SIDE: usize = 3;

struct Parameters {
    width: usize,
    height: usize,
    kind: usize,
}

impl Parameters {
    /// Reads `W[xH][tN][dX]`.
    fn parse(text: &str) -> Option<Self> {
        let text =
            ["de", "dn", "dt", "dh"].iter().find_map(|d| text.strip_suffix(d)).unwrap_or(text);
        let (size, kind) = text.split_once('t').unwrap_or((text, "0"));
        let (width, height) = size.split_once('x').unwrap_or((size, size));
        let number = |text: &str| {
            let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
            is_number.then(|| text.parse().unwrap_or(usize::MAX))
        };
        Some(Self { width: number(width)?, height: number(height)?, kind: number(kind)? })
    }
}

/// Whether a word is a game ID or a seed. A heading such as `5x5:` is neither, nor is a row of
/// cells such as `3#2`, or a time of day.
pub(crate) fn is_id(word: &str) -> bool {
    word.split_once([':', '#']).is_some_and(|(parameters, rest)| {
        let is_row = word[parameters.len()..].starts_with('#') && !parameters.contains(['x', 't']);
        let is_time =
            word.len() <= 8 && word.bytes().all(|byte| byte.is_ascii_digit() || byte == b':');
        !is_row
            && !is_time
            && Parameters::parse(parameters).is_some()
            && (!rest.is_empty() || parameters.contains('t'))
    })
}

pub(crate) fn read(id: &str) -> Parsed<Puzzle> {
    match id.split_once(':') {
        Some((parameters, description)) if !parameters.contains('#') => {
            puzzle(parameters, description)
        }
        _ if id.contains('#') => Err(Fault::at(
            id,
            "this is a Loopy random seed, which holds no clues. Open it in Loopy and copy the \
             game ID from Game > Specific: it has a ':' where the seed has its '#'",
        )),
        _ => Err(Fault::at(id, format!("expected a Loopy game ID, found {}", quote(id)))),
    }
}

fn puzzle(parameters: &str, description: &str) -> Parsed<Puzzle> {
    let (prefix, codes) = match description.split_once('_') {
        Some((prefix, codes)) => (Some(prefix), codes),
        None => (None, description),
    };
    let board = board(parameters, prefix, codes).map_err(|cause| Fault::at(parameters, cause))?;
    let faces = board.face_count();
    let mut clues = Vec::with_capacity(faces);
    for (at, code) in codes.char_indices() {
        let refuse = |cause| Err(Fault::at(&codes[at..], cause));
        match (code, code.to_digit(36).map(|value| value as usize)) {
            ('a'..='z', Some(value)) => clues.resize(clues.len() + value - 9, Clue::Blank),
            (_, Some(count)) if board.grid().is_some() => {
                clues.push(square::count(count, &codes[at..])?);
            }
            (_, Some(count)) => clues.push(Clue::Count(count as u8)),
            (_, None) => return refuse(format!("{code:?} is not a code in a Loopy game ID")),
        }
        if clues.len() > faces {
            return refuse(format!("the game ID is too long for its board of {faces} faces"));
        }
    }
    if clues.len() < faces {
        let cause = format!("the game ID is too short: it fills {} of {faces} faces", clues.len());
        return Err(Fault::at(&codes[codes.len()..], cause));
    }
    Puzzle::new(board, clues).map_err(|error| Fault::at(codes, error))
}

fn board(parameters: &str, prefix: Option<&str>, codes: &str) -> Result<Board, String> {
    let Some(Parameters { width, height, kind }) = Parameters::parse(parameters) else {
        return Err(format!("expected parameters such as 7x7t0, found {}", quote(parameters)));
    };
    // Spares building a large board for a few codes. A small one gets a more exact message later.
    let (least, filled) = (grids::least_faces(kind, [width, height], prefix), faces_in(codes));
    if least > filled + 1000 && least <= Board::MAX_FACES {
        return Err(format!(
            "the game ID is too short for a board of {width}x{height}: it fills {}",
            counted(filled, "face")
        ));
    }
    if kind != SQUARES {
        return grids::board(kind, width, height, prefix);
    }
    if prefix.is_some() {
        return Err("Loopy's square grid takes no description before a '_'".to_owned());
    }
    require_least_size(width, height)?;
    Board::square(height, width).map_err(|error| error.to_string())
}

fn faces_in(codes: &str) -> usize {
    let span = |code: u8| if code.is_ascii_lowercase() { code - b'a' + 1 } else { 1 };
    codes.bytes().map(span).map(usize::from).sum()
}

/// An empty board with the outline that Loopy gives a tiling, so that [`Format::Loopy`] can hold
/// puzzles on it. The width and height are Loopy's, which on most grids do not count faces.
///
/// [`Format::Loopy`]: crate::Format::Loopy
pub fn loopy_board(tiling: Tiling, width: usize, height: usize) -> Result<Board, WriteError> {
    grids::empty(tiling, [width, height]).map_err(WriteError)
}

fn require_least_size(width: usize, height: usize) -> Result<(), String> {
    if width.min(height) < LEAST_SIDE {
        return Err(format!(
            "Loopy's square boards are at least {LEAST_SIDE}x{LEAST_SIDE}, and this one is \
             {width}x{height}"
        ));
    }
    Ok(())
}

pub(crate) fn write(puzzle: &Puzzle) -> Result<String, WriteError> {
    const NAME: &str = "a Loopy game ID";
    square::require_rules(puzzle, Rules::PLAIN, NAME)?;
    square::require_values(puzzle, NAME)?;
    if puzzle.board().grid().is_some() {
        let grid = square::require_full(puzzle, NAME)?;
        require_least_size(grid.cols(), grid.rows()).map_err(WriteError)?;
        let codes = encode(puzzle.clues().iter().copied());
        return Ok(format!("{}x{}t{SQUARES}:{codes}", grid.cols(), grid.rows()));
    }
    let cause = || {
        format!(
            "{NAME} cannot hold this board, which is none of Loopy's own grids: the outline has to \
             match as well as the tiling. Keep it as JSON, or start from a board made with \
             --loopy-size"
        )
    };
    let layout = grids::recognise(puzzle.board()).ok_or_else(|| WriteError(cause()))?;
    let prefix = layout.prefix.map(|prefix| prefix + "_").unwrap_or_default();
    let codes = encode(layout.faces.iter().map(|&face| puzzle.clue(face)));
    Ok(format!("{}x{}t{}:{prefix}{codes}", layout.width, layout.height, layout.kind))
}

fn encode(clues: impl Iterator<Item = Clue>) -> String {
    let mut codes = Vec::new();
    for clue in clues {
        match (clue.count(), codes.last_mut()) {
            (Some(count @ ..10), _) => codes.push(b'0' + count),
            (Some(count), _) => codes.push(b'A' + count - 10),
            (None, Some(run @ b'a'..=b'y')) => *run += 1,
            (None, _) => codes.push(b'a'),
        }
    }
    codes.into_iter().map(char::from).collect()
}
