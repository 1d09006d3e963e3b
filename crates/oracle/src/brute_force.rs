//! Every loop of a small board, by walking every path.

use takegaki_slitherlink::{Board, DotId, EdgeId};

/// Every closed loop on the board, each in rising order. A 4x4 square has 9,349.
pub fn all_loops(board: &Board) -> Vec<Vec<EdgeId>> {
    let mut loops = Vec::new();
    let mut visited = vec![false; board.dot_count()];
    // Each loop is walked once: from its lowest edge, in that edge's direction.
    for lowest in board.edges() {
        let [home, from] = board.ends(lowest);
        walk(board, from, home, &mut vec![lowest], &mut visited, &mut loops);
    }
    loops
}

fn walk(
    board: &Board,
    at: DotId,
    home: DotId,
    path: &mut Vec<EdgeId>,
    visited: &mut [bool],
    loops: &mut Vec<Vec<EdgeId>>,
) {
    if at == home {
        let mut edges = path.clone();
        edges.sort_unstable();
        loops.push(edges);
        return;
    }
    visited[at.index()] = true;
    for &edge in board.edges_at(at) {
        let [a, b] = board.ends(edge);
        let next = if a == at { b } else { a };
        if edge > path[0] && !visited[next.index()] {
            path.push(edge);
            walk(board, next, home, path, visited, loops);
            path.pop();
        }
    }
    visited[at.index()] = false;
}
