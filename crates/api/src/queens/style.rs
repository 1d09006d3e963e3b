//! Solutions as text.

use std::io::{self, Write};
use std::str::FromStr;

use takegaki_queens::Square;

use super::AnswerReply;
use crate::error::{Error, require};

/// The largest board that is drawn unasked. It fills 80 columns.
const FITS_A_TERMINAL: usize = 40;
/// The largest board that is drawn at all. It takes 50 MB.
const MAX_BOARD: usize = 5000;

/// How a solution is written for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Style {
    /// A board of 'Q' and '.'
    Board,
    /// Squares such as a1, which is at the bottom left
    Chess,
    /// The column of each row's queen, from the top, counted from 1
    Columns,
}

impl FromStr for Style {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().as_str() {
            "board" => Ok(Self::Board),
            "chess" => Ok(Self::Chess),
            "columns" => Ok(Self::Columns),
            _ => Err("a solution's format is board, chess or columns"),
        }
    }
}

impl Style {
    /// The style that is asked for, or else the usual one for `n` queens.
    ///
    /// # Errors
    /// If the board is too large to draw.
    pub fn for_size(asked: Option<Self>, n: usize) -> Result<Self, Error> {
        let style = asked.unwrap_or(if n <= FITS_A_TERMINAL { Self::Board } else { Self::Columns });
        require(
            style != Self::Board || n <= MAX_BOARD,
            format_args!(
                "boards are drawn up to N = {MAX_BOARD}; give --format as columns or chess"
            ),
        )?;
        Ok(style)
    }

    /// Writes the solution, or why there is none.
    pub fn write_answer(self, out: &mut impl Write, answer: &AnswerReply) -> io::Result<()> {
        match (answer.columns(), answer.reason()) {
            (Some(columns), _) => self.write(out, columns),
            (None, Some(reason)) => writeln!(out, "No solution: {reason}."),
            (None, None) => writeln!(out, "Out of time."),
        }
    }

    /// Writes the solution that has its queens in these columns.
    pub fn write(self, out: &mut impl Write, columns: &[u32]) -> io::Result<()> {
        match self {
            Self::Board => write_board(out, columns),
            Self::Chess => {
                let mut queens: Vec<_> = (0..).zip(columns).collect();
                queens.sort_unstable_by_key(|&(_, &column)| column);
                write_line(out, queens, |out, (row, &column)| {
                    write!(out, "{}", Square::new(row, column).chess_name(columns.len()))
                })
            }
            Self::Columns => write_line(out, columns, |out, column| {
                out.write_all(itoa::Buffer::new().format(column + 1).as_bytes())
            }),
        }
    }
}

fn write_board(out: &mut impl Write, columns: &[u32]) -> io::Result<()> {
    let mut row = b". ".repeat(columns.len());
    row[2 * columns.len() - 1] = b'\n';
    for &column in columns {
        row[2 * column as usize] = b'Q';
        out.write_all(&row)?;
        row[2 * column as usize] = b'.';
    }
    Ok(())
}

fn write_line<W: Write, T>(
    out: &mut W,
    items: impl IntoIterator<Item = T>,
    write_item: impl Fn(&mut W, T) -> io::Result<()>,
) -> io::Result<()> {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            out.write_all(b" ")?;
        }
        write_item(out, item)?;
    }
    out.write_all(b"\n")
}
