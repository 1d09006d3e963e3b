//! The number of ways to reach each pairing of each pattern. A pattern's counts lie side by side,
//! so following a link is a run of additions, with no search.

use std::sync::Mutex;

use num_bigint::BigUint;

use super::pairings::{Change, PAIRINGS, Pairings};
use super::patterns::{Layer, Link};
use crate::check_stop;
use crate::count::{CountError, Counter};

/// About how many words one task fills. They stay in the cache until it is done.
const TASK_WORDS: usize = 1 << 14;
/// Fewer tasks than this are not worth starting a thread for.
const TASKS_PER_THREAD: usize = 8;

/// The counts on one cut.
struct Table {
    /// By pattern, and one more: the number of its first count.
    starts: Vec<usize>,
    /// `limbs` words for each count, the lowest first. There may be unused words after those.
    words: Vec<u64>,
    limbs: usize,
}

impl Table {
    fn start() -> Self {
        Self { starts: vec![0, 1], words: vec![1], limbs: 1 }
    }

    fn len(&self) -> usize {
        self.starts[self.starts.len() - 1]
    }

    /// The bytes that it will hold once it has room for counts of so many limbs.
    fn bytes_with(&self, limbs: usize) -> usize {
        let words = self.words.len().max(self.len().saturating_mul(limbs));
        words.saturating_mul(8).saturating_add(size_of_val(&self.starts[..]))
    }

    fn make_room(&mut self, limbs: usize) {
        let more = (self.len() * limbs).saturating_sub(self.words.len());
        self.words.reserve_exact(more);
        self.words.resize(self.words.len() + more, 0);
        self.limbs = limbs;
    }

    /// Gives every count one more word.
    fn widen(&mut self) {
        let (old, new) = (self.limbs, self.limbs + 1);
        self.make_room(new);
        for count in (0..self.len()).rev() {
            self.words[count * new + old] = 0;
            (0..old)
                .rev()
                .for_each(|it| self.words[count * new + it] = self.words[count * old + it]);
        }
    }
}

pub(super) struct Counts {
    now: Table,
    next: Table,
    pairings: Pairings,
    /// The links of a layer, by task.
    links: Vec<Vec<Link>>,
    /// The solutions so far.
    pub total: BigUint,
}

/// Some neighbouring patterns of the next cut, with the links to them.
struct Task<'a> {
    words: &'a mut [u64],
    /// The number of its first count.
    start: usize,
    links: &'a [Link],
}

impl Counts {
    pub fn start() -> Self {
        let (now, next, pairings) = (Table::start(), Table::start(), Pairings::new());
        Self { now, next, pairings, links: Vec::new(), total: BigUint::ZERO }
    }

    pub fn bytes(&self) -> usize {
        self.bytes_with(self.now.limbs)
    }

    fn bytes_with(&self, limbs: usize) -> usize {
        let links: usize = self.links.iter().map(|links| size_of_val(&links[..])).sum();
        let tables = self.now.bytes_with(limbs).saturating_add(self.next.bytes_with(limbs));
        tables.saturating_add(self.pairings.bytes() + links)
    }

    /// Moves the counts through a layer, unless that needs more bytes than there is `room` for.
    /// The calling thread runs `meanwhile` before it joins any others.
    pub fn advance(
        &mut self,
        layer: &Layer,
        room: usize,
        counter: &Counter,
        meanwhile: impl FnOnce() -> Result<(), CountError>,
    ) -> Result<(), CountError> {
        for &pattern in &layer.closing {
            let count = &self.now.words[self.now.starts[pattern] * self.now.limbs..];
            let halves = |&limb: &u64| [limb as u32, (limb >> 32) as u32];
            self.total += BigUint::new(count[..self.now.limbs].iter().flat_map(halves).collect());
        }
        let require_room = |counts: &Self, limbs| match counts.bytes_with(limbs) > room {
            true => Err(CountError::TooLarge { estimate: None }),
            false => Ok(()),
        };
        let firsts = self.divide(layer);
        require_room(self, self.now.limbs)?;
        let for_maps = room - self.bytes() + self.pairings.bytes();
        let mut links = layer.links.iter();
        if !links.all(|it| self.pairings.prepare(layer.pairs[it.to()], it.change(), for_maps)) {
            return Err(CountError::TooLarge { estimate: None });
        }
        let mut meanwhile = Some(meanwhile);
        let mut once = || meanwhile.take().map_or(Ok(()), |it| it());
        while self.add_up(layer, &firsts, counter, &mut once)? {
            require_room(self, self.now.limbs + 1)?;
            self.now.widen();
        }
        std::mem::swap(&mut self.now, &mut self.next);
        Ok(())
    }

    /// Lays out the next table and shares the links among tasks. Gives each task's first count.
    fn divide(&mut self, layer: &Layer) -> Vec<usize> {
        let (mut firsts, mut tasks, mut start) = (vec![0], Vec::new(), 0_usize);
        let task_counts = TASK_WORDS / self.now.limbs;
        self.next.starts.clear();
        tasks.reserve(layer.pairs.len());
        for &pairs in &layer.pairs {
            if start - firsts[firsts.len() - 1] > task_counts {
                firsts.push(start);
            }
            tasks.push(firsts.len() as u32 - 1);
            self.next.starts.push(start);
            start = start.saturating_add(PAIRINGS[usize::from(pairs)]);
        }
        self.next.starts.push(start);
        self.links.resize(firsts.len(), Vec::new());
        self.links.iter_mut().for_each(Vec::clear);
        layer.links.iter().for_each(|&it| self.links[tasks[it.to()] as usize].push(it));
        firsts.push(start);
        firsts
    }

    /// Fills the next table, and says whether a count overflowed.
    fn add_up(
        &mut self,
        layer: &Layer,
        firsts: &[usize],
        counter: &Counter,
        meanwhile: &mut dyn FnMut() -> Result<(), CountError>,
    ) -> Result<bool, CountError> {
        let limbs = self.now.limbs;
        self.next.make_room(limbs);
        let mut rest = &mut self.next.words[..];
        let tasks = firsts.windows(2).zip(&self.links).map(|(ends, links)| {
            let words = rest.split_off_mut(..(ends[1] - ends[0]) * limbs).expect("there is room");
            Task { words, start: ends[0], links }
        });
        let tasks = Mutex::new(Some(tasks));
        let lock = || tasks.lock().expect("no task panics");
        let adder =
            Adder { now: &self.now, starts: &self.next.starts, layer, pairings: &self.pairings };
        let work = |stop: &dyn Fn() -> bool| {
            let mut overflows = false;
            while let Some(task) = { lock().as_mut().and_then(Iterator::next) } {
                check_stop(stop)?;
                overflows |= adder.run(task);
            }
            Ok::<_, CountError>(overflows)
        };
        std::thread::scope(|scope| {
            let helpers = (counter.jobs - 1).min(self.links.len() / TASKS_PER_THREAD);
            // The system may allow fewer threads than were asked for.
            let spawn =
                |_| std::thread::Builder::new().spawn_scoped(scope, || work(&|| false)).ok();
            let helpers: Vec<_> = (0..helpers).map_while(spawn).collect();
            let own = meanwhile().and_then(|()| work(counter.stop));
            *lock() = None;
            let results = helpers.into_iter().map(|it| it.join().expect("no task panics"));
            results.chain([own]).try_fold(false, |any, overflows| Ok(any | overflows?))
        })
    }
}

struct Adder<'a> {
    now: &'a Table,
    /// Those of the next table.
    starts: &'a [usize],
    layer: &'a Layer,
    pairings: &'a Pairings,
}

impl Adder<'_> {
    /// Says whether a count overflowed.
    fn run(&self, task: Task) -> bool {
        task.words.fill(0);
        match self.now.limbs {
            1 => self.run_with::<1>(task),
            2 => self.run_with::<2>(task),
            3 => self.run_with::<3>(task),
            4 => self.run_with::<4>(task),
            5 => self.run_with::<5>(task),
            limbs => self.follow_links(task, limbs, |sums, to, counts, from| {
                add(&mut sums[to * limbs..][..limbs], &counts[from * limbs..][..limbs])
            }),
        }
    }

    fn run_with<const LIMBS: usize>(&self, task: Task) -> bool {
        self.follow_links(task, LIMBS, |sums, to, counts, from| {
            add(&mut sums.as_chunks_mut::<LIMBS>().0[to], &counts.as_chunks::<LIMBS>().0[from])
        })
    }

    #[inline(always)]
    fn follow_links(
        &self,
        task: Task,
        limbs: usize,
        add_one: impl Fn(&mut [u64], usize, &[u64], usize) -> bool,
    ) -> bool {
        let mut overflows = false;
        for link in task.links {
            let (pairs, change) = (self.layer.pairs[link.to()], link.change());
            let counts = &self.now.words[self.now.starts[link.from()] * limbs..];
            let sums = &mut task.words[(self.starts[link.to()] - task.start) * limbs..];
            if change == Change::KEEP {
                let words = PAIRINGS[usize::from(pairs)] * limbs;
                let counts = counts[..words].chunks_exact(limbs);
                for (sum, count) in sums[..words].chunks_exact_mut(limbs).zip(counts) {
                    overflows |= add(sum, count);
                }
            } else {
                for &[from, to] in self.pairings.map(pairs, change) {
                    overflows |= add_one(sums, to as usize, counts, from as usize);
                }
            }
        }
        overflows
    }
}

/// Says whether the sum overflowed.
#[inline(always)]
fn add(sum: &mut [u64], count: &[u64]) -> bool {
    let mut carry = false;
    for (sum, &count) in sum.iter_mut().zip(count) {
        (*sum, carry) = sum.carrying_add(count, carry);
    }
    carry
}
