//! Everything that makes one book.

use std::path::PathBuf;

use takegaki_formats::Document;
use takegaki_render::book::Book;

use super::contents::{Contents, SectionRequest};
use super::made::{Event, MadeBook, Observer};
use super::settings::{Settings, with_advice};
use crate::error::Error;
use crate::generate::fresh_seed;
use crate::input::Input;
use crate::limits::Limits;
use crate::picture::carried;

/// The settings and the sections of a book.
#[derive(Debug)]
pub struct Recipe {
    pub(super) path: Option<PathBuf>,
    pub(super) seed: Option<u64>,
    /// The seed is from a recipe of version 1, when seeds gave other puzzles.
    pub(super) has_old_seed: bool,
    pub(super) has_cover: bool,
    pub(super) settings: Settings,
    pub(super) sections: Vec<SectionRequest>,
}

impl Recipe {
    /// The files that the book is made from, which its PDF must not replace.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = Vec::from_iter(self.path.clone());
        files.extend(self.settings.font_files().map(|(path, _)| path.to_owned()));
        files.extend(self.settings.clone().files_mut().map(|path| path.clone()));
        for mut section in self.sections.iter().cloned() {
            files.extend(section.inputs_mut().filter_map(|input| match input {
                Input::File(path) => Some(path.clone()),
                _ => None,
            }));
        }
        files
    }

    /// Makes the book. Whatever is quick to refuse is refused before any puzzle is made.
    ///
    /// # Errors
    /// If the settings cannot be printed, or new puzzles cannot be found in time. Each of the user's
    /// puzzles that is unfit gets an [`Event::Refused`] first.
    pub fn make(self, limits: Limits, observer: Observer) -> Result<MadeBook, Error> {
        let _language = self.settings.language.map(crate::Language::enter);
        let book = Book::new(self.settings.design(self.has_cover)?).map_err(with_advice)?;
        let contents = Contents::new(self.sections, &self.settings, &book, limits, observer)?;
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let (ids, used_seed) = (contents.ids(), contents.has_new_puzzles().then_some(seed));
        if self.has_old_seed && used_seed.is_some() {
            observer(Event::Warning(
                "this recipe has version 1, and its seed gives other puzzles than in takegaki \
                 0.1.0. To accept the new ones, write version = 2 at its top",
            ));
        }
        let mut sections = contents.into_sections(seed, limits, observer)?;
        for entry in sections.iter_mut().flat_map(|section| &mut section.entries) {
            let document = Document::new(entry.solved().0.clone());
            entry.carried = carried(document, [&entry.title, &entry.author, &entry.source]);
        }
        let progress = |done, total| observer(Event::Pages(done, total));
        let printed = book.print(&sections, &progress).map_err(Error::bad_input)?;
        printed.warnings.iter().for_each(|warning| observer(Event::Warning(warning)));
        printed.notes.iter().for_each(|note| observer(Event::Note(note)));
        let (pdf, pages, has_answers) = (printed.pdf, printed.pages, !self.settings.no_answers);
        Ok(MadeBook {
            pdf,
            cover: printed.cover,
            pages,
            seed: used_seed,
            sections,
            ids,
            has_answers,
        })
    }
}
