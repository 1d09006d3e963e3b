//! How a command ends.

/// The exit status. A batch ends with the highest of its entries.
///
/// A command that returns an error ends with [`Status::BadInput`].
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
