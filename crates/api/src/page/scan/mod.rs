//! Reading a picture. It has its own entry, so that the static site can load its code later.

#[cfg(feature = "vision")]
mod boards;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use serde_json::json;

use super::{Outcome, Stop, respond, text};
use crate::picture::file::Content;
use crate::picture::kind::Kind;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Scan(Asked),
}

#[derive(Deserialize)]
#[cfg_attr(not(feature = "vision"), expect(dead_code))]
struct Asked {
    base64: String,
    /// The index of a PDF's page. Without it, the first that has a board is meant.
    page: Option<usize>,
    /// The corners of the one board to read, clockwise from its top left.
    corners: Option<[[f32; 2]; 4]>,
    /// Its rows and columns.
    size: Option<(usize, usize)>,
}

/// The JSON reply to a `scan` request, or else a [`refusal`](super::refusal).
pub fn scan(request: &str, stop: &dyn Fn() -> bool) -> String {
    respond(request, |request| reply(request, stop))
}

#[cfg_attr(not(feature = "vision"), expect(unused_variables))]
fn reply(Request::Scan(asked): Request, stop: Stop) -> Outcome {
    let file = BASE64_STANDARD.decode(&asked.base64).map_err(|_| "the file is not in Base64")?;
    let kind = Kind::of(&file).ok_or("this is not a picture that can be read")?;
    match Content::of(kind, &file)? {
        Content::Exact(puzzles) => text(&json!({ "exact": puzzles })),
        #[cfg(feature = "vision")]
        Content::Pixels(former) => boards::on_page(
            crate::picture::scanner::Scanner::open(kind, file, former)?,
            &asked,
            stop,
        ),
        #[cfg(not(feature = "vision"))]
        Content::Pixels(_) => Err("this build reads only takegaki's own pictures")?,
    }
}
