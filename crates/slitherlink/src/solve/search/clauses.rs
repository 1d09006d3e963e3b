//! Learnt clauses, each watched by its first two literals.

use super::trail::{Lit, Reason, Trail};

#[derive(Clone, Copy, Debug)]
struct Header {
    start: u32,
    len: u32,
    /// How many levels its literals were on when it was learnt. Fewer is more useful.
    glue: u32,
}

#[derive(Clone, Copy, Debug)]
struct Watch {
    clause: u32,
    /// Another literal of the clause. While it holds, the clause need not be read.
    blocker: Lit,
}

/// Clauses with no more glue than this are never forgotten.
const LASTING_GLUE: u32 = 3;

#[derive(Debug, Default)]
pub(super) struct Clauses {
    lits: Vec<Lit>,
    headers: Vec<Header>,
    /// By literal: the clauses to visit when it comes to hold.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn reset(&mut self, vars: usize) {
        self.unwatch_all();
        self.lits.clear();
        self.headers.clear();
        if self.watches.len() < 2 * vars {
            self.watches.resize_with(2 * vars, Vec::new);
        }
    }

    fn unwatch_all(&mut self) {
        for header in &self.headers {
            for &lit in &self.lits[header.start as usize..][..2] {
                self.watches[(!lit).index()].clear();
            }
        }
    }

    pub fn len(&self) -> usize {
        self.headers.len()
    }

    #[inline]
    pub fn lits(&self, clause: u32) -> &[Lit] {
        let header = self.headers[clause as usize];
        &self.lits[header.start as usize..][..header.len as usize]
    }

    /// Adds a clause of two or more literals.
    pub fn add(&mut self, lits: &[Lit], glue: u32) -> u32 {
        let clause = self.headers.len() as u32;
        self.headers.push(Header { start: self.lits.len() as u32, len: lits.len() as u32, glue });
        self.lits.extend_from_slice(lits);
        self.watches[(!lits[0]).index()].push(Watch { clause, blocker: lits[1] });
        self.watches[(!lits[1]).index()].push(Watch { clause, blocker: lits[0] });
        clause
    }

    /// Visits the clauses that lost a watched literal to `lit`. One that forces a literal has that
    /// first.
    #[inline(always)]
    pub fn propagate(&mut self, lit: Lit, trail: &mut Trail) -> Result<(), Reason> {
        let mut place = 0;
        while let Some(watch) = self.watches[lit.index()].get_mut(place) {
            place += 1;
            if trail.holds(watch.blocker) {
                continue;
            }
            let header = self.headers[watch.clause as usize];
            let lits = &mut self.lits[header.start as usize..][..header.len as usize];
            let other = lits[usize::from(lits[0] == !lit)];
            watch.blocker = other;
            if trail.holds(other) {
                continue;
            }
            [lits[0], lits[1]] = [other, !lit];
            if let Some(spare) = lits[2..].iter().position(|&spare| !trail.holds(!spare)) {
                lits.swap(1, spare + 2);
                place -= 1;
                let watch = self.watches[lit.index()].swap_remove(place);
                self.watches[(!lits[1]).index()].push(watch);
            } else if trail.holds(!other) {
                return Err(Reason::clause(watch.clause));
            } else {
                trail.push(other, Reason::clause(watch.clause));
            }
        }
        Ok(())
    }

    /// Forgets the less useful half. The trail must be at its root and fully propagated.
    pub fn reduce(&mut self, trail: &Trail) {
        self.unwatch_all();
        let (lits, mut headers) =
            (std::mem::take(&mut self.lits), std::mem::take(&mut self.headers));
        headers.reverse();
        headers.sort_by_key(|header| header.glue);
        let lasting = headers.partition_point(|header| header.glue <= LASTING_GLUE);
        headers.truncate(lasting.midpoint(headers.len()));
        headers.sort_by_key(|header| header.start);
        let mut open = Vec::new();
        for header in headers {
            let clause = &lits[header.start as usize..][..header.len as usize];
            if !clause.iter().any(|&lit| trail.holds(lit)) {
                open.clear();
                open.extend(clause.iter().filter(|lit| trail.is_open(lit.var())));
                self.add(&open, header.glue);
            }
        }
    }
}
