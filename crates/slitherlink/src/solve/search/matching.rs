//! Finds sums that together need more true variables than their neighbours can take.
//!
//! A full loop needs two lines at each dot, and liars need one in each row and column. Where that
//! fails by counting, as on a chessboard with more black dots than white, learning clauses takes
//! exponentially long. So each such sum is given its variables by augmenting paths. A variable may
//! serve its two sums independently, which asks less than the puzzle and needs no odd cycles.

use super::trail::{Lit, Trail};
use crate::lists::Lists;
use crate::solve::sums::Sums;

/// A variable, as one of its two sums takes it from the other.
#[derive(Clone, Copy, Debug)]
struct Arc {
    var: u32,
    from: u32,
    to: u32,
}

#[derive(Debug)]
pub(super) struct Matching {
    /// Arcs `2 * i` and `2 * i + 1` are the same variable, either way.
    arcs: Vec<Arc>,
    leaving: Lists<u32>,
    /// The least and the most that each sum may be.
    bounds: Vec<[i32; 2]>,
    /// Kept from one look to the next, which has then little to mend.
    is_used: Vec<bool>,
}

impl Matching {
    /// `None` unless there are quotas, and each of their variables is in two.
    pub fn new(sums: &Sums) -> Option<Self> {
        let terms =
            |(&sum, node)| sums.terms(&sums.list[sum as usize]).iter().map(move |&var| (var, node));
        let mut ends: Vec<(u32, u32)> = sums.quotas.iter().zip(0..).flat_map(terms).collect();
        ends.sort_unstable();
        let mut arcs = Vec::new();
        for pair in ends.chunk_by(|a, b| a.0 == b.0) {
            let &[(var, a), (_, b)] = pair else { return None };
            arcs.extend([Arc { var, from: a, to: b }, Arc { var, from: b, to: a }]);
        }
        let bounds = |&sum: &u32| {
            let sum = &sums.list[sum as usize];
            let most = sums.terms(sum).len() as i32;
            [sums.nearest(sum, false, 0).above, sums.nearest(sum, false, most).below]
        };
        let starts = arcs.iter().zip(0..).map(|(arc, number)| (arc.from as usize, number));
        (!arcs.is_empty()).then(|| Self {
            leaving: Lists::grouped(sums.quotas.len(), starts),
            bounds: sums.quotas.iter().map(bounds).collect(),
            is_used: vec![false; arcs.len()],
            arcs: arcs.clone(),
        })
    }

    /// Returns literals that hold and together leave some sums short, if there are any.
    pub fn find_shortage(&mut self, trail: &Trail) -> Option<Vec<Lit>> {
        let mut needs: Vec<_> = self.bounds.iter().map(|it| it[0]).collect();
        let mut room: Vec<_> = self.bounds.iter().map(|it| it[1]).collect();
        for is_open in [false, true] {
            for (arc, is_used) in self.arcs.iter().zip(&mut self.is_used) {
                let (from, to) = (arc.from as usize, arc.to as usize);
                if trail.is_open(arc.var) == is_open {
                    *is_used = trail.holds(Lit::new(arc.var, true))
                        || is_open && *is_used && needs[from] > 0 && room[to] > 0;
                    needs[from] -= i32::from(*is_used);
                    room[to] -= i32::from(*is_used);
                }
            }
        }
        let mut reached = Reached::new(needs.len());
        for (node, need) in (0..).zip(needs) {
            for _ in 0..need {
                if !self.augment(node, &mut room, &mut reached, trail) {
                    return Some(self.explain(&reached, trail));
                }
            }
        }
        None
    }

    /// Gives a sum one more variable, moving others aside. If it cannot, `reached` shows why.
    fn augment(
        &mut self,
        start: u32,
        room: &mut [i32],
        reached: &mut Reached,
        trail: &Trail,
    ) -> bool {
        reached.restart(start);
        let mut done = 0;
        while let Some(&taker) = reached.takers.get(done) {
            done += 1;
            for &arc in &self.leaving[taker as usize] {
                let Arc { var, to, .. } = self.arcs[arc as usize];
                if self.is_used[arc as usize] || !trail.is_open(var) || !reached.add_giver(to, arc)
                {
                    continue;
                }
                if room[to as usize] > 0 {
                    room[to as usize] -= 1;
                    self.flip_path(arc, start, reached);
                    return true;
                }
                for back in self.leaving[to as usize].iter().map(|&out| out ^ 1) {
                    let Arc { var, from, .. } = self.arcs[back as usize];
                    if self.is_used[back as usize] && trail.is_open(var) {
                        reached.add_taker(from, back);
                    }
                }
            }
        }
        false
    }

    fn flip_path(&mut self, mut arc: u32, start: u32, reached: &Reached) {
        loop {
            self.is_used[arc as usize] = true;
            let taker = self.arcs[arc as usize].from;
            if taker == start {
                return;
            }
            let back = reached.by[taker as usize][0].expect("it was reached") as usize;
            self.is_used[back] = false;
            arc = reached.by[self.arcs[back].to as usize][1].expect("it was reached");
        }
    }

    /// The takers have no more ways to other givers, and other takers use up some of theirs.
    fn explain(&self, reached: &Reached, trail: &Trail) -> Vec<Lit> {
        let lits = self.arcs.iter().filter_map(|arc| {
            let is_taker = reached.by[arc.from as usize][0].is_some();
            let is_giver = reached.by[arc.to as usize][1].is_some();
            (is_taker != is_giver).then(|| Lit::new(arc.var, is_giver))
        });
        lits.filter(|&lit| trail.holds(lit)).collect()
    }
}

/// The sums that one search for a path has come to: as takers of variables, and as givers.
struct Reached {
    /// For each sum, the arc that led to it as a taker, and as a giver.
    by: Vec<[Option<u32>; 2]>,
    takers: Vec<u32>,
    givers: Vec<u32>,
}

impl Reached {
    fn new(sums: usize) -> Self {
        Self { by: vec![[None; 2]; sums], takers: Vec::new(), givers: Vec::new() }
    }

    fn restart(&mut self, start: u32) {
        let all = self.takers.drain(..).chain(self.givers.drain(..));
        all.for_each(|sum| self.by[sum as usize] = [None; 2]);
        self.add_taker(start, u32::MAX);
    }

    fn add_taker(&mut self, sum: u32, arc: u32) {
        if self.by[sum as usize][0].is_none() {
            self.by[sum as usize][0] = Some(arc);
            self.takers.push(sum);
        }
    }

    fn add_giver(&mut self, sum: u32, arc: u32) -> bool {
        let is_new = self.by[sum as usize][1].is_none();
        if is_new {
            self.by[sum as usize][1] = Some(arc);
            self.givers.push(sum);
        }
        is_new
    }
}
