//! What must hold for a board of any size on any tiling.

use std::collections::{BTreeSet, HashSet};

use takegaki_slitherlink::{Board, BoardError, FaceId, Point, Tiling};

fn tiling(name: &str) -> Tiling {
    name.parse().unwrap()
}

fn corners(board: &Board, face: FaceId) -> Vec<Point> {
    board.corners(face).iter().map(|&dot| board.point(dot)).collect()
}

fn area(board: &Board, face: FaceId) -> f64 {
    let points = corners(board, face);
    let wedges = points.iter().zip(points.iter().cycle().skip(1));
    wedges.map(|(a, b)| a.x * b.y - a.y * b.x).sum::<f64>() / 2.0
}

fn extent(board: &Board, axis: fn(&Point) -> f64) -> f64 {
    let rim = corners(board, board.outside());
    rim.iter().map(axis).fold(f64::MIN, f64::max) - rim.iter().map(axis).fold(f64::MAX, f64::min)
}

fn assert_sound(tiling: Tiling, width: usize, height: usize) {
    let case = format!("{tiling} {width}x{height}");
    let board = tiling.board(width, height).expect(&case);
    let (faces, wanted) = (board.face_count(), width * height);
    assert_eq!(board.dot_count() + faces, board.edge_count() + 1, "{case}: Euler's formula");
    assert_eq!(board.holes().len(), 0, "{case}");

    let mut uses = vec![0; board.edge_count()];
    board.faces().flat_map(|face| board.sides(face)).for_each(|edge| uses[edge.index()] += 1);
    board.sides(board.outside()).iter().for_each(|edge| uses[edge.index()] += 1);
    assert!(uses.iter().all(|&count| count == 2), "{case}: two faces an edge");

    let total: f64 = board.faces().map(|face| area(&board, face)).sum();
    assert!(board.faces().all(|face| area(&board, face) > 0.05), "{case}");
    assert!((total + area(&board, board.outside())).abs() < 1e-6 * total, "{case}: areas");

    let rim = board.corners(board.outside());
    assert_eq!(rim.iter().collect::<HashSet<_>>().len(), rim.len(), "{case}: pinched");
    if faces > 2 && tiling != Tiling::SQUARE {
        for face in board.faces() {
            let beside = board.sides(face).iter().flat_map(|&edge| board.faces_beside(edge));
            let near: BTreeSet<_> = beside.filter(|&other| other != board.outside()).collect();
            assert!(near.len() > 2, "{case}: face {} dangles", face.index());
        }
    }

    let allowed = if wanted >= 64 { wanted / 4 } else { wanted / 3 + 5 };
    assert!(faces.abs_diff(wanted) <= allowed, "{case}: {faces} faces");
    if width.min(height) >= 7 && tiling.name() != "snowflake" {
        let shape =
            extent(&board, |p| p.x) / extent(&board, |p| p.y) * height as f64 / width as f64;
        assert!((0.55..1.8).contains(&shape), "{case}: {shape} times too wide");
    }
}

#[test]
fn boards_are_sound() {
    let oblong = [(2, 1), (1, 3), (3, 2), (12, 1), (2, 30), (5, 8), (13, 7), (9, 20), (70, 45)];
    for tiling in Tiling::all() {
        let sizes = (1..=12).map(|side| (side, side)).chain(oblong);
        sizes.for_each(|(width, height)| assert_sound(tiling, width, height));
    }
}

#[test]
#[ignore = "takes minutes"]
fn boards_are_sound_at_every_size() {
    let every = (1..=24).flat_map(|width| (1..=24).map(move |height| (width, height)));
    let sizes = every.chain((25..70).map(|side| (side, side)));
    for tiling in Tiling::all() {
        // The search for a smooth rim makes these two far slower to cut than the rest.
        let (step, long) =
            if ["hats", "spectres"].contains(&tiling.name()) { (7, 500) } else { (1, 10_000) };
        let sizes = sizes.clone().step_by(step).chain([(500, 500), (1, long)]);
        sizes.for_each(|(width, height)| assert_sound(tiling, width, height));
    }
}

fn is_unchanged_by(board: &Board, motion: impl Fn(Point) -> Point) -> bool {
    let points: Vec<_> = board.dots().map(|dot| board.point(dot)).collect();
    let image = |dot| {
        let moved = motion(board.point(dot));
        board.dots().zip(&points).find(|(_, p)| (p.x - moved.x).hypot(p.y - moved.y) < 1e-5)
    };
    board.edges().all(|edge| match board.ends(edge).map(image) {
        [Some((a, _)), Some((b, _))] => board.edge_between(a, b).is_some(),
        _ => false,
    })
}

fn has_turns(board: &Board, turns: u32) -> bool {
    let (sin, cos) = (std::f64::consts::TAU / f64::from(turns)).sin_cos();
    is_unchanged_by(board, |p| Point { x: p.x * cos - p.y * sin, y: p.x * sin + p.y * cos })
}

#[test]
fn boards_keep_the_symmetry_of_their_tiling() {
    let fourfold =
        ["altair", "cairo", "tetrakis", "snub-square", "octagonal", "compass-dodecagonal"];
    for tiling in Tiling::all().filter(|t| !["square", "hats", "spectres"].contains(&t.name())) {
        for (width, height) in [(6, 6), (9, 9), (10, 10), (11, 7), (6, 14)] {
            let (name, board) = (tiling.name(), tiling.board(width, height).unwrap());
            let turns = match name {
                "snowflake" => 6,
                "penrose-rhombs" | "penrose-kites" if width == height => 5,
                "penrose-rhombs" | "penrose-kites" => 1,
                _ if width == height && fourfold.contains(&name) => 4,
                _ => 2,
            };
            assert!(has_turns(&board, turns), "{name} {width}x{height}");
            let is_chiral =
                name == "floret" || (turns == 4 && ["cairo", "snub-square"].contains(&name));
            let is_mirrored = is_unchanged_by(&board, |p| Point { x: -p.x, y: p.y });
            assert_eq!(is_mirrored, !is_chiral, "{name} {width}x{height}");
        }
    }
}

#[test]
fn laves_tilings_match_their_symbols() {
    let symbols: [(&str, &[usize]); 11] = [
        ("square", &[4, 4, 4, 4]),
        ("triangular", &[6, 6, 6]),
        ("hexagonal", &[3, 3, 3, 3, 3, 3]),
        ("rhombille", &[3, 6, 3, 6]),
        ("kites", &[3, 4, 6, 4]),
        ("kisrhombille", &[4, 6, 12]),
        ("triakis", &[3, 12, 12]),
        ("tetrakis", &[4, 8, 8]),
        ("cairo", &[3, 3, 4, 3, 4]),
        ("prismatic", &[3, 3, 3, 4, 4]),
        ("floret", &[3, 3, 3, 3, 6]),
    ];
    for (name, symbol) in symbols {
        let board = tiling(name).board(14, 14).unwrap();
        let rim = board.corners(board.outside());
        let inner: Vec<_> = board
            .faces()
            .filter(|&face| board.corners(face).iter().all(|d| !rim.contains(d)))
            .collect();
        assert!(inner.len() > 20, "{name}");
        for face in inner {
            let degrees = board.corners(face).iter().map(|&dot| board.edges_at(dot).len());
            let is_symbol = |start| {
                degrees.clone().cycle().skip(start).take(degrees.len()).eq(symbol.iter().copied())
            };
            let is_reversed = |start| {
                degrees
                    .clone()
                    .rev()
                    .cycle()
                    .skip(start)
                    .take(degrees.len())
                    .eq(symbol.iter().copied())
            };
            assert!(
                (0..symbol.len()).any(|start| is_symbol(start) || is_reversed(start)),
                "{name}"
            );
            assert!((area(&board, face) - 1.0).abs() < 1e-4, "{name}");
        }
    }
}

#[test]
fn penrose_tiles_come_in_the_golden_ratio() {
    for name in ["penrose-rhombs", "penrose-kites"] {
        let board = tiling(name).board(60, 60).unwrap();
        let large = board.faces().filter(|&face| area(&board, face) > 1.0).count() as f64;
        assert!((large / (board.face_count() as f64 - large) - 1.618).abs() < 0.08, "{name}");
    }
}

#[test]
fn each_face_has_room_for_its_clue() {
    for tiling in Tiling::all() {
        let board = tiling.board(5, 5).unwrap();
        for face in board.faces() {
            // A convex face holds a circle of at least its area over its perimeter.
            let (points, circle) = (corners(&board, face), board.incircle(face));
            let sides = points.iter().zip(points.iter().cycle().skip(1));
            let perimeter: f64 = sides.clone().map(|(a, b)| (a.x - b.x).hypot(a.y - b.y)).sum();
            assert!(circle.radius > area(&board, face) / perimeter, "{tiling}");
            for ((a, b), t) in
                sides.flat_map(|side| (0..20).map(move |t| (side, f64::from(t) / 20.0)))
            {
                let (x, y) = (a.x + (b.x - a.x) * t, a.y + (b.y - a.y) * t);
                assert!((x - circle.centre.x).hypot(y - circle.centre.y) > circle.radius - 1e-9);
            }
        }
    }
}

#[test]
fn names_are_found_and_sizes_are_limited() {
    assert!(Tiling::all().all(|each| tiling(each.name()) == each));
    assert_eq!(tiling(" Penrose_Rhombs").name(), "penrose-rhombs");
    assert_eq!(tiling("Honeycomb").name(), "hexagonal");
    assert!("squarish".parse::<Tiling>().unwrap_err().to_string().contains("square, triangular"));
    for tiling in Tiling::all() {
        assert_eq!(tiling.board(0, 5), Err(BoardError::Empty));
        assert_eq!(tiling.board(usize::MAX, 2), Err(BoardError::TooLarge));
    }
    assert!(matches!(tiling("hats").board(1_000_000, 1), Err(BoardError::TooLong { .. })));
}

#[test]
fn hexagons_have_six_turns_and_about_the_size_asked_for() {
    for hexagon in Tiling::all().filter_map(Tiling::as_hexagon) {
        assert_eq!(tiling(hexagon.name()), hexagon);
        for (width, height) in [(1, 1), (4, 3), (7, 7), (10, 10), (6, 30)] {
            let (board, wanted) = (hexagon.board(width, height).unwrap(), width * height);
            assert!(has_turns(&board, 6) && board.holes().len() == 0, "{hexagon} {wanted}");
            let faces = board.face_count();
            assert!(
                faces.abs_diff(wanted) <= 16 + 4 * wanted.isqrt(),
                "{hexagon} {wanted}: {faces}"
            );
        }
    }
    // Links name these, so they must stay as they are.
    let faces = |name| [3, 5, 7, 10, 13].map(|it| tiling(name).board(it, it).unwrap().face_count());
    assert_eq!(faces("triangular-hexagon"), [6, 24, 54, 96, 150]);
    assert_eq!(faces("Honeycomb hexagon"), [7, 19, 37, 91, 169]);
    assert!("square-hexagon".parse::<Tiling>().unwrap_err().to_string().contains("kites-hexagon"));
    assert!("kites-hexagon-hexagon".parse::<Tiling>().is_err());
}
