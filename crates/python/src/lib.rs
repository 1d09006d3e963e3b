//! `takegaki._native`, on which the Python package in `python/takegaki` is built.
//!
//! Work runs without the GIL, and answers with the command's own JSON.
#![cfg(feature = "extension")]

mod book;
mod document;
mod entries;
mod errors;
mod generate;
mod keywords;
mod picture;
mod pool;
mod queens;
mod reply;
mod task;

#[pyo3::pymodule(name = "_native")]
mod native {
    use std::ffi::OsString;
    use std::io::Write;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::book::book;
    #[pymodule_export]
    use crate::document::{Document, blank, tilings};
    #[pymodule_export]
    use crate::entries::{Chunk, Reader, parse};
    #[pymodule_export]
    use crate::errors::UnmetRequestError;
    #[pymodule_export]
    use crate::generate::{DataSet, decode, generate, read_text};
    #[pymodule_export]
    use crate::picture::Picture;
    #[pymodule_export]
    use crate::pool::{Pending, Pool};
    #[pymodule_export]
    use crate::queens::{
        Counter, Listing, complete, place, queens_audit, queens_classic, queens_merge,
        queens_picture, queens_text,
    };
    #[pymodule_export]
    use crate::reply::Reply;
    #[pymodule_export]
    use crate::task::Task;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs a command line, and returns its exit status.
    #[pyfunction]
    fn run(py: Python, args: Vec<OsString>) -> u8 {
        py.detach(|| {
            let status = takegaki::run(args);
            // Only a Rust program does this on its way out. Commands report their own failures.
            let _ = std::io::stdout().flush();
            status
        })
    }
}
