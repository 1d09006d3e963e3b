//! The user's own pages, which are written in Markdown. HTML in them is printed as it is typed.

use pulldown_cmark::{Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};
use unicode_script::{Script, UnicodeScript};

use super::canvas::Align;
use super::flow::{Flow, Piece, SPACE};
use crate::typeset::{Block, Emphasis, Marked, Style};

/// Of a list or a quotation, in ems. All of them together take up to half a page.
const INDENT: f32 = 2.0;
/// Markdown takes this for a letter. It is a noncharacter, so no text needs it.
const PADDING: char = '\u{FDD0}';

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
    /// A row of a table has had its first cell.
    is_in_row: bool,
}

/// The paragraphs of a text, or `None` if it has a picture.
pub fn parse(text: &str) -> Option<Vec<Paragraph>> {
    let mut reader = Reader::default();
    for event in Parser::new_ext(&padded(text), Options::ENABLE_TABLES) {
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

/// Whether a character is of a script that has no spaces between its words.
fn is_unspaced(character: char) -> bool {
    matches!(character, '\u{3001}'..='\u{30FF}' | '\u{FF01}'..='\u{FF60}')
        || matches!(character.script(), Script::Han | Script::Hiragana | Script::Katakana)
}

/// CommonMark wants a space outside emphasis that starts or ends with punctuation, as in
/// `は**「重要」**です`. Japanese has no spaces, so its stars get a letter on either side.
fn padded(text: &str) -> String {
    let characters: Vec<_> = text.chars().collect();
    let mut runs = characters.chunk_by(|a, b| (*a == '*') == (*b == '*')).peekable();
    let mut padded = String::new();
    while let Some(run) = runs.next() {
        let sides = padded.chars().next_back().zip(runs.peek().map(|next| next[0]));
        let needs_padding = run[0] == '*'
            && sides.is_some_and(|(before, after)| {
                (is_unspaced(before) || is_unspaced(after))
                    && before != '\\'
                    && !before.is_whitespace()
                    && !after.is_whitespace()
            });
        let padding = needs_padding.then_some(PADDING);
        padded.extend(padding.iter().chain(run).chain(&padding));
    }
    padded
}

impl Reader {
    fn start(&mut self, tag: Tag) {
        match tag {
            Tag::Emphasis => self.slanted += 1,
            Tag::Strong => self.strong += 1,
            Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. } => {}
            Tag::Link { dest_url, .. } => self.address = Some(dest_url.to_string()),
            Tag::TableHead => self.strong += 1,
            Tag::TableCell => {
                if std::mem::replace(&mut self.is_in_row, true) {
                    self.write(" | ");
                }
            }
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
            TagEnd::TableCell => {}
            TagEnd::TableHead | TagEnd::TableRow => {
                self.strong -= usize::from(tag == TagEnd::TableHead);
                self.is_in_row = false;
                self.close(Kind::Tight);
            }
            TagEnd::Table => self.end_tight_lines(),
            TagEnd::List(_) => {
                self.lists.pop();
                self.depth -= 1;
                self.end_tight_lines();
            }
            TagEnd::BlockQuote(_) => {
                (self.depth, self.slanted) = (self.depth - 1, self.slanted - 1)
            }
            _ => self.close(Kind::Text),
        }
    }

    /// The last line of a list or a table has a paragraph's space after it.
    fn end_tight_lines(&mut self) {
        let last = self.done.last_mut().filter(|it| it.kind == Kind::Tight);
        if let Some(last) = last.filter(|_| self.lists.is_empty()) {
            last.kind = Kind::Text;
        }
    }

    fn write(&mut self, text: &str) {
        let emphasis = Emphasis { is_strong: self.strong > 0, is_slanted: self.slanted > 0 };
        let text = text.replace(['\r', PADDING], "");
        let words = &mut self.open.words;
        if std::mem::take(&mut self.has_soft_break)
            && !words.text.ends_with(is_unspaced)
            && !text.starts_with(is_unspaced)
        {
            words.push(' ', emphasis);
        }
        for character in text.chars() {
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

    #[test]
    fn each_row_of_a_table_is_a_line() {
        let table = "a | b\n--|--\n1 | 2\n3 | 4\n\nc";
        assert_eq!(texts(table), ["0a | b", "01 | 2", "03 | 4", "0c"]);
        assert_eq!(strong(table), "a | b");
    }

    fn strong(markdown: &str) -> String {
        let letters = |Paragraph { words, .. }| {
            let strong = words.text.char_indices().filter(|it| words.emphasis[it.0].is_strong);
            strong.map(|it| it.1).collect::<String>()
        };
        parse(markdown).unwrap().into_iter().map(letters).collect()
    }

    #[test]
    fn japanese_emphasis_may_touch_punctuation() {
        let text =
            "**「竹垣」**は、*とても*楽しい。これは**重要です。**次は**(1)**と「**PDF**」\nです";
        assert_eq!(
            texts(text),
            ["0「竹垣」は、とても楽しい。これは重要です。次は(1)と「PDF」です"]
        );
        assert_eq!(strong(text), "「竹垣」重要です。(1)PDF");
        assert_eq!(texts("* 星\\*と`あ*い`\n\nPDF\nです"), ["1•星*とあ*い", "0PDFです"]);
    }
}
