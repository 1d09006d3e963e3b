//! The options that describe new puzzles, for every request that makes them.

use std::sync::Arc;

use serde::Deserialize;
use takegaki_formats::Stencil;
use takegaki_slitherlink::explain::{Level, Technique};
use takegaki_slitherlink::generate::{Clues, Look, Request, Scores, Symmetry};
use takegaki_slitherlink::{Board, Rules};

use super::archive::Archive;
use super::pattern::{Pattern, read_one, require_rules};
use crate::blank::BlankBoard;
use crate::error::Error;
use crate::input::{Input, listed};
use crate::keywords::{list, parsed};
#[cfg(feature = "clap")]
use crate::{keywords::conflicts, named::Named};

/// What new puzzles are to be like.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, rename_all = "kebab-case")]
#[non_exhaustive]
pub struct PuzzleKind {
    /// The board, unless another option gives one.
    #[cfg_attr(feature = "clap", command(flatten))]
    pub blank: BlankBoard,
    /// Use the board of this puzzle: a file, '-', a link or a Loopy game ID
    #[cfg_attr(feature = "clap", arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath))]
    #[cfg_attr(feature = "clap", arg(conflicts_with_all = conflicts("board")))]
    pub board: Option<Input>,
    /// The rules of the puzzles: plain, or any of vertex, touch, off-by-one, liar, full-loop,
    /// sheep-wolves and given-edges
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME[,NAME]"))]
    #[serde(deserialize_with = "listed")]
    pub rules: Option<Rules>,
    /// The level that each puzzle grades as, or several to take turns: easy,medium,hard [default: about medium]
    #[cfg_attr(feature = "clap", arg(long, value_parser = Named(&Level::ALL, Level::name)))]
    #[cfg_attr(feature = "clap", arg(value_delimiter = ','))]
    #[serde(deserialize_with = "list")]
    pub level: Vec<Level>,
    /// Make puzzles that need this technique, such as diagonal-threes
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", hide_possible_values = true))]
    #[cfg_attr(feature = "clap", arg(value_parser = Named(Technique::ALL, Technique::name)))]
    #[serde(deserialize_with = "parsed")]
    pub technique: Option<Technique>,
    /// Use this technique in one of the first three steps that are not routine
    #[cfg_attr(feature = "clap", arg(long, value_name = "TECHNIQUE", hide_possible_values = true))]
    #[cfg_attr(feature = "clap", arg(value_parser = Named(Technique::ALL, Technique::name)))]
    #[serde(deserialize_with = "parsed")]
    pub opening: Option<Technique>,
    /// The range that each puzzle's score lies in, such as 2.6..2.8
    #[cfg_attr(feature = "clap", arg(long, value_name = "LOW..HIGH"))]
    #[serde(deserialize_with = "parsed")]
    pub score: Option<Scores>,
    /// Lay the clues out as a setter would, or at random, which is fastest [default: crafted]
    #[cfg_attr(feature = "clap", arg(long, value_parser = Named(Look::ALL, Look::name)))]
    #[serde(deserialize_with = "parsed")]
    pub look: Option<Look>,
    /// The symmetry of the places that hold clues [default: the look chooses]
    #[cfg_attr(feature = "clap", arg(long, value_parser = Named(Symmetry::ALL, Symmetry::name)))]
    #[serde(deserialize_with = "parsed")]
    pub symmetry: Option<Symmetry>,
    /// Leave no clue that could go without a second solution, or a break of --level or --symmetry
    #[cfg_attr(feature = "clap", arg(long, conflicts_with_all = conflicts("minimal")))]
    pub minimal: bool,
    /// Put a clue in every face
    #[cfg_attr(feature = "clap", arg(long, conflicts_with_all = conflicts("all_clues")))]
    pub all_clues: bool,
    /// Put clues just where this text grid or JSON puzzle has them: '#' or '?' is free, and a digit is kept
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath))]
    pub pattern: Option<Input>,
    /// Keep the digits, places and lines of such a pattern, and add other clues if it needs them
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath))]
    #[cfg_attr(feature = "clap", arg(conflicts_with_all = conflicts("theme")))]
    pub theme: Option<Input>,
    /// Make the loop go round the cells where this text grid has '#'
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath))]
    pub picture: Option<Input>,
    /// Repeat no puzzle or answer of this archive, even turned or mirrored
    #[cfg_attr(feature = "clap", arg(long, value_name = "INPUT", value_hint = clap::ValueHint::FilePath))]
    pub exclude: Vec<Input>,
    /// Whether a pattern without a free clue gives only its places, as in a recipe of version 1.
    #[cfg_attr(feature = "clap", arg(skip))]
    #[serde(skip)]
    pub(crate) pattern_gives_places: bool,
}

/// A [`PuzzleKind`] whose inputs have been read.
#[derive(Clone)]
pub struct Plan {
    /// The board of every puzzle.
    pub board: Arc<Board>,
    pub(crate) request: Request,
    /// The levels that take turns. If there are any, they replace the request's.
    pub(crate) levels: Vec<Level>,
    pub(super) archive: Arc<Archive>,
}

impl PuzzleKind {
    /// The inputs that it names, each after its key.
    pub fn inputs_mut(&mut self) -> impl Iterator<Item = (&'static str, &mut Input)> {
        let inputs = [&mut self.board, &mut self.pattern, &mut self.theme, &mut self.picture];
        ["board", "pattern", "theme", "picture"]
            .into_iter()
            .zip(inputs)
            .filter_map(|(key, input)| Some((key, input.as_mut()?)))
            .chain(self.exclude.iter_mut().map(|input| ("exclude", input)))
    }

    /// All that it asks without an input, with the first of its levels.
    pub(crate) fn request(&self) -> Request {
        let mut request = Request::default();
        (request.rules, request.level) =
            (self.rules.unwrap_or_default(), self.level.first().copied());
        request.technique = self.technique;
        (request.opening, request.score) = (self.opening, self.score);
        (request.look, request.symmetry) = (self.look.unwrap_or_default(), self.symmetry);
        request.clues = match (self.all_clues, self.minimal) {
            (true, _) => Clues::All,
            (_, true) => Clues::Minimal,
            _ => Clues::Few,
        };
        request
    }

    /// Reads the inputs, and builds the board.
    ///
    /// # Errors
    /// If an input cannot be read, or the options do not describe one board.
    pub fn plan(&self) -> Result<Plan, Error> {
        let pattern = read(self.pattern.as_ref().or(self.theme.as_ref()), Pattern::read)?;
        let picture =
            read(self.picture.as_ref(), |it| Stencil::read(it).map_err(Error::bad_input))?;
        let is_given = self.board.is_some() || self.blank != BlankBoard::default();
        let board = match (&pattern, &picture) {
            (Some(Pattern::Puzzle(..)), _) if is_given => Err(Error::bad_input(
                "the puzzle given as --pattern or --theme sets the board, so leave out --board, \
                 --tiling and --size",
            ))?,
            (Some(Pattern::Puzzle(draft, _)), _) => draft.board().clone(),
            (_, Some(stencil)) | (Some(Pattern::Grid(stencil)), _) if !is_given => {
                stencil.board().map_err(Error::bad_input)?
            }
            _ => match read(self.board.as_ref(), read_one)? {
                Some(puzzle) => puzzle.board().clone(),
                None => self.blank.board_with(self.symmetry.unwrap_or_default())?,
            },
        };
        let mut request = self.request();
        request.picture = picture.map(|picture| picture.spread_over(&board));
        if let Some(Pattern::Puzzle(draft, marks)) = &pattern {
            require_rules(draft, request.rules)?;
            request.marks = marks.clone();
        }
        request.clues = match &pattern {
            Some(theme) if self.theme.is_some() => Clues::Theme(theme.clues(&board)?),
            Some(pattern) => {
                let places =
                    self.pattern_gives_places.then(|| pattern.places_only(&board)).flatten();
                Clues::Draft(places.map_or_else(|| pattern.clues(&board), Ok)?)
            }
            None => request.clues,
        };
        let archive = Arc::new(Archive::read(&self.exclude, &board)?);
        Ok(Plan { board: Arc::new(board), request, levels: self.level.clone(), archive })
    }
}

fn read<T>(input: Option<&Input>, parse: fn(&str) -> Result<T, Error>) -> Result<Option<T>, Error> {
    input
        .map(|input| parse(&input.read_text()?).map_err(|error| error.at(input.name())))
        .transpose()
}
