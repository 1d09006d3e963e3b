//! The flags for how a book looks, which are also the keys at the top of a recipe.

use std::path::{Path, PathBuf};

use anyhow::Context;
use takegaki_render::RenderError;
use takegaki_render::book::{Design, Font, Length, Paper, Section};

use crate::rules::RulesFlag;

/// The largest collections of Chinese, Japanese and Korean fonts have about half of this.
const LARGEST_FONT: u64 = 256 << 20;
const MOST_FONTS: usize = 16;

#[derive(clap::Args)]
pub struct Settings {
    /// The book's title [default: Slitherlink]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A line under the title
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    /// Who made the book
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// Small print for the back of the title page, such as a copyright line
    #[arg(long, value_name = "TEXT")]
    imprint: Option<String>,
    /// a4, a5, letter, 6x9, or a size such as 170x240mm or 7x9in [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<Paper>,
    /// 1, 2, 4 or 6 puzzles on a page [default: as many as leave room to write]
    #[arg(long, value_name = "N", value_parser = parse_per_page)]
    pub per_page: Option<usize>,
    /// The blank border of each page, such as 15mm or 0.5in [default: suits the paper]
    #[arg(long, value_name = "LENGTH")]
    margin: Option<Length>,
    /// What the margin gains at the spine [default: 0.25in, or 0 for a worksheet]
    #[arg(long, value_name = "LENGTH")]
    gutter: Option<Length>,
    /// Use type of 16 points, and large cells
    #[arg(long)]
    large_print: bool,
    /// Add a first hint for each puzzle, before the answers
    #[arg(long)]
    hints: bool,
    /// Leave out the answers
    #[arg(long)]
    pub no_answers: bool,
    /// Let your own puzzles share an answer, as those made from one picture do
    #[arg(long)]
    pub same_answers: bool,
    /// Make a sheet with lines for a name and a date, and no front matter
    #[arg(long)]
    pub worksheet: bool,
    /// A TrueType or OpenType font for titles and credits; FILE#2 picks from a collection
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    font: Vec<PathBuf>,
    #[command(flatten)]
    pub rules: RulesFlag,
}

impl Settings {
    /// These settings, with the others wherever these are silent.
    pub fn or(self, other: Self) -> Self {
        Self {
            title: self.title.or(other.title),
            subtitle: self.subtitle.or(other.subtitle),
            author: self.author.or(other.author),
            imprint: self.imprint.or(other.imprint),
            paper: self.paper.or(other.paper),
            per_page: self.per_page.or(other.per_page),
            margin: self.margin.or(other.margin),
            gutter: self.gutter.or(other.gutter),
            large_print: self.large_print || other.large_print,
            hints: self.hints || other.hints,
            no_answers: self.no_answers || other.no_answers,
            same_answers: self.same_answers || other.same_answers,
            worksheet: self.worksheet || other.worksheet,
            font: [self.font, other.font].concat(),
            rules: self.rules.or(other.rules),
        }
    }

    pub fn design(&self) -> anyhow::Result<Design> {
        anyhow::ensure!(self.font.len() <= MOST_FONTS, "a book may have up to {MOST_FONTS} fonts");
        let read = |path: &PathBuf| read_font(path).with_context(|| path.display().to_string());
        let mut design = Design::default();
        design.fonts = self.font.iter().map(read).collect::<Result<_, _>>()?;
        design.title = self.title.clone().unwrap_or(design.title);
        design.subtitle.clone_from(&self.subtitle);
        design.author.clone_from(&self.author);
        design.imprint.clone_from(&self.imprint);
        design.paper = self.paper.unwrap_or(design.paper);
        (design.margin, design.gutter) = (self.margin, self.gutter);
        (design.large_print, design.worksheet) = (self.large_print, self.worksheet);
        (design.hints, design.answers) = (self.hints, !self.no_answers);
        Ok(design)
    }
}

pub fn parse_per_page(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|count| Section::PER_PAGE.contains(count))
        .ok_or("expected 1, 2, 4 or 6")
}

/// Adds the remedy to a message about a missing character.
pub fn with_advice(error: RenderError) -> anyhow::Error {
    match error.to_string().ends_with("fonts") {
        true => anyhow::anyhow!("{error}; add one that has it with --font FILE"),
        false => error.into(),
    }
}

fn read_font(path: &Path) -> anyhow::Result<Font> {
    let numbered = path.to_str().filter(|_| !path.exists()).and_then(|text| text.rsplit_once('#'));
    let numbered = numbered.and_then(|(file, index)| Some((Path::new(file), index.parse().ok()?)));
    let (path, index) = numbered.unwrap_or((path, 0));
    Ok(Font::new(super::read_at_most(path, LARGEST_FONT)?, index)?)
}
