//! The hubs that one rung has yet to look at.

use std::collections::VecDeque;

use super::mesh::{Hub, Per};

#[derive(Clone, Debug)]
pub(crate) struct Queue {
    /// How much of the trail has been read for hubs to add. A rung reads it only when the easier
    /// rungs are stuck, so one that is not needed costs nothing.
    pub read: usize,
    /// A hub may stand here several times; it counts where it comes first.
    hubs: VecDeque<Hub>,
    waiting: Per<Hub, bool>,
}

impl Queue {
    pub fn new(hub_count: usize) -> Self {
        Self { read: 0, hubs: VecDeque::new(), waiting: Per::new(hub_count, false) }
    }

    /// Adds a hub at the front, to work on near the last step, or at the back, to work outwards
    /// and so find short arguments first.
    #[inline]
    pub fn push(&mut self, hub: Hub, at_front: bool) {
        let was_waiting = std::mem::replace(&mut self.waiting[hub], true);
        if at_front {
            self.hubs.push_front(hub);
        } else if !was_waiting {
            self.hubs.push_back(hub);
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Hub> {
        loop {
            let hub = self.hubs.pop_front()?;
            if std::mem::take(&mut self.waiting[hub]) {
                return Some(hub);
            }
        }
    }

    /// Goes back to a time when nothing was waiting.
    pub fn rewind(&mut self, time: usize) {
        while self.pop().is_some() {}
        self.read = self.read.min(time);
    }
}
