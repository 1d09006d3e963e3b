//! Python's keywords as requests.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use serde::de::DeserializeOwned;
use takegaki_api::keywords::{self, Fault, KeyError, Value};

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

impl Keywords {
    /// The request. A bad value gets the message that the command gives for its flag.
    pub fn read<T: DeserializeOwned + clap::Args>(self) -> PyResult<T> {
        keywords::read(self.0).map_err(|error| {
            let mut command = T::augment_args(clap::Command::new("takegaki"));
            command.build();
            let flag = |key: &str| {
                let arg = command.get_arguments().find(|arg| arg.get_long() == Some(key));
                arg.map_or(key.into(), ToString::to_string)
            };
            let KeyError { key, fault, .. } = &error;
            PyValueError::new_err(match fault {
                Fault::Invalid(text, cause) => {
                    format!("invalid value '{text}' for '{}': {cause}", flag(key))
                }
                Fault::Conflict(other) => {
                    format!("the argument '{}' cannot be used with '{}'", flag(other), flag(key))
                }
                _ => error.to_string(),
            })
        })
    }

    /// The options of a request about one puzzle, whose messages name keywords.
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
