//! The options of `generate` with lists of tilings, sizes and levels.

use std::collections::HashMap;
use std::sync::Arc;

use serde::Deserialize;
use takegaki_render::book::{Entry, EntryError};
use takegaki_slitherlink::Tiling;
use takegaki_slitherlink::explain::Level;

use crate::blank::Size;
use crate::error::{Error, require};
use crate::generate::PuzzleKind;
use crate::generate::series::Series;
use crate::keywords::{list, parsed};

/// The new puzzles of a book, or of one of its sections.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default)]
pub struct Mix {
    /// Tilings that take turns.
    #[serde(deserialize_with = "list")]
    pub tiling: Vec<Tiling>,
    /// Sizes to rise through, in equal shares.
    #[serde(deserialize_with = "list")]
    pub size: Vec<Size>,
    /// Levels to rise through, in equal shares.
    #[serde(deserialize_with = "list")]
    pub level: Vec<Level>,
    /// All else about the puzzles. The lists replace its tiling, size and level.
    pub kind: PuzzleKind,
    /// How many to make.
    #[serde(deserialize_with = "parsed")]
    pub count: Option<u32>,
}

impl Mix {
    /// Whether anything but the count is given.
    pub(super) fn describes_puzzles(&self) -> bool {
        *self != Self { count: self.count, ..Self::default() }
    }

    /// In such a recipe, a pattern without a free clue gives only its places, and a count of 0
    /// switches the other keys off.
    pub(super) fn migrate_from_recipe_version_1(&mut self) {
        self.kind.pattern_gives_places = self.kind.pattern.is_some();
        if self.count == Some(0) {
            *self = Self { count: self.count, ..Self::default() };
        }
    }

    /// The series that each of `count` puzzles comes from.
    pub(super) fn series(&self, count: usize) -> Result<Vec<Arc<Series>>, Error> {
        let lengths = [self.tiling.len(), self.size.len(), self.level.len()];
        for (length, noun) in lengths.into_iter().zip(["tilings", "sizes", "levels"]) {
            let is_enough = count == 0 || count >= length;
            require(is_enough, format_args!("a count of {count} is too few for {length} {noun}"))?;
        }
        let require_faces = |faces| require(faces <= Entry::MAX_FACES, EntryError::TooLarge);
        let (mut plans, mut known) = (HashMap::new(), HashMap::new());
        let series_at = |place: usize| {
            let tiling = self.tiling.get(place % self.tiling.len().max(1)).copied();
            let size = self.size.get(place * self.size.len() / count).copied();
            let level = self.level.get(place * self.level.len() / count).copied();
            let shape = (tiling.map(Tiling::name), size);
            if let Some(series) = known.get(&(shape, level)) {
                return Ok(Arc::clone(series));
            }
            let mut kind = self.kind.clone();
            (kind.blank.tiling, kind.blank.size) = (tiling, size);
            require_faces(size.map_or(0, |Size(width, height)| width.saturating_mul(height)))?;
            // Standard input can be read only once.
            let mut plan = plans.remove(&shape).map_or_else(|| kind.plan(), Ok)?;
            plans.insert(shape, plan.clone());
            require_faces(plan.board.face_count())?;
            (plan.request.level, plan.levels) = (level, Vec::new());
            let series = Arc::new(Series::new(plan)?);
            known.insert((shape, level), Arc::clone(&series));
            Ok(series)
        };
        (0..count).map(series_at).collect()
    }
}

#[cfg(feature = "clap")]
mod flags {
    use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches};

    use super::{Mix, PuzzleKind};
    use crate::generate::repeats::MOST_PUZZLES;

    /// The flags that take lists, with their help.
    const LISTS: [(&str, &str); 3] = [
        ("tiling", "The tiling (see 'takegaki tilings'), or several to take turns: square,cairo"),
        ("size", "About W times H faces, or several sizes to rise through: 7x7,10x10"),
        ("level", "The level, or several to rise through: easy,medium,hard"),
    ];

    impl Args for Mix {
        fn augment_args(command: Command) -> Command {
            let list = |command: Command, (id, help): (&str, &'static str)| {
                command.mut_arg(id, |arg| {
                    arg.action(ArgAction::Append).value_delimiter(',').help(help)
                })
            };
            let count = Arg::new("count")
                .short('n')
                .long("count")
                .value_name("N")
                .value_parser(clap::value_parser!(u32).range(..=MOST_PUZZLES as i64))
                .help("How many new puzzles to make [default: 24, or a page for a worksheet]");
            LISTS.into_iter().fold(PuzzleKind::augment_args(command), list).arg(count)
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
            Ok(Self {
                tiling: all(matches, "tiling"),
                size: all(matches, "size"),
                level: all(matches, "level"),
                kind: PuzzleKind::from_arg_matches(matches)?,
                count: matches.get_one("count").copied(),
            })
        }

        fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
            Self::from_arg_matches(matches).map(|mix| *self = mix)
        }
    }
}
