//! Which variable to decide next: the open one most recently in a conflict ("move to front").

use super::trail::Trail;

#[derive(Clone, Copy, Debug)]
struct Node {
    older: u32,
    newer: u32,
    /// Rises towards the front.
    stamp: u64,
}

/// A ring of the variables, with one more node that stands behind the oldest.
#[derive(Debug, Default)]
pub(super) struct Order {
    nodes: Vec<Node>,
    /// Every variable newer than this one is assigned.
    cursor: u32,
    clock: u64,
}

impl Order {
    /// Starts with the last variable at the front.
    pub fn reset(&mut self, vars: usize) {
        let end = vars as u32;
        self.nodes.clear();
        self.nodes.extend((0..=end).map(|var| Node {
            older: var.checked_sub(1).unwrap_or(end),
            newer: if var == end { 0 } else { var + 1 },
            stamp: if var == end { 0 } else { u64::from(var) + 1 },
        }));
        self.cursor = self.nodes[vars].older;
        self.clock = u64::from(end);
    }

    fn end(&self) -> u32 {
        self.nodes.len() as u32 - 1
    }

    #[inline]
    pub fn stamp(&self, var: u32) -> u64 {
        self.nodes[var as usize].stamp
    }

    /// A variable that is open must then be reopened.
    #[inline(always)]
    pub fn move_to_front(&mut self, var: u32) {
        let Node { older, newer, .. } = self.nodes[var as usize];
        self.nodes[older as usize].newer = newer;
        self.nodes[newer as usize].older = older;
        let end = self.end();
        let front = std::mem::replace(&mut self.nodes[end as usize].older, var);
        self.nodes[front as usize].newer = var;
        self.clock += 1;
        self.nodes[var as usize] = Node { older: front, newer: end, stamp: self.clock };
    }

    #[inline]
    pub fn reopen(&mut self, var: u32) {
        if self.stamp(var) > self.stamp(self.cursor) {
            self.cursor = var;
        }
    }

    pub fn next_open(&mut self, trail: &Trail) -> Option<u32> {
        while self.cursor != self.end() {
            if trail.is_open(self.cursor) {
                return Some(self.cursor);
            }
            self.cursor = self.nodes[self.cursor as usize].older;
        }
        None
    }
}
