//! Fills a request from named values, such as the keys of a recipe or the keywords of a Python call.
//!
//! A key is a flag without its dashes, in any letter case, and `_` may stand for `-`. As on a
//! command line, the fields of nested structs all share one level.

use std::cell::{Cell, RefCell};
use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, IntoDeserializer, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};

/// The value of a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// True or false.
    Switch(bool),
    /// A text, or a number as it would be typed.
    Text(String),
    /// Several values.
    List(Vec<Value>),
    /// Something that no key takes.
    Other,
}

/// What is wrong with a key.
#[derive(Clone, Debug, PartialEq)]
pub enum Fault {
    /// The request has no such key.
    Unknown,
    /// It is given twice.
    Repeated,
    /// It cannot go with this earlier key.
    Conflict(String),
    /// It takes another kind of value, such as "true or false".
    Expected(&'static str),
    /// This text is not one of its values, for this reason.
    Invalid(String, String),
}

/// A key that was refused. It displays as "'hints' must be true or false".
#[derive(Clone, Debug, PartialEq)]
pub struct KeyError {
    /// Its place among the pairs.
    pub index: usize,
    /// Its name, spelled as the flag is.
    pub key: String,
    /// What is wrong with it.
    pub fault: Fault,
}

/// The fields that cannot go with a field, for clap and for [`read`].
pub(crate) fn conflicts(field: &str) -> &'static [&'static str] {
    match field {
        "loopy_size" => &["size"],
        "board" => &["tiling", "size", "loopy_size"],
        "minimal" => &["all_clues", "pattern", "theme"],
        "all_clues" => &["pattern", "theme"],
        "theme" => &["pattern"],
        _ => &[],
    }
}

/// A key in the spelling of the flags.
pub fn normalize(key: &str) -> String {
    key.to_lowercase().replace('_', "-")
}

/// Fills a request from keys and their values.
///
/// ```
/// use takegaki_api::{generate::PuzzleKind, keywords::{self, Value}};
///
/// let kind: PuzzleKind = keywords::read([("all_clues", Value::Switch(true))])?;
/// assert!(kind.all_clues);
/// let error = keywords::read::<PuzzleKind>([("minimal", Value::Text("yes".into()))]).unwrap_err();
/// assert_eq!(error.to_string(), "'minimal' must be true or false");
/// # Ok::<(), keywords::KeyError>(())
/// ```
///
/// # Errors
/// If a key is unknown or repeated, has a wrong value, or cannot go with another.
pub fn read<T: DeserializeOwned>(
    pairs: impl IntoIterator<Item = (impl AsRef<str>, Value)>,
) -> Result<T, KeyError> {
    let (keys, values): (Vec<_>, Vec<_>) =
        pairs.into_iter().map(|(key, value)| (normalize(key.as_ref()), Some(value))).unzip();
    let error = |index: usize, fault| KeyError { index, key: keys[index].clone(), fault };
    let is_on: Vec<_> = values.iter().map(|value| *value != Some(Value::Switch(false))).collect();
    let table = Table { keys: &keys, values: values.into(), ..Table::default() };
    let request = T::deserialize(Field(&table, "")).map_err(|it| error(table.last.get(), it))?;
    let excludes = |a: &str, b: &str| {
        conflicts(&a.replace('-', "_")).iter().any(|other| normalize(other) == b)
    };
    for (index, key) in keys.iter().enumerate() {
        if table.values.borrow()[index].is_some() {
            let is_repeated = keys[..index].contains(key);
            return Err(error(index, if is_repeated { Fault::Repeated } else { Fault::Unknown }));
        }
        let mut earlier = (0..index).filter(|&it| is_on[it] && is_on[index]).map(|it| &keys[it]);
        if let Some(other) = earlier.find(|other| excludes(key, other) || excludes(other, key)) {
            return Err(error(index, Fault::Conflict(other.clone())));
        }
    }
    Ok(request)
}

/// The keys that a request takes.
pub fn names<T: DeserializeOwned>() -> Vec<&'static str> {
    let table = Table::default();
    let _ = T::deserialize(Field(&table, ""));
    table.known.into_inner()
}

#[derive(Default)]
struct Table<'a> {
    keys: &'a [String],
    /// Each is taken by the first field that has its name.
    values: RefCell<Vec<Option<Value>>>,
    /// The value that was taken last, which any error is about.
    last: Cell<usize>,
    known: RefCell<Vec<&'static str>>,
}

/// Gives a field the value of the key with its name.
struct Field<'a>(&'a Table<'a>, &'static str);

impl Field<'_> {
    fn find(&self) -> Option<usize> {
        let (Self(table, name), mut known) = (self, self.0.known.borrow_mut());
        if !known.contains(name) {
            known.push(name);
        }
        table
            .keys
            .iter()
            .position(|key| key == name)
            .filter(|&it| table.values.borrow()[it].is_some())
    }

    fn take(&self) -> Option<Value> {
        self.0.last.set(self.find()?);
        self.0.values.borrow_mut()[self.0.last.get()].take()
    }
}

impl<'de> Deserializer<'de> for Field<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.take() {
            Some(Value::Text(text)) => visitor.visit_string(text),
            _ => Err(Fault::Expected("one text or number")),
        }
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.take().unwrap_or(Value::Switch(false)) {
            Value::Switch(is_on) => visitor.visit_bool(is_on),
            _ => Err(Fault::Expected("true or false")),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if self.find().is_some() { visitor.visit_some(self) } else { visitor.visit_none() }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        let values = match self.take() {
            Some(Value::List(values)) if !values.is_empty() => values,
            one => Vec::from_iter(one),
        };
        let texts = values.into_iter().map(|value| match value {
            Value::Text(text) => Ok(text),
            _ => Err(Fault::Expected("a text or a list of texts")),
        });
        visitor.visit_seq(SeqDeserializer::new(texts.collect::<Result<Vec<_>, _>>()?.into_iter()))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_map(MapDeserializer::new(fields.iter().map(|&it| (it, Field(self.0, it)))))
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct
        newtype_struct tuple tuple_struct map enum identifier ignored_any
    }
}

impl IntoDeserializer<'_, Fault> for Field<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl de::Error for Fault {
    fn custom<T: Display>(cause: T) -> Self {
        Self::Invalid(String::new(), cause.to_string())
    }

    fn invalid_value(found: Unexpected, cause: &dyn de::Expected) -> Self {
        let text = if let Unexpected::Str(text) = found { text.into() } else { found.to_string() };
        Self::Invalid(text, cause.to_string())
    }
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unknown => f.write_str("is not known"),
            Self::Repeated => f.write_str("is given twice"),
            Self::Conflict(other) => write!(f, "cannot go with '{other}'"),
            Self::Expected(kind) => write!(f, "must be {kind}"),
            Self::Invalid(text, cause) => write!(f, "cannot be {text:?}: {cause}"),
        }
    }
}

impl Display for KeyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}' {}", self.key, self.fault)
    }
}

impl std::error::Error for Fault {}
impl std::error::Error for KeyError {}

pub(crate) fn parse<T: FromStr<Err: Display>, E: de::Error>(text: &str) -> Result<T, E> {
    let invalid = |cause: T::Err| E::invalid_value(Unexpected::Str(text), &&*cause.to_string());
    text.parse().map_err(invalid)
}

/// For `deserialize_with`: a value that is parsed from text, as its flag is.
pub(crate) fn parsed<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    from: D,
) -> Result<Option<T>, D::Error> {
    Option::<String>::deserialize(from)?.as_deref().map(parse).transpose()
}

/// For `deserialize_with`: texts, each of which may itself be a list with commas.
pub(crate) fn list<'de, T: FromStr<Err: Display>, D: Deserializer<'de>>(
    from: D,
) -> Result<Vec<T>, D::Error> {
    let texts = Vec::<String>::deserialize(from)?;
    texts.iter().flat_map(|text| text.split(',')).map(|text| parse(text.trim())).collect()
}
