//! The languages, and the one in which a thread words its messages.

use std::cell::Cell;
use std::fmt;
use std::marker::PhantomData;
use std::str::FromStr;

/// The folders in `locales`, with English first.
const TAGS: &[&str] = include!(concat!(env!("OUT_DIR"), "/tags.rs"));
/// The usual tag for English with accents.
const PSEUDO_TAG: &str = "en-XA";

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

/// A language that has catalogues.
///
/// Each thread has a current language, which is English until it [enters](Self::enter) another. So
/// requests in different languages can run at once. Whatever starts a thread to word messages must
/// pass the language on.
///
/// ```
/// use takegaki_words::{Language, Text, list};
///
/// let both = || list::<()>(["A", "B"].map(Text::from)).to_string();
/// let german = "de".parse::<Language>()?.enter();
/// assert_eq!(both(), "A und B");
/// drop(german);
/// assert_eq!(both(), "A and B");
/// # Ok::<(), takegaki_words::UnknownLanguage>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

impl Language {
    /// The language in which messages are first written. It fills any gap in another.
    pub const ENGLISH: Self = Self(0);
    /// English with every letter accented, in which any word that bypasses the catalogues stands out.
    pub const PSEUDO: Self = Self(TAGS.len() as u8);
    pub(crate) const COUNT: usize = TAGS.len() + 1;

    /// Every real language, with English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::PSEUDO.0).map(Self)
    }

    /// This thread's language.
    #[inline]
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Makes it this thread's language, until the guard is dropped.
    pub fn enter(self) -> LanguageGuard {
        LanguageGuard { outer: CURRENT.replace(self), thread: PhantomData }
    }

    /// Its BCP 47 tag, such as `de`.
    pub fn tag(self) -> &'static str {
        TAGS.get(self.index()).unwrap_or(&PSEUDO_TAG)
    }

    /// What it calls itself, such as "Deutsch".
    pub fn name(self) -> &'static str {
        let _language = self.enter();
        crate::COMMON.plain("language-name")
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// Gives the thread its earlier language back when it is dropped.
#[must_use = "the language lasts only as long as its guard"]
pub struct LanguageGuard {
    outer: Language,
    /// It must be dropped on the thread that made it.
    thread: PhantomData<*const ()>,
}

impl Drop for LanguageGuard {
    fn drop(&mut self) {
        CURRENT.set(self.outer);
    }
}

/// A tag that no language has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownLanguage;

impl fmt::Display for UnknownLanguage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "expected one of {}", TAGS.join(", "))
    }
}

impl std::error::Error for UnknownLanguage {}

impl FromStr for Language {
    type Err = UnknownLanguage;

    /// A region that has no catalogues of its own is ignored, as in `de-AT` or `ja_JP.UTF-8`.
    fn from_str(text: &str) -> Result<Self, UnknownLanguage> {
        let find = |tag: &str| {
            Self::all().chain([Self::PSEUDO]).find(|known| known.tag().eq_ignore_ascii_case(tag))
        };
        find(text).or_else(|| find(text.split(['-', '_']).next()?)).ok_or(UnknownLanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}
