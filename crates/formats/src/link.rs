//! Puzzles on one line: finds the link or game ID, and which program it is from.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::records::Lines;
use crate::{Document, kanpen, loopy, penpa, pzpr, share, text};

/// A link's program, with the part of the link that holds the puzzle.
enum Site<'a> {
    Pzpr(&'a str),
    Kanpen {
        page: &'a str,
        query: &'a str,
    },
    Penpa(&'a str),
    Loopy(&'a str),
    Takegaki(&'a str),
    /// Another game of the collection that Loopy is from.
    Tatham(&'a str),
}

impl<'a> Site<'a> {
    fn of(link: &'a str) -> Option<Self> {
        if loopy::is_id(link) {
            return Some(Self::Loopy(link));
        }
        if let Some(code) = link.split_once('#').and_then(|it| it.1.strip_prefix(share::KEY)) {
            return Some(Self::Takegaki(code));
        }
        let Some((address, query)) = link.split_once(['?', '#']) else {
            return pzpr::link::is_bare(link).then_some(Self::Pzpr(link));
        };
        let page = address.rsplit('/').next().unwrap_or(address).trim_end_matches(".html");
        let has_key = |key| query.split(['&', '?', '#']).any(|pair| pair.starts_with(key));
        if page == "loopy" {
            Some(Self::Loopy(query))
        } else if address.contains("sgtatham/puzzles") {
            Some(Self::Tatham(page))
        } else if has_key("p=") && (has_key("m=") || address.contains("penpa")) {
            Some(Self::Penpa(query))
        } else if query.starts_with("problem=") || query.starts_with("pzpr=") {
            Some(Self::Kanpen { page, query })
        } else {
            let is_host = ["puzz.link", "pzv.jp"].iter().any(|host| address.contains(host));
            let is_page = page == "p" || pzpr::link::is_bare(query) || query.starts_with("pzprv3");
            (is_page || (is_host && query.contains('/'))).then_some(Self::Pzpr(query))
        }
    }
}

/// Splits a line into its link and what follows. A label, quotes or brackets may surround it.
fn find(line: &str) -> (&str, &str) {
    let start = line.match_indices("http").find(|&(at, _)| is_address(&line[at..]));
    let labelled = start.filter(|&(at, _)| !line[..at].ends_with("p="));
    let rest = line[labelled.map_or(0, |(at, _)| at)..].trim().trim_start_matches(['"', '\'', '<']);
    if rest.contains("pzprv3") {
        return (rest, "");
    }
    let end = rest.bytes().position(|byte| b" \t\"'>)".contains(&byte));
    let (link, after) = rest.split_at(end.unwrap_or(rest.len()));
    (link.trim_end_matches([',', ';']), after.trim_start_matches(['"', '\'', '>', ')', ',', ';']))
}

/// Why an address is not that of a plain Slitherlink, if it is a puzz.link link that says so.
pub(crate) fn other_rules(address: &str) -> Option<Fault> {
    match Site::of(address.trim())? {
        Site::Pzpr(query) => pzpr::link::other_rules(&decode(query)),
        _ => None,
    }
}

pub(crate) fn is_address(text: &str) -> bool {
    ["http://", "https://"].iter().any(|scheme| text.trim_start().starts_with(scheme))
}

/// Whether a line is the link or ID of a puzzle, be it one that we then refuse.
pub(crate) fn holds_puzzle(line: &str) -> bool {
    line.bytes().any(|byte| b":/#".contains(&byte))
        && !text::is_remark(line)
        && Site::of(find(line).0).is_some()
}

/// The number of lines that the first link takes up: mail programs wrap long ones.
pub(crate) fn extent(lines: &mut impl Lines) -> usize {
    let mut missing = match Site::of(find(lines.get(0).unwrap_or_default()).0) {
        Some(Site::Pzpr(query)) => pzpr::link::missing_cells(query),
        _ => 0,
    };
    let mut count = 1;
    while missing > 0 {
        let more = lines.get(count).and_then(|line| pzpr::link::cells_in(line.trim()));
        let Some(more) = more.filter(|&more| more > 0) else { break };
        missing = missing.saturating_sub(more);
        count += 1;
    }
    count
}

pub(crate) fn read(text: &str, marks: Marks) -> Parsed<Document> {
    if text.contains('\n') {
        return read(&text.split('\n').map(str::trim).collect::<String>(), marks);
    }
    let (link, after) = find(text);
    let document = match Site::of(link) {
        Some(Site::Pzpr(query)) => pzpr::link::read(&decode(query), marks),
        Some(Site::Kanpen { page, query }) => kanpen::read_link(page, &decode(query)),
        Some(Site::Penpa(query)) => penpa::read(query, marks),
        Some(Site::Loopy(id)) => loopy::read(&decode(id)).map(Document::new),
        Some(Site::Takegaki(code)) => share::read(code, marks),
        Some(Site::Tatham(game)) => Err(Fault::genre(game)),
        None => Err(Fault::at(
            link,
            "this link holds no puzzle that can be read: it must be a full link, not a shortened \
             one, from puzz.link, Penpa+, Kanpen or Loopy",
        )),
    }?;
    let after = after.trim();
    if holds_puzzle(after) {
        return Err(Fault::at(after, format!("put {} on a line of its own", quote(after))));
    }
    Ok(document)
}

pub(crate) fn decode(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8_lossy()
}
