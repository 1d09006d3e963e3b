//! Finds the lines below a grid that belong to it: credits, notes and its answer.

use super::credits::{Label, labelled};
use super::outline::{Doubt, Outline};
use crate::grid::{Class, Line, Scan};
use crate::lines::Lines;

/// The most lines of words between a grid and an answer that has no heading.
const MOST_NOTES: usize = 8;

impl<L: Lines> Scan<'_, L> {
    /// Extends an outline over what belongs to its grid.
    pub(super) fn add_footer(&mut self, outline: &mut Outline) {
        loop {
            self.add_words(outline);
            let end = outline.length;
            match self.named_section(end).or_else(|| self.shading(end, outline.shape)) {
                Some(end) => outline.length = end,
                None => return,
            }
        }
    }

    /// Words belong to the grid that they touch. A credit that touches two grids, or none, goes to
    /// the upper one if that lacks it and the lower one's title follows.
    fn add_words(&mut self, outline: &mut Outline) {
        let is_words = |line: &Line| line.is_text() && line.numbers.is_empty();
        let start = self.skip(outline.length, Line::is_gap);
        let end = self.skip(start, is_words);
        let end = (start..end).find(|&index| self.is_section_name(index)).unwrap_or(end);
        if start == end {
            return;
        }
        let above: Vec<_> = (0..outline.grid.start).filter_map(|index| self.label(index)).collect();
        let is_touching = start == outline.length;
        let is_apart_below =
            self.line(end).is_gap() || self.is_section_name(end) || self.get(end).is_none();
        if is_touching && is_apart_below {
            let is_last = self.is_last(end);
            let repeated =
                (start..end).find(|&index| self.label(index).is_some_and(|it| above.contains(&it)));
            outline.length = repeated.filter(|_| !is_last).unwrap_or(end);
            return;
        }
        if !is_touching && !is_apart_below {
            return;
        }
        let is_last = self.is_last(end);
        let is_own = |label| !above.contains(&label) && (label != Label::Title || is_last);
        let credits =
            (start..end).find(|&index| !self.label(index).is_some_and(is_own)).unwrap_or(end);
        if is_last {
            outline.length = end;
        } else if credits > start && (is_touching || credits == end) {
            let next = self.skip(credits, Line::is_gap);
            let is_title =
                is_words(&self.line(next)) && self.label(next).is_none_or(|it| it == Label::Title);
            if !is_title {
                outline.doubt.get_or_insert(Doubt {
                    line: start,
                    readings: "this line may belong to the grid above or to the one below",
                    hint: "put it next to its grid, and an empty line between it and the other",
                });
            }
            outline.length = credits;
        }
    }

    fn label(&mut self, index: usize) -> Option<Label> {
        labelled(self.text(index)).map(|(label, _)| label)
    }

    /// Whether only words follow, to the end of the input.
    fn is_last(&mut self, from: usize) -> bool {
        let next =
            self.skip(from, |line| line.is_gap() || line.is_text() && line.numbers.is_empty());
        self.get(next).is_none()
    }

    pub(super) fn is_section_name(&mut self, index: usize) -> bool {
        let name = self.text(index).trim_matches(|letter: char| !letter.is_alphanumeric());
        ["solution", "answer", "difficulty"].iter().any(|known| known.eq_ignore_ascii_case(name))
    }

    /// Where a section such as `Solution` ends, if one comes next.
    fn named_section(&mut self, from: usize) -> Option<usize> {
        let index = self.skip(from, Line::is_gap);
        self.is_section_name(index).then_some(())?;
        // The section is the one grid that follows, so that it hides no further puzzle.
        let body = self.skip(index + 1, |line| line.class == Class::Empty);
        Some(self.run(body, usize::MAX).map_or(body, |run| run.end))
    }

    /// Where an answer ends, if one comes next as inside and outside: a grid with two symbols, such
    /// as `X` and `O`. Full clues of 0 and 1 are no puzzle, since a loop has a corner. With other
    /// symbols it must have the puzzle's shape.
    fn shading(&mut self, from: usize, shape: [usize; 2]) -> Option<usize> {
        for start in from..from + MOST_NOTES {
            let (line, mut symbols) = (self.line(start), Vec::new());
            let mut is_shaded = |text: &str| {
                let (cells, mut known) = (line.split.cells(text), symbols.clone());
                let is_symbol = |cell: &str| match cell.parse::<char>() {
                    Ok('2'..='9') | Err(_) => false,
                    Ok(symbol) if known.contains(&symbol) => true,
                    Ok(symbol) => {
                        known.push(symbol);
                        known.len() <= 2
                    }
                };
                let is_shaded = cells.clone().all(is_symbol) && cells.count() == line.cells;
                if is_shaded {
                    symbols = known;
                }
                is_shaded
            };
            let mut end = start;
            while start > from
                && line.cells > 2
                && self.line(end).class != Class::End
                && is_shaded(self.text(end))
            {
                end += 1;
            }
            if end > start + 1 {
                let digits = symbols.iter().filter(|symbol| symbol.is_ascii_digit()).count();
                let fits = digits == 2 || (digits == 0 && shape == [end - start, line.cells]);
                return (symbols.len() == 2 && fits && !self.line(end).goes_with(&line))
                    .then_some(end);
            }
            if !line.is_gap() && (!line.is_text() || !line.numbers.is_empty()) {
                break;
            }
        }
        None
    }
}
