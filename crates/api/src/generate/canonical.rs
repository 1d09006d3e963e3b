//! Tells whether two puzzles, or two answers, are the same, however they are turned, mirrored,
//! scaled or numbered.
//!
//! A walk that starts along one edge of the outline, and goes round every dot in one sense, lists
//! a connected plane graph in an order that depends on nothing else. The least of those lists, over
//! the starts and the two senses, stands for the puzzle. No coordinates are compared, so rounding
//! cannot hide a repeat.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use takegaki_slitherlink::{Board, Clue, DotId, EdgeId, FaceId, Mark, Puzzle, Rules};

/// What a walk lists for a face without a number, and at the end of a dot.
const BLANK: u32 = u32::MAX;
const HOLE: u32 = u32::MAX - 1;
const OUTSIDE: u32 = u32::MAX - 2;
const END: u32 = u32::MAX - 3;
const SHEEP: u32 = u32::MAX - 4;
const WOLF: u32 = u32::MAX - 5;

/// A digest, wide enough that no two different things share one by chance.
pub type Digest = [u64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CanonicalForm(Digest);

struct Start {
    dot: DotId,
    edge: EdgeId,
    is_mirrored: bool,
}

impl CanonicalForm {
    pub fn of(puzzle: &Puzzle) -> Self {
        let starts: Vec<_> = [false, true].into_iter().flat_map(|it| starts(puzzle, it)).collect();
        let least = starts.iter().map(|&(view, _)| view).min();
        let starts = starts.iter().filter(|&&(view, _)| Some(view) == least);
        let list = starts.map(|(_, start)| walk(puzzle, start)).min();
        Self(digest((list, puzzle.rules())))
    }

    /// A loop is the same answer under any rules. A plain puzzle stands for it, with its lines as
    /// given edges, and with all its clues, which leave few starts to walk from.
    pub fn of_answer(puzzle: &Puzzle, lines: &[EdgeId]) -> Self {
        let (board, mut full) = (puzzle.board(), puzzle.clone());
        let mut counts = vec![0u8; board.face_count()];
        for face in lines.iter().flat_map(|&line| board.faces_beside(line)) {
            counts.get_mut(face.index()).into_iter().for_each(|it| *it = it.saturating_add(1));
        }
        for (face, count) in board.faces().zip(counts) {
            full.set_clue(face, Clue::Count(count)).expect("a loop's clues fit");
        }
        full.set_rules(Rules::PLAIN).expect("a loop's clues fit");
        let givens = lines.iter().map(|&line| (line, Mark::Line)).collect();
        full.set_givens(givens).expect("the lines are on the board");
        Self::of(&full)
    }
}

pub fn digest(value: impl Hash) -> Digest {
    [0, 1].map(|salt| hash((salt, &value)))
}

fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}

fn label(puzzle: &Puzzle, face: FaceId) -> u32 {
    match face.cmp(&puzzle.board().outside()) {
        std::cmp::Ordering::Less => match puzzle.clue(face) {
            Clue::Blank | Clue::Unknown => BLANK,
            Clue::Count(count) => count.into(),
            Clue::Sheep => SHEEP,
            Clue::Wolf => WOLF,
        },
        std::cmp::Ordering::Equal => OUTSIDE,
        std::cmp::Ordering::Greater => HOLE,
    }
}

fn far_end(board: &Board, edge: EdgeId, dot: DotId) -> DotId {
    let [low, high] = board.ends(edge);
    if dot == low { high } else { low }
}

/// The starts in one sense, each with a digest of the whole outline as it is seen from there.
/// Walking only from those with the least digest keeps the work nearly linear.
fn starts(puzzle: &Puzzle, is_mirrored: bool) -> impl Iterator<Item = (u64, Start)> {
    let board = puzzle.board();
    let outline = board.corners(board.outside()).iter().zip(board.sides(board.outside()));
    let start = |(&dot, &edge)| {
        let dot = if is_mirrored { far_end(board, edge, dot) } else { dot };
        Start { dot, edge, is_mirrored }
    };
    let mut starts: Vec<_> = outline.map(start).collect();
    if is_mirrored {
        starts.reverse();
    }
    let view = |start: &Start| {
        let labels = board.faces_beside(start.edge).map(|face| label(puzzle, face));
        hash((board.edges_at(start.dot).len(), labels[0].min(labels[1]), labels[0].max(labels[1])))
    };
    let mut views: Vec<_> = starts.iter().map(view).collect();
    // Each round doubles how far along the outline a view reaches.
    for reach in (0..).map(|round| 1 << round).take_while(|&reach| reach < starts.len()) {
        let ahead = views.iter().cycle().skip(reach);
        views = views.iter().zip(ahead).map(hash).collect();
    }
    views.into_iter().zip(starts)
}

/// For each dot in the order that it is reached: its neighbours, the given marks on the way to
/// them, and the faces between them.
fn walk(puzzle: &Puzzle, start: &Start) -> Vec<u32> {
    let board = puzzle.board();
    let mut numbers = vec![None; board.dot_count()];
    numbers[start.dot.index()] = Some(0);
    let (mut reached, mut list, mut done) = (vec![(start.dot, start.edge)], Vec::new(), 0);
    while let Some(&(dot, first)) = reached.get(done) {
        let spokes = board.edges_at(dot);
        let first = spokes.iter().position(|&edge| edge == first).expect("the edge leads here");
        for turn in 0..spokes.len() {
            let turn = if start.is_mirrored { spokes.len() - turn } else { turn };
            let edge = spokes[(first + turn) % spokes.len()];
            let next = far_end(board, edge, dot);
            let number = *numbers[next.index()].get_or_insert_with(|| {
                reached.push((next, edge));
                reached.len() as u32 - 1
            });
            let side = usize::from((next < dot) != start.is_mirrored);
            let given = puzzle.givens().mark(edge).map_or(BLANK, |mark| mark as u32);
            list.extend([number, given, label(puzzle, board.faces_beside(edge)[side])]);
        }
        list.push(END);
        done += 1;
    }
    list
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use takegaki_slitherlink::{Point, Tiling};

    use super::*;

    /// The same puzzle turned, perhaps mirrored, and with its dots and faces numbered backwards.
    fn moved(puzzle: &Puzzle, angle: f64, mirror: f64) -> Puzzle {
        let (board, (sin, cos)) = (puzzle.board(), angle.sin_cos());
        let turn = |Point { x, y }| Point { x: mirror * (x * cos - y * sin), y: x * sin + y * cos };
        let mut points: Vec<_> = board.dots().map(|dot| turn(board.point(dot))).collect();
        let corners = |face| board.corners(face).iter().map(|dot| points.len() - 1 - dot.index());
        let mut faces: Vec<Vec<_>> = board.faces().map(|face| corners(face).collect()).collect();
        points.reverse();
        faces.reverse();
        let clues = puzzle.clues().iter().rev().copied().collect();
        Puzzle::new(Board::from_polygons(points, &faces).unwrap(), clues).unwrap()
    }

    #[test]
    fn turning_and_mirroring_change_nothing_and_a_clue_does() {
        let holed =
            Board::square_with_holes(4, 5, |row, col| ![(1, 1), (0, 0)].contains(&(row, col)));
        for board in Tiling::all().map(|tiling| tiling.board(5, 4)).chain([holed]) {
            let board = board.unwrap();
            let clue = |face: FaceId| Clue::Count((hash(face.index()) % 3) as u8);
            let mut puzzle = Puzzle::new(board.clone(), board.faces().map(clue).collect()).unwrap();
            let form = CanonicalForm::of(&puzzle);
            for (angle, mirror) in [(0.0, -1.0), (1.0, 1.0), (2.5, -3.0)] {
                assert_eq!(CanonicalForm::of(&moved(&puzzle, angle, mirror)), form);
            }
            puzzle.set_clue(FaceId::new(board.face_count() / 2), Clue::Blank).unwrap();
            assert_ne!(CanonicalForm::of(&puzzle), form);
        }
    }

    #[test]
    fn animals_given_edges_and_rules_tell_puzzles_apart() {
        let board = Board::square(1, 3).unwrap();
        let puzzle = |clue, rules: &str, given: Option<(usize, Mark)>| {
            let clues = vec![clue, Clue::Count(2), clue];
            let mut puzzle =
                Puzzle::with_rules(board.clone(), clues, rules.parse().unwrap()).unwrap();
            let top = |col| board.edge_between(DotId::new(col), DotId::new(col + 1)).unwrap();
            puzzle
                .set_givens(given.map(|(col, mark)| (top(col), mark)).into_iter().collect())
                .unwrap();
            puzzle
        };
        let given = |col, mark| puzzle(Clue::Blank, "plain", Some((col, mark)));
        let puzzles = [
            puzzle(Clue::Blank, "plain", None),
            puzzle(Clue::Blank, "touch", None),
            puzzle(Clue::Count(5), "off-by-one", None),
            puzzle(Clue::Sheep, "plain", None),
            puzzle(Clue::Wolf, "plain", None),
            given(0, Mark::Line),
            given(0, Mark::Cross),
            given(1, Mark::Line),
        ];
        assert_eq!(HashSet::<_>::from_iter(puzzles.iter().map(CanonicalForm::of)).len(), 8);
        assert_eq!(CanonicalForm::of(&given(2, Mark::Line)), CanonicalForm::of(&puzzles[5]));
        let answer = |puzzle| CanonicalForm::of_answer(puzzle, board.sides(FaceId::new(0)));
        assert_eq!(HashSet::<_>::from_iter(puzzles.iter().map(answer)).len(), 1);
    }

    /// The expected numbers of classes follow from Burnside's lemma.
    #[test]
    fn it_finds_as_many_classes_as_there_are() {
        for (rows, cols, classes) in [(3, 3, 102), (2, 3, 24), (3, 4, 1120), (1, 5, 20)] {
            let board = std::sync::Arc::new(Board::square(rows, cols).unwrap());
            let form = |bits: usize| {
                let clues =
                    (0..rows * cols).map(|at| [Clue::Blank, Clue::Count(2)][bits >> at & 1]);
                CanonicalForm::of(&Puzzle::new(board.clone(), clues.collect()).unwrap())
            };
            assert_eq!((0..1 << (rows * cols)).map(form).collect::<HashSet<_>>().len(), classes);
        }
    }
}
