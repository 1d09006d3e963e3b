//! The application's errors as exceptions.

use std::fmt::Display;
use std::io;

use pyo3::exceptions::{PyTimeoutError, PyValueError};
use pyo3::prelude::*;
use takegaki_api::{Error, Status};
use takegaki_slitherlink::{Rules, Tiling};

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
    let message = with_keywords(&message);
    match status {
        _ if status == Status::No as u8 => UnmetRequestError::new_err(message),
        _ if status == Status::Timeout as u8 => PyTimeoutError::new_err(message),
        _ => PyValueError::new_err(message),
    }
}

pub fn bad_input(cause: impl Display) -> PyErr {
    PyValueError::new_err(with_keywords(&cause.to_string()))
}

/// A message whose advice names keywords: `--rules plain` becomes `rules="plain"`, and
/// `--all-clues` becomes `'all_clues'`. What it quotes from the input has a quote before it, and stays.
fn with_keywords(message: &str) -> String {
    let name_length = |text: &str| {
        text.find(|it: char| !it.is_ascii_alphabetic() && it != '-').unwrap_or(text.len())
    };
    let is_value = |word: &str| {
        word.len() > 1 && word.bytes().all(|it| it.is_ascii_uppercase())
            || !word.is_empty() && (word.parse::<Rules>().is_ok() || word.parse::<Tiling>().is_ok())
    };
    let (mut written, mut rest) = (String::new(), message);
    while let Some((before, flag)) = rest.split_once("--") {
        written += before;
        let (name, after) = flag.split_at(name_length(flag));
        rest = after;
        let starts_word = written.is_empty() || written.ends_with([' ', '(']);
        if !starts_word || name.len() < 2 || !name.starts_with(|it: char| it.is_ascii_lowercase()) {
            written += &format!("--{name}");
            continue;
        }
        let next = after.strip_prefix(' ').map(|next| next.split_at(name_length(next)));
        let keyword = name.replace('-', "_");
        written += &match next.filter(|(word, _)| is_value(word)) {
            Some((value, after)) => {
                rest = after;
                format!("{keyword}={value:?}")
            }
            None => format!("'{keyword}'"),
        };
    }
    written + rest
}
