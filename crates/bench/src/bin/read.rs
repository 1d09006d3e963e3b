//! What reading a puzzle costs in each format, against parsing its JSON into a `serde_json::Value`.
//!
//! Usage: `read PUZZLES...`, with square puzzles of at least 3x3.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use takegaki_formats::{Format, Records, read_all, write};

const ROUNDS: usize = 15;

/// The least time of several rounds, in nanoseconds.
fn best(mut work: impl FnMut()) -> f64 {
    let round = |_| {
        let start = Instant::now();
        work();
        start.elapsed().as_secs_f64() * 1e9
    };
    (0..ROUNDS).map(round).fold(f64::INFINITY, f64::min)
}

fn main() -> Result<(), Box<dyn Error>> {
    for path in std::env::args().skip(1) {
        let given = std::fs::read_to_string(&path)?;
        let documents = read_all(&given).collect::<Result<Vec<_>, _>>()?;
        let cells: usize = documents.iter().map(|document| document.puzzle.clues().len()).sum();
        println!("{path}: {} puzzles, {cells} cells; nanoseconds a cell", documents.len());
        println!("{:<10} {:>8} {:>14} {:>12}", "format", "split", "split and read", "of baseline");

        let mut texts = vec![("as given", given)];
        for &format in Format::ALL {
            let text = documents.iter().map(|document| write(document, format));
            texts.push((format.name(), text.collect::<Result<_, _>>()?));
        }
        let baseline = best(|| {
            for line in texts[1].1.lines() {
                black_box(serde_json::from_str::<serde_json::Value>(line).expect("it is JSON"));
            }
        });
        for (name, text) in &texts {
            let records =
                || Records::new(text.as_bytes()).map(|record| record.expect("it is text"));
            let split = best(|| records().for_each(|record| drop(black_box(record))));
            let read = best(|| {
                for record in records() {
                    black_box(record.read_puzzle().expect("it was written by us"));
                }
            });
            let [split, whole] = [split, read].map(|time| time / cells as f64);
            println!("{name:<10} {split:>8.1} {whole:>14.1} {:>12.2}", read / baseline);
        }
    }
    Ok(())
}
