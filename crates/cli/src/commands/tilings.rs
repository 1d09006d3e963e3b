//! `takegaki tilings`

use std::io::Write;

use takegaki_api::{Size, Status, TilingReply};
use takegaki_slitherlink::Tiling;

use crate::options::Options;
use crate::output;
use crate::picture::PictureFile;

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
    #[arg(long, value_name = "WxH", value_parser = parse_gallery_size, requires = "output")]
    size: Option<(usize, usize)>,
}

fn parse_gallery_size(text: &str) -> Result<(usize, usize), String> {
    const MAX_FACES: usize = 2500;
    let Size(width, height) = text.parse()?;
    if width.saturating_mul(height) > MAX_FACES {
        return Err(format!(
            "the limit is {MAX_FACES} faces a board; for one larger board, use 'takegaki draw \
             --tiling NAME'"
        ));
    }
    Ok((width, height))
}

pub fn run(args: Args, options: &Options) -> anyhow::Result<Status> {
    if let Some(file) = &args.output {
        file.write(&takegaki_render::gallery(args.size)?)?;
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
