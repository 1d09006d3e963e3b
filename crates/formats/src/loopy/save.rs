//! Loopy's save files: records of the form `KEY:LENGTH:VALUE`, with the game and its moves.

use takegaki_slitherlink::{Board, EdgeId, Mark, Position};

use crate::Document;
use crate::document::Marks;
use crate::error::{Fault, Parsed, quote};
use crate::lines::Lines;

pub(crate) const OPENING: &str = "SAVEFILE:";

/// Splits a line into its key, stated length and value.
fn record(line: &str) -> Option<(&str, usize, &str)> {
    let (key, rest) = line.trim_start().split_once(':').filter(|(key, _)| key.len() == 8)?;
    let (length, value) = rest.split_once(':')?;
    Some((key.trim_end(), length.parse().ok()?, value))
}

/// The number of lines that the first file takes up.
pub(crate) fn extent(lines: &mut impl Lines) -> usize {
    lines.skip_while(1, |line| {
        line.trim().is_empty() || (record(line).is_some() && !line.starts_with(OPENING))
    })
}

pub(crate) fn read(text: &str, marks: Marks) -> Parsed<Document> {
    let mut records = Vec::new();
    for (key, length, value) in text.split('\n').filter_map(record) {
        let cause = || format!("the value of {} is shorter than its {length} bytes", quote(key));
        records.push((key, value.get(..length).ok_or_else(|| Fault::at(value, cause()))?));
    }
    let value = |key: &str| {
        let found = records.iter().find(|record| record.0 == key).map(|record| record.1);
        found.ok_or_else(|| Fault::at(text, format!("the save file has no {key} record")))
    };
    match (value("VERSION")?, value("GAME")?) {
        ("1", "Loopy") => {}
        ("1", game) => return Err(Fault::genre(game)),
        (other, _) => return Err(Fault::at(other, format!("unknown version {}", quote(other)))),
    }
    let mut document = Document::new(super::puzzle(value("CPARAMS")?, value("DESC")?)?);
    if marks == Marks::Read {
        let is_move = |record: &&(&str, &str)| matches!(record.0, "MOVE" | "SOLVE" | "RESTART");
        let moves: Vec<_> = records.iter().filter(is_move).copied().collect();
        let state = value("STATEPOS")?;
        let in_force = state.parse::<usize>().ok().and_then(|n| moves.get(..n.checked_sub(1)?));
        let cause = || format!("STATEPOS is {}, but {} moves follow", quote(state), moves.len());
        let in_force = in_force.ok_or_else(|| Fault::at(state, cause()))?;
        let kind = super::Parameters::parse(value("CPARAMS")?).map_or(0, |found| found.kind);
        let anticlockwise = super::grids::runs_anticlockwise(kind, value("DESC")?);
        document.position = replay(in_force, document.puzzle.board(), anticlockwise)?;
    }
    Ok(document)
}

fn replay(moves: &[(&str, &str)], board: &Board, anticlockwise: bool) -> Parsed<Position> {
    let edges = numbered_edges(board, anticlockwise);
    let mut marks = vec![None; edges.len()];
    let start = moves.iter().rposition(|&(key, _)| key == "RESTART").map_or(0, |last| last + 1);
    for (_, steps) in &moves[start..] {
        for step in steps.trim_start_matches('S').split_inclusive(|c: char| !c.is_ascii_digit()) {
            let invalid = || Fault::at(step, format!("{} is no move on this board", quote(step)));
            let (number, mark) = match step.split_at(step.floor_char_boundary(step.len() - 1)) {
                (number, "y") => (number, Some(Mark::Line)),
                (number, "n") => (number, Some(Mark::Cross)),
                (number, "u") => (number, None),
                _ => return Err(invalid()),
            };
            let entry = number.parse().ok().and_then(|number: usize| marks.get_mut(number));
            *entry.ok_or_else(invalid)? = mark;
        }
    }
    Ok(edges.into_iter().zip(marks).filter_map(|(edge, mark)| Some((edge, mark?))).collect())
}

/// Loopy numbers the edges in the order that it meets them, going round each face in turn.
fn numbered_edges(board: &Board, anticlockwise: bool) -> Vec<EdgeId> {
    let mut is_met = vec![false; board.edge_count()];
    let sides = board.faces().map(|face| board.sides(face)).flat_map(|sides| {
        (0..sides.len()).map(move |at| sides[if anticlockwise { sides.len() - 1 - at } else { at }])
    });
    sides.filter(|edge| !std::mem::replace(&mut is_met[edge.index()], true)).collect()
}
