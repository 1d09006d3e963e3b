//! Finds the languages, so that adding one takes only a folder in `locales`.

use std::error::Error;
use std::path::Path;
use std::{env, fs};

fn names_in(folder: &Path) -> Result<Vec<String>, Box<dyn Error>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        names.push(entry?.file_name().to_string_lossy().into_owned());
    }
    names.retain(|name| !name.starts_with('.'));
    Ok(names)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=locales");
    let (locales, out) = (Path::new("locales"), env::var("OUT_DIR")?);
    let mut tags = names_in(locales)?;
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    fs::write(Path::new(&out).join("tags.rs"), format!("&{tags:?}"))?;
    // A list for each catalogue, so that a program holds only those that it uses.
    for file in names_in(&locales.join("en"))? {
        let sources = tags.iter().map(|tag| match locales.join(tag).join(&file).exists() {
            true => format!(
                r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/locales/{tag}/{file}"))"#
            ),
            false => r#""""#.into(),
        });
        let list = format!("&[{}]", sources.collect::<Vec<_>>().join(", "));
        fs::write(Path::new(&out).join(file + ".rs"), list)?;
    }
    Ok(())
}
