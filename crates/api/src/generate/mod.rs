//! New puzzles: what kind is asked for, and runs of them without repeats.

mod archive;
pub(crate) mod canonical;
mod data_set;
mod kind;
mod pattern;
pub(crate) mod repeats;
mod reply;
mod run;
pub(crate) mod series;

pub use data_set::{DataSet, Deduplicator};
pub use kind::{Plan, PuzzleKind};
pub use reply::{Details, GenerateReply};
pub use run::{Generate, Run, Shard, fresh_seed};
