//! A small diagram of a step: the part of the board round it, cut out as a puzzle of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use takegaki_slitherlink::explain::{Place, Step, Words};
use takegaki_slitherlink::{Board, Clue, DotId, EdgeId, FaceId, Grid, Position, Puzzle};
use takegaki_words::{Numeral, WALK, words};
use textwrap::core::display_width;

use super::illustration::Illustration;
use super::names::{add_labels, labels};
use crate::{Accent, Figure, TextStyle};

/// The most rows or columns of a square diagram, and the most faces of any other.
const MOST_CELLS: usize = 12;
const MOST_FACES: usize = 30;

struct Patch<'a> {
    whole: &'a Board,
    puzzle: Puzzle,
    /// The faces of the whole board, in the order of the patch.
    faces: Vec<FaceId>,
    dots: BTreeMap<DotId, DotId>,
}

/// The lines of the diagram.
pub(super) fn diagram(
    puzzle: &Puzzle,
    position: &Position,
    step: &Step,
    style: TextStyle,
) -> Option<Vec<String>> {
    let board = puzzle.board();
    let mut shown = Illustration::new(board, position, step);
    // Without colour there is one way to stand out, which goes to what is new.
    // A square has room for a clue or a label.
    shown.drop_lone_letters(|face| {
        face < board.outside() && (board.grid().is_none() || puzzle.clue(face) == Clue::Blank)
    });
    let extent: BTreeSet<_> = shown.extent(board).collect();
    if !style.colour {
        let found: BTreeSet<_> = shown.marks.iter().map(|mark| mark.0).collect();
        shown.edges.retain(|(edge, accent)| *accent != Accent::Support || found.contains(edge));
    }
    // Text has no arcs, so it points at their dots.
    shown.dots.splice(0..0, shown.arcs.iter().map(|&(corner, _, accent)| (corner.dot, accent)));
    let centre = match step.focus() {
        Place::Face(face) => board.corners(face)[0],
        Place::Dot(dot) => dot,
        Place::Edge(edge) => board.ends(edge)[0],
    };
    let extent: BTreeSet<_> = extent.into_iter().chain([centre]).collect();
    let Some(grid) = board.grid() else {
        let patch = Patch::of_faces(puzzle, faces_round(board, centre, &extent))?;
        let text = Words::new(puzzle).in_full(step);
        let (figure, labels) =
            (patch.figure(position, &shown), labels(puzzle, text.places().copied()));
        let figure = add_labels(figure, labels, |face| patch.face(face), |dot| patch.dot(dot));
        return Some(figure.board_text(style).lines().map(str::to_owned).collect());
    };
    let [rows, cols] = window(grid, centre, &extent);
    let patch = Patch::of_window(puzzle, grid, &rows, &cols)?;
    let drawing = patch.figure(position, &shown).board_text(TextStyle { width: None, ..style });
    let row_name = |row: usize| words!(WALK, "row-label", row = Numeral(row));
    let margin = display_width(&row_name(rows.end));
    let heading = cols.map(|col| {
        let name = words!(WALK, "column-label", column = Numeral(col + 1));
        let spare = 4_usize.saturating_sub(display_width(&name));
        format!("{}{name}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
    });
    let mut lines = vec![format!("{:margin$}  {}", "", heading.collect::<String>().trim_end())];
    for (line, text) in drawing.lines().enumerate() {
        let name = if line % 2 == 1 { row_name(rows.start + line / 2 + 1) } else { String::new() };
        lines.push(format!("{name}{} {text}", " ".repeat(margin - display_width(&name))));
    }
    Some(lines)
}

/// The rows and columns of cells that hold the dots, as far as they fit round the centre.
fn window(grid: &Grid, centre: DotId, dots: &BTreeSet<DotId>) -> [Range<usize>; 2] {
    let place = |dot| <[usize; 2]>::from(grid.dot_place(dot));
    [(0, grid.rows()), (1, grid.cols())].map(|(axis, size)| {
        let (places, centre) = (dots.iter().map(|&dot| place(dot)[axis]), place(centre)[axis]);
        let (first, last) = (places.clone().min().unwrap_or(0), places.max().unwrap_or(0));
        let start =
            first.max(centre.saturating_sub(MOST_CELLS / 2).min(last.saturating_sub(MOST_CELLS)));
        let end = last.min(start + MOST_CELLS);
        // A narrow diagram gains a cell on either side, to show where it lies.
        let more = usize::from(end - start < 2);
        start.saturating_sub(more)..size.min(end + more)
    })
}

/// Faces from the centre outwards, through those that touch the dots.
fn faces_round(board: &Board, centre: DotId, dots: &BTreeSet<DotId>) -> Vec<FaceId> {
    let at = |dot| {
        board
            .edges_at(dot)
            .iter()
            .flat_map(|&edge| board.faces_beside(edge))
            .filter(|&face| face < board.outside())
    };
    let touches =
        |face: &FaceId| board.corners(*face).iter().filter(|dot| dots.contains(dot)).count();
    let mut faces: Vec<_> = at(centre).max_by_key(touches).into_iter().collect();
    let mut next = 0;
    while let Some(&face) = faces.get(next) {
        for other in board.corners(face).iter().flat_map(|&dot| at(dot)) {
            if faces.len() < MOST_FACES && touches(&other) > 1 && !faces.contains(&other) {
                faces.push(other);
            }
        }
        next += 1;
    }
    faces
}

impl<'a> Patch<'a> {
    fn of_window(
        puzzle: &'a Puzzle,
        grid: &Grid,
        rows: &Range<usize>,
        cols: &Range<usize>,
    ) -> Option<Self> {
        let face = |row, col| grid.face(rows.start + row, cols.start + col);
        let board =
            Board::square_with_holes(rows.len(), cols.len(), |row, col| face(row, col).is_some())
                .ok()?;
        let own = board.grid()?;
        let faces = board
            .faces()
            .map(|face| own.cell(face))
            .filter_map(|(row, col)| face(row, col))
            .collect();
        let whole = |(row, col)| grid.dot(rows.start + row, cols.start + col);
        let dots = board.dots().map(|dot| (whole(own.dot_place(dot)), dot)).collect();
        Self::new(puzzle, board, faces, dots)
    }

    fn of_faces(puzzle: &'a Puzzle, faces: Vec<FaceId>) -> Option<Self> {
        let whole = puzzle.board();
        let used: BTreeSet<_> =
            faces.iter().flat_map(|&face| whole.corners(face)).copied().collect();
        let dots: BTreeMap<_, _> = used.iter().copied().zip((0..).map(DotId::new)).collect();
        let polygon = |&face| whole.corners(face).iter().map(|dot| dots[dot].index()).collect();
        let polygons: Vec<_> = faces.iter().map(polygon).collect();
        let board =
            Board::from_polygons(used.iter().map(|&dot| whole.point(dot)).collect(), &polygons)
                .ok()?;
        Self::new(puzzle, board, faces, dots)
    }

    fn new(
        whole: &'a Puzzle,
        board: Board,
        faces: Vec<FaceId>,
        dots: BTreeMap<DotId, DotId>,
    ) -> Option<Self> {
        let clues = faces.iter().map(|&face| whole.clue(face)).collect();
        let puzzle = Puzzle::with_rules(board, clues, whole.rules()).ok()?;
        let mut patch = Self { whole: whole.board(), puzzle, faces, dots };
        let givens = whole.givens().marks();
        let givens = givens.filter_map(|(edge, mark)| Some((patch.edge(edge)?, mark))).collect();
        patch.puzzle.set_givens(givens).ok()?;
        Some(patch)
    }

    fn dot(&self, dot: DotId) -> Option<DotId> {
        self.dots.get(&dot).copied()
    }

    fn face(&self, face: FaceId) -> Option<FaceId> {
        self.faces.iter().position(|&own| own == face).map(FaceId::new)
    }

    fn edge(&self, edge: EdgeId) -> Option<EdgeId> {
        let [a, b] = self.whole.ends(edge);
        self.puzzle.board().edge_between(self.dot(a)?, self.dot(b)?)
    }

    fn figure(&self, position: &Position, shown: &Illustration) -> Figure<'_> {
        let sides = self.faces.iter().flat_map(|&face| self.whole.sides(face));
        let marks = sides
            .filter_map(|&edge| Some((edge, position.mark(edge)?)))
            .chain(shown.marks.iter().copied());
        let position = marks.filter_map(|(edge, mark)| Some((self.edge(edge)?, mark))).collect();
        let figure = Figure::new(&self.puzzle).position(position);
        shown.accent(figure, |edge| self.edge(edge), |face| self.face(face), |dot| self.dot(dot))
    }
}
