//! Puzzles on one line: passes a link or game ID to the reader for its program.

use percent_encoding::percent_decode_str;
use takegaki_slitherlink::Rules;

use crate::address::decode;
use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::lines::Lines;
use crate::site::{Site, find, holds_puzzle, unescape};
use crate::{Document, kanpen, loopy, penpa, pzpr, rules, share};

/// The part of a link that holds the puzzle, without a tail such as `&utm_source=a` or `/@ann`.
fn without_tail(data: &str) -> &str {
    let data = data.split(['&', '/', '@']).next().unwrap_or(data).trim_end_matches(['.', '?']);
    // A game ID needs its own colon.
    data.strip_suffix(':').filter(|start| start.contains([':', '.'])).unwrap_or(data)
}

/// The number of lines that the first link takes up: mail programs wrap long ones.
pub(crate) fn extent(lines: &mut impl Lines) -> usize {
    let (genre, mut missing) = match Site::of(find(&unescape(lines.get(0).unwrap_or_default()))[1])
    {
        Some(Site::Pzpr(query)) => pzpr::link::missing_cells(query),
        _ => return 1,
    };
    let mut count = 1;
    while missing > 0 {
        let more = lines.get(count).and_then(|line| pzpr::link::cells_in(genre, line.trim()));
        let Some(more) = more.filter(|&more| more > 0) else { break };
        missing = missing.saturating_sub(more);
        count += 1;
    }
    count
}

/// `outer` has the rules that are stated outside the text.
pub(crate) fn read(text: &str, marks: Marks, outer: Rules) -> Parsed<Document> {
    if text.contains('\n') {
        return read(&text.split('\n').map(str::trim).collect::<String>(), marks, outer);
    }
    let text = unescape(text);
    let [label, link, after] = find(&text);
    if link.contains('%') && percent_decode_str(link).decode_utf8().is_err() {
        return Err(Fault::at(link, "the escapes in this link are not valid UTF-8"));
    }
    let beside = [label, after].into_iter().filter(|words| !words.is_empty());
    let beside: rules::Stated = beside.map(|words| rules::in_title(words).at(words)).collect();
    let mut document = match Site::of(link) {
        Some(Site::Pzpr(query)) => pzpr::link::read(&decode(query), marks),
        Some(Site::Kanpen { page, query }) => kanpen::read_link(page, &decode(query)),
        Some(Site::Penpa(query)) => penpa::read(query, marks, beside.rules_with(outer)),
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
    document.stated_rules = document.stated_rules.and(beside);
    Ok(document)
}
