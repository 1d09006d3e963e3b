//! Plain, slow ways to solve a puzzle, and puzzles to try them on. Tests and benchmarks hold the
//! real engines against these, which share no logic with them.

pub mod brute_force;
pub mod cross_check;
pub mod drafts;
pub mod queens;
pub mod sat;
pub mod shared;
pub mod variants;

pub use takegaki_slitherlink::{Board, Tiling};
use takegaki_slitherlink::{EdgeId, Puzzle, Verdict};

/// Whether each clue has its number of `lines`. For a variant they must be one closed loop, and
/// meet its rules too.
pub fn meets_clues(puzzle: &Puzzle, lines: &[EdgeId]) -> bool {
    if !puzzle.is_plain() {
        return variants::meets_rules(puzzle, lines);
    }
    let board = puzzle.board();
    let mut counts = vec![0; board.face_count()];
    for face in lines.iter().flat_map(|&line| board.faces_beside(line)) {
        if let Some(count) = counts.get_mut(face.index()) {
            *count += 1;
        }
    }
    puzzle
        .clues()
        .iter()
        .zip(counts)
        .all(|(clue, count)| clue.count().is_none_or(|clue| clue == count))
}

/// Splits lines into closed loops, each in rising order. `None` if they branch or have an end.
pub fn split_into_loops(board: &Board, lines: &[EdgeId]) -> Option<Vec<Vec<EdgeId>>> {
    let mut unused = vec![false; board.edge_count()];
    let mut degrees = vec![0; board.dot_count()];
    for &line in lines {
        unused[line.index()] = true;
        board.ends(line).iter().for_each(|dot| degrees[dot.index()] += 1);
    }
    if degrees.iter().any(|&degree| degree != 0 && degree != 2) {
        return None;
    }
    let mut loops = Vec::new();
    for &start in lines {
        let mut edges = Vec::new();
        let mut next = unused[start.index()].then_some(start);
        while let Some(edge) = next {
            unused[edge.index()] = false;
            edges.push(edge);
            let mut neighbours = board.ends(edge).into_iter().flat_map(|dot| board.edges_at(dot));
            next = neighbours.find(|other| unused[other.index()]).copied();
        }
        edges.sort_unstable();
        loops.extend((!edges.is_empty()).then_some(edges));
    }
    Some(loops)
}

/// Whether `lines` are one closed loop that meets every clue.
pub fn is_solution(puzzle: &Puzzle, lines: &[EdgeId]) -> bool {
    split_into_loops(puzzle.board(), lines).is_some_and(|loops| loops == [lines])
        && meets_clues(puzzle, lines)
}

/// The number of loops in a verdict, or `None` unless they are different solutions of the puzzle.
pub fn count_checked(puzzle: &Puzzle, verdict: &Verdict) -> Option<usize> {
    let loops = match verdict {
        Verdict::None => vec![],
        Verdict::Unique(only) => vec![only],
        Verdict::Multiple(first, second) if first != second => vec![first, second],
        Verdict::Multiple(..) => return None,
    };
    loops.iter().all(|solution| is_solution(puzzle, solution.edges())).then_some(loops.len())
}
