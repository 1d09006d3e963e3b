//! Makes a run of puzzles on all cores, in order and without repeats.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc;

use takegaki_slitherlink::generate::{GenerateError, Generated, Generator};

use super::{Answers, Fingerprint, Refusal, Seen};
use crate::interrupt;
use crate::options::Options;
use crate::progress::Progress;

/// How many puzzles a thread may be ahead of the output.
const BACKLOG: usize = 32;

pub struct Run<'a> {
    pub options: &'a Options,
    pub seed: u64,
    pub count: u64,
    pub shard: (u64, u64),
    /// Whether repeats are likely enough that a shard must make the others' puzzles to avoid them.
    pub may_repeat: bool,
    pub answers: Answers,
    pub refuse: &'a dyn Fn(GenerateError) -> Refusal,
}

impl Run<'_> {
    pub fn for_each(
        &self,
        mut generator: Generator,
        mut take: impl FnMut(u64, &Generated) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let &Self { options, seed, count, shard: (index, shards), mut answers, .. } = self;
        let (first, step) = if self.may_repeat { (1, 1) } else { (index, shards) };
        let total = (count + 1).saturating_sub(first).div_ceil(step);
        let number_at = move |place: u64| first + place * step;
        let is_over = &AtomicBool::new(false);
        let make = move |generator: &mut Generator, number| {
            let is_late = options.start_clock();
            let stop = || is_late() || is_over.load(Ordering::Relaxed);
            let made = generator.generate(seed, number, &stop)?;
            let Generated { puzzle, solution, .. } = &made;
            let fingerprint = Fingerprint::new(puzzle.clues(), puzzle, solution.edges());
            Ok((made, fingerprint))
        };
        std::thread::scope(|scope| {
            let jobs = total.min(options.jobs() as u64);
            // Lane i makes every `jobs`-th puzzle. One that gets no thread is run by this one.
            let start_lane = |lane: u64| {
                let (sender, receiver) = mpsc::sync_channel(BACKLOG);
                let mut generator = generator.clone();
                let serve = move || {
                    let mut places = (lane..total).step_by(jobs as usize);
                    places.all(|place| sender.send(make(&mut generator, number_at(place))).is_ok());
                };
                let builder = (jobs > 1).then(std::thread::Builder::new)?;
                builder.spawn_scoped(scope, serve).ok().map(|_| receiver)
            };
            let lanes: Vec<_> = (0..jobs).map(start_lane).collect();
            let (progress, mut seen) = (Progress::new(Some(total)), Seen::default());
            let result = (0..total).try_for_each(|place| {
                let number = number_at(place);
                let made = match &lanes[(place % jobs) as usize] {
                    Some(lane) => lane.recv()?,
                    None => make(&mut generator, number),
                };
                let remake = |number| make(&mut generator, number).map_err(self.refuse);
                let made = made.map_err(self.refuse);
                let made = seen.first_fresh(number, &mut answers, made, remake);
                interrupt::exit_if_requested();
                let made = made?.ok_or_else(|| seen.exhausted())?;
                if (number - 1) % shards + 1 == index {
                    progress.suspend(|| take(number, &made))?;
                }
                progress.update(place + 1, || format!("{} of {total} puzzles", place + 1));
                Ok(())
            });
            is_over.store(true, Ordering::Relaxed);
            result
        })
    }
}
