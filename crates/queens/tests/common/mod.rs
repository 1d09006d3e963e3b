//! A checker that shares nothing with the searches.

use std::collections::HashSet;

pub fn is_solution(n: usize, columns: &[u32]) -> bool {
    let all_differ = |line: fn(i64, i64) -> i64| {
        let lines = (0..).zip(columns).map(|(row, &column)| line(row, column.into()));
        lines.collect::<HashSet<_>>().len() == n
    };
    columns.len() == n
        && columns.iter().all(|&column| (column as usize) < n)
        && all_differ(|_, column| column)
        && all_differ(|row, column| row + column)
        && all_differ(|row, column| row - column)
}
