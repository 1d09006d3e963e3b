//! The formats of pzprjs, which runs puzz.link, pzv.jp and their relatives.

pub(crate) mod file;
pub(crate) mod link;

use takegaki_slitherlink::{Puzzle, Rule, Rules};

use crate::error::{Fault, Parsed, quote};
use crate::rules::{self, Excuse, Stated};
use crate::{Document, WriteError, square};

/// The numbers that stand for a sheep and for a wolf.
const SHEEP: usize = 5;
const WOLF: usize = 6;

/// The kinds of Slitherlink that pzprjs has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Genre {
    Plain,
    SheepWolves,
    Vertex,
    Touch,
}

impl Genre {
    const ALL: [Self; 4] = [Self::Plain, Self::Vertex, Self::Touch, Self::SheepWolves];

    fn named(name: &str) -> Parsed<Self> {
        let known = Self::ALL.into_iter().find(|genre| genre.name() == name);
        known.or((name == "slitherlink").then_some(Self::Plain)).ok_or_else(|| Fault::genre(name))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Plain => "slither",
            Self::SheepWolves => "swslither",
            Self::Vertex => "vslither",
            Self::Touch => "tslither",
        }
    }

    fn rule(self) -> Option<Rule> {
        match self {
            Self::Plain => None,
            Self::SheepWolves => Some(Rule::SheepWolves),
            Self::Vertex => Some(Rule::Vertex),
            Self::Touch => Some(Rule::Touch),
        }
    }

    /// Its rules, with or without the flag `f`, which pzprjs ignores in `vslither`.
    fn rules(self, has_flag: bool) -> Rules {
        let full = (has_flag && self != Self::Vertex).then_some(Rule::FullLoop);
        Rules::new(self.rule().into_iter().chain(full)).expect("the full loop goes with any rule")
    }

    /// The genre that holds a puzzle's rules, and whether it needs the flag `f`.
    fn of(puzzle: &Puzzle, format: &str) -> Result<(Self, bool), WriteError> {
        let has_rule = |genre: &Self| genre.rule().is_some_and(|it| puzzle.rules().contains(it));
        let genre = Self::ALL.into_iter().find(has_rule).unwrap_or(Self::Plain);
        let format = match genre.rule() {
            Some(rule) => format!("{format} for {rule}"),
            None => format.to_owned(),
        };
        square::require_rules(puzzle, genre.rules(true), &format)?;
        Ok((genre, puzzle.rules().contains(Rule::FullLoop)))
    }
}

/// What stands before the size of a board.
#[derive(Clone, Copy)]
struct Kind<'a> {
    genre: Genre,
    /// The `v:` field, by which the author warns of rules that are stated elsewhere.
    warning: Option<&'a str>,
    /// Whether it has the flag `f`: the loop visits every dot.
    is_full: bool,
}

impl Kind<'_> {
    /// What it leaves in doubt.
    fn stated_rules(self) -> Stated {
        let warning = self.warning.map(|field| {
            let cause = format!(
                "this is a variant with extra rules ({}) that are not named; give them with --rules",
                quote(field)
            );
            let named = rules::in_kind(&field["v:".len()..]);
            named.and(Stated::unless(Excuse::AnyRule, cause)).at(field)
        });
        let flag = (self.is_full && self.genre == Genre::Vertex)
            .then(|| Stated::doubt("the flag 'f', which vslither ignores,", Rule::FullLoop));
        warning.into_iter().chain(flag).collect()
    }

    fn document(self, mut puzzle: Puzzle) -> Document {
        if self.is_full || self.genre != Genre::Plain {
            puzzle.set_rules(self.genre.rules(self.is_full)).expect("they suit a square board");
        }
        Document { stated_rules: self.stated_rules(), ..Document::new(puzzle) }
    }
}
