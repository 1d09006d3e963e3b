//! Edges that the player's own shading decides.
//!
//! The engine tries arcs before colours, since colours take work to find. Once the player has
//! shaded both sides of an edge, reading it off is as easy as counting.

use std::collections::HashMap;

use super::{Note, Progress};
use crate::explain::{Fact, Level, Place, Step, Technique};
use crate::{Board, EdgeId, Mark};

/// A step for each open edge that has shading, or the outside, on both sides.
pub(super) fn read_off(board: &Board, progress: &Progress) -> impl Iterator<Item = (EdgeId, Step)> {
    let shading = progress.notes.iter().filter(|note| !matches!(note, Note::Arc(..)));
    let shading: HashMap<_, _> = shading.map(|&note| (note.face(), Fact::from(note))).collect();
    board.edges().filter(|&edge| progress.position.mark(edge).is_none()).filter_map(move |edge| {
        let faces = board.faces_beside(edge).into_iter().filter(|&face| face != board.outside());
        let colours: Vec<_> =
            faces.map(|face| shading.get(&face).copied()).collect::<Option<_>>()?;
        let inside = colours.iter().filter(|fact| matches!(fact, Fact::Inside(_))).count();
        let mut step = Step::new(Technique::InsideOutside, Place::Edge(edge));
        step.conclusions.push(Fact::Edge(edge, Mark::line_if(inside == 1)));
        (step.premises, step.route) = (colours.clone(), colours);
        Some((edge, step))
    })
}

/// The `found` step if it is easy, and otherwise the `shaded` one if there is one.
pub(super) fn easier(found: Option<Step>, shaded: Option<Step>) -> Option<Step> {
    match found {
        Some(step) if step.technique.level() == Level::Easy => Some(step),
        found => shaded.or(found),
    }
}
