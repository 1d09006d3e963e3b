//! Writes the page's files into a folder, for `scripts/build-site`.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: write-page DIR")?);
    for path in takegaki_web::paths() {
        let file = takegaki_web::file(&path).ok_or_else(|| format!("{path} cannot be read"))?;
        let target = folder.join(path);
        fs::create_dir_all(target.parent().unwrap_or(&folder))?;
        fs::write(target, file.bytes)?;
    }
    Ok(())
}
