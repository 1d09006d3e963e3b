//! The Slitherlink commands, run as a user runs them.

mod batches;
#[cfg(feature = "pdf")]
mod book;
mod commands;
mod drafts;
mod explain;
mod flags;
mod generate;
mod languages;
mod large;
mod limits;
mod mishaps;
mod outputs;
#[cfg(all(feature = "png", feature = "pdf"))]
mod picture_input;
mod pictures;
mod published;
mod reading;
#[cfg(feature = "vision")]
mod recognition;
mod series;

use std::io::Write;
use std::process::{Child, Command, Stdio};

use serde_json::Value;

const UNIQUE: &str = r#"{"rows":1,"cols":2,"clues":["33"]}"#;
const MULTIPLE: &str = r#"{"rows":1,"cols":3,"clues":["3.."]}"#;
const NONE: &str = r#"{"rows":1,"cols":2,"clues":["00"]}"#;

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

fn start(args: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_takegaki"));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn run(args: &[&str], input: &str) -> Run {
    let mut child = start(args);
    let mut pipe = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command may end without reading its input.
        scope.spawn(move || pipe.write_all(input.as_bytes()).ok());
        child.wait_with_output().unwrap()
    });
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

/// A puzzle in JSON with more keys.
fn with(puzzle: &str, keys: &str) -> String {
    format!("{{{keys},{}", &puzzle[1..])
}
