//! How a request ends, and why it failed.

use std::fmt::{self, Display};
use std::io;

use takegaki_formats::{ErrorKind, ReadError};
use takegaki_slitherlink::Stopped;

/// The command's exit status. A batch ends with the highest of its entries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Solved and unique, the answer is right, or the job is done.
    #[default]
    Yes = 0,
    /// No solution or several, an answer wrong or incomplete, or a request that cannot be met.
    No = 1,
    /// Bad input or usage.
    BadInput = 2,
    /// Out of time.
    Timeout = 3,
}

impl Status {
    /// That of an entry which could not be read.
    pub fn of_unread(error: &ReadError) -> Self {
        if error.kind() == ErrorKind::OutOfTime { Self::Timeout } else { Self::BadInput }
    }
}

/// Why a request has no answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Error {
    /// The kind of failure.
    pub status: Status,
    /// What went wrong, for a person.
    pub message: String,
    /// Set if the system refused to open or write a file, or would have.
    pub io_kind: Option<io::ErrorKind>,
}

impl Error {
    /// An error of any status.
    pub fn new(status: Status, message: impl Display) -> Self {
        Self { status, message: message.to_string(), io_kind: None }
    }

    /// The request or its input is wrong.
    pub fn bad_input(message: impl Display) -> Self {
        Self::new(Status::BadInput, message)
    }

    /// The request is well formed, but cannot be met.
    pub fn unmet(message: impl Display) -> Self {
        Self::new(Status::No, message)
    }

    /// Puts a place, such as a file's name, before the message.
    #[must_use]
    pub fn at(self, place: impl Display) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }
}

/// Fails with bad input unless the condition holds.
pub(crate) fn require(condition: bool, message: impl Display) -> Result<(), Error> {
    if condition { Ok(()) } else { Err(Error::bad_input(message)) }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<Stopped> for Error {
    fn from(_: Stopped) -> Self {
        Self::new(Status::Timeout, "out of time")
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::{IsADirectory, NotFound, PermissionDenied};
        let is_refusal = error.raw_os_error().is_some()
            || matches!(error.kind(), IsADirectory | NotFound | PermissionDenied);
        Self { io_kind: is_refusal.then(|| error.kind()), ..Self::bad_input(&error) }
    }
}
