//! Where the trail differs from the known values, and the variables that are due because of that.

use crate::solve::problem::NO_CLUE;
use crate::solve::search::Search;
use crate::solve::search::trail::Lit;

#[derive(Clone, Copy, Debug)]
struct Change {
    lit: Lit,
    place: usize,
    /// How many variables were due before it.
    due: usize,
}

#[derive(Debug, Default)]
pub(super) struct Changes {
    /// Those among the first `scanned` places of the trail.
    list: Vec<Change>,
    scanned: usize,
    due: Vec<u32>,
    is_due: Vec<bool>,
}

impl Changes {
    pub fn reset(&mut self, vars: usize) {
        self.list.clear();
        self.scanned = 0;
        self.due.clear();
        self.is_due.clear();
        self.is_due.resize(vars, false);
    }

    pub fn len(&self) -> usize {
        self.list.len()
    }

    pub fn lits(&self) -> impl Iterator<Item = Lit> {
        self.list.iter().map(|change| change.lit)
    }

    pub fn is_due(&self, var: u32) -> bool {
        self.is_due[var as usize]
    }

    /// Forgets the trail from this place on.
    pub fn forget_from(&mut self, place: usize) {
        self.scanned = self.scanned.min(place);
        while let Some(change) = self.list.pop_if(|change| change.place >= place) {
            self.due.drain(change.due..).for_each(|var| self.is_due[var as usize] = false);
        }
    }

    /// Reads the new part of the trail. It must be called before each level ends.
    pub fn scan(&mut self, search: &mut Search, known: &[bool]) {
        let start = std::mem::replace(&mut self.scanned, search.trail.len()).max(1);
        for place in start..self.scanned {
            let (lit, _) = search.trail.step(place as u32);
            if lit.value() != known[lit.var() as usize] {
                self.list.push(Change { lit, place, due: self.due.len() });
                self.add_round(search, lit.var());
            }
        }
    }

    /// Makes due all that shares a rule with a variable.
    fn add_round(&mut self, search: &mut Search, var: u32) {
        let Search { rules, trail, order, .. } = search;
        let mut add = |var: u32| {
            // An edge is decided by the colours beside it.
            for var in rules.colours.get(var as usize).copied().unwrap_or([var; 2]) {
                if trail.is_open(var) && !std::mem::replace(&mut self.is_due[var as usize], true) {
                    self.due.push(var);
                    order.reopen(var);
                }
            }
        };
        add(var);
        let mut add_open = |vars: &[u32]| {
            vars.iter().filter(|&&var| trail.is_open(var)).for_each(|&var| add(var));
        };
        if var >= rules.first_colour {
            return add_open(rules.sides(var));
        }
        rules.tallies.for_each_of(var, |tally, flag| {
            if tally != NO_CLUE {
                add_open(rules.tallies.clue_edges(tally));
                add_open(&[flag]);
            }
        });
    }

    /// Makes all round a clue due for good. There must be no change yet.
    pub fn add_clue(&mut self, search: &mut Search, clue: u32) {
        for side in search.rules.tallies.clue_edges(clue).to_vec() {
            self.add_round(search, side);
        }
    }
}
