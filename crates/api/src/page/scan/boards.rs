//! The boards on one page of a file, for a person to look over and correct.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use takegaki_slitherlink::{Rule, Stopped};
use takegaki_vision::{file, read_within};

use super::Asked;
use crate::edges::ends;
use crate::page::puzzle::clue_values;
use crate::page::{Outcome, Stop, text};
use crate::picture::scanner::Scanner;
use crate::picture::seen::{Judged, Seen};

/// The rows and the columns that a user may state.
const SIDES: std::ops::RangeInclusive<usize> = 4..=50;

pub(super) fn on_page(mut scanner: Scanner, asked: &Asked, stop: Stop) -> Outcome {
    let pages = scanner.page_count().unwrap_or(1);
    let mut index = asked.page.unwrap_or(0);
    if index >= pages {
        Err(format!("its last page is number {pages}"))?;
    }
    if asked.size.is_some_and(|(rows, cols)| !SIDES.contains(&rows) || !SIDES.contains(&cols)) {
        Err("a board must have 4 to 50 rows and columns")?;
    }
    if index > 0 {
        scanner.note_first_page();
    }
    let (page, boards) = loop {
        let page = scanner.page(index)?;
        let boards = match asked.corners {
            Some(corners) => {
                let size = [page.picture.width(), page.picture.height()].map(|it| it as f32);
                let corners = corners.map(|at| [0, 1].map(|i| at[i].clamp(0.0, size[i])));
                let reading = read_within(&page.picture, corners, asked.size);
                Vec::from_iter(reading.map(|reading| scanner.seen(&page, reading)))
            }
            None => scanner.boards(&page, stop)?,
        };
        if !boards.is_empty() || asked.page.is_some() || index + 1 == pages {
            break (page, boards);
        }
        index += 1;
    };
    let boards = boards.iter().map(|seen| Ok(board(seen, &seen.judge(None, stop)?)));
    let preview = asked.corners.is_none().then(|| file::preview(&page.picture));
    text(&json!({
        "page": index,
        "pages": pages,
        "width": page.picture.width(),
        "height": page.picture.height(),
        "jpeg": preview.map(|file| BASE64_STANDARD.encode(file)),
        "boards": boards.collect::<Result<Vec<_>, Stopped>>()?,
    }))
}

fn board(seen: &Seen, judged: &Judged) -> Value {
    let Judged { document, choice, objection } = judged;
    let board = document.puzzle.board();
    json!({
        "rows": seen.reading.rows,
        "cols": seen.reading.cols,
        "dots": seen.reading.dots,
        "puzzle": document,
        "clues": clue_values(&document.puzzle),
        "rules": Vec::from_iter(document.puzzle.rules().stated().iter().map(Rule::name)),
        "doubtful_cells": Vec::from_iter(choice.doubtful_cells.iter().map(|it| it.index())),
        "doubtful_edges": Vec::from_iter(choice.doubtful_edges.iter().map(|&it| ends(board, it))),
        "flaw": judged.flaw(),
        "are_rules_in_doubt": objection.is_some(),
    })
}
