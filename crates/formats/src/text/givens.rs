//! Given edges, as lines such as `Given lines: 0-1 1-5`. Dots have the numbers that JSON gives them.

use takegaki_slitherlink::{Mark, Puzzle};

use super::credits::{Label, labelled};
use crate::edges;
use crate::error::{Fault, Parsed, quote};

/// Gives a puzzle the edges that these lines list.
pub(crate) fn add<'a>(puzzle: &mut Puzzle, lines: impl Iterator<Item = &'a str>) -> Parsed<()> {
    for line in lines {
        let Some((Label::Given(mark), list)) = labelled(line) else { continue };
        let mut givens = puzzle.givens().clone();
        let list = list.replace([',', ';', '"'], " ");
        // An empty list is an error too: its edges may be on the next line.
        for pair in list.split_whitespace().chain(list.trim().is_empty().then_some("")) {
            let dots =
                pair.split_once('-').and_then(|(a, b)| Some([a.parse().ok()?, b.parse().ok()?]));
            let cause = || format!("expected an edge such as 0-1, found {}", quote(pair));
            let dots = dots.ok_or_else(|| Fault::at(line, cause()))?;
            edges::add(&mut givens, puzzle.board(), (dots, mark), line)?;
        }
        puzzle.set_givens(givens).map_err(|error| Fault::at(line, error))?;
    }
    Ok(())
}

/// A comment for the given lines and one for the given crosses, if there are any.
pub(super) fn write(puzzle: &Puzzle, text: &mut String) {
    for (label, kind) in [("lines", Mark::Line), ("crosses", Mark::Cross)] {
        let edges = puzzle.givens().marks().filter(|&(_, mark)| mark == kind);
        let ends = edges.map(|(edge, _)| puzzle.board().ends(edge));
        let pairs: Vec<_> = ends.map(|[a, b]| format!("{}-{}", a.index(), b.index())).collect();
        if !pairs.is_empty() {
            *text += &format!("# Given {label}: {}\n", pairs.join(" "));
        }
    }
}
