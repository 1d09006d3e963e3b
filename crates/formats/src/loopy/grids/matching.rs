//! Finds whether two boards are the same graph, however they are drawn and numbered.

use takegaki_slitherlink::{Board, DotId, EdgeId, FaceId};

/// A side of a face, walked from one of its ends.
#[derive(Clone, Copy)]
struct Step {
    face: FaceId,
    edge: EdgeId,
    from: DotId,
}

/// Lays `model`, which has no holes, on `board` so that they look most alike. Gives their similarity,
/// and the face of `board` that each face of `model` falls on.
pub(super) fn best(model: &Board, board: &Board) -> Option<(f64, Vec<FaceId>)> {
    most_similar(
        matchings(model, board).into_iter().map(|faces| (similarity(model, board, &faces), faces)),
    )
}

/// The first with the greatest similarity, rounding errors aside.
pub(super) fn most_similar<T>(all: impl IntoIterator<Item = (f64, T)>) -> Option<(f64, T)> {
    all.into_iter().reduce(|best, next| if next.0 > best.0 + 1e-9 { next } else { best })
}

/// Every way to lay the model on the board, turned or mirrored.
fn matchings(model: &Board, board: &Board) -> Vec<Vec<FaceId>> {
    if model.face_count() != board.face_count() || model.edge_count() != board.edge_count() {
        return Vec::new();
    }
    let model_rim = rim(model, false);
    let wanted = rim_signature(model, &model_rim);
    let mut found = Vec::new();
    for rim in [false, true].map(|backwards| rim(board, backwards)) {
        // The outlines must agree first, and a text search finds where they do in linear time.
        let twice = rim_signature(board, &rim).repeat(2);
        let mut start = 0;
        while let Some(offset) = twice[start..twice.len() - 1].find(&wanted) {
            start += offset + 1;
            found.extend(extend_matching(model, board, model_rim[0], rim[(start - 1) % rim.len()]));
        }
    }
    found
}

fn across(board: &Board, step: Step) -> Step {
    let [right, left] = board.faces_beside(step.edge);
    Step { face: if right == step.face { left } else { right }, ..step }
}

/// The sides of a face, starting with `first` and going its way.
fn round(board: &Board, first: Step) -> impl Iterator<Item = Step> {
    let (sides, corners) = (board.sides(first.face), board.corners(first.face));
    let count = sides.len();
    let start = sides.iter().position(|&edge| edge == first.edge).unwrap_or(0);
    let is_forward = corners[start] == first.from;
    (0..count).map(move |taken| {
        let side = if is_forward { start + taken } else { start + count - taken };
        let from = corners[(side + usize::from(!is_forward)) % count];
        Step { face: first.face, edge: sides[side % count], from }
    })
}

/// The outline, as sides of the faces within it.
fn rim(board: &Board, backwards: bool) -> Vec<Step> {
    let face = board.outside();
    let first = Step {
        face,
        edge: board.sides(face)[0],
        from: board.corners(face)[usize::from(backwards)],
    };
    round(board, first).map(|step| across(board, step)).collect()
}

/// A letter for each step, which is the same for steps that could match.
fn rim_signature(board: &Board, rim: &[Step]) -> String {
    let code = |step: &Step| board.edges_at(step.from).len() * 15 + board.sides(step.face).len();
    rim.iter().map(|step| char::from((code(step) % 127) as u8)).collect()
}

/// The only matching that lays one given step on another, if there is one.
fn extend_matching(model: &Board, board: &Board, first: Step, image: Step) -> Option<Vec<FaceId>> {
    let mut faces = vec![None; model.face_count() + 1];
    let mut dots = vec![None; model.dot_count()];
    let mut is_taken = vec![false; board.face_count()];
    faces[model.outside().index()] = Some(board.outside());
    let mut pending = vec![(first, image)];
    while let Some((step, image)) = pending.pop() {
        if let Some(known) = faces.get_mut(step.face.index())?.replace(image.face) {
            (known == image.face).then_some(())?;
            continue;
        }
        if std::mem::replace(is_taken.get_mut(image.face.index())?, true)
            || model.sides(step.face).len() != board.sides(image.face).len()
        {
            return None;
        }
        for (step, image) in round(model, step).zip(round(board, image)) {
            (*dots[step.from.index()].get_or_insert(image.from) == image.from).then_some(())?;
            pending.push((across(model, step), across(board, image)));
        }
    }
    faces[..model.face_count()].iter().copied().collect()
}

/// How alike the two look under a matching: 1 if they differ only in place and scale.
fn similarity(model: &Board, board: &Board, faces: &[FaceId]) -> f64 {
    let (ours, theirs) = (offsets(model, model.faces()), offsets(board, faces.iter().copied()));
    let product = |a: &[[f64; 2]], b: &[[f64; 2]]| -> f64 {
        a.iter().zip(b).map(|(a, b)| a[0] * b[0] + a[1] * b[1]).sum()
    };
    product(&ours, &theirs) / (product(&ours, &ours) * product(&theirs, &theirs)).sqrt()
}

/// Where each face is, from the middle of them all.
fn offsets(board: &Board, faces: impl Iterator<Item = FaceId>) -> Vec<[f64; 2]> {
    let corners =
        |face| board.corners(face).iter().map(|&dot| board.point(dot)).map(|p| [p.x, p.y]);
    let middles: Vec<_> = faces.map(|face| mean(corners(face))).collect();
    let [x, y] = mean(middles.iter().copied());
    middles.iter().map(|middle| [middle[0] - x, middle[1] - y]).collect()
}

fn mean(points: impl ExactSizeIterator<Item = [f64; 2]>) -> [f64; 2] {
    let count = points.len() as f64;
    points.fold([0.0; 2], |sum, [x, y]| [sum[0] + x / count, sum[1] + y / count])
}
