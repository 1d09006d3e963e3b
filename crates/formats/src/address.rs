//! Web addresses, whatever they lead to.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

pub(crate) fn is_address(text: &str) -> bool {
    ["http://", "https://"].iter().any(|scheme| text.trim_start().starts_with(scheme))
}

/// Undoes percent escapes. A text in which they make no UTF-8 is left as it is.
pub(crate) fn decode(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8().unwrap_or(Cow::Borrowed(text))
}
