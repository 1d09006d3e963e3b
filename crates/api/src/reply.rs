//! What every reply has in common: one line, which repeats the request's `id`.

use serde::Serialize;
use takegaki_formats::Id;

/// Appends one line of JSON: the `id`, if there is one, and then the fields of `reply`.
///
/// # Panics
/// If `reply` does not serialize as a JSON object.
pub fn write_reply(out: &mut Vec<u8>, id: Option<&Id>, reply: &impl Serialize) {
    #[derive(Serialize)]
    struct Line<'a, R> {
        #[serde(skip_serializing_if = "Option::is_none")]
        id: Option<&'a Id>,
        #[serde(flatten)]
        reply: &'a R,
    }
    serde_json::to_writer(&mut *out, &Line { id, reply }).expect("a reply is a JSON object");
    out.push(b'\n');
}

/// Appends the line that stands in for an entry which could not be read or answered.
pub fn write_error(out: &mut Vec<u8>, id: Option<&Id>, error: &str) {
    #[derive(Serialize)]
    struct Failure<'a> {
        error: &'a str,
    }
    write_reply(out, id, &Failure { error });
}
