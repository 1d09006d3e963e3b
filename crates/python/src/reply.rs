//! The answer for one puzzle.

use std::path::PathBuf;
use std::sync::Mutex;

use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyList, PyTuple};
use takegaki_api::request::Answer;
use takegaki_api::{Language, files};
use takegaki_render::{Diagrams, Figure, WalkStyle};
use takegaki_slitherlink::DotId;

use crate::document::Document;
use crate::errors::{bad_input, raise};
use crate::picture::Picture;
use crate::pool::in_background;

#[pyclass(frozen, module = "takegaki._native")]
pub struct Reply {
    #[pyo3(get)]
    pub document: Document,
    /// There is none for a puzzle that was only read.
    answer: Option<Box<dyn Answer>>,
    /// Empty if the answer has a loop. Its JSON is then seldom wanted, and is written when it is.
    line: Vec<u8>,
    /// That of its request, for the words that are made later.
    language: Language,
}

/// Tuples of two dots, by a hash of the dots. Making them would take longer than solving does.
static EDGES: Mutex<Vec<Option<CachedEdge>>> = Mutex::new(Vec::new());
const EDGE_SLOT_BITS: u32 = 16;

type CachedEdge = (u64, Py<PyTuple>);

#[pymethods]
impl Reply {
    #[getter]
    pub fn verdict(&self) -> &'static str {
        self.answer.as_ref().map_or("done", |answer| answer.verdict())
    }

    fn json(&self) -> Vec<u8> {
        let mut line = Vec::new();
        self.write(&mut line);
        line
    }

    /// The `loop` of `solve`, without the way through JSON.
    fn first_loop<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        let Some(first) = self.answer.as_ref().and_then(|it| it.solution()) else {
            return Ok(None);
        };
        // Making a tuple can run a finaliser that comes back here, so no lock is held meanwhile.
        let swap = |table| {
            let mut shared = EDGES.lock_py_attached(py).expect("nothing panics under this lock");
            std::mem::replace(&mut *shared, table)
        };
        let mut table = swap(Vec::new());
        table.resize_with(1 << EDGE_SLOT_BITS, || None);
        let board = self.document.0.puzzle.board();
        let mut edges = Vec::with_capacity(first.edges().len());
        for &edge in first.edges() {
            let dots = board.ends(edge).map(DotId::index);
            let key = (dots[0] as u64) << 32 | dots[1] as u64;
            let slot = &mut table
                [(key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - EDGE_SLOT_BITS)) as usize];
            let (_, tuple) = match slot {
                Some(cached) if cached.0 == key => cached,
                _ => slot.insert((key, PyTuple::new(py, dots)?.unbind())),
            };
            edges.push(tuple.clone_ref(py));
        }
        swap(table);
        PyList::new(py, edges).map(Some)
    }

    /// What the command prints.
    fn text(&self, ascii: bool, diagrams: &str, unfold: bool) -> PyResult<Option<String>> {
        let _language = self.language.enter();
        let mut style = WalkStyle::default();
        (style.text.ascii, style.unfold) = (ascii, unfold);
        style.diagrams = match diagrams {
            "none" => Diagrams::None,
            "some" => Diagrams::Some,
            "all" => Diagrams::All,
            _ => return Err(bad_input("diagrams must be none, some or all")),
        };
        Ok(self.answer.as_ref().map(|answer| answer.text(&self.document.0, style)))
    }

    fn write_html(this: Py<Self>, py: Python, path: PathBuf, unfold: bool) -> PyResult<()> {
        in_background(py, move |_| {
            let Self { document: Document(document), answer, language, .. } = this.get();
            let _language = language.enter();
            let page = answer.as_ref().and_then(|answer| answer.html(document, unfold));
            let page = page.ok_or_else(|| bad_input("there are no steps to show"))?;
            files::write(&path, page.as_bytes()).map_err(raise)
        })
    }

    fn picture(this: Py<Self>, py: Python, is_shaded: bool) -> PyResult<Picture> {
        in_background(py, move |_| {
            let Self { document: Document(document), answer, language, .. } = this.get();
            let _language = language.enter();
            let scene = answer.as_ref().and_then(|answer| match is_shaded {
                true => answer.scene(document),
                false => answer.unshaded_scene(document),
            });
            let scene = scene.unwrap_or_else(|| Figure::new(&document.puzzle).scene());
            Ok(Picture::credited(scene, document))
        })
    }
}

impl Reply {
    pub fn new(document: Document, answer: Option<Box<dyn Answer>>) -> Self {
        let mut line = Vec::new();
        if let Some(answer) = answer.as_ref().filter(|answer| answer.solution().is_none()) {
            answer.write_json(&document.0, &mut line);
        }
        Self { document, answer, line, language: Language::current() }
    }

    pub fn write(&self, out: &mut Vec<u8>) {
        match &self.answer {
            Some(answer) if self.line.is_empty() => answer.write_json(&self.document.0, out),
            _ => out.extend(&self.line),
        }
    }
}
