//! A step of an explanation, as data. Words and pictures are made from it.

use super::{ArcMark, Corner, Place, Technique};
use crate::{DotId, EdgeId, FaceId, Mark, Position};

/// Something that a step relies on or concludes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// This number is written in a face. The puzzle's rules say what it means.
    Clue(FaceId, u8),
    /// A face has no number.
    Blank(FaceId),
    /// The loop takes this many of a face's sides: the true value of a variant's number.
    Sides(FaceId, u8),
    /// The number in a face is wrong.
    Liar(FaceId),
    /// The loop visits a dot.
    Visited(DotId),
    /// An edge is a line or a cross.
    Edge(EdgeId, Mark),
    /// A corner has an arc.
    Arc(Corner, ArcMark),
    /// A face is inside the loop.
    Inside(FaceId),
    /// A face is outside the loop.
    Outside(FaceId),
    /// Two faces are on the same side of the loop.
    Alike(FaceId, FaceId),
    /// Two faces are on opposite sides of the loop.
    Unlike(FaceId, FaceId),
    /// The lines known so far join two dots, other than by an edge between them.
    Path(DotId, DotId),
    /// The puzzle has exactly one solution.
    Unique,
    /// The premises cannot all hold.
    Contradiction,
}

/// One deduction: its conclusions follow from its premises and the rules of the puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) focus: Place,
    pub(super) premises: Vec<Fact>,
    pub(super) route: Vec<Fact>,
    pub(super) conclusions: Vec<Fact>,
    pub(super) steps: Vec<Step>,
    pub(super) cases: Vec<Case>,
    pub(super) detail: Detail,
}

/// A branch of an argument: what is supposed, and what follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub(super) supposed: Vec<(EdgeId, Mark)>,
    pub(super) assumed: Vec<Fact>,
    pub(super) steps: Vec<Step>,
}

/// What the words need, beyond the premises and conclusions.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Detail {
    None,
    Pattern(Box<PatternMatch>),
    /// The number of edges in the loop that is closed.
    Loop(u32),
    /// The two parts that must be joined, or for a pocket, the pocket and the part it cannot reach.
    Parts {
        /// Their colour, if it is known.
        inside: Option<bool>,
        parts: [FaceId; 2],
        /// The faces, all alike, that are the only way between them.
        links: Vec<FaceId>,
        /// The cells of the pocket, or of the smaller part.
        region: Vec<FaceId>,
    },
    /// Two dots that the loop visits, and the one way between them other than the step's edge.
    Pass {
        visits: [DotId; 2],
        gate: DotId,
        is_path: bool,
    },
    Link(Box<LinkMatch>),
    RuledOut(Box<Case>),
    /// The open edges make just one loop.
    OnlyLoop,
    /// The premises from this one on rule out the loop round just the face in focus.
    NoFaceLoop(usize),
}

/// Where a pattern was found: for each of its cells, corners and sides 0 to 2.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct PatternMatch {
    pub message: &'static str,
    pub cells: [FaceId; 2],
    pub corners: [[DotId; 3]; 2],
    pub sides: [[EdgeId; 3]; 2],
    pub twos: Vec<FaceId>,
    /// A clue that the loop round the cells would break.
    pub witness: Option<FaceId>,
}

/// What joins the two ends of some open edges, which would therefore close a loop.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct LinkMatch {
    /// The edge that the words name.
    pub edge: EdgeId,
    pub threes: Vec<FaceId>,
    pub has_lines: bool,
    /// Whether the edges fill an area, and not just a corridor.
    pub is_area: bool,
    /// A clue that the loop would break, unless it is a line that the loop would leave out.
    pub unmet: Option<FaceId>,
}

impl Step {
    pub(super) fn new(technique: Technique, focus: Place) -> Self {
        Self {
            technique,
            focus,
            premises: Vec::new(),
            route: Vec::new(),
            conclusions: Vec::new(),
            steps: Vec::new(),
            cases: Vec::new(),
            detail: Detail::None,
        }
    }

    /// The step that draws a puzzle's given edges, if there are any.
    pub(super) fn of_givens(givens: &Position) -> Option<Self> {
        let (first, _) = givens.marks().next()?;
        let conclusions = givens.marks().map(|(edge, mark)| Fact::Edge(edge, mark)).collect();
        Some(Self { conclusions, ..Self::new(Technique::GivenEdges, Place::Edge(first)) })
    }

    /// The technique; for a chain of steps, the hardest in it.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// Where to look.
    pub fn focus(&self) -> Place {
        self.focus
    }

    /// What it relies on, all known before it starts.
    pub fn premises(&self) -> &[Fact] {
        &self.premises
    }

    /// The marks and earlier conclusions from which the colours among its premises are read.
    pub fn route(&self) -> &[Fact] {
        &self.route
    }

    /// What it shows.
    pub fn conclusions(&self) -> &[Fact] {
        &self.conclusions
    }

    /// The smaller steps that it is made of, or that prepare for its [`cases`](Self::cases).
    /// What they conclude stays known afterwards.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The separate moves of a [routine](Technique::Routine) step. Any other step gives just
    /// itself.
    pub fn unfolded(&self) -> &[Step] {
        if self.technique == Technique::Routine { &self.steps } else { std::slice::from_ref(self) }
    }

    /// The one branch of a supposition, or the several of a case analysis.
    pub fn cases(&self) -> &[Case] {
        &self.cases
    }

    /// For numbers that cannot both be right: the counting that shows it.
    pub fn ruled_out(&self) -> Option<&Case> {
        match &self.detail {
            Detail::RuledOut(case) => Some(case),
            _ => None,
        }
    }

    /// The edges that it decides.
    pub fn marks(&self) -> impl Iterator<Item = (EdgeId, Mark)> + Clone {
        self.conclusions.iter().filter_map(|&fact| match fact {
            Fact::Edge(edge, mark) => Some((edge, mark)),
            _ => None,
        })
    }

    /// Whether it concludes that its premises cannot all hold.
    pub fn is_contradiction(&self) -> bool {
        self.conclusions == [Fact::Contradiction]
    }

    /// Calls `visit` on this step and on every step within it, in the order that they are told.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a Step)) {
        visit(self);
        let within = self.steps.iter().chain(self.cases.iter().flat_map(|case| &case.steps));
        within.for_each(|step| step.walk(visit));
    }

    /// Whether it only gathers its [`steps`](Self::steps), and adds no reasoning of its own.
    pub fn is_chain(&self) -> bool {
        !self.steps.is_empty() && self.cases.is_empty()
    }
}

impl Case {
    /// The marks that are supposed.
    pub fn supposed(&self) -> &[(EdgeId, Mark)] {
        &self.supposed
    }

    /// What is supposed other than marks: that some numbers are right, or that one lies.
    pub fn assumed(&self) -> &[Fact] {
        &self.assumed
    }

    /// What follows, trimmed to the steps that the argument needs.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Whether it ends in a contradiction.
    pub fn is_impossible(&self) -> bool {
        self.steps.last().is_some_and(Step::is_contradiction)
    }
}
