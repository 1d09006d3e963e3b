//! The flags of `generate` with lists of tilings, sizes and levels, for books.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};
use takegaki_render::book::{Entry, EntryError};
use takegaki_slitherlink::explain::Level;
use takegaki_slitherlink::generate::{Generated, Generator};
use takegaki_slitherlink::{Board, Tiling};

use super::{Answers, Generation, Refusal, read_text};

/// The flags that take lists, with their help.
const LISTS: [(&str, &str); 3] = [
    ("tiling", "The tiling (see 'takegaki tilings'), or several to take turns: square,cairo"),
    ("size", "About W times H faces, or several sizes to rise through: 7x7,10x10"),
    ("level", "The level, or several to rise through: easy,medium,hard"),
];

pub struct Mix {
    generation: Generation,
    tilings: Vec<Tiling>,
    sizes: Vec<(usize, usize)>,
    levels: Vec<Level>,
    /// `None` unless `--count` was given.
    pub count: Option<usize>,
    /// Whether any of the flags was given.
    pub is_given: bool,
    /// Whether any but `--count` was.
    pub describes_puzzles: bool,
}

/// What makes the puzzles of one board and one level.
pub struct Kind {
    generation: Generation,
    board: Arc<Board>,
    generator: Mutex<Generator>,
}

impl Args for Mix {
    fn augment_args(command: Command) -> Command {
        let list = |command: Command, (id, help): (&str, &'static str)| {
            command.mut_arg(id, |arg| arg.action(ArgAction::Append).value_delimiter(',').help(help))
        };
        let count = |arg: Arg| {
            arg.hide_default_value(true)
                .help("How many new puzzles to make [default: 24, or a page for a worksheet]")
        };
        let command = LISTS.into_iter().fold(Generation::augment_args(command), list);
        command.mut_arg("count", count).mut_arg("shard", |arg| arg.hide(true))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl FromArgMatches for Mix {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        fn all<T: Copy + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> Vec<T> {
            matches.get_many(id).into_iter().flatten().copied().collect()
        }
        let is_given = |id: &str| matches.value_source(id) == Some(ValueSource::CommandLine);
        let generation = Generation::from_arg_matches(matches)?;
        let flags = Generation::augment_args(Command::new("generate"));
        let ids = flags.get_arguments().map(|arg| arg.get_id().as_str());
        let given: Vec<_> = ids.filter(|id| is_given(id)).collect();
        Ok(Self {
            tilings: all(matches, "tiling"),
            sizes: all(matches, "size"),
            levels: all(matches, "level"),
            count: is_given("count").then_some(generation.count as usize),
            is_given: !given.is_empty(),
            describes_puzzles: given.iter().any(|&id| id != "count"),
            generation,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|mix| *self = mix)
    }
}

impl Mix {
    pub fn is_ramp(&self) -> bool {
        self.levels.len() > 1
    }

    /// In such a recipe, a pattern without a free clue gives only its places, and a count of 0
    /// switches the other keys off.
    pub fn migrate_from_recipe_version_1(&mut self) {
        self.generation.takes_models = true;
        self.describes_puzzles &= self.count != Some(0);
    }

    /// The kind of each of `count` puzzles. Tilings take turns; sizes and levels get equal shares.
    pub fn kinds(&self, count: usize) -> anyhow::Result<Vec<Arc<Kind>>> {
        anyhow::ensure!(self.generation.shard.is_none(), "a book cannot be made in shards");
        for (length, noun) in [
            (self.tilings.len(), "tilings"),
            (self.sizes.len(), "sizes"),
            (self.levels.len(), "levels"),
        ] {
            anyhow::ensure!(
                count == 0 || count >= length,
                "a count of {count} is too few for {length} {noun}"
            );
        }
        let (mut requests, mut kinds) = (HashMap::new(), HashMap::new());
        let mut kind_at = |place: usize| {
            let tiling = self.tilings.get(place % self.tilings.len().max(1)).copied();
            let size = self.sizes.get(place * self.sizes.len() / count).copied();
            let level = self.levels.get(place * self.levels.len() / count).copied();
            let shape = (tiling.map(Tiling::name), size);
            if let Some(kind) = kinds.get(&(shape, level)) {
                return anyhow::Ok(Arc::clone(kind));
            }
            let mut generation = self.generation.clone();
            (generation.blank.tiling, generation.blank.size) = (tiling, size);
            generation.level = level;
            let require_faces = |faces: usize| match faces <= Entry::MAX_FACES {
                true => Ok(()),
                false => Err(EntryError::TooLarge),
            };
            require_faces(size.map_or(0, |(width, height)| width.saturating_mul(height)))?;
            // Standard input can be read only once.
            let (board, mut request) =
                requests.remove(&shape).map_or_else(|| generation.request(read_text), Ok)?;
            requests.insert(shape, (Arc::clone(&board), request.clone()));
            require_faces(board.face_count())?;
            request.level = level;
            let generator = Generator::new(Arc::clone(&board), &request);
            let generator = generator.map_err(|error| generation.refusal(&board, error))?.into();
            let kind = Arc::new(Kind { generation, board, generator });
            kinds.insert((shape, level), Arc::clone(&kind));
            Ok(kind)
        };
        (0..count).map(&mut kind_at).collect()
    }
}

impl Kind {
    pub fn level(&self) -> Option<Level> {
        self.generation.level
    }

    pub fn answers(&self) -> Answers {
        self.generation.answers()
    }

    /// The puzzle that `generate` gives this number.
    pub fn make(
        &self,
        seed: u64,
        number: u64,
        stop: &dyn Fn() -> bool,
    ) -> Result<Generated, Refusal> {
        let mut generator = self.generator.lock().expect("cloning does not panic").clone();
        let made = generator.generate(seed, number, stop);
        made.map_err(|error| self.generation.refusal(&self.board, error))
    }
}
