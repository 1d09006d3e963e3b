//! What a message is filled in with.

use crate::Text;

/// The value of one of a message's variables.
pub enum Argument<'a, P> {
    /// A number, which a message can print, or choose a plural form by.
    Number(u64),
    /// A number that a message only prints, which is quicker where there are many of them.
    Numeral(usize),
    /// A word from the program, such as `inside`, that a message can choose a variant by.
    Key(&'static str),
    /// Words that are put in as they are, such as a title from the user.
    Verbatim(&'a str),
    /// A phrase, whose places are kept.
    Phrase(&'a Text<P>),
    /// A phrase that is worded only if the message uses it.
    Lazy(&'a dyn Fn() -> Text<P>),
}

/// A value that [`message!`](crate::message) takes. A `bool` is the key `yes` or `no`.
pub trait ToArgument<P> {
    /// The value as an argument.
    fn to_argument(&self) -> Argument<'_, P>;
}

/// A number that is passed as an [`Argument::Numeral`], such as a row.
pub struct Numeral(pub usize);

impl<P> ToArgument<P> for Numeral {
    fn to_argument(&self) -> Argument<'_, P> {
        Argument::Numeral(self.0)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl<P> ToArgument<P> for $number {
            fn to_argument(&self) -> Argument<'_, P> {
                Argument::Number(*self as u64)
            }
        }
    )*};
}

numbers!(u8, u32, u64, usize);

impl<P> ToArgument<P> for bool {
    fn to_argument(&self) -> Argument<'_, P> {
        Argument::Key(if *self { "yes" } else { "no" })
    }
}

impl<P> ToArgument<P> for &'static str {
    fn to_argument(&self) -> Argument<'_, P> {
        Argument::Key(self)
    }
}

impl<P> ToArgument<P> for String {
    fn to_argument(&self) -> Argument<'_, P> {
        Argument::Verbatim(self)
    }
}

impl<P> ToArgument<P> for Text<P> {
    fn to_argument(&self) -> Argument<'_, P> {
        Argument::Phrase(self)
    }
}

impl<P, F: Fn() -> Text<P>> ToArgument<P> for F {
    fn to_argument(&self) -> Argument<'_, P> {
        Argument::Lazy(self)
    }
}
