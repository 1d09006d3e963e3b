//! A puzzle that has been read.

use std::sync::Arc;

use pyo3::prelude::*;
use takegaki_api::{BlankBoard, Error};
use takegaki_formats::Format;
use takegaki_render::Figure;
use takegaki_slitherlink::{Puzzle, Rule, Tiling};

use crate::errors::{bad_input, raise};
use crate::keywords::{Keywords, read_language};
use crate::picture::Picture;
use crate::pool::{in_background, in_background_unless_small};

/// Up to this many faces, reading, writing or drawing a puzzle takes no time that a person notices.
const SMALL_BOARD: usize = 10_000;

#[pyclass(frozen, from_py_object, module = "takegaki._native")]
#[derive(Clone)]
pub struct Document(pub Arc<takegaki_formats::Document>);

impl Document {
    pub fn new(document: takegaki_formats::Document) -> Self {
        Self(Arc::new(document))
    }

    pub fn is_small(&self) -> bool {
        self.faces() <= SMALL_BOARD
    }
}

#[pymethods]
impl Document {
    #[getter]
    fn faces(&self) -> usize {
        self.0.puzzle.board().face_count()
    }

    /// The name of every rule in force.
    #[getter]
    fn rules(&self) -> Vec<&'static str> {
        self.0.puzzle.rules().iter().map(Rule::name).collect()
    }

    /// Each of those rules in a sentence or two.
    #[getter]
    fn statements(&self) -> Vec<String> {
        self.0.puzzle.rules().iter().map(Rule::statement).collect()
    }

    fn own_json(&self, py: Python) -> String {
        py.detach(|| serde_json::to_string(&*self.0).expect("JSON holds every puzzle"))
    }

    fn write(&self, py: Python, to: &str) -> PyResult<String> {
        let (document, format) = (self.clone(), to.parse::<Format>().map_err(bad_input)?);
        // Finding a board among Loopy's grids is a search, and so is finding the answer to check.
        let is_quick = self.is_small() && format != Format::Loopy && !format.has_answer_check();
        in_background_unless_small(py, is_quick, move |stop| {
            let text = takegaki_api::convert(&document.0, format, stop).map(|it| it.text);
            text.map_err(|error| raise(Error::unmet(error)))
        })
    }

    #[pyo3(signature = (language=None))]
    pub fn picture(&self, py: Python, language: Option<&str>) -> PyResult<Picture> {
        let (document, language) = (self.clone(), read_language(language)?);
        in_background(py, move |_| {
            let _language = language.enter();
            let figure = Figure::new(&document.0.puzzle).position(document.0.position.clone());
            Ok(Picture::credited(figure.scene(), &document.0))
        })
    }
}

#[pyfunction]
pub fn blank(py: Python, keywords: Keywords) -> PyResult<Document> {
    let blank: BlankBoard = keywords.read()?;
    in_background(py, move |_| {
        let board = blank.board().map_err(raise)?;
        Ok(Document::new(takegaki_formats::Document::new(Puzzle::blank(board))))
    })
}

#[pyfunction]
pub fn tilings() -> Vec<&'static str> {
    Tiling::all().map(Tiling::name).collect()
}
