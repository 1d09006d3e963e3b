//! Rung 12: where no argument is found within the budget, the solver shows what is forced, and by
//! which of the clues and marks.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::{Guess, Search, consequences, guesses, opposite};
use crate::deduce::engine::Engine;
use crate::deduce::mesh::Per;
use crate::deduce::state::State;
use crate::deduce::trail::{Conflict, Reason, Time};
use crate::explain::cite::Cited;
use crate::explain::{Fact, Place, Step, Technique};
use crate::solve::{Premise, Prover};
use crate::{Clue, EdgeId, Puzzle, Stop, Stopped};

/// Guesses are tried in rounds, since a short proof tends to need few clues. Each round allows a
/// guess this share of the longest proof, and ends when it has used as much as that proof may.
const SHARES: [u64; 5] = [256, 64, 16, 4, 1];
/// With fewer premises, a proof may take this many times the work of the first.
const SLACK: u64 = 4;
/// How often each guess is tried for a proof with fewer clues.
const PASSES: usize = 4;

impl Search<'_> {
    /// Decides an edge that is the same in every solution, or shows that there is no solution.
    /// There must be something [left to prove](Self::has_targets).
    pub fn prove(&mut self, engine: &mut Engine, puzzle: &Puzzle) -> Result<(), Stopped> {
        let mesh = &engine.state.mesh;
        let edges =
            mesh.edge_order.iter().map(|&id| (id, mesh.edges[id].dots, mesh.edges[id].faces));
        let mut finder = PremiseFinder {
            prover: Prover::new(puzzle.board(), edges).under(puzzle),
            proving: self.budget.proving(),
            trimming: self.budget.take_trimming(),
            stop: self.stop,
        };
        let targets = self.targets(&engine.state);
        if self.solution.is_none() {
            let state = &mut engine.state;
            let premises = finder.for_contradiction(state, targets[0])?;
            let focus = match premises.first() {
                Some(&Premise::Clue(face, _)) => Place::Face(face),
                Some(&Premise::Mark(edge, _)) => Place::Edge(edge),
                None => Place::Edge(targets[0]),
            };
            let argument = cite(state, focus, &premises, Fact::Contradiction);
            state.fail(Conflict::Argued(self.arguments.len() as u32));
            self.arguments.push(argument);
            return Ok(());
        }
        let wrong = guesses(&targets).filter(|&guess| !self.is_right(guess)).collect();
        let ((edge, mark), premises) = finder.against_one_of(engine, wrong)?;
        let conclusion = Fact::Edge(edge, opposite(mark));
        let argument = cite(&engine.state, Place::Edge(edge), &premises, conclusion);
        self.adopt(engine, argument);
        Ok(())
    }
}

struct PremiseFinder<'a> {
    prover: Prover,
    /// The work that one proof may take.
    proving: u64,
    /// The work that dropping premises may take.
    trimming: u64,
    stop: Stop<'a>,
}

impl PremiseFinder<'_> {
    /// One of these wrong guesses, and the premises that refute it.
    fn against_one_of(
        &mut self,
        engine: &mut Engine,
        mut wrong: Vec<Guess>,
    ) -> Result<(Guess, Vec<Premise>), Stopped> {
        // The more that follows from the right mark, the fewer such steps are needed.
        wrong.sort_by_cached_key(|&(edge, mark)| {
            Reverse(consequences(engine, (edge, opposite(mark))))
        });
        let most_useful = wrong[0];
        if let Some(found) = self.first_refuted(&engine.state, &wrong)? {
            return Ok(found);
        }
        // The more that follows from the wrong mark, the sooner it fails.
        wrong.sort_by_cached_key(|&guess| Reverse(consequences(engine, guess)));
        let found = self.first_refuted(&engine.state, &wrong)?;
        Ok(found.unwrap_or_else(|| (most_useful, only_given(&engine.state, most_useful.0))))
    }

    fn first_refuted(
        &mut self,
        state: &State,
        wrong: &[Guess],
    ) -> Result<Option<(Guess, Vec<Premise>)>, Stopped> {
        for budget in SHARES.map(|share| self.proving / share) {
            let limit = self.prover.work + self.proving;
            for &guess in wrong {
                let known = nearest_first(state, guess.0);
                if self.prover.refutes(Some(guess), &known, budget, self.stop)? {
                    return self.smallest_core(state, guess, wrong, budget).map(Some);
                }
                if self.prover.work >= limit {
                    break;
                }
            }
        }
        Ok(None)
    }

    /// Of a guess that `work` refutes and the other `wrong` ones, that which needs the fewest clues.
    fn smallest_core(
        &mut self,
        state: &State,
        guess: Guess,
        wrong: &[Guess],
        work: u64,
    ) -> Result<(Guess, Vec<Premise>), Stopped> {
        let limit = self.prover.work + self.trimming;
        let mut best = (guess, nearest_first(state, guess.0));
        let mut clues = best.1.iter().filter(|premise| is_clue(premise)).count();
        for &other in [guess].iter().chain(wrong).cycle().take(PASSES * wrong.len()) {
            if self.prover.work >= limit || clues == 0 {
                break;
            }
            // A guess that fails by fewer clues most likely does so by the nearest.
            let (mut nearest, fewer, mut seen) = (nearest_first(state, other.0), clues * 7 / 8, 0);
            nearest.retain(|premise| {
                seen += usize::from(is_clue(premise));
                !is_clue(premise) || seen <= fewer
            });
            if self.prover.refutes(Some(other), &nearest, SLACK * work, self.stop)? {
                (best, clues) = ((other, nearest), fewer);
            }
        }
        Ok((best.0, self.trim(Some(best.0), best.1, work)?))
    }

    /// Premises that no loop meets, in a puzzle with no solution.
    fn for_contradiction(&mut self, state: &State, near: EdgeId) -> Result<Vec<Premise>, Stopped> {
        let known = nearest_first(state, near);
        match self.prover.refutes(None, &known, self.trimming, self.stop)? {
            true => self.trim(None, known, self.prover.work),
            false => Ok(only_given(state, near)),
        }
    }

    /// Drops runs of premises, of halving length and the last first, whenever the rest are soon
    /// shown to be enough. The proof with all of them took at most `work`. Clues go before marks,
    /// since a mark that is kept often spares several clues.
    fn trim(
        &mut self,
        guess: Option<Guess>,
        premises: Vec<Premise>,
        work: u64,
    ) -> Result<Vec<Premise>, Stopped> {
        let (clues, marks) = premises.into_iter().partition(is_clue);
        let mut kinds: [Vec<_>; 2] = [clues, marks];
        for (kind, allowed) in [self.trimming, self.trimming / 4].into_iter().enumerate() {
            let (limit, mut length) = (self.prover.work + allowed, kinds[kind].len() + 1);
            while length > 1 {
                length = length.div_ceil(2);
                let mut end = kinds[kind].len();
                while end > 0 && self.prover.work < limit {
                    let (start, mut rest) = (end.saturating_sub(length), kinds.clone());
                    rest[kind].drain(start..end);
                    if self.prover.refutes(guess, &rest.concat(), SLACK * work, self.stop)? {
                        kinds = rest;
                    }
                    end = start;
                }
            }
        }
        Ok(kinds.concat())
    }
}

fn is_clue(premise: &Premise) -> bool {
    matches!(premise, Premise::Clue(..))
}

/// Every clue and mark, in order of distance from an edge.
fn nearest_first(state: &State, start: EdgeId) -> Vec<Premise> {
    let mesh = &state.mesh;
    let mut is_met = Per::new(mesh.hub_count(), false);
    let mut is_queued = Per::new(mesh.edge_count(), false);
    (is_met[mesh.outside.into()], is_queued[start]) = (true, true);
    let (mut pending, mut premises) = (VecDeque::from([start]), Vec::new());
    while let Some(edge) = pending.pop_front() {
        premises.extend(state.marks[edge].map(|mark| Premise::Mark(edge, mark)));
        for hub in mesh.hubs(edge) {
            if !std::mem::replace(&mut is_met[hub], true) {
                let clue = |face| {
                    let clue = state.written(face).filter(|clue| clue.constrains())?;
                    Some(Premise::Clue(face, clue.count().unwrap_or(0)))
                };
                premises.extend(mesh.face_of(hub).and_then(clue));
                let ring = mesh.ring(hub).iter().map(|slot| slot.edge);
                pending.extend(ring.filter(|&edge| !std::mem::replace(&mut is_queued[edge], true)));
            }
        }
    }
    premises
}

/// The clues and the player's marks. They need no new proof: the search that gave the verdict, or
/// the forced edges, has shown what they force.
fn only_given(state: &State, near: EdgeId) -> Vec<Premise> {
    let mut premises = nearest_first(state, near);
    premises.retain(|premise| match *premise {
        Premise::Clue(..) => true,
        Premise::Mark(edge, _) => {
            matches!(state.trail[state.marked[edge] as Time].reason, Reason::Given)
        }
    });
    premises
}

fn cite(state: &State, focus: Place, premises: &[Premise], conclusion: Fact) -> Cited {
    let (mut step, mut needs) = (Step::new(Technique::Search, focus), Vec::new());
    for &premise in premises {
        step.premises.push(match premise {
            Premise::Clue(face, clue) => match state.written(face).and_then(Clue::inside) {
                None => Fact::Clue(face, clue),
                Some(is_inside) => {
                    needs.push(state.ties[face][0] as Time);
                    if is_inside { Fact::Inside(face) } else { Fact::Outside(face) }
                }
            },
            Premise::Mark(edge, mark) => {
                needs.push(state.marked[edge] as Time);
                Fact::Edge(edge, mark)
            }
        });
    }
    step.conclusions.push(conclusion);
    Cited { step, needs }
}
