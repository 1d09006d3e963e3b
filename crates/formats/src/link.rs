//! Puzzles on one line: finds the link or game ID, and which program it is from.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::records::Lines;
use crate::{Document, kanpen, loopy, penpa, pzpr, rules, share, text};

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

fn unescape(line: &str) -> Cow<'_, str> {
    let mut line = Cow::Borrowed(line);
    // A pzprv3 file may have these in its credits.
    if line.bytes().any(|byte| b"&<\\".contains(&byte) || !byte.is_ascii())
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
fn find(line: &str) -> [&str; 3] {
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
    let (link, after) = rest.split_at(rest.find(is_end).unwrap_or(rest.len()));
    let after = after.trim_start_matches(|letter| is_end(letter) || ",;".contains(letter));
    [label, link.trim_end_matches([',', ';', '!']), after]
}

/// The part of a link that holds the puzzle, without a tail such as `&utm_source=a` or `/@ann`.
fn without_tail(data: &str) -> &str {
    let data = data.split(['&', '/', '@']).next().unwrap_or(data).trim_end_matches(['.', '?']);
    // A game ID needs its own colon.
    data.strip_suffix(':').filter(|start| start.contains([':', '.'])).unwrap_or(data)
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
        && Site::of(find(&unescape(line))[1]).is_some()
}

/// The number of lines that the first link takes up: mail programs wrap long ones.
pub(crate) fn extent(lines: &mut impl Lines) -> usize {
    let mut missing = match Site::of(find(&unescape(lines.get(0).unwrap_or_default()))[1]) {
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
    let text = unescape(text);
    let [label, link, after] = find(&text);
    if percent_decode_str(link).decode_utf8().is_err() {
        return Err(Fault::at(link, "the escapes in this link are not valid UTF-8"));
    }
    let mut document = match Site::of(link) {
        Some(Site::Pzpr(query)) => pzpr::link::read(&decode(query), marks),
        Some(Site::Kanpen { page, query }) => kanpen::read_link(page, &decode(query)),
        Some(Site::Penpa(query)) => penpa::read(query, marks),
        Some(Site::Loopy(id)) => loopy::read(&decode(without_tail(id))).map(Document::new),
        Some(Site::Takegaki(code)) => share::read(without_tail(code), marks),
        Some(Site::Tatham(game)) => Err(Fault::genre(game)),
        None => Err(Fault::at(
            link,
            "this link holds no puzzle that can be read: it must be a full link, not a shortened \
             one, from puzz.link, Penpa+, Kanpen or Loopy",
        )),
    }?;
    if holds_puzzle(after) {
        return Err(Fault::at(after, format!("put {} on a line of its own", quote(after))));
    }
    let stated = |words| Some(Fault::at(words, rules::in_title(words)?));
    let mut beside = [label, after].into_iter().filter(|words| !words.is_empty());
    document.stated_rules = document.stated_rules.or_else(|| beside.find_map(stated));
    Ok(document)
}

/// Undoes percent escapes. A text in which they make no UTF-8 is left as it is.
pub(crate) fn decode(text: &str) -> Cow<'_, str> {
    percent_decode_str(text).decode_utf8().unwrap_or(Cow::Borrowed(text))
}
