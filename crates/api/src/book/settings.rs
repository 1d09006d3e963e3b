//! The options for how a book looks, which are also the keys at the top of a recipe.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::{Deserialize, Deserializer};
use takegaki_render::RenderError;
use takegaki_render::book::{Design, Font, Length, Paper, Section};

use super::cover::CoverSettings;
use super::markdown::Markdown;
use crate::error::{Error, require};
use crate::input::Reading;
use crate::keywords::parsed;

/// The largest collections of Chinese, Japanese and Korean fonts have about half of this.
const LARGEST_FONT: u64 = 256 << 20;
const MOST_FONTS: usize = 16;

/// How a book looks.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct Settings {
    /// The book's title [default: Slitherlink]
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    pub title: Option<String>,
    /// A line under the title
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    pub subtitle: Option<String>,
    /// Who made the book
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    pub author: Option<String>,
    /// Small print for the back of the title page, such as a copyright line
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    pub imprint: Option<String>,
    /// Leave out the line that names takegaki
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(rename = "credit", deserialize_with = "negated")]
    pub no_credit: bool,
    /// A page before the contents: Markdown, or a file named *.md
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    #[serde(deserialize_with = "parsed")]
    pub dedication: Option<Markdown>,
    /// Pages before the rules: Markdown, or a file named *.md
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    #[serde(deserialize_with = "parsed")]
    pub introduction: Option<Markdown>,
    /// Pages at the end: Markdown, or a file named *.md
    #[cfg_attr(feature = "clap", arg(long, value_name = "TEXT"))]
    #[serde(deserialize_with = "parsed")]
    pub closing: Option<Markdown>,
    /// a4, a5, letter, 6x9, or a size such as 170x240mm or 7x9in [default: a4]
    #[cfg_attr(feature = "clap", arg(long, value_name = "SIZE"))]
    #[serde(deserialize_with = "parsed")]
    pub paper: Option<Paper>,
    /// 1, 2, 4 or 6 puzzles on a page [default: as many as leave room to write]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    #[serde(deserialize_with = "parsed")]
    pub per_page: Option<PerPage>,
    /// The blank border of each page, such as 15mm or 0.5in [default: suits the paper]
    #[cfg_attr(feature = "clap", arg(long, value_name = "LENGTH"))]
    #[serde(deserialize_with = "parsed")]
    pub margin: Option<Length>,
    /// What the margin gains at the spine [default: suits the number of pages]
    #[cfg_attr(feature = "clap", arg(long, value_name = "LENGTH"))]
    #[serde(deserialize_with = "parsed")]
    pub gutter: Option<Length>,
    /// Use type of 16 points, and large cells
    #[cfg_attr(feature = "clap", arg(long))]
    pub large_print: bool,
    /// Teach each technique before the first section that needs it
    #[cfg_attr(feature = "clap", arg(long))]
    pub lessons: bool,
    /// Add a first hint for each puzzle, before the answers
    #[cfg_attr(feature = "clap", arg(long))]
    pub hints: bool,
    /// Leave out the answers
    #[cfg_attr(feature = "clap", arg(long))]
    #[serde(rename = "answers", deserialize_with = "negated")]
    pub no_answers: bool,
    /// Let your own puzzles share an answer, as those made from one picture do
    #[cfg_attr(feature = "clap", arg(long))]
    pub same_answers: bool,
    /// Make a sheet with lines for a name and a date, and no front matter
    #[cfg_attr(feature = "clap", arg(long))]
    pub worksheet: bool,
    /// Make the copy to upload to a printer, with no bookmarks, attachments or metadata
    #[cfg_attr(feature = "clap", arg(long))]
    pub for_printer: bool,
    /// A TrueType or OpenType font for titles and credits; FILE#2 picks from a collection
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath))]
    pub font: Vec<PathBuf>,
    /// The language of the book's own words. As a flag, it is one that every command takes.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[serde(deserialize_with = "parsed")]
    pub language: Option<crate::Language>,
    /// The rules of each section that states none. As a flag, they come with the new puzzles.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub reading: Reading,
    /// How its cover looks, if one is asked for.
    #[cfg_attr(feature = "clap", command(flatten, next_help_heading = "The cover"))]
    pub cover_settings: CoverSettings,
}

impl Settings {
    /// These settings, with the others wherever these are silent.
    pub(super) fn or(self, other: Self) -> Self {
        Self {
            title: self.title.or(other.title),
            subtitle: self.subtitle.or(other.subtitle),
            author: self.author.or(other.author),
            imprint: self.imprint.or(other.imprint),
            no_credit: self.no_credit || other.no_credit,
            dedication: self.dedication.or(other.dedication),
            introduction: self.introduction.or(other.introduction),
            closing: self.closing.or(other.closing),
            lessons: self.lessons || other.lessons,
            for_printer: self.for_printer || other.for_printer,
            cover_settings: self.cover_settings.or(other.cover_settings),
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
            language: self.language.or(other.language),
            reading: Reading { rules: self.reading.rules.or(other.reading.rules) },
        }
    }

    /// The files that the settings name, apart from fonts.
    pub(super) fn files_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let CoverSettings { blurb, cover_picture, .. } = &mut self.cover_settings;
        let texts = [&mut self.dedication, &mut self.introduction, &mut self.closing, blurb];
        texts.into_iter().flatten().filter_map(Markdown::file_mut).chain(cover_picture)
    }

    /// The file of each font, and its place in a collection.
    pub(super) fn font_files(&self) -> impl Iterator<Item = (&Path, u32)> {
        self.font.iter().map(|path| {
            let parts = path.to_str().filter(|_| !path.exists()).and_then(|it| it.rsplit_once('#'));
            let numbered =
                parts.and_then(|(file, index)| Some((Path::new(file), index.parse().ok()?)));
            numbered.unwrap_or((path, 0))
        })
    }

    pub(super) fn design(&self, has_cover: bool) -> Result<Design, Error> {
        let own_pages = [&self.dedication, &self.introduction, &self.closing];
        require(
            !self.worksheet
                || !(has_cover || self.lessons || own_pages.iter().any(|it| it.is_some())),
            "a worksheet has no cover, lessons, dedication, introduction or closing pages",
        )?;
        require(
            self.font.len() <= MOST_FONTS,
            format_args!("a book may have up to {MOST_FONTS} fonts"),
        )?;
        let read = |(name, (path, index)): (&PathBuf, _)| {
            let bytes = read_at_most(path, LARGEST_FONT);
            let font = bytes.and_then(|bytes| Font::new(bytes, index).map_err(Error::bad_input));
            font.map_err(|error| error.at(name.display()))
        };
        let mut design = Design::default();
        design.fonts =
            self.font.iter().zip(self.font_files()).map(read).collect::<Result<_, _>>()?;
        design.title = self.title.clone().unwrap_or(design.title);
        design.subtitle.clone_from(&self.subtitle);
        design.author.clone_from(&self.author);
        design.imprint.clone_from(&self.imprint);
        let [dedication, introduction, closing] = own_pages.map(Markdown::read);
        (design.dedication, design.introduction) = (dedication?, introduction?);
        (design.closing, design.credit) = (closing?, !self.no_credit);
        (design.lessons, design.for_printer) = (self.lessons, self.for_printer);
        design.stock = self.cover_settings.stock.unwrap_or_default();
        design.cover = has_cover.then(|| self.cover_settings.cover()).transpose()?;
        design.paper = self.paper.unwrap_or(design.paper);
        (design.margin, design.gutter) = (self.margin, self.gutter);
        (design.large_print, design.worksheet) = (self.large_print, self.worksheet);
        (design.hints, design.answers) = (self.hints, !self.no_answers);
        Ok(design)
    }
}

fn negated<'de, D: Deserializer<'de>>(from: D) -> Result<bool, D::Error> {
    Ok(Option::deserialize(from)? == Some(false))
}

/// How many puzzles are on a page: 1, 2, 4 or 6.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PerPage(pub usize);

impl FromStr for PerPage {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let count = text.parse().ok().filter(|count| Section::PER_PAGE.contains(count));
        count.map(Self).ok_or("expected 1, 2, 4 or 6")
    }
}

/// Adds the remedy to a message about a missing character.
pub fn with_advice(error: RenderError) -> Error {
    match error.to_string().contains(", which no font has;") {
        true => Error::bad_input(format_args!("{error}, or give one with --font FILE")),
        false => Error::bad_input(error),
    }
}

/// The bytes of a file that may have up to `most` of them.
pub fn read_at_most(path: &Path, most: u64) -> Result<Vec<u8>, Error> {
    let (file, mut bytes) = (std::fs::File::open(path)?, Vec::new());
    let size = file.metadata()?.len();
    let is_small = size <= most && file.take(most + 1).read_to_end(&mut bytes)? as u64 <= most;
    require(is_small, format_args!("it has over {} MiB", most >> 20))?;
    Ok(bytes)
}
