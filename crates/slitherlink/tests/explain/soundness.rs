//! Every rule, as the explainer applies it, against every loop of small boards.

use std::collections::{BTreeSet, HashSet};

use takegaki_oracle::brute_force::all_loops;
use takegaki_oracle::drafts::Drafter;
use takegaki_slitherlink::explain::{Explainer, Fact, Hint, Step, Technique};
use takegaki_slitherlink::{Board, EdgeId, FaceId, Mark, Point, Puzzle};

use crate::checker::Checker;
use crate::{boards, minimal};

/// Each loop of a board as two sets of bits: its edges, and the faces inside it.
struct Loops<'a> {
    board: &'a Board,
    loops: Vec<(u128, u128)>,
    /// The sides of each face, as bits.
    sides: Vec<u128>,
}

fn bits(edges: &[EdgeId]) -> u128 {
    edges.iter().map(|edge| 1 << edge.index()).sum()
}

impl<'a> Loops<'a> {
    fn new(board: &'a Board) -> Self {
        let with_inside = |edges: Vec<EdgeId>| {
            let (lines, mut inside, mut seen) = (bits(&edges), 0u128, 0u128);
            let mut pending = vec![(board.outside(), false)];
            while let Some((face, is_inside)) = pending.pop() {
                if seen >> face.index() & 1 == 0 {
                    seen |= 1 << face.index();
                    inside |= u128::from(is_inside) << face.index();
                    for &side in board.sides(face) {
                        let colour = is_inside != (lines >> side.index() & 1 == 1);
                        pending.extend(board.faces_beside(side).map(|face| (face, colour)));
                    }
                }
            }
            (lines, inside)
        };
        assert!(board.face_count() <= 25, "five bits for each clue must fit in 128");
        let sides = board.faces().map(|face| bits(board.sides(face))).collect();
        Self { board, loops: all_loops(board).into_iter().map(with_inside).collect(), sides }
    }

    fn holds(&self, fact: Fact, (lines, inside): (u128, u128)) -> bool {
        let count = |edges: &[EdgeId]| (lines & bits(edges)).count_ones() as usize;
        let is_inside = |face: FaceId| inside >> face.index() & 1 == 1;
        match fact {
            Fact::Clue(face, clue) => {
                (lines & self.sides[face.index()]).count_ones() == u32::from(clue)
            }
            Fact::Edge(edge, mark) => (lines >> edge.index() & 1 == 1) == (mark == Mark::Line),
            Fact::Arc(corner, arc) => arc.allows(count(&corner.sides)),
            Fact::Inside(face) => is_inside(face),
            Fact::Outside(face) => !is_inside(face),
            Fact::Alike(a, b) => is_inside(a) == is_inside(b),
            Fact::Unlike(a, b) => is_inside(a) != is_inside(b),
            Fact::Blank(_) | Fact::Unique => true,
            Fact::Contradiction => false,
            _ => panic!("{fact:?} is not a fact about one loop"),
        }
    }

    /// Whether each loop that meets the premises meets the conclusions. Given uniqueness, a loop
    /// need not if it has a twin, which only the faces cited as blank could tell from it.
    fn is_sound(&self, premises: &[Fact], conclusions: &[Fact]) -> bool {
        let all_hold = |facts: &[Fact], own| facts.iter().all(|&fact| self.holds(fact, own));
        // Most loops fail on a cited edge, which one mask tests at once.
        let cited = |wanted: Mark| {
            let edges = premises.iter().map(|fact| match *fact {
                Fact::Edge(edge, mark) if mark == wanted => bits(&[edge]),
                _ => 0,
            });
            edges.fold(0, |all, edge| all | edge)
        };
        let (lines, crosses) = (cited(Mark::Line), cited(Mark::Cross));
        let near = self.loops.iter().filter(|own| own.0 & lines == lines && own.0 & crosses == 0);
        let mut against =
            near.filter(|&&own| all_hold(premises, own) && !all_hold(conclusions, own));
        if !premises.contains(&Fact::Unique) {
            return against.next().is_none();
        }
        let seen = self.board.faces().filter(|&face| !premises.contains(&Fact::Blank(face)));
        let sides: Vec<_> = seen.map(|face| self.sides[face.index()]).collect();
        let clues = |lines: u128| {
            sides
                .iter()
                .fold(0, |clues, sides| clues << 5 | u128::from((sides & lines).count_ones()))
        };
        let mut all: Vec<_> = self.loops.iter().map(|own| clues(own.0)).collect();
        all.sort_unstable();
        against
            .map(|own| clues(own.0))
            .all(|own| all.get(all.partition_point(|&other| other < own) + 1) == Some(&own))
    }

    /// Checks a step and all within it. `lines` are those known so far, of which a path is made.
    fn check(
        &self,
        step: &Step,
        lines: &mut Vec<Fact>,
        done: &mut HashSet<(Vec<Fact>, Vec<Fact>)>,
    ) {
        let is_path = |fact: &Fact| matches!(fact, Fact::Path(..));
        let mut premises: Vec<_> =
            step.premises().iter().copied().filter(|fact| !is_path(fact)).collect();
        if let Some(&Fact::Path(from, _)) = step.premises().iter().find(|fact| is_path(fact)) {
            let mut dots = vec![from];
            while let Some(dot) = dots.pop() {
                for &edge in self.board.edges_at(dot) {
                    let fact = Fact::Edge(edge, Mark::Line);
                    if lines.contains(&fact) && !premises.contains(&fact) {
                        premises.push(fact);
                        dots.extend(self.board.ends(edge));
                    }
                }
            }
        }
        if step.technique() != Technique::Routine
            && done.insert((premises.clone(), step.conclusions().to_vec()))
        {
            assert!(self.is_sound(&premises, step.conclusions()), "{step:?} on {:?}", self.board);
        }
        step.steps().iter().for_each(|step| self.check(step, lines, done));
        for case in step.cases() {
            let mut lines = lines.clone();
            lines.extend(case.supposed().iter().map(|&(edge, mark)| Fact::Edge(edge, mark)));
            case.steps().iter().for_each(|step| self.check(step, &mut lines, done));
        }
        lines.extend(step.conclusions());
    }
}

/// The techniques that were met and checked.
fn check_drafts(board: &Board, count: u64) -> BTreeSet<Technique> {
    let (loops, mut done, mut used) = (Loops::new(board), HashSet::new(), BTreeSet::new());
    for seed in 0..count {
        let mut drafter = Drafter::new(seed);
        let puzzle =
            if seed % 2 == 0 { drafter.any_draft(board) } else { minimal(&mut drafter, board) };
        let mut lines = Vec::new();
        for step in Explainer::new().uniqueness(seed % 4 == 1).explain(&puzzle).unwrap().steps() {
            loops.check(step, &mut lines, &mut done);
            step.walk(&mut |step| used.extend([step.technique()]));
        }
    }
    used
}

#[test]
fn every_technique_holds_on_all_loops_of_small_boards() {
    let mut used = check_drafts(&Board::square(4, 4).unwrap(), 1000);
    for board in
        boards(3).iter().filter(|board| board.face_count() <= 16 && board.edge_count() <= 128)
    {
        used.extend(check_drafts(board, 100));
    }
    for (rows, cols) in [(1, 1), (1, 2), (1, 5), (2, 2), (2, 6), (3, 3)] {
        used.extend(check_drafts(&Board::square(rows, cols).unwrap(), 100));
    }
    let missed: Vec<_> =
        Technique::ALL.iter().filter(|it| it.variants().is_empty() && !used.contains(it)).collect();
    // On boards this small a walk from the border is always shorter, and no search is needed, so
    // those two have their own tests.
    assert_eq!(missed, [&Technique::ClosedRegion, &Technique::Search]);
}

/// The patterns of two cells side by side expect them to share just one side.
#[test]
fn techniques_hold_where_two_faces_meet_twice() {
    let frame = [(0, 0), (4, 0), (8, 0), (0, 8), (4, 8), (8, 8), (4, -3), (4, 11)];
    let diamond = [(4, 2), (3, 4), (4, 6), (5, 4)];
    let points = frame.iter().chain(&diamond).map(|&(x, y)| Point { x: x.into(), y: y.into() });
    let faces = [
        vec![0, 1, 8, 9, 10, 4, 3],
        vec![1, 2, 5, 4, 10, 11, 8],
        vec![8, 11, 10, 9],
        vec![0, 6, 1],
        vec![1, 6, 2],
        vec![3, 4, 7],
        vec![4, 5, 7],
    ];
    assert!(check_drafts(&Board::from_polygons(points.collect(), &faces).unwrap(), 400).len() > 5);
}

#[test]
fn a_closed_region_holds_on_all_loops() {
    let board = Board::square(4, 4).unwrap();
    let marks = facts(&board, "N10 w01 n12 e01 s12 e21 s10");
    let mark =
        |fact: &Fact| if let Fact::Edge(edge, mark) = *fact { Some((edge, mark)) } else { None };
    let hinted = Explainer::new().hint(
        &Puzzle::blank(board.clone()),
        &marks.iter().filter_map(mark).collect(),
        None,
    );
    let Ok((_, Hint::Step(step))) = hinted else { panic!("{hinted:?}") };
    assert_eq!(
        (step.technique(), step.conclusions()),
        (Technique::ClosedRegion, &facts(&board, "W21")[..])
    );
    assert!(Loops::new(&board).is_sound(step.premises(), step.conclusions()));
}

#[test]
#[ignore = "takes minutes"]
fn every_technique_holds_on_all_loops_of_a_5x5_board() {
    assert!(check_drafts(&Board::square(5, 5).unwrap(), 120).len() > 45);
}

/// Reads facts such as `2@11`, `_@01` (blank), `N11` (a line) and `n11` (a cross).
fn facts(board: &Board, text: &str) -> Vec<Fact> {
    let fact = |word: &str| {
        let [first, .., row, col] = *word.as_bytes() else { return Fact::Unique };
        let face =
            board.grid().unwrap().face(usize::from(row - b'0'), usize::from(col - b'0')).unwrap();
        match b"neswNESW".iter().position(|&side| side == first) {
            Some(side) => Fact::Edge(
                board.sides(face)[side % 4],
                if side < 4 { Mark::Cross } else { Mark::Line },
            ),
            None if first == b'_' => Fact::Blank(face),
            None => Fact::Clue(face, first - b'0'),
        }
    };
    text.split(' ').map(fact).collect()
}

#[test]
fn tempting_but_false_rules_are_caught() {
    let board = Board::square(4, 4).unwrap();
    let (loops, blank) = (Loops::new(&board), Puzzle::blank(board.clone()));
    // Each has the premises that fall short, those that make it true, and the conclusion.
    let rules = [
        ("U 2@11 w01 n10 _@12 _@21", "_@01 _@10", "N11 W11"),
        ("2@11 1@22 N10", "w01", "s22 e22"),
        ("2@11 w01 n10", "e01 s10", "N12 W21"),
        ("2@11 2@22", "N10 W01", "S11 E11 S22 E22"),
        ("2@11 2@22 w01 n10", "n11", "S11 E11 S22 E22"),
        ("3@11 2@12 e12", "n12", "E11"),
        // The stated exceptions: a loop round two cells, and round one.
        ("3@11 3@12", "1@33", "E11"),
        ("N11 W11 S11", "1@33", "e11"),
    ];
    for (short, missing, conclusions) in rules {
        let [short, whole, conclusions] =
            [short, &format!("{short} {missing}"), conclusions].map(|text| facts(&board, text));
        assert!(!loops.is_sound(&short, &conclusions), "{short:?}");
        assert!(loops.is_sound(&whole, &conclusions), "{whole:?}");
        if !short.contains(&Fact::Unique) {
            let follows = |premises| {
                conclusions.iter().all(|&fact| Checker::new(&blank).follows(premises, fact))
            };
            assert!(!follows(&short) && follows(&whole), "the step checker misjudges {short:?}");
        }
    }
}
