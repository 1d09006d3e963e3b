//! The names of variants and of other genres, sorted by how surely they are meant as names.

use takegaki_slitherlink::Rule;

use super::Stated;
use super::vocabulary::remainder;
use super::words::{Phrases, Words, is_among};
use crate::error::quote;

/// Variants whose names mean nothing else.
static VARIANTS: Phrases = Phrases::new(
    "knapp daneben|knappdaneben|off by one|off by 1|offbyone|plus minus|\
    sheep and wolves|wolves and sheep|sheep wolves|wolves sheep|sheep and wolf|wolf and sheep|\
    schafe und woelfe|woelfe und schafe|swslither|vslither|tslither|liar loop|\
    fullloop|toroidal",
);

/// Variants whose names count where they stand alone, or in a title that names Slitherlink.
static LIKELY_VARIANTS: Phrases = Phrases::new(
    "liar|liars|luegner|vertex|full loop|torus|multiple loops|\
    multi loop|multiloop|two loops|double loop|cipher|variant|variante|variation|hybrid",
);

/// Everyday words, which are variants only as in "Touch Slitherlink" or "Slitherlink: Touch".
static POSSIBLE_VARIANTS: Phrases = Phrases::new(
    "touch|full|sheep|wolves|schafe|woelfe|lying|false|wrong|coded|\
    crypto|encrypted|corner|corners|crossing|double|multi|cylindrical|domino|pentomino|\
    tetromino|polyomino|knight|regional|outside|inside outside|odd even|even odd|parity|\
    consecutive|diagonal|killer|myopia|line of sight|sight|turning|turns|all dots",
);

/// Genres whose names mean nothing else.
static GENRES: Phrases = Phrases::new(
    "litherslink|lither|sudoku|nurikabe|fillomino|masyu|mashu|yajilin|yajirin|\
    kakuro|heyawake|shikaku|hitori|hashiwokakero|hashi|numberlink|arukone|shakashaka|akari|\
    nonogram|picross|tapa|kurotto|kuromasu|kurodoko|nanro|araf|pentominous|norinori|nurimisaki|\
    nurimaze|nuribou|mochikoro|gokigen|geradeweg|haisu|aqre|sukoro|tasquare|futoshiki|kenken|\
    tomtom|kropki|hidato|suguru|takuzu|binairo|nawabari|nagenawa|minesweeper|starbattle|lits",
);

/// Genres with everyday names, which count only where they stand alone.
static LIKELY_GENRES: Phrases = Phrases::new(
    "cave|corral|tents|bridges|skyscrapers|battleships|light up|slant|\
    country road|castle wall|balance loop|maxi loop|mid loop|midloop|double back|yin yang|\
    ripple effect|spiral galaxies|statue park|star battle|simple loop|\
    canal view|choco banana|turning fences|palisade",
);

/// The names of the rules that we have. A longer name comes before one that begins it.
static OURS: [(Rule, Phrases); 7] = [
    (Rule::Vertex, Phrases::new("vertex|vslither")),
    (Rule::Touch, Phrases::new("touch|tslither")),
    (
        Rule::OffByOne,
        Phrases::new(
            "knapp daneben|knappdaneben|off by one|off by 1|offbyone|plus minus 1|plus minus one",
        ),
    ),
    (Rule::Liar, Phrases::new("liar|luegner")),
    (Rule::FullLoop, Phrases::new("full loop|fullloop")),
    (
        Rule::SheepWolves,
        Phrases::new(
            "sheep and wolves|wolves and sheep|sheep wolves|wolves sheep|sheep and wolf|\
             wolf and sheep|schafe und woelfe|woelfe und schafe|swslither|sheep|wolves|schafe|woelfe",
        ),
    ),
    (Rule::GivenEdges, Phrases::new("given edges|given lines")),
];

/// Names that may mean one of our rules, or another like it.
const LIKE_OURS: [(Rule, &str); 4] = [
    (Rule::Vertex, "corner|corners"),
    (Rule::OffByOne, "plus minus"),
    (Rule::Liar, "liars|liar loop|lying|false|wrong"),
    (Rule::FullLoop, "full|all dots"),
];

/// The rules of ours whose names occur in these words, and the other words.
pub(super) fn take_ours(words: &Words) -> (Stated, Words) {
    let (mut stated, mut rest) = (Stated::default(), words.clone());
    for (rule, names) in &OURS {
        while let Some(name) = rest.find(names) {
            (stated, rest) = (stated.and(Stated::naming((*rule).into())), rest.without(name));
        }
    }
    (stated, rest)
}

/// A name that was found.
#[derive(Clone, Copy)]
pub(super) enum Name {
    Variant(&'static str),
    Genre(&'static str),
}

impl Name {
    /// A name that needs no context.
    pub fn certain(words: &Words) -> Option<Self> {
        Self::certain_variant(words).or_else(|| words.find(&GENRES).map(Self::Genre))
    }

    pub fn certain_variant(words: &Words) -> Option<Self> {
        words.find(&VARIANTS).map(Self::Variant)
    }

    /// A name that is all that these words say, apart from levels, sizes and the like.
    /// `is_slitherlink` is whether the text round them names Slitherlink.
    pub fn alone(words: &Words, is_slitherlink: bool) -> Option<Self> {
        let whole = |list| {
            words.find_all(list).find(|name| remainder(&words.without(name)).as_str().is_empty())
        };
        let possible = || whole(&POSSIBLE_VARIANTS).filter(|_| is_slitherlink);
        let genre = || whole(&GENRES).or_else(|| whole(&LIKELY_GENRES)).map(Self::Genre);
        whole(&LIKELY_VARIANTS).or_else(possible).map(Self::Variant).or_else(genre)
    }

    /// A variant directly before the genre's name, as in "my first Touch Slitherlink".
    pub fn before_slitherlink(words: &Words) -> Option<Self> {
        let mut names = words.find_all(&LIKELY_VARIANTS).chain(words.find_all(&POSSIBLE_VARIANTS));
        names.find(|name| words.has_pair(name, "slitherlink|rundweg")).map(Self::Variant)
    }

    /// A name that is a variant wherever it stands in a title that names Slitherlink.
    pub fn likely_variant(words: &Words) -> Option<Self> {
        words.find(&LIKELY_VARIANTS).map(Self::Variant)
    }

    /// A name as in "Masyu rules" or "the rules of Masyu".
    pub fn of_rules(words: &Words) -> Option<Self> {
        let owner = |list| {
            words.find_all(list).find(|name| {
                words.has_pair(name, "rules|regeln") || words.has_pair("rules of|rules for", name)
            })
        };
        let genre = owner(&GENRES).or_else(|| owner(&LIKELY_GENRES)).map(Self::Genre);
        genre.or_else(|| owner(&LIKELY_VARIANTS).map(Self::Variant))
    }

    pub fn as_str(self) -> &'static str {
        let (Self::Variant(name) | Self::Genre(name)) = self;
        name
    }

    /// The rule of ours that it may mean.
    pub fn rule(self) -> Option<Rule> {
        let name = self.as_str();
        let own = OURS.iter().find(|(_, names)| names.contains(name)).map(|it| it.0);
        own.or_else(|| LIKE_OURS.iter().find(|(_, names)| is_among(name, names)).map(|it| it.0))
    }

    /// The objection to it. `place` is the part of the input where the name stands.
    pub fn objection(self, place: &str) -> Stated {
        let name = quote(self.as_str());
        match (self, self.rule()) {
            (_, Some(rule)) => Stated::doubt(format_args!("{name}, in the {place},"), rule),
            (Self::Variant(_), None) => super::unsupported(&name, place),
            (Self::Genre(_), None) => {
                Stated::refusal(format!("this is a {name} puzzle by its {place}, not Slitherlink"))
            }
        }
    }
}
