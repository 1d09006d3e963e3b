//! Solutions as text and as pictures.

use std::io::{self, Write};

use takegaki_api::queens::AnswerReply;
use takegaki_queens::Square;
use takegaki_render::MAX_PICTURED_QUEENS;

use crate::picture::PictureFile;

/// The largest board that is drawn unasked. It fills 80 columns.
const FITS_A_TERMINAL: usize = 40;
/// The largest board that is drawn at all. It takes 50 MB.
const MAX_BOARD: usize = 5000;

pub const NOT_DRAWN: &str = "there is no solution to draw, so no picture was written";

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Style {
    /// A board of 'Q' and '.'
    Board,
    /// Squares such as a1, which is at the bottom left
    Chess,
    /// The column of each row's queen, from the top, counted from 1
    Columns,
}

#[derive(clap::Args)]
pub struct StyleFlag {
    /// How to show a solution [default: board, or columns when N is above 40]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Style>,
}

impl StyleFlag {
    pub fn for_size(&self, n: usize) -> anyhow::Result<Style> {
        let default = if n <= FITS_A_TERMINAL { Style::Board } else { Style::Columns };
        let style = self.format.unwrap_or(default);
        anyhow::ensure!(
            style != Style::Board || n <= MAX_BOARD,
            "boards are drawn up to N = {MAX_BOARD}; use --format columns, --format chess or --json"
        );
        Ok(style)
    }
}

impl Style {
    pub fn write_answer(self, out: &mut impl Write, answer: &AnswerReply) -> io::Result<()> {
        match (answer.columns(), answer.reason()) {
            (Some(columns), _) => self.write(out, columns),
            (None, Some(reason)) => writeln!(out, "No solution: {reason}."),
            (None, None) => writeln!(out, "Out of time."),
        }
    }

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

pub fn write_json(out: &mut impl Write, reply: &impl serde::Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, reply)?;
    out.write_all(b"\n")
}

/// Refuses a board that the picture, if one is asked for, could not show.
pub fn require_room(file: Option<&PictureFile>, n: usize) -> anyhow::Result<()> {
    let fits = file.is_none() || n <= MAX_PICTURED_QUEENS;
    anyhow::ensure!(fits, "a picture can show up to {MAX_PICTURED_QUEENS} queens");
    Ok(())
}

/// Writes a picture in which the `given` queens stand out.
pub fn draw(file: &PictureFile, columns: &[u32], given: &[Square]) -> anyhow::Result<()> {
    let given: Vec<_> = given.iter().map(|queen| queen.row).collect();
    file.write(&takegaki_render::queens_scene(columns, &given)?)
}
