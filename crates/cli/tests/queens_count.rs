//! `takegaki queens count`, through the real program.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use takegaki_api::queens::{Checkpoint, Count};

/// Half way through `queens count 14 --shard 2/3`.
const VERSION_1: &str = include_str!("fixtures/queens-checkpoint-v1.json");
/// The whole of `queens count 12 --recheck 0.1`.
const VERSION_2: &str = include_str!("fixtures/queens-checkpoint-v2.json");

fn command(args: &str, checkpoint: Option<&Path>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_takegaki"));
    command.args(["queens", "count"]).args(args.split(' '));
    if let Some(path) = checkpoint {
        command.arg("--checkpoint").arg(path);
    }
    command
}

/// The exit status, standard output and standard error.
fn run(args: &str, checkpoint: Option<&Path>) -> (i32, String, String) {
    outcome(&mut command(args, checkpoint))
}

/// Runs `takegaki queens` in a folder.
fn queens(folder: &Path, args: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_takegaki"));
    outcome(command.arg("queens").args(args.split(' ')).current_dir(folder))
}

fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn reply(args: &str, checkpoint: Option<&Path>) -> Value {
    let (status, out, errors) = run(&format!("{args} --json"), checkpoint);
    assert_eq!((status, errors.as_str()), (0, ""));
    serde_json::from_str(&out).unwrap()
}

fn number(value: &Value) -> u128 {
    value.as_str().unwrap().parse().unwrap()
}

#[test]
fn prints_total_and_fundamental() {
    let expected = "N = 8\ntotal        92\nfundamental  12\n";
    assert_eq!(run("8", None), (0, expected.to_owned(), String::new()));
    for (n, total, fundamental) in [("1", "1", "1"), ("3", "0", "0"), ("12", "14200", "1787")] {
        let reply = reply(n, None);
        assert_eq!((&reply["total"], &reply["fundamental"]), (&json!(total), &json!(fundamental)));
    }
}

#[test]
fn shards_add_up_and_claim_no_fundamental_count() {
    let shard = |index| reply(&format!("13 --shard {index}/5 --jobs {index}"), None);
    let shards: Vec<Value> = (1..=5).map(shard).collect();
    let sum = |key: &str| shards.iter().map(|shard| number(&shard[key])).sum::<u128>();
    assert_eq!((sum("total"), sum("total") + sum("symmetries")), (73_712, 8 * 9_233));
    assert!(shards.iter().all(|shard| shard.get("fundamental").is_none()));
    assert_eq!(reply("4 --shard 1/1000", None)["total"], "0");
}

#[test]
fn bad_sizes_and_shards_are_refused() {
    for (args, cause) in [
        ("0", "1 to 28"),
        ("29", "1 to 28"),
        ("8 --shard 0/4", "I from 1 to K"),
        ("8 --recheck 5", "from 0 to 1"),
    ] {
        let (status, out, errors) = run(args, None);
        assert_eq!((status, out.as_str()), (2, ""));
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_count_out_of_time_gives_no_total() {
    let (status, out, _) = run("24 --timeout 0.1 --json", None);
    let reply: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((status, &reply["verdict"], reply.get("total")), (3, &json!("timeout"), None));
}

fn units_done(path: &Path) -> u64 {
    let Ok(text) = fs::read_to_string(path) else { return 0 };
    // A reader must never see half a file.
    serde_json::from_str::<Value>(&text).unwrap()["units_done"].as_u64().unwrap()
}

#[test]
fn a_killed_count_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("q17.json");
    let mut interruptions = Vec::new();
    for jobs in [2, 1, 3, 2, 1, 4] {
        let before = units_done(&path);
        let mut command = command(&format!("17 --jobs {jobs}"), Some(&path));
        let mut child = command.stdout(Stdio::null()).spawn().unwrap();
        let started = Instant::now();
        while units_done(&path) == before && child.try_wait().unwrap().is_none() {
            assert!(started.elapsed() < Duration::from_secs(120), "no progress is saved");
            std::thread::sleep(Duration::from_millis(1));
        }
        // On Unix this is SIGKILL.
        child.kill().unwrap();
        child.wait().unwrap();
        interruptions.push(units_done(&path));
    }
    let reply = reply("17", Some(&path));
    assert_eq!((number(&reply["total"]), number(&reply["fundamental"])), (95_815_104, 11_977_939));
    assert!((1..units_done(&path)).contains(&interruptions[0]), "{interruptions:?}");
    assert!(interruptions.is_sorted(), "{interruptions:?}");
}

#[test]
fn a_stored_checkpoint_resumes_where_it_ends() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("q14.json");
    let stored: Value = serde_json::from_str(VERSION_1).unwrap();
    let expected = reply("14 --shard 2/3", None);
    let edited = format!("\u{feff}{stored:#}\n\n").replace('\n', "\r\n");
    for text in [VERSION_1, &edited] {
        fs::write(&path, text).unwrap();
        assert_eq!(run("14 --shard 2/3 --timeout 0", Some(&path)).0, 3);
        let saved: Value = serde_json::from_str(&fs::read_to_string(&path).unwrap()).unwrap();
        assert_eq!(saved["chunks"], json!([[27, stored["total"], stored["symmetries"]]]));
        assert_eq!(reply("14 --shard 2/3", Some(&path)), expected);
        assert_eq!(queens(folder.path(), "audit q14.json --sample 9").0, 0);
        // A finished count needs no more time.
        assert_eq!(reply("14 --shard 2/3 --timeout 0", Some(&path)), expected);
    }
    fs::write(&path, "").unwrap();
    assert_eq!(reply("14 --shard 2/3", Some(&path)), expected);
}

#[test]
fn other_files_are_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file");
    let job = "14 --shard 2/3";
    let other_units = json!({
        "format": "takegaki queens count", "version": 1, "n": 14, "shard": "2/3", "units_version": 9,
        "units": 54, "units_done": 0, "total": "0", "symmetries": "0",
        "crc32": crc32fast::hash(b"14 2/3 9 54 0 0 0"),
    });
    for (args, text, cause) in [
        ("15 --shard 2/3", VERSION_1, "another job: N = 14, shard 2/3"),
        ("14 --shard 1/3", VERSION_1, "another job"),
        ("14", VERSION_1, "another job"),
        (job, &VERSION_1.replace("\"version\":1", "\"version\":3"), "version 3"),
        ("12", &VERSION_2.replace("[[16,", "[[17,"), "damaged"),
        (job, &reply(job, None).to_string(), "not written by"),
        (job, &other_units.to_string(), "divides the work differently"),
        (job, &VERSION_1.replace("\"total\":\"", "\"total\":\"1"), "damaged"),
        (job, &VERSION_1[..60], "damaged"),
        (job, "Dear diary,", "not written by"),
        (job, &" ".repeat(2_000_000), "too large"),
    ] {
        fs::write(&path, text).unwrap();
        let (status, out, errors) = run(args, Some(&path));
        assert_eq!((status, out.as_str()), (2, ""));
        assert!(errors.contains(cause), "{errors}");
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
    assert!(run("24", Some(folder.path())).2.contains("not a plain file"));
    assert!(run("24", Some(&folder.path().join("no/such/folder"))).2.contains("cannot write"));
}

#[test]
fn a_checkpoint_of_version_2_is_what_a_count_writes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("q12.json");
    let counted = reply("12 --recheck 0.1 --jobs 3", Some(&path));
    assert_eq!(fs::read_to_string(&path).unwrap(), VERSION_2);
    assert!(counted["units_rechecked"].as_u64() > Some(0));
    assert_eq!(reply("12 --timeout 0", Some(&path)), counted);
}

#[test]
fn a_long_count_rechecks_and_keeps_its_chunks_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let shard = reply("22 --shard 31/3536", None);
    assert_eq!(shard["units_rechecked"], 1);
    assert_eq!(shard["chunks"], json!([[1, shard["total"], shard["symmetries"]]]));
    fs::write(folder.path().join("shard.json"), shard.to_string()).unwrap();
    assert_eq!(queens(folder.path(), "audit shard.json").0, 0);
}

#[test]
fn a_merge_takes_each_unit_once_and_tests_the_sums() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: String| fs::write(folder.path().join(name), text).unwrap();
    let [a, b, c, d] = [1, 2, 3, 4].map(|index| reply(&format!("12 --shard {index}/4"), None));
    let edited = |key: &str, value: Value| {
        let mut shard = d.clone();
        shard[key] = value;
        shard.to_string()
    };
    write("a", a.to_string());
    write("bc", format!("{b}\n{c:#}\n"));
    write("d", d.to_string());
    write("newer", edited("units_version", json!(2)));
    write("wrong", edited("total", json!((number(&d["total"]) + 2).to_string())));
    write("huge", edited("total", json!(u128::MAX.to_string())));
    write("other", reply("11 --shard 4/4", None).to_string());
    write("late", run("12 --shard 4/4 --timeout 0 --json", None).1);
    write("empty", String::new());
    reply("12 --shard 2/2", Some(&folder.path().join("half")));
    reply("12 --shard 2/4", Some(&folder.path().join("b")));
    run("12 --shard 4/4 --timeout 0", Some(&folder.path().join("begun")));

    for files in ["d a bc", "half a b"] {
        assert_eq!(queens(folder.path(), &format!("merge {files}")), run("12", None));
    }
    assert_eq!(queens(folder.path(), "merge a bc d --json"), run("12 --json", None));
    for (files, cause) in [
        ("a d", "missing shards 2/4 to 3/4"),
        ("bc", "missing shard 1/4, shard 4/4"),
        ("a bc d d", "shard 4/4 in d and shard 4/4 in d overlap"),
        ("a bc half", "overlap"),
        ("a bc newer", "a has units_version = 1, but newer has 2"),
        ("newer", "divides the work differently"),
        ("a bc other", "a has N = 12, but other has 11"),
        ("a bc wrong", "symmetry"),
        ("a bc huge", "not those of a count"),
        ("a bc late", "late: its count ran out of time"),
        ("a bc begun", "begun: shard 4/4 has only 0 of its"),
        ("a bc d empty", "empty: it is empty"),
    ] {
        let (status, out, errors) = queens(folder.path(), &format!("merge {files}"));
        assert_eq!((status, out.as_str()), (2, ""), "{files}");
        assert!(errors.contains(cause), "{errors}");
    }
}

#[test]
fn an_audit_finds_the_chunk_that_is_wrong() {
    let folder = tempfile::tempdir().unwrap();
    let audit = |args: &str| queens(folder.path(), &format!("audit {args}"));
    // An error that keeps both the sums and the congruences.
    let mut count = reply("12", None);
    count["chunks"] = serde_json::from_str::<Value>(VERSION_2).unwrap()["chunks"].take();
    fs::write(folder.path().join("right"), count.to_string()).unwrap();
    for (chunk, change) in [(1, 8), (3, -8)] {
        let total = &mut count["chunks"][chunk][1];
        *total = json!((number(total) as i128 + change).to_string());
    }
    fs::write(folder.path().join("wrong"), count.to_string()).unwrap();

    assert_eq!((audit("right --sample 99").0, audit("wrong --chunk 1,3").0), (0, 0));
    let (status, out, _) = audit("wrong --sample 99 --json");
    let found: Value = serde_json::from_str(&out).unwrap();
    let differing = found["chunks"].as_array().unwrap().iter().filter(|it| it["agrees"] == false);
    assert_eq!(
        (status, Vec::from_iter(differing.map(|it| &it["chunk"]))),
        (1, vec![&json!(2), &json!(4)])
    );
    assert!(audit("wrong --chunk 2").1.contains("units 16 to 31: DIFFERS"));
    assert_eq!(audit("right --sample 2 --seed 1"), audit("right --sample 2 --seed 1"));
    assert_eq!((audit("right --timeout 0").0, audit("right --chunk 99").0), (3, 2));
}

#[test]
fn all_completions_are_listed_or_counted() {
    let run = |args: &str| queens(Path::new("."), &format!("complete {args}"));
    let listed = "a1 b7 c5 d8 e2 f4 g6 h3\n1 completion.\n";
    assert_eq!(run("a1 c5 --all --format chess"), (0, listed.into(), String::new()));
    assert_eq!(run("{\"n\":10} --all --count").1, "724 completions.\n");
    assert_eq!(run("a1 --all --count --limit 3").1, "Stopped at the limit of 3 completions.\n");
    assert_eq!((run("a1 b2 --all").0, run("a1 --all --timeout 0").0), (1, 3));
    let all: Value = serde_json::from_str(&run("a1 --all --json").1).unwrap();
    let (_, solutions, _) = queens(Path::new("."), "list 8 --json");
    let columns = |line| serde_json::from_str::<Value>(line).unwrap()["columns"].take();
    let expected = Vec::from_iter(solutions.lines().map(columns).filter(|it| it[7] == 0));
    assert_eq!((&all["completions"], &all["complete"]), (&json!(expected), &json!(true)));
}

#[test]
fn a_save_that_fails_does_not_end_the_count() {
    let folder = tempfile::tempdir().unwrap();
    let (path, failures) = (folder.path().join("q12.json"), Cell::new(1u32));
    let write = |path: &Path, bytes: &[u8]| {
        if failures.replace(failures.get().saturating_sub(1)) > 0 {
            return Err(std::io::Error::from(std::io::ErrorKind::PermissionDenied).into());
        }
        takegaki_api::files::write(path, bytes)
    };
    let count = Count::new(12, "1/1".parse().unwrap(), Some(0.1)).unwrap();
    let (mut checkpoint, mut record) = Checkpoint::open(path.clone(), &count, write).unwrap();
    failures.set(3);
    let mut warnings = Vec::new();
    let watch = |record: &_| warnings.extend(checkpoint.save_if_due(record));
    count.run(&mut record, &Default::default(), watch).unwrap();
    checkpoint.save(&record).unwrap();
    assert_eq!((warnings.len(), fs::read_to_string(&path).unwrap().as_str()), (1, VERSION_2));
}
