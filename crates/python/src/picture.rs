//! A picture, as SVG text or in a file.

use std::path::PathBuf;
use std::sync::Arc;

use pyo3::prelude::*;
use takegaki_api::{PictureFormat, credited, files};
use takegaki_formats::Document;
use takegaki_render::Scene;

use crate::errors::raise;
use crate::pool::in_background;

#[pyclass(frozen, module = "takegaki._native")]
pub struct Picture(pub Arc<Scene>);

impl Picture {
    pub fn credited(scene: Scene, document: &Document) -> Self {
        Self(Arc::new(credited(scene, document)))
    }
}

#[pymethods]
impl Picture {
    fn svg(&self, py: Python) -> PyResult<String> {
        let scene = Arc::clone(&self.0);
        in_background(py, move |_| Ok(scene.svg()))
    }

    #[pyo3(signature = (path, credits = false))]
    fn write(&self, py: Python, path: PathBuf, credits: bool) -> PyResult<()> {
        let scene = Arc::clone(&self.0);
        let write = move || {
            let shown = credits.then(|| Scene::clone(&scene).with_credits_shown());
            files::write(
                &path,
                &PictureFormat::of(&path)?.encode(shown.as_ref().unwrap_or(&scene))?,
            )
        };
        in_background(py, move |_| write().map_err(raise))
    }
}
