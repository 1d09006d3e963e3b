//! Reads the usual board of polygons in one pass, and not at all if the last record had the same.
//!
//! The board is nearly all of such a record, and a batch mostly repeats one. Whatever is unusual or
//! wrong is left to the full parser, which words the faults.

use std::cell::RefCell;
use std::sync::Arc;

use serde_json::Error;
use serde_json::value::RawValue;
use takegaki_slitherlink::{Board, Point};

use super::fields::Fields;

/// The most bytes that a board may take to be remembered.
const LONGEST_KEPT: usize = 1 << 20;
/// A whole number of this many digits is exact as a float, and so is its power of ten.
const EXACT_DIGITS: usize = 15;
const POWERS_OF_TEN: [f64; EXACT_DIGITS] =
    [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14];

thread_local! {
    /// The last board, with its text from the list of vertices to the end of the faces.
    static LAST: RefCell<Option<(String, Arc<Board>)>> = const { RefCell::new(None) };
}

/// The board of an object whose `faces` follow its `vertices`, and its other fields.
pub(super) fn split(text: &str) -> Option<(Arc<Board>, Fields<'_>)> {
    memchr::memmem::find(text.as_bytes(), b"\"vertices\"")?;
    let (mut scanner, mut fields, mut board) = (Scanner { text, at: 0 }, Fields::default(), None);
    scanner.list(*b"{}", |scanner| match scanner.key()? {
        "vertices" if board.is_none() => scanner.board().map(|found| board = Some(found)),
        "vertices" | "faces" => None,
        key => scanner.value().and_then(|it| fields.add::<Error>(key.into(), || Ok(it)).ok()),
    })?;
    board.filter(|_| scanner.peek().is_none()).map(|board| (board, fields))
}

/// Each method gives `None` if the text is not what it reads.
struct Scanner<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Scanner<'a> {
    #[inline]
    fn byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.at).copied()
    }

    /// Skips spaces.
    #[inline]
    fn peek(&mut self) -> Option<u8> {
        while let Some(b' ' | b'\n' | b'\r' | b'\t') = self.byte() {
            self.at += 1;
        }
        self.byte()
    }

    #[inline]
    fn take(&mut self, byte: u8) -> Option<()> {
        (self.byte() == Some(byte) || self.peek() == Some(byte)).then(|| self.at += 1)
    }

    /// One item or more, between brackets.
    #[inline]
    fn list(
        &mut self,
        [open, close]: [u8; 2],
        mut item: impl FnMut(&mut Self) -> Option<()>,
    ) -> Option<()> {
        self.take(open)?;
        loop {
            item(self)?;
            if self.take(b',').is_none() {
                return self.take(close);
            }
        }
    }

    /// A key with no escape, and its colon.
    fn key(&mut self) -> Option<&'a str> {
        self.take(b'"')?;
        let rest = &self.text[self.at..];
        let key = &rest[..rest.bytes().position(|byte| matches!(byte, b'"' | b'\\' | ..b' '))?];
        self.at += key.len();
        (self.byte()? == b'"').then(|| self.at += 1)?;
        self.take(b':').map(|()| key)
    }

    fn value(&mut self) -> Option<&'a RawValue> {
        let mut values = serde_json::Deserializer::from_str(&self.text[self.at..]).into_iter();
        let value = values.next()?.ok()?;
        self.at += values.byte_offset();
        Some(value)
    }

    fn board(&mut self) -> Option<Arc<Board>> {
        let rest = &self.text[self.at..];
        LAST.with_borrow_mut(|last| {
            if let Some((text, board)) = last.as_ref().filter(|last| rest.starts_with(&last.0)) {
                self.at += text.len();
                return Some(Arc::clone(board));
            }
            let board = Arc::new(self.new_board()?);
            let text = &rest[..rest.len() + self.at - self.text.len()];
            *last = (text.len() <= LONGEST_KEPT).then(|| (text.to_owned(), Arc::clone(&board)));
            Some(board)
        })
    }

    fn new_board(&mut self) -> Option<Board> {
        let (mut points, mut faces, mut dots) = (Vec::new(), Vec::new(), Vec::new());
        self.list(*b"[]", |scanner| {
            scanner.take(b'[')?;
            let x = scanner.float()?;
            scanner.take(b',')?;
            points.push(Point { x, y: scanner.float()? });
            // A list that is too long for any board is refused before it takes much memory.
            scanner.take(b']').filter(|()| points.len() <= Board::MAX_FACES)
        })?;
        self.take(b',')?;
        self.key().filter(|&key| key == "faces")?;
        self.list(*b"[]", |scanner| {
            dots.clear();
            scanner.list(*b"[]", |scanner| {
                scanner.peek();
                dots.push(
                    usize::try_from(scanner.whole().filter(|it| it.1 <= EXACT_DIGITS)?.0).ok()?,
                );
                (dots.len() <= Board::MAX_SIDES).then_some(())
            })?;
            faces.push(dots.clone());
            (faces.len() <= Board::MAX_FACES).then_some(())
        })?;
        Board::from_polygons(points, &faces).ok()
    }

    /// Appends one digit or more to `number`, which may wrap, and counts them.
    #[inline]
    fn digits(&mut self, mut number: u64) -> Option<(u64, usize)> {
        let start = self.at;
        while let Some(digit @ b'0'..=b'9') = self.byte() {
            number = number.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
            self.at += 1;
        }
        (self.at > start).then_some((number, self.at - start))
    }

    /// JSON allows no 0 before other digits.
    #[inline]
    fn whole(&mut self) -> Option<(u64, usize)> {
        let first = self.byte()?;
        self.digits(0).filter(|&(_, count)| count == 1 || first != b'0')
    }

    #[inline]
    fn float(&mut self) -> Option<f64> {
        let (is_negative, start) = (self.peek()? == b'-', self.at);
        self.at += usize::from(is_negative);
        let (mut number, count) = self.whole()?;
        let mut decimals = 0;
        if self.byte()? == b'.' {
            self.at += 1;
            (number, decimals) = self.digits(number)?;
        }
        if count + decimals > EXACT_DIGITS || matches!(self.byte()?, b'e' | b'E') {
            self.at = start;
            return self.value()?.get().parse().ok();
        }
        // One division of exact numbers rounds as a parser does.
        let size = number as f64 / POWERS_OF_TEN[decimals];
        Some(if is_negative { -size } else { size })
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};
    use serde_json::Value;

    use super::*;

    const RECORD: &str = r#"{"id": 7, "vertices":[[-0.1,0],[2.50,1e-2],[3, 2.718281828459045235],
        [-1.000001,10]], "faces":[[0,1,2], [0,2,3]],"clues":[2,null],"note":{"faces":1}}"#;

    /// Many of the texts repeat the last board, and many differ from it in one letter.
    #[test]
    fn what_the_shortcut_takes_the_full_parser_reads_alike() {
        let (mut random, mut taken) = (SplitMix64::seed_from_u64(1), 0);
        for _ in 0..4000 {
            let mut text = RECORD.to_owned();
            let mut below = |bound: usize| random.next_u64() as usize % bound;
            let (place, letter) = (below(text.len()), below(20));
            text.replace_range(
                place..place + below(2),
                &"0123-.e,:[]{}\"\\ \n9+x"[letter..][..below(2)],
            );
            let Some((board, fields)) = split(&text) else { continue };
            let all: Value = serde_json::from_str(&text).expect(&text);
            let points: Vec<[f64; 2]> = serde_json::from_value(all["vertices"].clone()).unwrap();
            let faces: Vec<Vec<usize>> = serde_json::from_value(all["faces"].clone()).unwrap();
            let points = points.into_iter().map(|[x, y]| Point { x, y }).collect();
            assert_eq!(*board, Board::from_polygons(points, &faces).unwrap(), "{text}");
            let mut full = Fields::default();
            assert!(full.fill(&text).is_ok(), "{text}");
            let texts = |it: &Fields| [it.id, it.clues].map(|raw| raw.map(ToString::to_string));
            assert_eq!((texts(&fields), fields.others.len()), (texts(&full), full.others.len()));
            taken += 1;
        }
        assert!(taken > 1000, "{taken}");
    }
}
