//! Makes a run of puzzles on all cores, in order and without repeats.

use std::hash::{BuildHasher, RandomState};
use std::str::FromStr;

use takegaki_slitherlink::generate::{Clues, Generated};

use super::kind::{Plan, PuzzleKind};
use super::repeats::{Fingerprint, MOST_PUZZLES, Seen};
use super::series::Series;
use crate::error::{Error, require};
use crate::limits::Limits;
use crate::parallel;

/// How many puzzles a thread may be ahead of the output.
const BACKLOG: usize = 32;
/// A board with no more faces than this may give one puzzle twice.
const SMALL_BOARD: usize = 64;

/// A request for different puzzles of one kind.
///
/// ```
/// use takegaki_api::generate::{Generate, PuzzleKind};
/// use takegaki_api::{Error, Limits, Size};
///
/// let mut kind = PuzzleKind::default();
/// kind.blank.size = Some(Size(4, 4));
/// let (request, mut puzzles) = (Generate { kind, count: 3, shard: None }, Vec::new());
/// let run = request.start(request.kind.plan()?, 7)?;
/// run.for_each(Limits::default(), |_| {}, |_, made| Ok::<_, Error>(puzzles.push(made.puzzle)))?;
/// assert_eq!(puzzles.len(), 3);
/// # Ok::<(), Error>(())
/// ```
#[derive(Clone, Debug)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
pub struct Generate {
    /// What they are to be like.
    #[cfg_attr(feature = "clap", command(flatten))]
    pub kind: PuzzleKind,
    /// How many different puzzles to make
    #[cfg_attr(feature = "clap", arg(short = 'n', long, value_name = "N", default_value_t = 1))]
    #[cfg_attr(feature = "clap", arg(value_parser = clap::value_parser!(u64).range(..=MOST_PUZZLES)))]
    pub count: u64,
    /// Make only every K-th of them, starting with the I-th
    #[cfg_attr(feature = "clap", arg(long, value_name = "I/K"))]
    pub shard: Option<Shard>,
}

/// A share of a run, parsed from `I/K`.
#[derive(Clone, Copy, Debug)]
pub struct Shard(u64, u64);

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = |text: &str| text.trim().parse().ok();
        let shard =
            text.split_once('/').and_then(|(index, count)| number(index).zip(number(count)));
        shard
            .filter(|&(index, count)| (1..=count).contains(&index) && count <= MOST_PUZZLES)
            .map(|(index, count)| Self(index, count))
            .ok_or("expected I/K with I from 1 to K, such as 2/8")
    }
}

/// A random seed that is short enough to type.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) % 1_000_000_000
}

impl Generate {
    /// The run for a seed. `plan` is that of [`kind`](Self::kind).
    ///
    /// # Errors
    /// If the options do not fit the board, such as a symmetry that it lacks.
    pub fn start(&self, plan: Plan, seed: u64) -> Result<Run, Error> {
        require(
            self.count <= MOST_PUZZLES,
            format_args!("a run has up to {MOST_PUZZLES} puzzles"),
        )?;
        let (Plan { board, request, .. }, shard) = (&plan, self.shard.unwrap_or(Shard(1, 1)));
        // Where repeats are likely, a shard must make the others' puzzles to avoid them.
        let may_repeat = board.face_count() <= SMALL_BOARD
            || board.grid().is_some_and(|grid| grid.rows().min(grid.cols()) <= 2)
            || request.picture.is_some()
            || matches!(request.clues, Clues::Draft(_) | Clues::Theme(_));
        let made = if may_repeat { Shard(1, 1) } else { shard };
        Ok(Run { series: Series::new(plan)?, seed, count: self.count, made, wanted: shard })
    }
}

/// The puzzles of one [`Generate`] and one seed.
pub struct Run {
    series: Series,
    seed: u64,
    count: u64,
    made: Shard,
    wanted: Shard,
}

impl Run {
    /// How many puzzles must be made, which for a shard may be more than it gives.
    pub fn total(&self) -> u64 {
        (self.count + 1).saturating_sub(self.made.0).div_ceil(self.made.1)
    }

    /// Passes the puzzles to `take` in order, with their numbers. `progress` is told how many of the
    /// [`total`](Self::total) are done.
    ///
    /// # Errors
    /// If a puzzle cannot be found or takes too long, the board has no more, or `take` fails.
    pub fn for_each<E: From<Error> + Send>(
        &self,
        limits: Limits,
        progress: impl Fn(u64) + Sync,
        mut take: impl FnMut(u64, Generated) -> Result<(), E> + Send,
    ) -> Result<(), E> {
        let make = |series: &mut Series, number, limits: Limits| {
            let made = series.make(self.seed, number, &limits.start_clock())?;
            let Generated { puzzle, solution, .. } = &made;
            let fingerprint =
                Fingerprint::new((puzzle.clues(), puzzle.givens()), puzzle, solution.edges());
            Ok((made, fingerprint))
        };
        let (mut seen, mut answers) = (Seen::default(), self.series.answers());
        let (mut for_retries, mut done) = (None, 0);
        parallel::map(
            limits,
            (0..self.total()).map(|place| self.made.0 + place * self.made.1),
            BACKLOG,
            || self.series.clone(),
            |series, number, limits| (number, make(series, number, limits)),
            |(number, made)| {
                let retry =
                    |it| make(for_retries.get_or_insert_with(|| self.series.clone()), it, limits);
                let made = seen.first_new(number, &mut answers, made, retry)?;
                let made = made.ok_or_else(|| seen.exhausted())?;
                if (number - 1) % self.wanted.1 + 1 == self.wanted.0 {
                    take(number, made)?;
                }
                done += 1;
                progress(done);
                Ok(())
            },
        )
    }
}
