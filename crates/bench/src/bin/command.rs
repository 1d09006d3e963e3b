//! Measures the command itself: start-up, memory, and the gain from a second thread.

use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use clap::Parser;
use takegaki_bench::{Cost, median, takegaki, timed};

/// Measures `takegaki solve` on a set of puzzles. Memory is read from GNU time.
#[derive(Parser)]
struct Arguments {
    /// A JSON Lines file of puzzles, which is repeated to make long batches.
    set: PathBuf,
}

fn main() {
    let set = Arguments::parse().set;
    let text = std::fs::read_to_string(&set).expect("the set can be read");
    let lines: Vec<_> = text.lines().collect();
    let longest = lines.iter().max_by_key(|line| line.len()).expect("the set is not empty");

    let start_up = (0..200).map(|_| seconds_for(&["solve", "3x3:a33f"], None)).collect();
    println!("start-up, with a tiny puzzle: {:.2} ms", 1e3 * median(start_up));
    println!("memory for the longest line: {:.1} MB", peak_megabytes(&[longest], 1));
    for count in [10_000, 1_000_000] {
        println!("memory for a stream of {count}: {:.1} MB", peak_megabytes(&lines, count));
    }

    let mut batch = tempfile::NamedTempFile::new().expect("a temporary file");
    (0..100).try_for_each(|_| batch.write_all(text.as_bytes())).expect("the batch is written");
    let mut best = [f64::INFINITY; 3];
    for _ in 0..5 {
        let run = |jobs| seconds_for(&["solve", "--json", "--jobs", jobs], Some(batch.path()));
        // Two separate processes show the most that this machine's cores can give.
        let two_at_once =
            timed(|| std::thread::scope(|scope| drop([(); 2].map(|()| scope.spawn(|| run("1"))))));
        best = [best[0].min(run("1")), best[1].min(run("2")), best[2].min(two_at_once.1 / 2.0)];
    }
    println!(
        "two threads against one: {:.2}x (two processes: {:.2}x)",
        best[0] / best[1],
        best[0] / best[2]
    );
}

fn seconds_for(arguments: &[&str], file: Option<&Path>) -> f64 {
    let mut command = Command::new(takegaki());
    command.args(arguments).args(file).stdout(Stdio::null()).stderr(Stdio::null());
    let (status, seconds) = timed(|| command.status().expect("the command runs"));
    assert!(matches!(status.code(), Some(0 | 1)), "{status}");
    seconds
}

/// The peak resident memory while `count` of the lines stream through the command.
fn peak_megabytes(lines: &[&str], count: usize) -> f64 {
    let mut command = Cost::command(takegaki());
    command.args(["solve", "--json", "-"]);
    let command = command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped());
    let mut child = command.spawn().expect("GNU time is installed");
    let mut input = BufWriter::new(child.stdin.take().expect("a pipe"));
    lines
        .iter()
        .cycle()
        .take(count)
        .try_for_each(|line| writeln!(input, "{line}"))
        .expect("the command reads");
    drop(input);
    let output = child.wait_with_output().expect("the command ends");
    Cost::read(&output.stderr).expect("a report").megabytes
}
