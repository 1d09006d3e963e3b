//! The region that a step speaks of.

use super::step::Detail;
use super::{Fact, Step, Technique};
use crate::{EdgeId, FaceId, Mark};

/// A line to draw round the region that a step speaks of, or along its walk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outline {
    /// It goes round these cells.
    Round(Vec<FaceId>),
    /// It goes from cell to cell across these edges, and so round some dots.
    Across(Vec<EdgeId>),
}

impl Step {
    /// The outline of the region that its words mention, if they do.
    pub fn outline(&self) -> Option<Outline> {
        let cited = |lines_too: bool| {
            self.premises.iter().filter_map(move |&fact| match fact {
                Fact::Edge(edge, mark) if lines_too || mark == Mark::Cross => Some(edge),
                _ => None,
            })
        };
        let found = self.marks().map(|(edge, _)| edge);
        let edges = match (&self.detail, self.technique) {
            _ if !self.steps.is_empty() => return None,
            (Detail::Parts { region, .. }, _) => return Some(Outline::Round(region.clone())),
            (_, Technique::JordanCurve | Technique::ClosedRegion) => {
                cited(true).chain(found).collect()
            }
            (_, Technique::Bottleneck) => cited(false).chain(found).collect(),
            (_, Technique::CutOff) => cited(false).collect(),
            _ => return None,
        };
        Some(Outline::Across(edges))
    }
}
