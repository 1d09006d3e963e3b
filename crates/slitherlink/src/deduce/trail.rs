//! What the engine records as it goes: just enough to cite the premises afterwards.

use super::mesh::{DartId, Hub};
use crate::{DotId, EdgeId, FaceId, Mark};

/// A place on the trail. What is known "at" a time is what comes before it.
pub(crate) type Time = usize;

pub(crate) const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Event {
    pub change: Change,
    pub reason: Reason,
    /// When its inference began. One inference may bring several events.
    pub start: u32,
}

/// What an event adds to the state.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Change {
    /// A face's number of sides on the loop. Under a variant it may be deduced.
    Clue(FaceId),
    /// What a face holds, where that is no plain number.
    Written(FaceId),
    Liar(FaceId),
    /// The loop visits a dot that has no line yet.
    Visit(DotId),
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
pub(crate) enum Reason {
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
    Link(Link),
    Variant(Basis),
    /// There must be a loop, and the open edges make just one.
    OnlyLoop,
    /// The argument with this number.
    Argued(u32),
}

/// What a variant's technique reads.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Basis {
    /// A sheep or a wolf, and what lies beyond a side.
    Animals(FaceId),
    /// The numbers of sides that a face may have, against its marks.
    Value(FaceId),
    /// A number that may lie, against its marks.
    Judged(FaceId),
    /// The liars of the group with this number.
    Group(u32),
    /// Two numbers, which may be the same, that cannot both be right.
    Clash([FaceId; 2]),
    /// A face's count of corners or visits.
    Corners(FaceId),
    /// Two counts of corners, of which the second exceeds the first by all that it can.
    SharedCorners([FaceId; 2]),
    /// The ways past a face, by the crosses and perhaps by the lines and visits too.
    Passing { face: FaceId, with_lines: bool },
}

/// Where a pattern fits the board. `rules::patterns` reads it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Match {
    /// An index into the table of shapes.
    pub shape: u8,
    /// How many 2s lie between its two cells.
    pub twos: u8,
    pub corners: [DartId; 2],
    pub mirrored: [bool; 2],
}

/// A figure in which open edges would close a loop, by the dart that it starts from.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Link {
    /// Its edge starts a corridor whose two ends are joined by way of a 3.
    ThreeAsPath(DartId),
    /// Its edge is a side of a 1 or a 3, and the ways out at the two ends of that side meet.
    OddSide(DartId),
    /// Its edge leads into an area whose only ways out lead to one path, which has a 3.
    Pocket(DartId),
    /// The two sides of its corner start corridors that meet.
    Corner(DartId),
}

/// Why a closed loop is not the whole solution.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Witness {
    Line(EdgeId),
    Clue(FaceId),
    /// A variant's number, a sheep or a wolf.
    Written(FaceId),
    Dot(DotId),
    /// The group with this number would not have exactly one liar.
    Group(u32),
}

/// What the loop passes only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gate {
    Dot(DotId),
    /// All that lines and 3s join to this dot.
    Path(DotId),
}

/// A place where the loop, or one of its two colours, is nearly or wholly cut in two.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Cut {
    /// Only `link`, with the faces like it, joins the two `parts`, which have the same colour.
    Link { link: FaceId, parts: [FaceId; 2] },
    /// `parts[0]` cannot reach `parts[1]`, which has the colour.
    Pocket { parts: [FaceId; 2] },
    /// Only `edges` join the two `lines`.
    Bottleneck { edges: [EdgeId; 2], lines: [EdgeId; 2] },
    /// Only `edge` and `gate` join two parts that the loop visits.
    Pass { edge: EdgeId, gate: Gate },
    /// `edge` cannot reach `line`.
    Island { edge: EdgeId, line: EdgeId },
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Conflict {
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
    Variant(Basis),
    Connectivity(Cut),
    /// The argument with this number.
    Argued(u32),
}

impl Change {
    pub fn mark(self) -> Option<(EdgeId, Mark)> {
        match self {
            Self::Edge(edge, mark) => Some((edge, mark)),
            _ => None,
        }
    }
}
