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
use takegaki_words::{Catalogue, Language, PAGE, RULES, SCAN, TILINGS};

/// Those whose messages the page formats itself.
static CATALOGUES: [&Catalogue; 4] = [&PAGE, &RULES, &SCAN, &TILINGS];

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
    written.chain(Language::all().map(catalogue_path))
}

/// The file at the path of an address, if there is one.
pub fn file(path: &str) -> Option<File> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/').unwrap_or(path) };
    let mut languages = Language::all().chain([Language::PSEUDO]);
    let bytes = match languages.find(|&language| catalogue_path(language) == name) {
        Some(language) => catalogue_module(language).into_bytes(),
        None if name == "index.html" => {
            let template = Page::get(name)?.data;
            let filled = messages(Language::ENGLISH).fill(&String::from_utf8_lossy(&template));
            filled.unwrap_or_else(|fault| panic!("index.html is at fault: {fault}")).into_bytes()
        }
        None => Page::get(&paths().find(|known| known == name)?)?.data.into_owned(),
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

fn catalogue_path(language: Language) -> String {
    match language {
        Language::ENGLISH => "ui/catalogue.js".into(),
        other => format!("ui/catalogue.{other}.js"),
    }
}

/// The page always loads the English one, which also names the others.
fn catalogue_module(language: Language) -> String {
    let mut module = messages(language).module();
    if language == Language::ENGLISH {
        let languages = Vec::from_iter(Language::all().map(|it| [it.tag(), it.name()]));
        module += &format!("export const languages = {};\n", serde_json::json!(languages));
    }
    module
}

fn messages(language: Language) -> Messages {
    let source = CATALOGUES.map(|catalogue| catalogue.source(language)).join("\n");
    Messages::compile(&source)
        .unwrap_or_else(|fault| panic!("the page's catalogue for {language} is at fault: {fault}"))
}
