//! `takegaki queens count`, through the real program.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

/// Half way through `queens count 14 --shard 2/3`.
const VERSION_1: &str = include_str!("fixtures/queens-checkpoint-v1.json");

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
    let output = command(args, checkpoint).output().unwrap();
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
    for (args, cause) in [("0", "1 to 28"), ("29", "1 to 28"), ("8 --shard 0/4", "I from 1 to K")] {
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
        assert_eq!(fs::read_to_string(&path).unwrap().trim(), VERSION_1.trim());
        assert_eq!(reply("14 --shard 2/3", Some(&path)), expected);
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
        (job, &VERSION_1.replace("\"version\":1", "\"version\":2"), "version 2"),
        (job, &other_units.to_string(), "divides the work differently"),
        (job, &VERSION_1.replace("\"total\":\"", "\"total\":\"1"), "damaged"),
        (job, &VERSION_1[..60], "damaged"),
        (job, "Dear diary,", "not written by"),
        (job, &" ".repeat(100_000), "too large"),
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
