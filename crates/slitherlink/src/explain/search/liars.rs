//! Rung 11, where numbers may lie: supposing that one does, or that it does not.

use super::choice::moves;
use super::{Reach, Search};
use crate::deduce::engine::Engine;
use crate::explain::cite::Cited;
use crate::explain::{Fact, Place, Step, Technique};
use crate::{FaceId, Stopped};

/// With more open edges, trying every number at every step would take too long.
const MOST_OPEN_EDGES: usize = 1500;
/// A liar makes a whole row and column right, so there is more to follow than after a mark.
const REACH: Reach = Reach { events: 3 * Reach::BRIEF.events, ..Reach::BRIEF };

impl Search<'_> {
    /// Judges the number for which the wrong verdict fails soonest, within this many moves.
    pub fn suppose_liar(&mut self, engine: &mut Engine, most: usize) -> Result<bool, Stopped> {
        let state = &engine.state;
        let Some(variant) = state.variant.as_ref().filter(|_| state.open_edges <= MOST_OPEN_EDGES)
        else {
            return Ok(false);
        };
        let faces = state.mesh.face_order.iter().copied().filter(|&it| variant.is_in_doubt(it));
        let numbers: Vec<_> = faces.filter_map(|it| Some((it, variant.number(it)?))).collect();
        let mut arguments = Vec::new();
        for (face, number) in numbers {
            self.check_stop()?;
            let verdicts = [Fact::Sides(face, number), Fact::Liar(face)];
            for [assumed, found] in [verdicts, [verdicts[1], verdicts[0]]] {
                arguments.extend(self.refute_verdict(engine, (face, number), assumed, found));
            }
        }
        let best = arguments.into_iter().min_by_key(|argument| moves(&argument.step));
        let Some(best) = best.filter(|it| moves(&it.step) <= most) else { return Ok(false) };
        self.adopt(engine, best);
        Ok(true)
    }

    fn refute_verdict(
        &self,
        engine: &mut Engine,
        (face, number): (FaceId, u8),
        assumed: Fact,
        found: Fact,
    ) -> Option<Cited> {
        let checkpoint = engine.suppose(&[]);
        assumed.record(&mut engine.state);
        engine.settle(REACH.top_rung, checkpoint.time + REACH.events);
        let state = &engine.state;
        let argument = state.conflict.map(|_| {
            let (mut case, needs) = self.branch(state, checkpoint, &[], &[]);
            case.assumed.push(assumed);
            let mut step = Step::new(Technique::Supposition, Place::Face(face));
            step.premises.push(Fact::Clue(face, number));
            step.conclusions.push(found);
            step.cases.push(case);
            self.argument(state, step, needs)
        });
        engine.rewind(checkpoint);
        argument
    }
}
