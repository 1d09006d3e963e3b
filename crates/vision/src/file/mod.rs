//! Files to pixels: PNG, JPEG and WebP, and with the `pdf` feature the pages of a PDF.

#[cfg(feature = "pdf")]
mod pdf;
mod raster;
#[cfg(feature = "pdf")]
mod survey;

use std::panic::{AssertUnwindSafe, catch_unwind};

#[cfg(feature = "pdf")]
pub use pdf::{Page, Pdf};
pub use raster::{decode, preview};

/// The most pixels of a picture, which may be one inside a PDF.
pub const MAX_PIXELS: u64 = 70_000_000;
/// The most pages of a PDF.
pub const MAX_PAGES: usize = 1000;
/// The most bytes to which one part of a PDF may unpack. The largest picture, in CMYK, fits.
pub const MAX_UNPACKED: u64 = 300_000_000;

/// Why a file gives no pixels.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum FileError {
    #[error(
        "the picture has {0}x{1} pixels, and the limit is {limit} million; crop it or scale it down",
        limit = MAX_PIXELS / 1_000_000
    )]
    TooManyPixels(u32, u32),
    #[error("the PDF has {0} pages, and the limit is {MAX_PAGES}; split it")]
    TooManyPages(usize),
    #[error(
        "a part of the PDF unpacks to over {} MB; take a screenshot of the board",
        MAX_UNPACKED / 1_000_000
    )]
    TooLargeUnpacked,
    #[error("the PDF is encrypted; save a copy that has no password")]
    Encrypted,
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("this kind of picture is not supported ({0}); save it again as PNG or JPEG")]
    Unsupported(String),
}

impl FileError {
    fn ends_early() -> Self {
        Self::Damaged("it ends too early".into())
    }
}

/// A library may panic on a damaged file, which must not end a batch.
fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, FileError> {
    catch_unwind(AssertUnwindSafe(work))
        .map_err(|_| FileError::Damaged("it cannot be decoded".into()))
}

fn require_size(width: u32, height: u32) -> Result<(), FileError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(FileError::Damaged("the picture has no pixels".into())),
        1..=MAX_PIXELS => Ok(()),
        _ => Err(FileError::TooManyPixels(width, height)),
    }
}
