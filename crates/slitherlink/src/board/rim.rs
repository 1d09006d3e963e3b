//! Proves that faces do not overlap, by looking only at the rim: the edges with a face on one side.
//!
//! Every face is a simple clockwise polygon, and an edge off the rim is walked once each way. So
//! the number of faces over a point is the number of times that the rim winds round it. If rim
//! edges meet only at shared dots, and every vertical line enters and leaves the board by turns,
//! that number is never above 1. Faces then cover all round each other edge and dot, so nothing
//! else can touch those either.
//!
//! The rim is checked by the sweep of Shamos and Hoey: the leftmost crossing is between two edges
//! that were neighbours on the sweep line.

use super::geometry::{cross, precedes, turn};
use super::incircle::clearance;
use super::sweep_line::SweepLine;
use super::{BoardError, DotId, EdgeId, Graph, Point, polygon};

/// A gap narrower than this, in radians, is taken to be a rounding error in the coordinates.
const THINNEST_GAP: f64 = 1e-4;

/// An edge of the rim, from left to right.
#[derive(Clone, Copy)]
struct Span {
    points: [Point; 2],
    edge: EdgeId,
    end: DotId,
    has_face_below: bool,
}

/// The graph of these polygons, if they are a true drawing in the plane.
pub(super) fn planar_graph(points: Vec<Point>, faces: &[Vec<usize>]) -> Result<Graph, BoardError> {
    let corners = polygon::clockwise_corners(&points, faces)?;
    let mut graph = Graph { points, corners, ..Graph::default() };
    graph.number_edges();
    graph.place_faces()?;
    graph.order_spokes();
    require_no_overlap(&graph)?;
    graph.trace_outside_and_holes();
    if let Some(face) = graph.stray_face() {
        return Err(BoardError::Disconnected { face: face.index() });
    }
    require_no_cracks(&graph)?;
    Ok(graph)
}

/// Needs the spokes, and must run before the outside is traced.
fn require_no_overlap(graph: &Graph) -> Result<(), BoardError> {
    let mut line = SweepLine::<Span>::new();
    let mut starting = Vec::new();
    for (point, dot) in dots_from_left(graph)? {
        let side_of = |span: &Span| turn(span.points[0], span.points[1], point);
        let gap = line.find(|span| span.end != dot && side_of(span).is_gt());
        let (above, mut below, mut ending) = (line.before(gap), None, 0);
        for span in line.after(gap) {
            if span.end == dot {
                ending += 1;
            } else if side_of(span).is_eq() {
                return Err(dot_on_edge(graph, dot, span));
            } else {
                below = Some(span);
                break;
            }
        }
        spans_from(graph, dot, &mut starting)?;
        require_apart(graph, above, starting.first().or(below))?;
        require_apart(graph, starting.last(), below)?;
        let mut is_inside = above.is_some_and(|span| span.has_face_below);
        for span in &starting {
            if std::mem::replace(&mut is_inside, span.has_face_below) == span.has_face_below {
                return Err(covered(graph, dot, span));
            }
        }
        line.replace(gap, ending, &starting);
    }
    Ok(())
}

fn dots_from_left(graph: &Graph) -> Result<Vec<(Point, DotId)>, BoardError> {
    let mut dots = Vec::with_capacity(graph.points.len());
    // Each dot of the rim starts a rim edge, walked with its face on the right.
    for edge in (0..graph.ends.len()).map(EdgeId::new).filter(|&edge| graph.is_on_rim(edge)) {
        let [a, b] = graph.ends[edge.index()];
        let dot = if graph.face_right_of(edge, a).is_some() { a } else { b };
        dots.push((graph.points[dot.index()], dot));
    }
    dots.sort_unstable_by_key(|(point, _)| {
        u128::from(rank(point.x)) << 64 | u128::from(rank(point.y))
    });
    dots.dedup_by_key(|(_, dot)| *dot);
    match dots.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some(&[(_, a), (_, b)]) => Err(same_place(a, b)),
        _ => Ok(dots),
    }
}

/// Orders as the number does, with the two zeros equal.
fn rank(value: f64) -> u64 {
    let bits = (value + 0.0).to_bits();
    bits ^ ((bits as i64 >> 63) as u64 | 1 << 63)
}

/// Collects the rim edges that lead right from a dot, from the top down.
fn spans_from(graph: &Graph, dot: DotId, spans: &mut Vec<Span>) -> Result<(), BoardError> {
    let point = graph.points[dot.index()];
    spans.clear();
    for &edge in graph.spokes[dot.index()].iter().filter(|&&edge| graph.is_on_rim(edge)) {
        let end = graph.far_end(edge, dot);
        let points = [point, graph.points[end.index()]];
        if precedes(point, points[1]) {
            let has_face_below = graph.face_right_of(edge, dot).is_some();
            spans.push(Span { points, edge, end, has_face_below });
        }
    }
    if spans.len() > 1 {
        // Spokes start from east, so those that rise come last.
        let falling = spans.partition_point(|span| span.points[1].y >= point.y);
        spans.rotate_left(falling);
    }
    for pair in spans.windows(2) {
        let (a, b) = (&pair[0], &pair[1]);
        if turn(point, a.points[1], b.points[1]).is_eq() {
            let (short, long) = if precedes(a.points[1], b.points[1]) { (a, b) } else { (b, a) };
            return Err(dot_on_edge(graph, short.end, long));
        }
    }
    Ok(())
}

#[inline]
fn require_apart(
    graph: &Graph,
    upper: Option<&Span>,
    lower: Option<&Span>,
) -> Result<(), BoardError> {
    let (Some(a), Some(b)) = (upper, lower) else { return Ok(()) };
    let is_clear = a.points.iter().all(|a| b.points.iter().all(|b| a.y < b.y));
    if is_clear || a.end == b.end || !cross(a.points, b.points) {
        return Ok(());
    }
    let edges = [a, b].map(|span| graph.ends[span.edge.index()].map(DotId::index));
    Err(BoardError::Crossing { faces: [face_of(graph, a), face_of(graph, b)], edges })
}

fn face_of(graph: &Graph, span: &Span) -> usize {
    let [right, left] = graph.beside[span.edge.index()];
    right.min(left).index()
}

fn same_place(a: DotId, b: DotId) -> BoardError {
    BoardError::SamePlace { dots: [a.min(b).index(), a.max(b).index()] }
}

fn dot_on_edge(graph: &Graph, dot: DotId, span: &Span) -> BoardError {
    let edge = graph.ends[span.edge.index()].map(DotId::index);
    BoardError::DotOnEdge { dot: dot.index(), edge, face: face_of(graph, span) }
}

/// Names the face that lies over the start of `span`.
#[cold]
fn covered(graph: &Graph, dot: DotId, span: &Span) -> BoardError {
    let ([from, to], face) = (span.points, face_of(graph, span));
    let probe =
        Point { x: from.x + (to.x - from.x) / 1024.0, y: from.y + (to.y - from.y) / 1024.0 };
    let depth = |other: usize| {
        let corners = graph.corners[other].iter().map(|dot| graph.points[dot.index()]);
        (clearance(&corners.collect::<Vec<_>>(), probe), other)
    };
    let others = (0..graph.face_count).filter(|&other| other != face);
    let other = others.map(depth).max_by(|a, b| a.0.total_cmp(&b.0)).map_or(face, |best| best.1);
    BoardError::Covered { faces: [face.min(other), face.max(other)], dot: dot.index() }
}

/// Refuses edges that were meant to be one, but miss each other by a rounding error. Taking the
/// gap as a hole or an inlet would silently make a different puzzle.
fn require_no_cracks(graph: &Graph) -> Result<(), BoardError> {
    for region in graph.face_count..graph.corners.len() {
        let dots = &graph.corners[region];
        let mut path = [dots[0], dots[dots.len() - 2], dots[dots.len() - 1]];
        for &next in dots {
            path = [path[1], path[2], next];
            let [a, tip, b] = path.map(|dot| graph.points[dot.index()]);
            let (u, v) = ((a.x - tip.x, a.y - tip.y), (b.x - tip.x, b.y - tip.y));
            let is_thin = (u.0 * v.1 - u.1 * v.0).abs() < THINNEST_GAP * (u.0 * v.0 + u.1 * v.1);
            if is_thin && turn(a, tip, b).is_gt() {
                let [a, tip, b] = path.map(DotId::index);
                return Err(BoardError::Crack { edges: [[tip, a], [tip, b]] });
            }
        }
    }
    Ok(())
}
