//! Boards of the user's own: what is refused, with which words, and what is built.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};
use takegaki_slitherlink::{Board, BoardError, FaceId, Point};

fn board(points: &[[f64; 2]], faces: &[&[usize]]) -> Result<Board, BoardError> {
    let faces: Vec<_> = faces.iter().map(|face| face.to_vec()).collect();
    Board::from_polygons(points.iter().map(|&[x, y]| Point { x, y }).collect(), &faces)
}

#[track_caller]
fn assert_refused(points: &[[f64; 2]], faces: &[&[usize]], words: &str) {
    let message = board(points, faces).unwrap_err().to_string();
    assert!(message.contains(words), "{message}");
}

const SQUARE: [[f64; 2]; 4] = [[0., 0.], [4., 0.], [4., 4.], [0., 4.]];

fn square_and(more: &[[f64; 2]]) -> Vec<[f64; 2]> {
    [&SQUARE, more].concat()
}

#[test]
fn a_bad_face_is_named() {
    assert_refused(&SQUARE, &[], "no faces");
    assert_refused(&SQUARE, &[&[0, 1]], "face 0 has 2 sides");
    assert_refused(&SQUARE, &[&[0, 1, 4]], "face 0 lists dot 4, which does not exist");
    assert_refused(&SQUARE, &[&[0, 1, 2, 3, 0]], "face 0 lists dot 0 twice");
    assert_refused(
        &SQUARE,
        &[&[0, 1, 3, 2]],
        "face 0 crosses itself, at its sides [1, 3] and [2, 0]",
    );
    assert_refused(&square_and(&[[2., 2.]]), &[&[0, 4, 2]], "face 0 has no area");
    assert_refused(&square_and(&[[2., 0.]]), &[&[0, 1, 2, 4, 3]], "dot 4 lies on the edge [0, 1]");
    let star = [[0., -5.], [3., 4.], [-5., -2.], [5., -2.], [-3., 4.]];
    assert_refused(&star, &[&[0, 1, 2, 3, 4]], "crosses itself");
    for bad in [f64::NAN, f64::INFINITY, -1e300, 1e-300] {
        assert_refused(&[[0., 0.], [1., bad], [0., 1.]], &[&[0, 1, 2]], "dot 1 has a coordinate");
    }
}

#[test]
fn faces_that_collide_are_named() {
    let with_triangle = |points: [[f64; 2]; 3], words| {
        assert_refused(&square_and(&points), &[&[0, 1, 2, 3], &[4, 5, 6]], words);
    };
    with_triangle([[1., 1.], [2., 1.], [1., 2.]], "faces 0 and 1 overlap at dot 4");
    with_triangle([[1., -1.], [2., 1.], [3., -1.]], "of face 1 crosses the edge [0, 1] of face 0");
    with_triangle([[4., 2.], [6., 1.], [6., 3.]], "dot 4 lies on the edge [1, 2] of face 0");
    with_triangle([[4., -0.], [6., 1.], [4., 4.]], "dots 1 and 4 are in the same place");
    with_triangle([[5., 0.], [6., 1.], [5., 4.]], "in pieces: face 1");
    assert_refused(&SQUARE, &[&[0, 1, 2, 3], &[2, 1, 0]], "faces 0 and 1 overlap along the edge");
    let inner = square_and(&[[2., 1.], [1., 2.]]);
    assert_refused(&inner, &[&[0, 1, 2, 3], &[0, 4, 5]], "faces 0 and 1 overlap at dot 0");
}

#[test]
fn a_fan_that_goes_round_twice_is_refused() {
    let ring = [[2., 0.], [-1., 2.], [-1., -2.], [3., 1.], [-2., 3.], [-2., -3.], [0., 0.]];
    let fan: Vec<[usize; 3]> = (0..6).map(|dot| [6, dot, (dot + 1) % 6]).collect();
    assert!(board(&ring, &fan.iter().map(|face| &face[..]).collect::<Vec<_>>()).is_err());
}

#[test]
fn a_dot_that_misses_an_edge_by_rounding_is_refused() {
    for x in [4. - 1e-15, 4., 4. + 1e-15, 4.00001] {
        let points = square_and(&[[x, 2.], [6., 2.]]);
        assert!(board(&points, &[&[0, 1, 2, 3], &[1, 5, 4], &[4, 5, 2]]).is_err(), "{x}");
    }
    let gap = board(&square_and(&[[4.1, 2.], [6., 2.]]), &[&[0, 1, 2, 3], &[1, 5, 4], &[4, 5, 2]]);
    assert_eq!(gap.unwrap().holes().len(), 1);
}

#[test]
fn cells_left_out_make_holes_or_pieces() {
    let ring = Board::square_with_holes(3, 4, |row, col| (row, col) != (1, 1)).unwrap();
    assert_eq!(ring.holes().map(|hole| ring.sides(hole).len()).collect::<Vec<_>>(), [4]);
    assert_eq!(ring.sides(ring.outside()).len(), 14);
    let diamond = Board::square_with_holes(3, 3, |row, col| (row + col) % 2 == 1).unwrap();
    assert_eq!((diamond.holes().len(), diamond.sides(diamond.outside()).len()), (1, 12));
    let pieces = Board::square_with_holes(2, 3, |_, col| col != 1).unwrap_err();
    assert!(pieces.to_string().contains("row 1, column 3"), "{pieces}");
}

#[test]
fn a_long_rim_and_a_busy_dot_are_checked_throughout() {
    let blades = 2000;
    let mut points = vec![Point { x: 0., y: 0. }];
    points.extend(
        (0..2 * blades).map(|y| Point { x: 2000. + (y * 7 % 5) as f64 / 64., y: y as f64 }),
    );
    points.iter_mut().skip(1).for_each(|point| point.y -= blades as f64);
    let mut faces: Vec<_> =
        (0..blades).map(|blade| vec![0, 2 * blade + 1, 2 * blade + 2]).collect();
    let fan = Board::from_polygons(points.clone(), &faces);
    assert_eq!(fan.unwrap().edge_count(), 3 * blades);
    faces[1700][2] += 2;
    let overlap = Board::from_polygons(points, &faces).unwrap_err();
    assert!(overlap.to_string().contains("1701"), "{overlap}");
}

#[test]
fn a_board_with_many_holes_passes_until_a_face_strays() {
    let holed = Board::square_with_holes(700, 7, |row, col| (row + col) % 2 == 0).unwrap();
    let mut points: Vec<_> = holed.dots().map(|dot| holed.point(dot)).collect();
    let dots = |face| holed.corners(face).iter().map(|dot| dot.index()).collect();
    let mut faces: Vec<Vec<usize>> = holed.faces().map(dots).collect();
    let copy = Board::from_polygons(points.clone(), &faces).unwrap();
    assert_eq!(copy.holes().len(), 698 * 5 / 2);
    faces.push(vec![holed.grid().unwrap().dot(400, 2).index(), points.len(), points.len() + 1]);
    points.extend([Point { x: 2.5, y: 400.25 }, Point { x: 2.25, y: 400.5 }]);
    let covered = holed.grid().unwrap().face(400, 2).unwrap().index();
    let expected = BoardError::Covered { faces: [covered, faces.len() - 1], dot: 3202 };
    assert_eq!(Board::from_polygons(points, &faces), Err(expected));
}

#[test]
fn the_incircle_of_a_concave_face_is_inside_it() {
    let corners = [[0., 0.], [9., 0.], [9., 1.], [1., 1.], [1., 6.], [9., 6.], [9., 9.], [0., 9.]];
    let circle = board(&corners, &[&[0, 1, 2, 3, 4, 5, 6, 7]]).unwrap().incircle(FaceId::new(0));
    assert!((1.48..1.6).contains(&circle.radius) && circle.centre.y > 7., "{circle:?}");
    let sliver = board(&[[0., 0.], [9e6, 9e6], [1., 0.]], &[&[0, 1, 2]]).unwrap();
    assert!(sliver.incircle(FaceId::new(0)).radius > 0.1);
    let oblong = board(&[[0., 0.], [8., 0.], [8., 2.], [0., 2.]], &[&[0, 1, 2, 3]]).unwrap();
    assert_eq!(oblong.incircle(FaceId::new(0)).centre, Point { x: 4., y: 1. });
}

type Spot = [i64; 2];

fn orient(a: Spot, b: Spot, c: Spot) -> i64 {
    ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])).signum()
}

fn sides(face: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    (0..face.len()).map(|place| (face[place], face[(place + 1) % face.len()]))
}

/// The definition of a valid board, by comparing everything with everything in whole numbers.
/// Coordinates must be even, so that the middle of an edge is whole too.
fn is_valid(spots: &[Spot], faces: &[Vec<usize>]) -> bool {
    let edges: Vec<_> = faces.iter().flat_map(|face| sides(face)).collect();
    let on = |p: Spot, a: Spot, b: Spot| orient(a, b, p) == 0 && a.min(b) <= p && p <= a.max(b);
    let is_drawn_cleanly = edges.iter().all(|&(a, b)| {
        edges.iter().all(|&(c, d)| {
            let [p, q, r, s] = [a, b, c, d].map(|dot| spots[dot]);
            let crosses =
                orient(p, q, r) * orient(p, q, s) < 0 && orient(r, s, p) * orient(r, s, q) < 0;
            !crosses && (c == a || c == b || !on(r, p, q))
        })
    });
    let contains = |face: &[usize], p: Spot| {
        let sides = || sides(face).map(|(a, b)| (spots[a], spots[b]));
        let is_passed = |&(a, b): &(Spot, Spot)| {
            (a[1] > p[1]) != (b[1] > p[1]) && (orient(a, b, p) > 0) == (b[1] > a[1])
        };
        !sides().any(|(a, b)| on(p, a, b)) && sides().filter(is_passed).count() % 2 == 1
    };
    let middle = |(a, b): (usize, usize)| [0, 1].map(|axis| (spots[a][axis] + spots[b][axis]) / 2);
    let is_uncovered =
        |&edge: &(usize, usize)| faces.iter().all(|face| !contains(face, middle(edge)));
    let edge_set = |face: &Vec<usize>| {
        let mut edges: Vec<_> = sides(face).map(|(a, b)| (a.min(b), a.max(b))).collect();
        edges.sort();
        edges
    };
    let mut reached = faces[0].clone();
    for face in faces.iter().cycle().take(faces.len() * faces.len()) {
        if face.iter().any(|dot| reached.contains(dot)) {
            reached.extend(face);
        }
    }
    is_drawn_cleanly
        && edges.iter().all(is_uncovered)
        && faces
            .iter()
            .all(|face| (1..face.len()).all(|place| !face[..place].contains(&face[place])))
        && (1..faces.len()).all(|f| faces[..f].iter().all(|g| edge_set(g) != edge_set(&faces[f])))
        && faces.iter().all(|face| reached.contains(&face[0]))
}

fn twice_area(board: &Board, face: FaceId) -> f64 {
    let points: Vec<_> = board.corners(face).iter().map(|&dot| board.point(dot)).collect();
    points.iter().zip(points.iter().cycle().skip(1)).map(|(a, b)| a.x * b.y - a.y * b.x).sum()
}

/// Grows boards a random face at a time on a small lattice, where every degenerate case is common.
#[test]
fn validation_agrees_with_the_definition() {
    let (mut accepted, mut holed) = (0, 0);
    for seed in 0..1500 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut below = |limit: usize| random.next_u32() as usize % limit;
        let side = 3 + below(5);
        let spots: Vec<Spot> =
            (0..8 + below(16)).map(|_| [0; 2].map(|_| 2 * below(side) as i64 - 4)).collect();
        let points: Vec<_> =
            spots.iter().map(|&[x, y]| Point { x: x as f64, y: y as f64 }).collect();
        let mut faces = Vec::new();
        for _ in 0..200 {
            faces.push((0..[3, 3, 3, 4, 4, 5, 6][below(7)]).map(|_| below(spots.len())).collect());
            let built = Board::from_polygons(points.clone(), &faces);
            assert_eq!(built.is_ok(), is_valid(&spots, &faces), "{spots:?} {faces:?} {built:?}");
            let Ok(board) = built else {
                faces.pop();
                continue;
            };
            let used = board.dots().filter(|&dot| !board.edges_at(dot).is_empty()).count();
            assert_eq!(used + faces.len() + board.holes().len(), board.edge_count() + 1);
            let areas = board.faces().chain(board.holes()).map(|face| twice_area(&board, face));
            assert!(areas.clone().all(|area| area > 0.));
            assert_eq!(areas.sum::<f64>(), -twice_area(&board, board.outside()));
            accepted += 1;
            holed += board.holes().len().min(1);
        }
    }
    assert!(accepted > 4000 && holed > 100, "{accepted} accepted, {holed} with holes");
}
