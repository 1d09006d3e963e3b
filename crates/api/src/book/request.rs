//! A book as the command's flags, or Python's keywords, ask for it.

use std::path::Path;

use serde::Deserialize;

use super::contents::SectionRequest;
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
    /// The new puzzles.
    #[cfg_attr(feature = "clap", command(flatten, next_help_heading = "New puzzles"))]
    pub mix: Mix,
    /// How the book looks. These overrule a recipe's.
    #[cfg_attr(feature = "clap", command(flatten, next_help_heading = "The book"))]
    pub settings: Settings,
}

impl BookRequest {
    /// The recipe that the request names, or else amounts to. A `seed` overrules a recipe's.
    ///
    /// # Errors
    /// If the recipe has a fault, or is given together with other puzzles.
    pub fn recipe(self, seed: Option<u64>) -> Result<Recipe, Error> {
        let Self { inputs, mut mix, mut settings } = self;
        // The rules are also those of the user's own puzzles, and go with a recipe.
        settings.reading.rules = mix.kind.rules.take().or(settings.reading.rules);
        let path = inputs.iter().find_map(|input| match input {
            Input::File(path) if has_extension(path, "toml") => Some(path),
            _ => None,
        });
        let Some(path) = path else {
            let sections = vec![SectionRequest { files: inputs, mix, ..SectionRequest::default() }];
            return Ok(Recipe { path: None, seed, has_old_seed: false, settings, sections });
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
            settings: settings.or(recipe.settings),
            ..recipe
        })
    }
}

/// Refuses a name for a book that is not that of a PDF file.
pub fn require_pdf_name(path: &Path) -> Result<(), Error> {
    require(has_extension(path, "pdf"), "the name of a book must end in .pdf")
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}
