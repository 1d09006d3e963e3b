//! The application's errors as exceptions.

use std::fmt::Display;
use std::io;

use pyo3::exceptions::{PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use takegaki_api::{Error, Status};

pyo3::create_exception!(
    takegaki,
    UnmetRequestError,
    PyValueError,
    "A request is well formed but cannot be met, which gives the command exit status 1."
);

pub fn raise(error: Error) -> PyErr {
    match error.io_kind {
        Some(kind) => io::Error::new(kind, error.message).into(),
        None => exception(error.status as u8, error.message),
    }
}

/// The exception for an exit status, which is how a failure is stored and sent.
pub fn exception(status: u8, message: String) -> PyErr {
    match status {
        _ if status == Status::No as u8 => UnmetRequestError::new_err(message),
        _ if status == Status::Timeout as u8 => PyTimeoutError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

pub fn bad_input(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}
