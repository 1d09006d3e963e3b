//! Times the command against an older build of it, on minimal puzzles and on other tilings.
//!
//! To time AVX2 where AVX-512 is at hand, build both with `RUSTFLAGS="--cfg disable_dispatch_avx512"`.

use std::path::{Path, PathBuf};
use std::process::Command;

use clap::Parser;
use takegaki_bench::{takegaki, timed};
use takegaki_slitherlink::Tiling;

/// Solves fresh puzzles that the older command makes, and makes minimal ones, on one thread.
#[derive(Parser)]
struct Arguments {
    /// The command to compare with.
    older: PathBuf,
    /// The seed of all puzzles.
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The tilings of the hard 20x20 puzzles, if not all but squares.
    #[arg(long, value_delimiter = ',')]
    tilings: Vec<String>,
}

fn main() -> std::io::Result<()> {
    let Arguments { older, seed, mut tilings } = Arguments::parse();
    if tilings.is_empty() {
        tilings.extend(Tiling::all().map(|it| it.name().to_owned()).filter(|it| it != "square"));
    }
    println!("| Job | Older, ms | Ours, ms | Ratio |\n|---|--:|--:|--:|");
    let compare = |job: &str, words: &str, file: Option<&Path>, runs: usize| {
        let [theirs, ours] = [&older, &takegaki()].map(|program| {
            let times = (0..runs).map(|_| timed(|| run(program, words, file)).1);
            1e3 * times.fold(f64::INFINITY, f64::min)
        });
        println!("| {job} | {theirs:.1} | {ours:.1} | {:.1} |", theirs / ours);
    };
    let hard = tilings.iter().map(|it| format!("-n 20 --size 20x20 --level hard --tiling {it}"));
    for kind in ["-n 300 --size 15x15 --minimal".to_owned()].into_iter().chain(hard) {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, run(&older, &format!("generate --seed {seed} {kind}"), None))?;
        compare(&format!("`solve` on `{kind}`"), "solve", Some(file.path()), 5);
    }
    let words = format!("generate -n 10 --size 30x30 --minimal --seed {seed}");
    compare(&format!("`{words}`"), &words, None, 1);
    Ok(())
}

/// What a command prints, which must end well: for `solve`, every verdict must be `unique`.
fn run(program: &Path, words: &str, file: Option<&Path>) -> Vec<u8> {
    let mut command = Command::new(program);
    command.args(words.split(' ')).args(file).args(["--json", "--jobs", "1"]);
    let output = command.output().expect("the command runs");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}
