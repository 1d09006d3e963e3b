//! Recognises the boards of a file, a page at a time.

use std::sync::Arc;

use takegaki_formats::{Document, PrintedRules};
use takegaki_slitherlink::{Rule, Stopped};
use takegaki_vision::{Reading, RgbImage, file};
use takegaki_words::{BOOK, Language, Text, message};

use super::kind::Kind;
use super::seen::Seen;

/// An open picture or PDF.
pub(crate) struct Scanner {
    source: Source,
    /// The puzzles that the file showed when we made it, if we did.
    pub former: Arc<[Document]>,
    /// What the pages without boards have said of the rules.
    earlier: PrintedRules,
    /// Whether a page with boards has named a variant.
    has_had_variant: bool,
}

enum Source {
    Raster(Vec<u8>),
    #[cfg(feature = "vision-pdf")]
    Pdf(Box<file::Pdf>),
}

/// A picture, or a page of a PDF.
pub(crate) struct Page {
    pub picture: RgbImage,
    printed: PrintedRules,
}

impl Scanner {
    pub fn open(kind: Kind, file: Vec<u8>, former: Vec<Document>) -> Result<Self, String> {
        let source = match kind {
            #[cfg(feature = "vision-pdf")]
            Kind::Pdf => Source::Pdf(Box::new(file::Pdf::open(file).map_err(|it| it.to_string())?)),
            #[cfg(not(feature = "vision-pdf"))]
            Kind::Pdf => {
                Err("this build reads only takegaki's own PDFs; take a screenshot of the board")?
            }
            _ => Source::Raster(file),
        };
        let earlier = PrintedRules::default();
        Ok(Self { source, former: former.into(), earlier, has_had_variant: false })
    }

    /// How many pages it has, if it is a PDF.
    pub fn page_count(&self) -> Option<usize> {
        match &self.source {
            Source::Raster(_) => None,
            #[cfg(feature = "vision-pdf")]
            Source::Pdf(pdf) => Some(pdf.page_count()),
        }
    }

    /// Takes in the title page, for a caller that starts further on.
    pub fn note_first_page(&mut self) {
        self.earlier = printed_rules(self.lines(0));
    }

    /// The text of a page. A damaged one has none, and fails when it is rendered.
    #[cfg_attr(not(feature = "vision-pdf"), expect(unused_variables))]
    pub fn lines(&self, index: usize) -> Vec<String> {
        match &self.source {
            Source::Raster(_) => Vec::new(),
            #[cfg(feature = "vision-pdf")]
            Source::Pdf(pdf) => pdf.lines(index).unwrap_or_default(),
        }
    }

    /// The page with this index, which must be one of its pages.
    #[cfg_attr(not(feature = "vision-pdf"), expect(unused_variables))]
    pub fn page(&self, index: usize) -> Result<Page, file::FileError> {
        let (picture, lines) = match &self.source {
            Source::Raster(bytes) => (file::decode(bytes)?, Vec::new()),
            #[cfg(feature = "vision-pdf")]
            Source::Pdf(pdf) => pdf.page(index).map(|page| (page.picture, page.lines))?,
        };
        Ok(Page { picture, printed: printed_rules(lines) })
    }

    /// Every board of a page, in reading order.
    pub fn boards(&mut self, page: &Page, stop: &dyn Fn() -> bool) -> Result<Vec<Seen>, Stopped> {
        let readings = takegaki_vision::read_boards(&page.picture, stop)?;
        if readings.is_empty() && !page.printed.is_empty() {
            self.earlier = page.printed.clone();
        }
        let needs_proof =
            if page.printed.is_empty() { self.has_had_variant } else { readings.len() > 1 };
        self.has_had_variant |= !readings.is_empty() && !page.printed.is_empty();
        Ok(readings.into_iter().map(|it| Seen { needs_proof, ..self.seen(page, it) }).collect())
    }

    /// A reading of a board on this page, with what the file says of it.
    pub fn seen(&self, page: &Page, reading: Reading) -> Seen {
        let printed = page.printed.clone().or_earlier(&self.earlier);
        Seen { reading, printed, needs_proof: false, former: Arc::clone(&self.former) }
    }
}

/// A text without its spaces, which a PDF does not keep faithfully.
pub(super) fn squeezed(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

/// What a page says of the rules. Our own pictures and books say it in any of our languages, in
/// sentences that run over several lines.
fn printed_rules(mut lines: Vec<String>) -> PrintedRules {
    let (page, mut named) = (squeezed(&lines.concat()), Vec::new());
    for language in Language::all().filter(|_| !page.is_empty()) {
        let _language = language.enter();
        named.extend(Rule::all().filter(|rule| page.contains(&squeezed(&rule.statement()))));
        let label: Text = message!(BOOK, "puzzle-rules", rules = String::new());
        lines.retain(|line| {
            let line = squeezed(line);
            let Some(titles) = line.strip_prefix(&squeezed(label.as_str())) else { return true };
            let titled = |title| Rule::all().find(|rule| squeezed(&rule.title()) == title);
            let rules: Option<Vec<_>> = titles.split('·').map(titled).collect();
            rules.map(|rules| named.extend(rules)).is_none()
        });
    }
    lines.extend(named.iter().map(|rule| format!("Rules: {rule}")));
    PrintedRules::of_page(&lines)
}
