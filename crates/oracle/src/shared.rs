//! Reads the sets of published puzzles, which are kept beside the checkout and not in it.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use takegaki_slitherlink::{Board, Clue, DotId, EdgeId, Point, Puzzle, Rules};

/// A published puzzle.
#[derive(Clone, Debug)]
pub struct Case {
    /// Its name in its set.
    pub id: String,
    /// Its publisher's rating.
    pub level: Option<String>,
    /// The puzzle.
    pub puzzle: Puzzle,
    /// Its publisher's solution, in rising order.
    pub solution: Option<Vec<EdgeId>>,
}

/// The cases in a file such as `puzzles/janko.jsonl` under `../shared`.
///
/// # Panics
/// If it is absent. A test that calls this is ignored unless it is asked for.
pub fn cases(file: &str) -> Vec<Case> {
    read_cases(&PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../../shared").join(file))
}

/// The cases in a JSON Lines file.
///
/// # Panics
/// If the file cannot be read, or a line is not a puzzle.
pub fn read_cases(path: &Path) -> Vec<Case> {
    let text =
        std::fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.lines().map(|line| serde_json::from_str::<Line>(line).expect("a puzzle").into()).collect()
}

#[derive(Deserialize)]
struct Line {
    id: String,
    level: Option<String>,
    #[serde(default)]
    rules: Vec<String>,
    #[serde(flatten)]
    form: Form,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Form {
    Square {
        rows: usize,
        cols: usize,
        clues: Vec<String>,
        inside: Option<Vec<String>>,
    },
    Polygons {
        vertices: Vec<[f64; 2]>,
        faces: Vec<Vec<usize>>,
        clues: Vec<Option<u8>>,
        r#loop: Option<Vec<[usize; 2]>>,
    },
}

impl From<Line> for Case {
    fn from(Line { id, level, rules, form }: Line) -> Self {
        let (board, clues, solution): (_, Vec<Clue>, _) = match form {
            Form::Square { rows, cols, clues, inside } => {
                let board = Board::square(rows, cols).expect("a board");
                let clue = |cell| match cell {
                    b'S' => Clue::Sheep,
                    b'W' => Clue::Wolf,
                    b'0'..=b'9' => Clue::Count(cell - b'0'),
                    _ => Clue::Blank,
                };
                let clues = clues.concat().bytes().map(clue).collect();
                let solution = inside.map(|rows| {
                    crate::drafts::border(
                        &board,
                        &rows.concat().chars().map(|cell| cell == '1').collect::<Vec<_>>(),
                    )
                });
                (board, clues, solution)
            }
            Form::Polygons { vertices, faces, clues, r#loop } => {
                let points = vertices.into_iter().map(|[x, y]| Point { x, y }).collect();
                let board = Board::from_polygons(points, &faces).expect("a board");
                let edge = |[a, b]: [usize; 2]| {
                    board.edge_between(DotId::new(a), DotId::new(b)).expect("an edge")
                };
                let solution = r#loop.map(|pairs| {
                    let mut edges: Vec<_> = pairs.into_iter().map(edge).collect();
                    edges.sort_unstable();
                    edges
                });
                let clues = clues.into_iter().map(|count| count.map_or(Clue::Blank, Clue::Count));
                (board, clues.collect(), solution)
            }
        };
        let rules = Rules::new(rules.iter().map(|name| name.parse().expect("a rule")));
        let puzzle = Puzzle::with_rules(board, clues, rules.expect("rules that go together"));
        Self { id, level, puzzle: puzzle.expect("clues that fit"), solution }
    }
}
