//! Recognises a format by its first line.

use crate::{janko, json, loopy, pzpr, site, text};

/// A format that announces itself. Whatever does not is typed text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Kind {
    Json,
    /// A link or a game ID.
    Link,
    Pzprv3,
    PencilBox,
    LoopySave,
    Janko,
}

impl Kind {
    /// Whether a line begins such a format, and so ends what stands before it.
    pub fn opens(line: &str) -> bool {
        Self::of(line).is_some()
    }

    pub fn of(line: &str) -> Option<Self> {
        let line = line.trim();
        if line.starts_with('{') || json::opens_array(line) {
            Some(Self::Json)
        } else if pzpr::file::opens(line) {
            Some(Self::Pzprv3)
        } else if line.starts_with("<?xml") || line.starts_with("<puzzle") {
            Some(Self::PencilBox)
        } else if line.starts_with(loopy::save::OPENING) {
            Some(Self::LoopySave)
        } else if janko::is_word(line, "begin") {
            Some(Self::Janko)
        } else {
            (site::holds_puzzle(line) && !text::is_remark(line)).then_some(Self::Link)
        }
    }
}
