//! Finds the patterns of a box whose count for one colour repeats another's.
//!
//! Shifting or mirroring all of a colour's columns keeps its count, if they stay on the board and
//! keep their parity. For each side of the board, choices of columns that can be moved towards it get
//! a *mark*: a sliced choice if that gives an earlier one, and a queried choice if it stays in the
//! box. A mark is then like a diagonal. Two placements that both have it need no test, since their
//! pattern's count is copied.

use super::kernel::Counts;
use super::lines::Lines;
use super::placement::MARKS;

/// A mark that fewer of the queried choices have does not repay the copying.
const LEAST_SHARE: f32 = 0.25;

/// One way to move all columns.
struct Move {
    mark: u64,
    /// For each sliced choice, the earlier one that it becomes.
    sliced: Vec<Option<usize>>,
    /// The queried choices that stay in the box, each with the one that it becomes.
    queried: Vec<[u16; 2]>,
}

pub struct Repeats {
    moves: Vec<Move>,
    /// The marks of each sliced choice.
    pub sliced: Vec<u64>,
    /// The marks of each queried choice.
    pub queried: Vec<u64>,
}

impl Repeats {
    /// `choices` are the sliced and the queried ones. Those at the index `even` are even columns.
    pub fn new(size: usize, choices: [&[Lines]; 2], even: usize) -> Self {
        let numbers = choices.map(Numbers::new);
        let mut marks = choices.map(|sets| vec![0; sets.len()]);
        let mut moves = Vec::new();
        for (mark, direction) in MARKS.into_iter().zip([-1, 1]) {
            // On an even board, a mirror keeps the parity only after a shift by one line. On an odd
            // one it needs none, and a box has one of each two even sets that mirror each other.
            let (shift, mirrors): (_, &[bool]) =
                if size.is_multiple_of(2) { (1, &[true]) } else { (2, &[false, true]) };
            let images = |&mirrors: &bool| {
                [0, 1].map(|grid| {
                    let image = |(number, set): (usize, &Lines)| {
                        let set = set.shifted(shift * direction, size)?;
                        let image =
                            numbers[grid].of(if mirrors { set.mirrored(size) } else { set });
                        image.filter(|&image| grid == 1 || image < number)
                    };
                    choices[grid].iter().enumerate().map(image).collect::<Vec<_>>()
                })
            };
            let images: Vec<_> = mirrors.iter().map(images).collect();
            // An odd set must allow every move, so that whichever suits the even set suits both.
            for (grid, marks) in marks.iter_mut().enumerate() {
                let needed = if grid == even { 1 } else { images.len() };
                for (number, marks) in marks.iter_mut().enumerate() {
                    if images.iter().filter_map(|images| images[grid][number]).count() >= needed {
                        *marks |= mark;
                    }
                }
            }
            moves.extend(images.into_iter().map(|[sliced, queried]| {
                let queried = (0..).zip(queried).filter_map(|(it, to)| Some([it, to? as u16]));
                Move { mark, sliced, queried: queried.collect() }
            }));
        }
        let [sliced, queried] = marks;
        Self { moves, sliced, queried }
    }

    /// What share of the queried choices have each of [`MARKS`], or 0 if too few to be of use.
    pub fn shares(&self) -> [f32; 2] {
        let count = |mark| self.queried.iter().filter(|&marks| marks & mark != 0).count();
        let shares = MARKS.map(|mark| count(mark) as f32 / self.queried.len() as f32);
        shares.map(|share| if share < LEAST_SHARE { 0.0 } else { share })
    }

    /// Sets the counts that were not tested because of `marks`.
    pub fn copy(&self, marks: u64, counts: &mut Counts) {
        for (row, own) in self.sliced.iter().enumerate() {
            for Move { mark, sliced, queried } in &self.moves {
                if let Some(earlier) = sliced[row].filter(|_| own & marks & mark != 0) {
                    let [from, to] = counts.two_rows(earlier, row);
                    for &[column, image] in queried {
                        to[usize::from(column)] = from[usize::from(image)];
                    }
                }
            }
        }
    }
}

/// The numbers of some sets.
struct Numbers(Vec<(Lines, usize)>);

impl Numbers {
    fn new(sets: &[Lines]) -> Self {
        let mut numbered: Vec<_> = sets.iter().copied().zip(0..).collect();
        numbered.sort_unstable();
        Self(numbered)
    }

    fn of(&self, set: Lines) -> Option<usize> {
        self.0.binary_search_by_key(&set, |&(set, _)| set).ok().map(|place| self.0[place].1)
    }
}
