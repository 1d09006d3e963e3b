//! A full disk, a path that cannot be written and Ctrl-C each get a message, and lose nothing.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use tempfile::TempDir;

use crate::{UNIQUE, run, start};

const PROGRAM: &str = env!("CARGO_BIN_EXE_takegaki");

/// Each command that writes a file, up to the file's path, and that file's name.
const WRITERS: &[(&[&str], &str)] = &[
    (&["solve", UNIQUE, "-o"], "a.svg"),
    (&["analyze", UNIQUE, "-o"], "a.svg"),
    (&["explain", UNIQUE, "-o"], "a.html"),
    (&["generate", "--size", "4x4", "-o"], "a.svg"),
    (&["tilings", "--size", "2x2", "-o"], "a.svg"),
    (&["queens", "place", "8", "-o"], "a.svg"),
    (&["queens", "complete", "a1", "-o"], "a.svg"),
    (&["queens", "count", "8", "--checkpoint"], "a.json"),
    #[cfg(feature = "png")]
    (&["draw", UNIQUE, "-o"], "a.png"),
    #[cfg(feature = "pdf")]
    (&["book", "--size", "4x4", "--count", "1", "-o"], "a.pdf"),
];

fn files(folder: &Path) -> usize {
    fs::read_dir(folder).unwrap().count()
}

#[test]
fn a_full_disk_under_the_output_is_named() {
    let on_puzzle = ["solve", "check", "explain", "hint", "grade", "analyze", "count"];
    let others: [&[&str]; 12] = [
        &["solve", "--all", UNIQUE],
        &["convert", UNIQUE, "--to", "text"],
        &["generate", "--size", "4x4"],
        &["tilings"],
        &["queens"],
        &["queens", "count", "8"],
        &["queens", "list", "8"],
        &["queens", "place", "8"],
        &["queens", "complete", "a1"],
        &["completions", "bash"],
        &["play", "--port", "0", "--no-open"],
        &["--help"],
    ];
    let on_puzzle = on_puzzle.map(|command| vec![command, UNIQUE]);
    for args in on_puzzle.iter().map(Vec::as_slice).chain(others) {
        let full = fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let output = Command::new(PROGRAM).args(args).stdout(full).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{args:?}");
        assert!(message.starts_with("error: cannot write the output: No space"), "{message}");
    }
}

#[test]
fn a_full_disk_leaves_the_old_file_and_no_litter() {
    for &(args, name) in WRITERS {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join(name);
        // An empty line is also a checkpoint that has not begun.
        fs::write(&file, "\n").unwrap();
        let mut limited = Command::new("sh");
        limited.args(["-c", r#"ulimit -f 0 && exec "$@""#, "sh", PROGRAM]).args(args).arg(&file);
        let output = limited.output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{args:?}");
        assert!(
            message.contains(&format!("cannot write {}: File too", file.display())),
            "{message}"
        );
        assert_eq!((fs::read(&file).unwrap(), files(folder.path())), (b"\n".to_vec(), 1));
        let has_answer = !["tilings", "draw", "book"].contains(&args[0]) && args[1] != "count";
        assert_eq!(!output.stdout.is_empty(), has_answer, "{args:?}");
    }
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_work() {
    for &(args, name) in WRITERS {
        let folder = TempDir::new().unwrap();
        let [locked, taken] = [name, &format!("b{name}")].map(|name| folder.path().join(name));
        fs::write(&locked, "").unwrap();
        fs::set_permissions(&locked, std::os::unix::fs::PermissionsExt::from_mode(0o444)).unwrap();
        fs::create_dir(&taken).unwrap();
        let missing = folder.path().join("missing").join(name);
        for (path, causes) in [
            (locked, &["read-only"][..]),
            (taken, &["is a folder", "not a plain file"]),
            (missing, &["folder does not exist"]),
        ] {
            let refused = run(&[args, &[path.to_str().unwrap()]].concat(), "");
            assert_eq!((refused.status, refused.out.as_str()), (2, ""), "{args:?}");
            assert!(causes.iter().any(|cause| refused.err.contains(cause)), "{}", refused.err);
        }
        assert_eq!(files(folder.path()), 2);
    }
}

/// Waits until a command has taken Ctrl-C over, and for `is_ready`.
fn wait_until(child: &Child, is_ready: impl Fn() -> bool) {
    let catches = || {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
        assert!(!status.contains("zombie"), "the command has ended");
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap() & 2 != 0
    };
    while !(catches() && is_ready()) {
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Presses Ctrl-C once a command has printed so many lines, and returns all that it printed.
fn interrupt(mut child: Child, lines: usize) -> String {
    let (mut out, mut text) = (BufReader::new(child.stdout.take().unwrap()), String::new());
    (0..lines).for_each(|_| _ = out.read_line(&mut text).unwrap());
    wait_until(&child, || true);
    let kill = Command::new("sh").arg("-c").arg(format!("kill -INT {}", child.id())).status();
    assert!(kill.unwrap().success());
    out.read_to_string(&mut text).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(String::from_utf8(output.stderr).unwrap(), "interrupted\n");
    assert_eq!(output.status.signal(), Some(2));
    text
}

#[test]
fn ctrl_c_leaves_whole_lines_and_no_false_timeout() {
    let endless: [&[&str]; 2] =
        [&["queens", "list", "20"], &["generate", "--size", "7x7", "--count", "1000000"]];
    for args in endless {
        let text = interrupt(start(&[args, &["--json"]].concat()), 3);
        let is_whole = |line| serde_json::from_str::<serde_json::Value>(line).is_ok();
        assert!(text.ends_with('\n') && text.lines().all(is_whole) && !text.contains("error"));
    }
}

#[test]
fn ctrl_c_prints_the_answers_before_a_slow_puzzle() {
    let slow = "slither/16/16/";
    for jobs in ["1", "2"] {
        let child = start(&["count", "--json", "--jobs", jobs, UNIQUE, UNIQUE, slow, slow, UNIQUE]);
        // Only the slow puzzle takes this much memory.
        wait_until(&child, || {
            let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let size = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
            size.trim_end_matches("kB").trim().parse::<u64>().unwrap() > 6000
        });
        assert_eq!(interrupt(child, 0), run(&["count", "--json", UNIQUE, UNIQUE], "").out);
    }
}

#[test]
fn ctrl_c_ends_a_wait_for_input() {
    let mut child = start(&["solve", "--json", "-"]);
    let mut open_pipe = child.stdin.take().unwrap();
    writeln!(open_pipe, "{UNIQUE}").unwrap();
    assert_eq!(interrupt(child, 1), run(&["solve", "--json", UNIQUE], "").out);
}

#[test]
fn ctrl_c_saves_all_the_units_that_are_counted() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("count.json");
    let saved = || {
        let record: serde_json::Value = serde_json::from_slice(&fs::read(&file).ok()?).unwrap();
        record["units_done"].as_u64()
    };
    let child = start(&["queens", "count", "19", "--checkpoint", file.to_str().unwrap()]);
    wait_until(&child, || saved() > Some(0));
    let text = interrupt(child, 0);
    assert!(text.starts_with(&format!("Stopped after {} of", saved().unwrap())), "{text}");
    assert!(text.contains("again to resume") && files(folder.path()) == 1);
}

#[test]
fn ctrl_c_leaves_only_whole_pictures() {
    let folder = TempDir::new().unwrap();
    let pattern = folder.path().join("%d.svg");
    let mut child = start(&["draw", "-", "-o", pattern.to_str().unwrap()]);
    let mut pipe = child.stdin.take().unwrap();
    std::thread::spawn(move || while writeln!(pipe, "{UNIQUE}").is_ok() {});
    wait_until(&child, || files(folder.path()) > 10);
    interrupt(child, 0);
    for path in fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().path()) {
        assert!(path.extension().is_some_and(|extension| extension == "svg"), "{path:?}");
        assert!(fs::read_to_string(path).unwrap().ends_with("</svg>\n"));
    }
}

#[cfg(feature = "pdf")]
#[test]
fn ctrl_c_keeps_the_old_book() {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("a.pdf");
    fs::write(&file, "old").unwrap();
    interrupt(start(&["book", "--count", "5000", "-o", file.to_str().unwrap()]), 0);
    assert_eq!((fs::read(&file).unwrap(), files(folder.path())), (b"old".to_vec(), 1));
}
