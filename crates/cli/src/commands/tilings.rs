//! `takegaki tilings`

use std::io::Write;

use takegaki_api::TilingReply;
use takegaki_render::{Figure, Scene, Sheet};
use takegaki_slitherlink::{Puzzle, Tiling};

use crate::blank::parse_size;
use crate::options::Options;
use crate::output;
use crate::picture::PictureFile;
use crate::status::Status;

const GALLERY_COLUMNS: usize = 5;

const EXAMPLES: &str = "\
Examples:
  takegaki tilings
  takegaki tilings -o gallery.png";

/// List the tilings that boards can be cut from
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Also draw them all in an SVG, PNG or PDF file
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    output: Option<PictureFile>,
    /// The size of each board in that picture [default: each tiling's own]
    #[arg(long, value_name = "WxH", value_parser = parse_size, requires = "output")]
    size: Option<(usize, usize)>,
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    if let Some(file) = &args.output {
        file.write(&gallery(args.size)?)?;
    }
    let mut text = Vec::new();
    let width = Tiling::all().map(|tiling| tiling.name().len()).max().unwrap_or(0);
    for tiling in Tiling::all().map(TilingReply::from) {
        if options.json {
            takegaki_api::write_reply(&mut text, None, &tiling);
        } else {
            writeln!(
                text,
                "{:width$}  {:5}  {}",
                tiling.name, tiling.default_size, tiling.description
            )?;
        }
    }
    output::print(&text)?;
    Ok(Status::Yes)
}

fn gallery(size: Option<(usize, usize)>) -> anyhow::Result<Scene> {
    let blank = |tiling: Tiling| {
        let (width, height) = size.unwrap_or(tiling.default_size());
        tiling.board(width, height).map(Puzzle::blank)
    };
    let puzzles = Tiling::all().map(blank).collect::<Result<Vec<_>, _>>()?;
    let mut sheet = Sheet::new(GALLERY_COLUMNS);
    for (tiling, puzzle) in Tiling::all().zip(&puzzles) {
        sheet.push(tiling.name(), Figure::new(puzzle));
    }
    Ok(sheet.scene())
}
