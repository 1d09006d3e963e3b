//! Books that are ready to print, from new puzzles or the user's own.
//!
//! ```
//! use takegaki_api::book::BookRequest;
//! use takegaki_api::{Limits, Size};
//!
//! let mut request = BookRequest::default();
//! (request.mix.size, request.mix.count) = (vec![Size(4, 4)], Some(2));
//! request.settings.worksheet = true;
//! let book = request.recipe(Some(7))?.make(Limits::default(), &|_| {})?;
//! assert!(book.pdf.starts_with(b"%PDF") && book.puzzles() == 2);
//! # Ok::<(), takegaki_api::Error>(())
//! ```

mod contents;
mod cover;
mod given;
mod made;
mod markdown;
mod mix;
mod ramp;
mod recipe;
mod recipe_file;
mod request;
mod settings;

pub use cover::CoverSettings;
pub use made::{Event, MadeBook};
pub use markdown::Markdown;
pub use mix::Mix;
pub use recipe::Recipe;
pub use request::{BookRequest, require_pdf_name};
pub use settings::{PerPage, Settings};
