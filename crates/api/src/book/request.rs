//! A book as the command's flags, or Python's keywords, ask for it.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::contents::SectionRequest;
use super::cover::CoverSettings;
use super::mix::Mix;
use super::recipe::Recipe;
use super::recipe_file;
use super::settings::Settings;
use crate::error::{Error, require};
use crate::input::Input;

/// A request for a book.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
pub struct BookRequest {
    /// A file of your own puzzles, '-', a link or a Loopy game ID; or one recipe, named *.toml
    #[cfg_attr(feature = "clap", arg(value_name = "INPUT", value_hint = clap::ValueHint::FilePath))]
    #[serde(skip)]
    pub inputs: Vec<Input>,
    /// Also write the book's cover, with its back, spine and front, to this PDF file
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE.pdf", value_hint = clap::ValueHint::FilePath))]
    pub cover: Option<PathBuf>,
    /// The new puzzles.
    #[cfg_attr(feature = "clap", command(flatten, next_help_heading = "New puzzles"))]
    pub mix: Mix,
    /// How the book looks. These overrule a recipe's.
    #[cfg_attr(feature = "clap", command(flatten, next_help_heading = "The book"))]
    pub settings: Settings,
}

impl BookRequest {
    /// The files to write: the book's, and then its cover's if one is asked for.
    ///
    /// # Errors
    /// If a name is not that of a PDF file, or both are of one file.
    pub fn outputs(&self, book: &Path) -> Result<Vec<PathBuf>, Error> {
        require_pdf_name(book)?;
        let Some(cover) = &self.cover else { return Ok(vec![book.into()]) };
        require(has_extension(cover, "pdf"), "the name of a cover must end in .pdf")?;
        require(resolved(book) != resolved(cover), "the book and its cover need a file each")?;
        Ok(vec![book.into(), cover.clone()])
    }

    /// The recipe that the request names, or else amounts to. A `seed` overrules a recipe's.
    ///
    /// # Errors
    /// If the recipe has a fault, or is given together with other puzzles.
    pub fn recipe(self, seed: Option<u64>) -> Result<Recipe, Error> {
        let Self { inputs, cover, mut mix, mut settings } = self;
        let has_cover = cover.is_some();
        require(
            has_cover || settings.cover_settings == CoverSettings::default(),
            "the options for a cover need a file for it; add --cover FILE.pdf",
        )?;
        // The rules are also those of the user's own puzzles, and go with a recipe.
        settings.reading.rules = mix.kind.rules.take().or(settings.reading.rules);
        let path = inputs.iter().find_map(|input| match input {
            Input::File(path) if has_extension(path, "toml") => Some(path),
            _ => None,
        });
        let Some(path) = path else {
            let sections = vec![SectionRequest { files: inputs, mix, ..SectionRequest::default() }];
            return Ok(Recipe {
                path: None,
                seed,
                has_old_seed: false,
                has_cover,
                settings,
                sections,
            });
        };
        require(
            inputs.len() == 1 && mix == Mix::default(),
            "a recipe says which puzzles the book has, so leave out other inputs and the flags \
             for new puzzles",
        )?;
        let recipe = recipe_file::read(path)?;
        Ok(Recipe {
            seed: seed.or(recipe.seed),
            has_old_seed: recipe.has_old_seed && seed.is_none(),
            has_cover,
            settings: settings.or(recipe.settings),
            ..recipe
        })
    }
}

/// Refuses a name for a book that is not that of a PDF file.
pub fn require_pdf_name(path: &Path) -> Result<(), Error> {
    require(has_extension(path, "pdf"), "the name of a book must end in .pdf")
}

/// One spelling for all names of a file, which need not exist yet.
fn resolved(path: &Path) -> PathBuf {
    /// Links that lead in a circle name no file.
    const MOST_LINKS: usize = 40;
    let whole = std::path::absolute(path).unwrap_or_else(|_| path.into());
    let follow = |path: &PathBuf| Some(path.with_file_name(path.read_link().ok()?));
    let target =
        std::iter::successors(Some(whole), follow).take(MOST_LINKS).last().unwrap_or_default();
    let folder = target.parent().and_then(|folder| folder.canonicalize().ok());
    folder
        .zip(target.file_name())
        .map_or_else(|| target.clone(), |(folder, name)| folder.join(name))
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
