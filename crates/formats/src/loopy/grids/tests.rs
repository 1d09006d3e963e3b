use serde::Deserialize;
use takegaki_slitherlink::{Point, Tiling, Verdict};

use super::*;

/// A grid as Loopy itself builds it.
#[derive(Deserialize)]
struct Case {
    input: String,
    vertices: Vec<[f64; 2]>,
    faces: Vec<Vec<usize>>,
}

impl Case {
    /// The type, width, height and prefix of `WxHtN:[PREFIX_]...`.
    fn parameters(&self) -> (usize, usize, usize, Option<&str>) {
        let (numbers, description) = self.input.split_once(':').unwrap();
        let numbers: Vec<usize> = numbers.split(['x', 't']).map(|n| n.parse().unwrap()).collect();
        (numbers[2], numbers[0], numbers[1], description.split_once('_').map(|parts| parts.0))
    }

    fn board(&self) -> Board {
        let points = self.vertices.iter().map(|&[x, y]| Point { x, y }).collect();
        Board::from_polygons(points, &self.faces).unwrap()
    }
}

/// The recorded grids, or those in the file that `LOOPY_GRIDS` names.
fn cases() -> Vec<Case> {
    let recorded =
        concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/formats/loopy-grids.jsonl");
    let path = std::env::var("LOOPY_GRIDS").unwrap_or(recorded.to_owned());
    let text = std::fs::read_to_string(&path).expect(&path);
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn rebuilt(layout: &Layout) -> Board {
    board(layout.kind, layout.width, layout.height, layout.prefix.as_deref()).unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_grids_are_built_as_loopy_builds_them() {
    for case in cases() {
        let (kind, width, height, prefix) = case.parameters();
        let built = board(kind, width, height, prefix).expect(&case.input);
        assert!(built == case.board(), "{}", case.input);
        for (face, dots) in built.faces().zip(&case.faces) {
            let is_reversed = built.corners(face)[1].index() != dots[1];
            assert_eq!(
                is_reversed,
                runs_anticlockwise(kind, prefix.unwrap_or("")),
                "{}",
                case.input
            );
        }
    }
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_loopys_grids_are_recognised() {
    let mut missed = Vec::new();
    for case in cases() {
        let (original, (kind, width, height, prefix)) = (case.board(), case.parameters());
        let Some(layout) = recognise(&original) else {
            missed.push(case.input);
            continue;
        };
        let copy = rebuilt(&layout);
        for (face, &image) in copy.faces().zip(&layout.faces) {
            assert_eq!(places(&copy, face), places(&original, image), "{} {layout:?}", case.input);
        }
        if !matches!(KINDS[kind].source, Source::Aperiodic(_)) {
            let found = (layout.kind, layout.width, layout.height, layout.prefix.as_deref());
            assert_eq!(found, (kind, width, height, prefix));
        }
    }
    assert!(missed.is_empty(), "{missed:?}");
}

fn places(board: &Board, face: FaceId) -> BTreeSet<[i64; 2]> {
    let points = board.corners(face).iter().map(|&dot| board.point(dot));
    points.map(|point| [point.x as i64, point.y as i64]).collect()
}

/// The pairs of faces that share an edge, after renaming.
fn neighbours(board: &Board, name: impl Fn(FaceId) -> FaceId) -> BTreeSet<BTreeSet<FaceId>> {
    let inner = board
        .edges()
        .map(|edge| board.faces_beside(edge))
        .filter(|faces| !faces.contains(&board.outside()));
    inner.map(|faces| faces.map(&name).into()).collect()
}

#[track_caller]
fn assert_recognised(board: &Board) -> Layout {
    let layout = recognise(board).unwrap();
    let renamed = neighbours(&rebuilt(&layout), |face| layout.faces[face.index()]);
    assert_eq!(renamed, neighbours(board, |face| face), "{layout:?}");
    layout
}

/// Mirrored, sheared and scaled, with its faces in the opposite order.
fn disguised(board: &Board, kept: usize) -> Board {
    let points = board.dots().map(|dot| board.point(dot));
    let points = points.map(|Point { x, y }| Point { x: (y + x / 8.0) / 4.0, y: x / 4.0 });
    let dots = |face| board.corners(face).iter().map(|dot| dot.index()).collect();
    let mut faces: Vec<Vec<usize>> = board.faces().take(kept).map(dots).collect();
    faces.reverse();
    Board::from_polygons(points.collect(), &faces).unwrap()
}

#[test]
fn periodic_grids_are_recognised_however_they_are_drawn() {
    let sizes =
        (1..=8).flat_map(|width| (1..=8).map(move |height| [width, height])).chain([[17, 12]]);
    for (number, kind) in KINDS.iter().enumerate() {
        for (prefix, pattern) in kind.patterns() {
            for size @ [width, height] in sizes.clone().filter(|&size| kind.allows(size)) {
                let built = board(number, width, height, prefix).unwrap();
                assert_eq!(pattern.face_count(size), built.face_count());
                assert_eq!(assert_recognised(&disguised(&built, usize::MAX)).kind, number);
            }
            let whole = board(number, 5, 6, prefix).unwrap();
            assert!(
                recognise(&disguised(&whole, whole.face_count() - 1)).is_none(),
                "{}",
                kind.name
            );
        }
    }
}

#[test]
fn a_board_of_our_own_is_recognised_if_it_has_loopys_shape() {
    let own = |name: &str, side| name.parse::<Tiling>().unwrap().board(side, side).unwrap();

    assert_eq!(assert_recognised(&own("octagonal", 4)).kind, 6);
    for name in ["snowflake", "altair", "hats", "penrose-rhombs"] {
        assert!(recognise(&own(name, 10)).is_none(), "{name}");
    }
}

#[test]
fn bad_parameters_are_refused_in_words() {
    let refusals = [
        (18, 7, None, "types are 0 to 17"),
        (4, 3, None, "Cairo grid is at least 3x4"),
        (2, 7, Some("0"), "takes no description"),
        (1, 7, Some("1"), "but 0"),
        (13, 1999, None, "too large"),
        (2, usize::MAX, None, "too large"),
        (16, 7, None, "Hats grid needs a description"),
        (11, 30, Some("91BAAV"), "too short"),
        (17, 30, Some("A00D"), "too short"),
    ];
    for (kind, side, prefix, words) in refusals {
        let cause = board(kind, side, side, prefix).unwrap_err();
        assert!(cause.contains(words), "{cause}");
    }
    let malformed: [(usize, &[&str]); 4] = [
        (
            11,
            &[
                "",
                "9",
                "91",
                "93A",
                "91X",
                "91UB",
                "G",
                "G1,2",
                "G0,0,35",
                "G0,0,360",
                "G99999,0,0",
                "9é",
            ],
        ),
        (12, &["91A", "91CD"]),
        (16, &["", "H", "1,H", "8,0,0,H", "0,4,0,H", "0,0,13,H", "0,0,0,Q", "0,,0,H"]),
        (17, &["", "A", "AD", "C00D", "A10D", "A08D", "A07G", "A00Q", "é"]),
    ];
    for (kind, prefixes) in malformed {
        for prefix in prefixes {
            let cause = board(kind, 7, 7, Some(prefix)).unwrap_err();
            assert!(cause.contains("not one that Loopy writes"), "{prefix}: {cause}");
        }
    }
}

/// Clues in any order but Loopy's would not have exactly one solution.
#[test]
fn old_penrose_ids_give_loopys_puzzles() {
    for id in
        ["7x7t11:G471,-1342,108_3b121a2b3b2a23a232b03a", "7x7t12:G-2398,-412,216_c3b01a2b332d2a"]
    {
        let puzzle = crate::read(id).unwrap().puzzle;
        assert!(matches!(takegaki_slitherlink::solve(&puzzle), Verdict::Unique(_)), "{id}");
        assert!(assert_recognised(puzzle.board()).prefix.unwrap().starts_with('G'));
    }
}

#[test]
fn hats_beyond_the_largest_cluster_are_found() {
    let faces =
        |width, height, prefix| board(16, width, height, Some(prefix)).unwrap().face_count();
    assert_eq!([faces(12, 7, "1,0,3,1,8,5,P"), faces(8, 11, "2,3,1,12,0,P")], [46, 50]);
}

#[test]
fn empty_boards_are_loopys_own() {
    for (number, kind) in KINDS.iter().enumerate().skip(1) {
        for size in [[6, 6], [10, 7], [8, 15]] {
            let board = empty(kind.tiling().expect(kind.name), size).expect(kind.name);
            let layout = recognise(&board).expect(kind.name);
            assert_eq!(layout.kind, number);
            assert!(rebuilt(&layout).face_count() == board.face_count(), "{layout:?}");
        }
    }
    let refusal = |name: &str, size| empty(name.parse().unwrap(), size).unwrap_err();
    assert!(refusal("altair", [7, 7]).starts_with("Loopy has no altair grid; it has square, "));
    assert!(refusal("hats", [5, 7]).contains("at least 6x6"));
    assert!(refusal("spectres", [3000, 3000]).contains("too large"));
}

#[test]
#[ignore = "needs ../shared"]
fn with_shared_the_least_number_of_faces_is_never_too_high_nor_far_too_low() {
    for case in cases() {
        let (kind, width, height, prefix) = case.parameters();
        assert!(least_faces(kind, [width, height], prefix) <= case.faces.len(), "{}", case.input);
    }
    for kind in [11, 12, 16, 17] {
        for size in [[30, 30], [9, 40], [40, 9]] {
            let faces = empty(KINDS[kind].tiling().unwrap(), size).unwrap().face_count();
            let least = least_faces(kind, size, None);
            assert!(least <= faces && faces < 6 * least, "t{kind} {size:?}: {least} of {faces}");
        }
    }
}

/// Trimming leaves a short piece of each strip, far from where its description starts.
#[test]
fn a_piece_of_a_thin_penrose_strip_is_recognised() {
    for prefix in ["10AABAVVVVVVBABUUAABUUUU", "11UUUAAAABBABBBBUUAABAVV"] {
        assert_eq!(assert_recognised(&board(11, 20, 3, Some(prefix)).unwrap()).kind, 11);
    }
}

#[test]
#[ignore = "a long run, for a release"]
fn every_thin_penrose_board_is_recognised() {
    for (kind, grid) in [(11, &aperiodic::PENROSE_KITES), (12, &aperiodic::PENROSE_RHOMBS)] {
        for [width, height] in [[3, 4], [8, 3], [3, 8], [20, 3], [3, 20], [4, 15], [15, 4]] {
            for prefix in grid.samples().skip(9000).step_by(31).take(8) {
                let Ok(strip) = board(kind, width, height, Some(&prefix)) else { continue };
                assert!(recognise(&strip).is_some(), "{width}x{height}t{kind}:{prefix}");
            }
        }
    }
}

#[test]
fn a_board_with_a_dot_out_of_place_is_not_searched_for() {
    for kind in [11, 12, 16, 17] {
        let whole = empty(KINDS[kind].tiling().unwrap(), [6, 6]).unwrap();
        assert!(Target::new(&whole).is_some());
        let mut points: Vec<_> = whole.dots().map(|dot| whole.point(dot)).collect();
        for point in points.iter_mut().step_by(5) {
            point.x += 7.0;
        }
        let dots = |face| whole.corners(face).iter().map(|dot| dot.index()).collect();
        let faces: Vec<_> = whole.faces().map(dots).collect();
        assert!(Target::new(&Board::from_polygons(points, &faces).unwrap()).is_none(), "t{kind}");
    }
}

/// These mislead a narrow search, and the last has edges of uneven length.
#[test]
fn boards_that_are_hard_to_describe_are_recognised() {
    for (kind, width, height, prefix) in [
        (12, 12, 5, "31XYYXXYCCCXXXXYCXDDYY"),
        (12, 15, 8, "20XDYXXDDYCCXYXDDYCXXY"),
        (16, 8, 8, "6,1,6,6,5,6,0,3,1,0,0,F"),
        (16, 7, 11, "2,3,1,10,5,1,12,1,1,8,12,H"),
        (11, 13, 8, "G-1388,-115,180"),
    ] {
        let built = board(kind, width, height, Some(prefix)).unwrap();
        assert_eq!(assert_recognised(&built).kind, kind);
    }
}

/// Endless descriptions give boards that hold such a one, and the search must not try them all.
#[test]
fn a_board_that_lacks_a_cell_is_refused() {
    let new = [12, 16, 17].map(|kind| empty(KINDS[kind].tiling().unwrap(), [8, 8]).unwrap());
    for whole in new.into_iter().chain(board(12, 9, 9, Some("G-600,532,36"))) {
        let without = |edge: &_| {
            let kept = whole.faces().filter(|face| !whole.faces_beside(*edge).contains(face));
            let dots = |face| whole.corners(face).iter().map(|dot| dot.index()).collect();
            let faces: Vec<_> = kept.map(dots).collect();
            Board::from_polygons(whole.dots().map(|dot| whole.point(dot)).collect(), &faces).ok()
        };
        let mut lacking = whole.sides(whole.outside()).iter().filter_map(without);
        assert!(recognise(&lacking.find(|board| Target::new(board).is_some()).unwrap()).is_none());
    }
}

/// A description of this many levels, picked by a linear congruential generator.
fn any_description(grid: &dyn Aperiodic, levels: usize, state: &mut u64) -> String {
    let (mut choices, mut description) = (grid.beginnings(), String::new());
    for _ in 0..levels {
        choices.retain(|choice| grid.added_tiles(choice, [1, 1]).is_ok());
        *state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        description = choices.swap_remove((*state >> 35) as usize % choices.len());
        choices = grid.continuations(&description);
    }
    description
}

#[test]
#[ignore = "a long run, for a release"]
fn aperiodic_boards_of_every_size_are_recognised() {
    let (mut missed, mut state) = (Vec::new(), 1);
    for (kind, levels) in [(11, 20), (12, 20), (16, 9), (17, 9)] {
        let Source::Aperiodic(grid) = KINDS[kind].source else { unreachable!() };
        let sides = KINDS[kind].least[0]..=16;
        for (width, height) in sides.clone().flat_map(|a| sides.clone().map(move |b| (a, b))) {
            for prefix in [(); 3].map(|()| any_description(grid, levels, &mut state)) {
                if board(kind, width, height, Some(&prefix))
                    .is_ok_and(|it| recognise(&it).is_none())
                {
                    missed.push(format!("{width}x{height}t{kind}:{prefix}"));
                }
            }
        }
    }
    // The piece that trimming leaves of a thin strip is found only if a sample is like it.
    assert_eq!(missed, ["4x14t12:91XDYYYYXXYXYYYYYCCCCC"]);
}
