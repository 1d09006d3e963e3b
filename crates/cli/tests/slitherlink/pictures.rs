//! Commands that write picture files.

use std::fs;

use tempfile::TempDir;

use crate::{MULTIPLE, NONE, UNIQUE, run, with};

fn path(folder: &TempDir, name: &str) -> String {
    folder.path().join(name).to_str().unwrap().to_owned()
}

fn names(folder: &TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_extension_picks_the_format() {
    let folder = TempDir::new().unwrap();
    let formats: [(_, &[u8], _); 4] = [
        ("a.SVG", b"<svg", true),
        ("a.png", b"\x89PNG", cfg!(feature = "png")),
        ("a.pdf", b"%PDF", cfg!(feature = "pdf")),
        ("a.gif", b"", false),
    ];
    for (name, magic, is_known) in formats {
        let drawn = run(&["draw", UNIQUE, "-o", &path(&folder, name)], "");
        assert_eq!(drawn.status, if is_known { 0 } else { 2 }, "{name}: {}", drawn.err);
        assert_eq!(
            fs::read(path(&folder, name)).is_ok_and(|bytes| bytes.starts_with(magic)),
            is_known
        );
    }
}

#[test]
fn the_puzzle_its_position_and_its_solution_are_different_pictures() {
    let folder = TempDir::new().unwrap();
    let file = path(&folder, "a.svg");
    let picture = |args: &[&str]| {
        assert_eq!(run(&[args, &["-o", &file]].concat(), "").status, 0);
        fs::read_to_string(&file).unwrap()
    };
    let mut pictures = vec![
        picture(&["draw", UNIQUE, "--solution"]),
        picture(&["draw", UNIQUE, "--solution", "--no-shading"]),
        picture(&["draw", &with(UNIQUE, r#""crosses":[[1,4]]"#)]),
        picture(&["draw", UNIQUE]),
        picture(&["draw", "--size", "2x1"]),
    ];
    assert_eq!(picture(&["solve", UNIQUE]), pictures[0]);
    pictures.sort();
    pictures.dedup();
    assert_eq!((pictures.len(), names(&folder)), (5, vec!["a.svg".to_owned()]));
}

#[test]
fn a_puzzle_without_one_solution_says_so() {
    let folder = TempDir::new().unwrap();
    let file = path(&folder, "a.svg");
    let none = run(&["draw", NONE, "--solution", "-o", &file], "");
    assert!(
        none.status == 1
            && none.err.contains("no picture was written")
            && names(&folder).is_empty()
    );
    let multiple = run(&["solve", "--json", MULTIPLE, "-o", &file], "");
    assert_eq!((multiple.status, multiple.json()[0]["verdict"].as_str()), (1, Some("multiple")));
    assert!(fs::read_to_string(&file).unwrap().contains("Another"));
}

#[test]
fn several_puzzles_need_numbered_files() {
    let folder = TempDir::new().unwrap();
    let input = format!("{UNIQUE}\n{NONE}\n");
    let refused = run(&["draw", "-", "-o", &path(&folder, "a.svg")], &input);
    assert!(refused.status == 2 && refused.err.contains("%d") && names(&folder).is_empty());
    assert_eq!(run(&["draw", "-", "-o", &path(&folder, "a%d.svg")], &input).status, 0);
    assert_eq!(names(&folder), ["a1.svg", "a2.svg"]);
}

#[test]
fn a_failure_leaves_the_old_file() {
    let folder = TempDir::new().unwrap();
    let file = path(&folder, "a.svg");
    fs::write(&file, "old").unwrap();
    assert_eq!(run(&["draw", "-", "-o", &file], "{").status, 2);
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    let lost = run(&["draw", UNIQUE, "-o", &path(&folder, "nowhere/a.svg")], "");
    assert!(lost.status == 2 && lost.err.contains("cannot write"), "{}", lost.err);
}

#[cfg(unix)]
#[test]
fn replacing_a_file_keeps_its_link_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = TempDir::new().unwrap();
    let (file, link) = (path(&folder, "a.svg"), path(&folder, "link.svg"));
    fs::write(&file, "old").unwrap();
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&file, &link).unwrap();
    assert_eq!(run(&["draw", UNIQUE, "-o", &link], "").status, 0);
    assert!(fs::read_to_string(&file).unwrap().starts_with("<svg"));
    assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);

    let dangling = path(&folder, "dangling.svg");
    symlink("new.svg", &dangling).unwrap();
    assert_eq!(run(&["draw", UNIQUE, "-o", &dangling], "").status, 0);
    assert!(fs::read_link(&dangling).is_ok() && fs::exists(path(&folder, "new.svg")).unwrap());
}

#[test]
fn the_gallery_has_every_tiling() {
    let folder = TempDir::new().unwrap();
    let file = path(&folder, "all.svg");
    let tilings = run(&["tilings", "--json", "--size", "4x4", "-o", &file], "").json();
    let gallery = fs::read_to_string(&file).unwrap();
    assert!(tilings.len() >= 17);
    for tiling in tilings {
        assert!(gallery.contains(&format!("aria-label={}", tiling["name"])), "{tiling}");
    }
}

#[test]
fn the_gallery_in_the_docs_is_current() {
    let folder = TempDir::new().unwrap();
    let file = path(&folder, "all.svg");
    assert_eq!(run(&["tilings", "-o", &file], "").status, 0);
    let kept = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/images/gallery.svg");
    let [drawn, kept] = [file.as_str(), kept].map(|path| fs::read_to_string(path).unwrap());
    assert!(drawn.lines().eq(kept.lines()), "run: takegaki tilings -o docs/images/gallery.svg");
}

#[test]
fn a_huge_gallery_is_refused() {
    let folder = TempDir::new().unwrap();
    let refused = run(&["tilings", "--size", "1000x1000", "-o", &path(&folder, "a.svg")], "");
    assert!(refused.status == 2 && refused.err.contains("the limit is 2500"), "{}", refused.err);
}

#[cfg(feature = "png")]
#[test]
fn a_tiling_with_small_cells_is_refused_before_any_work() {
    let folder = TempDir::new().unwrap();
    let (file, flags) = (path(&folder, "a.png"), ["--tiling", "dodecagonal", "--size", "2000x2"]);
    let board = run(&[&["convert", "--to", "json"], &flags[..]].concat(), "").out;
    let generated = run(&[&["generate", "-o", &file], &flags[..]].concat(), "");
    for refused in [run(&["solve", "-", "-o", &file], &board), generated] {
        assert!(refused.status == 2 && refused.err.contains("smallest cells"), "{}", refused.err);
        assert_eq!(refused.out, "");
    }
    assert!(names(&folder).is_empty());
}
