//! The user's own pages, which are written in Markdown. HTML in them is printed as it is typed.

use pulldown_cmark::{Event, HeadingLevel, LinkType, Parser, Tag, TagEnd};
use unicode_script::{Script, UnicodeScript};

use super::canvas::Align;
use super::flow::{Flow, Piece, SPACE};
use crate::typeset::{Block, Emphasis, Marked, Style};

/// Of a list or a quotation, in ems. All of them together take up to half a page.
const INDENT: f32 = 2.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Text,
    /// A line of a list that has no blank lines.
    Tight,
    Heading(HeadingLevel),
    Divider,
}

#[derive(Clone, Debug, Default)]
pub struct Paragraph {
    pub kind: Kind,
    pub words: Marked,
    /// How many lists and quotations it is in.
    depth: usize,
    marker: Option<String>,
}

impl Paragraph {
    pub fn is_title(&self) -> bool {
        self.kind == Kind::Heading(HeadingLevel::H1)
    }
}

#[derive(Default)]
struct Reader {
    done: Vec<Paragraph>,
    open: Paragraph,
    depth: usize,
    strong: usize,
    slanted: usize,
    /// For each open list, its next number.
    lists: Vec<Option<u64>>,
    /// The address of the open link, unless its words show it.
    address: Option<String>,
    /// A line ended in the source, which is a space only in scripts that have them.
    has_soft_break: bool,
    is_verbatim: bool,
}

/// The paragraphs of a text, or `None` if it has a picture.
pub fn parse(text: &str) -> Option<Vec<Paragraph>> {
    let mut reader = Reader::default();
    for event in Parser::new(text) {
        match event {
            Event::Start(Tag::Image { .. }) => return None,
            Event::Start(tag) => reader.start(tag),
            Event::End(tag) => reader.end(tag),
            Event::Text(text) | Event::Code(text) | Event::Html(text) | Event::InlineHtml(text) => {
                reader.write(&text);
            }
            Event::SoftBreak => reader.has_soft_break = true,
            Event::HardBreak => reader.open.words.push('\n', Emphasis::default()),
            Event::Rule => {
                reader.close(Kind::Tight);
                reader.close(Kind::Divider);
            }
            _ => {}
        }
    }
    Some(reader.done)
}

impl Reader {
    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Emphasis => self.slanted += 1,
            Tag::Strong => self.strong += 1,
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => {}
            Tag::Link { dest_url, .. } => self.address = Some(dest_url.to_string()),
            Tag::Item => {
                let number = self.lists.last_mut().and_then(Option::as_mut);
                let number = number.map(|next| std::mem::replace(next, *next + 1));
                self.open.marker = Some(number.map_or("•".into(), |number| format!("{number}.")));
            }
            block => {
                self.close(Kind::Tight);
                match block {
                    Tag::List(first) => self.lists.push(first),
                    Tag::BlockQuote(_) => self.slanted += 1,
                    Tag::CodeBlock(_) | Tag::HtmlBlock => self.is_verbatim = true,
                    _ => {}
                }
                self.depth += usize::from(matches!(block, Tag::List(_) | Tag::BlockQuote(_)));
            }
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis => self.slanted -= 1,
            TagEnd::Strong => self.strong -= 1,
            TagEnd::Link => {
                // Paper has no links.
                let is_new = |it: &String| !it.is_empty() && !self.open.words.text.ends_with(it);
                if let Some(address) = self.address.take().filter(is_new) {
                    self.write(&format!(" ({address})"));
                }
            }
            TagEnd::Heading(level) => self.close(Kind::Heading(level)),
            TagEnd::Item => self.close(Kind::Tight),
            TagEnd::List(_) => {
                self.lists.pop();
                self.depth -= 1;
                let last = self.done.last_mut().filter(|it| it.kind == Kind::Tight);
                last.filter(|_| self.lists.is_empty())
                    .into_iter()
                    .for_each(|it| it.kind = Kind::Text);
            }
            TagEnd::BlockQuote(_) => {
                (self.depth, self.slanted) = (self.depth - 1, self.slanted - 1)
            }
            _ => self.close(Kind::Text),
        }
    }

    fn write(&mut self, text: &str) {
        let emphasis = Emphasis { is_strong: self.strong > 0, is_slanted: self.slanted > 0 };
        let is_unspaced = |it: char| {
            "、。！？」』）".contains(it)
                || matches!(it.script(), Script::Han | Script::Hiragana | Script::Katakana)
        };
        let words = &mut self.open.words;
        if std::mem::take(&mut self.has_soft_break) && !words.text.ends_with(is_unspaced) {
            words.push(' ', emphasis);
        }
        for character in text.chars().filter(|&it| it != '\r') {
            if !character.is_ascii_whitespace() || self.is_verbatim && character != '\t' {
                words.push(character, emphasis);
            } else if !words.text.ends_with([' ', '\n']) && !words.text.is_empty() {
                words.push(' ', emphasis);
            }
        }
    }

    fn close(&mut self, kind: Kind) {
        self.is_verbatim = false;
        if !self.open.words.text.is_empty() || kind == Kind::Divider {
            self.done.push(Paragraph { kind, depth: self.depth, ..std::mem::take(&mut self.open) });
        }
    }
}

impl Flow<'_> {
    /// `style` is that of running text.
    pub fn markdown(&mut self, paragraphs: &[Paragraph], style: Style, align: Align) {
        let (fonts, em) = (self.fonts, style.size);
        for Paragraph { kind, words, depth, marker } in paragraphs {
            let indent = (*depth as f32 * INDENT * em).min(self.size.x / 2.0);
            match *kind {
                Kind::Heading(level) => {
                    let size = em * [1.4, 1.2].get(level as usize - 1).unwrap_or(&1.0);
                    let style = Style { is_given: style.is_given, ..Style::bold(size) };
                    let block = Block::marked(fonts, words, style, self.size.x);
                    self.heading(block, 3.0 * style.line(), align);
                }
                Kind::Divider => {
                    let room = self.take(em * SPACE).narrowed(em * 4.0);
                    self.put(room, Piece::Underline);
                    self.space(2.0 * em * SPACE);
                }
                Kind::Text | Kind::Tight => {
                    let marker =
                        marker.as_ref().map(|it| Block::wrapped(fonts, it, style, f32::INFINITY));
                    let indent =
                        marker.as_ref().map_or(indent, |it| indent.max(it.width() + em / 2.0));
                    let block = Block::marked(fonts, words, style, self.size.x - indent);
                    self.lines(block, marker, indent, align);
                    self.space(em * SPACE * if *kind == Kind::Tight { 0.3 } else { 1.0 });
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn texts(markdown: &str) -> Vec<String> {
        let show = |it: Paragraph| {
            format!("{}{}{}", it.depth, it.marker.unwrap_or_default(), it.words.text)
        };
        parse(markdown).unwrap().into_iter().map(show).collect()
    }

    #[test]
    fn nothing_that_is_typed_gets_lost() {
        assert_eq!(texts("a <b>x</b> & { $c }\nd  \ne"), ["0a <b>x</b> & { $c } d\ne"]);
        assert_eq!(texts("[us](a.org), <http://b.org>"), ["0us (a.org), http://b.org"]);
        assert_eq!(texts("3. a\n   - b\n4. c\n\n> d"), ["13.a", "2•b", "14.c", "1d"]);
        assert_eq!(texts("- a\n\n- b\n\n  c"), ["1•a", "1•b", "1c"]);
        assert_eq!(texts("一つ。\n二つ"), ["0一つ。二つ"]);
        assert!(parse("![a](a.png)").is_none());
    }
}
