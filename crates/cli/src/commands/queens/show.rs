//! Solutions as text and as pictures.

use std::io::{self, Write};

pub use takegaki_api::queens::Style;
use takegaki_queens::Square;
use takegaki_render::MAX_PICTURED_QUEENS;

use crate::picture::PictureFile;

pub const NOT_DRAWN: &str = "there is no solution to draw, so no picture was written";

#[derive(clap::Args)]
pub struct StyleFlag {
    /// How to show a solution [default: board, or columns when N is above 40]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Style>,
}

impl StyleFlag {
    pub fn for_size(&self, n: usize) -> anyhow::Result<Style> {
        Ok(Style::for_size(self.format, n)?)
    }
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
