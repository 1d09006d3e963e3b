//! The shortest reason that can be found for one edge.
//!
//! The engine takes the easiest step anywhere, so its first way to an edge may be a long way round.
//! Shorter ones come from giving it fewer clues: only those nearby, and then all but each one that
//! the best reason so far uses.

use std::collections::HashSet;

use super::area::{Area, step_from_given};
use super::progress::Review;
use crate::deduce::engine::Engine;
use crate::deduce::trail::Time;
use crate::explain::fold::{Folder, fold_cases};
use crate::explain::grade::effort;
use crate::explain::search::Search;
use crate::explain::session::{Options, Session};
use crate::explain::{Fact, Place, Rung, Step};
use crate::{EdgeId, FaceId, Mark, Puzzle, Stopped, Verdict};

/// The work for shortening a reason, in inferences. Setting up an engine counts as one for each edge.
const SHORTENING: u64 = 300_000;
/// A reason of more effort than this may be longer than one with cases or further suppositions.
const LONG: u32 = 60;
/// In a reason of more steps than this, runs of counting are summed up.
const LONGEST_UNFOLDED: usize = 8;

/// The answer to "why is this edge a line, or a cross?"
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Why {
    /// The edge that was asked about.
    pub edge: EdgeId,
    /// The player's own mark on it. The reason does not use that.
    pub own: Option<Mark>,
    /// A step that decides the edge. There is none if the solutions that have the player's other
    /// marks differ on it.
    pub reason: Option<Step>,
    /// The marks that are wrong, on this edge or on others. The reason uses none of them.
    pub mistakes: Vec<(EdgeId, Mark)>,
}

impl Why {
    /// Whether the reason is so long that the player would do better to work on other edges first.
    pub fn is_long(&self) -> bool {
        self.reason.as_ref().is_some_and(|reason| effort(reason) > LONG)
    }

    /// What the edge must be, if that is decided.
    pub fn mark(&self) -> Option<Mark> {
        self.reason.as_ref()?.marks().find(|mark| mark.0 == self.edge).map(|mark| mark.1)
    }
}

/// An open edge that is the same in all the solutions with the right marks.
pub(super) struct Question<'a> {
    pub puzzle: &'a Puzzle,
    pub verdict: &'a Verdict,
    pub options: Options<'a>,
    pub review: &'a Review,
    pub edge: EdgeId,
    pub wrong: Mark,
    /// Whether the player has made the wrong mark, and so wants to see what it runs into.
    pub is_mistaken: bool,
}

#[derive(Clone, Copy)]
enum Method {
    /// Works forward to the edge.
    Deduce,
    /// Follows the wrong mark to a contradiction.
    Refute,
}

impl Question<'_> {
    pub fn answer(&self) -> Result<Step, Stopped> {
        let given = self.puzzle.givens().marks().filter(|mark| mark.0 == self.edge).collect();
        if let Some(step) = Step::of_givens(&given) {
            return Ok(step);
        }
        let (centre, stop) = (Place::Edge(self.edge), self.options.stop);
        let area = Area::round(self.puzzle, &self.review.right, centre, stop);
        let mut reasons = Vec::from_iter(self.shortest(&area, Method::Refute)?);
        if !self.is_mistaken || reasons.is_empty() {
            reasons.extend(self.shortest(&area, Method::Deduce)?);
        }
        let may_be_beaten = self.options.uniqueness || reasons.iter().all(|it| effort(it) > LONG);
        if reasons.is_empty() || may_be_beaten && !self.is_mistaken {
            reasons.extend(self.argued()?);
        }
        Ok(folded(reasons.into_iter().min_by_key(effort).expect("an argument is always found")))
    }

    /// The shortest reason by one method that needs no further supposition.
    fn shortest(&self, area: &Area, method: Method) -> Result<Option<Step>, Stopped> {
        let (mut best, mut work) = (None::<(Step, u32)>, 0);
        let limit = SHORTENING * self.options.budget_percent / 100;
        let mut radius = 0;
        loop {
            let found =
                self.attempt(area, method, |face| area.distance(face) <= radius, &mut work)?;
            let found = found.map(|step| (step, radius));
            best = best.into_iter().chain(found).min_by_key(|(step, _)| effort(step));
            // Each step reaches only a little farther, so a short reason has no distant clue.
            let is_enough = |(step, _): &(Step, _)| work > limit || effort(step) <= radius;
            if radius >= area.radius() || best.as_ref().is_some_and(is_enough) {
                break;
            }
            radius += 1 + radius / 2;
        }
        let Some((mut best, radius)) = best else { return Ok(None) };
        let (mut tried, mut dropped) = (Vec::new(), Vec::new());
        while work < limit {
            let untried = clues(&best).filter(|face| !tried.contains(face));
            let Some(face) = untried.max_by_key(|&face| area.distance(face)) else { break };
            tried.push(face);
            dropped.push(face);
            let has_clue = |face| area.distance(face) <= radius && !dropped.contains(&face);
            match self.attempt(area, method, has_clue, &mut work)? {
                Some(step) if effort(&step) < effort(&best) => best = step,
                _ => dropped.truncate(dropped.len() - 1),
            }
        }
        Ok(Some(best))
    }

    fn attempt(
        &self,
        area: &Area,
        method: Method,
        has_clue: impl Fn(FaceId) -> bool,
        work: &mut u64,
    ) -> Result<Option<Step>, Stopped> {
        let (mut engine, guess) = (area.engine(has_clue), (self.edge, self.wrong));
        // Within a supposition, even an empty one, the engine works outwards and finds short chains.
        let found = match method {
            Method::Deduce => {
                engine.suppose(&[]);
                while self.is_open(&engine) && area.infer(&mut engine, Rung::Connectivity)? {}
                self.reason_in(&engine, &Search::new(&engine.state.mesh, 0, self.options.stop))
            }
            Method::Refute => {
                let checkpoint = engine.suppose(&[guess]);
                while area.infer(&mut engine, Rung::Connectivity)? {}
                let (state, stop) = (&engine.state, self.options.stop);
                let search = Search::new(&state.mesh, 0, stop);
                let mut found =
                    state.conflict.map(|_| search.refutation(state, checkpoint, guess).step);
                found.iter_mut().for_each(lift_unsupposed);
                found.iter_mut().for_each(fold_cases);
                found
            }
        };
        *work += engine.work + engine.state.mesh.edge_count() as u64;
        Ok(found)
    }

    /// Reasons with suppositions: about this edge, and about others that lead to it. The two
    /// searches share the budget of a hint. If both fail, the reason rests on the solver.
    fn argued(&self) -> Result<Vec<Step>, Stopped> {
        let options = Options { budget_percent: self.options.budget_percent / 2, ..self.options };
        let [mut direct, mut wide] =
            [(); 2].map(|()| super::start(self.puzzle, self.verdict, options, &self.review.right));
        direct.search.decidable = Some(vec![self.edge]);
        direct.search.solution = Some(self.review.solution.clone());
        let mut reasons = Vec::new();
        for session in [&mut direct, &mut wide] {
            while self.is_open(&session.engine) && session.argue()? {}
            reasons.extend(self.reason_in(&session.engine, &session.search));
        }
        if reasons.is_empty() {
            let Session { mut engine, mut search, .. } =
                super::start(self.puzzle, self.verdict, options, &self.review.right);
            (search.decidable, search.solution) = (direct.search.decidable, direct.search.solution);
            search.prove(&mut engine, self.puzzle)?;
            reasons.extend(self.reason_in(&engine, &search));
        }
        Ok(reasons)
    }

    fn is_open(&self, engine: &Engine) -> bool {
        engine.state.is_open(self.edge)
    }

    fn reason_in(&self, engine: &Engine, search: &Search) -> Option<Step> {
        let event = engine.state.marked[self.edge] as Time;
        (!self.is_open(engine)).then(|| step_from_given(engine, &search.arguments, &[event]))
    }
}

fn clues(step: &Step) -> impl Iterator<Item = FaceId> {
    step.premises.iter().filter_map(|fact| match *fact {
        Fact::Clue(face, _) => Some(face),
        _ => None,
    })
}

/// Moves the steps that hold without a supposition to before it.
fn lift_unsupposed(refutation: &mut Step) {
    let mut known: HashSet<_> = refutation.premises.iter().copied().collect();
    let holds = |step: &mut Step| {
        // A colour that a step reads along its route is as sure as that route.
        let is_read = |fact: &Fact| {
            matches!(fact, Fact::Inside(_) | Fact::Outside(_) | Fact::Alike(..) | Fact::Unlike(..))
                && !step.route.is_empty()
        };
        let mut needs = step.premises.iter().filter(|fact| !is_read(fact)).chain(&step.route);
        let holds = !step.is_contradiction() && needs.all(|fact| known.contains(fact));
        known.extend(step.conclusions.iter().copied().filter(|_| holds));
        holds
    };
    refutation.steps.extend(refutation.cases[0].steps.extract_if(.., holds));
}

/// Sums up the counting in a long reason, but never the move that decides the edge.
fn folded(mut reason: Step) -> Step {
    if reason.steps.len() > LONGEST_UNFOLDED {
        let (last, mut folder) = (reason.steps.pop(), Folder::default());
        reason.steps.into_iter().for_each(|step| folder.push(step));
        reason.steps = folder.finish();
        reason.steps.extend(last);
    }
    reason
}
