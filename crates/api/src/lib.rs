//! The JSON replies, defined once for every way into the engines.

#[doc(hidden)]
pub mod page;
pub mod queens;

mod analyze;
mod check;
mod count;
mod edges;
mod explain;
mod generate;
mod reply;
mod solve;
mod tilings;

pub use analyze::AnalyzeReply;
pub use check::CheckReply;
pub use count::CountReply;
#[doc(hidden)]
pub use edges::Edges;
pub use explain::{ExplainReply, GradeReply, HintReply};
pub use generate::GenerateReply;
pub use reply::{write_error, write_reply};
pub use solve::{SolveReply, verdict_name};
pub use tilings::TilingReply;
