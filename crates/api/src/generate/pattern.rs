//! What `--pattern` or `--theme` asks of each face.

use takegaki_formats::{Document, Record, Records, Stencil, StencilCell};
use takegaki_slitherlink::{Board, Clue, Position, Puzzle, Rules};

use crate::error::{Error, require};
use crate::input::is_unique;

pub enum Pattern {
    /// It brings its own board, and perhaps a part of the loop.
    Puzzle(Puzzle, Position),
    Grid(Stencil),
}

impl Pattern {
    pub fn read(text: &str) -> Result<Self, Error> {
        let is_rows = text.trim_start().starts_with('[') && !text.contains('{');
        let with_marks = || -> Result<Self, Error> {
            let Document { puzzle, position, .. } =
                only_record(text)?.read().map_err(Error::bad_input)?;
            Ok(Self::Puzzle(puzzle, position))
        };
        if takegaki_formats::is_inline(text.trim()) && !is_rows {
            return with_marks();
        }
        // A drawing, or another program's file.
        if let Ok(Self::Puzzle(draft, marks)) = with_marks()
            && !marks.is_empty()
        {
            return Ok(Self::Puzzle(draft, marks));
        }
        Ok(match draft_with_holes(text) {
            Some(draft) => Self::Puzzle(draft, Position::default()),
            None => Self::Grid(Stencil::read(text).map_err(Error::bad_input)?),
        })
    }

    /// For each face: no clue, a clue to keep, or a `?` for any digit.
    pub fn clues(&self, board: &Board) -> Result<Vec<Clue>, Error> {
        let grid = match self {
            Self::Puzzle(puzzle, _) => return Ok(puzzle.clues().to_vec()),
            Self::Grid(grid) => grid,
        };
        let clues = clues_over(grid, board);
        // A grid that is too large for a board of its own may still be shrunk on to one.
        let own = grid.board().ok();
        let digits = |clues: &[Clue]| clues.iter().filter(|clue| clue.constrains()).count();
        let typed = own.as_ref().map_or(digits(&clues), |own| digits(&clues_over(grid, own)));
        let size = |board: &Board| board.grid().map(|grid| (grid.rows(), grid.cols()));
        require(
            typed == 0 || own.is_some_and(|own| size(&own) == size(board)),
            "a pattern with digits cannot be stretched over another board; write '#' for each \
             digit, or give a JSON puzzle of that board with '?' for its free clues",
        )?;
        require(typed == digits(&clues), "a digit of the pattern is on a hole in the board")?;
        Ok(clues)
    }

    /// Its places as free clues, if it has no free clue of its own, or digits that cannot be kept.
    pub fn places_only(&self, board: &Board) -> Option<Vec<Clue>> {
        let places = match self {
            Self::Puzzle(puzzle, _) => puzzle.clues().iter().map(|&it| it != Clue::Blank).collect(),
            Self::Grid(grid) => grid.spread_over(board),
        };
        let is_kept = |clues: Vec<Clue>| {
            let marked = clues.iter().map(|&clue| clue != Clue::Blank);
            clues.contains(&Clue::Unknown) && marked.eq(places.iter().copied())
        };
        let free = |&is_marked: &bool| if is_marked { Clue::Unknown } else { Clue::Blank };
        (!self.clues(board).is_ok_and(is_kept)).then(|| places.iter().map(free).collect())
    }
}

/// Refuses a pattern that has more than these rules, or edges that are to be printed.
pub fn require_rules(draft: &Puzzle, rules: Rules) -> Result<(), Error> {
    require(
        draft.givens().is_empty(),
        "a pattern cannot fix the given edges; as its lines and crosses, they still fix the loop",
    )?;
    let own = draft.rules();
    require(
        own.iter().all(|rule| rules.contains(rule)),
        format_args!("the pattern has the rules: {own}; ask for them with --rules"),
    )
}

fn clues_over(grid: &Stencil, board: &Board) -> Vec<Clue> {
    let clue = |cell| match cell {
        StencilCell::Blank => Clue::Blank,
        StencilCell::Marked => Clue::Unknown,
        StencilCell::Digit(digit) => Clue::Count(digit),
        StencilCell::Sheep => Clue::Sheep,
        StencilCell::Wolf => Clue::Wolf,
    };
    grid.cells_over(board).into_iter().map(clue).collect()
}

/// A puzzle as `--to text` writes one, in which `#` is a hole. It is a draft with `?` for its free
/// clues, or a finished puzzle.
fn draft_with_holes(text: &str) -> Option<Puzzle> {
    let rows = text.lines().skip_while(|line| !line.starts_with("size ")).skip(1);
    let has = |set: &str| rows.clone().any(|row| row.contains(|c| set.contains(c)));
    let draft = (has("#") && has("0123456789")).then(|| read_one(text).ok())??;
    (draft.clues().contains(&Clue::Unknown) || is_unique(&draft) == Some(true)).then_some(draft)
}

/// A puzzle that serves only as a board or a pattern, so that its rules do not matter.
pub fn read_one(text: &str) -> Result<Puzzle, Error> {
    Ok(only_record(text)?.read_puzzle().map_err(Error::bad_input)?.puzzle)
}

fn only_record(text: &str) -> Result<Record, Error> {
    let mut records = Records::new(text.as_bytes()).with_solver(is_unique);
    let first = records.next().ok_or_else(|| Error::bad_input("there is no puzzle in it"))??;
    let record = first.with_plain_rules();
    record.read_puzzle().map_err(Error::bad_input)?;
    require(records.next().is_none(), "expected one puzzle, but more follows")?;
    Ok(record)
}
