//! What we write opens in the real programs. Each test skips if its program is not installed.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use serde_json::{Value, json};
use takegaki_formats::{Document, Format, read, write};

use crate::support::{Random, clues, marks};
use crate::variants::random_variant;

/// The program's output, or `None` if it is not installed.
fn run(command: &mut Command, input: &str) -> Option<String> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{command:?} failed");
    Some(String::from_utf8(output.stdout).unwrap())
}

#[test]
fn pzprjs_finds_the_same_puzzle() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pzpr");
    let mut random = Random::new(3);
    let mut cases: Vec<(Document, Format)> = Vec::new();
    for format in [Format::Puzzlink, Format::Pzprv3, Format::Kanpen].repeat(60) {
        let mut document =
            random.document(1, if format == Format::Kanpen { "01234" } else { "01234?" });
        document.author = Some("A/B }{ \"é\"".to_owned());
        cases.push((document, format));
    }
    if env::var_os("PZPRJS").is_some() {
        let formats = [Format::Puzzlink, Format::Pzprv3].repeat(300).into_iter();
        let variants = formats.map(|format| (random_variant(&mut random), format));
        cases.extend(variants.filter(|(document, format)| write(document, *format).is_ok()));
    } else {
        eprintln!("skipped the variants: set PZPRJS to a build of pzprjs that has them");
    }
    let texts: Vec<_> =
        cases.iter().map(|(document, format)| write(document, *format).unwrap()).collect();
    let input = json!(texts).to_string();
    let is_installed = folder.join("node_modules/pzpr").exists();
    let output =
        is_installed.then(|| run(Command::new("node").arg(folder.join("open.js")), &input));
    let Some(output) = output.flatten() else {
        return eprintln!("skipped: run `npm ci` in crates/formats/tests/pzpr");
    };
    let found: Vec<Value> = serde_json::from_str(&output).unwrap();
    assert_eq!(found.len(), cases.len());
    for (((document, format), text), found) in cases.iter().zip(&texts).zip(found) {
        assert_eq!(found["clues"], clues(document), "{text}");
        // pzprjs writes the genre and the flags into its own link and file.
        if *format != Format::Kanpen {
            for copy in ["link", "file"].map(|key| read(found[key].as_str().unwrap())) {
                assert_eq!(copy.unwrap().puzzle, document.puzzle, "{text}");
            }
        }
        if *format == Format::Puzzlink {
            let query = |link: &str| {
                link.split_once('?').unwrap().1.trim_end_matches(['/', '\n']).to_owned()
            };
            assert_eq!(query(found["link"].as_str().unwrap()), query(text));
        } else {
            assert_eq!(found["marks"], json!(marks(document)), "{text}");
        }
        if *format == Format::Pzprv3 {
            assert_eq!(found["author"], json!(document.author.as_deref().unwrap_or_default()));
        }
    }
}

fn loopy(arguments: &[&str]) -> Option<String> {
    let named = env::var_os("SGT_LOOPY").map(PathBuf::from);
    let mut programs =
        named.into_iter().chain(["sgt-loopy", "/usr/games/sgt-loopy"].map(PathBuf::from));
    let output = programs.find_map(|program| run(Command::new(program).args(arguments), ""));
    if output.is_none() {
        eprintln!("skipped: install sgt-puzzles, or set SGT_LOOPY to the program");
    }
    output
}

#[test]
fn loopy_opens_our_ids_and_we_open_its_saves() {
    let mut random = Random::new(4);
    let prefix = format!("{}/loopy-save-", env!("CARGO_TARGET_TMPDIR"));
    for _ in 0..10 {
        let document = random.document(3, "01234");
        let id = write(&document, Format::Loopy).unwrap();
        let Some(_) = loopy(&["--generate", "1", "--save", &prefix, id.trim_end()]) else { return };
        let save = fs::read_to_string(format!("{prefix}0")).unwrap();
        assert_eq!(read(&save).unwrap().puzzle, document.puzzle);
    }
}

#[test]
fn we_write_the_ids_that_loopy_writes() {
    // Older releases lack Hats and Spectres, and describe Penrose grids another way.
    for kind in (0..=15).filter(|kind| !matches!(kind, 11 | 12)) {
        let parameters = &format!("4x3t{kind}de#1");
        let Some(id) = loopy(&["--generate", "1", parameters]) else { return };
        let json = write(&read(&id).unwrap(), Format::Json).unwrap();
        assert_eq!(write(&read(&json).unwrap(), Format::Loopy).unwrap(), id);
    }
}
