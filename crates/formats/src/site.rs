//! Finds the link or game ID in a line, and which program it is from.

use std::borrow::Cow;

use crate::address::{decode, is_address};
use crate::rules::Stated;
use crate::{loopy, pzpr, share};

/// A link's program, with the part of the link that holds the puzzle.
pub(crate) enum Site<'a> {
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
    pub fn of(link: &'a str) -> Option<Self> {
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

/// What may stand before a link without an address, and what ends any link.
const OPENING: &str = "\"'<(`*“‘„«「（";
const CLOSING: &str = "\"'<>()[]{}`*|”’“»「」（）。、，！";

/// What mail programs and web pages put in a link, with what it stands for.
#[rustfmt::skip]
const ESCAPES: [(&str, &str); 22] = [
    ("&amp;amp;", "&"), ("&amp;", "&"), ("&#38;", "&"), ("&#038;", "&"), ("&#x26;", "&"),
    ("&#43;", "+"), ("&#x2B;", "+"), ("&#47;", "/"), ("&#x2F;", "/"), ("&#61;", "="),
    ("&#x3D;", "="), ("&quot;", "\""), ("&#39;", "'"), ("&#x27;", "'"), ("&lt;", "<"),
    ("&gt;", ">"), ("&nbsp;", " "), ("<wbr>", ""), ("\\/", "/"), ("\\u0026", "&"),
    ("\u{200b}", ""), ("\u{ad}", ""),
];

pub(crate) fn unescape(line: &str) -> Cow<'_, str> {
    let mut line = Cow::Borrowed(line);
    // A pzprv3 file may have these in its credits.
    if line.bytes().fold(false, |any, byte| any | matches!(byte, b'&' | b'<' | b'\\' | 0x80..))
        && !line.contains("pzprv3")
    {
        for (escape, meaning) in ESCAPES {
            for spelling in [escape, &escape.to_lowercase()] {
                if line.contains(spelling) {
                    line = line.replace(spelling, meaning).into();
                }
            }
        }
    }
    line
}

/// Splits a line into what comes before its link, the link, and what follows.
///
/// A full stop stays on the link, because some programs write a cell as one.
pub(crate) fn find(line: &str) -> [&str; 3] {
    let start = line.match_indices("http").find(|&(at, _)| is_address(&line[at..]));
    let labelled = start.filter(|&(at, _)| !line[..at].ends_with("p="));
    let (label, rest) = line.split_at(labelled.map_or(0, |(at, _)| at));
    let rest = rest.trim().trim_start_matches(|letter| OPENING.contains(letter));
    if rest.contains("pzprv3") {
        return [label, rest, ""];
    }
    let is_end = |letter: char| {
        !letter.is_ascii_alphanumeric() && (letter.is_whitespace() || CLOSING.contains(letter))
    };
    // Most of a link is passed a byte at a time, which is several times as fast.
    let is_usual = |byte: &u8| matches!(byte, b'a'..=b'z' | b'-'..=b':' | b'?');
    let usual = rest.bytes().take_while(is_usual).count();
    let end = rest[usual..].find(is_end).map_or(rest.len(), |at| usual + at);
    let (link, after) = rest.split_at(end);
    let after = after.trim_start_matches(|letter| is_end(letter) || ",;".contains(letter));
    [label, link.trim_end_matches([',', ';', '!']), after]
}

/// What an address says of the rules, if it is a puzz.link link.
pub(crate) fn stated_rules(address: &str) -> Stated {
    match Site::of(address.trim()) {
        Some(Site::Pzpr(query)) => pzpr::link::stated_rules(&decode(query)),
        _ => Stated::default(),
    }
}

/// Whether a line is the link or ID of a puzzle, be it one that we then refuse.
pub(crate) fn holds_puzzle(line: &str) -> bool {
    line.bytes().any(|byte| matches!(byte, b':' | b'/' | b'#'))
        && Site::of(find(&unescape(line))[1]).is_some()
}
