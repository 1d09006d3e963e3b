//! The `-o FILE` of commands that make pictures.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser, ValueParserFactory};
use takegaki_api::{Error, PictureFormat};
use takegaki_render::Scene;

use crate::destination::Destination;

#[derive(clap::Args)]
pub struct PictureFlag {
    /// Put the picture in an SVG, PNG or PDF file; %d in its name is the puzzle's number
    #[arg(short, long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    pub output: Option<PictureFile>,
}

/// A path whose extension names a picture format. It can be the type of a flag.
#[derive(Clone, Debug)]
pub struct PictureFile {
    pub destination: Destination,
    pub format: PictureFormat,
}

impl ValueParserFactory for PictureFile {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        let open = |path: PathBuf| {
            let file = Self { format: PictureFormat::of(&path)?, destination: Destination(path) };
            file.destination.require_writable()?;
            Ok::<_, Error>(file)
        };
        PathBufValueParser::new().try_map(open).into()
    }
}

impl PictureFile {
    pub fn write(&self, scene: &Scene) -> anyhow::Result<()> {
        self.destination.write(&self.format.encode(scene)?)
    }

    /// The file for the puzzle with this number.
    pub fn numbered(&self, number: u64) -> Self {
        Self { destination: self.destination.numbered(number), ..*self }
    }
}
