//! Reads rows of cells, whatever separates them and marks a blank.

use super::excerpt::Excerpt;
use super::line::is_bare;
use super::row::{Cell, Row, require_room};
use super::{ADD_SIZE, Alphabet, Count, Size, Split, Token, frame, labels, spaces, wrapping};
use crate::error::{Fault, Parsed, counted, quote};

/// Rows with the same number of cells.
pub(crate) struct Table<'a> {
    pub rows: Vec<Row<'a>>,
    pub alphabet: Alphabet,
    pub split: Split,
    pub size: Option<Size>,
    /// How the labels of the rows count, if they have any.
    pub labels: Option<Count>,
    /// The first empty row that was dropped from between two others.
    pub spacer: Option<&'a str>,
}

impl<'a> Table<'a> {
    /// Cuts one or more lines into cells. All are rows, and none is only part of a frame.
    pub fn new(lines: &[&'a str], alphabet: Alphabet, size: Option<Size>) -> Parsed<Self> {
        let mut table = Self {
            rows: Vec::new(),
            alphabet,
            split: Split::Packed,
            size,
            labels: None,
            spacer: None,
        };
        let lines = table.without_labels(lines)?;
        if lines.iter().all(|line| is_bare(line, alphabet))
            && let Some(rows) = spaces::cut(&lines, alphabet, size)?
        {
            return Ok(Self { rows, ..table });
        }
        table.split = common_split(&lines, alphabet);
        // A cell takes many times the room of its text, so a very large table is counted first.
        if lines.iter().map(|line| line.len() + 1).sum::<usize>() > alphabet.most_cells() {
            let cells = lines.iter().map(|line| table.split.cells(line).count()).sum();
            require_room(cells, alphabet, lines[0])?;
        }
        table.rows =
            lines.iter().map(|&line| Row::new(line, table.split.cells(line), alphabet)).collect();
        if alphabet == Alphabet::Clues {
            table.expand_runs()?;
        }
        if let Split::By(_) = table.split {
            table.drop_padding();
            table.restore_trimmed_cells()?;
        }
        table.require_cells()?;
        table.require_rectangle()?;
        Ok(table)
    }

    pub fn shape(&self) -> (usize, usize) {
        (self.rows.len(), self.rows[0].cells.len())
    }

    pub fn tokens(&self) -> impl Iterator<Item = Token> + Clone {
        self.rows.iter().flat_map(|row| row.cells.iter().map(|cell| cell.token))
    }

    /// The text of the first cell that passes a test.
    pub fn find(&self, test: impl Fn(Token) -> bool) -> Option<&'a str> {
        let place = self.rows.iter().find_map(|row| {
            row.cells.iter().find(|cell| test(cell.token)).map(|&cell| row.place(cell))
        })?;
        let text = self.split.cells(place).next().unwrap_or(place).trim_end_matches('"');
        Some(place.get(..text.len()).unwrap_or(place))
    }

    /// The text of the first cell whose `kind` differs from an earlier one's.
    pub fn find_second_kind(&self, kind: impl Fn(Token) -> Option<char>) -> Option<&'a str> {
        let first = self.tokens().find_map(&kind)?;
        self.find(|token| kind(token).is_some_and(|kind| kind != first))
    }

    /// The refusal of a row or column that may be no part of the board.
    pub fn doubt(place: &str, doubt: &str) -> Fault {
        Fault::ambiguous(place, doubt, format!("remove it, or {ADD_SIZE}"))
    }

    /// The cells of each line, without the words and labels round them.
    fn without_labels(&mut self, lines: &[&'a str]) -> Parsed<Vec<&'a str>> {
        let alphabet = self.alphabet;
        if let [line] = lines
            && let Some(rows) =
                wrapping::rows_in_line(line, alphabet).or_else(|| wrapping::words_as_rows(line))
        {
            return Ok(rows);
        }
        let mut rows: Vec<_> = lines.iter().map(|line| cells_of(line, alphabet)).collect();
        let numbers =
            lines.iter().map(|line| labels::split_label(line, alphabet).map_or("", |it| it.0));
        self.labels = Count::of(numbers.clone());
        if self.labels.is_some() {
            return Ok(rows);
        }
        let numbers: Option<Vec<u32>> = numbers.map(|number| number.parse().ok()).collect();
        if let Some(skip) =
            numbers.iter().flat_map(|it| it.windows(2)).position(|it| it[0].abs_diff(it[1]) != 1)
        {
            return Err(Fault::at(lines[skip + 1], "the numbers of the rows do not run on here"));
        }
        let side = |rows: &[&str]| {
            let has_rest = rows.iter().all(|row| !labels::split_first(row).1.is_empty());
            Count::of(rows.iter().map(|row| labels::split_first(row).0)).filter(|_| has_rest)
        };
        let width = |row: &str| Split::of(row, alphabet).cells(row).count();
        let has_corner = labels::split_first(rows[0]).0.is_empty()
            || rows.get(1).is_some_and(|row| width(row) == width(rows[0]) + 1);
        let top = Count::of_columns(rows[0], Split::of(rows[0], alphabet));
        let below = side(&rows[1..])
            .filter(|below| top.is_some_and(|top| has_corner || top.most().max(below.most()) > 3));
        self.labels = match (side(&rows), below) {
            (None, Some(count)) => {
                rows.remove(0);
                Some(count)
            }
            (Some(count), _) if count.is_sure(alphabet) => Some(count),
            (Some(count), _) if count.most() == 4 => match self.size {
                None => {
                    let doubt = "this column may be clues or the numbers of the rows";
                    return Err(Self::doubt(rows[0], doubt));
                }
                Some(size) => {
                    let cols = Split::of(rows[0], alphabet).cells(rows[0]).count();
                    Some(count).filter(|_| !size.allows(rows.len(), cols))
                }
            },
            _ => None,
        };
        if self.labels.is_some() {
            let both = |row: &&'a str| {
                let (label, rest) = labels::split_first(row);
                labels::before_label(rest, label)
            };
            let inner: Option<Vec<_>> = rows.iter().map(both).collect();
            rows = inner
                .unwrap_or_else(|| rows.iter().map(|row| labels::split_first(row).1).collect());
            rows.iter_mut().for_each(|row| *row = frame::inside(row).unwrap_or(row));
        }
        Ok(rows)
    }

    /// Reads `a` to `z` as 1 to 26 blanks, as Loopy does, if that gives the stated size. The cells
    /// of a square may then be all on one line.
    fn expand_runs(&mut self) -> Parsed<()> {
        let Some(size) = self.size else { return Ok(()) };
        let (line, split) = (self.rows[0].line, self.split);
        let run = |row: &Row, cell: Cell| match split.cells(row.place(cell)).next()?.as_bytes() {
            &[letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a') + 1),
            _ => None,
        };
        let width =
            |row: &Row| row.cells.iter().map(|&cell| run(row, cell).unwrap_or(1)).sum::<usize>();
        let [side, other] = size.sides;
        let is_one_line = self.rows.len() == 1 && side == other && side > 1;
        let Some(cols) = size.other(self.rows.len()).or(is_one_line.then_some(side * side)) else {
            return Ok(());
        };
        let is_short = self.rows.iter().any(|row| row.cells.len() < cols);
        if is_short && self.rows.iter().all(|row| width(row) == cols) {
            require_room(self.rows.len() * cols, self.alphabet, line)?;
            for row in &mut self.rows {
                let expand = |&cell: &Cell| match run(row, cell) {
                    Some(blanks) => {
                        std::iter::repeat_n(Cell { token: Token::Blank('.'), ..cell }, blanks)
                    }
                    None => std::iter::repeat_n(cell, 1),
                };
                row.cells = row.cells.iter().flat_map(expand).collect();
            }
        }
        if is_one_line && self.rows[0].cells.len() == cols {
            let cells = self.rows[0].cells.chunks(side);
            self.rows = cells.map(|cells| Row { line, cells: cells.to_vec() }).collect();
        }
        Ok(())
    }

    fn require_cells(&self) -> Parsed<()> {
        // A clue that is too large has a message of its own.
        let is_bad = |token: Token| match self.alphabet {
            Alphabet::Clues => token == Token::Foreign,
            _ => !token.is_valid(),
        };
        self.find(is_bad).map_or(Ok(()), |text| {
            let cause = match self.alphabet {
                Alphabet::Clues => cause!("not-a-clue", found = quote(text)),
                other => format!("expected {}, found {}", other.expected(), quote(text)),
            };
            Err(Fault::at(text, cause))
        })
    }

    fn require_rectangle(&self) -> Parsed<()> {
        let mut widths: Vec<_> = self.rows.iter().map(|row| row.cells.len()).collect();
        let middle = (widths.len() - 1) / 2;
        let usual =
            if widths.len() == 2 { widths[0] } else { *widths.select_nth_unstable(middle).1 };
        self.rows.iter().find(|row| row.cells.len() != usual).map_or(Ok(()), |row| {
            let count = row.cells.len();
            let cause = match self.alphabet {
                Alphabet::Queens => format!(
                    "this row has {}, but others have {usual}",
                    counted(count, self.alphabet.noun())
                ),
                _ => cause!("uneven-row", count, usual),
            };
            Err(Fault::at(row.line, cause))
        })
    }
}

/// A line without its wrapping, and without a label or a note that is clearly apart from its cells.
fn cells_of(line: &str, alphabet: Alphabet) -> &str {
    if super::cell::is_plain_word(line) {
        return line;
    }
    let row = wrapping::content(line, alphabet);
    let has_words = row.contains(|letter| super::cell::is_foreign(letter, alphabet));
    let excerpt = has_words.then(|| Excerpt::of(row, alphabet)).flatten();
    excerpt
        .filter(Excerpt::is_clear)
        .map_or(row, |excerpt| frame::inside(excerpt.cells).unwrap_or(excerpt.cells))
}

/// How most rows are split, so that the odd one out gets the blame.
fn common_split(lines: &[&str], alphabet: Alphabet) -> Split {
    let (mut leader, mut lead) = (Split::Packed, 0usize);
    for split in lines.iter().map(|line| Split::of(line, alphabet)) {
        if lead == 0 {
            leader = split;
        }
        lead = if split == leader { lead + 1 } else { lead - 1 };
    }
    // Only a clue can have two characters. Among other cells, a space may be left out.
    if leader == Split::Spaced && alphabet != Alphabet::Clues { Split::Packed } else { leader }
}
