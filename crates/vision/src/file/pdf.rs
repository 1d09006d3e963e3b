//! The pages of a PDF, rendered one at a time.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use flate2::bufread::ZlibDecoder;
use hayro::hayro_interpret::InterpreterSettings;
use hayro::hayro_syntax::{self as syntax, LoadPdfError};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{RenderCache, RenderSettings};
use image::RgbImage;

use super::survey::Survey;
use super::{FileError, MAX_PAGES, MAX_UNPACKED, guarded, require_size};

/// Readers look this far from the end of a file for its end marker.
const TAIL_BYTES: usize = 2048;
/// In pixels to the point: 144 to the inch, and 200 where the size of the digits is not known.
const LEAST_SCALE: f32 = 2.0;
const BLIND_SCALE: f32 = 2.8;
/// Digits are rendered with at least this many pixels to the em.
const DIGIT_EM: f32 = 20.0;
/// The bounds of a rendered page's longer side, and of its pixels.
const LEAST_SIDE: f32 = 800.0;
const MOST_SIDE: f32 = 8000.0;
const MOST_PIXELS: f32 = 16e6;

/// An open PDF.
pub struct Pdf(syntax::Pdf);

/// One page of a PDF.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// What it shows, with its annotations.
    pub picture: RgbImage,
    /// Its lines of text. A scan has none, unless they were recognised for it.
    pub lines: Vec<String>,
}

impl Pdf {
    /// Reads the list of pages, and renders none.
    ///
    /// # Errors
    /// If the file is damaged, needs a password, or is past [`MAX_PAGES`] or [`MAX_UNPACKED`].
    pub fn open(file: Vec<u8>) -> Result<Self, FileError> {
        // The library would mend the file, and its last pages would be missing without a word.
        let end = file.iter().rposition(|&byte| byte > b' ').map_or(0, |last| last + 1);
        if !file[end.saturating_sub(TAIL_BYTES)..end].windows(5).any(|word| word == b"%%EOF") {
            return Err(FileError::ends_early());
        }
        if unpacks_past(&file, MAX_UNPACKED) {
            return Err(FileError::TooLargeUnpacked);
        }
        let pdf = guarded(|| syntax::Pdf::new(file))?.map_err(|error| match error {
            LoadPdfError::Decryption(_) => FileError::Encrypted,
            LoadPdfError::Invalid => FileError::Damaged("its pages cannot be found".into()),
        })?;
        match pdf.pages().len() {
            count if count > MAX_PAGES => Err(FileError::TooManyPages(count)),
            _ => Ok(Self(pdf)),
        }
    }

    /// How many pages it has.
    pub fn page_count(&self) -> usize {
        self.0.pages().len()
    }

    /// The lines of text of the page with this index, which is quicker than the whole page.
    ///
    /// # Errors
    /// If the page is damaged.
    ///
    /// # Panics
    /// If there is no such page.
    pub fn lines(&self, index: usize) -> Result<Vec<String>, FileError> {
        let page = &self.0.pages()[index];
        guarded(|| Survey::of(page).lines)
    }

    /// Renders the page with this index, finely enough for its small digits and its scans.
    ///
    /// # Errors
    /// If the page is damaged, or a picture on it has over [`MAX_PIXELS`](super::MAX_PIXELS).
    ///
    /// # Panics
    /// If there is no such page.
    pub fn page(&self, index: usize) -> Result<Page, FileError> {
        let page = &self.0.pages()[index];
        guarded(|| render(page))?
    }
}

/// Whether a stream that is packed with Flate is longer than `limit`. The library would hold all of
/// it in memory.
fn unpacks_past(file: &[u8], limit: u64) -> bool {
    const BEST_FLATE_RATIO: u64 = 1032;
    let keywords: Vec<_> = memchr::memmem::find_iter(file, b"stream").chain([file.len()]).collect();
    keywords.windows(2).any(|pair| {
        let packed = file[pair[0] + b"stream".len()..pair[1]].trim_ascii_start();
        packed.len() as u64 * BEST_FLATE_RATIO > limit
            && io::copy(&mut ZlibDecoder::new(packed).take(limit + 1), &mut io::sink())
                .is_ok_and(|length| length > limit)
    })
}

fn render<'a>(page: &'a syntax::page::Page<'a>) -> Result<Page, FileError> {
    if page.raw().contains_key(b"Contents".as_slice()) && page.page_stream().is_none() {
        return Err(FileError::Damaged("what is on the page cannot be unpacked".into()));
    }
    let survey = Survey::of(page);
    if let Some([width, height]) = survey.largest_picture {
        require_size(width, height)?;
    }
    let (width, height) = page.render_dimensions();
    let wanted = survey.small_digit().map_or(BLIND_SCALE, |em| DIGIT_EM / em);
    let longer = width.max(height);
    let scale = wanted.max(LEAST_SCALE).max(survey.scan_scale).max(LEAST_SIDE / longer);
    let scale = scale.min(MOST_SIDE / longer).min((MOST_PIXELS / (width * height)).sqrt());
    let [width, height] = [width, height].map(|side| ((side * scale) as u16).max(1));

    let has_failed = Arc::new(AtomicBool::new(false));
    let failure = Arc::clone(&has_failed);
    let interpreter = InterpreterSettings {
        warning_sink: Arc::new(move |_| failure.store(true, Relaxed)),
        ..InterpreterSettings::default()
    };
    let settings = RenderSettings {
        x_scale: scale,
        y_scale: scale,
        width: Some(width),
        height: Some(height),
        bg_color: WHITE,
    };
    let pixmap = hayro::render(page, &RenderCache::new(), &interpreter, &settings);
    if has_failed.load(Relaxed) {
        return Err(FileError::Damaged("a picture on the page cannot be decoded".into()));
    }
    let levels = pixmap.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
    let picture =
        RgbImage::from_raw(width.into(), height.into(), levels).expect("it has that size");
    Ok(Page { picture, lines: survey.lines })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_is_measured_as_it_unpacks() {
        let mut file = b"1 0 obj <</Filter /FlateDecode>> stream\r\n".to_vec();
        let zeros = io::repeat(0).take(100_000);
        flate2::read::ZlibEncoder::new(zeros, Default::default()).read_to_end(&mut file).unwrap();
        file.extend(b"\nendstream endobj");
        assert_eq!([99_999, 100_000].map(|limit| unpacks_past(&file, limit)), [true, false]);
    }
}
