//! Can every row have a column of its own, if diagonals are ignored? Twenty rows that share
//! nineteen columns would keep a tree search busy for ever.

use super::candidates::Candidate;
use super::{End, Stop, poll};

const NONE: usize = usize::MAX;

/// `candidates` are sorted by row. Rows are the lines `0..k` and columns the lines `k..2 * k`.
pub(super) fn exists(candidates: &[Candidate], k: usize, stop: Stop) -> Result<bool, End> {
    let start = |row| candidates.partition_point(|candidate| candidate.row() < row);
    let starts: Vec<usize> = (0..=k).map(start).collect();
    let mut partners = vec![NONE; 2 * k];
    // For each column, the last row that searched as far as it, and the row it was reached from.
    let mut visits = vec![(NONE, NONE); 2 * k];
    let mut queue = Vec::new();
    'rows: for first in 0..k {
        poll(stop)?;
        queue.clear();
        queue.push(first);
        let mut next = 0;
        while let Some(&row) = queue.get(next) {
            next += 1;
            for mut column in
                candidates[starts[row]..starts[row + 1]].iter().map(|candidate| candidate.column())
            {
                if visits[column].0 == first {
                    continue;
                }
                visits[column] = (first, row);
                if partners[column] != NONE {
                    queue.push(partners[column]);
                    continue;
                }
                // Each row on the way back takes the column that it reached.
                while column != NONE {
                    let row = visits[column].1;
                    partners[column] = row;
                    column = std::mem::replace(&mut partners[row], column);
                }
                continue 'rows;
            }
        }
        return Ok(false);
    }
    Ok(true)
}
