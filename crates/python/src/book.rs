//! Books.

use std::path::PathBuf;
use std::sync::Mutex;

use pyo3::prelude::*;
use takegaki_api::book::{BookRequest, Event};
use takegaki_api::input::Input;
use takegaki_api::{Error, files};

use crate::errors::raise;
use crate::generate::{Kind, set_texts};
use crate::pool::{in_background, limits, lock};

/// A file, or the name and the text of some puzzles.
#[derive(FromPyObject)]
pub enum Source {
    Text(String, Vec<u8>),
    File(PathBuf),
}

/// The number of pages, the seed, a line of JSON for each puzzle, the warnings and the notes.
type Written = (usize, Option<u64>, Vec<Vec<u8>>, Vec<String>, Vec<String>);

#[pyfunction]
pub fn book(
    py: Python,
    output: PathBuf,
    sources: Vec<Source>,
    request: Kind,
    seed: Option<u64>,
    jobs: Option<usize>,
    timeout: Option<f64>,
) -> PyResult<Written> {
    let (keywords, texts) = request;
    let mut request: BookRequest = keywords.read()?;
    set_texts(&mut request.mix.kind, texts);
    request.inputs.extend(sources.into_iter().map(|source| match source {
        Source::Text(name, text) => Input::Text(name, text.into()),
        Source::File(path) => Input::File(path),
    }));
    let write = move |stop: &(dyn Fn() -> bool + Sync)| {
        let outputs = request.outputs(&output)?;
        outputs.iter().try_for_each(|output| files::require_writable(output))?;
        let recipe = request.recipe(seed)?;
        for output in &outputs {
            let existing = output.canonicalize().ok();
            let is_output =
                |file: &PathBuf| existing.is_some() && file.canonicalize().ok() == existing;
            if let Some(file) = recipe.files().into_iter().find(is_output) {
                let cause = format!(
                    "it is the same file as the input {}; choose another name",
                    file.display()
                );
                return Err(files::cannot_write(output, std::io::Error::other(cause)));
            }
        }
        let (refusals, [warnings, notes]) =
            (Mutex::new(Vec::new()), <[Mutex<Vec<_>>; 2]>::default());
        let made = recipe.make(limits(jobs, timeout, stop), &|event| match event {
            Event::Refused(error) => lock(&refusals).push(error.clone()),
            Event::Warning(warning) => lock(&warnings).push(warning.to_owned()),
            Event::Note(note) => lock(&notes).push(note.to_owned()),
            _ => {}
        });
        let book = made.map_err(|mut error| {
            for refusal in &*lock(&refusals) {
                error.message += &format!("\n{refusal}");
                error.io_kind = error.io_kind.or(refusal.io_kind);
            }
            error
        })?;
        // After Ctrl-C the caller has moved on, and expects no file to change.
        if !stop() {
            outputs.iter().zip(book.files()).try_for_each(|(path, it)| files::write(path, it))?;
        }
        let [warnings, notes] = [warnings, notes].map(|all| std::mem::take(&mut *lock(&all)));
        Ok::<_, Error>((book.pages, book.seed, book.lines().collect(), warnings, notes))
    };
    in_background(py, move |stop| write(stop).map_err(raise))
}
