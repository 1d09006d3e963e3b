//! An ordered list that is searched by a predicate and changed in the middle.

/// A run is split when it grows past this, so that a change moves few items.
const LONGEST_RUN: usize = 256;

/// The items in order, as runs that are never empty.
pub(super) struct SweepLine<T> {
    runs: Vec<Vec<T>>,
}

/// A gap between two items.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    run: usize,
    offset: usize,
}

impl<T> SweepLine<T> {
    pub fn new() -> Self {
        Self { runs: Vec::new() }
    }

    /// The gap after the items for which `is_before` holds. They must come first.
    pub fn find(&self, is_before: impl Fn(&T) -> bool) -> Gap {
        let later_runs = self.runs.get(1..).unwrap_or_default();
        let run = later_runs.partition_point(|run| is_before(&run[0]));
        Gap { run, offset: self.runs.get(run).map_or(0, |run| run.partition_point(is_before)) }
    }

    pub fn before(&self, gap: Gap) -> Option<&T> {
        self.runs.get(gap.run)?.get(gap.offset.checked_sub(1)?)
    }

    pub fn after(&self, gap: Gap) -> impl Iterator<Item = &T> {
        let rest = self.runs.get(gap.run).map_or(&[][..], |run| &run[gap.offset..]);
        rest.iter().chain(self.runs.iter().skip(gap.run + 1).flatten())
    }

    /// Replaces the `count` items after a gap.
    pub fn replace(&mut self, Gap { run, offset }: Gap, count: usize, items: &[T])
    where
        T: Copy,
    {
        if self.runs.is_empty() {
            self.runs.push(Vec::with_capacity(32));
        }
        while self.runs[run].len() < offset + count {
            let next = self.runs.remove(run + 1);
            self.runs[run].extend(next);
        }
        if count == items.len() {
            self.runs[run][offset..offset + count].copy_from_slice(items);
        } else {
            self.runs[run].splice(offset..offset + count, items.iter().copied());
        }
        if self.runs[run].is_empty() {
            self.runs.remove(run);
        } else if self.runs[run].len() > LONGEST_RUN {
            let long = std::mem::take(&mut self.runs[run]);
            self.runs.splice(run..=run, long.chunks(LONGEST_RUN / 2 + 1).map(<[T]>::to_vec));
        }
    }
}
