//! Recognises the boards of a file, a page at a time.

use std::sync::Arc;

use takegaki_formats::{Document, PrintedRules};
use takegaki_vision::{Reading, RgbImage, file};

use super::kind::Kind;
use super::seen::Seen;

/// An open picture or PDF.
pub(crate) struct Scanner {
    source: Source,
    /// The puzzles that the file showed when we made it, if we did.
    pub former: Arc<[Document]>,
    /// What the pages without boards have said of the rules.
    earlier: PrintedRules,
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
        Ok(Self { source, former: former.into(), earlier: PrintedRules::default() })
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
        #[cfg(feature = "vision-pdf")]
        if let Source::Pdf(pdf) = &self.source {
            self.earlier = PrintedRules::of_page(&pdf.lines(0).unwrap_or_default());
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
        Ok(Page { picture, printed: PrintedRules::of_page(&lines) })
    }

    /// Every board of a page, in reading order.
    pub fn boards(&mut self, page: &Page) -> Vec<Seen> {
        let readings = takegaki_vision::read_boards(&page.picture);
        if readings.is_empty() && !page.printed.is_empty() {
            self.earlier = page.printed.clone();
        }
        readings.into_iter().map(|reading| self.seen(page, reading)).collect()
    }

    /// A reading of a board on this page, with what the file says of it.
    pub fn seen(&self, page: &Page, reading: Reading) -> Seen {
        let printed = page.printed.clone().or_earlier(&self.earlier);
        Seen { reading, printed, former: Arc::clone(&self.former) }
    }
}
