//! Edges in JSON: a list of pairs of dots.

use serde::{Serialize, Serializer};
use takegaki_slitherlink::{Board, DotId, EdgeId};

/// Edges of a board, which serialize as `[[0,1],[1,2]]`.
#[derive(Clone, Copy, Debug)]
pub struct Edges<'a>(pub &'a Board, pub &'a [EdgeId]);

impl Serialize for Edges<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.1.iter().map(|&edge| ends(self.0, edge)))
    }
}

pub(crate) fn ends(board: &Board, edge: EdgeId) -> [usize; 2] {
    board.ends(edge).map(DotId::index)
}

/// The digits of each number, the first in the lowest byte, with zero bytes after the last.
static DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut number = 0;
    while number < table.len() {
        let mut rest = number as u32;
        while rest > 0 || table[number] == 0 {
            table[number] = table[number] << 8 | (b'0' as u32 + rest % 10);
            rest /= 10;
        }
        number += 1;
    }
    table
};

impl Edges<'_> {
    /// Appends what serializing would, but faster. Loops are most of what a batch prints.
    pub(crate) fn write(self, out: &mut Vec<u8>) {
        const LONGEST_EDGE: usize = "[9998,9999],".len();
        let Self(board, edges) = self;
        if edges.is_empty() || board.dot_count() > DIGITS.len() {
            return serde_json::to_writer(out, &self).expect("writing to memory cannot fail");
        }
        out.push(b'[');
        let mut end = out.len();
        out.resize(end + LONGEST_EDGE * edges.len(), 0);
        let text = &mut out[..];
        for &edge in edges {
            let [from, to] = board.ends(edge).map(|dot| DIGITS[dot.index()]);
            let comma = 5 - from.leading_zeros() as usize / 8;
            let close = comma + 5 - to.leading_zeros() as usize / 8;
            // Copying all four bytes of a number needs no branch. What follows covers the excess.
            let slot = &mut text[end..end + LONGEST_EDGE];
            slot[0] = b'[';
            slot[1..5].copy_from_slice(&from.to_le_bytes());
            slot[comma] = b',';
            slot[comma + 1..comma + 5].copy_from_slice(&to.to_le_bytes());
            slot[close..close + 2].copy_from_slice(b"],");
            end += close + 2;
        }
        out.truncate(end - 1);
        out.push(b']');
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_fast_writer_agrees_with_serde() {
        // The last two have 10,000 and 10,100 dots, either side of the table's end.
        for (rows, cols) in [(1, 1), (1, 60), (7, 3), (40, 31), (99, 99), (99, 100)] {
            let board = Board::square(rows, cols).unwrap();
            let all: Vec<_> = board.edges().collect();
            for edges in [&all[..], &all[..1], &all[all.len() - 1..], &[]] {
                let mut out = b"before".to_vec();
                Edges(&board, edges).write(&mut out);
                let plain = serde_json::to_string(&Edges(&board, edges)).unwrap();
                assert_eq!(String::from_utf8(out).unwrap(), format!("before{plain}"));
            }
        }
    }
}
