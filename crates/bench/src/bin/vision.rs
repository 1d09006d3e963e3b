//! What reading a picture costs, and how often it is right.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use clap::Parser;
use image::imageops::interpolate_bilinear;
use image::{Rgb, RgbImage};
use serde_json::Value;
use takegaki_bench::{Cost, median, takegaki, timed};

const ROUNDS: usize = 5;
const CONVERT: [&str; 5] = ["convert", "--to", "json", "--jobs", "1"];

/// Times the whole command on a phone screenshot and a 12-megapixel photo, or judges its readings
#[derive(Parser)]
struct Options {
    /// Judge the pictures that this folder's expected.jsonl lists
    folder: Option<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    match Options::parse().folder {
        Some(folder) => judge(&folder),
        None => measure(),
    }
}

fn puzzles(output: &[u8]) -> anyhow::Result<Vec<Value>> {
    Ok(serde_json::Deserializer::from_slice(output).into_iter().collect::<Result<_, _>>()?)
}

fn measure() -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    println!("{:<32} {:>8} {:>6}", "picture", "seconds", "MB");
    for (name, size, width, height) in [
        ("screenshot.png", "10x10", 1170, 2532),
        ("screenshot.png", "25x30", 1170, 2532),
        ("photo.jpg", "10x10", 3024, 4032),
        ("photo.jpg", "50x50", 3024, 4032),
    ] {
        let (drawing, path) = (folder.path().join("drawing.png"), folder.path().join(name));
        let generate = ["generate", "--look", "scatter", "--seed", "1", "--json", "--size", size];
        let made = puzzles(&Command::new(takegaki()).args(generate).output()?.stdout)?;
        Command::new(takegaki()).args(generate).arg("--output").arg(&drawing).output()?;
        let drawing = image::open(&drawing)?.into_rgb8();
        scene(&drawing, width, height, name == "photo.jpg").save(&path)?;

        let (mut times, mut megabytes) = (Vec::new(), 0.0);
        for _ in 0..ROUNDS {
            let (output, seconds) =
                timed(|| Cost::command(takegaki()).args(CONVERT).arg(&path).output());
            let output = output?;
            let read = puzzles(&output.stdout)?;
            ensure!(
                read.len() == 1 && read[0]["clues"] == made[0]["clues"],
                "{size} {name} is misread"
            );
            times.push(seconds);
            megabytes = Cost::read(&output.stderr)?.megabytes;
        }
        let title = format!("{size} in {width}x{height} {name}");
        println!("{title:<32} {:>8.3} {megabytes:>6.0}", median(times));
    }
    Ok(())
}

/// The drawing among stripes, so that no part of the picture is empty. A photo is also slanted,
/// unevenly lit and noisy.
fn scene(drawing: &RgbImage, width: u32, height: u32, is_photo: bool) -> RgbImage {
    let slant = if is_photo { 1.0 } else { 0.0 };
    let scale = drawing.width() as f32 / width as f32 * (1.05 + 0.2 * slant);
    RgbImage::from_fn(width, height, |col, row| {
        let (x, y) = (col as f32 - width as f32 / 2.0, row as f32 - height as f32 / 2.0);
        let depth = 1.0 - 0.2 * slant * y / height as f32;
        let place = |value: f32, side: u32| value * scale / depth + side as f32 / 2.0;
        let (across, down) = (x + 0.06 * slant * y, y - 0.06 * slant * x);
        let stripes = Rgb([if row / 97 % 2 == 0 { 235 } else { 190 }; 3]);
        let seen = interpolate_bilinear(
            drawing,
            place(across, drawing.width()),
            place(down, drawing.height()),
        );
        let noise = (col * 7919 + row * 104_729).wrapping_pow(2) >> 13 & 15;
        let lit = |value: u8| f32::from(value) * (0.75 + 0.3 * x / width as f32) + noise as f32;
        Rgb(seen.unwrap_or(stripes).0.map(|value| if is_photo { lit(value) as u8 } else { value }))
    })
}

/// A puzzle's marks as `-`, `x` and `.`: first the edges across, then those down.
fn marks(puzzle: &Value) -> Option<String> {
    let (rows, cols) = (puzzle["rows"].as_u64()?, puzzle["cols"].as_u64()?);
    let across = (0..(rows + 1) * cols).map(|edge| edge + edge / cols).map(|dot| [dot, dot + 1]);
    let down = (0..rows * (cols + 1)).map(|dot| [dot, dot + cols + 1]);
    let has = |key: &str, edge: [u64; 2]| {
        puzzle[key].as_array().is_some_and(|all| all.contains(&edge.to_vec().into()))
    };
    let mark = |edge| [("lines", '-'), ("crosses", 'x')].into_iter().find(|kind| has(kind.0, edge));
    Some(across.chain(down).map(|edge| mark(edge).map_or('.', |kind| kind.1)).collect())
}

/// Counts the outcomes for each kind of picture, which is the start of its file's name.
fn judge(folder: &Path) -> anyhow::Result<()> {
    let mut counts = BTreeMap::<String, [usize; 3]>::new();
    for case in puzzles(&fs::read(folder.join("expected.jsonl"))?)? {
        let file = case["file"].as_str().context("each case names a file")?;
        let output = Command::new(takegaki()).args(CONVERT).arg(folder.join(file)).output()?;
        let read = puzzles(&output.stdout)?;
        let clues: Value = read.iter().map(|puzzle| puzzle["clues"].clone()).collect();
        let drawn: Value = read.iter().map(marks).collect();
        let is_right =
            clues == case["puzzles"] && case.get("marks").is_none_or(|marks| *marks == drawn);
        let outcome = match output.status.code() {
            Some(0) if is_right => 0,
            Some(2) => 1,
            _ => {
                println!("wrong: {file}");
                2
            }
        };
        counts.entry(file.split(['-', '.']).next().unwrap_or(file).into()).or_default()[outcome] +=
            1;
    }
    println!("{:<10} {:>6} {:>8} {:>6}", "kind", "right", "refused", "wrong");
    for (kind, [right, refused, wrong]) in counts {
        println!("{kind:<10} {right:>6} {refused:>8} {wrong:>6}");
    }
    Ok(())
}
