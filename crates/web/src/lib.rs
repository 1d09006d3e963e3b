//! The files of the browser page, as part of a program. A debug build reads them from the checkout,
//! so that an edit needs only a reload. The page's words come from `takegaki_words`.
//!
//! ```
//! let index = takegaki_web::file("/").unwrap();
//! assert_eq!(index.media_type, "text/html; charset=utf-8");
//! assert!(takegaki_web::file("/../Cargo.toml").is_none());
//! ```

mod catalogue;

use catalogue::Messages;

const CATALOGUE: &str = "ui/catalogue.js";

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

/// The path of every file, from the page's folder.
pub fn paths() -> impl Iterator<Item = String> {
    let written = Page::iter().filter(|path| !path.ends_with(".d.ts")).map(String::from);
    written.chain([CATALOGUE.to_owned()])
}

/// The file at the path of an address, if there is one.
pub fn file(path: &str) -> Option<File> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/').unwrap_or(path) };
    paths().find(|known| known == name)?;
    let bytes = match name {
        CATALOGUE => from_catalogue(Messages::module),
        "index.html" => {
            let template = Page::get(name)?.data;
            from_catalogue(|messages| messages.fill(&String::from_utf8_lossy(&template)))
        }
        _ => Page::get(name)?.data.into_owned(),
    };
    let media_type = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("json" | "webmanifest") => "application/json",
        _ => "application/octet-stream",
    };
    Some(File { media_type, bytes })
}

fn from_catalogue(write: impl FnOnce(&Messages) -> Result<String, String>) -> Vec<u8> {
    let catalogues = [&takegaki_words::PAGE, &takegaki_words::RULES, &takegaki_words::SCAN];
    let source = catalogues.map(|it| it.source(takegaki_words::Language::ENGLISH)).join("\n");
    let text = Messages::compile(&source).and_then(|messages| write(&messages));
    text.unwrap_or_else(|fault| panic!("the page's catalogue is at fault: {fault}")).into_bytes()
}
