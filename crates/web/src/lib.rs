//! The files of the browser page, as part of a program. A debug build reads them from the checkout,
//! so that an edit needs only a reload.
//!
//! ```
//! let index = takegaki_web::file("/").unwrap();
//! assert_eq!(index.media_type, "text/html; charset=utf-8");
//! assert!(takegaki_web::file("/../Cargo.toml").is_none());
//! ```

#[derive(rust_embed::Embed)]
#[folder = "page"]
struct Page;

/// One of the page's files.
pub struct File {
    /// The value of its `Content-Type`.
    pub media_type: &'static str,
    /// Its content.
    pub bytes: Vec<u8>,
}

/// The file at the path of an address, if there is one.
pub fn file(path: &str) -> Option<File> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/').unwrap_or(path) };
    let file = Page::iter().find(|known| known == name).and_then(|known| Page::get(&known))?;
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("json" | "webmanifest") => "application/json",
        _ => "application/octet-stream",
    };
    Some(File { media_type, bytes: file.data.into_owned() })
}
