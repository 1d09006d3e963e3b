//! Files are written whoever reads the output, and never over an input.
#![cfg(unix)]

use std::fs;
use std::process::{Command, Output, Stdio};

use tempfile::TempDir;

use crate::UNIQUE;

/// Runs a line of shell in which `t` is the program.
fn shell(folder: &TempDir, line: &str, out: Stdio) -> Output {
    let script = format!(r#"t() {{ "$0" "$@"; }}; {line}"#);
    let mut command = Command::new("sh");
    command.args(["-c", &script, env!("CARGO_BIN_EXE_takegaki")]).current_dir(folder);
    command.stdin(Stdio::null()).stdout(out).output().unwrap()
}

fn closed_pipe() -> Stdio {
    std::io::pipe().unwrap().1.into()
}

#[test]
fn every_file_is_written_when_the_reader_has_left() {
    for (command, files) in [
        ("solve puzzles -j 1 -o out/%d.svg", 40),
        ("solve puzzles -j 3 -o out/%d.svg", 40),
        ("analyze puzzles -o out/%d.svg", 40),
        ("explain puzzles -o out/%d.html", 40),
        ("draw puzzles --json -o out/%d.svg", 40),
        ("generate --size 5 -n 40 -o out/%d.svg", 40),
        ("queens complete boards -o out/%d.svg", 40),
        ("queens place 8 -o out/a.svg", 1),
        ("queens count 8 --checkpoint out/a.json", 1),
        ("tilings --size 2 -o out/a.svg", 1),
        #[cfg(feature = "pdf")]
        ("book --size 4 -n 1 --json -o out/a.pdf", 1),
    ] {
        let folder = TempDir::new().unwrap();
        // Long replies fill any buffer before the batch ends.
        let puzzle = crate::with(UNIQUE, &format!(r#""id":"{}""#, "a".repeat(5000)));
        let board = format!(r#"{{"n":8,"id":"{}"}}"#, "a".repeat(5000));
        for (name, line) in [("puzzles", puzzle), ("boards", board)] {
            fs::write(folder.path().join(name), (line + "\n").repeat(40)).unwrap();
        }
        let ended = shell(&folder, &format!("mkdir out; t {command}"), closed_pipe());
        let written = fs::read_dir(folder.path().join("out")).unwrap().count();
        assert_eq!((ended.status.code(), written), (Some(0), files), "{command}: {ended:?}");
    }
}

#[test]
fn a_file_that_is_not_written_shows_in_the_status_when_the_reader_has_left() {
    let folder = TempDir::new().unwrap();
    let line = format!("mkdir 3.svg; t solve '{UNIQUE}' '{UNIQUE}' '{UNIQUE}' -o %d.svg");
    assert_eq!(shell(&folder, &line, closed_pipe()).status.code(), Some(2));
}

#[test]
fn a_pipe_as_the_file_is_not_written_if_its_reader_leaves() {
    let folder = TempDir::new().unwrap();
    let line = "mkfifo a.svg; head -c 1 a.svg & t tilings -o a.svg";
    let ended = shell(&folder, line, Stdio::null());
    assert_eq!(ended.status.code(), Some(2));
    assert!(String::from_utf8(ended.stderr).unwrap().contains("cannot write a.svg"));
}

#[test]
fn an_output_that_is_an_input_is_refused() {
    let (puzzle, grid, board) = ("size 2x1\n33\n", "##\n#.\n", r#"{"n":8}"#);
    #[cfg(feature = "pdf")]
    let recipe =
        |keys| format!("ln in.svg a.pdf; printf '{keys}' > r.toml; t book r.toml -o a.pdf");
    for (content, line) in [
        (puzzle, "t solve in.svg -o in.svg"),
        (puzzle, "t draw in.svg -o ./in.svg"),
        (puzzle, "mkdir d; t analyze \"$PWD/in.svg\" -o d/../in.svg"),
        (puzzle, "ln -s in.svg a.html; t explain in.svg -o a.html"),
        (puzzle, "ln -s in.svg a.txt; t solve a.txt -o in.svg"),
        (puzzle, "ln in.svg a.svg; t solve in.svg -o a.svg"),
        (puzzle, "t solve - -o in.svg < in.svg"),
        (puzzle, "t solve /dev/stdin -o in.svg < in.svg"),
        (puzzle, "t convert in.svg --to text >> in.svg"),
        (puzzle, "ln -s in.svg 2.svg; t draw in.svg in.svg -o %d.svg"),
        (puzzle, "ln -s in.svg 3.svg; t generate -n 3 --board in.svg -o %d.svg"),
        (grid, "t generate --pattern in.svg -o in.svg"),
        (grid, "t generate --picture - -o in.svg < in.svg"),
        (board, "t queens complete in.svg -o in.svg"),
        #[cfg(feature = "pdf")]
        (puzzle, "ln in.svg a.pdf; t book in.svg -o a.pdf"),
        #[cfg(feature = "pdf")]
        (puzzle, &recipe(r#"[[section]]\nfiles = ["in.svg"]"#)),
        #[cfg(feature = "pdf")]
        (grid, &recipe(r#"[[section]]\npicture = "in.svg""#)),
        #[cfg(feature = "pdf")]
        ("[[section]]", "ln in.svg r.toml; ln -s r.toml a.pdf; t book r.toml -o a.pdf"),
    ] {
        let folder = TempDir::new().unwrap();
        let input = folder.path().join("in.svg");
        fs::write(&input, content).unwrap();
        let ended = shell(&folder, line, Stdio::null());
        let message = String::from_utf8(ended.stderr).unwrap();
        assert!(
            ended.status.code() == Some(2) && message.contains("same file"),
            "{line}: {message}"
        );
        assert_eq!(fs::read_to_string(input).unwrap(), content, "{line}");
    }
}

#[test]
fn a_file_cannot_also_take_what_is_printed() {
    let folder = TempDir::new().unwrap();
    for line in
        ["t queens count 8 --checkpoint a.json > a.json", "t queens place 8 -o a.svg > a.svg"]
    {
        assert_eq!(shell(&folder, line, Stdio::null()).status.code(), Some(2), "{line}");
    }
    // Standard input is no input unless it is read.
    let line = format!("t draw '{UNIQUE}' -o a.svg < a.svg");
    assert_eq!(shell(&folder, &line, Stdio::null()).status.code(), Some(0));
}
