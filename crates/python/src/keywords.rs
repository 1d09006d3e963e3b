//! Python's keywords as requests.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use serde::de::DeserializeOwned;
use takegaki_api::Language;
use takegaki_api::keywords::{self, Fault, Value};

use crate::errors::bad_input;

/// Keywords with their values. One that is `None` is left out.
#[derive(Default)]
pub struct Keywords(pub Vec<(String, Value)>);

impl FromPyObject<'_, '_> for Keywords {
    type Error = PyErr;

    fn extract(dict: Borrowed<PyAny>) -> PyResult<Self> {
        let given = dict.cast::<PyDict>()?.iter().filter(|(_, it)| !it.is_none());
        given.map(|(key, it)| Ok((key.extract()?, value(&it)?))).collect::<PyResult<_>>().map(Self)
    }
}

fn value(object: &Bound<PyAny>) -> PyResult<Value> {
    if let Ok(list) = object.cast::<PyList>() {
        return list.iter().map(|item| value(&item)).collect::<PyResult<_>>().map(Value::List);
    }
    object.extract().map(Value::Switch).or_else(|_| Ok(Value::Text(object.str()?.extract()?)))
}

pub fn read_language(tag: Option<&str>) -> PyResult<Language> {
    let Some(tag) = tag else { return Ok(Language::ENGLISH) };
    tag.parse().map_err(|it| bad_input(format!("there is no language {tag:?}; {it}")))
}

impl Keywords {
    /// The request.
    pub fn read<T: DeserializeOwned>(self) -> PyResult<T> {
        keywords::read(self.0).map_err(|mut error| {
            error.key = error.key.replace('-', "_");
            if let Fault::Conflict(other) = &mut error.fault {
                *other = other.replace('-', "_");
            }
            bad_input(error)
        })
    }

    /// The options of a request about one puzzle.
    pub fn options<T: DeserializeOwned>(self) -> PyResult<T> {
        keywords::read(self.0).map_err(|error| match &error.fault {
            Fault::Invalid(_, cause) => {
                let wanted = cause.trim_start_matches("expected ");
                PyValueError::new_err(format!("{} must be {wanted}", error.key))
            }
            _ => PyTypeError::new_err(error.to_string()),
        })
    }
}
