//! All that an input says about its rules in words, and what follows for its puzzle.

use std::fmt::Display;

use serde::{Deserialize, Serialize};
use takegaki_slitherlink::{Puzzle, Rule, Rules};

use crate::error::{Fault, Parsed};
use crate::{Document, ReadError};

const OVERRULE: &str =
    "to overrule this, give --rules plain or --rules NAME, or put '# Rules: plain' above it";

/// What one or more parts of an input say about the rules.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stated {
    /// Those in a list of our own names for them, such as a `Rules:` line.
    #[serde(with = "as_text")]
    listed: Rules,
    /// Such a list has `plain`, which overrules all other words.
    is_complete: bool,
    /// Those that other words name.
    #[serde(with = "as_text")]
    named: Rules,
    objections: Vec<Objection>,
    /// A title names Slitherlink, and so would name the variant too if it were one.
    names_genre: bool,
}

/// A reason to refuse the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Objection {
    excuse: Excuse,
    cause: String,
    /// Where it lies, as a [`Fault`] has it.
    address: usize,
}

/// What another part of the input must state for an objection to fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Excuse {
    None,
    Rule(#[serde(with = "as_text")] Rule),
    AnyRule,
}

impl Stated {
    /// Reads a list of our own names for rules, if that is all that `names` has.
    pub fn list<'a>(names: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        names.into_iter().try_fold(Self::default(), |list, name| {
            Some(match name.trim().eq_ignore_ascii_case("plain") {
                true => Self { is_complete: true, ..list },
                false => Self { listed: list.listed.with(name.parse().ok()?).ok()?, ..list },
            })
        })
    }

    /// What `Rules: plain` says.
    pub fn plain() -> Self {
        Self { is_complete: true, ..Self::default() }
    }

    pub fn naming(named: Rules) -> Self {
        Self { named, ..Self::default() }
    }

    pub fn naming_genre(self, names_genre: bool) -> Self {
        Self { names_genre, ..self }
    }

    pub fn refusal(cause: impl Display) -> Self {
        Self::unless(Excuse::None, cause)
    }

    /// Words that point to a rule, but may mean something else.
    pub fn doubt(words: impl Display, rule: Rule) -> Self {
        let cause = format!("{words} may mean the variant {rule} (if so, give --rules {rule})");
        Self::unless(Excuse::Rule(rule), cause)
    }

    pub fn unless(excuse: Excuse, cause: impl Display) -> Self {
        let objection = Objection { excuse, cause: cause.to_string(), address: 0 };
        Self { objections: vec![objection], ..Self::default() }
    }

    /// The same, said at the start of `place`, which is a slice of the input.
    pub fn at(mut self, place: &str) -> Self {
        self.objections.iter_mut().for_each(|it| it.address = place.as_ptr().addr());
        self
    }

    /// The same, with words before each objection that say where it comes from.
    pub fn introduced(mut self, words: &str) -> Self {
        self.objections.iter_mut().for_each(|it| it.cause.insert_str(0, words));
        self
    }

    /// What both say.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        if other.is_empty() && !other.names_genre { self } else { self.merged(other) }
    }

    /// What an entry and the heading above it say. If the entry's own title names the genre, the
    /// heading may have been only an earlier puzzle's title.
    pub fn under(self, mut heading: Self) -> Self {
        if self.names_genre && !heading.is_complete {
            let named = Self::naming(std::mem::take(&mut heading.named));
            heading = heading.and(named.in_doubt("the heading above this puzzle's title"));
        }
        self.and(heading)
    }

    fn merged(mut self, other: Self) -> Self {
        self.objections.extend(other.objections);
        self.is_complete |= other.is_complete;
        self.names_genre |= other.names_genre;
        for (own, more) in [(&mut self.listed, other.listed), (&mut self.named, other.named)] {
            match more.iter().try_fold(*own, Rules::with) {
                Ok(both) => *own = both,
                Err(conflict) => self.objections.extend(Self::refusal(conflict).objections),
            }
        }
        self
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        !self.is_complete && !self.is_variant()
    }

    /// Whether it names a rule, or objects.
    #[inline]
    pub fn is_variant(&self) -> bool {
        !self.listed.is_plain() || !self.named.is_plain() || !self.objections.is_empty()
    }

    pub fn names_genre(&self) -> bool {
        self.names_genre
    }

    pub fn is_complete(&self) -> bool {
        self.is_complete
    }

    /// Takes out the listed rules, for a format in which they are part of the puzzle.
    pub fn take_listed(&mut self) -> Rules {
        std::mem::take(&mut self.listed)
    }

    /// The rules that it names, and those of `more` that can go with them.
    pub fn rules_with(&self, more: Rules) -> Rules {
        let named = if self.is_complete { Rules::PLAIN } else { self.named };
        let own = self.listed.iter().chain(named.iter());
        own.fold(more, |rules, rule| rules.with(rule).unwrap_or(rules))
    }

    /// Whether it names this rule, or points to it.
    pub fn mentions(&self, rule: Rule) -> bool {
        self.rules_with(Rules::PLAIN).contains(rule)
            || self.objections.iter().any(|it| it.excuse == Excuse::Rule(rule))
    }

    /// The same, where the rules that it names may not hold.
    pub fn in_doubt(mut self, words: &str) -> Self {
        let rules = self.rules_with(Rules::PLAIN);
        (self.listed, self.named) = (Rules::PLAIN, Rules::PLAIN);
        rules.iter().map(|rule| Self::doubt(words, rule)).fold(self, Self::and)
    }

    /// Whether a puzzle that lists its rules reads back the same beside these words.
    pub fn agrees_with(&self, puzzle: &Puzzle) -> bool {
        let all = self.clone().and(Self::naming(puzzle.rules()));
        all.rules(puzzle.rules()).is_ok_and(|rules| rules == puzzle.rules())
    }

    /// The first objection that nothing could excuse.
    pub fn sure_refusal(&self) -> Option<Fault> {
        self.objections.iter().find(|it| it.excuse == Excuse::None).map(Objection::fault)
    }

    /// All the rules of a puzzle that has the rules `own` before its words are read.
    fn rules(&self, own: Rules) -> Parsed<Rules> {
        let stated = self.rules_with(Rules::PLAIN);
        // Lines on the board do not show that they are given edges.
        let known = self.rules_with(own.without(Rule::GivenEdges));
        let stands = |objection: &&Objection| match objection.excuse {
            Excuse::None => true,
            Excuse::Rule(rule) => !known.contains(rule),
            Excuse::AnyRule => stated.is_plain(),
        };
        // Advice to name one rule would mislead where another is not supported.
        let first =
            self.objections.iter().filter(stands).min_by_key(|it| it.excuse != Excuse::None);
        if let Some(objection) = first.filter(|_| !self.is_complete) {
            return Err(objection.fault());
        }
        let named = self.named.iter().filter(|_| !self.is_complete);
        let all = self.listed.iter().chain(named).try_fold(own, Rules::with);
        all.map_err(|conflict| Fault::at("", conflict))
    }

    /// Gives a document the rules that its words state.
    #[inline]
    pub fn apply(&self, document: &mut Document) -> Parsed<()> {
        if !self.is_variant() {
            return Ok(());
        }
        let refuse = |fault: Fault| fault.for_other_rules().with_hint(OVERRULE);
        let rules = self.rules(document.puzzle.rules()).map_err(refuse)?;
        document.set_rules(rules)?;
        // The symbols were lost on the way, or are written in a way that we do not know.
        match rules.iter().find(|&rule| !document.puzzle.rules().contains(rule)) {
            Some(rule) => {
                let symbols = if rule == Rule::SheepWolves { "no S and no W" } else { "none" };
                let cause = format!("the variant {rule} is named, but the puzzle has {symbols}");
                Err(refuse(Fault::at("", cause)))
            }
            None => Ok(()),
        }
    }
}

impl Objection {
    fn fault(&self) -> Fault {
        Fault::at_address(self.address, &self.cause).for_other_rules()
    }
}

impl FromIterator<Self> for Stated {
    fn from_iter<I: IntoIterator<Item = Self>>(parts: I) -> Self {
        parts.into_iter().fold(Self::default(), Self::and)
    }
}

impl Document {
    /// Gives the puzzle these rules, as [`Record::with_rules`](crate::Record::with_rules) does.
    ///
    /// # Errors
    /// If it has a stated rule that these lack, or its board or numbers do not suit them.
    pub fn state_rules(&mut self, rules: Rules) -> Result<(), ReadError> {
        self.require_rules(rules).map_err(|fault| fault.locate("", 1, 1))
    }

    pub(crate) fn require_rules(&mut self, rules: Rules) -> Parsed<()> {
        match self.puzzle.rules().stated().iter().find(|&rule| !rules.contains(rule)) {
            Some(rule) => {
                let cause = format!("the puzzle has the rule {rule}, which --rules leaves out");
                Err(Fault::at("", cause).for_other_rules().with_hint("name that rule too"))
            }
            None => self.set_rules(rules),
        }
    }

    fn set_rules(&mut self, rules: Rules) -> Parsed<()> {
        // Most formats can show given edges only as drawn ones.
        if rules.contains(Rule::GivenEdges) && self.puzzle.givens().is_empty() {
            let drawn = std::mem::take(&mut self.position);
            self.puzzle.set_givens(drawn).map_err(|error| Fault::at("", error))?;
        }
        self.puzzle.set_rules(rules).map_err(|error| Fault::at("", error))?;
        if !self.puzzle.is_plain() {
            self.other_keys.retain(|(key, _)| key != "rules");
        }
        Ok(())
    }
}

/// Serializes a value as its name.
mod as_text {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub fn deserialize<'a, T: FromStr<Err: Display>, D: Deserializer<'a>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}
