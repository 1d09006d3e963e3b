//! Reads a Penpa+ link.

use serde::de::DeserializeOwned;
use serde_json::Value;
use takegaki_slitherlink::{Rule, Rules};

use super::header::Header;
use super::layout::Layout;
use super::{damaged, in_source, layer, line, pack, refusal, title};
use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::rules::{self, Excuse, Stated};
use crate::{Document, address, square};

/// Tags that say nothing of the genre.
const NEUTRAL_TAGS: [&str; 3] = ["puzzlehunt", "noconflict", "non-alphanumeric"];

/// Reads the part of a link that follows the `#` or `?`. `outer` has the rules that are stated
/// outside the link.
pub(crate) fn read(query: &str, marks: Marks, outer: Rules) -> Parsed<Document> {
    let data = query.split(['&', '#']).find_map(|pair| pair.strip_prefix("p=")).unwrap_or(query);
    let decoded = address::decode(data);
    if address::is_address(&decoded) {
        // Looking only one level down keeps a link in a link in a link from recursing.
        let inner = decoded.split_once('?').map_or("", |(_, query)| query);
        return crate::pzpr::link::read(inner, marks);
    }
    let text = pack::inflate(&decoded).map_err(|cause| Fault::at(data, cause))?;
    let text = Text(text.split('\n').take(line::TAGS + 1).collect());
    let mut document = text.document(marks, outer).map_err(|fault| fault.moved_to(data))?;
    document.stated_rules = document.stated_rules.at(data);
    Ok(document)
}

/// The lines inside a link, still abbreviated.
struct Text<'a>(Vec<&'a str>);

impl Text<'_> {
    fn line(&self, number: usize) -> String {
        pack::expand(self.0.get(number).copied().unwrap_or_default())
    }

    /// A line of JSON, where an empty or missing line is the default value.
    fn json<T: DeserializeOwned + Default>(&self, number: usize, what: &str) -> Parsed<T> {
        match self.line(number).as_str() {
            "" => Ok(T::default()),
            json => serde_json::from_str(json).map_err(|_| damaged(what)),
        }
    }

    fn document(&self, marks: Marks, outer: Rules) -> Parsed<Document> {
        let header = Header::read(&self.line(line::HEADER))?;
        let stated = self.stated_rules(&header)?;
        let has_circles = (outer.contains(Rule::SheepWolves) || stated.mentions(Rule::SheepWolves))
            && !rules::swaps_colours(&header.rules);
        let drawing = self.drawing(&header, marks, stated.rules_with(outer), has_circles);
        // The name of another genre says more than the first of its clues that we cannot read.
        let mut document = drawing.map_err(|fault| stated.sure_refusal().unwrap_or(fault))?;
        let (givens, board) = (document.puzzle.givens(), document.puzzle.board());
        let are_borders = givens.lines().next().is_some()
            && (!layer::are_paths(givens, board) || rules::gives_lines_a_meaning(&header.rules));
        let borders = are_borders.then(|| {
            let cause = "the setter's lines may be a frame or the borders of regions (if they are \
                         part of the loop, give --rules given-edges)";
            Stated::unless(Excuse::Rule(Rule::GivenEdges), cause)
        });
        let Header { title, author, source, .. } = header;
        let named = stated.rules_with(Rules::PLAIN);
        document.title = title.and_then(|title| title::without_rules(title, named));
        let stated_rules = stated.and(borders.unwrap_or_default());
        Ok(Document { author, source, stated_rules, ..document })
    }

    /// What the link's tags and words state of the rules.
    fn stated_rules(&self, header: &Header) -> Parsed<Stated> {
        let mut tags: Vec<String> = self.json(line::TAGS, "tags")?;
        tags.retain(|tag| !NEUTRAL_TAGS.contains(&tag.as_str()));
        let is_tagged = tags.iter().any(|tag| tag == "slitherlink");
        // "classic" is Penpa+'s tag for plain Sudoku, but beside ours it can only mean plain.
        tags.retain(|tag| tag != "slitherlink" && !(is_tagged && tag == "classic"));
        let in_tag = |tag: &String| match rules::in_kind(tag) {
            named if named.is_variant() && named.sure_refusal().is_none() => named,
            _ if is_tagged => Stated::refusal(
                Fault::variant("", format!("Slitherlink with {}", quote(tag))).cause,
            ),
            _ => Stated::refusal(Fault::genre(tag).cause),
        };
        let title = header.title.as_deref().unwrap_or_default();
        let words = [rules::in_title(title), rules::in_rules_text(&header.rules)];
        let source = header.source.as_deref().map(in_source);
        let picture = header.has_picture.then(|| {
            Stated::refusal(
                "this Penpa+ link has a background picture, which may hold clues or rules",
            )
        });
        let is_named = [title, &header.rules].into_iter().any(rules::names_slitherlink);
        let unnamed = (!is_tagged && !is_named && !self.has_dots()).then(|| {
            Stated::refusal(
                "nothing in this Penpa+ link says that it is Slitherlink: it has no such tag or \
                 title, and its grid has no dots",
            )
        });
        Ok(tags
            .iter()
            .map(in_tag)
            .chain(words)
            .chain(source)
            .chain(picture)
            .chain(unnamed)
            .collect())
    }

    fn has_dots(&self) -> bool {
        // The tool settings give the grid's style as [lines, dots, frame], with "2" for no dots.
        let tools = self.line(line::TOOLS);
        let tools: Value =
            serde_json::from_str(tools.split('~').next().unwrap_or_default()).unwrap_or_default();
        tools.get("grid").unwrap_or(&tools)[1] != "2"
    }

    /// The clues and marks, the way round that Penpa+ shows them.
    fn drawing(
        &self,
        header: &Header,
        marks: Marks,
        rules: Rules,
        has_circles: bool,
    ) -> Parsed<Document> {
        let drawn = self.json(line::PUZZLE, "puzzle")?;
        layer::require_known(&drawn, has_circles)?;
        // Links from before custom colours have other things on this line.
        let colours: layer::Layer = self.json(line::COLOURS, "colours").unwrap_or_default();
        layer::require_one_colour(&drawn, &colours)?;
        if layer::has_coloured_symbols(&drawn, &colours) {
            return Err(refusal("the circles have colours, so it is unclear which are the sheep"));
        }

        let steps: Vec<isize> = self.json(line::CELLS, "list of cells")?;
        let cells = steps.iter().scan(0usize, |cell, &step| {
            *cell = cell.wrapping_add_signed(step);
            Some(*cell)
        });
        let (layout, board) = Layout::read(header, &cells.collect::<Vec<_>>())?;
        let clues = layer::clues(&drawn, &layout, &board, rules)?;
        let givens = layer::givens(&drawn, &colours, &layout, &board)?;
        let mut document = Document::new(square::clued(board, clues, rules, "")?);
        document.puzzle.set_givens(givens).map_err(|error| Fault::at("", error))?;
        if marks == Marks::Read {
            let answer = self.json(line::ANSWER, "answer")?;
            document.position = layer::marks(&answer, &layout, document.puzzle.board())?;
        }
        Ok(document)
    }
}
