//! Flags whose value is the name of a level, a technique, a symmetry or a format.

use std::error::Error;
use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, Command};

/// Reads a name as the library does, and lists the choices, by their names, for help and completions.
#[derive(Clone)]
pub struct Named<T: 'static>(pub &'static [T], pub fn(T) -> &'static str);

impl<T> TypedValueParser for Named<T>
where
    T: FromStr<Err: Error + Send + Sync> + Copy + Send + Sync,
{
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        text: &OsStr,
    ) -> Result<T, clap::Error> {
        T::from_str.parse_ref(command, arg, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(|&choice| self.1(choice).into())))
    }
}
