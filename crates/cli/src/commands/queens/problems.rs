//! The `INPUT` arguments of `queens complete`.

use std::ffi::OsString;
use std::fmt::Display;
use std::path::Path;

use takegaki_api::input::Input;
use takegaki_api::parallel::Feed;
use takegaki_formats::Id;
use takegaki_formats::queens::{Problem, Problems, is_squares};

/// A problem, or the `id` and the message of one that could not be read.
type Reading = Result<Problem, (Option<Id>, String)>;

pub struct Entry {
    pub problem: Reading,
    /// Where it starts, unless it is the command line.
    pub place: Option<String>,
    /// Its place among the entries of all the inputs, from 1.
    pub number: u64,
}

pub fn located(place: Option<&str>, separator: &str, cause: &dyn Display) -> String {
    place.map_or_else(|| format!("{cause:#}"), |place| format!("{place}{separator}{cause:#}"))
}

/// Squares or columns that follow each other on the command line are one board.
fn sources(inputs: &[OsString]) -> Vec<Input> {
    let is_text = |input: &OsString, is_kind: fn(&str) -> bool| {
        input.to_str().is_some_and(is_kind) && !Path::new(input).exists()
    };
    let is_problem = |text: &str| {
        let is_rows = text.contains(' ') && text.chars().all(|letter| "Qq.x ".contains(letter));
        let is_columns = text.contains([' ', ','])
            && text.chars().all(|letter| letter.is_ascii_digit() || " ,".contains(letter));
        is_rows || is_columns || text.contains(['{', '\n']) || text.starts_with('[')
    };
    // A mistyped square must spoil its board, and not be left out of it.
    let is_typo = |text: &str| {
        let is_path = text.trim_end_matches('.').contains(['.', '/', '\\']) || text == "-";
        !is_path && !text.contains(['{', '[', '\n'])
    };
    let is_part = |input: &OsString| is_text(input, is_squares) || is_text(input, is_typo);
    inputs
        .chunk_by(|a, b| is_part(a) && is_part(b))
        .flat_map(|group| {
            let is_number = |input| is_text(input, |text| text.parse::<u32>().is_ok());
            let has_squares = group.iter().any(|input| is_text(input, is_squares));
            group.chunks(if has_squares || group.iter().all(is_number) { group.len() } else { 1 })
        })
        .map(|group| match group {
            [input] if input == "-" => Input::StandardInput,
            [input] if !is_text(input, is_squares) && !is_text(input, is_problem) => {
                Input::File(input.into())
            }
            _ => Input::Inline(group.join(" ".as_ref()).display().to_string()),
        })
        .collect()
}

/// Given `second_refusal`, fails with it before any work is done if there is a second problem.
pub fn feed_all(
    inputs: &[OsString],
    size: Option<usize>,
    second_refusal: Option<String>,
    feed: &Feed<Entry>,
) -> anyhow::Result<()> {
    let (mut number, mut only) = (0, None);
    for source in sources(inputs) {
        read(&source, size, feed, |problem, place| {
            number += 1;
            let size = problem.as_ref().map_or(0, |Problem { instance, .. }| {
                size_of_val(instance.queens()) + size_of_val(instance.blocked())
            });
            let entry = Entry { problem, place, number };
            match &second_refusal {
                None => feed.push(entry, size)?,
                Some(message) if number > 1 => anyhow::bail!("{message}"),
                Some(_) => only = Some(entry),
            }
            Ok(())
        })?;
    }
    Ok(only.map_or(Ok(()), |only| feed.push(only, 0))?)
}

/// Passes `take` each problem and its place, or the reason why there is none.
fn read(
    input: &Input,
    size: Option<usize>,
    feed: &Feed<Entry>,
    mut take: impl FnMut(Reading, Option<String>) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let name = (!matches!(input, Input::Inline(_))).then(|| input.name());
    let name = name.as_deref();
    let mut problems = match input.open() {
        Ok(reader) => Problems::new(feed.flushing(reader), size).peekable(),
        Err(error) => return take(Err((None, located(name, ": ", &error))), None),
    };
    if problems.peek().is_none() {
        return take(Err((None, located(name, ": ", &"there is no board in it"))), None);
    }
    problems.try_for_each(|problem| match problem {
        Ok(problem) => {
            let place = name.map(|name| format!("{name}, line {}", problem.line));
            take(Ok(problem), place)
        }
        Err(error) => take(Err((error.id().cloned(), located(name, ", ", &error))), None),
    })
}
