//! Which variable to decide next: the open one most recently in a conflict ("move to front").

use super::bits::Bits;

/// Each variable has a rank above 0, and moves to the front by taking a new, highest one.
#[derive(Debug, Default)]
pub(super) struct Order {
    ranks: Vec<u32>,
    /// By rank: the variable that has it, or had it.
    vars: Vec<u32>,
    /// The ranks of the variables that are not propagated.
    open: Bits,
    /// No open rank is higher.
    cursor: u32,
    sorted: Vec<u32>,
}

impl Order {
    /// Starts with those below `first` at the front, and higher numbers before lower ones.
    pub fn reset(&mut self, vars: usize, first: usize) {
        let (end, first) = (vars as u32, first as u32);
        self.ranks.clear();
        self.ranks.extend(end - first + 1..end + 1);
        self.ranks.extend(1..end - first + 1);
        self.vars.clear();
        self.vars.push(0);
        self.vars.extend(first..end);
        self.vars.extend(0..first);
        self.open.reset(self.highest_rank());
        self.open.insert_up_to(end);
        self.cursor = end;
    }

    fn highest_rank(&self) -> usize {
        4 * self.ranks.len() + 1000
    }

    /// Moves variables to the front, the last of them foremost.
    pub fn move_to_front(&mut self, vars: impl Iterator<Item = u32>) {
        for var in vars {
            if self.vars.len() > self.highest_rank() {
                self.close_gaps();
            }
            let rank = self.vars.len() as u32;
            let old = std::mem::replace(&mut self.ranks[var as usize], rank);
            self.vars.push(var);
            if self.open.contains(old) {
                self.open.remove(old);
                self.reopen(var);
            }
        }
    }

    /// Moves distinct variables to the front, and keeps their order among themselves.
    pub fn promote(&mut self, vars: &[u32]) {
        let mut sorted = std::mem::take(&mut self.sorted);
        sorted.clear();
        sorted.extend(vars.iter().map(|&var| self.ranks[var as usize]));
        sorted.sort_unstable();
        sorted.iter_mut().for_each(|rank| *rank = self.vars[*rank as usize]);
        self.move_to_front(sorted.iter().copied());
        self.sorted = sorted;
    }

    #[cold]
    fn close_gaps(&mut self) {
        let mut next = 1;
        for rank in 1..self.vars.len() as u32 {
            let var = self.vars[rank as usize];
            if self.ranks[var as usize] == rank {
                if self.open.contains(rank) {
                    self.open.remove(rank);
                    self.open.insert(next);
                }
                (self.ranks[var as usize], self.vars[next as usize]) = (next, var);
                next += 1;
            }
        }
        self.vars.truncate(next as usize);
        self.cursor = next - 1;
    }

    #[inline(always)]
    pub fn close(&mut self, var: u32) {
        self.open.remove(self.ranks[var as usize]);
    }

    #[inline(always)]
    pub fn reopen(&mut self, var: u32) {
        let rank = self.ranks[var as usize];
        self.open.insert(rank);
        self.cursor = self.cursor.max(rank);
    }

    /// As [`next_open`](Self::next_open), where the open variables may be few and far between.
    #[inline]
    pub fn next_of_few(&mut self) -> Option<u32> {
        self.cursor = self.open.skip_gap(self.cursor);
        self.next_open()
    }

    #[inline]
    pub fn next_open(&mut self) -> Option<u32> {
        self.cursor = self.open.greatest_up_to(self.cursor);
        (self.cursor > 0).then(|| self.vars[self.cursor as usize])
    }
}
