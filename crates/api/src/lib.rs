//! The application: each use of takegaki once, as a typed request and its answer.
//!
//! The command fills a request with clap (the `clap` feature). A recipe and Python fill it through
//! serde, from [`keywords`].
//!
//! | To | Start at |
//! |---|---|
//! | Solve, check, explain, hint, grade, analyze or count a puzzle | [`request::Request`] |
//! | Make puzzles | [`generate::Generate`] |
//! | Make a book (the `book` feature) | `book::BookRequest` |
//! | Place or complete queens | [`queens`] |
//! | Work through many on all cores | [`parallel`] |

#[cfg(feature = "book")]
pub mod book;
#[cfg(feature = "files")]
pub mod files;
pub mod generate;
pub mod input;
pub mod keywords;
pub mod page;
pub mod parallel;
pub mod queens;
pub mod request;

mod analyze;
mod blank;
mod check;
mod convert;
mod edges;
mod error;
mod explain;
mod limits;
#[cfg(feature = "clap")]
mod named;
mod outcome;
mod picture;
mod reply;
mod solve;
mod tilings;

pub use analyze::AnalyzeReply;
pub use blank::{BlankBoard, Size};
pub use check::CheckReply;
pub use convert::{Converted, convert};
pub use edges::Edges;
pub use error::{Error, Status};
pub use explain::{ExplainReply, GradeReply, HintReply};
pub use limits::Limits;
#[cfg(feature = "clap")]
pub use named::Named;
pub use outcome::{Outcome, Tally, plural};
#[cfg(feature = "vision")]
pub use picture::choose::{Choice, Refusal, choose};
pub use picture::{PictureFormat, credited};
pub use reply::{write_error, write_reply};
pub use solve::{SolveReply, verdict_name};
pub use takegaki_words::Language;
pub use tilings::TilingReply;
