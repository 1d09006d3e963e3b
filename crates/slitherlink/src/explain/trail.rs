//! What the engine records as it goes: just enough to cite the premises afterwards.

use super::mesh::{DartId, Hub};
use super::rules::Match;
use crate::{DotId, EdgeId, FaceId, Mark};

/// A place on the trail. What is known "at" a time is what comes before it.
pub(super) type Time = usize;

pub(super) const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    pub news: News,
    pub reason: Reason,
    /// When its inference began. One inference may bring several events.
    pub start: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum News {
    Clue(FaceId),
    Edge(EdgeId, Mark),
    /// Bit `n` of `counts` allows `n` lines. `earlier` holds the corner's last counts and event.
    Arc {
        corner: DartId,
        counts: u8,
        earlier: (u8, u32),
    },
    Colours {
        faces: [FaceId; 2],
        differ: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Reason {
    /// A clue, a player's mark or a supposition.
    Given,
    Count(Hub),
    Pattern(Match),
    /// The edge from `end`, and any corridor after it, would close a loop of `length` edges.
    EarlyLoop {
        end: DotId,
        length: u32,
        witness: Witness,
    },
    LoopClosed {
        edge: EdgeId,
        length: u32,
    },
    Ring {
        hub: Hub,
        with_colours: bool,
    },
    Parity,
    Connectivity(Cut),
    /// The argument with this number.
    Argued(u32),
}

/// Why a closed loop is not the whole solution.
#[derive(Clone, Copy, Debug)]
pub(super) enum Witness {
    Line(EdgeId),
    Clue(FaceId),
}

/// A place where the loop, or one of its two colours, is nearly or wholly cut in two.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cut {
    /// Only `link` joins the two `parts`, which have the same colour.
    Link { inside: bool, link: FaceId, parts: [FaceId; 2] },
    /// `parts[0]` cannot reach `parts[1]`, which has the colour.
    Pocket { inside: bool, parts: [FaceId; 2] },
    /// Only `edges` join the two `lines`.
    Bottleneck { edges: [EdgeId; 2], lines: [EdgeId; 2] },
    /// `edge` cannot reach `line`.
    Island { edge: EdgeId, line: EdgeId },
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Conflict {
    Count(Hub),
    SmallLoop {
        edge: EdgeId,
        length: u32,
        witness: Witness,
    },
    NoLoop,
    Ring {
        hub: Hub,
        with_colours: bool,
    },
    /// This event disagrees with the colours that were known before it.
    Parity(Time),
    Connectivity(Cut),
    /// The argument with this number.
    Argued(u32),
}

impl News {
    pub fn mark(self) -> Option<(EdgeId, Mark)> {
        match self {
            Self::Edge(edge, mark) => Some((edge, mark)),
            _ => None,
        }
    }
}
