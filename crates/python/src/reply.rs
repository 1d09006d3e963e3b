//! The answer for one puzzle.

use std::sync::Mutex;

use pyo3::prelude::*;
use pyo3::sync::MutexExt;
use pyo3::types::{PyList, PyTuple};
use takegaki::embed;
use takegaki_api::SolveReply;
use takegaki_render::{Accent, Figure, Scene, TextStyle, step_figure};
use takegaki_slitherlink::analyze::Analysis;
use takegaki_slitherlink::check::Report;
use takegaki_slitherlink::explain::Hint;
use takegaki_slitherlink::{DotId, Stopped, Verdict};

use crate::document::Document;
use crate::picture::Picture;
use crate::pool::aside;

/// What an engine found, as far as a picture needs it.
pub enum Found {
    Verdict(Result<Verdict, Stopped>),
    Report(Report),
    Hint(Box<Hint>),
    Analysis(Box<Analysis>),
}

#[pyclass(frozen, module = "takegaki._native")]
pub struct Reply {
    #[pyo3(get)]
    pub document: Document,
    #[pyo3(get)]
    pub verdict: &'static str,
    /// Empty for `solve`, whose JSON is seldom wanted and is written when it is.
    pub line: Vec<u8>,
    pub found: Option<Found>,
    /// For `solve`, the verdict among the solutions that keep the lines and crosses.
    pub marked: Option<Result<Verdict, Stopped>>,
}

/// Tuples of two dots, by a hash of the dots. Making them would take longer than solving does.
static EDGES: Mutex<Vec<Option<KeptEdge>>> = Mutex::new(Vec::new());
const EDGE_SLOT_BITS: u32 = 16;

type KeptEdge = (u64, Py<PyTuple>);

#[pymethods]
impl Reply {
    fn json(&self) -> Vec<u8> {
        let mut line = Vec::new();
        self.write(&mut line);
        line
    }

    /// The `loop` of `solve`, without the way through JSON.
    fn first_loop<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyList>>> {
        let Some(Found::Verdict(Ok(Verdict::Unique(first) | Verdict::Multiple(first, _)))) =
            &self.found
        else {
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
                Some(kept) if kept.0 == key => kept,
                _ => slot.insert((key, PyTuple::new(py, dots)?.unbind())),
            };
            edges.push(tuple.clone_ref(py));
        }
        swap(table);
        PyList::new(py, edges).map(Some)
    }

    /// What `solve` or `analyze` prints.
    fn text(&self) -> Option<String> {
        let (puzzle, style) = (&self.document.0.puzzle, TextStyle::default());
        match self.found.as_ref()? {
            Found::Verdict(result) => Some(
                embed::solution_drawing(puzzle, result, style)
                    + &embed::solution_words(puzzle.board(), result)
                    + &self.marked.as_ref().map_or_else(String::new, |marked| {
                        format!("\n{}", embed::marks_text(puzzle, marked, style))
                    }),
            ),
            Found::Analysis(analysis) => Some(
                embed::analysis_figure(puzzle, analysis).text(style)
                    + &embed::analysis_words(puzzle, analysis),
            ),
            Found::Report(_) | Found::Hint(_) => None,
        }
    }

    fn picture(this: Py<Self>, py: Python) -> PyResult<Picture> {
        aside(py, move |_| Ok(Picture::credited(this.get().scene(), &this.get().document)))
    }
}

impl Reply {
    pub fn write(&self, out: &mut Vec<u8>) {
        let takegaki_formats::Document { puzzle, id, .. } = &*self.document.0;
        match &self.found {
            Some(Found::Verdict(result)) if self.line.is_empty() => {
                SolveReply::new(puzzle.board(), result)
                    .with_marks(self.marked.as_ref())
                    .write(out, id.as_ref());
            }
            _ => out.extend(&self.line),
        }
    }

    fn scene(&self) -> Scene {
        let takegaki_formats::Document { puzzle, position, .. } = &*self.document.0;
        let played = || Figure::new(puzzle).position(position.clone());
        let figure = match &self.found {
            Some(Found::Verdict(result)) => match embed::solution_scene(puzzle, result, true) {
                Some(scene) => return scene,
                None => Figure::new(puzzle),
            },
            Some(Found::Report(report)) => {
                let attempt = self.document.0.attempt().unwrap_or_default();
                embed::check_figure(puzzle, &attempt, report.findings())
            }
            Some(Found::Hint(hint)) => match &**hint {
                Hint::Step(step) => step_figure(puzzle, position, step),
                Hint::Mistakes(marks) => {
                    played().highlight_edges(Accent::Error, marks.iter().map(|&(edge, _)| edge))
                }
                Hint::Solved | Hint::NothingForced => played(),
            },
            Some(Found::Analysis(analysis)) => embed::analysis_figure(puzzle, analysis),
            None => Figure::new(puzzle),
        };
        figure.scene()
    }
}
