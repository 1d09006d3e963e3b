//! The formats of pzprjs, which runs puzz.link, pzv.jp and their relatives.

pub(crate) mod file;
pub(crate) mod link;

use crate::error::{Fault, Parsed, quote};

const FULL: &str = "the full loop (flag 'f': it visits every dot)";

fn require_slitherlink(genre: &str) -> Parsed<()> {
    match genre {
        "slither" | "slitherlink" => Ok(()),
        "swslither" => Err(Fault::variant(genre, "sheep and wolves (swslither)")),
        _ => Err(Fault::genre(genre)),
    }
}

/// Refuses a `v:` field, by which the author warns of rules that are stated elsewhere.
fn require_plain(field: &str) -> Parsed<()> {
    if field.starts_with("v:") {
        return Err(Fault::variant(field, format!("a puzzle with extra rules ({})", quote(field))));
    }
    Ok(())
}
