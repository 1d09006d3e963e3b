//! Why a puzzle could not be read or written.

use std::fmt::Display;

use crate::Id;

/// Why an input is refused, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// It is not what its format allows, or is past a limit.
    Invalid,
    /// It could be read in two ways.
    Ambiguous,
    /// It is another genre, or a variant that is not supported or not clearly stated.
    OtherRules,
    /// Its bytes are not valid text.
    Encoding,
    /// It is in a picture, which was not read in time.
    OutOfTime,
}

/// Where and why a puzzle was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {}", self.place(), self.message())]
pub struct ReadError {
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// Stands for the line and column in a picture.
    pub(crate) place: Option<Box<str>>,
    pub(crate) kind: ErrorKind,
    pub(crate) cause: String,
    pub(crate) hint: Option<Box<str>>,
    pub(crate) id: Option<Id>,
}

impl ReadError {
    pub(crate) fn new(line: usize, column: usize, cause: impl Display) -> Self {
        Self {
            line,
            column,
            place: None,
            kind: ErrorKind::Invalid,
            cause: cause.to_string(),
            hint: None,
            id: None,
        }
    }

    /// Why an input ended early, at `line` unless the failure knows its place.
    pub(crate) fn of_failure(failure: std::io::Error, line: usize) -> Self {
        failure.downcast().unwrap_or_else(|failure| Self::new(line, 1, failure))
    }

    fn place(&self) -> String {
        let Self { line, column, place, .. } = self;
        place.as_deref().map_or_else(|| format!("line {line}, column {column}"), String::from)
    }

    /// The line of the input, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> usize {
        self.column
    }

    /// What is wrong, for people. Input that it quotes has its control characters escaped.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// Which kind of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What the user can do about it, if that is known.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// The cause and the hint, without the place.
    pub fn message(&self) -> String {
        self.hint().map_or_else(|| self.cause.clone(), |hint| format!("{}: {hint}", self.cause))
    }

    /// The `id` of the refused entry, if that much could be read.
    pub fn id(&self) -> Option<&Id> {
        self.id.as_ref()
    }
}

/// What a format cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct WriteError(pub(crate) String);

/// A reader's refusal, before its place is turned into a line and column.
///
/// Readers cut their input into slices, so a slice's address says where it came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Fault {
    address: usize,
    kind: ErrorKind,
    pub cause: String,
    hint: Option<Box<str>>,
}

pub(crate) type Parsed<T> = Result<T, Fault>;

impl Fault {
    /// A fault at the start of `place`, which is a slice of the input.
    pub fn at(place: &str, cause: impl Display) -> Self {
        Self::at_address(place.as_ptr().addr(), cause)
    }

    pub fn at_address(address: usize, cause: impl Display) -> Self {
        Self { address, kind: ErrorKind::Invalid, cause: cause.to_string(), hint: None }
    }

    /// A place that could be read in two ways, and how to say which is meant.
    pub fn ambiguous(place: &str, readings: impl Display, hint: impl Display) -> Self {
        Self { kind: ErrorKind::Ambiguous, ..Self::at(place, readings).with_hint(hint) }
    }

    pub fn for_other_rules(self) -> Self {
        Self { kind: ErrorKind::OtherRules, ..self }
    }

    /// The same fault in a text that was decoded from `place`.
    pub fn moved_to(self, place: &str) -> Self {
        Self { address: place.as_ptr().addr(), ..self }
    }

    /// Refuses another kind of puzzle by its name.
    pub fn genre(name: &str) -> Self {
        Self::at(name, cause!("other-genre", name = quote(name))).for_other_rules()
    }

    /// Refuses rules that we do not solve.
    pub fn variant(place: &str, name: impl Display) -> Self {
        Self::at(place, cause!("other-variant", name = name.to_string())).for_other_rules()
    }

    pub fn with_hint(self, hint: impl Display) -> Self {
        Self { hint: Some(hint.to_string().into()), ..self }
    }

    /// Finds the place in `input`, which starts at this line and column. A fault that lies in a
    /// decoded copy is put at the start.
    pub fn locate(self, input: &str, line: usize, column: usize) -> ReadError {
        let offset = self.address.wrapping_sub(input.as_ptr().addr());
        let before = input.get(..offset).unwrap_or_default();
        let column = match before.rsplit_once('\n') {
            Some((_, start)) => 1 + start.chars().count(),
            None => column + before.chars().count(),
        };
        let line = line + before.matches('\n').count();
        ReadError { kind: self.kind, hint: self.hint, ..ReadError::new(line, column, self.cause) }
    }
}

/// Quotes a piece of input for a message: shortened, and safe to print on a terminal.
pub(crate) fn quote(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted = String::from("'");
    for letter in text.chars().take(LONGEST) {
        match letter {
            '"' | '\'' | '\\' => quoted.push(letter),
            _ => quoted.extend(letter.escape_debug()),
        }
    }
    quoted + if text.chars().nth(LONGEST).is_some() { "...'" } else { "'" }
}

/// A count with its noun, such as "1 row" or "3 rows".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
